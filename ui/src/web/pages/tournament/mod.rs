//! One tournament, from its first entry to its champion.

mod rulings;

use std::sync::Arc;

use maud::{Markup, html};
use parlor_node::client::{BoardChoice, Progress, current_round};
use parlor_protocol::engine::{Command, Opening, Part, RunningArena};
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::Bracket;

use crate::text;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::{setup_name, view_of};
use crate::web::widgets::bracket::{Pairings, event_name, options};
use crate::web::widgets::clock::{Running, clock};
use crate::web::widgets::date::date;
use crate::web::widgets::downloads::downloads;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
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

fn heading(plan: &Plan, name: &Option<String>, small_print: &str) -> Markup {
    html! {
        header .billing {
            (view_of(plan.setup.game()).emblem())
            div { h1 { (event_name(plan, name)) } small { (small_print) } }
        }
    }
}

fn before_the_start(cx: &Context, opening: &Opening) -> Markup {
    let organises = cx.view().organises(&opening.plan);
    let can_start = organises && opening.entrants.len() >= *opening.plan.format.entrants().start();
    html! {
        #opening .columns {
            .column {
                section .card {
                    (heading(&opening.plan, &opening.name, &options(opening)))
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
                            button #entry data-do="ask-take-back" { (text::withdraw_from()) }
                        } @else {
                            button #entry .primary[!organises] data-do={ "enter " (opening.id) } { (text::join_tournament()) }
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
                                @if is_ours { (text::name_you(name)) } @else { (text::tagged_here(cx.view(), name)) }
                            }
                        }
                    }
                }
            }
            section .card { (invitation(&cx.door)) }
        }
    }
}

fn arena_buttons(arena: &RunningArena) -> Markup {
    html! {
        #turn .buttons {
            @match arena.part {
                Part::Playing => button #pause data-do={ "pause " (arena.id) } { (text::take_a_break()) },
                Part::Paused => button #play .primary data-do={ "enter " (arena.id) } { (text::play_on()) },
                Part::Outside | Part::Left => {
                    button #play .primary data-do={ "enter " (arena.id) } { (text::join_tournament()) }
                },
                _ => {},
            }
            @if matches!(arena.part, Part::Playing | Part::Paused) {
                button #leave .danger data-do="ask-leave" { (text::withdraw_from()) }
            }
        }
    }
}

/// The champion, or what the guest has to do next.
fn state(cx: &Context, bracket: &Bracket) -> Markup {
    let next = cx.view().next_match().filter(|next| next.tournament == bracket.id);
    let arena = cx.view().arena(bracket.id);
    let is_in = cx.view().me().is_some_and(|me| bracket.unsettled(me).next().is_some());
    let small_print =
        format!("{} · {}", setup_name(bracket.plan.setup), date(&cx.calendar(), bracket.plan.at));
    html! {
        section #state .card {
            (heading(&bracket.plan, &bracket.name, &small_print))
            @if bracket.champion().is_some() { (podium(&Place::in_tournament(bracket))) }
            @if let Some(arena) = arena { p #arena-clock { (clock(cx.view().time_left(arena, cx.now), Running::Yes)) } }
            p #progress .crowned[bracket.champion().is_some()] role="status" {
                @if let Some(champion) = bracket.champion() {
                    (icon(Icon::Trophy)) (text::champion_is(text::entrant_name(champion)))
                } @else if let Some(arena) = arena {
                    (text::arena_line(arena))
                } @else if let Some(next) = next {
                    (text::next_match_line(next))
                } @else if is_in {
                    (text::wait_for_opponent())
                } @else {
                    (text::progress_line(&Progress::of(bracket)))
                }
            }
            @if let Some(arena) = arena { (arena_buttons(arena)) }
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
                header .pager data-quick {
                    button .quiet data-do={ "round " (round.saturating_sub(1)) } disabled[round == 0]
                        aria-label=(text::previous_round()) { (icon(Icon::Previous)) }
                    h2 { (text::round_name(bracket, round)) }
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
                    (rulings::card(cx, bracket))
                    @if bracket.plan.format != Format::Arena { (self.rounds(cx, bracket)) }
                }
                section #table .card {
                    @if !is_knockout {
                        h2 { (text::table()) }
                        (ranking(&Place::in_tournament(bracket), cx.view().me()))
                    }
                    (downloads(cx, BoardChoice::of_tournament(bracket.id), None))
                }
            }
        }
    }

    /// Starting and calling off name no tournament, so they must be asked of the guest's own.
    fn act_before_the_start(&self, cx: &mut Context, act: &Act) {
        let Some(opening) = self.opening(cx) else { return };
        let organises = cx.view().organises(&opening.plan);
        let count = opening.entrants.len();
        let question = if opening.plan.format == Format::Arena {
            text::ask_start_arena(count)
        } else {
            text::ask_start(count)
        };
        match act.verb() {
            "ask-take-back" if opening.entered => {
                cx.confirm(text::ask_take_back(), text::withdraw_from(), "take-back")
            }
            "take-back" if opening.entered => cx.send(Command::LeaveTournament(self.id)),
            "ask-start" if organises => cx.confirm(question, text::start(), "start"),
            "start" if organises => cx.send(Command::StartTournament),
            "ask-call-off" if organises => cx.confirm(text::ask_call_off(), text::call_off(), "call-off"),
            "call-off" if organises => {
                cx.send(Command::CancelTournament);
                cx.go("/tournaments");
            }
            _ => {}
        }
    }
}

impl Page for TournamentPage {
    fn title(&self, cx: &Context) -> String {
        let started = self.bracket.as_ref().map(|bracket| event_name(&bracket.plan, &bracket.name));
        started.or(self.opening(cx).map(|it| event_name(&it.plan, &it.name))).unwrap_or_else(text::tournament)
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
        match act.verb() {
            "round" => self.round = act.object().filter(|round| *round != current_round(bracket)),
            "ask-leave" if bracket.plan.format == Format::Arena => {
                cx.confirm(text::ask_leave_arena(), text::withdraw_from(), "leave")
            }
            "ask-leave" => cx.confirm(text::ask_withdraw(), text::withdraw_from(), "leave"),
            "leave" => cx.send(Command::LeaveTournament(self.id)),
            _ => rulings::act(cx, self.id, act),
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
            let bracket = cx.client.node().bracket(self.id).ok().flatten();
            self.bracket = bracket.map(|bracket| cx.view().timed(Arc::unwrap_or_clone(bracket)));
        }
    }
}
