//! A tournament from a phone, on the projector, and what it leaves on the boards.

use parlor_simulations::browser::{Browser, Device};
use parlor_simulations::lan::until;

use crate::scene::Scene;

const PROJECTOR: Device = Device { width: 1920, height: 1080, ..Device::DESKTOP };

#[track_caller]
fn assert_fits(projector: &Browser) {
    let outside = "all('.projector *').filter((element) => {
        const box = element.getBoundingClientRect();
        return box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    }).map((element) => element.cloneNode().outerHTML)";
    assert_eq!(projector.value(outside), serde_json::json!([]));
    assert_eq!(projector.audit(0), [""; 0]);
}

/// A bot that has just begun another match declines, and is asked again.
fn start_next_match(phone: &Browser) {
    until("the match begins", || {
        phone.lacks("#note p");
        phone.tap_on("#play");
        phone.shows("#board, #note p");
        phone.count("#board") == 1
    });
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_guest_holds_a_round_robin_that_the_projector_follows_to_its_podium() {
    let scene = Scene::private_room();
    let projector = scene.browser(PROJECTOR);
    projector.open(&scene.site.address.replace("/?", "/projector?"));
    projector.sees("be the first one in");
    let phone = scene.browser(Device::PHONE);
    phone.join(&projector.scan(), "Lan");
    assert_eq!(projector.shows("#crowd"), "Lan");
    assert_fits(&projector);

    let _bots = scene.bots(2);
    phone.tap("Tournaments");
    phone.choose("round_robin");
    phone.tap("Open the tournament");
    phone.sees("Entrants (3)");
    projector.sees("Entrants (3)");
    assert_fits(&projector);
    phone.tap("Start");
    phone.tap_on("[data-do=yes]");

    let mut results = Vec::new();
    for _ in 0..2 {
        start_next_match(&phone);
        if results.is_empty() {
            projector.shows("#live .board");
            assert_fits(&projector);
        }
        results.push(phone.play_out());
        phone.tap_on("#back");
        phone.shows("#started");
    }
    let champion = projector.shows("#champion .crowned");
    assert_eq!(projector.count("#podium > *"), 3);
    assert_eq!(projector.scan(), scene.site.address);
    assert_fits(&projector);
    phone.sees(&format!("Champion: {champion}"));
    let count = |result| results.iter().filter(|it| *it == result).count();
    let [won, drawn, lost] = ["You win!", "Draw", "You lose"].map(count);
    let row = format!("Lan (you) {won} won · {drawn} drawn · {lost} lost");
    phone.sees(&row);

    phone.tap("Leaderboard");
    phone.tap("Bots");
    phone.sees("B1");
    phone.fill("Search", "b0");
    phone.until("!textOf(all('#ranking')[0]).includes('B1')");
    phone.tap("B0");
    phone.until("all('#matches li').length === 2");
    phone.tap_on("#matches a");
    phone.tap("First step");
    phone.lacks(".board :is(.x, .o)");
    phone.tap("Next step");
    phone.sees("Step 1 of");
    assert_eq!([".board .x", ".board .o", "[data-cell]"].map(|cells| phone.count(cells)), [1, 0, 0]);
    phone.tap("Play");
    phone.until("all('.board :is(.x, .o)').length >= 5");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn two_phones_are_paired_by_one_tap_and_then_by_an_arena() {
    let scene = Scene::open_lan();
    let [lan, minh] = ["Lan", "Minh"].map(|name| scene.guest(name));
    lan.tap("Play: Tic-tac-toe");
    lan.sees("Play the computer meanwhile");
    assert_eq!(lan.audit(0), [""; 0]);
    minh.tap("Play: Tic-tac-toe");
    let play = || {
        let sides = if lan.is_to_move() { [&lan, &minh] } else { [&minh, &lan] };
        for (turn, cell) in [0, 3, 1, 4, 2].into_iter().enumerate() {
            sides[turn % 2].mark(cell);
        }
    };
    play();

    for phone in [&lan, &minh] {
        phone.tap_on("#back");
    }
    lan.tap("Tournaments");
    lan.choose("arena");
    lan.tap("Open the tournament");
    minh.tap_on("#tournament button");
    lan.tap_on("#start");
    play();
    // They are paired again, and neither has tapped anything.
    for phone in [&lan, &minh] {
        phone.until("all('#board').length && !all('#board > :is(.x, .o)').length");
    }
    assert_eq!([lan.faults(), minh.faults()].concat(), [""; 0]);
}
