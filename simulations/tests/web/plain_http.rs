//! What crosses the network in the clear, and what a copy of it is worth.

use parlor_simulations::lan::{Class, Lan, PASSWORD, Pair};
use parlor_simulations::web::{Browser, Capture, Guest, Table, WebHost};
use serde_json::json;

use crate::classes::hosted;
use crate::{browser_at, open_host};

#[test]
fn a_lessons_traffic_gets_another_machine_into_nothing_and_holds_no_secret() {
    let lan = Lan::new(6);
    let mut laptop = lan.host(0).machine();
    let class = Class::found(&mut laptop);
    let host = WebHost::start_on(lan.host(0), &laptop, &[&Class::ROOM[..], &["--as", "Teacher"]].concat());
    let capture = Capture::default();
    let phone = |number| Browser::on(lan.host(number), host.address).recorded_by(&capture);

    let (mut page, mut teachers_phone) = (host.page(), phone(1));
    teachers_phone.get(&host.secret_path).is(403, "only on the host's own machine");
    let waiting = teachers_phone.type_code(&page.make_code("offer hosting"));
    page.tap("handover let_in ");
    let mut desk = teachers_phone.wait_to_be_let_in(&waiting);
    let (mut an, mut binh) = (host.guest_in(phone(2), "Lê An"), host.guest_in(phone(3), "Vũ Bình"));
    desk.wait("Waiting 2");
    desk.tap("admit_all");
    binh.tab.offers(&format!("choose {}", an.id));
    an.tab.offers(&format!("choose {}", binh.id));
    an.tab.say("good luck");
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    an.browser.download("/sheet", &[]).is(200, "Lê An");
    teachers_phone.download("/sheet", &[]).is(200, "Lê An");
    teachers_phone.open("/projector").wait("Lê An");

    // An moves to another phone, and to the host's own machine, which alone is given the key.
    an.tab.go("/account");
    let [_moved, mut at_laptop] = [phone(4), host.browser()].map(|mut browser| {
        let waiting = browser.type_code(&an.tab.make_code("offer"));
        an.tab.tap("handover let_in ");
        let tab = browser.wait_to_be_let_in(&waiting);
        Guest::new(browser, tab)
    });
    an.browser.download("/export", &[]).is(403, "");
    lan.host(3).change_ip();
    binh.browser.get("/").is(403, "Yes, I am");
    let waiting = binh.browser.post("/come-back", &[]).is(303, "").header("location").to_owned();
    desk.tap("let_back ");
    binh.browser.wait_to_be_let_in(&waiting).wait("Not Vũ Bình?");

    // The capture is a true one: it has the chat, and from An's own address it works.
    assert!(capture.holds(r#""say":"good luck""#));
    assert_ne!(capture.replay_from(&Browser::on(lan.host(2), host.address)), [""; 0]);
    let stranger = Browser::on(lan.host(5), host.address);
    capture.assert_worthless(&stranger, &[PASSWORD, &class.code, &class.recovery]);
    at_laptop.keep();
    at_laptop.browser.download("/export", &[]).is(200, "PARLORXA");
    assert!(!page.view().contains("Asking to come back"));
}

#[test]
fn another_machine_is_neither_asked_for_a_password_nor_given_a_key() {
    let (machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let mut browser = browser_at(&host, 2);
    for path in ["/", "/sign-in"] {
        let page = browser.get(path).is(200, "Your name").text();
        assert!(!page.contains("type=\"password") && !page.contains("/sign-in"), "{page}");
    }
    browser.post("/sign-in", &[("name", "An"), ("password", PASSWORD)]).is(403, "could read a password");

    let waiting = browser.type_code(&an.tab.make_code("offer"));
    an.tab.tap("handover let_in ");
    let mut tab = browser.wait_to_be_let_in(&waiting);
    let page = tab.go("/account");
    assert!(!page.contains("type=\"password") && !page.contains("/export"), "{page}");
    browser.download("/export", &[]).is(403, "only on the host's own machine");
    tab.act(json!({"account": {"set_password": {"password": PASSWORD, "new": "Another-2", "again": "Another-2"}}}));
    tab.act(json!({"account": {"export": {"password": PASSWORD, "file": machine.home().join("an.parlor")}}}));
    tab.act(json!({"account": {"delete": {"password": PASSWORD}}}));
    tab.tap("yes");
    tab.go("/");
    host.browser().sign_in("An", PASSWORD).is(303, "");
    assert!(!machine.home().join("an.parlor").exists());
}

#[test]
fn another_machine_is_not_asked_for_the_recovery_code_and_cannot_use_it() {
    let (_laptop, class, host) = hosted();
    let mut guest = host.guest_in(browser_at(&host, 2), "Cô Lan");
    assert!(!guest.tab.wait("Waiting to be admitted").contains("Recovery code"));
    guest.tab.act(json!({"waiting": {"recover": class.recovery}}));
    guest.tab.fill("ask", &[("name", "Lan")]);
    guest.tab.wait("Waiting to be admitted as Lan");
}
