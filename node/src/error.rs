//! Why a node or an account can't do what was asked.

use std::net::SocketAddr;

use crate::{FileError, PasswordRule};

/// Why something failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file couldn't be used.
    #[error(transparent)]
    File(#[from] FileError),
    /// The node can't listen on that address.
    #[error("can't listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    /// That text names no machine.
    #[error("{0:?} is not the address of a machine")]
    Address(String),
    /// The system knows no host by that name.
    #[error("no machine called {0:?} was found")]
    HostNotFound(String),
    /// An IPv6 address's zone names no interface of this machine.
    #[error("no network interface called {0:?} was found")]
    InterfaceNotFound(String),
    /// This machine or its replica already knows that name.
    #[error("the name {0} is taken")]
    NameTaken(String),
    /// A new password doesn't meet these rules.
    #[error("the password doesn't meet these rules: {0:?}")]
    WeakPassword(Vec<PasswordRule>),
    /// A new password was typed in two ways.
    #[error("the two passwords differ")]
    PasswordsDiffer,
    /// Only in a private room can an account roam.
    #[error("an account can roam only in a private room")]
    NotInRoom,
    /// The account is, or has been, a class's organiser.
    #[error("an organiser's account can't roam")]
    OrganiserRoams,
    /// The account roams, or has, so its locked key is in other hands.
    #[error("an account that has roamed can't be an organiser")]
    HasRoamed,
    /// The account roams, and has been deleted on another machine. It is now erased here too.
    #[error("the account was deleted on another machine")]
    DeletedElsewhere,
    /// No account roams in the room under that name.
    #[error("no account called {0:?} roams in this room")]
    NobodyRoams(String),
    /// Too many accounts have a name for a password to be tried on them all.
    #[error("many accounts have that name: give its tag too")]
    ManyNamesakes,
    /// The class has a later code than this one.
    #[error("the class's code has been replaced")]
    CodeReplaced,
    /// The code replaces a class's first, and no machine has shown this one its proof.
    #[error("no machine with that class code has been reached")]
    CodeUnproved,
    /// The node is in no class, or the account is not its organiser.
    #[error("only a class's organiser can do that")]
    NotOrganiser,
    /// That many minutes from UTC is no time zone.
    #[error("no time zone is {0} minutes from UTC")]
    UtcOffset(i16),
    /// The system refused a thread or the like.
    #[error("can't start the node: {0}")]
    Start(std::io::Error),
    /// The node has stopped with records that its disk refused.
    #[error("{results} results and {others} other records couldn't be saved: {cause}")]
    Unsaved {
        /// The matches among them.
        results: usize,
        /// The rest, such as names, scores and an organiser's decisions.
        others: usize,
        /// Why not.
        cause: FileError,
    },
    /// The node is no longer running.
    #[error("the node has stopped")]
    Stopped,
}
