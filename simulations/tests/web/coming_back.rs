//! Who a browser is: passes, coming back without one, moving by a code, and browsers that change hands.

use parlor_simulations::lan::{PASSWORD, Pair};
use parlor_simulations::web::{Browser, Guest, Tab, Table, WebHost};
use serde_json::json;

use crate::{browser_at, open_host, private_host};

fn phone(host: &WebHost, number: u8, name: &str) -> Guest {
    host.guest_in(browser_at(host, number), name)
}

#[track_caller]
fn let_in(mut browser: Browser, waiting_page: &str) -> Guest {
    let tab = browser.wait_to_be_let_in(waiting_page);
    Guest::new(browser, tab)
}

/// Closes a guest's tab, and waits until the host has noticed.
fn put_away(guest: Guest, page: &mut Tab, still_here: usize) -> String {
    drop(guest.tab);
    page.wait(&format!("Guests ({still_here})"));
    guest.id
}

#[test]
fn a_new_address_takes_one_tap_of_the_guest_and_one_of_the_host_and_no_join_code() {
    let (_machine, host) = private_host();
    let (an, mut page) = (phone(&host, 2, "An"), host.page());
    let (mut old, mut moved) = (an.browser.clone(), an.browser.clone());
    page.wait("Guests (1)");
    let id = put_away(an, &mut page, 0);
    moved.address = [127, 0, 0, 3].into();
    moved.send(moved.upgrade("/")).is(403, "");
    let refusal = moved.get("/").is(403, "Yes, I am An");
    assert!(!refusal.text().contains(&host.entrance[1..]));
    let waiting = moved.post("/come-back", &[]).is(303, "").header("location").to_owned();
    page.wait(&format!("No. {} · 127.0.0.3<", moved.check_number(&waiting)));
    page.tap("let_back ");
    page.wait_gone("Asking to come back");
    old.get(&waiting).is(410, "");
    let mut an = let_in(moved, &waiting);
    assert_eq!(an.id, id);
    an.browser.get(&waiting).is(410, "");
    assert!(!old.has_joined());
}

#[test]
fn a_lost_cookie_takes_the_name_even_at_a_closed_door_after_a_restart() {
    let (machine, host) = open_host();
    let id = phone(&host, 2, "Phương Thảo").id;
    drop(host);
    let host = WebHost::start(&machine, &[]);
    let (mut browser, mut page) = (browser_at(&host, 2), host.page());
    page.tap("close");
    page.wait("Open the door");
    let refused = browser.ask_to_come_back("/", "phuong thao");
    page.tap("turn_away ");
    page.wait_gone("Asking to come back");
    browser.get(&refused).is(410, "You weren't let in");
    assert!(!browser.has_joined());
    let waiting = browser.ask_to_come_back("/", "phuong thao");
    page.tap("let_back ");
    assert_eq!(let_in(browser, &waiting).id, id);
}

#[test]
fn letting_all_back_in_skips_a_name_that_is_here_or_claimed_twice_or_that_the_host_has_not_seen() {
    let (_machine, host) = open_host();
    let mut page = host.page();
    let [_here, absent @ ..] = ["An", "Binh", "Chi", "Dung", "Em"].map(|name| phone(&host, 2, name));
    page.wait("Guests (5)");
    let ids = absent.map(|guest| guest.id);
    page.wait("Guests (1)");
    let ask = |(number, name)| {
        let mut browser = browser_at(&host, number);
        let waiting = browser.ask_to_come_back("/", name);
        (browser, waiting)
    };
    let [an, binh, chi, dung, rival] =
        [(3, "An"), (4, "Binh"), (5, "Chi"), (6, "Dung"), (7, "Dung")].map(ask);
    page.wait("Asking to come back (5)");
    let all = page.offers("let_all_back ").tap;
    let late = ask((8, "Em"));
    page.act(all);
    assert_eq!([binh, chi].map(|(browser, waiting)| let_in(browser, &waiting).id), ids[..2]);
    let view = page.wait("Asking to come back (4)");
    assert!(view.contains("already here") && view.contains("someone else claims"));
    for (mut browser, waiting) in [an, dung, rival, late] {
        browser.get(&waiting).is(200, "Waiting for the host");
    }
}

#[test]
fn a_code_moves_an_account_once_and_only_if_the_screen_that_showed_it_confirms() {
    let (_machine, host) = private_host();
    let mut an = phone(&host, 2, "An");
    let (mut quicker, mut laptop) = (browser_at(&host, 3), browser_at(&host, 4));
    an.tab.go("/account");
    let code = an.tab.make_code("offer");
    let waiting = quicker.type_code(&code);
    laptop.get("/code");
    laptop.post("/code", &[("key", &code)]).is(403, "has been used");
    an.tab.wait(&quicker.check_number(&waiting));
    let (mut binh, page) = (phone(&host, 5, "Binh"), host.page());
    binh.tab.go("/account");
    binh.tab.go("/account");
    binh.tab.act(json!({"account": {"handover": {"let_in": 1}}}));
    binh.tab.go("/");
    page.act(json!({"hosting": {"let_back": 1}}));
    an.tab.tap("handover end");
    let code = an.tab.make_code("offer");
    quicker.get(&waiting).is(410, "");

    let waiting = laptop.type_code(&code.to_lowercase());
    // A phone drops its tab while the other browser is in front.
    an.tab = an.browser.open("/account");
    an.tab.wait(&laptop.check_number(&waiting));
    an.tab.tap("handover let_in ");
    let mut moved = let_in(laptop, &waiting);
    assert_eq!(moved.id, an.id);
    moved.tab.go("/account");
    moved.tab.tap("sign_others_out");
    an.tab.wait_closed();
    assert!(!an.browser.has_joined() && !quicker.has_joined() && moved.browser.has_joined());
}

#[test]
fn only_a_successful_join_sets_a_pass() {
    let (_machine, host) = private_host();
    let mut an = phone(&host, 2, "An");
    for path in ["/", "/match", "/projector", "/sign-in", "/code", "/host/", "/favicon.ico", &host.entrance] {
        for method in ["HEAD", "GET"] {
            let answer = an.browser.send(an.browser.request(method, path).without("Cookie"));
            assert_eq!(answer.header("set-cookie"), "", "{method} {path}");
        }
    }
    assert!(an.browser.has_joined());
    assert_eq!(browser_at(&host, 3).sign_up(&host.entrance, "-").is(422, "").header("set-cookie"), "");
}

#[test]
fn a_second_tab_on_the_join_form_asks_or_signs_in_and_never_plays_as_the_first() {
    let (_machine, host) = open_host();
    let mut chi = host.guest("Chi");
    chi.keep();
    let mut browser = host.browser();
    browser.get("/");
    let second_tab = browser.token.clone();
    let mut an = host.guest_in(browser, "An");
    an.tab.wait("Not An?");
    let mut browser = an.browser.clone();
    browser.token.clone_from(&second_tab);
    browser.post("/join", &[("name", "Binh")]).is(200, "An is playing in this browser");
    assert!(an.browser.has_joined());
    browser.post("/join", &[("name", "Binh"), ("who", "switch")]).is(303, "");
    an.tab.wait_closed();
    browser.open("/").wait("Not Binh?");

    browser.token = second_tab;
    browser.post("/sign-in", &[("name", "Chi"), ("password", PASSWORD)]).is(303, "");
    browser.open("/account").wait(&chi.id);
}

#[test]
fn not_an_hands_the_browser_over_and_an_can_come_back() {
    let (_machine, host) = open_host();
    let mut an = phone(&host, 2, "An");
    an.tab.tap("sign_out");
    an.tab.tap("yes");
    an.tab.wait_closed();
    assert_ne!(host.guest_in(an.browser, "Binh").id, an.id);
    let mut browser = browser_at(&host, 3);
    let waiting = browser.ask_to_come_back("/", "An");
    let mut page = host.page();
    page.tap("let_back ");
    assert_eq!(let_in(browser, &waiting).id, an.id);
}

#[test]
fn the_next_student_joins_in_a_removed_guests_browser() {
    let (_machine, host) = open_host();
    let (mut an, mut binh, mut page) = (phone(&host, 2, "An"), phone(&host, 3, "Binh"), host.page());
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    page.tap(&format!("remove {}", an.id));
    page.tap("yes");
    an.tab.wait_closed();
    an.browser.get("/").is(200, "The host has removed An");
    let mut chi = host.guest_in(an.browser, "Chi");
    chi.tab.wait("Not Chi?");
    assert_ne!(chi.id, an.id);
}

#[test]
fn two_guests_with_one_name_and_one_password_are_told_apart() {
    let (_machine, host) = open_host();
    let mut twins = [host.guest("Lan"), host.guest("Lan")];
    twins.iter_mut().for_each(Guest::keep);
    for mut twin in twins {
        let mut browser = host.browser();
        browser.sign_in("Lan", PASSWORD).is(409, &format!("Lan#{:.4}", twin.id));
        assert!(browser.cookies.is_empty());
        browser.post("/sign-in", &[("name", "Lan"), ("password", PASSWORD), ("who", &twin.id)]).is(303, "");
        twin.tab = browser.open("/account");
        twin.tab.wait(&format!("data-player=\"{}", twin.id));
    }
}
