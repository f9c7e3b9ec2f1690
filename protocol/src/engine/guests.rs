//! The players who come through a browser. Their host runs the countdown of one who has gone in
//! mid-match, and signs that they left unless the fault looks like its own.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::io::{ClientId, Now};
use super::net::Net;
use super::outbox::Outbox;
use super::player::Parting;
use crate::PlayerId;
use crate::limits::{GUESTS_NOTICED_WITHIN, GUESTS_TOGETHER, RESEND_EVERY, SILENCE};

#[derive(Debug, Default)]
pub(super) struct Guests {
    here: BTreeSet<ClientId>,
    /// When each of the others lost their last tab. Those of long ago are forgotten.
    gone: BTreeMap<ClientId, Duration>,
    absent: BTreeMap<PlayerId, Absentee>,
    /// The last time at which guests may have been unable to reach this host.
    outage_at: Option<Duration>,
    tended: Option<Now>,
}

/// A guest whose match waits for them.
#[derive(Debug)]
struct Absentee {
    since: Duration,
    until: Duration,
    parting: Parting,
}

impl Guests {
    pub(super) fn arrive(&mut self, client: ClientId) {
        self.gone.remove(&client);
        self.here.insert(client);
    }

    /// Their last tab has closed, or fallen silent.
    pub(super) fn lose(&mut self, client: ClientId, now: Duration) {
        if self.here.remove(&client) {
            self.gone.insert(client, now);
        }
    }

    /// They have signed out, which says nothing of the network.
    pub(super) fn forget(&mut self, client: ClientId) {
        self.here.remove(&client);
    }

    pub(super) fn wait_for(&mut self, player: PlayerId, parting: Parting, now: Duration) {
        // It ends just before the opponent's, which starts once they have found the guest silent.
        let until = now + (parting.leeway + RESEND_EVERY).max(GUESTS_TOGETHER + GUESTS_NOTICED_WITHIN);
        self.absent.insert(player, Absentee { since: now, until, parting });
    }

    /// A guest who comes back at any client takes their own match up again.
    pub(super) fn stop_waiting_for(&mut self, player: PlayerId) {
        self.absent.remove(&player);
    }

    pub(super) fn note_outage(&mut self, now: Duration) {
        self.outage_at = Some(now);
    }

    /// Whether there were several, and all went at once, as when the Wi-Fi fails.
    fn have_all_vanished(&self, now: Duration) -> bool {
        let Some(&last) = self.gone.values().max() else { return false };
        let together = self.gone.values().filter(|at| **at + GUESTS_TOGETHER >= last).count();
        // One who only reloads their page is back by then.
        self.here.is_empty() && together > 1 && now >= last + GUESTS_TOGETHER
    }

    fn has_slept(&mut self, now: Now) -> bool {
        self.tended.replace(now).is_some_and(|before| {
            let by_the_wall = Duration::from_secs(now.wall.saturating_sub(before.wall).into());
            now.steady.saturating_sub(before.steady).max(by_the_wall) > RESEND_EVERY + SILENCE
        })
    }

    /// Called every second.
    pub(super) fn tend(&mut self, out: &mut Outbox, net: &mut Net) {
        let now = out.now();
        if self.has_slept(out.clocks())
            || net.is_unplugged()
            || net.is_paused()
            || self.have_all_vanished(now)
        {
            self.note_outage(now);
        }
        self.gone.retain(|_, at| now < *at + 3 * GUESTS_TOGETHER);
        let is_due = |player: &PlayerId, it: &mut Absentee| now >= it.until || net.replica().hides(*player);
        for (_, Absentee { since, parting, .. }) in Vec::from_iter(self.absent.extract_if(.., is_due)) {
            let is_excused = self.outage_at.is_some_and(|at| at + GUESTS_NOTICED_WITHIN >= since);
            let word = parting.left.filter(|_| !is_excused).unwrap_or(parting.stayed);
            net.publish(out, [word].into_iter().chain(parting.record).collect());
        }
    }

    /// The host is stopping, which costs no guest their match.
    pub(super) fn excuse_all(&mut self, out: &mut Outbox, net: &mut Net) {
        let absent = std::mem::take(&mut self.absent).into_values();
        net.publish(out, absent.map(|absentee| absentee.parting.stayed).collect());
    }
}
