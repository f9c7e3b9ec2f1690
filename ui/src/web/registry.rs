//! Who is visiting, and the way to each visitor's task.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, unbounded};
use parlor_node::client::Bell;
use parlor_node::hosting::{Ticket, lock};
use parlor_protocol::PlayerId;
use tokio::sync::{Semaphore, watch};

use super::limits::{PROJECTORS, TURNS_AT_ONCE, VISITING_GUESTS, WAITING_CALLS};
use super::phones::{Phone, Phones};
use super::taps::Tapped;
use crate::text::Lang;
use parlor_node::app::{Action, Place};

/// What a browser is let in as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TabRole {
    Guest(PlayerId),
    Projector,
    Host,
}

impl TabRole {
    pub(super) fn player(self) -> Option<PlayerId> {
        match self {
            TabRole::Guest(player) => Some(player),
            TabRole::Projector | TabRole::Host => None,
        }
    }
}

/// One open page of a browser.
pub(super) struct Tab {
    pub(super) id: u64,
    /// Its path is where the tab is now.
    pub(super) ticket: Ticket,
    pub(super) language: Lang,
    /// If several share its browser. It then has a tab for each of them.
    pub(super) phone: Option<Phone>,
    /// It holds only the latest view, so a slow browser skips some and delays nobody.
    pub(super) view: watch::Sender<Arc<str>>,
}

/// What a visitor's task is told.
pub(super) enum Call {
    Arrived(Tab),
    /// In the tab with that id.
    Tapped(u64, Tapped),
    /// A file has been posted and read, and this gives it to the model at that place.
    FileRead(Place, Action),
    /// Slow work has ended, or a shared phone has changed hands.
    Woken,
    /// A tab has stopped answering, and is about to be closed.
    FellSilent,
    /// A tab has closed, or may no longer be let in.
    Review,
    Stop,
}

#[derive(Clone)]
pub(super) struct Inbox {
    calls: Sender<Call>,
    /// The node rings it too.
    pub(super) bell: Bell,
}

impl Inbox {
    /// A task that has ended has closed its tabs, so nobody waits for its answer.
    pub(super) fn post(&self, call: Call) {
        if !matches!(call, Call::Tapped(..)) || self.calls.len() < WAITING_CALLS {
            drop(self.calls.send(call));
            self.bell.notify_one();
        }
    }

    fn is(&self, other: &Inbox) -> bool {
        self.calls.same_channel(&other.calls)
    }
}

/// A guest's tabs share a task, and so do the host's. A projector has its own, and is told apart by its id.
pub(super) type Key = (TabRole, u64);

pub(super) const HOST: Key = (TabRole::Host, 0);

/// Each task holds one until it has saved all that it must.
pub(super) type Lease = Sender<()>;

/// What a visitor's task is started with.
pub(super) struct Post {
    pub(super) key: Key,
    pub(super) inbox: Inbox,
    pub(super) calls: Receiver<Call>,
    pub(super) lease: Lease,
}

struct Visitor {
    inbox: Inbox,
    /// Since when they have had no tab and no link to the node.
    away_since: Option<Instant>,
}

struct Visitors {
    by_key: BTreeMap<Key, Visitor>,
    lease: Lease,
}

pub(super) struct Registry {
    /// `None` once it has stopped.
    visitors: Mutex<Option<Visitors>>,
    /// Closes once every lease has been dropped.
    leases: Receiver<()>,
    pub(super) turns: Semaphore,
    pub(super) phones: Phones,
}

impl Visitors {
    fn add(&mut self, key: Key) -> Post {
        let (sender, calls) = unbounded();
        let inbox = Inbox { calls: sender, bell: Bell::default() };
        self.by_key.insert(key, Visitor { inbox: inbox.clone(), away_since: None });
        Post { key, inbox, calls, lease: self.lease.clone() }
    }

    /// Gives whether one more of that kind fits, once the one who has been gone longest is forgotten.
    fn make_room(&mut self, role: TabRole) -> bool {
        let limit = if matches!(role, TabRole::Guest(_)) { VISITING_GUESTS } else { PROJECTORS };
        let alike =
            || self.by_key.iter().filter(|((other, _), _)| discriminant(other) == discriminant(&role));
        if alike().count() < limit {
            return true;
        }
        let longest_gone = alike().filter_map(|(key, visitor)| Some((visitor.away_since?, *key))).min();
        let forgotten = longest_gone.and_then(|(_, key)| self.by_key.remove(&key));
        forgotten.map(|visitor| visitor.inbox.post(Call::Stop)).is_some()
    }
}

impl Registry {
    pub(super) fn new() -> Registry {
        let (lease, leases) = unbounded();
        let visitors = Mutex::new(Some(Visitors { by_key: BTreeMap::new(), lease }));
        Registry { visitors, leases, turns: Semaphore::new(TURNS_AT_ONCE), phones: Phones::default() }
    }

    fn with<T>(&self, look: impl FnOnce(&mut BTreeMap<Key, Visitor>) -> T) -> Option<T> {
        lock(&self.visitors).as_mut().map(|visitors| look(&mut visitors.by_key))
    }

    /// Hands a tab to its visitor's task, which `start` makes if need be. `None` if there is no room.
    pub(super) fn welcome(&self, role: TabRole, tab: Tab, start: impl FnOnce(Post)) -> Option<Inbox> {
        let key = (role, if role == TabRole::Projector { tab.id } else { 0 });
        let mut visitors = lock(&self.visitors);
        let visitors = visitors.as_mut()?;
        if !visitors.by_key.contains_key(&key) && visitors.make_room(role) {
            start(visitors.add(key));
        }
        let visitor = visitors.by_key.get_mut(&key)?;
        visitor.away_since = None;
        visitor.inbox.post(Call::Arrived(tab));
        Some(visitor.inbox.clone())
    }

    /// Makes room for a visitor who has no tab yet.
    pub(super) fn reserve(&self, key: Key) -> Option<Post> {
        lock(&self.visitors).as_mut().map(|visitors| visitors.add(key))
    }

    pub(super) fn post(&self, key: Key, call: Call) {
        self.with(|visitors| visitors.get(&key).map(|visitor| visitor.inbox.post(call)));
    }

    /// Notes that a visitor is away, or with `for_good` forgets them, unless a call has come meanwhile.
    /// Gives whether none had.
    pub(super) fn note_away(&self, key: Key, inbox: &Inbox, for_good: bool) -> bool {
        let noted = self.with(|visitors| {
            let visitor = visitors.get_mut(&key).filter(|it| it.inbox.is(inbox) && inbox.calls.is_empty())?;
            visitor.away_since.get_or_insert_with(Instant::now);
            if for_good {
                visitors.remove(&key);
            }
            Some(())
        });
        noted.flatten().is_some()
    }

    /// The visitor's task has ended. A later one may have their key by now.
    pub(super) fn forget(&self, key: Key, inbox: &Inbox) {
        self.with(|visitors| visitors.retain(|other, visitor| *other != key || !visitor.inbox.is(inbox)));
    }

    /// Has every tab show its ticket again.
    pub(super) fn review(&self) {
        self.with(|visitors| {
            for visitor in visitors.values().filter(|visitor| visitor.away_since.is_none()) {
                visitor.inbox.post(Call::Review);
            }
        });
    }

    pub(super) fn has_stopped(&self) -> bool {
        lock(&self.visitors).is_none()
    }

    /// Ends every visit, and waits until all is saved.
    pub(super) fn stop(&self) {
        let visitors = lock(&self.visitors).take().map(|visitors| visitors.by_key);
        for visitor in visitors.iter().flat_map(BTreeMap::values) {
            visitor.inbox.post(Call::Stop);
        }
        _ = self.leases.recv();
    }
}
