//! Answers and feeds that no honest node sends.

use parlor_protocol::engine::PartyStage::*;
use parlor_protocol::records::{Claim, Nonce, Seal};
use parlor_protocol::wire::{Gossip, Joins, Moment, Presence};

use super::*;
use crate::net::presence_at;

fn feeding(feed: PartyFeed) -> Message {
    Message::Party(PartyMessage::Feed(feed.into()))
}

#[test]
fn a_forged_answer_is_not_counted_and_does_not_shut_the_true_one_out() {
    let mut net = Net::partying(quiz(2));
    let earlier = net.any_answer(B, WRONG, 0);
    net.lead(Lead::Skip);
    net.wait(2);
    let stranger = net.join(|_| {});
    let forgeries = [
        Answer { player: net[B].id(), ..net.any_answer(C, WRONG, 0) },
        Answer { reply: WRONG, ..net.any_answer(B, RIGHT, 0) },
        Answer { took: 9_000, ..net.any_answer(B, RIGHT, 0) },
        earlier,
        net.any_answer(B, Reply::Choice(2), 0),
        net.any_answer(B, text("Yes"), 0),
        net.any_answer(stranger, RIGHT, 0),
        net.any_answer(A, RIGHT, 0),
    ];
    for answer in forgeries {
        net.inject(net[C].node, A, &net.handing_in(answer));
    }
    [B, C].into_iter().for_each(|host| net.reply(host, RIGHT));
    assert_eq!((net.points(B), net.table(A).rounds[0].answers.len()), (1000, 2));
}

#[test]
fn only_a_players_first_answer_counts() {
    let mut net = Net::partying(quiz(1));
    for reply in [WRONG, RIGHT] {
        net.inject(net[B].node, A, &net.handing_in(net.any_answer(B, reply, 0)));
    }
    net.reply(C, RIGHT);
    assert_eq!(net.points(B), 0);
}

#[test]
fn moves_that_do_not_replay_earn_nothing() {
    let mut net = Net::partying(Script::Race { seconds: 5 });
    let moves = Moves::from_iter([Direction::Left; 200]);
    net.assert_party_refuses(B, net.answer_of(B, Reply::Moves(moves.clone())), PartyRefusal::Foreign);
    net.inject(net[B].node, A, &net.handing_in(net.any_answer(B, Reply::Moves(moves), 0)));
    net.await_stage(A, Over);
    assert!(net.table(A).rounds[0].answers.is_empty());
}

#[test]
fn a_node_that_goes_on_forging_answers_is_cut_off() {
    let mut net = Net::partying(quiz(1));
    let forged = net.handing_in(Answer { player: net[B].id(), ..net.any_answer(C, WRONG, 0) });
    let puppet = net.puppet(A);
    for _ in 0..=100 {
        assert!(!net[A].has_cut(puppet));
        net.inject(puppet, A, &forged);
    }
    assert!(net[A].has_cut(puppet));
}

#[test]
fn an_entry_that_its_player_did_not_sign_admits_nobody() {
    let mut net = Net::gathered(quiz(1));
    let joins = net[B].presences().filter_map(|presence| presence.joins).last();
    let (key, puppet) = (testing::key(9), net.puppet(A));
    let presence = Presence { joins, ..presence_at(puppet, testing::profile(&key, "Thư", false).bytes()) };
    assert!(matches!(joins, Some(Joins { party, .. }) if party == net.party(A).id));
    net.inject_gossip(puppet, A, Gossip::Presence(presence.sign(&key)).encode());
    net.begin();
    assert_eq!(net.table(B).rows.len(), 2);
    net.assert_one_table(B);
}

#[test]
fn only_the_leaders_node_can_feed_a_party_or_say_that_an_answer_has_come() {
    let mut net = Net::partying(quiz(1));
    let feed = PartyFeed { serial: u64::MAX, moment: Moment::Over, ..net.last_feed() };
    net.inject(net[C].node, B, &feeding(feed));
    assert_eq!(net.stage(B), (Open, 1));

    net[A].unplugged = true;
    net.reply(B, RIGHT);
    let Answer { player, signature, .. } = net.any_answer(B, RIGHT, 0);
    net.inject(net[C].node, B, &Message::Party(PartyMessage::Received { player, signature }));
    net[A].unplugged = false;
    net.await_stage(B, Results);
    assert_eq!(net.points(B), 1000);
}

#[test]
fn nobody_can_announce_a_party_in_anothers_name() {
    let mut net = Net::gathered(quiz(1));
    let leads = net[A].presences().filter_map(|presence| presence.leads).last();
    net.lead(Lead::End);
    let (key, puppet) = (testing::key(9), net.puppet(B));
    let presence = Presence { leads, ..presence_at(puppet, testing::profile(&key, "Thư", false).bytes()) };
    net.inject_gossip(puppet, B, Gossip::Presence(presence.sign(&key)).encode());
    net.wait(1);
    assert!(presence.leads.is_some() && net.open_parties(B).is_empty());
}

#[test]
fn a_feed_that_is_old_or_breaks_a_limit_is_not_shown() {
    let mut net = Net::partying(quiz(1));
    let (shown, next) =
        (net.party_views(B).count(), PartyFeed { serial: u64::MAX, waits: true, ..net.last_feed() });
    let open = |prompt| Moment::Open(prompt, Seal([0; 16]));
    let asking = |text: &str, choices| {
        open(Prompt::Question { text: text.into(), choices: vec!["x".into(); choices] })
    };
    let unsound = [
        PartyFeed { serial: 0, ..next.clone() },
        PartyFeed { round: 1, ..next.clone() },
        PartyFeed { rounds: 1_001, ..next.clone() },
        PartyFeed { teams: 9, ..next.clone() },
        PartyFeed { players: 251, ..next.clone() },
        PartyFeed { answered: 3, ..next.clone() },
        PartyFeed { racing: vec![(net[B].id(), 1); 6], ..next.clone() },
        PartyFeed { moment: asking("\x1b[2J", 2), ..next.clone() },
        PartyFeed { moment: asking(&"x".repeat(501), 2), ..next.clone() },
        PartyFeed { moment: asking("x", 7), ..next.clone() },
        PartyFeed { moment: open(Prompt::Race { seed: Nonce([0; 16]) }), ..next.clone() },
    ];
    for feed in unsound {
        net.inject(net[A].node, B, &feeding(feed.clone()));
        assert_eq!(net.party_views(B).count(), shown, "{feed:?}");
    }
    net.inject(net[A].node, B, &feeding(next));
    assert!(net.party(B).waits);
}

#[test]
fn whoever_passes_on_a_forged_round_is_cut_off() {
    let mut net = Net::partying(quiz(1));
    [B, C].into_iter().for_each(|host| net.reply(host, WRONG));
    let round = net[A].records.values().find(|record| matches!(record.claim(), Claim::Round(_))).unwrap();
    let made_right = |body: &mut Vec<u8>| {
        let choice = body.windows(4).position(|bytes| bytes == b"\xa1\x61c\x00").unwrap();
        body[choice + 3] = 1;
    };
    for forged in [&net[A].key, &net[B].key].map(|key| testing::resealed(round, key, made_right)) {
        let puppet = net.puppet(C);
        net.inject_gossip(puppet, C, Gossip::Records(vec![forged.into()]).encode());
        assert!(net[C].has_cut(puppet));
    }
    assert_eq!([net.points(B), net.points(C)], [0; 2]);
}
