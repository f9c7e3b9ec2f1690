//! `parlor spar`: games between two computer players, with no node, no account and no record.

mod script;

use std::path::Path;
use std::time::Duration;

use parlor_node::computer::caro::engine::Rule;
use parlor_node::computer::caro::{Brain, balanced_opening};
use parlor_node::computer::{self, Level};
use parlor_protocol::games::{Action, Game, Position, Side, Verdict};

pub(super) use self::script::Ring;
use self::script::Script;
use super::{engine, one_of, say};
use crate::failure::{Failure, warn};
use crate::text::Lang;

/// Gomocup's own rule for an engine's name.
const ENGINE_PREFIX: &str = "pbrain-";
/// The standard deviations of a confidence of 95%.
const DEVIATIONS: f64 = 1.96;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "A")]
    one: String,
    #[arg(value_name = "B")]
    other: String,
    #[arg(long, default_value = "caro", value_parser = one_of(&[Game::TicTacToe, Game::Caro], Game::name))]
    game: Game,
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u64).range(..=60_000))]
    ms: u64,
}

enum Contender {
    Level(Level),
    Engine(Brain, Duration),
    Script(Script),
}

impl Contender {
    fn named(lang: Lang, name: &str, arguments: &Arguments) -> Result<Contender, Failure> {
        let path = Path::new(name);
        if let Some(level) = Level::ALL.iter().find(|level| level.name() == name) {
            Ok(Contender::Level(*level))
        } else if !path.is_file() {
            Err(lang
                .no_such_contender(name, Vec::from_iter(Level::ALL.iter().map(|it| it.name())).join(", "))
                .into())
        } else if !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(ENGINE_PREFIX)) {
            Ok(Contender::Script(
                Script::start(lang, path).map_err(|fault| lang.script_did_not_come(name, fault))?,
            ))
        } else if arguments.game == Game::Caro {
            Ok(Contender::Engine(engine::start(lang, path)?, Duration::from_millis(arguments.ms)))
        } else {
            Err(lang.engines_play_caro().into())
        }
    }

    /// Makes its move, or gives the words for why it forfeits.
    fn play(&mut self, lang: Lang, position: &mut Position) -> Result<(), String> {
        let Some(board) = position.marks() else { return Ok(()) };
        let cell = match self {
            Contender::Level(level) => {
                computer::choose(position, *level, &mut rand::rng()).unwrap_or_default()
            }
            Contender::Engine(brain, time) => {
                brain.choose(board.moves(), *time).map_err(|it| lang.engine_fault(&it))?
            }
            Contender::Script(script) => script.choose(lang, board)?,
        };
        position.play(&Action::Mark(cell)).map_err(|_| lang.program_played_illegally(cell))
    }

    fn script(&mut self) -> Option<&mut Script> {
        if let Contender::Script(script) = self { Some(script) } else { None }
    }
}

/// Caro starts from a balanced opening, or the first side would win most games and all would be alike.
fn opening(game: Game) -> Position {
    let mut position = game.setup().start(&[0; 32]);
    let moves = if game == Game::Caro { balanced_opening(Rule::CARO, &mut rand::rng()) } else { Vec::new() };
    moves.into_iter().for_each(|cell| _ = position.play(&Action::Mark(cell.into())));
    position
}

/// The players are in the order of their sides.
fn play(
    lang: Lang,
    number: u32,
    mut position: Position,
    mut players: [(&str, &mut Contender); 2],
) -> Verdict {
    let names = [players[0].0, players[1].0];
    for (side, (_, player)) in Side::BOTH.into_iter().zip(&mut players) {
        player
            .script()
            .into_iter()
            .for_each(|it| it.begin(number, position.game(), side, names[side.other() as usize]));
    }
    let verdict = loop {
        let (None, Some(side)) = (position.verdict(), position.turn()) else {
            break position.verdict().unwrap_or(Verdict::Drawn);
        };
        if let Err(fault) = players[side as usize].1.play(lang, &mut position) {
            warn(&lang.forfeits_game(names[side as usize], number, fault));
            break Verdict::Won(side.other());
        }
    };
    for (side, (_, player)) in Side::BOTH.into_iter().zip(&mut players) {
        player.script().into_iter().for_each(|script| script.end(number, side, verdict));
    }
    verdict
}

/// The share of the points, and its error. Two wins and two losses are imagined for the error, as Agresti and
/// Coull advise, so that a short clean sweep doesn't look certain.
fn score([wins, draws, losses]: [u32; 3]) -> (f64, f64) {
    let [wins, draws, losses] = [wins, draws, losses].map(f64::from);
    let games = wins + draws + losses;
    let mean = (wins + 2.0 + draws / 2.0) / (games + 4.0);
    let variance = (wins + 2.0 + draws / 4.0) / (games + 4.0) - mean * mean;
    ((wins + draws / 2.0) / games, DEVIATIONS * (variance / (games + 4.0)).sqrt())
}

pub(super) fn run(lang: Lang, arguments: &Arguments) -> Result<(), Failure> {
    let names = [arguments.one.as_str(), arguments.other.as_str()];
    let (mut one, mut other) =
        (Contender::named(lang, names[0], arguments)?, Contender::named(lang, names[1], arguments)?);
    let (mut tally, mut start) = ([0; 3], opening(arguments.game));
    for game in 0..arguments.games {
        let side = Side::after(game as usize);
        if game > 0 && side == Side::First {
            start = opening(arguments.game);
        }
        let mut players = [(names[0], &mut one), (names[1], &mut other)];
        players.rotate_left(side as usize);
        match play(lang, game + 1, start.clone(), players) {
            Verdict::Won(winner) if winner == side => tally[0] += 1,
            Verdict::Drawn => tally[1] += 1,
            Verdict::Won(_) => tally[2] += 1,
        }
    }
    let (share, error) = score(tally);
    say(lang.sparring_tally(names[0], names[1], tally[0], tally[1], tally[2]))?;
    say(lang.sparring_score(names[0], format!("{:.1}", 100.0 * share), format!("{:.1}", 100.0 * error)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_score_has_the_error_of_agresti_and_coull() {
        let in_tenths = |tally| <[f64; 2]>::from(super::score(tally)).map(|share| (1000.0 * share).round());
        assert_eq!(in_tenths([48, 0, 48]), [500.0, 98.0]);
        assert_eq!(in_tenths([0, 96, 0]), [500.0, 20.0]);
        assert_eq!(in_tenths([6, 0, 0]), [1000.0, 248.0]);
    }
}
