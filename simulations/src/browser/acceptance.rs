//! The whole way from a QR code to a result on another host's board.

use super::launch::Device;
use super::site::Site;
use super::window::Browser;
use crate::lan::{Lan, Machine, Terminal, until};

const CTRL_Y: &str = "\x19";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

/// The guest's five in a row, by number and by name.
const ROW: [(usize, &str); 5] = [(46, "b4"), (47, "c4"), (48, "d4"), (49, "e4"), (50, "f4")];
/// The terminal's cursor starts in the middle and goes down a staircase, which never wins.
const STAIRS: [(&str, usize); 5] = [(RIGHT, 113), (DOWN, 128), (RIGHT, 129), (DOWN, 144), (RIGHT, 145)];

struct Caro<'a> {
    phone: &'a Browser,
    terminal: Terminal,
    guest_starts: bool,
    moves: usize,
}

impl<'a> Caro<'a> {
    #[track_caller]
    fn start(phone: &'a Browser, mut terminal: Terminal) -> Caro<'a> {
        phone.challenge("Thư", "Caro");
        terminal.sees("Lan challenges you: Caro");
        // The game takes this key only when it comes by itself, and a busy machine can join two.
        until("the terminal accepts", || {
            terminal.type_in(CTRL_Y);
            terminal.screen().contents().contains("Resign")
        });
        Caro { phone, terminal, guest_starts: phone.is_to_move(), moves: 0 }
    }

    /// Plays until the guest has made so many moves, and waits for each move to reach the other side.
    #[track_caller]
    fn play_to(&mut self, guests_moves: usize) {
        while (self.moves + usize::from(self.guest_starts)) / 2 < guests_moves {
            if self.moves.is_multiple_of(2) == self.guest_starts {
                let (cell, name) = ROW[self.moves / 2];
                self.phone.aim(cell);
                self.phone.mark(cell);
                self.terminal.sees_any(&[&format!("on {name}"), "You lose"]);
            } else {
                let (arrow, cell) = STAIRS[self.moves / 2];
                self.terminal.sees("Your move");
                self.terminal.type_in(arrow);
                self.terminal.type_in("\r");
                self.phone.sees_mark(cell);
            }
            self.moves += 1;
        }
    }

    #[track_caller]
    fn assert_board_is_whole(&self) {
        self.phone.sees("Lan (you)");
        assert_eq!(self.phone.count("[data-cell]:is(.x, .o)"), self.moves);
    }
}

/// A phone joins by the QR code in a screenshot, and beats a terminal at caro through a reload and a
/// restart of its host. A guest of another host then sees the result. `program` is given the
/// terminal's machine, and may change which `parlor` it runs.
pub fn scan_and_play_a_terminal(program: impl FnOnce(Machine) -> Machine) {
    let lan = Lan::new(4);
    let [hosting, playing, other] = [0, 1, 2].map(|host| lan.host(host).machine());
    let playing = program(playing);
    let mut terminal = Terminal::start(&playing.command(&[]), &[]);
    terminal.register("Thư");
    let site = Site::start(&hosting, &[]);

    let laptop = Browser::chromium(lan.host(0), Device::DESKTOP);
    laptop.open(&site.host_page);
    let phone = Browser::chromium(lan.host(3), Device::PHONE);
    phone.join(&laptop.scan(), "Lan");
    laptop.sees("Guests (1)");
    assert_eq!(phone.value("innerWidth"), 360);

    let mut caro = Caro::start(&phone, terminal);
    caro.play_to(2);
    phone.reload();
    caro.assert_board_is_whole();
    caro.play_to(3);

    drop(site);
    phone.sees("Reconnecting…");
    caro.terminal.sees("Waiting for Lan to come");
    let _site = Site::start(&hosting, &[]);
    phone.shows("#link[hidden]");
    phone.sees("Thư's move");
    caro.assert_board_is_whole();

    // A tap that misses costs nothing: one on another cell only aims again.
    caro.play_to(4);
    phone.tap_on("[data-cell='0']");
    phone.shows("[data-cell='0'][data-aimed]");
    caro.play_to(5);
    phone.sees("You win!");
    caro.terminal.sees("You lose");
    caro.assert_board_is_whole();

    let other = Site::start(&other, &[]);
    laptop.join(&other.address, "Minh");
    laptop.tap("Leaderboard");
    laptop.sees("Lan 1630? · 1 won · 0 drawn · 0 lost");
    laptop.sees("Thư 1370? · 0 won · 0 drawn · 1 lost");
    laptop.tap("Lan");
    laptop.tap_on("#matches a");
    laptop.tap("Last step");
    laptop.shows(".board .won");
    assert_eq!([".board .won", ".board :is(.x, .o)"].map(|cells| laptop.count(cells)), [5, caro.moves]);
}
