//! What a script may ask.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{BoardFilter, GameChoice};
use super::party::PartyChoice;

/// One line of input.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CommandLine {
    /// On a node of several players, whose command it is.
    #[serde(rename = "as", default, deserialize_with = "name_or_nothing")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    pub player: Option<String>,
    /// What is asked.
    #[serde(flatten)]
    pub command: Command,
}

/// A script for one player may have its own use for this field.
fn name_or_nothing<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(Value::deserialize(field)?.as_str().map(str::to_owned))
}

impl CommandLine {
    /// Reads a line, or says what is wrong with it.
    pub fn parse(line: &str) -> Result<CommandLine, String> {
        let object: Value =
            serde_json::from_str(line).map_err(|error| format!("the line is not JSON: {error}"))?;
        if !object.get("cmd").is_some_and(Value::is_string) {
            return Err("a command is an object with a `cmd` string".into());
        }
        CommandLine::deserialize(&object).map_err(|error| format!("bad command: {error}"))
    }
}

/// A command. One that can't be done gets an `error`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "cmd", rename_all = "snake_case")]
pub enum Command {
    /// Challenges a player.
    Challenge {
        /// An id, label or name.
        to: String,
        /// What to play.
        #[serde(flatten)]
        game: GameChoice,
    },
    /// Challenges the last opponent with sides swapped, or accepts their offer.
    Rematch,
    /// Plays whoever wants that game too, and is nearest in rating.
    Seek {
        /// What to play.
        #[serde(flatten)]
        game: GameChoice,
    },
    /// Takes our challenge back, and ends a `seek`.
    Withdraw,
    /// Accepts a challenge.
    Accept {
        /// As in `invited`.
        invite: String,
    },
    /// Declines a challenge.
    Decline {
        /// As in `invited`.
        invite: String,
    },
    /// Marks a cell.
    Move {
        /// From 0, row by row.
        cell: usize,
    },
    /// Answers a round of memory.
    Answer {
        /// The sequence, as recalled.
        text: String,
    },
    /// Leaves the match.
    Resign,
    /// Asks for `status`.
    Status,
    /// Follows a player's match.
    Watch {
        /// An id, label or name.
        player: String,
    },
    /// Stops following it.
    Unwatch,
    /// Says a line of chat.
    Say {
        /// 1 to 200 characters.
        text: String,
        /// `lobby`, the default, or `match`.
        to: Option<String>,
    },
    /// Hides a player's chat, and declines their challenges.
    Mute {
        /// An id, label or name.
        player: String,
    },
    /// Undoes `mute`.
    Unmute {
        /// An id, label or name.
        player: String,
    },
    /// Turns `chat` events on or off.
    Chat {
        /// Whether to get them.
        on: bool,
    },
    /// Opens a tournament. The organiser plays only if they also join.
    #[serde(rename = "tournament.open")]
    OpenTournament {
        /// `round_robin`, `knockout` or `arena`.
        format: String,
        /// Up to 48 characters.
        name: Option<String>,
        /// How long an arena runs: up to 180, and 10 by default.
        minutes: Option<f64>,
        /// What to play.
        #[serde(flatten)]
        game: GameChoice,
    },
    /// Calls off the one that we have open.
    #[serde(rename = "tournament.cancel")]
    CancelTournament,
    /// Starts it.
    #[serde(rename = "tournament.start")]
    StartTournament,
    /// Asks for `tournaments`.
    #[serde(rename = "tournament.list")]
    ListTournaments,
    /// Enters an open tournament. Or joins an arena that runs, or goes on in it after a pause.
    #[serde(rename = "tournament.join")]
    JoinTournament {
        /// Its id.
        tournament: String,
    },
    /// Takes our entry back, or withdraws after the start.
    #[serde(rename = "tournament.leave")]
    LeaveTournament {
        /// Its id.
        tournament: String,
    },
    /// Challenges our next opponent, or accepts their challenge.
    #[serde(rename = "tournament.play")]
    PlayPairing {
        /// Its id.
        tournament: String,
    },
    /// Follows a tournament, as opening or joining does.
    #[serde(rename = "tournament.show")]
    ShowTournament {
        /// Its id.
        tournament: String,
    },
    /// As the organiser, gives a player's next pairing to their opponent.
    #[serde(rename = "tournament.walkover")]
    Walkover {
        /// Its id.
        tournament: String,
        /// The one who is absent.
        player: String,
        /// The round that it is for, from 1. Without it, that is their next, or with `undo` their last walkover's.
        round: Option<usize>,
        /// Whether to undo it instead.
        #[serde(default)]
        undo: bool,
    },
    /// As an entrant, votes for a walkover.
    #[serde(rename = "tournament.vote")]
    Vote {
        /// Its id.
        tournament: String,
        /// The one who is absent.
        player: String,
        /// The round that it is for, from 1. Without it, that is their next.
        round: Option<usize>,
    },
    /// Stays in an arena, but is paired no more for now.
    #[serde(rename = "tournament.pause")]
    Pause {
        /// Its id.
        tournament: String,
    },
    /// As the organiser, ends a tournament with the table as it stands.
    #[serde(rename = "tournament.end")]
    EndTournament {
        /// Its id.
        tournament: String,
    },
    /// As the organiser, removes an entrant from an arena.
    #[serde(rename = "tournament.remove")]
    RemoveEntrant {
        /// Its id.
        tournament: String,
        /// An id, label or name.
        player: String,
        /// Whether to let them back instead.
        #[serde(default)]
        undo: bool,
    },
    /// Says whether `tournament` events hold every pairing, as they do at first.
    #[serde(rename = "tournament.rounds")]
    TournamentRounds {
        /// Whether they do.
        on: bool,
    },
    /// Opens a party, and leads it. Its leader doesn't play.
    #[serde(rename = "party.open")]
    OpenParty(PartyChoice),
    /// Joins a party, before or after its start, in place of any other.
    #[serde(rename = "party.join")]
    JoinParty {
        /// Its id.
        party: String,
    },
    /// Leaves the party that we have joined. Our points stay.
    #[serde(rename = "party.leave")]
    LeaveParty,
    /// Starts the party that we lead.
    #[serde(rename = "party.start")]
    StartParty,
    /// Moves it on: from the count to the round, from the round to its table, and from that to the next count.
    #[serde(rename = "party.next")]
    NextInParty {
        /// The round that it is for, from 1. It does nothing once the party is past that one.
        round: Option<usize>,
    },
    /// Drops the round that is open or about to be. Nobody earns anything from it.
    #[serde(rename = "party.skip")]
    SkipRound,
    /// Stops the clock of the party that we lead.
    #[serde(rename = "party.pause")]
    PauseParty,
    /// Starts it again.
    #[serde(rename = "party.resume")]
    ResumeParty,
    /// Ends it with the table as it stands, or before the start calls it off.
    #[serde(rename = "party.end")]
    EndParty,
    /// Answers the open round, or makes a move in a race.
    #[serde(rename = "party.answer")]
    AnswerInParty {
        /// What is typed. In a race it is `left`, `right`, `up` or `down`.
        text: Option<String>,
        /// The position of a choice, from 0.
        choice: Option<usize>,
        /// The round that it is for, from 1. It is refused in any other.
        round: Option<usize>,
    },
    /// Asks for `parties`.
    #[serde(rename = "party.list")]
    ListParties,
    /// Asks for the `party.table` of any party that has started.
    #[serde(rename = "party.show")]
    ShowParty {
        /// Its id.
        party: String,
    },
    /// Asks for a seat in the class.
    #[serde(rename = "class.ask")]
    AskForSeat {
        /// The real name to be admitted under.
        name: String,
    },
    /// Asks for `class`.
    #[serde(rename = "class.show")]
    ShowClass,
    /// As the organiser, seats a player, who needn't have asked. If a seat has that name, they take it over.
    #[serde(rename = "class.admit")]
    Admit {
        /// An id, label or name.
        player: String,
        /// The default is the one that they asked under.
        name: Option<String>,
        /// Whether they get a seat of their own, even if another has that name.
        #[serde(default)]
        second_seat: bool,
        /// The holder of the seat to take over, whatever its name.
        seat: Option<String>,
    },
    /// As the organiser, seats all who ask, but for those whose name has a seat.
    #[serde(rename = "class.admit_all")]
    AdmitAll,
    /// As the organiser, renames the seat that a player holds.
    #[serde(rename = "class.rename")]
    RenameSeat {
        /// An id, label or name.
        player: String,
        /// Its new name.
        name: String,
    },
    /// As the organiser, removes a player, with any seat that they hold.
    #[serde(rename = "class.remove")]
    Remove {
        /// An id, label or name.
        player: String,
        /// Whether to undo that instead.
        #[serde(default)]
        undo: bool,
    },
    /// As the organiser, hides the chat of the seat that a player holds.
    #[serde(rename = "class.silence")]
    Silence {
        /// An id, label or name.
        player: String,
        /// Whether to undo that instead.
        #[serde(default)]
        undo: bool,
    },
    /// As the organiser, makes a match count for nothing.
    #[serde(rename = "class.void")]
    Void {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// Whether to undo that instead.
        #[serde(default)]
        undo: bool,
    },
    /// As the organiser, names the winner of a disputed or unfinished match.
    #[serde(rename = "class.award")]
    Award {
        /// Its id.
        #[serde(rename = "match")]
        match_id: String,
        /// One of its players. Without one, an earlier award is taken back.
        winner: Option<String>,
    },
    /// As the organiser, turns chat on or off for everyone else.
    #[serde(rename = "class.chat")]
    ClassChat {
        /// Whether they may chat.
        on: bool,
    },
    /// As the organiser, lets everyone else open tournaments, or stops that. At first they may not.
    #[serde(rename = "class.open_events")]
    ClassOpenEvents {
        /// Whether they may open them.
        on: bool,
    },
    /// Becomes the organiser, of the class as this node knows it.
    #[serde(rename = "class.recover")]
    Recover {
        /// The recovery code.
        code: String,
    },
    /// Lets the account sign in on any machine of this private room, or stops that.
    #[serde(rename = "roam")]
    Roam {
        /// Whether it may.
        on: bool,
    },
    /// Asks for `leaderboard`.
    #[serde(rename = "leaderboard")]
    Leaderboard {
        /// `points`, the default, or `rating`.
        by: Option<String>,
        /// Which board.
        #[serde(flatten)]
        filter: BoardFilter,
    },
    /// Asks for `results`.
    #[serde(rename = "results")]
    Results {
        /// Which matches.
        #[serde(flatten)]
        filter: BoardFilter,
    },
    /// Starts a game of 2048, in place of any in progress.
    #[serde(rename = "2048.new")]
    New2048 {
        /// 4 to 10. The default is 4.
        size: Option<u8>,
        /// Rows of values, 0 for empty, to study a position unranked.
        board: Option<Vec<Vec<u64>>>,
        /// Whether undo is allowed.
        undo: Option<bool>,
    },
    /// Slides the tiles, which are those of a race while we play in one.
    #[serde(rename = "2048.move")]
    Move2048 {
        /// `left`, `right`, `up` or `down`.
        dir: String,
    },
    /// Takes a move back.
    #[serde(rename = "2048.undo")]
    Undo2048,
    /// Makes it again.
    #[serde(rename = "2048.redo")]
    Redo2048,
    /// Asks for `hint`.
    #[serde(rename = "2048.hint")]
    Hint2048,
    /// Ends the game, and keeps its result.
    #[serde(rename = "2048.finish")]
    Finish2048,
}

impl Command {
    /// Whether, among several players, it must say whose it is.
    pub fn needs_a_player(&self) -> bool {
        !matches!(
            self,
            Command::Status
                | Command::Watch { .. }
                | Command::Unwatch
                | Command::ShowClass
                | Command::Leaderboard { .. }
                | Command::Results { .. }
                | Command::ListTournaments
                | Command::ListParties
                | Command::ShowParty { .. }
                | Command::TournamentRounds { .. }
                | Command::ShowTournament { .. }
        )
    }
}
