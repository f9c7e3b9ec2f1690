//! A board game at one keyboard: two players, or one against the computer.

use std::time::{Duration, Instant};

use parlor_node::computer::{self, Level};
use parlor_node::solo::{OfflineGame, OfflineMode, OfflineTally};
use parlor_protocol::games::{Action, Game, Side, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use ratatui::layout::{Position as Point, Rect};

use super::dialog::Dialog;
use crate::text::{self, Lang, letter};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, rows};
use crate::tui::games::{OfflinePlay, draw_last_move, mover, view_of};
use parlor_node::app::Task;

/// An instant reply is hard to follow, so the computer takes at least this long.
const THINKING: Duration = Duration::from_millis(350);

struct Offline {
    game: OfflineGame,
    play: OfflinePlay,
    cursor: usize,
    thinking: Option<Task<Option<Action>>>,
    reply_at: Option<Instant>,
}

/// Opens a game against the computer, if it is one that can be played at one keyboard.
pub(crate) fn open(cx: &mut Context, game: Game) {
    if let Some(play) = view_of(game).offline() {
        cx.open(Offline::new(OfflineGame::new(game), play));
    }
}

impl Offline {
    fn new(game: OfflineGame, play: OfflinePlay) -> Offline {
        let cursor = play.board.first_cursor(game.position());
        Offline { game, play, cursor, thinking: None, reply_at: None }
    }

    /// Starts another game in that way, and forgets the cursor and the computer's thoughts.
    fn start(&mut self, how: impl FnOnce(&mut OfflineGame)) {
        how(&mut self.game);
        *self = Offline::new(self.game.clone(), self.play);
    }

    fn next_level(&self) -> Level {
        let levels = OfflineMode::levels(self.game.mode().game);
        levels.iter().copied().find(|level| *level > self.game.level()).unwrap_or(levels[0])
    }

    fn tally(&self, cx: &Context) -> OfflineTally {
        let guest = || cx.visit.guest_tallies.get(&self.game.mode()).copied().unwrap_or_default();
        cx.session.as_ref().map_or_else(guest, |session| session.tally(self.game.mode()))
    }

    fn set_tally(&self, cx: &mut Context, tally: OfflineTally) {
        match &mut cx.session {
            Some(session) => session.set_tally(self.game.mode(), tally),
            None => _ = cx.visit.guest_tallies.insert(self.game.mode(), tally),
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.game.position().verdict()
    }

    fn make_move(&mut self, cx: &mut Context, action: &Action) {
        match self.game.play(action) {
            Ok(None) => {}
            Ok(Some(verdict)) => {
                let mut tally = self.tally(cx);
                tally.count(verdict, self.game.side());
                self.set_tally(cx, tally);
            }
            Err(_) => cx.say(cx.lang.cell_taken()),
        }
    }

    fn start_thinking(&mut self, cx: &mut Context) {
        let position = self.game.position().clone();
        let level = self.game.level();
        let mut random = StdRng::from_rng(&mut cx.surroundings.random);
        self.thinking = Some(cx.spawn(move || computer::choose_action(&position, level, &mut random)));
        self.reply_at = Some(if cx.settings.animations { cx.now + THINKING } else { cx.now });
    }

    fn buttons(&self, lang: Lang) -> Vec<(char, String)> {
        let mode = if self.game.has_two_players() { lang.against_computer() } else { lang.two_players() };
        let level =
            (!self.game.has_two_players()).then(|| ('v', lang.level_is(lang.level_name(self.game.level()))));
        [('n', lang.new_game()), ('r', lang.reset_tally()), ('m', mode)].into_iter().chain(level).collect()
    }
}

impl Screen for Offline {
    fn title(&self, cx: &Context) -> String {
        let lang = cx.lang;
        format!(
            "{} · {}",
            lang.game_name(self.game.mode().game),
            if self.game.has_two_players() { lang.two_players() } else { lang.against_computer() }
        )
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = match self.verdict() {
            None => self.play.board.keys(lang, self.game.position()),
            Some(_) => vec![bind(Act::Enter, lang.new_game())],
        };
        keys.push(bind(Act::Back, lang.back()));
        keys.extend(self.buttons(lang).into_iter().map(|(hotkey, label)| key(hotkey, label).quiet()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.rules_of(self.game.mode().game), cx.lang.about_offline())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let board = self.play.board;
        let position = self.game.position();
        let beside = board.draw(canvas, area, position, self.verdict().is_none().then_some(self.cursor));
        let (top, rest) = rows(beside, 4);
        let turn = letter(mover(position));
        let (line, colour) = match (self.verdict(), self.game.has_two_players()) {
            (Some(Verdict::Drawn), _) => (lang.draw(), theme.accent),
            (Some(Verdict::Won(side)), true) => (lang.mark_wins(letter(side)), theme.marks[side as usize]),
            (Some(Verdict::Won(side)), false) if side == self.game.side() => (lang.you_win(), theme.good),
            (Some(_), false) => (lang.you_lose(), theme.bad),
            (None, true) => (lang.mark_to_move(turn), theme.marks[mover(position) as usize]),
            (None, false) if self.game.is_computers_move() => (lang.computer_thinks(), theme.dim),
            (None, false) => {
                (format!("{} ({turn})", lang.your_move()), theme.marks[self.game.side() as usize])
            }
        };
        let inner = canvas.panel(top, "", Focus::when(self.verdict().is_some()));
        canvas.line(inner, 0, &line, theme.strong(colour), Align::Centre);
        draw_last_move(canvas, rows(inner, 1).1, board, position);

        let (middle, rest) = rows(rest, 5);
        let inner = canvas.panel(middle, &lang.tally(), Focus::Off);
        let tally = self.tally(cx);
        let [wins, losses] = match self.game.has_two_players() {
            true => Side::BOTH.map(|side| lang.mark_wins(letter(side))),
            false => [lang.column_wins(), lang.column_losses()],
        };
        for ((name, count), row) in
            [(wins, tally.wins), (losses, tally.losses), (lang.column_draws(), tally.draws)].iter().zip(0..)
        {
            canvas.line(inner, row, name, theme.plain(), Align::Left);
            canvas.line(inner, row, &count.to_string(), theme.strong(theme.text), Align::Right);
        }
        for ((hotkey, label), line) in self.buttons(lang).into_iter().zip(rest.rows().skip(1).step_by(2)) {
            canvas.button(
                Point::new(line.x + 1, line.y),
                &hotkey.to_string(),
                &text::pad(&label, 22, false),
                Focus::Off,
                Act::Key(hotkey),
            );
        }
        if let Some(wait) = self.reply_at.and_then(|at| at.checked_duration_since(cx.now)) {
            canvas.redraw_after(wait);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        match act {
            Act::Back => cx.close(),
            Act::Enter if self.verdict().is_some() => self.start(OfflineGame::restart),
            Act::Key('n') => self.start(OfflineGame::restart),
            Act::Key('r') => cx.open(Dialog::confirm(lang, lang.ask_reset_tally(), lang.reset(), 'r')),
            Act::Answer(_) => self.set_tally(cx, OfflineTally::default()),
            Act::Key('m') => self.start(OfflineGame::switch_mode),
            Act::Key('v') => {
                let level = self.next_level();
                self.start(|game| game.set_level(level));
            }
            act => {
                // A key cuts the computer's pause short, as it would an animation.
                self.reply_at = self.reply_at.map(|_| cx.now);
                self.update(cx, Layer::Top);
                let action = self.play.board.steer(&mut self.cursor, self.game.position(), act);
                if let Some(action) = action
                    && self.verdict().is_none()
                    && !self.game.is_computers_move()
                {
                    self.make_move(cx, &action);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        if !self.game.is_computers_move() {
            return;
        }
        let Some(reply_at) = self.reply_at else { return self.start_thinking(cx) };
        if cx.now >= reply_at
            && let Some(Some(action)) = Task::finish(&mut self.thinking)
        {
            self.reply_at = None;
            self.make_move(cx, &action);
        }
    }
}
