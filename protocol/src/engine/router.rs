//! Takes each input to the parts that it is for, and gathers their effects. No rule lives here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::command::{Audience, Command, Refusal};
use super::event::{Event, Warning};
use super::io::{ClientId, Effects, Input, Judgement, Now, Path, Send, To};
use super::messages::deliver;
use super::net::{Gateway, Net};
use super::outbox::{Notice, Post};
use super::parts::Parts;
use super::player::{Client, LocalPlayer};
use super::timers::Timer;
use crate::limits::{MAX_RECORDS, RESEND_EVERY};
use crate::records::{TournamentId, Transcript, Verified};
use crate::replica::{Bracket, Replica};
use crate::wire::Gossip;
use crate::{NodeId, PlayerId, Venue};

/// What an engine starts from.
#[derive(Debug)]
pub struct Config {
    pub node: NodeId,
    /// Secret and random, since nonces come from it.
    pub seed: [u8; 32],
    /// The live matches that the last run left, by player.
    pub journals: BTreeMap<PlayerId, Vec<u8>>,
    /// The tournaments that it left, by player.
    pub agendas: BTreeMap<PlayerId, Vec<u8>>,
    /// The machine's accounts, whose records even a full replica takes.
    pub residents: BTreeSet<PlayerId>,
    pub max_records: usize,
    /// All the stored records, if a snapshot gave them. Otherwise they come as [`Input::Loaded`].
    pub replica: Replica,
    pub venue: Venue,
}

impl Config {
    pub fn new(node: NodeId, seed: [u8; 32]) -> Config {
        Config {
            node,
            seed,
            journals: BTreeMap::new(),
            agendas: BTreeMap::new(),
            residents: BTreeSet::new(),
            max_records: MAX_RECORDS,
            replica: Replica::default(),
            venue: Venue::OpenLan,
        }
    }
}

pub struct Engine {
    parts: Parts,
    /// The nodes that the driver was last told to stay connected to.
    pinned: BTreeSet<NodeId>,
}

impl Engine {
    pub fn new(config: Config) -> Engine {
        let Config { node, seed, journals, agendas, residents, max_records, replica, venue } = config;
        let mut out = Post::new(seed);
        out.set_timer(Timer::Chores, Some(Duration::ZERO));
        let gateway = Gateway::new(Net::new(node, replica, agendas, residents, max_records, venue));
        Engine { parts: Parts::new(out, gateway, journals), pinned: BTreeSet::new() }
    }

    pub fn replica(&self) -> &Replica {
        self.parts.gateway.net.replica()
    }

    /// [`Replica::bracket`], worked out once for all who ask.
    pub fn bracket(&mut self, id: TournamentId) -> Option<Arc<Bracket>> {
        self.parts.gateway.net.bracket(id)
    }

    pub fn is_loaded(&self) -> bool {
        self.parts.gateway.net.is_loaded()
    }

    pub fn peer_count(&self) -> usize {
        self.parts.gateway.net.peers.count()
    }

    /// The peers that are connected only through a relay.
    pub fn relayed_count(&self) -> usize {
        self.parts.gateway.net.peers.by(Path::Relayed).count()
    }

    /// The nodes whose last presence is no more than a little overdue.
    pub fn heard_lately(&self) -> BTreeSet<NodeId> {
        self.parts.gateway.net.presences.heard_lately(self.parts.out.now())
    }

    /// The client that a player is signed in at.
    pub fn client_of(&self, player: PlayerId) -> Option<ClientId> {
        self.parts.gateway.net.client_of(player)
    }

    /// The steps of the match that a client's player is in.
    pub fn transcript(&self, client: ClientId) -> Option<&Transcript> {
        self.parts.player(client)?.transcript()
    }

    /// The steps of every player's match.
    pub fn transcripts(&self) -> impl Iterator<Item = &Transcript> {
        self.parts.players().filter_map(|(_, player)| player.transcript())
    }

    /// The players who have a match waiting for them to sign in, in the best order to do that: first
    /// those whose opponent's countdown runs on another node, and then the others pair by pair.
    pub fn interrupted(&self) -> Vec<PlayerId> {
        let mut waiting = Vec::from_iter(self.parts.interrupted());
        let all = waiting.clone();
        waiting.sort_by_cached_key(|(_, id)| (all.iter().filter(|(_, other)| other == id).count(), *id));
        waiting.into_iter().map(|(player, _)| player).collect()
    }

    /// How many items wait in all queues together, for tests that they stay bounded.
    pub fn backlog(&self) -> usize {
        self.parts.gateway.backlog() + self.parts.players().map(|(_, player)| player.backlog()).sum::<usize>()
    }

    pub fn handle(&mut self, now: Now, input: Input) -> Effects {
        let due = self.parts.out.begin(now);
        for timer in &due {
            if let Some(client) = timer.client() {
                self.parts.with_client(client, |_, _| ());
            }
        }
        self.route(input);
        if due.contains(&Timer::Chores) {
            self.do_chores();
        }
        self.settle();
        self.parts.out.finish()
    }

    fn route(&mut self, input: Input) {
        let Parts { out, gateway, guests, .. } = &mut self.parts;
        match input {
            Input::Command(client, command) => {
                if let Err(refusal) = self.obey(client, command) {
                    self.parts.out.tell(To::Only(client), Event::Refused(refusal));
                }
            }
            Input::Attach(client) => self.parts.attach(client),
            Input::Detach(client) => self.parts.detach(client),
            Input::Publish(records) => gateway.net.publish(out, records),
            Input::HostingStopped => guests.note_outage(out.now()),
            Input::Banish(player, is_banished) => gateway.banish(player, is_banished),
            Input::Suspend => self.parts.suspend_all(),
            Input::Tick => {}
            Input::Addresses(addresses) => {
                gateway.on_addresses(addresses);
                self.follow_paths();
            }
            Input::Unplugged(is_unplugged) => {
                gateway.on_unplugged(is_unplugged);
                self.parts.rouse(|player| player.transcript().is_some());
            }
            Input::Unsaved(unsaved) => {
                // The clocks run up to now as they did, and only then stop or start.
                self.parts.rouse(|player| player.transcript().is_some());
                self.parts.gateway.on_unsaved(&mut self.parts.out, unsaved);
            }
            Input::Route(route) => gateway.on_route(route),
            Input::Connected(node, path) => {
                gateway.on_connected(out, node, path);
                self.parts.for_clients(|_| true, |client, cx| client.on_connected(cx, node));
            }
            Input::Disconnected(node) => gateway.on_disconnected(out, node),
            Input::Confirmed(node) => {
                gateway.on_confirmed(out.now());
                self.parts.for_players(
                    |player| player.partner() == Some(node),
                    |player, _| player.on_confirmed(node),
                );
                self.parts.rouse(|player| player.is_unsure());
            }
            Input::RelayRefused(node) => gateway.on_relay_refused(node),
            Input::Message(from, bytes) => {
                if let Some(message) = gateway.on_message(out, from, &bytes) {
                    deliver(&mut self.parts, from, None, message);
                }
            }
            Input::Gossip { from, ticket, bytes } => {
                if let Some(judgement) = self.on_gossip(from, ticket, &bytes) {
                    self.parts.out.send(Send::Judge(ticket, judgement));
                }
            }
            Input::Loaded(records) => gateway.on_loaded(out, &records),
            Input::LoadDone => gateway.on_load_done(out.now()),
            Input::Checked(checked) => gateway.on_checked(out, checked),
            Input::Fetched(fetched) => gateway.on_fetched(out, fetched),
        }
    }

    fn obey(&mut self, id: ClientId, command: Command) -> Result<(), Refusal> {
        match command {
            Command::SignIn(key, profile) => self.parts.sign_in(id, LocalPlayer::new(key, profile)?)?,
            Command::SignInAsGuest(key, profile) => {
                self.parts.sign_in(id, LocalPlayer::guest(key, profile)?)?
            }
            Command::SignOut => {
                self.parts.guests.forget(id);
                self.parts.with_client(id, |client, cx| client.sign_out(cx));
            }
            Command::GuestIs(_) if !self.parts.player(id).is_some_and(LocalPlayer::is_guest) => {}
            Command::GuestIs(contact) => {
                self.parts.guests.note(id, contact, self.parts.out.now());
                self.parts.with_player(id, |player, _| player.on_contact(contact));
            }
            Command::Class(..) if self.parts.gateway.net.is_paused() => return Err(Refusal::Paused),
            Command::Publish(records) => self.parts.gateway.net.publish(&mut self.parts.out, records),
            Command::Class(key, act) => self.parts.gateway.act_in_class(&mut self.parts.out, &key, act)?,
            Command::PartyWith(sharers, command) => {
                self.obey(id, Command::Party(command.clone()))?;
                for sharer in sharers {
                    let client = self.client_of(sharer).filter(|client| *client != id);
                    if let Some(client) =
                        client.filter(|it| self.parts.player(*it).is_some_and(LocalPlayer::is_guest))
                    {
                        // One who isn't in the party, or has answered, goes without.
                        _ = self.obey(client, Command::Party(command.clone()));
                    }
                }
            }
            command => self
                .parts
                .with_client(id, |client, cx| client.obey(cx, command))
                .transpose()?
                .ok_or(Refusal::SignedOut)?,
        }
        Ok(())
    }

    /// Gives a judgement, unless that comes later.
    fn on_gossip(&mut self, from: NodeId, ticket: u64, bytes: &[u8]) -> Option<Judgement> {
        let Parts { out, gateway, .. } = &mut self.parts;
        match Gossip::decode(bytes) {
            Some(Gossip::Records(records)) => gateway.on_gossiped_records(out, from, ticket, records),
            Some(Gossip::Presence(signed)) => {
                let (judgement, now) = (gateway.on_gossiped_presence(out, from, &signed), out.now());
                self.parts.rouse(|player| player.join_burst(now));
                Some(judgement)
            }
            Some(Gossip::Chat(signed)) => Some(match gateway.open_remark(out, from, &signed) {
                Ok(remark) if remark.match_id.is_none() && gateway.take_remark(&remark, out.now()) => {
                    let judgement = gateway.judge_remark(out, from);
                    out.notify(Notice::Said(remark.player, remark.text));
                    judgement
                }
                Ok(_) => Judgement::Ignore,
                Err(judgement) => judgement,
            }),
            None => {
                gateway.net.peers.refuse(out, from, "its gossip doesn't decode");
                Some(Judgement::Ignore)
            }
        }
    }

    fn do_chores(&mut self) {
        let Parts { out, gateway, guests, .. } = &mut self.parts;
        let next = out.now() + RESEND_EVERY;
        out.set_timer(Timer::Chores, Some(next));
        gateway.do_chores(out);
        guests.tend(out, gateway);
        self.follow_paths();
    }

    fn follow_paths(&mut self) {
        let version = self.parts.gateway.net.paths.version();
        self.parts.rouse(|player| player.follow_paths(version));
    }

    /// Passes notices on and lets each part do what is due, until nothing more follows.
    fn settle(&mut self) {
        loop {
            while let Some(notice) = self.parts.out.next_notice() {
                self.pass_on(notice);
            }
            if self.parts.gateway.net.review_class_pause(self.parts.out.now()) {
                self.parts.for_clients(|_| true, Client::follow_class_pause);
                continue;
            }
            if self.parts.settle_one() {
                continue;
            }
            if let Some(change) = self.parts.gateway.tell_standings(&mut self.parts.out) {
                self.parts.for_clients(|_| true, |client, cx| client.follow(cx, change));
                continue;
            }
            self.parts.gateway.settle(&mut self.parts.out);
            if !self.parts.out.has_notices() {
                break;
            }
        }
        if let Some(partners) = self.parts.take_partners().filter(|partners| *partners != self.pinned) {
            self.pinned = partners.clone();
            self.parts.out.send(Send::Pin(partners));
        }
    }

    fn pass_on(&mut self, notice: Notice) {
        let parts = &mut self.parts;
        match notice {
            Notice::Disconnected(node) => {
                parts.gateway.forget_peer(node);
                parts.for_players(
                    |player| player.partner() == Some(node),
                    |player, cx| player.on_disconnected(cx, node),
                );
            }
            Notice::Arrived(arrival, node) => {
                parts.for_players(
                    |player| player.opponent() == Some(arrival),
                    |player, cx| player.on_opponent_arrived(cx, node),
                );
                parts.for_clients(|client| client.follows_leader(arrival), |_, _| ());
            }
            Notice::SignedInTwice(id) => {
                parts.for_players(
                    |player| player.id() == id,
                    |player, cx| player.warn(cx, Warning::SignedInTwice),
                );
            }
            Notice::Recorded(record) => on_record(parts, &record),
            Notice::PartyRecorded(id) => parts.for_clients(|client| client.follows_party(id), |_, _| ()),
            // With no disk, two players of this node wait as they would for one on another.
            Notice::Loopback(..) if parts.gateway.net.is_paused() => {}
            Notice::Loopback(sender, message) => deliver(parts, parts.gateway.net.node(), sender, *message),
            Notice::Said(speaker, text) => {
                parts.for_players(|_| true, |player, cx| player.on_chat(cx, speaker, Audience::Lobby, &text));
            }
            Notice::DialBack(client, node) => {
                // A spectator may have no account, and so no presence to ask in.
                let asker = parts.player(client).map(|_| client).or(parts.players().next().map(|(id, _)| id));
                if let Some(asker) = asker {
                    parts.with_player(asker, |player, _| player.ask_to_dial(node));
                }
            }
        }
    }
}

fn on_record(parts: &mut Parts, record: &Verified) {
    let Some(id) = record.claim().match_id() else { return };
    parts.for_clients(|client| client.watches(id), |client, cx| client.on_watched_record(cx, record));
    let players = parts.gateway.net.replica().players_of(id);
    parts.for_players(
        |player| player.is_playing(id) || players.is_some_and(|players| players.contains(&player.id())),
        |player, cx| player.on_record(cx, id, record),
    );
}
