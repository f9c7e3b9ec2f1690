//! Any tap, on any page, and any path: none may end a visitor's task or the host.

use std::collections::{BTreeSet, VecDeque};
use std::io::Write;
use std::time::Duration;

use parlor_simulations::lan::until;
use parlor_simulations::web::{Browser, Guest, Tab, WebHost, after, controls};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::open_host;

const MAX_PAGES: usize = 40;
/// Each has a socket of its own, so as to stay within its rate.
const ROUNDS: usize = 3;
const ACTS: usize = 50;
/// These would rightly end the visit, or take the tab from the page that is being tried.
const SPARED: [&str; 6] = ["go", "leave", "sign_out", "delete", "stop", "remove"];
const ODD: [&str; 24] = [
    "",
    " ",
    "0",
    "1",
    "8",
    "9",
    "224",
    "225",
    "255",
    "256",
    "65536",
    "-1",
    "18446744073709551615",
    "99999999999999999999",
    "1.5",
    "left",
    "caro",
    "memory",
    "Thư",
    "\u{301}\u{202e}",
    "\0\n",
    "<b>",
    "..",
    "%ff",
];

struct Fuzzer {
    random: ChaCha8Rng,
    /// What may follow a verb, fill a field, or be part of a path.
    values: Vec<String>,
    /// What any page has offered so far, and the taps that no `data-do` shows.
    known: Vec<Value>,
    probes: u64,
}

impl Fuzzer {
    fn new(guests: [&Guest; 2]) -> Fuzzer {
        let mut values = Vec::from(ODD.map(String::from));
        values.extend(guests.map(|guest| guest.id.clone()));
        values.extend(["f".repeat(64), "f".repeat(32), "ư".repeat(201)]);
        let known = vec![json!("yes"), json!("no"), json!({"cell": 4}), json!({"swipe": "left"})];
        Fuzzer { random: ChaCha8Rng::seed_from_u64(1), values, known, probes: 0 }
    }

    fn value(&mut self) -> String {
        self.values.choose(&mut self.random).cloned().unwrap_or_default()
    }

    /// Puts something odd in place of some of its values.
    fn spoil(&mut self, tap: &mut Value) {
        match tap {
            Value::Object(fields) => fields.values_mut().for_each(|value| self.spoil(value)),
            Value::Array(values) => values.iter_mut().for_each(|value| self.spoil(value)),
            Value::String(text) if text.starts_with('$') || self.random.random_ratio(1, 3) => {
                *text = self.value()
            }
            _ if self.random.random_ratio(1, 3) => *tap = self.value().parse().unwrap_or_default(),
            _ => {}
        }
    }

    /// Sends what the view offers, or what some other has, whole or spoilt.
    fn act(&mut self, tab: &mut Tab) {
        let mut offered = controls(tab.view());
        offered
            .retain(|control| !SPARED.iter().any(|spared| control.words.split(' ').next() == Some(spared)));
        let offered = Vec::from_iter(offered.into_iter().map(|control| control.tap));
        self.known.extend(offered.choose(&mut self.random).cloned());
        let source =
            if offered.is_empty() || self.random.random_ratio(1, 3) { &self.known } else { &offered };
        let mut tap = source[self.random.random_range(0..source.len())].clone();
        if self.random.random() {
            self.spoil(&mut tap);
        }
        tab.act(tap);
    }

    /// Waits until the tab's task has done all that it was sent. Every page answers `choose`.
    fn probe(&mut self, tab: &mut Tab) {
        self.probes += 1;
        let nobody = format!("{:064x}", self.probes);
        // The start or the end of a match closes the question, so it may take more than one.
        until("the visitor's task answers", || {
            tab.act(json!({"choose": nobody}));
            while !tab.view().contains(&nobody) && tab.next_within(Duration::from_secs(1)).is_ok() {}
            tab.view().contains(&nobody)
        });
        tab.act("no");
        tab.wait_gone(&nobody);
    }

    /// Gives the paths that the page was seen to lead to.
    fn try_page(&mut self, browser: &mut Browser, path: &str) -> Vec<String> {
        let mut links = Vec::new();
        for _ in 0..ROUNDS {
            let mut tab = browser.open(path);
            tab.wait("data-path=");
            for count in 0..ACTS {
                if count % 10 == 0 {
                    self.probe(&mut tab);
                    let view = tab.view();
                    let found = after(view, " href=\"/");
                    links.extend(
                        found
                            .iter()
                            .filter(|link| !link.contains('?') && !link.starts_with("assets/"))
                            .map(|link| format!("/{link}")),
                    );
                }
                self.act(&mut tab);
            }
            self.probe(&mut tab);
        }
        links
    }

    fn path(&mut self) -> String {
        let starts = [
            "",
            "/watch",
            "/player",
            "/alone",
            "/alone/2048",
            "/boards",
            "/tournaments",
            "/replay",
            "/assets",
        ];
        let start = starts[self.random.random_range(0..starts.len())].to_owned();
        (0..self.random.random_range(1..4)).fold(start, |path, _| format!("{path}/{}", self.value()))
    }
}

fn assert_unharmed(host: WebHost) {
    host.browser().get("/").is(200, "Parlor");
    host.process.signal("TERM");
    let finished = host.process.finish();
    assert!(finished.status == Some(0) && !finished.stderr.contains("panicked"), "{finished:#?}");
}

#[test]
fn any_tap_on_every_page_that_a_guest_can_find() {
    let (_machine, host) = open_host();
    let (mut an, binh) = (host.guest("An"), host.guest("Binh"));
    let mut fuzzer = Fuzzer::new([&an, &binh]);
    let (mut waiting, mut tried) = (VecDeque::from(["/".to_owned()]), BTreeSet::new());
    while let Some(path) = waiting.pop_front().filter(|_| tried.len() < MAX_PAGES) {
        if path != "/projector" && tried.insert(path.clone()) && an.browser.get(&path).status == 200 {
            waiting.extend(fuzzer.try_page(&mut an.browser, &path));
        }
    }
    assert!(tried.contains("/account"), "{tried:?}");
    // A task that had ended would have taken this tab with it.
    an.tab.go("/account");
    assert_unharmed(host);
}

#[test]
fn any_tap_in_a_match_of_every_game_and_from_its_spectator() {
    let (_machine, host) = open_host();
    let mut onlooker = host.guest("Chi");
    for game in ["tictactoe", "caro", "memory"] {
        let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
        let mut fuzzer = Fuzzer::new([&an, &binh]);
        an.tab.challenge(&binh.id, game);
        binh.tab.tap("accept ");
        an.tab.wait_at("/match");
        fuzzer.try_page(&mut onlooker.browser, &format!("/watch/{}", an.id));
        for guest in [&mut an, &mut binh] {
            fuzzer.try_page(&mut guest.browser, "/match");
            guest.tab.go("/account");
        }
    }
    onlooker.tab.go("/account");
    assert_unharmed(host);
}

#[test]
fn any_tap_on_the_hosts_page_and_the_projector() {
    let (_machine, host) = open_host();
    let (an, binh) = (host.guest("An"), host.guest("Binh"));
    let mut fuzzer = Fuzzer::new([&an, &binh]);
    let mut projector = host.browser().open("/projector");
    (0..ACTS).for_each(|_| fuzzer.act(&mut projector));
    fuzzer.try_page(&mut host.browser(), &host.secret_path);
    assert_unharmed(host);
}

#[test]
fn any_path_in_a_request_or_a_go() {
    let (_machine, host) = open_host();
    let (mut an, binh) = (host.guest("An"), host.guest("Binh"));
    let mut fuzzer = Fuzzer::new([&an, &binh]);
    for _ in 0..ROUNDS {
        let mut tab = an.browser.open("/");
        for _ in 0..ACTS {
            let path = fuzzer.path();
            tab.act(json!({"go": path}));
            an.browser.send(an.browser.upgrade(&path));
            let request = an.browser.request("GET", &format!("{path}?code={}", fuzzer.value()));
            let mut wire = an.browser.connect();
            wire.write_all(request.with("Connection", "close").text().as_bytes()).unwrap();
            let answer = wire.rest();
            assert!(
                ["200", "400", "404"].iter().any(|status| answer[9..].starts_with(status)),
                "{path}: {answer}"
            );
        }
        fuzzer.probe(&mut tab);
    }
    an.tab.go("/account");
    assert_unharmed(host);
}
