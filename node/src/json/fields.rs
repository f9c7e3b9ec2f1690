//! Groups of fields that commands and events are made of.

use std::net::SocketAddr;

use parlor_protocol::PlayerId;
use parlor_protocol::games::Points;
use serde::{Deserialize, Serialize};

/// A game, as a script names it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GameChoice {
    /// `tictactoe`, `caro` or `memory`.
    pub game: String,
    /// For memory: `ladder`, the default, or `duel`.
    pub mode: Option<String>,
    /// For memory: `digits`, the default, `letters` or `mixed`.
    pub alphabet: Option<String>,
}

/// A game, as a script is told of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GameNames {
    /// Its name.
    pub game: &'static str,
    /// For memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<&'static str>,
    /// For memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<&'static str>,
}

/// Where a node listens, and who plays on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Ready {
    /// Its addresses, the likeliest to be reachable first.
    pub listen: Vec<String>,
    /// The first player's key.
    pub id: Option<String>,
    /// All of them, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<NamedPlayer>>,
}

/// One of several players on a node.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NamedPlayer {
    /// What `as` calls them.
    pub name: String,
    /// Their key.
    pub id: String,
}

/// A tournament.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PlanFields {
    /// Its id.
    pub tournament: String,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// `round_robin`, `knockout` or `arena`.
    pub format: &'static str,
    /// Their key.
    pub organiser: String,
    /// What is played.
    #[serde(flatten)]
    pub game: GameNames,
}

/// A tournament that takes entries.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OpenPlan {
    /// Which it is.
    #[serde(flatten)]
    pub plan: PlanFields,
    /// Their labels.
    pub entrants: Vec<String>,
    /// Whether we are one.
    pub joined: bool,
    /// How long it will run, if it is an arena.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<f64>,
}

/// An arena that runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ArenaFields {
    /// Which it is.
    #[serde(flatten)]
    pub plan: PlanFields,
    /// The time left.
    pub ms: u64,
    /// How many have joined.
    pub entrants: usize,
    /// What we are to it: `outside`, `playing`, `paused`, `left` or `barred`.
    pub part: &'static str,
}

/// A tournament match that we can play now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextPairing {
    /// From 1.
    pub round: usize,
    /// Their label, unless their account is deleted or unknown.
    pub opponent: Option<String>,
    /// Their key.
    pub opponent_id: String,
    /// Whether they are free.
    pub status: &'static str,
}

/// A row of a tournament's table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Standing {
    /// From 1.
    pub rank: usize,
    /// The entrant's key.
    pub id: String,
    /// Their label.
    pub name: Option<String>,
    /// From 1.
    pub seed: usize,
    /// Their match points in it. In an arena a win is 2 and a draw 1.
    pub points: Number,
    /// Matches won.
    pub wins: u32,
    /// Matches drawn.
    pub draws: u32,
    /// Matches lost.
    pub losses: u32,
    /// Whether they have left.
    pub withdrawn: bool,
}

/// Two entrants who meet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PairingFields {
    /// Their keys, where they are known.
    pub players: [Option<String>; 2],
    /// `waiting`, `ready`, `won`, `walkover`, `bye`, `seeded`, `drawn` or `void`.
    pub state: &'static str,
    /// Their key.
    pub winner: Option<String>,
}

/// A round of memory that both have answered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoundFields {
    /// What was shown.
    pub sequence: String,
    /// By seat.
    pub answers: [String; 2],
}

/// A board or a list of results, as a script asks for it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BoardFilter {
    /// `all`, the default, a match game, or for a board `2048` or `parties`.
    pub game: Option<String>,
    /// Whether it is of what bots took part in.
    #[serde(default)]
    pub bots: bool,
    /// Its first day.
    pub since: Option<String>,
    /// Its last day.
    pub until: Option<String>,
    /// A tournament's name or id, for its table or its matches.
    pub tournament: Option<String>,
    /// The best so many rows, or the latest so many results. The default, 0, is all.
    #[serde(default)]
    pub top: usize,
}

/// A seat in a class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SeatFields {
    /// Its holder's key.
    pub id: String,
    /// Its label.
    pub name: String,
    /// The keys of those who held it before.
    pub former: Vec<String>,
    /// Whether its chat is hidden.
    pub silenced: bool,
}

/// Someone who asks for a seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AskingFields {
    /// Their key.
    pub id: String,
    /// The name that they ask under.
    pub name: String,
    /// Their account's label.
    pub account: String,
    /// The holders of the seats with a name like it.
    pub namesakes: Vec<String>,
}

/// Two seats whose results look thrown or misdated.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SuspectFields {
    /// Their holders' keys.
    pub players: [String; 2],
    /// Their labels.
    pub names: [String; 2],
    /// How many results they have that aren't void.
    pub results: usize,
    /// The ids of those that look thrown.
    pub thrown: Vec<String>,
    /// The ids of those that look misdated.
    pub misdated: Vec<String>,
}

/// A match that broke off, and that nobody has won by staying.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct UnsettledFields {
    /// Its id.
    #[serde(rename = "match")]
    pub match_id: String,
    /// Its game.
    pub game: &'static str,
    /// The keys of those who hold its players' seats, the first to move first.
    pub players: [String; 2],
    /// Their labels.
    pub names: [Option<String>; 2],
    /// Whether one of them claims it, and the other says that they were there.
    pub disputed: bool,
    /// The key of the one to whom the organiser has awarded it.
    pub winner: Option<String>,
}

/// Points as a JSON number, whole where they are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Number {
    /// Such as 3.
    Whole(u32),
    /// Such as 3.5.
    WithHalf(f64),
}

impl From<Points> for Number {
    fn from(points: Points) -> Number {
        match points.halves % 2 {
            0 => Number::Whole(points.halves / 2),
            _ => Number::WithHalf(f64::from(points.halves) / 2.0),
        }
    }
}

impl Ready {
    /// For a node with these addresses, and these players by name.
    pub fn new(listen: &[SocketAddr], players: &[(String, PlayerId)]) -> Ready {
        let named = players.iter().map(|(name, id)| NamedPlayer { name: name.clone(), id: id.to_string() });
        Ready {
            listen: listen.iter().map(ToString::to_string).collect(),
            id: players.first().map(|(_, id)| id.to_string()),
            players: (players.len() > 1).then(|| named.collect()),
        }
    }
}
