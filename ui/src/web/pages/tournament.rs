//! One tournament, from its first entry to its champion.

use maud::{Markup, html};
use parlor_node::client::{Progress, current_round};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Opening};
use parlor_protocol::limits::ENTRANTS;
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::Bracket;

use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::{setup_name, view_of};
use crate::web::widgets::bracket::{Pairings, plan_name, round_name};
use crate::web::widgets::date::date;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::people::status;
use crate::web::widgets::ranking::{Place, podium, ranking};

pub(super) struct TournamentPage {
    id: TournamentId,
    /// Once it has started.
    bracket: Option<Bracket>,
    was_open: bool,
    /// The round that the guest has turned to. `None` follows the play.
    round: Option<usize>,
    read: LastRead,
}

fn heading(plan: &Plan, small_print: &str) -> Markup {
    html! {
        header .billing {
            (view_of(plan.setup.game()).emblem())
            div { h1 { (plan_name(plan)) } small { (small_print) } }
        }
    }
}

fn before_the_start(cx: &Context, opening: &Opening) -> Markup {
    let organises = cx.view().organises(&opening.plan);
    let can_start = organises && ENTRANTS.contains(&opening.entrants.len());
    let small_print = text::organised_by(setup_name(opening.plan.setup), &opening.organiser);
    html! {
        #opening .columns {
            .column {
                section .card {
                    (heading(&opening.plan, &small_print))
                    p role="status" {
                        @if can_start {
                            (text::start_once_all_are_in())
                        } @else {
                            (text::opening_line(opening))
                        }
                    }
                    .buttons {
                        @if organises {
                            button #start .primary data-do="ask-start" disabled[!can_start] {
                                (text::start())
                            }
                        }
                        @if opening.entered {
                            button #entry data-do="take-back" { (text::withdraw_from()) }
                        } @else {
                            button #entry .primary[!organises] data-do="enter" { (text::join_tournament()) }
                        }
                        @if organises {
                            button #call-off .danger data-do="ask-call-off" { (text::call_off()) }
                        }
                    }
                }
                section .card {
                    h2 { (text::entrants(opening.entrants.len())) }
                    @if opening.entrants.is_empty() { p .empty { (text::nobody_entered()) } }
                    ul #entrants .crowd {
                        @for name in &opening.entrants {
                            @let is_ours = *name == cx.label;
                            li .name.ours[is_ours] id={ "e-" (name) } {
                                @if is_ours { (text::name_you(name)) } @else { (name) }
                            }
                        }
                    }
                }
            }
            section .card { (invitation(&cx.door)) }
        }
    }
}

/// The champion, or what the guest has to do next.
fn state(cx: &Context, bracket: &Bracket) -> Markup {
    let next = cx.view().next_match().filter(|next| next.tournament == bracket.id);
    let is_in = cx.view().me().is_some_and(|me| bracket.unsettled(me).next().is_some());
    let small_print =
        format!("{} · {}", setup_name(bracket.plan.setup), date(&cx.calendar(), bracket.plan.at));
    html! {
        section #state .card {
            (heading(&bracket.plan, &small_print))
            @if bracket.champion().is_some() { (podium(&Place::in_tournament(bracket))) }
            p #progress .crowned[bracket.champion().is_some()] role="status" {
                @if let Some(champion) = bracket.champion() {
                    (icon(Icon::Trophy)) (text::champion_is(text::entrant_name(champion)))
                } @else if let Some(next) = next {
                    (text::next_match_line(next))
                } @else if is_in {
                    (text::wait_for_opponent())
                } @else {
                    (text::progress_line(&Progress::of(bracket)))
                }
            }
            @if is_in {
                #turn .buttons {
                    @if next.is_some() && !cx.view().is_playing() {
                        button #play .primary data-do={ "pairing " (bracket.id) } { (text::play_now()) }
                    }
                    button #leave .danger data-do="ask-leave" { (text::withdraw_from()) }
                }
            }
        }
    }
}

/// For the organiser: everyone who has a match due.
fn walkovers(cx: &Context, bracket: &Bracket) -> Markup {
    html! {
        details #absent .card {
            summary { (text::someone_absent()) }
            ul .rows {
                @for entrant in &bracket.entrants {
                    @if let Some((round, _)) = bracket.opponents(entrant.player).next() {
                        @let (player, name) = (entrant.player, text::entrant_name(entrant));
                        li id=(format!("w{player:.12}")) {
                            div {
                                span .name { (name) }
                                small {
                                    (text::round_number(round + 1))
                                    @if Some(player) != cx.view().me() {
                                        " · " (status(cx.view().status_of(player)))
                                    }
                                }
                            }
                            button data-do={ "ask-walkover " (player) " " (round) }
                                aria-label={ (text::walkover()) " " (name) } { (text::walkover()) }
                        }
                    }
                }
            }
        }
    }
}

/// Whom a walkover is against, if the round that the organiser saw is still that player's next.
/// The command names no round, and would otherwise cost them the one after.
fn absent(bracket: &Bracket, act: &Act) -> Option<(PlayerId, String)> {
    let player = act.object()?;
    let entrant = bracket.entrants.iter().find(|entrant| entrant.player == player)?;
    let (round, _) = bracket.opponents(player).next()?;
    (act.word(2).parse() == Ok(round)).then(|| (player, text::entrant_name(entrant)))
}

impl TournamentPage {
    pub(super) fn new(id: TournamentId) -> TournamentPage {
        TournamentPage { id, bracket: None, was_open: false, round: None, read: LastRead::default() }
    }

    fn opening<'a>(&self, cx: &'a Context) -> Option<&'a Opening> {
        cx.view().openings().iter().find(|opening| opening.id == self.id)
    }

    fn rounds(&self, cx: &Context, bracket: &Bracket) -> Markup {
        let last = bracket.rounds.len() - 1;
        let round = self.round.unwrap_or_else(|| current_round(bracket)).min(last);
        let pairings = Pairings::new(cx.view(), bracket);
        html! {
            section #rounds .card {
                header .pager {
                    button .quiet data-do={ "round " (round.saturating_sub(1)) } disabled[round == 0]
                        aria-label=(text::previous_round()) { (icon(Icon::Previous)) }
                    h2 { (round_name(bracket, round)) }
                    button .quiet data-do={ "round " (round + 1) } disabled[round == last]
                        aria-label=(text::next_round()) { (icon(Icon::Next)) }
                }
                @if bracket.plan.format == Format::Knockout {
                    (pairings.tree(0..last + 1, round))
                } @else {
                    (pairings.list(&bracket.rounds[round]))
                }
            }
        }
    }

    fn after_the_start(&self, cx: &Context, bracket: &Bracket) -> Markup {
        let is_knockout = bracket.plan.format == Format::Knockout;
        html! {
            #started .columns.knockout[is_knockout] {
                .column {
                    (state(cx, bracket))
                    @if cx.view().organises(&bracket.plan) && !bracket.is_over() { (walkovers(cx, bracket)) }
                    (self.rounds(cx, bracket))
                }
                @if !is_knockout {
                    section .card {
                        h2 { (text::table()) }
                        (ranking(&Place::in_tournament(bracket), cx.view().me()))
                    }
                }
            }
        }
    }

    /// Starting and calling off name no tournament, so they must be asked of the guest's own.
    fn act_before_the_start(&self, cx: &mut Context, act: &Act) {
        let Some(opening) = self.opening(cx) else { return };
        let organises = cx.view().organises(&opening.plan);
        let count = opening.entrants.len();
        match act.verb() {
            "enter" => cx.send(Command::EnterTournament(self.id)),
            "take-back" if opening.entered => cx.send(Command::LeaveTournament(self.id)),
            "ask-start" if organises => cx.confirm(text::ask_start(count), text::start(), "start"),
            "start" if organises => cx.send(Command::StartTournament),
            "ask-call-off" if organises => cx.confirm(text::ask_call_off(), text::call_off(), "call-off"),
            "call-off" if organises => {
                cx.send(Command::CancelTournament);
                cx.go("/tournaments");
            }
            _ => {}
        }
    }

    /// A ruling can't be undone, so it goes by the replica, not by a bracket that may be a second old.
    fn rule_absent(&self, cx: &mut Context, act: &Act) {
        let id = self.id;
        let bracket = cx.query(move |replica| replica.bracket(id)).flatten();
        match bracket.and_then(|bracket| absent(&bracket, act)) {
            Some((player, _)) => cx.send(Command::Walkover(id, player)),
            None => cx.say(text::no_pairing()),
        }
    }
}

impl Page for TournamentPage {
    fn title(&self, cx: &Context) -> String {
        let plan = self.bracket.as_ref().map(|bracket| &bracket.plan);
        plan.or(self.opening(cx).map(|opening| &opening.plan)).map_or_else(text::tournament, plan_name)
    }

    fn draw(&self, cx: &Context) -> Markup {
        match (&self.bracket, self.opening(cx)) {
            (Some(bracket), _) => self.after_the_start(cx, bracket),
            (None, Some(opening)) => before_the_start(cx, opening),
            (None, None) => html! {
                section #gone .card.narrow {
                    h1 .empty { (text::called_off()) }
                    a .button href="/tournaments" { (text::tournaments()) }
                }
            },
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let Some(bracket) = &self.bracket else { return self.act_before_the_start(cx, act) };
        let organises = cx.view().organises(&bracket.plan);
        match act.verb() {
            "round" => self.round = act.object().filter(|round| *round != current_round(bracket)),
            "ask-leave" => cx.confirm(text::ask_withdraw(), text::withdraw_from(), "leave"),
            "leave" => cx.send(Command::LeaveTournament(self.id)),
            "ask-walkover" if organises => {
                if let Some((player, name)) = absent(bracket, act) {
                    let words = format!("walkover {player} {}", act.word(2));
                    cx.confirm(text::ask_walkover(name), text::walkover(), words);
                }
            }
            "walkover" if organises => self.rule_absent(cx, act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let is_open = self.opening(cx).is_some();
        // Until the replica is read, one that has just started looks called off.
        if self.was_open && !is_open {
            self.read = LastRead::default();
        }
        self.was_open = is_open;
        if self.read.renew(cx) {
            let id = self.id;
            self.bracket = cx.query(move |replica| replica.bracket(id)).flatten();
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::Setup;
    use parlor_protocol::records::Nonce;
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
            absent(&bracket, &act).map(|(player, _)| player)
        };
        let entrant = keys[2].player();
        assert_eq!(against(entrant, "0"), Some(entrant));
        assert_eq!([against(entrant, "1"), against(entrant, ""), against(key(5).player(), "0")], [None; 3]);
    }
}
