//! Another program's engine, which is driven by Gomocup's protocol. Nothing that it does can hang us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};

use super::SIZE;
use super::engine::Rule;
use super::gomocup::{numbers, rule_code};

/// Some engines load large weights.
const STARTS_WITHIN: Duration = Duration::from_secs(15);
/// How much longer than twice its time a move may take.
const LATENESS: Duration = Duration::from_secs(2);
/// How long it has to go by itself, after `END`.
const ENDS_WITHIN: Duration = Duration::from_millis(200);
/// Some engines drop a command that comes just after their answer.
const BREATH: Duration = Duration::from_millis(10);
/// A longer line is taken in pieces.
const MAX_LINE: u64 = 4_096;
/// Of what it has said, in an error.
const QUOTED_CHARS: usize = 200;

#[derive(Debug, thiserror::Error)]
pub enum BrainError {
    #[error("it can't be started: {0}")]
    Start(io::Error),
    #[error("it has stopped")]
    Stopped,
    #[error("it gave no answer in time")]
    Silent,
    /// With its own words.
    #[error("it refused: {0}")]
    Refused(String),
    #[error("it played {0},{1}, which is no free cell")]
    Illegal(usize, usize),
}

/// An engine at a path. It runs from the first move of a game to the last, and is started again after any fault.
#[derive(Debug)]
pub struct Brain {
    path: PathBuf,
    rule: Rule,
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    child: Child,
    /// A thread writes these, since an engine that doesn't read would fill its pipe.
    to_it: Sender<String>,
    from_it: Receiver<String>,
    /// The moves that it knows of, once it has made one.
    moves: Option<Vec<u8>>,
    answered_at: Instant,
}

/// A copy has a process of its own.
impl Clone for Brain {
    fn clone(&self) -> Brain {
        Brain { path: self.path.clone(), rule: self.rule, running: None }
    }
}

impl Brain {
    /// Starts it, to see that it is one.
    pub fn start(path: &Path, rule: Rule) -> Result<Brain, BrainError> {
        let path = std::path::absolute(path).map_err(BrainError::Start)?;
        let mut brain = Brain { path, rule, running: None };
        brain.running = Some(Running::start(&brain)?);
        Ok(brain)
    }

    /// Its move after those, on a board of [`SIZE`] whose cells count from 0, row by row.
    pub fn choose(&mut self, moves: &[u8], time: Duration) -> Result<usize, BrainError> {
        let goes_on = |running: &Running| {
            running
                .moves
                .as_deref()
                .is_none_or(|known| moves.split_last().is_some_and(|(_, before)| before == known))
        };
        let mut running = self.running.take().filter(goes_on).map_or_else(|| Running::start(self), Ok)?;
        let cell = running.choose(moves, time)?;
        self.running = Some(running);
        Ok(cell)
    }
}

fn place(cell: u8) -> String {
    format!("{},{}", usize::from(cell) % SIZE, usize::from(cell) / SIZE)
}

fn read_lines(output: impl Read, lines: &Sender<String>) {
    let (mut output, mut bytes) = (BufReader::new(output), Vec::new());
    // A line may end in CR alone, so each piece is taken as it comes.
    while let Ok(piece @ [_, ..]) = output.fill_buf() {
        let end = piece.iter().position(|byte| b"\r\n".contains(byte));
        let length = end.map_or(piece.len(), |end| end + 1);
        bytes.extend(&piece[..length]);
        output.consume(length);
        if end.is_some() || bytes.len() as u64 > MAX_LINE {
            let line = String::from_utf8_lossy(&std::mem::take(&mut bytes)).trim().to_owned();
            if lines.send(line).is_err() {
                return;
            }
        }
    }
}

impl Running {
    fn start(brain: &Brain) -> Result<Running, BrainError> {
        let mut command = Command::new(&brain.path);
        // The passwords of our accounts and rooms are none of its business.
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PARLOR_"))
        {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(BrainError::Start)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((to_it, to_write), (read, from_it)) = (unbounded::<String>(), bounded(64));
        let running = Running { child, to_it, from_it, moves: None, answered_at: Instant::now() };
        let (mut input, output) = pipes.ok_or(BrainError::Stopped)?;
        let write =
            move || to_write.iter().try_for_each(|line| input.write_all(format!("{line}\r\n").as_bytes()));
        thread::Builder::new().spawn(write).map_err(BrainError::Start)?;
        thread::Builder::new().spawn(move || read_lines(output, &read)).map_err(BrainError::Start)?;
        running.say(format!("INFO rule {}", rule_code(brain.rule)));
        running.say(format!("START {SIZE}"));
        running.wait_for(STARTS_WITHIN, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        running.say("INFO timeout_match 0".into());
        Ok(running)
    }

    /// One that has stopped shows when it is listened to.
    fn say(&self, line: String) {
        drop(self.to_it.send(line));
    }

    fn wait_for<T>(&self, time: Duration, read: impl Fn(&str) -> Option<T>) -> Result<T, BrainError> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline {
            let line = match self.from_it.recv_deadline(deadline) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(BrainError::Stopped),
            };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            } else if let Some(why) = line.strip_prefix("ERROR") {
                return Err(BrainError::Refused(why.trim().chars().take(QUOTED_CHARS).collect()));
            }
        }
        Err(BrainError::Silent)
    }

    fn choose(&mut self, moves: &[u8], time: Duration) -> Result<usize, BrainError> {
        thread::sleep(BREATH.saturating_sub(self.answered_at.elapsed()));
        self.say(format!("INFO timeout_turn {}", time.as_millis()));
        match (moves.last(), &self.moves) {
            (None, _) => self.say("BEGIN".into()),
            (Some(last), Some(_)) => self.say(format!("TURN {}", place(*last))),
            (Some(_), None) => {
                self.say("BOARD".into());
                for (at, cell) in moves.iter().enumerate() {
                    self.say(format!("{},{}", place(*cell), 1 + (moves.len() - at) % 2));
                }
                self.say("DONE".into());
            }
        }
        let [x, y] = self.wait_for(2 * time + LATENESS, numbers)?;
        let cell = (x.max(y) < SIZE).then(|| (y * SIZE + x) as u8).filter(|cell| !moves.contains(cell));
        let cell = cell.ok_or(BrainError::Illegal(x, y))?;
        (self.moves, self.answered_at) = (Some([moves, &[cell]].concat()), Instant::now());
        Ok(cell.into())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.say("END".into());
        drop(self.wait_for(ENDS_WITHIN, |_| None::<()>));
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
