//! Taking the terminal over, reading it, and always giving it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, bounded};
use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    KeyCode,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

/// How long to wait for the rest of a paste, or of a keyboard's rewrite.
const TOGETHER: Duration = Duration::from_millis(6);
const MAX_BATCH: usize = 4096;

pub(super) struct Terminal {
    /// Its own `Drop` prints if the terminal has gone, which would panic.
    pub(super) screen: std::mem::ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

fn restore() {
    drop(execute!(io::stdout(), DisableMouseCapture));
    drop(execute!(io::stdout(), DisableBracketedPaste));
    drop(execute!(io::stdout(), LeaveAlternateScreen, cursor::Show));
    drop(disable_raw_mode());
}

/// A panic on this thread gives the terminal back before it prints. On any other it is logged:
/// storage catches redb's, and the end of the node's thread ends the game in an orderly way.
fn restore_on_panic() {
    let (usual, ours) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!(%panic);
        if std::thread::current().id() == ours {
            restore();
            usual(panic);
        }
    }));
}

impl Terminal {
    pub(super) fn open() -> io::Result<Terminal> {
        let screen =
            ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        restore_on_panic();
        enable_raw_mode()?;
        let terminal = Terminal { screen: std::mem::ManuallyDrop::new(screen), mouse: false };
        // The theme honours NO_COLOR. crossterm's own way also drops bold and reverse.
        crossterm::style::force_color_output(true);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            crossterm::terminal::Clear(crossterm::terminal::ClearType::All)
        )?;
        // The old Windows console doesn't know it.
        drop(execute!(io::stdout(), EnableBracketedPaste));
        Ok(terminal)
    }

    pub(super) fn capture_mouse(&mut self, wanted: bool) {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => drop(execute!(io::stdout(), EnableMouseCapture)),
            (true, false) => drop(execute!(io::stdout(), DisableMouseCapture)),
            _ => {}
        }
    }

    pub(super) fn ring(&mut self) {
        drop(io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush()));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// The terminal's events, in the groups that they arrive in, with the time of each group.
pub(super) fn input() -> Receiver<(Vec<Event>, Instant)> {
    let (sender, receiver) = bounded(256);
    std::thread::spawn(
        move || while batch().is_ok_and(|events| sender.send((events, Instant::now())).is_ok()) {},
    );
    receiver
}

fn batch() -> io::Result<Vec<Event>> {
    let textual = |event: &Event| matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Enter | KeyCode::Tab));
    let mut events = vec![event::read()?];
    while events.len() < MAX_BATCH && event::poll(TOGETHER * u32::from(events.last().is_some_and(textual)))? {
        events.push(event::read()?);
    }
    Ok(events)
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const CHILD: &str = "PARLOR_TEST_PANIC";

    /// Runs itself again in a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_prints() {
        if std::env::var_os(CHILD).is_some() {
            let mut terminal = Terminal::open().unwrap();
            terminal.capture_mouse(true);
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        drop(pty.master.try_clone_reader().unwrap().read_to_end(&mut output));
        assert!(!child.wait().unwrap().success());
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert!(
            screen.contents().contains("on purpose") && !screen.alternate_screen() && !screen.hide_cursor()
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
