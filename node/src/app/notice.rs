//! What the application tells a player in passing. The clients have the words.

use std::path::PathBuf;

use parlor_protocol::engine::{Line, Membership, NoPath, Reason, Refusal, Warning};
use parlor_protocol::replica::Uncounted;
use parlor_protocol::{CodeError, RealNameError};

use crate::Error;
use crate::client::DateError;
use crate::questions::Flaw;

#[derive(Debug)]
pub enum Notice {
    Failed(Error),
    Refused(Refusal),
    Warning(Warning),
    NoPath(NoPath),
    /// The player's challenge to someone of that name starts no match.
    Declined {
        name: String,
        reason: Reason,
    },
    /// A challenge that they accepted starts none either.
    ChallengeGone,
    /// The match that has begun will earn no class points.
    Uncounted(Uncounted),
    /// Their place in the class is now this.
    Membership(Membership),
    Muted {
        name: String,
        is_muted: bool,
    },
    NotYourMove,
    /// The opponent has said this, for a client whose chat may be out of sight.
    Chat(Line),

    CellTaken,
    Saved,
    /// No more games of 2048 can be kept.
    ResultsAreFull,

    BadName(RealNameError),
    BadCode(CodeError),
    BadDate(DateError),

    /// Admitting everyone has left out those whose name has a seat.
    NamesakesSkipped,
    ClassCodeReplaced,
    /// The teacher has a class of that title already.
    ClassExists(String),
    /// A class list or a sheet of questions can't be read, for this reason.
    BadList(String),
    RollIsFull,
    /// The roll now has so many.
    Enrolled(usize),
    /// An activity needs at least so many players.
    TooFewFor(usize),
    NoLesson,
    LessonIsOver,
    WrongLessonCode,

    /// The machine has no room for more sets of questions.
    SetsAreFull,
    /// So many sheets of a file have each become a set.
    SetsRead(usize),
    /// The sheets of these names hold no questions.
    SheetsSkipped(Vec<String>),
    BadQuestion(Flaw),

    /// The network could read a password here.
    NoPasswordHere,
    TooManyPasswords,
    /// A guest has chosen their first password.
    AccountKept,
    PasswordChanged,
    Roams(bool),
    Exported {
        name: String,
        file: PathBuf,
    },
    /// The account of that name.
    Deleted(String),
    OtherBrowserIsIn,
}

/// A form that can be refused for what was typed in it. It then stays, with a notice that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Dates,
    Name,
    Recovery,
    Password,
    Roaming,
    Export,
    Deletion,
    Class,
    Roll,
    LessonCode,
    Sets,
    Question,
}

impl From<Error> for Notice {
    fn from(error: Error) -> Notice {
        Notice::Failed(error)
    }
}

impl From<RealNameError> for Notice {
    fn from(error: RealNameError) -> Notice {
        Notice::BadName(error)
    }
}

impl From<CodeError> for Notice {
    fn from(error: CodeError) -> Notice {
        Notice::BadCode(error)
    }
}

impl From<DateError> for Notice {
    fn from(error: DateError) -> Notice {
        Notice::BadDate(error)
    }
}
