//! What a client asks of the engine, and why that may be refused.

use std::time::Duration;

use super::party::{PartyCommand, PartyRefusal};
use crate::games::{Action, Illegal, Setup};
use crate::records::{Format, MatchId, TournamentId, Verified};
use crate::replica::{ClassAct, ClassRefusal};
use crate::wire::InviteId;
use crate::{PlayerId, SecretKey};

/// Something that a player asks for. One that can't be done gets a [`Refusal`].
#[derive(Clone, Debug)]
pub enum Command {
    /// Enters the lobby as the key's owner, whose profile this is, and resumes their match.
    SignIn(SecretKey, Verified),
    /// The same for a guest: someone in a browser, for whom this node is the host.
    SignInAsGuest(SecretKey, Verified),
    /// Says what has become of a guest's tabs. While they have none, they are paired with nobody.
    GuestIs(Contact),
    /// Resigns any match, and leaves the lobby.
    SignOut,
    /// Stores and shares this machine's own records.
    Publish(Vec<Verified>),
    /// Challenges a player.
    Challenge(PlayerId, Setup),
    /// Challenges the last opponent to the same game with sides swapped, or accepts their offer.
    Rematch,
    /// Takes our challenge back, and ends any [`Command::Seek`].
    Withdraw,
    /// Accepts a challenge.
    Accept(InviteId),
    /// Declines a challenge.
    Decline(InviteId),
    /// Moves or answers.
    Act(Action),
    /// Says what to answer should the time run out.
    Draft(Action),
    /// Hides the round's prompt early.
    Hide,
    /// Leaves the match.
    Resign,
    /// Leaves that match, if doing so still amounts to what the player was told.
    Leave(MatchId, Leaving),
    /// Opens a tournament for others to enter.
    OpenTournament(Setup, Format, TournamentOptions),
    /// Calls off the tournament that we have open.
    CancelTournament,
    /// Starts it, with those who have entered.
    StartTournament,
    /// Enters an open tournament, in place of any other that hasn't started. Or joins an arena that
    /// runs, or goes on in it after a pause.
    EnterTournament(TournamentId),
    /// Takes our entry back, or withdraws from a tournament that has started.
    LeaveTournament(TournamentId),
    /// Challenges our next opponent in a tournament, or accepts their challenge.
    PlayPairing(TournamentId),
    /// Gives a ruling in a tournament that has started.
    Rule(TournamentId, Ruling),
    /// Follows that player's match, or stops following. It needs no account.
    Watch(Option<PlayerId>),
    /// Says a line of chat.
    Say(Audience, String),
    /// Mutes a player, which also declines their challenges, or lets them speak again.
    Mute(PlayerId, bool),
    /// Does something in the class, as the key's owner, who needn't be signed in.
    Class(SecretKey, ClassAct),
    /// Plays whoever wants that game too, and is nearest to this rating.
    Seek(Setup, i32),
    /// Stays in an arena, but is paired no more for now.
    Pause(TournamentId),
    /// Does something about a party.
    Party(PartyCommand),
    /// Does the same for these guests of this node too, who share the player's phone.
    PartyWith(Vec<PlayerId>, PartyCommand),
}

/// A decision on a tournament, other than by playing. Rounds count from 0. All but a vote are the
/// organiser's alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// Gives a player's pairing to their opponent.
    Walkover {
        /// Who is absent.
        player: PlayerId,
        /// The round of that pairing.
        round: usize,
    },
    /// Takes a walkover back.
    UndoWalkover {
        /// Whom it was against.
        player: PlayerId,
        /// The round that it was given in.
        round: usize,
    },
    /// As an entrant, votes for a walkover.
    Vote {
        /// Who is absent.
        player: PlayerId,
        /// The round of their pairing.
        round: usize,
    },
    /// Removes an entrant from an arena.
    Remove {
        /// Whom.
        player: PlayerId,
    },
    /// Lets a removed entrant back.
    LetBack {
        /// Whom.
        player: PlayerId,
    },
    /// Ends the tournament with the table as it stands.
    End,
}

impl Ruling {
    /// Whom it is about, if anyone.
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Ruling::Walkover { player, .. }
            | Ruling::UndoWalkover { player, .. }
            | Ruling::Vote { player, .. }
            | Ruling::Remove { player }
            | Ruling::LetBack { player } => Some(player),
            Ruling::End => None,
        }
    }
}

/// How a host stands with a guest's browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// They have a tab on another device, which shows that the network works.
    Connected,
    /// Their tabs are all on the host's own machine.
    AtTheHost,
    /// They share a phone, and someone else has it just now.
    Resting,
    /// Their last tab has closed.
    Closed,
    /// Their last tab has stopped answering.
    Silent,
}

/// What leaving a live match amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The players haven't both played, so it won't count.
    Aborts,
    /// It is interrupted, and stays unfinished unless it is already decided.
    StopsWaiting,
    /// This machine may be the one that is cut off, so an opponent who is still there wins.
    RisksLoss,
    /// The player loses.
    Resigns,
}

/// What a tournament is called, and how long it runs if it is an arena.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentOptions {
    /// It may be blank.
    pub name: String,
    /// The default is 10 minutes.
    pub length: Duration,
}

impl Default for TournamentOptions {
    fn default() -> TournamentOptions {
        TournamentOptions::new("", None)
    }
}

impl TournamentOptions {
    /// With that name, and for an arena that length.
    pub fn new(name: &str, length: Option<Duration>) -> TournamentOptions {
        TournamentOptions { name: name.to_owned(), length: length.unwrap_or(Duration::from_secs(10 * 60)) }
    }
}

/// Who hears a line of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Everyone who is signed in.
    Lobby,
    /// The other player of our match, live or just ended.
    Opponent,
}

/// Why a command can't be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It needs an account.
    #[error("nobody is signed in")]
    SignedOut,
    /// The profile is another key's, or is deleted.
    #[error("that is not a living profile of this key")]
    WrongProfile,
    /// That player isn't in the lobby.
    #[error("that player is not online")]
    NotOnline,
    /// We are in a match, or about to be.
    #[error("you are already in a match")]
    InMatch,
    /// We have a challenge open.
    #[error("you already have a challenge open: withdraw it first")]
    Challenging,
    /// That challenge isn't open.
    #[error("there is no such challenge")]
    NoChallenge,
    /// We are in no match.
    #[error("there is no match")]
    NoMatch,
    /// The match isn't waiting for us.
    #[error("it is not your turn")]
    NotYourTurn,
    /// That tournament isn't open, or isn't known.
    #[error("there is no such tournament")]
    NoTournament,
    /// We have a tournament open already.
    #[error("you already have a tournament open: start or cancel it first")]
    Hosting,
    /// It has all the entrants that it can take.
    #[error("the tournament is full")]
    TournamentFull,
    /// It has too few to start.
    #[error("a tournament needs at least 3 entrants, and an arena 2")]
    TooFewEntrants,
    /// Only the organiser may.
    #[error("only the organiser can do that")]
    NotOrganiser,
    /// That player has no pairing to play.
    #[error("there is no pairing to play")]
    NoPairing,
    /// That player has no match to watch.
    #[error("that player has no match to watch")]
    NotPlaying,
    /// The line is empty or too long.
    #[error("a line of chat has 1 to 200 characters")]
    ChatLength,
    /// We have said too much just now.
    #[error("too many lines of chat: wait a second")]
    TooFast,
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// Another client of this node is signed in as that player.
    #[error("that player is already signed in on this node")]
    SignedInHere,
    /// The node has all the players that it can take.
    #[error("this node has no room for another player")]
    NodeFull,
    /// A tournament's name is too long.
    #[error("a tournament's name has at most 48 characters")]
    TitleLength,
    /// An arena would be too short or too long.
    #[error("an arena lasts from a second to 180 minutes")]
    ArenaLength,
    /// The tournament has ended.
    #[error("the tournament is over")]
    TournamentOver,
    /// That player isn't in the tournament.
    #[error("that player is not in the tournament")]
    NotEntered,
    /// Its organiser has removed us from the arena.
    #[error("the organiser has removed you from the arena")]
    RemovedFromArena,
    /// It can be done only in an arena.
    #[error("that is only for an arena")]
    NoArena,
    /// That player has no walkover against them.
    #[error("there is no walkover to undo")]
    NoWalkover,
    /// One vote would be enough, and that player is in the lobby.
    #[error("that player is here: play them")]
    StillHere,
    /// What it was given for has changed since.
    #[error("that was for a match or a round that has moved on")]
    MovedOn,
    /// The disk refuses writes.
    #[error("play is paused, since this machine can't save results")]
    Paused,
    /// The class doesn't allow it.
    #[error(transparent)]
    Class(#[from] ClassRefusal),
    /// The party doesn't allow it.
    #[error(transparent)]
    Party(#[from] PartyRefusal),
}
