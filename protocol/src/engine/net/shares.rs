//! Each client's share of what the node may send, so that one's flood leaves the others theirs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::peers::Peers;
use crate::PlayerId;
use crate::engine::io::ClientId;
use crate::engine::rates::{Bucket, Meter};
use crate::limits::CHAT_RATE;

/// A player's share outlasts their signing out and in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) enum Spender {
    Player(PlayerId),
    Guest(ClientId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) enum Expense {
    Presence,
    /// A challenge or a request to watch, new or repeated.
    Request,
    Chat,
}

#[derive(Debug, Default)]
pub(super) struct Shares(BTreeMap<Expense, BTreeMap<Spender, Bucket>>);

impl Shares {
    /// Gives whether one more may be sent, and if so counts it. `players` are signed in here.
    pub(super) fn afford(
        &mut self,
        peers: &mut Peers,
        spender: Spender,
        expense: Expense,
        players: usize,
        now: Duration,
    ) -> bool {
        let buckets = self.0.entry(expense).or_default();
        let mut bucket = *buckets.entry(spender).or_default();
        let sharers = players.max(buckets.len());
        let mut shared =
            |meter: Meter| bucket.take(meter.own_rate(), sharers, now) && peers.afford(meter, 1, now);
        let allowed = match expense {
            Expense::Presence => shared(Meter::Presences),
            Expense::Request => shared(Meter::Challenges),
            Expense::Chat => bucket.take(CHAT_RATE.share(2), 1, now),
        };
        if allowed {
            buckets.insert(spender, bucket);
        }
        allowed
    }

    pub(super) fn forget_unused(&mut self, now: Duration) {
        for buckets in self.0.values_mut() {
            buckets.retain(|_, bucket| !bucket.is_full(now));
        }
    }
}
