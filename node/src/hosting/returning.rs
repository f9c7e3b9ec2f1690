//! Guests who have lost their pass, and ask the host to let them back in.

use std::net::IpAddr;

use parlor_protocol::engine::Status;

use super::door::Door;
use super::requests::{Access, Judge, Request};

/// Someone who says that they are one of the host's guests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Returning {
    /// A later one has a higher.
    pub id: u64,
    pub name: String,
    pub address: IpAddr,
    /// The number that their own screen shows.
    pub check: u16,
    pub doubt: Option<Doubt>,
}

/// Why the host should look before letting someone in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Another browser is in that account now.
    IsHere,
    /// Another browser asks for it too.
    AskedTwice,
    /// The account runs the class.
    IsOrganiser,
}

impl Door {
    /// The earliest first. It never blocks for long.
    pub fn returning(&self) -> Vec<Returning> {
        let mut here = self.lately();
        here.retain(|caller| caller.status != Status::Offline);
        let mut asking = Vec::from_iter(self.requests().unanswered().cloned());
        asking.retain(|request| matches!(request.judge, Judge::Host { .. }));
        let is_connected = |player| here.iter().any(|caller| caller.player == player);
        let is_here = |access| match access {
            Access::Account(player) => is_connected(player),
            // A holder who is no guest has joined from a terminal.
            Access::Seat { holder, .. } => is_connected(holder) || self.guests.get(holder).is_none(),
            Access::Device(_) => false,
        };
        let returning = |request: &Request| {
            let Judge::Host { name, is_organiser } = &request.judge else { return None };
            let doubt = if asking.iter().any(|it| it.access == request.access && it.id != request.id) {
                Some(Doubt::AskedTwice)
            } else if is_here(request.access) {
                Some(Doubt::IsHere)
            } else {
                is_organiser.then_some(Doubt::IsOrganiser)
            };
            let Request { id, address, check, .. } = *request;
            Some(Returning { id, name: name.clone(), address, check, doubt })
        };
        asking.iter().filter_map(returning).collect()
    }

    /// Only a request that is the host's to answer is answered, here and in the next.
    pub fn let_back(&self, id: u64) {
        if self.returning().iter().any(|it| it.id == id) {
            self.requests().grant(id);
        }
    }

    pub fn turn_away(&self, id: u64) {
        if self.returning().iter().any(|it| it.id == id) {
            self.requests().forget(id);
        }
    }

    /// Lets in all who have no [`Doubt`], up to the last whom the host was shown.
    pub fn let_all_back(&self, last_shown: u64) {
        for returning in self.returning().iter().filter(|it| it.id <= last_shown && it.doubt.is_none()) {
            self.requests().grant(returning.id);
        }
    }
}
