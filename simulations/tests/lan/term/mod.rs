//! A class of 30 through three lessons, in a lab whose disks are wiped.
//!
//! Fifteen students have a machine each, and fifteen a browser. In each lesson neighbours play one
//! match, and the last of the one half plays the last of the other.

mod phones;

use std::collections::BTreeMap;
use std::time::Duration;

use parlor_simulations::lan::{Api, Class, Lan, Machine, Pair, Process, converge, until};
use parlor_simulations::web::WebHost;
use serde_json::{Value, json};

use self::phones::Phones;

const HALF: usize = 15;
/// The LAN's first hosts are those students' machines.
const SERVER: usize = HALF;
const LAPTOP: usize = HALF + 1;
const PHONES: usize = HALF + 2;
/// In each half, the student who starts a new account before the second lesson.
const FORGETFUL: usize = 5;
const PHONES_PLAY_WITHIN: Duration = Duration::from_secs(120);

fn real_name(half: &str, student: usize) -> String {
    format!("Nguyễn Thị {half} {student:02}")
}

/// Even numbers win the first and the last lesson, and odd ones the second.
fn wins(student: usize, lesson: usize) -> bool {
    student % 2 != lesson % 2
}

/// A game of tic-tac-toe that is fought out.
fn cells(first_wins: bool) -> &'static [usize] {
    if first_wins { &[0, 1, 4, 8, 3, 5, 6] } else { &[1, 0, 8, 4, 5, 3, 7, 6] }
}

/// Makes one player's moves of that game, in the match that is about to start.
fn play(player: &mut Api, to_win: bool) {
    let is_first = player.wait("started")["first"] == true;
    for cell in cells(is_first == to_win).iter().skip(usize::from(!is_first)).step_by(2) {
        player.wait("turn");
        player.send(json!({"cmd": "move", "cell": cell}));
    }
    let ended = player.wait("ended");
    assert_eq!((&ended["outcome"] == "win", &ended["uncounted"]), (to_win, &Value::Null));
}

fn accept(player: &mut Api) {
    let invite = player.wait("invited")["invite"].take();
    player.send(json!({"cmd": "accept", "invite": invite}));
}

struct School {
    lan: Lan,
    class: Class,
    site: WebHost,
}

impl School {
    /// Every student's machine, with an empty disk, and signed in by name and password.
    fn arrive(&self, lesson: usize) -> (Vec<Machine>, Vec<Api>) {
        let machines = Vec::from_iter((0..HALF).map(|host| self.class.on(self.lan.host(host).machine())));
        let mut students = Vec::new();
        for student in 0..HALF {
            // Nobody sits where they sat before.
            let machine = &machines[(student + lesson) % HALF];
            let name = real_name("Máy", student);
            if lesson == 1 || (lesson, student) == (2, FORGETFUL) {
                let account = format!("May{student}");
                machine.create_bot(&account);
                let mut api = Class::enter(machine, &account, &[]);
                api.has_class();
                api.ask(json!({"cmd": "roam", "on": true}), "roaming");
                api.send(json!({"cmd": "class.ask", "name": name}));
                students.push(api);
            } else {
                students.push(Class::enter(machine, &name, &[]));
            }
        }
        (machines, students)
    }

    fn phones(&self) -> Phones<'_> {
        Phones { computer: self.lan.host(PHONES), host: &self.site }
    }

    fn play_a_round(&self, lesson: usize, teacher: &mut Api, students: &mut [Api]) {
        converge(students.iter_mut().chain([&mut *teacher]));
        let (pairs, [last]) = students.as_chunks_mut::<2>() else { panic!("one student is left over") };
        for [even, odd] in pairs {
            even.sees(&odd.id(), "online");
            even.send(json!({"cmd": "challenge", "to": odd.id(), "game": "tictactoe"}));
            accept(odd);
            std::thread::scope(|scope| {
                scope.spawn(|| play(even, wins(0, lesson)));
                play(odd, wins(1, lesson));
            });
        }
        let id = last.id();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                // The other phones play first, which may take longer than one wait.
                while last.next_within(PHONES_PLAY_WITHIN).is_some_and(|event| event["text"] != "ready") {}
                accept(last);
                play(last, wins(1, lesson));
            });
            self.phones().play(lesson, &id);
        });
    }
}

/// Waits until the organiser has so many results, and everyone has all that they have.
fn end_lesson(results: usize, teacher: &mut Api, students: &mut [Api]) {
    until("every result is in", || {
        teacher.ask(json!({"cmd": "results"}), "results")["rows"]
            .as_array()
            .is_some_and(|rows| rows.len() == results)
    });
    converge(students.iter_mut().chain([teacher]));
}

fn count(class: &Value, list: &str) -> usize {
    class[list].as_array().map_or(0, Vec::len)
}

#[test]
fn a_class_of_thirty_lives_through_three_lessons() {
    let lan = Lan::new(HALF + 3);
    let mut laptop = lan.host(LAPTOP).machine();
    let class = Class::found(&mut laptop);
    let server = class.on(lan.host(SERVER).machine());
    let mut teacher = Class::enter(&laptop, "Teacher", &[]);
    let school = School { site: WebHost::start_on(lan.host(SERVER), &server, &Class::ROOM), lan, class };

    let (_machines, mut students) = school.arrive(1);
    (0..HALF).for_each(|student| school.phones().join(student));
    teacher.class_when(|class| count(class, "asking") == 2 * HALF);
    teacher.send(json!({"cmd": "class.admit_all"}));
    school.play_a_round(1, &mut teacher, &mut students);
    end_lesson(15, &mut teacher, &mut students);
    drop(students);

    let (_machines, mut students) = school.arrive(2);
    school.phones().join(FORGETFUL);
    teacher.send(json!({"cmd": "class.admit_all"}));
    let asking = teacher.class_when(|class| count(class, "asking") == 2)["asking"].take();
    for student in asking.as_array().expect("it is a list") {
        teacher.send(json!({"cmd": "class.admit", "player": student["id"], "name": student["name"]}));
    }
    school.play_a_round(2, &mut teacher, &mut students);
    for _ in 0..6 {
        let [one, other, ..] = &mut students[..] else { panic!("there are more than two") };
        let mut farmers = Pair::start(one, other, "caro");
        farmers.play(&[0, 1]);
        farmers.x.send(json!({"cmd": "resign"}));
        assert_eq!([farmers.x.outcome(), farmers.o.outcome()], ["loss", "win"]);
    }
    end_lesson(36, &mut teacher, &mut students);
    until("the server has it all", || {
        Class::print(&server, &["results"]) == Class::print(&laptop, &["results"])
    });
    drop((students, teacher));

    // Whoever has found the laptop removes a student, and is only heard later.
    let mut thief = Class::enter(&laptop, "Teacher", &["--offline"]);
    thief.send(json!({"cmd": "class.remove", "player": real_name("Máy", 2)}));
    thief.class_when(|class| count(class, "removed") == 1);
    thief.quit();
    let new_laptop = school.class.on(school.lan.host(LAPTOP).machine());
    new_laptop.create_bot("Teacher");
    let mut recover =
        new_laptop.command(&[&["class", "recover", "--as", "Teacher"], &Class::ROOM[..]].concat());
    recover.env("PARLOR_RECOVERY_CODE", &school.class.recovery);
    assert!(Process::start(recover).finish().ok().contains("Seats: 30"));
    let (mut teacher, mut thief) =
        (Class::enter(&new_laptop, "Teacher", &[]), Class::enter(&laptop, "Teacher", &[]));
    converge([&mut teacher, &mut thief]);
    let suspects = teacher.class_when(|_| true)["suspects"].take();
    assert_eq!((suspects.as_array().map(Vec::len), count(&suspects[0], "thrown")), (Some(1), 6));
    for id in suspects[0]["thrown"].as_array().expect("it is a list") {
        teacher.send(json!({"cmd": "class.void", "match": id}));
    }

    let (machines, mut students) = school.arrive(3);
    school.play_a_round(3, &mut teacher, &mut students);
    end_lesson(51, &mut teacher, &mut students);
    converge([&mut teacher, &mut thief]);

    let sheet = |machine: &Machine| {
        Class::print(machine, &["leaderboard", "--output", "term.csv"]);
        std::fs::read_to_string(machine.home().join("term.csv")).expect("it was written")
    };
    let term = sheet(&new_laptop);
    let rows = term.lines().skip(1).map(|line| Vec::from_iter(line.split(',')));
    let totals = BTreeMap::from_iter(rows.map(|row| (row[2].to_owned(), row[3..8].join(","))));
    let mut expected = BTreeMap::new();
    for student in 0..HALF {
        let row = |is_even: bool| if is_even { "2,2,0,1,0" } else { "1,1,0,2,0" }.to_owned();
        expected.insert(real_name("Máy", student), row(student % 2 == 0 && student + 1 < HALF));
        expected.insert(real_name("Phôn", student), row(student % 2 == 0));
    }
    assert_eq!(totals, expected);
    until("the server has it all", || sheet(&server) == term);
    for machine in machines.iter().chain([&laptop]) {
        assert_eq!(sheet(machine), term);
    }
    assert_eq!(school.phones().download(), term);
}
