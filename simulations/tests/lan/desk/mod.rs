//! The teacher's desk, with students at the computers of a lab.

mod party;
mod terminals;
mod week;

use std::thread;

use parlor_node::Room;
use parlor_simulations::lan::{Lan, Machine, Terminal, until};
use parlor_simulations::web::{Browser, Desk, Guest, marked};

const CTRL_Y: &str = "\x19";
const DOWN: &str = "\x1b[B";
const LAPTOP: usize = 0;
const PHONES: usize = 1;
/// The LAN's other hosts, from this one on.
const LAB: usize = 2;

/// Does that for each at once, and gives the results in order.
fn at_once<T: Send, R: Send>(all: impl IntoIterator<Item = T>, each: impl Fn(T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(all.into_iter().map(|one| scope.spawn(|| each(one))));
        threads.into_iter().map(|thread| thread.join().expect("it went well")).collect()
    })
}

/// The game ends with the thread that starts it.
fn start(machine: &Machine, room: &Room) -> Terminal {
    Terminal::start(&Desk::command(machine, room, &[]), &[])
}

/// Goes as far as the form for the code of the lesson that is open.
fn ask_for_names(game: &mut Terminal, machine: &Machine, room: &Room, code: &str) {
    game.sees("Pick my name");
    game.press("n", "Join code");
    until("the lesson has reached the lab", || {
        Desk::class(machine, room).is_some_and(|class| class.lessons.iter().any(|lesson| lesson.takes(code)))
    });
}

/// Gives the code, and picks the name at that place on the roll.
fn pick(game: &mut Terminal, code: &str, place: usize, name: &str) {
    game.press(&format!("{}\r", code.to_lowercase()), name);
    (0..place).for_each(|_| game.type_in(DOWN));
    game.press("\r", &format!("Are you {name}?"));
    game.type_in("y");
}

/// The phone challenges the terminal, each makes a move, and the phone resigns.
fn lose_to(game: &mut Terminal, player: &str, phone: &mut Guest) {
    phone.tab.go("/");
    phone.tab.challenge(player, "tictactoe");
    game.sees("challenges you");
    game.press(CTRL_Y, "Resign");
    if game.sees_any(&["Your move", "'s move"]) == 0 {
        game.press("5", "'s move");
        phone.tab.play(0);
    } else {
        phone.tab.play(0);
        game.sees("Your move");
        game.press("5", "'s move");
    }
    // Until its host has both moves, leaving would abort the match, which is another question.
    phone.tab.wait(&marked(4));
    phone.tab.confirm("leave");
    game.sees("You win!");
}

/// The id of whoever holds the seat of that name, if that machine knows.
fn holder(machine: &Machine, room: &Room, name: &str) -> String {
    let class = Desk::class(machine, room).expect("it has the class");
    class.seats.iter().find(|seat| seat.label() == name).expect("it is on the roll").holder().to_string()
}

#[test]
fn no_other_machine_is_served_before_the_first_class() {
    let lan = Lan::new(2);
    let laptop = lan.host(LAPTOP).machine();
    let mut desk = Desk::open(Some(lan.host(LAPTOP)), &laptop);
    let mut phone = Browser::on(lan.host(PHONES), desk.host.address);
    let answer = phone.request("GET", "/").send_on(&mut std::io::BufReader::new(phone.connect()));
    assert!(!answer.is_ok_and(|answer| answer.text().contains("<form")));
    desk.begin("10/3");
    phone.get("/").is(403, "Join code");
}
