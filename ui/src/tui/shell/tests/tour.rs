//! A walk through every screen, which stops at each for a test to look.

use parlor_node::app::Place;
use parlor_node::solo::Twenty48;
use parlor_protocol::RealName;
use parlor_protocol::engine::{Audience, Command, Lead, PartyStage, Ruling, Stage, TournamentOptions};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::party::{Reply, Script};
use parlor_protocol::games::twenty48::{Grid, Size};
use parlor_protocol::games::{Action, Position, Setup};
use parlor_protocol::records::Format;
use parlor_protocol::replica::{ClassAct, WhichSeat};
use parlor_protocol::testing::{key, recovery_code, run};

use super::parties::{chosen, typed};
use super::rig::{LONG, MAI, ME, ROBO, Rig, player};
use crate::text::Lang;

type Look<'a> = &'a mut dyn FnMut(&str, &mut Rig);

pub(super) fn tour(lang: Lang, look: Look) {
    let rig = &mut Rig::speaking(lang);
    for leg in [before_signing_in, lobby, board_games, memory, tournaments, results, alone, twenty48] {
        leg(rig, look);
    }
    class(&mut Rig::in_class_speaking(lang), look);
    for leg in [arena, playing_in_parties, leading_a_party] {
        leg(&mut Rig::in_lobby_speaking(lang), look);
    }
}

/// Presses each text of keys, and stops at those that have a name.
fn walk(rig: &mut Rig, look: Look, stops: &[(&str, &str)]) {
    for (keys, name) in stops {
        rig.press(keys);
        if !name.is_empty() {
            look(name, rig);
        }
    }
}

pub(super) fn study(rig: &mut Rig, rows: &[Vec<u64>]) {
    let cx = &mut rig.app.cx;
    cx.app.forget_screens();
    let session = cx.session.as_mut().unwrap();
    session.save_game(Some(&Twenty48::study(session.account().player, Grid::from_rows(rows).unwrap(), true)));
    cx.go(Place::Twenty48);
    rig.wait(1);
}

fn before_signing_in(rig: &mut Rig, look: Look) {
    let stops = [
        ("", "home"),
        ("?", "help at home"),
        ("⎋rAn⇥Abc", "register"),
        ("⇥x⏎", "register, refused"),
        ("⎋s", "sign in"),
        ("⎋i", "import"),
        ("⎋p", "private room"),
        ("⎋j", "join a class"),
        ("⎋g", "settings"),
        ("⎋b", "an empty board"),
        ("⎋t", "no tournaments"),
        ("p", "the projector, waiting"),
        ("⎋⎋o", "a guest's games"),
        ("⎋", ""),
    ];
    walk(rig, look, &stops);
}

fn lobby(rig: &mut Rig, look: Look) {
    rig.sign_in();
    walk(rig, look, &[("", "an empty lobby"), ("d", "join by address"), ("⎋", "")]);
    rig.gather();
    rig.command(
        MAI,
        Command::Say(Audience::Lobby, "Anyone for caro? I have ten minutes before class.".into()),
    );
    let stops = [
        ("←cyes⏎cme", "the lobby"),
        ("⎋?", "help in the lobby"),
        ("⎋a", "account"),
        ("p", "change password"),
        ("⎋e", "export"),
        ("⎋d", "delete"),
        ("⎋⎋⎋", "sign out"),
        ("⎋⏎←", "challenge"),
        ("⏎", "waiting for an answer"),
        ("⎋", ""),
    ];
    walk(rig, look, &stops);
}

fn board_games(rig: &mut Rig, look: Look) {
    rig.command(LONG, Command::Challenge(player(ME), Setup::TicTacToe));
    walk(rig, look, &[("", "challenged"), ("y", "")]);
    rig.play([ME, LONG], &[0, 3, 1]);
    rig.command(LONG, Command::Say(Audience::Opponent, "Good luck".into()));
    walk(rig, look, &[("", "tic-tac-toe"), ("?", "help in tic-tac-toe"), ("⎋⎋", "resign"), ("⎋", "")]);
    rig.unplugged = Some(LONG);
    rig.wait(6000);
    look("the link is down", rig);
    rig.unplugged = None;
    rig.wait(2000);
    rig.play([ME, LONG], &[4, 2]);
    walk(rig, look, &[("", "a result"), ("⎋", "")]);
    rig.start_match(Setup::Caro);
    rig.play([ME, LONG], &[112, 113, 97, 127, 98, 96]);
    walk(rig, look, &[("↓↓", "caro"), ("?", "help in caro"), ("⎋", "")]);
    rig.command(LONG, Command::Resign);
    walk(rig, look, &[("", "the opponent resigned"), ("⎋", "")]);
}

fn memory(rig: &mut Rig, look: Look) {
    rig.start_match(Setup::Memory(Options::new(Mode::Duel, Alphabet::Mixed)));
    look("memory, countdown", rig);
    for round in 0..2 {
        rig.wait_for(Stage::Show);
        let Position::Memory(table) = rig.view().position else { unreachable!() };
        let (sequence, first) = (table.sequence().unwrap(), |name| if round == 0 { name } else { "" });
        walk(
            rig,
            look,
            &[("", first("memory, sequence")), (&format!("⏎{}", &sequence[..3]), first("memory, answer"))],
        );
        walk(
            rig,
            look,
            &[(&format!("{}⏎", if round == 0 { "z" } else { &sequence[3..] }), first("memory, answered"))],
        );
        rig.command(LONG, Command::Act(Action::Answer(sequence[..5].to_owned())));
        look(["memory, a round's result", "memory, the end"][round], rig);
    }
    rig.press("⎋");
}

fn tournaments(rig: &mut Rig, look: Look) {
    rig.command(MAI, Command::OpenTournament(Setup::TicTacToe, Format::Knockout, Default::default()));
    rig.wait(500);
    look("a tournament opens", rig);
    let id = rig.app.cx.view().openings()[0].id;
    for who in [LONG, MAI, ROBO] {
        rig.command(who, Command::EnterTournament(id));
    }
    rig.press("x");
    rig.wait(500);
    look("entrants", rig);
    rig.command(MAI, Command::StartTournament);
    rig.wait(500);
    walk(
        rig,
        look,
        &[
            ("", "a knockout"),
            ("⇥", "a knockout's table"),
            ("?", "help in a tournament"),
            ("⎋⎋", "the next opponent"),
        ],
    );
    let opponent = rig.app.cx.view().next_match().unwrap().opponent;
    let (ours, others): (Vec<_>, Vec<_>) =
        [LONG, MAI, ROBO].into_iter().partition(|who| player(*who) == opponent);
    rig.command(others[0], Command::PlayPairing(id));
    rig.accept_as(others[1]);
    rig.play([others[0], others[1]], &[4, 0]);
    rig.press("↓⏎");
    look("watching", rig);
    rig.play([others[0], others[1]], &[1, 2, 7]);
    rig.wait(500);
    walk(rig, look, &[("", "a watched result"), ("⎋", "")]);
    rig.command(MAI, Command::Rule(id, Ruling::Walkover { player: player(ours[0]), round: 0 }));
    rig.wait(500);
    rig.press("t⏎dy");
    rig.wait(500);
    walk(rig, look, &[("", "a champion"), ("⎋n", "a new tournament"), ("⏎", "")]);
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    for who in [LONG, MAI] {
        rig.command(who, Command::EnterTournament(id));
    }
    rig.wait(500);
    walk(rig, look, &[("", "organising"), ("sy", "")]);
    rig.wait(500);
    walk(rig, look, &[("", "a round robin"), ("↓w", "a walkover"), ("y", "")]);
    rig.wait(500);
    walk(
        rig,
        look,
        &[("⇥", "a round robin's pairings"), ("⎋", "tournaments"), ("p", "the projector"), ("⎋⎋", "")],
    );
    rig.command(ME, Command::Rule(id, Ruling::End));
}

fn results(rig: &mut Rig, look: Look) {
    for (who, size) in [(ME, 4), (LONG, 5), (MAI, 10)] {
        let key = key(who as u64);
        rig.command(
            who,
            Command::Publish(vec![
                run(&key, Size::new(size).unwrap(), 100 * usize::from(size)).sign(&key).unwrap(),
            ]),
        );
    }
    rig.wait(500);
    let stops = [
        ("b", "the leaderboard"),
        ("?", "help on the boards"),
        ("⎋/thu", "searching"),
        ("⏎", "a player's page"),
        ("⏎→", "replaying memory"),
        ("⎋↓↓⏎→→", "replaying tic-tac-toe"),
        ("⎋⎋⎋←", "the board of parties"),
        ("←", "the 2048 board"),
        ("r↓↓↓↓", "replaying 2048"),
        ("⎋⎋", ""),
    ];
    walk(rig, look, &stops);
}

fn alone(rig: &mut Rig, look: Look) {
    let stops = [
        ("o", "playing alone"),
        ("t", "against the computer"),
        ("m14253", "two players"),
        ("?", "help offline"),
        ("⎋⎋c", "caro offline"),
        ("⎋m", "practice, ready"),
        ("⏎", "practice, sequence"),
        ("⏎12", "practice, answer"),
        ("⏎", "practice, result"),
        ("⎋", ""),
    ];
    walk(rig, look, &stops);
}

fn twenty48(rig: &mut Rig, look: Look) {
    walk(rig, look, &[("n", "a new 2048"), ("⎋a", "no achievements"), ("⎋", "")]);
    for side in 4..=10 {
        let value = |at: usize| if at % 5 == 4 { 0 } else { 2 << (at * 7 % 19) };
        study(
            rig,
            &Vec::from_iter(
                (0..side).map(|row| (0..side).map(|column| value(row * side + column)).collect()),
            ),
        );
        walk(
            rig,
            look,
            &[
                ("", &format!("2048 on {side}×{side}")),
                ("?", if side == 4 { "help in 2048" } else { "" }),
                ("⎋x", ""),
            ],
        );
    }
    study(rig, &[vec![2, 4, 2, 4], vec![4, 2, 4, 2], vec![2, 4, 2, 4], vec![4, 2, 4, 2]]);
    look("2048, stuck", rig);
    rig.press("x");
    // The new tile is 2 or 4 by chance, and has room only under the question.
    study(rig, &[vec![8, 16, 8, 16], vec![2, 2, 32, 64], vec![8, 16, 8, 16], vec![8, 32, 64, 32]]);
    walk(rig, look, &[("←i", "2048, before a hint"), ("nxn⏎", "ending 2048"), ("yxa", "")]);
    let session = rig.app.cx.session.as_mut().unwrap();
    session.finish_game(&Twenty48::new(session.account().player, Size::CLASSIC, false)).unwrap();
    walk(rig, look, &[("", "achievements"), ("r", "resetting achievements")]);
}

fn class(rig: &mut Rig, look: Look) {
    let name = |typed| RealName::new(typed).unwrap();
    let (long, mai) = ("Nguyễn Hoàng Long", "Tôn Nữ Thị Phương Mai Anh Thư Nguyệt Ánh Hồng Ngọc Bích Vân");
    rig.in_class_as(LONG, ClassAct::Ask(name(long)));
    rig.in_class_as(MAI, ClassAct::Ask(name(mai)));
    walk(
        rig,
        look,
        &[("", "an organiser's lobby"), ("k", "waiting for a seat"), ("c", "a class's code"), ("⎋", "")],
    );
    for (who, typed) in [(LONG, long), (MAI, mai)] {
        rig.in_class_as(ME, ClassAct::Admit(player(who), name(typed), WhichSeat::Own));
    }
    for _ in 0..4 {
        rig.command(LONG, Command::Challenge(player(MAI), Setup::TicTacToe));
        rig.accept_as(MAI);
        rig.play([LONG, MAI], &[0, 3]);
        rig.command(MAI, Command::Resign);
        rig.wait(2_000);
    }
    rig.in_class_as(ROBO, ClassAct::Ask(name(long)));
    let stops = [
        ("⏎", "a name that has a seat"),
        ("⎋→", "seats"),
        ("r", "removing a seat"),
        ("⎋→", "pairs to check"),
        ("→", "a class's matches"),
        ("⎋bo", "a class's board by rating"),
        ("d5/9/2026⏎", "a date that reads two ways"),
        ("⎋⎋", ""),
    ];
    walk(rig, look, &stops);
    rig.leave_unfinished([LONG, MAI]);
    walk(rig, look, &[("k→→↓", "a match to check"), ("w→", "awarding a match"), ("⎋⎋", "")]);
    // Someone else takes the class back, which leaves us with no seat.
    rig.command(ROBO, Command::Class(key(ROBO as u64), ClassAct::Recover(recovery_code())));
    rig.wait(1_000);
    look("a class, with no seat", rig);
}

fn arena(rig: &mut Rig, look: Look) {
    walk(rig, look, &[("f", "quick pairing"), ("v", "the computer meanwhile"), ("⎋⎋", "")]);
    rig.command(
        MAI,
        Command::OpenTournament(
            Setup::TicTacToe,
            Format::Arena,
            TournamentOptions::new("Cúp mùa thu 10A1", None),
        ),
    );
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    for who in [LONG, ROBO] {
        rig.command(who, Command::EnterTournament(id));
    }
    rig.wait(500);
    walk(rig, look, &[("tp", "the projector, entries")]);
    rig.command(MAI, Command::StartTournament);
    rig.wait(1_500);
    for who in [LONG, ROBO] {
        rig.command(who, Command::Pause(id));
    }
    rig.play([LONG, ROBO], &[0, 3, 1, 4]);
    rig.wait(500);
    look("the projector, an arena", rig);
    rig.wait(5_000);
    look("the projector, a live match", rig);
    rig.play([LONG, ROBO], &[2]);
    rig.wait(4_000);
    walk(rig, look, &[("⎋⎋", "an arena to join"), ("x", "")]);
    rig.wait(500);
    walk(rig, look, &[("", "in an arena"), ("⎋tp", "")]);
    rig.command(MAI, Command::Rule(id, Ruling::End));
    rig.wait(500);
    walk(rig, look, &[("", "the projector, a podium"), ("⇥", "the projector, between events")]);
}

/// Joins a party of Mai's with the two others, and waits for its first round.
fn join(rig: &mut Rig, script: Script) {
    rig.open_party(script, "");
    rig.join_party(&[ME, LONG, ROBO]);
    rig.lead(Lead::Start);
    rig.reach(PartyStage::Open);
}

/// Has the two others answer, and waits for the round's results.
fn close_round(rig: &mut Rig, replies: [Reply; 2]) {
    for (who, reply) in [LONG, ROBO].into_iter().zip(replies) {
        rig.wait(1_000);
        rig.reply(who, reply);
    }
    rig.reach(PartyStage::Results);
}

fn playing_in_parties(rig: &mut Rig, look: Look) {
    walk(rig, look, &[("r", "no parties"), ("?", "help on parties"), ("⎋⎋", "")]);
    let planets = chosen("Which planet is closest to the Sun?", &["Venus", "Mars", "Mercury", "Earth"], 2);
    rig.open_party(Script::Questions(vec![planets, typed("Thủ đô của Việt Nam?", "Hà Nội")]), "Unit 3");
    rig.join_party(&[LONG, ROBO]);
    walk(rig, look, &[("", "a party opens"), ("r", "a party to join"), ("⏎", "")]);
    rig.wait(1_000);
    look("party, gathering", rig);
    rig.lead(Lead::Start);
    look("party, ready", rig);
    rig.reach(PartyStage::Open);
    walk(rig, look, &[("", "party, a question"), ("3", "party, answered")]);
    close_round(rig, [Reply::Choice(2), Reply::Choice(0)]);
    look("party, right", rig);
    rig.lead(Lead::Next);
    rig.reach(PartyStage::Open);
    walk(rig, look, &[("Huế", "party, a typed answer"), ("⎋", "leaving a party"), ("⎋⏎", "")]);
    close_round(rig, ["hà nội", "HÀ NỘI"].map(|text| Reply::Text(text.into())));
    look("party, wrong", rig);
    rig.lead(Lead::Next);
    walk(rig, look, &[("", "party, the podium"), ("⎋", "")]);

    join(rig, Script::Sequences { rounds: 1, alphabet: Alphabet::Mixed });
    walk(rig, look, &[("", "party, a sequence"), ("⏎7k", "party, typing it back")]);
    rig.lead(Lead::End);
    walk(rig, look, &[("", "party, called off"), ("⎋", "")]);
    join(rig, Script::Words(vec!["con mèo".into()]));
    look("party, a word", rig);
    rig.lead(Lead::End);
    join(rig, Script::Race { seconds: 60 });
    rig.press("←↓→↑←↓→↑");
    rig.wait(3_000);
    look("party, a race", rig);
    rig.lead(Lead::Pause(true));
    walk(rig, look, &[("", "party, paused"), ("⎋yp", "")]);
    rig.wait(1_000);
    look("the projector, a race", rig);
}

fn leading_a_party(rig: &mut Rig, look: Look) {
    let stops = [
        ("rn→", "a new party"),
        ("←⏎", "question sets"),
        ("f", "a file of questions"),
        ("⎋t", "a question set"),
        ("⏎", ""),
    ];
    walk(rig, look, &stops);
    rig.wait(1_000);
    rig.join_party(&[LONG, MAI, ROBO]);
    walk(rig, look, &[("→↓↓↓→", "leading, gathering"), ("b", "the projector, a party gathers"), ("⎋⏎", "")]);
    rig.reach(PartyStage::Open);
    rig.reply(MAI, Reply::Choice(2));
    rig.wait(500);
    walk(
        rig,
        look,
        &[
            ("", "leading, a question"),
            ("b", "the projector, a question"),
            ("⎋⎋", "a party goes on"),
            ("^", ""),
        ],
    );
    close_round(rig, [Reply::Choice(2), Reply::Choice(1)]);
    walk(rig, look, &[("", "leading, results"), ("e", "ending a party"), ("y", "leading, the podium")]);
    walk(rig, look, &[("b", "the projector, a party's podium"), ("⎋", "")]);
}
