//! The teacher's guide, followed key by key.

use parlor_simulations::lan::{Lan, Machine, PASSWORD, Process, Terminal, until};

use crate::{CTRL_C, ESCAPE, insist, open};

const RIGHT: &str = "\x1b[C";

/// The word on the screen that has so many groups of five.
fn code_shown(terminal: &Terminal, groups: usize) -> String {
    let screen = terminal.screen().contents();
    let is_code = |word: &&str| word.len() == 6 * groups - 1 && word.split('-').all(|group| group.len() == 5);
    screen.split_whitespace().find(is_code).expect("a code is on the screen").to_owned()
}

/// Gives the game in its new class's lobby, with the class's code and the recovery code.
fn found(machine: &Machine) -> (Terminal, String, String) {
    found_with(machine, &[])
}

pub(crate) fn found_with(machine: &Machine, arguments: &[&str]) -> (Terminal, String, String) {
    let mut teacher = open(machine, arguments);
    teacher.register("CôHoa");
    teacher.press("k", "Create a class");
    teacher.press("n", "Class name");
    teacher.press("10A1\r", "I have written it down");
    let (code, recovery) = (code_shown(&teacher, 3), code_shown(&teacher, 6));
    insist(&mut teacher, "y", "Class 10A1 ·");
    teacher.sees("show up by");
    until("the founder isn't told that the code may be wrong", || {
        !teacher.screen().contents().contains("may be wrong")
    });
    (teacher, code, recovery)
}

fn join(machine: &Machine, code: &str) -> Terminal {
    let mut game = open(machine, &[]);
    game.sees("Join a class");
    game.press("j", "Class code");
    game.press(&format!("10a1\t{}\r", code.to_lowercase().replace('-', " ")), "Class 10a1");
    game
}

fn register(game: &mut Terminal, name: &str, roams: bool) {
    game.press("r", "On any machine");
    let choice = if roams { RIGHT } else { "" };
    game.press(&format!("{name}\t{PASSWORD}\t{PASSWORD}\t{choice}\r"), "You have no seat yet");
}

fn ask(student: &mut Terminal, name: &str) {
    student.press("k", "Full name");
    student.press(&format!("{name}\r"), "Waiting to be admitted as");
}

#[test]
fn a_class_is_founded_joined_roamed_in_and_taken_back() {
    let lan = Lan::new(3);
    let laptop = lan.host(0).machine();
    let (mut teacher, code, recovery) = found(&laptop);
    let desk = lan.host(1).machine();
    let mut an = join(&desk, &code);
    register(&mut an, "An", true);
    ask(&mut an, "Lê  Văn An");
    teacher.sees("Waiting for a seat: 1");
    teacher.press("k", "Lê Văn An");
    teacher.press("a", "Seats 1");
    an.sees("Your seat is Lê Văn An");

    let wiped = lan.host(2).machine();
    an.type_in(CTRL_C);
    an.finish();
    let mut an = join(&wiped, &code);
    an.sees("Connected to other machines");
    let title = an.screen().contents();
    assert!(!["Leaderboard", "Tournaments", "phones"].iter().any(|item| title.contains(item)), "{title}");
    until("the class has arrived", || {
        let mut board = wiped.command(&["leaderboard", "--room", "10A1"]);
        board.env("PARLOR_ROOM_SECRET", &code);
        Process::start(board).finish().stdout.contains("Lê Văn An")
    });
    an.press("s", "Password");
    an.press(&format!("lê văn an\t{PASSWORD}\r"), "· Lê Văn An");

    let new_laptop = lan.host(1).machine();
    let mut successor = join(&new_laptop, &code);
    register(&mut successor, "Hoa2", false);
    assert!(!successor.screen().contents().contains("Lê Văn An"));
    successor.press("o", "knows 1 seats");
    successor.press(&format!("{recovery}\r"), "Lobby");
    successor.press("k", "Waiting 0");
    teacher.sees("You have no seat yet");

    let mut namesake = open(&desk, &[]);
    namesake.sees("You are back in Class 10a1");
    register(&mut namesake, "An2", false);
    ask(&mut namesake, "LÊ VĂN AN");
    successor.sees("name has a seat");
    successor.press("a", "Admitting all skips");
    successor.press("\x1b[A", "► LÊ VĂN AN");
    successor.press("\r", "already has a seat");
    successor.press("\r", "Choose whether this is the same person");
    successor.type_in(&format!("{RIGHT}\r"));
    namesake.sees("Your seat is Lê Văn An");
    an.sees("Another account now has your seat");
}

#[test]
fn a_slip_is_named_and_a_room_is_returned_to_until_it_is_forgotten() {
    let laptop = Machine::local();
    let (mut game, code, _) = found(&laptop);
    game.type_in(CTRL_C);
    game.finish();
    assert!(laptop.run(&["rooms", "list"]).ok().contains(&code));

    let mut game = open(&laptop, &[]);
    game.sees("You are back in Class 10A1");
    game.press("j", "Class code");
    let slip = format!("{}{}", if code.starts_with('2') { '3' } else { '2' }, &code[1..]);
    game.press(&format!("10A1\t{slip}\r"), "There is a slip in the code");
    game.press(ESCAPE, "All, or forget");
    game.press("m", "Forget a room");
    game.press("f", "Forget all of them");
    game.press("a", "Rooms forgotten: 1");
    game.type_in(CTRL_C);
    game.finish();

    let game = open(&laptop, &[]);
    game.sees("Private room");
    assert!(!game.screen().contents().contains("10A1"));
}

#[test]
fn a_removed_student_sees_nothing_and_a_new_code_leaves_them_behind() {
    let lan = Lan::new(3);
    let machines = [0, 1, 2].map(|host| lan.host(host).machine());
    let (mut teacher, code, _) = found(&machines[0]);
    let [mut an, mut binh] = [1, 2].map(|host| join(&machines[host], &code));
    for (student, name, full_name) in [(&mut an, "An", "Lê Văn An"), (&mut binh, "Binh", "Trần Bình")] {
        register(student, name, false);
        ask(student, full_name);
    }
    teacher.press("k", "Waiting 2");
    teacher.press("a", "Seats 2");
    an.sees("Your seat is Lê Văn An");
    binh.sees("Lobby");
    binh.press("b", "Leaderboard");
    teacher.press(RIGHT, "Rename");
    let is_second = !teacher.screen().contents().contains("► Trần Bình");
    teacher.press(if is_second { "\x1b[B" } else { "\x1b[A" }, "► Trần Bình");
    teacher.press("r", "Remove Trần Bình?");
    teacher.press("y", "Removed 1");
    binh.sees("The organiser has removed you");
    assert!(!binh.screen().contents().contains("Lê Văn An"));

    teacher.press("c", &code);
    teacher.press("r", "Replace the class's code?");
    teacher.press("y", "The class has a new code");
    let new_code = code_shown(&teacher, 3);
    assert_ne!(new_code, code);
    an.press("k", "New code");
    an.press("e", "If your teacher has replaced");
    an.press(&format!("{new_code}\r"), "now has the class's new code");
    teacher.press(ESCAPE, "Rename");
    teacher.press("n", "Full name");
    teacher.press(" B\r", "Lê Văn An B");
    an.sees("Your seat is Lê Văn An B");
    assert!(!machines[1].run(&["rooms", "list"]).ok().contains(&new_code));

    an.type_in(CTRL_C);
    an.finish();
    let an = open(&machines[1], &[]);
    an.sees("You are back in Class 10a1");
    an.sees("Connected to other machines");
    binh.press(ESCAPE, "Sign out?");
    binh.press("y", "Looking for other machines");
}
