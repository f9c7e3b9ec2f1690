//! The players who come through a browser. Their host runs the countdown of one who has gone in
//! mid-match, and signs that they left unless the fault looks like its own.

use std::collections::BTreeMap;
use std::time::Duration;

use super::command::Contact;
use super::io::{ClientId, Now};
use super::net::{Gateway, Net};
use super::outbox::Outbox;
use super::player::Parting;
use crate::PlayerId;
use crate::limits::{
    GUESTS_NOTICED_WITHIN, GUESTS_SILENT_TOGETHER, GUESTS_TOGETHER, MANY_GUESTS, RESEND_EVERY, SILENCE,
};

#[derive(Debug, Default)]
pub(super) struct Guests {
    here: BTreeMap<ClientId, Contact>,
    /// When each of the others lost their last tab, and how. Those of long ago are forgotten.
    gone: BTreeMap<ClientId, (Duration, Contact)>,
    absent: BTreeMap<PlayerId, Absentee>,
    /// The last time at which guests may have been unable to reach this host.
    outage_at: Option<Duration>,
    tended: Option<Now>,
}

/// A guest whose match waits for them.
#[derive(Debug)]
struct Absentee {
    /// The one that they had.
    client: ClientId,
    since: Duration,
    /// Whether others fell silent with them.
    is_cut_off_with_others: bool,
    parting: Parting,
}

impl Absentee {
    /// It ends just before the opponent's, which starts once they have found the guest silent.
    fn countdown_ends(&self) -> Duration {
        self.since + self.parting.leeway + RESEND_EVERY
    }

    /// By then the host also knows whether the other guests have gone too.
    fn is_due(&self, now: Duration) -> bool {
        now >= self.countdown_ends().max(self.since + GUESTS_TOGETHER + GUESTS_NOTICED_WITHIN)
    }
}

impl Guests {
    pub(super) fn note(&mut self, client: ClientId, contact: Contact, now: Duration) {
        match contact {
            Contact::Connected | Contact::AtTheHost => {
                self.gone.remove(&client);
                self.here.insert(client, contact);
            }
            // A phone is one witness of the network, however many share it.
            Contact::Resting => {
                self.gone.remove(&client);
                self.forget(client);
            }
            Contact::Closed | Contact::Silent => {
                if self.here.remove(&client).is_some() {
                    self.gone.insert(client, (now, contact));
                }
            }
        }
    }

    /// They have signed out, which says nothing of the network.
    pub(super) fn forget(&mut self, client: ClientId) {
        self.here.remove(&client);
    }

    pub(super) fn wait_for(&mut self, client: ClientId, player: PlayerId, parting: Parting, now: Duration) {
        self.absent.insert(player, Absentee { client, since: now, is_cut_off_with_others: false, parting });
    }

    /// A guest who comes back in time, at any client, takes their own match up again.
    pub(super) fn stop_waiting_for(&mut self, out: &mut Outbox, net: &mut Net, player: PlayerId) {
        if let Some(absentee) = self.absent.remove(&player).filter(|it| out.now() >= it.countdown_ends()) {
            self.speak_for(out, net, absentee);
        }
    }

    fn speak_for(&self, out: &mut Outbox, net: &mut Net, absentee: Absentee) {
        let Absentee { since, is_cut_off_with_others, parting, .. } = absentee;
        let is_excused =
            is_cut_off_with_others || self.outage_at.is_some_and(|at| at + GUESTS_NOTICED_WITHIN >= since);
        let word = parting.left.filter(|_| !is_excused).unwrap_or(parting.stayed);
        net.publish(out, [word].into_iter().chain(parting.record).collect());
    }

    pub(super) fn note_outage(&mut self, now: Duration) {
        self.outage_at = Some(now);
    }

    /// Whether there were several, and all went at once, as when the Wi-Fi fails.
    fn have_all_vanished(&self, now: Duration) -> bool {
        let Some(last) = self.gone.values().map(|(at, _)| *at).max() else { return false };
        let together = self.gone.values().filter(|(at, _)| *at + GUESTS_TOGETHER >= last).count();
        // One who only reloads their page is back by then.
        self.here.is_empty() && together > 1 && now >= last + GUESTS_TOGETHER
    }

    /// The Wi-Fi can fail for the phones while others play on by cable. Phones also fall silent when they
    /// are locked, which among many happens to two at once by chance.
    fn note_shared_silences(&mut self) {
        let silences = self.gone.values().filter(|(_, contact)| *contact == Contact::Silent);
        let enough = if self.here.len() < MANY_GUESTS { 2 } else { 3 };
        for absentee in self.absent.values_mut() {
            if let Some(&(at, Contact::Silent)) = self.gone.get(&absentee.client) {
                let together =
                    silences.clone().filter(|(other, _)| other.abs_diff(at) <= GUESTS_SILENT_TOGETHER);
                absentee.is_cut_off_with_others |= together.count() >= enough;
            }
        }
    }

    fn has_slept(&mut self, now: Now) -> bool {
        self.tended.replace(now).is_some_and(|before| {
            let by_the_wall = Duration::from_secs(now.wall.saturating_sub(before.wall).into());
            now.steady.saturating_sub(before.steady).max(by_the_wall) > RESEND_EVERY + SILENCE
        })
    }

    /// Gives those who have gone the time since the last call back.
    fn hold_countdowns(&mut self, now: Duration) {
        let tended_at = self.tended.map_or(now, |tended| tended.steady);
        for absentee in self.absent.values_mut() {
            absentee.parting.leeway += now.saturating_sub(tended_at.max(absentee.since));
        }
    }

    /// Called every second.
    pub(super) fn tend(&mut self, out: &mut Outbox, gateway: &mut Gateway) {
        let now = out.now();
        if gateway.net.is_class_paused() {
            self.hold_countdowns(now);
        }
        if self.has_slept(out.clocks())
            || gateway.net.is_unplugged()
            || gateway.net.is_paused()
            || self.have_all_vanished(now)
        {
            self.note_outage(now);
        }
        self.note_shared_silences();
        self.gone.retain(|_, (at, _)| now < *at + 3 * GUESTS_TOGETHER);
        // A host that still has its phones is on one side of a split, and isn't cut off alone.
        if self.here.values().any(|contact| *contact == Contact::Connected) {
            gateway.on_confirmed(now);
        }
        let net = &mut gateway.net;
        let is_due = |player: &PlayerId, it: &mut Absentee| it.is_due(now) || net.replica().hides(*player);
        for (_, absentee) in Vec::from_iter(self.absent.extract_if(.., is_due)) {
            self.speak_for(out, net, absentee);
        }
    }

    /// The host is stopping, which costs no guest their match.
    pub(super) fn say_all_stayed(&mut self, out: &mut Outbox, net: &mut Net) {
        let absent = std::mem::take(&mut self.absent).into_values();
        net.publish(out, absent.map(|absentee| absentee.parting.stayed).collect());
    }
}
