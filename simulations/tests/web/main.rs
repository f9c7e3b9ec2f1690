//! `parlor web` on 127.0.0.1, visited by stand-ins for browsers.

#![cfg(target_os = "linux")]

mod accounts;
mod classes;
mod clearing;
mod coming_back;
mod desk;
mod devices;
mod door;
mod endings;
mod full_disk;
mod fuzz;
mod languages;
mod limits;
mod matches;
mod older_guests;
mod other_sites;
mod parties;
mod pauses;
mod plain_http;
mod questions;
mod rates;
mod removing;
mod reports;
mod rooms;
mod serving;
mod slow;
mod strangers;
mod terminal;
mod tournaments;

use parlor_simulations::lan::Machine;
use parlor_simulations::web::{Browser, WebHost};

const ROOM: &str = "Lớp10A";
const ROOM_SECRET: &str = "open-sesame-42";

/// A host on the open LAN.
fn open_host() -> (Machine, WebHost) {
    let machine = Machine::local();
    let host = WebHost::start(&machine, &[]);
    (machine, host)
}

/// A host in a private room.
fn private_host() -> (Machine, WebHost) {
    let mut machine = Machine::local();
    machine.set_secret(ROOM_SECRET);
    let host = WebHost::start(&machine, &["--room", ROOM]);
    (machine, host)
}

/// A new browser at 127.0.0.`number`, where the others are at 127.0.0.1. The host takes it for
/// another machine's.
fn browser_at(host: &WebHost, number: u8) -> Browser {
    let mut browser = host.browser();
    browser.address = [127, 0, 0, number].into();
    browser
}
