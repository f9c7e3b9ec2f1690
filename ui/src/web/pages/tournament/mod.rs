//! One tournament, from its first entry to its champion.

mod rulings;

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::tournament::{Action, Stage, Started, State, Tournament, current_round};
use parlor_node::client::BoardChoice;
use parlor_protocol::engine::Opening;
use parlor_protocol::records::{Format, Plan, TournamentId};

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::taps::doing;
use crate::web::widgets::bracket::Pairings;
use crate::web::widgets::clock::{Running, clock};
use crate::web::widgets::date::date;
use crate::web::widgets::downloads::downloads;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::ranking::{Rank, podium, ranking};

pub(super) struct TournamentPage(pub(super) TournamentId);

fn heading(lang: Lang, plan: &Plan, name: &Option<String>, small_print: &str) -> Markup {
    html! {
        header .event-heading {
            (view_of(plan.setup.game()).emblem())
            div { h1 { (lang.event_name(plan, name)) } small { (small_print) } }
        }
    }
}

fn buttons(lang: Lang, offers: &[Action]) -> Markup {
    html! {
        @if !offers.is_empty() {
            #turn .buttons {
                @for offer in offers {
                    @let (id, class) = match offer {
                        Action::Start => ("start", "primary"),
                        Action::Join | Action::Play | Action::GoOn => ("play", "primary"),
                        Action::Leave => ("leave", "danger"),
                        Action::CallOff => ("call-off", "danger"),
                        Action::Pause | Action::Rule(_) | Action::Round(_) => ("pause", ""),
                    };
                    button id=(id) class=(class) data-do=(doing(offer.clone())) { (lang.tournament_action(offer)) }
                }
            }
        }
    }
}

fn before_the_start(cx: &Context, opening: &Opening, offers: &[Action]) -> Markup {
    let lang = cx.lang;
    html! {
        #opening .columns {
            .column {
                section .card {
                    (heading(lang, &opening.plan, &opening.name, &lang.event_facts(opening)))
                    p role="status" {
                        @if offers.contains(&Action::Start) {
                            (lang.start_once_all_are_in())
                        } @else {
                            (lang.opening_line(opening))
                        }
                    }
                    (buttons(lang, offers))
                }
                section .card {
                    h2 { (lang.entrants(opening.entrants.len())) }
                    @if opening.entrants.is_empty() { p .empty { (lang.nobody_entered()) } }
                    ul #entrants .crowd {
                        @for name in &opening.entrants {
                            @let is_ours = name == cx.label();
                            li .name.person.ours[is_ours] id={ "e-" (name) } {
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

fn state(cx: &Context, started: &Started, offers: &[Action]) -> Markup {
    let (lang, bracket) = (cx.lang, started.bracket);
    let when = date(lang, &cx.calendar(), bracket.plan.at);
    let is_won = bracket.champion().is_some();
    html! {
        section #state .card {
            (heading(lang, &bracket.plan, &bracket.name, &format!("{} · {when}", lang.setup_name(bracket.plan.setup))))
            @if is_won { (podium(cx.naming.names(), &Rank::in_tournament(lang, bracket))) }
            @if let State::Arena(_, left) = started.state { p #arena-clock { (clock(left, Running::Yes)) } }
            p #progress .crowned[is_won] role="status" {
                @if is_won { (icon(Icon::Trophy)) }
                (lang.tournament_state(started))
            }
            (buttons(lang, offers))
        }
    }
}

fn rounds(cx: &Context, started: &Started) -> Markup {
    let (lang, bracket) = (cx.lang, started.bracket);
    let last = bracket.rounds.len() - 1;
    let round = started.turned_to.unwrap_or_else(|| current_round(bracket)).min(last);
    let pairings = Pairings::new(cx.view(), cx.naming.names(), bracket);
    html! {
        section #rounds .card {
            header .pager data-quick {
                button .quiet data-do=(doing(Action::Round(round.saturating_sub(1)))) disabled[round == 0]
                    aria-label=(lang.previous_round()) { (icon(Icon::Previous)) }
                h2 { (lang.round_name(bracket, round)) }
                button .quiet data-do=(doing(Action::Round(round + 1))) disabled[round == last]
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

fn after_the_start(cx: &Context, started: &Started, offers: &[Action]) -> Markup {
    let (lang, bracket) = (cx.lang, started.bracket);
    let is_knockout = bracket.plan.format == Format::Knockout;
    html! {
        #started .columns.knockout[is_knockout] {
            .column {
                (state(cx, started, offers))
                (rulings::card(lang, started))
                @if bracket.plan.format != Format::Arena { (rounds(cx, started)) }
            }
            section #table .card {
                @if !is_knockout {
                    h2 { (lang.table()) }
                    (ranking(lang, cx.naming.names(), &Rank::in_tournament(lang, bracket), cx.view().me()))
                }
                (downloads(cx, BoardChoice::of_tournament(bracket.id), None))
            }
        }
    }
}

impl Page for TournamentPage {
    fn place(&self) -> Place {
        Place::Tournament(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.tournament_title(cx.view_of::<Tournament>(self).as_ref())
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(view) = cx.view_of::<Tournament>(self) else { return Markup::default() };
        match &view.stage {
            Stage::Started(started) => after_the_start(cx, started, &view.offers),
            Stage::Entries(opening) => before_the_start(cx, opening, &view.offers),
            Stage::Loading => html! { p .loading { (cx.lang.one_moment()) } },
            Stage::CalledOff => html! {
                section #gone .card.narrow {
                    h1 .empty { (cx.lang.called_off()) }
                    a .button href="/tournaments" { (cx.lang.tournaments()) }
                }
            },
        }
    }
}
