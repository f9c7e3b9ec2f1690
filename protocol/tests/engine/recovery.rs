//! Matches that outlast a crash, a stop or a sleep.

use std::time::Duration;

use parlor_protocol::engine::Cause::{Abandoned, Interrupted, OpponentLeft, PlayedOut};
use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::engine::{Command, Cue, Refusal, Stage};
use parlor_protocol::games::Action;
use parlor_protocol::games::memory::Mode;
use parlor_protocol::replica::Outcome::{Loss, Unfinished, Win};
use parlor_protocol::wire::Message;

use crate::net::{C, Net, message};
use crate::player::memory;

fn come_back(net: &mut Net, host: usize) {
    net.restart(host);
    net.sign_in(host);
}

#[test]
fn a_killed_or_stopped_node_resumes_from_the_same_position() {
    for (side, gently) in [(0, false), (1, false), (0, true), (1, true)] {
        let (mut net, sides) = Net::after(&[0, 3]);
        let (gone, other) = (sides[side], sides[1 - side]);
        if gently {
            net.feed(gone, Input::Suspend);
            net.settle();
        }
        net.kill(gone);
        assert!(net[other].view().countdown.is_some());
        net.wait(55);
        net.restart(gone);
        assert_eq!(net[gone].engine.interrupted(), [net[gone].id()]);
        net.sign_in(gone);
        assert_eq!(sides.map(|host| net[host].view().countdown), [None; 2]);
        assert_eq!(net[gone].board(), "X..O.....");
        net.marks(sides, &[1, 4, 2]);
        assert_eq!(net[sides[1]].endings(), [(Loss, PlayedOut)]);
    }
}

#[test]
fn both_players_can_crash() {
    let (mut net, sides) = Net::after(&[0, 3]);
    sides.into_iter().for_each(|host| net.kill(host));
    net.wait(40);
    sides.into_iter().for_each(|host| come_back(&mut net, host));
    net.marks(sides, &[1, 4, 2]);
    assert_eq!(net[sides[1]].endings(), [(Loss, PlayedOut)]);
}

#[test]
fn a_restarted_node_sends_the_move_that_it_signed_and_no_other() {
    let (mut net, [x, o]) = Net::after(&[0, 3]);
    net.feed(x, Input::Command(ClientId(0), Command::Act(Action::Mark(1))));
    let signed = net[x].last_heartbeat().step;
    net.kill(x);
    net[x].unplugged = true;
    come_back(&mut net, x);
    net.mark(x, 8);
    assert_eq!(net[x].refusals(), [Refusal::NotYourTurn]);
    net[x].unplugged = false;
    net.connect(x, C);
    net.wait(3);
    assert_eq!((net[x].last_heartbeat().step, &*net[o].board()), (signed, "XX.O....."));
}

#[test]
fn an_answer_that_waits_for_the_opponents_outlasts_a_restart() {
    let (mut net, [first, second]) = Net::playing(memory(Mode::Duel));
    net.wait(3);
    net.answer(second, true);
    net.kill(second);
    come_back(&mut net, second);
    net.answer(second, false);
    net.answer(first, false);
    assert_eq!(net[second].endings(), [(Win, PlayedOut)]);
}

#[test]
fn a_resumed_round_is_not_shown_again() {
    let (mut net, [first, _]) = Net::playing(memory(Mode::Ladder));
    net.wait(3.1);
    assert_eq!(net[first].view().stage, Stage::Show);
    net.kill(first);
    come_back(&mut net, first);
    net.wait(10);
    assert_eq!((net[first].cued(Cue::Show), net[first].view().stage), (0, Stage::Answer));
}

#[test]
fn a_lost_link_does_not_keep_the_sequence_showing() {
    let (mut net, [first, second]) = Net::playing(memory(Mode::Ladder));
    net.wait(3);
    net.kill(second);
    net.wait(2.6);
    assert_eq!(net[first].view().stage, Stage::Answer);
}

#[test]
fn a_node_back_too_late_learns_the_end_within_seconds() {
    for (away, opponent_stays) in [(70, true), (70, false), (3600, true), (3600, false)] {
        for side in [0, 1] {
            let (mut net, sides) = Net::after(&[0, 4]);
            net.kill(sides[side]);
            net.wait(away);
            if !opponent_stays {
                net.kill(sides[1 - side]);
            }
            come_back(&mut net, sides[side]);
            net.wait(1);
            assert_eq!(net[sides[side]].endings(), [(Loss, Abandoned)], "{away} {side}");
            assert!(net[sides[side]].journals.is_empty());
            net.assert_converged();
        }
    }
}

#[test]
fn a_clock_that_is_hours_ahead_after_a_restart_costs_no_match() {
    for (side, unplugged_for) in [(0, 0), (1, 0), (0, 8), (1, 8)] {
        let (mut net, sides) = Net::after(&[0, 3]);
        let gone = sides[side];
        net.kill(gone);
        net.wait(30);
        net[gone].skew = 7 * 3600;
        net[gone].unplugged = true;
        net.restart(gone);
        assert_eq!(net[gone].engine.interrupted(), [net[gone].id()]);
        net.sign_in(gone);
        net.wait(unplugged_for);
        net[gone].unplugged = false;
        net.connect(gone, C);
        net.wait(15);
        net.marks(sides, &[1, 4, 2]);
        assert_eq!(net[sides[1]].endings(), [(Loss, PlayedOut)]);
    }
}

#[test]
fn yesterdays_match_is_given_up_after_ten_seconds_on_a_network_with_nobody_to_ask() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    [x, o, C].into_iter().for_each(|host| net.kill(host));
    net[x].skew = 24 * 3600;
    come_back(&mut net, x);
    net.wait(20);
    assert_eq!(net[x].view().countdown, Some(Duration::from_secs(60)), "the Wi-Fi isn't up yet");
    net.feed(x, Input::Addresses(vec![([10, 0, 0, 1], 1).into()]));
    assert_eq!(net[x].view().countdown, Some(Duration::from_secs(10)));
    net.wait(9.9);
    assert!(net[x].is_playing());
    net.wait(0.2);
    assert_eq!(net[x].endings(), [(Unfinished, Interrupted)]);
}

#[test]
fn a_record_that_someone_else_published_does_not_cut_short_the_wait_for_a_playing_opponent() {
    let (mut net, sides @ [x, o]) = Net::after(&[0, 3]);
    let steps = net[o].transcript().unwrap().seal(&net[o].key).unwrap();
    net.kill(x);
    net.command(C, Command::Publish(vec![steps]));
    net.lose(|_, send| matches!(message(send), Some(Message::Heartbeat(_))));
    come_back(&mut net, x);
    net.wait(20);
    net.lose_nothing();
    net.wait(2);
    net.marks(sides, &[1, 4, 2]);
    assert_eq!(net[x].endings(), [(Win, PlayedOut)]);
}

#[test]
fn a_forfeit_signed_while_we_were_down_wins_on_return() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    net[o].unplugged = true;
    net.kill(o);
    net.command(x, Command::Resign);
    net.kill(x);
    net[o].unplugged = false;
    come_back(&mut net, o);
    assert_eq!(net[o].endings(), [(Win, OpponentLeft)]);
}

#[test]
fn a_long_sleep_is_leaving_and_signs_no_forfeit() {
    for thought in [0, 28] {
        let (mut net, sides @ [x, _]) = Net::after(&[0, 4]);
        net.wait(thought);
        net[x].stopped = true;
        net.wait(3600);
        net[x].stopped = false;
        net.wait(20);
        assert_eq!(sides.map(|host| net[host].ended().unwrap().outcome), [Loss, Win]);
        assert_eq!(net[x].forfeits(), 0);
    }
}

#[test]
fn a_short_sleep_costs_neither_the_match_nor_the_move() {
    for thought in [0, 28] {
        let (mut net, sides @ [x, _]) = Net::after(&[0, 3]);
        net.wait(thought);
        net[x].stopped = true;
        net.wait(45);
        net[x].stopped = false;
        net.wait(1.5);
        assert_eq!(sides.map(|host| net[host].view().countdown), [None; 2]);
        net.marks(sides, &[1, 4, 2]);
        assert_eq!(net[x].endings(), [(Win, PlayedOut)]);
    }
}

#[test]
fn a_sleep_that_only_the_wall_clock_shows_signs_no_forfeit() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    net.wait(28);
    net[o].unplugged = true;
    net[x].skew = 3600;
    net.wait(65);
    assert_eq!((net[x].endings(), net[x].forfeits()), (vec![(Unfinished, Interrupted)], 0));
}

#[test]
fn a_journal_whose_stage_belies_its_steps_is_dropped() {
    let (mut net, [_, o]) = Net::after(&[0, 4]);
    net.kill(o);
    let journal = net[o].journals.values_mut().next().unwrap();
    let at = journal.windows(11).position(|text| text == b"\x6atheir_turn").unwrap();
    journal.splice(at..at + 11, *b"\x68our_turn");
    come_back(&mut net, o);
    net.mark(o, 8);
    assert_eq!(net[o].refusals(), [Refusal::NoMatch]);
    assert!(net[o].journals.is_empty());
}
