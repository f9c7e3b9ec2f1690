//! Tic-tac-toe: between guests, through a lost link, and with no pointer.

use parlor_simulations::browser::{Browser, Device, keys};
use parlor_simulations::lan::{Api, Pair, until};
use serde_json::json;

use crate::scene::Scene;

const MARKUP: &str = "<img src=x onerror=alert(1)> &amp; <b>hi</b>";

/// Two guests whose match has begun, in their order of play.
fn in_order<'a>(one: &'a Browser, other: &'a Browser) -> [&'a Browser; 2] {
    one.lacks(".result");
    other.lacks(".result");
    let order = [one, other].map(Browser::is_to_move);
    assert_ne!(order[0], order[1]);
    if order[0] { [one, other] } else { [other, one] }
}

fn say(guest: &Browser, line: &str) {
    guest.fill("Write a message", line);
    guest.tap("Send");
    guest.sees(line);
    guest.until("named('Write a message').value === ''");
}

/// Waits for a guest's name to have its tag, and gives it.
fn tagged_name(guest: &Browser) -> String {
    guest.until("all('.me')[0].ariaLabel.includes('#')");
    guest.string("all('.me')[0].ariaLabel").replace("Account: ", "")
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn namesakes_meet_talk_play_and_are_watched() {
    let scene = Scene::open_lan();
    let one = scene.browser(Device::PHONE);
    one.open(&scene.site.address);
    one.fill("Your name", "Nguyễn Thị Phương Lan");
    one.sees("You will play as NguyễnThịPhươngL");
    one.tap("Join");
    one.sees("Nobody else is here yet.");
    let other = scene.guest("NguyễnThịPhươngL");
    let names = [&one, &other].map(tagged_name);
    assert!(
        names[0] != names[1] && names.iter().all(|name| name.starts_with("NguyễnThịPhươngL#")),
        "{names:?}"
    );
    let onlooker = scene.guest("Minh");

    say(&one, MARKUP);
    other.sees(MARKUP);
    assert_eq!(other.count("#chat img, #chat b"), 0);

    one.challenge(&names[1], "Tic-tac-toe");
    other.sees(&format!("{} challenges you: Tic-tac-toe", names[0]));
    other.tap("Accept");
    let [x, o] = in_order(&one, &other);
    x.mark(0);
    onlooker.tap(&format!("Watch {}", names[0]));
    onlooker.sees("Last move: X on 1");
    o.mark(3);
    x.in_second_tab(|| x.mark(1));
    x.sees_mark(1);
    o.mark(4);
    x.mark(2);
    x.sees("You win!");
    o.sees("You lose");
    onlooker.shows(".result");
    assert_eq!([".board .x.won", ".board .o", "[data-cell]"].map(|cells| onlooker.count(cells)), [3, 2, 0]);
    drop(onlooker);

    say(&other, "Again?");
    one.sees("Again?");
    one.tap("Rematch");
    other.tap("Accept the rematch");
    let [x, o] = in_order(&one, &other);
    assert_eq!(x.count("[data-cell]:is(.x, .o)"), 0);
    x.mark(4);
    o.mark(0);
    say(x, "Before");
    o.sees("Before");
    o.tap_on("[data-do*=mute]");
    o.sees("is muted");
    // The move comes after the line, so the line would be there by then.
    say(x, "After");
    x.mark(8);
    o.sees_mark(8);
    assert!(!o.is_showing("Before") && !o.is_showing("After"));

    o.tap("Resign");
    o.sees("Resign? You lose this match.");
    o.tap("Resign");
    o.sees("You resigned.");
    x.sees("You win!");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_guest_who_is_cut_off_gets_the_countdown_and_plays_on() {
    let scene = Scene::open_lan();
    let stayer = Browser::chromium(scene.beside_the_host(), Device::PHONE);
    stayer.join(&scene.site.address, "Minh");
    let leaver = scene.guest("Lan");
    leaver.challenge("Minh", "Tic-tac-toe");
    stayer.tap("Accept");
    let players = in_order(&stayer, &leaver);
    let play = |moves: std::ops::Range<usize>| moves.for_each(|at| players[at % 2].mark(Pair::X_WINS[at]));
    let counts_down = || {
        stayer.sees("Waiting for Lan to come back");
        let seconds = stayer.shows("[data-show=seconds]");
        stayer.until(&format!("textOf(all('[data-show=seconds]')[0]) < {seconds}"));
        assert_eq!(stayer.count(".clock[data-running]"), 0);
    };
    let is_back = || {
        stayer.lacks("[data-show=seconds]");
        leaver.shows("#link[hidden]");
        leaver.lacks("[data-show=seconds]");
    };

    play(0..2);
    scene.phones().unplug();
    leaver.sees("Reconnecting…");
    counts_down();
    scene.phones().plug();
    is_back();

    play(2..3);
    leaver.while_frozen(counts_down);
    is_back();

    play(3..5);
    players[0].sees("You win!");
    players[1].sees("You lose");
}

/// Presses Tab until the control of that name has the focus, and then Enter.
fn reach(browser: &Browser, name: &str) {
    browser.until(&format!("Boolean(named({name:?}))"));
    until(name, || {
        let is_there = browser.value(&format!("document.activeElement === named({name:?})")) == true;
        browser.settle();
        browser.press(if is_there { keys::ENTER } else { keys::TAB });
        is_there
    });
}

pub(crate) fn reply(puppet: &mut Api, cell: usize) {
    puppet.wait("turn");
    puppet.send(json!({"cmd": "move", "cell": cell}));
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_match_is_played_by_keyboard_alone() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let laptop = scene.browser(Device::DESKTOP);
    laptop.open(&scene.site.address);
    laptop.until("document.activeElement === named('Your name')");
    laptop.press(&format!("Lan{}", keys::ENTER));

    reach(&laptop, "Challenge An");
    laptop.shows("#dialog :focus");
    laptop.press(keys::ESCAPE);
    laptop.until("document.activeElement === named('Challenge An')");
    laptop.settle();
    laptop.press(keys::ENTER);
    reach(&laptop, "Tic-tac-toe");
    let invite = puppet.wait("invited")["invite"].take();
    puppet.send(json!({"cmd": "accept", "invite": invite}));

    if !laptop.is_to_move() {
        reply(&mut puppet, 8);
    }
    // The first arrow only takes the focus to the board's middle.
    let to_corner = [keys::DOWN, keys::UP, keys::LEFT, keys::ENTER].concat();
    for (cell, keys) in [to_corner, [keys::RIGHT, " "].concat(), "3".to_owned()].iter().enumerate() {
        laptop.sees("Your move");
        laptop.press(keys);
        laptop.sees_mark(cell);
        if cell < 2 {
            reply(&mut puppet, cell + 3);
        }
    }
    laptop.sees("You win!");
    assert_eq!(puppet.outcome(), "loss");
    reach(&laptop, "Lobby");
    laptop.sees("Players (1)");
    laptop.back();
    laptop.sees("You win!");
}
