//! A board and the tiles on it.

use std::fmt;

use super::exponent::{MAX_EXPONENT, value_of};
use super::{Direction, Size, Slide, slide};

/// A square board of tiles. Row 0 is the top and column 0 the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Exponents, row after row with no gap. Those past the board's last cell stay 0.
    cells: [u8; Size::LARGEST.cells()],
}

/// Why rows of numbers make no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// A row's length differs from the number of rows.
    #[error("the board is not square: it has {rows} rows, and a row of {columns} cells")]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The length of the first row that differs.
        columns: usize,
    },
    /// The board is too small or too large.
    #[error("the board's size is {0}, and must be from 4 to 10")]
    Size(usize),
    /// A value that no tile has.
    #[error("{0} is no tile: a cell holds 0 or a power of two from 2 up")]
    NotATile(u64),
    /// A tile above [`Grid::MAX_TILE`].
    #[error("the tile {0} is above the largest allowed, 2^{MAX_EXPONENT}")]
    TooLarge(u64),
}

impl Grid {
    /// The largest tile, 2<sup>48</sup>. Two of them don't merge, so [`Grid::from_rows`] accepts
    /// every board that play can lead to.
    pub const MAX_TILE: u64 = 1 << MAX_EXPONENT;

    pub(super) fn empty(size: Size) -> Grid {
        let cells = [0; Size::LARGEST.cells()];
        Grid { size, cells }
    }

    /// Reads rows of tile values, with 0 for an empty cell.
    pub fn from_rows(rows: &[Vec<u64>]) -> Result<Grid, GridError> {
        if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
            return Err(GridError::NotSquare { rows: rows.len(), columns: row.len() });
        }
        let size = u8::try_from(rows.len()).ok().and_then(Size::new);
        let mut grid = Grid::empty(size.ok_or(GridError::Size(rows.len()))?);
        for (cell, &value) in grid.cells.iter_mut().zip(rows.iter().flatten()) {
            *cell = exponent_of(value)?;
        }
        Ok(grid)
    }

    /// The tile values by row, with 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        self.exponents()
            .chunks(self.size.side())
            .map(|row| row.iter().copied().map(value_of).collect())
            .collect()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of a tile, or 0 if the cell is empty or off the board.
    pub fn tile(&self, row: usize, column: usize) -> u64 {
        let side = self.size.side();
        if row < side && column < side { value_of(self.cells[row * side + column]) } else { 0 }
    }

    /// The value of the largest tile, or 0 if there is none.
    pub fn highest(&self) -> u64 {
        self.exponents().iter().copied().max().map_or(0, value_of)
    }

    /// Whether no move changes the board, which is also true of a board with no tile.
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| {
            let mut trial = *self;
            trial.slide(direction).is_none()
        })
    }

    /// Makes a move and adds no tile. Gives the points gained, or `None` if nothing moved.
    pub fn slide(&mut self, direction: Direction) -> Option<u64> {
        slide::apply(&mut self.cells, self.size, direction)
    }

    /// Where a move would take each tile, including those that stay put. Within a line, tiles
    /// nearer the wall come first.
    pub fn trace(&self, direction: Direction) -> Vec<Slide> {
        slide::trace(&self.cells, self.size, direction)
    }

    /// Every cell, row after row: 0 if it is empty, and `e` for the tile 2<sup>e</sup>.
    /// Unlike [`Grid::rows`] it copies nothing, which suits a search.
    #[inline]
    pub fn exponents(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// Overwrites the cell at that index of [`Grid::exponents`], as a search does to try a new tile.
    ///
    /// # Panics
    ///
    /// If the cell is off the board, or the tile is above [`Grid::MAX_TILE`].
    #[inline]
    pub fn set_exponent(&mut self, cell: usize, exponent: u8) {
        assert!(cell < self.size.cells() && exponent <= MAX_EXPONENT);
        self.cells[cell] = exponent;
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({:?})", self.rows())
    }
}

fn exponent_of(value: u64) -> Result<u8, GridError> {
    match value {
        0 => Ok(0),
        _ if value == 1 || !value.is_power_of_two() => Err(GridError::NotATile(value)),
        _ if value > Grid::MAX_TILE => Err(GridError::TooLarge(value)),
        _ => Ok(value.trailing_zeros() as u8),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::games::reference_data;

    fn filled(side: usize, value: u64) -> Result<Grid, GridError> {
        Grid::from_rows(&vec![vec![value; side]; side])
    }

    #[test]
    #[ignore = "needs the reference data: set PARLOR_REFERENCE_DATA to its folder"]
    fn agrees_with_the_original_game() {
        #[derive(Deserialize)]
        struct Case {
            board: Vec<Vec<u64>>,
            r#move: String,
            after: Vec<Vec<u64>>,
            gained: u64,
            moved: bool,
            stuck: bool,
        }

        let cases = reference_data::read("2048-moves.jsonl");
        assert_eq!(cases.lines().count(), 1400);
        for line in cases.lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let direction = Direction::ALL
                .into_iter()
                .find(|direction| format!("{direction:?}").to_lowercase() == case.r#move)
                .unwrap();
            let mut grid = Grid::from_rows(&case.board).unwrap();
            assert_eq!(grid.is_stuck(), case.stuck, "{line}");
            let gained = case.moved.then_some(case.gained);
            assert_eq!(grid.slide(direction), gained, "{line}");
            assert_eq!(grid.rows(), case.after, "{line}");
        }
    }

    #[test]
    fn bad_rows_are_refused_with_their_cause() {
        let (rows, columns) = (4, 5);
        assert_eq!(
            Grid::from_rows(&vec![vec![0; columns]; rows]),
            Err(GridError::NotSquare { rows, columns })
        );
        for side in [0, 3, 11, 260] {
            assert_eq!(filled(side, 2), Err(GridError::Size(side)));
        }
        for value in [1, 3, 6, u64::MAX] {
            assert_eq!(filled(4, value), Err(GridError::NotATile(value)));
        }
        for value in [Grid::MAX_TILE * 2, 1 << 63] {
            assert_eq!(filled(4, value), Err(GridError::TooLarge(value)));
        }
    }

    #[test]
    fn tiles_stop_growing_at_the_cap() {
        let mut grid = filled(10, Grid::MAX_TILE / 2).unwrap();
        assert_eq!(grid.slide(Direction::Left), Some(50 * Grid::MAX_TILE));
        assert_eq!(grid.slide(Direction::Left), None);
        assert_eq!(grid.highest(), Grid::MAX_TILE);
        assert_eq!(Grid::from_rows(&grid.rows()), Ok(grid));
        assert!(filled(10, Grid::MAX_TILE).unwrap().is_stuck());
    }

    #[test]
    fn a_board_with_no_tile_is_stuck() {
        assert!(filled(4, 0).unwrap().is_stuck());
    }

    #[test]
    fn there_is_no_tile_off_the_board() {
        let grid = filled(4, 2).unwrap();
        assert_eq!(grid.tile(3, 3), 2);
        assert_eq!(grid.tile(0, 4), 0);
        assert_eq!(grid.tile(usize::MAX, 0), 0);
    }
}
