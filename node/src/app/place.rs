//! The screens, by name, and who may see each.

use parlor_protocol::PlayerId;
use parlor_protocol::games::Game;
use parlor_protocol::records::{PartyId, RecordId, TournamentId};

use crate::questions::SetId;

/// A screen, and what it is about. A browser gives each a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    /// The player's own match, live or just ended.
    Match,
    /// That player's match, as a spectator sees it.
    Watch(PlayerId),
    Tournaments,
    Tournament(TournamentId),
    /// The parties that can be joined, and opening a new one.
    Parties,
    /// The party that the player leads or plays in.
    Party,
    /// Who answered what in a party.
    PartyReport(PartyId),
    /// Practising the rounds of a party that the player missed.
    Revision(PartyId),
    /// This machine's sets of questions.
    QuestionSets,
    /// One set of questions, to be mended and played.
    QuestionSet(SetId),
    Projector,
    /// The menu of games that need nobody else.
    Alone,
    /// That game against the computer, or for two on one device.
    Offline(Game),
    Practice,
    Twenty48,
    /// The player's kept games of 2048.
    Achievements,
    Boards,
    /// The same, opened at the board of 2048.
    BoardOf2048,
    Player(PlayerId),
    Replay(RecordId),
    Class,
    /// All that someone with no seat sees of a class.
    Waiting,
    Account,
    Hosting,
    /// The teacher and her classes. It and the next two are parts of the host's page.
    Teacher,
    Lesson,
    Enrolment,
    /// Where a terminal picks a name from the roll.
    Picking,
}

impl Place {
    /// Where that game is played alone.
    pub fn alone_at(game: Game) -> Place {
        if game == Game::Memory { Place::Practice } else { Place::Offline(game) }
    }

    /// The name of the game that is played alone there.
    pub fn game_alone(self) -> Option<&'static str> {
        match self {
            Place::Offline(game) => Some(game.name()),
            Place::Practice => Some(Game::Memory.name()),
            Place::Twenty48 => Some("2048"),
            _ => None,
        }
    }

    /// Whether there are any number like it, so that only the latest few can be remembered.
    pub(super) fn is_one_of_many(self) -> bool {
        matches!(
            self,
            Place::Watch(_)
                | Place::Tournament(_)
                | Place::Player(_)
                | Place::Replay(_)
                | Place::PartyReport(_)
                | Place::Revision(_)
                | Place::QuestionSet(_)
        )
    }

    /// Where to go when it closes, for a client that keeps no stack of screens.
    pub fn parent(self) -> Place {
        match self {
            Place::Tournament(_) => Place::Tournaments,
            Place::PartyReport(_) => Place::Parties,
            Place::Revision(id) => Place::PartyReport(id),
            Place::QuestionSet(_) => Place::QuestionSets,
            _ => Place::Lobby,
        }
    }
}

/// What an app's windows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Terminal,
    /// A guest's browsers.
    Guest,
    /// The host's own page. In a class it may be signed in as the organiser, and is then her desk.
    HostsPage,
    Projector,
}
