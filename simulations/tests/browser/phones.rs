//! What real phones add: short screens, fast fingers, old browsers and hosts that go away.

use parlor_simulations::browser::{Browser, Device, Site};
use parlor_simulations::lan::{Api, Lan};
use serde_json::json;

use crate::matches::reply;
use crate::scene::Scene;

/// Requires that all that a selector picks is on the screen, with no scrolling.
#[track_caller]
fn assert_in_sight(phone: &Browser, selector: &str) {
    phone.shows(selector);
    phone.value("scrollTo(0, 0)");
    let outside = phone.value(&format!(
        "all({selector:?}).map((it) => [it.id || it.className, it.getBoundingClientRect()])
            .filter(([, box]) => box.bottom > innerHeight || box.right > innerWidth || box.left < 0 || !box.height)"
    ));
    assert_eq!(outside, json!([]));
}

fn start(phone: &Browser, puppet: &mut Api, challenge: serde_json::Value) {
    phone.sees("Players (1)");
    puppet.send(challenge);
    phone.tap("Accept");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn caro_and_memory_fit_a_phone_that_is_held_sideways() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let phone = scene.browser(Device { width: 640, height: 300, ..Device::PHONE });
    phone.join(&scene.site.address, "Lan");
    start(&phone, &mut puppet, json!({"cmd": "challenge", "to": "Lan", "game": "caro"}));
    assert_in_sight(&phone, "#board, .nameplate, #leave");
    puppet.send(json!({"cmd": "resign"}));
    phone.tap("Lobby");
    start(
        &phone,
        &mut puppet,
        json!({"cmd": "challenge", "to": "Lan", "game": "memory", "alphabet": "mixed"}),
    );
    phone.shows("#ready");
    puppet.send(json!({"cmd": "say", "text": "look here", "to": "match"}));
    phone.shows("#prompt, #keypad");
    assert_eq!(phone.count("#note p"), 0, "a note could cover the sequence");
    phone.shows("#keypad");
    assert_in_sight(&phone, "#slots, #keypad button");
    puppet.send(json!({"cmd": "resign"}));
    for (path, stage) in [("/alone/caro", "#board"), ("/alone/2048", ".tiles"), ("/alone/memory", ".recall")]
    {
        phone.visit(path);
        assert_in_sight(&phone, stage);
    }
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn a_result_and_its_buttons_fit_a_small_phone_and_a_tap_after_a_flick_counts() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let phone = scene.browser(Device { height: 560, ..Device::PHONE });
    phone.join(&scene.site.address, "Lan");
    start(&phone, &mut puppet, json!({"cmd": "challenge", "to": "Lan", "game": "caro"}));
    phone.shows("#board");
    puppet.send(json!({"cmd": "resign"}));
    phone.shows(".result");
    assert_in_sight(&phone, ".result, #back, #sequel");

    phone.visit("/alone/2048");
    assert_in_sight(&phone, ".tiles");
    phone.flick_and_tap(".tiles", "Hint");
    phone.shows("#dialog");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn no_socket_is_tried_while_the_host_is_away_and_a_script_that_cannot_start_says_so() {
    let lan = Lan::new(2);
    let machine = lan.host(0).machine();
    let site = Site::start(&machine, &[]);
    let phone = Browser::chromium(lan.host(1), Device::PHONE);
    phone.join(&site.address, "Lan");
    assert!(!phone.is_showing("couldn't start"));
    phone.value(
        "(window.sockets = window.asked = 0,
          window.WebSocket = new Proxy(WebSocket, { construct: (real, given) => (sockets++, new real(...given)) }),
          window.fetch = new Proxy(fetch, { apply: (real, _, given) => (asked++, real(...given)) }), 0)",
    );
    drop(site);
    phone.until("asked >= 3");
    phone.sees("Reconnecting…");
    assert_eq!(phone.value("sockets"), 0);
    let _site = Site::start(&machine, &[]);
    phone.shows("#link[hidden]");
    assert_eq!(phone.value("sockets"), 1);

    phone.block("morph.js");
    phone.reload();
    phone.sees("It needs iOS 13.4, Chrome 80, Firefox 78 or later.");
    phone.faults();
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn the_running_score_is_in_sight_on_a_small_phone() {
    let scene = Scene::open_lan();
    let mut puppet = scene.puppet("An");
    let phone = scene.browser(Device { width: 360, height: 560, ..Device::PHONE });
    phone.join(&scene.site.address, "Lan");
    start(&phone, &mut puppet, json!({"cmd": "challenge", "to": "Lan", "game": "tictactoe"}));
    if phone.is_to_move() {
        phone.mark(0);
        reply(&mut puppet, 8);
    } else {
        reply(&mut puppet, 8);
        phone.mark(0);
        puppet.wait("turn");
    }
    puppet.send(json!({"cmd": "resign"}));
    puppet.wait("ended");
    phone.sees("You win!");
    puppet.send(json!({"cmd": "rematch"}));
    phone.tap("Accept");
    phone.sees("1 – 0");
    assert_in_sight(&phone, "#terms, #board, #leave");
}
