//! Each browser is spoken to in its own language.

use parlor_simulations::web::{Guest, Table};

use crate::open_host;

const VIETNAMESE: &str = "vi-VN,vi;q=0.9,en;q=0.8";

#[test]
fn pages_follow_the_browser_until_the_guest_chooses() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    for (languages, words) in
        [(VIETNAMESE, "Tên của bạn"), ("fr", "Your name"), ("fr,vi;q=0.5", "Tên của bạn")]
    {
        browser.languages = languages.into();
        browser.get("/").is(200, words);
    }
    browser.post("/join", &[("name", "")]).is(422, "<html lang=\"vi\"");
    browser.get("/?lang=en").is(200, "Your name");
    browser.join("/", "An").wait("Players (0)");
}

#[test]
fn two_guests_play_in_different_languages_at_once() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    browser.languages = VIETNAMESE.into();
    let tab = browser.join("/", "An");
    let (mut an, mut binh) = (Guest::new(browser, tab), host.guest("Binh"));
    an.tab.wait("Người chơi (1)");
    binh.tab.wait("Players (1)");
    Table::start(&mut an, &mut binh, "tictactoe").play(&[0, 3]);
    assert!(an.tab.view().contains("Đến lượt") && !an.tab.view().contains(" move<"));
    assert!(binh.tab.view().contains(" move<") && !binh.tab.view().contains("Đến lượt"));
}
