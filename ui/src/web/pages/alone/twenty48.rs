//! A game of 2048.

use maud::{Markup, html};
use parlor_node::computer::hint;
use parlor_node::solo::{Twenty48, place_of_score};
use parlor_node::{Kept, Session};
use parlor_protocol::games::twenty48::{Direction, Size, Spawn};

use super::results;
use super::scene::{Scene, choice, confetti, count, rules};
use crate::text::Lang;
use crate::web::context::{Act, Context, Layout, Page};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::tiles::{Tiles, grid_in_play};

/// Or a browser could grow its account's file without end.
const MOST_RESULTS: usize = 1000;

/// Each direction, with its word in an act and the keys for it.
const ARROWS: [(Direction, &str, &str); 4] = [
    (Direction::Left, "left", "ArrowLeft h"),
    (Direction::Up, "up", "ArrowUp k"),
    (Direction::Down, "down", "ArrowDown j"),
    (Direction::Right, "right", "ArrowRight l"),
];

enum Phase {
    Playing,
    /// The first 2048 has just been made. This and the next hold a line on where the score stands.
    Goal(String),
    Kept(String),
}

/// What to say of the last thing done.
enum News {
    Move { spawn: Spawn, gain: u64 },
    Hint(Direction),
}

/// One game, from when it is started or taken from the account.
struct Sitting {
    game: Twenty48,
    tiles: Tiles,
    phase: Phase,
    news: Option<News>,
    has_seen_goal: bool,
}

impl Sitting {
    fn new(mut game: Twenty48) -> Sitting {
        // The terminal asks beforehand whether to allow it. Here the first undo asks.
        game.allow_undo(true);
        let mut tiles = Tiles::default();
        tiles.set(game.grid());
        Sitting { has_seen_goal: game.has_reached_goal(), game, tiles, phase: Phase::Playing, news: None }
    }

    fn is_kept(&self) -> bool {
        matches!(self.phase, Phase::Kept(_))
    }

    fn can_slide(&self) -> bool {
        matches!(self.phase, Phase::Playing) && !self.game.grid().is_stuck()
    }

    fn can_undo(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.game.undoable() > 0
    }

    fn has_points_to_keep(&self) -> bool {
        !self.is_kept() && self.game.score() > 0
    }

    fn save(&self, cx: &mut Context) {
        if let Some(session) = cx.session.as_mut().filter(|_| !self.is_kept()) {
            session.save_game(Some(&self.game));
        }
    }

    fn slide(&mut self, cx: &mut Context, direction: Direction, best: u64) {
        let slides = self.game.grid().trace(direction);
        let before = self.game.score();
        let Some(spawn) = self.game.step(direction) else { return };
        self.tiles.slide(&slides, spawn);
        self.news = Some(News::Move { spawn, gain: self.game.score() - before });
        if self.game.has_reached_goal() && !std::mem::replace(&mut self.has_seen_goal, true) {
            self.phase = Phase::Goal(standing(cx, self.game.score(), best));
        }
        cx.note_played();
        self.save(cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        self.game.undo();
        self.tiles.set(self.game.grid());
        self.news = None;
        self.save(cx);
    }

    fn ask_hint(&mut self, cx: &mut Context) {
        if !matches!(self.news, Some(News::Hint(_))) {
            self.news = hint::suggest(&self.game.position_for_hint(), hint::BUDGET).map(News::Hint);
            self.save(cx);
        }
    }

    /// Does an act that marks the game as assisted, once the guest knows that it does.
    fn assist(&mut self, cx: &mut Context, act: &Act, name: String, help: fn(&mut Sitting, &mut Context)) {
        if self.game.is_assisted() || act.word(1) == "sure" {
            help(self, cx);
        } else {
            cx.confirm(cx.lang.ask_assist(), name, format!("{} sure", act.verb()));
        }
    }

    fn status(&self, lang: Lang) -> Markup {
        html! {
            @match self.news {
                Some(News::Hint(direction)) => (lang.hint_is(lang.direction_word(direction))),
                Some(News::Move { spawn, .. }) => span .spoken {
                    (lang.tile_came(spawn.value, spawn.row + 1, spawn.column + 1, self.game.score()))
                },
                None if self.game.steps() == 0 => (lang.swipe_to_start()),
                None => {}
            }
        }
    }

    /// What covers the board while it takes no move.
    fn curtain(&self, lang: Lang) -> Markup {
        let over = |id: &str, headline: String, line: &str, buttons: Markup| {
            html! {
                .curtain id=(id) {
                    div role="alert" { h2 { (headline) } p { (line) } }
                    .buttons { (buttons) }
                }
            }
        };
        match &self.phase {
            Phase::Playing if self.can_slide() => Markup::default(),
            Phase::Playing => {
                let buttons =
                    html! { button .primary data-do="keep" data-key="Enter" { (lang.keep_result()) } };
                over("stuck", lang.no_move_left(), &lang.keep_to_rank(), buttons)
            }
            Phase::Goal(standing) => {
                let buttons = html! {
                    button data-do="ask-keep" { (lang.end_game()) }
                    button .primary data-do="resume" data-key="Enter" { (lang.go_on()) }
                };
                html! { (over("goal", lang.made_2048(), standing, buttons)) (confetti()) }
            }
            Phase::Kept(standing) => {
                let buttons = html! {
                    button .primary data-do=(self.words_for_new()) data-key="Enter" { (lang.play_again()) }
                    a .button href="/boards/2048" { (lang.leaderboard()) }
                };
                over("kept", lang.result_kept(self.game.score()), standing, buttons)
            }
        }
    }

    fn words_for_new(&self) -> String {
        format!("new {}", self.game.grid().size().get())
    }

    fn buttons(&self, lang: Lang) -> Markup {
        html! {
            button data-do="undo" data-key="u" data-quick disabled[!self.can_undo()] {
                (icon(Icon::Undo)) (lang.undo())
            }
            button data-do="hint" data-key="i" disabled[!self.can_slide()] {
                (icon(Icon::Bulb)) (lang.hint())
            }
            button data-do=(self.words_for_new()) { (lang.new_game()) }
        }
    }

    fn arrows(&self, lang: Lang) -> Markup {
        html! {
            .arrows data-quick {
                @for (direction, word, keys) in ARROWS {
                    @let is_hinted = matches!(self.news, Some(News::Hint(hinted)) if hinted == direction);
                    button .primary[is_hinted] data-do={ "slide " (word) } data-key=(keys)
                        aria-label=(lang.slide_toward(lang.direction_word(direction))) { (icon(Icon::ArrowLeft)) }
                }
            }
        }
    }

    fn score(&self) -> Markup {
        html! {
            (self.game.score())
            // A new id plays its animation again.
            @if let Some(News::Move { gain: gain @ 1.., .. }) = self.news {
                span .gain id={ "gain" (self.game.steps()) } aria-hidden="true" { "+" (gain) }
            }
        }
    }
}

/// Where a score stands, for a guest whose best kept score is `best`.
fn standing(cx: &Context, score: u64, best: u64) -> String {
    if score < best {
        return cx.lang.best_is_still(best);
    }
    let account = cx.session.as_ref().map(|session| session.account().clone());
    let place = account.and_then(|account| cx.query(move |replica| place_of_score(replica, &account, score)));
    place.map(|place| cx.lang.place_line(place)).unwrap_or_default()
}

#[derive(Default)]
pub(super) struct Twenty48Page {
    /// `None` until a tab first comes.
    sitting: Option<Sitting>,
    /// The best first.
    results: Vec<Kept>,
}

impl Twenty48Page {
    fn best(&self) -> u64 {
        self.results.first().map_or(0, |best| best.score)
    }

    fn read_results(&mut self, cx: &Context) {
        self.results = cx.session.as_ref().map(Session::achievements).unwrap_or_default();
    }

    /// Ends the game and keeps its result, if it has one. Gives whether nothing is left to lose.
    fn keep(&mut self, cx: &mut Context) -> bool {
        let best = self.best();
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.has_points_to_keep()) else {
            return true;
        };
        if self.results.len() >= MOST_RESULTS {
            cx.say(cx.lang.results_are_full());
            return false;
        }
        let finished = cx.session.as_mut().map(|session| session.finish_game(&sitting.game));
        if finished.and_then(|finished| cx.check(finished)).is_none() {
            return false;
        }
        sitting.phase = Phase::Kept(standing(cx, sitting.game.score(), best));
        sitting.news = None;
        self.read_results(cx);
        true
    }

    /// The act's third word is there once the question has been answered.
    fn start(&mut self, cx: &mut Context, act: &Act) {
        let Some(size) = act.object().and_then(Size::new) else { return };
        if let Some(sitting) = self.sitting.as_ref().filter(|sitting| sitting.has_points_to_keep())
            && act.word(2) != "sure"
        {
            let question = cx.lang.ask_end_and_start(sitting.game.score());
            return cx.confirm(question, cx.lang.new_game(), format!("new {} sure", size.get()));
        }
        if self.keep(cx)
            && let Some(session) = &mut cx.session
        {
            let game = Twenty48::new(session.account().player, size, true);
            session.save_game(Some(&game));
            self.sitting = Some(Sitting::new(game));
        }
    }

    fn clear_results(&mut self, cx: &mut Context) {
        if let Some(cleared) = cx.session.as_mut().map(Session::reset_achievements) {
            cx.check(cleared);
        }
        self.read_results(cx);
    }

    fn more(&self, cx: &Context, sitting: &Sitting) -> Markup {
        let lang = cx.lang;
        let chosen = sitting.game.grid().size();
        let sizes =
            Size::all().map(|size| (format!("new {}", size.get()), size.get().to_string(), size == chosen));
        html! {
            (sitting.arrows(lang))
            (choice(&lang.board_size(), sizes))
            button data-do="ask-keep" disabled[!sitting.has_points_to_keep()] {
                (icon(Icon::Flag)) (lang.end_game())
            }
            (results::card(lang, &cx.calendar(), &self.results))
            (rules(lang, &[lang.web_rules_2048(), lang.about_assisted(), lang.about_achievements()]))
        }
    }
}

impl Page for Twenty48Page {
    fn title(&self, _: &Context) -> String {
        "2048".into()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(sitting) = &self.sitting else { return Markup::default() };
        let game = &sitting.game;
        let scene = Scene {
            skin: "sliding",
            name: self.title(cx),
            tag: game.is_assisted().then(|| lang.assisted()),
            counts: [
                count(lang.column_score(), sitting.score()),
                count(lang.best(), self.best().max(game.score())),
                count(lang.column_steps(), game.steps()),
            ],
            status: sitting.status(lang),
            stage: html! {
                div data-swipe="slide" { (grid_in_play(lang, game.grid(), &sitting.tiles)) (sitting.curtain(lang)) }
            },
            buttons: sitting.buttons(lang),
            more: self.more(cx, sitting),
        };
        scene.draw(lang)
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let lang = cx.lang;
        let best = self.best();
        let Some(sitting) = &mut self.sitting else { return };
        match act.verb() {
            "slide" if sitting.can_slide() => {
                if let Some((direction, ..)) = ARROWS.into_iter().find(|(_, word, _)| *word == act.word(1)) {
                    sitting.slide(cx, direction, best);
                }
            }
            "undo" if sitting.can_undo() => sitting.assist(cx, act, lang.undo(), Sitting::undo),
            "hint" if sitting.can_slide() => sitting.assist(cx, act, lang.hint(), Sitting::ask_hint),
            "resume" if !sitting.is_kept() => sitting.phase = Phase::Playing,
            "ask-keep" if sitting.has_points_to_keep() => {
                cx.confirm(lang.ask_end_and_keep(sitting.game.score()), lang.end_game(), "keep");
            }
            "keep" => _ = self.keep(cx),
            "new" => self.start(cx, act),
            "ask-clear" => cx.confirm(lang.ask_reset_achievements(), lang.reset(), "clear"),
            "clear" if !self.results.is_empty() => self.clear_results(cx),
            _ => {}
        }
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(sitting) = &mut self.sitting {
            sitting.game.run_clock(sitting.can_slide() && sitting.game.steps() > 0);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.read_results(cx);
        if let (None, Some(session)) = (&self.sitting, &cx.session) {
            let new = || Twenty48::new(session.account().player, Size::CLASSIC, true);
            self.sitting = Some(Sitting::new(session.saved_game().unwrap_or_else(new)));
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(sitting) = &mut self.sitting {
            sitting.game.run_clock(false);
            if sitting.game.steps() > 0 {
                sitting.save(cx);
            }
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
