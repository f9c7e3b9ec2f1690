//! Sharing one job among all the cores.

use std::num::NonZero;
use std::thread;

const MAX_THREADS: usize = 8;

pub(crate) fn thread_count() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS)
}

/// Runs `work` on every core, a share of the items each, and keeps their order.
pub(crate) fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&[T]) -> Vec<U> + Sync) -> Vec<U> {
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(thread_count()).max(1));
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| work(share))).collect();
        let finished = threads.into_iter().map(|thread| thread.join());
        finished.flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}
