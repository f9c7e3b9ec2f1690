//! The guests of release 0.1.1, in a folder that it wrote and that is never made again.
//!
//! Each has a kept game of 2048. Minh has a password, and the host has removed Hoa.

use std::path::Path;

use parlor_simulations::lan::{Machine, PASSWORD};
use parlor_simulations::web::{Browser, WebHost};
use serde_json::Value;

use crate::browser_at;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-guests");

fn updated_host() -> (Machine, WebHost) {
    let machine = Machine::local();
    machine.copy_data_from(&Path::new(FIXTURE).join("data"));
    let host = WebHost::start(&machine, &[]);
    (machine, host)
}

/// The browser that a guest had, and their id.
fn browser_of(host: &WebHost, name: &str) -> (Browser, String) {
    let text = std::fs::read_to_string(Path::new(FIXTURE).join("expected.json")).expect("it is there");
    let guest = serde_json::from_str::<Value>(&text).expect("it is JSON")[name].take();
    let mut browser = browser_at(host, 2);
    browser.cookies = serde_json::from_value(guest["cookies"].clone()).expect("they are texts");
    (browser, guest["id"].as_str().expect("it is a text").to_owned())
}

#[test]
fn an_old_pass_works_once_and_then_the_host_can_give_the_account_back() {
    let (machine, host) = updated_host();
    let (mut lan, id) = browser_of(&host, "Lan");
    let mut copy = lan.clone();
    // What a page that was left open does first.
    lan.send(lan.upgrade("/")).is(403, "");
    assert_eq!(lan.send(lan.request("HEAD", "/")).header("set-cookie"), "");
    lan.open("/account").wait(&id);
    lan.open("/alone/2048").offers("reset");
    assert!(!copy.has_joined());

    drop(host);
    let host = WebHost::start(&machine, &[]);
    lan.host = host.address;
    assert!(lan.has_joined());
    let (mut other, mut page) = (browser_at(&host, 3), host.page());
    let waiting = other.ask_to_come_back("/", "Lan");
    page.tap("let_back ");
    assert!(other.wait_to_be_let_in(&waiting).go("/account").contains(&id));
}

#[test]
fn without_the_old_pass_the_password_opens_the_account_on_the_hosts_machine() {
    let (_machine, host) = updated_host();
    let (mut old, id) = browser_of(&host, "Minh");
    let mut phone = browser_at(&host, 3);
    phone.submit_name("/", "Minh", "").is(200, "since Parlor was updated");
    phone.submit_name("/", "Minh", &id).is(403, "since Parlor was updated");
    let mut own = host.browser();
    own.sign_in("Minh", PASSWORD).is(303, "");
    own.open("/account").wait(&id);
    phone.ask_to_come_back("/", "Minh");
    old.open("/account").wait(&id);
}

#[test]
fn one_who_was_removed_stays_out_until_let_back_in() {
    let (_machine, host) = updated_host();
    let (mut hoa, id) = browser_of(&host, "Hoa");
    hoa.get("/").is(200, "The host has removed Hoa");
    let mut page = host.page();
    page.tap(&format!("readmit {id}"));
    page.lacks("readmit ");
    hoa.open("/account").wait(&id);
}
