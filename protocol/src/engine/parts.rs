//! All the parts, and lending each client what it needs to take an input.

use std::collections::{BTreeMap, BTreeSet};

use super::command::{Contact, Refusal};
use super::guests::Guests;
use super::io::ClientId;
use super::net::Gateway;
use super::outbox::Post;
use super::player::{Client, Context, LocalPlayer, journalled_match};
use crate::limits::MAX_PLAYERS;
use crate::records::MatchId;
use crate::{NodeId, PlayerId};

pub(super) struct Parts {
    pub(super) out: Post,
    pub(super) gateway: Gateway,
    pub(super) guests: Guests,
    clients: BTreeMap<ClientId, Client>,
    /// Those that the present input has reached, and that have yet to settle.
    touched: BTreeSet<ClientId>,
    /// Whether any has settled since their partners were last gathered.
    moved: bool,
    /// The matches that wait for their players to sign in, each with its id if it can be read.
    journals: BTreeMap<PlayerId, (Option<MatchId>, Vec<u8>)>,
}

impl Parts {
    pub(super) fn new(out: Post, gateway: Gateway, journals: BTreeMap<PlayerId, Vec<u8>>) -> Parts {
        Parts {
            out,
            gateway,
            guests: Guests::default(),
            clients: BTreeMap::new(),
            touched: BTreeSet::new(),
            moved: false,
            journals: journals
                .into_iter()
                .map(|(player, it)| (player, (journalled_match(&it), it)))
                .collect(),
        }
    }

    pub(super) fn player(&self, client: ClientId) -> Option<&LocalPlayer> {
        self.clients.get(&client)?.player()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (ClientId, &LocalPlayer)> {
        self.clients.iter().filter_map(|(id, client)| Some((*id, client.player()?)))
    }

    /// The players whose matches wait for them.
    pub(super) fn interrupted(&self) -> impl Iterator<Item = (PlayerId, MatchId)> {
        self.journals.iter().filter_map(|(player, (id, _))| Some((*player, (*id)?)))
    }

    /// Lets a client act, with its clocks brought up to now. It settles before the input is done.
    pub(super) fn with_client<T>(
        &mut self,
        id: ClientId,
        act: impl FnOnce(&mut Client, &mut Context) -> T,
    ) -> Option<T> {
        let client = self.clients.get_mut(&id)?;
        let mut cx = Context { client: id, out: &mut self.out, net: &mut self.gateway.net };
        if self.touched.insert(id) {
            client.wake(&mut cx);
        }
        Some(act(client, &mut cx))
    }

    pub(super) fn with_player(&mut self, id: ClientId, act: impl FnOnce(&mut LocalPlayer, &mut Context)) {
        self.with_client(id, |client, cx| client.player_mut().map(|player| act(player, cx)));
    }

    pub(super) fn for_clients(
        &mut self,
        concerned: impl Fn(&Client) -> bool,
        mut act: impl FnMut(&mut Client, &mut Context),
    ) {
        for id in
            Vec::from_iter(self.clients.iter().filter(|(_, client)| concerned(client)).map(|(id, _)| *id))
        {
            self.with_client(id, &mut act);
        }
    }

    pub(super) fn for_players(
        &mut self,
        concerned: impl Fn(&LocalPlayer) -> bool,
        mut act: impl FnMut(&mut LocalPlayer, &mut Context),
    ) {
        for id in Vec::from_iter(self.players().filter(|(_, player)| concerned(player)).map(|(id, _)| id)) {
            self.with_player(id, &mut act);
        }
    }

    /// Has each player settle for whom `has_work` says that there is something to do.
    pub(super) fn rouse(&mut self, mut has_work: impl FnMut(&mut LocalPlayer) -> bool) {
        let all = self.clients.iter_mut();
        let roused =
            all.filter_map(|(id, client)| client.player_mut().is_some_and(&mut has_work).then_some(*id));
        for id in Vec::from_iter(roused) {
            self.with_client(id, |_, _| ());
        }
    }

    /// Gives `false` if all have settled.
    pub(super) fn settle_one(&mut self) -> bool {
        let Some(id) = self.touched.pop_first() else { return false };
        if let Some(client) = self.clients.get_mut(&id) {
            client.settle(&mut Context { client: id, out: &mut self.out, net: &mut self.gateway.net });
        }
        self.moved = true;
        true
    }

    /// The other nodes that clients need connections to, unless they can't have changed.
    pub(super) fn take_partners(&mut self) -> Option<BTreeSet<NodeId>> {
        let others =
            self.clients.values().flat_map(Client::partners).filter(|node| *node != self.gateway.net.node());
        std::mem::take(&mut self.moved).then(|| others.collect())
    }

    pub(super) fn attach(&mut self, id: ClientId) {
        self.clients.entry(id).or_default();
        self.with_client(id, Client::attach);
    }

    pub(super) fn sign_in(&mut self, id: ClientId, player: LocalPlayer) -> Result<(), Refusal> {
        if self.gateway.net.client_of(player.id()).is_some_and(|client| client != id) {
            return Err(Refusal::SignedInHere);
        }
        if self.player(id).is_none() && self.gateway.net.player_count() >= MAX_PLAYERS {
            return Err(Refusal::NodeFull);
        }
        self.with_client(id, Client::sign_out).ok_or(Refusal::SignedOut)?;
        self.guests.stop_waiting_for(&mut self.out, &mut self.gateway.net, player.id());
        if player.is_guest() {
            self.guests.note(id, Contact::AtTheHost, self.out.now());
        }
        let journal = self.journals.remove(&player.id()).map(|(_, journal)| journal);
        self.with_client(id, |client, cx| client.sign_in(cx, player, journal));
        Ok(())
    }

    fn suspend(&mut self, id: ClientId) {
        let player = self.player(id).map(LocalPlayer::id);
        if let (Some(player), Some((journal, parting))) =
            (player, self.with_client(id, Client::suspend).flatten())
        {
            self.journals.insert(player, (journalled_match(&journal), journal));
            if let Some(parting) = parting {
                self.guests.wait_for(id, player, parting, self.out.now());
            }
        }
    }

    pub(super) fn suspend_all(&mut self) {
        for id in Vec::from_iter(self.clients.keys().copied()) {
            self.suspend(id);
        }
        self.guests.say_all_stayed(&mut self.out, &mut self.gateway.net);
        self.gateway.say_farewell(&mut self.out);
    }

    pub(super) fn detach(&mut self, id: ClientId) {
        self.suspend(id);
        self.guests.note(id, Contact::Closed, self.out.now());
        self.clients.remove(&id);
    }
}
