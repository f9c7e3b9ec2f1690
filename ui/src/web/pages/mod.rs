//! The live pages, by their paths.

mod account;
mod alone;
mod boards;
mod class;
mod host;
mod lobby;
mod own_match;
mod player;
mod projector;
mod replay;
mod tournament;
mod tournaments;
mod watch;

use super::context::{Context, Page};
use super::door::HOST_PATH;
use super::paths::PROJECTOR_PATH;
use super::registry::TabRole;

/// A new page for that path, if that visitor has one there.
pub(super) fn open(cx: &Context, path: &str) -> Option<Box<dyn Page>> {
    match cx.role {
        TabRole::Guest(_) if cx.is_outside() => for_guest_with_no_seat(path),
        TabRole::Guest(_) => for_guest(path),
        TabRole::Host if path.starts_with(HOST_PATH) => Some(Box::<host::Host>::default()),
        TabRole::Projector if path == PROJECTOR_PATH => Some(Box::new(projector::ProjectorPage)),
        TabRole::Host | TabRole::Projector => None,
    }
}

/// Whether anyone has a page at that path.
pub(super) fn exists(path: &str) -> bool {
    path == PROJECTOR_PATH || path.starts_with(HOST_PATH) || for_guest(path).is_some()
}

fn for_guest_with_no_seat(path: &str) -> Option<Box<dyn Page>> {
    match path {
        "/" => Some(Box::<class::WaitingPage>::default()),
        "/account" => Some(Box::<account::Account>::default()),
        _ => None,
    }
}

fn for_guest(path: &str) -> Option<Box<dyn Page>> {
    Some(match Vec::from_iter(path.strip_prefix('/')?.split('/'))[..] {
        [""] => Box::new(lobby::LobbyPage),
        ["alone"] => Box::new(alone::Menu),
        ["alone", game] => alone::open(game)?,
        ["match"] => Box::new(own_match::MatchPage),
        ["boards"] => Box::<boards::Boards>::default(),
        ["boards", "2048"] => Box::new(boards::Boards::of_2048()),
        ["player", player] => Box::new(player::PlayerPage::new(player.parse().ok()?)),
        ["replay", record] => Box::new(replay::ReplayPage::new(record.parse().ok()?)),
        ["tournaments"] => Box::new(tournaments::TournamentsPage),
        ["tournaments", id] => Box::new(tournament::TournamentPage(id.parse().ok()?)),
        ["watch", player] => Box::new(watch::WatchPage(player.parse().ok()?)),
        ["class"] => Box::<class::ClassPage>::default(),
        ["account"] => Box::<account::Account>::default(),
        _ => return None,
    })
}
