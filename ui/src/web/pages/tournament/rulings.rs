//! What the organiser can do about a tournament that has started, and what its entrants can together.

use maud::{Markup, html};
use parlor_node::app::tournament::{Action, Started};
use parlor_protocol::engine::Ruling;

use crate::text::Lang;
use crate::web::taps::doing;
use crate::web::widgets::people::status;

/// A walkover or a vote for one is listed only against those who hold the round up.
fn row(lang: Lang, started: &Started, ruling: Ruling) -> Option<Markup> {
    let bracket = started.bracket;
    let mut entrants = bracket.entrants.iter().chain(&bracket.removed).enumerate();
    let (seed, entrant) = entrants.find(|(_, entrant)| Some(entrant.player) == ruling.player())?;
    let small_print = match ruling {
        Ruling::Walkover { .. } | Ruling::Vote { .. } => {
            let (_, state) = started.holding_up.iter().find(|(late, _)| *late == seed)?;
            let poll = bracket.polls.iter().find(|poll| poll.absent == seed);
            html! { (status(lang, *state)) @if let Some(poll) = poll { " · " (lang.poll_line(bracket, poll)) } }
        }
        Ruling::UndoWalkover { round, .. } => html! { (lang.round_name(bracket, round)) },
        Ruling::Remove { .. } | Ruling::LetBack { .. } | Ruling::End => Markup::default(),
    };
    let (name, label) = (lang.entrant_name(entrant), lang.tournament_action(&Action::Rule(ruling)));
    Some(html! {
        li {
            div { span .name.person { (name) } small { (small_print) } }
            button data-do=(doing(Action::Rule(ruling))) aria-label={ (label) " " (name) } { (label) }
        }
    })
}

pub(super) fn card(lang: Lang, started: &Started) -> Markup {
    html! {
        @if let Some(line) = lang.holding_up_line(started) { p #held-up .card { (line) } }
        @if !started.rulings.is_empty() {
            details #absent .card {
                summary { @if started.organises || started.rulings.contains(&Ruling::End) { (lang.manage()) } @else { (lang.someone_absent()) } }
                ul .rows { @for row in started.rulings.iter().filter_map(|it| row(lang, started, *it)) { (row) } }
                @if started.rulings.contains(&Ruling::End) {
                    button #end .danger data-do=(doing(Action::Rule(Ruling::End))) { (lang.end_now()) }
                }
            }
        }
    }
}
