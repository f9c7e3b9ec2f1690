//! The name that is shown finds an account, on the command line, over JSON and in the terminal.

use parlor_simulations::lan::{Class, Machine, PASSWORD, Terminal, converge};
use serde_json::json;

use crate::classes::Lesson;

#[test]
fn a_seat_finds_its_account_on_its_own_machine_and_where_it_roams() {
    let mut lesson = Lesson::seated(["Hờ Lan", "Nguyễn Bình"]);
    let (lan, binh) = (lesson.an.id(), lesson.binh.id());
    lesson.an.ask(json!({"cmd": "roam", "on": true}), "roaming");
    lesson.teacher.send(json!({"cmd": "class.rename", "player": lan, "name": "H'Lan Niê"}));
    lesson.binh.expect(json!({"event": "player", "id": lan, "name": "H'Lan Niê"}));
    lesson.binh.send(json!({"cmd": "challenge", "to": "hlan nie", "game": "caro"}));
    lesson.an.wait("invited");
    lesson.agree();
    let Lesson { class, mut teacher, an, binh: at_home, machines } = lesson;
    an.quit();
    at_home.quit();
    assert_eq!(Class::enter(&machines[2], "Nguyễn Bình", &["--offline"]).id(), binh);

    let lab = class.on(Machine::local());
    let mut node = lab.api(&[&Class::ROOM[..], &["--peer", &teacher.address()]].concat());
    converge([&mut teacher, &mut node]);
    node.quit();
    let mut game = Terminal::start(&lab.command(&[&Class::ROOM[..], &["--offline"]].concat()), &[]);
    game.sees("Sign in");
    game.press("s", "Password");
    game.press(&format!("h'lan nie\t{PASSWORD}\r"), "· H'Lan Niê");
    game.type_in("\x03");
    game.finish();
    for typed in ["H'Lan Niê", "h’lan nie", "An"] {
        assert_eq!(Class::enter(&lab, typed, &["--offline"]).id(), lan, "{typed}");
    }
}

#[test]
fn the_oldest_of_five_namesakes_signs_in_by_name_and_password() {
    let member = || {
        let mut machine = Machine::local();
        machine.set_secret("bí mật");
        machine
    };
    let (lab, homes) = (member(), [(); 5].map(|()| member()));
    let mut keeper = lab.api(&Class::ROOM);
    let mut ids = Vec::new();
    for (number, home) in homes.iter().enumerate() {
        home.create_bot("Lan");
        let mut lan = Class::enter(home, "Lan", &["--peer", &keeper.address()]);
        lan.ask(json!({"cmd": "roam", "on": true}), "roaming");
        converge([&mut keeper, &mut lan]);
        ids.push(lan.id());
        lan.quit();
        if number > 0 {
            let mut passwd = home.command(&["account", "passwd", "Lan"]);
            passwd.env("PARLOR_NEW_PASSWORD", "Another-2");
            parlor_simulations::lan::Process::start(passwd).finish().ok();
            let mut node = home.api(&[&Class::ROOM[..], &["--peer", &keeper.address()]].concat());
            converge([&mut keeper, &mut node]);
        }
    }
    keeper.quit();
    let offline = [&Class::ROOM[..], &["--offline"]].concat();
    lab.run(&[&["api", "--as", "Lan"], &offline[..]].concat()).fails(1, &format!("Lan#{:.8}", ids[0]));
    let mut game = Terminal::start(&lab.command(&offline), &[]);
    game.sees("Sign in");
    game.press("s", "Password");
    game.press(&format!("lan\t{PASSWORD}\r"), "Lobby");
    assert!(lab.run(&["account", "list"]).ok().contains(&ids[0]));
}

#[test]
fn a_name_without_its_accents_finds_an_account_but_deletes_none_unasked() {
    let machine = Machine::local();
    machine.create_bot("Thư");
    machine.create_bot("Đức");
    let mut node = machine.api(&["--as", "thu", "--as", "duc", "--offline"]);
    assert_eq!(node.ask(json!({"cmd": "2048.new", "as": "duc"}), "2048")["as"], "Đức");
    node.quit();
    machine.create_bot("Thu");
    machine.run(&["account", "delete", "Thu", "--yes"]).ok();
    machine.run(&["account", "delete", "Thu", "--yes"]).fails(1, "no account Thu");
    assert!(machine.run(&["account", "list"]).ok().contains("Thư"));
}
