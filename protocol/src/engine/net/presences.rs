//! The latest presence of each player at each of their nodes, this one included.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::peers::Author;
use crate::engine::io::Whereabouts;
use crate::engine::rates::Bucket;
use crate::limits::*;
use crate::records::{Card, PartyPlan};
use crate::wire::{Presence, Remark, Status};
use crate::{NodeId, PlayerId};

/// Expired ones stay, so that replaying them revives nobody.
#[derive(Debug)]
pub(in crate::engine) struct Presences {
    own: NodeId,
    /// Each player's are in order: at our own node, and then at the one that started last.
    by_player: BTreeMap<PlayerId, Vec<Seen>>,
}

#[derive(Debug)]
pub(super) struct Seen {
    pub(super) signed: ByteBuf,
    pub(super) presence: Presence,
    pub(super) card: Card,
    pub(super) expires: Duration,
    /// When its first presence would have expired. The node that started last has the latest.
    first_expiry: Duration,
    voice: Voice,
    /// What the player has gossiped, from their second presence on.
    news: Option<Bucket>,
}

/// What we remember of one player's chat at one node.
#[derive(Debug, Default)]
struct Voice {
    bucket: Bucket,
    /// The latest counters, so that a line counts once even if lines overtake each other.
    heard: BTreeSet<u64>,
}

impl Voice {
    fn is_new(&mut self, counter: u64) -> bool {
        let forgotten = self.heard.len() >= CHAT_MEMORY && self.heard.first() > Some(&counter);
        let new = !forgotten && self.heard.insert(counter);
        if self.heard.len() > CHAT_MEMORY {
            self.heard.pop_first();
        }
        new
    }
}

impl Seen {
    pub(super) fn is_alive(&self, now: Duration) -> bool {
        self.expires > now && self.presence.status != Status::Offline
    }
}

fn first_alive(all: &[Seen], now: Duration) -> Option<&Presence> {
    Some(&all.iter().find(|seen| seen.is_alive(now))?.presence)
}

impl Presences {
    pub(super) fn new(own: NodeId) -> Presences {
        Presences { own, by_player: BTreeMap::new() }
    }

    /// The nodes whose last presence is no more than a little overdue.
    pub(in crate::engine) fn heard_lately(&self, now: Duration) -> BTreeSet<NodeId> {
        let bar = now + PRESENCE_LIFE - *PRESENCE_EVERY.end() - GOSSIP_ECHO;
        let lately = self.all().filter(|(_, seen)| seen.expires > bar);
        lately.map(|(_, seen)| seen.presence.node).collect()
    }

    /// Whether a player has said goodbye at that node.
    pub(in crate::engine) fn has_left(&self, player: PlayerId, node: NodeId) -> bool {
        self.at(player, node).is_some_and(|seen| seen.presence.status == Status::Offline)
    }

    /// Whether a player at some third node fell silent at about that time, with no goodbye.
    pub(in crate::engine) fn others_vanished(&self, at: Duration, besides: NodeId, now: Duration) -> bool {
        let renewed_within = *PRESENCE_EVERY.end();
        self.of_others().any(|(player, seen)| {
            let heard_at = seen.expires.saturating_sub(PRESENCE_LIFE);
            let went_then = heard_at + renewed_within + RESEND_EVERY >= at && heard_at <= at + SILENCE;
            let is_back = || self.of(player).iter().any(|other| other.expires > seen.expires);
            seen.presence.node != besides
                && seen.presence.status != Status::Offline
                && went_then
                && now > heard_at + renewed_within + GOSSIP_ECHO
                && !is_back()
        })
    }

    /// When a player's latest presence came, be it a goodbye.
    pub(super) fn last_heard(&self, player: PlayerId) -> Option<Duration> {
        self.of(player).iter().map(|seen| seen.expires.saturating_sub(PRESENCE_LIFE)).max()
    }

    fn of(&self, player: PlayerId) -> &[Seen] {
        self.by_player.get(&player).map_or(&[], Vec::as_slice)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.by_player.keys().copied()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (PlayerId, &Seen)> {
        self.by_player.iter().flat_map(|(player, all)| all.iter().map(|seen| (*player, seen)))
    }

    /// Those at other nodes.
    pub(super) fn of_others(&self) -> impl Iterator<Item = (PlayerId, &Seen)> {
        self.all().filter(|(_, seen)| seen.presence.node != self.own)
    }

    pub(super) fn at(&self, player: PlayerId, node: NodeId) -> Option<&Seen> {
        self.of(player).iter().find(|seen| seen.presence.node == node)
    }

    pub(super) fn card(&self, player: PlayerId) -> Option<&Card> {
        Some(&self.of(player).first()?.card)
    }

    /// The player's presence at the first of their live nodes.
    pub(in crate::engine) fn current(&self, player: PlayerId, now: Duration) -> Option<&Presence> {
        first_alive(self.of(player), now)
    }

    /// The live node at which a party's leader says that they lead it.
    pub(in crate::engine) fn leading(&self, plan: &PartyPlan, now: Duration) -> Option<NodeId> {
        let mut live =
            self.of(plan.leader).iter().filter(|seen| seen.is_alive(now)).map(|seen| &seen.presence);
        live.find(|it| it.leads.as_ref().is_some_and(|leads| leads.plan == *plan)).map(|it| it.node)
    }

    /// Everyone who has a current presence.
    pub(in crate::engine) fn present(&self, now: Duration) -> impl Iterator<Item = (PlayerId, &Presence)> {
        self.by_player.iter().filter_map(move |(player, all)| Some((*player, first_alive(all, now)?)))
    }

    /// The player's live nodes.
    pub(in crate::engine) fn nodes_of(&self, player: PlayerId, now: Duration) -> Vec<NodeId> {
        self.of(player).iter().filter(|seen| seen.is_alive(now)).map(|seen| seen.presence.node).collect()
    }

    pub(in crate::engine) fn addresses(&self, player: PlayerId, node: NodeId) -> Vec<SocketAddr> {
        self.at(player, node).map(|seen| seen.presence.socket_addresses()).unwrap_or_default()
    }

    pub(super) fn addresses_of_node(&self, node: NodeId) -> Vec<SocketAddr> {
        let found = self.all().find(|(_, seen)| seen.presence.node == node);
        found.map(|(_, seen)| seen.presence.socket_addresses()).unwrap_or_default()
    }

    /// A node that we have no presence from may still be behind one of our own relays.
    pub(in crate::engine) fn whereabouts(&self, player: PlayerId, node: NodeId) -> Whereabouts {
        let Some(Seen { presence, .. }) = self.at(player, node) else {
            return Whereabouts { addresses: Vec::new(), relays: Some(Vec::new()) };
        };
        let relays = Some(presence.route.relays.iter().take(MAX_RELAYS).cloned().collect());
        Whereabouts { addresses: presence.socket_addresses(), relays }
    }

    /// Counts one more piece of gossip by one of these players.
    pub(super) fn author(&mut self, players: &[PlayerId], now: Duration) -> Author {
        for player in players {
            let mut all = self.by_player.get_mut(player).into_iter().flatten();
            if all.find_map(|seen| seen.news.as_mut()).is_some_and(|news| news.take(AUTHOR_RATE, 1, now)) {
                return Author::Quiet;
            }
        }
        Author::Suspect
    }

    /// Counts a line of chat, and gives whether to show it. It counts once, and only from a node at
    /// which its speaker is present, so that none outlives that node.
    pub(super) fn take_line(&mut self, remark: &Remark, now: Duration) -> bool {
        let mut all = self.by_player.get_mut(&remark.player).into_iter().flatten();
        let Some(seen) = all.find(|seen| seen.presence.node == remark.node && seen.expires > now) else {
            return false;
        };
        seen.voice.is_new(remark.counter) && seen.voice.bucket.take(CHAT_RATE, 1, now)
    }

    /// Our own players take none of the room for others.
    pub(super) fn has_room_for(&self, player: PlayerId, own_players: usize) -> bool {
        self.by_player.len() < MAX_PRESENCES + own_players || self.by_player.contains_key(&player)
    }

    /// Forgets one player who has left, and gives which.
    pub(super) fn forget_one(&mut self, now: Duration) -> Option<PlayerId> {
        let (&gone, _) = self.by_player.iter().find(|(_, all)| first_alive(all, now).is_none())?;
        self.by_player.remove(&gone).map(|_| gone)
    }

    /// Keeps a presence in place of its node's last.
    pub(super) fn put(
        &mut self,
        player: PlayerId,
        signed: ByteBuf,
        presence: Presence,
        card: Card,
        expires: Duration,
    ) {
        let all = self.by_player.entry(player).or_insert_with(|| Vec::with_capacity(1));
        if let Some(seen) = all.iter_mut().find(|seen| seen.presence.node == presence.node) {
            seen.signed = signed;
            seen.presence = presence;
            seen.card = card;
            seen.expires = expires;
            seen.news.get_or_insert_default();
            return;
        }
        all.push(Seen {
            signed,
            presence,
            card,
            expires,
            first_expiry: expires,
            voice: Voice::default(),
            news: None,
        });
        all.sort_by_key(|seen| {
            (seen.presence.node != self.own, Reverse(seen.first_expiry), seen.presence.node)
        });
        let stalest = (0..all.len()).min_by_key(|at| (all[*at].presence.node == self.own, all[*at].expires));
        if let Some(at) = stalest.filter(|_| all.len() > MAX_NODES_PER_PLAYER) {
            all.remove(at);
        }
    }
}
