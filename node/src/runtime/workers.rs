//! Threads that verify and load records, so that the node's own thread stays free for moves.

use std::{iter, thread};

use crossbeam_channel::{Sender, unbounded};
use parlor_protocol::engine::io::Input;
use tokio::sync::mpsc;

use crate::runtime::core::Work;
use crate::runtime::parallel::thread_count;

/// The queues need no bound of their own: the engine caps the work that it has out.
pub(crate) struct Workers {
    urgent: Sender<Work>,
    bulk: Sender<Work>,
    pub(crate) done: mpsc::UnboundedReceiver<Input>,
}

/// Lowers this thread's priority, so that a move needn't queue for a core behind a long sync.
/// On other Unix systems the call would lower the whole process.
pub(crate) fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

impl Workers {
    pub(crate) fn start() -> std::io::Result<Workers> {
        let (urgent, urgent_queue) = unbounded::<Work>();
        let (bulk, bulk_queue) = unbounded();
        let (results, done) = mpsc::unbounded_channel();
        let queues =
            iter::once((urgent_queue, false)).chain(iter::repeat_n((bulk_queue, true), thread_count()));
        for (queue, bulk) in queues {
            let results = results.clone();
            thread::Builder::new().name("worker".into()).spawn(move || {
                if bulk {
                    give_way();
                }
                while queue.recv().is_ok_and(|work: Work| results.send(work.run()).is_ok()) {}
            })?;
        }
        Ok(Workers { urgent, bulk, done })
    }

    pub(crate) fn give(&self, work: Work) {
        let queue = if work.is_urgent() { &self.urgent } else { &self.bulk };
        drop(queue.send(work));
    }
}
