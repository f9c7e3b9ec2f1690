use std::collections::BTreeSet;

use parlor_protocol::games::{Side, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::engine::{Budget, Cell, Engine, Threat, WINNING, Whim};
use super::*;

/// Boards from the benchmark, row by row, where its solver proves that X's quickest win takes so many fours.
const PUZZLES: [(u8, &str); 3] = [
    (
        5,
        "......OOO...... ............... ...O...X.OO.O.. ......OO.O..... ..X.X.X.XOOOX.. \
         ...X..X...X.... .......X....... ...XX..OOX..... ...O.X......X.. ...X....X.X.... \
         .......O.X..... ....X......X... ..X..O...O..... ............... ......OOO......",
    ),
    (
        5,
        "......OOO...... ............... ..X...X.X..O... ..OX......O.... ..X.O.O...X.X.. \
         ..X..X......... ...X..X..X..... ..X..O..O...O.. .......OO..X... ..X..O.....O... \
         ...X.....O.X... .....X.....XX.. ....OOO.X..X... ............... ......OOO......",
    ),
    (
        6,
        "......OOO...... ............... ...OOX...XXO... ..XX.......XO.. ...O..X.X.O.X.. \
         .....OX..O..X.. ..........O.O.. ...X.....O..... ..X..X.O.X..... ......O.O..X... \
         ..X...X....O... ......O........ ..X...X.X...X.. ............... ......OOO......",
    ),
];

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// X is to move if both have as many marks.
fn marked(xs: &[usize], os: &[usize]) -> Board {
    let steps = 0..xs.len() + os.len();
    steps.fold(Board::default(), |board, step| after(&board, [xs, os][step % 2][step / 2]))
}

fn after(board: &Board, cell: usize) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}

fn number(cell: Cell) -> usize {
    cell.place().1 * SIZE + cell.place().0
}

fn field_of(board: &Board) -> Field {
    field_after(Rule::CARO, board.moves())
}

/// With no clock, so that a busy machine changes nothing.
fn think(board: &Board, nodes: u64) -> engine::Thought {
    Engine::new(1 << 18)
        .think(&mut field_of(board), Budget { nodes, deadline: None }, Whim::default())
        .unwrap()
}

fn stops(board: &Board) -> BTreeSet<usize> {
    let mut cells = Vec::new();
    field_of(board).answers(Threat::Five, &mut cells);
    cells.into_iter().map(number).collect()
}

fn winning_moves(board: &Board) -> Vec<usize> {
    let free = (0..SIZE * SIZE).filter(|&cell| board.mark(cell).is_none());
    free.filter(|&cell| after(board, cell).verdict() == Some(Verdict::Won(board.turn()))).collect()
}

/// Whether the engine wins with that many fours, whichever way each is stopped.
fn converts(board: &Board, fours: u8) -> bool {
    let next = after(board, number(think(board, 20_000).cell));
    if next.verdict().is_some() || fours == 0 {
        return next.verdict() == Some(Verdict::Won(board.turn()));
    }
    let field = field_of(&next);
    let Some(five) = field.free().find(|cell| field.makes(board.turn() as usize, *cell, Threat::Five)) else {
        return false;
    };
    let mut answers = stops(&next).into_iter().chain([number(five)]);
    winning_moves(&next).is_empty() && answers.all(|answer| converts(&after(&next, answer), fours - 1))
}

fn game(levels: [Level; 2], seed: u64) -> Board {
    let (mut board, mut field, mut random) = (Board::default(), field_after(Rule::CARO, &[]), seeded(seed));
    while board.verdict().is_none() {
        let cell = levels::choose(&mut field, levels[board.turn() as usize], None, &mut random).unwrap();
        board.play(number(cell)).unwrap();
        field.play(cell);
    }
    board
}

#[test]
fn the_field_agrees_with_the_rules_on_fives_and_their_answers() {
    let (mut random, mut far_ends) = (seeded(1), 0);
    for corner in [0, 7, 105, 112] {
        let crowded: Vec<_> = (0..64).map(|index| corner + index / 8 * SIZE + index % 8).collect();
        let mut board = Board::default();
        loop {
            let (field, wins) = (field_of(&board), winning_moves(&board));
            let fives = field.free().filter(|cell| field.makes(field.mover(), *cell, Threat::Five));
            assert_eq!(Vec::from_iter(fives.map(number)), wins);
            assert_eq!(field.can_make(field.mover(), Threat::Five), !wins.is_empty());
            if wins.is_empty() && field.can_make(1 - field.mover(), Threat::Five) {
                let safe =
                    field.free().map(number).filter(|&cell| winning_moves(&after(&board, cell)).is_empty());
                assert_eq!(stops(&board), safe.collect(), "{}", board.text());
                far_ends += usize::from(stops(&board).len() > 1);
            }
            let quiet =
                field.free().map(number).filter(|cell| crowded.contains(cell) && !wins.contains(cell));
            match quiet.collect::<Vec<_>>().choose(&mut random) {
                Some(&cell) => board.play(cell).unwrap(),
                None => break,
            }
        }
    }
    assert!(far_ends > 0);
}

#[test]
fn a_search_leaves_its_field_as_it_was_and_stops_when_it_is_told() {
    let played = game([Level::Normal; 2], 2);
    let mut field = field_after(Rule::CARO, &played.moves()[..6]);
    let mut think =
        |nodes, deadline| Engine::new(1 << 16).think(&mut field, Budget { nodes, deadline }, Whim::default());
    let first = think(2_000, None).unwrap();
    assert!((2_000..2_200).contains(&first.nodes) && first.depth > 2, "{first:?}");
    assert!(think(u64::MAX, Some(Instant::now())).unwrap().nodes < 100);
    assert_eq!(think(2_000, None), Some(first));
}

#[test]
fn the_engine_converts_long_runs_of_fours() {
    for (fours, picture) in PUZZLES {
        let text = picture.replace(' ', "");
        let [xs, os] =
            ['X', 'O'].map(|mark| text.match_indices(mark).map(|(cell, _)| cell).collect::<Vec<_>>());
        assert!(converts(&marked(&xs, &os), fours + 2), "{picture}");
        assert!(!converts(&marked(&xs, &os), fours - 1), "{picture}");
    }
}

#[test]
fn it_makes_a_fork_of_threes_and_sees_that_it_wins() {
    let mut board = marked(&[110, 111, 82, 97], &[0, 14, 210, 224]);
    assert!(think(&board, 5_000).score > WINNING);
    while board.verdict().is_none() {
        board.play(number(think(&board, 5_000).cell)).unwrap();
    }
    assert!(board.verdict() == Some(Verdict::Won(Side::First)) && board.moves().len() <= 8 + 9);
}

#[test]
fn the_trained_engine_beats_one_that_only_glances() {
    let wins = |seed: &u64| {
        let levels = [[Level::Expert, Level::Normal], [Level::Normal, Level::Expert]][*seed as usize % 2];
        game(levels, *seed).verdict() == Some(Verdict::Won(Side::after(*seed as usize)))
    };
    assert!((0..10).filter(wins).count() >= 9);
}

#[test]
fn normal_wins_and_blocks_fours_always_and_open_threes_usually() {
    let count = |board: Board, level, good: &[usize]| {
        (0..100).filter(|&seed| good.contains(&choose(&board, level, &mut seeded(seed)).unwrap())).count()
    };
    assert_eq!(count(marked(&[110, 111, 112, 113], &[109, 1, 2, 3]), Level::Normal, &[114]), 100);
    let four = || marked(&[110, 111, 112, 113], &[109, 0, 224]);
    assert_eq!(count(four(), Level::Normal, &[114, 115]), 100);
    assert!((10..70).contains(&count(four(), Level::Easy, &[114, 115])));
    assert!((75..100).contains(&count(marked(&[111, 112, 113], &[0, 224]), Level::Normal, &[110, 114])));
}

#[test]
fn every_level_varies_its_play_and_a_seed_repeats_it() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let games: BTreeSet<_> = (0..10).map(|seed| game([level; 2], seed).text()).collect();
        assert_eq!(games.len(), 10);
        assert_eq!(game([level; 2], 3), game([level; 2], 3));
    }
}
