//! The fields of the commands and events of parties.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// A party, as a script opens it. Fields that its kind has no use for are ignored.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyChoice {
    /// `memory`, `questions` or `2048`.
    pub kind: String,
    /// Up to 48 characters. The default is the name of `file`, if there is one.
    pub name: Option<String>,
    /// For memory: how many sequences. The default is 5.
    pub rounds: Option<usize>,
    /// For memory: `digits`, the default, `letters` or `mixed`.
    pub alphabet: Option<String>,
    /// For memory: words to show in place of sequences, one a round.
    pub words: Option<Vec<String>>,
    /// For questions: the path of a sheet or a text that holds them.
    pub file: Option<PathBuf>,
    /// For questions: the questions themselves, in place of `file`.
    pub questions: Option<Vec<QuestionFields>>,
    /// For 2048: how long the race lasts. It is up to 30, and 3 by default.
    pub minutes: Option<f64>,
    /// How many teams to split the players into, from 2 to 8. The default, 0, is none.
    #[serde(default)]
    pub teams: u8,
    /// Whether a quicker right answer earns more, as it does by default.
    pub speed: Option<bool>,
    /// Whether accents count in what is typed, as they do by default.
    pub accents: Option<bool>,
    /// Whether each round's results stay until `party.next`.
    #[serde(default)]
    pub wait: bool,
}

/// A question, as `parlor questions --format json` prints it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct QuestionFields {
    /// Its text.
    pub question: String,
    /// How long it is open for. The default is 20.
    pub seconds: Option<u16>,
    /// From 2 to 6, or none if its answer is typed.
    #[serde(default)]
    pub choices: Vec<String>,
    /// The positions of the right choices, from 0.
    #[serde(default)]
    pub correct: Vec<usize>,
    /// The right answers, if they are typed.
    #[serde(default)]
    pub answers: Vec<String>,
}

/// A party that can be joined.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OpenPartyFields {
    /// Its id.
    pub party: String,
    /// `memory`, `questions` or `2048`.
    pub kind: &'static str,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Their label.
    pub leader: String,
    /// Their key.
    pub leader_id: String,
    /// How many it has.
    pub rounds: usize,
    /// Whether it has started. It can still be joined.
    pub started: bool,
    /// The labels of those who are in it just now.
    pub players: Vec<String>,
}

/// Where the party that we lead or play in has got to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyStateFields {
    /// Its id.
    pub party: String,
    /// `leader` or `player`.
    pub role: &'static str,
    /// `gathering`, `ready`, `open`, `marking`, `results` or `over`.
    pub stage: &'static str,
    /// From 1. It is 0 until the start.
    pub round: usize,
    /// Whether its clock is stopped.
    pub paused: bool,
    /// Whether nothing has come from its leader for a few seconds.
    pub interrupted: bool,
    /// For the leader of an open round: how many have answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<usize>,
}

/// A round of a party that has opened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyRoundFields {
    /// The party's id.
    pub party: String,
    /// From 1.
    pub round: usize,
    /// How many the party has.
    pub rounds: usize,
    /// The time left to answer.
    pub ms: u64,
    /// For memory: what to recall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<String>,
    /// For memory: how long a person is shown it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show_ms: Option<u64>,
    /// For questions: its text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// For questions. It is empty if the answer is typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<String>>,
    /// For 2048: our board, as rows of values with 0 for empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<Vec<u64>>>,
    /// For 2048: our score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    /// Whether we had answered it before a restart. That answer stands.
    pub answered: bool,
}

/// A party's table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyTableFields {
    /// The party's id.
    pub party: String,
    /// The last round that counts, from 1. It is 0 if none does.
    pub round: usize,
    /// The best first.
    pub standings: Vec<PartyStanding>,
    /// The best first. It is empty unless the leader has split the players.
    pub teams: Vec<TeamStanding>,
    /// Whether the table is final.
    pub over: bool,
    /// If that round had choices: the positions of the right ones, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<Vec<usize>>,
    /// If it had choices: how many picked each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread: Option<Vec<usize>>,
    /// The texts that were right in it.
    pub answers: Vec<String>,
    /// How we did in it, if we have a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<OwnResult>,
}

/// A row of a party's table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartyStanding {
    /// From 1. Equal points share one.
    pub rank: usize,
    /// The player's key.
    pub id: String,
    /// Their label.
    pub name: String,
    /// From all rounds.
    pub points: u64,
    /// From 1, if there are teams.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
}

/// A team's row of a party's table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TeamStanding {
    /// From 1.
    pub rank: usize,
    /// From 1.
    pub team: u8,
    /// How many it has.
    pub players: usize,
    /// The mean of their points.
    pub points: u64,
}

/// How we did in a party's round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OwnResult {
    /// Whether an answer of ours counted.
    pub answered: bool,
    /// Whether it was right. In a race it never is.
    pub right: bool,
    /// What it earned.
    pub points: u64,
    /// Our place after it.
    pub rank: usize,
}
