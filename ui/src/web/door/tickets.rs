//! What a browser's ticket lets it in as, and the tokens that its commands must carry.

use parlor_node::guests::{Guest, Source};

use super::Door;
use super::host_browsers::Purpose;
use super::secrets::{is_same_secret, random_secret, read_code};
use crate::web::assets;
use crate::web::paths::PROJECTOR_PATH;
use crate::web::registry::{TabRole, Ticket};

pub(in crate::web) const HOST_PATH: &str = "/host/";

/// Why a ticket opens no live page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::web) enum Stopped {
    /// It may join, and hasn't yet.
    Nameless,
    NoCode,
    WrongCode,
    WrongHostKey,
    /// The host's page, from a device that hasn't been let in.
    NotTheHostsMachine,
    /// A class's projector, which the join code doesn't open.
    NotOfTheClass,
}

impl Door {
    /// The secret address of the host's own page.
    pub(crate) fn host_address(&self) -> String {
        format!("{}{HOST_PATH}{}", self.site.private_origin(), self.host_key)
    }

    /// Whose ticket it is, unless the host has removed them.
    pub(in crate::web) fn guest_with(&self, ticket: &Ticket) -> Option<Guest> {
        self.guests.holder(ticket.pass.as_ref()?).filter(|guest| !guest.removed)
    }

    pub(in crate::web) fn admit(&self, ticket: &Ticket) -> Result<TabRole, Stopped> {
        if let Some(key) = ticket.path.strip_prefix(HOST_PATH) {
            return self.admit_host(ticket, key);
        }
        let is_projector = ticket.path == PROJECTOR_PATH;
        match self.guest_with(ticket) {
            _ if is_projector && self.host_browsers().purpose(ticket).is_some() => Ok(TabRole::Projector),
            // The page itself turns away a guest with no seat.
            Some(_) if is_projector => Ok(TabRole::Projector),
            Some(guest) => Ok(TabRole::Guest(guest.account.player)),
            None if is_projector && self.is_a_class() => Err(Stopped::NotOfTheClass),
            None => {
                self.check_code(&ticket.code)?;
                is_projector.then_some(TabRole::Projector).ok_or(Stopped::Nameless)
            }
        }
    }

    fn admit_host(&self, ticket: &Ticket, key: &str) -> Result<TabRole, Stopped> {
        if key.is_empty() && self.host_browsers().device_purpose(ticket) == Some(Purpose::Hosting) {
            Ok(TabRole::Host)
        } else if !ticket.is_private {
            Err(Stopped::NotTheHostsMachine)
        } else if is_same_secret(key, &self.host_key) {
            Ok(TabRole::Host)
        } else {
            Err(Stopped::WrongHostKey)
        }
    }

    fn check_code(&self, typed: &str) -> Result<(), Stopped> {
        let typed = read_code(typed);
        match self.code() {
            Some(_) if typed.is_empty() => Err(Stopped::NoCode),
            Some(code) if !is_same_secret(&typed, &code) => Err(Stopped::WrongCode),
            _ => Ok(()),
        }
    }

    /// What a live page's commands must carry, which no other site can read. A guest's outlives a
    /// restart, but not an update of the script.
    pub(in crate::web) fn token(&self, ticket: &Ticket, role: TabRole) -> Option<String> {
        let pass = match role {
            TabRole::Guest(_) => ticket.pass.clone()?,
            TabRole::Host => ticket.host_pass.clone()?,
            TabRole::Projector => self.form_key.for_purpose(&format!("{:?}", ticket.source)),
        };
        Some(pass.token(&assets::VERSION))
    }

    /// A new token for a form before the lobby. It needs no cookie, and works only from that source.
    pub(in crate::web) fn form_token(&self, source: Source) -> String {
        self.signed(&random_secret(), source)
    }

    pub(in crate::web) fn is_form_token(&self, token: &str, source: Source) -> bool {
        token.split_once('-').is_some_and(|(nonce, _)| is_same_secret(token, &self.signed(nonce, source)))
    }

    fn signed(&self, nonce: &str, source: Source) -> String {
        format!("{nonce}-{}", self.form_key.token(&format!("{source:?} {nonce}")))
    }
}
