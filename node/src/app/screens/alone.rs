//! The menu of games that need nobody else.

use parlor_protocol::games::Game;
use parlor_protocol::games::memory::Alphabet;
use serde::{Deserialize, Serialize};

use crate::Session;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::place::Place;
use crate::solo::OfflineMode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View {
    /// The board games, each with the player's wins against the computer.
    pub boards: Vec<(Game, u64)>,
    /// The longest sequence recalled in practice, or 0.
    pub best_span: usize,
    /// `None` without an account, which 2048 needs.
    pub twenty48: Option<Progress>,
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub has_game: bool,
    pub best: Option<u64>,
}

pub struct Alone;

fn wins(session: &Session, game: Game) -> u64 {
    let tally = |&level| session.tally(OfflineMode { game, computer: Some(level) });
    OfflineMode::levels(game).iter().map(tally).map(|tally| u64::from(tally.wins)).sum()
}

impl Model for Alone {
    type Action = Action;
    type Question = Question;
    type View<'a> = View;

    fn view(&self, cx: &Context) -> View {
        let session = cx.session.as_ref();
        let boards = Game::ALL.iter().copied().filter(|game| Place::alone_at(*game) != Place::Practice);
        let spans = Alphabet::ALL.iter().filter_map(|alphabet| Some(session?.best_span(*alphabet)));
        View {
            boards: boards.map(|game| (game, session.map_or(0, |session| wins(session, game)))).collect(),
            best_span: spans.max().unwrap_or(0),
            twenty48: session.map(|it| Progress { has_game: it.has_saved_game(), best: it.best_score() }),
        }
    }

    fn act(&mut self, _: &mut Context, action: Action) {
        match action {}
    }
}
