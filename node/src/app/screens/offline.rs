//! A board game on one device: against the computer, or for two.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parlor_protocol::games::{self, Game, Position, Side, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::Notice;
use crate::app::task::Task;
use crate::computer::{self, Level};
use crate::solo::{OfflineGame, OfflineMode, OfflineTally};

/// An instant reply is hard to follow, so the computer takes at least this long.
const THINKING: Duration = Duration::from_millis(350);
/// A game this long, which tic-tac-toe never is, isn't dropped without a question.
const STEPS_WORTH_ASKING: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Play(games::Action),
    /// Cuts the computer's pause short.
    Hurry,
    /// This and the next two start another game.
    Again,
    TwoPlayers(bool),
    Level(Level),
    ResetTally,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to drop a game that is well begun.
    DropGame,
    ResetTally,
}

#[derive(Debug)]
pub struct View<'a> {
    pub position: &'a Position,
    pub state: State,
    /// The computer's, or `None` for two players.
    pub level: Option<Level>,
    pub levels: &'static [Level],
    /// For the player, or with two players, for the first side.
    pub tally: OfflineTally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The player, on that side, is to move against the computer.
    OurMove(Side),
    ComputersMove(Side),
    /// One of two players is.
    MoveOf(Side),
    Won,
    Lost,
    /// By one of two players.
    WonBy(Side),
    Drawn,
}

impl State {
    /// Whose move it is, until the game is over.
    pub fn turn(self) -> Option<Side> {
        match self {
            State::OurMove(side) | State::ComputersMove(side) | State::MoveOf(side) => Some(side),
            State::Won | State::Lost | State::WonBy(_) | State::Drawn => None,
        }
    }

    pub fn takes_a_move(self) -> bool {
        matches!(self, State::OurMove(_) | State::MoveOf(_))
    }
}

pub struct Offline {
    game: OfflineGame,
    is_restored: bool,
    reply: Option<Reply>,
    /// Those of a player with no account.
    tallies: BTreeMap<OfflineMode, OfflineTally>,
}

struct Reply {
    search: Option<Task<Option<games::Action>>>,
    not_before: Instant,
}

impl Offline {
    pub(super) fn new(game: Game) -> Offline {
        Offline { game: OfflineGame::new(game), is_restored: false, reply: None, tallies: BTreeMap::new() }
    }

    fn state(&self) -> State {
        let turn = Side::after(self.game.position().steps());
        match (self.game.position().verdict(), self.game.has_two_players()) {
            (Some(Verdict::Drawn), _) => State::Drawn,
            (Some(Verdict::Won(side)), true) => State::WonBy(side),
            (Some(Verdict::Won(side)), false) if side == self.game.side() => State::Won,
            (Some(Verdict::Won(_)), false) => State::Lost,
            (None, true) => State::MoveOf(turn),
            (None, false) if self.game.is_computers_move() => State::ComputersMove(turn),
            (None, false) => State::OurMove(turn),
        }
    }

    fn tally(&self, cx: &Context) -> OfflineTally {
        match &cx.session {
            Some(session) => session.tally(self.game.mode()),
            None => self.tallies.get(&self.game.mode()).copied().unwrap_or_default(),
        }
    }

    fn set_tally(&mut self, cx: &mut Context, tally: OfflineTally) {
        match &mut cx.session {
            Some(session) => session.set_tally(self.game.mode(), tally),
            None => _ = self.tallies.insert(self.game.mode(), tally),
        }
    }

    /// Changes the game, forgets the computer's thoughts about it, and saves it.
    fn change<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut OfflineGame) -> T) -> T {
        let changed = change(&mut self.game);
        self.reply = None;
        if let Some(session) = &mut cx.session {
            session.save_board(&self.game);
        }
        changed
    }

    fn play(&mut self, cx: &mut Context, step: &games::Action) {
        match self.change(cx, |game| game.play(step)) {
            Ok(None) => {}
            Ok(Some(verdict)) => {
                let mut tally = self.tally(cx);
                tally.count(verdict, self.game.side());
                self.set_tally(cx, tally);
            }
            Err(_) => cx.say(Notice::CellTaken),
        }
    }

    fn think(&self, cx: &mut Context) -> Reply {
        let (position, level) = (self.game.position().clone(), self.game.level());
        let mut random = StdRng::from_rng(&mut cx.surroundings.random);
        let search = cx.search(move || computer::choose_action(&position, level, &mut random));
        Reply { search: Some(search), not_before: cx.now + THINKING }
    }
}

impl Model for Offline {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let OfflineMode { game, computer: level } = self.game.mode();
        let levels = OfflineMode::levels(game);
        View { position: self.game.position(), state: self.state(), level, levels, tally: self.tally(cx) }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let OfflineMode { game, computer } = self.game.mode();
        match action {
            Action::Play(_) => self.state().takes_a_move(),
            Action::Hurry => self.reply.is_some(),
            Action::Again => true,
            Action::TwoPlayers(two) => *two == computer.is_some(),
            Action::Level(level) => {
                OfflineMode::levels(game).contains(level) && computer.is_some_and(|now| now != *level)
            }
            Action::ResetTally => self.tally(cx) != OfflineTally::default(),
        }
    }

    fn asks(&self, _: &Context, action: &Action) -> Option<Question> {
        let is_well_begun =
            self.state().turn().is_some() && self.game.position().steps() >= STEPS_WORTH_ASKING;
        match action {
            Action::Again | Action::TwoPlayers(_) | Action::Level(_) => {
                is_well_begun.then_some(Question::DropGame)
            }
            Action::ResetTally => Some(Question::ResetTally),
            Action::Play(_) | Action::Hurry => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Play(step) => {
                cx.note_played();
                self.play(cx, &step);
            }
            Action::Hurry => {
                self.reply.iter_mut().for_each(|reply| reply.not_before = cx.now);
                self.update(cx);
            }
            Action::Again => self.change(cx, OfflineGame::restart),
            Action::TwoPlayers(_) => self.change(cx, OfflineGame::switch_mode),
            Action::Level(level) => self.change(cx, |game| game.set_level(level)),
            Action::ResetTally => self.set_tally(cx, OfflineTally::default()),
        }
    }

    /// A game that ended before the program did is followed by the next.
    fn enter(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_restored, true)
            && let Some(saved) = cx.session.as_ref().and_then(|it| it.saved_board(self.game.mode().game))
        {
            self.game = saved;
            if self.state().turn().is_none() {
                self.game.restart();
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.reply.is_none() && self.game.is_computers_move() {
            self.reply = Some(self.think(cx));
        }
        let Some(Reply { search, not_before }) = &mut self.reply else { return };
        if cx.now < *not_before {
            cx.wake_at(*not_before);
        } else if let Some(Some(step)) = Task::finish(search) {
            self.play(cx, &step);
        }
    }
}
