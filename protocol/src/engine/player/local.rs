//! A player who is signed in on this node. It hands each input to its part, and tells each part
//! what it may know of the others.

use std::time::Duration;

use super::audience::{Spectators, feed};
use super::challenges::{Challenges, Proposal, Situation};
use super::chat::Chat;
use super::context::{Context, Me};
use super::entries::{Entries, due_match, give_walkover, next_match};
use super::matches::Matches;
use super::presence::{Doings, OwnPresence};
use crate::engine::command::{Audience, Command, Refusal};
use crate::engine::event::{Event, Warning};
use crate::engine::net::Change;
use crate::records::{Claim, MatchId, Nonce, Profile, TournamentId, Transcript, Verified};
use crate::wire::{Beat, Challenge, Excuse, Feed, InviteId, Remark, Status, Watch};
use crate::{NodeId, PlayerId, SecretKey};

pub(in crate::engine) struct LocalPlayer {
    me: Me,
    presence: OwnPresence,
    challenges: Challenges,
    matches: Matches,
    spectators: Spectators,
    entries: Entries,
    chat: Chat,
    warned: Vec<Warning>,
}

/// Coming and going.
impl LocalPlayer {
    pub(in crate::engine) fn new(key: SecretKey, profile: Verified) -> Result<LocalPlayer, Refusal> {
        let id = key.player();
        let card = match profile.claim() {
            Claim::Profile(Profile { player, card: Some(card), .. }) if *player == id => card.clone(),
            _ => return Err(Refusal::WrongProfile),
        };
        Ok(LocalPlayer {
            me: Me { key, id, card, profile },
            presence: OwnPresence::default(),
            challenges: Challenges::default(),
            matches: Matches::default(),
            spectators: Spectators::default(),
            entries: Entries::default(),
            chat: Chat::default(),
            warned: Vec::new(),
        })
    }

    pub(super) fn sign_in(&mut self, cx: &mut Context, journal: Option<Vec<u8>>) {
        cx.net.add_player(self.me.id, cx.client, cx.out.now());
        cx.net.publish(cx.out, vec![self.me.profile.clone()]);
        if let Some(journal) = journal {
            self.matches.resume(cx, &self.me, &journal);
        }
        self.follow(cx, Change::Records);
    }

    /// Gives the journal of any live match, which is then no longer live.
    pub(super) fn suspend(&mut self, cx: &mut Context) -> Option<Vec<u8>> {
        self.matches.suspend(cx, &self.me)
    }

    pub(super) fn sign_out(mut self, cx: &mut Context) {
        self.matches.resign(cx, &self.me);
        self.settle_match(cx);
        self.challenges.close(cx);
        self.entries.close(cx);
        self.presence.leave(cx, &self.me);
        cx.net.remove_player(self.me.id);
    }

    /// Brings the clocks up to now. It comes before all else in an input.
    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.matches.run_clocks(cx, &self.me);
    }

    /// Does what is due, and sets the timers. It comes after all else.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        self.settle_match(cx);
        let status = if self.transcript().is_some() { Status::Playing } else { Status::Online };
        let doings = Doings { status, hosting: self.entries.plan(), entry: self.entries.entry() };
        self.presence.settle(cx, &self.me, doings);
        self.challenges.settle(cx, &self.me, self.presence.signed());
    }

    fn settle_match(&mut self, cx: &mut Context) {
        self.matches.settle(cx, &self.me);
        if let Some(transcript) = self.matches.take_finished() {
            self.spectators.finish(cx, self.me.id, &transcript);
        }
        self.spectators.settle(cx, self.me.id, self.matches.transcript());
    }

    fn challenges(&mut self) -> (&mut Challenges, Situation<'_>) {
        let situation = Situation {
            me: &self.me,
            playing: self.matches.live_table().map(|table| table.opponent),
            last_match: self.matches.last(),
            muted: self.chat.muted(),
        };
        (&mut self.challenges, situation)
    }
}

/// What the router asks, to find whom an input is for.
impl LocalPlayer {
    pub(in crate::engine) fn id(&self) -> PlayerId {
        self.me.id
    }

    pub(in crate::engine) fn transcript(&self) -> Option<&Transcript> {
        self.matches.transcript()
    }

    pub(in crate::engine) fn opponent(&self) -> Option<PlayerId> {
        self.matches.live_table().map(|table| table.opponent)
    }

    /// The node that this player needs a connection to.
    pub(in crate::engine) fn partner(&self) -> Option<NodeId> {
        self.matches.live_table().map(|table| table.node).or(self.challenges.partner())
    }

    pub(super) fn entered(&self) -> Option<TournamentId> {
        self.entries.entry().map(|(id, _)| id)
    }

    pub(in crate::engine) fn backlog(&self) -> usize {
        self.challenges.backlog()
    }

    pub(in crate::engine) fn is_playing(&self, id: MatchId) -> bool {
        self.matches.is_live(id)
    }

    pub(in crate::engine) fn has_played(&self, id: MatchId) -> bool {
        self.matches.is_recent(id)
    }

    pub(in crate::engine) fn has_sent(&self, to: NodeId, invite: InviteId) -> bool {
        self.challenges.has_sent(to, invite)
    }

    pub(in crate::engine) fn has_received(&self, from: NodeId, invite: InviteId) -> bool {
        self.challenges.has_received(from, invite)
    }

    pub(in crate::engine) fn has_accepted(&self, from: NodeId, invite: InviteId) -> bool {
        self.challenges.has_accepted(from, invite)
    }

    pub(in crate::engine) fn plays_by(&self, node: NodeId, invite: InviteId) -> bool {
        self.matches.came_of(node, invite)
    }

    /// Whether a line was said by this player's opponent, in their match.
    pub(in crate::engine) fn is_addressed_by(&self, remark: &Remark) -> bool {
        self.matches
            .table()
            .is_some_and(|table| (Some(table.id), table.opponent) == (remark.match_id, remark.player))
    }

    pub(in crate::engine) fn follow_paths(&mut self, version: u64) -> bool {
        self.presence.follow_paths(version)
    }

    pub(in crate::engine) fn join_burst(&mut self, now: Duration) -> bool {
        self.presence.join_burst(now)
    }
}

/// Inputs.
impl LocalPlayer {
    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Result<(), Refusal> {
        let me = &self.me;
        match command {
            Command::Challenge(to, setup) => {
                self.challenge(cx, Proposal { to, setup, after: None, fixture: None })?
            }
            Command::Rematch => {
                let last = self.matches.last().ok_or(Refusal::NoMatch)?;
                let rematch = Proposal {
                    to: last.opponent,
                    setup: last.setup,
                    after: Some(last.ended.id),
                    fixture: None,
                };
                self.challenge(cx, rematch)?;
            }
            Command::PlayPairing(id) => {
                let to = next_match(cx, id, me.id).ok_or(Refusal::NoPairing)?.opponent;
                let due = due_match(cx, id, [me.id, to]).ok_or(Refusal::NoPairing)?;
                self.challenge(
                    cx,
                    Proposal { to, setup: due.setup, after: None, fixture: Some(due.fixture) },
                )?;
            }
            Command::Withdraw => self.challenges.withdraw(cx).ok_or(Refusal::NoChallenge)?,
            Command::Accept(invite) => {
                let (challenges, situation) = self.challenges();
                challenges.accept(cx, situation, invite)?;
            }
            Command::Decline(invite) => self.challenges.decline(cx, invite)?,
            Command::Act(action) => self.matches.act(cx, me, &action)?,
            Command::Draft(action) => self.matches.draft(&action),
            Command::Hide => self.matches.hide(cx),
            Command::Resign => self.matches.resign(cx, me).ok_or(Refusal::NoMatch)?,
            Command::OpenTournament(setup, format) => self.entries.open(cx, me, setup, format)?,
            Command::CancelTournament => self.entries.cancel(cx)?,
            Command::StartTournament => {
                self.entries.start(cx, me)?;
                self.follow(cx, Change::Records);
            }
            Command::EnterTournament(id) => self.entries.enter(cx, me, id)?,
            Command::LeaveTournament(id) => self.entries.leave(cx, me, id)?,
            Command::Walkover(id, player) => give_walkover(cx, me, id, player)?,
            Command::Say(audience, text) => self.chat.say(cx, me, self.matches.table(), audience, &text)?,
            Command::Mute(player, muted) => {
                self.chat.set_muted(player, muted);
                if muted {
                    self.challenges.decline_all_from(cx, player);
                }
            }
            Command::SignIn(..)
            | Command::SignOut
            | Command::Publish(_)
            | Command::Watch(_)
            | Command::Class(..) => {
                debug_assert!(false, "these need no account, and never get this far");
            }
        }
        Ok(())
    }

    fn challenge(&mut self, cx: &mut Context, proposal: Proposal) -> Result<(), Refusal> {
        let (challenges, situation) = self.challenges();
        challenges.challenge(cx, situation, proposal)
    }

    pub(in crate::engine) fn warn(&mut self, cx: &mut Context, warning: Warning) {
        if !self.warned.contains(&warning) {
            self.warned.push(warning);
            cx.tell(Event::Warning(warning));
        }
    }

    /// Catches up with new records, or with who is here.
    pub(super) fn follow(&mut self, cx: &mut Context, change: Change) {
        // The next match shows whether its opponent is here.
        if change == Change::Records || self.entries.has_next_match() {
            self.entries.refresh(cx, &self.me);
        }
        if change == Change::Records {
            self.challenges.drop_settled(cx, &self.me);
            self.challenges.decline_removed(cx);
            if cx.net.replica().profile(self.me.id).is_some_and(|profile| profile.card.is_none()) {
                self.warn(cx, Warning::AccountDeleted);
            }
        }
    }

    pub(in crate::engine) fn ask_to_dial(&mut self, node: NodeId) {
        self.presence.ask_to_dial(node);
    }

    pub(super) fn on_connected(&mut self, cx: &Context, node: NodeId) {
        self.matches.greet(cx, node);
        self.challenges.on_connected(node);
    }

    pub(in crate::engine) fn on_opponent_arrived(&mut self, cx: &Context, node: NodeId) {
        self.matches.greet(cx, node);
    }

    pub(in crate::engine) fn on_disconnected(&mut self, cx: &Context, node: NodeId) {
        self.matches.on_disconnected(node, cx.now());
    }

    pub(in crate::engine) fn on_confirmed(&mut self, node: NodeId) {
        self.challenges.on_confirmed(node);
    }

    pub(in crate::engine) fn on_challenge(
        &mut self,
        cx: &mut Context,
        from: NodeId,
        challenger: PlayerId,
        challenge: Challenge,
    ) {
        let (challenges, situation) = self.challenges();
        challenges.on_challenge(cx, situation, from, challenger, challenge);
    }

    pub(in crate::engine) fn on_accept(&mut self, cx: &mut Context, nonce: Nonce, swap: bool) {
        let (challenges, situation) = self.challenges();
        if let Some(agreement) = challenges.on_accept(cx, situation, nonce, swap) {
            self.matches.start(cx, &self.me, agreement);
        }
    }

    pub(in crate::engine) fn on_decline(&mut self, cx: &mut Context, excuse: Excuse) {
        self.challenges.on_decline(cx, excuse);
    }

    pub(in crate::engine) fn on_withdraw(&mut self, cx: &mut Context, from: NodeId, invite: InviteId) {
        self.challenges.on_withdraw(cx, from, invite);
    }

    pub(in crate::engine) fn on_reveal(&mut self, cx: &mut Context, beat: &Beat) {
        let (challenges, situation) = self.challenges();
        if let Some(agreement) = challenges.on_reveal(cx, situation, beat) {
            self.matches.start(cx, &self.me, agreement);
        }
    }

    pub(in crate::engine) fn on_beat(&mut self, cx: &mut Context, from: NodeId, beat: &Beat) {
        self.matches.on_beat(cx, &self.me, from, beat);
    }

    pub(in crate::engine) fn on_stranger(&mut self, cx: &mut Context, from: NodeId) {
        self.matches.on_stranger(cx, &self.me, from);
    }

    pub(in crate::engine) fn on_record(&mut self, cx: &mut Context, id: MatchId, record: &Verified) {
        self.matches.on_record(cx, &self.me, id, record);
    }

    pub(in crate::engine) fn on_watch(&mut self, cx: &mut Context, from: NodeId, watch: &Watch) {
        self.spectators.on_watch(cx, self.me.id, self.matches.transcript(), from, watch);
    }

    /// The live match, for a spectator who doesn't know it.
    pub(in crate::engine) fn introduction(&self) -> Option<Feed> {
        Some(feed(self.me.id, self.transcript()?, None))
    }

    pub(in crate::engine) fn on_chat(
        &self,
        cx: &mut Context,
        speaker: PlayerId,
        audience: Audience,
        text: &str,
    ) {
        self.chat.show(cx, speaker, audience, text);
    }
}
