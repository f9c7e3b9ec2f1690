//! Matches that a guest leaves, or that break off. A countdown really takes its minute.

use parlor_simulations::lan::{COUNTDOWN_ENDS_WITHIN, Machine, Pair, until, until_within};
use parlor_simulations::web::{Control, Guest, Tab, Table, WebHost, after};
use serde_json::json;

use crate::classes::{hosted, seated};
use crate::open_host;

#[track_caller]
fn wait_out_countdown(tab: &mut Tab, text: &str) {
    let start = std::time::Instant::now();
    while !tab.view().contains(text) {
        tab.next_within(COUNTDOWN_ENDS_WITHIN.saturating_sub(start.elapsed())).expect("the countdown ends");
    }
}

#[test]
fn a_guest_who_closes_the_tab_loses_and_is_told_on_coming_back() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    drop(an.tab);
    binh.tab.wait("If they aren't back by then, you win.");
    wait_out_countdown(&mut binh.tab, "class=\"result");
    assert!(binh.tab.wait("You win!").contains("An left, and wasn't back in time."));
    let mut tab = an.browser.open("/");
    assert!(tab.wait("You left, and weren't back in time.").contains("result loss"));
    tab.go("/boards");
    tab.wait("0 won · 0 drawn · 1 lost");
}

#[test]
fn a_guest_whose_phone_locks_while_they_wait_for_a_leaver_still_wins() {
    let (machine, elsewhere) = (Machine::local(), Machine::local());
    let mut binh = elsewhere.player("Binh", &[]);
    let host = WebHost::start(&machine, &["--peer", &binh.address()]);
    let mut an = host.guest("An");
    binh.sees(&an.id, "online");
    binh.send(json!({"cmd": "challenge", "to": an.id, "game": "tictactoe"}));
    an.tab.tap("accept ");
    let is_binh_first = binh.wait("started")["first"] == true;
    if !is_binh_first {
        an.tab.play(0);
    }
    binh.wait("turn");
    binh.send(json!({"cmd": "move", "cell": 4}));
    an.tab.wait("data-turn=");
    if is_binh_first {
        an.tab.play(0);
    }
    binh.process.signal("KILL");
    an.tab.wait("If they aren't back by then, you win.");
    drop(an.tab);
    until_within(COUNTDOWN_ENDS_WITHIN, "An has won", || {
        machine.board(&[]).iter().any(|row| row["id"] == an.id && row["wins"] == 1)
    });
}

#[test]
fn when_every_phone_goes_at_once_nobody_loses_and_the_desk_awards_the_match() {
    let (_laptop, _, host) = hosted();
    let mut desk = host.page();
    let [mut an, mut binh] = seated(&host, &mut desk, ["Lê An", "Vũ Bình"]);
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    drop((an.tab, binh.tab));
    wait_out_countdown(&mut desk, "To check 1");
    let view = desk.wait("Unfinished");
    let button = view.split("<button data-do=\"").find(|it| it.contains(">Vũ Bình wins<")).unwrap();
    let award = Control::of(button.split('"').next().unwrap());
    desk.act(award.tap);
    desk.wait("Awarded to Vũ Bình");
    let mut tab = binh.browser.open("/");
    tab.wait("data-path=");
    tab.go("/boards");
    tab.wait("1 won · 0 drawn · 0 lost");
    desk.tap("award ");
    desk.wait("To check 1");
    tab.wait_gone("1 won");
}

#[test]
fn after_a_restart_the_answer_that_is_sent_is_the_one_that_is_shown() {
    let (machine, mut host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    an.tab.challenge(&binh.id, "memory");
    binh.tab.tap("accept ");
    let prompt = an.tab.wait("id=\"prompt\"").split("id=\"prompt\"").nth(1).unwrap().to_owned();
    let first = after(&prompt, "<span>")[0][..1].to_owned();
    an.tab.wait("id=\"keypad\"");
    an.tab.tap(&format!("key type {first}"));
    an.tab.wait(&format!(">{first}</span> <span class=\"next"));
    host.process.signal("TERM");
    host.process.exit();

    let host = WebHost::start(&machine, &[]);
    [&mut an, &mut binh].into_iter().for_each(|guest: &mut Guest| guest.come_back(&host));
    let is_typed = an.tab.wait("id=\"keypad\"").contains(&format!(">{first}</span> <span class=\"next"));
    until("the round is over", || an.tab.view().contains("id=\"marked\""));
    assert!(an.tab.view().contains(&format!("An · {}/4", u8::from(is_typed))));
}

#[test]
fn a_podium_has_only_those_who_played() {
    let (_laptop, _, host) = hosted();
    let mut desk = host.page();
    let [mut idle, mut an, mut binh] = seated(&host, &mut desk, ["Chi", "Lê An", "Vũ Bình"]);
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    idle.tab.go("/boards");
    let view = idle.tab.wait("1 won");
    let podium = view.split("id=\"podium\"").nth(1).and_then(|rest| rest.split("<ol").next()).unwrap();
    assert!(podium.contains("Lê An") && podium.contains("Vũ Bình") && !podium.contains("Chi"), "{podium}");
    assert!(!view.contains("medal3"));
}
