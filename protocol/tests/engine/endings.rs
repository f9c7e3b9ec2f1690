//! Every way that a match can end before it is played out.

use std::time::Duration;

use parlor_protocol::engine::Cause::{
    Interrupted, OpponentAbandoned, OpponentLeft, PlayedOut, Resigned, TimedOut,
};
use parlor_protocol::engine::io::{ClientId, Input, Send};
use parlor_protocol::engine::{Command, Cue};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::replica::Outcome::{Aborted, Loss, Unfinished, Win};
use parlor_protocol::wire::Message;

use crate::net::{C, Net, message};
use crate::player::memory;

#[test]
fn leaving_on_purpose_forfeits_on_either_turn() {
    for (leave, leaver) in [Command::Resign, Command::SignOut].iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let (mut net, sides) = Net::after(&[0, 4]);
        let (leaver, stayer) = (sides[leaver], sides[1 - leaver]);
        net.command(leaver, leave.clone());
        assert_eq!(net[leaver].endings(), [(Loss, Resigned)]);
        assert_eq!(net[stayer].endings(), [(Win, OpponentLeft)]);
        assert_eq!((net[C].tally(&net[stayer]).wins, net[C].tally(&net[leaver]).losses), (1, 1));
        net.assert_converged();
    }
}

#[test]
fn a_forfeit_heard_only_by_gossip_is_told_right_the_first_time() {
    for leaver in [0, 1] {
        let (mut net, sides) = Net::after(&[0]);
        net.lose(move |from, send| leaver == 1 && from == sides[1] && matches!(send, Send::Direct(..)));
        net.mark(sides[1], 4);
        net.lose(|_, send| matches!(send, Send::Direct(..)));
        net.command(sides[leaver], Command::Resign);
        net.wait(0.25);
        assert_eq!(net[sides[1 - leaver]].endings(), [(Win, OpponentLeft)]);
    }
}

#[test]
fn the_move_clock_forfeits_at_30_seconds() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    net.wait(29.9);
    assert_eq!(net[x].endings(), []);
    net.wait(0.1);
    assert_eq!((net[x].endings(), net[o].endings()), (vec![(Loss, TimedOut)], vec![(Win, OpponentLeft)]));
}

#[test]
fn a_leaver_earns_nothing_and_the_other_keeps_completed_rounds() {
    let (mut net, sides @ [first, second]) = Net::playing(memory(Mode::Ladder));
    net.round(sides, [true, true]);
    net.wait(7);
    net.answer(first, true);
    net.command(second, Command::Resign);
    assert_eq!(sides.map(|host| net[C].tally(&net[host]).recall.halves), [2 * 4, 0]);
    assert_eq!(net[first].ended().unwrap().recall.halves, 2 * 4);
}

#[test]
fn if_both_forfeit_both_lose() {
    let (mut net, sides) = Net::after(&[0, 4]);
    sides.into_iter().for_each(|host| net.feed(host, Input::Command(ClientId(0), Command::Resign)));
    net.settle();
    for host in sides {
        assert_eq!(net[host].endings(), [(Loss, Resigned)]);
        assert_eq!(net[C].tally(&net[host]).losses, 1);
    }
}

#[test]
fn after_a_pulled_cable_the_match_goes_on_and_clocks_have_stood_still() {
    let (mut net, sides @ [x, o]) = Net::after(&[0, 3]);
    net[o].unplugged = true;
    net.wait(5);
    assert_eq!(sides.map(|host| net[host].view().countdown), [Some(Duration::from_secs(60)); 2]);
    net.wait(50);
    net[o].unplugged = false;
    net.wait(1.5);
    assert_eq!(sides.map(|host| net[host].cued(Cue::Resumed)), [1, 1]);
    assert_eq!(net[x].view().left.as_secs(), 26);
    net.marks(sides, &[1, 4, 2]);
    assert_eq!(net[x].endings(), [(Win, PlayedOut)]);
}

#[test]
fn a_step_10_seconds_overdue_starts_the_countdown() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    let (node, heartbeat) = (net[x].node, Message::Heartbeat(net[x].last_heartbeat()));
    net[x].stopped = true;
    let stall = |net: &mut Net, seconds| {
        for _ in 0..seconds {
            net.inject(node, o, &heartbeat);
            net.wait(1);
        }
    };
    stall(&mut net, 39);
    assert_eq!(net[o].view().countdown, None);
    stall(&mut net, 1);
    assert_eq!(net[o].view().countdown, Some(Duration::from_secs(60)));
    stall(&mut net, 60);
    assert_eq!(net[o].endings(), [(Win, OpponentAbandoned)]);
}

#[test]
fn leaving_during_the_countdown_signs_no_forfeit() {
    let (mut net, [x, o]) = Net::after(&[0, 4]);
    net[o].unplugged = true;
    net.wait(5);
    net.command(x, Command::Resign);
    assert_eq!((net[x].endings(), net[x].forfeits()), (vec![(Unfinished, Interrupted)], 0));
    net[o].unplugged = false;
    net.wait(2);
    assert_eq!(net[o].endings(), [(Unfinished, Interrupted)]);
}

#[test]
fn pulling_the_cable_escapes_no_certain_loss() {
    let (mut net, [x, o]) = Net::after(&[0, 1, 4, 8, 6]);
    net[o].unplugged = true;
    net.wait(65);
    assert_eq!((net[x].endings(), net[o].endings()), (vec![(Win, Interrupted)], vec![(Loss, Interrupted)]));

    let (mut net, sides @ [first, second]) = Net::playing(memory(Mode::Ladder));
    (0..4).for_each(|_| net.round(sides, [true, false]));
    net.kill(second);
    net.wait(61);
    assert_eq!(net[first].endings(), [(Win, Interrupted)]);
    assert_eq!(net[C].tally(&net[first]).recall.halves, 2 * (4 + 6 + 8 + 10));
}

#[test]
fn before_both_have_moved_any_end_is_an_abort() {
    let ends: [fn(&mut Net, usize); 3] =
        [|net, o| net.command(o, Command::Resign), |net, o| net[o].unplugged = true, |_, _| {}];
    for (end, cells) in ends.into_iter().flat_map(|end| [(end, &[][..]), (end, &[4])]) {
        let (mut net, sides) = Net::after(cells);
        end(&mut net, sides[1]);
        net.wait(65);
        assert_eq!(sides.map(|host| net[host].ended().unwrap().outcome), [Aborted; 2]);
        assert!(net.hosts.iter().all(|host| host.results() == 0 && host.journals.is_empty()));
    }
}

#[test]
fn a_first_move_that_crosses_an_abort_leaves_no_record() {
    let (mut net, sides @ [x, o]) = Net::after(&[4]);
    net.lose(move |from, _| from == o);
    net.mark(o, 0);
    net.command(x, Command::Resign);
    assert_eq!(sides.map(|host| net[host].ended().unwrap().outcome), [Aborted; 2]);
    assert_eq!(net[o].results(), 0);
}

#[test]
fn a_lost_last_move_still_arrives() {
    for by_sync in [false, true] {
        let (mut net, [x, o]) = Net::after(&[0, 3, 1, 4]);
        net.lose(move |from, _| from == x);
        net.mark(x, 2);
        net.lose(move |_, send| by_sync && matches!(message(send), Some(Message::Heartbeat(_))));
        net.wait(20);
        assert_eq!(net[o].endings(), [(Loss, PlayedOut)]);
        net.assert_converged();
    }
}

#[test]
fn a_finished_match_is_gossiped_once_and_by_the_winner_only_if_the_loser_is_silent() {
    use parlor_protocol::engine::io::Send;
    use parlor_protocol::wire::Gossip;

    let is_records = |send: &Send| matches!(send, Send::Gossip(bytes) if matches!(Gossip::decode(bytes), Some(Gossip::Records(_))));
    for (loser_is_silent, expected) in [(false, [0, 1]), (true, [1, 0])] {
        let (mut net, sides @ [x, o]) = Net::after(&[0, 3, 1, 4]);
        for host in sides {
            net[host].sent.clear();
        }
        net[o].stopped = loser_is_silent;
        net.mark(x, 2);
        net.wait(2);
        assert_eq!(sides.map(|host| net[host].sent.iter().filter(|send| is_records(send)).count()), expected);
        assert_eq!(net[crate::net::C].tally(&net[x]).wins, 1);
    }
}

#[test]
fn a_forfeit_that_overtakes_the_last_beat_waits_a_moment_for_its_cause() {
    for heartbeat_arrives in [true, false] {
        let (mut net, [loser, winner]) = Net::after(&[0, 3]);
        net.lose(move |from, send| from == loser && matches!(message(send), Some(Message::Heartbeat(_))));
        net.command(loser, Command::Resign);
        assert_eq!(net[winner].forfeits(), 1);
        if heartbeat_arrives {
            let (from, heartbeat) = (net[loser].node, net[loser].last_heartbeat());
            net.inject(from, winner, &Message::Heartbeat(heartbeat));
        } else {
            // A win is no longer theirs to give away.
            net.command(winner, Command::Resign);
        }
        assert_eq!(net[winner].endings(), [(Win, OpponentLeft)]);
        assert_eq!(net[winner].ended().unwrap().their_cause, heartbeat_arrives.then_some(Resigned));
    }
}
