//! The tiles of 2048, followed from move to move.

use parlor_protocol::games::twenty48::{Grid, Slide, Spawn};

/// What the last move did with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Kept,
    Spawned,
    Sum,
    /// It has slid under its sum, and goes at the next move.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub id: u64,
    /// Its row and column.
    pub at: (usize, usize),
    pub value: u64,
    pub part: Part,
}

/// Tiles that keep their identity from move to move, so that a browser can slide them.
#[derive(Debug, Default)]
pub struct Tiles {
    /// In order of id: an element that changes places in the document loses its transition.
    pub tiles: Vec<Tile>,
    last_id: u64,
}

impl Tiles {
    fn add(&mut self, at: (usize, usize), value: u64, part: Part) {
        self.last_id += 1;
        self.tiles.push(Tile { id: self.last_id, at, value, part });
    }

    /// Jumps to a position, with nothing sliding.
    pub fn set(&mut self, grid: &Grid) {
        self.tiles.clear();
        for (row, values) in grid.rows().into_iter().enumerate() {
            for (column, value) in values.into_iter().enumerate().filter(|(_, value)| *value > 0) {
                self.add((row, column), value, Part::Kept);
            }
        }
    }

    /// Follows a move.
    pub fn slide(&mut self, slides: &[Slide], spawn: Spawn) {
        self.tiles.retain(|tile| tile.part != Part::Spent);
        for tile in &mut self.tiles {
            if let Some(slide) = slides.iter().find(|slide| slide.from == tile.at) {
                tile.at = slide.to;
                tile.part = if slide.merges { Part::Spent } else { Part::Kept };
            }
        }
        // The two halves of a sum come one after the other.
        for slide in slides.iter().filter(|slide| slide.merges).step_by(2) {
            self.add(slide.to, 2 * slide.value, Part::Sum);
        }
        self.add((spawn.row, spawn.column), spawn.value, Part::Spawned);
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::twenty48::{Direction, Play, Size};

    use super::*;

    #[test]
    fn the_tiles_follow_a_game_and_keep_their_order() {
        for size in Size::all() {
            let mut play = Play::new(size, [size.get(); 32]);
            let mut tiles = Tiles::default();
            tiles.set(play.grid());
            for direction in Direction::ALL.into_iter().cycle().take(400) {
                let slides = play.grid().trace(direction);
                let Some(spawn) = play.step(direction) else { continue };
                tiles.slide(&slides, spawn);
                let mut seen = vec![vec![0; size.get().into()]; size.get().into()];
                for tile in tiles.tiles.iter().filter(|tile| tile.part != Part::Spent) {
                    seen[tile.at.0][tile.at.1] += tile.value;
                }
                assert_eq!(seen, play.grid().rows());
                assert!(tiles.tiles.is_sorted_by(|earlier, later| earlier.id < later.id));
            }
            assert!(play.score() > 0);
        }
    }

    #[test]
    fn both_halves_slide_under_their_sum() {
        let grid = Grid::from_rows(&[vec![0, 2, 2, 4], vec![0; 4], vec![0; 4], vec![0; 4]]).unwrap();
        let mut tiles = Tiles::default();
        tiles.set(&grid);
        tiles.slide(&grid.trace(Direction::Left), Spawn { row: 3, column: 3, value: 2 });
        assert_eq!(
            Vec::from_iter(tiles.tiles.iter().map(|tile| (tile.id, tile.at, tile.value, tile.part))),
            [
                (1, (0, 0), 2, Part::Spent),
                (2, (0, 0), 2, Part::Spent),
                (3, (0, 1), 4, Part::Kept),
                (4, (0, 0), 4, Part::Sum),
                (5, (3, 3), 2, Part::Spawned),
            ]
        );
    }
}
