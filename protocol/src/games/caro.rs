//! Caro: 15×15, X first, five or more in a row win unless the opponent blocks both ends.

use super::marks::{Marks, MatchMarks};
use super::rules::{About, Illegal, Side, Verdict};

const SIDE: usize = 15;
const CELLS: usize = SIDE * SIDE;
const WINNING_LENGTH: usize = 5;
/// Across, down and the two diagonals, as steps in row and column.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A caro position. The default is the empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    moves: Vec<u8>,
    won: bool,
}

impl Marks for Board {
    fn width(&self) -> usize {
        SIDE
    }

    fn moves(&self) -> &[u8] {
        &self.moves
    }

    fn mark(&self, cell: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| cell < CELLS && self.grid.holds(side, cell))
    }

    fn winning_line(&self) -> Vec<usize> {
        let row = self.moves.last().and_then(|&last| self.grid.winning_row(self.turn().other(), last.into()));
        row.map_or_else(Vec::new, Iterator::collect)
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.won {
            true => Some(Verdict::Won(self.turn().other())),
            false => (self.moves.len() == CELLS).then_some(Verdict::Drawn),
        }
    }

    fn play(&mut self, cell: usize) -> Result<(), Illegal> {
        self.allow(cell)?;
        // Marks never leave, so a blocked row stays blocked and only a row through this cell can win.
        self.won = self.grid.wins(self.turn(), cell);
        self.grid = self.grid.with(self.turn(), cell);
        self.moves.push(cell as u8);
        Ok(())
    }
}

impl MatchMarks for Board {
    const ABOUT: About = About { name: "caro", in_rounds: false, thrown_within: 10 };

    /// Two steps give each side one move: the mover wins now, or can't stop the other from winning next.
    fn forced_winner(&self) -> Option<Side> {
        let grid = self.grid;
        let mover = self.turn();
        let waiter = self.turn().other();
        if self.verdict().is_some() {
            return self.won.then_some(waiter);
        }
        if grid.free().any(|cell| grid.wins(mover, cell)) {
            return Some(mover);
        }
        // An answer can only spoil the waiter's winning cells, never add one.
        let threats: Vec<_> = grid.free().filter(|&cell| grid.wins(waiter, cell)).collect();
        let fails = |answer| {
            let answered = grid.with(mover, answer);
            threats.iter().any(|&cell| cell != answer && answered.wins(waiter, cell))
        };
        grid.free().all(fails).then_some(waiter)
    }
}

/// Each side's marks: a word a row, a bit a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Grid([[u16; SIDE]; 2]);

impl Grid {
    fn holds(&self, side: Side, cell: usize) -> bool {
        self.0[side as usize][cell / SIDE] >> (cell % SIDE) & 1 == 1
    }

    fn with(mut self, side: Side, cell: usize) -> Grid {
        self.0[side as usize][cell / SIDE] |= 1 << (cell % SIDE);
        self
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| !self.holds(Side::First, cell) && !self.holds(Side::Second, cell))
    }

    fn wins(&self, side: Side, cell: usize) -> bool {
        self.winning_row(side, cell).is_some()
    }

    /// The cells of a row that wins through `cell`, which counts as the side's whether marked yet or not.
    fn winning_row(&self, side: Side, cell: usize) -> Option<impl Iterator<Item = usize>> {
        DIRECTIONS.into_iter().find_map(|(down, right)| {
            let (before, blocked_before) = self.reach(side, cell, (-down, -right));
            let (after, blocked_after) = self.reach(side, cell, (down, right));
            let wins = before + 1 + after >= WINNING_LENGTH && !(blocked_before && blocked_after);
            let stride = (down * SIDE as isize + right).unsigned_abs();
            wins.then(|| (cell - before * stride..=cell + after * stride).step_by(stride))
        })
    }

    /// How many of the side's marks follow `cell` unbroken, and whether the opponent's comes next.
    fn reach(&self, side: Side, cell: usize, (down, right): (isize, isize)) -> (usize, bool) {
        let mut row = cell / SIDE;
        let mut column = cell % SIDE;
        let mut length = 0;
        loop {
            row = row.wrapping_add_signed(down);
            column = column.wrapping_add_signed(right);
            if row >= SIDE || column >= SIDE {
                return (length, false);
            }
            if !self.holds(side, row * SIDE + column) {
                return (length, self.holds(side.other(), row * SIDE + column));
            }
            length += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const X: Option<Side> = Some(Side::First);
    const O: Option<Side> = Some(Side::Second);

    /// The picture's rows from the top left corner, with spare marks far below to give `mover` the turn.
    fn pictured(rows: &[&str], mover: Side) -> Board {
        let cells_of = |letter| -> Vec<_> {
            let rows = rows.iter().enumerate();
            rows.flat_map(|(y, row)| row.match_indices(letter).map(move |(x, _)| y * SIDE + x)).collect()
        };
        let mut left = [cells_of('X'), cells_of('O')];
        let mut spare = (CELLS - SIDE..CELLS).step_by(2);
        let mut board = Board::default();
        while board.turn() != mover || left.iter().any(|cells| !cells.is_empty()) {
            board.play(left[board.turn() as usize].pop().or_else(|| spare.next()).unwrap()).unwrap();
        }
        board
    }

    /// The line that X wins with by marking the `*`.
    fn line(rows: &[&str]) -> Vec<usize> {
        let mut board = pictured(rows, Side::First);
        let star = rows.iter().enumerate().find_map(|(y, row)| Some(y * SIDE + row.find('*')?));
        board.play(star.unwrap()).unwrap();
        assert_eq!(board.verdict().is_some(), !board.winning_line().is_empty());
        board.winning_line()
    }

    fn can_force(board: &Board, side: Side, steps: u8) -> bool {
        if board.verdict().is_some() || steps == 0 {
            return board.verdict() == Some(Verdict::Won(side));
        }
        let mut outcomes = (0..CELLS).filter_map(|cell| {
            let mut next = board.clone();
            next.play(cell).ok().map(|()| can_force(&next, side, steps - 1))
        });
        if board.turn() == side { outcomes.any(|won| won) } else { outcomes.all(|won| won) }
    }

    #[test]
    fn five_or_more_win_in_every_direction() {
        assert_eq!(line(&[".XX*XX."]), [1, 2, 3, 4, 5]);
        assert_eq!(line(&[".XX*XXX"]), [1, 2, 3, 4, 5, 6]);
        assert_eq!(line(&["X", "X", "X", "X", "*"]), [0, 15, 30, 45, 60]);
        assert_eq!(line(&["*", ".X", "..X", "...X", "....X"]), [0, 16, 32, 48, 64]);
        assert_eq!(line(&["....X", "...*", "..X", ".X", "X"]), [4, 18, 32, 46, 60]);
        assert!(line(&[".XX*X.X"]).is_empty());
        assert!(line(&["............XX*", "XX"]).is_empty());
    }

    #[test]
    fn only_the_opponent_directly_at_both_ends_blocks_a_row() {
        assert!(line(&["OXX*XXO"]).is_empty());
        assert!(line(&["OXX*XXXO"]).is_empty());
        assert_eq!(line(&["OXX*XX.O"]), [1, 2, 3, 4, 5]);
        assert_eq!(line(&["XX*XXO"]), [0, 1, 2, 3, 4]);
        assert_eq!(line(&[".........OXX*XX", "O"]), [10, 11, 12, 13, 14]);
        assert_eq!(line(&["OXX*XXO", "...X", "...X", "...X", "...X"]), [3, 18, 33, 48, 63]);
    }

    #[test]
    fn an_illegal_move_changes_nothing() {
        let mut board = pictured(&["XXXX"], Side::First);
        let before = board.clone();
        assert_eq!(board.play(0), Err(Illegal::Taken));
        assert_eq!(board.play(CELLS), Err(Illegal::OffBoard));
        assert_eq!(board.play(usize::MAX), Err(Illegal::OffBoard));
        assert_eq!(board, before);
        board.play(4).unwrap();
        assert_eq!(board.play(5), Err(Illegal::Over));
    }

    #[test]
    fn a_full_board_draws() {
        let (xs, os): (Vec<_>, Vec<_>) = (0..CELLS).partition(|cell| (cell % SIDE + cell / SIDE * 2) % 4 < 2);
        let mut board = Board::default();
        for step in 0..CELLS {
            assert_eq!((board.verdict(), board.forced_winner()), (None, None));
            board.play([&xs, &os][step % 2][step / 2]).unwrap();
        }
        assert_eq!((board.verdict(), board.forced_winner()), (Some(Verdict::Drawn), None));
    }

    #[test]
    fn a_defender_may_block_the_far_end_or_win_first() {
        let winner = |rows: &[&str]| pictured(rows, Side::Second).forced_winner();
        assert_eq!(winner(&["..XXXX.."]), X);
        assert_eq!(winner(&["O.XXXX.."]), None);
        assert_eq!(winner(&[".XXXX.O"]), None);
        assert_eq!(winner(&[".XXXX.."]), X);
        assert_eq!(winner(&["OXXXX..", "", "OXXXX.."]), X);
        assert_eq!(winner(&["OXXXX.O", "", "OXXXX.."]), None);
        assert_eq!(winner(&["..XXXX..", "", ".OOOO"]), O);
        assert_eq!(winner(&["..XXXX..", "", "XOOOO.X"]), X);
        // One mark blocks the far ends of two fours that are completed on different cells.
        assert_eq!(
            winner(&["OXXXX..", "......", "......X", "......X", "......X", "......X", "......O"]),
            None
        );
    }

    #[test]
    fn the_forced_winner_agrees_with_brute_force() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut seen = [0; 3];
        for game in 0..60 {
            // Crowding a corner makes fours, blocks and edges frequent.
            let width = 7 + game % 3;
            let crowded = |cell: &usize| cell / SIDE < width && cell % SIDE < width;
            let mut board = Board::default();
            while board.verdict().is_none()
                && let Some(cell) = { board.grid.free().filter(crowded).choose(&mut random) }
            {
                board.play(cell).unwrap();
                let expected = Side::BOTH.into_iter().find(|&side| can_force(&board, side, 2));
                assert_eq!(board.forced_winner(), expected, "after {:?}", board.moves);
                if board.verdict().is_none() {
                    seen[expected.map_or(0, |side| 1 + usize::from(side == board.turn()))] += 1;
                }
            }
        }
        assert!(seen.iter().all(|&count| count >= 20), "open, lost and won for the mover: {seen:?}");
    }
}
