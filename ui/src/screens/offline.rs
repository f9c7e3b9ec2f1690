//! A board game at one keyboard: two players, or one against the computer.

use std::time::{Duration, Instant};

use parlor_node::computer::{self, Level};
use parlor_node::solo::{OfflineMode, OfflineTally};
use parlor_protocol::games::{Game, Position, Seat, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use ratatui::layout::{Position as Point, Rect};

use super::contest::draw_last_move;
use super::dialog::Dialog;
use crate::app::{Act, Binding, Context, Screen, Task, bind, key};
use crate::draw::{Align, Canvas, rows};
use crate::text;
use crate::widgets::{game_name, game_rules, marks};

/// An instant reply is hard to follow, so the computer takes at least this long.
const THINKING: Duration = Duration::from_millis(350);

pub(crate) struct Offline {
    game: Game,
    level: Level,
    two_players: bool,
    position: Position,
    /// The player's seat against the computer. They take turns to start.
    seat: Seat,
    cursor: usize,
    thinking: Option<Task<Option<usize>>>,
    reply_at: Option<Instant>,
}

fn level_name(level: Level) -> String {
    match level {
        Level::Easy => text::easy(),
        Level::Normal => text::normal(),
        Level::Hard => text::hard(),
        _ => text::perfect(),
    }
}

impl Offline {
    pub(crate) fn new(game: Game) -> Offline {
        let position = game.setup().start(&[0; 32]);
        let cursor = position.marks().map_or(0, marks::centre);
        Offline {
            game,
            level: Level::Normal,
            two_players: false,
            position,
            seat: Seat::First,
            cursor,
            thinking: None,
            reply_at: None,
        }
    }

    fn restart(&mut self, seat: Seat) {
        *self = Offline { level: self.level, two_players: self.two_players, seat, ..Offline::new(self.game) };
    }

    fn mode(&self) -> OfflineMode {
        OfflineMode { game: self.game, computer: (!self.two_players).then_some(self.level) }
    }

    fn tally(&self, cx: &Context) -> OfflineTally {
        let guest = || cx.guest_tallies.get(&self.mode()).copied().unwrap_or_default();
        cx.session.as_ref().map_or_else(guest, |session| session.tally(self.mode()))
    }

    fn set_tally(&self, cx: &mut Context, tally: OfflineTally) {
        match &mut cx.session {
            Some(session) => session.set_tally(self.mode(), tally),
            None => _ = cx.guest_tallies.insert(self.mode(), tally),
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.position.marks()?.verdict()
    }

    fn is_computers_move(&self) -> bool {
        !self.two_players
            && self
                .position
                .marks()
                .is_some_and(|board| board.verdict().is_none() && board.turn() != self.seat)
    }

    fn mark(&mut self, cx: &mut Context, cell: usize) {
        if self.position.marks_mut().is_none_or(|board| board.play(cell).is_err()) {
            return cx.say(text::cell_taken());
        }
        if let Some(verdict) = self.verdict() {
            let mut tally = self.tally(cx);
            tally.count(verdict, self.seat);
            self.set_tally(cx, tally);
        }
    }

    fn buttons(&self) -> Vec<(char, String)> {
        let mode = if self.two_players { text::against_computer() } else { text::two_players() };
        let level = (!self.two_players).then(|| ('v', text::level_is(level_name(self.level))));
        [('n', text::new_game()), ('r', text::reset_tally()), ('m', mode)].into_iter().chain(level).collect()
    }
}

impl Screen for Offline {
    fn title(&self, _: &Context) -> String {
        format!(
            "{} · {}",
            game_name(self.game),
            if self.two_players { text::two_players() } else { text::against_computer() }
        )
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = match self.position.marks().filter(|_| self.verdict().is_none()) {
            Some(board) => marks::keys(board),
            None => vec![bind(Act::Enter, text::new_game())],
        };
        keys.push(bind(Act::Back, text::back()));
        keys.extend(self.buttons().into_iter().map(|(letter, label)| key(letter, label).quiet()));
        keys
    }

    fn help(&self, _: &Context) -> String {
        format!("{}\n\n{}", game_rules(self.game), text::about_offline())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (theme, Some(board)) = (canvas.theme, self.position.marks()) else { return };
        let beside = marks::draw(canvas, area, board, self.verdict().is_none().then_some(self.cursor));
        let (top, rest) = rows(beside, 4);
        let turn = marks::letter(board.turn());
        let (line, colour) = match (self.verdict(), self.two_players) {
            (Some(Verdict::Drawn), _) => (text::draw(), theme.accent),
            (Some(Verdict::Won(seat)), true) => {
                (text::mark_wins(marks::letter(seat)), theme.marks[seat as usize])
            }
            (Some(Verdict::Won(seat)), false) if seat == self.seat => (text::you_win(), theme.good),
            (Some(_), false) => (text::you_lose(), theme.bad),
            (None, true) => (text::mark_to_move(turn), theme.marks[board.turn() as usize]),
            (None, false) if self.is_computers_move() => (text::computer_thinks(), theme.dim),
            (None, false) => (format!("{} ({turn})", text::your_move()), theme.marks[self.seat as usize]),
        };
        let inner = canvas.panel(top, "", self.verdict().is_some());
        canvas.line(inner, 0, &line, theme.strong(colour), Align::Centre);
        draw_last_move(canvas, rows(inner, 1).1, board);

        let (middle, rest) = rows(rest, 5);
        let (inner, tally) = (canvas.panel(middle, &text::tally(), false), self.tally(cx));
        let [wins, losses] = match self.two_players {
            true => Seat::BOTH.map(|seat| text::mark_wins(marks::letter(seat))),
            false => [text::column_wins(), text::column_losses()],
        };
        for ((name, count), row) in
            [(wins, tally.wins), (losses, tally.losses), (text::column_draws(), tally.draws)].iter().zip(0..)
        {
            canvas.line(inner, row, name, theme.plain(), Align::Left);
            canvas.line(inner, row, &count.to_string(), theme.strong(theme.text), Align::Right);
        }
        for ((letter, label), line) in self.buttons().into_iter().zip(rest.rows().skip(1).step_by(2)) {
            canvas.button(
                Point::new(line.x + 1, line.y),
                &letter.to_string(),
                &text::pad(&label, 22, false),
                false,
                Act::Key(letter),
            );
        }
        if let Some(wait) = self.reply_at.and_then(|at| at.checked_duration_since(cx.now)) {
            canvas.redraw_after(wait);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let next_seat = if self.two_players { Seat::First } else { self.seat.other() };
        match act {
            Act::Back => cx.close(),
            Act::Enter | Act::Key('n') if self.verdict().is_some() => self.restart(next_seat),
            Act::Key('n') => self.restart(self.seat),
            Act::Key('r') => cx.open(Dialog::confirm(text::ask_reset_tally(), text::reset(), 'r')),
            Act::Answer(_) => self.set_tally(cx, OfflineTally::default()),
            Act::Key('m') => {
                self.two_players ^= true;
                self.restart(Seat::First);
            }
            Act::Key('v') => {
                self.level = match self.level {
                    Level::Easy => Level::Normal,
                    Level::Normal if self.game == Game::TicTacToe => Level::Perfect,
                    Level::Normal => Level::Hard,
                    _ => Level::Easy,
                };
                self.restart(Seat::First);
            }
            act => {
                // A key cuts the computer's pause short, as it would an animation.
                self.reply_at = self.reply_at.map(|_| cx.now);
                self.update(cx, true);
                let cell = self.position.marks().and_then(|board| marks::steer(&mut self.cursor, board, act));
                if let Some(cell) = cell.filter(|_| self.verdict().is_none() && !self.is_computers_move()) {
                    self.mark(cx, cell);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, _: bool) {
        if !self.is_computers_move() {
            return;
        }
        let Some(reply_at) = self.reply_at else {
            let (position, level, mut random) =
                (self.position.clone(), self.level, StdRng::from_rng(&mut cx.random));
            self.thinking = Some(cx.spawn(move || computer::choose(&position, level, &mut random)));
            return self.reply_at = Some(cx.now + THINKING * u32::from(cx.settings.animations));
        };
        if let Some(cell) = (cx.now >= reply_at).then(|| Task::finish(&mut self.thinking)).flatten().flatten()
        {
            self.reply_at = None;
            self.mark(cx, cell);
        }
    }
}
