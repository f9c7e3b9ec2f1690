//! What a class does to a host, for the tests and the benchmark alike.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::browser::Browser;
use super::host::{Guest, WebHost};
use super::tab::Tab;
use super::table::Table;
use crate::lan::Machine;

const LOBBY: usize = 30;
const CARO_SIDE: usize = 15;

/// The bytes that a new browser has sent and received, with every header.
#[derive(Clone, Copy, Debug)]
pub struct FirstVisit {
    /// By the time that it shows the lobby.
    pub to_lobby: usize,
    /// By the time that it shows a match's result.
    pub to_result: usize,
}

/// That many new browsers join at once from one address. Gives each, with its time to the lobby.
pub fn scan_at_once(host: &WebHost, count: usize) -> Vec<(Browser, Tab, Duration)> {
    let (ready, address, entrance) = (Barrier::new(count), host.address, &host.entrance);
    let scan = |number: usize| {
        let mut browser = Browser::new(address);
        ready.wait();
        let start = Instant::now();
        let tab = browser.join(entrance, &format!("HọcSinh{number}"));
        (browser, tab, start.elapsed())
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|number| scope.spawn(move || scan(number))));
        threads.into_iter().map(|thread| thread.join().expect("every guest gets in")).collect()
    })
}

/// 41 moves: four rows with no five in them, and then five in a row for X.
fn caro_moves() -> Vec<usize> {
    let block = (0..32).map(|at| (3 + at / 8) * CARO_SIDE + 3 + at % 8);
    block.chain((0..9).map(|at| (10 + at % 2 * 2) * CARO_SIDE + 3 + at / 2)).collect()
}

/// A newcomer joins a lobby of 30, challenges one of them, and plays 41 moves of caro.
pub fn first_visit() -> FirstVisit {
    let machine = Machine::local();
    let host = WebHost::start(&machine, &[]);
    let _others = scan_at_once(&host, LOBBY - 1);
    let Guest { tab: mut opponent, id, .. } = host.guest("Binh");

    let mut browser = host.browser();
    let mut tab = browser.join(&host.entrance, "An");
    tab.wait(&format!("Players ({LOBBY})"));
    let to_lobby = browser.bytes();
    tab.act(json!({"choose": id}));
    tab.tap(&format!("challenge {id} caro"));
    opponent.tap("accept ");
    Table::of(&mut tab, &mut opponent).play(&caro_moves());
    tab.wait("class=\"result");
    FirstVisit { to_lobby, to_result: browser.bytes() }
}
