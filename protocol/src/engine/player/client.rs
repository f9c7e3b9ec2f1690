//! One of the node's clients: what it watches and has been shown, and any player signed in at it.

use std::sync::Arc;

use super::context::Context;
use super::local::LocalPlayer;
use super::matches::Parting;
use super::membership::membership;
use super::party::{Following, Stake};
use super::watching::Watching;
use crate::engine::command::{Command, Refusal};
use crate::engine::event::{Event, Membership, Opening, Part, RunningArena};
use crate::engine::net::{NetChange, Spender};
use crate::engine::party::{OpenParty, PartyCommand, PartyRefusal};
use crate::records::{MatchId, PartyId, PartyPlan, Verified};
use crate::wire::{Feed, PartyFeed};
use crate::{NodeId, PlayerId};

#[derive(Default)]
pub(in crate::engine) struct Client {
    player: Option<LocalPlayer>,
    watching: Watching,
    /// The party that it watches, while its player is in none.
    watched_party: Option<PartyPlan>,
    following: Following,
    /// What it was last told.
    openings: Vec<Opening>,
    parties: Arc<Vec<OpenParty>>,
    /// With each one's end in place of the time left.
    arenas: Vec<RunningArena>,
    /// Whether their clocks have stopped or started since.
    retell_arenas: bool,
    membership: Option<Membership>,
    /// Whether to look at those again before this input is done.
    recheck_openings: bool,
}

impl Client {
    pub(in crate::engine) fn player(&self) -> Option<&LocalPlayer> {
        self.player.as_ref()
    }

    pub(in crate::engine) fn player_mut(&mut self) -> Option<&mut LocalPlayer> {
        self.player.as_mut()
    }

    /// The nodes that it needs connections to.
    pub(in crate::engine) fn partners(&self) -> impl Iterator<Item = NodeId> {
        let for_match = self.player().and_then(LocalPlayer::partner).or(self.watching.partner());
        let followers = self.player().into_iter().flat_map(|player| player.parties().leading.followers());
        for_match.into_iter().chain(self.following.partner()).chain(followers)
    }

    pub(in crate::engine) fn follows_party(&self, id: PartyId) -> bool {
        self.following.id() == Some(id)
    }

    pub(in crate::engine) fn follows_leader(&self, leader: PlayerId) -> bool {
        self.following.leader() == Some(leader)
    }

    pub(in crate::engine) fn watches(&self, id: MatchId) -> bool {
        self.watching.match_id() == Some(id)
    }

    pub(in crate::engine) fn awaits_feed(&self, from: NodeId, feed: &Feed) -> bool {
        self.watching.awaits(from, feed)
    }

    fn is_playing(&self) -> bool {
        self.player().is_some_and(|player| player.transcript().is_some())
    }

    fn spender(&self, cx: &Context) -> Spender {
        self.player().map_or(Spender::Guest(cx.client), |player| Spender::Player(player.id()))
    }

    /// Tells a new client the lobby as it stands.
    pub(in crate::engine) fn attach(&mut self, cx: &mut Context) {
        for row in Vec::from_iter(cx.net.lobby.rows().cloned()) {
            cx.tell(Event::Player(row));
        }
        if cx.net.is_paused() {
            cx.tell(Event::Paused(true));
        }
        self.show_membership(cx);
        self.recheck_openings = true;
    }

    pub(in crate::engine) fn sign_in(
        &mut self,
        cx: &mut Context,
        mut player: LocalPlayer,
        journal: Option<Vec<u8>>,
    ) {
        player.sign_in(cx, journal);
        self.player = Some(player);
        self.show_membership(cx);
        self.recheck_openings = true;
    }

    pub(in crate::engine) fn sign_out(&mut self, cx: &mut Context) {
        if let Some(player) = self.player.take() {
            player.sign_out(cx);
            self.show_membership(cx);
            self.recheck_openings = true;
        }
    }

    /// Stops everything without resigning, and gives the journal of any match, and a guest's parting.
    pub(in crate::engine) fn suspend(&mut self, cx: &mut Context) -> Option<(Vec<u8>, Option<Parting>)> {
        let journal = self.player.as_mut().and_then(|player| player.suspend(cx));
        self.sign_out(cx);
        self.watching.stop();
        self.watching.settle(cx, self.spender(cx));
        self.watched_party = None;
        self.follow_party(cx);
        journal
    }

    /// Takes any command but those that sign in and out, publish, or act in the class.
    pub(in crate::engine) fn obey(&mut self, cx: &mut Context, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Watch(Some(_)) if self.is_playing() => Err(Refusal::InMatch),
            Command::Watch(Some(player)) => self.watching.start(cx, player),
            Command::Watch(None) => {
                self.watching.stop();
                Ok(())
            }
            Command::Party(PartyCommand::Watch(id)) => {
                let open = cx.net.parties(cx.now());
                let plan =
                    |id| open.iter().find(|it| it.id == id).map(|it| it.plan).ok_or(PartyRefusal::NoParty);
                self.watched_party = id.map(plan).transpose()?;
                Ok(())
            }
            Command::Party(command) => {
                self.player.as_mut().ok_or(Refusal::SignedOut)?.obey_in_party(cx, &self.following, command)
            }
            command => {
                self.recheck_openings |= matches!(
                    command,
                    Command::OpenTournament(..)
                        | Command::CancelTournament
                        | Command::StartTournament
                        | Command::EnterTournament(_)
                        | Command::LeaveTournament(_)
                );
                self.player.as_mut().ok_or(Refusal::SignedOut)?.obey(cx, command)
            }
        }
    }

    pub(in crate::engine) fn wake(&mut self, cx: &mut Context) {
        if let Some(player) = &mut self.player {
            player.wake(cx);
        }
    }

    pub(in crate::engine) fn settle(&mut self, cx: &mut Context) {
        if let Some(player) = &mut self.player {
            player.settle(cx, &self.following);
        }
        self.follow_party(cx);
        if self.is_playing() {
            self.watching.stop();
        }
        self.watching.settle(cx, self.spender(cx));
        if std::mem::take(&mut self.recheck_openings) {
            self.show_openings(cx);
        }
        self.show_arenas(cx);
    }

    fn follow_party(&mut self, cx: &mut Context) {
        let own = self.player.as_ref().and_then(|player| player.parties().stake(player.signed_presence()));
        self.following.settle(cx, own.or(self.watched_party.map(Stake::of_onlooker)));
    }

    fn show_arenas(&mut self, cx: &mut Context) {
        let time = cx.net.arenas.time(cx.now());
        let running = cx.net.arenas.running().iter().filter(|arena| time < arena.ends);
        let mut arenas = Vec::from_iter(running.map(|arena| RunningArena {
            id: arena.id,
            plan: arena.plan,
            name: arena.name.clone(),
            left: arena.ends,
            length: arena.length,
            entrants: arena.entrants.len(),
            part: self.player().map_or(Part::Outside, |player| player.part_in(cx, arena)),
        }));
        let is_retold = std::mem::take(&mut self.retell_arenas) && !arenas.is_empty();
        if is_retold || arenas != self.arenas {
            self.arenas.clone_from(&arenas);
            for arena in &mut arenas {
                arena.left -= time;
            }
            cx.tell(Event::Arenas(arenas));
        }
    }

    pub(in crate::engine) fn follow(&mut self, cx: &mut Context, change: NetChange) {
        self.show_openings(cx);
        if change == NetChange::Records {
            self.show_membership(cx);
        }
        if let Some(player) = &mut self.player {
            player.follow(cx, change);
        }
    }

    /// The class's pause has begun or ended.
    pub(in crate::engine) fn follow_class_pause(&mut self, cx: &mut Context) {
        self.show_membership(cx);
        self.retell_arenas = true;
        if let Some(player) = &mut self.player {
            player.follow_class_rules(cx);
        }
    }

    fn show_membership(&mut self, cx: &mut Context) {
        let now = membership(cx.net, self.player().map(LocalPlayer::id));
        if let Some(now) = now.filter(|now| Some(now) != self.membership.as_ref()) {
            self.membership = Some(now.clone());
            cx.tell(Event::Class(now));
        }
    }

    fn show_openings(&mut self, cx: &mut Context) {
        let entered = self.player().and_then(LocalPlayer::entered);
        let mut openings = cx.net.openings(cx.out.now()).to_vec();
        for opening in &mut openings {
            opening.entered = Some(opening.id) == entered;
        }
        if openings != self.openings {
            self.openings = openings.clone();
            cx.tell(Event::Openings(openings));
        }
        let parties = cx.net.parties(cx.now());
        if std::mem::replace(&mut self.parties, parties) != self.parties {
            cx.tell(Event::Parties(self.parties.clone()));
        }
    }

    pub(in crate::engine) fn on_connected(&mut self, cx: &Context, node: NodeId) {
        if let Some(player) = &mut self.player {
            player.on_connected(cx, node);
        }
        self.watching.on_connected(node);
        self.following.on_connected(node);
    }

    pub(in crate::engine) fn on_feed(&mut self, cx: &mut Context, from: NodeId, feed: &Feed) {
        self.watching.on_feed(cx, from, feed);
    }

    pub(in crate::engine) fn on_party_feed(&mut self, cx: &mut Context, from: NodeId, feed: &PartyFeed) {
        self.following.on_feed(cx, from, feed);
    }

    pub(in crate::engine) fn on_watched_record(&mut self, cx: &mut Context, record: &Verified) {
        self.watching.on_record(cx, record);
    }
}
