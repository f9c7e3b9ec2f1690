//! Requests from the system to stop.

use std::convert::Infallible;
use std::io;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use crossbeam_channel::{Receiver, bounded};
use parlor_node::hosting::lock;
use parlor_node::{Error, RunningNode};

/// How to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The player chose to: Ctrl+C, Ctrl+Break, or closing the window. A match is forfeited.
    Quit,
    /// The system did. A match waits to be resumed.
    Suspend,
}

/// Whether the user's session on this machine goes on.
#[derive(Clone, Copy)]
enum Desktop {
    Running,
    #[cfg(any(windows, test))]
    ShuttingDown,
}

impl Desktop {
    fn now() -> Desktop {
        #[cfg(windows)]
        if crate::windows::is_shutting_down() {
            return Desktop::ShuttingDown;
        }
        Desktop::Running
    }
}

impl Stop {
    /// Fails if the disk has refused anything that is now lost.
    pub(crate) fn apply(self, node: RunningNode) -> Result<(), Error> {
        if self.on(Desktop::now()) == Stop::Quit {
            node.sign_out_all();
        }
        node.stop()
    }

    /// Windows sends no shutdown event to a program that loads user32.dll, as this one does. All
    /// that it sees is its window or its pipes closing, which then isn't the player's choice.
    fn on(self, desktop: Desktop) -> Stop {
        match desktop {
            Desktop::Running => self,
            #[cfg(any(windows, test))]
            Desktop::ShuttingDown => Stop::Suspend,
        }
    }
}

static STOPPING: OnceLock<Receiver<Infallible>> = OnceLock::new();

/// A channel that closes at the first request to stop. `None` while signals still end the process.
pub(crate) fn stopping() -> Option<&'static Receiver<Infallible>> {
    STOPPING.get()
}

/// Gives whether it has asked the user to press Ctrl+C once more, in which case this one stops nothing.
type Asker = Box<dyn FnMut() -> bool + Send>;

pub(crate) struct Signals {
    pub(crate) stops: Receiver<Stop>,
    asker: Arc<Mutex<Option<Asker>>>,
}

impl Signals {
    /// From now on these signals arrive on the channel, and no longer end the process.
    pub(crate) fn watch() -> Signals {
        let asker = Arc::default();
        Signals { stops: watch_asking(Arc::clone(&asker)), asker }
    }

    pub(crate) fn ask_first(&self, asker: impl FnMut() -> bool + Send + 'static) {
        *lock(&self.asker) = Some(Box::new(asker));
    }
}

/// What the system has sent.
enum Signal {
    Interrupt,
    Other(Stop),
}

fn watch_asking(asker: Arc<Mutex<Option<Asker>>>) -> Receiver<Stop> {
    let (sender, receiver) = bounded(1);
    let (running, stopping) = bounded(0);
    let started = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
        let mut next = {
            let _context = runtime.enter();
            listen()?
        };
        thread::Builder::new().name("signals".into()).spawn(move || {
            let stop = loop {
                match runtime.block_on(next()) {
                    Signal::Interrupt if lock(&asker).as_mut().is_some_and(|ask| ask()) => {}
                    Signal::Interrupt => break Stop::Quit,
                    Signal::Other(stop) => break stop,
                }
            };
            _ = sender.try_send(stop);
            drop(running);
            // Windows would end the process at a second signal that nothing listens for.
            loop {
                runtime.block_on(next());
            }
        })
    });
    if started.is_err() {
        return crossbeam_channel::never();
    }
    STOPPING.get_or_init(|| stopping);
    receiver
}

#[cfg(unix)]
fn listen() -> io::Result<impl AsyncFnMut() -> Signal + use<>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hangup = signal(SignalKind::hangup())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move || {
        tokio::select! {
            // A system that shuts down sends SIGHUP right after SIGTERM.
            biased;
            _ = terminate.recv() => Signal::Other(Stop::Suspend),
            _ = interrupt.recv() => Signal::Interrupt,
            _ = hangup.recv() => Signal::Other(Stop::Quit),
        }
    })
}

#[cfg(windows)]
fn listen() -> io::Result<impl AsyncFnMut() -> Signal + use<>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    let mut interrupt = ctrl_c()?;
    let mut break_key = ctrl_break()?;
    let mut close = ctrl_close()?;
    let mut logoff = ctrl_logoff()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move || {
        tokio::select! {
            biased;
            _ = logoff.recv() => Signal::Other(Stop::Suspend),
            _ = shutdown.recv() => Signal::Other(Stop::Suspend),
            _ = interrupt.recv() => Signal::Interrupt,
            _ = break_key.recv() => Signal::Other(Stop::Quit),
            _ = close.recv() => Signal::Other(Stop::Quit),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_closes_at_shutdown_forfeits_nothing() {
        assert_eq!(Stop::Quit.on(Desktop::ShuttingDown), Stop::Suspend);
        assert_eq!(Stop::Quit.on(Desktop::Running), Stop::Quit);
        assert_eq!(Stop::Suspend.on(Desktop::Running), Stop::Suspend);
    }
}
