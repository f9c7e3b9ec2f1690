//! The API's `2048.` commands.

use parlor_node::computer::hint;
use parlor_node::solo::Twenty48;
use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::{Direction, Grid, Size, Spawn};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Api;
use super::commands::named;
use crate::failure::Failure;

#[derive(Deserialize)]
#[serde(tag = "cmd")]
pub(super) enum Request {
    #[serde(rename = "2048.new")]
    New { size: Option<Size>, board: Option<Vec<Vec<u64>>>, undo: Option<bool> },
    #[serde(rename = "2048.move")]
    Move { dir: String },
    #[serde(rename = "2048.undo")]
    Undo,
    #[serde(rename = "2048.redo")]
    Redo,
    #[serde(rename = "2048.hint")]
    Hint,
    #[serde(rename = "2048.finish")]
    Finish,
}

fn name(direction: Direction) -> &'static str {
    ["left", "right", "up", "down"][direction as usize]
}

fn state(game: &Twenty48, moved: bool, spawned: Option<Spawn>) -> Value {
    json!({
        "event": "2048", "board": game.grid().rows(), "score": game.score(), "steps": game.steps(), "moved": moved,
        "spawned": spawned.map(|spawn| (spawn.row, spawn.column, spawn.value)), "over": game.grid().is_stuck(),
        "assisted": game.is_assisted(),
    })
}

impl Api {
    pub(super) fn play(&mut self, request: Request) -> Result<Value, String> {
        if let Request::New { size, board, undo } = &request {
            let player = self.session.as_ref().map_or(PlayerId([0; 32]), |session| session.account().player);
            let undo = undo.unwrap_or(false);
            self.game = Some(
                match board.as_deref().map(Grid::from_rows).transpose().map_err(|error| error.to_string())? {
                    Some(grid) if size.is_some_and(|size| size != grid.size()) => {
                        return Err("`size` is not the size of `board`".into());
                    }
                    Some(grid) => Twenty48::study(player, grid, undo),
                    None => Twenty48::new(player, size.unwrap_or(Size::CLASSIC), undo),
                },
            );
        }
        let game = self.game.as_mut().ok_or("there is no game of 2048: start one with 2048.new")?;
        game.run_clock(true);
        let after_move = |spawned: Option<Spawn>, game: &Twenty48| state(game, spawned.is_some(), spawned);
        let reply = match request {
            Request::New { .. } => state(game, false, None),
            Request::Move { dir } => after_move(game.step(named("dir", &dir, &Direction::ALL, name)?), game),
            Request::Redo => after_move(game.redo(), game),
            Request::Undo => {
                let moved = game.undo();
                state(game, moved, None)
            }
            Request::Hint => {
                json!({"event": "hint", "dir": hint::suggest(&game.position_for_hint(), hint::BUDGET).map(name)})
            }
            Request::Finish => {
                if let Some(session) = &mut self.session {
                    session.finish_game(game).map_err(|error| Failure::from(error).0)?;
                }
                let mut reply = state(game, false, None);
                reply["over"] = true.into();
                self.game = None;
                return Ok(reply);
            }
        };
        self.save_game();
        Ok(reply)
    }

    pub(super) fn save_game(&mut self) {
        if let (Some(session), Some(game)) = (&mut self.session, &self.game) {
            session.save_game(Some(game));
        }
    }
}
