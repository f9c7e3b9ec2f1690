//! What all games that are played in turns on a board share: the players' cards, clocks and chat.

use std::time::Duration;

use parlor_node::app::own_match::{Action, View};
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{MatchView, Stage};
use parlor_protocol::games::{Game, Position, Side};
use ratatui::layout::{Margin, Rect};

use super::view::{Board, Controls, GameView, OfflinePlay};
use crate::text::{Lang, clock, letter};
use crate::tui::act::{Act, Binding};
use crate::tui::context::Context;
use crate::tui::draw::{Align, Canvas, Focus, rows};
use crate::tui::widgets::chat::ChatBox;
use crate::tui::widgets::clock::seconds_left;
use crate::tui::widgets::match_status::{draw_interruption, draw_result};
use crate::tui::widgets::sides::player_card;

const LOW_TIME: Duration = Duration::from_secs(10);

/// The view of a game with no options that is played in turns on a board.
pub(super) struct TurnsView {
    pub(super) game: Game,
    pub(super) board: &'static dyn Board,
    pub(super) offline_key: char,
}

/// The side that makes the next move.
pub(crate) fn mover(position: &Position) -> Side {
    Side::after(position.steps())
}

pub(crate) fn draw_last_move(canvas: &mut Canvas, area: Rect, board: &dyn Board, position: &Position) {
    if let Some(place) = board.last_move(position) {
        let line = canvas.lang.last_move(letter(mover(position).other()), place);
        canvas.line(area, 0, &line, canvas.theme.faint(), Align::Centre);
    }
}

impl GameView for TurnsView {
    fn game(&self) -> Game {
        self.game
    }

    fn controls(&self, position: &Position) -> Box<dyn Controls> {
        Box::new(TurnControls { board: self.board, cursor: self.board.first_cursor(position) })
    }

    fn draw_for_onlooker(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        position: &Position,
        names: [&str; 2],
        to_move: Option<Side>,
    ) -> Rect {
        let mut rest = self.board.draw(canvas, area, position, None);
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            let (place, below) = rows(rest, 3);
            player_card(canvas, place, side, name, Focus::when(to_move == Some(side)));
            rest = below;
        }
        draw_last_move(canvas, rows(rest, 1).1, self.board, position);
        rows(rest, 3).1
    }

    fn offline(&self) -> Option<OfflinePlay> {
        Some(OfflinePlay { key: self.offline_key, board: self.board })
    }
}

struct TurnControls {
    board: &'static dyn Board,
    cursor: usize,
}

/// A player's card, with their clock while the match is live.
fn draw_player(cx: &Context, canvas: &mut Canvas, area: Rect, own: &OwnMatch, side: Side, name: &str) {
    let theme = canvas.theme;
    let state = &own.state;
    let is_moving = own.ended.is_none() && mover(&state.position) == side;
    let inner = player_card(canvas, area, side, name, Focus::when(is_moving));
    if own.ended.is_some() {
        return;
    }
    let left = if is_moving { own.left(cx.now) } else { state.allowed };
    let colour = if left < LOW_TIME {
        theme.bad
    } else if is_moving {
        theme.accent
    } else {
        theme.dim
    };
    let seconds = if is_moving { seconds_left(canvas, left) } else { left.as_secs() };
    canvas.line(inner, 0, &clock(seconds), theme.strong(colour), Align::Right);
    canvas.bar(rows(inner, 1).1, left.div_duration_f32(state.allowed), colour);
}

impl Controls for TurnControls {
    fn is_typing(&self) -> bool {
        false
    }

    fn keys(&self, lang: Lang, state: &MatchView) -> Vec<Binding> {
        self.board.keys(lang, &state.position)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, view: &View, chat: &ChatBox) {
        let own = view.own;
        let lang = cx.lang;
        let theme = canvas.theme;
        let state = &own.state;
        let beside =
            self.board.draw(canvas, area, &state.position, own.ended.is_none().then_some(self.cursor));
        let (top, rest) = rows(beside, 4);
        let (middle, bottom) = rows(rest, rest.height - 4);
        draw_player(cx, canvas, top, own, state.side.other(), &lang.player_name(&state.opponent));
        draw_player(cx, canvas, bottom, own, state.side, &cx.shown_name());
        let (status, lines) = rows(middle, if own.ended.is_some() { 8 } else { 6 });
        let status = rows(status, u16::from(own.ended.is_none())).1;
        chat.draw(cx, canvas, lines.inner(Margin::new(1, 0)), &view.chat, Act::Tab);
        if draw_interruption(cx, canvas, status, own) {
            return;
        }
        if let Some(ended) = own.ended {
            return draw_result(canvas, status, view, ended);
        }
        let (line, style) = match state.stage {
            Stage::OurTurn => (lang.your_move(), theme.strong(theme.accent)),
            _ => (lang.their_move(&state.opponent.name), theme.plain()),
        };
        let rest = canvas.paragraph(status, &line, style, Align::Centre);
        draw_last_move(canvas, rest, self.board, &state.position);
    }

    fn act(&mut self, _: &mut Context, state: &MatchView, _: &str, act: Act) -> Option<Action> {
        self.board.steer(&mut self.cursor, &state.position, act).map(|step| Action::Play(state.id, step))
    }
}
