//! What must hold for every match game, so a new one is tested as soon as it is listed.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;

/// Every position of a game played at random.
fn random_game(game: Game, seed: u8) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(seed.into());
    let mut position = game.setup().start(&[seed; 32]);
    let mut positions = vec![position.clone()];
    while let Some(action) = position.legal_actions().choose(&mut random) {
        position.play(action).unwrap();
        positions.push(position.clone());
    }
    positions
}

#[test]
fn the_lists_agree_on_every_game() {
    for &game in Game::ALL {
        assert_eq!(Game::named(game.name()), Some(game));
        assert_eq!(game.setup().game(), game);
        assert_eq!(game.setup().start(&[0; 32]).game(), game);
        assert_eq!(Setup::try_from(Spec::from(game.setup())), Ok(game.setup()));
    }
}

#[test]
fn every_version_of_a_games_rules_up_to_the_latest_is_read_and_written_as_itself() {
    for &game in Game::ALL {
        let latest = Spec::from(game.setup());
        for version in 1..=latest.version {
            let setup = Setup::try_from(Spec { version, ..latest.clone() });
            let setup = setup.unwrap_or_else(|_| panic!("stored matches of {game:?} {version} don't replay"));
            assert_eq!((setup.game(), Spec::from(setup).version), (game, version));
        }
    }
}

#[test]
fn other_rules_or_options_are_not_taken_for_ours() {
    for &game in Game::ALL {
        let ours = Spec::from(game.setup());
        assert!(Setup::try_from(Spec { version: ours.version + 1, ..ours.clone() }).is_err());
        let options = [&ours.options[..], &[0]].concat();
        assert!(Setup::try_from(Spec { options, ..ours }).is_err());
    }
}

#[test]
fn every_listed_action_is_legal_and_they_run_out_as_the_game_ends() {
    for &game in Game::ALL {
        for position in (0..3).flat_map(|seed| random_game(game, seed)) {
            let actions = position.legal_actions();
            assert_eq!(actions.is_empty(), position.verdict().is_some(), "{position:?}");
            for action in &actions {
                assert_eq!(position.clone().play(action), Ok(()), "{action:?} in {position:?}");
            }
        }
    }
}

#[test]
fn a_move_is_seen_at_once_and_a_round_when_both_have_answered() {
    for &game in Game::ALL {
        for (made, position) in random_game(game, 0).iter().enumerate() {
            match position.turn() {
                Some(side) => assert_eq!((position.steps(), side), (made, Side::after(made))),
                None => assert_eq!(position.steps(), made / 2 * 2),
            }
        }
    }
}

#[test]
fn a_board_lists_its_free_cells_and_a_round_each_count_right() {
    let mut board = Setup::TicTacToe.start(&[0; 32]);
    board.play(&Action::Mark(4)).unwrap();
    assert_eq!(board.legal_actions(), [0, 1, 2, 3, 5, 6, 7, 8].map(Action::Mark));
    assert_eq!(board.board_text().unwrap(), "....X....");

    let table = memory::Table::new(memory::Options::default(), &[0; 32]);
    let answers = [0, 1, 2, 3, 4].map(|right| Action::Answer(table.sequence().unwrap()[..right].to_owned()));
    assert_eq!(Position::Memory(table).legal_actions(), answers);
}
