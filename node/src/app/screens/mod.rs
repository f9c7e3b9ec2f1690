//! One model for each screen. A new one needs a line in the table below, a [`Place`], and an arm in `Screen::at`.

pub mod account;
pub mod achievements;
pub mod alone;
pub mod boards;
pub mod class;
pub mod enrolment;
pub mod frame;
pub mod hosting;
pub mod lesson;
pub mod lobby;
pub mod offline;
pub mod own_match;
pub mod parties;
pub mod party;
pub mod party_report;
pub mod picking;
pub mod player;
pub mod practice;
pub mod projector;
pub mod question_set;
pub mod question_sets;
pub mod replay;
pub mod revision;
pub mod teacher;
pub mod tournament;
pub mod tournaments;
pub mod twenty48;
pub mod waiting;
pub mod watch;

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::model::Model;
use super::place::Place;

/// What a model makes of an action.
pub(super) enum Judgement {
    Refuse,
    Ask(Question),
    Do,
}

/// Joins the models' types into one enum of each kind, and passes each call to its model.
macro_rules! screens {
    ($($name:ident: $module:ident::$model:ident,)*) => {
        /// An action of any screen. A browser sends it as JSON.
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Action {
            $($name($module::Action),)*
        }

        /// A question of any screen.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Question {
            $($name($module::Question),)*
        }

        $(impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Action {
                Action::$name(action)
            }
        })*

        pub(super) enum Screen {
            $($name(Box<$module::$model>),)*
        }

        impl Screen {
            pub(super) fn model<M: Model>(&self) -> Option<&M> {
                match self {
                    $(Screen::$name(model) => (&**model as &dyn Any).downcast_ref(),)*
                }
            }

            pub(super) fn judge(&self, cx: &Context, action: &Action) -> Judgement {
                match (self, action) {
                    $((Screen::$name(model), Action::$name(action)) if model.allows(cx, action) => {
                        model.asks(cx, action).map(Question::$name).map_or(Judgement::Do, Judgement::Ask)
                    })*
                    _ => Judgement::Refuse,
                }
            }

            pub(super) fn act(&mut self, cx: &mut Context, action: Action) {
                match (self, action) {
                    $((Screen::$name(model), Action::$name(action)) => model.act(cx, action),)*
                    _ => {}
                }
            }

            pub(super) fn enter(&mut self, cx: &mut Context) {
                match self {
                    $(Screen::$name(model) => model.enter(cx),)*
                }
            }

            pub(super) fn update(&mut self, cx: &mut Context) {
                match self {
                    $(Screen::$name(model) => model.update(cx),)*
                }
            }

            pub(super) fn is_busy(&self) -> bool {
                match self {
                    $(Screen::$name(model) => model.is_busy(),)*
                }
            }

            pub(super) fn leave(&mut self, cx: &mut Context) {
                match self {
                    $(Screen::$name(model) => model.leave(cx),)*
                }
            }
        }
    };
}

screens! {
    Frame: frame::Frame,
    Lobby: lobby::Lobby,
    Match: own_match::Match,
    Watch: watch::Watch,
    Tournaments: tournaments::Tournaments,
    Tournament: tournament::Tournament,
    Parties: parties::Parties,
    Party: party::Party,
    PartyReport: party_report::PartyReport,
    Revision: revision::Revision,
    QuestionSets: question_sets::QuestionSets,
    QuestionSet: question_set::QuestionSet,
    Projector: projector::Projector,
    Alone: alone::Alone,
    Offline: offline::Offline,
    Practice: practice::Practising,
    Twenty48: twenty48::Sliding,
    Achievements: achievements::Achievements,
    Boards: boards::Boards,
    Player: player::Player,
    Replay: replay::Replaying,
    Class: class::Class,
    Waiting: waiting::Waiting,
    Account: account::Account,
    Hosting: hosting::Hosting,
    Teacher: teacher::Teacher,
    Lesson: lesson::Leading,
    Enrolment: enrolment::Enrolling,
    Picking: picking::Picking,
}

impl Screen {
    /// A new model for that place.
    pub(super) fn at(place: Place) -> Screen {
        match place {
            Place::Lobby => Screen::Lobby(Box::default()),
            Place::Match => Screen::Match(Box::default()),
            Place::Watch(player) => Screen::Watch(watch::Watch::new(player).into()),
            Place::Tournaments => Screen::Tournaments(Box::default()),
            Place::Tournament(id) => Screen::Tournament(tournament::Tournament::new(id).into()),
            Place::Parties => Screen::Parties(Box::default()),
            Place::Party => Screen::Party(Box::default()),
            Place::PartyReport(id) => Screen::PartyReport(party_report::PartyReport::new(id).into()),
            Place::Revision(id) => Screen::Revision(revision::Revision::new(id).into()),
            Place::QuestionSets => Screen::QuestionSets(Box::default()),
            Place::QuestionSet(id) => Screen::QuestionSet(question_set::QuestionSet::new(id).into()),
            Place::Projector => Screen::Projector(Box::default()),
            Place::Alone => Screen::Alone(alone::Alone.into()),
            Place::Offline(game) => Screen::Offline(offline::Offline::new(game).into()),
            Place::Practice => Screen::Practice(Box::default()),
            Place::Twenty48 => Screen::Twenty48(Box::default()),
            Place::Achievements => Screen::Achievements(achievements::Achievements.into()),
            Place::Boards => Screen::Boards(Box::default()),
            Place::BoardOf2048 => Screen::Boards(boards::Boards::of_2048().into()),
            Place::Player(player) => Screen::Player(player::Player::new(player).into()),
            Place::Replay(record) => Screen::Replay(replay::Replaying::new(record).into()),
            Place::Class => Screen::Class(Box::default()),
            Place::Waiting => Screen::Waiting(Box::default()),
            Place::Account => Screen::Account(Box::default()),
            Place::Hosting => Screen::Hosting(Box::default()),
            Place::Teacher => Screen::Teacher(Box::default()),
            Place::Lesson => Screen::Lesson(Box::default()),
            Place::Enrolment => Screen::Enrolment(Box::default()),
            Place::Picking => Screen::Picking(Box::default()),
        }
    }
}
