//! `parlor leaderboard` and `parlor results`, for some days and into files.

use parlor_protocol::testing::{key, profile, win};
use parlor_simulations::lan::{Class, Machine, Pair, Process};
use serde_json::{Value, json};

use crate::classes::Lesson;
use crate::league;

/// 2026-09-05 at 17:00 UTC, when the 6th begins in Hanoi.
const MIDNIGHT: u32 = 1_788_627_600;

/// An wins in the last second of one day, and Binh twice in the first of the next.
fn two_days() -> Machine {
    let (machine, an, binh) = (Machine::local(), key(1), key(2));
    machine.store([
        profile(&an, "An", false),
        profile(&binh, "Bình", false),
        win([&an, &binh], MIDNIGHT - 1),
    ]);
    machine.store([0, 1].map(|second| win([&binh, &an], MIDNIGHT + second)));
    machine
}

fn in_hanoi(machine: &Machine, arguments: &[&str]) -> Value {
    let mut command = machine.command(&[arguments, &["--format", "json"]].concat());
    command.env("TZ", "ICT-7");
    serde_json::from_str(&Process::start(command).finish().ok()).expect("JSON")
}

fn read(machine: &Machine, file: &str) -> String {
    std::fs::read_to_string(machine.home().join(file)).expect("the file")
}

#[test]
fn days_are_local_and_both_ends_are_included() {
    let machine = two_days();
    let leader = |days: &[&str]| {
        let board = in_hanoi(&machine, &[&["leaderboard"], days].concat());
        json!([board[0]["name"], board[0]["points"], board[1]["points"]])
    };
    assert_eq!(leader(&["--until", "2026-09-05"]), json!(["An", 1, 0]));
    assert_eq!(leader(&["--since", "6 Sep 2026", "--until", "2026/9/6"]), json!(["Bình", 2, 0]));
    assert_eq!(leader(&["--since", "2026-09-05", "--by", "rating"]), json!(["Bình", 2, 1]));
    let results = in_hanoi(&machine, &["results", "--until", "2026-09-05"]);
    let told = ["date", "time", "first", "second", "outcome"].map(|key| &results[0][key]);
    assert_eq!(
        (told, results.as_array().unwrap().len()),
        (["2026-09-05", "23:59:59", "An", "Bình", "win"].map(Value::from).each_ref(), 1)
    );
    assert_eq!(in_hanoi(&machine, &["results", "--top", "1"])[0]["time"], "00:00:01");
}

#[test]
fn a_bad_date_or_file_name_says_why_and_writes_nothing() {
    let machine = two_days();
    let refused = [
        (&["--since", "05/09/2026"][..], "2026-09-05 or as 2026-05-09"),
        (&["--until", "5/9/26"], "four digits"),
        (&["--since", "2026-02-30"], "no such day"),
        (&["--since", "2026-09-06", "--until", "2026-09-05"], "is after the last"),
    ];
    for command in ["leaderboard", "results"] {
        for (days, saying) in refused {
            machine.run(&[&[command, "--output", "out.csv"], days].concat()).fails(1, saying);
        }
        machine.run(&[command, "--output", "out.ods"]).fails(1, "--format");
        machine.run(&[command, "--output", "nowhere/out.csv"]).fails(1, "nowhere/out.csv");
    }
    machine.run(&["leaderboard", "--game", "2048", "--by", "rating"]).fails(1, "no ratings");
    assert!(!machine.home().join("out.csv").exists() && !machine.home().join("out.ods").exists());
}

#[test]
fn a_file_holds_all_rows_after_a_byte_order_mark_and_stdout_has_twenty_and_none() {
    let machine = Machine::local();
    machine.store(league(25));
    let printed = machine.run(&["leaderboard", "--format", "csv"]).ok();
    assert!(printed.starts_with("rank,id,name,points,wins,draws,losses,unfinished,rating,provisional\n"));
    machine.run(&["leaderboard", "--output", "Bảng.CSV"]).ok();
    let saved = read(&machine, "Bảng.CSV");
    assert!(saved.starts_with(&format!("\u{feff}{printed}")));
    assert_eq!([printed.lines().count(), saved.lines().count()], [21, 26]);
    machine.run(&["leaderboard", "--output", "Bảng.CSV", "--top", "3"]).ok();
    assert_eq!(read(&machine, "Bảng.CSV").lines().count(), 4);
    machine.run(&["results", "--output", "all.json"]).ok();
    assert_eq!(serde_json::from_str::<Vec<Value>>(&read(&machine, "all.json")).unwrap().len(), 300);
    machine.run(&["results", "--output", "all.txt", "--format", "csv"]).ok();
    assert!(read(&machine, "all.txt").starts_with("\u{feff}date,time,game,first,second,"));
}

#[test]
fn a_seats_name_stays_text_in_every_csv_and_is_itself_in_json() {
    let mut lesson = Lesson::seated(["=1+1", "Vũ \"Bình\", Jr."]);
    Pair::start(&mut lesson.an, &mut lesson.binh, "tictactoe").play_out();
    lesson.agree();
    let laptop = &lesson.machines[0];
    for command in ["leaderboard", "results"] {
        Class::print(laptop, &[command, "--output", "out.csv"]);
        for csv in [read(laptop, "out.csv"), Class::print(laptop, &[command, "--format", "csv"])] {
            assert!(csv.contains(",'=1+1,") && csv.contains(",\"Vũ \"\"Bình\"\", Jr.\","), "{csv}");
        }
        assert!(Class::print(laptop, &[command, "--format", "json"]).contains(":\"=1+1\""));
    }
}

#[test]
fn a_file_that_is_replaced_is_kept_unless_it_is_the_same_or_that_is_asked_for() {
    let machine = two_days();
    let save = |arguments: &[&str]| machine.run(&[arguments, &["--output", "a.csv"]].concat());
    save(&["leaderboard"]).ok();
    let board = read(&machine, "a.csv");
    assert_eq!(save(&["leaderboard"]).stderr, "");
    assert!(save(&["results"]).stderr.contains("kept as a (2).csv"));
    assert!(read(&machine, "a (2).csv") == board && read(&machine, "a.csv").contains("first_points"));
    save(&["leaderboard", "--replace"]).ok();
    assert!(read(&machine, "a.csv") == board && !machine.home().join("a (3).csv").exists());

    machine.run(&["export", "records"]).ok();
    let (records, empty) = (read(&machine, "records"), Machine::local());
    empty.run(&["export", machine.home().join("records").to_str().unwrap()]).ok();
    assert_eq!(read(&machine, "records (2)"), records);
}
