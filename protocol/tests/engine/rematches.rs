//! The running score, and what is left of a match for a player who signs in again.

use parlor_protocol::engine::{Audience, Command, Refusal};
use parlor_protocol::games::{Action, Setup, Side};
use parlor_protocol::wire::{Message, Score};

use crate::net::{A, B, C, Net, message};
use crate::tournaments::WIN;

impl Net {
    fn rematch(&mut self, from: usize, to: usize) -> [usize; 2] {
        self.command(from, Command::Rematch);
        self.accept(to);
        self.sides(from, to)
    }

    fn come_back(&mut self, host: usize) {
        self.kill(host);
        self.restart(host);
        self.sign_in(host);
        self.wait(3);
    }

    /// The half points that both are shown, by the hosts given.
    #[track_caller]
    fn score(&self, hosts: [usize; 2]) -> Option<[u32; 2]> {
        let [one, other] = hosts.map(|host| self[host].view().score_before);
        assert_eq!(one, other.map(|[ours, theirs]| [theirs, ours]));
        one.map(|score| score.map(|points| points.halves))
    }
}

#[test]
fn the_score_outlasts_a_restart_in_a_match_or_between_two_whatever_the_clocks_say() {
    let mut net = Net::of(3);
    net[B].skew = 90_000;
    let [x, o] = net.start(A, B, Setup::TicTacToe);
    assert_eq!(net.score([x, o]), None);
    net.marks([x, o], WIN);
    net.come_back(x);
    assert_eq!(net.rematch(x, o), [o, x]);
    net.come_back(o);
    assert_eq!(net.score([x, o]), Some([2, 0]));
    net.marks([o, x], &[0, 1]);
    net.command(o, Command::Resign);
    net.come_back(x);
    assert_eq!(net.rematch(o, x), [x, o]);
    assert_eq!(net.score([x, o]), Some([4, 0]));
    // An aborted match leaves no record, and doesn't break the row.
    net.command(x, Command::Resign);
    net.come_back(o);
    assert_eq!(net.rematch(o, x), [o, x]);
    assert_eq!(net.score([x, o]), Some([4, 0]));
}

#[test]
fn another_game_another_opponent_or_half_an_hour_starts_the_score_afresh() {
    let (mut net, [x, o]) = Net::after(WIN);
    net.start(x, o, Setup::Caro);
    assert_eq!(net.score([x, o]), None);
    for (from, to) in [(x, o), (o, x)] {
        net.command(x, Command::Resign);
        net.start(x, C, Setup::Caro);
        net.command(x, Command::Resign);
        net.start(from, to, Setup::Caro);
        assert_eq!(net.score([x, o]), None);
    }
    for (gap, score) in [(1800, Some([0, 0])), (1801, None)] {
        net.command(x, Command::Resign);
        net[o].skew += gap;
        net.rematch(x, o);
        assert_eq!(net.score([x, o]), score);
    }
}

#[test]
fn a_result_that_has_reached_only_one_player_counts_for_both() {
    for winner_asks in [true, false] {
        let (mut net, [x, o]) = Net::after(WIN);
        // Of two nodes that started at one instant, neither is the later.
        net.wait(1);
        net.lose(|_, send| matches!(message(send), Some(Message::Records { .. })));
        net[o].records.clear();
        net.come_back(o);
        assert_eq!(net[o].results(), 0);
        let (from, to) = if winner_asks { (x, o) } else { (o, x) };
        net.rematch(from, to);
        assert_eq!(net.score([x, o]), Some([2, 0]));
    }
}

#[test]
fn a_score_that_is_made_up_is_not_shown() {
    let (mut net, [x, o]) = Net::after(WIN);
    net.command(x, Command::Rematch);
    let (invite, nonce) = (net[o].invites().pop().unwrap().id, parlor_protocol::records::Nonce([7; 16]));
    let score = Some(Score { ours: u32::MAX, theirs: u32::MAX });
    net.inject(net[o].node, x, &Message::Accept { invite, nonce, swap: true, score });
    assert_eq!((net[x].view().side, net[x].view().score_before), (Side::Second, None));
}

#[test]
fn one_who_signs_in_again_can_chat_with_their_last_opponent_and_is_told_no_old_news() {
    let (mut net, [x, o]) = Net::after(WIN);
    net.come_back(x);
    for host in [x, o] {
        net.command(host, Command::Say(Audience::Opponent, "again?".into()));
    }
    assert_eq!([x, o].map(|host| net[host].lines().len()), [2, 2]);
    assert_eq!(net[x].ended(), None);
    net[x].skew += 1801;
    net.come_back(x);
    net.assert_refused(x, Command::Rematch, Refusal::NoMatch);
}

#[test]
fn a_guest_whose_phone_was_locked_has_the_rematch_and_the_score() {
    let mut net = Net::of(2);
    let guest = net.open_tab(A, 1);
    net.as_guest(guest, Command::Challenge(net[B].id(), Setup::TicTacToe));
    net.accept(B);
    let side_before = net[B].view().side;
    for (side, cell) in Side::BOTH.into_iter().zip([0, 4]) {
        match side == side_before {
            true => net.mark(B, cell),
            false => net.as_guest(guest, Command::Act(Action::Mark(cell))),
        }
    }
    net.command(B, Command::Resign);
    net.close_tabs(&[guest]);
    net.wait(30);
    net.open_tab(A, guest.number);
    net.as_guest(guest, Command::Rematch);
    net.accept(B);
    net.close_tabs(&[guest]);
    net.wait(13);
    net.open_tab(A, guest.number);
    let view = net.view_of(guest).unwrap();
    assert_eq!(view.side, side_before);
    assert_eq!(view.score_before.unwrap().map(|points| points.halves), [2, 0]);
}
