//! The path of each of the application's places.

use parlor_node::app::Place;

pub(super) const PROJECTOR_PATH: &str = "/projector";

pub(super) fn path(place: Place) -> String {
    match place {
        Place::Lobby => "/".into(),
        Place::Match => "/match".into(),
        Place::Watch(player) => format!("/watch/{player}"),
        Place::Tournaments => "/tournaments".into(),
        Place::Tournament(id) => format!("/tournaments/{id}"),
        Place::Projector => PROJECTOR_PATH.into(),

        Place::Boards => "/boards".into(),
        Place::Player(player) => format!("/player/{player}"),
        Place::Replay(record) => format!("/replay/{record}"),
    }
}
