//! One player's view of the lobby, folded from the engine's events.

mod parties;
#[cfg(test)]
mod tests;
mod tournaments;

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{
    Audience, Command, Cue, Ended, Event, Invite, InviteId, Line, MatchView, Membership, NextMatch,
    OpenParty, Opening, Part, Player, Reason, Refusal, RunningArena, SpectatorView, Stage, Status,
};
use parlor_protocol::games::Setup;
use parlor_protocol::limits::CHALLENGE_LIFE;
use parlor_protocol::replica::{ClassRefusal, ClassStatus};

use super::choices::Sequel;
use super::given_names::alphabetical;
use super::own_match::OwnMatch;
use super::own_party::OwnParty;

/// The lines of chat that are kept to be shown.
const CHAT_LINES: usize = 200;

/// All that one player knows of the lobby, and what they may do next.
///
/// Give it every event with [`View::apply`], and every command with [`View::sent`]. A client that
/// has fallen behind may skip all but the latest `Match`, `Openings`, `NextMatch` and `Player`
/// event of each match or player: the view goes by what an event holds, not by its [`Cue`].
#[derive(Clone, Debug, Default)]
pub struct View {
    me: Option<PlayerId>,
    lobby: BTreeMap<PlayerId, Player>,
    invites: Vec<Challenge>,
    challenge: Option<Challenge>,
    own_match: Option<OwnMatch>,
    /// Whom the lines of a match's chat are with.
    opponent: Option<PlayerId>,
    openings: Vec<Opening>,
    next_match: Option<NextMatch>,
    arenas: Vec<RunningArena>,
    arenas_heard: Option<Instant>,
    parties: Arc<Vec<OpenParty>>,
    party: Option<OwnParty>,
    seeking: Option<Setup>,
    watching: Option<Watching>,
    chat: VecDeque<Line>,
    standings: u64,
    membership: Option<Membership>,
    is_paused: bool,
}

/// An open challenge, to the player or from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Whom it is with, and to what.
    pub invite: Invite,
    heard: Instant,
}

impl Challenge {
    /// The time until it lapses.
    pub fn left(&self, now: Instant) -> Duration {
        CHALLENGE_LIFE.saturating_sub(now.saturating_duration_since(self.heard))
    }
}

/// Someone else's match that the player follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watching {
    /// Whose match was asked for.
    pub player: PlayerId,
    /// The match, once the first of it has arrived.
    pub watched: Option<SpectatorView>,
    heard: Option<Instant>,
}

impl Watching {
    /// In a game of turns, the time left for the next move, and the time that every move has.
    pub fn clock(&self, now: Instant) -> Option<(Duration, Duration)> {
        let watched = self.watched.as_ref()?;
        if watched.interruption.is_some() {
            return watched.clock;
        }
        let (left, allowed) = watched.clock?;
        Some((left.saturating_sub(now.saturating_duration_since(self.heard?)), allowed))
    }

    /// While the match is interrupted: how long it still waits.
    pub fn countdown(&self, now: Instant) -> Option<Duration> {
        let left = self.watched.as_ref()?.interruption?.countdown;
        Some(left.saturating_sub(now.saturating_duration_since(self.heard?)))
    }
}

/// What an event meant, where that depends on what came before it. A client may announce it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A challenge has joined [`View::invites`].
    Invited,
    /// A challenge that the player had accepted starts no match after all.
    AcceptedInVain,
    /// The player's own challenge starts no match.
    Declined(Box<Invite>, Reason),
    /// [`View::own_match`] is a match that has begun, or has been taken up again after a restart.
    MatchBegan,
    /// [`View::party`] is one that the player has opened or joined, or has come back to.
    PartyBegan,
    /// [`View::next_match`] is against someone new.
    NewOpponent,
    /// The player has become this to the class.
    ClassStatus(ClassStatus),
}

/// Keeping it up to date.
impl View {
    /// The view of that player, or of a guest, who has no challenges, match or chat.
    pub fn new(me: Option<PlayerId>) -> View {
        View { me, ..View::default() }
    }

    /// Makes it that player's view. What it knows of the lobby stays.
    fn sign_in(&mut self, player: PlayerId) {
        if self.me != Some(player) {
            self.sign_out();
        }
        self.me = Some(player);
        self.lobby.remove(&player);
    }

    fn sign_out(&mut self) {
        self.me = None;
        self.invites.clear();
        self.challenge = None;
        self.own_match = None;
        self.party = None;
        self.seeking = None;
        self.chat.clear();
    }

    /// Drops all that the next connection will tell afresh. What nobody would tell again stays: the chat,
    /// the last result and podium, and what the player seeks.
    pub(crate) fn forget_the_present(&mut self) {
        let View { me, party, own_match, opponent, seeking, chat, standings, membership, .. } =
            std::mem::take(self);
        let (own_match, standings) = (own_match.filter(|own| own.ended.is_some()), standings + 1);
        let party = party.filter(OwnParty::is_over);
        *self =
            View { me, party, own_match, opponent, seeking, chat, standings, membership, ..View::default() };
    }

    /// Has it say what the player seeks, before the engine has been told.
    pub(crate) fn set_seeking(&mut self, setup: Option<Setup>) {
        self.seeking = setup;
    }

    /// Takes in a command on its way to the engine, which sends no event for what a player has
    /// done themselves, such as answering a challenge.
    pub fn sent(&mut self, command: &Command) {
        match command {
            Command::SignIn(key, _) | Command::SignInAsGuest(key, _) => self.sign_in(key.player()),
            Command::SignOut => self.sign_out(),
            Command::Accept(id) | Command::Decline(id) => self.invites.retain(|open| open.invite.id != *id),
            Command::Withdraw => (self.challenge, self.seeking) = (None, None),
            Command::Seek(setup, _) if self.me.is_some() && !self.is_playing() => self.seeking = Some(*setup),
            Command::Watch(player) => {
                self.watching = player.map(|player| Watching { player, watched: None, heard: None });
            }
            Command::Party(command) | Command::PartyWith(_, command) => self.sent_in_party(command),
            Command::Mute(player, true) => self.chat.retain(|line| line.player != *player),
            _ => {}
        }
    }

    /// Takes in an event that has arrived at `now`.
    pub fn apply(&mut self, event: &Event, now: Instant) -> Option<Change> {
        match event {
            // Peers tell of the player's last run, and that may be on its way as they sign in.
            Event::Player(player) if Some(player.id) == self.me => {}
            Event::Player(player) => {
                let before = self.lobby.insert(player.id, player.clone());
                if before.is_some_and(|before| before.name != player.name) {
                    self.rename(player.id, Some(&player.name));
                }
            }
            Event::PlayerDeleted(id) => {
                self.lobby.remove(id);
                self.chat.retain(|line| line.player != *id);
                self.rename(*id, None);
            }
            Event::Class(membership) => return self.on_membership(membership),
            Event::Standings => self.standings += 1,
            Event::Openings(openings) => self.openings = openings.clone(),
            Event::NextMatch(next) => return self.on_next_match(next.clone()),
            Event::Arenas(arenas) => self.on_arenas(arenas, now),
            Event::Parties(parties) => self.parties = parties.clone(),
            Event::Party(state) => return self.on_party(state.as_deref(), now),
            Event::Seeking(setup) => self.seeking = *setup,
            Event::Paused(is_paused) => self.is_paused = *is_paused,
            Event::SpectatorView(watched) => self.on_watched(watched, now),
            Event::Refused(Refusal::NotPlaying | Refusal::NotOnline | Refusal::InMatch) => {
                self.watching.take_if(|watching| watching.watched.is_none());
            }
            Event::Refused(
                Refusal::Paused
                | Refusal::Class(
                    ClassRefusal::Outside
                    | ClassRefusal::Removed
                    | ClassRefusal::Paused
                    | ClassRefusal::Barred,
                ),
            ) => self.seeking = None,
            // The rest can still be on their way when the player has signed out.
            _ if self.me.is_none() => {}
            Event::Invited(invite) => return self.on_invited(invite, now),
            Event::Withdrawn(id) => return self.on_withdrawn(*id),
            Event::Challenging(invite) => self.on_challenging(invite, now),
            Event::Declined(reason) => {
                let ours = self.challenge.take()?;
                return Some(Change::Declined(Box::new(ours.invite), *reason));
            }
            Event::Match(cue, state) => return self.on_match(*cue, state, now),
            Event::Ended(ended) => self.on_ended(*ended),
            Event::Chat(line) => self.on_chat(line),
            _ => {}
        }
        None
    }

    /// Changes a player's name in all that has already been told, or takes it out.
    fn rename(&mut self, player: PlayerId, name: Option<&str>) {
        let shown = name.unwrap_or(Player::NAMELESS);
        for line in self.chat.iter_mut().filter(|line| line.player == player) {
            shown.clone_into(&mut line.name);
        }
        let challenged =
            self.invites.iter_mut().chain(&mut self.challenge).map(|open| &mut open.invite.opponent);
        for opponent in challenged.chain(self.own_match.as_mut().map(|own| &mut own.state.opponent)) {
            if opponent.id == player {
                shown.clone_into(&mut opponent.name);
            }
        }
        if let Some(watched) = self.watching.as_mut().and_then(|watching| watching.watched.as_mut())
            && let Some(side) = watched.players.iter().position(|watched| *watched == player)
        {
            watched.names[side] = name.map(str::to_owned);
        }
    }

    fn on_membership(&mut self, now: &Membership) -> Option<Change> {
        let before = self.membership.replace(now.clone())?;
        let (was, is) = (before.standing?, now.standing?);
        if self.is_outside() {
            self.chat.clear();
        }
        (was != is).then_some(Change::ClassStatus(is))
    }

    fn on_next_match(&mut self, next: Option<NextMatch>) -> Option<Change> {
        let before = std::mem::replace(&mut self.next_match, next);
        let opponent = self.next_match.as_ref()?.opponent;
        before.is_none_or(|before| before.opponent != opponent).then_some(Change::NewOpponent)
    }

    fn on_arenas(&mut self, arenas: &[RunningArena], now: Instant) {
        // The bell ends an arena with no new record.
        if !arenas.iter().map(|arena| arena.id).eq(self.arenas.iter().map(|arena| arena.id)) {
            self.standings += 1;
        }
        self.arenas = arenas.to_vec();
        self.arenas_heard = Some(now);
    }

    fn on_watched(&mut self, watched: &SpectatorView, now: Instant) {
        // It may be the last of a match that was watched before this one.
        if let Some(watching) = &mut self.watching
            && watched.players.contains(&watching.player)
        {
            watching.watched = Some(watched.clone());
            watching.heard = Some(now);
        }
    }

    /// Nobody in mid-match has a challenge open, so news of one is older than the match, whose
    /// latest state has overtaken it.
    fn is_mid_match(&self) -> bool {
        self.own_match.as_ref().is_some_and(|own| own.ended.is_none() && own.state.stage != Stage::Over)
    }

    fn on_invited(&mut self, invite: &Invite, now: Instant) -> Option<Change> {
        if self.is_mid_match() {
            return None;
        }
        self.invites.push(Challenge { invite: invite.clone(), heard: now });
        Some(Change::Invited)
    }

    fn on_withdrawn(&mut self, id: InviteId) -> Option<Change> {
        match self.invites.iter().position(|open| open.invite.id == id) {
            Some(at) => {
                self.invites.remove(at);
                None
            }
            None if self.is_playing() => None,
            None => Some(Change::AcceptedInVain),
        }
    }

    fn on_challenging(&mut self, invite: &Invite, now: Instant) {
        if self.is_mid_match() {
            return;
        }
        // Challenging someone to another game declines their own challenge.
        self.invites.retain(|open| open.invite.opponent.id != invite.opponent.id);
        self.challenge = Some(Challenge { invite: invite.clone(), heard: now });
    }

    fn on_match(&mut self, cue: Cue, state: &MatchView, now: Instant) -> Option<Change> {
        if let Some(own) = &mut self.own_match
            && own.state.id == state.id
            && cue != Cue::Started
        {
            own.state = state.clone();
            own.heard = now;
            return None;
        }
        if self.opponent.replace(state.opponent.id) != Some(state.opponent.id) {
            self.chat.retain(|line| line.audience == Audience::Lobby);
        }
        self.invites.clear();
        self.challenge = None;
        self.watching = None;
        self.seeking = None;
        self.own_match = Some(OwnMatch { state: state.clone(), ended: None, heard: now });
        Some(Change::MatchBegan)
    }

    fn on_ended(&mut self, ended: Ended) {
        if let Some(own) = &mut self.own_match
            && own.state.id == ended.id
        {
            own.ended = Some(ended);
        }
    }

    fn on_chat(&mut self, line: &Line) {
        if self.chat.len() == CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(line.clone());
    }
}

/// What the player knows.
impl View {
    /// Whose view it is. `None` is a guest's.
    pub fn me(&self) -> Option<PlayerId> {
        self.me
    }

    /// Every other player who has been seen, including those who have left.
    pub fn lobby(&self) -> &BTreeMap<PlayerId, Player> {
        &self.lobby
    }

    fn listed(&self) -> impl Iterator<Item = &Player> {
        self.lobby.values().filter(|player| player.bot || !player.outside)
    }

    /// The lobby in the order to list it: the free first, people before bots, and then by points.
    /// People who have no seat in the class are left out.
    pub fn players(&self) -> Vec<&Player> {
        let mut players = Vec::from_iter(self.listed());
        players.sort_by_cached_key(|player| {
            let by_given_name = self.membership.is_some().then(|| alphabetical(&player.name));
            (player.status, player.bot, Reverse(player.points), by_given_name, &player.name)
        });
        players
    }

    /// How many other players are signed in.
    pub fn players_here(&self) -> usize {
        self.listed().filter(|player| player.status != Status::Offline).count()
    }

    /// Another player's status. One who has never been seen is offline.
    pub fn status_of(&self, player: PlayerId) -> Status {
        self.lobby.get(&player).map_or(Status::Offline, |row| row.status)
    }

    /// The challenges that wait for the player's answer, the oldest first.
    pub fn invites(&self) -> &[Challenge] {
        &self.invites
    }

    /// The player's own challenge, while it waits for an answer.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The player's live match, or else their last.
    pub fn own_match(&self) -> Option<&OwnMatch> {
        self.own_match.as_ref()
    }

    /// Whether the player has a match with no result yet.
    pub fn is_playing(&self) -> bool {
        self.own_match.as_ref().is_some_and(|own| own.ended.is_none())
    }

    /// The game that the player looks for someone to play, by quick pairing.
    pub fn seeking(&self) -> Option<Setup> {
        self.seeking
    }

    /// What the player watches. It is `None` again if that was refused, or their own match begins.
    pub fn watching(&self) -> Option<&Watching> {
        self.watching.as_ref()
    }

    /// The latest lines said to that audience, the oldest first. What was said to an opponent
    /// stays until a match against someone else.
    pub fn chat(&self, audience: Audience) -> impl DoubleEndedIterator<Item = &Line> {
        self.chat.iter().filter(move |line| line.audience == audience)
    }

    /// What the player is to the class. `None` outside one, or before its records have arrived.
    pub fn membership(&self) -> Option<&Membership> {
        self.membership.as_ref()
    }

    /// Their standing in it.
    pub fn standing(&self) -> Option<ClassStatus> {
        self.membership()?.standing.filter(|_| self.me.is_some())
    }

    /// Whether they are signed in to a class in which they have no seat, and so may see nothing of it.
    pub fn is_outside(&self) -> bool {
        self.standing().is_some_and(|standing| !standing.is_inside())
    }

    /// Whether play is paused, since the node's disk refuses writes.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The minutes that the class's days are ahead of UTC's.
    pub fn utc_offset(&self) -> Option<i16> {
        self.membership().map(|membership| membership.utc_offset)
    }

    /// A count that rises whenever the boards may have changed.
    pub fn standings(&self) -> u64 {
        self.standings
    }
}

/// What the player may do next.
impl View {
    /// Whether both they and that player are free for a match.
    pub fn can_challenge(&self, player: PlayerId) -> bool {
        self.me.is_some() && !self.is_playing() && self.status_of(player) == Status::Online
    }

    /// Whether the class lets them chat, as anywhere else does.
    pub fn can_chat(&self) -> bool {
        self.membership().is_none_or(|membership| membership.may_chat)
    }

    /// Whether they can ask for a seat in the class, or ask again under another name.
    pub fn can_ask_for_seat(&self) -> bool {
        matches!(self.standing(), Some(ClassStatus::Unseated | ClassStatus::Asking | ClassStatus::Replaced))
    }

    /// Whether that player has a match to watch, and they have none of their own.
    pub fn can_watch(&self, player: PlayerId) -> bool {
        !self.is_playing() && self.status_of(player) == Status::Playing
    }

    /// What to offer once their match has ended.
    pub fn sequel(&self) -> Option<Sequel> {
        let last = &self.own_match.as_ref().filter(|own| own.ended.is_some())?.state;
        if let Some(arena) =
            self.own_arena().filter(|it| last.fixture.is_some_and(|of| of.tournament == it.id))
        {
            return Some(if arena.part == Part::Paused {
                Sequel::GoOn(arena.id)
            } else {
                Sequel::Pause(arena.id)
            });
        }
        if let Some(next) = &self.next_match
            && last.fixture.is_some()
        {
            return Some(Sequel::NextMatch(next.tournament));
        }
        let is_offer = |open: &Challenge| open.invite.rematch && open.invite.opponent.id == last.opponent.id;
        Some(if self.invites.iter().any(is_offer) { Sequel::AcceptRematch } else { Sequel::OfferRematch })
    }

    /// Whether they can ask for [`View::sequel`] now: not while a challenge of theirs is open.
    pub fn can_play_sequel(&self) -> bool {
        self.sequel().is_some() && self.challenge.is_none()
    }
}
