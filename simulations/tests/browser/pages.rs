//! Every page, on the narrowest phone and on a laptop: it fits, and a screen reader can name all of it.

use parlor_simulations::browser::{Browser, Device};
use serde_json::json;

use crate::matches::reply;
use crate::scene::Scene;

/// The widest that a name can be.
const WIDE_NAME: &str = "WWWWWWWWWWWWWWWW";

/// Waits for what a selector picks, and audits the page, which has so many cells in play.
#[track_caller]
fn audit(browser: &Browser, selector: &str, cells: usize) {
    browser.shows(selector);
    assert_eq!(browser.audit(cells), [""; 0], "with {selector}");
}

fn tour(device: Device, language: &str) {
    let scene = Scene::private_room();
    let mut puppet = scene.puppet("MMMMMMMMMMMMMMMM");
    // The host's own machine is shown the most.
    let browser = scene.hosts_browser(device);
    let check = |selector| audit(&browser, selector, 0);
    browser.open(&scene.site.address.replace("?code=", "?code=X"));
    check("#code");
    browser.open(&scene.site.address.replace("/?", "/sign-in?"));
    check("#password");
    browser.visit("/code");
    check("#key");
    browser.open(&scene.site.address);
    check("#name");
    assert_eq!(browser.string("document.documentElement.lang"), language);
    browser.tap_on("#name");
    browser.press(WIDE_NAME);
    browser.tap_on("form button");
    check("[data-do*=choose]");

    for (game, stage, cells) in
        [("tictactoe", "#board", 9), ("caro", "#board", 225), ("memory", "#keypad", 0)]
    {
        browser.tap_on("[data-do*=choose]");
        check("#dialog");
        browser.tap_on(&format!("#choice-{game} button"));
        check("[data-do*=withdraw]");
        let invite = puppet.wait("invited")["invite"].take();
        puppet.send(json!({"cmd": "accept", "invite": invite}));
        audit(&browser, stage, cells);
        // A match counts once both have moved.
        if game == "tictactoe" {
            let guest_starts = browser.is_to_move();
            if guest_starts {
                browser.mark(0);
            }
            reply(&mut puppet, 8);
            if !guest_starts {
                browser.mark(0);
                puppet.wait("turn");
            }
        }
        puppet.send(json!({"cmd": "resign"}));
        audit(&browser, ".result", cells);
        browser.tap_on("#back");
    }
    puppet.send(json!({"cmd": "challenge", "to": WIDE_NAME, "game": "memory"}));
    check("[data-do*=accept]");
    browser.tap_on("[data-do*=decline]");

    for (path, selector, cells) in [
        ("/alone", ".pastimes", 0),
        ("/alone/tictactoe", "#board", 9),
        ("/alone/caro", "#board", 225),
        ("/alone/memory", "#covered", 0),
        ("/alone/2048", ".tiles", 0),
        ("/account", "#new", 0),
        ("/boards/2048", "#runs", 0),
        ("/boards", "#boards", 0),
    ] {
        browser.visit(path);
        audit(&browser, selector, cells);
    }
    browser.tap_on("#filters button + button");
    check("#podium");
    browser.visit(&format!("/player/{}", puppet.id()));
    check("#matches a");
    browser.tap_on("#matches a");
    check("#steps");
    browser.visit("/tournaments");
    check("#new");
    browser.tap_on("#open");
    check("#entrants li");
    browser.open(&scene.site.host_page);
    check("#callers li");
    browser.visit("/projector");
    check("#entries");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn at_320_px_in_vietnamese() {
    tour(Device { width: 320, height: 568, language: "vi-VN", ..Device::PHONE }, "vi");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn on_a_laptop_in_english() {
    tour(Device::DESKTOP, "en");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn the_theme_follows_the_system() {
    let scene = Scene::open_lan();
    let phone = scene.guest("Lan");
    let is_dark = "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).every((part) => part < 64)";
    for (theme, dark) in [("dark", true), ("light", false)] {
        phone.prefer("prefers-color-scheme", theme);
        phone.until(&format!("{is_dark} === {dark}"));
    }
}
