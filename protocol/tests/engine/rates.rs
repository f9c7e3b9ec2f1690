//! A peer that sends too much is cut off, and a live match doesn't notice.

use parlor_protocol::NodeId;
use parlor_protocol::engine::io::{Input, Judgement};
use parlor_protocol::engine::{Audience, Cause, Command, Cue, InviteId, Status};
use parlor_protocol::games::Setup;
use parlor_protocol::limits::MAX_MESSAGE_BYTES;
use parlor_protocol::records::RecordId;
use parlor_protocol::replica::Outcome;
use parlor_protocol::testing::{key, profile, win};
use parlor_protocol::wire::{Challenge, Gossip, Message, Presence};
use serde_bytes::ByteBuf;

use crate::net::{A, B, C, Net, presence_at};

fn presence(node: NodeId) -> ByteBuf {
    presence_at(node, profile(&key(9), "Flood", false).bytes()).sign(&key(9))
}

fn challenge(net: &Net, presence: &ByteBuf, number: usize) -> Message {
    let (invite, setup) = (InviteId((number as u128).to_le_bytes()), Setup::TicTacToe.into());
    let presence = presence.clone();
    Message::Challenge(Challenge {
        sought: false,
        score: None,
        invite,
        presence,
        to: net[A].id(),
        setup,
        at: 0,
        after: None,
        fixture: None,
    })
}

/// Floods a player in the middle of a match, and checks that `burst` sends are allowed and no more.
#[track_caller]
fn assert_cut_after(burst: usize, mut send: impl FnMut(&mut Net, NodeId, usize)) {
    let (mut net, sides) = Net::after(&[0, 3]);
    let puppet = net.puppet(A);
    (0..burst).for_each(|number| send(&mut net, puppet, number));
    assert!(!net[A].has_cut(puppet));
    assert!(net[A].engine.backlog() < 300);
    send(&mut net, puppet, burst);
    assert!(net[A].has_cut(puppet));
    net.marks(sides, &[1, 4, 2]);
    assert_eq!(net[sides[0]].endings(), [(Outcome::Win, Cause::PlayedOut)]);
    assert_eq!(net[A].cued(Cue::Interrupted), 0);
    assert!([B, C].iter().all(|&host| !net[host].has_cut(net[A].node)), "it passed the flood on");
}

#[test]
fn too_many_messages() {
    let message = Message::Withdraw { invite: InviteId([0; 16]) };
    assert_cut_after(20_000, |net, from, _| net.inject(from, A, &message));
}

#[test]
fn too_many_challenges() {
    let mut signed = None;
    assert_cut_after(2_000, |net, from, number| {
        let message = challenge(net, signed.get_or_insert_with(|| presence(from)), number);
        net.inject(from, A, &message);
    });
}

#[test]
fn too_many_presences() {
    let gossip = Gossip::Presence(presence(NodeId([99; 32]))).encode();
    assert_cut_after(10_000, |net, from, _| _ = net.inject_gossip(from, A, gossip.clone()));
}

#[test]
fn too_many_records() {
    let gossip = Gossip::Records(vec![win([&key(8), &key(9)], 1).bytes().to_vec().into()]).encode();
    assert_cut_after(4_000, |net, from, _| _ = net.inject_gossip(from, A, gossip.clone()));
}

#[test]
fn too_many_sync_requests() {
    assert_cut_after(800, |net, from, _| net.inject(from, A, &Message::Fetch { request: 0, ids: vec![] }));
}

#[test]
fn too_much_junk() {
    assert_cut_after(100, |net, from, _| _ = net.inject_gossip(from, A, vec![0xff]));
}

#[test]
fn one_message_that_is_too_long() {
    let message = Message::Fetch { request: 0, ids: vec![RecordId([0; 32]); MAX_MESSAGE_BYTES / 32] };
    assert_cut_after(0, |net, from, _| net.inject(from, A, &message));
}

#[test]
fn a_player_is_shown_only_a_few_of_many_challenges() {
    let mut net = Net::of(1);
    let puppet = net.puppet(A);
    let signed = presence(puppet);
    (0..100).for_each(|number| net.inject(puppet, A, &challenge(&net, &signed, number)));
    assert_eq!((net[A].invites().len(), net[A].open_invites() <= 1), (10, true));
}

#[test]
fn a_flood_within_the_limits_does_not_silence_our_own_news() {
    let (mut net, sides) = Net::after(&[0, 3, 1, 4]);
    let record = win([&key(8), &key(9)], 1).bytes().to_vec();
    let presence = Gossip::Presence(presence(NodeId([99; 32]))).encode();
    let records = Gossip::Records(vec![record.into()]).encode();
    net.lose(|_, _| true);
    for host in sides {
        let puppet = net.puppet(host);
        (0..6_000).for_each(|_| _ = net.inject_gossip(puppet, host, presence.clone()));
        (0..2_100).for_each(|_| _ = net.inject_gossip(puppet, host, records.clone()));
    }
    net.lose_nothing();
    net.mark(sides[0], 2);
    assert_eq!(net[C].sees(&net[sides[0]]), Some(Status::Online));
    assert_eq!(net[C].tally(&net[sides[0]]).wins, 1);
}

/// A match between A and B that only C can tell a fourth player of, with a flooder at C.
fn assert_passed_on_despite(mut flood: impl FnMut(&mut Net, NodeId)) {
    let mut net = Net::default();
    let far = (0..4).map(|_| net.add(|_| {})).last().unwrap();
    for host in [A, B, far] {
        net.connect(host, C);
        net.sign_in(host);
    }
    let sides = net.start(A, B, Setup::TicTacToe);
    net.marks(sides, &[0, 3, 1, 4]);
    let puppet = net.puppet(C);
    flood(&mut net, puppet);
    assert!(!net[C].has_cut(puppet));
    // No time passes, so neither the budget's refill nor sync can help.
    net.mark(sides[0], 2);
    net.command(A, Command::Say(Audience::Lobby, "gg".into()));
    assert_eq!(net[far].sees(&net[sides[0]]), Some(Status::Online));
    assert_eq!(net[far].tally(&net[sides[0]]).wins, 1);
    assert_eq!(net[far].lines().len(), 1);
}

/// Sends gossip until it is no longer passed on, and some more.
fn exhaust(net: &mut Net, from: NodeId, mut gossip: impl FnMut(u64) -> Gossip) {
    let mut ignored = 0;
    for number in 1..6_000 {
        ignored += usize::from(net.inject_gossip(from, C, gossip(number).encode()) == Judgement::Ignore);
        if ignored == 20 {
            return;
        }
    }
    panic!("all of the flood was passed on");
}

#[test]
fn a_flood_of_repeats_does_not_crowd_out_others_gossip() {
    assert_passed_on_despite(|net, puppet| {
        let (signed, record) = (presence(NodeId([99; 32])), win([&key(8), &key(9)], 1));
        exhaust(net, puppet, |_| Gossip::Presence(signed.clone()));
        exhaust(net, puppet, |_| Gossip::Records(vec![record.bytes().to_vec().into()]));
    });
}

#[test]
fn a_flood_of_news_does_not_crowd_out_others_gossip() {
    assert_passed_on_despite(|net, puppet| {
        let first = presence_at(NodeId([99; 32]), profile(&key(9), "Flood", false).bytes());
        exhaust(net, puppet, |counter| Gossip::Presence(Presence { counter, ..first.clone() }.sign(&key(9))));
        let record = |number| win([&key(8), &key(9)], number).bytes().to_vec().into();
        exhaust(net, puppet, |number| Gossip::Records(vec![record(number as _)]));
    });
}

#[test]
fn a_flood_that_waits_to_be_checked_leaves_checks_for_other_neighbours() {
    let mut net = Net::of(1);
    let (flooder, honest) = (net.puppet(A), net.puppet(A));
    let bytes = Gossip::Records(vec![win([&key(8), &key(9)], 1).bytes().to_vec().into()]).encode();
    let mut checks = |from, ticket| {
        let gossip = Input::Gossip { from, ticket, bytes: bytes.clone() };
        net[A].engine.handle(Default::default(), gossip).jobs.len()
    };
    assert_eq!((0..1_000).map(|ticket| checks(flooder, ticket)).sum::<usize>(), 64);
    assert_eq!(checks(honest, 1_000), 1);
}
