//! Events on their way to one client. The node never waits for it, and loses nothing that matters.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{self, Cue, InviteId};
use parlor_protocol::records::{MatchId, PartyId};

use crate::runtime::event::Event;

/// Unread events, past which a client has fallen behind. A full lobby fits.
const UNREAD: usize = 4096;
/// Of those that then pile up and that nothing outdates, such as lines of chat, the latest kept.
const PASSING: usize = 256;

/// Wakes a client that doesn't wait on its channel.
pub type Bell = Arc<tokio::sync::Notify>;

#[derive(Debug)]
pub(crate) struct Mailbox {
    events: Sender<Event>,
    bell: Option<Bell>,
    /// What has come since the client fell behind, the oldest first.
    held: Vec<Event>,
    condense_at: usize,
}

/// What an event gives the whole state of, so that a later one about the same makes it needless.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Player(PlayerId),
    Match(MatchId, u8),
    Ending(MatchId),
    Openings,
    NextMatch,
    Arenas,
    Parties,
    /// By its round and its stage, so that a script is told of each.
    Party(Option<(PartyId, usize, u8)>),
    Seeking,
    Paused,
    SpectatorView,
    Standings,
    Class,
    Challenging,
    Declined,
    Addresses,
    Peers,
    OtherVersions,
}

enum Worth {
    LatestOf(Subject),
    /// An invite and its withdrawal cancel out.
    Invited(InviteId),
    Withdrawn(InviteId),
    Passing,
    Lasting,
}

fn worth(event: &Event) -> Worth {
    use engine::Event::*;

    let subject = match event {
        Event::Engine(Player(player)) => Subject::Player(player.id),
        Event::Engine(PlayerDeleted(player)) => Subject::Player(*player),
        Event::Engine(Match(Cue::Started, _)) => return Worth::Lasting,
        Event::Engine(Match(cue, view)) => Subject::Match(view.id, *cue as u8),
        Event::Engine(Ended(ended)) => Subject::Ending(ended.id),
        Event::Engine(Openings(_)) => Subject::Openings,
        Event::Engine(NextMatch(_)) => Subject::NextMatch,
        Event::Engine(Arenas(_)) => Subject::Arenas,
        Event::Engine(Parties(_)) => Subject::Parties,
        Event::Engine(Party(view)) => {
            Subject::Party(view.as_ref().map(|it| (it.id, it.round, it.stage as u8)))
        }
        Event::Engine(Seeking(_)) => Subject::Seeking,
        Event::Engine(Paused(_)) => Subject::Paused,
        Event::Engine(SpectatorView(_)) => Subject::SpectatorView,
        Event::Engine(Standings) => Subject::Standings,
        Event::Engine(Class(_)) => Subject::Class,
        Event::Engine(Challenging(_)) => Subject::Challenging,
        Event::Engine(Declined(_)) => Subject::Declined,
        Event::Addresses(_) => Subject::Addresses,
        Event::Peers(_) => Subject::Peers,
        Event::OtherVersions(_) => Subject::OtherVersions,
        Event::Engine(Invited(invite)) => return Worth::Invited(invite.id),
        Event::Engine(Withdrawn(invite)) => return Worth::Withdrawn(*invite),
        Event::Engine(Chat(_) | Refused(_) | NoPath(_)) | Event::Joined(..) => return Worth::Passing,
        _ => return Worth::Lasting,
    };
    Worth::LatestOf(subject)
}

/// The fewest of these events that leave a client with the same view.
fn condense(events: Vec<Event>) -> Vec<Event> {
    let (mut open, mut cancelled) = (BTreeMap::new(), BTreeSet::new());
    for (at, event) in events.iter().enumerate() {
        match worth(event) {
            Worth::Invited(invite) => _ = open.insert(invite, at),
            Worth::Withdrawn(invite) => {
                if let Some(invited_at) = open.remove(&invite) {
                    cancelled.extend([invited_at, at]);
                }
            }
            _ => {}
        }
    }
    let (mut subjects, mut passing, mut kept) = (BTreeSet::new(), 0, Vec::new());
    for (at, event) in events.into_iter().enumerate().rev() {
        let is_needed = match worth(&event) {
            Worth::LatestOf(subject) => subjects.insert(subject),
            Worth::Invited(_) | Worth::Withdrawn(_) => !cancelled.contains(&at),
            Worth::Passing => {
                passing += 1;
                passing <= PASSING
            }
            Worth::Lasting => true,
        };
        if is_needed {
            kept.push(event);
        }
    }
    kept.reverse();
    kept
}

impl Mailbox {
    /// A mailbox, with the client's end of it.
    pub(crate) fn open() -> (Mailbox, Receiver<Event>) {
        let (events, unread) = unbounded();
        (Mailbox { events, bell: None, held: Vec::new(), condense_at: UNREAD }, unread)
    }

    pub(crate) fn with_bell(mut self, bell: Option<Bell>) -> Mailbox {
        self.bell = bell;
        self
    }

    fn ring(&self) {
        if let Some(bell) = &self.bell {
            bell.notify_one();
        }
    }

    pub(crate) fn post(&mut self, event: Event) {
        if self.held.is_empty() && self.events.len() < UNREAD {
            return self.deliver(event);
        }
        self.held.push(event);
        if self.held.len() >= self.condense_at {
            self.held = condense(std::mem::take(&mut self.held));
            self.condense_at = UNREAD.max(2 * self.held.len());
        }
    }

    /// Brings a client that had fallen behind up to date, if it has begun to read again.
    pub(crate) fn catch_up(&mut self) {
        if !self.held.is_empty() && self.events.len() < UNREAD / 2 {
            self.deliver_held();
        }
    }

    fn deliver_held(&mut self) {
        for event in condense(std::mem::take(&mut self.held)) {
            self.deliver(event);
        }
    }

    fn deliver(&self, event: Event) {
        // It fails only once the client has gone.
        drop(self.events.send(event));
        self.ring();
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.deliver_held();
        // The channel must be closed by the time that the client wakes.
        self.events = unbounded().0;
        self.ring();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_never_reads_costs_a_bounded_backlog_and_then_gets_the_latest() {
        let (mut mailbox, unread) = Mailbox::open();
        for peers in 0..=100_000 {
            mailbox.post(Event::Peers(peers));
            if peers == 50_000 {
                mailbox.post(Event::DiskRecovered);
            }
            assert!(mailbox.held.len() <= UNREAD);
        }
        assert_eq!(unread.try_iter().count(), UNREAD);
        mailbox.catch_up();
        let rest = Vec::from_iter(unread.try_iter());
        assert!(matches!(rest[..], [Event::DiskRecovered, Event::Peers(100_000)]), "{rest:?}");
    }
}
