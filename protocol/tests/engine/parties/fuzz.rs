//! Mutated messages, presences and agendas of parties.

use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::records::Verified;
use parlor_protocol::steers_text;
use parlor_protocol::testing::Fuzzer;
use parlor_protocol::wire::{Gossip, Presence};

use super::*;
use crate::chat::encoded;

fn scripts() -> [Script; 3] {
    [quiz(2), Script::Sequences { rounds: 2, alphabet: Alphabet::Mixed }, Script::Race { seconds: 9 }]
}

/// Gives some answer to whatever they are shown, which may well be refused.
fn try_answering(net: &mut Net, host: usize) {
    let Some(view) = net.party_views(host).next_back().flatten() else { return };
    let reply = match view.prompt {
        Some(Prompt::Race { .. }) => Reply::Moves(Moves::from_iter([Direction::Left, Direction::Up])),
        Some(Prompt::Recall { .. }) => text("7"),
        _ => RIGHT,
    };
    net.try_in_party(host, net.answer_of(host, reply));
}

#[track_caller]
fn assert_safe_to_show(net: &Net, host: usize) {
    for view in net.party_views(host).flatten() {
        assert!(view.round <= view.rounds && view.rounds <= 1_000 && view.teams <= 8, "{view:?}");
        let texts = match &view.prompt {
            Some(Prompt::Question { text, choices }) => [choices, std::slice::from_ref(text)].concat(),
            Some(Prompt::Recall { text, .. }) => vec![text.clone()],
            Some(Prompt::Race { .. }) | None => Vec::new(),
        };
        assert!(texts.len() <= 7 && !texts.concat().contains(steers_text), "{view:?}");
    }
}

#[test]
fn garbled_traffic_counts_no_answer_that_was_not_given() {
    let mut counted = 0;
    Fuzzer::each(60, |fuzzer| {
        let mut net = Net::partying(quiz(2));
        net.garbler = Some(fuzzer);
        for _ in 0..15 {
            [B, C].into_iter().for_each(|host| try_answering(&mut net, host));
            net.wait(1);
        }
        net.garbler = None;
        net.try_in_party(A, PartyCommand::Lead(Lead::End));
        let answers = Vec::from_iter(net.table(A).rounds.iter().flat_map(|round| round.answers.values()));
        assert!(net.table(A).is_over && answers.iter().all(|answer| answer.reply == Some(RIGHT)));
        counted += answers.len();
        for host in [A, B, C] {
            assert_safe_to_show(&net, host);
            assert!(net[host].records.values().all(|record| Verified::check(record.bytes()).is_ok()));
        }
    });
    assert!(counted > 100, "{counted}");
}

/// A leader's node can say anything.
#[test]
fn a_mutant_feed_is_dropped_or_safe_to_show_and_to_answer() {
    let mut shown = 0;
    Fuzzer::each(30, |mut fuzzer| {
        let mut net = Net::partying(fuzzer.pick(&scripts()).clone());
        let (feed, before) = (net.last_feed(), net.party_views(B).count());
        net[A].unplugged = true;
        for step in 1..100 {
            let next = PartyMessage::Feed(PartyFeed { serial: feed.serial + step, ..feed.clone() }.into());
            net.feed(B, Input::Message(net[A].node, fuzzer.mutate(&Message::Party(next).encode())));
            try_answering(&mut net, B);
            net.wait(0.05);
        }
        assert_safe_to_show(&net, B);
        shown += net.party_views(B).count() - before;
    });
    assert!(shown > 100, "{shown}");
}

#[test]
fn a_signed_mutant_presence_lists_no_party_of_anothers_and_spoils_no_record() {
    let (source, mut listed) = (Net::gathered(quiz(1)), 0);
    let leads = source[A].presences().last().unwrap().leads;
    Fuzzer::each(20, |mut fuzzer| {
        let mut net = Net::of(3);
        net.open_party(B, quiz(1));
        net.join_party([A, C]);
        let joined = Presence { leads: leads.clone(), ..net[A].presences().last().unwrap() };
        net.kill(A);
        for counter in 1_000..1_050 {
            let body = fuzzer.mutate(&encoded(&Presence { counter, ..joined.clone() }));
            let (gossip, puppet) =
                (Gossip::Presence(testing::any_presence(&body, &net[A].key)), net.puppet(B));
            net.inject_gossip(puppet, B, gossip.encode());
            net.dismiss(puppet, B);
            net.wait(0.2);
            let others = Vec::from_iter(net.open_parties(B).iter().skip(1).cloned());
            assert!(others.iter().all(|it| it.plan.leader == net[A].id()));
            assert!(!others.iter().flat_map(|it| &it.title).any(|title| title.contains(steers_text)));
            listed += others.len();
        }
        net.try_in_party(B, PartyCommand::Lead(Lead::Start));
        assert!(net[B].records.values().all(|record| Verified::check(record.bytes()).is_ok()));
    });
    assert!(listed > 100, "{listed}");
}

/// Those of a leader and of a player in each kind of party, before its start and in a round.
fn agendas() -> Vec<(usize, Vec<u8>)> {
    let mut agendas = Vec::new();
    for script in scripts() {
        let mut net = Net::gathered(script);
        let mut note =
            |net: &Net| agendas.extend([A, B].map(|it| (it, net[it].agendas[&net[it].id()].clone())));
        note(&net);
        net.begin();
        try_answering(&mut net, B);
        net.wait(2);
        note(&net);
    }
    agendas
}

#[test]
fn a_mutated_agenda_is_dropped_or_resumes_a_party_that_can_be_left() {
    let (agendas, mut resumed) = (agendas(), 0);
    Fuzzer::each(1_500, |mut fuzzer| {
        let ((host, agenda), mut net) = (fuzzer.pick(&agendas), Net::default());
        net.add(|_| {});
        net[A].key = testing::key(*host as u64);
        net[A].profile = testing::profile(&net[A].key, "Lan", false);
        net[A].agendas = [(net[A].id(), fuzzer.mutate(agenda))].into();
        net.restart(A);
        net.sign_in(A);
        resumed += u32::from(net.party_views(A).count() > 0);
        for lead in [Lead::Next, Lead::Next, Lead::End] {
            net.try_in_party(A, PartyCommand::Lead(lead));
            net.wait(2);
        }
        assert_safe_to_show(&net, A);
        net.in_party(A, PartyCommand::Leave);
    });
    assert!(resumed > 100, "{resumed}");
}
