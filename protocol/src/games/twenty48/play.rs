//! A game in progress.

use super::tiles::TileStream;
use super::{Direction, Grid, Moves, Size, Spawn};

/// A board with its score and its place in the tile stream. A clone gets the same tiles for the
/// same moves.
#[derive(Clone, Debug)]
pub struct Play {
    grid: Grid,
    tiles: TileStream,
    score: u64,
    steps: usize,
}

impl Play {
    /// Starts a game with the seed's first two tiles.
    pub fn new(size: Size, seed: [u8; 32]) -> Play {
        let mut play = Play::study(Grid::empty(size), seed);
        play.tiles.spawn(&mut play.grid);
        play.tiles.spawn(&mut play.grid);
        play
    }

    /// Starts from a given position, with a score of 0 and no tile added.
    pub fn study(grid: Grid, seed: [u8; 32]) -> Play {
        Play { grid, tiles: TileStream::new(seed), score: 0, steps: 0 }
    }

    /// Plays a game from its start. Gives `None` if any of the moves changes nothing.
    pub fn replay(size: Size, seed: [u8; 32], moves: &Moves) -> Option<Play> {
        let mut play = Play::new(size, seed);
        for direction in moves.iter() {
            play.step(direction)?;
        }
        Some(play)
    }

    /// The board as it stands.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The sum of all the tiles that merges have made.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of moves that changed the board.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Makes a move and adds the next tile. If nothing moves, gives `None` and changes nothing.
    pub fn step(&mut self, direction: Direction) -> Option<Spawn> {
        let points = self.grid.slide(direction)?;
        self.score = self.score.saturating_add(points);
        self.steps = self.steps.saturating_add(1);
        Some(self.tiles.spawn(&mut self.grid))
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Down, Left, Right, Up};
    use super::*;

    fn seed() -> [u8; 32] {
        std::array::from_fn(|index| index as u8)
    }

    /// Tries 2,000 moves around the walls, and gives those that changed the board.
    fn circle(play: &mut Play) -> Moves {
        let tries = [Left, Up, Right, Down].into_iter().cycle().take(2000);
        tries.filter(|&to| play.step(to).is_some()).collect()
    }

    /// If this fails, signed runs no longer replay: mend the code, never these figures.
    #[test]
    fn replays_are_frozen() {
        // Side, steps, score, and the final exponents as one hex digit a cell.
        let golden = [
            (4, 200, 2344, "1641258214312313"),
            (5, 2000, 45676, "00100000c0005332117115632"),
            (7, 2000, 39548, "0000000100000000000000000003000051600a1b57024a121"),
            (
                10,
                2000,
                45648,
                "000000000000000000100000000000000000000000000000000000000000000000003200000003c500000047460000031221",
            ),
        ];
        for (side, steps, score, cells) in golden {
            let size = Size::new(side).unwrap();
            let moves = circle(&mut Play::new(size, seed()));
            let play = Play::replay(size, seed(), &moves).unwrap();
            let exponents = play.grid().exponents().iter();
            let digits: String = exponents.map(|cell| format!("{cell:x}")).collect();
            assert_eq!((play.steps(), play.score()), (steps, score));
            assert_eq!(digits, cells);
        }
    }

    #[test]
    fn a_game_starts_with_two_tiles() {
        for size in Size::all() {
            let play = Play::new(size, seed());
            assert_eq!(play.grid().trace(Left).len(), 2);
            assert_eq!((play.steps(), play.score()), (0, 0));
        }
    }

    #[test]
    fn a_replay_refuses_a_move_that_changes_nothing() {
        let mut play = Play::new(Size::CLASSIC, seed());
        let mut moves = circle(&mut play);
        assert!(play.grid().is_stuck());
        moves.push(Left);
        assert!(Play::replay(Size::CLASSIC, seed(), &moves).is_none());
    }

    #[test]
    fn a_clone_gets_the_same_tiles_whatever_was_tried_in_vain() {
        let rows = [[2, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
        let mut play = Play::study(Grid::from_rows(&rows.map(Vec::from)).unwrap(), seed());
        let mut clone = play.clone();
        assert_eq!(play.step(Left), None);
        assert_eq!(play.steps(), 0);
        let spawn = play.step(Right).unwrap();
        assert_eq!(play.grid().tile(spawn.row, spawn.column), spawn.value);
        assert_eq!(clone.step(Right), Some(spawn));
        assert_eq!(circle(&mut play), circle(&mut clone));
        assert_eq!(play.grid(), clone.grid());
    }
}
