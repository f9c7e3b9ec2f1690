//! The real program on its real screens, through a pseudo-terminal.

#![cfg(unix)]

mod classes;
mod hosting;

use parlor_protocol::testing::{key, win};
use parlor_simulations::lan::{Lan, Machine, PASSWORD, SmallDisk, Terminal, parlor, until};

const ESCAPE: &str = "\x1b";
const CTRL_C: &str = "\x03";
const CTRL_Y: &str = "\x19";

fn open(machine: &Machine, arguments: &[&str]) -> Terminal {
    Terminal::start(&machine.command(arguments), &[])
}

/// Presses a key that the game takes only when it comes by itself. On a busy machine it can
/// read two at once, and then a player would press again too.
#[track_caller]
fn insist(terminal: &mut Terminal, key: &str, brings: &str) {
    until(brings, || {
        let there = terminal.screen().contents().contains(brings);
        if !there {
            terminal.type_in(key);
        }
        there
    });
}

/// From two lobbies to a match of tic-tac-toe. Gives the players in their order of play.
fn start_match<'a>(thu: &'a mut Terminal, long: &'a mut Terminal) -> [&'a mut Terminal; 2] {
    thu.sees("● online");
    thu.press("\r", "Challenge Long");
    thu.type_in("\r");
    long.sees("Thư challenges you: Tic-tac-toe");
    insist(long, CTRL_Y, "Resign");
    if thu.sees_any(&["Your move", "Long's move"]) == 0 { [thu, long] } else { [long, thu] }
}

fn play(players: &mut [&mut Terminal; 2], cells: &str) {
    for (cell, turn) in cells.chars().zip(0..) {
        let [mover, mark] = [turn % 2, 1 - turn % 2];
        players[mover].sees("Your move");
        players[mover].type_in(&cell.to_string());
        players[mark].sees_any(&[&format!("on {cell}"), "You lose"]);
        players[mover].sees_any(&[&format!("on {cell}"), "You win"]);
    }
}

/// Two players on this computer, the second of whom has joined the first by address.
fn two_players(machines: &[Machine; 2]) -> [Terminal; 2] {
    meet(machines.each_ref().map(|machine| open(machine, &[])))
}

fn meet([mut thu, mut long]: [Terminal; 2]) -> [Terminal; 2] {
    thu.register("Thư");
    long.register("Long");
    thu.sees("Your address: ");
    let address = thu
        .screen()
        .contents()
        .split("Your address: ")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next())
        .map(String::from);
    long.press("d", "Their address");
    long.press(&(address.expect("it is on the screen") + "\r"), "● online");
    [thu, long]
}

#[test]
fn two_hosts_register_and_play_and_a_third_started_afterwards_shows_the_result() {
    let lan = Lan::new(3);
    let machines = [0, 1, 2].map(|host| lan.host(host).machine());
    let [mut thu, mut long] = [0, 1].map(|host| open(&machines[host], &[]));
    thu.register("Thư");
    long.register("Long");
    let mut players = start_match(&mut thu, &mut long);
    play(&mut players, "14253");
    players[0].sees("You win!");
    players[1].sees("You lose");
    assert!(long.raw().contains(&7), "the challenge rang no bell");
    let winner = ["Thư", "Long"][thu.sees_any(&["You win!", "You lose"])];

    let mut late = open(&machines[2], &[]);
    late.sees("Leaderboard");
    late.press("b", &format!("1 {winner}"));
    let contents = late.screen().contents();
    let row = contents.lines().find(|line| line.contains(winner)).expect("it is on the screen");
    assert_eq!(Vec::from_iter(row.split_whitespace().skip(2)), [winner, "1", "1630?", "1", "0", "0", "0"]);
}

#[test]
fn closing_the_window_forfeits_and_a_resize_mid_game_loses_nothing() {
    let machines = [Machine::local(), Machine::local()];
    let [mut thu, mut long] = two_players(&machines);
    assert!(
        std::fs::read_to_string(machines[1].data().join("peers.txt"))
            .is_ok_and(|text| text.starts_with("127.0.0.1:"))
    );
    let mut players = start_match(&mut thu, &mut long);
    play(&mut players, "12");
    players[0].resize(40, 10);
    players[0].sees("Make the window larger");
    players[0].resize(160, 48);
    players[0].sees("Last move: O on 2");
    players[0].signal("HUP");
    players[1].sees("You win!");
    assert_eq!(players[0].finish(), 0);
}

#[test]
fn after_sigterm_the_opponent_sees_a_countdown_and_signing_in_again_resumes() {
    let machines = [Machine::local(), Machine::local()];
    let [mut thu, mut long] = two_players(&machines);
    play(&mut start_match(&mut thu, &mut long), "12");
    thu.signal("TERM");
    long.sees("Waiting for Thư to come");
    assert!(thu.finish() == 0 && thu.is_restored());
    let mut thu = open(&machines[0], &[]);
    thu.sees("Thư, your match is waiting");
    thu.press("\r", "Sign in as Thư");
    thu.type_in(&format!("{PASSWORD}\r"));
    thu.sees("Last move: O on 2");
    long.sees("Last move: O on 2");
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let machine = Machine::local();
    for way in ["q", CTRL_C, "TERM", "INT"] {
        let mut game = open(&machine, &["--offline"]);
        game.sees("Register");
        assert!(!game.is_restored());
        if way.len() == 1 {
            game.type_in(way)
        } else {
            game.signal(way)
        }
        assert!(game.finish() == 0 && game.is_restored(), "{way:?}");
    }
    std::fs::remove_file(machine.data().join("replica.redb")).expect("the game made it");
    std::fs::create_dir(machine.data().join("replica.redb")).expect("the name is free");
    let mut game = open(&machine, &["--offline"]);
    assert!(game.finish() == 1 && game.is_restored());
    game.sees("parlor: ");
}

/// The game as a job of a shell that leaves the terminal's modes as it finds them.
fn under_a_shell(machine: &Machine) -> Terminal {
    let mut command = machine.program("sh");
    command.arg("-i").env("PS1", "ready> ").env("PARLOR", parlor());
    let mut shell = Terminal::start(&command, &[]);
    shell.sees("ready>");
    shell.press("\"$PARLOR\" --offline\n", "Register");
    shell
}

#[test]
fn a_stopped_game_gives_the_terminal_back_and_redraws_when_continued() {
    let machine = Machine::local();
    let mut shell = under_a_shell(&machine);
    for way_back in ["fg\n", "bg; fg\n"] {
        shell.signal_job("TSTP");
        until("the shell has its terminal", || shell.is_restored());
        shell.press("echo $((6 * 7))\n", "42");
        shell.press(way_back, "Register");
        assert!(!shell.is_restored());
        shell.press("g", "Animations");
        shell.press(ESCAPE, "Register");
    }
    insist(&mut shell, "q", "ready>");
    assert!(shell.is_restored());
}

#[test]
fn a_game_stopped_without_warning_takes_the_terminal_afresh() {
    let machine = Machine::local();
    let mut shell = under_a_shell(&machine);
    shell.signal_job("STOP");
    shell.sees("ready>");
    shell.press("stty sane; printf '\\033[2J'; echo $((6 * 7))\n", "42");
    shell.press("fg\n", "Register");
    shell.press("g", "Animations");
}

#[test]
fn a_stopped_game_can_be_killed_from_the_shell() {
    let machine = Machine::local();
    let mut shell = under_a_shell(&machine);
    shell.signal_job("TSTP");
    shell.sees("Stopped");
    shell.press("kill %1; bg; wait %1; echo status $?\n", "status 0");
    assert!(shell.is_restored());
    machine.run(&["api", "--offline"]).ok();
}

#[test]
fn the_game_ends_when_its_terminal_goes_away_with_no_signal() {
    let machine = Machine::local();
    // A frame that fails ends the game too. So nothing moves, and closing types no end of file.
    std::fs::create_dir(machine.data()).expect("the name is free");
    std::fs::write(machine.data().join("settings.toml"), "animations = false").expect("the disk has room");
    // Only the shell is told of the hangup, and it neither ends nor passes it on.
    let script = "stty eof undef; trap '' HUP; setpriv --pdeathsig KILL \"$0\" --offline; exit $?";
    let mut command = machine.program("sh");
    command.args(["-c", script]).arg(parlor());
    let mut game = Terminal::start(&command, &[]);
    game.sees("Register");
    game.press("b", "No results yet");
    game.go_away();
    assert_eq!(game.finish(), 0);
    machine.run(&["api", "--offline"]).ok();
}

#[test]
fn esc_in_the_chat_box_while_the_mouse_moves_only_closes_it() {
    let machines = [Machine::local(), Machine::local()];
    let [mut thu, mut long] = two_players(&machines);
    let mut players = start_match(&mut thu, &mut long);
    play(&mut players, "12");
    for (keys, line) in [("\x1b\x1b[<35;41;9M", "one"), ("\x1b\x1b[D", "two")] {
        players[0].press("\t", "Enter Send");
        players[0].press("draft", "draft");
        players[0].type_in(keys);
        until("the box is closed", || !players[0].screen().contents().contains("draft"));
        // A muted opponent's line wouldn't show.
        players[1].press("\t", "Enter Send");
        players[1].press(line, line);
        players[1].press("\r", &format!(": {line}"));
        players[0].sees(&format!(": {line}"));
        players[1].type_in("\x1b");
        until("their box is closed", || !players[1].screen().contents().contains("Enter Send"));
    }
    players[0].sees("Last move: O on 2");
    play(&mut players, "4");
}

#[test]
fn quitting_keeps_every_move_of_2048() {
    let machine = Machine::local();
    let mut game = open(&machine, &["--offline"]);
    game.register("Mai");
    game.press("o", "2048: new game");
    game.press("n", "Size");
    game.press("\x1b[D\r", "2048 · 10×10");
    game.type_in(&"hl".repeat(40));
    game.press("e", "and keep its");
    let contents = game.screen().contents();
    let score = contents
        .split("and keep its ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next())
        .expect("it is on the screen");
    game.signal("HUP");
    assert_eq!((game.finish(), score == "0"), (0, false));

    let mut game = open(&machine, &["--offline"]);
    game.sees("Sign in");
    game.press("s", "Sign in as Mai");
    game.press(&format!("{PASSWORD}\r"), "Lobby");
    game.press("o", "2048: continue");
    game.press("o", "2048 · 10×10");
    game.press("e", &format!("and keep its {score} points"));
}

#[test]
fn no_color_sends_no_colour_and_keeps_bold_and_reverse() {
    let machine = Machine::local();
    let game =
        Terminal::start(&machine.command(&["--offline"]), &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]);
    game.sees("? Help");
    let screen = game.screen();
    let cells = Vec::from_iter(
        (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .filter_map(|(row, column)| screen.cell(row, column)),
    );
    assert!(cells.iter().all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default()));
    assert!(cells.iter().any(|cell| cell.contents() == "►" && cell.inverse() && cell.bold()));
}

#[test]
fn the_locale_picks_the_language_and_a_bad_setting_is_named_without_stopping_the_game() {
    let machine = Machine::local();
    std::fs::create_dir(machine.data()).expect("the name is free");
    std::fs::write(machine.data().join("settings.toml"), "\u{feff}bell = false\r\ntheme = \"pink\"\r\n")
        .expect("the disk has room");
    let mut game = Terminal::start(&machine.command(&["--offline"]), &[("LC_ALL", "vi_VN.UTF-8")]);
    game.sees("settings.toml, dòng 2");
    game.press(ESCAPE, "Đăng ký");
    game.press("r", "Nhập lại");
    game.press("Thu\x08ư1\x7f2", "Thư2");
}

fn in_room(machine: &Machine) -> Terminal {
    let mut game = open(machine, &[]);
    game.sees("Private room");
    game.press("p", "Secret");
    game.press("10A1\tchalk\r", "Room 10A1");
    game
}

#[test]
fn a_room_is_entered_from_the_home_screen_and_its_empty_lobby_doubts_the_secret() {
    let machine = Machine::local();
    let mut game = in_room(&machine);
    game.register("Mai");
    game.sees("name or secret may be wrong");
}

#[test]
fn a_room_that_a_classmate_has_left_does_not_doubt_the_secret() {
    let machines = [Machine::local(), Machine::local()];
    let [thu, mut long] = meet(machines.each_ref().map(in_room));
    thu.sees("● online");
    long.type_in(CTRL_C);
    thu.sees("○ offline");
    until("the footer names their page once", || thu.screen().contents().matches("Page").count() == 1);
    until("the link is closed", || !thu.screen().contents().contains("Other machines are connected"));
    let screen = thu.screen().contents();
    assert!(!screen.contains("may be wrong"), "{screen}");
}

#[test]
fn the_auto_theme_follows_what_the_terminal_says_of_its_background() {
    let brightness = |background: &str, foreground: &str| {
        let machine = Machine::local();
        let colours = format!("\x1b]10;rgb:{foreground}\x07\x1b]11;rgb:{background}\x07");
        let game = Terminal::start_in_colours(&machine.command(&[]), &[("COLORTERM", "truecolor")], &colours);
        game.sees("Register");
        let mut red = 0;
        until("the screen has faded in", || {
            let vt100::Color::Rgb(now, ..) = game.screen().cell(0, 0).expect("it has cells").bgcolor() else {
                return false;
            };
            red = now;
            !(64..192).contains(&red)
        });
        red
    };
    assert!(brightness("ffff/ffff/ffff", "0000/0000/0000") >= 192);
    assert!(brightness("0000/0000/0000", "ffff/ffff/ffff") < 64);
}

#[test]
fn a_full_disk_pauses_play_and_leaving_says_what_was_not_saved() {
    let disk = SmallDisk::mounted();
    let (machine, keeper) = (Machine::local().with_data(disk.path().join("data")), Machine::local());
    // The replica has spare pages, and it takes a peer's records to use them up.
    keeper.store((0..2_000).map(|at| win([&key(1), &key(2)], at)));
    let keeper = keeper.api(&[]);
    let mut game = open(&machine, &[]);
    game.register("Thư");
    disk.fill();
    game.press("d", "Their address");
    game.press(&format!("{}\r", keeper.address()), "Play is paused");
    game.sees("Free some space");
    game.type_in(CTRL_C);
    assert_eq!(game.finish(), 1);
    game.sees("Parlor stopped before it could save everything");
}
