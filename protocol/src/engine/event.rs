//! What the engine tells a client.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::command::{Audience, Leaving, Refusal};
use super::party::{OpenParty, PartyView};
use crate::PlayerId;
use crate::games::{Points, Position, Setup, Side};
use crate::records::{ClassRules, Fixture, MatchId, Plan, TournamentId};
use crate::replica::{ClassStatus, Outcome, Uncounted};
use crate::wire::{InviteId, Status};

/// Something that a player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another player appeared or changed.
    Player(Player),
    /// A player in the lobby deleted their account, or was removed from the class.
    PlayerDeleted(PlayerId),
    /// Someone challenges us.
    Invited(Invite),
    /// Their challenge is no longer open, and starts no match.
    Withdrawn(InviteId),
    /// Our challenge is on its way.
    Challenging(Invite),
    /// Our challenge starts no match.
    Declined(Reason),
    /// Why a challenge was unreachable, or a match couldn't be watched. It follows that news.
    NoPath(NoPath),
    /// The match changed.
    Match(Cue, Box<MatchView>),
    /// The match's result is on disk. It comes again if a later record changes it.
    Ended(Ended),
    /// These are now the tournaments that take entries.
    Openings(Vec<Opening>),
    /// Our next tournament match has changed, or its opponent's status has.
    NextMatch(Option<NextMatch>),
    /// The match that we watch has changed.
    SpectatorView(Box<SpectatorView>),
    /// Someone said something, perhaps we ourselves.
    Chat(Line),
    /// The replica changed, and the boards may have.
    Standings,
    /// A command can't be done, and changed nothing.
    Refused(Refusal),
    /// Something is wrong that no command caused.
    Warning(Warning),
    /// This room is a class, and this is now our place in it.
    Class(Membership),
    /// These are now the arenas that run.
    Arenas(Vec<RunningArena>),
    /// We now look for someone to play this with, or no longer do.
    Seeking(Option<Setup>),
    /// Whether play is paused, since the disk refuses writes.
    Paused(bool),
    /// These are now the parties that can be joined.
    Parties(Arc<Vec<OpenParty>>),
    /// The party that we lead, play in or watch has changed, or there is none any more.
    Party(Option<Box<PartyView>>),
}

/// An arena whose time isn't up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningArena {
    /// The tournament.
    pub id: TournamentId,
    /// What was agreed.
    pub plan: Plan,
    /// Its name.
    pub name: Option<String>,
    /// The time left. It stands still while the class is paused, and is told afresh as a pause begins and ends.
    pub left: Duration,
    /// The time that it began with.
    pub length: Duration,
    /// How many have joined.
    pub entrants: usize,
    /// What we are to it.
    pub part: Part,
}

/// What a player is to an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// They haven't joined.
    Outside,
    /// They are paired whenever they are free.
    Playing,
    /// They are in it, and aren't paired for now.
    Paused,
    /// They have left, and can join again.
    Left,
    /// It has no room for them, or has removed them.
    Barred,
}

impl Part {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Part::Outside => "outside",
            Part::Playing => "playing",
            Part::Paused => "paused",
            Part::Left => "left",
            Part::Barred => "barred",
        }
    }
}

/// What a client is to a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    /// Our standing. `None` while nobody is signed in.
    pub standing: Option<ClassStatus>,
    /// The label of our seat, or the name that we have asked for one under.
    pub name: Option<String>,
    /// Whether others are shown what we say.
    pub may_chat: bool,
    /// For the organiser: how many wait for a seat.
    pub asking: usize,
    /// The minutes that the class's days are ahead of UTC's.
    pub utc_offset: i16,
    /// What the class is called.
    pub title: String,
    pub organiser: PlayerId,
    /// Its `paused` says whether a pause holds, which one whose organiser has gone doesn't.
    pub rules: Box<ClassRules>,
}

/// A row of the lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Their key.
    pub id: PlayerId,
    /// Their label.
    pub name: String,
    /// Whether a program plays.
    pub bot: bool,
    /// Whether they are free.
    pub status: Status,
    /// Their match points by our own replica: on the bot boards for a bot, and in a class their seat's.
    pub points: Points,
    /// Whether this is a class in which they have no seat.
    pub outside: bool,
}

impl Player {
    /// Stands for the name of an opponent who has been removed from the class.
    pub const NAMELESS: &str = "?";
}

/// An open challenge, to us or from us.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// Names it in the commands that accept and decline it.
    pub id: InviteId,
    /// The other player.
    pub opponent: Player,
    /// What would be played.
    pub setup: Setup,
    /// Whether it follows our last match, with sides swapped.
    pub rematch: bool,
    /// The tournament that it is a pairing of.
    pub fixture: Option<Fixture>,
    /// Why the match would earn no class points.
    pub uncounted: Option<Uncounted>,
}

/// Why our challenge starts no match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The player said no.
    Declined,
    /// They are in a match.
    Busy,
    /// They have signed out.
    Away,
    /// Their Parlor is too old for that game.
    Unsupported,
    /// They didn't answer in time.
    Lapsed,
    /// No path leads to their machine. An [`Event::NoPath`] says why.
    Unreachable,
    /// We took it back, or accepted another.
    Withdrawn,
}

impl Reason {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Reason::Declined => "declined",
            Reason::Busy => "busy",
            Reason::Away => "away",
            Reason::Unsupported => "unsupported",
            Reason::Lapsed => "lapsed",
            Reason::Unreachable => "unreachable",
            Reason::Withdrawn => "withdrawn",
        }
    }
}

/// Why a match's view is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It has begun, or our node has taken it up again after a restart.
    Started,
    /// It is our move.
    Turn,
    /// A round's prompt is showing.
    Show,
    /// Both have answered a round.
    Round,
    /// It is interrupted, and the countdown runs.
    Interrupted,
    /// It goes on.
    Resumed,
    /// Anything else.
    Changed,
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Our move.
    OurTurn,
    /// Theirs.
    TheirTurn,
    /// The last round's result is showing.
    Review,
    /// The next round is about to open.
    Countdown,
    /// The prompt is showing.
    Show,
    /// Our answer.
    Answer,
    /// Theirs.
    Answered,
    /// Nothing: it has ended.
    Over,
}

/// A match as its player sees it at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchView {
    /// The match.
    pub id: MatchId,
    /// Its game and options.
    pub setup: Setup,
    /// The other player.
    pub opponent: Player,
    /// The tournament that it belongs to.
    pub fixture: Option<Fixture>,
    /// Our side.
    pub side: Side,
    /// The state of the game.
    pub position: Position,
    /// What it is waiting for.
    pub stage: Stage,
    /// The time left in that stage.
    pub left: Duration,
    /// The time that the stage began with.
    pub allowed: Duration,
    /// While it is interrupted: what is left of the countdown. Only [`Stage::Show`] runs then, and
    /// with [`Stake::ClassPaused`] not even that.
    pub countdown: Option<Duration>,
    /// While it is interrupted: what the end of the countdown would bring.
    pub stake: Stake,
    /// Why it will earn no class points.
    pub uncounted: Option<Uncounted>,
    /// The score of the matches in a row that these two played before it, ours first. Both are shown the same.
    pub score_before: Option<[Points; 2]>,
}

/// What the end of a countdown would bring a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The opponent has left, and loses unless they come back.
    Win,
    /// This machine is the one that is cut off, so an opponent who is still there wins.
    Loss,
    /// It isn't known yet which of the two is cut off.
    Unknown,
    /// Nobody is to blame, or the match is too young to count, or is already decided.
    Nothing,
    /// The countdown stands still too, since the disk refuses writes.
    Paused,
    /// The countdown and every stage stand still, since the teacher has paused the class.
    ClassPaused,
}

impl MatchView {
    /// What leaving it would amount to.
    pub fn leaving(&self) -> Leaving {
        match self.stake {
            _ if self.position.steps() < 2 => Leaving::Aborts,
            _ if self.countdown.is_none() => Leaving::Resigns,
            Stake::Loss | Stake::Unknown => Leaving::RisksLoss,
            Stake::Win | Stake::Nothing | Stake::Paused | Stake::ClassPaused => Leaving::StopsWaiting,
        }
    }
}

/// The end of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ended {
    /// The match.
    pub id: MatchId,
    /// How it came out for us.
    pub outcome: Outcome,
    /// What ended it.
    pub cause: Cause,
    /// The recall points that we keep.
    pub recall: Points,
    /// Why it earns no class points.
    pub uncounted: Option<Uncounted>,
    /// After [`Cause::OpponentLeft`], what ended it for them, if their node has said.
    pub their_cause: Option<Cause>,
    /// Whether the class's organiser has named its winner.
    pub awarded: bool,
}

/// What ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Its last step.
    PlayedOut,
    /// We resigned.
    Resigned,
    /// Our move clock ran out.
    TimedOut,
    /// The opponent resigned, or their clock ran out.
    OpponentLeft,
    /// It broke off, and neither player lost by that.
    Interrupted,
    /// We weren't back in time, and lost by that.
    Abandoned,
    /// The opponent wasn't, and we won by that.
    OpponentAbandoned,
}

/// A problem that the player should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// This account is signed in on another node too.
    SignedInTwice,
    /// This account was deleted on another machine, so no board or lobby shows it.
    AccountDeleted,
    /// The replica has reached its limit, and takes only its own players' records.
    /// Only the client that the node started with is told.
    ReplicaFull,
    /// The replica has reached nine tenths of its limit. Only that same client is told.
    ReplicaNearlyFull,
    /// Entering a tournament has taken our entry in another back.
    EntryReplaced,
    /// The tournament that we entered goes on without us: it was full, or our entry came too late.
    LeftOut,
    /// The organiser has removed us from the arena.
    RemovedFromArena,
    /// A match that we were cut off from has turned out lost, since the opponent stayed.
    LostByLeaving,
}

/// A tournament that takes entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The tournament. It keeps this id once it has started.
    pub id: TournamentId,
    /// What is proposed.
    pub plan: Plan,
    /// The organiser's label.
    pub organiser: String,
    /// The labels of those who have entered.
    pub entrants: Vec<String>,
    /// Whether we have.
    pub entered: bool,
    /// Its name.
    pub name: Option<String>,
    /// How long it will run, if it is an arena.
    pub length: Option<Duration>,
}

/// A tournament match that we can play now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMatch {
    /// The tournament.
    pub tournament: TournamentId,
    /// Its game and options.
    pub setup: Setup,
    /// Who opened it.
    pub organiser: PlayerId,
    /// The round, from 1.
    pub round: usize,
    /// Whom we play.
    pub opponent: PlayerId,
    /// Their label, unless their account is deleted or unknown.
    pub name: Option<String>,
    /// Whether they are free.
    pub status: Status,
    /// Whether they are a bot.
    pub bot: bool,
    /// In a knockout, how many rounds come after this one.
    pub rounds_after: Option<usize>,
    /// Whether the tournament seems to have been abandoned.
    pub stale: bool,
}

/// A match between two others. Every step of it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpectatorView {
    /// The match.
    pub id: MatchId,
    /// Its game and options.
    pub setup: Setup,
    /// Its players, by side.
    pub players: [PlayerId; 2],
    /// Their labels, unless an account is deleted or unknown.
    pub names: [Option<String>; 2],
    /// The state of the game.
    pub position: Position,
    /// Whether it has ended, or both players are out of reach.
    pub over: bool,
    /// How it came out, by side, once it is over and its record is here.
    pub outcomes: [Option<Outcome>; 2],
    /// Whether each is a bot.
    pub bots: [bool; 2],
    /// In a game of turns, the time left for the next move, and the time that every move has.
    pub clock: Option<(Duration, Duration)>,
    /// Why play has stopped. The clock stands still meanwhile.
    pub interruption: Option<Interruption>,
    /// If the loser forfeited: [`Cause::Resigned`] or [`Cause::TimedOut`], where a player's node has said which.
    pub loser_cause: Option<Cause>,
}

/// A watched match's wait for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interruption {
    /// Who is away, if that is known.
    pub away: Option<Side>,
    /// What is left of the countdown.
    pub countdown: Duration,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Who said it.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// To whom.
    pub audience: Audience,
    /// What they said, with no control character in it.
    pub text: String,
}

/// A player whose machine can't be reached, directly or through a relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoPath {
    /// Their key.
    pub player: PlayerId,
    /// Their label.
    pub name: String,
    /// Why not.
    pub obstacle: Obstacle,
}

/// What stands between two machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This machine has lost all the others.
    Alone,
    /// There was a path, and nothing answers on it: one of the two has left the network.
    Silent,
    /// The machine between them is full, or doesn't relay for one of their addresses.
    RelayRefuses,
    /// No machine can be reached by both.
    NoRelay,
}

impl Obstacle {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Obstacle::Alone => "alone",
            Obstacle::Silent => "silent",
            Obstacle::RelayRefuses => "relay_refuses",
            Obstacle::NoRelay => "no_relay",
        }
    }
}
