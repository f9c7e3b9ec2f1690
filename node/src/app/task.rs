//! Work that is too slow for the thread that draws.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded, unbounded};

/// Tells a client, from any thread, that there is something new to draw.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

type Search = Box<dyn FnOnce() + Send>;

/// All players' searches share these threads, which leave a core to the node.
static SEARCHES: LazyLock<Sender<Search>> = LazyLock::new(|| {
    let (searches, waiting) = unbounded::<Search>();
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    for _ in 1..cores.max(2) {
        let waiting = waiting.clone();
        spawn("search", move || waiting.iter().for_each(|search| search()));
    }
    searches
});

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name(name.into()).spawn(work) {
        tracing::warn!(%error, "can't start a thread");
    }
}

/// Work on another thread. Dropping it leaves the work to end unheard.
pub struct Task<T> {
    early: Option<T>,
    late: Receiver<T>,
    /// A search that hasn't begun by the time that this is dropped never does.
    _wanted: Arc<()>,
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
        spawn("task", move || {
            drop(sender.send(work()));
            if !still_awaited.load(Ordering::SeqCst) {
                waker();
            }
        });
        let mut early = None;
        if !patience.is_zero() {
            early = late.recv_timeout(patience).ok().or_else(|| {
                is_awaited.store(false, Ordering::SeqCst);
                late.try_recv().ok()
            });
        }
        Task { early, late, _wanted: Arc::default() }
    }

    pub(super) fn queue(waker: Waker, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let ((sender, late), wanted) = (bounded(1), Arc::new(()));
        let is_wanted = Arc::downgrade(&wanted);
        drop(SEARCHES.send(Box::new(move || {
            if is_wanted.strong_count() > 0 && sender.send(work()).is_ok() {
                waker();
            }
        })));
        Task { early: None, late, _wanted: wanted }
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
