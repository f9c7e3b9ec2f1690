//! The host's page, and what it does to guests.

use parlor_simulations::lan::{PASSWORD, Pair};
use parlor_simulations::web::{Table, WebHost};
use serde_json::json;

use crate::open_host;

#[test]
fn a_closed_door_turns_only_newcomers_away_even_after_a_restart() {
    let (machine, host) = open_host();
    let (mut an, mut late) = (host.guest("An"), host.browser());
    an.keep();
    late.get("/").is(200, "Your name");
    let mut page = host.page();
    page.tap("close");
    page.wait("Open the door");
    late.post("/join", &[("name", "Binh")]).is(403, "closed to newcomers");

    drop(host);
    let host = WebHost::start(&machine, &[]);
    assert!(host.printed.concat().contains("The door is closed"));
    late.host = host.address;
    late.sign_up("/", "Binh").is(403, "closed to newcomers");
    assert!(!late.has_joined());
    an.come_back(&host);
    an.tab.wait_at("/");
    host.browser().sign_in("An", PASSWORD).is(303, "");

    let mut page = host.page();
    page.tap("reopen");
    page.wait("Close the door");
    late.join("/", "Binh");
}

#[test]
fn a_removed_guest_loses_their_match_and_stays_out_until_let_back_in() {
    let (machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    an.keep();
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..3]);
    let mut page = host.page();
    page.tap(&format!("remove {}", an.id));
    page.tap("yes");
    an.tab.wait_closed();
    binh.tab.wait("You win!");

    drop(host);
    let host = WebHost::start(&machine, &[]);
    an.browser.host = host.address;
    an.browser.send(an.browser.upgrade("/")).is(403, "");
    an.browser.download("/export", &[]).is(403, "");
    an.browser.get("/").is(200, "has removed An");
    let mut elsewhere = host.browser();
    elsewhere.sign_in("An", PASSWORD);
    elsewhere.get("/").is(200, "has removed An");

    let mut page = host.page();
    page.tap(&format!("readmit {}", an.id));
    page.lacks("readmit ");
    an.come_back(&host);
    assert!(an.tab.go("/account").contains(&an.id));
}

#[test]
fn a_removed_guest_who_never_played_is_deleted_and_told_so() {
    let (_machine, host) = open_host();
    let (mut rude, mut binh, mut page) = (host.guest("Rude"), host.guest("Binh"), host.page());
    binh.tab.wait("Rude");
    page.tap(&format!("remove {}", rude.id));
    page.tap("yes");
    rude.tab.wait_closed();
    binh.tab.wait_gone("Rude");
    page.wait_gone("Rude");
    assert!(!rude.browser.has_joined());
    rude.browser.get("/").is(200, "The host has removed you.");
    assert!(!host.browser().get("/").is(200, "Your name").text().contains("removed"));
    assert!(binh.tab.go(&format!("/player/{}", rude.id)).contains("has deleted their account"));

    let mut tab = rude.browser.join("/", "Polite");
    tab.go("/account");
    tab.tap("sign_out");
    tab.tap("yes");
    tab.wait_closed();
    assert!(!rude.browser.get("/").is(200, "Your name").text().contains("removed"));
}

#[test]
fn only_the_secret_address_opens_the_hosts_page_and_only_until_a_restart() {
    let (machine, host) = open_host();
    let mut browser = host.guest("An").browser;
    for path in ["/host/", "/host/0", &host.secret_path[..host.secret_path.len() - 1]] {
        browser.get(path).is(404, "not the host");
        browser.send(browser.upgrade(path)).is(404, "not the host");
    }
    let old = host.secret_path.clone();
    drop(host);
    WebHost::start(&machine, &[]).browser().get(&old).is(404, "not the host");
}

#[test]
fn a_guest_can_neither_go_to_the_hosts_page_nor_say_its_words() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    let remove = format!("remove {}", binh.id);
    for path in ["/host/", "/host/0", &host.secret_path] {
        an.tab.go("/account");
        an.tab.act(json!({"go": path}));
        an.tab.wait_at("/");
        for words in ["close", &remove, "stop", "stop", "yes"] {
            an.tab.act(words);
        }
    }
    an.tab.go("/account");
    binh.tab.go("/account");
    host.guest("Chi");
}
