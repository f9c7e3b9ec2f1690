//! Players who come late, go and come back, or are hard to reach.

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::engine::io::Send;
use parlor_protocol::wire::Gossip;

use super::*;
use crate::net::message;

#[test]
fn a_late_arrival_answers_the_open_round_with_the_time_that_is_left() {
    let mut net = Net::partying(quiz(2));
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    net.await_next_round();
    net.wait(3.5);
    let late = net.join(|_| {});
    net.wait(0.25);
    assert!(net.open_parties(late)[0].started);
    net.join_party([late]);
    assert_eq!((net.stage(late), net.table(late).rounds.len()), ((Open, 2), 1));
    [B, C].into_iter().for_each(|host| net.reply(host, WRONG));
    assert_eq!(net.stage(A), (Open, 2), "the round waits for them too");
    net.reply(late, RIGHT);
    assert_eq!((net.points(late), net.table(late).rows.len()), (900, 3));
    net.assert_one_table(late);
}

#[test]
fn whoever_leaves_before_the_start_has_no_row_and_whoever_leaves_after_keeps_theirs() {
    let mut net = Net::gathered(quiz(2));
    let early = net.phone(B, 1);
    net.join_party([early]);
    net.in_party(early, PartyCommand::Leave);
    net.begin();
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    net.in_party(C, PartyCommand::Leave);
    net.await_next_round();
    net.reply(B, WRONG);
    assert_eq!(net.stage(A), (Results, 2), "nobody waits for those who have left");
    assert_eq!(Vec::from_iter(net.table(A).rows.iter().map(|row| row.points)), [1000, 1000]);
}

#[test]
fn a_guest_who_reloads_or_locks_their_phone_keeps_their_place_their_answer_and_their_points() {
    for host in [A, B] {
        let mut net = Net::gathered(quiz(3));
        let guest = net.phone(host, 1);
        net.join_party([guest]);
        net.begin();
        net.reply(guest, RIGHT);
        net.lock(guest);
        net.phone(host, 1);
        assert_eq!((net.stage(guest), net.party(guest).reply.clone()), ((Open, 1), Some(RIGHT)));
        net.assert_party_refuses(guest, net.answer_of(guest, WRONG), PartyRefusal::Answered);

        net.lock(guest);
        for _ in 0..2 {
            net.wait(0.25);
            [B, C].into_iter().for_each(|host| net.reply(host, WRONG));
            net.await_next_round();
        }
        net.wait(4);
        net.phone(host, 1);
        assert_eq!((net.stage(guest), net.points(guest)), ((Open, 3), 1000));
        net.reply(guest, RIGHT);
        net.await_stage(guest, Over);
        assert_eq!(net.points(guest), 1900);
        net.assert_one_table(guest);
    }
}

#[test]
fn a_guest_who_comes_back_after_the_end_is_shown_the_podium() {
    let mut net = Net::gathered(quiz(1));
    let guest = net.phone(B, 1);
    net.join_party([guest]);
    net.begin();
    net.reply(guest, RIGHT);
    net.lock(guest);
    net.await_stage(A, Over);
    net.in_party(A, PartyCommand::Leave);
    net.phone(B, 1);
    assert_eq!((net.party(guest).stage, net.points(guest)), (Over, 1000));
}

#[test]
fn a_player_who_restarts_sends_the_answer_that_they_had_signed() {
    let mut net = Net::partying(quiz(1));
    net.lose(|_, send| matches!(message(send), Some(Message::Party(PartyMessage::Answer { .. }))));
    net.reply(B, RIGHT);
    net.lose_nothing();
    net.bounce(B, 1);
    net.reply(C, WRONG);
    net.wait(0.25);
    assert_eq!((net.stage(B), net.points(B)), ((Results, 1), 1000));
}

#[test]
fn leaving_and_joining_again_gives_no_fresh_board() {
    let mut net = Net::partying(Script::Race { seconds: 60 });
    net.race(B, 30);
    net.wait(1);
    let moves = net.party(B).reply.clone();
    net.in_party(B, PartyCommand::Leave);
    net.join_party([B]);
    assert!(moves.is_some() && net.party(B).reply == moves);
    net.assert_party_refuses(B, net.answer_of(B, Reply::Moves(Moves::default())), PartyRefusal::Answered);
}

#[test]
fn a_leader_behind_a_firewall_is_asked_to_dial() {
    let mut net = Net::apart([true, false]);
    net.sign_in(C);
    net.open_party(A, quiz(1));
    net.join_party([B, C]);
    net.begin();
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!(net.points(B), 1000);
    net.assert_one_table(B);
}

#[test]
fn a_player_whom_only_a_relay_reaches_plays_and_gets_the_records_from_their_neighbour() {
    let mut net = Net::apart([true; 2]);
    net.sign_in(C);
    net.open_party(A, quiz(2));
    net.join_party([B, C]);
    let leader = net[A].node;
    let asks_for_relay =
        |send: &Send| matches!(send, Send::Reach(to, how) if *to == leader && how.relays.is_some());
    assert!(net[B].sent.iter().any(asks_for_relay));
    net.connect_by_relay(B, A);
    net.begin();
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!((net.stage(B), net.points(B), net[B].engine.relayed_count()), ((Results, 1), 1000, 1));

    net.await_next_round();
    net.lose(
        |_, send| matches!(send, Send::Gossip(it) if matches!(Gossip::decode(it), Some(Gossip::Records(_)))),
    );
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!(net.stage(B), (Marking, 2));
    net.wait(2);
    assert_eq!((net.stage(B), net.points(B)), ((Results, 2), 2000), "sync makes up for lost gossip");
    net.assert_one_table(B);
}

#[test]
fn a_full_replica_takes_the_rounds_that_its_player_missed() {
    let mut net = Net::of(2);
    net.join(|config| config.max_records = 3);
    net.open_party(A, quiz(1));
    net.join_party([B, C]);
    net.begin();
    net.reply(B, RIGHT);
    net.await_stage(C, Results);
    net.assert_one_table(C);
}
