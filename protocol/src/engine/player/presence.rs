//! A player's own presence: signed whenever what it says has changed, and renewed.

use std::net::SocketAddr;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::context::{Context, Me};
use crate::NodeId;
use crate::engine::net::Expense;
use crate::engine::timers::Timer;
use crate::identity::Signature;
use crate::limits::{PRESENCE_EVERY, SHARE_RETRY};
use crate::records::TournamentId;
use crate::wire::{Gossip, Hosting, Joins, Leads, Presence, Seek, Status};

/// What a presence says of its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Doings {
    pub(super) status: Status,
    pub(super) hosting: Option<Hosting>,
    pub(super) entry: Option<(TournamentId, Signature)>,
    pub(super) seek: Option<Seek>,
    /// When each arena that they are in or run ends.
    pub(super) clocks: Vec<(TournamentId, Duration)>,
    /// Whether those clocks stand still.
    pub(super) stopped: bool,
    pub(super) leads: Option<Leads>,
    pub(super) joins: Option<Joins>,
}

#[derive(Debug, Default)]
pub(super) struct OwnPresence {
    signed: ByteBuf,
    said: Option<Doings>,
    /// The version of the node's paths that it holds.
    paths: u64,
    signed_at: Duration,
    /// Whether to sign another though nothing in it has changed.
    renew: bool,
    /// A node to ask, in the next one, to dial us.
    calling: Option<NodeId>,
    /// Whether it waits for the player's share of gossip. A newer one takes its place.
    unsent: bool,
    /// Whether the neighbours have had one straight from us.
    greeted: bool,
}

impl OwnPresence {
    pub(super) fn signed(&self) -> &ByteBuf {
        &self.signed
    }

    pub(super) fn ask_to_dial(&mut self, node: NodeId) {
        self.calling = Some(node);
    }

    /// Gives whether the node's paths have changed, and so another is due.
    pub(super) fn follow_paths(&mut self, version: u64) -> bool {
        self.renew |= self.paths != version;
        self.renew
    }

    /// Another's presence has woken the node. Gives whether ours is old enough to go with it.
    pub(super) fn join_burst(&mut self, now: Duration) -> bool {
        self.renew |= now >= self.signed_at + *PRESENCE_EVERY.start();
        self.renew
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me, doings: Doings) {
        let is_old = cx.now() >= self.signed_at + *PRESENCE_EVERY.end();
        if self.said.as_ref() != Some(&doings) || self.renew || self.calling.is_some() || is_old {
            self.sign(cx, me, doings);
        }
        if self.unsent && cx.afford(me, Expense::Presence) {
            self.unsent = false;
            cx.out.gossip(&Gossip::Presence(self.signed.clone()));
            if !std::mem::replace(&mut self.greeted, true) {
                cx.net.greet_neighbours(cx.out, self.signed.clone());
            }
        }
        let next = if self.unsent { cx.now() + SHARE_RETRY } else { self.signed_at + *PRESENCE_EVERY.end() };
        cx.set_timer(Timer::Presence, Some(next));
    }

    /// The last one needs no share, since it is sent only after one that had.
    pub(super) fn leave(&mut self, cx: &mut Context, me: &Me) {
        self.sign(
            cx,
            me,
            Doings {
                status: Status::Offline,
                hosting: None,
                entry: None,
                seek: None,
                clocks: Vec::new(),
                stopped: false,
                leads: None,
                joins: None,
            },
        );
        if self.greeted {
            cx.net.say_goodbye(cx.out, self.signed.clone());
        }
        cx.set_timer(Timer::Presence, None);
    }

    fn sign(&mut self, cx: &mut Context, me: &Me, doings: Doings) {
        let now = cx.net.arenas.time(cx.now());
        let clocks =
            doings.clocks.iter().map(|(id, ends)| (*id, ends.saturating_sub(now).as_millis() as u32));
        let presence = Presence {
            profile: me.profile.bytes().to_vec().into(),
            node: cx.net.node(),
            counter: cx.net.next_counter(),
            status: doings.status,
            addresses: cx.net.paths.addresses().iter().map(SocketAddr::to_string).collect(),
            calling: self.calling.take(),
            hosting: doings.hosting.clone(),
            entry: doings.entry,
            route: cx.net.paths.route().clone(),
            seek: doings.seek,
            clocks: clocks.collect(),
            stopped: doings.stopped,
            leads: doings.leads.clone(),
            joins: doings.joins,
        };
        self.signed = presence.sign(&me.key);
        self.said = Some(doings);
        self.paths = cx.net.paths.version();
        self.signed_at = cx.now();
        self.renew = false;
        self.unsent = true;
        cx.net.keep_own_presence(cx.out, me.id, me.card.clone(), presence, self.signed.clone());
    }
}
