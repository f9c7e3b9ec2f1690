//! The `2048.` commands.

use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::{Direction, Grid, Play, Size, Spawn};
use parlor_protocol::records::PartyId;

use super::event::Event;
use super::translate::named;
use crate::computer::hint;
use crate::solo::Twenty48;

fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "left",
        Direction::Right => "right",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}

pub(super) fn direction(field: &str, given: &str) -> Result<Direction, String> {
    named(field, given, &Direction::ALL, name)
}

/// What a command has done to the game.
pub(super) enum Effect {
    Nothing,
    Moved(Spawn),
    Undone,
    Finished,
}

pub(super) fn state(game: &Twenty48, effect: Effect) -> Event {
    Event::Twenty48 {
        board: game.grid().rows(),
        score: game.score(),
        steps: game.steps(),
        moved: matches!(effect, Effect::Moved(_) | Effect::Undone),
        spawned: match effect {
            Effect::Moved(spawn) => Some((spawn.row, spawn.column, spawn.value)),
            _ => None,
        },
        over: game.grid().is_stuck() || matches!(effect, Effect::Finished),
        assisted: game.is_assisted(),
        party: None,
    }
}

pub(super) fn race_state(party: PartyId, play: &Play, spawned: Option<Spawn>) -> Event {
    Event::Twenty48 {
        board: play.grid().rows(),
        score: play.score(),
        steps: play.steps(),
        moved: spawned.is_some(),
        spawned: spawned.map(|spawn| (spawn.row, spawn.column, spawn.value)),
        over: play.grid().is_stuck(),
        assisted: false,
        party: Some(party.to_string()),
    }
}

pub(super) fn new_game(
    player: PlayerId,
    size: Option<u8>,
    board: Option<&[Vec<u64>]>,
    undo: bool,
) -> Result<Twenty48, String> {
    let size =
        size.map(|size| Size::new(size).ok_or("bad command: `size` must be from 4 to 10")).transpose()?;
    let Some(board) = board else {
        return Ok(Twenty48::new(player, size.unwrap_or(Size::CLASSIC), undo));
    };
    let grid = Grid::from_rows(board).map_err(|error| error.to_string())?;
    if size.is_some_and(|size| size != grid.size()) {
        return Err("`size` is not the size of `board`".into());
    }
    Ok(Twenty48::study(player, grid, undo))
}

pub(super) fn step(game: &mut Twenty48, dir: &str) -> Result<Event, String> {
    let spawned = game.step(direction("dir", dir)?);
    Ok(state(game, spawned.map_or(Effect::Nothing, Effect::Moved)))
}

pub(super) fn undo(game: &mut Twenty48) -> Event {
    let effect = if game.undo() { Effect::Undone } else { Effect::Nothing };
    state(game, effect)
}

pub(super) fn redo(game: &mut Twenty48) -> Event {
    let spawned = game.redo();
    state(game, spawned.map_or(Effect::Nothing, Effect::Moved))
}

pub(super) fn suggest(game: &mut Twenty48) -> Event {
    Event::Hint { dir: hint::suggest(&game.position_for_hint(), hint::BUDGET).map(name) }
}
