//! The limits of rate in docs/web.md. An allowance comes back with time, so a test requires all of the
//! burst, and then a refusal soon after it.

use parlor_simulations::lan::{PASSWORD, until};
use parlor_simulations::web::{Answer, scan_at_once};
use tungstenite::Message;

use crate::{browser_at, open_host, private_host};

/// Requires `burst` answers of that status, and a refusal before as many again.
#[track_caller]
fn exhaust(burst: usize, status: u16, mut ask: impl FnMut() -> Answer) {
    for _ in 0..burst {
        ask().is(status, "");
    }
    assert!((0..burst).any(|_| ask().status == 429));
}

#[test]
fn a_class_behind_one_address_meets_no_limit() {
    let (_machine, host) = private_host();
    for _ in 0..60 {
        host.browser().get("/?code=MISTYPED").is(403, "That code is wrong");
    }
    let mut class = scan_at_once(&host, 60);
    let mut second_tabs = Vec::from_iter(class.iter_mut().map(|(browser, ..)| browser.open("/account")));
    for ((_, tab, _), second) in class.iter_mut().zip(&mut second_tabs) {
        tab.wait("Players (59)");
        second.wait_at("/account");
    }
    host.page().wait("Guests (60)");
}

#[test]
fn a_socket_that_floods_is_closed() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    let mut flooder = an.browser.open("/");
    // The rest of the 200 are for answering beats.
    (0..190).for_each(|_| flooder.send(Message::text("")));
    flooder.go("/account");
    (0..2_000).for_each(|_| flooder.act("no"));
    flooder.wait_closed();
    an.tab.go("/account");
}

#[test]
fn an_address_has_300_sign_ups() {
    let (_machine, host) = open_host();
    let sign_up = |number| {
        let mut browser = browser_at(&host, number);
        let answer = browser.sign_up("/", "An");
        assert_eq!(browser.has_joined(), answer.status == 303);
        answer
    };
    exhaust(300, 303, || sign_up(1));
    sign_up(2).is(303, "");
}

#[test]
fn an_address_has_120_wrong_codes_and_then_the_right_one_is_refused_too() {
    let (_machine, host) = private_host();
    let (mut an, mut owner, mut guesser) = (host.guest("An"), host.browser(), host.browser());
    owner.get(&host.secret_path);
    guesser.get("/");
    for _ in 0..200 {
        guesser.get(&host.entrance).is(200, "Your name");
    }
    let guesses = [
        guesser.request("GET", "/?code=WRONG"),
        guesser.request("GET", "/projector?code=WRONG"),
        guesser.form("/join?code=WRONG", &[("name", "Binh")]),
        guesser.form("/sign-in?code=WRONG", &[]),
        guesser.upgrade("/projector?code=WRONG"),
    ];
    let mut guesses = guesses.into_iter().cycle();
    exhaust(120, 403, || guesser.send(guesses.next().unwrap()));
    until("the right code is refused, and those who need none are not", || {
        guesser.get("/?code=WRONG");
        an.browser.get("/").is(200, "data-token");
        owner.get("/projector").is(200, "data-token");
        guesser.get(&host.entrance).status == 429
    });
    browser_at(&host, 2).get(&host.entrance).is(200, "Your name");
}

#[test]
fn a_name_has_10_passwords_and_an_address_120() {
    let (_machine, host) = open_host();
    host.guest("An").keep();
    host.guest("Binh").keep();
    let mut spellings = ["An", "AN", " a n", "An#"].into_iter().cycle();
    let mut guesser = host.browser();
    exhaust(10, 403, || guesser.sign_in(spellings.next().unwrap(), "Wrong-one-1"));
    until("the right password is refused", || {
        guesser.sign_in("An", "Wrong-one-1");
        host.browser().sign_in("An", PASSWORD).status == 429
    });

    host.browser().sign_in("Binh", PASSWORD).is(303, "");
    let mut guess = |times| (0..times).for_each(|_| drop(guesser.sign_in("An", "Wrong-one-1")));
    guess(180);
    until("the address is refused, for any name", || {
        guess(2);
        host.browser().sign_in("Binh", PASSWORD).status == 429
    });
}

#[test]
fn wrong_one_time_codes_count_as_wrong_join_codes() {
    let (_machine, host) = open_host();
    let mut guesser = host.browser();
    guesser.get("/code");
    exhaust(120, 403, || guesser.post("/code", &[("key", "WRONG")]));
}

#[test]
fn the_account_page_is_no_way_round_the_limit_on_passwords() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let guess = [("current", "Wrong-one-1"), ("new", "Another-2"), ("again", "Another-2")];
    an.tab.fill("set_password", &guess);
    an.tab.wait("Wrong password");
    for _ in 0..10 {
        an.tab.fill("delete", &[("proof", "Wrong-one-1")]);
        an.tab.wait_gone("id=\"problem\"");
        an.tab.tap("yes");
        an.tab.wait("id=\"problem\"");
    }
    an.tab.wait("too many passwords");
}
