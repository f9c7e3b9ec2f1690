//! Hosting from the game.

use parlor_simulations::lan::{Machine, Terminal};
use parlor_simulations::web::Browser;

const ESCAPE: &str = "\x1b";

#[test]
fn the_host_plays_on_sees_a_guest_and_removes_them() {
    let machine = Machine::local();
    let mut terminal = Terminal::start(&machine.command(&["--http=127.0.0.1:0"]), &[]);
    terminal.register("Thư");
    terminal.press("w", "Nobody has joined");
    terminal.sees("Play on");
    let screen = terminal.screen().contents();
    let address = screen.split("http://").nth(1).and_then(|rest| rest.split_whitespace().next()).unwrap();
    terminal.press(ESCAPE, "Lobby");

    let mut browser = Browser::new(address.parse().unwrap());
    let mut tab = browser.join("/", "Lan");
    tab.tap("choose ");
    tab.tap("challenge ");
    terminal.sees("Lan challenges you");
    tab.tap("withdraw");

    terminal.sees("Guests (1)");
    terminal.press("w", "Remove");
    terminal.press("r", "Remove Lan?");
    terminal.press("y", "Nobody has joined");
    tab.wait_closed();
    browser.get("/").is(200, "The host has removed you.");
}
