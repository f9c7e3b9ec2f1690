//! Presses that weren't meant: double taps, held keys, and typing whose field has gone.

use parlor_simulations::browser::{Browser, Device, keys};
use parlor_simulations::lan::{Class, Lan};
use parlor_simulations::web::{self, Table, WebHost};
use serde_json::json;

use crate::scene::Scene;

/// One lands before the host has answered the first tap, and the other after.
const GAPS: [u64; 2] = [0, 250];

/// Notes every tap that the page sends.
const NOTE_ACTS: &str = "(window.acts = [], window.realSend ??= WebSocket.prototype.send,
    WebSocket.prototype.send = function (text) { if (text) acts.push(JSON.stringify(JSON.parse(text).do).replace(/^\"|\"$/g, '')); realSend.call(this, text); }, 0)";

/// The verbs that the page sends while that is done.
fn verbs_sent(browser: &Browser, act: impl FnOnce()) -> Vec<String> {
    browser.value(NOTE_ACTS);
    act();
    browser.settle();
    let taps: Vec<String> = serde_json::from_value(browser.value("acts")).expect("they are texts");
    taps.iter().filter_map(|tap| Some(web::Control::of(tap).words.split(' ').next()?.to_owned())).collect()
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_double_tap_at_the_desk_admits_one_and_voids_once() {
    let lan = Lan::new(2);
    let mut laptop = lan.host(0).machine();
    Class::found(&mut laptop);
    let host = WebHost::start_on(lan.host(0), &laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    let phone = |name| host.guest_in(web::Browser::on(lan.host(1), host.address), name);
    let [mut an, mut binh, _chi] = ["An", "Binh", "Chi"].map(phone);
    let desk = Browser::chromium(lan.host(0), Device::PHONE);
    desk.open(&format!("http://127.0.0.1:{}{}", host.address.port(), host.secret_path));
    desk.sees("Waiting 3");
    for (name, gap) in ["Admit An", "Admit Binh"].into_iter().zip(GAPS) {
        assert_eq!(verbs_sent(&desk, || desk.double_tap(name, gap)), ["admit"]);
    }
    desk.sees("Waiting 1");

    an.tab.offers(&format!("choose {}", binh.id));
    Table::start(&mut an, &mut binh, "tictactoe").play(&[0, 3, 1, 4, 2]);
    desk.tap("Matches");
    for (name, gap) in ["Void", "Count again"].into_iter().zip(GAPS) {
        assert_eq!(verbs_sent(&desk, || desk.double_tap(name, gap)), ["void"]);
    }
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_double_tap_answers_no_question_and_play_is_not_slowed() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    phone.visit("/alone/2048");
    phone.shows(".tiles");
    let arrows = [keys::LEFT, keys::UP, keys::RIGHT, keys::DOWN].concat().repeat(4);
    assert_eq!(verbs_sent(&phone, || phone.press(&arrows)), ["slide"; 16]);
    for gap in GAPS {
        for (name, verb) in [("Hint", "hint"), ("New game", "new")] {
            assert_eq!(verbs_sent(&phone, || phone.double_tap(name, gap)), [verb]);
            phone.tap("Cancel");
            phone.lacks("#dialog");
        }
    }
    phone.visit("/alone/memory");
    phone.tap("Start");
    phone.shows("#keypad");
    assert_eq!(verbs_sent(&phone, || phone.double_tap("7", 0)), ["key"; 2]);
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_held_enter_only_hides_and_the_rest_of_a_line_of_chat_plays_nothing() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let laptop = scene.browser(Device::DESKTOP);
    laptop.join(&scene.site.address, "Lan");
    laptop.challenge("An", "Memory");
    let invite = puppet.wait("invited")["invite"].take();
    puppet.send(json!({"cmd": "accept", "invite": invite}));
    laptop.shows("#hide");
    laptop.settle();
    let sent = verbs_sent(&laptop, || laptop.hold_enter(1500));
    // On a slow machine the sequence's time may have run out first.
    assert!(sent == ["hide"] || sent.is_empty(), "{sent:?}");
    laptop.shows("#keypad");
    assert_eq!(verbs_sent(&laptop, || laptop.double_tap("Leave", 250)), ["leave"]);
    puppet.send(json!({"cmd": "resign"}));

    laptop.visit("/alone/tictactoe");
    laptop.shows("#board");
    laptop.value("document.body.append(document.createElement('input'))");
    let type_on = || {
        laptop.value("all('body > input')[0].focus()");
        laptop.value("addEventListener('keyup', () => all('body > input')[0]?.remove())");
        laptop.press("at 5 or 6");
    };
    assert_eq!(verbs_sent(&laptop, type_on), [""; 0]);
    assert_eq!(verbs_sent(&laptop, || laptop.press(&[keys::ESCAPE, "5"].concat())), ["cell"]);
}
