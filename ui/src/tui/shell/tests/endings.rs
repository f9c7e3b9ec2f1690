//! How matches and tournaments end when someone is absent, and what the organiser can do about it.

use parlor_protocol::RealName;
use parlor_protocol::engine::{Command, Ruling, Stage, TournamentOptions};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Action, Position, Setup};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{ClassAct, WhichSeat};

use super::events::select;
use super::rig::{LONG, MAI, ME, ROBO, Rig, player};

fn tournament(rig: &mut Rig, format: Format, entrants: &[usize]) -> TournamentId {
    rig.command(ME, Command::OpenTournament(Setup::TicTacToe, format, TournamentOptions::new("Cup", None)));
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    for entrant in entrants {
        rig.command(*entrant, Command::EnterTournament(id));
    }
    rig.wait(500);
    rig.command(ME, Command::StartTournament);
    rig.wait(1_500);
    id
}

#[test]
fn the_player_who_stays_is_told_what_the_countdown_brings_and_then_why_they_won() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::TicTacToe);
    rig.play([ME, LONG], &[0, 4]);
    rig.unplugged = Some(LONG);
    rig.wait(20_000);
    rig.sees("Waiting for Long2005");
    rig.sees("you win.");
    rig.wait(60_000);
    rig.sees("You win!");
    rig.sees("Long2005 left, and");
}

#[test]
fn a_walkover_names_its_match_and_its_question_goes_once_that_is_played() {
    let mut rig = Rig::in_lobby();
    let id = tournament(&mut rig, Format::RoundRobin, &[LONG, MAI, ROBO]);
    let bracket = |rig: &Rig| rig.app.cx.query(move |replica| replica.bracket(id)).flatten().unwrap();
    let opponent = bracket(&rig).opponents(player(LONG)).next().unwrap().1.player;
    let opponent = if opponent == player(MAI) { MAI } else { ROBO };
    rig.press("t⏎");
    select(&mut rig, "Long2005");
    rig.press("w");
    rig.sees("Round ");
    rig.sees(if opponent == MAI { "Long2005 – Mai" } else { "Long2005 – Robo" });
    for who in [LONG, opponent] {
        rig.command(who, Command::PlayPairing(id));
    }
    rig.play([LONG, opponent], &[0, 3, 1, 4, 2]);
    rig.wait(3_000);
    rig.lacks("Cancel");
    rig.press("y");
    assert!(bracket(&rig).walkovers.is_empty());
}

#[test]
fn the_podium_has_only_those_who_played() {
    let mut rig = Rig::in_lobby();
    let id = tournament(&mut rig, Format::Arena, &[LONG, MAI]);
    rig.command(ROBO, Command::EnterTournament(id));
    for who in [ROBO, LONG, MAI] {
        rig.command(who, Command::Pause(id));
    }
    rig.play([LONG, MAI], &[0, 3, 1, 4, 2]);
    rig.wait(3_000);
    rig.press("tp");
    rig.command(ME, Command::Rule(id, Ruling::End));
    rig.wait(5_000);
    let entrants = rig.app.cx.query(move |replica| replica.bracket(id)).flatten().unwrap().ranking.len();
    assert_eq!(entrants, 3);
    for shown in ["Champion: ", "Long2005", "Mai"] {
        rig.sees(shown);
    }
    rig.lacks("Robo");
}

#[test]
fn the_organiser_awards_an_unfinished_match_and_undoes_that() {
    let mut rig = Rig::in_class();
    for (who, name) in [(LONG, "Lê Long"), (MAI, "Trần Mai")] {
        rig.in_class_as(ME, ClassAct::Admit(player(who), RealName::new(name).unwrap(), WhichSeat::Own));
    }
    rig.leave_unfinished([LONG, MAI]);
    rig.press("k→→");
    rig.sees("[To check 1]");
    rig.press("w⏎");
    rig.sees("Choose who wins");
    rig.press("→");
    let winner = if rig.screen().lines().any(|line| line.contains("Winner") && line.contains("Mai")) {
        "Trần Mai"
    } else {
        "Lê Long"
    };
    rig.press("⏎");
    rig.wait(500);
    rig.sees(&format!("Awarded to {winner}"));
    rig.sees("Undo the award");
    rig.press("w");
    rig.wait(500);
    rig.sees("Unfinished");
    rig.lacks("Awarded to");
}

#[test]
fn an_answer_that_the_slots_do_not_show_is_not_sent() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::Memory(Options::new(Mode::Ladder, Alphabet::Digits)));
    rig.wait_for(Stage::Answer);
    rig.command(ME, Command::Draft(Action::Answer("12".into())));
    // As after a restart: the engine has the half of an answer, and the screen is new.
    rig.app.cx.app.forget_screens();
    rig.wait_for(Stage::Review);
    let state = rig.view();
    let Position::Memory(table) = &state.position else { panic!("it is a game of memory") };
    assert_eq!(table.rounds().next().unwrap().answers[state.side as usize].answer, "");
}
