//! Coming late, coming back, and not coming back.

use super::*;

fn kill(node: &mut Api) {
    node.process.signal("KILL");
    node.process.exit();
}

/// A party that has played its first round, which only An got right, and has opened its second.
fn in_second_round() -> (Room, Value) {
    let mut room = Room::new();
    let party = room.start(quiz(2));
    room.round(1);
    room.choose([0, 1]);
    room.table(1, false);
    tell(&mut room.leader, "party.next");
    room.round(2);
    (room, party)
}

#[test]
fn one_who_comes_late_or_comes_back_is_told_the_open_round_and_no_old_table() {
    let ((mut room, party), machine) = (in_second_round(), Machine::local());
    let address = room.leader.address();
    let mut chi = machine.player("Chi", &["--peer", &address]);
    join(&mut chi, &party);
    assert_eq!(next_in_play(&mut chi, "party.round", 2)["question"], "Q2");
    kill(&mut room.players[0]);
    room.players[0] = room.machines[1].api(&["--as", "An", "--peer", &address]);
    next_in_play(&mut room.players[0], "party.round", 2);
    room.choose([0, 1]);
    room.leader.expect(json!({"event": "party.state", "round": 2, "answered": 2}));
    chi.send(json!({"cmd": "party.answer", "choice": 0}));
    let table = room.table(2, true);
    assert_eq!(points(&table), json!([["An", 2000], ["Chi", 1000], ["Binh", 0]]));
    assert_eq!(next_in_play(&mut chi, "party.table", 2)["standings"], table["standings"]);
}

#[test]
fn a_leader_who_is_killed_goes_on_from_that_round() {
    let (mut room, _) = in_second_round();
    room.players[0].send(json!({"cmd": "party.answer", "choice": 0}));
    room.leader.expect(json!({"event": "party.state", "round": 2, "answered": 1}));
    kill(&mut room.leader);
    let [an, binh] = room.players.each_ref().map(Api::address);
    room.leader = room.machines[0].api(&["--as", "Cô", "--peer", &an, "--peer", &binh]);
    assert_eq!(room.round(2)["answered"], true);
    room.choose([0, 0]);
    assert_eq!(points(&room.table(2, true)), json!([["An", 2000], ["Binh", 1000]]));
}

#[test]
fn the_finished_rounds_stand_if_the_leader_never_comes_back() {
    let (mut room, party) = in_second_round();
    kill(&mut room.leader);
    room.players[1].expect(json!({"event": "party.state", "interrupted": true}));
    kill(&mut room.players[0]);
    room.players[0] = room.machines[1].api(&["--offline"]);
    for player in &mut room.players {
        let table = player.ask(json!({"cmd": "party.show", "party": party}), "party.table");
        assert_eq!((points(&table), &table["over"]), (json!([["An", 1000], ["Binh", 0]]), &json!(false)));
    }
    open(&mut room.players[1], json!({"kind": "memory"}));
}
