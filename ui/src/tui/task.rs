//! Work that is too slow for the thread that draws.

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};

/// Work on another thread.
pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// `waker` hears when it is done, which brings a new frame.
    pub(super) fn spawn(waker: Sender<()>, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, receiver) = bounded(1);
        std::thread::spawn(move || {
            drop(sender.send(work()));
            _ = waker.try_send(());
        });
        Task(receiver)
    }

    /// The same for work that is mostly quick. It waits that long, and a result in time needs no new frame.
    pub(super) fn hurry(
        waker: Sender<()>,
        patience: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<Option<T>> {
        let Task(result) = Task::spawn(bounded(0).0, work);
        let Ok(value) = result.recv_timeout(patience) else {
            return Task::spawn(waker, move || result.recv().ok());
        };
        let (sender, receiver) = bounded(1);
        drop(sender.send(Some(value)));
        Task(receiver)
    }

    /// Takes the result out of a slot, if it is ready.
    pub(crate) fn finish(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            *slot = None;
        }
        result.ok()
    }
}
