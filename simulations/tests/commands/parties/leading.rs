//! What a leader can do, and what is refused.

use super::*;

#[test]
fn a_leader_pauses_skips_closes_a_round_and_ends_early() {
    let mut room = Room::new();
    room.start(quiz(4));
    room.round(1);
    tell(&mut room.leader, "party.pause");
    room.players[0].expect(json!({"event": "party.state", "paused": true}));
    refuses(&mut room.players[0], json!({"cmd": "party.answer", "choice": 0}), "paused");
    tell(&mut room.leader, "party.resume");
    tell(&mut room.leader, "party.skip");
    room.round(2);
    room.players[1].send(json!({"cmd": "party.answer", "choice": 0}));
    room.leader.expect(json!({"event": "party.state", "answered": 1}));
    tell(&mut room.leader, "party.next");
    assert_eq!(room.table(2, false)["result"]["answered"], false);
    tell(&mut room.leader, "party.end");
    assert_eq!(points(&room.table(2, true)), json!([["Binh", 1000], ["An", 0]]));
}

#[test]
fn a_next_that_comes_late_closes_no_round() {
    let mut room = Room::new();
    let mut fields = quiz(2);
    fields["wait"] = false.into();
    room.start(fields);
    room.round(1);
    room.choose([0, 1]);
    room.table(1, false);
    room.round(2);
    tell(&mut room.leader, "party.next");
    room.leader.send(json!({"cmd": "party.next", "round": 1}));
    room.leader.status();
    room.choose([0, 0]);
    assert_eq!(points(&room.table(2, true)), json!([["An", 2000], ["Binh", 1000]]));
}

#[test]
fn a_party_that_cant_be_is_refused_with_its_cause_and_one_can_be_called_off() {
    let mut room = Room::new();
    for (mut fields, cause) in [
        (json!({"kind": "caro"}), "questions, memory, 2048"),
        (json!({"kind": "questions"}), "`file`"),
        (
            json!({"kind": "questions", "questions": [{"question": "?"}]}),
            "question 1: it has no right answer",
        ),
        (json!({"kind": "memory", "rounds": 0}), "from 1 to 1000 rounds"),
        (json!({"kind": "memory", "teams": 1}), "teams"),
        (json!({"kind": "2048", "minutes": -1}), "a race lasts"),
        (json!({"kind": "2048", "minutes": 1e30}), "a race lasts"),
    ] {
        fields["cmd"] = "party.open".into();
        refuses(&mut room.leader, fields, cause);
    }
    refuses(&mut room.leader, json!({"cmd": "party.next"}), "you lead no party");
    refuses(&mut room.leader, json!({"cmd": "party.join", "party": "?"}), "no such party");
    refuses(&mut room.leader, json!({"cmd": "party.answer", "text": "1"}), "joined no party");
    let party = room.gather(json!({"kind": "memory"}));
    let listed = room.leader.take("parties").pop();
    assert!(listed.is_none_or(|it| it["open"][0]["players"] != json!(["An", "Binh"])), "it came twice");
    tell(&mut room.players[1], "party.leave");
    has_players(&mut room.leader, &party, 1);
    refuses(&mut room.leader, json!({"cmd": "party.start"}), "at least 2 players");
    tell(&mut room.leader, "party.end");
    room.players[0].expect(json!({"event": "party.cancelled", "party": party}));
    room.players[0].expect(json!({"event": "parties", "open": []}));
    assert_eq!(room.players[0].take("party.table"), [0; 0]);
}
