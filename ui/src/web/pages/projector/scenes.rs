//! What the big screen shows beside the way to join. Each scene holds no more than fits.

use maud::{Markup, html};
use parlor_node::client::{View, current_round};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Opening, Spectacle};
use parlor_protocol::limits::ENTRANTS;
use parlor_protocol::records::{Format, Plan};
use parlor_protocol::replica::Bracket;

use crate::text;
use crate::web::games::{setup_name, view_of};
use crate::web::widgets::bracket::{Pairings, plan_name, round_name};
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::ranking::{Place, podium, ranking};

/// Up to so many names are drawn large.
const FEW_NAMES: usize = 14;
const NAMES_IN_LOBBY: usize = 39;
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

fn crowd(names: &[&str]) -> Markup {
    html! {
        ul #crowd .crowd.few[names.len() <= FEW_NAMES] {
            @for name in names { li .name id={ "e-" (name) } { (name) } }
        }
    }
}

fn heading(plan: &Plan, small_print: &str) -> Markup {
    html! { header { h1 { (plan_name(plan)) } p { (small_print) } } }
}

pub(super) fn lobby(view: &View, arrivals: &[PlayerId], leaders: &[Place]) -> Markup {
    let players = arrivals.iter().filter_map(|player| view.lobby().get(player));
    let names = Vec::from_iter(players.map(|player| player.name.as_str()).take(NAMES_IN_LOBBY));
    html! {
        #between .show {
            .halves {
                section {
                    h1 { (text::players_here(arrivals.len())) }
                    @if names.is_empty() { p .empty { (text::be_the_first()) } }
                    (crowd(&names))
                    @if arrivals.len() > names.len() {
                        p .empty { (text::and_others(arrivals.len() - names.len())) }
                    }
                }
                @if !leaders.is_empty() {
                    section #leaders { h1 { (text::leaderboard()) } (ranking(leaders, None)) }
                }
            }
        }
    }
}

pub(super) fn entries(opening: &Opening) -> Markup {
    let names = Vec::from_iter(opening.entrants.iter().map(String::as_str).take(*ENTRANTS.end()));
    let small_print = text::organised_by(setup_name(opening.plan.setup), &opening.organiser);
    html! {
        #entries .show {
            (heading(&opening.plan, &small_print))
            h2 { (text::entrants(opening.entrants.len())) small { (text::opening_line(opening)) } }
            (crowd(&names))
        }
    }
}

fn live_board(spectacle: &Spectacle) -> Markup {
    let names = spectacle.names.clone().map(|name| name.unwrap_or_else(text::unknown_player));
    let names = names.each_ref().map(String::as_str);
    html! {
        section #live .stage {
            h2 {
                @match spectacle.outcomes {
                    [Some(_), _] => (text::result_line(names, spectacle.outcomes)),
                    _ if spectacle.over => (text::match_has_ended()),
                    _ => span .status.online { (text::live()) },
                }
            }
            (view_of(spectacle.setup.game()).for_onlooker(&spectacle.position, names))
        }
    }
}

fn standings(view: &View, bracket: &Bracket, turns: usize) -> Markup {
    if bracket.plan.format != Format::Knockout {
        let places = Place::in_tournament(bracket);
        let (places, part) = page(&places, TABLE_ROWS, turns);
        return html! { h2 { (text::table()) small { (part.unwrap_or_default()) } } (ranking(places, None)) };
    }
    let pairings = Pairings::new(view, bracket);
    let round = current_round(bracket);
    if bracket.rounds[round].len() <= PAIRINGS_IN_TREE {
        let end = bracket.rounds.len().min(round + 2);
        return pairings.tree(end.saturating_sub(2)..end, round);
    }
    let played = bracket.rounds[round].iter().filter(|pairing| !pairing.players.contains(&None));
    let played = Vec::from_iter(played.copied());
    let (played, part) = page(&played, PAIRINGS, turns);
    html! { h2 { (text::pairings()) small { (part.unwrap_or_default()) } } (pairings.list(played)) }
}

pub(super) fn play(view: &View, bracket: &Bracket, live: Option<&Spectacle>, turns: usize) -> Markup {
    html! {
        #play .show {
            (heading(&bracket.plan, &round_name(bracket, current_round(bracket))))
            .halves {
                section { (standings(view, bracket, turns)) }
                @if let Some(spectacle) = live { (live_board(spectacle)) }
            }
        }
    }
}

pub(super) fn champion(bracket: &Bracket) -> Markup {
    html! {
        #champion .show {
            @if let Some(champion) = bracket.champion() {
                (heading(&bracket.plan, &text::champion()))
                p .crowned { (icon(Icon::Trophy)) span .name { (text::entrant_name(champion)) } }
                (podium(&Place::in_tournament(bracket)))
            } @else {
                (heading(&bracket.plan, &text::no_champion()))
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
