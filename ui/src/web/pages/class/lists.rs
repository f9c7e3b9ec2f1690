//! The lists on the organiser's desk.

use maud::{Markup, html};
use parlor_node::app::class::{Action, Desk};
use parlor_node::app::{Form, Place, lesson};
use parlor_node::client::{Calendar, Roll, Waiting};
use parlor_protocol::PlayerId;
use parlor_protocol::games::Side;
use parlor_protocol::limits::MAX_REAL_NAME_CHARS;
use parlor_protocol::replica::{ClassSeat, MatchResult, Uncounted, WhichSeat};

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::paths::path;
use crate::web::taps::{doing, typed};
use crate::web::widgets::choices::list;
use crate::web::widgets::date::date;
use crate::web::widgets::people::{avatar, status};
use crate::web::widgets::problem::problem;
use crate::web::widgets::search::search;

const WAITING_SHOWN: usize = 100;
const MATCHES_SHOWN: usize = 100;

fn opener(lang: Lang, player: PlayerId, name: &str, opened: Option<PlayerId>) -> Markup {
    html! {
        button .quiet data-do=(doing(Action::Open(player))) aria-expanded=(opened == Some(player))
            aria-label={ (lang.manage()) " " (name) } { "⋯" }
    }
}

fn remove(lang: Lang, player: PlayerId) -> Markup {
    html! { button type="button" .danger data-do=(doing(Action::Remove(player))) { (lang.remove()) } }
}

fn name_field(cx: &Context, name: &str) -> Markup {
    let lang = cx.lang;
    html! {
        input type="text" name="name" value=(name) maxlength=(2 * MAX_REAL_NAME_CHARS) required autocomplete="off"
            aria-label=(lang.full_name()) placeholder=(lang.full_name());
        (problem(cx, Form::Name))
    }
}

fn applicant(lang: Lang, waiting: &Waiting, opened: Option<PlayerId>) -> Markup {
    let (player, name) = (waiting.applicant.player, waiting.applicant.name.to_string());
    html! {
        li id=(format!("w{player:.12}")) {
            (avatar(player, &name))
            div { span .name { (name) } small { (waiting.applicant.account) } }
            @if waiting.namesakes.is_empty() {
                button .primary data-do=(doing(Action::Admit(player, WhichSeat::Own))) aria-label=(lang.admit_name(&name)) { (lang.admit()) }
            }
            (opener(lang, player, &name, opened))
            @if !waiting.namesakes.is_empty() {
                section .more.stack {
                    p .warning { (lang.has_a_seat(&name)) ". " (lang.about_namesake(&waiting.applicant.account)) }
                    .buttons {
                        @for (holder, seat) in &waiting.namesakes {
                            button data-do=(doing(Action::Admit(player, WhichSeat::HeldBy(*holder)))) {
                                @if waiting.namesakes.len() == 1 { (lang.same_person()) }
                                @else { (lang.same_person_as(seat)) }
                            }
                        }
                        button data-do=(doing(Action::Admit(player, WhichSeat::Own))) { (lang.second_seat()) }
                    }
                }
            }
            @if opened == Some(player) { nav .more.buttons { (remove(lang, player)) } }
        }
    }
}

pub(in crate::web::pages) fn waiting(cx: &Context, desk: &Desk) -> Markup {
    let (lang, roll, opened) = (cx.lang, desk.roll, desk.opened);
    html! {
        section #waiting .card {
            header {
                h2 { (lang.tab_waiting(roll.waiting.len())) }
                @if let Some(action) = desk.admit_all.clone() { button .primary data-do=(doing(action)) { (lang.admit_all()) } }
            }
            @if roll.waiting.is_empty() { p #nobody .empty { (lang.nobody_waits()) } }
            ul #applicants .rows.managed {
                @for waiting in roll.waiting.iter().take(WAITING_SHOWN) { (applicant(lang, waiting, opened)) }
                @for player in desk.strangers.iter().take(WAITING_SHOWN) {
                    li id=(format!("u{:.12}", player.id)) {
                        (avatar(player.id, &player.name))
                        div { span .name { (player.name) } small { (lang.has_not_asked()) } }
                        (opener(lang, player.id, &player.name, opened))
                        @if opened == Some(player.id) {
                            form .more.stack data-do=(doing(Action::Seat { player: player.id, name: typed("name") })) {
                                (name_field(cx, ""))
                                .buttons { button { (lang.admit()) } (remove(lang, player.id)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn seat_controls(cx: &Context, roll: &Roll, seat: &ClassSeat) -> Markup {
    let (lang, holder) = (cx.lang, seat.holder());
    let others = roll.seats().filter(|other| other.holder() != holder);
    let merges = others.map(|other| (Action::Merge(holder, other.holder()), other.label().to_owned(), false));
    html! {
        form .more.stack data-do=(doing(Action::Rename { player: holder, name: typed("name") })) {
            (name_field(cx, &seat.name().to_string()))
            .buttons {
                button { (lang.rename()) }
                a .button href=(path(Place::Player(holder))) { (lang.their_page()) }
                button type="button" data-do=(doing(Action::Silence(holder, !seat.is_silenced()))) {
                    @if seat.is_silenced() { (lang.let_speak()) } @else { (lang.silence()) }
                }
                (remove(lang, holder))
            }
            (list(&lang.merge(), [(Action::Open(holder), lang.merge_into(), true)].into_iter().chain(merges)))
        }
    }
}

/// At the desk they are a grid, which shows who has joined the lesson.
pub(in crate::web::pages) fn seats(cx: &Context, desk: &Desk, lesson: Option<&lesson::View>) -> Markup {
    let (lang, roll, opened) = (cx.lang, desk.roll, desk.opened);
    let joined = lesson.filter(|lesson| lesson.is_open).map(|lesson| &lesson.joined);
    html! {
        section #seats .card {
            header {
                h2 { (lang.tab_seats(roll.class.seats.len())) }
                @if let Some(joined) = joined { b #in role="status" { (lang.who_is_in(joined.len(), roll.class.seats.len())) } }
            }
            @if roll.class.seats.is_empty() { p #none .empty { (lang.no_seats()) } }
            ul #holders .rows.managed.grid[lesson.is_some()] {
                @for seat in roll.seats() {
                    @let holder = seat.holder();
                    @let has_joined = joined.is_some_and(|joined| joined.contains(&holder));
                    li id=(format!("s{holder:.12}")) .joined[has_joined] .opened[opened == Some(holder)] {
                        @if lesson.is_none() { (avatar(holder, seat.label())) }
                        div {
                            span .name { (seat.label()) }
                            small {
                                (status(lang, cx.view().status_of(holder)))
                                @if seat.is_silenced() { " · " (lang.silenced()) }
                            }
                        }
                        @if has_joined {
                            button .quiet.undo data-do=(doing(lesson::Action::Undo(holder)))
                                aria-label=(lang.undo_tap(seat.label())) title=(lang.undo_tap(seat.label())) { "↶" }
                        }
                        (opener(lang, holder, seat.label(), opened))
                        @if opened == Some(holder) { (seat_controls(cx, roll, seat)) }
                    }
                }
            }
        }
    }
}

pub(in crate::web::pages) fn merged(lang: Lang, roll: &Roll) -> Markup {
    html! {
        @if roll.class.merged().next().is_some() {
            section #merged .card {
                h2 { (lang.merged_seats()) }
                ul .rows.managed {
                    @for (part, whole) in roll.class.merged() {
                        li {
                            div { span .name { (part.name()) " → " (whole.label()) } }
                            button data-do=(doing(Action::Unmerge(part.holder()))) { (lang.unmerge()) }
                        }
                    }
                }
            }
        }
    }
}

fn unsettled_match(lang: Lang, result: &MatchResult, calendar: &Calendar) -> Markup {
    let names = lang.result_names(result);
    html! {
        li id=(format!("a{:.12}", result.id)) {
            div {
                span .name { (names.join(" – ")) }
                small {
                    b { (lang.unsettled_line(result)) } " · " (lang.game_name(result.game)) " · "
                    (date(lang, calendar, result.record.at()))
                }
            }
            @if result.awarded {
                button data-do=(doing(Action::Award(result.id, None))) { (lang.undo_award()) }
            } @else {
                section .more.buttons role="group" aria-label=(lang.award()) {
                    @for (side, name) in Side::BOTH.into_iter().zip(&names) {
                        button data-do=(doing(Action::Award(result.id, Some(side)))) { (lang.award_to(name)) }
                    }
                }
            }
        }
    }
}

/// Matches with no winner yet, and pairs whose results look odd.
pub(in crate::web::pages) fn to_check(cx: &Context, roll: &Roll) -> Markup {
    let lang = cx.lang;
    let calendar = cx.calendar();
    let open = roll.suspects.len() + roll.unsettled.iter().filter(|result| !result.awarded).count();
    html! {
        @if !roll.suspects.is_empty() || !roll.unsettled.is_empty() {
            section #to-check .card {
                h2 { (lang.tab_suspects(open)) }
                ul #suspects .rows.managed {
                    @for suspect in roll.suspects.iter().take(WAITING_SHOWN) {
                        li {
                            div { span .name { (suspect.names.join(" – ")) } small { (lang.suspicion(suspect)) } }
                            button .danger data-do=(doing(Action::VoidPair(suspect.players))) {
                                (lang.void_these())
                            }
                        }
                    }
                }
                ul #unsettled .rows.managed {
                    @for result in roll.unsettled.iter().take(MATCHES_SHOWN) { (unsettled_match(lang, result, &calendar)) }
                }
            }
        }
    }
}

pub(in crate::web::pages) fn matches(cx: &Context, desk: &Desk) -> Markup {
    let (lang, roll, page) = (cx.lang, desk.roll, desk.matches.page);
    let calendar = cx.calendar();
    html! {
        details #matches .card {
            summary { (lang.tab_matches()) }
            (search(lang, &desk.matches.names, Action::Search))
            @if roll.results.is_empty() { p .empty { (lang.no_matches_yet()) } }
            ul .rows.managed {
                @for result in &roll.results {
                    @let is_void = result.uncounted == Some(Uncounted::Void);
                    li id=(format!("m{:.12}", result.id)) {
                        div {
                            span .name { (lang.result_names(result).join(" – ")) }
                            small {
                                (lang.result_score(result)) " · " (lang.game_name(result.game)) " · "
                                (date(lang, &calendar, result.record.at()))
                                @if let Some(why) = result.uncounted { " · " b { (lang.uncounted_mark(why)) } }
                            }
                        }
                        button data-do=(doing(Action::Void(result.id, !is_void))) {
                            @if is_void { (lang.unvoid()) } @else { (lang.void()) }
                        }
                    }
                }
            }
            #pages .buttons {
                @if page > 0 { button #newer data-do=(doing(Action::Page(page - 1))) { (lang.newer_matches()) } }
                @if roll.has_older_results { button #older data-do=(doing(Action::Page(page + 1))) { (lang.older_matches()) } }
            }
        }
    }
}

/// It starts folded, so that a removed name isn't on the screen.
pub(in crate::web::pages) fn removed(lang: Lang, roll: &Roll) -> Markup {
    let removed = roll.removed();
    html! {
        @if !removed.is_empty() {
            details #expelled .card {
                summary { (lang.tab_removed(removed.len())) }
                ul .rows {
                    @for (player, name) in removed {
                        li {
                            div { span .name { (name) } }
                            button data-do=(doing(Action::Restore(player))) { (lang.restore()) }
                        }
                    }
                }
            }
        }
    }
}
