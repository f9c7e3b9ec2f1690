//! A question belongs to its tab, and an answer to its question.

use parlor_simulations::lan::{PASSWORD, Pair};
use parlor_simulations::web::Table;
use serde_json::json;

use crate::open_host;

#[test]
fn deleting_is_asked_and_answered_only_in_the_tab_that_gave_the_password() {
    let (_machine, host) = open_host();
    let mut an = host.guest("An");
    an.keep();
    let mut elsewhere = host.browser();
    elsewhere.sign_in("An", PASSWORD).is(303, "");
    let mut others = [elsewhere.open("/account"), an.browser.open("/account")];
    an.tab.fill("delete", &[("proof", PASSWORD)]);
    an.tab.wait("id=\"dialog\"");
    for other in &mut others {
        assert!(!other.wait("id=\"leaving\"").contains("id=\"dialog\""));
        other.act_on(&an.tab.subject(), "yes");
        other.act("yes");
        other.go("/");
    }
    assert!(an.browser.has_joined());
    an.tab.tap("yes");
    an.tab.wait_closed();
}

#[test]
fn the_question_about_leaving_changes_with_the_facts_and_a_yes_to_the_old_one_does_nothing() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    let mut table = Table::start(&mut an, &mut binh, "tictactoe");
    table.play(&Pair::X_WINS[..1]);
    table.waiter.tap("leave");
    table.waiter.wait("won't count");
    let harmless = table.waiter.subject();
    table.play(&Pair::X_WINS[1..2]);
    table.mover.wait_gone("won't count");
    table.mover.act_on(&harmless, "yes");
    table.mover.tap("no");
    table.play(&Pair::X_WINS[2..]);
    table.waiter.wait("You win!");
}

#[test]
fn an_act_for_one_match_does_nothing_in_the_next() {
    let (_machine, host) = open_host();
    let (mut an, mut binh) = (host.guest("An"), host.guest("Binh"));
    Table::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS);
    let (first, again) = (an.tab.subject(), an.tab.offers("sequel").tap);
    an.tab.tap("sequel");
    binh.tab.tap("accept ");
    an.tab.wait_gone("class=\"result");
    binh.tab.wait_gone("class=\"result");
    (0..9).for_each(|cell| an.tab.act_on(&first, json!({"cell": cell})));
    an.tab.act(again);
    let mut table = Table::of(&mut an.tab, &mut binh.tab);
    table.play(&Pair::X_WINS);
    table.waiter.wait("You win!");
}
