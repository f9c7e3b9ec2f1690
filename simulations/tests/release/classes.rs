//! The release in a class, which it takes for a plain private room.

use parlor_simulations::lan::{Class, Machine, Pair, converge, converge_fully};
use serde_json::json;

#[test]
#[ignore = "needs the release: run scripts/check-release.sh"]
fn the_release_plays_for_a_seat_and_is_not_harmed_by_the_classes_records() {
    let mut laptop = Machine::local();
    let class = Class::found(&mut laptop);
    let mut teacher = Class::enter(&laptop, "Teacher", &[]);
    let (old_machine, new_machine) = (class.on(Machine::local().with_release()), class.on(Machine::local()));
    let address = teacher.address();
    let near = [&Class::ROOM[..], &["--peer", &address]].concat();
    let (mut old, mut new) = (old_machine.player("An", &near), new_machine.player("Binh", &near));
    teacher.send(json!({"cmd": "class.admit", "player": old.id(), "name": "Lê An"}));
    teacher.send(json!({"cmd": "class.admit", "player": new.id(), "name": "Vũ Bình"}));
    new.stands("seated");
    new.ask(json!({"cmd": "roam", "on": true}), "roaming");
    // More than the release takes of junk before it cuts a peer off.
    for round in 0..300 {
        teacher.send(json!({"cmd": "class.rename", "player": old.id(), "name": format!("Lê An {round}")}));
    }
    Pair::start(&mut old, &mut new, "tictactoe").play_out();
    assert_eq!(converge([&mut old, &mut new, &mut teacher]), 4);
    converge_fully([&mut new, &mut teacher]);
    teacher.send(json!({"cmd": "say", "text": "Still here"}));
    old.expect(json!({"event": "chat", "text": "Still here"}));
    let results = teacher.ask(json!({"cmd": "results"}), "results");
    assert_eq!(results["rows"][0]["counted"], true);

    // Its export of a newer machine's folder has the class, and no roaming copy.
    let all = new.status()["all_records"].as_u64().unwrap();
    new.quit();
    let downgraded = class.on(Machine::local().with_release());
    downgraded.clone_from(&new_machine);
    Class::print(&downgraded, &["export", "room.txt"]);
    let lines = std::fs::read_to_string(downgraded.home().join("room.txt")).unwrap().lines().count() as u64;
    assert_eq!(lines - 2, all - 1);
    Class::enter(&downgraded, "Binh", &[]).quit();
    assert_eq!(Class::enter(&downgraded.upgraded(), "Binh", &[]).status()["all_records"], all);
}
