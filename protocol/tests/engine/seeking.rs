//! Quick pairing.

use parlor_protocol::engine::{Command, Event, Refusal};
use parlor_protocol::games::Setup;

use crate::net::{A, B, C, Net};
use crate::tournaments::{D, WIN};

fn seek(rating: i32) -> Command {
    Command::Seek(Setup::TicTacToe, rating)
}

fn opponent(net: &Net, host: usize) -> Option<usize> {
    let id = net[host].is_playing().then(|| net[host].view().opponent.id)?;
    net.hosts.iter().position(|other| other.id() == id)
}

#[test]
fn two_who_want_one_game_play_it_unasked_and_nobody_else_is_troubled() {
    let mut net = Net::of(4);
    net.order(A, seek(1500));
    net.order(C, Command::Seek(Setup::Caro, 1500));
    net.wait(5);
    net.order(B, seek(900));
    assert_eq!([A, C, D].map(|host| opponent(&net, host)), [Some(B), None, None]);
    let told = net[A]
        .events
        .iter()
        .filter(|event| matches!(event, Event::Seeking(_) | Event::Invited(_) | Event::Challenging(_)));
    assert_eq!(Vec::from_iter(told), [&Event::Seeking(Some(Setup::TicTacToe)), &Event::Seeking(None)]);
    net.assert_refused(A, seek(1500), Refusal::InMatch);
}

#[test]
fn the_nearest_in_rating_is_taken() {
    for (rating, nearest) in [(1200, A), (1700, B)] {
        let mut net = Net::of(3);
        net.order(A, Command::Mute(net[B].id(), true));
        net.order(A, seek(1100));
        net.order(B, seek(1900));
        net.order(C, seek(rating));
        assert_eq!(opponent(&net, C), Some(nearest));
    }
}

#[test]
fn the_last_opponent_is_taken_only_if_no_other_waits() {
    for (third_waits, wanted) in [(true, C), (false, B)] {
        let (mut net, _) = Net::after(WIN);
        net.join(|_| {});
        net.order(B, Command::Mute(net[C].id(), true));
        net.order(B, seek(1500));
        if third_waits {
            net.order(C, seek(2500));
        }
        net.order(A, seek(1500));
        assert_eq!(opponent(&net, A), Some(wanted));
    }
}

#[test]
fn a_crowd_that_seeks_at_one_moment_is_all_paired() {
    let mut net = Net::of(6);
    for host in 0..6 {
        let input =
            parlor_protocol::engine::io::Input::Command(parlor_protocol::engine::io::ClientId(0), seek(1500));
        net.feed(host, input);
    }
    net.wait(2);
    assert!(net.hosts.iter().all(|host| host.is_playing()));
}

#[test]
fn one_who_has_withdrawn_or_vanished_is_passed_over() {
    let mut net = Net::of(4);
    net.order(A, seek(1500));
    net.order(A, Command::Withdraw);
    net.assert_refused(A, Command::Withdraw, Refusal::NoChallenge);
    net.order(B, seek(1500));
    net[B].unplugged = true;
    net.order(C, seek(1500));
    net.order(D, seek(1900));
    net.wait(3);
    assert_eq!([A, C].map(|host| opponent(&net, host)), [None, Some(D)]);
    assert_eq!(net[C].reasons(), []);
}
