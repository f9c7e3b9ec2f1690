//! Hosting phones from the game.

use parlor_simulations::lan::{Machine, Terminal, until};
use parlor_simulations::web::{Browser, Tab};

use crate::classes::found_with;
use crate::{CTRL_C, CTRL_Y, ESCAPE, open};

const HOSTING: &[&str] = &["--http=127.0.0.1:0"];

/// Opens the door from the lobby. Gives a way to make new browsers, and the page that they join at.
fn open_door(host: &mut Terminal) -> (impl Fn() -> Browser + use<>, String) {
    host.press("w", "Nobody has joined");
    host.sees("Play on");
    let screen = host.screen().contents();
    let after =
        |words: &str| screen.split_once(words).and_then(|(_, rest)| rest.split(['│', '╰', '\n']).next());
    let address = after("http://").expect("it is on the screen").trim().parse().expect("it is an address");
    let code = after("code: ").map(|code| format!("?code={}", code.replace([' ', '-'], "")));
    host.press(ESCAPE, "Lobby");
    (move || Browser::new(address), format!("/{}", code.unwrap_or_default()))
}

#[test]
fn the_host_is_told_who_asks_to_come_back_and_lets_in_one_or_all() {
    let machine = Machine::local();
    let mut host = open(&machine, HOSTING);
    host.register("Thư");
    let (browser, _) = open_door(&mut host);
    let names = ["An", "Binh", "Chi", "Dung"];
    names.into_iter().for_each(|name| drop(browser().join("/", name)));
    host.sees("Guests (0)");
    let mut phones = names.map(|name| {
        let mut phone = browser();
        let waiting = phone.ask_to_come_back("/", name);
        (phone, waiting)
    });
    host.sees("An, Binh, Chi, Dung");
    let (phone, waiting) = &mut phones[0];
    host.press("w", &phone.check_number(waiting));
    host.press("\r", "Asking to come back (3)");
    phone.wait_to_be_let_in(waiting).wait("An");
    host.press("x", "Asking to come back (2)");
    host.press("a", "Play on");
    for (phone, waiting) in &mut phones[2..] {
        phone.wait_to_be_let_in(waiting);
    }
    assert!(!phones[1].0.has_joined());

    host.press("p", "/host/");
    let screen = host.screen().contents();
    let secret = screen.split("/host/").nth(1).and_then(|rest| rest.split([' ', '│']).next()).unwrap();
    browser().open(&format!("/host/{secret}")).wait("Dung");
}

#[test]
fn a_guest_who_has_gone_can_be_removed_from_the_hosts_screens() {
    let machine = Machine::local();
    let mut host = open(&machine, HOSTING);
    host.register("Thư");
    let (browser, _) = open_door(&mut host);
    // One who has played stays on the boards unless they are removed.
    let mut tab = browser().join("/", "Rude");
    tab.tap("choose ");
    tab.tap("challenge ");
    host.sees("Rude challenges you");
    host.press(CTRL_Y, "Resign");
    let turns = if host.sees_any(&["Your move", "Rude's move"]) == 0 { [true, false] } else { [false, true] };
    for is_hosts in turns {
        if is_hosts {
            host.sees("Your move");
            host.press("5", "on 5");
        } else {
            tab.play(0);
            host.sees("on 1");
        }
    }
    host.press(ESCAPE, "Cancel");
    host.press("y", "You lose");
    host.press(ESCAPE, "Lobby");
    drop(tab);
    host.sees("Rude");
    host.sees("Guests (0)");
    host.press("w", "offline");
    host.press("r", "Remove Rude?");
    host.press("y", "removed");
    host.press(ESCAPE, "Lobby");
    until("the name has left the lobby", || !host.screen().contents().contains("Rude"));
    host.type_in(CTRL_C);
    host.finish();

    let mut host = open(&machine, HOSTING);
    host.sees("Sign in");
    host.press("b", "Thư");
    assert!(!host.screen().contents().contains("Rude"));
}

#[test]
fn phones_play_on_through_a_new_code_and_one_answer_removes_a_guest_from_the_class() {
    let laptop = Machine::local();
    let (mut teacher, code, _) = found_with(&laptop, HOSTING);
    let (browser, page) = open_door(&mut teacher);
    let mut tabs: [Tab; 2] = ["An", "Binh"].map(|name| browser().join(&page, name));
    teacher.press("k", "Waiting 2");
    teacher.press("a", "Seats 2");
    teacher.press("c", &code);
    teacher.press("r", "Replace the class's code?");
    teacher.press("y", "The class has a new code");
    let [an, binh] = &mut tabs;
    an.say("vẫn ở đây");
    binh.wait("vẫn ở đây");

    teacher.press(ESCAPE, "Seats 2");
    teacher.press(ESCAPE, "Lobby");
    teacher.press("w", "Remove");
    teacher.press("r", "Remove An?");
    teacher.type_in("y");
    an.wait("removed you");
    teacher.press(ESCAPE, "Lobby");
    teacher.press("k", "Removed 1");
}
