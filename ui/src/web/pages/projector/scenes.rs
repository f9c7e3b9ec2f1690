//! What the big screen shows beside the way to join. Each scene holds no more than fits.

use maud::{Markup, html};
use parlor_node::app::tournament::current_round;
use parlor_node::app::watch;
use parlor_protocol::engine::Opening;
use parlor_protocol::records::{Format, Plan};
use parlor_protocol::replica::Bracket;

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::widgets::bracket::Pairings;
use crate::web::widgets::clock::{Running, clock};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::people::short_name;
use crate::web::widgets::ranking::{Rank, podium, ranking};
use crate::web::widgets::spectator::{board, move_clock, state};

/// Up to so many names are drawn large.
const FEW_NAMES: usize = 14;
const NAMES_IN_LOBBY: usize = 39;
const ENTRANTS_SHOWN: usize = 60;
const TABLE_ROWS: usize = 10;
const PAIRINGS: usize = 12;
/// A round of up to so many pairings is drawn as a tree, with the round that it leads to.
const PAIRINGS_IN_TREE: usize = 4;

/// The part of a list that is up after so many turns, and which part that is if there are several.
fn page<T>(all: &[T], at_most: usize, turns: usize) -> (&[T], Option<String>) {
    let pages = all.len().div_ceil(at_most).max(1);
    let at = turns % pages;
    let part = &all[at * all.len() / pages..(at + 1) * all.len() / pages];
    (part, (pages > 1).then(|| format!("{}/{pages}", at + 1)))
}

fn crowd(cx: &Context, names: &[String], at_most: usize) -> Markup {
    html! {
        ul #crowd .crowd.few[names.len() <= FEW_NAMES] {
            @for name in names.iter().take(at_most) {
                li .name.person id={ "e-" (name) } { (cx.naming.names().short(name)) }
            }
        }
        @if names.len() > at_most { p .empty { (cx.lang.and_others(names.len() - at_most)) } }
    }
}

fn heading(lang: Lang, plan: &Plan, name: &Option<String>, small_print: Markup) -> Markup {
    html! { header { h1 { (lang.event_name(plan, name)) } p { (small_print) } } }
}

pub(super) fn lobby(cx: &Context, names: &[String], leaders: &[Rank], live: Option<watch::View>) -> Markup {
    let lang = cx.lang;
    html! {
        #between .show {
            .halves {
                @if live.is_none() || leaders.is_empty() {
                    section #here {
                        h1 { (lang.players_here(names.len())) }
                        @if names.is_empty() && !cx.door.awaits_lesson() { p .empty { (lang.be_the_first()) } }
                        (crowd(cx, names, if live.is_some() { FEW_NAMES } else { NAMES_IN_LOBBY }))
                    }
                }
                @if !leaders.is_empty() {
                    section #leaders { h1 { (lang.leaderboard()) } (ranking(lang, cx.naming.names(), leaders, None)) }
                }
                @if let Some(live) = live { (live_board(cx, live)) }
            }
        }
    }
}

pub(super) fn entries(cx: &Context, opening: &Opening, names: &[String]) -> Markup {
    let lang = cx.lang;
    html! {
        #entries .show {
            (heading(lang, &opening.plan, &opening.name, html! { (lang.event_facts(opening)) }))
            h2 { (lang.entrants(names.len())) small { (lang.opening_line(opening)) } }
            (crowd(cx, names, ENTRANTS_SHOWN))
        }
    }
}

fn live_board(cx: &Context, live: watch::View) -> Markup {
    let lang = cx.lang;
    html! {
        section #live .stage {
            h2 { (state(lang, live)) (move_clock(live)) }
            (board(lang, cx.naming.names(), live))
        }
    }
}

fn standings(cx: &Context, bracket: &Bracket, turns: usize) -> Markup {
    let lang = cx.lang;
    if bracket.plan.format != Format::Knockout {
        let places = Rank::in_tournament(lang, bracket);
        let (places, part) = page(&places, TABLE_ROWS, turns);
        return html! {
            h2 { (lang.table()) small { (part.unwrap_or_default()) } }
            (ranking(lang, cx.naming.names(), places, None))
        };
    }
    let pairings = Pairings::new(cx.view(), cx.naming.names(), bracket);
    let round = current_round(bracket);
    if bracket.rounds[round].len() <= PAIRINGS_IN_TREE {
        let end = bracket.rounds.len().min(round + 2);
        return pairings.tree(lang, end.saturating_sub(2)..end, round);
    }
    let played = bracket.rounds[round].iter().filter(|pairing| !pairing.players.contains(&None));
    let played = Vec::from_iter(played.copied());
    let (played, part) = page(&played, PAIRINGS, turns);
    html! { h2 { (lang.pairings()) small { (part.unwrap_or_default()) } } (pairings.list(lang, played)) }
}

pub(super) fn play(cx: &Context, bracket: &Bracket, live: Option<watch::View>, turns: usize) -> Markup {
    let lang = cx.lang;
    let view = cx.view();
    let progress = match view.arena(bracket.id) {
        Some(arena) => clock(view.time_left(arena, cx.now), Running::Yes),
        None => html! { (lang.round_name(bracket, current_round(bracket))) },
    };
    html! {
        #play .show {
            (heading(lang, &bracket.plan, &bracket.name, progress))
            .halves {
                section { (standings(cx, bracket, turns)) }
                @if let Some(live) = live { (live_board(cx, live)) }
            }
        }
    }
}

pub(super) fn champion(cx: &Context, bracket: &Bracket) -> Markup {
    let lang = cx.lang;
    html! {
        #champion .show {
            @if let Some(champion) = bracket.champion() {
                (heading(lang, &bracket.plan, &bracket.name, html! { (lang.champion()) }))
                p .crowned { (icon(Icon::Trophy)) (short_name(cx.naming.names(), &lang.entrant_name(champion))) }
                (podium(cx.naming.names(), &Rank::in_tournament(lang, bracket)))
            } @else {
                (heading(lang, &bracket.plan, &bracket.name, html! { (lang.no_champion()) }))
                (ranking(lang, cx.naming.names(), page(&Rank::in_tournament(lang, bracket), TABLE_ROWS, 0).0, None))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_that_fit_show_everyone_once_and_then_begin_again() {
        for count in 0..=64_usize {
            let all = Vec::from_iter(0..count);
            let pages = count.div_ceil(TABLE_ROWS).max(1);
            let parts = Vec::from_iter((0..pages).map(|turns| page(&all, TABLE_ROWS, turns).0));
            assert!(parts.iter().all(|part| part.len() <= TABLE_ROWS), "of {count}");
            assert_eq!(parts.concat(), all);
            assert_eq!(page(&all, TABLE_ROWS, pages).0, parts[0]);
        }
    }
}
