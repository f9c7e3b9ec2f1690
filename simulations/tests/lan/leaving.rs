//! Matches that somebody leaves, or that the network breaks off. A countdown really takes its minute.

use parlor_simulations::lan::{Api, Class, Lan, Machine, Pair, converge};
use serde_json::{Value, json};

fn ending(node: &mut Api) -> [Value; 2] {
    let mut ended = node.wait_out_countdown();
    [ended["outcome"].take(), ended["cause"].take()]
}

/// Each player's wins, losses and unfinished matches.
fn tally(machine: &Machine, arguments: &[&str], player: &Api) -> [Value; 3] {
    let board = machine.board(arguments);
    let row = board.iter().find(|row| row["id"] == player.id()).expect("they are on the board");
    ["wins", "losses", "unfinished"].map(|column| row[column].clone())
}

#[test]
fn of_only_two_machines_the_one_whose_cable_is_pulled_loses_and_is_told_on_coming_back() {
    let lan = Lan::new(2);
    let machines = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (machines[0].player("An", &[]), machines[1].player("Binh", &[]));
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    lan.host(1).unplug();
    assert_eq!(ending(&mut an), ["win", "opponent_abandoned"]);
    binh.wait_out_countdown();

    lan.host(1).plug();
    binh.wait_until("word of the loss", |event| event["message"].to_string().contains("You lost the match"));
    converge([&mut an, &mut binh]);
    for machine in &machines {
        assert_eq!([tally(machine, &[], &an), tally(machine, &[], &binh)], [[1, 0, 0], [0, 1, 0]]);
    }
}

#[test]
fn a_bot_that_is_killed_loses() {
    let lan = Lan::new(2);
    let machines = [0, 1].map(|host| lan.host(host).machine());
    let (mut an, mut binh) = (machines[0].player("An", &[]), machines[1].player("Binh", &[]));
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    binh.process.signal("KILL");
    binh.process.exit();
    assert_eq!(ending(&mut an), ["win", "opponent_abandoned"]);

    binh = machines[1].api(&["--as", "Binh"]);
    assert_eq!(ending(&mut binh), ["loss", "abandoned"]);
    converge([&mut an, &mut binh]);
    for machine in &machines {
        assert_eq!([tally(machine, &[], &an), tally(machine, &[], &binh)], [[1, 0, 0], [0, 1, 0]]);
    }
}

#[test]
fn when_the_network_splits_in_two_nobody_loses_and_the_organiser_can_award_the_match() {
    let lan = Lan::new(4);
    let mut laptop = lan.host(0).machine();
    let class = Class::found(&mut laptop);
    let mut teacher = Class::enter(&laptop, "Teacher", &[]);
    let [(_first, mut an), (_second, mut binh), (_third, mut chi)] = [(1, "An"), (2, "Binh"), (3, "Chi")]
        .map(|(host, name)| {
            let machine = class.on(lan.host(host).machine());
            machine.create_bot(name);
            let mut student = Class::enter(&machine, name, &[]);
            student.has_class();
            teacher.sees(&student.id(), "online");
            teacher.send(json!({"cmd": "class.admit", "player": student.id(), "name": name}));
            student.stands("seated");
            (machine, student)
        });
    converge([&mut teacher, &mut an, &mut binh, &mut chi]);
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    lan.partition([2, 3]);
    assert_eq!([ending(&mut an), ending(&mut binh)], [["unfinished", "interrupted"]; 2]);
    lan.heal();
    converge([&mut teacher, &mut an, &mut binh, &mut chi]);
    assert_eq!([&an, &binh].map(|player| tally(&laptop, &Class::ROOM, player)), [[0, 0, 1]; 2]);

    let unsettled = teacher.class_when(|class| class["unsettled"] != json!([]))["unsettled"][0].take();
    assert_eq!([&unsettled["disputed"], &unsettled["winner"]], [&json!(false), &Value::Null]);
    assert_eq!(an.class_when(|_| true)["unsettled"], json!([]));
    let award = |winner: Value| json!({"cmd": "class.award", "match": unsettled["match"], "winner": winner});
    assert!(an.ask(award(json!("An")), "error")["message"].to_string().contains("organiser"));
    teacher.ask(award(json!("Chi")), "error");
    teacher.send(award(json!("Binh")));
    teacher.class_when(|class| class["unsettled"][0]["winner"] == binh.id());
    converge([&mut teacher, &mut an, &mut binh]);
    assert_eq!([&an, &binh].map(|player| tally(&laptop, &Class::ROOM, player)), [[0, 1, 0], [1, 0, 0]]);

    teacher.send(award(Value::Null));
    teacher.class_when(|class| class["unsettled"][0]["winner"].is_null());
    assert_eq!(tally(&laptop, &Class::ROOM, &binh), [0, 0, 1]);
}
