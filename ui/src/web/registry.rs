//! Who is visiting, and the way to each visitor's thread.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use crossbeam_channel::{Receiver, Sender, unbounded};
use parlor_node::guests::{Pass, Source};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use serde::Deserialize;
use tokio::sync::watch;

use super::limits::{PROJECTORS, VISITING_GUESTS, WAITING_CALLS};
use super::lock::lock;
use crate::text::Lang;

/// What a browser shows to be let in.
#[derive(Clone)]
pub(super) struct Ticket {
    /// A guest's, if it works from where this browser is.
    pub(super) pass: Option<Pass>,
    /// That of the host's own browser, or of a device that they have let in. Nobody has checked it.
    pub(super) host_pass: Option<Pass>,
    pub(super) code: String,
    pub(super) path: String,
    pub(super) address: IpAddr,
    pub(super) source: Source,
    /// Whether the network can't read what passes: it is HTTPS, or stays on the host's machine.
    pub(super) is_private: bool,
}

/// What it is let in as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TabRole {
    Guest(PlayerId),
    Projector,
    Host,
}

/// One open page of a browser.
pub(super) struct Tab {
    pub(super) id: u64,
    /// Its path is where the tab is now.
    pub(super) ticket: Ticket,
    pub(super) language: Lang,
    /// It holds only the latest view, so a slow browser skips some and delays nobody.
    pub(super) view: watch::Sender<Arc<str>>,
}

/// What a tap or a key asks for: the words of a `data-do`, and the fields if that is a form's.
#[derive(Clone, Debug, Default, Deserialize)]
pub(super) struct Act {
    #[serde(rename = "do")]
    pub(super) words: String,
    #[serde(default)]
    pub(super) fields: BTreeMap<String, String>,
    /// The page or the question that the browser was showing, as its `data-for` names it.
    #[serde(default, rename = "for")]
    pub(super) subject: Option<String>,
    /// Whether it is the yes to a question that the page asked. No browser can set this.
    #[serde(skip)]
    pub(super) is_confirmed: bool,
}

impl Act {
    /// The first word, which says what to do.
    pub(super) fn verb(&self) -> &str {
        self.word(0)
    }

    pub(super) fn word(&self, at: usize) -> &str {
        self.words.split(' ').nth(at).unwrap_or_default()
    }

    /// The second word, which says to what.
    pub(super) fn object<T: std::str::FromStr>(&self) -> Option<T> {
        self.word(1).parse().ok()
    }

    pub(super) fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

/// What a visitor's thread is told.
pub(super) enum Call {
    Arrived(Tab),
    Acted(u64, Act),
    /// A tab has stopped answering, and is about to be closed.
    FellSilent,
    /// A tab has closed, or may no longer be let in.
    Review,
    Stop,
}

#[derive(Clone)]
pub(super) struct Inbox(Sender<Call>);

impl Inbox {
    /// A thread that has ended has closed its tabs, so nobody waits for its answer.
    pub(super) fn post(&self, call: Call) {
        if !matches!(call, Call::Acted(..)) || self.0.len() < WAITING_CALLS {
            drop(self.0.send(call));
        }
    }
}

/// A guest's tabs share a thread. Any other tab has its own, and is told apart by its id.
pub(super) type Key = (TabRole, u64);

/// A guest, as the host sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caller {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    /// Where they were last, if they have been here lately.
    pub(crate) address: Option<IpAddr>,
    pub(crate) status: Status,
}

struct Visitor {
    inbox: Inbox,
    thread: JoinHandle<()>,
    caller: Option<Caller>,
}

/// `None` once it has stopped.
pub(super) struct Registry(Mutex<Option<BTreeMap<Key, Visitor>>>);

impl Registry {
    pub(super) fn new() -> Registry {
        Registry(Mutex::new(Some(BTreeMap::new())))
    }

    /// Hands a tab to its visitor's thread, which `start` makes if need be. `None` if there is no room.
    pub(super) fn welcome(
        &self,
        role: TabRole,
        tab: Tab,
        start: impl FnOnce(Key, Receiver<Call>) -> Option<JoinHandle<()>>,
    ) -> Option<Inbox> {
        let (key, limit) = match role {
            TabRole::Guest(_) => ((role, 0), VISITING_GUESTS),
            TabRole::Projector | TabRole::Host => ((role, tab.id), PROJECTORS),
        };
        let mut visitors = lock(&self.0);
        let visitors = visitors.as_mut()?;
        if visitors.get(&key).is_none_or(|visitor| visitor.thread.is_finished()) {
            visitors.retain(|_, visitor| !visitor.thread.is_finished());
            let is_alike = |(other, _): &&Key| std::mem::discriminant(other) == std::mem::discriminant(&role);
            if visitors.keys().filter(is_alike).count() >= limit {
                return None;
            }
            let (inbox, calls) = unbounded();
            visitors.insert(key, Visitor { inbox: Inbox(inbox), thread: start(key, calls)?, caller: None });
        }
        let inbox = visitors.get(&key)?.inbox.clone();
        inbox.post(Call::Arrived(tab));
        Some(inbox)
    }

    /// Forgets a visitor, unless a call has come meanwhile. Gives whether their thread may end.
    pub(super) fn retire(&self, key: Key, calls: &Receiver<Call>) -> bool {
        let mut visitors = lock(&self.0);
        let is_done = calls.is_empty();
        if is_done && let Some(visitors) = visitors.as_mut() {
            visitors.remove(&key);
        }
        is_done
    }

    pub(super) fn note(&self, caller: Caller) {
        let key = (TabRole::Guest(caller.player), 0);
        if let Some(visitor) = lock(&self.0).as_mut().and_then(|visitors| visitors.get_mut(&key)) {
            visitor.caller = Some(caller);
        }
    }

    pub(super) fn callers(&self) -> Vec<Caller> {
        let visitors = lock(&self.0);
        visitors.iter().flat_map(BTreeMap::values).filter_map(|visitor| visitor.caller.clone()).collect()
    }

    /// Has every tab show its ticket again.
    pub(super) fn review(&self) {
        for visitor in lock(&self.0).iter().flat_map(BTreeMap::values) {
            visitor.inbox.post(Call::Review);
        }
    }

    pub(super) fn has_stopped(&self) -> bool {
        lock(&self.0).is_none()
    }

    /// Ends every visit, and waits until all is saved.
    pub(super) fn stop(&self) {
        let visitors = lock(&self.0).take().unwrap_or_default();
        for visitor in visitors.values() {
            visitor.inbox.post(Call::Stop);
        }
        for visitor in visitors.into_values() {
            drop(visitor.thread.join());
        }
    }
}
