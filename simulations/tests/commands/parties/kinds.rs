//! Each kind of party, played to its end.

use super::*;

#[test]
fn memory_tells_each_round_and_each_table_once_and_in_order() {
    let mut room = Room::new();
    room.start(json!({"kind": "memory", "rounds": 2}));
    for (round, length) in [(1, 4), (2, 6)] {
        let sequence = room.round(round)["sequence"].as_str().unwrap().to_owned();
        assert_eq!(sequence.len(), length);
        room.write([&sequence, "x"]);
        let table = room.table(round, round == 2);
        let first = &table["standings"][0];
        assert!(first["id"] == room.players[0].id() && first["rank"] == 1 && first["points"] != 0, "{table}");
        assert!(table["result"]["right"] == true && table["answers"] == json!([sequence]), "{table}");
        tell(&mut room.leader, "party.next");
    }
    tell(&mut room.leader, "party.next");
    for node in room.all() {
        node.expect(json!({"event": "party.state", "stage": "over"}));
        assert_eq!([node.take("party.table"), node.take("party.round"), node.take("error")].concat(), [0; 0]);
    }
}

#[test]
fn no_answer_and_no_solution_reaches_another_player_before_the_round_closes() {
    let mut room = Room::new();
    let questions = json!([
        {"question": "Thủ đô?", "answers": ["Hà Nội"], "seconds": 120},
        {"question": "Even?", "choices": ["1", "2", "4"], "correct": [1, 2], "seconds": 120},
    ]);
    room.start(json!({"kind": "questions", "questions": questions, "accents": false}));
    let round = room.round(1);
    assert!(round["question"] == "Thủ đô?" && round["choices"] == json!([]), "{round}");
    room.players[0].send(json!({"cmd": "party.answer", "text": "HA  NOI"}));
    room.leader.expect(json!({"event": "party.state", "answered": 1}));
    let binh = &mut room.players[1];
    binh.send(json!({"cmd": "party.show", "party": round["party"]}));
    assert_eq!(points(&binh.wait("party.table")), json!([["An", 0], ["Binh", 0]]));
    binh.status();
    let heard = String::from_iter(
        std::iter::from_fn(|| binh.next_within(Default::default())).map(|it| it.to_string()),
    );
    let heard = format!("{heard}{round}").to_lowercase();
    assert!(heard.contains("party.state") && !heard.contains("nội") && !heard.contains("noi"), "{heard}");
    refuses(binh, json!({"cmd": "party.answer", "choice": 0}), "no such answer");
    refuses(binh, json!({"cmd": "party.answer"}), "either `text` or `choice`");
    binh.send(json!({"cmd": "party.answer", "text": "Huế"}));
    let table = room.table(1, false);
    assert!((500..=1000).contains(&table["result"]["points"].as_u64().unwrap()), "{table}");

    tell(&mut room.leader, "party.next");
    assert_eq!(room.round(2).get("correct"), None);
    let an = &mut room.players[0];
    refuses(an, json!({"cmd": "party.answer", "choice": 3}), "no such choice");
    refuses(an, json!({"cmd": "party.answer", "choice": 0, "round": 1}), "no round is open");
    an.send(json!({"cmd": "party.answer", "choice": 0}));
    refuses(an, json!({"cmd": "party.answer", "choice": 1}), "already");
    room.players[1].send(json!({"cmd": "party.answer", "choice": 2}));
    let table = room.table(2, true);
    assert!(table["correct"] == json!([1, 2]) && table["spread"] == json!([1, 0, 1]), "{table}");
    assert_eq!(table["result"]["right"], false);
}

#[test]
fn a_race_gives_all_the_same_tiles_and_leaves_a_players_own_game_alone() {
    let mut room = Room::new();
    let own = room.players[1].ask(json!({"cmd": "2048.new"}), "2048");
    room.start(json!({"kind": "2048", "minutes": 1.5}));
    let round = room.round(1);
    assert!(round["board"].as_array().unwrap().len() == 4 && round["ms"].as_u64() <= Some(90_000), "{round}");
    let [an, binh] = &mut room.players;
    let mut score = Value::Null;
    for dir in ["left", "down", "right", "up"].repeat(5) {
        let board = an.ask(json!({"cmd": "party.answer", "text": dir}), "2048");
        assert_eq!(binh.ask(json!({"cmd": "2048.move", "dir": dir}), "2048"), board);
        score = board["score"].clone();
    }
    refuses(binh, json!({"cmd": "2048.hint"}), "a race is on");
    refuses(an, json!({"cmd": "party.answer", "text": "back"}), "left, right, up, down");
    tell(&mut room.leader, "party.end");
    assert_ne!(score, 0);
    assert_eq!(points(&room.table(1, true)), json!([["An", score], ["Binh", score]]));
    let binh = &mut room.players[1];
    refuses(binh, json!({"cmd": "2048.move", "dir": "left"}), "no round is open");
    assert_eq!(binh.ask(json!({"cmd": "2048.redo"}), "2048")["board"], own["board"]);
}

#[test]
fn one_process_leads_and_plays_for_many_in_teams() {
    let machine = Machine::local();
    let names = machine.create_bots(7);
    let mut node = machine.api(&Vec::from_iter(names.iter().map(String::as_str)));
    let players = Vec::from_iter((1..7).map(|number| format!("B{number}")));
    let party = open(&mut node, json!({"as": "B0", "kind": "memory", "words": ["con mèo"], "teams": 2}));
    for player in &players {
        node.wait_until("the party", |event| event["as"] == *player && event["open"][0]["party"] == party);
        node.send(json!({"cmd": "party.join", "as": player, "party": party}));
    }
    has_players(&mut node, &party, 6);
    node.send(json!({"cmd": "party.start", "as": "B0"}));
    for player in &players {
        node.expect(json!({"event": "party.round", "as": player, "sequence": "con mèo"}));
        node.send(json!({"cmd": "party.answer", "as": player, "text": "Con Mèo"}));
    }
    for player in &players {
        let table = node.expect(json!({"event": "party.table", "as": player, "over": true}));
        assert!(table["result"]["right"] == true && table["teams"][1]["players"] == 3, "{table}");
    }
}

#[test]
fn bots_that_are_told_to_join_play_every_kind() {
    let (here, there, elsewhere) = (Machine::local(), Machine::local(), Machine::local());
    let mut leader = here.player("Cô", &[]);
    let (address, names) = (leader.address(), there.create_bots(2));
    let _bots =
        there.start(&["bot", "--parties", "--level=perfect", "--peer", &address, &names[0], &names[1]]);
    elsewhere.create_bot("Unasked");
    let _unasked = elsewhere.start(&["bot", "--as=Unasked", "--tournaments", "--peer", &address]);
    leader.expect(json!({"event": "player", "name": "Unasked"}));
    let questions = json!([{"question": "Any?", "choices": ["a", "b"], "correct": [0, 1]}]);
    for fields in [
        json!({"kind": "memory", "rounds": 1}),
        json!({"kind": "questions", "questions": questions}),
        json!({"kind": "2048", "minutes": 0.05}),
    ] {
        let party = open(&mut leader, fields);
        has_players(&mut leader, &party, 2);
        tell(&mut leader, "party.start");
        let table = leader.expect(json!({"event": "party.table", "party": party, "over": true}));
        let rows = table["standings"].as_array().unwrap();
        assert!(rows.len() == 2 && rows.iter().all(|row| row["points"] != 0), "{table}");
    }
}

#[test]
fn questions_come_from_a_file_unless_it_has_a_bad_row_or_is_no_file() {
    let (mut room, folder) = (Room::new(), tempfile::tempdir().unwrap());
    let (good, bad) = (folder.path().join("Bài 3.txt"), folder.path().join("bad.csv"));
    std::fs::write(&good, "What is 6 × 7?\nA. 36\nB. 42\nANSWER: B\n").unwrap();
    std::fs::write(&bad, "Question,A,B,Answer\nUp?,yes,no,A\nDown?,yes,no,\nLeft?,yes,no,\n").unwrap();
    for (file, cause) in [
        (bad, "Row 3: No right answer is given. Other rows to mend: 1."),
        (folder.path().join("missing.xlsx"), "Can't read"),
        (folder.path().to_owned(), "isn't an ordinary file"),
    ] {
        refuses(&mut room.leader, json!({"cmd": "party.open", "kind": "questions", "file": file}), cause);
    }
    room.start(json!({"kind": "questions", "file": good, "speed": false}));
    room.players[0].wait_until("its name", |event| event["open"][0]["name"] == "Bài 3");
    assert_eq!(room.round(1)["choices"], json!(["36", "42"]));
    room.choose([1, 0]);
    assert_eq!(points(&room.table(1, true)), json!([["An", 1000], ["Binh", 0]]));
}
