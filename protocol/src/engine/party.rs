//! What a client asks of a party, and what it is told of one.

use std::sync::Arc;
use std::time::Duration;

use crate::PlayerId;
use crate::games::party::{Prompt, Reply, Scoring, Script, ScriptError};
use crate::limits::{MAX_ANSWER_CHARS, MAX_TITLE_CHARS, PARTY_PLAYERS, PARTY_TEAMS};
use crate::records::{PartyId, PartyPlan};
use crate::replica::PartyTable;

#[derive(Clone, Debug)]
pub enum PartyCommand {
    /// Opens a party for others to join, and leads it.
    Open(Script, PartyOptions),
    /// Does something in the party that we lead.
    Lead(Lead),
    /// The same, unless it has left that stage of that round, from 1. A tap can cross with its moving on.
    LeadAt(usize, PartyStage, Lead),
    /// Joins a party, before or after its start, in place of any other.
    Join {
        party: PartyId,
        /// Whose phone we share.
        with: Option<PlayerId>,
    },
    /// Leaves the party that we have joined, or that we have led to its end. Points stay.
    Leave,
    /// Answers the round that is open, or in a race gives every move so far.
    Answer {
        party: PartyId,
        /// From 1.
        round: usize,
        reply: Reply,
        /// How long the prompt had been on the player's screen, if that knows better than the engine.
        took: Option<Duration>,
    },
    /// Follows a party without playing, or stops following. It needs no account.
    Watch(Option<PartyId>),
    /// Takes a party that we have led off the boards, or puts it back.
    Void(PartyId, bool),
}

/// What a leader can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lead {
    Start,
    /// Moves on at once: from the count to the round, from the round to its results, and from those to the next.
    Next,
    /// Drops the round that is open or about to be. Nobody earns anything from it.
    Skip,
    Pause(bool),
    /// Has each round's results stay until [`Lead::Next`], or go by themselves.
    Wait(bool),
    /// Before the start, splits the room into that many teams, or with 0 into none.
    Teams(u8),
    /// Before the start, says how answers are marked.
    Scoring(Scoring),
    /// Ends the party with the table as it stands, or before the start calls it off. A race's scores count.
    End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PartyOptions {
    /// It may be blank.
    pub title: String,
    pub scoring: Scoring,
    /// As [`Lead::Teams`] sets it.
    pub teams: u8,
    /// As [`Lead::Wait`] sets it.
    pub waits: bool,
}

/// Why a [`PartyCommand`] can't be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartyRefusal {
    #[error("there is no such party")]
    NoParty,
    #[error("you lead a party: end it first")]
    Leading,
    #[error("you lead no party")]
    NotLeading,
    #[error("you have joined no party")]
    NotJoined,
    #[error("a party has at most {} players", PARTY_PLAYERS.end())]
    Full,
    #[error("a party needs at least {} players besides its leader", PARTY_PLAYERS.start())]
    TooFew,
    #[error("the party has started already")]
    Started,
    #[error("the party hasn't started")]
    NotStarted,
    #[error("no round is open")]
    NoRound,
    #[error("the party is paused")]
    Paused,
    #[error("you have answered this round already")]
    Answered,
    #[error("the question has no such choice")]
    NoSuchChoice,
    #[error("an answer has from 1 to {MAX_ANSWER_CHARS} characters")]
    AnswerLength,
    /// Such as a text for a question with choices, or moves that don't replay.
    #[error("this round takes no such answer")]
    Foreign,
    #[error("a party has no teams, or from {} to {}", PARTY_TEAMS.start(), PARTY_TEAMS.end())]
    Teams,
    #[error("a party's name has at most {MAX_TITLE_CHARS} characters")]
    TitleLength,
    #[error(transparent)]
    Script(ScriptError),
}

/// A party that can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenParty {
    pub id: PartyId,
    pub plan: PartyPlan,
    /// The leader's label.
    pub leader: String,
    pub title: Option<String>,
    pub rounds: usize,
    pub started: bool,
    /// Those who are in it just now, with their labels.
    pub players: Vec<(PlayerId, String)>,
}

/// What a client is to a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyRole {
    Leader,
    Player,
    Onlooker,
}

/// What a party is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyStage {
    /// Its start.
    Gathering,
    /// A round is about to open.
    Ready,
    /// Answers. It lasts a little longer than its time, for those that are on their way.
    Open,
    /// The records of the round that has closed.
    Marking,
    /// The next round, while the last of the table's shows.
    Results,
    /// Nothing. With no table, it was called off.
    Over,
}

/// A party as one client sees it at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyView {
    pub id: PartyId,
    pub plan: PartyPlan,
    pub role: PartyRole,
    pub stage: PartyStage,
    /// From 1. It is 0 until the start.
    pub round: usize,
    pub rounds: usize,
    /// While a round is open. One that vanishes is to be shown only until `elapsed` reaches its time.
    pub prompt: Option<Prompt>,
    /// How long the stage has lasted, without pauses.
    pub elapsed: Duration,
    /// How long it lasts, unless it waits for the leader.
    pub allowed: Option<Duration>,
    pub is_paused: bool,
    /// Whether nothing has come from the leader for a few seconds.
    pub is_interrupted: bool,
    /// As [`Lead::Wait`] has set it.
    pub waits: bool,
    /// As [`Lead::Teams`] has set it.
    pub teams: u8,
    pub scoring: Scoring,
    /// How many of those who are there have answered, and how many those are. A player isn't told, which
    /// spares every phone a drawing for each answer.
    pub answered: Option<(usize, usize)>,
    /// What we have given in this round.
    pub reply: Option<Reply>,
    /// The best scores of a race that is on, with their players' labels.
    pub racing: Vec<(PlayerId, String, u32)>,
    /// From the start.
    pub table: Option<Arc<PartyTable>>,
}
