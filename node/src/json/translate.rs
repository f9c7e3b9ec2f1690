//! Between the library's values and JSON's spellings of them.

use std::time::Duration;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Cause, Cue, Ended, MatchView, Player, SpectatorView};
use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Game, Position, Setup, Side};
use parlor_protocol::replica::{Outcome, Uncounted};

use super::event::Event;
use super::fields::*;
use crate::names;

/// One of a library's values, by the name that a script gave in `field`.
pub(super) fn named<T: Copy>(
    field: &str,
    given: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    all.iter().copied().find(|value| name(*value) == given).ok_or_else(|| {
        format!("`{field}` must be one of {}", Vec::from_iter(all.iter().copied().map(name)).join(", "))
    })
}

pub(super) fn setup(choice: &GameChoice) -> Result<Setup, String> {
    let mode = match &choice.mode {
        Some(mode) => named("mode", mode, Mode::ALL, Mode::name)?,
        None => Mode::default(),
    };
    let alphabet = match &choice.alphabet {
        Some(alphabet) => named("alphabet", alphabet, Alphabet::ALL, Alphabet::name)?,
        None => Alphabet::default(),
    };
    Ok(match named("game", &choice.game, Game::ALL, Game::name)? {
        Game::Memory => Setup::Memory(Options::new(mode, alphabet)),
        game => game.setup(),
    })
}

/// The one of these players with this id, label or name.
pub(super) fn pick_player<'a>(
    players: impl Iterator<Item = (PlayerId, &'a str)>,
    wanted: &str,
    place: &str,
) -> Result<PlayerId, String> {
    match names::best_labelled(wanted, players)[..] {
        [id] => Ok(id),
        [] => Err(format!("no player in the {place} is called {wanted:.80}")),
        _ => Err(format!("more than one player is called {wanted}: use the id")),
    }
}

pub(super) fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

pub(super) fn game_names(setup: Setup) -> GameNames {
    let options = if let Setup::Memory(options) = setup { Some(options) } else { None };
    GameNames {
        game: setup.game().name(),
        mode: options.map(|options| options.mode.name()),
        alphabet: options.map(|options| options.alphabet.name()),
    }
}

pub(super) fn player_event(player: &Player) -> Event {
    Event::Player {
        id: player.id.to_string(),
        name: player.name.clone(),
        status: player.status.name(),
        points: player.points.into(),
        bot: player.bot,
    }
}

/// What a script is told when it is to move on that board.
pub fn turn_event(board: &dyn Marks, left: Duration) -> Event {
    let mark = if board.turn() == Side::First { "X" } else { "O" };
    Event::Turn { board: board.text(), ms: millis(left), mark, last: board.moves().last().copied() }
}

pub(super) fn match_event(cue: Cue, view: &MatchView) -> Option<Event> {
    let match_id = view.id.to_string();
    Some(match (cue, &view.position) {
        (Cue::Started | Cue::Resumed, _) => Event::Started {
            match_id,
            opponent: view.opponent.name.clone(),
            opponent_id: view.opponent.id.to_string(),
            first: view.side == Side::First,
            resumed: cue == Cue::Resumed || view.countdown.is_some(),
            uncounted: view.uncounted.map(Uncounted::name),
            game: game_names(view.setup),
        },
        (Cue::Interrupted, _) => Event::Interrupted { match_id, ms: millis(view.countdown?) },
        (Cue::Turn, position) => turn_event(position.marks()?, view.left),
        (Cue::Show, Position::Memory(table)) => Event::Show {
            round: table.rounds().len() + 1,
            sequence: table.sequence()?.to_owned(),
            ms: millis(view.allowed),
        },
        (Cue::Round, Position::Memory(table)) => {
            let ours = &table.rounds().next_back()?.answers[view.side as usize];
            Event::Round {
                round: table.rounds().len(),
                exact: ours.exact,
                correct: ours.correct,
                points: ours.points,
            }
        }
        _ => return None,
    })
}

pub(super) fn cause_name(ended: Ended) -> &'static str {
    match (ended.cause, ended.their_cause) {
        (Cause::PlayedOut, _) => "played_out",
        (Cause::Resigned, _) => "resigned",
        (Cause::TimedOut, _) => "timed_out",
        (Cause::OpponentLeft, Some(Cause::Resigned)) => "opponent_resigned",
        (Cause::OpponentLeft, Some(Cause::TimedOut)) => "opponent_timed_out",
        (Cause::OpponentLeft, _) => "opponent_left",
        (Cause::Abandoned, _) => "abandoned",
        (Cause::OpponentAbandoned, _) => "opponent_abandoned",
        (Cause::Interrupted, _) => "interrupted",
    }
}

fn rounds(position: &Position) -> Option<Vec<RoundFields>> {
    let Position::Memory(table) = position else { return None };
    let rounds = table.rounds().map(|round| RoundFields {
        sequence: round.sequence.to_owned(),
        answers: round.answers.each_ref().map(|recall| recall.answer.clone()),
    });
    Some(rounds.collect())
}

pub(super) fn watching_event(watched: &SpectatorView) -> Event {
    Event::Watching {
        match_id: watched.id.to_string(),
        players: watched.players.map(|player| player.to_string()),
        names: watched.names.clone(),
        over: watched.over,
        outcomes: watched.outcomes.map(|outcome| outcome.map(Outcome::name)),
        cause: watched
            .loser_cause
            .map(|cause| if cause == Cause::TimedOut { "timed_out" } else { "resigned" }),
        ms: watched.clock.map(|(left, _)| millis(left)),
        countdown_ms: watched.interruption.map(|it| millis(it.countdown)),
        away: watched.interruption.and_then(|it| it.away).map(|side| side as usize),
        board: watched.position.board_text(),
        rounds: rounds(&watched.position),
        game: game_names(watched.setup),
    }
}
