//! What a teacher waits for at her desk. The browsers are stand-ins on 127.0.0.1.

use std::thread;
use std::time::Duration;

use parlor_simulations::lan::Machine;
use parlor_simulations::web::{Desk, Guest};

use crate::figures::{note, spread, time};

const RUNS: usize = 5;
const STEPS: [&str; 7] = [
    "a list is read, shown and saved",
    "all scan and tap at once, until the last lobby",
    "an arena, until the last board",
    "a pause, until the last screen",
    "a new class",
    "a change of class",
    "the gradebook of both",
];

/// An even number of them, so that an arena leaves nobody waiting.
fn names(count: usize) -> Vec<String> {
    let letter = |at: usize| char::from(b'a' + (at % 26) as u8);
    (0..count).map(|at| format!("Nguyễn Thị M{} T{}", letter(at / 26), letter(at))).collect()
}

fn all_see(students: &mut [Guest], text: &str) {
    students.iter_mut().for_each(|student| _ = student.tab.wait(text));
}

fn lesson(count: usize) -> [Duration; STEPS.len()] {
    let (laptop, names) = (Machine::local(), names(count));
    let mut desk = Desk::open(None, &laptop);
    desk.begin("10/3");
    let enrolling = time(|| desk.enrol(&names));
    desk.start_lesson();
    let mut students = Vec::new();
    let (host, entrance) = (desk.host.browser(), &desk.host.entrance);
    let join = |name: &String| {
        let mut browser = host.clone();
        browser.tap_name(entrance, name);
        let mut tab = browser.open("/");
        tab.wait("id=\"players\"");
        Guest::new(browser, tab)
    };
    let joining = time(|| {
        thread::scope(|scope| {
            let joining = Vec::from_iter(names.iter().map(|name| scope.spawn(|| join(name))));
            students.extend(joining.into_iter().map(|student| student.join().expect("they join")));
        });
    });
    desk.counts(count, count);
    let starting = time(|| {
        desk.tab.tap("run arena");
        all_see(&mut students, "data-cell=");
    });
    let pausing = time(|| {
        desk.tab.tap("pause true");
        all_see(&mut students, "id=\"held\"");
    });
    desk.tab.confirm("end");
    desk.tab.offers("start");
    drop(students);
    let founding = time(|| desk.add_class("9A"));
    let turning = time(|| desk.turn_to("10/3"));
    let saving = time(|| _ = desk.gradebook());
    [enrolling, joining, starting, pausing, founding, turning, saving]
}

pub(crate) fn lessons() {
    for count in [46, 200] {
        let runs = Vec::from_iter((0..RUNS).map(|_| lesson(count)));
        for (at, step) in STEPS.iter().enumerate() {
            note(&format!("{count}: {step}"), spread(&Vec::from_iter(runs.iter().map(|times| times[at]))));
        }
    }
}
