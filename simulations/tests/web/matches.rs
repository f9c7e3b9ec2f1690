//! A guest's match, through whatever happens to the page or the host.

use std::ops::Range;

use parlor_simulations::lan::{Api, Machine, PASSWORD, Pair};
use parlor_simulations::web::{Guest, Tab, Table, WebHost, after, marked};
use serde_json::json;

use crate::open_host;

const LINK_LOST: &str = "to come back";

/// Makes some of [`Pair::X_WINS`] between a guest and a bot.
fn play(tab: &mut Tab, bot: &mut Api, bot_is_first: bool, moves: Range<usize>) {
    for at in moves {
        let cell = Pair::X_WINS[at];
        if at.is_multiple_of(2) == bot_is_first {
            bot.wait_until("turn", |event| {
                event["board"].as_str().is_some_and(|board| board.matches(['X', 'O']).count() == at)
            });
            bot.send(json!({"cmd": "move", "cell": cell}));
            tab.wait(&marked(cell));
        } else {
            tab.play(cell);
        }
    }
}

/// Two matches go on after `end` and a restart: one between guests, and one with a bot on another node.
fn resume_after(end: fn(&WebHost), status: Option<i32>) {
    let (here, there) = (Machine::local(), Machine::local());
    let mut bot = there.player("Bot", &[]);
    let arguments = ["--peer", &bot.address()];
    let mut host = WebHost::start(&here, &arguments);
    let [mut an, mut binh, mut chi] = ["An", "Binh", "Chi"].map(|name| host.guest(name));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    bot.sees(&chi.id, "online");
    bot.send(json!({"cmd": "challenge", "to": chi.id, "game": "tictactoe"}));
    chi.tab.tap("accept ");
    let bot_is_first = bot.wait("started")["first"] == true;
    play(&mut chi.tab, &mut bot, bot_is_first, 0..2);

    end(&host);
    assert_eq!(host.process.exit(), status, "{}", host.process.errors());
    bot.wait("interrupted");
    let host = WebHost::start(&here, &arguments);
    let mut guests = [&mut an, &mut binh, &mut chi];
    for guest in &mut guests {
        guest.come_back(&host);
    }
    for Guest { tab, .. } in guests {
        tab.wait(&marked(Pair::X_WINS[1]));
        tab.wait_gone(LINK_LOST);
    }

    let mut table = Table::of(&mut an.tab, &mut binh.tab);
    table.play(&Pair::X_WINS[2..]);
    table.waiter.wait("You win!");
    table.mover.wait("result loss");
    bot.expect(json!({"event": "started", "resumed": true}));
    play(&mut chi.tab, &mut bot, bot_is_first, 2..5);
    assert_eq!(bot.outcome(), if bot_is_first { "win" } else { "loss" });
    chi.tab.wait(if bot_is_first { "result loss" } else { "result win" });
}

#[test]
fn matches_resume_after_a_stop_from_the_hosts_page() {
    let stop = |host: &WebHost| {
        let mut page = host.page();
        page.tap("stop");
        page.tap("yes");
        page.wait_closed();
    };
    resume_after(stop, Some(0));
}

#[test]
fn matches_resume_after_ctrl_c() {
    resume_after(|host| host.process.signal("INT"), Some(0));
}

#[test]
fn matches_resume_after_the_host_is_killed() {
    resume_after(|host| host.process.signal("KILL"), None);
}

#[test]
fn a_guest_who_goes_silent_shows_as_a_dropped_link_and_resumes() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    an.tab.freeze();
    binh.tab.wait("Waiting for An to come back");
    an.come_back(&host);
    binh.tab.wait_gone(LINK_LOST);
    an.tab.wait_gone(LINK_LOST);
    let mut table = Table::of(&mut an.tab, &mut binh.tab);
    table.play(&Pair::X_WINS[2..]);
    table.waiter.wait("You win!");
}

#[test]
fn a_second_tab_is_sent_the_whole_match_and_plays_on() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    let mut second = an.browser.open("/");
    assert!(second.wait_at("/match").contains(&marked(Pair::X_WINS[0])));
    Table::of(&mut second, &mut binh.tab).play(&Pair::X_WINS[2..]);
    an.tab.wait("class=\"result");
}

#[test]
fn guests_of_different_hosts_play_each_other() {
    let machines = [(); 3].map(|()| Machine::local());
    let mut between = machines[0].api(&[]);
    let hosts = [1, 2].map(|at| WebHost::start(&machines[at], &["--peer", &between.address()]));
    let (mut an, mut binh) = (hosts[0].guest("An"), hosts[1].guest("Binh"));
    an.tab.offers(&format!("choose {}", binh.id));
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&Pair::X_WINS);
    table.waiter.wait("You win!");
    between.wait_until("the winner's points", |event| {
        event["points"].as_f64().is_some_and(|points| points > 0.0)
    });
}

#[test]
fn a_replays_slider_moves_it() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    an.tab.go(&format!("/player/{}", an.id));
    let link = "href=\"/replay/";
    let record = after(an.tab.wait(link), link)[0].to_owned();
    an.tab.go(&format!("/replay/{record}"));
    an.tab.act(json!({"cell": 2}));
    an.tab.wait("Step 2 of 5");
}

#[test]
fn onlookers_see_nobody_to_move_after_a_resignation() {
    let (_machine, host) = open_host();
    let (mut an, mut binh, mut chi) = (host.guest("An"), host.guest("Binh"), host.guest("Chi"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&[0, 4]);
    chi.tab.wait(&format!("/watch/{}", an.id));
    chi.tab.go(&format!("/watch/{}", an.id));
    chi.tab.wait("nameplate moving");
    an.tab.tap("leave");
    an.tab.tap("yes");
    assert!(!chi.tab.wait("An resigned.").contains("nameplate moving"));

    chi.tab.go(&format!("/player/{}", binh.id));
    chi.tab.wait("#1 · 1 pt<");
    let link = "href=\"/replay/";
    let record = after(chi.tab.wait(link), link)[0].to_owned();
    chi.tab.go(&format!("/replay/{record}"));
    chi.tab.wait("nameplate moving");
    chi.tab.tap("last");
    assert!(!chi.tab.wait("Binh wins").contains("nameplate moving"));
}

#[test]
fn each_browser_of_a_guest_is_shown_its_own_token() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let mut other = host.browser();
    other.sign_in("An", PASSWORD).is(303, "");
    let mut tab = other.open("/account");
    tab.act(json!({"choose": an.id}));
    assert!(tab.wait("id=\"dialog\"").contains(&other.token));
    assert!(an.tab.wait("/export").contains(&an.browser.token));
}
