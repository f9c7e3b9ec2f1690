//! Whether a neighbour relays for us.

use std::time::Instant;

use libp2p::core::transport::ListenerId;

/// Where we stand with one neighbour. A listener is never removed: the crate panics if the relay's
/// answer then arrives. It ends with its connection.
#[derive(Clone, Copy)]
pub(in crate::network) enum Reservation {
    Due(Instant),
    /// With whether it refused the last time.
    Asked(ListenerId, Instant, bool),
    Held(ListenerId),
    Failed(Instant),
}

impl Reservation {
    pub(super) fn is_refused(self) -> bool {
        matches!(self, Reservation::Asked(_, _, true) | Reservation::Failed(_))
    }

    pub(super) fn listener(self) -> Option<ListenerId> {
        match self {
            Reservation::Asked(listener, ..) | Reservation::Held(listener) => Some(listener),
            Reservation::Due(_) | Reservation::Failed(..) => None,
        }
    }
}
