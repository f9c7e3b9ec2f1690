//! What every screen shows of a party: the leader's, a player's and the projector.

use std::time::{Duration, Instant};

use parlor_protocol::engine::PartyStage;
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::games::party::{Prompt, Reply};
use parlor_protocol::limits::PUBLIC_PLACES;
use parlor_protocol::records::Marked;
use parlor_protocol::replica::{ClosedRound, PartyRow, PartyTable};

use super::{OwnParty, View};

#[derive(Clone, Debug)]
pub struct PartyScene<'a> {
    pub party: &'a OwnParty,
    pub title: Option<&'a str>,
    /// The leader's label, while they are in the lobby.
    pub leader: Option<&'a str>,
    pub scene: Scene<'a>,
    /// What is left of the scene's time, and the whole of that. There is none if it waits for the leader.
    pub time: Option<(Duration, Duration)>,
    /// The player's own row, which nobody else is shown unless it is among [`PartyScene::top`].
    pub own: Option<&'a PartyRow>,
}

#[derive(Clone, Debug)]
pub enum Scene<'a> {
    /// The labels of those who have joined.
    Gathering(Vec<&'a str>),
    Ready,
    /// A sequence, or with no alphabet a word, that is about to vanish.
    Showing {
        text: &'a str,
        alphabet: Option<Alphabet>,
    },
    /// It has vanished, and had so many characters.
    Recalling {
        length: usize,
        alphabet: Option<Alphabet>,
    },
    /// With no choices, the answer is typed.
    Asking {
        text: &'a str,
        choices: &'a [String],
    },
    Racing,
    /// The round has closed, and its records are on their way.
    Marking,
    /// With the player's own answer, if they gave one.
    Results {
        round: &'a ClosedRound,
        spread: Spread<'a>,
        own: Option<&'a Marked>,
    },
    Podium(&'a PartyTable),
    CalledOff,
}

/// How a round's answers fell. What players have typed is never in it, since a whole room sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread<'a> {
    /// Each choice, if the round had any.
    pub choices: Vec<Picked<'a>>,
    pub right: usize,
    pub wrong: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked<'a> {
    pub text: &'a str,
    pub is_right: bool,
    pub count: usize,
}

impl Spread<'_> {
    pub fn of(round: &ClosedRound) -> Spread<'_> {
        let picked = round.task.choices().iter().enumerate().map(|(at, text)| {
            let reply = Reply::Choice(at);
            let is_right = round.task.right_choices().contains(&at);
            let count = round.answers.values().filter(|marked| marked.reply.as_ref() == Some(&reply)).count();
            Picked { text, is_right, count }
        });
        let right = round.answers.values().filter(|marked| marked.mark.is_right).count();
        Spread { choices: picked.collect(), right, wrong: round.answers.len() - right }
    }
}

/// The rows that everyone may see. Nobody is shown to the room for having no points.
pub fn top_of(table: &PartyTable) -> &[PartyRow] {
    &table.rows[..table.rows.iter().take(PUBLIC_PLACES).take_while(|row| row.points > 0).count()]
}

/// How many have as many points as the last of [`top_of`], and no room there.
pub fn tied_below(table: &PartyTable) -> usize {
    let top = top_of(table);
    table.rows[top.len()..]
        .iter()
        .take_while(|row| top.last().is_some_and(|last| last.rank == row.rank))
        .count()
}

fn open_scene(party: &OwnParty, now: Instant) -> Scene<'_> {
    match &party.state.prompt {
        Some(Prompt::Recall { text, alphabet })
            if party.shows_for(now).is_some() && !party.has_answered() =>
        {
            Scene::Showing { text, alphabet: *alphabet }
        }
        Some(Prompt::Recall { text, alphabet }) => {
            Scene::Recalling { length: text.chars().count(), alphabet: *alphabet }
        }
        Some(Prompt::Question { text, choices }) => Scene::Asking { text, choices },
        Some(Prompt::Race { .. }) => Scene::Racing,
        None => Scene::Marking,
    }
}

impl<'a> PartyScene<'a> {
    pub fn of(view: &'a View, now: Instant) -> Option<PartyScene<'a>> {
        let party = view.party()?;
        let (open, table) = (view.open_party(party.state.id), party.table());
        let closed =
            table.and_then(|table| table.rounds.iter().rfind(|it| it.round + 1 == party.state.round));
        let scene = match (party.state.stage, closed) {
            (PartyStage::Gathering, _) => Scene::Gathering(
                open.iter().flat_map(|open| &open.players).map(|(_, name)| name.as_str()).collect(),
            ),
            (PartyStage::Ready, _) => Scene::Ready,
            (PartyStage::Open, _) => open_scene(party, now),
            (PartyStage::Results, Some(round)) => Scene::Results {
                round,
                spread: Spread::of(round),
                own: view.me().and_then(|me| round.answers.get(&me)),
            },
            (PartyStage::Marking | PartyStage::Results, _) => Scene::Marking,
            (PartyStage::Over, _) => {
                table.filter(|it| !it.rounds.is_empty()).map_or(Scene::CalledOff, Scene::Podium)
            }
        };
        let mut shown = PartyScene {
            party,
            title: open
                .and_then(|open| open.title.as_deref())
                .or(table.and_then(|table| table.title.as_deref())),
            leader: open.map(|open| open.leader.as_str()),
            time: party.left(now).zip(party.state.allowed),
            own: party.row(view.me()),
            scene,
        };
        if matches!(shown.scene, Scene::Showing { .. }) {
            shown.time = party.shows_for(now).zip(party.state.prompt.as_ref().and_then(Prompt::show_time));
        }
        Some(shown)
    }

    /// Has a sequence that is showing vanish early.
    pub fn hide(&mut self, now: Instant) {
        if let Scene::Showing { text, alphabet } = self.scene {
            self.scene = Scene::Recalling { length: text.chars().count(), alphabet };
            self.time = self.party.left(now).zip(self.party.state.allowed);
        }
    }

    pub fn top(&self) -> &'a [PartyRow] {
        self.party.table().map_or(&[], top_of)
    }

    /// Whether its clock runs.
    pub fn is_running(&self) -> bool {
        !self.party.state.is_paused
    }

    /// Whether a round is open only for the answers that are on their way.
    pub fn is_time_up(&self) -> bool {
        self.party.state.stage == PartyStage::Open && self.time.is_some_and(|(left, _)| left.is_zero())
    }

    /// How soon it changes with no word from the engine.
    pub fn changes_in(&self) -> Option<Duration> {
        let left = self.time.filter(|_| self.is_running() && self.party.state.stage == PartyStage::Open)?.0;
        (!left.is_zero()).then_some(left)
    }
}
