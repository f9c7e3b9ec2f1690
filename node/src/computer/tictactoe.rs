//! The computer's tic-tac-toe.

use parlor_protocol::games::Verdict;
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::tictactoe::Board;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::level::Level;

/// How often `easy` sees its own win, and `normal` sees the opponent's.
const EASY_WINS: f64 = 0.5;
const NORMAL_BLOCKS: f64 = 0.9;
/// How much a person likes each cell: the centre, then the corners.
const APPEAL: [u32; 9] = [3, 1, 3, 1, 8, 1, 3, 1, 3];

/// Whether it sees, on this move, what its level sometimes misses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attention {
    Alert,
    Distracted,
}

pub(super) fn choose(board: &Board, level: Level, random: &mut impl Rng) -> Option<usize> {
    // So small a game has only three ways to be played.
    let level = if level == Level::Casual {
        Level::Easy
    } else if level == Level::Club {
        Level::Normal
    } else {
        level
    };
    let alert = random.random_bool(if level == Level::Easy { EASY_WINS } else { NORMAL_BLOCKS });
    let attention = if alert { Attention::Alert } else { Attention::Distracted };
    let weight = |cell: &usize| if level == Level::Normal { APPEAL[*cell] } else { 1 };
    candidates(board, level, attention).choose_weighted(random, weight).ok().copied()
}

/// Every move that the level might make.
fn candidates(board: &Board, level: Level, attention: Attention) -> Vec<usize> {
    let alert = attention == Attention::Alert;
    let worth = |next: &Board| match level {
        Level::Easy => i8::from(alert && is_won(next)),
        Level::Normal if is_won(next) => 1,
        Level::Normal => -i8::from(alert && next.successors().any(|(_, reply)| is_won(&reply))),
        _ => -value(next, -10, 10),
    };
    let rated: Vec<_> = board.successors().map(|(cell, next)| (cell, worth(&next))).collect();
    let best = rated.iter().map(|(_, worth)| *worth).max();
    rated.into_iter().filter(|(_, worth)| Some(*worth) == best).map(|(cell, _)| cell).collect()
}

fn is_won(board: &Board) -> bool {
    matches!(board.verdict(), Some(Verdict::Won(_)))
}

/// Negamax with pruning, for the player to move. A sooner win is worth more.
fn value(board: &Board, mut floor: i8, ceiling: i8) -> i8 {
    match board.verdict() {
        Some(Verdict::Won(_)) => return board.moves().len() as i8 - 10,
        Some(Verdict::Drawn) => return 0,
        None => {}
    }
    for (_, next) in board.successors() {
        floor = floor.max(-value(&next, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::Side;

    use super::*;

    /// How many games the level loses, over all its choices and all of its opponent's.
    fn losses(board: Board, level: Level, side: Side) -> u32 {
        if let Some(verdict) = board.verdict() {
            return u32::from(verdict == Verdict::Won(side.other()));
        }
        let ours = (board.turn() == side).then(|| candidates(&board, level, Attention::Alert));
        let tried =
            board.successors().filter(|(cell, _)| ours.as_ref().is_none_or(|ours| ours.contains(cell)));
        tried.map(|(_, next)| losses(next, level, side)).sum()
    }

    fn after(moves: &[usize]) -> Board {
        let mut board = Board::default();
        for &cell in moves {
            board.play(cell).unwrap();
        }
        board
    }

    #[test]
    fn perfect_never_loses_and_varies_its_play() {
        for side in Side::BOTH {
            assert_eq!(losses(Board::default(), Level::Perfect, side), 0);
        }
        assert_eq!(candidates(&Board::default(), Level::Perfect, Attention::Alert).len(), 9);
        assert_eq!(candidates(&after(&[4]), Level::Perfect, Attention::Alert), [0, 2, 6, 8]);
    }

    #[test]
    fn normal_can_be_forked_even_when_it_blocks_every_time() {
        for side in Side::BOTH {
            assert!(losses(Board::default(), Level::Normal, side) > 0);
        }
    }

    #[test]
    fn normal_always_takes_a_win_and_blocks_when_alert() {
        for attention in [Attention::Distracted, Attention::Alert] {
            assert_eq!(candidates(&after(&[0, 3, 1, 4]), Level::Normal, attention), [2]);
        }
        assert_eq!(candidates(&after(&[0, 4, 1]), Level::Normal, Attention::Alert), [2]);
        assert_eq!(candidates(&after(&[0, 4, 1]), Level::Easy, Attention::Alert).len(), 6);
    }
}
