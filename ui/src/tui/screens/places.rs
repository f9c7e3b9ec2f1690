//! The screen for each of the application's places.

use parlor_node::app::Place;

use super::{boards, lobby, own_match, player, projector, replay, tournament, tournaments, watch};
use crate::tui::context::{Context, Screen};

pub(crate) fn screen_at(cx: &mut Context, place: Place) -> Option<Box<dyn Screen>> {
    Some(match place {
        Place::Lobby => Box::<lobby::LobbyScreen>::default(),
        Place::Match => Box::new(own_match::MatchScreen::new(cx)?),
        Place::Watch(player) => Box::new(watch::WatchScreen(player)),
        Place::Tournaments => Box::<tournaments::TournamentsScreen>::default(),
        Place::Tournament(id) => Box::new(tournament::TournamentScreen::new(id)),
        Place::Projector => Box::new(projector::ProjectorScreen),

        Place::Boards => Box::<boards::Boards>::default(),
        Place::Player(id) => Box::new(player::PlayerPage::new(id)),
        Place::Replay(record) => {
            replay::open(cx, record);
            return None;
        }
    })
}
