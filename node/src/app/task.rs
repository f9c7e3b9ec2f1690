//! Work that is too slow for the thread that draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, TryRecvError, bounded};

/// Tells a client, from any thread, that there is something new to draw.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work on another thread. Dropping it leaves the work to end unheard.
pub struct Task<T> {
    early: Option<T>,
    late: Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts the work, and waits for it as long as `patience`. A result that comes later wakes the client.
    pub(super) fn start(
        waker: Waker,
        patience: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, late) = bounded(1);
        let is_awaited = Arc::new(AtomicBool::new(!patience.is_zero()));
        let still_awaited = is_awaited.clone();
        let started = std::thread::Builder::new().name("task".into()).spawn(move || {
            drop(sender.send(work()));
            if !still_awaited.load(Ordering::SeqCst) {
                waker();
            }
        });
        if let Err(error) = started {
            tracing::warn!(%error, "can't start a thread");
        }
        let mut early = None;
        if !patience.is_zero() {
            early = late.recv_timeout(patience).ok().or_else(|| {
                is_awaited.store(false, Ordering::SeqCst);
                late.try_recv().ok()
            });
        }
        Task { early, late }
    }

    /// Takes the result out of a slot, if it is ready.
    pub fn finish(slot: &mut Option<Task<T>>) -> Option<T> {
        let task = slot.as_mut()?;
        let result = task.early.take().map_or_else(|| task.late.try_recv(), Ok);
        if !matches!(result, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        result.ok()
    }
}
