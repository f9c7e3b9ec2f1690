//! What the application tells a player in passing. The clients have the words.

use parlor_protocol::engine::{Line, Membership, NoPath, Reason, Refusal, Warning};
use parlor_protocol::replica::Uncounted;

use crate::Error;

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
}
