//! The teacher's pause: what stands still, and that it costs nobody anything.

use parlor_protocol::RealName;
use parlor_protocol::engine::io::Send;
use parlor_protocol::engine::{Cause, Command, Cue, Stage, Stake};
use parlor_protocol::games::memory::Mode;
use parlor_protocol::games::{Action, Setup};
use parlor_protocol::records::Format;
use parlor_protocol::replica::{ClassAct, ClassRefusal, Outcome, WhichSeat};
use parlor_protocol::wire::{Gossip, Message};

use crate::classes::{act, come_back, event, membership, newcomer, rule, seated, three_seated};
use crate::net::{A, B, C, Net, message};
use crate::player::memory;
use crate::tournaments::D;

fn pause(net: &mut Net, paused: bool) {
    rule(net, |rules| rules.paused = paused);
}

fn under_way() -> (Net, [usize; 2]) {
    let mut net = seated();
    let sides = net.start(A, B, Setup::TicTacToe);
    net.marks(sides, &[0, 3]);
    (net, sides)
}

/// Only that host hears of the next ruling, until nothing is lost any more.
fn pause_only_at(net: &mut Net, host: usize, paused: bool) {
    net.lose(|_, send| match send {
        Send::Gossip(bytes) => matches!(Gossip::decode(bytes), Some(Gossip::Records(_))),
        _ => matches!(message(send), Some(Message::Summary { .. })),
    });
    let mut rules = net[host].engine.replica().class().unwrap().rules.clone();
    rules.paused = paused;
    net.command(host, Command::Class(net[C].key.clone(), ClassAct::Rules(rules)));
}

fn arena_left(net: &Net, host: usize) -> u64 {
    net[host].arena().unwrap().left.as_secs_f64().round() as u64
}

#[test]
fn a_move_clock_goes_on_with_the_time_that_it_had() {
    let (mut net, [x, o]) = under_way();
    net.wait(10);
    pause(&mut net, true);
    net.wait(600);
    for host in [x, o] {
        assert_eq!((net[host].view().stake, net[host].view().left.as_secs()), (Stake::ClassPaused, 20));
    }
    net.assert_refused(x, Command::Act(Action::Mark(1)), ClassRefusal::Paused.into());
    pause(&mut net, false);
    net.wait(19);
    assert_eq!((net[x].ended(), net[x].view().countdown), (None, None));
    net.wait(1);
    assert_eq!(net[x].endings(), [(Outcome::Loss, Cause::TimedOut)]);
}

#[test]
fn memorys_prompt_stands_still_too() {
    let mut net = seated();
    net.start(A, B, memory(Mode::Ladder));
    net.wait(3.1);
    pause(&mut net, true);
    let left = net[A].view().left;
    net.wait(100);
    net.assert_refused(A, Command::Hide, ClassRefusal::Paused.into());
    pause(&mut net, false);
    assert_eq!((net[A].view().stage, net[A].view().left), (Stage::Show, left));
    net.wait(left.as_secs_f64());
    assert_eq!(net[A].view().stage, Stage::Answer);
}

#[test]
fn no_match_starts_until_the_pause_is_over() {
    let mut net = three_seated();
    net.order(A, Command::Seek(Setup::Caro, 1500));
    net.challenge(D, B, Setup::Caro);
    let invite = net[B].invites()[0].id;
    pause(&mut net, true);
    assert_eq!(net[B].open_invites(), 0);
    let commands = [
        Command::Accept(invite),
        Command::Challenge(net[A].id(), Setup::Caro),
        Command::Seek(Setup::Caro, 1500),
    ];
    for command in commands {
        net.assert_refused(B, command, ClassRefusal::Paused.into());
    }
    pause(&mut net, false);
    net.order(B, Command::Seek(Setup::Caro, 1500));
    net.sides(A, B);
}

#[test]
fn nobody_loses_by_going_during_a_pause() {
    for resigns in [true, false] {
        let (mut net, [x, o]) = under_way();
        pause(&mut net, true);
        if resigns {
            net.command(x, Command::Resign)
        } else {
            net.kill(x)
        }
        net.wait(200);
        assert_eq!(net[o].is_playing(), !resigns);
        pause(&mut net, false);
        net.wait(70);
        assert_eq!(net[o].ended().unwrap().outcome, Outcome::Unfinished);
    }
}

#[test]
fn the_countdown_of_one_who_left_before_the_pause_only_stands_still() {
    let (mut net, [x, o]) = under_way();
    net.wait(2);
    net.kill(x);
    net.wait(20);
    pause(&mut net, true);
    net.wait(200);
    assert_eq!(net[o].view().countdown.unwrap().as_secs(), 40);
    pause(&mut net, false);
    net.wait(38);
    assert_eq!(net[o].ended(), None);
    net.wait(3);
    assert_eq!(net[o].endings(), [(Outcome::Win, Cause::OpponentAbandoned)]);
}

#[test]
fn a_match_outlasts_a_long_stop_of_one_machine_during_a_pause() {
    let (mut net, [x, o]) = under_way();
    pause(&mut net, true);
    come_back(&mut net, x, 300);
    net.wait(100);
    assert_eq!(net[x].view().stake, Stake::ClassPaused);
    pause(&mut net, false);
    net.marks([x, o], &[1, 4, 2]);
    assert_eq!(net[x].endings(), [(Outcome::Win, Cause::PlayedOut)]);
}

#[test]
fn phones_that_are_locked_during_a_pause_play_on_after_it() {
    let mut net = seated();
    let guests = [11, 12].map(|number| net.open_tab(C, number));
    for guest in guests {
        let name = RealName::new(&format!("Khách {}", guest.number)).unwrap();
        act(&mut net, C, ClassAct::Admit(guest.key().player(), name, WhichSeat::Own));
        net.as_guest(guest, Command::Seek(Setup::TicTacToe, 1500));
    }
    net.wait(1);
    let mut sides = guests;
    sides.sort_by_key(|guest| net.view_of(*guest).unwrap().stage != Stage::OurTurn);
    let mark = |net: &mut Net, cells: &[usize]| {
        for (cell, guest) in cells.iter().zip(sides.iter().cycle()) {
            net.as_guest(*guest, Command::Act(Action::Mark(*cell)));
        }
    };
    mark(&mut net, &[0, 3]);
    let id = net.view_of(guests[0]).unwrap().id;
    pause(&mut net, true);
    net.close_tabs(&guests);
    net.wait(300);
    pause(&mut net, false);
    for guest in guests {
        net.wait(15);
        net.open_tab(C, guest.number);
    }
    net.wait(3);
    mark(&mut net, &[1, 4, 2]);
    assert_eq!(net[C].engine.replica().outcome(id, sides[0].key().player()), Some(Outcome::Win));
}

#[test]
fn hearing_of_a_pause_late_costs_no_time_and_no_countdown() {
    let (mut net, [x, o]) = under_way();
    pause_only_at(&mut net, o, true);
    net.wait(12);
    assert!(!membership(&net, x).rules.paused);
    net.lose_nothing();
    net.wait(40);
    assert_eq!(net[x].view().stake, Stake::ClassPaused);
    pause_only_at(&mut net, x, false);
    net.wait(12);
    assert_eq!(net[x].view().left.as_secs(), 30);
    assert_eq!([x, o].map(|host| net[host].last_heartbeat().grace_ms), [60_000; 2]);
}

#[test]
fn an_arena_goes_on_with_the_time_that_it_had_on_every_machine() {
    let mut net = three_seated();
    let id = event(&mut net, C, Format::Arena, &[A, B]);
    net.wait(9);
    pause(&mut net, true);
    assert_eq!([A, B, C, D].map(|host| arena_left(&net, host)), [90; 4]);
    come_back(&mut net, A, 200);
    come_back(&mut net, C, 20);
    let late = newcomer(&mut net);
    net.order(D, Command::EnterTournament(id));
    net.wait(200);
    pause(&mut net, false);
    let all = [A, B, C, D, late];
    assert_eq!(all.map(|host| arena_left(&net, host)), [90; 5]);
    net.wait(88);
    assert_eq!(all.map(|host| net[host].arena().is_some()), [true; 5]);
    net.wait(10);
    assert_eq!(all.map(|host| net[host].arena().is_some()), [false; 5]);
    assert!(net.bracket(id).closed);
}

#[test]
fn machines_that_hear_of_a_pause_late_get_the_arenas_time_back() {
    let mut net = three_seated();
    event(&mut net, C, Format::Arena, &[A, B, D]);
    net.wait(9);
    pause_only_at(&mut net, C, true);
    net.wait(8);
    net.lose_nothing();
    net.wait(60);
    pause(&mut net, false);
    assert_eq!([A, B, C, D].map(|host| arena_left(&net, host)), [90; 4]);
    net.wait(88);
    assert_eq!([A, B, C, D].map(|host| net[host].arena().is_some()), [true; 4]);
}

#[test]
fn a_pause_outlasts_the_teachers_restart_but_not_her_going() {
    let (mut net, [x, _]) = under_way();
    pause(&mut net, true);
    come_back(&mut net, C, 30);
    net.wait(60);
    assert_eq!(net[x].cued(Cue::Resumed), 0);
    assert!(membership(&net, x).rules.paused);
    net.kill(C);
    net.wait(47);
    assert!(!membership(&net, x).rules.paused);
    net.mark(x, 1);
    assert_eq!(net[x].refusals(), []);
    come_back(&mut net, C, 0);
    assert!(membership(&net, x).rules.paused);
}
