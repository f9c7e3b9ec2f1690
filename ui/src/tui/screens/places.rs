//! The screen for each of the application's places.

use parlor_node::app::Place;

use super::{
    account, achievements, boards, class, hosting, lobby, offline, own_match, parties, party, party_report,
    player, practice, projector, question_set, question_sets, replay, revision, solo, tournament,
    tournaments, twenty48, watch,
};
use crate::tui::context::{Context, Screen};

pub(crate) fn screen_at(cx: &Context, place: Place) -> Option<Box<dyn Screen>> {
    Some(match place {
        Place::Lobby => Box::<lobby::LobbyScreen>::default(),
        Place::Match => Box::new(own_match::MatchScreen::new(cx)?),
        Place::Watch(player) => Box::new(watch::WatchScreen(player)),
        Place::Tournaments => Box::<tournaments::TournamentsScreen>::default(),
        Place::Tournament(id) => Box::new(tournament::TournamentScreen::new(id)),
        Place::Projector => Box::new(projector::ProjectorScreen),
        Place::Alone => Box::new(solo::menu()),
        Place::Offline(game) => Box::new(offline::OfflineScreen::new(game)?),
        Place::Practice => Box::new(practice::PracticeScreen),
        Place::Twenty48 => Box::<twenty48::Twenty48Screen>::default(),
        Place::Achievements => Box::<achievements::AchievementsScreen>::default(),
        Place::Boards | Place::BoardOf2048 => Box::new(boards::BoardsScreen::new(place)),
        Place::Player(id) => Box::new(player::PlayerScreen::new(id)),
        Place::Replay(record) => Box::new(replay::ReplayScreen(record)),
        Place::Class => Box::<class::ClassScreen>::default(),
        Place::Waiting => Box::<class::WaitingScreen>::default(),
        Place::Account => Box::new(account::menu()),
        Place::Hosting => Box::<hosting::HostingScreen>::default(),
        Place::Picking => Box::new(class::names()),
        Place::PartyReport(id) => Box::new(party_report::PartyReportScreen::new(id)),
        Place::Revision(id) => Box::new(revision::RevisionScreen::new(id)),
        Place::Parties => Box::<parties::PartiesScreen>::default(),
        Place::Party => Box::<party::PartyScreen>::default(),
        Place::QuestionSets => Box::new(question_sets::menu()),
        Place::QuestionSet(id) => Box::new(question_set::QuestionSetScreen::new(id)),
        Place::Teacher | Place::Lesson | Place::Enrolment => {
            return None;
        }
    })
}
