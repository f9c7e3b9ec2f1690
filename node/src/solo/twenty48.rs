//! A game of 2048 in a player's hands: with undo, a clock, and a result to sign.

use std::time::Duration;

use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::{Direction, Grid, Moves, Play, Size, Spawn};
use parlor_protocol::records::{Nonce, Run};
use parlor_protocol::replica::{Replica, RunFilter};
use parlor_storage::accounts::SavedGame;

use super::stopwatch::Stopwatch;
use crate::{Account, Kept};

/// Undo replays from a position kept every so many moves, so it needs no limit.
const CHECKPOINT_EVERY: usize = 256;
const GOAL: u64 = 2048;

/// The place, from 1, that a score would give an account on the 2048 leaderboard.
pub fn place_of_score(replica: &Replica, account: &Account, score: u64) -> usize {
    let filter = RunFilter { bots: account.bot, ..RunFilter::default() };
    let board = replica.run_board(filter);
    1 + board.iter().filter(|row| row.run.player != account.player && row.run.score >= score).count()
}

/// A game of 2048.
#[derive(Clone, Debug)]
pub struct Twenty48 {
    play: Play,
    nonce: Nonce,
    study: Option<Grid>,
    /// The moves made, and after them those that were undone.
    moves: Moves,
    /// The first is where this sitting began, and undo goes no further.
    checkpoints: Vec<Play>,
    undo: bool,
    assisted: bool,
    played: Duration,
    /// The time since `played`, while the clock runs.
    running: Option<Stopwatch>,
}

impl Twenty48 {
    /// A new game, with its clock stopped.
    pub fn new(player: PlayerId, size: Size, undo: bool) -> Twenty48 {
        let nonce = Nonce(rand::random());
        Twenty48::at(Play::new(size, Run::seed(player, nonce)), nonce, None, undo)
    }

    /// A game from a given position. It is never ranked or kept.
    pub fn study(player: PlayerId, grid: Grid, undo: bool) -> Twenty48 {
        let nonce = Nonce(rand::random());
        Twenty48::at(Play::study(grid, Run::seed(player, nonce)), nonce, Some(grid), undo)
    }

    fn at(play: Play, nonce: Nonce, study: Option<Grid>, undo: bool) -> Twenty48 {
        Twenty48 {
            checkpoints: vec![play.clone()],
            play,
            nonce,
            study,
            moves: Moves::default(),
            undo,
            assisted: false,
            played: Duration::ZERO,
            running: None,
        }
    }

    pub(crate) fn restore(player: PlayerId, saved: &SavedGame) -> Option<Twenty48> {
        let seed = Run::seed(player, saved.nonce);
        let study = saved.study.as_deref().map(Grid::from_rows).transpose().ok()?;
        let mut play = study.map_or_else(|| Play::new(saved.size, seed), |grid| Play::study(grid, seed));
        saved.moves.iter().try_for_each(|direction| play.step(direction).map(drop))?;
        Some(Twenty48 {
            moves: saved.moves.clone(),
            assisted: saved.assisted,
            played: Duration::from_millis(saved.millis),
            ..Twenty48::at(play, saved.nonce, study, saved.undo)
        })
    }

    fn moves_made(&self) -> Moves {
        let mut moves = self.moves.clone();
        moves.truncate(self.steps());
        moves
    }

    pub(crate) fn saved(&self) -> SavedGame {
        SavedGame {
            size: self.grid().size(),
            nonce: self.nonce,
            study: self.study.as_ref().map(Grid::rows),
            moves: self.moves_made(),
            millis: self.elapsed().as_millis() as u64,
            undo: self.undo,
            assisted: self.assisted,
        }
    }

    /// What to keep and what to sign. `None` for a study.
    pub(crate) fn result(&self, account: &Account, epoch: u32, at: u32) -> Option<(Kept, Run)> {
        let size = self.grid().size();
        let assisted = self.assisted;
        let seconds = u32::try_from(self.elapsed().as_secs()).unwrap_or(u32::MAX);
        let kept = Kept { at, size, score: self.score(), steps: self.steps(), seconds, assisted };
        let player = account.player;
        let bot = account.bot;
        let nonce = self.nonce;
        let moves = self.moves_made();
        let run = Run { player, at, epoch, bot, size, assisted, nonce, seconds, moves };
        self.study.is_none().then_some((kept, run))
    }

    /// The board.
    pub fn grid(&self) -> &Grid {
        self.play.grid()
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.play.score()
    }

    /// Whether the board has a tile of 2048 or more.
    pub fn has_reached_goal(&self) -> bool {
        self.grid().highest() >= GOAL
    }

    /// The moves that led here.
    pub fn steps(&self) -> usize {
        self.play.steps()
    }

    /// Makes a move, and forgets those that could be redone. `None` if nothing moved.
    pub fn step(&mut self, direction: Direction) -> Option<Spawn> {
        let before = self.steps();
        let spawn = self.advance(direction)?;
        self.moves.truncate(before);
        self.moves.push(direction);
        Some(spawn)
    }

    fn advance(&mut self, direction: Direction) -> Option<Spawn> {
        let spawn = self.play.step(direction)?;
        if (self.steps() - self.checkpoints[0].steps()).is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.play.clone());
        }
        Some(spawn)
    }

    /// Whether undo is on.
    pub fn allows_undo(&self) -> bool {
        self.undo
    }

    /// Turns undo on or off.
    pub fn allow_undo(&mut self, undo: bool) {
        self.undo = undo;
    }

    /// How many moves can be undone.
    pub fn undoable(&self) -> usize {
        usize::from(self.undo) * (self.steps() - self.checkpoints[0].steps())
    }

    /// How many moves can be redone.
    pub fn redoable(&self) -> usize {
        self.moves.len() - self.steps()
    }

    /// Takes a move back, and marks the game assisted. Gives whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(back) = self.undoable().checked_sub(1) else {
            return false;
        };
        let target = self.steps() - 1;
        self.checkpoints.truncate(back / CHECKPOINT_EVERY + 1);
        self.play = self.checkpoints[back / CHECKPOINT_EVERY].clone();
        for direction in (self.steps()..target).filter_map(|at| self.moves.get(at)) {
            self.play.step(direction);
        }
        self.assisted = true;
        true
    }

    /// Makes the move that was last taken back, which brings the same tile.
    pub fn redo(&mut self) -> Option<Spawn> {
        self.advance(self.moves.get(self.steps())?)
    }

    /// The position to ask [`hint::suggest`](crate::computer::hint::suggest) about. Asking marks
    /// the game assisted, unless no move is left.
    pub fn position_for_hint(&mut self) -> Grid {
        self.assisted |= !self.grid().is_stuck();
        *self.grid()
    }

    /// Whether it has used undo or a hint.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The time played, over all sittings. Time that the machine spent asleep is left out.
    pub fn elapsed(&self) -> Duration {
        self.played + self.running.as_ref().map_or(Duration::ZERO, Stopwatch::elapsed)
    }

    /// Starts or stops the clock.
    pub fn run_clock(&mut self, running: bool) {
        if running != self.running.is_some() {
            self.played = self.elapsed();
            self.running = running.then(Stopwatch::start);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAYER: PlayerId = PlayerId([1; 32]);

    /// Makes that many moves, and gives the board and score before and after each.
    fn play(game: &mut Twenty48, count: usize) -> Vec<(Grid, u64)> {
        let mut seen = vec![(*game.grid(), game.score())];
        for direction in Direction::ALL.into_iter().cycle() {
            if seen.len() > count {
                break;
            }
            seen.extend(game.step(direction).map(|_| (*game.grid(), game.score())));
        }
        seen
    }

    fn large(undo: bool) -> Twenty48 {
        Twenty48::new(PLAYER, Size::new(8).unwrap(), undo)
    }

    #[test]
    fn undo_and_redo_walk_the_whole_game() {
        let mut game = large(true);
        let seen = play(&mut game, 2 * CHECKPOINT_EVERY + 3);
        assert!(!game.is_assisted());
        for _ in 0..2 {
            for before in seen.iter().rev().skip(1) {
                assert!(game.undo());
                assert_eq!((*game.grid(), game.score()), *before);
            }
            assert!(!game.undo() && game.is_assisted());
            for after in &seen[1..] {
                game.redo().unwrap();
                assert_eq!((*game.grid(), game.score()), *after);
            }
            assert_eq!(game.redo(), None);
        }
    }

    #[test]
    fn the_same_move_after_an_undo_brings_the_same_tile_and_ends_redo() {
        let mut game = large(true);
        let seen = play(&mut game, 5);
        while game.undo() {}
        assert_eq!(play(&mut game, 2), seen[..3]);
        assert_eq!((game.undoable(), game.redoable()), (2, 0));
    }

    #[test]
    fn with_undo_off_nothing_is_undone() {
        let mut game = large(false);
        play(&mut game, 5);
        assert!(!game.undo() && !game.is_assisted());
    }

    #[test]
    fn a_continued_game_is_the_same_with_nothing_to_undo() {
        let mut game = large(true);
        play(&mut game, 300);
        game.undo();
        game.played = Duration::from_secs(90);
        let mut continued = Twenty48::restore(PLAYER, &game.saved()).unwrap();
        assert_eq!(continued.saved(), game.saved());
        assert_eq!((continued.undoable(), continued.redoable(), continued.steps()), (0, 0, 299));
        assert_eq!(play(&mut continued, 300), play(&mut game, 300));
        while continued.undo() {}
        assert_eq!(continued.steps(), 299);
    }
}
