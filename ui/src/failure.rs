//! Why something has failed. It is put into words only where it is shown.

use std::io::{self, ErrorKind};

use parlor_node::client::DateError;
use parlor_node::{Error, FileError};
use parlor_protocol::{CodeError, NameError, RealNameError};

use crate::output::Stream;
use crate::text::{Lang, plain};

#[derive(Debug)]
pub(crate) enum Failure {
    /// All has been said.
    Silent,
    /// A message that is in the user's language already.
    Worded(String),
    Print(io::Error),
    Node(Error),
    Name(NameError),
    RealName(RealNameError),
    Code(CodeError),
    Date(DateError),
}

impl Failure {
    /// One sentence with the cause and the cure. Empty if all has been said.
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Failure::Silent => String::new(),
            Failure::Worded(message) => message.clone(),
            Failure::Print(error) => lang.cannot_print(error),
            Failure::Node(error) => lang.failure(error),
            Failure::Name(error) => lang.name_problem(*error),
            Failure::RealName(error) => lang.real_name_problem(*error),
            Failure::Code(error) => lang.code_problem(*error),
            Failure::Date(error) => lang.date_problem(error.clone()),
        }
    }

    /// Settles its language, for a caller that goes on in another.
    pub(crate) fn worded(self, lang: Lang) -> Failure {
        Failure::Worded(self.words(lang))
    }

    pub(crate) fn report(&self, lang: Lang) {
        let message = self.words(lang);
        if !message.is_empty() {
            warn(&message);
        }
    }
}

/// Writes a line to stderr. Paths and arguments in it can't drive the terminal.
pub(crate) fn warn(message: &str) {
    drop(Stream::Stderr.line(&format!("parlor: {}", plain(message))));
}

/// Leaves time to read what has just been printed, in a window that closes with the program.
#[cfg(windows)]
pub(crate) fn keep_window_open(lang: Lang) {
    crate::windows::keep_window_open(|| warn(&lang.enter_closes_window()));
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Worded(message)
    }
}

/// Only writing to stdout fails this way.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == ErrorKind::BrokenPipe { Failure::Silent } else { Failure::Print(error) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Node(error)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::Node(Error::File(error))
    }
}

impl From<NameError> for Failure {
    fn from(error: NameError) -> Failure {
        Failure::Name(error)
    }
}

impl From<RealNameError> for Failure {
    fn from(error: RealNameError) -> Failure {
        Failure::RealName(error)
    }
}

impl From<CodeError> for Failure {
    fn from(error: CodeError) -> Failure {
        Failure::Code(error)
    }
}

impl From<DateError> for Failure {
    fn from(error: DateError) -> Failure {
        Failure::Date(error)
    }
}
