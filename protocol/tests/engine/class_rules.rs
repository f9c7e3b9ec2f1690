//! Barred games, and who may open and end a class's tournaments.

use parlor_protocol::engine::{Command, Event, Part, Refusal, Ruling};
use parlor_protocol::games::Setup;
use parlor_protocol::records::Format;
use parlor_protocol::replica::{ClassAct, ClassRefusal, Outcome};
use parlor_protocol::testing;

use crate::classes::{act, event, newcomer, rule, seated, three_seated};
use crate::net::{A, B, C, Net};
use crate::tournaments::{D, WIN};

fn bar_tictactoe(net: &mut Net) {
    rule(net, |rules| _ = rules.barred.insert("tictactoe".to_owned()));
}

fn open(setup: Setup) -> Command {
    Command::OpenTournament(setup, Format::Knockout, Default::default())
}

#[test]
fn students_start_nothing_in_a_barred_game_and_finish_what_is_under_way() {
    let mut net = three_seated();
    rule(&mut net, |rules| rules.open_events = true);
    let sides = net.start(A, B, Setup::TicTacToe);
    net.order(D, Command::Seek(Setup::TicTacToe, 1500));
    bar_tictactoe(&mut net);
    assert!(net[D].events.contains(&Event::Seeking(None)));
    net.marks(sides, WIN);
    assert_eq!(net[sides[0]].ended().unwrap().outcome, Outcome::Win);
    let challenge = Command::Challenge(net[B].id(), Setup::TicTacToe);
    for command in
        [challenge, Command::Rematch, Command::Seek(Setup::TicTacToe, 1500), open(Setup::TicTacToe)]
    {
        net.assert_refused(A, command, ClassRefusal::Barred.into());
    }
    net.start(A, B, Setup::Caro);
    net.start(C, D, Setup::TicTacToe);
}

#[test]
fn a_challenge_from_before_the_bar_cannot_be_accepted() {
    let mut net = seated();
    net.challenge(A, B, Setup::TicTacToe);
    net[A].unplugged = true;
    bar_tictactoe(&mut net);
    net.assert_refused(B, Command::Accept(net[B].invites()[0].id), ClassRefusal::Barred.into());
}

#[test]
fn only_the_teachers_tournaments_go_on_in_a_barred_game() {
    let mut net = three_seated();
    rule(&mut net, |rules| rules.open_events = true);
    let students = event(&mut net, A, Format::RoundRobin, &[A, B, D]);
    bar_tictactoe(&mut net);
    net.assert_refused(A, Command::PlayPairing(students), ClassRefusal::Barred.into());
    let teachers = event(&mut net, C, Format::Arena, &[A, B]);
    net.sides(A, B);
    assert_eq!(net[A].view().fixture.unwrap().tournament, teachers);
}

#[test]
fn students_open_tournaments_only_while_the_teacher_lets_them() {
    let mut net = seated();
    net.assert_refused(A, open(Setup::Caro), ClassRefusal::EventsClosed.into());
    rule(&mut net, |rules| rules.open_events = true);
    net.order(A, open(Setup::Caro));
    net.order(C, open(Setup::Caro));
    assert_eq!(net[B].openings().len(), 2);
    net[A].unplugged = true;
    rule(&mut net, |rules| rules.open_events = false);
    assert_eq!(Vec::from_iter(net[B].openings().iter().map(|it| it.plan.organiser)), [net[C].id()]);
}

#[test]
fn the_teacher_ends_a_students_tournament_for_good() {
    for format in Format::ALL {
        let mut net = three_seated();
        rule(&mut net, |rules| rules.open_events = true);
        let id = event(&mut net, A, *format, &[A, B, D]);
        net.assert_refused(B, Command::Rule(id, Ruling::End), Refusal::NotOrganiser);
        net.assert_refused(
            C,
            Command::Rule(id, Ruling::Remove { player: net[B].id() }),
            Refusal::NotOrganiser,
        );
        net.order(C, Command::Rule(id, Ruling::End));
        let ended = net.bracket(id);
        assert!(ended.closed);
        assert!(net.hosts.iter().all(|host| host.arena().is_none() && host.next_match().is_none()));
        let successor = newcomer(&mut net);
        act(&mut net, successor, ClassAct::Recover(testing::recovery_code()));
        assert_eq!(net[A].engine.replica().class().unwrap().organiser, net[successor].id());
        assert_eq!(net.bracket(id), ended);
    }
}

#[test]
fn the_teacher_is_paired_only_when_she_asks_to_be() {
    let mut net = three_seated();
    net.order(A, Command::Seek(Setup::TicTacToe, 1500));
    net.wait(20);
    assert!(!net[A].is_playing());
    let id = event(&mut net, C, Format::Arena, &[A, B, D]);
    net.wait(10);
    assert_eq!((net[C].is_playing(), net[C].invites().len()), (false, 0));
    assert_eq!(net[C].arena().map(|it| (it.part, it.entrants)), Some((Part::Outside, 3)));
    net.order(C, Command::EnterTournament(id));
    net.wait(1);
    assert!(net[C].is_playing());
}

#[test]
fn a_match_in_the_teachers_tournament_comes_before_one_in_a_students() {
    let mut net = three_seated();
    rule(&mut net, |rules| rules.open_events = true);
    let teachers = event(&mut net, C, Format::RoundRobin, &[A, B, D]);
    event(&mut net, A, Format::RoundRobin, &[A, B, D]);
    assert_eq!(net[B].next_match().map(|next| (next.tournament, next.stale)), Some((teachers, false)));
}
