//! Why a command fails.

use parlor_protocol::engine::{PartyRefusal, Refusal};

use crate::Error;

/// Why a command wasn't carried out.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// It is at fault itself, as this says in English.
    #[error("{0}")]
    Command(String),
    /// The node or its disk is.
    #[error(transparent)]
    Node(#[from] Error),
}

impl From<String> for Problem {
    fn from(message: String) -> Problem {
        Problem::Command(message)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::Command(refusal.to_string())
    }
}

impl From<PartyRefusal> for Problem {
    fn from(refusal: PartyRefusal) -> Problem {
        Problem::Command(refusal.to_string())
    }
}
