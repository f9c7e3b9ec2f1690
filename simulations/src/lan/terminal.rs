//! The real screens, in a pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::process::send_signal;
use super::{DEADLINE, PASSWORD, until};

/// The game takes keys that come closer together than 30 ms for a paste.
const KEY_GAP: Duration = Duration::from_millis(60);
/// It also ignores a control that has just appeared or changed, and the second half of a double press.
const LOOK: Duration = Duration::from_millis(450);
/// Asks a terminal what it is.
const QUESTION: &[u8] = b"\x1b[c";

/// A program in a terminal of 80×24. Dropping it kills the program.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal has gone away.
    window: Option<Window>,
    shared: Arc<(Mutex<Output>, Condvar)>,
    /// When the test last read the screen, since it typed.
    looked_at: Mutex<Option<Instant>>,
    last_keys: String,
}

struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
}

#[derive(Default)]
struct Output {
    parser: vt100::Parser,
    raw: Vec<u8>,
    ended: bool,
    /// Whether the reader is to let go of the terminal.
    closing: bool,
}

impl Terminal {
    /// Starts a [`Machine`](super::Machine)'s command, with these variables besides.
    pub fn start(command: &Command, variables: &[(&str, &str)]) -> Terminal {
        Terminal::start_in_colours(command, variables, "")
    }

    /// The same in a terminal that says this when it is asked for its colours.
    pub fn start_in_colours(command: &Command, variables: &[(&str, &str)], colours: &str) -> Terminal {
        let mut builder = CommandBuilder::new(command.get_program());
        // The program must keep this terminal as its own.
        builder.args(command.get_args().filter(|argument| *argument != "setsid"));
        command.get_current_dir().into_iter().for_each(|folder| builder.cwd(folder));
        ["NO_COLOR", "COLORTERM", "COLORFGBG"].into_iter().for_each(|name| builder.env_remove(name));
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        [("TERM", "xterm-256color")]
            .iter()
            .chain(variables)
            .for_each(|(name, value)| builder.env(name, value));
        let pty = native_pty_system().openpty(PtySize::default()).expect("there is a pseudo-terminal");
        let child = pty.slave.spawn_command(builder).expect("the program starts");
        let mut reader = pty.master.try_clone_reader().expect("the terminal can be read");
        let writer = pty.master.take_writer().expect("the terminal can be written");
        let shared = Arc::new((Mutex::new(Output::default()), Condvar::new()));
        let writer = Arc::new(Mutex::new(writer));
        // Every real terminal says what it is, which tells the program that no more colours will come.
        let (theirs, mut answer) = (shared.clone(), Some((writer.clone(), format!("{colours}\x1b[?6c"))));
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            loop {
                let count = reader.read(&mut buffer).unwrap_or(0);
                let mut output = theirs.0.lock().unwrap_or_else(PoisonError::into_inner);
                output.parser.process(&buffer[..count]);
                // The question may have begun in the last read.
                let from = output.raw.len().saturating_sub(QUESTION.len() - 1);
                output.raw.extend(&buffer[..count]);
                let is_asked = || output.raw[from..].windows(QUESTION.len()).any(|bytes| bytes == QUESTION);
                if let Some((writer, answer)) = answer.take_if(|_| is_asked()) {
                    _ = writer.lock().unwrap_or_else(PoisonError::into_inner).write_all(answer.as_bytes());
                }
                output.ended = count == 0 || output.closing;
                theirs.1.notify_all();
                if output.ended {
                    return;
                }
            }
        });
        let window = Some(Window { master: pty.master, keyboard: writer });
        Terminal { child, window, shared, looked_at: Mutex::default(), last_keys: String::new() }
    }

    fn master(&self) -> &dyn MasterPty {
        &*self.window.as_ref().expect("the terminal is there").master
    }

    fn output(&self) -> MutexGuard<'_, Output> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is on the screen now.
    pub fn screen(&self) -> vt100::Screen {
        self.look();
        self.output().parser.screen().clone()
    }

    fn look(&self) {
        *self.looked_at.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// Every byte that the program has written.
    pub fn raw(&self) -> Vec<u8> {
        self.output().raw.clone()
    }

    /// Waits until one of these texts is on the screen, and gives its place among them.
    #[track_caller]
    pub fn sees_any(&self, texts: &[&str]) -> usize {
        let found = |output: &Output| {
            let contents = output.parser.screen().contents();
            texts.iter().position(|text| contents.contains(text))
        };
        let waited = self
            .shared
            .1
            .wait_timeout_while(self.output(), DEADLINE, |output| !output.ended && found(output).is_none());
        let output = waited.unwrap_or_else(PoisonError::into_inner).0;
        self.look();
        found(&output)
            .unwrap_or_else(|| panic!("none of {texts:?} in\n{}", output.parser.screen().contents()))
    }

    /// Waits until this text is on the screen.
    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.sees_any(&[text]);
    }

    /// Types bytes at once, at a person's pace: a finger's after the last, and an eye's after a look at the screen.
    pub fn type_in(&mut self, keys: &str) {
        let looked_at = self.looked_at.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        let last_keys = std::mem::replace(&mut self.last_keys, keys.to_owned());
        let is_again = keys.chars().next().is_some_and(|first| last_keys.ends_with(first));
        let since_look = if is_again { Some(Duration::ZERO) } else { looked_at.map(|at| at.elapsed()) };
        std::thread::sleep(LOOK.saturating_sub(since_look.unwrap_or(LOOK)).max(KEY_GAP));
        let window = self.window.as_mut().expect("the terminal is there");
        window
            .keyboard
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .write_all(keys.as_bytes())
            .expect("the program is running");
    }

    /// Types bytes, and waits for what they bring.
    #[track_caller]
    pub fn press(&mut self, keys: &str, brings: &str) {
        self.type_in(keys);
        self.sees(brings);
    }

    /// Goes from the home screen of a new data folder to the lobby.
    #[track_caller]
    pub fn register(&mut self, name: &str) {
        self.sees("Register");
        self.press("\r", "Once more");
        self.press(&format!("{name}\t{PASSWORD}\t{PASSWORD}\r"), "Lobby");
    }

    /// Resizes the window.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        let [height, width] = [rows, cols].map(|size| size.try_into().expect("a window has a size"));
        self.output().parser.screen_mut().set_size(height, width);
        self.master().resize(PtySize { rows, cols, ..PtySize::default() }).expect("the window resizes");
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        send_signal(name, self.child.process_id().expect("the program is running"));
    }

    /// Sends a signal to the job that a shell is running in the foreground.
    pub fn signal_job(&self, name: &str) {
        send_signal(name, self.master().process_group_leader().expect("a job is running"));
    }

    /// Takes the terminal away from the program, as when a connection is lost.
    pub fn go_away(&mut self) {
        self.output().closing = true;
        // The reader lets go only when its read returns.
        let device = self.master().tty_name().expect("a terminal has a name");
        std::fs::write(device, "\0").expect("the terminal can be written");
        until("the reader lets go", || self.output().ended);
        self.window = None;
    }

    /// Waits for the program and all of its output to end, and gives its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        until("the program ends", || {
            self.output().ended && self.child.try_wait().is_ok_and(|status| status.is_some())
        });
        self.child.wait().expect("it has ended").exit_code()
    }

    /// Whether the terminal is as a shell expects it: its usual screen, cursor, mouse and keys.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (self.screen(), self.master().get_termios());
        let cooked = modes.is_some_and(|modes| format!("{:?}", modes.local_flags).contains("ICANON"));
        let captured =
            screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None || screen.bracketed_paste();
        cooked && !(captured || screen.alternate_screen() || screen.hide_cursor())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("KILL");
            drop(self.child.wait());
        }
    }
}
