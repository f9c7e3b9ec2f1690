//! Mutated input to live engines. `PARLOR_FUZZ=100` runs a hundred times as many.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::engine::io::{Judgement, Send};
use parlor_protocol::engine::{Audience, Command, Status};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::games::{Action, Setup};
use parlor_protocol::records::{Format, Verified};
use parlor_protocol::replica::Fingerprint;
use parlor_protocol::testing::{self, Fuzzer, key, win};
use parlor_protocol::wire::{Gossip, Hosting, Message, Presence, Relay, Route, Seek};
use serde_bytes::ByteBuf;

use crate::chat::encoded;
use crate::net::{A, B, C, Host, Net};
use crate::player::memory;

fn wins(times: impl Iterator<Item = u32>) -> Vec<Verified> {
    let keys = [key(8), key(9)];
    times.map(|at| win([&keys[0], &keys[1]], at)).collect()
}

/// Tries a step of each game, whatever state the host is in.
fn poke(net: &mut Net, host: usize, cell: usize) {
    net.mark(host, cell);
    net.command(host, Command::Act(Action::Answer("1".into())));
}

#[test]
fn garbled_traffic_stores_nothing_invalid_and_hangs_no_match() {
    let (records, mut played) = (wins(0..3), 0);
    Fuzzer::each(150, |mut fuzzer| {
        let setup = *fuzzer.pick(&[Setup::TicTacToe, memory(Mode::Duel)]);
        let mut net = Net::of(2);
        net.garbler = Some(fuzzer);
        net.challenge(A, B, setup);
        net.wait(2);
        net[B].invites().iter().for_each(|invite| net.command(B, Command::Accept(invite.id)));
        for cell in 0..6 {
            net.wait(1);
            [A, B].into_iter().for_each(|host| poke(&mut net, host, cell));
        }
        net.command(A, Command::Publish(records.clone()));
        net.join(|_| {});
        net.command(B, Command::SignOut);
        net.garbler = None;
        net.wait(65);
        for host in &net.hosts {
            assert!(!host.is_playing() && host.journals.is_empty());
            assert!(host.records.values().all(|record| Verified::check(record.bytes()).is_ok()));
        }
        played += net[A].engine.replica().history(net[A].id()).len();
    });
    assert!(played > 50, "{played}");
}

#[test]
fn a_mutated_sync_frame_is_answered_or_cuts_its_sender() {
    let mut net = Net::default();
    for records in [wins((0..700).filter(|at| at % 50 > 0)), wins(40..750)] {
        let host = net.add(|_| {});
        net.command(host, Command::Publish(records));
    }
    let held = net[A].records.clone();
    let ours = Vec::from_iter(held.values().cloned());
    net.connect(A, B);
    let frames = net.hosts.iter().flat_map(|host| host.messages()).filter_map(|message| match message {
        Message::Reconcile { frame, .. } | Message::Reconciled { frame, .. } => Some(frame),
        _ => None,
    });
    let (frames, set) = (Vec::from_iter(frames), "match/tictactoe".to_owned());
    let (mut net, mut cuts) = (Net::default(), [0, 0]);
    net.add(|_| {});
    net.command(A, Command::Publish(ours));
    Fuzzer::each(4_000, |mut fuzzer| {
        let frame = fuzzer.pick(&frames);
        let (frame, puppet) = (ByteBuf::from(fuzzer.mutate(frame)), net.puppet(A));
        net[A].sent.clear();
        if fuzzer.below(2) == 0 {
            net.inject(puppet, A, &Message::Reconcile { request: 0, set: set.clone(), frame });
            assert_ne!(net[A].has_cut(puppet), net[A].messages().next().is_some());
        } else {
            let sets = BTreeMap::from([(set.clone(), Fingerprint([0; 16]))]);
            net.inject(puppet, A, &Message::Summary { sets });
            let asked =
                |message| if let Message::Reconcile { request, .. } = message { Some(request) } else { None };
            let request = net[A].messages().find_map(asked).unwrap();
            net.inject(puppet, A, &Message::Reconciled { request, frame });
        }
        cuts[usize::from(net[A].has_cut(puppet))] += 1;
        net.dismiss(puppet, A);
        net.wait(0.05);
    });
    assert!(net[A].records.keys().eq(held.keys()) && cuts.iter().all(|count| *count > 500), "{cuts:?}");
}

#[test]
fn a_signed_mutant_presence_brings_in_no_forged_profile() {
    let (mut net, signer, mut forwarded) = (Net::of(1), key(9), 0);
    let profile = ByteBuf::from(testing::profile(&signer, "Thư", false).bytes());
    let genuine = [profile.to_vec(), net[A].profile.bytes().to_vec()];
    let mut source = Net::of(1);
    (source[A].key, source[A].profile) = (signer.clone(), testing::profile(&signer, "Thư", false));
    source.sign_in(A);
    let id = source.gather(Format::Knockout);
    source.command(A, Command::EnterTournament(id));
    let Presence { hosting, entry, .. } = last_presence(&source[A]);
    assert!(hosting.is_some() && entry.is_some());
    let mut opened = 0;
    Fuzzer::each(3_000, |mut fuzzer| {
        let (node, profile, addresses) = (net.puppet(A), profile.clone(), vec!["192.0.2.1:4000".into()]);
        let calling = Some(net[A].node);
        let presence = Presence {
            seek: Some(Seek { setup: Setup::Caro, arena: Some(id), rating: 1500, eager: true }),
            clocks: vec![(id, 1_000)],
            stopped: false,
            leads: None,
            joins: None,
            profile,
            node,
            counter: 1,
            status: Status::Online,
            addresses,
            calling,
            hosting: hosting
                .clone()
                .map(|it| Hosting { name: Some("Cúp".into()), seconds: Some(600), ..it }),
            entry,
            route: Route {
                relays: vec![Relay { node, address: Some("192.0.2.2:4000".into()) }],
                open: true,
                refused: true,
            },
        };
        let mut body = Vec::new();
        ciborium::into_writer(&presence, &mut body).unwrap();
        let gossip = Gossip::Presence(testing::any_presence(&fuzzer.mutate(&body), &signer));
        forwarded += u32::from(net.inject_gossip(node, A, gossip.encode()) == Judgement::Forward);
        assert!(net[A].records.values().all(|record| genuine.contains(&record.bytes().to_vec())));
        net.dismiss(node, A);
        net[A].sent.clear();
        net.wait(0.01);
        assert!(net[A].openings().iter().all(|opening| opening.plan.organiser == signer.player()));
        opened += net[A].openings().len();
        net[A].events.clear();
    });
    assert!(forwarded > 300 && opened > 10, "{forwarded} {opened}");
}

fn last_presence(host: &Host) -> Presence {
    let gossip = |send: &Send| if let Send::Gossip(bytes) = send { Gossip::decode(bytes) } else { None };
    let Some(Gossip::Presence(signed)) = host.sent.iter().rev().find_map(gossip) else {
        panic!("no presence")
    };
    let (body, _): (ByteBuf, ByteBuf) = ciborium::from_reader(&signed[..]).unwrap();
    ciborium::from_reader(&body[..]).unwrap()
}

#[test]
fn garbled_traffic_shows_no_step_that_was_not_played_and_no_line_that_was_not_said() {
    let (mut shown, mut heard) = (0, 0);
    Fuzzer::each(60, |fuzzer| {
        let (mut net, mut played) = (Net::of(4), Vec::new());
        net.garbler = Some(fuzzer);
        net.gather(Format::RoundRobin);
        net.command(A, Command::StartTournament);
        let garbler = net.garbler.take();
        net.challenge(A, B, Setup::TicTacToe);
        net.wait(1);
        // One may have been cut off for what it seemed to say.
        let Some(invite) = net[B].invites().pop() else { return };
        net.command(B, Command::Accept(invite.id));
        net.garbler = garbler;
        net.watch(C, A);
        for cell in 0..12 {
            let host = cell % 2;
            played.push(net[host].view().position.clone());
            net.mark(host, cell / 2);
            played.push(net[host].view().position.clone());
            net.say(host, [Audience::Lobby, Audience::Opponent][cell / 2 % 2], &cell.to_string());
            net.wait(0.6);
        }
        assert!(net[C].watched_views().iter().all(|watched| played.contains(&watched.position)));
        for host in &net.hosts {
            let mut cells = BTreeSet::new();
            for line in host.lines() {
                let cell: usize = line.text.parse().unwrap();
                assert!(cell < 12 && line.player == net[cell % 2].id() && cells.insert(cell), "{line:?}");
            }
            assert!(host.records.values().all(|record| Verified::check(record.bytes()).is_ok()));
        }
        (shown, heard) = (shown + net[C].watched_views().len(), heard + net[C].lines().len());
    });
    assert!(shown > 60 && heard > 60, "{shown} {heard}");
}

#[test]
fn a_signed_mutant_line_is_dropped_or_safe_to_show() {
    let (mut net, mut counter) = (Net::of(2), 0);
    Fuzzer::each(1_500, |mut fuzzer| {
        // A mutant's counter can silence its node, so the speaker keeps moving to a new one.
        if counter % 10 == 0 {
            net.kill(A);
            net.restart(A);
            net.sign_in(A);
        }
        counter += 1;
        let body = fuzzer.mutate(&encoded(&net.remark(counter, &"chào bạn ".repeat(20))));
        net.inject_gossip(net[A].node, B, Gossip::Chat(testing::any_remark(&body, &net[A].key)).encode());
    });
    for line in net[B].lines() {
        assert!((1..=200).contains(&line.text.chars().count()) && !line.text.contains(char::is_control));
    }
    assert!(net[B].lines().len() > 50, "{}", net[B].lines().len());
}

/// Journals of both seats of both games, at several moments.
fn journals() -> Vec<(usize, Vec<u8>)> {
    let mut journals = Vec::new();
    for setup in [Setup::TicTacToe, memory(Mode::Ladder)] {
        let (mut net, sides) = Net::playing(setup);
        for cell in 0..6 {
            net.wait(3.5);
            poke(&mut net, sides[(cell + cell / 2) % 2], cell);
            journals.extend(
                sides.iter().flat_map(|&host| net[host].journals.values().map(move |it| (host, it.clone()))),
            );
        }
    }
    journals
}

#[test]
fn a_mutated_journal_is_dropped_or_resumes_a_match_that_ends() {
    let (journals, mut resumed) = (journals(), 0);
    Fuzzer::each(1_000, |mut fuzzer| {
        let ((host, journal), mut net) = (fuzzer.pick(&journals), Net::default());
        net.add(|_| {});
        net[A].key = key(*host as u64);
        net[A].profile = testing::profile(&net[A].key, "Lan", false);
        net[A].journals = [(net[A].id(), fuzzer.mutate(journal))].into();
        net.restart(A);
        net.sign_in(A);
        resumed += u32::from(net[A].is_playing());
        poke(&mut net, A, 8);
        // Asleep, so that the countdown doesn't cost a signature a second.
        net[A].stopped = true;
        net.wait(60);
        net[A].stopped = false;
        net.wait(1);
        assert!(!net[A].is_playing() && net[A].journals.is_empty());
    });
    assert!(resumed > 100, "{resumed}");
}
