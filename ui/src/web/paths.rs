//! The path of each of the application's places.

use parlor_node::app::Place;
use parlor_protocol::games::Game;

pub(super) const PROJECTOR_PATH: &str = "/projector";
/// A secret follows it.
pub(super) const HOST_PATH: &str = "/host/";

pub(super) fn path(place: Place) -> String {
    match place {
        Place::Lobby | Place::Waiting => "/".into(),
        Place::Match => "/match".into(),
        Place::Watch(player) => format!("/watch/{player}"),
        Place::Tournaments => "/tournaments".into(),
        Place::Tournament(id) => format!("/tournaments/{id}"),
        Place::Projector => PROJECTOR_PATH.into(),
        Place::Alone => "/alone".into(),
        Place::Offline(game) => format!("/alone/{}", game.name()),
        Place::Practice => format!("/alone/{}", Game::Memory.name()),
        Place::Twenty48 | Place::Achievements => "/alone/2048".into(),
        Place::Boards => "/boards".into(),
        Place::BoardOf2048 => "/boards/2048".into(),
        Place::Player(player) => format!("/player/{player}"),
        Place::Replay(record) => format!("/replay/{record}"),
        Place::Class => "/class".into(),
        Place::Account => "/account".into(),
        Place::Hosting => HOST_PATH.into(),
    }
}

pub(super) fn place(path: &str) -> Option<Place> {
    Some(match Vec::from_iter(path.strip_prefix('/')?.split('/'))[..] {
        [""] => Place::Lobby,
        ["match"] => Place::Match,
        ["watch", player] => Place::Watch(player.parse().ok()?),
        ["tournaments"] => Place::Tournaments,
        ["tournaments", id] => Place::Tournament(id.parse().ok()?),
        ["projector"] => Place::Projector,
        ["alone"] => Place::Alone,
        ["alone", "2048"] => Place::Twenty48,
        ["alone", game] => Place::alone_at(Game::named(game)?),
        ["boards"] => Place::Boards,
        ["boards", "2048"] => Place::BoardOf2048,
        ["player", player] => Place::Player(player.parse().ok()?),
        ["replay", record] => Place::Replay(record.parse().ok()?),
        ["class"] => Place::Class,
        ["account"] => Place::Account,
        ["host", _, ..] => Place::Hosting,
        _ => return None,
    })
}
