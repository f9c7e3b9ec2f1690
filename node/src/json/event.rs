//! What a script is told.

use serde::Serialize;

use super::fields::*;
use super::party::{OpenPartyFields, PartyRoundFields, PartyStateFields, PartyTableFields};
use super::rows::{BoardFields, ResultFields};

/// One line of output.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct EventLine {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// On a node of several players, whom it is for.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

impl EventLine {
    /// An event for a player, or with `None` for the whole node.
    pub fn new(event: Event, player: Option<String>) -> EventLine {
        EventLine { event, player }
    }
}

/// An event. Later releases add kinds and fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The first event.
    Ready(Ready),
    /// A player appears or changes.
    Player {
        /// Their key.
        id: String,
        /// Their label.
        name: String,
        /// `online`, `playing` or `offline`.
        status: &'static str,
        /// Their match points.
        points: Number,
        /// Whether a program plays.
        bot: bool,
    },
    /// We are challenged.
    Invited {
        /// Names it in `accept` and `decline`.
        invite: String,
        /// The challenger's label.
        from: String,
        /// Their key.
        id: String,
        /// Whether it follows our last match, with sides swapped.
        rematch: bool,
        /// The one that it is a pairing of.
        tournament: Option<String>,
        /// Why it earns no class points: `no_seat`, `one_seat`, `void` or `daily_limit`.
        #[serde(skip_serializing_if = "Option::is_none")]
        uncounted: Option<&'static str>,
        /// What would be played.
        #[serde(flatten)]
        game: GameNames,
    },
    /// Their challenge is no longer open.
    Withdrawn {
        /// As in `invited`.
        invite: String,
    },
    /// Our challenge starts no match.
    Declined {
        /// `declined`, `busy`, `away`, `unsupported`, `lapsed` or `unreachable`.
        reason: &'static str,
    },
    /// Why a player's machine can't be reached.
    NoPath {
        /// Their key.
        id: String,
        /// Their label.
        name: String,
        /// What is in the way.
        cause: &'static str,
        /// The same in words, with its cure.
        message: String,
    },
    /// A match has begun, or goes on after an interruption or a restart.
    Started {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// Their label.
        opponent: String,
        /// Their key.
        opponent_id: String,
        /// Whether we make the first step.
        first: bool,
        /// Whether it had begun before.
        resumed: bool,
        /// Why it earns no class points: `no_seat`, `one_seat`, `void` or `daily_limit`.
        #[serde(skip_serializing_if = "Option::is_none")]
        uncounted: Option<&'static str>,
        /// What is played.
        #[serde(flatten)]
        game: GameNames,
    },
    /// It is our move.
    Turn {
        /// `X`, `O` and `.`, row after row.
        board: String,
        /// The time left.
        ms: u64,
        /// Ours: `X` or `O`.
        mark: &'static str,
        /// The cell that was marked last, unless the board is empty.
        last: Option<u8>,
    },
    /// A round's sequence is showing.
    Show {
        /// From 1.
        round: usize,
        /// What to recall.
        sequence: String,
        /// How long it shows.
        ms: u64,
    },
    /// Both have answered a round.
    Round {
        /// From 1.
        round: usize,
        /// Whether our answer was the sequence.
        exact: bool,
        /// Its characters that were right.
        correct: usize,
        /// The recall points that it earns.
        points: u32,
    },
    /// The match waits for the link or the opponent.
    Interrupted {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// What is left of the countdown.
        ms: u64,
    },
    /// The match's result is on disk. It comes again if a later record changes it.
    Ended {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// `win`, `loss`, `draw`, `unfinished` or `aborted`.
        outcome: &'static str,
        /// The recall points that we keep.
        recall: Number,
        /// `played_out`, `resigned`, `timed_out`, `opponent_resigned`, `opponent_timed_out`, `opponent_left`, `abandoned`, `opponent_abandoned` or `interrupted`.
        cause: &'static str,
        /// From the first rematch on, the running score: ours, and then theirs.
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<[Number; 2]>,
        /// Why it earns no class points: `no_seat`, `one_seat`, `void` or `daily_limit`.
        #[serde(skip_serializing_if = "Option::is_none")]
        uncounted: Option<&'static str>,
    },
    /// The node's state in brief.
    Status {
        /// The records and roaming copies in its replica.
        records: usize,
        /// Equal on replicas that have the same of those.
        digest: String,
        /// Its connected peers.
        peers: usize,
        /// Those of them that are reached through a relay.
        relayed: usize,
    },
    /// The tournaments that take entries have changed.
    Openings {
        /// All of them.
        open: Vec<OpenPlan>,
    },
    /// The answer to `tournament.list`.
    Tournaments {
        /// Those that take entries.
        open: Vec<OpenPlan>,
        /// The others, the newest first.
        started: Vec<PlanFields>,
        /// The arenas among them that run.
        running: Vec<ArenaFields>,
    },
    /// Our next tournament match has changed.
    Pairing {
        /// Null if there is none.
        tournament: Option<String>,
        /// The match.
        #[serde(flatten)]
        next: Option<NextPairing>,
    },
    /// The tournament that we follow has changed.
    Tournament {
        /// Which it is.
        #[serde(flatten)]
        plan: PlanFields,
        /// Its table.
        standings: Vec<Standing>,
        /// The pairings, round by round. It is empty in an arena, and after `tournament.rounds` says so.
        rounds: Vec<Vec<PairingFields>>,
        /// The keys of those who have a match due in the earliest open round and aren't playing, the absent first.
        waiting_for: Vec<String>,
        /// Whether its organiser has fixed the table.
        closed: bool,
        /// Whether it has ended.
        over: bool,
        /// The winner's key.
        champion: Option<String>,
    },
    /// The match that we watch has changed.
    Watching {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// Their keys, by side.
        players: [String; 2],
        /// Their labels.
        names: [Option<String>; 2],
        /// Whether it has ended.
        over: bool,
        /// How it came out, once its record is here.
        outcomes: [Option<&'static str>; 2],
        /// If the loser forfeited and a player's node has said why: `resigned` or `timed_out`.
        #[serde(skip_serializing_if = "Option::is_none")]
        cause: Option<&'static str>,
        /// For a game of marks, the time left for the next move, if that is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        ms: Option<u64>,
        /// While the match is interrupted: what is left of the countdown. `ms` stands still then.
        #[serde(skip_serializing_if = "Option::is_none")]
        countdown_ms: Option<u64>,
        /// The seat that it then waits for, if that is known.
        #[serde(skip_serializing_if = "Option::is_none")]
        away: Option<usize>,
        /// For a game of marks, as in `turn`.
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<String>,
        /// For memory, those that both have answered.
        #[serde(skip_serializing_if = "Option::is_none")]
        rounds: Option<Vec<RoundFields>>,
        /// What is played.
        #[serde(flatten)]
        game: GameNames,
    },
    /// Someone said something, perhaps we ourselves.
    Chat {
        /// Their label.
        from: String,
        /// Their key.
        id: String,
        /// What they said.
        text: String,
        /// `lobby` or `match`.
        to: &'static str,
    },
    /// The arenas that run have changed.
    Arenas {
        /// All of them.
        running: Vec<ArenaFields>,
    },
    /// A `seek` has begun or ended.
    Seeking {
        /// Whether it is on.
        on: bool,
    },
    /// The parties that can be joined have changed. It also answers `party.list`.
    Parties {
        /// All of them.
        open: Vec<OpenPartyFields>,
    },
    /// The party that we lead or play in has moved on.
    #[serde(rename = "party.state")]
    PartyState(PartyStateFields),
    /// A round has opened, or we have come to it. An answer is allowed from now on.
    #[serde(rename = "party.round")]
    PartyRound(PartyRoundFields),
    /// A round has closed, or the party has been ended. It also answers `party.show`.
    #[serde(rename = "party.table")]
    PartyTable(PartyTableFields),
    /// The party has been called off before its start.
    #[serde(rename = "party.cancelled")]
    PartyCancelled {
        /// Its id.
        party: String,
    },
    /// The answer to `class.show`.
    Class {
        /// Its name.
        name: String,
        /// Their key.
        organiser: String,
        /// In the order of their names.
        seats: Vec<SeatFields>,
        /// Those who wait for a seat, the earliest first.
        asking: Vec<AskingFields>,
        /// The keys of those who have been removed.
        removed: Vec<String>,
        /// Whether anyone but the organiser may chat.
        chat: bool,
        /// Whether anyone but the organiser may open a tournament.
        open_events: bool,
        /// The minutes that its days are ahead of UTC's.
        utc_offset: i16,
        /// For the organiser: pairs whose results look thrown or misdated.
        suspects: Vec<SuspectFields>,
        /// For the organiser: the disputed and unfinished matches, and those that were awarded, the newest first.
        unsettled: Vec<UnsettledFields>,
    },
    /// This room is a class, and our place in it has changed.
    Membership {
        /// `organiser`, `seated`, `asking`, `unseated`, `replaced` or `removed`.
        standing: &'static str,
        /// The label of our seat, or the name that we have asked under.
        name: Option<String>,
        /// Whether others are shown what we say.
        chat: bool,
        /// For the organiser: how many wait for a seat.
        asking: usize,
    },
    /// The answer to `roam`.
    Roaming {
        /// Whether the account now signs in on any machine of the room.
        on: bool,
    },
    /// The answer to `leaderboard`.
    Leaderboard {
        /// The best first.
        rows: Vec<BoardFields>,
    },
    /// The answer to `results`.
    Results {
        /// In the order of play.
        rows: Vec<ResultFields>,
    },
    /// The game of 2048, after a command.
    #[serde(rename = "2048")]
    Twenty48 {
        /// Rows of values, 0 for empty.
        board: Vec<Vec<u64>>,
        /// The score.
        score: u64,
        /// The moves made.
        steps: usize,
        /// Whether the command changed the board.
        moved: bool,
        /// The row, column and value of the new tile.
        spawned: Option<(usize, usize, u64)>,
        /// Whether the game has ended.
        over: bool,
        /// Whether it has used undo or a hint.
        assisted: bool,
        /// The party, if the move was in its race.
        #[serde(skip_serializing_if = "Option::is_none")]
        party: Option<String>,
    },
    /// The answer to `2048.hint`.
    Hint {
        /// Null when no move is left.
        dir: Option<&'static str>,
    },
    /// Something is wrong that no command caused.
    Warning {
        /// In English.
        message: String,
    },
    /// A command can't be done, or the node has stopped.
    Error {
        /// In English.
        message: String,
    },
}
