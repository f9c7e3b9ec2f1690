//! The games of X and O on a grid, in the browser.

use maud::{Markup, html};
use parlor_node::app::own_match::View;
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{MatchView, Stage};
use parlor_protocol::games::{Game, Position, Side};

use super::view::GameView;
use crate::text::Lang;
use crate::web::context::Context;
use crate::web::widgets::clock::{Running, clock, time_bar};
use crate::web::widgets::marks::{Taps, board_in_play, board_to_watch, last_move, mark};
use crate::web::widgets::people::{player_link, short_name};

pub(super) struct MarksView {
    game: Game,
    /// The cells of its emblem, row after row.
    emblem: &'static str,
}

pub(super) const TICTACTOE: MarksView = MarksView { game: Game::TicTacToe, emblem: "x.o.xo..x" };

pub(super) const CARO: MarksView = MarksView { game: Game::Caro, emblem: "...x.ox.oxo.x..o" };

impl GameView for MarksView {
    fn game(&self) -> Game {
        self.game
    }

    fn emblem(&self) -> Markup {
        html! {
            span class={ "emblem side" (self.emblem.len().isqrt()) } aria-hidden="true" {
                @for cell in self.emblem.chars() { i class=[(cell != '.').then_some(cell)] {} }
            }
        }
    }

    fn in_play(&self, cx: &Context, view: &View) -> Markup {
        let own = view.own;
        let lang = cx.lang;
        let state = &own.state;
        let taps = if state.stage == Stage::OurTurn && own.ended.is_none() { Taps::Play } else { Taps::Wait };
        let names = cx.naming.names();
        let opponent = names.short(&lang.player_name(&state.opponent));
        html! {
            (side_bar(cx, own, state.side.other(), player_link(state.opponent.id, &opponent)))
            @if let Some(board) = state.position.marks() { (board_in_play(lang, board, taps)) }
            (side_bar(cx, own, state.side, short_name(names, &lang.name_you(cx.label()))))
        }
    }

    fn status(&self, lang: Lang, state: &MatchView) -> (String, Option<String>) {
        let turn = match state.stage {
            Stage::OurTurn => lang.your_move(),
            _ => lang.their_move(&state.opponent.name),
        };
        (turn, state.position.marks().and_then(|it| last_move(lang, it)))
    }

    fn for_onlooker(
        &self,
        lang: Lang,
        position: &Position,
        names: [&str; 2],
        to_move: Option<Side>,
    ) -> Markup {
        html! {
            .versus {
                @for (side, name) in Side::BOTH.into_iter().zip(names) {
                    .nameplate.moving[to_move == Some(side)] { (mark(side)) span .name.person { (name) } }
                }
            }
            @if let Some(board) = position.marks() { (board_to_watch(lang, board)) }
        }
    }
}

/// A player's mark and name, with their clock while the match is live.
fn side_bar(cx: &Context, own: &OwnMatch, side: Side, name: Markup) -> Markup {
    let state = &own.state;
    let is_live = own.ended.is_none();
    let is_moving = is_live && state.position.turn() == Some(side);
    let left = if is_moving { own.left(cx.now) } else { state.allowed };
    let running = if is_moving && state.countdown.is_none() { Running::Yes } else { Running::No };
    html! {
        .nameplate.moving[is_moving] id={ "nameplate" (side as u8) } {
            (mark(side))
            (name)
            @if is_live { (clock(left, running)) }
            @if is_moving { (time_bar(left, state.allowed, running)) }
        }
    }
}
