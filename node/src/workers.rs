//! Threads that verify and load records, so that the node's own thread stays free for moves.

use std::num::NonZero;
use std::thread;

use crossbeam_channel::{Sender, select_biased, unbounded};
use parlor_protocol::engine::io::Input;
use tokio::sync::mpsc;

use crate::core::Work;

const MAX_THREADS: usize = 8;

/// The queues need no bound of their own: the engine caps the work that it has out.
pub(crate) struct Workers {
    urgent: Sender<Work>,
    bulk: Sender<Work>,
    pub(crate) done: mpsc::UnboundedReceiver<Input>,
}

pub(crate) fn thread_count() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS)
}

impl Workers {
    pub(crate) fn start() -> std::io::Result<Workers> {
        let ((urgent, urgent_queue), (bulk, bulk_queue)) = (unbounded::<Work>(), unbounded());
        let (results, done) = mpsc::unbounded_channel();
        for _ in 0..thread_count() {
            let (urgent, bulk, results) = (urgent_queue.clone(), bulk_queue.clone(), results.clone());
            let next = move || select_biased! { recv(urgent) -> work => work, recv(bulk) -> work => work };
            thread::Builder::new()
                .name("worker".into())
                .spawn(move || while next().is_ok_and(|work| results.send(work.run()).is_ok()) {})?;
        }
        Ok(Workers { urgent, bulk, done })
    }

    pub(crate) fn give(&self, work: Work) {
        let queue = if work.is_urgent() { &self.urgent } else { &self.bulk };
        drop(queue.send(work));
    }
}
