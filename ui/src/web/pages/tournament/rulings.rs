//! What the organiser can do about a tournament that has started, and what its entrants can together.

use maud::{Markup, html};
use parlor_node::client::holding_up;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Command;
use parlor_protocol::records::{Format, TournamentId};
use parlor_protocol::replica::{Bracket, Entrant};

use crate::text;
use crate::web::context::{Act, Context};
use crate::web::widgets::people::status;

fn row(entrant: &Entrant, small_print: Markup, words: String, label: String) -> Markup {
    let name = text::entrant_name(entrant);
    html! {
        li {
            div { span .name { (name) } small { (small_print) } }
            button data-do=(words) aria-label={ (label) " " (name) } { (label) }
        }
    }
}

/// Those who hold the round up, each with a walkover or a vote for one.
fn absentees(cx: &Context, bracket: &Bracket, verb: &str, label: &str) -> Markup {
    html! {
        @for (seed, state) in holding_up(cx.view(), bracket) {
            @let entrant = &bracket.entrants[seed];
            @let poll = bracket.polls.iter().find(|poll| poll.absent == seed);
            @let is_offered = verb == "walkover" || Some(entrant.player) != cx.view().me();
            @if let Some((round, _)) = bracket.opponents(entrant.player).next().filter(|_| is_offered) {
                @let small_print = html! {
                    (status(state)) @if let Some(poll) = poll { " · " (text::poll_line(bracket, poll)) }
                };
                (row(entrant, small_print, format!("ask-{verb} {} {round}", entrant.player), label.to_owned()))
            }
        }
    }
}

fn for_organiser(cx: &Context, bracket: &Bracket) -> Markup {
    let is_on = !bracket.is_over();
    let walkovers = if bracket.takes_rulings && !bracket.closed { &bracket.walkovers[..] } else { &[] };
    html! {
        @if let Some(line) = text::holding_up_line(cx.view(), bracket) { p #held-up .card { (line) } }
        @if is_on || !walkovers.is_empty() {
            details #absent .card {
                summary { (text::manage()) }
                ul .rows {
                    (absentees(cx, bracket, "walkover", &text::walkover()))
                    @for (seed, round) in walkovers {
                        @let (entrant, round) = (&bracket.entrants[*seed], text::round_name(bracket, *round));
                        (row(entrant, html! { (round) }, format!("ask-undo {}", entrant.player), text::undo_walkover()))
                    }
                    @if bracket.plan.format == Format::Arena {
                        @for entrant in &bracket.entrants {
                            (row(entrant, html! {}, format!("ask-remove {}", entrant.player), text::remove()))
                        }
                    }
                }
                @for entrant in &bracket.removed {
                    button data-do={ "let-back " (entrant.player) } { (text::let_back(text::entrant_name(entrant))) }
                }
                @if is_on && bracket.takes_rulings { button #end .danger data-do="ask-end" { (text::end_now()) } }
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
        @if is_entrant && bracket.takes_rulings && bracket.plan.format != Format::Arena && !bracket.is_over() {
            details #absent .card {
                summary { (text::someone_absent()) }
                ul .rows { (absentees(cx, bracket, "vote", &text::vote())) }
            }
        }
    }
}

/// Whether the round that was on the page is still that player's next. A walkover names no round, and would
/// otherwise cost them the one after.
fn is_due(bracket: &Bracket, player: PlayerId, act: &Act) -> bool {
    bracket.opponents(player).next().is_some_and(|(round, _)| act.word(2).parse() == Ok(round))
}

/// It goes by the replica, and not by a page that may be a second old.
pub(super) fn act(cx: &mut Context, id: TournamentId, act: &Act) {
    match act.verb() {
        "ask-end" => return cx.confirm(text::ask_end(), text::end_now(), "end"),
        "end" => return cx.send(Command::EndTournament(id)),
        _ => {}
    }
    let (Some(player), Ok(Some(bracket))) = (act.object::<PlayerId>(), cx.client.blocking_bracket(id)) else {
        return;
    };
    let Some(entrant) = bracket.entrants.iter().chain(&bracket.removed).find(|it| it.player == player) else {
        return;
    };
    let (name, yes) = (text::entrant_name(entrant), act.words.trim_start_matches("ask-"));
    let round = act.word(2).parse().unwrap_or_default();
    match act.verb() {
        "ask-walkover" | "walkover" | "ask-vote" | "vote" if !is_due(&bracket, player, act) => {
            cx.say(text::no_pairing())
        }
        "ask-walkover" => cx.confirm(text::ask_walkover(name), text::walkover(), yes),
        "ask-vote" => cx.confirm(text::ask_vote(name), text::vote(), yes),
        "ask-undo" => cx.confirm(text::ask_undo_walkover(name), text::undo_walkover(), yes),
        "ask-remove" => cx.confirm(text::ask_remove_entrant(name), text::remove(), yes),
        "walkover" => cx.send(Command::Walkover(id, player, round)),
        "vote" => cx.send(Command::Vote(id, player, round)),
        "undo" => {
            cx.send(Command::UndoWalkover(id, player, bracket.last_walkover(player).unwrap_or_default()))
        }
        "remove" => cx.send(Command::RemoveEntrant(id, player, true)),
        "let-back" => cx.send(Command::RemoveEntrant(id, player, false)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::Setup;
    use parlor_protocol::records::{Nonce, Plan};
    use parlor_protocol::replica::Replica;
    use parlor_protocol::testing::{key, tournament};

    use super::*;

    #[test]
    fn a_walkover_holds_only_for_an_entrant_and_their_next_round() {
        let keys = [1, 2, 3, 4].map(key);
        let organiser = keys[0].player();
        let plan =
            Plan { setup: Setup::Caro, format: Format::RoundRobin, organiser, at: 1, nonce: Nonce([0; 16]) };
        let mut replica = Replica::default();
        replica.merge(&tournament(&keys[0], plan, &keys));
        let bracket = replica.bracket(plan.id()).unwrap();
        let against = |player: PlayerId, round: &str| {
            let act = Act { words: format!("walkover {player} {round}"), ..Act::default() };
            is_due(&bracket, player, &act).then_some(player)
        };
        let entrant = keys[2].player();
        assert_eq!(against(entrant, "0"), Some(entrant));
        assert_eq!([against(entrant, "1"), against(entrant, ""), against(key(5).player(), "0")], [None; 3]);
    }
}
