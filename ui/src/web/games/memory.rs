//! The memory game in the browser.

use maud::{Markup, html};
use parlor_node::app::own_match::{Action, View};
use parlor_protocol::engine::{MatchView, Stage};
use parlor_protocol::games::memory::{ROUNDS, Table};
use parlor_protocol::games::{Game, Position, Side};

use super::view::GameView;
use crate::text::Lang;
use crate::web::context::Context;
use crate::web::taps::doing;
use crate::web::widgets::clock::{Running, clock, seconds, time_bar};
use crate::web::widgets::sequence;

pub(super) struct MemoryView;

impl GameView for MemoryView {
    fn game(&self) -> Game {
        Game::Memory
    }

    fn emblem(&self) -> Markup {
        html! {
            span .emblem.side2.figures aria-hidden="true" { i { "7" } i { "3" } i { "9" } i .asked { "?" } }
        }
    }

    fn in_play(&self, cx: &Context, view: &View) -> Markup {
        let own = view.own;
        let lang = cx.lang;
        let state = &own.state;
        let Position::Memory(table) = &state.position else { return Markup::default() };
        let [me, opponent] =
            [cx.label(), &lang.player_name(&state.opponent)].map(|it| cx.naming.names().short(it));
        let players = [(me.as_str(), state.side), (&opponent, state.side.other())];
        let prompt = table.sequence().unwrap_or_default();
        let left = own.left(cx.now);
        let running = if state.countdown.is_none() { Running::Yes } else { Running::No };
        html! {
            (scores(lang, table, players))
            #recall .card.recall {
                @match state.stage {
                    _ if own.ended.is_some() => (last_round(lang, table, players)),
                    Stage::Countdown if running == Running::Yes => p #ready .ready { (seconds(left)) },
                    Stage::Show if view.shows_sequence => {
                        (sequence::prompt(prompt, left))
                        button #hide data-do=(doing(Action::Hide)) data-key="Enter" { (lang.hide_now()) }
                        (time_bar(left, state.allowed, Running::Yes))
                    }
                    Stage::Answer => {
                        (clock(left, running))
                        (sequence::slots(lang, view.answer, prompt.len()))
                        (sequence::keypad(lang, table.options().alphabet, |key| doing(Action::Key(key)), doing(Action::Answer)))
                        (time_bar(left, state.allowed, running))
                    }
                    Stage::Answered => (sequence::slots(lang, view.answer, prompt.len())),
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
                        th .name.person scope="row" { (name) }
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
