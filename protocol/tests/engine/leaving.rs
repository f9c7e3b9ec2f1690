//! Whoever leaves a match loses it, and nobody else does.

use std::time::Duration;

use parlor_protocol::engine::Cause::{Abandoned, Interrupted, OpponentAbandoned};
use parlor_protocol::engine::io::Input;
use parlor_protocol::engine::{Command, Leaving, Refusal, Stake, Warning};
use parlor_protocol::games::Setup;
use parlor_protocol::games::memory::Mode;
use parlor_protocol::records::{Attendance, Transcript, Word};
use parlor_protocol::replica::Outcome::{self, Loss, Unfinished, Win};
use parlor_protocol::wire::{Heartbeat, Message};

use crate::net::{A, B, C, Net, message};
use crate::player::memory;

const D: usize = 3;

/// Tic-tac-toe between A and B, still open after two moves, among that many machines.
fn under_way(machines: usize) -> (Net, [usize; 2]) {
    let mut net = Net::of(machines);
    let sides = net.start(A, B, Setup::TicTacToe);
    net.marks(sides, &[0, 4]);
    net.wait(2);
    (net, sides)
}

impl Net {
    /// Pulls a cable out of its adapter, or puts it back.
    pub(crate) fn pull_cable(&mut self, host: usize, is_out: bool) {
        self[host].unplugged = is_out;
        self.feed(host, Input::Unplugged(is_out));
    }

    pub(crate) fn mend(&mut self) {
        for host in 0..self.hosts.len() {
            self[host].island = 0;
            self.pull_cable(host, false);
        }
        for host in 0..self.hosts.len() {
            self.connect_to_all(host);
        }
        self.wait(20);
    }

    /// How the last match of these two stands, on every running machine.
    #[track_caller]
    fn assert_outcomes(&self, hosts: [usize; 2], outcomes: [Outcome; 2]) {
        let id = hosts.iter().find_map(|host| self[*host].ended()).expect("it has ended").id;
        for machine in self.hosts.iter().filter(|machine| !machine.stopped) {
            assert_eq!(
                hosts.map(|host| machine.engine.replica().outcome(id, self[host].id())),
                outcomes.map(Some)
            );
        }
    }

    /// What a modified program would publish to win a match as it stood.
    fn claim_falsely(&mut self, cheat: usize, transcript: &Transcript) {
        let (key, steps) = (&self[cheat].key, transcript.steps().len() as u16);
        let records = vec![
            transcript.seal(key).unwrap(),
            Attendance::sign(key, transcript.terms(), Word::Claims(steps)),
        ];
        self.command(C, Command::Publish(records));
    }
}

#[test]
fn a_killed_player_loses_when_the_countdown_ends_and_is_told_on_coming_back() {
    for (machines, leaver) in [(2, 0), (2, 1), (3, 0), (3, 1)] {
        let (mut net, sides) = under_way(machines);
        let (leaver, stayer) = (sides[leaver], sides[1 - leaver]);
        net.kill(leaver);
        net.wait(59.9);
        assert_eq!((net[stayer].endings(), net[stayer].view().stake), (vec![], Stake::Win));
        net.wait(0.2);
        assert_eq!(net[stayer].endings(), [(Win, OpponentAbandoned)]);
        net.wait(3600);
        net.restart(leaver);
        net.sign_in(leaver);
        net.wait(5);
        assert_eq!(net[leaver].endings(), [(Loss, Abandoned)]);
        net.assert_outcomes([stayer, leaver], [Win, Loss]);
    }
}

#[test]
fn the_player_who_stayed_keeps_their_recall_points_and_the_leaver_none() {
    let (mut net, sides @ [first, second]) = Net::playing(memory(Mode::Ladder));
    net.round(sides, [true, true]);
    net.round(sides, [true, false]);
    net.kill(second);
    net.wait(61);
    assert_eq!(net[first].ended().unwrap().recall.halves, 2 * (4 + 6));
    assert_eq!(sides.map(|host| net[C].tally(&net[host]).recall.halves), [2 * (4 + 6), 0]);
}

#[test]
fn a_machine_that_is_cut_off_alone_has_left_and_is_told_so() {
    // With only two machines it takes the adapter to say which one that is.
    for (machines, adapter_knows) in [(2, true), (3, true), (3, false)] {
        let (mut net, [stayer, leaver]) = under_way(machines);
        net[leaver].unplugged = true;
        net.feed(leaver, Input::Unplugged(adapter_knows));
        net.wait(15);
        assert_eq!([stayer, leaver].map(|host| net[host].view().stake), [Stake::Win, Stake::Loss]);
        net.wait(55);
        assert_eq!(net[stayer].endings(), [(Win, OpponentAbandoned)]);
        net.mend();
        assert_eq!(net[leaver].endings(), [(Unfinished, Interrupted), (Loss, Abandoned)]);
        net.assert_outcomes([stayer, leaver], [Win, Loss]);
    }
}

#[test]
fn one_who_quits_before_they_are_back_on_the_network_is_told_the_next_day() {
    let (mut net, [_, leaver]) = under_way(3);
    net.pull_cable(leaver, true);
    net.wait(70);
    net.command(leaver, Command::SignOut);
    net.kill(leaver);
    net[leaver].unplugged = false;
    net[leaver].skew = 24 * 3600;
    for warnings in [vec![Warning::LostByLeaving], vec![]] {
        net.restart(leaver);
        net.sign_in(leaver);
        net.wait(20);
        assert_eq!(net[leaver].warnings(), warnings);
        net.kill(leaver);
    }
}

#[test]
fn pulling_the_cable_and_then_stopping_the_wait_escapes_nothing() {
    let (mut net, [stayer, leaver]) = under_way(3);
    net[leaver].unplugged = true;
    net.wait(5);
    assert_eq!(net[leaver].view().leaving(), Leaving::RisksLoss);
    net.command(leaver, Command::Resign);
    net.mend();
    net.assert_outcomes([stayer, leaver], [Win, Loss]);
}

#[test]
fn a_step_made_after_leaving_changes_nothing_though_it_would_decide_the_match() {
    let mut net = Net::of(3);
    let sides @ [leaver, stayer] = net.start(A, B, Setup::Caro);
    net.marks(sides, &[112, 0, 113, 2, 114, 4]);
    net.wait(2);
    net.pull_cable(leaver, true);
    net.mark(leaver, 115);
    net.wait(70);
    net.mend();
    net.assert_outcomes([stayer, leaver], [Win, Loss]);
}

#[test]
fn nobody_is_even_told_of_a_win_when_the_network_splits_in_two() {
    let (mut net, sides) = under_way(4);
    for host in [B, D] {
        net[host].island = 1;
    }
    net.wait(70);
    net.mend();
    assert_eq!(sides.map(|host| net[host].endings()), [[(Unfinished, Interrupted)]; 2]);
    net.assert_outcomes(sides, [Unfinished; 2]);
}

#[test]
fn nobody_loses_when_the_network_fails_for_everyone() {
    for (machines, adapters_know) in [(2, true), (2, false), (3, true), (3, false)] {
        let (mut net, sides) = under_way(machines);
        for host in 0..machines {
            net[host].unplugged = true;
            net.feed(host, Input::Unplugged(adapters_know));
        }
        net.wait(70);
        net.mend();
        net.assert_outcomes(sides, [Unfinished; 2]);
        assert_eq!(sides.map(|host| net[host].ended().unwrap().outcome), [Unfinished; 2]);
    }
}

#[test]
fn the_first_to_be_back_after_a_failure_for_everyone_claims_nothing() {
    let (mut net, sides) = under_way(3);
    for host in [A, B, C] {
        net[host].unplugged = true;
    }
    net.wait(30);
    for host in [A, C] {
        net[host].unplugged = false;
    }
    net.wait(100);
    net.mend();
    net.assert_outcomes(sides, [Unfinished; 2]);
}

#[test]
fn a_third_machine_that_is_stopped_during_the_countdown_costs_no_win() {
    let (mut net, [stayer, leaver]) = under_way(3);
    net.kill(leaver);
    net.wait(5);
    net.feed(C, Input::Suspend);
    net.settle();
    net.kill(C);
    net.wait(60);
    assert_eq!(net[stayer].endings(), [(Win, OpponentAbandoned)]);
}

#[test]
fn each_player_has_a_countdown_of_their_own() {
    let (mut net, [x, o]) = under_way(3);
    net.pull_cable(o, true);
    net.wait(54);
    net.mend();
    net.mark(x, 1);
    net.pull_cable(x, true);
    net.wait(5);
    assert_eq!(net[o].view().countdown, Some(Duration::from_secs(60)));
    net.wait(45);
    net.mend();
    net.mark(o, 2);
    net.pull_cable(o, true);
    net.wait(20);
    assert_eq!(net[x].endings(), [(Win, OpponentAbandoned)]);
}

#[test]
fn a_false_claim_costs_a_player_who_is_there_no_loss_whenever_it_comes() {
    let (mut net, [cheat, honest]) = under_way(3);
    let transcript = net[cheat].transcript().unwrap().clone();
    net[cheat].stopped = true;
    net.claim_falsely(cheat, &transcript);
    net.assert_outcomes([cheat, honest], [Unfinished; 2]);

    let (mut net, [cheat, honest]) = under_way(3);
    let transcript = net[cheat].transcript().unwrap().clone();
    net.kill(cheat);
    net.wait(5);
    net.command(honest, Command::Resign);
    net.kill(honest);
    net.claim_falsely(cheat, &transcript);
    net.assert_outcomes([cheat, honest], [Unfinished; 2]);
    assert!(net[C].engine.replica().ledger().results(Default::default(), 1)[0].disputed);
}

#[test]
fn a_false_claim_costs_no_loss_to_a_player_who_restarts_and_is_back_in_time() {
    let (mut net, [cheat, honest]) = under_way(3);
    let transcript = net[cheat].transcript().unwrap().clone();
    net.kill(honest);
    net.kill(cheat);
    net.claim_falsely(cheat, &transcript);
    net.wait(20);
    net.restart(honest);
    net.sign_in(honest);
    net.wait(5);
    net.assert_outcomes([cheat, honest], [Unfinished; 2]);
}

#[test]
fn a_cheat_cannot_finish_an_aborted_match_and_claim_it() {
    let (mut net, [honest, cheat]) = Net::after(&[0]);
    net.lose(move |from, _| from == cheat);
    net.mark(cheat, 4);
    let transcript = net[cheat].transcript().unwrap().clone();
    net[cheat].stopped = true;
    net.command(honest, Command::Resign);
    net.claim_falsely(cheat, &transcript);
    net.assert_outcomes([cheat, honest], [Unfinished; 2]);
}

#[test]
fn a_cheat_who_uses_up_their_own_countdown_and_hangs_up_loses() {
    let (mut net, [cheat, honest]) = under_way(3);
    let (node, heartbeat) =
        (net[cheat].node, Heartbeat { waiting: true, grace_ms: 0, ..net[cheat].last_heartbeat() });
    net[cheat].stopped = true;
    for _ in 0..599 {
        net.inject(node, honest, &Message::Heartbeat(heartbeat.clone()));
        net.wait(0.1);
    }
    net.inject(node, honest, &Message::Heartbeat(Heartbeat { waiting: false, ..heartbeat }));
    // The other machine is slow to answer.
    net.lose(|_, send| message(send).is_some());
    net[C].unplugged = true;
    net.dismiss(node, honest);
    net.wait(1);
    net[C].unplugged = false;
    net.wait(2);
    assert_eq!(net[honest].endings(), [(Win, OpponentAbandoned)]);
}

#[test]
fn leaving_does_only_what_the_player_was_told() {
    let (mut net, [x, o]) = Net::after(&[0]);
    let (id, told) = (net[x].view().id, net[x].view().leaving());
    assert_eq!(told, Leaving::Aborts);
    net.mark(o, 4);
    net.command(x, Command::Leave(id, told));
    net.wait(0.5);
    net.kill(o);
    let told = net[x].view().leaving();
    assert_eq!(told, Leaving::StopsWaiting);
    net.restart(o);
    net.sign_in(o);
    net.command(x, Command::Leave(id, told));
    assert_eq!((net[x].refusals(), net[x].endings()), (vec![Refusal::MovedOn; 2], vec![]));
    net.command(x, Command::Leave(id, Leaving::Resigns));
    assert_eq!(net[x].ended().unwrap().outcome, Loss);
}
