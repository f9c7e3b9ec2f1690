//! The list of which module plays which game.

use parlor_protocol::games::{Action, Position};
use rand::Rng;

use super::level::{Level, Skill};
use super::{caro, memory, tictactoe};

impl Skill {
    pub(super) fn act(self, position: &Position, random: &mut impl Rng) -> Option<Action> {
        let level = self.level;
        match position {
            Position::TicTacToe(board) => tictactoe::choose(board, level, random).map(Action::Mark),
            Position::Caro(board) => caro::choose(board, level, random).map(Action::Mark),
            Position::Memory(table) => memory::answer(table, self, random).map(Action::Answer),
        }
    }
}

/// What the computer does in any game that isn't over. It may think for a second.
pub fn choose_action(position: &Position, level: Level, random: &mut impl Rng) -> Option<Action> {
    Skill { level, span: None }.act(position, random)
}

/// The cell that the computer marks, in a board game that isn't over. It may think for a second.
pub fn choose(position: &Position, level: Level, random: &mut impl Rng) -> Option<usize> {
    match choose_action(position, level, random)? {
        Action::Mark(cell) => Some(cell),
        Action::Answer(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::Game;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn the_computer_plays_every_game_to_its_end() {
        let mut random = StdRng::seed_from_u64(1);
        for game in Game::ALL {
            let mut position = game.setup().start(&[1; 32]);
            while let Some(action) = choose_action(&position, Level::Normal, &mut random) {
                position.play(&action).unwrap();
            }
            assert!(position.verdict().is_some(), "no computer player for {game:?}");
        }
    }
}
