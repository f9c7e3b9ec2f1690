//! A board of 2048, and the tiles that slide over it.

use maud::{Markup, html};
use parlor_node::solo::{Part, Tile, Tiles};
use parlor_protocol::games::twenty48::{Direction, Grid};

use super::icons::{Icon, icon};
use crate::text::Lang;

/// Tiles from this exponent up share a colour, and from this many digits up a size of type.
const LAST_COLOUR: u32 = 12;
const MOST_DIGITS: u32 = 7;
/// Each direction, with the keys for it.
const ARROWS: [(Direction, &str); 4] = [
    (Direction::Left, "ArrowLeft h"),
    (Direction::Up, "ArrowUp k"),
    (Direction::Down, "ArrowDown j"),
    (Direction::Right, "ArrowRight l"),
];

/// The names are short because every tile that moves is sent again.
fn class(tile: &Tile) -> String {
    let (row, column) = tile.at;
    let colour = tile.value.ilog2().min(LAST_COLOUR);
    let digits = (tile.value.ilog10() + 1).min(MOST_DIGITS);
    let entrance = match tile.part {
        Part::Spawned => " new",
        Part::Sum => " sum",
        Part::Kept | Part::Spent => "",
    };
    format!("r{row} k{column} e{colour} d{digits}{entrance}")
}

/// The empty cells behind the tiles are a table, which is what a screen reader reads.
fn board(lang: Lang, grid: &Grid, tiles: Markup) -> Markup {
    html! {
        // Another size is another element, or its tiles would slide in from off the page.
        div id={ "tiles" (grid.size().get()) } class={ "tiles n" (grid.size().get()) } {
            table aria-label=(lang.game_board()) {
                @for row in grid.rows() {
                    tr { @for value in row { td { @if value > 0 { (value) } } } }
                }
            }
            div aria-hidden="true" { (tiles) }
        }
    }
}

/// The board in play.
pub(in crate::web) fn grid_in_play(lang: Lang, grid: &Grid, tiles: &Tiles) -> Markup {
    let tiles =
        html! { @for tile in &tiles.tiles { b id={ "t" (tile.id) } class=(class(tile)) { (tile.value) } } };
    board(lang, grid, tiles)
}

/// The buttons that do what a swipe does. `slide` gives their `data-do`.
pub(in crate::web) fn arrows(
    lang: Lang,
    hint: Option<Direction>,
    slide: impl Fn(Direction) -> String,
) -> Markup {
    html! {
        .arrows data-quick {
            @for (direction, keys) in ARROWS {
                button .primary[hint == Some(direction)] data-do=(slide(direction)) data-key=(keys)
                    aria-label=(lang.slide_toward(lang.direction_word(direction))) { (icon(Icon::ArrowLeft)) }
            }
        }
    }
}

/// A board that is only looked at. It is square, and as wide as what holds it.
pub(in crate::web) fn grid_to_watch(lang: Lang, grid: &Grid) -> Markup {
    let mut still = Tiles::default();
    still.set(grid);
    board(lang, grid, html! { @for tile in &still.tiles { b class=(class(tile)) { (tile.value) } } })
}

/// A small picture to stand beside the game's name.
pub(in crate::web) fn emblem() -> Markup {
    html! { span .emblem.side2.powers aria-hidden="true" { i { "2" } i { "4" } i { "16" } i { "8" } } }
}
