//! Tournaments and the projector in a real room, and the rough edges around them.

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use parlor_protocol::RealName;
use parlor_protocol::engine::{Command, Ruling, TournamentOptions};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Action, Points, Setup};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{ClassAct, Outcome, WhichSeat};

use super::rig::{LONG, MAI, ME, ROBO, Rig, player};
use crate::text::Lang;

fn open(rig: &mut Rig, who: usize, name: &str) -> TournamentId {
    rig.command(
        who,
        Command::OpenTournament(Setup::TicTacToe, Format::RoundRobin, TournamentOptions::new(name, None)),
    );
    rig.wait(500);
    rig.app.cx.view().openings().iter().find(|opening| opening.plan.organiser == player(who)).unwrap().id
}

fn start(rig: &mut Rig, who: usize, id: TournamentId) {
    for entrant in [ME, LONG, MAI, ROBO] {
        rig.command(entrant, Command::EnterTournament(id));
    }
    rig.wait(500);
    rig.command(who, Command::StartTournament);
    rig.wait(500);
}

pub(super) fn select(rig: &mut Rig, name: &str) {
    for _ in 0..4 {
        if rig.screen().lines().any(|line| line.contains('►') && line.contains(name)) {
            return;
        }
        rig.press("↓");
    }
    panic!("{name} isn't in the table");
}

#[test]
fn an_abandoned_tournament_gives_the_lobbys_key_to_a_new_one_and_x_twice_stays_in() {
    let mut rig = Rig::in_lobby();
    let old = open(&mut rig, MAI, "Old");
    start(&mut rig, MAI, old);
    rig.sees("you play");
    open(&mut rig, MAI, "New");
    rig.press("xxx");
    rig.wait(500);
    rig.sees("Entrants (1)");
    rig.press("d");
    rig.sees("Take your entry back?");
}

#[test]
fn the_cursor_stays_on_its_player_as_walkovers_sort_the_table() {
    let mut rig = Rig::in_lobby();
    let id = open(&mut rig, ME, "Cup");
    start(&mut rig, ME, id);
    rig.press("t⏎");
    rig.sees("Waiting for: ");
    let selected = |rig: &mut Rig| {
        let screen = rig.screen();
        screen.lines().find(|line| line.contains('►')).unwrap().split_whitespace().nth(3).unwrap().to_owned()
    };
    let absent = selected(&mut rig);
    for _ in 0..2 {
        rig.press("wy");
        rig.wait(500);
        assert_eq!(selected(&mut rig), absent);
    }
    let losses = |rig: &Rig| {
        let bracket = rig.app.cx.query(move |replica| replica.bracket(id)).flatten().unwrap();
        bracket.entrants.iter().map(|entrant| entrant.tally.losses).max()
    };
    assert_eq!(losses(&rig), Some(2));
    rig.press("uy");
    rig.wait(500);
    assert_eq!(losses(&rig), Some(1));
    rig.press("cy");
    rig.wait(500);
    rig.sees("Champion: ");
}

#[test]
fn an_entrant_votes_for_a_walkover() {
    let mut rig = Rig::in_lobby();
    let id = open(&mut rig, MAI, "Cup");
    start(&mut rig, MAI, id);
    rig.press("t⏎");
    select(&mut rig, "Long2005");
    rig.press("v");
    rig.sees("Vote that Long2005 is absent");
    rig.press("y");
    rig.command(ROBO, Command::Rule(id, Ruling::Vote { player: player(LONG), round: 0 }));
    rig.wait(500);
    let bracket = rig.app.cx.query(move |replica| replica.bracket(id)).flatten().unwrap();
    let losers = bracket.entrants.iter().filter(|entrant| entrant.tally.losses > 0);
    assert_eq!(Vec::from_iter(losers.map(|entrant| entrant.player)), [player(LONG)]);
}

#[test]
fn an_arenas_organiser_joins_late_pauses_removes_an_entrant_and_lets_them_back() {
    let mut rig = Rig::in_lobby();
    rig.command(
        ME,
        Command::OpenTournament(Setup::TicTacToe, Format::Arena, TournamentOptions::new("Cup", None)),
    );
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    for entrant in [LONG, MAI] {
        rig.command(entrant, Command::EnterTournament(id));
    }
    rig.wait(500);
    rig.command(ME, Command::StartTournament);
    rig.wait(2_000);
    rig.press("t⏎xp");
    rig.sees("You have paused.");
    let removed = |rig: &Rig| rig.app.cx.query(move |replica| replica.bracket(id)).flatten().unwrap().removed;
    select(&mut rig, "Long2005");
    rig.press("ry");
    rig.wait(500);
    assert_eq!(removed(&rig)[0].player, player(LONG));
    rig.press("r");
    rig.wait(500);
    assert_eq!(removed(&rig), []);
}

#[test]
fn the_projector_stays_with_its_organiser_until_it_is_turned() {
    let mut rig = Rig::in_lobby();
    rig.press("tp");
    rig.sees("To join, start Parlor");
    let id = open(&mut rig, MAI, "Teacher's");
    rig.sees("Teacher's");
    open(&mut rig, LONG, "Student's");
    start(&mut rig, MAI, id);
    rig.sees("Teacher's");
    rig.command(MAI, Command::Rule(id, Ruling::End));
    rig.wait(125_000);
    rig.sees("Players (3)");
    rig.press("⇥");
    rig.sees("Student's");
}

#[test]
fn the_projector_takes_up_no_tournament_that_is_dated_in_the_future() {
    for (skew, is_shown) in [(0, true), (7 * 24 * 60 * 60, false)] {
        let mut rig = Rig::in_lobby();
        rig.skew = skew;
        let id = open(&mut rig, MAI, "Student's");
        start(&mut rig, MAI, id);
        rig.press("tp");
        rig.wait(500);
        assert_eq!(rig.screen().contains("Student's"), is_shown, "{skew} s ahead");
    }
}

#[test]
fn in_a_class_it_follows_only_the_organiser_and_never_shows_the_code() {
    let mut rig = Rig::in_class();
    rig.in_class_as(ME, ClassAct::Admit(player(LONG), RealName::new("Lê Long").unwrap(), WhichSeat::Own));
    let rules = parlor_protocol::records::ClassRules { open_events: true, ..Default::default() };
    rig.in_class_as(ME, ClassAct::Rules(rules));
    rig.press("tp");
    open(&mut rig, LONG, "Student's");
    rig.lacks("Student's");
    open(&mut rig, ME, "Teacher's");
    rig.sees("Teacher's");
    rig.sees("Class 10A");
    let code = rig.app.cx.node.room().unwrap().class_code().unwrap().to_string();
    rig.lacks(&code[..5]);
}

#[test]
fn the_projector_lets_a_finished_match_go() {
    let mut rig = Rig::in_lobby();
    rig.press("tp");
    rig.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
    rig.accept_as(MAI);
    rig.wait(1_000);
    assert!(rig.app.cx.view().watching().is_some_and(|watching| watching.watched.is_some()));
    rig.play([LONG, MAI], &[0, 3, 1, 4, 2]);
    rig.wait(5_000);
    assert!(rig.app.cx.view().watching().is_none());
    rig.sees("Leaderboard");
}

#[test]
fn one_key_finds_an_opponent_and_a_rematch_shows_the_score() {
    let mut rig = Rig::in_lobby();
    rig.press("f");
    rig.command(LONG, Command::Seek(Setup::TicTacToe, 1500));
    rig.wait(500);
    rig.play([ME, LONG], &[0, 4]);
    rig.command(LONG, Command::Resign);
    rig.sees("Long2005 resigned.");
    rig.command(LONG, Command::Rematch);
    rig.press("^");
    rig.sees("Tic-tac-toe · 1 – 0");
    rig.command(LONG, Command::Resign);
    rig.press("⎋");
    rig.sees("Lobby");
    rig.lacks("Nobody else wants");
}

#[test]
fn a_spectator_is_told_why_the_loser_lost() {
    let mut rig = Rig::in_lobby();
    rig.press("tp");
    rig.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
    rig.accept_as(MAI);
    rig.wait(1_000);
    rig.play([LONG, MAI], &[0, 3]);
    rig.command(LONG, Command::Resign);
    let watched = rig.app.cx.view().watching().unwrap().watched.as_ref().unwrap();
    assert_eq!(Lang::En.watched_result(watched).unwrap().1.unwrap(), "Long2005 resigned.");
}

#[test]
fn a_spectator_sees_nobody_to_move_after_a_resignation() {
    let mut rig = Rig::in_lobby();
    rig.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
    rig.accept_as(MAI);
    rig.play([LONG, MAI], &[0, 3]);
    rig.wait(1_000);
    rig.click("playing");
    rig.wait(1_000);
    rig.sees("►X");
    rig.command(LONG, Command::Resign);
    rig.sees("Long2005 resigned.");
    rig.lacks("►X");
}

#[test]
fn a_draw_in_memory_at_many_characters_to_few_says_why() {
    let mut position = Setup::Memory(Options::new(Mode::Ladder, Alphabet::Digits)).start(&[0; 32]);
    while let Some(Action::Answer(exact)) = position.legal_actions().pop() {
        position.play(&Action::Answer(exact[..exact.len() - 1].to_owned())).unwrap();
        position.play(&Action::Answer(String::new())).unwrap();
    }
    let why = Lang::En.why_line(["An", "Bao"], [Some(Outcome::Draw); 2], &position, None);
    assert_eq!(why.unwrap(), "Nobody gave an exact answer, and a win takes one.");
}

#[test]
fn a_long_challenge_is_whole_at_80_columns() {
    let mut rig = Rig::in_lobby();
    rig.command(
        ROBO,
        Command::Challenge(player(ME), Setup::Memory(Options::new(Mode::Ladder, Alphabet::Letters))),
    );
    rig.sees("Robo [bot] challenges");
    rig.sees("Letters");
}

#[test]
fn a_forms_error_takes_the_focus_to_its_field_and_ctrl_u_clears_it() {
    let mut rig = Rig::new();
    rig.press("rA!⇥Mật-khẩu-1⇥Mật-khẩu-1⏎");
    rig.send(vec![Input::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL))]);
    rig.press("Zed");
    rig.sees("Name  Zed");
}

#[test]
fn the_chat_box_stays_open_after_a_line() {
    let mut rig = Rig::in_lobby();
    rig.press("cone⏎two⏎");
    rig.sees("Thư: two");
}

#[test]
fn vietnamese_has_a_decimal_comma() {
    assert_eq!(Lang::Vi.points(Points { halves: 5 }), "2,5");
}

#[test]
fn a_click_on_a_challenges_words_is_no_key_of_the_screen_below() {
    let mut rig = Rig::in_lobby();
    let id = open(&mut rig, MAI, "Cup");
    start(&mut rig, MAI, id);
    rig.press("t⏎");
    rig.command(LONG, Command::Challenge(player(ME), Setup::Caro));
    let before = rig.screen();
    rig.click("challenges you");
    assert_eq!(rig.screen(), before);
}
