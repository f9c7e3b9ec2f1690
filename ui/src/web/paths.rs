//! The path of each of the application's places.

use parlor_node::app::Place;
use parlor_protocol::games::Game;

pub(super) const PROJECTOR_PATH: &str = "/projector";
/// Where the desk posts a file.
pub(super) const ROLL_PATH: &str = "/roll";
/// Where a sheet of questions is posted, or downloaded.
pub(super) const SET_PATH: &str = "/set";
/// A secret follows it, and then the path of any other page that the host has gone to.
pub(super) const HOST_PATH: &str = "/host/";

/// The host's secret part of a path, if it has one, and the path of its page.
pub(super) fn split(path: &str) -> (&str, &str) {
    let Some(rest) = path.strip_prefix(HOST_PATH) else { return ("", path) };
    rest.find('/').map_or((path, "/"), |at| path.split_at(HOST_PATH.len() + at))
}

/// The path of a page, for a tab that is at `present`.
pub(super) fn beside(present: &str, page: &str) -> String {
    match split(present).0 {
        secret if page == "/" && !secret.is_empty() => secret.to_owned(),
        secret => format!("{secret}{page}"),
    }
}

pub(super) fn path(place: Place) -> String {
    match place {
        Place::Lobby | Place::Waiting | Place::Picking => "/".into(),
        Place::Match => "/match".into(),
        Place::Watch(player) => format!("/watch/{player}"),
        Place::Tournaments => "/tournaments".into(),
        Place::Tournament(id) => format!("/tournaments/{id}"),
        Place::Parties => "/parties".into(),
        Place::Party => "/party".into(),
        Place::PartyReport(id) => format!("/parties/{id}"),
        Place::Revision(id) => format!("/parties/{id}/revision"),
        Place::QuestionSets => "/questions".into(),
        Place::QuestionSet(id) => format!("/questions/{id}"),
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
        Place::Hosting | Place::Teacher | Place::Lesson | Place::Enrolment => "/".into(),
    }
}

pub(super) fn place(path: &str) -> Option<Place> {
    Some(match Vec::from_iter(split(path).1.strip_prefix('/')?.split('/'))[..] {
        [""] => Place::Lobby,
        ["match"] => Place::Match,
        ["watch", player] => Place::Watch(player.parse().ok()?),
        ["tournaments"] => Place::Tournaments,
        ["tournaments", id] => Place::Tournament(id.parse().ok()?),
        ["parties"] => Place::Parties,
        ["party"] => Place::Party,
        ["parties", id] => Place::PartyReport(id.parse().ok()?),
        ["parties", id, "revision"] => Place::Revision(id.parse().ok()?),
        ["questions"] => Place::QuestionSets,
        ["questions", id] => Place::QuestionSet(id.parse().ok()?),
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
        _ => return None,
    })
}
