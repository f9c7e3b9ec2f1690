//! Tic-tac-toe, caro and memory on one device.

use parlor_simulations::browser::Browser;
use parlor_simulations::lan::Pair;

use crate::memory::NOTE_PROMPTS;
use crate::scene::Scene;

const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const O_WINS: [usize; 6] = [0, 3, 1, 4, 8, 5];

/// Waits for the page's three figures to be these.
#[track_caller]
fn sees_counts(phone: &Browser, [first, second, third]: [u32; 3]) {
    phone.until(&format!("all('.counts dd').map(textOf).join() === '{first},{second},{third}'"));
}

#[track_caller]
fn new_game(phone: &Browser) {
    phone.tap("New game");
    phone.lacks("#verdict");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn each_mode_of_tic_tac_toe_keeps_its_own_tally_until_it_is_reset() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.tap("Alone");
    phone.tap_on("a.for-tictactoe");
    phone.sees("Level: normal");
    let tally = match &*phone.play_out() {
        "You win!" => [1, 0, 0],
        "Draw" => [0, 1, 0],
        "You lose" => [0, 0, 1],
        other => panic!("the game ended in {other:?}"),
    };
    sees_counts(&phone, tally);

    phone.tap("Two players");
    sees_counts(&phone, [0, 0, 0]);
    for (moves, verdict) in [(&Pair::X_WINS[..], "X wins"), (&DRAW, "Draw"), (&O_WINS, "O wins")] {
        for cell in moves {
            phone.mark(*cell);
        }
        assert_eq!(phone.shows("#verdict"), verdict);
        new_game(&phone);
    }
    phone.mark(4);
    phone.reload();
    phone.sees_mark(4);
    sees_counts(&phone, [1, 1, 1]);

    phone.tap("Reset tally");
    phone.tap_on("[data-do=yes]");
    sees_counts(&phone, [0, 0, 0]);
    phone.tap("Play the computer");
    sees_counts(&phone, tally);
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn caro_takes_two_taps_and_the_computer_answers() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.tap("Caro");
    phone.aim(112);
    assert_eq!(phone.value("all('[data-cell]')[0].getBoundingClientRect().width"), 24);
    phone.sees("Tap again to play there");
    phone.aim(113);
    phone.mark(113);
    phone.shows("[data-cell].o");
    assert_eq!(["[data-cell].x", "[data-cell].o"].map(|cells| phone.count(cells)), [1, 1]);
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn memory_practice_grows_until_two_misses_and_keeps_the_best_span() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.value(NOTE_PROMPTS);
    phone.tap("Memory");
    phone.tap("Start");
    phone.shows("#keypad");
    let sequence = phone.string("window.prompted");
    let span = sequence.len();
    for key in sequence.chars() {
        phone.tap(&key.to_string());
    }
    phone.tap("Answer");
    phone.sees(&format!("Span {span} Misses 0/2 Best {span}"));

    for misses in 1..=2 {
        phone.value("window.prompted = null");
        phone.tap("Next");
        let longer = phone.until("window.prompted");
        phone.reload();
        phone.shows("#keypad");
        assert_eq!(phone.count("#prompt"), 0);
        assert_eq!(phone.count("#slots > *"), longer.as_str().unwrap().len());
        phone.value(NOTE_PROMPTS);
        phone.tap("0");
        phone.tap("Answer");
        phone.sees(&format!("Span {span} Misses {misses}/2 Best {span}"));
    }
    phone.sees(&format!("Your span: {span}"));
    phone.tap("Back");
    assert!(phone.shows(".for-memory .tag").ends_with(&span.to_string()));
}
