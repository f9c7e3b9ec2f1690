//! What a leader can do, and what a class or a host can do to a party.

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::games::party::Scoring;
use parlor_protocol::replica::ClassRefusal;

use super::*;
use crate::classes::{newcomer, rule, seated};

#[test]
fn a_pause_stops_the_clock_and_takes_no_answer() {
    let mut net = Net::partying(quiz(1));
    net.wait(4);
    net.lead(Lead::Pause(true));
    net.wait(600);
    let view = net.party(B);
    assert_eq!(
        (view.stage, view.is_paused, view.is_interrupted, view.elapsed.as_secs()),
        (Open, true, false, 4)
    );
    net.assert_party_refuses(B, net.answer_of(B, RIGHT), PartyRefusal::Paused);
    net.lead(Lead::Pause(false));
    net.reply(B, RIGHT);
    net.wait(17.4);
    assert_eq!(net.stage(B), (Open, 1));
    net.wait(0.1);
    assert_eq!((net.stage(B), net.points(B)), ((Results, 1), 900));
}

#[test]
fn a_skipped_round_earns_nothing_and_has_no_record() {
    let mut net = Net::partying(quiz(3));
    net.reply(B, RIGHT);
    let stale = net.answer_of(C, RIGHT);
    net.lead(Lead::Skip);
    assert_eq!(net.stage(B), (Ready, 2));
    net.wait(2);
    net.assert_party_refuses(C, stale, PartyRefusal::NoRound);
    net.reply(B, WRONG);
    net.reply(C, RIGHT);
    net.assert_party_refuses(A, PartyCommand::Lead(Lead::Skip), PartyRefusal::NoRound);
    net.await_next_round();
    net.lead(Lead::Skip);
    let rounds = Vec::from_iter(net.table(B).rounds.iter().map(|closed| closed.round));
    assert_eq!((net.party(B).stage, net.table(B).is_over, rounds), (Over, true, vec![1]));
    assert_eq!([net.points(B), net.points(C)], [0, 1000]);
    net.assert_one_table(B);
}

#[test]
fn a_party_that_waits_moves_on_at_each_click() {
    let mut net = Net::gathered(quiz(2));
    net.lead(Lead::Wait(true));
    net.lead(Lead::Start);
    net.lead(Lead::Next);
    assert_eq!(net.stage(B), (Open, 1));
    net.reply(B, RIGHT);
    net.wait(2);
    net.lead(Lead::Next);
    net.wait(0.5);
    net.assert_party_refuses(C, net.answer_of(C, RIGHT), PartyRefusal::NoRound);
    net.wait(600);
    assert_eq!((net.stage(B), net.party(B).allowed, net.points(B)), ((Results, 1), None, 1000));
    net.lead(Lead::Next);
    assert_eq!(net.stage(B), (Ready, 2));
}

#[test]
fn ending_keeps_the_finished_rounds_and_drops_the_open_one() {
    let mut net = Net::partying(quiz(5));
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    net.await_next_round();
    net.reply(B, RIGHT);
    net.lead(Lead::End);
    assert_eq!((net.party(B).stage, net.table(B).is_over, net.points(B)), (Over, true, 1000));
    net.assert_party_refuses(A, PartyCommand::Lead(Lead::Next), PartyRefusal::NotLeading);
    net.assert_one_table(B);
    net.wait(1);
    assert!(net.hosts.iter().all(|host| host.agendas.is_empty()));
}

#[test]
fn ending_a_race_counts_every_move_though_its_players_have_gone() {
    for have_gone in [false, true] {
        let mut net = Net::partying(Script::Race { seconds: 600 });
        net.wait(0.1);
        let score = net.race(B, 40);
        if have_gone {
            net.wait(1);
            [B, C].into_iter().for_each(|host| net.kill(host));
            net.wait(5);
        }
        net.lead(Lead::End);
        net.wait(1.6);
        assert_eq!((net.party(A).stage, net.table(A).rows[0].points), (Over, score));
    }
}

#[test]
fn a_party_that_is_called_off_leaves_no_record() {
    let mut net = Net::gathered(quiz(1));
    net.lead(Lead::End);
    net.wait(0.25);
    assert_eq!((net.party(B).stage, &net.party(B).table, net.open_parties(C).len()), (Over, &None, 0));
    assert_eq!(net[A].engine.replica().parties(), []);
}

#[test]
fn without_speed_every_right_answer_earns_full_points() {
    let mut net = Net::gathered(quiz(1));
    net.lead(Lead::Scoring(Scoring { by_speed: false, ..Scoring::default() }));
    net.begin();
    net.wait(19);
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!(net.points(B), 1000);
}

#[test]
fn only_its_leader_takes_a_party_off_the_boards_and_puts_it_back() {
    let mut net = Net::partying(quiz(1));
    let id = net.party(A).id;
    net.assert_party_refuses(B, PartyCommand::Void(id, true), PartyRefusal::NotLeading);
    net.in_party(A, PartyCommand::Void(id, true));
    net.lead(Lead::End);
    assert!(net.table(B).is_void);
    net.in_party(A, PartyCommand::Void(id, false));
    assert!(!net.table(B).is_void && net.table(B).is_over);
}

/// The organiser leads, and A and B have joined.
fn in_class() -> Net {
    let mut net = seated();
    net.open_party(C, quiz(1));
    net.join_party([A, B]);
    net.in_party(C, PartyCommand::Lead(Lead::Start));
    net.wait(3);
    net
}

#[test]
fn in_a_class_students_lead_only_if_they_may_and_play_only_with_a_seat() {
    let mut net = in_class();
    let open = PartyCommand::Open(quiz(1), PartyOptions::default());
    assert_eq!(net.try_in_party(A, open.clone()), Some(ClassRefusal::EventsClosed.into()));
    let (stranger, party) = (newcomer(&mut net), net.party(C).id);
    let refusal = net.try_in_party(stranger, PartyCommand::Join { party, with: None });
    assert_eq!(refusal, Some(ClassRefusal::Outside.into()));
    assert_eq!(Vec::from_iter(net.table(A).rows.iter().map(|row| &*row.name)), ["Lê An", "Vũ Bình"]);
    rule(&mut net, |rules| rules.open_events = true);
    net.in_party(A, open);
}

#[test]
fn the_classes_pause_holds_a_party() {
    let mut net = in_class();
    rule(&mut net, |rules| rules.paused = true);
    net.wait(100);
    net.assert_party_refuses(A, net.answer_of(A, RIGHT), PartyRefusal::Paused);
    rule(&mut net, |rules| rules.paused = false);
    [A, B].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert!(net.points(A) > 990, "{}", net.points(A));
}

#[test]
fn a_leader_who_is_removed_leads_no_more() {
    let mut net = Net::partying(quiz(2));
    net.feed(A, Input::Banish(net[A].id(), true));
    net.wait(1);
    assert_eq!([A, B].map(|host| net.party(host).stage), [Over; 2]);
    net.in_party(A, PartyCommand::Leave);
}
