//! What keeps a round robin or a knockout going in a real room.

use parlor_protocol::engine::io::{ClientId, Input};
use parlor_protocol::engine::{Cause, Command, Event, Refusal, Ruling, Warning};
use parlor_protocol::games::Setup;
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::PairingState;
use parlor_protocol::testing::{key, profile};

use crate::net::{A, B, C, Net};
use crate::tournaments::{D, WIN};

impl Net {
    fn start_another(&mut self) -> TournamentId {
        let id = self.gather(Format::RoundRobin);
        self.order(A, Command::StartTournament);
        id
    }
}

#[test]
fn a_walkover_is_undone_and_given_again() {
    let (mut net, id, seeds) = Net::cup::<4>(Format::Knockout);
    let (absent, state) = (net[seeds[0]].id(), |net: &Net| net.bracket(id).rounds[0][0].state);
    net.assert_refused(
        A,
        Command::Rule(id, Ruling::UndoWalkover { player: absent, round: 0 }),
        Refusal::NoWalkover,
    );
    for _ in 0..2 {
        net.order(A, Command::Rule(id, Ruling::Walkover { player: absent, round: 0 }));
        assert_eq!(state(&net), PairingState::Walkover(3));
        net.assert_refused(
            seeds[0],
            Command::Rule(id, Ruling::UndoWalkover { player: absent, round: 0 }),
            Refusal::NotOrganiser,
        );
        net.order(A, Command::Rule(id, Ruling::UndoWalkover { player: absent, round: 0 }));
        assert_eq!(state(&net), PairingState::Ready);
    }
    net.play_pairing(id, [seeds[0], seeds[3]], WIN);
    assert!(matches!(state(&net), PairingState::Won(_)));
}

#[test]
fn ending_now_keeps_the_table_as_it_stands() {
    let (mut net, id, seeds) = Net::cup::<4>(Format::RoundRobin);
    let [winner, _] = net.play_pairing(id, [seeds[0], seeds[3]], WIN);
    let in_play = net.meet(id, [seeds[1], seeds[2]]);
    net.order(A, Command::Rule(id, Ruling::End));
    net.marks(in_play, WIN);
    net.wait(1);
    let bracket = net.bracket(id);
    assert_eq!((bracket.matches.len(), bracket.champion().map(|it| it.player)), (1, Some(net[winner].id())));
    assert!(seeds.iter().all(|host| net[*host].next_match().is_none()));
}

#[test]
fn most_of_those_who_remain_give_a_walkover_and_a_finalist_only_against_one_who_has_gone() {
    let (mut net, id, seeds) = Net::cup::<4>(Format::Knockout);
    net.kill(A);
    let vote =
        |net: &Net, host: usize, round| Command::Rule(id, Ruling::Vote { player: net[host].id(), round });
    net.order(seeds[3], vote(&net, seeds[0], 0));
    assert_eq!(net.bracket(id).polls[0].missing, 1);
    net.order(seeds[1], vote(&net, seeds[0], 0));
    assert_eq!(net.bracket(id).rounds[0][0].state, PairingState::Walkover(3));

    let [finalist, _] = net.play_pairing(id, [seeds[1], seeds[2]], WIN);
    assert_eq!(net.bracket(id).rounds[0][0].state, PairingState::Walkover(3));
    net.assert_refused(seeds[3], vote(&net, finalist, 1), Refusal::StillHere);
    net.order(finalist, Command::SignOut);
    net.order(seeds[0], vote(&net, finalist, 1));
    assert!(!net.bracket(id).is_over());
    net.order(seeds[3], vote(&net, finalist, 1));
    assert_eq!(net.bracket(id).champion().map(|it| it.player), Some(net[seeds[3]].id()));
}

#[test]
fn the_latest_to_start_is_played_whatever_the_dates_and_however_many_were_abandoned() {
    let mut net = Net::of(4);
    net[A].skew = 1_000_000;
    for _ in 0..5 {
        net.start_another();
    }
    assert!(!net[B].next_match().unwrap().stale);
    net[A].skew = 0;
    let id = net.gather(Format::Knockout);
    assert!(net[B].next_match().unwrap().stale);
    net.order(A, Command::StartTournament);
    let next = (B..=D).find_map(|host| net[host].next_match().filter(|next| next.tournament == id));
    assert_eq!(next.map(|next| (next.stale, next.rounds_after)), Some((false, Some(1))));
}

#[test]
fn an_opening_and_its_entries_outlast_restarts() {
    let mut net = Net::of(4);
    let id = net.gather(Format::Knockout);
    for host in [A, B] {
        net.kill(host);
        net.restart(host);
        net.sign_in(host);
    }
    net.wait(40);
    assert_eq!(Vec::from_iter(net[C].openings().iter().map(|it| (it.id, it.entrants.len()))), [(id, 3)]);
    net.kill(A);
    net.restart(A);
    net.sign_in(A);
    net.order(A, Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()));
    assert_eq!(Vec::from_iter(net[C].openings().iter().map(|it| it.plan.setup)), [Setup::Caro]);

    net.kill(A);
    net[A].skew = 5 * 60 * 60;
    net.restart(A);
    net.sign_in(A);
    net.wait(1);
    assert_eq!(net[C].openings(), []);
}

#[test]
fn an_entry_that_is_dropped_is_told_of() {
    let mut net = Net::of(3);
    net.order(C, Command::OpenTournament(Setup::Caro, Format::Knockout, Default::default()));
    net.order(B, Command::EnterTournament(net[B].openings()[0].id));
    net.order(A, Command::OpenTournament(Setup::TicTacToe, Format::Knockout, Default::default()));
    let id = net[A].openings().iter().find(|it| it.plan.setup == Setup::TicTacToe).unwrap().id;
    net.order(B, Command::EnterTournament(id));
    assert_eq!(net[B].warnings(), [Warning::EntryReplaced]);

    for number in 1..=64 {
        let (client, key) = (ClientId(number), key(100 + number));
        net[C].guests.insert(client, Vec::new());
        net.feed(C, Input::Attach(client));
        net.feed(
            C,
            Input::Command(client, Command::SignIn(key.clone(), profile(&key, &format!("P{number}"), true))),
        );
    }
    net.wait(1);
    // C hasn't heard of B's entry, as it wouldn't have if they came at one moment.
    net.order(B, Command::LeaveTournament(id));
    net.feed(B, Input::Command(ClientId(0), Command::EnterTournament(id)));
    for number in 1..=64 {
        net.feed(C, Input::Command(ClientId(number), Command::EnterTournament(id)));
    }
    net.wait(2);
    net.order(A, Command::StartTournament);
    let entrants = net.bracket(id).entrants;
    let left_out = Event::Warning(Warning::LeftOut);
    let told = net[C].guests.values().chain([&net[B].events]).filter(|events| events.contains(&left_out));
    assert_eq!((entrants.len(), told.count()), (64, 1));
}

#[test]
fn a_pairing_with_someone_muted_is_played() {
    let (mut net, id, seeds) = Net::cup::<4>(Format::Knockout);
    net.order(seeds[0], Command::Mute(net[seeds[3]].id(), true));
    net.order(seeds[3], Command::PlayPairing(id));
    assert_eq!((net[seeds[0]].open_invites(), net[seeds[3]].reasons()), (1, vec![]));
}

#[test]
fn the_winner_hears_whether_the_loser_resigned_or_ran_out_of_time() {
    for cause in [Cause::Resigned, Cause::TimedOut] {
        let (mut net, [loser, winner]) = Net::after(&[0, 4]);
        if cause == Cause::Resigned {
            net.order(loser, Command::Resign)
        } else {
            net.wait(31)
        }
        let ended = net[winner].ended().unwrap();
        assert_eq!((ended.cause, ended.their_cause), (Cause::OpponentLeft, Some(cause)));
    }
}

#[test]
fn a_spectator_has_the_clock_and_follows_a_rematch() {
    let (mut net, sides) = Net::after(&[0, 3]);
    net.join(|_| {});
    net.wait(10);
    net.order(C, Command::Watch(Some(net[A].id())));
    let first = net[C].watched_views().pop().unwrap();
    assert_eq!(first.clock.map(|(left, allowed)| (left.as_secs(), allowed.as_secs())), Some((20, 30)));
    net.marks(sides, &[1, 4, 2]);
    net.wait(3);
    [A, B].into_iter().for_each(|host| net.order(host, Command::Rematch));
    net.wait(2);
    let second = net[C].watched_views().pop().unwrap();
    assert_eq!((second.over, second.players), (false, [first.players[1], first.players[0]]));
    assert!(!net[C].events.iter().any(|event| matches!(event, Event::Refused(_))));
}

#[test]
fn a_walkover_or_a_vote_for_a_pairing_that_has_just_been_played_does_not_hit_the_next() {
    let (mut net, id, seeds) = Net::cup::<4>(Format::Knockout);
    net.play_pairing(id, [seeds[0], seeds[3]], WIN);
    let [winner, loser] = net.play_pairing(id, [seeds[1], seeds[2]], WIN);
    net.assert_refused(
        A,
        Command::Rule(id, Ruling::Walkover { player: net[winner].id(), round: 0 }),
        Refusal::MovedOn,
    );
    net.assert_refused(
        loser,
        Command::Rule(id, Ruling::Vote { player: net[winner].id(), round: 0 }),
        Refusal::MovedOn,
    );
    assert_eq!(net.bracket(id).rounds[1][0].state, PairingState::Ready);
}
