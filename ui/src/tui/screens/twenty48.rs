//! A game of 2048.

use std::time::{Duration, Instant};

use parlor_node::computer::hint;
use parlor_node::solo::{Twenty48, place_of_score};
use parlor_node::{Error, Session};
use parlor_protocol::games::twenty48::{Direction, Size};
use ratatui::layout::Rect;

use super::achievements::Achievements;
use super::dialog::Dialog;
use super::form::{Form, now};
use crate::text::{self, Lang, clock};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, blend, centred, rows};
use crate::tui::widgets::tiles::{self, MOTION, Motion};
use parlor_node::app::Task;

const GAIN_SHOWS: Duration = Duration::from_millis(600);

pub(crate) fn new_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let old = cx.session.as_ref().and_then(Session::saved_game).filter(|game| game.steps() > 0);
    let score = old.as_ref().map(Twenty48::score);
    let form = Form::new(lang.new_2048(), lang.start(), move |form, cx| {
        let player = cx.session.as_ref().map(|session| session.account().player);
        let (player, size) = player.zip(Size::all().nth(form.chosen(0))).ok_or(Error::Stopped)?;
        let game = Twenty48::new(player, size, form.chosen(1) == 1);
        let old = old.clone().filter(|_| form.chosen(2) == 0);
        now(move |cx| match cx.session.as_mut().zip(old).map(|(session, old)| session.finish_game(&old)) {
            Some(Err(error)) => cx.warn(error),
            _ => cx.open(Twenty48Screen::new(cx, game)),
        })
    });
    let form = form.choice(lang.column_size(), Size::all().map(text::side_by_side), 0);
    let form = form.choice(lang.undo(), [lang.off(), lang.on()], 0).note(lang.about_assisted());
    match score {
        Some(score) => form.choice(lang.game_in_progress(), [lang.keep_its_result(score), lang.discard()], 0),
        None => form,
    }
}

pub(crate) fn continue_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let saved = cx.session.as_ref().and_then(Session::saved_game);
    let (undo, note) = saved
        .as_ref()
        .map(|game| (game.allows_undo(), lang.saved_game(game.grid().size().get(), game.score())))
        .unwrap_or_default();
    let form = Form::new(lang.continue_2048(), lang.go_on(), move |form, _| {
        let mut game = saved.clone().ok_or_else(|| lang.no_game_in_progress())?;
        game.allow_undo(form.chosen(0) == 1);
        now(move |cx| cx.open(Twenty48Screen::new(cx, game)))
    });
    form.choice(lang.undo(), [lang.off(), lang.on()], usize::from(undo))
        .note(format!("{note}\n{}", lang.about_assisted()))
}

fn direction_name(lang: Lang, direction: Direction) -> String {
    let arrow = match direction {
        Direction::Left => '←',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Down => '↓',
    };
    format!("{arrow} {}", lang.direction_word(direction))
}

pub(crate) struct Twenty48Screen {
    game: Twenty48,
    /// The best kept score before this game.
    best: u64,
    reached_goal: bool,
    /// The last move, the points that it gained, and when.
    motion: Option<(Motion, u64, Instant)>,
    searching: Option<Task<Option<Direction>>>,
    hint: Option<Direction>,
    /// The seconds played when it was last saved.
    saved_at: Option<u64>,
    finished: bool,
}

impl Twenty48Screen {
    pub(crate) fn new(cx: &Context, game: Twenty48) -> Twenty48Screen {
        Twenty48Screen {
            best: cx
                .session
                .as_ref()
                .and_then(|session| Some(session.achievements().first()?.score))
                .unwrap_or(0),
            reached_goal: game.has_reached_goal(),
            game,
            motion: None,
            searching: None,
            hint: None,
            saved_at: None,
            finished: false,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.saved_at = Some(self.game.elapsed().as_secs());
        if let Some(session) = &mut cx.session {
            session.save_game((!self.finished).then_some(&self.game));
        }
    }

    /// Follows any change of the board.
    fn changed(&mut self, cx: &mut Context) {
        let lang = cx.lang;
        self.searching = None;
        self.hint = None;
        cx.note = None;
        self.save(cx);
        if self.game.has_reached_goal() && !std::mem::replace(&mut self.reached_goal, true) {
            let buttons = vec![('y', lang.go_on(), None), ('n', lang.end_game(), Some('e'))];
            cx.open(Dialog::ask(format!("{}\n{}", lang.made_2048(), self.place(cx)), buttons));
        } else if self.game.grid().is_stuck() {
            self.ask_when_stuck(cx);
        }
    }

    fn place(&self, cx: &Context) -> String {
        let score = self.game.score().max(self.best);
        let account = cx.session.as_ref().map(|session| session.account().clone());
        let place =
            account.and_then(|account| cx.query(move |replica| place_of_score(replica, &account, score)));
        place.map(|place| cx.lang.place_line(place)).unwrap_or_default()
    }

    fn ask_when_stuck(&self, cx: &mut Context) {
        let lang = cx.lang;
        match self.game.undoable() {
            0 => self.ask_to_keep(cx, lang.no_move_left()),
            _ => cx.open(Dialog::ask(
                lang.no_move_left(),
                vec![('u', lang.undo_and_go_on(), Some('u')), ('e', lang.end_game(), Some('e'))],
            )),
        }
    }

    fn ask_to_keep(&self, cx: &mut Context, why: String) {
        let lang = cx.lang;
        let buttons = vec![('y', lang.keep(), Some('k')), ('n', lang.discard(), Some('d'))];
        cx.open(Dialog::ask(format!("{why}\n{}", lang.ask_keep(self.game.score())), buttons));
    }

    fn end_and_keep(&mut self, cx: &mut Context) {
        if let Some(session) = &mut cx.session
            && let Err(error) = session.finish_game(&self.game)
        {
            return cx.warn(error);
        }
        self.end(cx);
        cx.open(Achievements::new(cx).at_score(self.game.score()));
    }

    fn end(&mut self, cx: &mut Context) {
        self.finished = true;
        cx.close();
    }

    fn slide(&mut self, cx: &mut Context, direction: Direction) {
        let slides = self.game.grid().trace(direction);
        let before = self.game.score();
        match self.game.step(direction) {
            Some(spawn) => {
                self.motion = Some((Motion { slides, spawn }, self.game.score() - before, cx.now));
                self.changed(cx);
            }
            None if self.game.grid().is_stuck() => self.ask_when_stuck(cx),
            None => {}
        }
    }
}

impl Screen for Twenty48Screen {
    fn title(&self, cx: &Context) -> String {
        let assisted =
            if self.game.is_assisted() { format!(" · {}", cx.lang.assisted()) } else { String::new() };
        format!("2048 · {}{assisted}", text::side_by_side(self.game.grid().size()))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let undo = [key('u', lang.undo()), key('r', lang.redo())]
            .map(|binding| Binding { quiet: !self.game.allows_undo(), ..binding });
        let others =
            [key('i', lang.hint()), key('s', lang.save()), key('e', lang.end()), key('x', lang.later())];
        // With undo on, the footer has no room for the keys that everyone knows.
        let arrows = Binding { quiet: self.game.allows_undo(), ..bind(Act::Up, lang.slide()) };
        [arrows].into_iter().chain(undo).chain(others).collect()
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.rules_2048(), cx.lang.about_assisted())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let game = &self.game;
        let motion =
            self.motion.as_ref().and_then(|(motion, _, since)| Some((motion, cx.progress(*since, MOTION)?)));
        let beside = tiles::draw(canvas, area, game.grid(), motion);
        let available = |count: usize| if game.allows_undo() { count.to_string() } else { lang.off() };
        let figures = [
            (lang.column_score(), game.score().to_string()),
            (lang.best(), self.best.max(game.score()).to_string()),
            (lang.column_steps(), game.steps().to_string()),
            (lang.time(), clock(game.elapsed().as_secs())),
            (lang.undo(), available(game.undoable())),
            (lang.redo(), available(game.redoable())),
        ];
        let below = tiles::figures(canvas, beside, &figures);
        canvas.redraw_after(Duration::from_millis(1000 - u64::from(game.elapsed().subsec_millis())));
        let arrows = [("←", Act::Left), ("→", Act::Right), ("↑", Act::Up), ("↓", Act::Down)];
        if let Some(direction) = self.hint {
            canvas.line(below, 0, &lang.hint(), theme.faint(), Align::Centre);
            canvas.line(
                below,
                1,
                &direction_name(lang, direction),
                theme.strong(theme.accent),
                Align::Centre,
            );
        } else if let Some((_, gained @ 1.., since)) = self.motion
            && let Some(progress) = cx.progress(since, GAIN_SHOWS)
        {
            let style = theme.strong(blend(theme.good, theme.back, progress * progress));
            canvas.line(below, u16::from(progress < 0.3), &format!("+{gained}"), style, Align::Centre);
            canvas.animate();
        }
        // For the mouse, where there is room.
        let pad = centred(rows(below, 3).1, 17, 3);
        for ((arrow, act), (x, y)) in arrows
            .into_iter()
            .zip([(0, 2), (12, 2), (6, 0), (6, 2)])
            .filter(|_| (pad.width, pad.height) == (17, 3))
        {
            canvas.button((pad.x + x, pad.y + y).into(), "", arrow, Focus::Off, act);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        self.motion = None;
        match act {
            Act::Left => self.slide(cx, Direction::Left),
            Act::Right => self.slide(cx, Direction::Right),
            Act::Up => self.slide(cx, Direction::Up),
            Act::Down => self.slide(cx, Direction::Down),
            Act::Key('u' | 'r') if !self.game.allows_undo() => cx.say(lang.undo_is_off()),
            Act::Key('u') | Act::Answer('u') if self.game.undo() => self.changed(cx),
            Act::Key('u') => cx.say(lang.nothing_to_undo()),
            Act::Key('r') if self.game.redo().is_some() => self.changed(cx),
            Act::Key('r') => cx.say(lang.nothing_to_redo()),
            Act::Key('i') if self.searching.is_none() => {
                let grid = self.game.position_for_hint();
                self.save(cx);
                self.searching = Some(cx.spawn(move || hint::suggest(&grid, hint::BUDGET)));
            }
            Act::Key('s') => {
                self.save(cx);
                match cx.session.as_ref().map(Session::flush) {
                    Some(Err(error)) => cx.warn(error),
                    _ => cx.say(lang.saved()),
                }
            }
            Act::Key('e') | Act::Answer('e') => self.ask_to_keep(cx, lang.game_ends()),
            Act::Answer('k') => self.end_and_keep(cx),
            Act::Answer('d') => self.end(cx),
            Act::Key('x') | Act::Back => cx.close(),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        self.game.run_clock(layer == Layer::Top);
        self.hint = Task::finish(&mut self.searching).unwrap_or(self.hint);
        // Moves are saved as they are made. This keeps the time of a long think.
        if self.saved_at.is_none_or(|saved| self.game.elapsed().as_secs() > saved) {
            self.save(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        self.save(cx);
    }
}
