//! The latest presence of each player at each of their nodes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::Status;
use super::chat::Voice;
use crate::limits::{MAX_ADDRESSES, MAX_NODES_PER_PLAYER, MAX_PRESENCES};
use crate::records::Card;
use crate::wire::Presence;
use crate::{NodeId, PlayerId};

/// Expired ones stay, so that replaying them revives nobody.
#[derive(Debug, Default)]
pub(super) struct Sightings(
    /// Each player's are in order, the node that started last first.
    BTreeMap<PlayerId, Vec<Sighting>>,
);

#[derive(Debug)]
pub(super) struct Sighting {
    pub(super) signed: ByteBuf,
    pub(super) presence: Presence,
    pub(super) card: Card,
    pub(super) expires: Duration,
    /// When its first presence would have expired. The node that started last has the latest.
    first_expiry: Duration,
    voice: Voice,
}

impl Sighting {
    fn is_alive(&self, now: Duration) -> bool {
        self.expires > now && self.presence.status != Status::Offline
    }
}

fn first_alive(all: &[Sighting], now: Duration) -> Option<&Presence> {
    Some(&all.iter().find(|seen| seen.is_alive(now))?.presence)
}

impl Sightings {
    fn of(&self, player: PlayerId) -> &[Sighting] {
        self.0.get(&player).map_or(&[], Vec::as_slice)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.0.keys().copied()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (PlayerId, &Sighting)> {
        self.0.iter().flat_map(|(player, all)| all.iter().map(|seen| (*player, seen)))
    }

    pub(super) fn at(&self, player: PlayerId, node: NodeId) -> Option<&Sighting> {
        self.of(player).iter().find(|seen| seen.presence.node == node)
    }

    pub(super) fn card(&self, player: PlayerId) -> Option<&Card> {
        Some(&self.of(player).first()?.card)
    }

    /// The player's presence at the live node that started last.
    pub(super) fn current(&self, player: PlayerId, now: Duration) -> Option<&Presence> {
        first_alive(self.of(player), now)
    }

    /// Everyone who has a current presence.
    pub(super) fn present(&self, now: Duration) -> impl Iterator<Item = (PlayerId, &Presence)> {
        self.0.iter().filter_map(move |(player, all)| Some((*player, first_alive(all, now)?)))
    }

    /// The player's live nodes, the one that started last first.
    pub(super) fn nodes_of(&self, player: PlayerId, now: Duration) -> Vec<NodeId> {
        self.of(player).iter().filter(|seen| seen.is_alive(now)).map(|seen| seen.presence.node).collect()
    }

    pub(super) fn addresses(&self, player: PlayerId, node: NodeId) -> Vec<SocketAddr> {
        let listed = self.at(player, node).map(|seen| &seen.presence.addresses);
        let parsed = listed.into_iter().flatten().filter_map(|text| text.parse().ok());
        parsed.take(MAX_ADDRESSES).collect()
    }

    pub(super) fn voice(&mut self, player: PlayerId, node: NodeId, now: Duration) -> Option<&mut Voice> {
        let seen = self.0.get_mut(&player)?.iter_mut().find(|seen| seen.presence.node == node)?;
        (seen.expires > now).then_some(&mut seen.voice)
    }

    pub(super) fn has_room_for(&self, player: PlayerId) -> bool {
        self.0.len() < MAX_PRESENCES || self.0.contains_key(&player)
    }

    /// Forgets one player who has left, and gives which.
    pub(super) fn forget_one(&mut self, now: Duration) -> Option<PlayerId> {
        let (&gone, _) = self.0.iter().find(|(_, all)| first_alive(all, now).is_none())?;
        self.0.remove(&gone).map(|_| gone)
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
        let all = self.0.entry(player).or_insert_with(|| Vec::with_capacity(1));
        if let Some(seen) = all.iter_mut().find(|seen| seen.presence.node == presence.node) {
            (seen.signed, seen.presence, seen.card, seen.expires) = (signed, presence, card, expires);
            return;
        }
        all.push(Sighting {
            signed,
            presence,
            card,
            expires,
            first_expiry: expires,
            voice: Voice::default(),
        });
        all.sort_by_key(|seen| (Reverse(seen.first_expiry), seen.presence.node));
        let stalest = (0..all.len()).min_by_key(|at| all[*at].expires);
        if let Some(at) = stalest.filter(|_| all.len() > MAX_NODES_PER_PLAYER) {
            all.remove(at);
        }
    }
}
