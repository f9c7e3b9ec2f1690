//! The memory game in the browser.

use std::time::{Duration, Instant};

use maud::{Markup, html};
use parlor_node::client::OwnMatch;
use parlor_protocol::engine::{Command, MatchView, Stage};
use parlor_protocol::games::memory::{Alphabet, Mode, Options, ROUNDS, Table};
use parlor_protocol::games::{Action, Game, Position, Setup, Side};

use super::view::{Controls, GameView};
use crate::text::Lang;
use crate::web::context::{Act, Context};
use crate::web::widgets::clock::{Running, clock, seconds, time_bar};
use crate::web::widgets::sequence;

/// An empty answer this soon after the sequence was hidden is Enter, pressed twice.
const REACTION_TIME: Duration = Duration::from_millis(400);

pub(super) struct MemoryView;

fn options_of(setup: Setup) -> Options {
    if let Setup::Memory(options) = setup { options } else { Options::default() }
}

impl GameView for MemoryView {
    fn game(&self) -> Game {
        Game::Memory
    }

    fn emblem(&self) -> Markup {
        html! {
            span .emblem.side2.figures aria-hidden="true" { i { "7" } i { "3" } i { "9" } i .asked { "?" } }
        }
    }

    fn options(&self, lang: Lang, setup: Setup) -> Markup {
        let chosen = options_of(setup);
        html! {
            .options {
                label {
                    (lang.mode())
                    select name="mode" {
                        @for &mode in Mode::ALL {
                            option value=(mode.name()) selected[mode == chosen.mode] { (lang.mode_name(mode)) }
                        }
                    }
                }
                label {
                    (lang.alphabet())
                    select name="alphabet" {
                        @for &alphabet in Alphabet::ALL {
                            option value=(alphabet.name()) selected[alphabet == chosen.alphabet] {
                                (lang.alphabet_name(alphabet))
                            }
                        }
                    }
                }
            }
        }
    }

    fn setup(&self, act: &Act) -> Setup {
        let mode = Mode::ALL.iter().copied().find(|mode| mode.name() == act.field("mode"));
        let alphabet =
            Alphabet::ALL.iter().copied().find(|alphabet| alphabet.name() == act.field("alphabet"));
        Setup::Memory(Options::new(mode.unwrap_or_default(), alphabet.unwrap_or_default()))
    }

    fn controls(&self) -> Box<dyn Controls> {
        Box::<RoundControls>::default()
    }

    fn for_onlooker(&self, lang: Lang, position: &Position, names: [&str; 2], _: Option<Side>) -> Markup {
        let Position::Memory(table) = position else { return Markup::default() };
        let players = [(names[0], Side::First), (names[1], Side::Second)];
        html! {
            (scores(lang, table, players))
            .card.recall {
                @if table.rounds().len() == 0 { p .hint { (lang.rounds_show_later()) } }
                (last_round(lang, table, players))
            }
        }
    }
}

#[derive(Default)]
struct RoundControls {
    answer: String,
    /// The step of the match that `answer` is for.
    typed_at: usize,
    /// Whether the engine has been told `answer` for that step. After a restart it may hold another.
    is_drafted: bool,
    /// The step whose sequence has been hidden, which the engine may not have confirmed yet, and when.
    hidden: Option<(usize, Instant)>,
}

impl RoundControls {
    fn hide(&mut self, cx: &mut Context, state: &MatchView) {
        if state.stage == Stage::Show {
            self.hidden = Some((state.position.steps(), cx.now));
            cx.send(Command::Hide);
        }
    }
}

impl Controls for RoundControls {
    fn draw(&self, cx: &Context, own: &OwnMatch) -> Markup {
        let lang = cx.lang;
        let state = &own.state;
        let Position::Memory(table) = &state.position else { return Markup::default() };
        let opponent = lang.player_name(&state.opponent);
        let players = [(cx.label.as_str(), state.side), (&opponent, state.side.other())];
        let prompt = table.sequence().unwrap_or_default();
        let is_hidden = self.hidden.is_some_and(|(step, _)| step == state.position.steps());
        let left = own.left(cx.now);
        let running = if state.countdown.is_none() { Running::Yes } else { Running::No };
        html! {
            (scores(lang, table, players))
            #recall .card.recall {
                @match state.stage {
                    _ if own.ended.is_some() => (last_round(lang, table, players)),
                    Stage::Countdown if running == Running::Yes => p #ready .ready { (seconds(left)) },
                    Stage::Show if !is_hidden => {
                        (sequence::prompt(prompt, left))
                        button #hide data-do="hide" data-key="Enter" { (lang.hide_now()) }
                        (time_bar(left, state.allowed, Running::Yes))
                    }
                    Stage::Answer => {
                        (clock(left, running))
                        (sequence::slots(lang, &self.answer, prompt.len()))
                        (sequence::keypad(lang, table.options().alphabet))
                        (time_bar(left, state.allowed, running))
                    }
                    Stage::Answered => (sequence::slots(lang, &self.answer, prompt.len())),
                    Stage::Review => (last_round(lang, table, players)),
                    _ => {}
                }
            }
        }
    }

    fn status(&self, lang: Lang, state: &MatchView) -> (String, Option<String>) {
        let Position::Memory(table) = &state.position else { return Default::default() };
        let played = table.rounds().len();
        let line = match state.stage {
            Stage::Review => lang.round_result(played),
            Stage::Countdown => lang.get_ready(played + 1, table.sequence().map_or(0, str::len)),
            Stage::Show => lang.remember_this(),
            Stage::Answer => lang.tap_it_back(),
            _ => lang.their_answer(&state.opponent.name),
        };
        (line, None)
    }

    fn act(&mut self, cx: &mut Context, state: &MatchView, act: &Act) {
        self.update(cx, state);
        let Position::Memory(table) = &state.position else { return };
        let length = table.sequence().map_or(0, str::len);
        let is_too_soon =
            self.answer.is_empty() && self.hidden.is_some_and(|(_, at)| cx.now < at + REACTION_TIME);
        match (state.stage, act.verb()) {
            (Stage::Show, "hide") => self.hide(cx, state),
            (Stage::Answer, "answer") if !is_too_soon => {
                cx.send(Command::Act(Action::Answer(self.answer.clone())))
            }
            (Stage::Answer, _) if sequence::edit(&mut self.answer, act, table.options().alphabet, length) => {
                cx.send(Command::Draft(Action::Answer(self.answer.clone())));
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, state: &MatchView) {
        if std::mem::replace(&mut self.typed_at, state.position.steps()) != state.position.steps() {
            self.answer.clear();
            self.is_drafted = false;
        }
        if state.stage == Stage::Answer && !std::mem::replace(&mut self.is_drafted, true) {
            cx.send(Command::Draft(Action::Answer(self.answer.clone())));
        }
    }

    /// A reload mustn't show a sequence again.
    fn enter(&mut self, cx: &mut Context, state: &MatchView) {
        self.hide(cx, state);
    }

    /// Nothing may draw the eye from a sequence.
    fn allows_chat(&self, state: &MatchView) -> bool {
        !matches!(state.stage, Stage::Show | Stage::Answer)
    }
}

/// The last completed round of a match, with the players in the order given.
fn last_round(lang: Lang, table: &Table, players: [(&str, Side); 2]) -> Markup {
    let Some(round) = table.rounds().next_back() else { return Markup::default() };
    sequence::marked(lang, round.sequence, &players.map(|(name, side)| (name, &round.answers[side as usize])))
}

/// Both players' rounds so far.
fn scores(lang: Lang, table: &Table, players: [(&str, Side); 2]) -> Markup {
    let playing = table.sequence().map(|_| table.rounds().len());
    html! {
        table #scores .card.scores {
            thead {
                tr {
                    th scope="col" { (lang.round()) }
                    @for round in 0..ROUNDS {
                        @let is_current = playing == Some(round);
                        th scope="col" aria-current=[is_current.then_some("step")] { (round + 1) }
                    }
                    th scope="col" { (lang.right_total()) }
                }
            }
            tbody {
                @for (name, side) in players {
                    @let answers = Vec::from_iter(table.rounds().map(|round| &round.answers[side as usize]));
                    tr {
                        th .name scope="row" { (name) }
                        @for round in 0..ROUNDS {
                            @match answers.get(round) {
                                Some(recall) if recall.exact => td .good { "✓" (recall.correct) },
                                Some(recall) => td { (recall.correct) },
                                None => td .hint { "·" },
                            }
                        }
                        td { strong { (answers.iter().map(|recall| recall.correct).sum::<usize>()) } }
                    }
                }
            }
        }
    }
}
