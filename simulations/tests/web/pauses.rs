//! What a guest finds after a locked phone, a closed tab or a restart of the host.

use parlor_simulations::lan::{Machine, Pair, until};
use parlor_simulations::web::{Guest, Table, WebHost, marked, scan_at_once};
use serde_json::json;

use crate::open_host;

fn restart(machine: &Machine, mut host: WebHost) -> WebHost {
    host.process.signal("TERM");
    host.process.exit();
    WebHost::start(machine, &[])
}

fn rematch(an: &mut Guest, binh: &mut Guest) {
    an.tab.wait_until("a rematch to ask for", |view| {
        view.contains("class=\"result") && !view.contains(" disabled")
    });
    an.tab.tap("sequel");
    binh.tab.tap("accept ");
    an.tab.wait_gone("class=\"result");
    binh.tab.wait_gone("class=\"result");
}

#[test]
fn both_players_see_one_running_score_after_a_restart() {
    let (machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    let has_an_won = an.tab.wait("class=\"result").contains("result win");
    rematch(&mut an, &mut binh);
    Table::of(&mut an.tab, &mut binh.tab).play(&Pair::X_WINS[..2]);

    let host = restart(&machine, host);
    for (guest, has_won) in [(&mut an, has_an_won), (&mut binh, !has_an_won)] {
        guest.come_back(&host);
        guest.tab.wait(if has_won { "1 – 0" } else { "0 – 1" });
    }
}

#[test]
fn a_phone_that_is_locked_as_the_match_ends_finds_the_result_the_chat_and_a_rematch() {
    let (_machine, host) = open_host();
    let (mut an, mut binh, mut chi) = (host.guest("An"), host.guest("Binh"), host.guest("Chi"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    binh.tab.say("well played");
    an.tab.wait("well played");
    chi.tab.offers(&format!("choose {}", an.id));
    drop(an.tab);
    chi.tab.lacks(&format!("choose {}", an.id));

    an.tab = an.browser.open("/match");
    assert!(an.tab.wait("class=\"result").contains("well played"));
    rematch(&mut an, &mut binh);
}

#[test]
fn a_seeker_whose_tab_has_closed_is_not_paired_and_seeks_on_when_back() {
    let (_machine, host) = open_host();
    let (mut an, mut binh, mut chi) = (host.guest("An"), host.guest("Binh"), host.guest("Chi"));
    let mut page = host.page();
    an.tab.tap("seek caro");
    an.tab.wait("id=\"seeking\"");
    drop(an.tab);
    page.wait("Guests (2)");
    binh.tab.tap("seek caro");
    binh.tab.wait("id=\"seeking\"");
    chi.tab.tap("seek caro");
    assert!(binh.tab.wait_at("/match").contains(">Chi<"));

    let mut dung = host.guest("Dung");
    dung.tab.lacks(&format!("choose {}", an.id));
    an.tab = an.browser.open("/");
    an.tab.wait("id=\"seeking\"");
    dung.tab.tap("seek caro");
    an.tab.wait_at("/match");
}

#[test]
fn a_spectator_sees_whom_the_match_waits_for() {
    let (_machine, host) = open_host();
    let (mut an, mut binh, mut chi) = (host.guest("An"), host.guest("Binh"), host.guest("Chi"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    chi.tab.wait(&format!("/watch/{}", binh.id));
    chi.tab.go(&format!("/watch/{}", binh.id));
    chi.tab.wait(">Live<");
    drop(an.tab);
    let view = chi.tab.wait("Waiting for An to come back");
    let clock = view.split("id=\"move-clock\"").nth(1).and_then(|rest| rest.split("</span>").next()).unwrap();
    assert!(!view.contains(">Live<") && !clock.contains("data-running"), "{view}");
    let _back = an.browser.open("/");
    chi.tab.wait(">Live<");
}

#[test]
fn games_alone_go_on_after_a_restart() {
    let (machine, host) = open_host();
    let mut an = host.guest("An");
    an.tab.go("/alone/memory");
    an.tab.tap("choose alphabet letters");
    ["show", "hide", "key type", "answer"].into_iter().for_each(|words| an.tab.tap(words));
    an.tab.wait(">1/2<");
    an.tab.go("/alone/caro");
    an.tab.tap("two_players true");
    an.tab.offers("two_players false");
    [112, 113].into_iter().for_each(|cell| an.tab.play(cell));

    let host = restart(&machine, host);
    an.come_back(&host);
    let view = an.tab.go("/alone/caro");
    assert!(
        view.contains(&marked(112)) && view.contains(&marked(113)) && view.contains("X to move"),
        "{view}"
    );
    let view = an.tab.go("/alone/memory");
    assert!(view.contains(">1/2<") && view.contains("class=\"tag\">Letters<"), "{view}");
}

#[test]
fn a_board_keeps_its_choices_and_its_search_through_a_reload() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.tab.go("/boards");
    an.tab.tap("other_days");
    an.tab.fill("dates", &[("since", "03/04/2026"), ("until", "")]);
    an.tab.wait("ambiguous");
    an.tab.fill("dates", &[("since", "2026-04-03"), ("until", "")]);
    an.tab.fill("search", &[("name", "thu")]);
    an.tab.wait("value=\"thu\"");
    drop(an.tab);
    let mut tab = an.browser.open("/boards");
    assert!(tab.wait("value=\"thu\"").contains("value=\"2026-04-03\""));
}

#[test]
fn guests_hold_no_threads() {
    let (_machine, host) = open_host();
    let threads = || std::fs::read_dir(format!("/proc/{}/task", host.process.pid())).unwrap().count();
    let mut guests = scan_at_once(&host, 100);
    for (_, tab, _) in &mut guests {
        tab.go("/alone/2048");
        ["left", "up", "right"].into_iter().for_each(|way| tab.act(json!({"swipe": way})));
        tab.wait("class=\"spoken\"");
    }
    until("the threads that let them in have ended", || threads() < 40);
}
