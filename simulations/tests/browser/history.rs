//! Back, and what is typed while the host is slow to answer.

use parlor_simulations::browser::{Browser, Device, keys};
use parlor_simulations::lan::{Lan, Machine, Pair};
use parlor_simulations::web::{self, Table, WebHost};

/// Holds back all that the page sends for 400 ms.
const SLOW_LINK: &str = "(window.realSend = WebSocket.prototype.send,
    WebSocket.prototype.send = function (text) { setTimeout(() => realSend.call(this, text), 400); }, 0)";

/// A host with so many guests, and a phone that has joined it as Lan.
fn lobby_of(lan: &Lan, count: usize) -> (Machine, WebHost, Vec<web::Guest>, Browser) {
    let machine = lan.host(0).machine();
    let host = WebHost::start_on(lan.host(0), &machine, &[]);
    let guests = (0..count).map(|number| host.guest(&format!("P{number:02}"))).collect();
    let phone = Browser::chromium(lan.host(1), Device::PHONE);
    phone.join(&format!("http://{}/", host.address), "Lan");
    (machine, host, guests, phone)
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn back_returns_to_the_same_place_and_skips_a_page_that_closed_itself() {
    let lan = Lan::new(2);
    let (_machine, _host, mut guests, phone) = lobby_of(&lan, 24);
    phone.tap_on("#unfold");
    phone.until("pointOf(named('P23'))");
    let scrolled = phone.value("scrollY");
    phone.tap("P23");
    phone.shows("#profile");
    phone.back();
    phone.shows("#players");
    assert_eq!((phone.count("#rows li"), phone.value("scrollY")), (24, scrolled));

    let [one, other, ..] = &mut guests[..] else { unreachable!() };
    let watched = format!("/watch/{}", one.id);
    Table::start(one, other, "tictactoe").play(&Pair::X_WINS[..2]);
    phone.tap("Watch P00");
    phone.sees("Live");
    phone.tap_on("header a.brand, .side a[href='/']");
    phone.shows("#players");
    one.tab.tap("leave");
    one.tab.tap("yes");
    phone.sees("Players (24)");
    phone.lacks(&format!("a[href='{watched}']"));
    phone.back();
    phone.sees("That match has ended");
    phone.until("location.pathname === '/'");
}

#[test]
#[ignore = "needs browsers: run scripts/test.sh"]
fn two_lines_of_chat_over_a_slow_link_arrive_whole_and_once() {
    let lan = Lan::new(2);
    let (_machine, _host, mut guests, phone) = lobby_of(&lan, 1);
    phone.value(SLOW_LINK);
    phone.fill("Write a message", "again?");
    phone.press(&[keys::ENTER, keys::ENTER, "be"].concat());
    phone.sees("Lan again?");
    phone.press(&["st of three", keys::ENTER].concat());
    assert_eq!(guests[0].tab.wait(">best of three<").matches("again?").count(), 1);
}
