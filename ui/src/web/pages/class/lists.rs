//! The lists on the organiser's desk.

use maud::{Markup, html};
use parlor_node::calendar::Calendar;
use parlor_node::client::{Roll, Waiting};
use parlor_protocol::PlayerId;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{MatchResult, Uncounted};

use crate::text;
use crate::web::context::Context;
use crate::web::games::view_of;
use crate::web::widgets::date::date;
use crate::web::widgets::people::{avatar, status};

pub(super) const WAITING_SHOWN: usize = 100;
const MATCHES_SHOWN: usize = 100;

fn opener(player: PlayerId, name: &str, opened: Option<PlayerId>) -> Markup {
    html! {
        button .quiet data-do={ "open " (player) } aria-expanded=(opened == Some(player))
            aria-label={ (text::manage()) " " (name) } { "⋯" }
    }
}

fn remove(player: PlayerId) -> Markup {
    html! { button type="button" .danger data-do={ "ask-expel " (player) } { (text::remove()) } }
}

fn name_field(name: &str) -> Markup {
    html! {
        input type="text" name="name" value=(name) maxlength=(2 * MAX_REAL_NAME_CHARS) required autocomplete="off"
            aria-label=(text::full_name()) placeholder=(text::full_name());
    }
}

fn applicant(waiting: &Waiting, opened: Option<PlayerId>) -> Markup {
    let (player, name) = (waiting.applicant.player, waiting.applicant.name.to_string());
    html! {
        li id=(format!("w{player:.12}")) {
            (avatar(player, &name))
            div { span .name { (name) } small { (waiting.applicant.account) } }
            @if waiting.namesakes.is_empty() {
                button .primary data-do={ "admit " (player) } aria-label=(text::admit_name(&name)) { (text::admit()) }
            }
            (opener(player, &name, opened))
            @if !waiting.namesakes.is_empty() {
                section .more.stack {
                    p .warning { (text::has_a_seat(&name)) ". " (text::about_namesake(&waiting.applicant.account)) }
                    .buttons {
                        @for (holder, seat) in &waiting.namesakes {
                            button data-do={ "admit " (player) " " (holder) } {
                                @if waiting.namesakes.len() == 1 { (text::same_person()) }
                                @else { (text::same_person_as(seat)) }
                            }
                        }
                        button data-do={ "admit " (player) " own" } { (text::second_seat()) }
                    }
                }
            }
            @if opened == Some(player) { nav .more.buttons { (remove(player)) } }
        }
    }
}

pub(super) fn waiting(cx: &Context, roll: &Roll, opened: Option<PlayerId>) -> Markup {
    let strangers = roll.strangers(cx.view());
    html! {
        section #waiting .card {
            header {
                h2 { (text::tab_waiting(roll.waiting.len())) }
                @if !roll.waiting.is_empty() { button .primary data-do="admit-all" { (text::admit_all()) } }
            }
            @if roll.waiting.is_empty() { p #nobody .empty { (text::nobody_waits()) } }
            ul #applicants .rows.managed {
                @for waiting in roll.waiting.iter().take(WAITING_SHOWN) { (applicant(waiting, opened)) }
                @for player in strangers.into_iter().take(WAITING_SHOWN) {
                    li id=(format!("u{:.12}", player.id)) {
                        (avatar(player.id, &player.name))
                        div { span .name { (player.name) } small { (text::has_not_asked()) } }
                        (opener(player.id, &player.name, opened))
                        @if opened == Some(player.id) {
                            form .more.stack data-do={ "seat " (player.id) } {
                                (name_field(""))
                                .buttons { button { (text::admit()) } (remove(player.id)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn seats(cx: &Context, roll: &Roll, opened: Option<PlayerId>) -> Markup {
    html! {
        section #seats .card {
            h2 { (text::tab_seats(roll.class.seats.len())) }
            @if roll.class.seats.is_empty() { p #none .empty { (text::no_seats()) } }
            ul #holders .rows.managed {
                @for seat in roll.seats() {
                    @let holder = seat.holder();
                    li id=(format!("s{holder:.12}")) {
                        (avatar(holder, seat.label()))
                        div {
                            span .name { (seat.label()) }
                            small {
                                (status(cx.view().status_of(holder)))
                                @if seat.is_silenced() { " · " (text::silenced()) }
                            }
                        }
                        (opener(holder, seat.label(), opened))
                        @if opened == Some(holder) {
                            form .more.stack data-do={ "rename " (holder) } {
                                (name_field(&seat.name().to_string()))
                                .buttons {
                                    button { (text::rename()) }
                                    button type="button" data-do={ "silence " (holder) " " (!seat.is_silenced()) } {
                                        @if seat.is_silenced() { (text::let_speak()) } @else { (text::silence()) }
                                    }
                                    (remove(holder))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn unsettled_match(result: &MatchResult, calendar: &Calendar) -> Markup {
    let names = text::result_names(result);
    html! {
        li id=(format!("a{:.12}", result.id)) {
            div {
                span .name { (names.join(" – ")) }
                small {
                    b { (text::unsettled_line(result)) } " · " (view_of(result.game).name()) " · "
                    (date(calendar, result.record.at()))
                }
            }
            @if result.awarded {
                button data-do={ "award " (result.id) } { (text::undo_award()) }
            } @else {
                section .more.buttons role="group" aria-label=(text::award()) {
                    @for (seat, name) in names.iter().enumerate() {
                        button data-do={ "award " (result.id) " " (seat) } { (text::award_to(name)) }
                    }
                }
            }
        }
    }
}

/// Matches with no winner yet, and pairs whose results look odd.
pub(super) fn to_check(cx: &Context, roll: &Roll) -> Markup {
    let calendar = cx.calendar();
    let open = roll.suspects.len() + roll.unsettled.iter().filter(|result| !result.awarded).count();
    html! {
        @if !roll.suspects.is_empty() || !roll.unsettled.is_empty() {
            section #to-check .card {
                h2 { (text::tab_suspects(open)) }
                ul #suspects .rows.managed {
                    @for suspect in roll.suspects.iter().take(WAITING_SHOWN) {
                        li {
                            div { span .name { (suspect.names.join(" – ")) } small { (text::suspicion(suspect)) } }
                            button .danger data-do={ "ask-void-pair " (suspect.players[0]) " " (suspect.players[1]) } {
                                (text::void_these())
                            }
                        }
                    }
                }
                ul #unsettled .rows.managed {
                    @for result in roll.unsettled.iter().take(MATCHES_SHOWN) { (unsettled_match(result, &calendar)) }
                }
            }
        }
    }
}

pub(super) fn matches(cx: &Context, roll: &Roll) -> Markup {
    let calendar = cx.calendar();
    html! {
        details #matches .card {
            summary { (text::tab_matches()) }
            @if roll.results.is_empty() { p .empty { (text::no_matches_yet()) } }
            ul .rows.managed {
                @for result in roll.results.iter().take(MATCHES_SHOWN) {
                    @let is_void = result.uncounted == Some(Uncounted::Void);
                    li id=(format!("m{:.12}", result.id)) {
                        div {
                            span .name { (text::result_names(result).join(" – ")) }
                            small {
                                (text::result_score(result)) " · " (view_of(result.game).name()) " · "
                                (date(&calendar, result.record.at()))
                                @if let Some(why) = result.uncounted { " · " b { (text::uncounted_mark(why)) } }
                            }
                        }
                        button data-do={ "void " (result.id) " " (!is_void) } {
                            @if is_void { (text::unvoid()) } @else { (text::void()) }
                        }
                    }
                }
            }
        }
    }
}

/// It starts folded, so that a removed name isn't on the screen.
pub(super) fn removed(roll: &Roll) -> Markup {
    let removed = roll.removed();
    html! {
        @if !removed.is_empty() {
            details #expelled .card {
                summary { (text::tab_removed(removed.len())) }
                ul .rows {
                    @for (player, name) in removed {
                        li {
                            div { span .name { (name) } }
                            button data-do={ "restore " (player) } { (text::restore()) }
                        }
                    }
                }
            }
        }
    }
}
