//! A party's answers: one player's, everyone's against each round, and the rounds that most got wrong.

use maud::{Markup, html};
use parlor_node::app::party_report::{Action, RoundAttempt};
use parlor_node::classes::{Attempt, Examinee, Marksheet, RoundMarks};
use parlor_node::client::ShortNames;

use super::people::listed_name;
use crate::text::Lang;
use crate::web::taps::doing;

/// Its class, and the sign that says the same without a colour.
fn look(attempt: Attempt) -> (&'static str, &'static str) {
    match attempt {
        Attempt::Right(_) => ("hit", "✓"),
        Attempt::Wrong(_) => ("miss", "✗"),
        Attempt::Unanswered | Attempt::Absent => ("blank", "–"),
    }
}

pub(in crate::web) fn attempts(lang: Lang, attempts: &[RoundAttempt]) -> Markup {
    html! {
        ol .answered {
            @for RoundAttempt { round, task, attempt } in attempts {
                li {
                    span .rank { (round + 1) }
                    div {
                        h3 { (lang.asked_in(task)) }
                        p class={ "given " (look(*attempt).0) } { (lang.attempt(*attempt)) }
                        @if !attempt.is_right() { p { (lang.answer_should_be(lang.right_in(task))) } }
                    }
                }
            }
        }
    }
}

/// It is a picture, since a page may set no element's width.
fn shares(marks: &RoundMarks) -> Markup {
    html! {
        svg .shares viewBox={ "0 0 " (marks.marks().of.max(1)) " 1" } preserveAspectRatio="none" aria-hidden="true" {
            rect width=(marks.right) height="1" {}
            rect x=(marks.right) width=(marks.wrong) height="1" {}
        }
    }
}

pub(in crate::web) fn hardest_rounds(lang: Lang, sheet: &Marksheet) -> Markup {
    html! {
        ol #hardest .answered {
            @for marks in sheet.hardest_first() {
                li {
                    span .rank { (marks.round.round + 1) }
                    div {
                        h3 { (lang.asked_in(&marks.round.task)) }
                        p .good { (lang.answer_should_be(lang.right_in(&marks.round.task))) }
                        @if let Some((answer, count)) = marks.usual_mistake() {
                            p .bad { (lang.usual_mistake(answer, count)) }
                        }
                    }
                    .outcome {
                        strong { (lang.share_right(marks.marks().per_cent().unwrap_or(0))) }
                        (shares(&marks))
                        small { (lang.round_line(&marks)) }
                    }
                }
            }
        }
    }
}

fn grid_row(lang: Lang, names: &ShortNames, sheet: &Marksheet, examinee: &Examinee) -> Markup {
    let name = html! {
        @if let Some(number) = examinee.number { small { (number) } }
        (listed_name(names, &examinee.name))
    };
    html! {
        tr {
            @if let Some(row) = &examinee.row {
                th scope="row" { button data-do=(doing(Action::Examine(examinee.player))) { (name) } }
                td .total { (row.right) }
                @for round in &sheet.table.rounds {
                    @let (class, sign) = look(examinee.attempt(round));
                    td class=(class) { (sign) }
                }
            } @else {
                th scope="row" { p { (name) } }
                td .absent colspan=(sheet.table.rounds.len() + 1) { (lang.was_absent()) }
            }
        }
    }
}

pub(in crate::web) fn answer_grid(lang: Lang, names: &ShortNames, sheet: &Marksheet) -> Markup {
    html! {
        small #legend { (lang.answers_legend()) }
        #answers role="region" aria-label=(lang.section_answers()) tabindex="0" {
            table {
                thead {
                    tr {
                        th scope="col" { p { (lang.full_name()) } }
                        th scope="col" { (lang.count_right()) }
                        @for round in &sheet.table.rounds {
                            th scope="col" title=(lang.asked_in(&round.task)) { (round.round + 1) }
                        }
                    }
                }
                tbody { @for examinee in &sheet.examinees { (grid_row(lang, names, sheet, examinee)) } }
                tfoot {
                    tr {
                        th scope="row" { p { (lang.column_per_cent_right()) } }
                        td { (sheet.marks().per_cent().unwrap_or(0)) }
                        @for marks in sheet.rounds() { td { (marks.marks().per_cent().unwrap_or(0)) } }
                    }
                }
            }
        }
    }
}
