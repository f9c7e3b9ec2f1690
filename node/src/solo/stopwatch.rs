//! A stopwatch that stands still while the machine sleeps or the process is stopped.
//!
//! `Instant` runs on through a sleep on Windows, and through a stop everywhere. So one thread looks
//! at the time twice a second, and a long gap between two looks is time in which nothing ran.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// A busy machine can be this late. No gap counts for more.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// All stopwatches read it.
static AWAKE: LazyLock<Mutex<Count>> = LazyLock::new(|| {
    let keep_looking = || {
        loop {
            thread::sleep(LOOK_EVERY);
            time_awake();
        }
    };
    if let Err(error) = thread::Builder::new().name("stopwatch".into()).spawn(keep_looking) {
        tracing::warn!(%error, "can't start the stopwatch, so long pauses won't count");
    }
    Mutex::new(Count { looked_at: Instant::now(), awake: Duration::ZERO })
});

#[derive(Clone, Debug)]
pub(super) struct Stopwatch {
    started: Duration,
}

#[derive(Debug)]
struct Count {
    looked_at: Instant,
    awake: Duration,
}

impl Count {
    fn look(&mut self, now: Instant) -> Duration {
        self.awake += now.saturating_duration_since(self.looked_at).min(LONGEST_GAP);
        self.looked_at = now;
        self.awake
    }
}

fn time_awake() -> Duration {
    AWAKE.lock().unwrap_or_else(PoisonError::into_inner).look(Instant::now())
}

impl Stopwatch {
    pub(super) fn start() -> Stopwatch {
        Stopwatch { started: time_awake() }
    }

    pub(super) fn elapsed(&self) -> Duration {
        time_awake() - self.started
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_think_counts_and_a_night_asleep_does_not() {
        let mut now = Instant::now();
        let mut count = Count { looked_at: now, awake: Duration::ZERO };
        for _ in 0..1200 {
            now += LOOK_EVERY;
            count.look(now);
        }
        let think = Duration::from_secs(600);
        assert_eq!(count.look(now), think);
        assert_eq!(count.look(now + Duration::from_secs(8 * 3600)), think + LONGEST_GAP);
    }
}
