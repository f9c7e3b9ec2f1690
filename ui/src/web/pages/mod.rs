//! The live pages, by their places.

mod account;
mod alone;
mod boards;
mod class;
mod host;
mod lobby;
mod own_match;
mod parties;
mod party;
mod party_report;
mod player;
mod projector;
mod question_set;
mod question_sets;
mod replay;
mod revision;
mod tournament;
mod tournaments;
mod watch;

use parlor_node::app::Place;

use super::context::Page;

pub(super) fn at(place: Place) -> Box<dyn Page> {
    match place {
        Place::Lobby => Box::new(lobby::LobbyPage),
        Place::Match => Box::new(own_match::MatchPage),
        Place::Watch(player) => Box::new(watch::WatchPage(player)),
        Place::Tournaments => Box::new(tournaments::TournamentsPage),
        Place::Tournament(id) => Box::new(tournament::TournamentPage(id)),
        Place::Parties => Box::new(parties::PartiesPage),
        Place::Party => Box::new(party::PartyPage),
        Place::PartyReport(id) => Box::new(party_report::PartyReportPage(id)),
        Place::Revision(id) => Box::new(revision::RevisionPage(id)),
        Place::QuestionSets => Box::new(question_sets::QuestionSetsPage),
        Place::QuestionSet(id) => Box::new(question_set::QuestionSetPage(id)),
        Place::Projector => Box::new(projector::ProjectorPage),
        Place::Alone => Box::new(alone::MenuPage),
        Place::Offline(game) => Box::new(alone::BoardPage(game)),
        Place::Practice => Box::new(alone::PracticePage),
        Place::Twenty48 | Place::Achievements => Box::new(alone::Twenty48Page),
        Place::Boards | Place::BoardOf2048 => Box::new(boards::BoardsPage(place)),
        Place::Player(player) => Box::new(player::PlayerPage(player)),
        Place::Replay(record) => Box::new(replay::ReplayPage(record)),
        Place::Class => Box::new(class::ClassPage),
        Place::Waiting | Place::Picking => Box::new(class::WaitingPage),
        Place::Account => Box::new(account::AccountPage),
        Place::Hosting | Place::Teacher | Place::Lesson | Place::Enrolment => Box::new(host::HostPage),
    }
}
