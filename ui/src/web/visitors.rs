//! A visitor's thread, from their first tab until they have been gone for a while.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError};
use parlor_node::{Error, FileError};

use super::door::Door;
use super::frame;
use super::registry::{Call, Inbox, Key, Tab, TabRole};
use super::visit::{Belongings, Ending, Visit};

/// How long a guest's games against the computer wait for them.
const REMEMBERED_FOR: Duration = Duration::from_secs(15 * 60);

/// Gives a tab to its visitor. `None` if there is no room for another.
pub(super) fn welcome(door: &Arc<Door>, role: TabRole, tab: Tab) -> Option<Inbox> {
    door.registry.welcome(role, tab, |key, calls| {
        let door = door.clone();
        let started = thread::Builder::new().name("visitor".into()).spawn(move || run(&door, key, &calls));
        started.inspect_err(|error| tracing::warn!(%error, "can't start a visitor's thread")).ok()
    })
}

fn run(door: &Arc<Door>, key: Key, calls: &Receiver<Call>) {
    let (role, _) = key;
    let patience = if matches!(role, TabRole::Guest(_)) { REMEMBERED_FOR } else { Duration::from_secs(1) };
    let mut belongings = Belongings::default();
    loop {
        match calls.recv_timeout(patience) {
            // Its ticket may have been taken back while it waited here.
            Ok(Call::Arrived(tab)) if door.admit(&tab.ticket) == Ok(role) => {
                match belongings.unlock(door, role, &tab) {
                    Ok(()) => {}
                    // Their account roams, and has changed elsewhere. The page comes back as a stranger's.
                    Err(Error::File(FileError::WrongPassword)) => continue,
                    Err(error) => {
                        tracing::warn!(%error, "can't open a guest's account");
                        tab.view.send_replace(frame::notice(&tab.language.host_cannot_save()).into());
                        continue;
                    }
                }
                if Visit::run(door, role, &mut belongings, tab, calls) == Ending::Stopped {
                    return;
                }
            }
            Ok(Call::Arrived(_) | Call::Acted(..) | Call::FellSilent | Call::Review) => {}
            Err(RecvTimeoutError::Timeout) if !door.registry.retire(key, calls) => {}
            Ok(Call::Stop) | Err(_) => return,
        }
    }
}
