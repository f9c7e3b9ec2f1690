use std::collections::BTreeSet;

use parlor_protocol::games::Verdict;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::field::SIDE;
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

/// `hard` without its clock, so that a busy machine changes nothing.
fn hard_move(board: &Board, seed: u64) -> usize {
    hard(&mut Field::new(board), board.turn(), None, &mut seeded(seed)).unwrap()
}

fn winning_moves(board: &Board) -> Vec<usize> {
    let free = (0..SIDE * SIDE).filter(|&cell| board.mark(cell).is_none());
    free.filter(|&cell| after(board, cell).verdict() == Some(Verdict::Won(board.turn()))).collect()
}

/// Whether `hard` wins with that many fours, whichever way each is stopped.
fn converts(board: &Board, fours: u8) -> bool {
    let next = after(board, hard_move(board, 0));
    if next.verdict().is_some() || fours == 0 {
        return next.verdict() == Some(Verdict::Won(board.turn()));
    }
    let field = Field::new(&next);
    let Some(five) = field.five(board.turn()) else {
        return false;
    };
    let mut answers = field.stops(next.turn()).into_iter().chain([five]);
    winning_moves(&next).is_empty() && answers.all(|answer| converts(&after(&next, answer), fours - 1))
}

fn game(levels: [Level; 2], seed: u64) -> Board {
    let (mut board, mut random) = (Board::default(), seeded(seed));
    while let Some(cell) = choose(&board, levels[board.turn() as usize], &mut random) {
        board.play(cell).unwrap();
    }
    board
}

#[test]
fn the_field_agrees_with_the_rules_on_fives_and_their_answers() {
    let (mut random, mut far_ends) = (seeded(1), 0);
    for corner in [0, 7, 105, 112] {
        let crowded: Vec<_> = (0..64).map(|index| corner + index / 8 * SIDE + index % 8).collect();
        let mut board = Board::default();
        loop {
            let (field, side, wins) = (Field::new(&board), board.turn(), winning_moves(&board));
            assert_eq!(field.making(side, Shape::Five).collect::<Vec<_>>(), wins);
            if wins.is_empty() && field.five(side.other()).is_some() {
                let stops = field.free().filter(|&cell| winning_moves(&after(&board, cell)).is_empty());
                let stops: BTreeSet<_> = stops.collect();
                assert_eq!(BTreeSet::from_iter(field.stops(side)), stops, "{}", board.text());
                far_ends += usize::from(stops.len() > 1);
            }
            let quiet = field.free().filter(|cell| crowded.contains(cell) && !wins.contains(cell));
            match quiet.collect::<Vec<_>>().choose(&mut random) {
                Some(&cell) => board.play(cell).unwrap(),
                None => break,
            }
        }
    }
    assert!(far_ends > 0);
}

#[test]
fn hard_converts_long_runs_of_fours() {
    for (fours, picture) in PUZZLES {
        let text = picture.replace(' ', "");
        let [xs, os] =
            ['X', 'O'].map(|mark| text.match_indices(mark).map(|(cell, _)| cell).collect::<Vec<_>>());
        assert!(converts(&marked(&xs, &os), fours), "{picture}");
        assert!(!converts(&marked(&xs, &os), fours - 1), "{picture}");
    }
}

#[test]
fn a_win_that_the_search_claims_holds_against_its_own_defence() {
    let search =
        |board: &Board, mut nodes| forced_win(&mut Field::new(board), board.turn(), &mut nodes, None);
    let mut longest = 0;
    for seed in 0..4 {
        let (played, mut board) = (game([Level::Normal; 2], seed), Board::default());
        for &cell in played.moves() {
            if search(&board, 500).is_some() {
                break;
            }
            board.play(cell.into()).unwrap();
        }
        let attacker = board.turn();
        while board.verdict().is_none() {
            let cell = match board.turn() == attacker {
                true => {
                    search(&board, ATTACK_NODES)
                        .inspect(|win| longest = longest.max(win.length))
                        .unwrap()
                        .cell
                }
                false => {
                    let mut field = Field::new(&board);
                    let answers = playable(&field, board.turn());
                    field
                        .five(board.turn())
                        .or_else(|| safest(&mut field, board.turn(), &answers, None))
                        .unwrap()
                }
            };
            board.play(cell).unwrap();
        }
        assert_eq!(board.verdict(), Some(Verdict::Won(attacker)), "seed {seed}");
    }
    assert!(longest >= 3);
}

#[test]
fn hard_makes_a_fork_of_threes_and_passes_over_a_move_that_allows_one() {
    let (xs, os) = ([110, 111, 82, 97], [0, 14, 210, 224]);
    let win = forced_win(&mut Field::new(&marked(&xs, &os)), Side::First, &mut { ATTACK_NODES }, None);
    assert_eq!(win.map(|win| (win.cell, win.length)), Some((112, 2)));
    let mut field = Field::new(&marked(&xs, &os[..3]));
    assert_eq!(safest(&mut field, Side::Second, &[224, 112], None), Some(112));
}

#[test]
fn the_search_gives_up_when_its_nodes_or_its_time_run_out() {
    let mut field = Field::new(&marked(&[110, 111, 82, 97], &[0, 14, 210, 224]));
    assert_eq!(forced_win(&mut field, Side::First, &mut 3, None), None);
    assert!(forced_win(&mut field, Side::First, &mut 1024, None).is_some());
    assert_eq!(forced_win(&mut field, Side::First, &mut 1024, Some(Instant::now())), None);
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
    for level in [Level::Easy, Level::Normal] {
        let games: BTreeSet<_> = (0..10).map(|seed| game([level; 2], seed).text()).collect();
        assert_eq!(games.len(), 10);
        assert_eq!(game([level; 2], 3), game([level; 2], 3));
    }
    let board = marked(&[112], &[]);
    let replies = || (0..10).map(|seed| hard_move(&board, seed)).collect::<Vec<_>>();
    assert!(BTreeSet::from_iter(replies()).len() > 3);
    assert_eq!(replies(), replies());
}
