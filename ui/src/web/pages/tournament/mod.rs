//! One tournament, from its first entry to its champion.

mod rulings;

use std::sync::Arc;

use maud::{Markup, html};
use parlor_node::client::{BoardChoice, Progress, current_round};
use parlor_protocol::engine::{Command, Opening, Part, RunningArena};
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::Bracket;

use crate::text::Lang;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::bracket::Pairings;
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

fn heading(lang: Lang, plan: &Plan, name: &Option<String>, small_print: &str) -> Markup {
    html! {
        header .billing {
            (view_of(plan.setup.game()).emblem())
            div { h1 { (lang.event_name(plan, name)) } small { (small_print) } }
        }
    }
}

fn before_the_start(cx: &Context, opening: &Opening) -> Markup {
    let lang = cx.lang;
    let organises = cx.view().organises(&opening.plan);
    let can_start = organises && opening.entrants.len() >= *opening.plan.format.entrants().start();
    html! {
        #opening .columns {
            .column {
                section .card {
                    (heading(lang, &opening.plan, &opening.name, &lang.billing(opening)))
                    p role="status" {
                        @if can_start {
                            (lang.start_once_all_are_in())
                        } @else {
                            (lang.opening_line(opening))
                        }
                    }
                    .buttons {
                        @if organises {
                            button #start .primary data-do="ask-start" disabled[!can_start] {
                                (lang.start())
                            }
                        }
                        @if opening.entered {
                            button #entry data-do="ask-take-back" { (lang.withdraw_from()) }
                        } @else {
                            button #entry .primary[!organises] data-do={ "enter " (opening.id) } { (lang.join_tournament()) }
                        }
                        @if organises {
                            button #call-off .danger data-do="ask-call-off" { (lang.call_off()) }
                        }
                    }
                }
                section .card {
                    h2 { (lang.entrants(opening.entrants.len())) }
                    @if opening.entrants.is_empty() { p .empty { (lang.nobody_entered()) } }
                    ul #entrants .crowd {
                        @for name in &opening.entrants {
                            @let is_ours = *name == cx.label;
                            li .name.ours[is_ours] id={ "e-" (name) } {
                                @if is_ours { (lang.name_you(name)) } @else { (lang.tagged_here(cx.view(), name)) }
                            }
                        }
                    }
                }
            }
            section .card { (invitation(lang, &cx.door)) }
        }
    }
}

fn arena_buttons(lang: Lang, arena: &RunningArena) -> Markup {
    html! {
        #turn .buttons {
            @match arena.part {
                Part::Playing => button #pause data-do={ "pause " (arena.id) } { (lang.take_a_break()) },
                Part::Paused => button #play .primary data-do={ "enter " (arena.id) } { (lang.play_on()) },
                Part::Outside | Part::Left => {
                    button #play .primary data-do={ "enter " (arena.id) } { (lang.join_tournament()) }
                },
                _ => {},
            }
            @if matches!(arena.part, Part::Playing | Part::Paused) {
                button #leave .danger data-do="ask-leave" { (lang.withdraw_from()) }
            }
        }
    }
}

/// The champion, or what the guest has to do next.
fn state(cx: &Context, bracket: &Bracket) -> Markup {
    let lang = cx.lang;
    let next = cx.view().next_match().filter(|next| next.tournament == bracket.id);
    let arena = cx.view().arena(bracket.id);
    let is_in = cx.view().me().is_some_and(|me| bracket.unsettled(me).next().is_some());
    let small_print =
        format!("{} · {}", lang.setup_name(bracket.plan.setup), date(lang, &cx.calendar(), bracket.plan.at));
    html! {
        section #state .card {
            (heading(lang, &bracket.plan, &bracket.name, &small_print))
            @if bracket.champion().is_some() { (podium(&Place::in_tournament(lang, bracket))) }
            @if let Some(arena) = arena { p #arena-clock { (clock(cx.view().time_left(arena, cx.now), Running::Yes)) } }
            p #progress .crowned[bracket.champion().is_some()] role="status" {
                @if let Some(champion) = bracket.champion() {
                    (icon(Icon::Trophy)) (lang.champion_is(lang.entrant_name(champion)))
                } @else if let Some(arena) = arena {
                    (lang.arena_line(arena))
                } @else if let Some(next) = next {
                    (lang.next_match_line(next))
                } @else if is_in {
                    (lang.wait_for_opponent())
                } @else {
                    (lang.progress_line(&Progress::of(bracket)))
                }
            }
            @if let Some(arena) = arena { (arena_buttons(lang, arena)) }
            @if is_in {
                #turn .buttons {
                    @if next.is_some() && !cx.view().is_playing() {
                        button #play .primary data-do={ "pairing " (bracket.id) } { (lang.play_now()) }
                    }
                    button #leave .danger data-do="ask-leave" { (lang.withdraw_from()) }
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
        let lang = cx.lang;
        let last = bracket.rounds.len() - 1;
        let round = self.round.unwrap_or_else(|| current_round(bracket)).min(last);
        let pairings = Pairings::new(cx.view(), bracket);
        html! {
            section #rounds .card {
                header .pager data-quick {
                    button .quiet data-do={ "round " (round.saturating_sub(1)) } disabled[round == 0]
                        aria-label=(lang.previous_round()) { (icon(Icon::Previous)) }
                    h2 { (lang.round_name(bracket, round)) }
                    button .quiet data-do={ "round " (round + 1) } disabled[round == last]
                        aria-label=(lang.next_round()) { (icon(Icon::Next)) }
                }
                @if bracket.plan.format == Format::Knockout {
                    (pairings.tree(lang, 0..last + 1, round))
                } @else {
                    (pairings.list(lang, &bracket.rounds[round]))
                }
            }
        }
    }

    fn after_the_start(&self, cx: &Context, bracket: &Bracket) -> Markup {
        let lang = cx.lang;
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
                        h2 { (lang.table()) }
                        (ranking(lang, &Place::in_tournament(lang, bracket), cx.view().me()))
                    }
                    (downloads(cx, BoardChoice::of_tournament(bracket.id), None))
                }
            }
        }
    }

    /// Starting and calling off name no tournament, so they must be asked of the guest's own.
    fn act_before_the_start(&self, cx: &mut Context, act: &Act) {
        let lang = cx.lang;
        let Some(opening) = self.opening(cx) else { return };
        let organises = cx.view().organises(&opening.plan);
        let count = opening.entrants.len();
        let question = if opening.plan.format == Format::Arena {
            lang.ask_start_arena(count)
        } else {
            lang.ask_start(count)
        };
        match act.verb() {
            "ask-take-back" if opening.entered => {
                cx.confirm(lang.ask_take_back(), lang.withdraw_from(), "take-back")
            }
            "take-back" if opening.entered => cx.send(Command::LeaveTournament(self.id)),
            "ask-start" if organises => cx.confirm(question, lang.start(), "start"),
            "start" if organises => cx.send(Command::StartTournament),
            "ask-call-off" if organises => cx.confirm(lang.ask_call_off(), lang.call_off(), "call-off"),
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
        let lang = cx.lang;
        let started = self.bracket.as_ref().map(|bracket| lang.event_name(&bracket.plan, &bracket.name));
        started
            .or(self.opening(cx).map(|it| lang.event_name(&it.plan, &it.name)))
            .unwrap_or_else(|| lang.tournament())
    }

    fn draw(&self, cx: &Context) -> Markup {
        match (&self.bracket, self.opening(cx)) {
            (Some(bracket), _) => self.after_the_start(cx, bracket),
            (None, Some(opening)) => before_the_start(cx, opening),
            (None, None) => html! {
                section #gone .card.narrow {
                    h1 .empty { (cx.lang.called_off()) }
                    a .button href="/tournaments" { (cx.lang.tournaments()) }
                }
            },
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let lang = cx.lang;
        let Some(bracket) = &self.bracket else { return self.act_before_the_start(cx, act) };
        match act.verb() {
            "round" => self.round = act.object().filter(|round| *round != current_round(bracket)),
            "ask-leave" if bracket.plan.format == Format::Arena => {
                cx.confirm(lang.ask_leave_arena(), lang.withdraw_from(), "leave")
            }
            "ask-leave" => cx.confirm(lang.ask_withdraw(), lang.withdraw_from(), "leave"),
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
