//! Tic-tac-toe or caro on one device: against the computer, or for two.

use std::time::{Duration, Instant};

use maud::{Markup, html};
use parlor_node::computer;
use parlor_node::solo::{OfflineGame, OfflineMode, OfflineTally};
use parlor_protocol::games::{Action, Game, Side, Verdict};

use super::scene::{Scene, choice, confetti, count, rules};
use crate::text::{Lang, letter};
use crate::web::context::{Act, Context, Layout, Page};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::marks::{Taps, board_in_play, last_move, mark};

/// An instant reply is hard to follow, and would hold back the player's own mark.
const THINKING: Duration = Duration::from_millis(400);
/// A game this long, which tic-tac-toe never is, isn't dropped without a question.
const STEPS_WORTH_ASKING: usize = 10;

pub(super) struct BoardPage {
    game: OfflineGame,
    reply_at: Option<Instant>,
}

impl BoardPage {
    pub(super) fn new(game: Game) -> BoardPage {
        BoardPage { game: OfflineGame::new(game), reply_at: None }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.game.position().verdict()
    }

    fn has_human_won(&self) -> bool {
        let Some(Verdict::Won(side)) = self.verdict() else { return false };
        self.game.has_two_players() || side == self.game.side()
    }

    fn tally(&self, cx: &Context) -> OfflineTally {
        cx.session.as_ref().map(|session| session.tally(self.game.mode())).unwrap_or_default()
    }

    fn set_tally(&self, cx: &mut Context, tally: OfflineTally) {
        if let Some(session) = &mut cx.session {
            session.set_tally(self.game.mode(), tally);
        }
    }

    fn make_move(&mut self, cx: &mut Context, action: &Action) {
        if let Ok(Some(verdict)) = self.game.play(action) {
            let mut tally = self.tally(cx);
            tally.count(verdict, self.game.side());
            self.set_tally(cx, tally);
        }
    }

    /// Starts another game, as the act says. Its third word is there once the question has been answered.
    fn start(&mut self, cx: &mut Context, act: &Act) {
        let mut next = self.game.clone();
        let mut levels = OfflineMode::levels(next.mode().game).iter().copied();
        match act.word(1) {
            "again" => next.restart(),
            "two" if !next.has_two_players() => next.switch_mode(),
            "computer" if next.has_two_players() => next.switch_mode(),
            name => match levels.find(|level| level.name() == name && *level != next.level()) {
                Some(level) => next.set_level(level),
                None => return,
            },
        }
        let is_well_begun = self.verdict().is_none() && self.game.position().steps() >= STEPS_WORTH_ASKING;
        if is_well_begun && act.word(2) != "sure" {
            cx.confirm(cx.lang.ask_drop_game(), cx.lang.new_game(), format!("start {} sure", act.word(1)));
        } else {
            *self = BoardPage { game: next, reply_at: None };
        }
    }

    fn counts(&self, cx: &Context) -> [Markup; 3] {
        let lang = cx.lang;
        let tally = self.tally(cx);
        let [wins, losses] = if self.game.has_two_players() {
            Side::BOTH.map(|side| lang.mark_wins(letter(side)))
        } else {
            [lang.column_wins(), lang.column_losses()]
        };
        [count(wins, tally.wins), count(lang.column_draws(), tally.draws), count(losses, tally.losses)]
    }

    fn status(&self, lang: Lang) -> Markup {
        let position = self.game.position();
        let turn = Side::after(position.steps());
        let line = match (self.verdict(), self.game.has_two_players()) {
            (Some(Verdict::Drawn), _) => lang.draw(),
            (Some(Verdict::Won(side)), true) => lang.mark_wins(letter(side)),
            (Some(_), false) if self.has_human_won() => lang.you_win(),
            (Some(_), false) => lang.you_lose(),
            (None, true) => lang.mark_to_move(letter(turn)),
            (None, false) if self.game.is_computers_move() => lang.computer_thinks(),
            (None, false) => lang.your_move(),
        };
        html! {
            @if let Some(last) = position.marks().and_then(|it| last_move(lang, it)) { span #last .spoken { (last) ". " } }
            @if self.verdict().is_some() {
                strong #verdict { (line) }
            } @else {
                span #turn { (mark(turn)) " " (line) }
            }
        }
    }

    fn buttons(&self, lang: Lang) -> Markup {
        let keys = if self.verdict().is_some() { "n Enter" } else { "n" };
        html! {
            button .primary data-do="start again" data-key=(keys) { (lang.new_game()) }
            @if self.game.has_two_players() {
                button data-do="start computer" { (icon(Icon::Computer)) (lang.play_the_computer()) }
            } @else {
                button data-do="start two" { (icon(Icon::People)) (lang.two_players()) }
            }
        }
    }

    fn more(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let game = self.game.mode().game;
        let levels = OfflineMode::levels(game).iter().map(|&level| {
            (format!("start {}", level.name()), lang.level_name(level), level == self.game.level())
        });
        html! {
            @if !self.game.has_two_players() { #levels { (choice(&lang.computer_level(), levels)) } }
            button data-do="ask-reset" disabled[self.tally(cx) == OfflineTally::default()] {
                (lang.reset_tally())
            }
            (rules(lang, &[lang.rules_of(game), lang.about_offline()]))
        }
    }
}

impl Page for BoardPage {
    fn title(&self, cx: &Context) -> String {
        cx.lang.game_name(self.game.mode().game)
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let waits = self.verdict().is_some() || self.game.is_computers_move();
        let stage = html! {
            @if let Some(board) = self.game.position().marks() {
                (board_in_play(lang, board, if waits { Taps::Wait } else { Taps::Play }))
            }
            @if self.has_human_won() { (confetti()) }
        };
        let level = self.game.mode().computer;
        let scene = Scene {
            skin: "neon",
            name: self.title(cx),
            tag: Some(
                level.map_or_else(|| lang.two_players(), |level| lang.level_is(lang.level_name(level))),
            ),
            counts: self.counts(cx),
            status: self.status(lang),
            stage,
            buttons: self.buttons(lang),
            more: self.more(cx),
        };
        scene.draw(lang)
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        match (act.verb(), act.object()) {
            ("move", Some(cell)) if !self.game.is_computers_move() => {
                cx.note_played();
                self.make_move(cx, &Action::Mark(cell));
            }
            ("start", _) => self.start(cx, act),
            ("ask-reset", _) => cx.confirm(cx.lang.ask_reset_tally(), cx.lang.reset_tally(), "reset"),
            ("reset", _) => self.set_tally(cx, OfflineTally::default()),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.game.is_computers_move() {
            return;
        }
        let reply_at = *self.reply_at.get_or_insert(cx.now + THINKING);
        if cx.now < reply_at {
            return cx.wake_at(reply_at);
        }
        self.reply_at = None;
        if let Some(action) =
            computer::choose_action(self.game.position(), self.game.level(), &mut rand::rng())
        {
            self.make_move(cx, &action);
        }
    }

    fn lasts(&self) -> bool {
        true
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
