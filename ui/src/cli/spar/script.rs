//! A script that spars. It runs `parlor api` as it always does, and that only passes its lines to us.

use std::io::{self, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command as Process, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};
use parlor_node::json::{Command, CommandLine, Event, EventLine, GameNames, Ready, turn_event};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::{Game, Points, Side, Verdict};

use crate::cli::lines;
use crate::failure::Failure;
use crate::output::Stream;
use crate::text::Lang;

const VARIABLE: &str = "PARLOR_SPARRING";
const COMES_WITHIN: Duration = Duration::from_secs(15);
/// As in a match of tic-tac-toe.
const MOVE_TIME: Duration = Duration::from_secs(30);
/// How long it has to go by itself, once its `parlor api` has ended.
const ENDS_WITHIN: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(20);

type Lines = Receiver<Result<String, String>>;

/// Where a `parlor spar` waits for its script, and the word that tells that from any other program.
pub(in crate::cli) struct Ring {
    address: SocketAddr,
    word: String,
}

impl Ring {
    pub(in crate::cli) fn from_environment() -> Option<Ring> {
        let variable = env::var(VARIABLE).ok()?;
        let (port, word) = variable.split_once(' ')?;
        Some(Ring { address: (Ipv4Addr::LOCALHOST, port.parse().ok()?).into(), word: word.to_owned() })
    }

    pub(in crate::cli) fn stand_in_for_api(self) -> Result<(), Failure> {
        let mut socket = TcpStream::connect(self.address)?;
        socket.set_nodelay(true)?;
        writeln!(socket, "{}", self.word)?;
        let events = lines::from(socket.try_clone()?);
        thread::spawn(move || {
            io::copy(&mut io::stdin(), &mut socket).and_then(|_| socket.shutdown(Shutdown::Both))
        });
        Ok(events.into_iter().flatten().try_for_each(|event| Stream::Stdout.line(&event))?)
    }

    /// Gives the first connection that says the word.
    fn listen(self, listener: TcpListener) -> Receiver<(TcpStream, Lines)> {
        let (found, came) = bounded(1);
        let greet = move |socket: TcpStream| {
            let lines = lines::from(socket.try_clone().ok()?);
            (lines.recv_timeout(ENDS_WITHIN).ok()?.ok()? == self.word).then_some((socket, lines))
        };
        thread::spawn(move || {
            listener.incoming().flatten().find_map(greet).map(|script| found.send(script).is_ok())
        });
        came
    }
}

/// It is ended when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let deadline = Instant::now() + ENDS_WITHIN;
        while Instant::now() < deadline && matches!(self.0.try_wait(), Ok(None)) {
            thread::sleep(LOOK_EVERY);
        }
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

pub(super) struct Script {
    socket: TcpStream,
    commands: Lines,
    _process: Running,
}

impl Drop for Script {
    fn drop(&mut self) {
        drop(self.socket.shutdown(Shutdown::Both));
    }
}

/// Runs it with this very program first on its `PATH`. What it prints goes to stderr.
fn spawn(path: &Path) -> io::Result<(Running, Receiver<(TcpStream, Lines)>)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let ring = Ring { address: listener.local_addr()?, word: format!("{:032x}", rand::random::<u128>()) };
    let (path, is_python) = (std::path::absolute(path)?, path.extension().is_some_and(|it| it == "py"));
    let python = Path::new(if cfg!(windows) { "python" } else { "python3" });
    let mut process = Process::new(if is_python { python } else { &path });
    let (own_folder, others) =
        (env::current_exe()?.with_file_name(""), env::var_os("PATH").unwrap_or_default());
    let folders =
        env::join_paths([own_folder].into_iter().chain(env::split_paths(&others))).unwrap_or(others);
    process.args(is_python.then_some(&path)).stdin(Stdio::null()).stdout(io::stderr());
    process.env("PATH", folders).env(VARIABLE, format!("{} {}", ring.address.port(), ring.word));
    Ok((Running(process.spawn()?), ring.listen(listener)))
}

impl Script {
    /// Gives the words for what went wrong.
    pub(super) fn start(lang: Lang, path: &Path) -> Result<Script, String> {
        let (mut process, came) = spawn(path).map_err(|error| lang.program_cannot_start(error))?;
        let deadline = Instant::now() + COMES_WITHIN;
        let (socket, commands) = loop {
            match came.recv_timeout(LOOK_EVERY) {
                Ok(link) => break link,
                Err(_) if !matches!(process.0.try_wait(), Ok(None)) => return Err(lang.program_has_stopped()),
                Err(_) if Instant::now() > deadline => return Err(lang.program_is_silent()),
                Err(_) => {}
            }
        };
        drop(socket.set_nodelay(true).and_then(|()| socket.set_write_timeout(Some(ENDS_WITHIN))));
        let mut script = Script { socket, commands, _process: process };
        script.tell(Event::Ready(Ready::new(&[], &[])));
        Ok(script)
    }

    /// One that has stopped shows at its next move.
    fn tell(&mut self, event: Event) {
        let line = serde_json::to_string(&EventLine::new(event, None)).unwrap_or_default();
        drop(self.socket.write_all(format!("{line}\n").as_bytes()));
    }

    pub(super) fn begin(&mut self, number: u32, game: Game, side: Side, opponent: &str) {
        // A move that came too late for the last game is none of this one's.
        self.commands.try_iter().take(self.commands.len()).for_each(drop);
        self.tell(Event::Started {
            match_id: format!("{number:032x}"),
            opponent: opponent.to_owned(),
            opponent_id: "0".repeat(64),
            first: side == Side::First,
            resumed: false,
            uncounted: None,
            game: GameNames { game: game.name(), mode: None, alphabet: None },
        });
    }

    /// Commands that mean nothing here are ignored.
    pub(super) fn choose(&mut self, lang: Lang, board: &dyn Marks) -> Result<usize, String> {
        self.tell(turn_event(board, MOVE_TIME));
        let deadline = Instant::now() + MOVE_TIME;
        while Instant::now() < deadline {
            match self
                .commands
                .recv_deadline(deadline)
                .map(|line| Ok::<_, String>(CommandLine::parse(&line?)?.command))
            {
                Ok(Ok(Command::Move { cell })) => return Ok(cell),
                Ok(Ok(Command::Resign)) => return Err(lang.script_has_resigned()),
                Ok(Err(why)) => return Err(why),
                Err(RecvTimeoutError::Disconnected) => return Err(lang.program_has_stopped()),
                Ok(Ok(_)) | Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(lang.program_is_silent())
    }

    pub(super) fn end(&mut self, number: u32, side: Side, verdict: Verdict) {
        let outcome = match verdict {
            Verdict::Won(winner) if winner == side => "win",
            Verdict::Won(_) => "loss",
            Verdict::Drawn => "draw",
        };
        let (match_id, recall) = (format!("{number:032x}"), Points::default().into());
        self.tell(Event::Ended {
            match_id,
            outcome,
            recall,
            cause: "played_out",
            score: None,
            uncounted: None,
        });
    }
}
