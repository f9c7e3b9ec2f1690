//! What a script is told of parties. The engine gives whole states, and a script wants each thing once, in order.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{OpenParty, PartyRole, PartyStage, PartyView};
use parlor_protocol::games::party::Prompt;
use parlor_protocol::records::PartyId;

use super::fields::{OpenPartyFields, PartyRoundFields, PartyStateFields};
use super::table::{last_round, table_event};
use crate::client::{OwnParty, View};
use crate::json::Event;
use crate::json::translate::millis;

/// While a party has more than so many players, `parties` is sent no more often than this.
const CROWDED: (usize, Duration) = (32, Duration::from_secs(1));
/// How long a round is held back for the table of the one before, whose records travel by another road.
const TABLE_PATIENCE: Duration = Duration::from_secs(1);
/// A round's clock goes back by more than this only when its leader has restarted and opened it again.
const CLOCK_SLACK: Duration = Duration::from_secs(1);

/// The parties that can be joined, as they were last sent.
#[derive(Debug, Default)]
pub(in crate::json) struct Listing {
    sent: Vec<OpenParty>,
    sent_at: Option<Instant>,
    /// When a change that came too soon after that is to be sent.
    due: Option<Instant>,
}

impl Listing {
    pub(in crate::json) fn event(view: &View) -> Event {
        let fields = |open: &OpenParty| OpenPartyFields {
            party: open.id.to_string(),
            kind: open.plan.kind.name(),
            name: open.title.clone(),
            leader: open.leader.clone(),
            leader_id: open.plan.leader.to_string(),
            rounds: open.rounds,
            started: open.started,
            players: open.players.iter().map(|(_, name)| name.clone()).collect(),
        };
        Event::Parties { open: view.parties().iter().map(fields).collect() }
    }

    pub(in crate::json) fn due(&self) -> Option<Instant> {
        self.due
    }

    pub(in crate::json) fn news(&mut self, view: &View, now: Instant) -> Option<Event> {
        let is_crowded = view.parties().iter().any(|open| open.players.len() > CROWDED.0);
        self.due = self.sent_at.map(|at| at + CROWDED.1).filter(|due| is_crowded && now < *due);
        if self.due.is_some() || self.sent == view.parties() {
            return None;
        }
        (self.sent, self.sent_at) = (view.parties().to_vec(), Some(now));
        Some(Listing::event(view))
    }
}

/// What has been told of the party that we lead or play in.
#[derive(Debug, Default)]
pub(in crate::json) struct Teller {
    party: Option<PartyId>,
    state: Option<PartyStateFields>,
    /// The last round whose table has been told, or came before we did. `None` until the leader is heard.
    tabled: Option<usize>,
    /// The last round that is known to have closed.
    closed: usize,
    /// The round that has been told and is still open, and its clock when it was last seen.
    open: Option<(usize, Duration)>,
    /// Until when an open round is held back.
    due: Option<Instant>,
    has_told_the_end: bool,
}

impl Teller {
    pub(in crate::json) fn due(&self) -> Option<Instant> {
        self.due
    }

    /// What is new, in the order to tell it.
    pub(in crate::json) fn news(&mut self, view: &View, now: Instant) -> Vec<Event> {
        let id = view.party().map(|own| own.state.id);
        if self.party != id {
            *self = Teller { party: id, ..Teller::default() };
        }
        let Some(own) = view.party() else { return Vec::new() };
        let news = [self.table(own, view.me()), self.state(&own.state), self.round(own, now)];
        news.into_iter().flatten().collect()
    }

    fn state(&mut self, party: &PartyView) -> Option<Event> {
        let state = PartyStateFields {
            party: party.id.to_string(),
            role: if party.role == PartyRole::Leader { "leader" } else { "player" },
            stage: match party.stage {
                PartyStage::Gathering => "gathering",
                PartyStage::Ready => "ready",
                PartyStage::Open => "open",
                PartyStage::Marking => "marking",
                PartyStage::Results => "results",
                PartyStage::Over => "over",
            },
            round: party.round,
            paused: party.is_paused,
            interrupted: party.is_interrupted,
            answered: party.answered.filter(|_| party.stage == PartyStage::Open).map(|(count, _)| count),
        };
        (self.state.replace(state.clone()).as_ref() != Some(&state)).then_some(Event::PartyState(state))
    }

    fn table(&mut self, own: &OwnParty, me: Option<PlayerId>) -> Option<Event> {
        let PartyView { id, stage, round, .. } = own.state;
        if self.tabled.is_none() && round > 0 {
            self.tabled = Some(if has_missed_round(own) { round } else { round - 1 });
        }
        if stage == PartyStage::Marking {
            self.closed = round;
        }
        if self.has_told_the_end {
            return None;
        }
        let Some(table) = own.table() else {
            self.has_told_the_end = own.is_over() && round == 0;
            return self.has_told_the_end.then(|| Event::PartyCancelled { party: id.to_string() });
        };
        self.has_told_the_end = table.is_over || own.is_over();
        if !self.has_told_the_end && last_round(table) <= self.tabled? {
            return None;
        }
        self.tabled = Some(last_round(table));
        Some(table_event(table, me, self.has_told_the_end))
    }

    fn round(&mut self, own: &OwnParty, now: Instant) -> Option<Event> {
        let PartyView { round, elapsed, is_paused, .. } = own.state;
        let (told, due) = (self.open.take(), self.due.take());
        let prompt = own.state.prompt.as_ref().filter(|_| !self.has_told_the_end)?;
        let is_told = told.is_some_and(|(told, clock)| told == round && elapsed + CLOCK_SLACK >= clock);
        if !is_told && (is_paused || self.tabled >= Some(round)) {
            return None;
        }
        let due = due.unwrap_or(now + TABLE_PATIENCE);
        if !is_told && self.tabled < Some(self.closed) && now < due {
            self.due = Some(due);
            return None;
        }
        self.open = Some((round, elapsed));
        (!is_told).then(|| round_event(own, prompt, now))
    }
}

/// Whether a player has come after the round closed. One who is back after answering it hasn't.
fn has_missed_round(own: &OwnParty) -> bool {
    let PartyView { role, stage, reply, .. } = &own.state;
    matches!(stage, PartyStage::Marking | PartyStage::Results)
        && *role == PartyRole::Player
        && reply.is_none()
}

fn round_event(own: &OwnParty, prompt: &Prompt, now: Instant) -> Event {
    let (sequence, question, choices) = match prompt.clone() {
        Prompt::Recall { text, .. } => (Some(text), None, None),
        Prompt::Question { text, choices } => (None, Some(text), Some(choices)),
        Prompt::Race { .. } => (None, None, None),
    };
    let (board, score) = own.board().map(|play| (play.grid().rows(), play.score())).unzip();
    Event::PartyRound(PartyRoundFields {
        party: own.state.id.to_string(),
        round: own.state.round,
        rounds: own.state.rounds,
        ms: millis(own.left(now).unwrap_or_default()),
        sequence,
        show_ms: prompt.show_time().map(millis),
        question,
        choices,
        board,
        score,
        answered: own.has_answered(),
    })
}
