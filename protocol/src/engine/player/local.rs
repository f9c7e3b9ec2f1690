//! A player who is signed in on this node. It hands each input to its part, and tells each part
//! what it may know of the others.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::agenda::Agenda;
use super::audience::Spectators;
use super::challenges::{Challenges, Proposal, Situation};
use super::chat::Chat;
use super::context::{Context, Me};
use super::matches::{Matches, Parting};
use super::party::{Answering, Following, Leading, Parties};
use super::presence::{Doings, OwnPresence};
use super::seeking::Seeking;
use super::tournaments::{Tournaments, give_ruling};
use crate::engine::command::{Audience, Command, Contact, Refusal};
use crate::engine::event::{Event, Part, Reason, Warning};
use crate::engine::net::{NetChange, Running};
use crate::engine::party::PartyCommand;
use crate::records::{Claim, MatchId, Nonce, PartyId, Profile, TournamentId, Transcript, Verified};
use crate::replica::ClassRefusal;
use crate::wire::{Challenge, DeclineReason, Heartbeat, InviteId, Remark, Score, Seek, Status, Watch};
use crate::{NodeId, PlayerId, SecretKey};

pub(in crate::engine) struct LocalPlayer {
    me: Me,
    presence: OwnPresence,
    challenges: Challenges,
    matches: Matches,
    spectators: Spectators,
    tournaments: Tournaments,
    parties: Parties,
    seeking: Seeking,
    /// As it was last saved.
    agenda: Agenda,
    chat: Chat,
    warned: Vec<Warning>,
    /// Whether they are a guest with no tab.
    is_away: bool,
}

fn situation<'a>(me: &'a Me, matches: &'a Matches, chat: &'a Chat, seek: Option<Seek>) -> Situation<'a> {
    let playing = matches.live_table().map(|table| table.opponent);
    Situation { me, playing, last_match: matches.last(), muted: chat.muted(), seek }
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
            me: Me { key, id, card, profile, is_guest: false },
            presence: OwnPresence::default(),
            challenges: Challenges::default(),
            matches: Matches::default(),
            spectators: Spectators::default(),
            tournaments: Tournaments::default(),
            parties: Parties::default(),
            seeking: Seeking::default(),
            agenda: Agenda::default(),
            chat: Chat::default(),
            warned: Vec::new(),
            is_away: false,
        })
    }

    pub(in crate::engine) fn guest(key: SecretKey, profile: Verified) -> Result<LocalPlayer, Refusal> {
        let mut guest = LocalPlayer::new(key, profile)?;
        guest.me.is_guest = true;
        Ok(guest)
    }

    pub(super) fn sign_in(&mut self, cx: &mut Context, journal: Option<Vec<u8>>) {
        cx.net.add_player(self.me.id, cx.client, cx.out.now());
        cx.net.publish(cx.out, vec![self.me.profile.clone()]);
        self.agenda = Agenda::restore(cx, &self.me);
        self.tournaments.restore(cx, &self.me, &self.agenda);
        self.parties.restore(cx, &self.me, &self.agenda);
        self.matches.restore(cx, &self.agenda);
        if let Some(journal) = journal {
            self.matches.resume(cx, &self.me, &journal);
        }
        self.follow(cx, NetChange::Records);
    }

    /// Gives the journal of any live match, which is then no longer live.
    pub(super) fn suspend(&mut self, cx: &mut Context) -> Option<(Vec<u8>, Option<Parting>)> {
        self.matches.suspend(cx, &self.me)
    }

    pub(super) fn sign_out(mut self, cx: &mut Context) {
        self.matches.resign(cx, &self.me);
        self.settle_match(cx);
        if self.matches.cut_off_from() != self.agenda.cut_off_from
            || self.matches.last() != self.agenda.last_match.as_ref()
        {
            self.keep_agenda(cx);
        }
        self.challenges.close(cx);
        self.tournaments.entries.close(cx);
        self.seeking.set_quick(cx, None);
        self.presence.leave(cx, &self.me);
        cx.net.remove_player(self.me.id);
    }

    /// Brings the clocks up to now. It comes before all else in an input.
    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.matches.run_clocks(cx, &self.me);
        self.parties.leading.wake(cx);
    }

    /// Does what is due, and sets the timers. It comes after all else.
    pub(super) fn settle(&mut self, cx: &mut Context, following: &Following) {
        self.settle_match(cx);
        self.parties.settle(cx, &self.me, following);
        let status = if self.transcript().is_some() { Status::Playing } else { Status::Online };
        self.tournaments.arenas.settle(cx, &self.me);
        self.settle_seeking(cx);
        let mut clocks = self.keep_agenda(cx);
        clocks
            .retain(|(id, _)| cx.net.arenas.clock(*id).is_some_and(|clock| clock.doubted_until <= cx.now()));
        let stopped = !clocks.is_empty() && cx.net.is_class_paused();
        let (hosting, entry) =
            (self.tournaments.entries.announced().cloned(), self.tournaments.entries.entry());
        self.presence.settle(
            cx,
            &self.me,
            Doings {
                status,
                hosting,
                entry,
                seek: self.seeking.seek(),
                clocks,
                stopped,
                leads: self.parties.leading.announced(),
                joins: self.parties.answering.announced(),
            },
        );
        self.challenges.settle(cx, &self.me, self.presence.signed());
        self.seeking.set_timer(cx);
    }

    /// Saves the agenda if it has changed, and gives when each of its arenas ends.
    fn keep_agenda(&mut self, cx: &mut Context) -> Vec<(TournamentId, Duration)> {
        let mut agenda = Agenda {
            cut_off_from: self.matches.cut_off_from(),
            last_match: self.matches.last().copied(),
            ..Agenda::default()
        };
        self.tournaments.note_in(cx, &mut agenda);
        self.parties.note_in(&mut agenda);
        let clocks = agenda.clocks.clone();
        self.agenda.keep(cx, &self.me, agenda);
        clocks
    }

    fn settle_seeking(&mut self, cx: &mut Context) {
        let is_playing = self.transcript().is_some();
        if is_playing {
            self.seeking.set_quick(cx, None);
        }
        if let Some((player, reason)) = self.challenges.take_failure() {
            self.seeking.note_failure(player, reason, cx.now());
        }
        let arena = self.tournaments.arenas.wanted(cx);
        let arena = arena.filter(|(id, setup)| cx.check_game(self.me.id, *setup, Some(*id)).is_ok());
        let is_free =
            !is_playing && !self.is_away && !self.challenges.has_own_business() && !cx.net.is_class_paused();
        if self.seeking.review(cx, arena, is_free) {
            self.challenges.drop_sought(cx);
        }
        if self.challenges.partner().is_some() {
            return;
        }
        let situation = situation(&self.me, &self.matches, &self.chat, self.seeking.seek());
        if let Some(proposal) = self.seeking.choose(cx, situation) {
            let to = proposal.to;
            if self.challenges.challenge(cx, situation, proposal).is_err() {
                self.seeking.note_failure(to, Reason::Away, cx.now());
            }
        }
    }

    fn settle_match(&mut self, cx: &mut Context) {
        self.matches.settle(cx, &self.me);
        if let Some((transcript, ended)) = self.matches.take_finished() {
            self.spectators.finish(cx, self.me.id, &transcript, ended);
            self.seeking.note_ending(&self.me, cx.now());
            if let Some(fixture) = transcript.terms().fixture {
                self.tournaments.note_ending(fixture.tournament, ended, cx);
            }
        }
        self.spectators.settle(cx, self.me.id, self.matches.scene());
    }

    fn challenges(&mut self) -> (&mut Challenges, Situation<'_>) {
        (&mut self.challenges, situation(&self.me, &self.matches, &self.chat, self.seeking.seek()))
    }
}

/// What the router asks, to find whom an input is for.
impl LocalPlayer {
    pub(in crate::engine) fn id(&self) -> PlayerId {
        self.me.id
    }

    pub(in crate::engine) fn is_guest(&self) -> bool {
        self.me.is_guest
    }

    /// Whether their match waits to learn which of its players is cut off.
    pub(in crate::engine) fn is_unsure(&self) -> bool {
        self.matches.is_unsure()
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

    pub(super) fn parties(&self) -> &Parties {
        &self.parties
    }

    pub(in crate::engine) fn leads(&self, party: PartyId) -> bool {
        self.parties.leading.id() == Some(party)
    }

    pub(super) fn signed_presence(&self) -> &ByteBuf {
        self.presence.signed()
    }

    pub(super) fn entered(&self) -> Option<TournamentId> {
        self.tournaments.entries.entry().map(|(id, _)| id)
    }

    pub(super) fn part_in(&self, cx: &Context, arena: &Running) -> Part {
        self.tournaments.arenas.part(cx.net.replica(), self.me.id, arena)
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
            Command::Challenge(..)
            | Command::Rematch
            | Command::PlayPairing(_)
            | Command::Seek(..)
            | Command::Accept(_)
            | Command::StartTournament
                if cx.net.is_paused() =>
            {
                return Err(Refusal::Paused);
            }
            Command::Challenge(..)
            | Command::Rematch
            | Command::PlayPairing(_)
            | Command::Seek(..)
            | Command::Accept(_)
            | Command::Act(_)
            | Command::Hide
                if cx.net.is_class_paused() =>
            {
                return Err(ClassRefusal::Paused.into());
            }
            // The teacher can have the next event ready, and its clock waits like any other.
            Command::StartTournament if cx.net.is_class_paused() && !cx.net.replica().is_in_charge(me.id) => {
                return Err(ClassRefusal::Paused.into());
            }
            Command::Draft(_) if cx.net.is_class_paused() => {}
            Command::Challenge(to, setup) => {
                self.challenge(cx, Proposal { to, setup, after: None, fixture: None, sought: false })?
            }
            Command::Rematch => {
                let last = self.matches.last().ok_or(Refusal::NoMatch)?;
                let rematch = Proposal {
                    to: last.opponent,
                    setup: last.setup,
                    after: Some(last.id),
                    fixture: None,
                    sought: false,
                };
                self.challenge(cx, rematch)?;
            }
            Command::PlayPairing(id) => {
                if let Some((to, due)) = self.tournaments.play(cx, me, id)? {
                    let fixture = Some(due.fixture);
                    self.challenge(
                        cx,
                        Proposal { to, setup: due.setup, after: None, fixture, sought: false },
                    )?;
                }
            }
            Command::Seek(setup, rating) => {
                if self.transcript().is_some() {
                    return Err(Refusal::InMatch);
                }
                cx.check_may_play(me.id, me.card.bot)?;
                cx.check_game(me.id, setup, None)?;
                _ = self.tournaments.arenas.pause(None);
                self.seeking.set_quick(cx, Some((setup, rating)));
            }
            Command::Withdraw => {
                let was_seeking = self.seeking.set_quick(cx, None);
                if self.challenges.withdraw(cx).is_none() && !was_seeking {
                    return Err(Refusal::NoChallenge);
                }
            }
            Command::Accept(invite) => {
                let (challenges, situation) = self.challenges();
                challenges.accept(cx, situation, invite)?;
            }
            Command::Decline(invite) => self.challenges.decline(cx, invite)?,
            Command::Act(action) => self.matches.act(cx, me, &action)?,
            Command::Draft(action) => self.matches.draft(&action),
            Command::Hide => self.matches.hide(cx),
            Command::Resign => self.matches.resign(cx, me).ok_or(Refusal::NoMatch)?,
            Command::Leave(id, leaving) => self.matches.leave(cx, me, id, leaving)?,
            Command::OpenTournament(setup, format, options) => {
                self.tournaments.entries.open(cx, me, setup, format, &options)?
            }
            Command::CancelTournament => self.tournaments.entries.cancel(cx)?,
            Command::StartTournament => {
                self.tournaments.start(cx, me)?;
                self.follow(cx, NetChange::Records);
            }
            Command::EnterTournament(id) => {
                if self.tournaments.enter(cx, me, id)? {
                    self.seeking.set_quick(cx, None);
                }
            }
            Command::LeaveTournament(id) => self.tournaments.leave(cx, me, id)?,
            Command::Pause(id) => self.tournaments.arenas.pause(Some(id))?,
            Command::Rule(id, ruling) => give_ruling(cx, me, id, ruling)?,
            Command::Say(audience, text) => self.chat.say(cx, me, self.matches.table(), audience, &text)?,
            Command::Mute(player, muted) => {
                self.chat.set_muted(player, muted);
                if muted {
                    self.challenges.decline_all_from(cx, player);
                }
            }
            Command::SignIn(..)
            | Command::SignInAsGuest(..)
            | Command::GuestIs(_)
            | Command::SignOut
            | Command::Publish(_)
            | Command::Watch(_)
            | Command::Party(_)
            | Command::PartyWith(..)
            | Command::Class(..) => {
                debug_assert!(false, "the router or the client has dealt with these");
            }
        }
        Ok(())
    }

    pub(super) fn obey_in_party(
        &mut self,
        cx: &mut Context,
        following: &Following,
        command: PartyCommand,
    ) -> Result<(), Refusal> {
        let takes_part = matches!(command, PartyCommand::Open(..) | PartyCommand::Join { .. });
        self.parties.obey(cx, &self.me, following, command)?;
        if takes_part {
            self.seeking.set_quick(cx, None);
        }
        Ok(())
    }

    pub(in crate::engine) fn leading(&mut self) -> &mut Leading {
        &mut self.parties.leading
    }

    pub(in crate::engine) fn answering(&mut self) -> &mut Answering {
        &mut self.parties.answering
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
    pub(super) fn follow(&mut self, cx: &mut Context, change: NetChange) {
        if self.tournaments.follow(cx, &self.me, change) {
            self.seeking.set_quick(cx, None);
        }
        self.parties.leading.follow(cx);
        if change == NetChange::Records {
            self.challenges.drop_settled(cx, &self.me);
            self.challenges.decline_removed(cx);
            self.follow_class_rules(cx);
            self.matches.follow_records(cx, &self.me);
            if cx.net.replica().is_deleted(self.me.id) {
                self.warn(cx, Warning::AccountDeleted);
            }
        }
    }

    /// Gives up whatever the player was about to start that the class no longer allows.
    pub(super) fn follow_class_rules(&mut self, cx: &mut Context) {
        self.challenges.drop_forbidden(cx, &self.me);
        self.seeking.drop_barred(cx, &self.me);
        self.tournaments.entries.drop_forbidden(cx);
    }

    pub(in crate::engine) fn on_contact(&mut self, contact: Contact) {
        self.is_away = matches!(contact, Contact::Closed | Contact::Silent | Contact::Resting);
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

    pub(in crate::engine) fn on_accept(
        &mut self,
        cx: &mut Context,
        nonce: Nonce,
        swap: bool,
        score: Option<Score>,
    ) {
        let (challenges, situation) = self.challenges();
        if let Some(agreement) = challenges.on_accept(cx, situation, nonce, swap, score) {
            self.matches.start(cx, &self.me, agreement);
        }
    }

    pub(in crate::engine) fn on_decline(&mut self, cx: &mut Context, reason: DeclineReason) {
        self.challenges.on_decline(cx, reason);
    }

    pub(in crate::engine) fn on_withdraw(&mut self, cx: &mut Context, from: NodeId, invite: InviteId) {
        self.challenges.on_withdraw(cx, from, invite);
    }

    pub(in crate::engine) fn on_reveal(&mut self, cx: &mut Context, heartbeat: &Heartbeat) {
        let (challenges, situation) = self.challenges();
        if let Some(agreement) = challenges.on_reveal(cx, situation, heartbeat) {
            self.matches.start(cx, &self.me, agreement);
        }
    }

    pub(in crate::engine) fn on_heartbeat(&mut self, cx: &mut Context, from: NodeId, heartbeat: &Heartbeat) {
        self.matches.on_heartbeat(cx, &self.me, from, heartbeat);
    }

    pub(in crate::engine) fn on_paused(&mut self, from: NodeId) {
        self.matches.on_paused(from);
    }

    pub(in crate::engine) fn on_stranger(&mut self, cx: &mut Context, from: NodeId) {
        self.matches.on_stranger(cx, &self.me, from);
    }

    pub(in crate::engine) fn on_record(&mut self, cx: &mut Context, id: MatchId, record: &Verified) {
        self.matches.on_record(cx, &self.me, id, record);
    }

    pub(in crate::engine) fn on_watch(&mut self, cx: &mut Context, from: NodeId, watch: &Watch) {
        self.spectators.on_watch(cx, self.me.id, self.matches.scene(), from, watch);
    }

    pub(in crate::engine) fn on_chat(
        &self,
        cx: &mut Context,
        speaker: PlayerId,
        audience: Audience,
        text: &str,
    ) {
        self.chat.show(cx, &self.me, speaker, audience, text);
    }
}
