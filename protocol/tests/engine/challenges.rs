//! From a challenge to a match, or to none.

use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::engine::{Cause, Command, Cue, Reason, Refusal};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::games::{Setup, Spec};
use parlor_protocol::replica::Outcome;
use parlor_protocol::testing::{key, profile};
use parlor_protocol::wire::{Challenge, DeclineReason, InviteId, Message};

use crate::net::{A, B, C, Net, message};
use crate::player::memory;

const GAME: Setup = Setup::TicTacToe;

/// Both commands are given before either's messages arrive.
fn at_once(net: &mut Net, commands: [(usize, Command); 2]) {
    commands.into_iter().for_each(|(host, command)| net.feed(host, Input::Command(ClientId(0), command)));
    net.settle();
}

#[test]
fn an_accepted_challenge_starts_one_match_with_its_options() {
    let mut net = Net::of(2);
    net.challenge(A, B, memory(Mode::Duel));
    net.wait(20);
    let [invite] = &net[B].invites()[..] else { panic!("resending must not invite again") };
    assert_eq!((invite.opponent.id, invite.setup), (net[A].id(), memory(Mode::Duel)));
    net.accept(B);
    for host in net.sides(A, B) {
        assert_eq!((net[host].cued(Cue::Started), net[host].view().setup), (1, memory(Mode::Duel)));
    }
}

#[test]
fn the_coin_gives_either_player_the_first_move() {
    let mut net = Net::of(2);
    let starts = (0..100).filter(|_| {
        let [first, _] = net.start(A, B, GAME);
        net.command(A, Command::Resign);
        first == A
    });
    assert!((35..=65).contains(&starts.count()));
}

#[test]
fn a_challenge_can_be_declined() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.command(B, Command::Decline(net[B].invites()[0].id));
    assert_eq!(net[A].reasons(), [Reason::Declined]);
    net.accept(B);
    assert_eq!(net[B].refusals(), [Refusal::NoChallenge]);
}

#[test]
fn a_lost_refusal_is_repeated_and_does_not_invite_again() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.lose(|from, _| from == B);
    net.command(B, Command::Decline(net[B].invites()[0].id));
    net.lose_nothing();
    net.wait(2);
    assert_eq!((net[A].reasons(), net[B].invites().len()), (vec![Reason::Declined], 1));
}

#[test]
fn a_challenge_can_be_withdrawn_even_as_it_is_accepted() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    let accept = Command::Accept(net[B].invites()[0].id);
    at_once(&mut net, [(A, Command::Withdraw), (B, accept)]);
    assert_eq!((net[A].reasons(), net[B].open_invites()), (vec![Reason::Withdrawn], 0));
    net.start(B, A, GAME);
}

#[test]
fn a_challenge_lapses_after_30_seconds() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.wait(29.9);
    assert_eq!((net[A].reasons(), net[B].open_invites()), (vec![], 1));
    net.wait(0.2);
    assert_eq!((net[A].reasons(), net[B].open_invites()), (vec![Reason::Lapsed], 0));
}

#[test]
fn a_dead_challengers_invite_goes_away() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.kill(A);
    net.wait(7);
    assert_eq!(net[B].open_invites(), 0);
}

#[test]
fn crossing_challenges_make_one_match() {
    let mut net = Net::of(2);
    let [a, b] = [A, B].map(|host| net[host].id());
    at_once(&mut net, [(A, Command::Challenge(b, GAME)), (B, Command::Challenge(a, GAME))]);
    net.wait(5);
    for host in net.sides(A, B) {
        assert_eq!((net[host].cued(Cue::Started), net[host].open_invites()), (1, 0));
        assert_eq!(net[host].reasons(), [], "neither challenge came to nothing");
    }
}

#[test]
fn crossing_challenges_to_different_games_leave_the_choice_to_the_players() {
    for (ours, theirs) in [(GAME, Setup::Caro), (memory(Mode::Duel), memory(Mode::Ladder))] {
        let mut net = Net::of(2);
        let [a, b] = [A, B].map(|host| net[host].id());
        at_once(&mut net, [(A, Command::Challenge(b, ours)), (B, Command::Challenge(a, theirs))]);
        net.wait(5);
        assert_eq!([A, B].map(|host| (net[host].is_playing(), net[host].open_invites())), [(false, 1); 2]);
        net.accept(A);
        assert_eq!(net.sides(A, B).map(|host| net[host].view().setup), [theirs; 2]);
    }
}

#[test]
fn a_playing_player_is_busy() {
    let (mut net, _) = Net::playing(GAME);
    net.challenge(C, A, GAME);
    assert_eq!((net[C].reasons(), net[A].open_invites()), (vec![Reason::Busy], 0));
    net.challenge(A, C, GAME);
    assert_eq!(net[A].refusals(), [Refusal::InMatch]);
}

#[test]
fn accepting_one_challenge_turns_the_others_down() {
    let mut net = Net::of(3);
    net.challenge(C, B, GAME);
    net.start(A, B, GAME);
    assert_eq!(net[C].reasons(), [Reason::Busy]);
}

#[test]
fn a_player_who_accepts_while_being_accepted_gets_one_match() {
    let mut net = Net::of(3);
    net.challenge(A, B, GAME);
    net.challenge(B, C, GAME);
    let accepts = [C, B].map(|host| (host, Command::Accept(net[host].invites()[0].id)));
    at_once(&mut net, accepts);
    net.sides(A, B);
    assert_eq!((net[C].is_playing(), net[C].open_invites()), (false, 0));
}

#[test]
fn a_challenge_to_an_unknown_game_is_declined() {
    let mut net = Net::of(1);
    let node = net.puppet(A);
    let presence = crate::net::presence_at(node, profile(&key(9), "Lạ", false).bytes()).sign(&key(9));
    let mut setup = Spec::from(GAME);
    setup.version += 1;
    let (invite, to) = (InviteId([7; 16]), net[A].id());
    let challenge = Challenge {
        invite,
        presence,
        to,
        setup,
        at: 1,
        after: None,
        fixture: None,
        sought: false,
        score: None,
    };
    net.inject(node, A, &Message::Challenge(challenge));
    let is_declined =
        |message| matches!(message, Message::Decline { reason: DeclineReason::Unsupported, .. });
    assert!(net[A].messages().any(is_declined) && net[A].invites().is_empty());
}

#[test]
fn signing_out_closes_challenges_in_both_directions() {
    let mut net = Net::of(3);
    net.challenge(A, B, GAME);
    net.challenge(B, C, GAME);
    net.command(B, Command::SignOut);
    assert_eq!((net[A].reasons(), net[C].open_invites()), (vec![Reason::Away], 0));
    net.challenge(B, A, GAME);
    assert_eq!(net[B].refusals(), [Refusal::SignedOut]);
}

#[test]
fn a_rematch_swaps_sides_every_time() {
    let (mut net, mut sides) = Net::playing(GAME);
    for turn in 0..9 {
        net.marks(sides, &[0, 3, 1, 4, 2]);
        match turn % 3 {
            0 => at_once(&mut net, [(A, Command::Rematch), (B, Command::Rematch)]),
            1 => [A, B].into_iter().for_each(|host| net.command(host, Command::Rematch)),
            _ => {
                net.command(B, Command::Rematch);
                assert!(net[A].invites().last().unwrap().rematch);
                net.accept(A);
            }
        }
        sides.reverse();
        assert_eq!(net.sides(A, B), sides);
    }
}

#[test]
fn one_machine_that_accepts_connections_is_enough() {
    for walls in [[true, false], [false, true], [true, true]] {
        let mut net = Net::apart(walls);
        net.challenge(A, B, GAME);
        if walls == [true; 2] {
            net.wait(5);
            assert_eq!(net[A].reasons(), [Reason::Unreachable]);
        } else {
            net.wait(if walls[B] { 0.5 } else { 0.0 });
            net.accept(B);
            net.sides(A, B);
        }
    }
}

#[test]
fn the_whole_lan_hears_of_a_dial_only_if_it_fails_and_ever_more_seldom() {
    let calls = |net: &Net| net[A].presences().filter(|presence| presence.calling.is_some()).count();
    let mut net = Net::apart([false; 2]);
    net.challenge(A, B, GAME);
    net.wait(10);
    assert_eq!((calls(&net), net[B].open_invites()), (0, 1));

    // A challenge gives up within seconds, and a match that has lost its link goes on calling.
    let mut net = Net::apart([false; 2]);
    net.start(A, B, GAME);
    for (host, other) in [(A, B), (B, A)] {
        net[host].firewalled = true;
        net.dismiss(net[other].node, host);
    }
    let so_far = [0.4, 0.2, 2.0, 4.0, 8.0, 8.0].map(|seconds| {
        net.wait(seconds);
        calls(&net)
    });
    assert_eq!(so_far, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_lost_acceptance_is_sent_again() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.lose(|_, send| matches!(message(send), Some(Message::Accept { .. })));
    net.accept(B);
    net.lose_nothing();
    net.wait(1);
    net.sides(A, B);
}

#[test]
fn a_match_whose_acceptor_gave_up_is_aborted() {
    let mut net = Net::of(2);
    net.challenge(A, B, GAME);
    net.lose(|from, _| from == A);
    net.accept(B);
    net.wait(7);
    net.lose_nothing();
    net.wait(2);
    assert_eq!(net[A].endings(), [(Outcome::Aborted, Cause::OpponentLeft)]);
    assert_eq!((net[B].is_playing(), net[B].open_invites()), (false, 0));
}
