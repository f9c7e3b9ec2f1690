//! Board games on one device, and their tallies.

use parlor_protocol::games::{Action, Game, Illegal, Position, Side, Verdict};
use parlor_storage::accounts::SavedBoard;

use crate::computer::Level;

/// A way to play a board game offline. Each has a tally of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OfflineMode {
    /// The game.
    pub game: Game,
    /// The computer's level, or `None` for two players.
    pub computer: Option<Level>,
}

impl OfflineMode {
    /// The computer's levels that differ in a board game, the easiest first.
    pub fn levels(game: Game) -> &'static [Level] {
        match game {
            Game::TicTacToe => &[Level::Easy, Level::Normal, Level::Perfect],
            Game::Caro | Game::Memory => Level::ALL,
        }
    }

    pub(crate) fn key(self) -> String {
        format!("{}/{}", self.game.name(), self.computer.map_or("two", Level::name))
    }
}

/// Results for the player, or with two players, for X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OfflineTally {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
}

impl OfflineTally {
    /// Counts a game for the player in `side`.
    pub fn count(&mut self, verdict: Verdict, side: Side) {
        let column = match verdict {
            Verdict::Won(winner) if winner == side => &mut self.wins,
            Verdict::Won(_) => &mut self.losses,
            Verdict::Drawn => &mut self.draws,
        };
        *column = column.saturating_add(1);
    }
}

/// A board game on one device: two players, or one against the computer.
#[derive(Clone, Debug)]
pub struct OfflineGame {
    position: Position,
    moves: Vec<usize>,
    level: Level,
    two_players: bool,
    side: Side,
}

impl OfflineGame {
    /// A game against the computer at its usual level. The player starts.
    pub fn new(game: Game) -> OfflineGame {
        let position = game.setup().start(&[0; 32]);
        OfflineGame {
            position,
            moves: Vec::new(),
            level: Level::default(),
            two_players: false,
            side: Side::First,
        }
    }

    pub(crate) fn restore(game: Game, saved: &SavedBoard) -> Option<OfflineGame> {
        let level = Level::ALL.iter().copied().find(|level| level.name() == saved.level)?;
        let side = if saved.second { Side::Second } else { Side::First };
        let mut game = OfflineGame { level, two_players: saved.two_players, side, ..OfflineGame::new(game) };
        saved.moves.iter().try_for_each(|cell| game.play(&Action::Mark(*cell)).map(drop)).ok()?;
        Some(game)
    }

    pub(crate) fn saved(&self) -> SavedBoard {
        SavedBoard {
            level: self.level.name().to_owned(),
            two_players: self.two_players,
            second: self.side == Side::Second,
            moves: self.moves.clone(),
        }
    }

    /// The board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which tally the game counts in.
    pub fn mode(&self) -> OfflineMode {
        OfflineMode { game: self.position.game(), computer: (!self.two_players).then_some(self.level) }
    }

    /// The computer's level, which is remembered while two play.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether two people play, and not the computer.
    pub fn has_two_players(&self) -> bool {
        self.two_players
    }

    /// The side that the tally is for: the player's against the computer, and the first with two players.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether the game waits for the computer.
    pub fn is_computers_move(&self) -> bool {
        let mover = Side::after(self.position.steps());
        !self.two_players && self.position.verdict().is_none() && mover != self.side
    }

    /// Makes the next move, whoever's it is. Gives the verdict if that ends the game.
    pub fn play(&mut self, action: &Action) -> Result<Option<Verdict>, Illegal> {
        self.position.play(action)?;
        if let Action::Mark(cell) = action {
            self.moves.push(*cell);
        }
        Ok(self.position.verdict())
    }

    /// Clears the board. After a finished game, the player and the computer change sides.
    pub fn restart(&mut self) {
        let swaps = !self.two_players && self.position.verdict().is_some();
        self.start_in(if swaps { self.side.other() } else { self.side });
    }

    /// Starts again, with two players in place of the computer or the other way round.
    pub fn switch_mode(&mut self) {
        self.two_players = !self.two_players;
        self.start_in(Side::First);
    }

    /// Starts again, at another level.
    pub fn set_level(&mut self, level: Level) {
        self.level = level;
        self.start_in(Side::First);
    }

    fn start_in(&mut self, side: Side) {
        self.position = self.position.game().setup().start(&[0; 32]);
        self.moves.clear();
        self.side = side;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn let_x_win(game: &mut OfflineGame) {
        let verdicts = [0, 3, 1, 4, 2].map(|cell| game.play(&Action::Mark(cell)).unwrap());
        assert_eq!(verdicts, [None, None, None, None, Some(Verdict::Won(Side::First))]);
    }

    #[test]
    fn the_computer_starts_only_after_a_finished_game() {
        let mut game = OfflineGame::new(Game::TicTacToe);
        game.play(&Action::Mark(4)).unwrap();
        assert!(game.is_computers_move());
        game.restart();
        assert!(!game.is_computers_move());
        let_x_win(&mut game);
        assert!(!game.is_computers_move() && game.play(&Action::Mark(8)).is_err());
        game.restart();
        assert!(game.is_computers_move() && game.side() == Side::Second);
    }

    #[test]
    fn two_players_count_for_x_and_leave_the_level_alone() {
        let mut game = OfflineGame::new(Game::TicTacToe);
        game.set_level(Level::Easy);
        game.switch_mode();
        let_x_win(&mut game);
        game.restart();
        assert_eq!((game.side(), game.mode().computer), (Side::First, None));
        game.switch_mode();
        assert_eq!(game.mode().computer, Some(Level::Easy));
    }
}
