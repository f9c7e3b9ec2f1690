//! Keeping presences and records, and telling the network of our own players'.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::node::Net;
use super::records::is_new;
use crate::PlayerId;
use crate::engine::io::Path;
use crate::engine::outbox::{Notice, Outbox};
use crate::engine::rates::Meter;
use crate::limits::{COUNTERSIGN_WITHIN, MAX_GOSSIP_BYTES, PRESENCE_LIFE, RECORDS_PER_GOSSIP};
use crate::records::{Card, Claim, Verified};
use crate::wire::{Gossip, Message, Presence};

/// Room for a gossip message's framing.
const GOSSIP_FRAMING: usize = 64;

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

    pub(super) fn keep(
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
            presence.map_or((None, None, 0, None, None), |it| {
                (it.hosting.as_ref().map(|it| it.plan), it.entry, it.clocks.len(), it.leads.clone(), it.joins)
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
    pub(super) fn make_room(&mut self, out: &mut Outbox, player: PlayerId) -> bool {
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
                self.has_unspread = true;
            }
        }
        if batch.is_empty() {
            return;
        }
        if self.peers.afford(Meter::Records, batch.len(), out.now()) {
            out.gossip(&Gossip::Records(batch));
        } else {
            self.has_unspread = true;
        }
    }

    /// Stores an opponent's forfeit or attendance, however full the replica is.
    pub(in crate::engine) fn keep_last_word(&mut self, out: &mut Outbox, word: &Verified) {
        debug_assert!(matches!(word.claim(), Claim::Forfeit(_) | Claim::Attendance(_)));
        self.records.store_within(out, &mut self.lobby, word, usize::MAX);
    }

    /// Gossips a player's last presence. It can't wait for their share.
    pub(in crate::engine) fn say_goodbye(&mut self, out: &mut Outbox, signed: ByteBuf) {
        if self.peers.afford(Meter::Presences, 1, out.now()) {
            out.gossip(&Gossip::Presence(signed));
        }
    }
}
