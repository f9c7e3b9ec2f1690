//! A game of 2048.

use std::time::Instant;

use parlor_protocol::games::twenty48::{Direction, Size, Slide, Spawn};
use serde::{Deserialize, Serialize};

use crate::Session;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::Notice;
use crate::app::place::Station;
use crate::app::task::Task;
use crate::computer::hint;
use crate::solo::{Tiles, Twenty48, place_of_score};

/// Or a browser could grow its account's file without end.
const RESULTS_OF_A_GUEST: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Slide(Direction),
    Undo,
    Redo,
    Hint,
    /// Plays on after the first 2048.
    Resume,
    /// Waits until the game is on the disk, where it would soon be anyway.
    Save,
    /// Ends the game, and keeps its result.
    Keep,
    /// Ends it with no result, and starts another.
    Discard,
    /// Keeps any result, and starts a game of that size.
    New(Size),
}

/// Those that end a game hold its score.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to have the game marked as assisted, for that undo or hint.
    Assist(Action),
    Keep(u64),
    Discard(u64),
    KeepAndStart(u64),
}

#[derive(Debug)]
pub struct View<'a> {
    pub game: &'a Twenty48,
    pub tiles: &'a Tiles,
    pub phase: Phase,
    /// The move that has led here, unless something else was done since.
    pub motion: Option<&'a Motion>,
    pub hint: Option<Direction>,
    /// The best of the kept scores and this one.
    pub best: u64,
    /// Which of `Undo`, `Redo`, `Hint`, `Keep` and `Discard` are possible.
    pub offers: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Stuck,
    /// The first 2048 has just been made.
    Goal(Standing),
    Kept(Standing),
}

/// How a score compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is below the player's best, which is this.
    Below(u64),
    /// Its place on the leaderboard, from 1.
    Place(usize),
    Unknown,
}

#[derive(Debug)]
pub struct Motion {
    pub slides: Vec<Slide>,
    pub spawn: Spawn,
    pub gain: u64,
    pub at: Instant,
}

#[derive(Default)]
pub struct Sliding {
    /// `None` until a window first comes, and without an account.
    sitting: Option<Sitting>,
}

/// One game, from when it is started or taken from the account.
struct Sitting {
    game: Twenty48,
    tiles: Tiles,
    phase: Phase,
    motion: Option<Motion>,
    search: Option<Task<Option<Direction>>>,
    hint: Option<Direction>,
    has_seen_goal: bool,
    /// The seconds played when it was last saved.
    saved_at: u64,
}

fn best(cx: &Context) -> u64 {
    cx.session.as_ref().and_then(Session::best_score).unwrap_or(0)
}

fn standing(cx: &Context, score: u64) -> Standing {
    if score < best(cx) {
        return Standing::Below(best(cx));
    }
    let account = cx.session.as_ref().map(|session| session.account().clone());
    let place = account.and_then(|account| cx.query(move |replica| place_of_score(replica, &account, score)));
    place.map_or(Standing::Unknown, Standing::Place)
}

impl Sitting {
    fn new(mut game: Twenty48) -> Sitting {
        game.allow_undo(true);
        let mut sitting = Sitting {
            has_seen_goal: game.has_reached_goal(),
            saved_at: game.elapsed().as_secs(),
            game,
            tiles: Tiles::default(),
            phase: Phase::Playing,
            motion: None,
            search: None,
            hint: None,
        };
        sitting.jump();
        sitting
    }

    fn is_kept(&self) -> bool {
        matches!(self.phase, Phase::Kept(_))
    }

    fn has_points_to_keep(&self) -> bool {
        !self.is_kept() && self.game.score() > 0
    }

    /// The clock runs from the first move, while another can be made.
    fn run_clock(&mut self) {
        self.game.run_clock(self.phase == Phase::Playing && self.game.steps() > 0);
    }

    fn save(&mut self, cx: &mut Context) {
        self.saved_at = self.game.elapsed().as_secs();
        if let Some(session) = cx.session.as_mut().filter(|_| !self.is_kept()) {
            session.save_game(Some(&self.game));
        }
    }

    /// Follows any change of the board.
    fn settle(&mut self, motion: Option<Motion>) {
        (self.motion, self.search, self.hint) = (motion, None, None);
        self.phase = if self.game.grid().is_stuck() { Phase::Stuck } else { Phase::Playing };
    }

    /// Follows one with nothing sliding.
    fn jump(&mut self) {
        self.tiles.set(self.game.grid());
        self.settle(None);
    }

    fn slide(&mut self, cx: &mut Context, direction: Direction) {
        let (slides, before) = (self.game.grid().trace(direction), self.game.score());
        let Some(spawn) = self.game.step(direction) else { return };
        self.tiles.slide(&slides, spawn);
        self.settle(Some(Motion { slides, spawn, gain: self.game.score() - before, at: cx.now }));
        if self.game.has_reached_goal() && !std::mem::replace(&mut self.has_seen_goal, true) {
            self.phase = Phase::Goal(standing(cx, self.game.score()));
        }
        cx.note_played();
    }

    /// Ends the game and keeps its result, if it has one. Gives whether nothing is left to lose.
    fn keep(&mut self, cx: &mut Context) -> bool {
        let (is_a_guest, standing) = (cx.station == Station::Guest, standing(cx, self.game.score()));
        let Some(session) = cx.session.as_mut().filter(|_| self.has_points_to_keep()) else { return true };
        if is_a_guest && session.achievements().len() >= RESULTS_OF_A_GUEST {
            cx.say(Notice::ResultsAreFull);
            return false;
        }
        let finished = session.finish_game(&self.game);
        if cx.check(finished).is_some() {
            self.settle(None);
            self.phase = Phase::Kept(standing);
        }
        self.is_kept()
    }

    fn start(&mut self, cx: &Context, size: Size) {
        if let Some(session) = &cx.session {
            *self = Sitting::new(Twenty48::new(session.account().player, size, true));
        }
    }
}

impl Model for Sliding {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let Sitting { game, tiles, phase, motion, hint, .. } = self.sitting.as_ref()?;
        Some(View {
            game,
            tiles,
            phase: *phase,
            motion: motion.as_ref(),
            hint: *hint,
            best: best(cx).max(game.score()),
            offers: self
                .offers(cx, [Action::Undo, Action::Redo, Action::Hint, Action::Keep, Action::Discard]),
        })
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        let Some(sitting @ Sitting { game, phase, .. }) = &self.sitting else { return false };
        match action {
            Action::Slide(_) | Action::Hint => *phase == Phase::Playing,
            Action::Undo => matches!(phase, Phase::Playing | Phase::Stuck) && game.undoable() > 0,
            Action::Redo => *phase == Phase::Playing && game.redoable() > 0,
            Action::Resume => matches!(phase, Phase::Goal(_)),
            Action::Keep | Action::Discard => sitting.has_points_to_keep(),
            Action::Save | Action::New(_) => true,
        }
    }

    fn asks(&self, _: &Context, action: &Action) -> Option<Question> {
        let sitting = self.sitting.as_ref()?;
        let score = sitting.game.score();
        match action {
            Action::Undo | Action::Hint if !sitting.game.is_assisted() => Some(Question::Assist(*action)),
            Action::Keep if sitting.phase != Phase::Stuck => Some(Question::Keep(score)),
            Action::Discard => Some(Question::Discard(score)),
            Action::New(_) if sitting.has_points_to_keep() => Some(Question::KeepAndStart(score)),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let Some(sitting) = &mut self.sitting else { return };
        match action {
            Action::Slide(direction) => sitting.slide(cx, direction),
            Action::Undo => {
                sitting.game.undo();
                sitting.jump();
            }
            Action::Redo => {
                sitting.game.redo();
                sitting.jump();
            }
            Action::Hint if sitting.search.is_none() && sitting.hint.is_none() => {
                let grid = sitting.game.position_for_hint();
                sitting.search = Some(cx.search(move || hint::suggest(&grid, hint::BUDGET)));
            }
            Action::Resume => sitting.settle(None),
            Action::Keep => _ = sitting.keep(cx),
            Action::Discard => sitting.start(cx, sitting.game.grid().size()),
            Action::New(size) if sitting.keep(cx) => sitting.start(cx, size),
            Action::Hint | Action::New(_) | Action::Save => {}
        }
        sitting.run_clock();
        sitting.save(cx);
        let flushed = cx.session.as_ref().filter(|_| action == Action::Save).map(Session::flush);
        if flushed.and_then(|flushed| cx.check(flushed)).is_some() {
            cx.say(Notice::Saved);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if let (None, Some(session)) = (&self.sitting, &cx.session) {
            let new = || Twenty48::new(session.account().player, Size::CLASSIC, true);
            self.sitting = Some(Sitting::new(session.saved_game().unwrap_or_else(new)));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.run_clock();
        sitting.hint = Task::finish(&mut sitting.search).unwrap_or(sitting.hint);
        // Moves are saved as they are made. This keeps the time of a long think.
        if sitting.game.elapsed().as_secs() > sitting.saved_at {
            sitting.save(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.game.steps() > 0) {
            sitting.game.run_clock(false);
            sitting.save(cx);
        }
    }
}
