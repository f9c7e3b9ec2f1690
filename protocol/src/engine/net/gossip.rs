//! Presences, records and chat as they come and go: each is checked, kept, and perhaps passed on.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::node::Net;
use super::peers::Author;
use super::records::is_new;
use crate::engine::io::{Checked, Judgement, Path, Send, Source};
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::rates::Meter;
use crate::identity::Domain;
use crate::limits::*;
use crate::records::{Card, Claim, Profile, Verified};
use crate::replica::{ClassAct, ClassRefusal, Merge};
use crate::wire::{Gossip, Message, Presence, Remark, Status};
use crate::{NodeId, PlayerId, SecretKey};

/// Room for a gossip message's framing.
const GOSSIP_FRAMING: usize = 64;

/// What became of a presence.
enum Taken {
    New(PlayerId, NodeId),
    Same(PlayerId, NodeId),
    Old(PlayerId, NodeId),
    Unusable,
    Forged,
}

/// Presences.
impl Net {
    /// Keeps the presence of one of our own players. It needs no check, and always has room.
    pub(in crate::engine) fn keep_own_presence(
        &mut self,
        out: &mut Outbox,
        player: PlayerId,
        card: Card,
        presence: Presence,
        signed: ByteBuf,
    ) {
        self.make_room(out, player);
        let expires = out.now() + PRESENCE_LIFE;
        self.keep(out, player, card, presence, signed, expires);
    }

    /// Sends a presence straight to each neighbour, since a new one may not be taking gossip yet.
    pub(in crate::engine) fn greet_neighbours(&mut self, out: &mut Outbox, signed: ByteBuf) {
        let greeting = Message::Presences { list: vec![(signed, 0)] };
        for node in Vec::from_iter(self.peers.by(Path::Direct)) {
            self.peers.send(out, node, &greeting);
        }
    }

    /// Tells a new neighbour of everyone, so that its lobby is full at once.
    pub(super) fn share_presences(&mut self, out: &mut Outbox, node: NodeId) {
        let now = out.now();
        let mut living = Vec::from_iter(self.presences.all().filter(|(_, seen)| seen.expires > now));
        living.sort_by_key(|(_, seen)| seen.presence.node != self.peers.own());
        let all = Vec::from_iter(living.into_iter().take(MAX_PRESENCES).map(|(_, seen)| {
            let age = PRESENCE_LIFE.saturating_sub(seen.expires - now);
            (seen.signed.clone(), age.as_millis() as u32)
        }));
        for list in all.chunks(PRESENCES_PER_MESSAGE) {
            self.peers.send(out, node, &Message::Presences { list: list.to_vec() });
        }
    }

    pub(super) fn on_presences(&mut self, out: &mut Outbox, from: NodeId, list: Vec<(ByteBuf, u32)>) {
        if !self.peers.charge(out, from, Meter::Presences, list.len()) {
            return;
        }
        for (signed, age) in list.into_iter().take(PRESENCES_PER_MESSAGE) {
            match self.take_presence(out, from, &signed, Duration::from_millis(age.into())) {
                // A newcomer's own gossip goes nowhere until its neighbours have subscribed.
                Taken::New(player, node) if node == from => {
                    let author = self.presences.author(&[player], out.now());
                    if self.peers.may_forward(from, author, Meter::Presences, 1, out.now()) {
                        out.gossip(&Gossip::Presence(signed));
                    }
                }
                Taken::Forged => return,
                _ => {}
            }
        }
    }

    pub(in crate::engine) fn on_gossiped_presence(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        signed: &ByteBuf,
    ) -> Judgement {
        if !self.peers.charge(out, from, Meter::Presences, 1) {
            return Judgement::Ignore;
        }
        let author = match self.take_presence(out, from, signed, Duration::ZERO) {
            Taken::New(player, _) => self.presences.author(&[player], out.now()),
            Taken::Same(..) => Author::Suspect,
            Taken::Forged => return Judgement::Reject,
            Taken::Old(..) | Taken::Unusable => return Judgement::Ignore,
        };
        self.judge(out, from, author)
    }

    fn judge(&mut self, out: &Outbox, from: NodeId, author: Author) -> Judgement {
        if self.peers.may_forward(from, author, Meter::Presences, 1, out.now()) {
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
            self.peers.refuse(out, from, "a presence doesn't decode");
            return Taken::Unusable;
        };
        let Some(card) = card else { return Taken::Unusable };
        let (node, now) = (presence.node, out.now());
        let before = self.presences.at(player, node);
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
            self.peers.cut(out, from, "it passed on a forged presence");
            return Taken::Forged;
        };
        let before = before.map(|seen| seen.presence.counter);
        if node == self.node() || before == Some(presence.counter) {
            return Taken::Old(player, node);
        }
        if !self.make_room(out, player) {
            tracing::debug!(%player, "the lobby is full");
            return Taken::Unusable;
        }
        if let Some(local) = self.locals.get(&player) {
            let rising = before.is_some() && now >= local.since + age + GOSSIP_ECHO;
            if presence.status != Status::Offline && (node == from || rising) {
                out.notify(Notice::SignedInTwice(player));
            }
        }
        let called = presence.calling == Some(self.node()) && !self.peers.reaches(node);
        if let Some(profile) = profile {
            self.records.store(out, &mut self.lobby, &profile);
        }
        self.keep(out, player, card, presence, signed.clone(), now + PRESENCE_LIFE.saturating_sub(age));
        if called {
            out.send(Send::Reach(node, self.presences.whereabouts(player, node)));
        } else if before.is_none() {
            out.send(Send::Learn(node, self.presences.addresses(player, node)));
        }
        Taken::New(player, node)
    }

    fn keep(
        &mut self,
        out: &mut Outbox,
        player: PlayerId,
        card: Card,
        presence: Presence,
        signed: ByteBuf,
        expires: Duration,
    ) {
        let (node, now) = (presence.node, out.now());
        let intent = |net: &Net| {
            let presence = net.presences.current(player, now);
            presence.map_or((None, None, 0), |it| {
                (it.hosting.as_ref().map(|it| it.plan), it.entry, it.clocks.len())
            })
        };
        let intended = intent(self);
        let before = self.presences.at(player, node);
        let lapsed = before.is_some_and(|seen| seen.expires <= now);
        if before.is_none_or(|seen| !seen.is_alive(now)) {
            out.notify(Notice::Arrived(player, node));
        }
        self.presences.put(player, signed, presence, card, expires);
        if lapsed || intent(self) != intended {
            self.lobby.recheck_openings();
        }
        let (lobby, sources) = self.lobby(now);
        lobby.refresh_row(out, sources, player);
    }

    /// Makes room for a player, if need be by forgetting one who has left.
    fn make_room(&mut self, out: &mut Outbox, player: PlayerId) -> bool {
        if self.presences.has_room_for(player, self.locals.len()) {
            return true;
        }
        // The clients must hear that they left while we still know of them.
        let (lobby, sources) = self.lobby(out.now());
        lobby.note_expiries(out, sources);
        let Some(gone) = self.presences.forget_one(out.now()) else { return false };
        self.lobby.forget(gone);
        true
    }
}

/// Records.
impl Net {
    /// Stores this machine's own records, and tells everyone of those that are new.
    pub(in crate::engine) fn publish(&mut self, out: &mut Outbox, mut records: Vec<Verified>) {
        records.retain(|record| self.records.venue().holds(record));
        records.retain(|record| {
            if let [player] = record.claim().signers() {
                self.records.add_resident(*player);
            }
            is_new(self.records.store(out, &mut self.lobby, record))
        });
        self.spread(out, &records);
    }

    pub(in crate::engine) fn act_in_class(
        &mut self,
        out: &mut Outbox,
        key: &SecretKey,
        act: ClassAct,
    ) -> Result<(), ClassRefusal> {
        // A version must be above those on the disk too.
        let room = self.records.venue().room().filter(|_| self.is_loaded()).ok_or(ClassRefusal::NoClass)?;
        let records = self.replica().sign_act(room, key, out.clocks().wall, &mut || out.nonce(), act)?;
        self.publish(out, records);
        Ok(())
    }

    /// Stores a match's record that the opponent is about to countersign. Every node would check,
    /// commit and forward both, so this one is gossiped only if theirs doesn't come.
    pub(in crate::engine) fn publish_unless_countersigned(&mut self, out: &mut Outbox, record: Verified) {
        if is_new(self.records.store(out, &mut self.lobby, &record)) {
            self.records.withhold(record, out.now() + COUNTERSIGN_WITHIN);
        }
    }

    pub(super) fn spread(&mut self, out: &mut Outbox, records: &[Verified]) {
        let mut batch = Vec::new();
        let mut size = GOSSIP_FRAMING;
        for record in records {
            let bytes = record.bytes();
            let fits = batch.len() < RECORDS_PER_GOSSIP && size + bytes.len() <= MAX_GOSSIP_BYTES;
            if fits && !matches!(record.claim(), Claim::Charter(_)) {
                size += bytes.len();
                batch.push(ByteBuf::from(bytes));
            } else {
                self.syncer.summarise_soon(out.now());
            }
        }
        if batch.is_empty() {
            return;
        }
        if self.peers.afford(Meter::Records, batch.len(), out.now()) {
            out.gossip(&Gossip::Records(batch));
        } else {
            self.syncer.summarise_soon(out.now());
        }
    }

    /// Stores an opponent's forfeit or attendance, however full the replica is.
    pub(in crate::engine) fn keep_last_word(&mut self, out: &mut Outbox, word: &Verified) {
        debug_assert!(matches!(word.claim(), Claim::Forfeit(_) | Claim::Attendance(_)));
        self.records.store_within(out, &mut self.lobby, word, usize::MAX);
    }

    pub(in crate::engine) fn on_loaded(&mut self, out: &mut Outbox, records: &[Verified]) {
        self.records.load(out, &mut self.lobby, records);
    }

    pub(in crate::engine) fn on_load_done(&mut self, now: Duration) {
        self.records.finish_loading();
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
        if !self.peers.charge(out, from, Meter::Records, records.len().max(1)) {
            return Some(Judgement::Ignore);
        }
        if !self.records.begin_check(ticket, from) {
            tracing::debug!(node = %from, "left gossip to sync, since too much is being checked");
            return Some(Judgement::Ignore);
        }
        self.records.check(out, from, Source::Gossip(ticket), records);
        None
    }

    pub(in crate::engine) fn on_checked(&mut self, out: &mut Outbox, checked: Checked) {
        let Checked { from, source, good, has_skipped, unreadable, forged } = checked;
        self.syncer.skip(unreadable);
        let merges =
            Vec::from_iter(good.iter().map(|record| self.records.store(out, &mut self.lobby, record)));
        if forged {
            self.peers.cut(out, from, "it passed on a forged record");
        }
        let Source::Gossip(ticket) = source else { return self.syncer.on_checked() };
        self.records.end_check(ticket);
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
                self.presences.author(records[at].claim().signers(), now)
            }
            _ => Author::Suspect,
        };
        let forwards = self.peers.may_forward(from, author, Meter::Records, records.len(), now);
        if !forwards && first_new.is_some() {
            self.syncer.summarise_soon(now);
        }
        forwards
    }
}

/// Chat.
impl Net {
    /// Checks a line of chat. One that is no good gets the judgement on it.
    pub(in crate::engine) fn open_remark(
        &mut self,
        out: &mut Outbox,
        from: NodeId,
        signed: &[u8],
    ) -> Result<Remark, Judgement> {
        let Some((body, signature, remark)) = Remark::open(signed) else {
            self.peers.refuse(out, from, "a line of chat is malformed, empty or too long");
            return Err(Judgement::Ignore);
        };
        if !self.peers.charge(out, from, Meter::Presences, 1) {
            return Err(Judgement::Ignore);
        }
        if !remark.player.signed(Domain::Chat, &body, &signature) {
            self.peers.cut(out, from, "it passed on a forged line of chat");
            return Err(Judgement::Reject);
        }
        // Our own players' lines were shown as they were said.
        if remark.node == self.node() && from != self.node() {
            return Err(Judgement::Ignore);
        }
        Ok(remark)
    }

    /// Gives whether a checked line is new, and its speaker present and within their rate.
    pub(in crate::engine) fn take_remark(&mut self, remark: &Remark, now: Duration) -> bool {
        self.presences.take_line(remark, now)
    }

    /// A speaker who says too much doesn't get this far.
    pub(in crate::engine) fn judge_remark(&mut self, out: &Outbox, from: NodeId) -> Judgement {
        self.judge(out, from, Author::Quiet)
    }
}
