//! Presences, records and chat as they arrive: each is checked, kept, and perhaps passed on.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::gateway::Gateway;
use super::peers::Author;
use super::records::is_new;
use crate::engine::io::{Checked, Judgement, Send, Source};
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::rates::Meter;
use crate::identity::Domain;
use crate::limits::*;
use crate::records::{Profile, Verified};
use crate::replica::{ClassAct, ClassRefusal, Merge};
use crate::wire::{Gossip, Message, Presence, Remark, Status};
use crate::{NodeId, PlayerId, SecretKey};

/// What became of a presence.
enum Taken {
    New(PlayerId, NodeId),
    Same(PlayerId, NodeId),
    Old(PlayerId, NodeId),
    Unusable,
    Forged,
}

/// Presences.
impl Gateway {
    /// Tells a new neighbour of everyone, so that its lobby is full at once.
    pub(super) fn share_presences(&mut self, out: &mut Outbox, node: NodeId) {
        let now = out.now();
        let mut living = Vec::from_iter(self.net.presences.all().filter(|(_, seen)| seen.expires > now));
        living.sort_by_key(|(_, seen)| seen.presence.node != self.net.peers.own());
        let all = Vec::from_iter(living.into_iter().take(MAX_PRESENCES).map(|(_, seen)| {
            let age = PRESENCE_LIFE.saturating_sub(seen.expires - now);
            (seen.signed.clone(), age.as_millis() as u32)
        }));
        for list in all.chunks(PRESENCES_PER_MESSAGE) {
            self.net.peers.send(out, node, &Message::Presences { list: list.to_vec() });
        }
    }

    pub(super) fn on_presences(&mut self, out: &mut Outbox, from: NodeId, list: Vec<(ByteBuf, u32)>) {
        if !self.net.peers.charge(out, from, Meter::Presences, list.len()) {
            return;
        }
        for (signed, age) in list.into_iter().take(PRESENCES_PER_MESSAGE) {
            match self.take_presence(out, from, &signed, Duration::from_millis(age.into())) {
                // A newcomer's own gossip goes nowhere until its neighbours have subscribed.
                Taken::New(player, node) if node == from => {
                    let author = self.net.presences.author(&[player], out.now());
                    if self.net.peers.may_forward(from, author, Meter::Presences, 1, out.now()) {
                        out.gossip(&Gossip::Presence(signed));
                    }
                }
                Taken::Forged => return,
                Taken::New(..) | Taken::Same(..) | Taken::Old(..) | Taken::Unusable => {}
            }
        }
    }

    pub(in crate::engine) fn on_gossiped_presence(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        signed: &ByteBuf,
    ) -> Judgement {
        if !self.net.peers.charge(out, from, Meter::Presences, 1) {
            return Judgement::Ignore;
        }
        let author = match self.take_presence(out, from, signed, Duration::ZERO) {
            Taken::New(player, _) => self.net.presences.author(&[player], out.now()),
            Taken::Same(..) => Author::Suspect,
            Taken::Forged => return Judgement::Reject,
            Taken::Old(..) | Taken::Unusable => return Judgement::Ignore,
        };
        self.judge(out, from, author)
    }

    fn judge(&mut self, out: &Outbox, from: NodeId, author: Author) -> Judgement {
        if self.net.peers.may_forward(from, author, Meter::Presences, 1, out.now()) {
            Judgement::Forward
        } else {
            Judgement::Ignore
        }
    }

    /// Takes in a challenger's presence, and gives the player if it shows them to be at that node.
    pub(in crate::engine) fn identify(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        signed: &ByteBuf,
    ) -> Option<PlayerId> {
        match self.take_presence(out, from, signed, Duration::ZERO) {
            Taken::New(player, node) | Taken::Same(player, node) | Taken::Old(player, node) => {
                (node == from).then_some(player)
            }
            Taken::Unusable | Taken::Forged => None,
        }
    }

    /// Checks a presence and keeps it if it is news. A peer that passes on a forged one is cut.
    fn take_presence(&mut self, out: &mut Outbox, from: NodeId, signed: &ByteBuf, age: Duration) -> Taken {
        let opened = Presence::open(signed).and_then(|(body, signature, presence)| {
            Some((Profile::claimed_by(&presence.profile)?, body, signature, presence))
        });
        let Some((Profile { player, card, .. }, body, signature, presence)) = opened else {
            self.net.peers.refuse(out, from, "a presence doesn't decode");
            return Taken::Unusable;
        };
        let Some(card) = card else { return Taken::Unusable };
        let (node, now) = (presence.node, out.now());
        let before = self.net.presences.at(player, node);
        if before.is_some_and(|seen| seen.signed == *signed) {
            return Taken::Same(player, node);
        }
        // The newer one has shown that the player is at that node, so this needs no check.
        if before.is_some_and(|seen| seen.presence.counter > presence.counter) {
            return Taken::Old(player, node);
        }
        // The same id won't do here: we would forward a profile whose signature we never checked.
        let is_checked = before.is_some_and(|seen| seen.presence.profile == presence.profile);
        let profile = (!is_checked).then(|| Verified::check(&presence.profile)).transpose();
        let (true, Ok(profile)) = (player.signed(Domain::Presence, &body, &signature), profile) else {
            self.net.peers.cut(out, from, "it passed on a forged presence");
            return Taken::Forged;
        };
        let before = before.map(|seen| seen.presence.counter);
        if node == self.net.node() || before == Some(presence.counter) {
            return Taken::Old(player, node);
        }
        if !self.net.make_room(out, player) {
            tracing::debug!(%player, "the lobby is full");
            return Taken::Unusable;
        }
        if let Some(local) = self.net.locals.get(&player) {
            let rising = before.is_some() && now >= local.since + age + GOSSIP_ECHO;
            if presence.status != Status::Offline && (node == from || rising) {
                out.notify(Notice::SignedInTwice(player));
            }
        }
        let called = presence.calling == Some(self.net.node()) && !self.net.peers.reaches(node);
        if let Some(profile) = profile {
            self.net.records.store(out, &mut self.net.lobby, &profile);
        }
        self.net.keep(out, player, card, presence, signed.clone(), now + PRESENCE_LIFE.saturating_sub(age));
        if called {
            out.send(Send::Reach(node, self.net.presences.whereabouts(player, node)));
        } else if before.is_none() {
            out.send(Send::Learn(node, self.net.presences.addresses(player, node)));
        }
        Taken::New(player, node)
    }
}

/// Records.
impl Gateway {
    pub(in crate::engine) fn act_in_class(
        &mut self,
        out: &mut Outbox,
        key: &SecretKey,
        act: ClassAct,
    ) -> Result<(), ClassRefusal> {
        // A version must be above those on the disk too.
        let room =
            self.net.records.venue().room().filter(|_| self.net.is_loaded()).ok_or(ClassRefusal::NoClass)?;
        let records = self.net.replica().sign_act(room, key, out.clocks().wall, &mut || out.nonce(), act)?;
        self.net.publish(out, records);
        Ok(())
    }

    pub(in crate::engine) fn on_loaded(&mut self, out: &mut Outbox, records: &[Verified]) {
        self.net.records.load(out, &mut self.net.lobby, records);
    }

    pub(in crate::engine) fn on_load_done(&mut self, now: Duration) {
        self.net.records.finish_loading();
        self.syncer.summarise_by(now);
    }

    /// Gives a judgement, unless that must wait for the records to be verified.
    pub(in crate::engine) fn on_gossiped_records(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        ticket: u64,
        records: Vec<ByteBuf>,
    ) -> Option<Judgement> {
        if !self.net.peers.charge(out, from, Meter::Records, records.len().max(1)) {
            return Some(Judgement::Ignore);
        }
        if !self.net.records.begin_check(ticket, from) {
            tracing::debug!(node = %from, "left gossip to sync, since too much is being checked");
            return Some(Judgement::Ignore);
        }
        self.net.records.check(out, from, Source::Gossip(ticket), records);
        None
    }

    pub(in crate::engine) fn on_checked(&mut self, out: &mut Outbox, checked: Checked) {
        let Checked { from, source, good, has_skipped, unreadable, forged } = checked;
        self.syncer.skip(unreadable);
        let merges = Vec::from_iter(
            good.iter().map(|record| self.net.records.store(out, &mut self.net.lobby, record)),
        );
        if forged {
            self.net.peers.cut(out, from, "it passed on a forged record");
        }
        let Source::Gossip(ticket) = source else { return self.syncer.on_checked() };
        self.net.records.end_check(ticket);
        let judgement = if forged {
            Judgement::Reject
        } else if !has_skipped && self.forwards_records(from, &good, &merges, out.now()) {
            Judgement::Forward
        } else {
            Judgement::Ignore
        };
        out.send(Send::Judge(ticket, judgement));
    }

    fn forwards_records(
        &mut self,
        from: NodeId,
        records: &[Verified],
        merges: &[Option<Merge>],
        now: Duration,
    ) -> bool {
        if merges.iter().all(|merge| *merge == Some(Merge::Beaten)) {
            return false;
        }
        let first_new = merges.iter().position(|merge| is_new(*merge));
        let author = match first_new {
            Some(at) if records.len() <= RECORDS_PER_GOSSIP => {
                self.net.presences.author(records[at].claim().signers(), now)
            }
            _ => Author::Suspect,
        };
        let forwards = self.net.peers.may_forward(from, author, Meter::Records, records.len(), now);
        if !forwards && first_new.is_some() {
            self.syncer.summarise_soon(now);
        }
        forwards
    }
}

/// Chat.
impl Gateway {
    /// Checks a line of chat. One that is no good gets the judgement on it.
    pub(in crate::engine) fn open_remark(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        signed: &[u8],
    ) -> Result<Remark, Judgement> {
        let Some((body, signature, remark)) = Remark::open(signed) else {
            self.net.peers.refuse(out, from, "a line of chat is malformed, empty or too long");
            return Err(Judgement::Ignore);
        };
        if !self.net.peers.charge(out, from, Meter::Presences, 1) {
            return Err(Judgement::Ignore);
        }
        if !remark.player.signed(Domain::Chat, &body, &signature) {
            self.net.peers.cut(out, from, "it passed on a forged line of chat");
            return Err(Judgement::Reject);
        }
        // Our own players' lines were shown as they were said.
        if remark.node == self.net.node() && from != self.net.node() {
            return Err(Judgement::Ignore);
        }
        Ok(remark)
    }

    /// Gives whether a checked line is new, and its speaker present and within their rate.
    pub(in crate::engine) fn take_remark(&mut self, remark: &Remark, now: Duration) -> bool {
        self.net.presences.take_line(remark, now)
    }

    /// A speaker who says too much doesn't get this far.
    pub(in crate::engine) fn judge_remark(&mut self, out: &Outbox, from: NodeId) -> Judgement {
        self.judge(out, from, Author::Quiet)
    }
}
