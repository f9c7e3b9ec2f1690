//! Watching two others play.

use std::time::Duration;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, SpectatorView};
use parlor_protocol::games::Side;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

/// A match as a spectator or a projector shows it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub game: &'a SpectatorView,
    /// Whose move it is, while the match is live.
    pub to_move: Option<Side>,
    /// The time left for that move, and the time that it began with.
    pub clock: Option<(Duration, Duration)>,
    /// While the match waits and that clock stands still: whom for, if that is known, and how much longer.
    pub waits: Option<(Option<Side>, Duration)>,
}

impl<'a> View<'a> {
    pub(super) fn of(cx: &Context, game: &'a SpectatorView) -> View<'a> {
        let to_move = game.position.turn().filter(|_| !game.over);
        let clock = cx.view().watching().and_then(|watching| watching.clock(cx.now));
        let countdown = cx.view().watching().and_then(|watching| watching.countdown(cx.now));
        let away = game.interruption.filter(|_| !game.over).map(|interruption| interruption.away);
        View { game, to_move, clock: to_move.and(clock), waits: away.zip(countdown) }
    }
}

pub struct Watch {
    player: PlayerId,
}

impl Watch {
    pub(super) fn new(player: PlayerId) -> Watch {
        Watch { player }
    }

    /// It may have been refused, or another of the player's windows may have gone on to someone else.
    fn is_watched(&self, cx: &Context) -> bool {
        cx.view().watching().is_some_and(|watching| watching.player == self.player)
    }
}

impl Model for Watch {
    type Action = Action;
    type Question = Question;
    /// There is none until the first of the match has arrived.
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let game = cx.view().watching().filter(|_| self.is_watched(cx))?.watched.as_ref()?;
        Some(View::of(cx, game))
    }

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }

    fn enter(&mut self, cx: &mut Context) {
        if !self.is_watched(cx) {
            cx.send(Command::Watch(Some(self.player)));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.is_watched(cx) {
            cx.close();
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.is_watched(cx) {
            cx.send(Command::Watch(None));
        }
    }
}
