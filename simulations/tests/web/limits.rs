//! The limits of size and number in docs/web.md, from both sides.

use std::io::{BufReader, Write};
use std::process::Command;

use parlor_simulations::lan::until;
use parlor_simulations::web::{Browser, Tab, Wire, first_visit};
use tungstenite::Message;

use crate::{browser_at, open_host};

const KB: usize = 1024;

#[test]
fn a_first_visit_loads_under_100_kb_through_a_match() {
    let visit = first_visit();
    assert!(visit.to_result < 100_000, "{visit:?}");
}

#[test]
fn a_body_holds_4_kb() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    browser.get("/");
    let fields = format!("token={}&name=An&", browser.token);
    let form = browser.form("/join", &[]);
    let of_size = |bytes| form.clone().with_body(format!("{fields:x<bytes$}"));
    browser.send(of_size(4 * KB + 1)).is(413, "too large");
    assert!(!browser.has_joined());
    browser.send(of_size(4 * KB)).is(303, "");
}

#[test]
fn a_body_in_chunks_has_the_same_limit() {
    let (_machine, host) = open_host();
    let browser = host.browser();
    let head = browser.request("POST", "/join").with("Transfer-Encoding", "chunked").text();
    let mut wire = browser.connect();
    wire.write_all((head + &format!("400\r\n{}\r\n", "x".repeat(KB)).repeat(5)).as_bytes()).unwrap();
    assert!(wire.rest().starts_with("HTTP/1.1 413"));
}

#[test]
fn headers_hold_32_kb() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    let with_cookie = |bytes| host.browser().request("GET", "/").with("Cookie", &"x".repeat(bytes));
    browser.send(with_cookie(31 * KB)).is(200, "Your name");
    browser.send(with_cookie(32 * KB)).is(431, "");
}

#[test]
fn a_message_holds_16_kb_of_an_act() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    let of_size = |bytes| Message::text(format!("{:bytes$}", r#"{"do": {"go": "/account"}}"#));
    an.tab.send(of_size(16 * KB));
    an.tab.wait_at("/account");
    for message in [of_size(16 * KB + 1), Message::text("go /account"), Message::binary(vec![0])] {
        let mut tab = an.browser.open("/");
        tab.wait_at("/");
        tab.send(message);
        assert!(tab.wait_closed().contains("data-path=\"/\""));
    }
    an.tab.go("/");
}

#[test]
fn a_guest_has_16_tabs() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    let mut open = || {
        let mut tab = an.browser.open("/");
        tab.wait("id=\"app\"");
        tab
    };
    let is_let_in = |tab: &mut Tab| tab.view().contains("data-path");
    let mut tabs = Vec::from_iter((1..16).map(|_| open()));
    assert!(tabs.iter_mut().all(is_let_in));
    assert!(open().wait_closed().contains("too many tabs"));
    tabs.pop();
    until("the closed tab's place is free", || is_let_in(&mut open()));
    an.tab.go("/account");
}

#[test]
fn a_lobby_has_256_guests_and_the_next_is_told_so() {
    let (_machine, host) = open_host();
    let arrive = |number| {
        let mut browser = host.browser();
        browser.sign_up("/", &format!("G{number}")).is(303, "");
        // The lobby would be drawn again for each at every arrival.
        browser.open("/account")
    };
    let mut tabs = Vec::new();
    for number in 0..256 {
        let mut tab = arrive(number);
        tab.wait_at("/account");
        tabs.push(tab);
    }
    assert!(arrive(256).wait_closed().contains("can take"));
    tabs[0].go("/alone");
}

#[test]
fn a_host_has_32_projectors_and_still_its_own_page() {
    let (_machine, host) = open_host();
    let mut browser = host.browser();
    let mut tabs = Vec::from_iter((0..33).map(|_| browser.open("/projector")));
    let mut turned_away = || tabs.iter_mut().map(Tab::view).filter(|view| view.contains("can take")).count();
    until("one is turned away", || turned_away() > 0);
    host.page().wait("Stop hosting");
    assert_eq!(turned_away(), 1);
}

fn is_served(browser: &Browser, wire: Wire) -> bool {
    browser.request("GET", "/name").send_on(&mut BufReader::new(wire)).is_ok()
}

#[test]
fn there_are_1024_connections_for_an_address_and_2048_in_all() {
    let raised =
        Command::new("prlimit").arg(format!("--pid={}", std::process::id())).arg("--nofile=4096:").status();
    assert!(raised.unwrap().success());
    let (_machine, host) = open_host();
    let [first, second, third] = [1, 2, 3].map(|number| browser_at(&host, number));
    let fill = |browser: &Browser| {
        let connect = |count| {
            let wire = browser.connect();
            // Waiting now and then keeps the system's queue of new connections from overflowing.
            assert!(count % 64 != 0 || is_served(browser, wire.clone()), "{count}");
            wire
        };
        Vec::from_iter((1..=1024).map(connect))
    };
    let mut held = fill(&first);
    assert!(!is_served(&first, first.connect()));
    held.extend(fill(&second));
    assert!(!is_served(&third, third.connect()));
    held.swap_remove(0);
    until("the closed one's place is free", || is_served(&first, first.connect()));
}
