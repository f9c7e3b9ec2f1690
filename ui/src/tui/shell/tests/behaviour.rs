//! What keys, pastes and clicks do, and what they must never do.

use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use parlor_node::Session;
use parlor_node::app::projector::{Feature, Projector};
use parlor_protocol::engine::{Audience, Command, Cue, Event, Reason, Ruling, Stage};
use parlor_protocol::games::twenty48::Size;
use parlor_protocol::games::{Game, Position, Setup};
use parlor_protocol::records::Format;
use parlor_protocol::replica::{Outcome, RunFilter};
use parlor_protocol::testing::{key, profile, win};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rig::{LONG, MAI, ME, PASSWORD, ROBO, Rig, WALL, keys, player};
use super::tour::study;
use crate::settings::{Settings, ThemeName};
use crate::text::{Columns, Lang};
use crate::tui::draw::{Depth, Theme};

fn session(rig: &Rig) -> &Session {
    rig.app.cx.session.as_ref().unwrap()
}

fn steps(rig: &Rig) -> usize {
    session(rig).saved_game().unwrap().steps()
}

/// In a game of 2048 so large that every move slides something.
fn in_2048() -> Rig {
    let mut rig = Rig::in_lobby();
    let mut rows = vec![vec![0; 10]; 10];
    rows[5][5] = 1024;
    study(&mut rig, &rows);
    rig
}

#[test]
fn late_news_of_our_own_last_run_puts_nobody_in_the_lobby() {
    let mut rig = Rig::in_lobby();
    let mut ghost = rig.app.cx.view().lobby()[&player(LONG)].clone();
    ghost.id = player(ME);
    rig.app.hear(parlor_node::Event::Engine(Event::Player(ghost)));
    assert!(!rig.app.cx.view().lobby().contains_key(&player(ME)));
}

#[test]
fn a_paste_never_quits_resigns_or_accepts() {
    let mut rig = Rig::new();
    for text in ["q⏎", "quit now⏎", "↓↓↓↓↓↓↓↓⏎"] {
        rig.send(keys(text));
    }
    rig.send(vec![Input::Paste("q\n".into())]);
    assert!(!rig.app.wishes.quit);
    rig.press("q");
    assert!(rig.app.wishes.quit);

    let mut rig = Rig::in_lobby();
    rig.command(LONG, Command::Challenge(player(ME), Setup::TicTacToe));
    rig.send(keys("yy"));
    assert!(rig.app.cx.view().own_match().is_none());
    rig.press("y");
    rig.play([ME, LONG], &[0, 1]);
    for text in ["⎋←⏎", "⎋y", "y⏎", "yes, you may quit⏎", "⎋y"] {
        rig.send(keys(text));
    }
    assert!(rig.app.cx.view().is_playing());
    rig.sees("Resign?");
    rig.press("y");
    assert_eq!(rig.app.cx.view().own_match().unwrap().ended.unwrap().outcome, Outcome::Loss);
}

#[test]
fn a_challenge_rings_during_any_game_and_no_game_key_accepts_it() {
    for way in ["ot", "oc", "om⏎⏎", "on⏎"] {
        let mut rig = Rig::in_lobby();
        rig.press(way);
        rig.command(LONG, Command::Challenge(player(ME), Setup::Caro));
        assert!(rig.app.wishes.bell);
        rig.press("y←↑→↓ ⏎5hjkl");
        rig.sees("Long2005 challenges you: Caro");
        rig.click("Accept");
        assert!(rig.app.cx.view().is_playing(), "{way}");
    }
}

#[test]
fn a_sequence_vanishes_and_keys_or_pastes_during_it_are_dropped() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Game::Memory.setup());
    rig.wait_for(Stage::Show);
    let Position::Memory(table) = rig.view().position else { unreachable!() };
    let sequence = table.sequence().unwrap();
    rig.press(sequence);
    rig.sees("██  ██");
    rig.wait_for(Stage::Answer);
    rig.lacks("██  ██");
    rig.lacks(sequence);
    rig.send(keys(sequence));
    rig.send(vec![Input::Paste(sequence.into())]);
    rig.press(&sequence[..2]);
    rig.wait_for(Stage::Review);
    let Position::Memory(table) = rig.view().position else { unreachable!() };
    assert_eq!(table.rounds().next().unwrap().answers[rig.view().side as usize].answer, sequence[..2]);
}

#[test]
fn both_erase_codes_let_a_vietnamese_keyboard_type_a_name() {
    for erase in
        [KeyEvent::from(KeyCode::Backspace), KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)]
    {
        let mut rig = Rig::new();
        rig.press("rThu");
        rig.send(vec![Input::Key(erase), keys("ư").remove(0)]);
        rig.sees(" Thư ");
    }
}

#[test]
fn game_keys_work_under_telex_and_caps_lock() {
    let mut rig = in_2048();
    rig.press("HLH");
    assert_eq!(steps(&rig), 3);
    rig.press("uyru");
    assert_eq!(steps(&rig), 2);
    rig.send(keys("⌫ủ"));
    assert_eq!(steps(&rig), 3);
    rig.press("r");
    rig.sees("nothing left to redo");
}

#[test]
fn a_word_that_an_input_method_held_back_is_sent_in_chat_and_explained_in_a_game() {
    let mut rig = Rig::in_lobby();
    rig.press("c");
    rig.send(keys("xin "));
    rig.send(keys("chào⏎"));
    rig.sees("Thư: xin chào");

    let mut rig = in_2048();
    rig.send(keys("hủ "));
    assert_eq!(steps(&rig), 0);
    rig.sees("If Telex is on");

    let mut rig = Rig::in_lobby();
    rig.start_match(Game::Memory.setup());
    rig.wait_for(Stage::Answer);
    rig.send(keys("ábcd⏎"));
    rig.sees("If Telex is on");
}

#[test]
fn keys_cut_animations_short_and_none_is_lost() {
    let mut rig = in_2048();
    rig.app.cx.settings.animations = true;
    rig.app.theme = Theme::new(ThemeName::Dark, Depth::True);
    rig.send(keys(&"←↑→↓hkl↓".repeat(5)));
    assert_eq!(steps(&rig), 40);
    let (sliding, again) = rig.frame(80, 24);
    assert!(again < Some(Duration::from_millis(20)));
    rig.press("⇥");
    let board = |frame: &ratatui::buffer::Buffer| {
        Vec::from_iter(frame.content.chunks(80).map(|row| row[..71].to_vec()))
    };
    let cut_short = board(&rig.frame(80, 24).0);
    rig.wait(1000);
    assert!(cut_short != board(&sliding) && cut_short == board(&rig.frame(80, 24).0));
}

#[test]
fn the_score_shown_is_the_score_saved_kept_and_ranked() {
    let mut rig = Rig::in_lobby();
    rig.press("on→⏎");
    rig.send(keys(&"←↑→↓".repeat(15)));
    let score = session(&rig).saved_game().unwrap().score();
    assert!(
        score > 0
            && rig
                .screen()
                .lines()
                .any(|line| line.contains("Score") && line.contains(&format!(" {score} ")))
    );
    rig.press("xoe");
    rig.sees(&format!("keep its {score} points?"));
    rig.press("y");
    assert_eq!(session(&rig).achievements()[0].score, score);
    let board = rig.app.cx.query(|replica| replica.run_board(RunFilter::default())).unwrap();
    assert_eq!((board[0].run.score, board[0].run.size), (score, Size::new(5).unwrap()));
    assert!(!session(&rig).has_saved_game());
}

#[test]
fn making_2048_and_getting_stuck_each_ask_what_to_do() {
    let mut rig = Rig::in_lobby();
    study(
        &mut rig,
        &[vec![1024, 1024, 8, 16], vec![16, 32, 64, 128], vec![8, 16, 32, 64], vec![16, 32, 64, 128]],
    );
    rig.press("←");
    rig.sees("You made 2048!");
    rig.sees("place 1 in the top 20");
    rig.press("⏎");
    rig.sees("There is no move left.");
    rig.press("u");
    rig.sees("marks this game as assisted");
    rig.press("y");
    assert_eq!(steps(&rig), 0);
    rig.sees("assisted");
    rig.press("i");
    rig.finish_task();
    assert!(["← left", "→ right"].iter().any(|hint| rig.screen().contains(hint)));
}

#[test]
fn the_mouse_alone_plays_a_match() {
    let mut rig = Rig::in_lobby();
    for words in ["Long2005", "Enter Challenge"] {
        rig.click(words);
    }
    rig.accept_as(LONG);
    if rig.view().stage == Stage::TheirTurn {
        rig.play([ME, LONG], &[0]);
    }
    rig.click(" 9 ");
    assert_eq!(rig.view().position.marks().unwrap().moves().last(), Some(&8));
    rig.play([ME, LONG], &[1]);
    for words in ["Esc Resign", "y Resign", "Esc Back", "Leaderboard", "Memory"] {
        rig.click(words);
    }
    rig.sees("[Memory]");
}

#[test]
fn one_key_makes_a_rematch_with_sides_swapped() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::TicTacToe);
    let side = rig.view().side;
    rig.play([ME, LONG], &[0, 3, 1, 4, 2]);
    rig.wait(1000);
    rig.command(LONG, Command::Rematch);
    rig.sees("Accept the rematch");
    rig.press("r");
    assert!(rig.app.cx.view().is_playing() && rig.view().side == side.other());
    rig.press("⎋y⎋");
    rig.sees("Lobby");
}

#[test]
fn each_offline_mode_has_a_tally_that_is_kept() {
    let mut rig = Rig::in_lobby();
    rig.press("otm14253⏎14253m⎋t");
    let tally = |rig: &mut Rig, name: &str| {
        rig.screen()
            .lines()
            .find_map(|line| line.split_once(name)?.1.split_whitespace().next()?.parse::<u32>().ok())
    };
    assert_eq!(tally(&mut rig, "Wins"), Some(0));
    rig.press("5");
    rig.finish_task();
    rig.sees("Last move: O");
    rig.press("m");
    assert_eq!(tally(&mut rig, "X wins"), Some(2));
    rig.press("ry");
    assert_eq!(tally(&mut rig, "X wins"), Some(0));
}

#[test]
fn changing_room_forgets_the_lobby() {
    let mut rig = Rig::new();
    rig.gather();
    assert_eq!(rig.app.cx.view().lobby().len(), 3);
    rig.change_room();
    assert!(rig.app.cx.view().lobby().is_empty());
    rig.sees("Private room");
}

#[test]
fn a_match_opens_even_if_the_news_of_its_start_was_skipped() {
    let mut played = Rig::in_lobby();
    played.start_match(Setup::Caro);
    let mut rig = Rig::in_lobby();
    let latest = Event::Match(Cue::Changed, Box::new(played.view()));
    rig.app.hear(parlor_node::Event::Engine(latest));
    rig.app.update();
    rig.sees("Esc Resign");
}

#[test]
fn the_question_about_resigning_goes_when_the_match_ends() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::TicTacToe);
    rig.play([ME, LONG], &[0, 1]);
    rig.press("⎋");
    rig.sees("Resign?");
    rig.command(LONG, Command::Resign);
    rig.lacks("Resign?");
    rig.sees("You win!");
}

#[test]
fn a_peers_text_stays_harmless_and_in_its_column() {
    let mut rig = Rig::in_lobby();
    for line in [
        "\u{301}\u{301}a\u{1b}[2J\u{202e}cba",
        &"漢".repeat(200),
        &"a\u{301}\u{302}\u{303}".repeat(40),
        "שלום 👨‍👩‍👧 \u{200b}\u{ad}",
    ] {
        rig.command(MAI, Command::Say(Audience::Lobby, line.into()));
    }
    let names = ["漢字漢字漢字漢字漢字漢字漢字漢字", "مرحبا", "สมศักดิ์"];
    let records = names
        .iter()
        .zip(10..)
        .flat_map(|(name, n)| [profile(&key(n), name, false), win([&key(n), &key(1)], 5)]);
    rig.command(ME, Command::Publish(records.collect()));
    let screen = rig.screen();
    assert!(screen.contains("漢漢") && !screen.contains(['\u{1b}', '\u{202e}']));
    assert!(screen.lines().skip(1).take(22).all(|line| line.ends_with(['│', '╮', '╯'])), "{screen}");
    rig.press("b");
    let screen = rig.screen();
    let widths = Vec::from_iter(screen.lines().skip(2).take(4).map(str::columns));
    assert!(screen.contains("漢字") && widths == [78; 4], "{screen}");
}

#[test]
fn kana_with_voicing_marks_keep_their_columns_and_lose_no_letter() {
    let mut rig = Rig::in_lobby();
    rig.command(MAI, Command::Say(Audience::Lobby, "ﾊﾞﾋﾞﾌﾞ".repeat(20)));
    assert_eq!(rig.screen().matches('ﾞ').count(), 60);
    let records = vec![profile(&key(10), "ﾊﾞﾋﾞﾌﾞ", false), win([&key(10), &key(1)], 5)];
    rig.command(ME, Command::Publish(records));
    rig.press("c");
    rig.press(&"ﾎﾟ".repeat(60));
    rig.press("z");
    rig.sees("ﾎﾟz");
    rig.press("⎋b");
    rig.sees("ﾊﾞﾋﾞﾌﾞ ");
}

#[test]
fn the_best_show_first_and_our_row_is_pinned_below_them() {
    let mut rig = Rig::in_lobby();
    let records =
        (10..60).flat_map(|n| [profile(&key(n), &format!("P{n}"), false), win([&key(n), &key(0)], 5)]);
    rig.command(ME, Command::Publish(records.collect()));
    rig.press("b");
    rig.sees(" 19 P");
    rig.lacks(" 20 P");
    assert!(rig.screen().lines().nth(22).unwrap().contains("51 Thư (you)"));
    rig.press("/p4");
    assert_eq!(rig.screen().matches(" P4").count(), 10);
    rig.send(vec![Input::Key(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL))]);
    rig.sees(" 19 P");
}

#[test]
fn todays_board_turns_over_at_midnight() {
    let mut rig = Rig::in_lobby();
    rig.start_match(Setup::TicTacToe);
    rig.play([ME, LONG], &[0, 3, 1, 4, 2]);
    rig.press("⎋bp");
    rig.sees("Long2005");
    rig.app.cx.surroundings.wall_clock = || WALL + 24 * 3600;
    rig.wait(1);
    rig.sees("No results yet");
}

#[test]
fn a_projector_that_is_opened_just_after_an_arena_shows_its_podium() {
    let mut rig = Rig::in_lobby();
    rig.command(MAI, Command::OpenTournament(Setup::TicTacToe, Format::Arena, Default::default()));
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    [LONG, ROBO].into_iter().for_each(|who| rig.command(who, Command::EnterTournament(id)));
    rig.wait(500);
    rig.command(MAI, Command::StartTournament);
    rig.wait(1_500);
    [LONG, ROBO].into_iter().for_each(|who| rig.command(who, Command::Pause(id)));
    rig.play([LONG, ROBO], &[0, 3, 1, 4, 2]);
    rig.command(MAI, Command::Rule(id, Ruling::End));
    rig.wait(2_000);
    rig.press("tp");
    assert!(matches!(rig.app.cx.view_of::<Projector>().unwrap().feature, Feature::Podium(_)));
}

#[test]
fn muting_silences_a_player_and_declines_their_challenges() {
    let mut rig = Rig::in_lobby();
    rig.command(LONG, Command::Say(Audience::Lobby, "spam".into()));
    rig.sees("spam");
    rig.press("m");
    assert!(session(&rig).is_muted(player(LONG)));
    rig.lacks("spam");
    rig.command(LONG, Command::Challenge(player(ME), Setup::Caro));
    assert!(rig.heard[LONG].contains(&Event::Declined(Reason::Declined)));
}

#[test]
fn a_tournament_offers_to_watch_only_a_match_that_is_on() {
    let mut rig = Rig::in_lobby();
    rig.command(MAI, Command::OpenTournament(Setup::TicTacToe, Format::RoundRobin, Default::default()));
    rig.wait(500);
    let id = rig.app.cx.view().openings()[0].id;
    for who in [LONG, MAI, ROBO] {
        rig.command(who, Command::EnterTournament(id));
    }
    rig.wait(500);
    rig.command(MAI, Command::StartTournament);
    rig.wait(500);
    rig.press("t⏎");
    rig.sees("Enter Page");
    rig.lacks("Watch");
    for [one, other] in [[LONG, MAI], [MAI, ROBO]] {
        rig.command(one, Command::Challenge(player(other), Setup::TicTacToe));
        rig.accept_as(other);
        if rig.screen().contains("Enter Watch") {
            rig.press("⏎");
            rig.sees("Watching");
            return;
        }
        rig.command(one, Command::Resign);
    }
    panic!("two matches took in every entrant, and neither could be watched");
}

#[test]
fn a_wrong_password_says_so_and_asks_again_and_deleting_asks_once_more() {
    let mut rig = Rig::new();
    rig.press("swrong⏎");
    rig.finish_task();
    rig.sees("Wrong password.");
    rig.press(&format!("{PASSWORD}⏎"));
    rig.finish_task();
    rig.press(&format!("ad{PASSWORD}⏎"));
    rig.sees("This erases Thư");
    rig.press("y");
    rig.finish_task();
    rig.sees("Deleted Thư.");
    assert!(parlor_node::accounts(rig.dir.path()).unwrap().0.is_empty());
}

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut rig = Rig::new();
    rig.press("g→→↓←");
    rig.sees("+ Cài đặt -");
    let (saved, _) = Settings::load(rig.dir.path());
    assert_eq!((saved.language, saved.theme), (Some(Lang::Vi), Some(ThemeName::Ascii)));
}

#[test]
fn no_run_of_keys_and_clicks_panics() {
    let choices = Vec::from_iter("←↑→↓⏎⏎⏎⎋⇥⌫^?/ abcdeghijklmnoprstuvwxy159ưủ漢".chars());
    for seed in 0..3 {
        let (mut rig, mut random) = (Rig::in_lobby(), StdRng::seed_from_u64(seed));
        rig.app.cx.node_state.offline = true;
        let mut titles = std::collections::BTreeSet::new();
        for turn in 0..1200 {
            match random.random_range(0..40) {
                0 => rig.command(
                    LONG,
                    Command::Challenge(player(ME), Game::ALL.choose(&mut random).unwrap().setup()),
                ),
                1 => rig.command(LONG, Command::Resign),
                2 => rig.wait(2000),
                3..8 => {
                    rig.frame(80, 24);
                    let act = rig.app.targets.choose(&mut random).map(|(_, meaning)| meaning.act);
                    if let Some(act) = act {
                        rig.app.act(act);
                    }
                }
                _ => rig.press(&choices.choose(&mut random).unwrap().to_string()),
            }
            rig.frame(80 + turn % 7, 24 + turn % 5);
            titles.insert(rig.app.top().title(&rig.app.cx));
        }
        assert!(titles.len() > 4, "{titles:?}");
    }
}

#[test]
fn a_classs_page_keeps_the_founding_of_another_to_its_help() {
    let mut rig = Rig::in_class();
    rig.press("kw");
    rig.lacks("Create");
    rig.press("?");
    rig.sees("f Create another class");
    rig.press("⎋f");
    rig.sees("Class name");
}
