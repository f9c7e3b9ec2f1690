//! Summing up and printing what was measured.

use std::time::{Duration, Instant};

pub(crate) fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub(crate) fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
}

pub(crate) fn median(times: &[Duration]) -> Duration {
    percentile(times, 50)
}

pub(crate) fn worst(times: &[Duration]) -> Duration {
    percentile(times, 100)
}

pub(crate) fn spread(times: &[Duration]) -> String {
    format!("median {:.2?}, worst {:.2?} of {}", median(times), worst(times), times.len())
}

pub(crate) fn note(what: &str, figure: String) {
    println!("  {what:<44} {figure}");
}

pub(crate) fn judge(what: &str, figure: String, goal: &str, met: bool) {
    note(what, format!("{figure}  [{goal}: {}]", if met { "met" } else { "MISSED" }));
}

/// The goal holds only if it held every time.
pub(crate) fn under(what: &str, times: &[Duration], goal: Duration) {
    judge(what, spread(times), &format!("under {goal:?}"), worst(times) < goal);
}

pub(crate) fn beside(what: &str, ours: &[Duration], baseline: Duration, goal: f64) {
    let ratio = median(ours).div_duration_f64(baseline);
    judge(what, format!("{}, {ratio:.2}x", spread(ours)), &format!("at most {goal}x"), ratio <= goal);
}
