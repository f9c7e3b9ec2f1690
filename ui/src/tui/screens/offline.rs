//! A board game at one keyboard: two players, or one against the computer.

use parlor_node::app::Place;
use parlor_node::app::offline::{Action, Offline, State, View};
use parlor_protocol::games::Game;
use ratatui::layout::{Position as Point, Rect};

use crate::text::{self, Lang, letter};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, rows};
use crate::tui::games::{OfflinePlay, draw_last_move, view_of};

pub(crate) struct OfflineScreen {
    game: Game,
    play: OfflinePlay,
    /// `None` until it has been moved in this game.
    cursor: Option<usize>,
    /// The steps that had been made when it was last looked at.
    steps: usize,
}

fn buttons(lang: Lang, view: &View) -> Vec<(char, String)> {
    let mode = if view.level.is_none() { lang.against_computer() } else { lang.two_players() };
    let level = view.level.map(|level| ('v', lang.level_is(lang.level_name(level))));
    [('n', lang.new_game()), ('r', lang.reset_tally()), ('m', mode)].into_iter().chain(level).collect()
}

impl OfflineScreen {
    /// `None` for a game that can't be played at one keyboard.
    pub(crate) fn new(game: Game) -> Option<OfflineScreen> {
        Some(OfflineScreen { game, play: view_of(game).offline()?, cursor: None, steps: 0 })
    }

    fn cursor(&self, view: &View) -> usize {
        self.cursor.unwrap_or_else(|| self.play.board.first_cursor(view.position))
    }

    fn steer(&mut self, cx: &mut Context, act: Act) {
        // A key cuts the computer's pause short, as it would an animation.
        cx.act(Action::Hurry);
        let Some(view) = cx.view_of::<Offline>() else { return };
        let cursor = self.cursor.insert(self.cursor(&view));
        if let Some(step) = self.play.board.steer(cursor, view.position, act) {
            cx.act(Action::Play(step));
        }
    }
}

impl Screen for OfflineScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Offline(self.game))
    }

    fn title(&self, cx: &Context) -> String {
        let (lang, has_two) = (cx.lang, cx.view_of::<Offline>().is_some_and(|view| view.level.is_none()));
        format!(
            "{} · {}",
            lang.game_name(self.game),
            if has_two { lang.two_players() } else { lang.against_computer() }
        )
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Offline>()) else { return Vec::new() };
        let mut keys = match view.state.turn() {
            Some(_) => self.play.board.keys(lang, view.position),
            None => vec![bind(Act::Enter, lang.new_game())],
        };
        keys.push(bind(Act::Back, lang.back()));
        keys.extend(buttons(lang, &view).into_iter().map(|(hotkey, label)| key(hotkey, label).quiet()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.rules_of(self.game), cx.lang.about_offline())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = cx.view_of::<Offline>() else { return };
        let (lang, theme, board, position) = (cx.lang, canvas.theme, self.play.board, view.position);
        let beside = board.draw(canvas, area, position, view.state.turn().map(|_| self.cursor(&view)));
        let (top, rest) = rows(beside, 4);
        let line = match view.state {
            State::OurMove(side) => format!("{} ({})", lang.your_move(), letter(side)),
            state => lang.offline_state(state),
        };
        let colour = match view.state {
            State::OurMove(side) | State::MoveOf(side) | State::WonBy(side) => theme.marks[side as usize],
            State::ComputersMove(_) => theme.dim,
            State::Won => theme.good,
            State::Lost => theme.bad,
            State::Drawn => theme.accent,
        };
        let inner = canvas.panel(top, "", Focus::when(view.state.turn().is_none()));
        canvas.line(inner, 0, &line, theme.strong(colour), Align::Centre);
        draw_last_move(canvas, rows(inner, 1).1, board, position);

        let (middle, rest) = rows(rest, 5);
        let inner = canvas.panel(middle, &lang.tally(), Focus::Off);
        for ((name, count), row) in lang.offline_tally(&view).iter().zip(0..) {
            canvas.line(inner, row, name, theme.plain(), Align::Left);
            canvas.line(inner, row, &count.to_string(), theme.strong(theme.text), Align::Right);
        }
        for ((hotkey, label), line) in buttons(lang, &view).into_iter().zip(rest.rows().skip(1).step_by(2)) {
            canvas.button(
                Point::new(line.x + 1, line.y),
                &hotkey.to_string(),
                &text::pad(&label, 22, false),
                Focus::Off,
                Act::Key(hotkey),
            );
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(View { state, level, levels, .. }) = cx.view_of::<Offline>() else { return };
        match act {
            Act::Back => cx.close(),
            Act::Enter if state.turn().is_none() => cx.act(Action::Again),
            Act::Key('n') => cx.act(Action::Again),
            Act::Key('r') => cx.act(Action::ResetTally),
            Act::Key('m') => cx.act(Action::TwoPlayers(level.is_some())),
            Act::Key('v') => cx
                .act(Action::Level(levels.iter().copied().find(|it| Some(*it) > level).unwrap_or(levels[0]))),
            act => self.steer(cx, act),
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && !cx.settings.animations {
            cx.act(Action::Hurry);
        }
        if let Some(steps) = cx.view_of::<Offline>().map(|view| view.position.steps())
            && std::mem::replace(&mut self.steps, steps) > steps
        {
            self.cursor = None;
        }
    }
}
