//! One model for each screen. A new one needs a line in the table below, a [`Place`], and an arm in `Screen::at`.

pub mod frame;
pub mod lobby;
pub mod own_match;
pub mod projector;
pub mod tournament;
pub mod tournaments;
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
    Projector: projector::Projector,
}

impl Screen {
    /// A new model for that place.
    pub(super) fn at(place: Place) -> Option<Screen> {
        Some(match place {
            Place::Lobby => Screen::Lobby(Box::default()),
            Place::Match => Screen::Match(Box::default()),
            Place::Watch(player) => Screen::Watch(watch::Watch::new(player).into()),
            Place::Tournaments => Screen::Tournaments(Box::default()),
            Place::Tournament(id) => Screen::Tournament(tournament::Tournament::new(id).into()),
            Place::Projector => Screen::Projector(Box::default()),

            Place::Boards | Place::Player(_) | Place::Replay(_) => return None,
        })
    }
}
