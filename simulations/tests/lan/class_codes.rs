//! Replacing a class's code.

use parlor_simulations::lan::{Api, Class, Lan, Machine, Pair, Process, converge};
use serde_json::json;

fn replace_code(laptop: &mut Machine, organiser: &str) -> String {
    let code = Class::print(laptop, &["class", "replace-code", "--as", organiser]).trim_end().to_owned();
    laptop.set_secret(&code);
    code
}

fn seated(machine: &Machine, name: &str, teacher: &mut Api) -> Api {
    let mut student = machine.player(name, &Class::ROOM);
    student.has_class();
    teacher.send(json!({"cmd": "class.admit", "player": student.id(), "name": name}));
    student.stands("seated");
    student
}

fn start_in_class(machine: &Machine) -> Process {
    machine.start(&[&["api"], &Class::ROOM[..]].concat())
}

#[test]
fn every_record_is_kept_and_the_old_code_reaches_nothing_newer() {
    let lan = Lan::new(4);
    // The others can't dial the teacher's laptop, so it has to find each one that waits for the proof.
    lan.host(0).firewall_like_windows();
    let mut laptop = lan.host(0).machine();
    let class = Class::found(&mut laptop);
    let [mut desk, expelled, mut newcomer] = [1, 2, 3].map(|host| class.on(lan.host(host).machine()));
    let mut teacher = Class::enter(&laptop, "Teacher", &[]);
    let (mut an, mut binh) = (seated(&desk, "An", &mut teacher), seated(&expelled, "Binh", &mut teacher));
    an.ask(json!({"cmd": "roam", "on": true}), "roaming");
    Pair::start(&mut an, &mut binh, "tictactoe").play_out();
    converge([&mut teacher, &mut an, &mut binh]);
    let (before, id) = (binh.status()["digest"].take(), an.id());
    [teacher, an].into_iter().for_each(Api::quit);

    let code = replace_code(&mut laptop, "Teacher");
    assert_ne!(code, class.code);
    assert!(laptop.run(&["rooms", "list"]).ok().contains(&code));
    let mut teacher = Class::enter(&laptop, "Teacher", &[]);
    assert_eq!(teacher.status()["digest"], before);

    // A machine that never had the old code gets the whole class, and an account that roams in it.
    newcomer.set_secret(&code);
    let examined =
        newcomer.run(&[&["doctor", "--no-mdns", "--peer", "10.77.0.4"], &Class::ROOM[..]].concat());
    assert!(
        examined.stdout.contains("No machine with this class code") && examined.stdout.contains("10.77.0.4")
    );
    let mut an = Class::enter(&newcomer, "An", &[]);
    assert_eq!(an.id(), id);
    an.stands("seated");
    desk.set_secret(&code);
    let mut chi = seated(&desk, "Chi", &mut teacher);
    Pair::start(&mut an, &mut chi, "tictactoe").play_out();
    converge([&mut teacher, &mut an, &mut chi]);
    assert_eq!(Class::print(&desk, &["results", "--bots", "--format=csv"]).lines().count(), 3);

    let knocked = expelled.run(&[&["doctor", "--no-mdns", "--peer", "10.77.0.2"], &Class::ROOM[..]].concat());
    assert!(knocked.stdout.contains("10.77.0.2:27275 doesn't answer as Parlor in this room"), "{knocked:?}");
    let status = binh.status();
    assert!(status["digest"] == before && status["peers"] == 0, "{status}");

    // Nor does the old code open the newer records of a machine that has moved on.
    chi.quit();
    desk.set_secret(&class.code);
    start_in_class(&desk).finish().fails(1, "has been replaced");
    desk.run(&[&["results"], &Class::ROOM[..]].concat()).fails(1, "has been replaced");
}

#[test]
fn whoever_takes_the_class_back_outranks_a_code_from_the_old_organisers_key() {
    let lan = Lan::new(3);
    let mut stolen = lan.host(0).machine();
    let class = Class::found(&mut stolen);
    let [mut laptop, mut desk] = [1, 2].map(|host| class.on(lan.host(host).machine()));
    let mut teacher = Class::enter(&stolen, "Teacher", &[]);
    let mut an = seated(&desk, "An", &mut teacher);
    teacher.quit();
    laptop.create_bot("Heir");
    let mut recover = laptop.command(&[&["class", "recover", "--as", "Heir"], &Class::ROOM[..]].concat());
    recover.env("PARLOR_RECOVERY_CODE", &class.recovery);
    Process::start(recover).finish().ok();
    let mut heir = Class::enter(&laptop, "Heir", &[]);
    converge([&mut heir, &mut an]);
    [heir, an].into_iter().for_each(Api::quit);
    desk.run(&[&["class", "replace-code", "--as", "An"], &Class::ROOM[..]].concat()).fails(1, "organiser");

    desk.set_secret(&replace_code(&mut stolen, "Teacher"));
    let mut thief = Class::enter(&stolen, "Teacher", &[]);
    let known = thief.status()["digest"].take();
    start_in_class(&desk).finish().fails(1, "has been replaced");
    assert_eq!(thief.status()["digest"], known);

    let codes = [(); 2].map(|()| replace_code(&mut laptop, "Heir"));
    let mut heir = Class::enter(&laptop, "Heir", &[]);
    desk.set_secret(&codes[1]);
    let mut an = Class::enter(&desk, "An", &[]);
    an.stands("seated");
    converge([&mut heir, &mut an]);
    heir.quit();
    laptop.set_secret(&codes[0]);
    start_in_class(&laptop).finish().fails(1, "has been replaced");
}

#[test]
fn an_export_and_the_new_code_restore_a_class_and_no_file_holds_that_code() {
    let (mut laptop, mut spare) = (Machine::local(), Machine::local());
    Class::found(&mut laptop);
    let code = replace_code(&mut laptop, "Teacher");
    let file = laptop.home().join("class.txt");
    let file = file.to_str().unwrap();
    Class::print(&laptop, &["export", file]);
    assert!(!std::fs::read_to_string(file).unwrap().contains(&code));

    spare.set_secret(&code);
    spare
        .run(&[&["api", "--offline"], &Class::ROOM[..]].concat())
        .fails(1, "No machine with this class code");
    Class::print(&spare, &["import", file]);
    let digests = [&laptop, &spare].map(|machine| machine.api(&Class::ROOM).status()["digest"].take());
    assert_eq!(digests[0], digests[1]);
}

#[test]
fn a_forgotten_class_leaves_nothing_to_read_until_its_code_is_typed_again() {
    let mut laptop = Machine::local();
    Class::found(&mut laptop);
    replace_code(&mut laptop, "Teacher");
    let before = Class::print(&laptop, &["verify"]);
    laptop.run(&["rooms", "forget", "--all"]).ok();
    let files = std::fs::read_dir(laptop.data()).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.file_name().unwrap().to_string_lossy().starts_with("room")) {
        let name = Class::ROOM[1].as_bytes();
        assert!(!std::fs::read(&file).unwrap().windows(name.len()).any(|bytes| bytes == name), "{file:?}");
    }
    assert_eq!(Class::print(&laptop, &["verify"]), before);
}
