//! The party that a client leads, plays in or watches, as the time passes.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Lead, PartyRole, PartyStage, PartyView};
use parlor_protocol::games::party::{Prompt, Reply, race_board};
use parlor_protocol::games::twenty48::{Direction, Moves, Play};
use parlor_protocol::replica::{PartyRow, PartyTable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnParty {
    /// As the engine last told it, but for any reply that is on its way there.
    pub state: PartyView,
    pub(super) heard: Instant,
}

impl OwnParty {
    pub fn is_over(&self) -> bool {
        self.state.stage == PartyStage::Over
    }

    pub fn table(&self) -> Option<&PartyTable> {
        self.state.table.as_deref()
    }

    pub fn row(&self, player: Option<PlayerId>) -> Option<&PartyRow> {
        self.table()?.row(player?)
    }

    /// How long the stage has lasted.
    pub fn elapsed(&self, now: Instant) -> Duration {
        let since =
            if self.state.is_paused { Duration::ZERO } else { now.saturating_duration_since(self.heard) };
        self.state.elapsed + since
    }

    /// What is left of the stage, unless it waits for the leader.
    pub fn left(&self, now: Instant) -> Option<Duration> {
        Some(self.state.allowed?.saturating_sub(self.elapsed(now)))
    }

    /// How much longer a sequence or a word shows, if it still does.
    pub fn shows_for(&self, now: Instant) -> Option<Duration> {
        let show_time = self.state.prompt.as_ref()?.show_time()?;
        show_time.checked_sub(self.elapsed(now)).filter(|left| !left.is_zero())
    }

    /// The moves that we have made in the race.
    fn moves(&self) -> Moves {
        if let Some(Reply::Moves(moves)) = &self.state.reply { moves.clone() } else { Moves::default() }
    }

    /// Our board, while a race is on.
    pub fn board(&self) -> Option<Play> {
        let Some(Prompt::Race { seed }) = self.state.prompt else { return None };
        race_board(seed, &self.moves())
    }

    /// The reply that makes that move in the race, unless it changes nothing.
    pub fn sliding(&self, direction: Direction) -> Option<Reply> {
        self.board()?.step(direction)?;
        let mut moves = self.moves();
        moves.push(direction);
        Some(Reply::Moves(moves))
    }

    /// Whether we have answered the open round, or are stuck in the race.
    pub fn has_answered(&self) -> bool {
        self.state.prompt.as_ref().zip(self.state.reply.as_ref()).is_some_and(|(to, it)| to.is_settled_by(it))
    }

    /// Whether we may answer or move. A race stands still without its leader, whose clock has stopped.
    pub fn can_answer(&self) -> bool {
        let PartyView { role, prompt, is_paused, is_interrupted, .. } = &self.state;
        let is_stopped = *is_paused || (*is_interrupted && matches!(prompt, Some(Prompt::Race { .. })));
        *role == PartyRole::Player && prompt.is_some() && !is_stopped && !self.has_answered()
    }

    /// Whether we lead it, and that can be done now.
    pub fn can_lead(&self, lead: Lead) -> bool {
        let is_gathering = self.state.stage == PartyStage::Gathering;
        let is_possible = match lead {
            Lead::Start | Lead::Teams(_) | Lead::Scoring(_) => is_gathering,
            Lead::Next => !is_gathering,
            Lead::Pause(paused) => !is_gathering && paused != self.state.is_paused,
            Lead::Skip => matches!(self.state.stage, PartyStage::Ready | PartyStage::Open),
            Lead::Wait(_) | Lead::End => true,
        };
        is_possible && self.state.role == PartyRole::Leader && !self.is_over()
    }

    /// Takes the engine's word, which may not have our latest moves yet.
    pub(super) fn follow(&mut self, state: &PartyView, now: Instant) {
        let before = std::mem::replace(&mut self.state, state.clone());
        self.heard = now;
        if let Some(Reply::Moves(moves)) = before.reply
            && state.prompt.is_some()
            && before.prompt == state.prompt
            && moves.len() > self.moves().len()
        {
            self.state.reply = Some(Reply::Moves(moves));
        }
    }
}
