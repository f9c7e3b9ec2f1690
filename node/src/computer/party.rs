//! A bot's part in parties. It takes about as long as a person, so that its guesses win no prizes for speed.

use std::time::{Duration, Instant};

use parlor_protocol::engine::{OpenParty, PartyCommand};
use parlor_protocol::games::party::{Prompt, Reply};
use parlor_protocol::games::twenty48::{Direction, Grid};
use parlor_protocol::limits::PARTY_PLAYERS;
use parlor_protocol::records::PartyId;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::level::{Level, Skill};
use super::{hint, memory};
use crate::client::{OwnParty, View};

/// The milliseconds that it takes over an answer, once any sequence has vanished.
const ANSWER_TIME: std::ops::Range<u64> = 1_000..3_000;
/// Its search for a move in a race. One node may run hundreds of bots.
const SEARCH_TIME: Duration = Duration::from_millis(2);
/// It knows no facts. Any answer spares the others from waiting until the time is up.
const TYPED_GUESS: &str = "?";

#[derive(Clone, Debug, Default)]
pub(super) struct PartyGoer {
    /// The parties that it has asked to join, so that one which refuses it isn't asked again.
    asked: Vec<PartyId>,
    /// The round that it last answered, which the engine may not have told back yet.
    answered: Option<(PartyId, usize)>,
    due: Option<Instant>,
}

impl PartyGoer {
    /// When it will next answer or move.
    pub(super) fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Joins a party, unless it is in one whose leader is there.
    pub(super) fn join(&mut self, view: &View) -> Option<PartyCommand> {
        self.asked.retain(|id| view.open_party(*id).is_some());
        let own = view.live_party();
        let is_busy = |own: &OwnParty| !own.state.is_interrupted || view.open_party(own.state.id).is_some();
        if own.is_some_and(is_busy) {
            return None;
        }
        let takes_it =
            |it: &&OpenParty| it.players.len() < *PARTY_PLAYERS.end() && !self.asked.contains(&it.id);
        let party = view.parties().iter().find(takes_it)?.id;
        self.asked.push(party);
        Some(PartyCommand::Join { party, with: None })
    }

    /// Answers or moves if its time for that has come, and otherwise chooses the time.
    pub(super) fn play(
        &mut self,
        view: &View,
        skill: Skill,
        now: Instant,
        random: &mut impl Rng,
    ) -> Option<PartyCommand> {
        let due = self.due.take();
        let own = view.party().filter(|own| own.can_answer())?;
        let (party, round, prompt) = (own.state.id, own.state.round, own.state.prompt.as_ref()?);
        let left = own.left(now).filter(|left| !left.is_zero() && self.answered != Some((party, round)))?;
        if due.is_none_or(|due| now < due) {
            self.due = due.or_else(|| Some(now + delay(own, skill.level, now, random).min(left / 2)));
            return None;
        }
        let reply = match prompt {
            Prompt::Recall { text, alphabet } => {
                Reply::Text(memory::recollect(text, *alphabet, skill, random))
            }
            Prompt::Question { choices, .. } if choices.is_empty() => Reply::Text(TYPED_GUESS.to_owned()),
            Prompt::Question { choices, .. } => Reply::Choice(random.random_range(0..choices.len())),
            Prompt::Race { .. } => own.sliding(slide(own.board()?.grid(), skill.level, random)?)?,
        };
        match reply {
            Reply::Moves(_) => self.due = Some(now + pace(skill.level)),
            Reply::Choice(_) | Reply::Text(_) => self.answered = Some((party, round)),
        }
        Some(PartyCommand::Answer { party, round, reply, took: None })
    }
}

fn delay(own: &OwnParty, level: Level, now: Instant, random: &mut impl Rng) -> Duration {
    match own.state.prompt {
        Some(Prompt::Race { .. }) => pace(level),
        _ => own.shows_for(now).unwrap_or_default() + Duration::from_millis(random.random_range(ANSWER_TIME)),
    }
}

/// The time between its moves in a race.
fn pace(level: Level) -> Duration {
    Duration::from_millis(match level {
        Level::Easy | Level::Casual => 1_000,
        Level::Normal | Level::Club => 600,
        Level::Hard | Level::Expert | Level::Master => 350,
        Level::Perfect => 150,
    })
}

fn slide(grid: &Grid, level: Level, random: &mut impl Rng) -> Option<Direction> {
    if level != Level::Easy {
        return hint::suggest(grid, SEARCH_TIME);
    }
    Direction::ALL.into_iter().filter(|direction| grid.clone().slide(*direction).is_some()).choose(random)
}
