//! What a browser's ticket lets it in as, and the tokens that its commands must carry.

use parlor_node::guests::Source;
use parlor_node::hosting::{Door, Purpose, Ticket, is_same_secret, random_secret, read_code};

use super::assets;
use super::paths::{self, HOST_PATH, PROJECTOR_PATH};
use super::registry::TabRole;

/// Why a ticket opens no live page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stopped {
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

/// The secret address of the host's own page.
pub(crate) fn host_address(door: &Door) -> String {
    format!("{}{HOST_PATH}{}", door.site.private_origin(), door.keys.host)
}

pub(super) fn admit(door: &Door, ticket: &Ticket) -> Result<TabRole, Stopped> {
    if let Some(key) = paths::split(&ticket.path).0.strip_prefix(HOST_PATH) {
        return admit_host(door, ticket, key);
    }
    let is_projector = ticket.path == PROJECTOR_PATH;
    match door.guest_with(ticket) {
        _ if is_projector && door.host_browsers().purpose(ticket).is_some() => Ok(TabRole::Projector),
        // The page itself turns away a guest with no seat.
        Some(_) if is_projector => Ok(TabRole::Projector),
        Some(guest) => Ok(TabRole::Guest(guest.account.player)),
        None if is_projector && door.is_a_class() => Err(Stopped::NotOfTheClass),
        None => {
            check_code(door, &ticket.code)?;
            is_projector.then_some(TabRole::Projector).ok_or(Stopped::Nameless)
        }
    }
}

fn admit_host(door: &Door, ticket: &Ticket, key: &str) -> Result<TabRole, Stopped> {
    if key.is_empty() && door.host_browsers().device_purpose(ticket) == Some(Purpose::Hosting) {
        Ok(TabRole::Host)
    } else if !ticket.is_private {
        Err(Stopped::NotTheHostsMachine)
    } else if is_same_secret(key, &door.keys.host) {
        Ok(TabRole::Host)
    } else {
        Err(Stopped::WrongHostKey)
    }
}

fn check_code(door: &Door, typed: &str) -> Result<(), Stopped> {
    let typed = read_code(typed);
    match door.code() {
        Some(_) if typed.is_empty() => Err(Stopped::NoCode),
        Some(code) if !is_same_secret(&typed, &code) => Err(Stopped::WrongCode),
        _ => Ok(()),
    }
}

/// What a live page's commands must carry, which no other site can read. A guest's outlives a
/// restart, but not an update of the script.
pub(super) fn token(door: &Door, ticket: &Ticket, role: TabRole) -> Option<String> {
    let pass = match role {
        TabRole::Guest(_) => ticket.pass.clone()?,
        TabRole::Host => ticket.host_pass.clone()?,
        TabRole::Projector => door.keys.forms.for_purpose(&format!("{:?}", ticket.source)),
    };
    Some(pass.token(&assets::VERSION))
}

/// A new token for a form before the lobby. It needs no cookie, and works only from that source.
pub(super) fn form_token(door: &Door, source: Source) -> String {
    signed(door, &random_secret(), source)
}

pub(super) fn is_form_token(door: &Door, token: &str, source: Source) -> bool {
    token.split_once('-').is_some_and(|(nonce, _)| is_same_secret(token, &signed(door, nonce, source)))
}

fn signed(door: &Door, nonce: &str, source: Source) -> String {
    format!("{nonce}-{}", door.keys.forms.token(&format!("{source:?} {nonce}")))
}
