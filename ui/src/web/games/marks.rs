//! The games of X and O on a grid, in the browser.

use maud::{Markup, html};
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Command, MatchView, Stage};
use parlor_protocol::games::{Action, Game, Position, Seat};

use super::view::{Controls, GameView};
use crate::text;
use crate::web::context::{Act, Context};
use crate::web::widgets::clock::{Running, clock, time_bar};
use crate::web::widgets::marks::{Taps, board_in_play, board_to_watch, last_move, mark};
use crate::web::widgets::people::player_link;

pub(super) struct MarksView {
    game: Game,
    name: fn() -> String,
    rules: fn() -> String,
    /// The cells of its emblem, row after row.
    emblem: &'static str,
}

pub(super) const TICTACTOE: MarksView = MarksView {
    game: Game::TicTacToe,
    name: text::tictactoe,
    rules: text::rules_tictactoe,
    emblem: "x.o.xo..x",
};

pub(super) const CARO: MarksView =
    MarksView { game: Game::Caro, name: text::caro, rules: text::rules_caro, emblem: "...x.ox.oxo.x..o" };

impl GameView for MarksView {
    fn game(&self) -> Game {
        self.game
    }

    fn name(&self) -> String {
        (self.name)()
    }

    fn rules(&self) -> String {
        (self.rules)()
    }

    fn emblem(&self) -> Markup {
        html! {
            span class={ "emblem side" (self.emblem.len().isqrt()) } aria-hidden="true" {
                @for cell in self.emblem.chars() { i class=[(cell != '.').then_some(cell)] {} }
            }
        }
    }

    fn controls(&self) -> Box<dyn Controls> {
        Box::new(MarksControls)
    }

    fn for_onlooker(&self, position: &Position, names: [&str; 2], to_move: Option<Seat>) -> Markup {
        html! {
            .versus {
                @for (seat, name) in Seat::BOTH.into_iter().zip(names) {
                    .seat.moving[to_move == Some(seat)] { (mark(seat)) span .name { (name) } }
                }
            }
            @if let Some(board) = position.marks() { (board_to_watch(board)) }
        }
    }
}

struct MarksControls;

/// A player's mark and name, with their clock while the match is live.
fn seat_bar(cx: &Context, own: &OwnMatch, seat: Seat, name: Markup) -> Markup {
    let state = &own.state;
    let is_live = own.ended.is_none();
    let is_moving = is_live && state.position.turn() == Some(seat);
    let left = if is_moving { own.left(cx.now) } else { state.allowed };
    let running = if is_moving && state.countdown.is_none() { Running::Yes } else { Running::No };
    html! {
        .seat.moving[is_moving] id={ "seat" (seat as u8) } {
            (mark(seat))
            (name)
            @if is_live { (clock(left, running)) }
            @if is_moving { (time_bar(left, state.allowed, running)) }
        }
    }
}

impl Controls for MarksControls {
    fn draw(&self, cx: &Context, own: &OwnMatch) -> Markup {
        let state = &own.state;
        let taps = if state.stage == Stage::OurTurn && own.ended.is_none() { Taps::Play } else { Taps::Wait };
        html! {
            (seat_bar(cx, own, state.seat.other(), player_link(state.opponent.id, &text::player_name(&state.opponent))))
            @if let Some(board) = state.position.marks() { (board_in_play(board, taps)) }
            (seat_bar(cx, own, state.seat, html! { span .name { (text::name_you(&cx.label)) } }))
        }
    }

    fn status(&self, state: &MatchView) -> (String, Option<String>) {
        let turn = match state.stage {
            Stage::OurTurn => text::your_move(),
            _ => text::their_move(&state.opponent.name),
        };
        (turn, state.position.marks().and_then(last_move))
    }

    fn act(&mut self, cx: &mut Context, _: &MatchView, act: &Act) {
        if let ("move", Some(cell)) = (act.verb(), act.object()) {
            cx.send(Command::Act(Action::Mark(cell)));
        }
    }
}
