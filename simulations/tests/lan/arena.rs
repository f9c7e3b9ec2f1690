//! An arena of forty, in terminals, browsers and bots, half of them behind firewalls.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use parlor_simulations::browser::Site;
use parlor_simulations::lan::{Api, Lan, Machine, Terminal, is_on_a_host, until};
use parlor_simulations::web::{Browser, Tab, control, marked};
use serde_json::{Value, json};

const BOTS: usize = 24;
const TERMINALS: usize = 6;
const PHONES: usize = 10;
/// The last of the bots. With four phones and two terminals they make ten.
const LATE_BOTS: usize = 4;
const LATE_TERMINALS: usize = 2;
const LATE_PHONES: usize = 4;
const MINUTES: f64 = 0.75;
/// How long a player looks at their screen between moves.
const GLANCE: Duration = Duration::from_millis(300);
const PATIENCE: Duration = Duration::from_secs(300);

/// Looks and acts until what `step` has seen names a champion.
fn play_to_the_end(mut step: impl FnMut() -> String) {
    let start = Instant::now();
    loop {
        let seen = step();
        if seen.contains("Champion: ") {
            return;
        }
        assert!(start.elapsed() < PATIENCE, "the arena doesn't end:\n{seen}");
        std::thread::sleep(GLANCE);
    }
}

/// The result of a match that no arena's next one will replace.
fn is_last_result(screen: &str) -> bool {
    let title = screen.lines().next().unwrap_or_default();
    title.contains("Tic-tac-toe") && !title.contains("Arena") && screen.contains("Esc Back")
}

fn play_in_terminal(game: &mut Terminal, is_late: bool) {
    let mut turn = 0;
    play_to_the_end(|| {
        let screen = game.screen().contents();
        turn += 1;
        if screen.contains("Your move") {
            game.type_in(&(turn * 4 % 9 + 1).to_string());
        } else if is_last_result(&screen) {
            game.type_in("\x1b");
            // A second Esc would leave the table too.
            until("the result is left", || !is_last_result(&game.screen().contents()));
        } else if screen.contains("You can still join")
            || screen.contains("Play on")
            || (!is_late && screen.contains("opened it"))
        {
            game.type_in("x");
        }
        screen
    })
}

fn play_in_browser(tab: &mut Tab, is_late: bool) {
    let mut page = None;
    play_to_the_end(|| {
        let view = tab.view().to_owned();
        let offered = control(&view, "take_step ");
        if view.contains("data-turn=") {
            if let Some(cell) = (0..9).find(|cell| !view.contains(&marked(*cell))) {
                tab.act(json!({"cell": cell}));
            }
        } else if let Some(step) = offered.filter(|_| !is_late || !view.contains("opened it")) {
            page = Some(step.words.replace("take_step ", "/tournaments/"));
            tab.act(step.tap);
        } else if let Some(page) = page.as_ref().filter(|_| view.contains("Rematch")) {
            tab.act(json!({"go": page}));
        }
        view
    })
}

/// This part runs on the phones' host.
fn be_the_phones() {
    let address = std::env::var("ADDRESS").expect("the test on the LAN has set it");
    let host: SocketAddr =
        address.trim_start_matches("http://").trim_end_matches('/').parse().expect("an address");
    std::thread::scope(|scope| {
        for phone in 0..PHONES {
            scope.spawn(move || {
                let mut browser = Browser::new(host);
                browser.address = Ipv4Addr::UNSPECIFIED.into();
                play_in_browser(&mut browser.join("/", &format!("Phone{phone}")), phone < LATE_PHONES)
            });
        }
    });
}

fn table(machine: &Machine) -> Value {
    let printed = machine.run(&["leaderboard", "--tournament", "Giải lớn", "--format=json"]);
    serde_json::from_str(&printed.ok()).expect("it is JSON")
}

fn await_slowly(node: &mut Api, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
    let start = Instant::now();
    loop {
        assert!(start.elapsed() < PATIENCE, "no {what}");
        if let Some(event) = node.next_within(GLANCE).filter(&wanted) {
            return event;
        }
    }
}

#[test]
fn an_arena_of_forty_takes_ten_late_loses_its_organiser_and_ends_on_one_podium() {
    if is_on_a_host() {
        return be_the_phones();
    }
    // Bots come two to a machine.
    let (labs, players) = (BOTS / 2, BOTS / 2 + TERMINALS);
    let lan = Lan::new(players + 3);
    (0..labs)
        .filter(|lab| lab % 3 != 0)
        .chain(labs..labs + 4)
        .for_each(|host| lan.host(host).firewall_like_windows());
    let machines = Vec::from_iter((0..players + 1).map(|host| lan.host(host).machine()));
    let site = Site::start(&machines[players], &[]);
    for (machine, lab) in machines.iter().zip(0..labs) {
        (0..2).for_each(|seat| machine.create_bot(&format!("Bot{lab}x{seat}")));
    }
    let start_bots = |lab: usize| {
        let [one, other] = [0, 1].map(|seat| format!("--as=Bot{lab}x{seat}"));
        machines[lab].start(&["bot", &one, &other, "--tournaments"])
    };
    let mut bots = Vec::from_iter((LATE_BOTS / 2..labs).map(start_bots));
    let mut terminals = Vec::from_iter((labs..players).map(|host| {
        let mut game = Terminal::start(&machines[host].command(&[]), &[]);
        game.register(&format!("Person{host}"));
        game
    }));
    let laptop = lan.host(players + 1).machine();
    let mut organiser = laptop.player("Giang", &[]);
    organiser.send(json!({"cmd": "tournament.open", "game": "tictactoe", "format": "arena", "name": "Giải lớn", "minutes": MINUTES}));

    std::thread::scope(|scope| {
        for (game, at) in terminals.iter_mut().zip(0..) {
            scope.spawn(move || play_in_terminal(game, at < LATE_TERMINALS));
        }
        scope.spawn(|| {
            await_slowly(&mut organiser, "thirty entrants", |event| {
                event["open"][0]["entrants"][29].is_string()
            });
            organiser.send(json!({"cmd": "tournament.start"}));
            bots.extend((0..LATE_BOTS / 2).map(start_bots));
            await_slowly(&mut organiser, "play", |event| event["standings"][0]["wins"].as_u64() > Some(1));
            drop(organiser);
        });
        lan.host(players + 2).run_this_test_with(&[("ADDRESS", &site.address)]);
    });

    until("every machine has one table", || {
        machines.iter().all(|machine| table(machine) == table(&machines[0]))
    });
    let table = table(&machines[0]);
    let rows = table.as_array().expect("it has rows");
    let played =
        |row: &Value| ["wins", "draws", "losses"].iter().filter_map(|key| row[key].as_u64()).sum::<u64>();
    assert_eq!(rows.len(), BOTS + TERMINALS + PHONES);
    assert!(rows.iter().all(|row| played(row) > 0), "{table}");
    for game in &terminals {
        game.sees(&format!("Champion: {}", rows[0]["name"].as_str().expect("it is a name")));
    }
}
