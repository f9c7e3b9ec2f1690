//! A lesson of phones and terminals, in which one student closes the tab, one pulls the cable and
//! one is removed. Every phone's traffic is recorded.

use parlor_simulations::lan::{
    COUNTDOWN_ENDS_WITHIN, Class, Host, Lan, Machine, PASSWORD, Terminal, until, until_within,
};
use parlor_simulations::web::{Browser, Capture, Guest, WebHost, after, controls};
use serde_json::json;

const CTRL_Y: &str = "\x19";
const LAPTOP: usize = 0;
const STRANGER: usize = 7;

/// A student at a computer.
struct Desk {
    game: Terminal,
    machine: Machine,
    name: &'static str,
}

impl Desk {
    /// Registers, and asks for a seat.
    fn arrive(computer: &Host, class: &Class, name: &'static str) -> Desk {
        let machine = class.on(computer.machine());
        let mut game = Terminal::start(&machine.command(&Class::ROOM), &[]);
        game.sees("Register");
        game.press("r", "On any machine");
        game.press(&format!("{name}\t{PASSWORD}\t{PASSWORD}\t\r"), "You have no seat yet");
        game.press("k", "Full name");
        game.press(&format!("{name}\r"), "Waiting to be admitted as");
        Desk { game, machine, name }
    }

    fn shows(&self, text: &str) -> bool {
        self.game.screen().contents().contains(text)
    }

    /// Is challenged by that phone, and each makes a move.
    fn play(&mut self, phone: &mut Guest) {
        let label = format!("\" aria-label=\"Challenge {}\"", self.name);
        let (before, _) = phone.tab.wait(&label).split_once(&label).expect("it is there");
        let button = controls(&format!("{before}\"")).pop().expect("the label is a button's");
        let id = button.tap["choose"].as_str().expect("it chooses a player");
        phone.tab.challenge(id, "tictactoe");
        self.game.sees("challenges you");
        self.game.press(CTRL_Y, "Resign");
        phone.tab.wait("data-cell=");
        if self.game.sees_any(&["Your move", "'s move"]) == 0 {
            self.game.press("5", "'s move");
            phone.tab.play(0);
            self.game.sees("Your move");
        } else {
            phone.tab.play(0);
            self.game.sees("Your move");
            self.game.press("5", "'s move");
            phone.tab.wait("data-turn=");
        }
    }
}

/// The winner and the loser of each match that counts, by this machine's records.
fn winners(machine: &Machine) -> Vec<[String; 2]> {
    let results = Class::print(machine, &["results", "--format", "json"]);
    let rows: Vec<serde_json::Value> = serde_json::from_str(&results).expect("it is JSON");
    let mut winners = Vec::from_iter(rows.iter().filter(|row| row["counted"] == true).map(|row| {
        let order = if row["outcome"] == "win" { ["first", "second"] } else { ["second", "first"] };
        order.map(|player| row[player].as_str().expect("they have a name").to_owned())
    }));
    winners.sort();
    winners
}

#[test]
fn every_machine_gives_the_right_winners_and_a_replay_of_the_traffic_opens_nothing() {
    let lan = Lan::new(8);
    let mut laptop = lan.host(LAPTOP).machine();
    let class = Class::found(&mut laptop);
    let arguments = [&Class::ROOM[..], &["--as", "Teacher"]].concat();
    let host = WebHost::start_on(lan.host(LAPTOP), &laptop, &arguments);
    let capture = Capture::default();
    let [mut an, mut binh, mut chi] = [(1, "An"), (2, "Bình"), (3, "Chi")].map(|(phone, name)| {
        host.guest_in(Browser::on(lan.host(phone), host.address).recorded_by(&capture), name)
    });
    let [mut dung, mut giang, mut hoa] = [(4, "Dũng"), (5, "Giang"), (6, "Hòa")]
        .map(|(computer, name)| Desk::arrive(lan.host(computer), &class, name));
    let mut teacher = host.page();
    teacher.wait("Waiting 6");
    teacher.tap("admit_all");
    for (desk, phone) in [(&mut dung, &mut an), (&mut giang, &mut binh), (&mut hoa, &mut chi)] {
        desk.game.sees("Lobby");
        desk.play(phone);
    }

    drop(an.tab);
    lan.host(5).unplug();
    teacher.act(json!({"class": {"remove": chi.id}}));
    teacher.tap("yes");

    chi.tab.wait("has removed you");
    until("the removed student's match is over", || !hoa.shows("Resign") && !hoa.shows("Chi"));
    giang.game.sees("You are cut off");
    binh.tab.wait("If they aren't back by then, you win.");
    until_within(COUNTDOWN_ENDS_WITHIN, "both who stayed have won", || {
        dung.shows("You win!") && binh.tab.view().contains("You win!")
    });
    dung.game.sees("An left");
    binh.tab.wait("Giang left, and wasn't back in time.");

    until_within(COUNTDOWN_ENDS_WITHIN, "the other countdown is over", || !giang.shows("You are cut off"));
    lan.host(5).plug();
    giang.game.sees("You lost the match");
    let mut tab = an.browser.open("/");
    assert_eq!(after(tab.wait("You left, and weren't back in time."), "class=\"result "), ["loss"]);
    for machine in [&laptop, &dung.machine, &giang.machine, &hoa.machine] {
        until("it has the right winners", || winners(machine) == [["Bình", "Giang"], ["Dũng", "An"]]);
    }

    let stranger = Browser::on(lan.host(STRANGER), host.address);
    capture.assert_worthless(&stranger, &[PASSWORD, &class.code, &class.recovery, &host.secret_path]);
}
