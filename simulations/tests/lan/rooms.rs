//! Private rooms on a shared LAN.

use parlor_simulations::lan::{Lan, Pair, converge};

const ROOM: [&str; 2] = ["--room", "10A"];

#[test]
fn a_room_shares_nothing_with_those_who_lack_its_secret() {
    let lan = Lan::new(4);
    let [mut first, mut second, mut guesser, open] = [0, 1, 2, 3].map(|host| lan.host(host).machine());
    first.set_secret("bí mật");
    second.set_secret("bí mật");
    guesser.set_secret("Bí mật");
    let mut outsiders = [
        guesser.player("Chi", &["--room", "10A", "--peer", "10.77.0.1"]),
        open.player("Dung", &["--peer", "10.77.0.1"]),
    ];
    outsiders.iter_mut().for_each(|outsider| drop(outsider.finish_a_run()));
    let (mut an, mut binh) = (first.player("An", &ROOM), second.player("Binh", &["--room", "10a"]));
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    an.finish_a_run();
    assert_eq!(converge([&mut an, &mut binh]), 4, "two profiles, a match and a run");
    // The doctor's own dial shows that the outsiders' dials have had their answer.
    let knocked = guesser.run(&["doctor", "--no-mdns", "--room", "10A", "--peer", "10.77.0.1"]);
    assert!(knocked.stdout.contains("10.77.0.1:27275 doesn't answer"), "{knocked:?}");
    for outsider in &mut outsiders {
        let status = outsider.status();
        assert!(status["records"] == 2 && status["peers"] == 0, "{status}");
        assert!(outsider.take("player").is_empty());
    }
    assert!(an.take("player").iter().all(|player| player["name"] == "Binh"));
    assert_eq!(an.status()["records"], 4);
}

#[test]
fn a_machine_that_visits_both_carries_no_result_between_a_room_and_the_lan() {
    let lan = Lan::new(3);
    let [mut visitor, mut member, open] = [0, 1, 2].map(|host| lan.host(host).machine());
    visitor.set_secret("secret");
    member.set_secret("secret");
    let (mut binh, mut chi) = (member.player("Binh", &ROOM), open.player("Chi", &[]));
    let mut an = visitor.player("An", &ROOM);
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    an.finish_a_run();
    converge([&mut an, &mut binh]);
    let room_digest = binh.status()["digest"].take();
    an.quit();

    let mut an = visitor.api(&["--as", "An"]);
    assert_eq!(converge([&mut an, &mut chi]), 2, "just the two profiles");
    Pair::start(&mut an, &mut chi, "tictactoe").play_out();
    an.ask(serde_json::json!({"cmd": "2048.new", "size": 5}), "2048");
    an.ask(serde_json::json!({"cmd": "2048.move", "dir": "left"}), "2048");
    an.ask(serde_json::json!({"cmd": "2048.finish"}), "2048");
    an.quit();

    let mut an = visitor.api(&["--as", "An", "--room", "10A"]);
    assert_eq!(an.status()["digest"], room_digest);
    let names = |arguments: &[&str]| {
        let mut names =
            Vec::from_iter(visitor.board(arguments).into_iter().map(|row| row["name"].to_string()));
        names.sort();
        names.concat().replace('"', "")
    };
    assert_eq!([names(&ROOM), names(&[])], ["AnBinh", "AnChi"]);
}
