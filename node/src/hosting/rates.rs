//! Counting how often something is done, by each address or name.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock::lock;

/// The addresses or names whose rates are remembered.
const RATED_KEYS: usize = 16_384;

/// So many at once, and then one more each time `every` has passed.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What is left of one allowance, as the time at which it is whole again.
#[derive(Clone, Copy)]
pub struct Allowance(Instant);

impl Allowance {
    pub fn whole(now: Instant) -> Allowance {
        Allowance(now)
    }

    fn has_one(self, rate: Rate, now: Instant) -> bool {
        self.0 <= now + rate.every * (rate.burst - 1)
    }

    /// Gives whether there was one to spend.
    pub fn spend(&mut self, rate: Rate, now: Instant) -> bool {
        let allowed = self.has_one(rate, now);
        if allowed {
            self.0 = self.0.max(now) + rate.every;
        }
        allowed
    }
}

pub struct Rates<Key> {
    rate: Rate,
    spent: Mutex<BTreeMap<Key, Allowance>>,
}

impl<Key: Ord> Rates<Key> {
    pub fn new(rate: Rate) -> Rates<Key> {
        Rates { rate, spent: Mutex::default() }
    }

    pub fn has_one(&self, key: &Key, now: Instant) -> bool {
        let mut spent = lock(&self.spent);
        match spent.get(key) {
            Some(allowance) => allowance.has_one(self.rate, now),
            None => has_room(&mut spent, now),
        }
    }

    /// Gives whether there was one to spend.
    pub fn spend(&self, key: Key, now: Instant) -> bool {
        let mut spent = lock(&self.spent);
        (spent.contains_key(&key) || has_room(&mut spent, now))
            && spent.entry(key).or_insert(Allowance::whole(now)).spend(self.rate, now)
    }
}

/// Only a whole allowance is forgotten, or a flood of keys would give back everyone's guesses.
fn has_room<Key: Ord>(spent: &mut BTreeMap<Key, Allowance>, now: Instant) -> bool {
    if spent.len() >= RATED_KEYS {
        spent.retain(|_, allowance| allowance.0 > now);
    }
    spent.len() < RATED_KEYS
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate { burst: 3, every: Duration::from_secs(10) };

    #[test]
    fn each_key_has_its_burst_and_then_its_pace() {
        let (rates, start) = (Rates::new(RATE), Instant::now());
        let spend = |key, seconds| rates.spend(key, start + Duration::from_secs(seconds));
        assert_eq!([0; 4].map(|seconds| spend('a', seconds)), [true, true, true, false]);
        assert!(!rates.has_one(&'a', start) && spend('b', 0));
        assert_eq!([9, 10, 10].map(|seconds| spend('a', seconds)), [false, true, false]);
        assert_eq!([999; 4].map(|seconds| spend('a', seconds)), [true, true, true, false]);
    }

    #[test]
    fn a_flood_of_keys_gives_nobody_their_guesses_back() {
        let (rates, now) = (Rates::new(RATE), Instant::now());
        while rates.spend(0, now) {}
        let taken = (1..RATED_KEYS + 10).filter(|key| rates.spend(*key, now)).count();
        assert_eq!(taken, RATED_KEYS - 1);
        assert!(!rates.spend(0, now));
        assert!(rates.spend(usize::MAX, now + RATE.every));
    }
}
