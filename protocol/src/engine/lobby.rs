//! Who is here, by their signed presences.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::chat::Voice;
use super::io::{Judgement, Send};
use super::peers::Meter;
use super::{Engine, Event, Player, Status, Warning};
use crate::codec::{decode, encode};
use crate::identity::{Domain, Signature};
use crate::limits::*;
use crate::records::{Card, Claim, Profile, Verified};
use crate::wire::{Gossip, Message, Presence};
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Lobby {
    /// Expired ones stay, so that replaying them revives nobody.
    sightings: BTreeMap<PlayerId, BTreeMap<NodeId, Sighting>>,
    /// What the client was last told.
    shown: BTreeMap<PlayerId, Player>,
    counter: u64,
    /// Our latest presence, signed.
    pub(super) ours: Option<ByteBuf>,
    announced_at: Duration,
    calling: Option<NodeId>,
}

/// The latest presence of one player at one node.
#[derive(Debug)]
struct Sighting {
    signed: ByteBuf,
    presence: Presence,
    card: Card,
    voice: Voice,
    expires: Duration,
    /// When its first presence would have expired. The node that started last has the latest.
    first_expiry: Duration,
}

/// What became of a presence.
pub(super) enum Seen {
    New(PlayerId, NodeId),
    Same(PlayerId, NodeId),
    Old(PlayerId, NodeId),
    Unusable,
    Forged,
}

impl Lobby {
    /// The player's nodes that are alive, the one that started last first.
    fn alive(&self, player: PlayerId, now: Duration) -> Vec<&Sighting> {
        let all = self.sightings.get(&player).into_iter().flat_map(BTreeMap::values);
        let alive = |seen: &&Sighting| seen.expires > now && seen.presence.status != Status::Offline;
        let mut alive: Vec<_> = all.filter(alive).collect();
        alive.sort_by_key(|seen| std::cmp::Reverse(seen.first_expiry));
        alive
    }

    pub(super) fn nodes_of(&self, player: PlayerId, now: Duration) -> Vec<NodeId> {
        let alive = self.alive(player, now).into_iter();
        alive.map(|seen| seen.presence.node).collect()
    }

    /// Everyone who is here, with their presence at the node that started last.
    pub(super) fn present(&self, now: Duration) -> impl Iterator<Item = (PlayerId, &Presence)> {
        self.sightings
            .keys()
            .filter_map(move |player| Some((*player, &self.alive(*player, now).first()?.presence)))
    }

    pub(super) fn voice(&mut self, player: PlayerId, node: NodeId, now: Duration) -> Option<&mut Voice> {
        let seen = self.sightings.get_mut(&player)?.get_mut(&node)?;
        (seen.expires > now).then_some(&mut seen.voice)
    }

    fn sighting(&self, player: PlayerId, node: NodeId) -> Option<&Sighting> {
        self.sightings.get(&player)?.get(&node)
    }

    pub(super) fn addresses(&self, player: PlayerId, node: NodeId) -> Vec<SocketAddr> {
        let listed = self.sighting(player, node).map(|seen| &seen.presence.addresses);
        let parsed = listed.into_iter().flatten().filter_map(|text| text.parse().ok());
        parsed.take(MAX_ADDRESSES).collect()
    }

    /// Makes room for a player by forgetting one who has left.
    fn admit(&mut self, player: PlayerId, now: Duration) -> bool {
        if self.sightings.len() < MAX_PRESENCES || self.sightings.contains_key(&player) {
            return true;
        }
        let mut shown = self.shown.values();
        let gone = shown.find(|row| row.status == Status::Offline).map(|row| row.id);
        let expired = |nodes: &BTreeMap<_, Sighting>| nodes.values().all(|seen| seen.expires <= now);
        let gone = gone.or_else(|| Some(*self.sightings.iter().find(|(_, nodes)| expired(nodes))?.0));
        gone.is_some_and(|gone| {
            self.shown.remove(&gone);
            self.sightings.remove(&gone).is_some()
        })
    }
}

impl Engine {
    /// The nodes whose last presence is no more than a little overdue.
    pub fn heard_lately(&self) -> BTreeSet<NodeId> {
        let bar = self.now.steady + PRESENCE_LIFE - PRESENCE_EVERY - GOSSIP_ECHO;
        let all = self.lobby.sightings.values().flatten();
        all.filter(|(_, seen)| seen.expires > bar).map(|(node, _)| *node).collect()
    }

    /// A player as the client should see them. `None` if their account is deleted or unknown.
    pub(super) fn describe(&self, id: PlayerId) -> Option<Player> {
        let sighted = || Some(&self.lobby.sightings.get(&id)?.values().next()?.card);
        let card = match self.replica.profile(id) {
            Some(profile) => profile.card.as_ref()?,
            None => sighted()?,
        };
        let newest = self.lobby.alive(id, self.now.steady).into_iter().next();
        Some(Player {
            id,
            name: self.replica.label(id).unwrap_or_else(|| card.name.to_string()),
            bot: card.bot,
            status: newest.map_or(Status::Offline, |seen| seen.presence.status),
            points: self.replica.tally(id, None, card.bot).points(),
        })
    }

    fn refresh_row(&mut self, id: PlayerId) {
        let is_me = self.me.as_ref().is_some_and(|me| me.player == id);
        match self.describe(id) {
            _ if is_me => drop(self.lobby.shown.remove(&id)),
            Some(row) if self.lobby.shown.get(&id) != Some(&row) => {
                self.lobby.shown.insert(id, row.clone());
                self.emit(Event::Player(row));
                self.on_lobby_change(false);
            }
            None if self.lobby.shown.remove(&id).is_some() => self.emit(Event::PlayerDeleted(id)),
            _ => {}
        }
    }

    pub(super) fn refresh_lobby(&mut self) {
        for id in Vec::from_iter(self.lobby.sightings.keys().copied()) {
            self.refresh_row(id);
        }
        let ours = self.me.as_ref().and_then(|me| self.replica.profile(me.player));
        if ours.is_some_and(|profile| profile.card.is_none()) {
            self.warn(Warning::AccountDeleted);
        }
    }

    pub(super) fn tend_lobby(&mut self) {
        let now = self.now.steady;
        let here = self.lobby.shown.values().filter(|row| row.status != Status::Offline);
        let stale = |id: &PlayerId| self.lobby.sightings[id].values().any(|seen| seen.expires <= now);
        for id in Vec::from_iter(here.map(|row| row.id).filter(stale)) {
            self.refresh_row(id);
        }
        if now >= self.lobby.announced_at + PRESENCE_EVERY {
            self.announce();
        }
    }

    pub(super) fn enter_lobby(&mut self) {
        self.announce();
        // A neighbour that has only just connected may not be taking gossip yet.
        let list = Vec::from_iter(self.lobby.ours.clone().map(|signed| (signed, 0)));
        let greeting = Message::Presences { list };
        for node in Vec::from_iter(self.peers.keys().copied()) {
            self.send(node, &greeting);
        }
        self.refresh_lobby();
    }

    pub(super) fn leave_lobby(&mut self) {
        self.announce_as(Status::Offline);
        self.lobby.ours = None;
    }

    pub(super) fn announce(&mut self) {
        let playing = self.matches.live.is_some();
        self.announce_as(if playing { Status::Playing } else { Status::Online });
    }

    fn announce_as(&mut self, status: Status) {
        let Some(me) = &self.me else { return };
        self.lobby.counter += 1;
        let presence = Presence {
            profile: me.profile.bytes().to_vec().into(),
            node: self.config.node,
            counter: self.lobby.counter,
            status,
            addresses: self.addresses.iter().map(SocketAddr::to_string).collect(),
            calling: self.lobby.calling.take(),
            hosting: self.tournaments.hosting.map(|plan| encode(&plan).into()),
            entry: self.tournaments.entry,
        };
        let signed = presence.sign(&me.key);
        self.lobby.ours = Some(signed.clone());
        self.lobby.announced_at = self.now.steady;
        if self.afford(Meter::Presences, 1) {
            self.gossip(&Gossip::Presence(signed));
        }
    }

    /// Dials a node, and asks it to dial us too, since only one of us may accept connections.
    pub(super) fn reach(&mut self, node: NodeId, addresses: Vec<SocketAddr>) {
        self.out.sends.push(Send::Reach(node, addresses));
        self.lobby.calling = Some(node);
        self.announce();
    }

    /// Tells a new neighbour of everyone, so that its lobby is full at once.
    pub(super) fn share_presences(&mut self, node: NodeId) {
        let now = self.now.steady;
        let ours = self.lobby.ours.iter().map(|signed| (signed.clone(), 0));
        let others = self.lobby.sightings.values().flat_map(BTreeMap::values);
        let others = others.filter(|seen| seen.expires > now).map(|seen| {
            let age = PRESENCE_LIFE.saturating_sub(seen.expires - now);
            (seen.signed.clone(), age.as_millis() as u32)
        });
        let all: Vec<_> = ours.chain(others).take(MAX_PRESENCES).collect();
        for list in all.chunks(PRESENCES_PER_MESSAGE) {
            self.send(node, &Message::Presences { list: list.to_vec() });
        }
    }

    pub(super) fn on_presences(&mut self, from: NodeId, list: Vec<(ByteBuf, u32)>) {
        if !self.charge(from, Meter::Presences, list.len()) {
            return;
        }
        for (signed, age) in list.into_iter().take(PRESENCES_PER_MESSAGE) {
            match self.sight(from, &signed, Duration::from_millis(age.into())) {
                // A newcomer's own gossip goes nowhere until its neighbours have subscribed.
                Seen::New(_, node) if node == from && self.may_forward(Meter::Presences, 1) => {
                    self.gossip(&Gossip::Presence(signed));
                }
                Seen::Forged => return,
                _ => {}
            }
        }
    }

    pub(super) fn on_gossiped_presence(&mut self, from: NodeId, signed: ByteBuf) -> Judgement {
        if !self.charge(from, Meter::Presences, 1) {
            return Judgement::Ignore;
        }
        match self.sight(from, &signed, Duration::ZERO) {
            Seen::New(..) | Seen::Same(..) if self.may_forward(Meter::Presences, 1) => Judgement::Forward,
            Seen::Forged => Judgement::Reject,
            _ => Judgement::Ignore,
        }
    }

    /// Checks a presence and keeps it if it is news. A peer that passes on a forged one is cut.
    pub(super) fn sight(&mut self, from: NodeId, signed: &ByteBuf, age: Duration) -> Seen {
        let Some((body, signature, presence, profile)) = open(signed) else {
            self.charge(from, Meter::Junk, 1);
            return Seen::Unusable;
        };
        let Claim::Profile(Profile { player, card: Some(card), .. }) = profile.claim().clone() else {
            return Seen::Unusable;
        };
        let (node, now) = (presence.node, self.now.steady);
        let before = self.lobby.sighting(player, node);
        if before.is_some_and(|seen| seen.signed == *signed) {
            return Seen::Same(player, node);
        }
        // The same id won't do here: we would forward a profile whose signature we never checked.
        let profile_checked = before.is_some_and(|seen| seen.presence.profile == presence.profile);
        let before = before.map(|seen| (seen.presence.counter, seen.first_expiry));
        if !player.signed(Domain::Presence, &body, &signature)
            || !(profile_checked || Verified::check(&presence.profile).is_ok())
        {
            self.cut(from);
            return Seen::Forged;
        }
        if node == self.config.node || before.is_some_and(|(counter, _)| counter >= presence.counter) {
            return Seen::Old(player, node);
        }
        if !self.lobby.admit(player, now) {
            return Seen::Unusable;
        }
        if let Some(me) = self.me.as_ref().filter(|me| me.player == player) {
            let rising = before.is_some() && now >= me.since + age + GOSSIP_ECHO;
            if presence.status != Status::Offline && (node == from || rising) {
                self.warn(Warning::SignedInTwice);
            }
        }
        let called = presence.calling == Some(self.config.node) && !self.peers.contains_key(&node);
        let expires = now + PRESENCE_LIFE.saturating_sub(age);
        let first_expiry = before.map_or(expires, |(_, first)| first);
        self.on_lobby_change(presence.hosting.is_some());
        let nodes = self.lobby.sightings.entry(player).or_default();
        let voice = nodes.remove(&node).map(|seen| seen.voice).unwrap_or_default();
        let signed = signed.clone();
        nodes.insert(node, Sighting { signed, presence, card, voice, expires, first_expiry });
        if nodes.len() > MAX_NODES_PER_PLAYER {
            let stalest = nodes.iter().min_by_key(|(_, seen)| seen.expires).map(|(node, _)| *node);
            nodes.retain(|node, _| Some(*node) != stalest);
        }
        if called {
            self.out.sends.push(Send::Reach(node, self.lobby.addresses(player, node)));
        } else if before.is_none() {
            self.out.sends.push(Send::Learn(node, self.lobby.addresses(player, node)));
        }
        if !profile_checked {
            self.store(&profile);
        }
        self.refresh_row(player);
        if before.is_none() {
            self.greet_opponent(node);
        }
        Seen::New(player, node)
    }
}

/// Takes a signed presence apart, checking no signature.
fn open(signed: &[u8]) -> Option<(ByteBuf, Signature, Presence, Verified)> {
    let (body, signature): (ByteBuf, _) = (signed.len() <= MAX_PRESENCE_BYTES).then(|| decode(signed))??;
    let presence: Presence = decode(&body)?;
    let profile = Verified::reload(&presence.profile).ok()?;
    Some((body, signature, presence, profile))
}
