//! What the organiser can do about a tournament that has started, and what its entrants can together.

use maud::{Markup, html};
use parlor_node::client::holding_up;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Ruling};
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Entrant};

use crate::text::Lang;
use crate::web::context::{Act, Context};
use crate::web::widgets::people::status;

fn row(lang: Lang, entrant: &Entrant, small_print: Markup, words: String, label: String) -> Markup {
    let name = lang.entrant_name(entrant);
    html! {
        li {
            div { span .name { (name) } small { (small_print) } }
            button data-do=(words) aria-label={ (label) " " (name) } { (label) }
        }
    }
}

/// Those who hold the round up, each with a walkover or a vote for one.
fn absentees(cx: &Context, bracket: &Bracket, verb: &str, label: &str) -> Markup {
    let lang = cx.lang;
    html! {
        @for (seed, state) in holding_up(cx.view(), bracket) {
            @let entrant = &bracket.entrants[seed];
            @let poll = bracket.polls.iter().find(|poll| poll.absent == seed);
            @let is_offered = verb == "walkover" || Some(entrant.player) != cx.view().me();
            @if let Some(round) = bracket.round_due(entrant.player).filter(|_| is_offered) {
                @let small_print = html! {
                    (status(lang, state)) @if let Some(poll) = poll { " · " (lang.poll_line(bracket, poll)) }
                };
                (row(lang, entrant, small_print, format!("ask-{verb} {} {round}", entrant.player), label.to_owned()))
            }
        }
    }
}

fn for_organiser(cx: &Context, bracket: &Bracket) -> Markup {
    let lang = cx.lang;
    let is_on = !bracket.is_over();
    let walkovers = if bracket.closed { &[] } else { &bracket.walkovers[..] };
    html! {
        @if let Some(line) = lang.holding_up_line(cx.view(), bracket) { p #held-up .card { (line) } }
        @if is_on || !walkovers.is_empty() {
            details #absent .card {
                summary { (lang.manage()) }
                ul .rows {
                    (absentees(cx, bracket, "walkover", &lang.walkover()))
                    @for (seed, round) in walkovers {
                        @let entrant = &bracket.entrants[*seed];
                        @if bracket.last_walkover(entrant.player) == Some(*round) {
                            @let words = format!("ask-undo {} {round}", entrant.player);
                            (row(lang, entrant, html! { (lang.round_name(bracket, *round)) }, words, lang.undo_walkover()))
                        }
                    }
                    @if bracket.plan.format == Format::Arena {
                        @for entrant in &bracket.entrants {
                            (row(lang, entrant, html! {}, format!("ask-remove {}", entrant.player), lang.remove()))
                        }
                    }
                }
                @for entrant in &bracket.removed {
                    button data-do={ "let-back " (entrant.player) } { (lang.let_back(lang.entrant_name(entrant))) }
                }
                @if is_on { button #end .danger data-do="ask-end" { (lang.end_now()) } }
            }
        }
    }
}

pub(super) fn card(cx: &Context, bracket: &Bracket) -> Markup {
    if cx.view().organises(&bracket.plan) {
        return for_organiser(cx, bracket);
    }
    let is_entrant = bracket.entrants.iter().any(|entrant| Some(entrant.player) == cx.view().me());
    html! {
        @if is_entrant && bracket.plan.format != Format::Arena && !bracket.is_over() {
            details #absent .card {
                summary { (cx.lang.someone_absent()) }
                ul .rows { (absentees(cx, bracket, "vote", &cx.lang.vote())) }
            }
        }
    }
}

/// It goes by the replica, and not by a page that may be a second old.
pub(super) fn act(cx: &mut Context, id: TournamentId, act: &Act) {
    let lang = cx.lang;
    match act.verb() {
        "ask-end" => return cx.confirm(lang.ask_end(), lang.end_now(), "end"),
        "end" => return cx.send(Command::Rule(id, Ruling::End)),
        _ => {}
    }
    let (Some(player), Ok(Some(bracket))) = (act.object::<PlayerId>(), cx.client.node().bracket(id)) else {
        return;
    };
    let Some(entrant) = bracket.entrants.iter().chain(&bracket.removed).find(|it| it.player == player) else {
        return;
    };
    let (name, yes) = (lang.entrant_name(entrant), act.words.trim_start_matches("ask-"));
    let round = act.word(2).parse().unwrap_or(usize::MAX);
    match act.verb() {
        "ask-walkover" | "ask-vote" if bracket.round_due(player) != Some(round) => cx.say(lang.no_pairing()),
        "ask-walkover" => cx.confirm(lang.ask_walkover(name), lang.walkover(), yes),
        "ask-vote" => cx.confirm(lang.ask_vote(name), lang.vote(), yes),
        "ask-undo" => cx.confirm(lang.ask_undo_walkover(name), lang.undo_walkover(), yes),
        "ask-remove" => cx.confirm(lang.ask_remove_entrant(name), lang.remove(), yes),
        "walkover" => cx.send(Command::Rule(id, Ruling::Walkover { player, round })),
        "vote" => cx.send(Command::Rule(id, Ruling::Vote { player, round })),
        "undo" => cx.send(Command::Rule(id, Ruling::UndoWalkover { player, round })),
        "remove" => cx.send(Command::Rule(id, Ruling::Remove { player })),
        "let-back" => cx.send(Command::Rule(id, Ruling::LetBack { player })),
        _ => {}
    }
}
