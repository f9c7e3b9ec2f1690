//! Searches here stop at a depth, not a time, so that no result depends on the machine.

use parlor_protocol::games::twenty48::{Play, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board::Board;
use super::*;

fn to_depth(depth: u8) -> Limits {
    Limits { start: Instant::now(), time: Duration::MAX, depth }
}

fn best(grid: &Grid, depth: u8) -> Option<Direction> {
    advise_within(grid, to_depth(depth)).map(|advice| advice.direction)
}

fn classic(rows: [[u64; 4]; 4]) -> Grid {
    Grid::from_rows(&rows.map(Vec::from)).unwrap()
}

/// Boards from empty to full, with exponents up to `highest`.
fn scattered(size: Size, highest: u8) -> impl Iterator<Item = Grid> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(highest.into());
    let mut grid = *Play::new(size, [0; 32]).grid();
    (0..=10).cycle().map(move |tenths| {
        for cell in 0..grid.exponents().len() {
            let occupied = random.random_ratio(tenths, 10);
            grid.set_exponent(cell, u8::from(occupied) * random.random_range(1..=highest));
        }
        grid
    })
}

#[test]
fn a_packed_board_agrees_with_the_rules() {
    let key = |grid: Grid| Packed::new(&grid).unwrap().key();
    for highest in [2, 5, 15] {
        for grid in scattered(Size::CLASSIC, highest).take(1000) {
            let Some(packed) = Packed::new(&grid) else {
                assert!(grid.highest() >= 4096, "{grid:?}");
                continue;
            };
            for direction in Direction::ALL {
                let after = packed.slid(direction).map(|after| after.key());
                assert_eq!(after, grid.slid(direction).map(key), "{grid:?}");
            }
            assert_eq!(packed.worth(), grid.worth(), "{grid:?}");
            assert_eq!(packed.best_worth(), grid.best_worth(), "{grid:?}");
        }
    }
}

#[test]
fn both_kinds_of_board_get_the_same_hint() {
    for grid in scattered(Size::CLASSIC, 9).take(22) {
        let plain = search::run(grid, appraisal::defeat(&grid), to_depth(2));
        assert_eq!(best(&grid, 2), plain.map(|advice| advice.direction));
    }
}

#[test]
fn a_board_that_could_outgrow_four_bits_is_not_packed() {
    let packs = |row| Packed::new(&classic([row, [0; 4], [0; 4], [0; 4]])).is_some();
    assert!(packs([32768, 16384, 8192, 4096]));
    assert!(!packs([32768, 16384, 16384, 0]));
    assert!(!packs([65536, 0, 0, 0]));
}

#[test]
fn a_hint_is_legal_on_every_size_and_absent_only_when_stuck() {
    for size in Size::all() {
        for highest in [3, 11, 48] {
            for grid in scattered(size, highest).take(11) {
                for hint in [best(&grid, 1), suggest(&grid, Duration::ZERO)] {
                    match hint {
                        Some(direction) => assert!(grid.slid(direction).is_some(), "{grid:?}"),
                        None => assert!(grid.is_stuck(), "{grid:?}"),
                    }
                }
            }
        }
    }
}

#[test]
fn a_full_board_of_the_largest_tiles_has_no_hint() {
    let grid = Grid::from_rows(&vec![vec![Grid::MAX_TILE; 10]; 10]).unwrap();
    assert_eq!(suggest(&grid, Duration::MAX), None);
}

#[test]
fn the_only_move_that_survives_is_found() {
    // Only right and down are legal. Right is stuck whatever appears; down lines up two 128s.
    for large in [1024, 65536, Grid::MAX_TILE] {
        let grid = classic([[large, 512, 256, 128], [16, 32, 128, 8], [128, 256, 16, 4], [32, 64, 8, 0]]);
        assert_eq!(best(&grid, 3), Some(Direction::Down));
    }
}

#[test]
fn shallow_hints_play_far_better_than_chance() {
    // Random moves stop at about 128.
    let mut play = Play::new(Size::CLASSIC, [1; 32]);
    while play.grid().highest() < 1024 {
        play.step(best(play.grid(), 1).unwrap()).unwrap();
    }
}
