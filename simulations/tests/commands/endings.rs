//! Each way that a match can end. Faults of the network itself are in the `lan` tests.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use parlor_simulations::lan::{Api, DEADLINE, Machine, Pair, Process, converge, until};
use serde_json::{Value, json};

use crate::two_players;

/// A player's points, wins, draws, losses and unfinished matches.
fn row(machine: &Machine, player: &Api) -> Value {
    let row = machine.board(&[]).into_iter().find(|row| row["id"] == player.id()).expect("they have a row");
    ["points", "wins", "draws", "losses", "unfinished"].map(|column| row[column].clone()).into()
}

#[test]
fn a_full_board_is_half_a_point_each() {
    let (machines, mut an, mut binh) = two_players();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&[0, 4, 8, 1, 7, 6, 2, 5]);
    pair.x.send(json!({"cmd": "move", "cell": 3}));
    assert_eq!([pair.x.outcome(), pair.o.outcome()], ["draw", "draw"]);
    assert_eq!(row(&machines[0], &binh), json!([0.5, 0, 1, 0, 0]));
    assert_eq!(row(&machines[1], &an), json!([0.5, 0, 1, 0, 0]));
}

fn forfeits(leave: impl FnOnce(&mut Api)) {
    let (machines, mut an, mut binh) = two_players();
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    leave(&mut an);
    assert_eq!([an.outcome(), binh.outcome()], ["loss", "win"]);
    for machine in &machines {
        assert_eq!(
            [row(machine, &an), row(machine, &binh)],
            [json!([0, 0, 0, 1, 0]), json!([1, 1, 0, 0, 0])]
        );
    }
    an.process.close_stdin();
    assert_eq!(an.process.exit(), Some(0));
    binh.sees(&an.id(), "offline");
}

#[test]
fn resigning_forfeits() {
    forfeits(|node| node.send(json!({"cmd": "resign"})));
}

#[test]
fn the_end_of_stdin_forfeits() {
    forfeits(|node| node.process.close_stdin());
}

#[test]
fn closing_the_window_forfeits() {
    forfeits(|node| node.process.signal("HUP"));
}

#[test]
fn ctrl_c_forfeits() {
    forfeits(|node| node.process.signal("INT"));
}

/// An's client stops reading in mid-match, and then her node gets the signal. Gives Binh.
fn signalled_while_unread(signal: &str) -> ([Machine; 2], Api) {
    let (machines, mut an, mut binh) = two_players();
    Pair::start(&mut an, &mut binh, "tictactoe").play(&Pair::X_WINS[..2]);
    let _stalled = an.process.stop_reading();
    // Each line gets a far longer error.
    an.process.write("?\n".repeat(10_000).as_bytes());
    until("its stdout is full", || an.process.is_blocked_on_a_pipe());
    an.process.signal(signal);
    assert_eq!(an.process.exit(), Some(0));
    (machines, binh)
}

#[test]
fn sigint_and_sighup_forfeit_though_the_client_has_stopped_reading() {
    for signal in ["INT", "HUP"] {
        let (_machines, mut binh) = signalled_while_unread(signal);
        assert_eq!(binh.outcome(), "win", "{signal}");
    }
}

#[test]
fn sigterm_leaves_a_match_to_resume_though_the_client_has_stopped_reading() {
    let (machines, mut binh) = signalled_while_unread("TERM");
    binh.wait("interrupted");
    let mut an = machines[0].api(&["--as", "An", "--peer", &binh.address()]);
    an.expect(json!({"event": "started", "resumed": true}));
}

#[test]
fn sigterm_ends_every_subcommand_whose_output_nobody_reads() {
    let machine = Machine::local();
    machine.create_bot("Robo");
    let commands: [(&[&str], _); 4] = [
        (&["serve"], Some(0)),
        (&["bot", "--as", "Robo"], Some(0)),
        (&["api"], Some(0)),
        (&["verify"], None),
    ];
    for (arguments, status) in commands {
        // `head` fills the pipe to the brim, and the test keeps its other end.
        let (_unread, pipe) = std::io::pipe().unwrap();
        let mut fill = machine.program("head");
        fill.args(["-c", "65536", "/dev/zero"]).stdout(pipe.try_clone().unwrap());
        assert!(fill.status().unwrap().success());
        let mut process = Process::start_writing_to(machine.command(arguments), Stdio::from(pipe));
        until("it is blocked", || process.is_blocked_on_a_pipe());
        process.signal("TERM");
        assert_eq!(process.exit(), status, "{arguments:?}");
    }
}

/// Stops each player in turn, on their own move, and starts them again on another port.
fn resumes_after(signal: &str, status: Option<i32>) {
    let (machines, mut an, mut binh) = two_players();
    let first_id = an.id();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    for (board, next) in [("X..O.....", 1), ("XX.O.....", 4)] {
        let (mover, other) =
            if next == 1 { (&mut *pair.x, &mut *pair.o) } else { (&mut *pair.o, &mut *pair.x) };
        mover.process.signal(signal);
        assert_eq!(mover.process.exit(), status);
        other.wait("interrupted");
        let (machine, name) =
            if mover.id() == first_id { (&machines[0], "An") } else { (&machines[1], "Binh") };
        *mover = machine.api(&["--as", name, "--peer", &other.address()]);
        assert_eq!(mover.wait("started")["first"], next == 1);
        assert_eq!(mover.wait("turn")["board"], board);
        other.expect(json!({"event": "started", "resumed": true}));
        assert!(mover.take("player").iter().all(|player| player["id"] == other.id()), "it sees itself");
        pair.play(&[next]);
    }
    let pair = pair.play_out();
    assert_eq!(row(&machines[0], pair.o), json!([0, 0, 0, 1, 0]));
}

#[test]
fn sigterm_forfeits_nothing_and_the_match_resumes() {
    resumes_after("TERM", Some(0));
}

#[test]
fn a_killed_node_resumes_from_the_same_position() {
    resumes_after("KILL", None);
}

#[test]
fn leaving_before_both_have_moved_leaves_no_result() {
    let (_machines, mut an, mut binh) = two_players();
    for moves in [0, 1] {
        let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
        pair.play(&Pair::X_WINS[..moves]);
        pair.x.send(json!({"cmd": "resign"}));
        assert_eq!([pair.x.outcome(), pair.o.outcome()], ["aborted", "aborted"]);
    }
    // Whoever has moved says that they stayed, or the other could add a step and claim the match.
    until("both have two profiles and that word", || converge([&mut an, &mut binh]) == 3);
    assert_eq!(an.ask(json!({"cmd": "results", "bots": true}), "results")["rows"], json!([]));
}

/// O is killed after these moves, and X doesn't wait. Gives the outcome and the row of each.
fn abandoned(cells: &[usize]) -> [(Value, Value); 2] {
    let (machines, mut an, mut binh) = two_players();
    let first_id = an.id();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(cells);
    let Pair { x, o, .. } = pair;
    o.process.signal("KILL");
    o.process.exit();
    x.wait("interrupted");
    x.send(json!({"cmd": "resign"}));
    let outcome = x.outcome();
    let (machine, name) = if o.id() == first_id { (&machines[0], "An") } else { (&machines[1], "Binh") };
    *o = machine.api(&["--as", name, "--peer", &x.address()]);
    let theirs = o.outcome();
    converge([&mut *x, &mut *o]);
    [(outcome, row(machine, x)), (theirs, row(machine, o))]
}

#[test]
fn leaving_during_the_countdown_is_unfinished_and_costs_no_loss() {
    let unfinished = (json!("unfinished"), json!([0, 0, 0, 0, 1]));
    assert_eq!(abandoned(&Pair::X_WINS[..2]), [unfinished.clone(), unfinished]);
}

#[test]
fn vanishing_escapes_no_certain_loss() {
    let expected = [(json!("win"), json!([1, 1, 0, 0, 0])), (json!("loss"), json!([0, 0, 0, 1, 0]))];
    assert_eq!(abandoned(&Pair::X_WINS[..4]), expected);
}

#[test]
fn a_browser_or_junk_on_the_port_leaves_a_match_untouched() {
    let (_machines, mut an, mut binh) = two_players();
    let address = an.address();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    let connect = || TcpStream::connect(&address).unwrap();
    let silent = Vec::from_iter((0..20).map(|_| connect()));
    let noise = [&b"\x13/multistream/1.0.0\n\x07/noise\n\x00\x20"[..], &[7; 70_000]].concat();
    let http = b"GET / HTTP/1.1\r\nHost: parlor\r\nUser-Agent: a browser of some kind or other\r\nAccept: */*\r\n\r\n";
    for junk in [&http[..], &[0xff; 100_000], &noise] {
        let mut stream = connect();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        drop(stream.write_all(junk));
        let hung_up = stream.read_to_end(&mut Vec::new());
        assert!(!hung_up.is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock));
    }
    pair.play_out();
    drop(silent);
    assert!(an.take("interrupted").is_empty() && binh.take("interrupted").is_empty());
}
