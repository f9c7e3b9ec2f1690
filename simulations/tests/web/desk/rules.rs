//! Pausing the class, barring games, and who opens events.

use parlor_simulations::web::{after, marked};
use serde_json::json;

use super::*;

const HELD: &str = "Eyes up, please";

#[test]
fn a_pause_covers_every_screen_and_stops_a_matchs_clock() {
    let (_laptop, mut desk, [mut an, mut binh]) = lesson([AN, BINH]);
    let mut projector = desk.browser.clone().open("/projector");
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&[0, 3]);
    desk.tab.tap("pause true");
    projector.wait(HELD);
    for tab in [&mut table.mover, &mut table.waiter] {
        tab.wait_until("a covered screen", |view| view.contains(HELD) && !view.contains("data-running"));
    }
    table.mover.act(json!({"cell": 8}));
    table.mover.go("/boards");
    table.mover.go("/match");
    desk.tab.tap("pause false");
    table.mover.wait_gone(HELD);
    table.waiter.wait_gone(HELD);
    table.play(&[1, 4, 2]);
    assert!(!table.waiter.wait("You win!").contains(&marked(8)));
}

#[test]
fn a_pause_stops_a_game_that_is_played_alone_and_ends_with_the_lesson() {
    let (_laptop, mut desk, [mut an]) = lesson([AN]);
    an.tab.go("/alone/tictactoe");
    an.tab.wait("data-turn=");
    desk.tab.tap("pause true");
    an.tab.wait(HELD);
    an.tab.act(json!({"cell": 4}));
    an.tab.go("/alone");
    desk.tab.confirm("end");
    an.tab.wait_gone(HELD);
    an.tab.go("/alone/tictactoe");
    assert!(!an.tab.wait("data-turn=").contains(&marked(4)));
}

#[test]
fn a_barred_game_is_closed_and_cannot_be_started_until_it_is_allowed() {
    let (_laptop, mut desk, [mut an, mut binh]) = lesson([AN, BINH]);
    an.tab.go("/alone/2048");
    desk.tab.tap("bar 2048 true");
    assert!(!an.tab.wait_at("/").contains("/alone/2048"));
    an.tab.offers("seek caro");
    desk.tab.tap("bar caro true");
    an.tab.lacks("seek caro");
    an.tab.challenge(&binh.id, "caro");
    an.tab.challenge(&binh.id, "tictactoe");
    binh.tab.tap("accept ");
    let mut table = Table::of(&mut an.tab, &mut binh.tab);
    table.play(&Pair::X_WINS);
    table.waiter.wait("You win!");
    desk.tab.tap("bar 2048 false");
    an.tab.go("/");
    an.tab.wait("/alone/2048");
}

#[test]
fn only_the_teacher_opens_events_until_she_says_and_she_can_end_a_students() {
    let (_laptop, mut desk, [mut an, mut binh, mut chi]) = lesson([AN, BINH, CHI]);
    an.tab.go("/tournaments");
    an.tab.lacks("open");
    desk.tab.tap("open_events true");
    an.tab.tap("choose format arena");
    an.tab.fill("open", &[("title", "Cup")]);
    let path = after(an.tab.wait("Entrants (1)"), "data-path=\"")[0].to_owned();
    for student in [&mut binh, &mut chi] {
        student.tab.go(&path);
        student.tab.tap("join");
    }
    an.tab.wait("Entrants (3)");
    an.tab.tap("start");
    desk.tab.act(json!({"go": "/tournaments"}));
    desk.tab.wait(&path);
    desk.tab.act(json!({"go": path}));
    desk.tab.confirm("rule end");
    desk.tab.lacks("rule end");
}
