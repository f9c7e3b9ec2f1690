//! Matches on a sound network.

use std::time::Duration;

use parlor_protocol::engine::{Cause, Command, Cue, Refusal, Stage};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::games::{Action, Game, Illegal, Position};
use parlor_protocol::replica::Outcome;
use parlor_protocol::testing;

use crate::net::{A, B, C, Host, Net};
use crate::player::memory;

fn answers(host: &Host) -> Vec<[String; 2]> {
    let Position::Memory(table) = &host.view().position else { panic!("not a memory match") };
    table.rounds().map(|round| round.answers.clone().map(|recall| recall.answer)).collect()
}

#[test]
fn a_win_reaches_every_board_at_once() {
    let (net, [x, o]) = Net::after(&[0, 3, 1, 4, 2]);
    assert_eq!(net[x].endings(), [(Outcome::Win, Cause::PlayedOut)]);
    assert_eq!(net[o].endings(), [(Outcome::Loss, Cause::PlayedOut)]);
    for host in [x, o] {
        assert_eq!((&*net[host].board(), net[host].view().stage), ("XXXOO....", Stage::Over));
        assert!(net[host].journals.is_empty());
    }
    let board = net[C].engine.replica().match_board(Some(Game::TicTacToe), false);
    let rows = Vec::from_iter(board.iter().map(|row| (row.player, row.points.halves)));
    assert_eq!(rows, [(net[x].id(), 2), (net[o].id(), 0)]);
    net.assert_converged();
}

#[test]
fn a_full_board_draws() {
    let (net, sides) = Net::after(&[0, 4, 8, 1, 7, 6, 2, 5, 3]);
    for host in sides {
        assert_eq!(net[host].endings(), [(Outcome::Draw, Cause::PlayedOut)]);
        assert_eq!(net[C].tally(&net[host]).points().halves, 1);
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let (mut net, [x, o]) = Net::after(&[4]);
    net.mark(x, 0);
    [4, 9, 999].into_iter().for_each(|cell| net.mark(o, cell));
    net.command(o, Command::Act(Action::Answer("4".into())));
    assert_eq!(net[x].refusals(), [Refusal::NotYourTurn]);
    let illegal = [Illegal::Taken, Illegal::OffBoard, Illegal::OffBoard, Illegal::Foreign];
    assert_eq!(net[o].refusals(), illegal.map(Refusal::Illegal));
    net.mark(o, 0);
    assert_eq!(net[x].board(), "O...X....");
}

#[test]
fn slow_players_are_never_interrupted() {
    let (mut net, sides) = Net::after(&[]);
    for (cell, host) in [0, 3, 1, 4, 2].into_iter().zip(sides.into_iter().cycle()) {
        net.wait(29.9);
        net.mark(host, cell);
    }
    assert_eq!(net[sides[0]].endings(), [(Outcome::Win, Cause::PlayedOut)]);
    assert_eq!(sides.map(|host| net[host].cued(Cue::Interrupted)), [0, 0]);
}

#[test]
fn a_round_of_memory_keeps_its_times() {
    let (mut net, sides) = Net::playing(memory(Mode::Ladder));
    let expect = |net: &mut Net, stage, millis| {
        for host in sides {
            let view = net[host].view();
            assert_eq!((view.stage, view.allowed), (stage, Duration::from_millis(millis)));
        }
        net.wait(millis as f64 / 1000.0);
    };
    expect(&mut net, Stage::Countdown, 3000);
    assert_eq!(net[A].sequence(), net[B].sequence());
    expect(&mut net, Stage::Show, 2600);
    expect(&mut net, Stage::Answer, 20_000);
    expect(&mut net, Stage::Review, 4000);
    expect(&mut net, Stage::Countdown, 3000);
    expect(&mut net, Stage::Show, 3400);
}

#[test]
fn a_ladder_runs_five_rounds_and_ranks_by_recall() {
    let (mut net, sides @ [first, second]) = Net::playing(memory(Mode::Ladder));
    for right in [[true, true], [true, false], [true, false], [false, false], [false, true]] {
        net.round(sides, right);
    }
    let result = |host: usize| net[host].ended().map(|ended| (ended.outcome, ended.recall.halves / 2));
    assert_eq!(sides.map(result), [Some((Outcome::Win, 18)), Some((Outcome::Loss, 16))]);
    assert_eq!(sides.map(|host| net[host].cued(Cue::Round)), [5, 5]);
    let board = net[C].engine.replica().match_board(Some(Game::Memory), false);
    let rows = Vec::from_iter(board.iter().map(|row| (row.player, row.points.halves / 2)));
    assert_eq!(rows, [(net[first].id(), 18), (net[second].id(), 16)]);
}

#[test]
fn a_duel_ends_when_just_one_is_right() {
    let (mut net, sides @ [first, second]) = Net::playing(memory(Mode::Duel));
    for right in [[true, true], [false, false], [false, true]] {
        net.round(sides, right);
    }
    assert_eq!(net[first].endings(), [(Outcome::Loss, Cause::PlayedOut)]);
    assert_eq!(net[C].tally(&net[second]).recall.halves, 2 * (7 + 9));
}

#[test]
fn an_answer_stays_hidden_until_both_are_in_whoever_is_quicker() {
    for quick in [0, 1] {
        let (mut net, sides) = Net::playing(memory(Mode::Ladder));
        net.wait(3);
        let sequence = net[A].sequence();
        net.answer(sides[quick], true);
        net.answer(sides[quick], false);
        assert_eq!(net[sides[quick]].refusals(), [Refusal::NotYourTurn]);
        assert!(answers(&net[sides[1 - quick]]).is_empty());
        net.answer(sides[1 - quick], true);
        assert_eq!(sides.map(|host| answers(&net[host])), [[[&*sequence; 2]]; 2]);
    }
}

#[test]
fn a_late_answer_is_sent_as_drafted_and_is_no_forfeit() {
    let (mut net, [first, second]) = Net::playing(memory(Mode::Ladder));
    net.wait(3);
    net.command(first, Command::Draft(Action::Answer("typed while it shows".into())));
    net.command(second, Command::Hide);
    net.command(second, Command::Draft(Action::Answer("1 2".into())));
    net.wait(22.6);
    assert_eq!(answers(&net[first]), [["", "12"]]);
    net.wait(200);
    assert_eq!(answers(&net[first])[1], ["", ""]);
    assert_eq!(net[first].endings(), [(Outcome::Draw, Cause::PlayedOut)]);
    assert_eq!(net[C].tally(&net[second]).recall.halves, 1);
}

#[test]
fn two_bots_play_without_pauses_and_rank_apart() {
    let mut net = Net::of(2);
    for host in [A, B] {
        net[host].profile = testing::profile(&net[host].key, "Bot", true);
        net.sign_in(host);
    }
    let sides = net.start(A, B, memory(Mode::Ladder));
    (0..10).for_each(|step| net.answer(sides[step % 2], step > 0));
    assert_eq!(net[sides[1]].endings(), [(Outcome::Win, Cause::PlayedOut)]);
    let rows = |bots| net[A].engine.replica().match_board(None, bots).len();
    assert_eq!([true, false].map(rows), [2, 0]);
}
