//! Requests from the system to stop.

use std::io;
use std::thread;

use crossbeam_channel::{Receiver, bounded};
use parlor_node::Node;

/// How to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The player chose to: Ctrl+C, or closing the window. A match is forfeited.
    Quit,
    /// The system did. A match waits to be resumed.
    Suspend,
}

impl Stop {
    pub(crate) fn apply(self, node: Node) {
        match self {
            Stop::Quit => node.quit(),
            Stop::Suspend => drop(node),
        }
    }
}

/// From now on these signals arrive on the channel, and no longer end the process.
pub(crate) fn watch() -> Receiver<Stop> {
    let (sender, receiver) = bounded(1);
    let started = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
        let mut next = {
            let _context = runtime.enter();
            listen()?
        };
        thread::Builder::new().name("signals".into()).spawn(move || {
            loop {
                _ = sender.try_send(runtime.block_on(next()));
            }
        })
    });
    started.map_or_else(|_| crossbeam_channel::never(), |_| receiver)
}

#[cfg(unix)]
fn listen() -> io::Result<impl AsyncFnMut() -> Stop + use<>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut hangup) = (signal(SignalKind::interrupt())?, signal(SignalKind::hangup())?);
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move || {
        tokio::select! {
            _ = interrupt.recv() => Stop::Quit,
            _ = hangup.recv() => Stop::Quit,
            _ = terminate.recv() => Stop::Suspend,
        }
    })
}

#[cfg(windows)]
fn listen() -> io::Result<impl AsyncFnMut() -> Stop + use<>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    let (mut logoff, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
    Ok(async move || {
        tokio::select! {
            _ = interrupt.recv() => Stop::Quit,
            _ = close.recv() => Stop::Quit,
            _ = logoff.recv() => Stop::Suspend,
            _ = shutdown.recv() => Stop::Suspend,
        }
    })
}
