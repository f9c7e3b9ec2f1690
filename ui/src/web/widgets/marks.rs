//! A square board of X and O.

use maud::{Markup, html};
use parlor_protocol::games::Side;
use parlor_protocol::games::marks::Marks;

use crate::text::{Lang, NUMBERED, cell_name, letter};

/// What a tap on a board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Taps {
    /// It sends `move` and the cell's number.
    Play,
    /// Nothing just now, though it is the board in play.
    Wait,
}

pub(in crate::web) fn mark_class(side: Side) -> &'static str {
    match side {
        Side::First => "x",
        Side::Second => "o",
    }
}

/// An X or an O, the size of the text around it.
pub(in crate::web) fn mark(side: Side) -> Markup {
    html! { i class={ "mark " (mark_class(side)) } role="img" aria-label=(letter(side)) {} }
}

/// Where the last mark went, in words.
pub(in crate::web) fn last_move(lang: Lang, board: &dyn Marks) -> Option<String> {
    let cell = usize::from(*board.moves().last()?);
    Some(lang.last_move(letter(board.mark(cell)?), cell_name(board, cell)))
}

struct Cell {
    class: Option<String>,
    label: String,
}

fn cells(board: &dyn Marks) -> impl Iterator<Item = Cell> {
    let winning = board.winning_line();
    let last = board.moves().last().map(|cell| usize::from(*cell));
    (0..board.width() * board.width()).map(move |cell| {
        let name = cell_name(board, cell);
        let Some(side) = board.mark(cell) else { return Cell { class: None, label: name } };
        let role = if winning.contains(&cell) {
            " won"
        } else if last == Some(cell) {
            " last"
        } else {
            ""
        };
        Cell {
            class: Some(format!("{}{role}", mark_class(side))),
            label: format!("{name}, {}", letter(side)),
        }
    })
}

fn size_class(board: &dyn Marks) -> &'static str {
    if board.width() <= NUMBERED { "board small" } else { "board large" }
}

/// The board in play.
pub(in crate::web) fn board_in_play(lang: Lang, board: &dyn Marks, taps: Taps) -> Markup {
    let is_numbered = board.width() <= NUMBERED;
    let turn = (taps == Taps::Play).then(|| mark_class(board.turn()));
    html! {
        #board class=(size_class(board)) role="group" aria-label=(lang.game_board())
            data-turn=[turn] data-aim[!is_numbered] {
            @for (at, cell) in cells(board).enumerate() {
                button data-cell=(at) class=[cell.class] aria-label=(cell.label)
                    data-key=[is_numbered.then_some(at + 1)] {}
            }
        }
        @if !is_numbered { p #aim-hint .hint aria-hidden="true" { (lang.tap_again()) } }
    }
}

/// A board that is only looked at.
pub(in crate::web) fn board_to_watch(lang: Lang, board: &dyn Marks) -> Markup {
    html! {
        div class=(size_class(board)) role="group" aria-label=(lang.game_board()) {
            @for cell in cells(board) {
                @match cell.class {
                    Some(class) => i class=(class) role="img" aria-label=(cell.label) {},
                    None => i {},
                }
            }
        }
    }
}
