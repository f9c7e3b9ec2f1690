//! Bringing in a class list, and what was read from it.

use maud::{Markup, html};
use parlor_node::app::Form;
use parlor_node::app::enrolment::{Action, View};
use parlor_node::classes::{Enrolment, Fate, RollReading};

use crate::text::Lang;
use crate::web::context::Context;
use crate::web::limits::UPLOAD_BYTES;
use crate::web::paths::ROLL_PATH;
use crate::web::taps::doing;
use crate::web::widgets::choices::buttons;
use crate::web::widgets::problem::problem;

/// The names that show what a column holds.
const SAMPLES: usize = 3;

fn upload_address(cx: &Context) -> String {
    format!("{ROLL_PATH}?token={}", cx.token())
}

/// The script posts whatever is chosen, pasted, or dropped anywhere on the page.
pub(super) fn upload(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        form #upload .card data-upload=(upload_address(cx)) data-bytes=(UPLOAD_BYTES) {
            h2 { (lang.class_list()) }
            p .hint { (lang.about_class_list()) }
            (problem(cx, Form::Roll))
            label #chooser .button.primary {
                (lang.choose_list())
                input .unseen type="file" accept=".xlsx,.xls,.ods,.csv,.txt";
            }
            label for="pasted" { (lang.paste_names()) }
            textarea #pasted rows="4" required {}
            button { (lang.read_names()) }
        }
    }
}

fn names(lang: Lang, reading: &RollReading, enrolment: &Enrolment) -> Markup {
    let others = Vec::from_iter(enrolment.others.iter().map(|(_, name)| name.to_string()));
    let is_first = enrolment.newcomers() == enrolment.lines.len() && others.is_empty();
    html! {
        p #summary role="status" { b { (lang.list_summary(enrolment.lines.len(), enrolment.newcomers(), enrolment.renamed())) } }
        @for (row, why) in &reading.bad_rows { p .warning { (lang.row_left_out(row, lang.real_name_problem(*why))) } }
        ol #read-names {
            @for (at, line) in enrolment.lines.iter().enumerate() {
                li {
                    (line.name) " "
                    @match &line.fate {
                        Fate::New if !is_first => span .tag { (lang.new_on_roll()) },
                        Fate::New | Fate::Same(_) => {}
                        Fate::Removed(_) => span .tag { (lang.stays_removed()) },
                        Fate::Renamed(_, old) => .warning {
                            (lang.was_named(old))
                            button .quiet data-do=(doing(Action::Apart(at))) { (lang.another_student()) }
                        },
                    }
                }
            }
        }
        @if enrolment.is_addition { p .hint { (lang.added_to_the_end()) } }
        @else if !others.is_empty() { p .warning { (lang.not_on_this_list(others.join(", "))) } }
    }
}

pub(super) fn preview(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    let sheets =
        view.sheets.iter().enumerate().map(|(at, it)| (Action::Sheet(at), it.name.clone(), at == view.sheet));
    let readings = &view.sheets[view.sheet].readings;
    let chosen = view.reading.map(|(at, ..)| at);
    html! {
        section #preview-roll .card data-upload=(upload_address(cx)) data-bytes=(UPLOAD_BYTES) {
            header {
                h2 { (lang.class_list()) }
                .buttons {
                    button data-do=(doing(Action::Cancel)) { (lang.cancel()) }
                    button .primary data-do=(doing(Action::Save)) disabled[chosen.is_none() || view.is_saving] autofocus {
                        @if view.is_saving { (lang.one_moment()) } @else { (lang.save_roll()) }
                    }
                }
            }
            (problem(cx, Form::Roll))
            @if view.sheets.len() > 1 { (buttons(&lang.which_sheet(), sheets)) }
            @if readings.len() > 1 || chosen.is_none() {
                h3 #which-column { (lang.which_column()) }
                #readings .buttons {
                    @for (at, reading) in readings.iter().enumerate() {
                        button .primary[chosen == Some(at)] data-do=(doing(Action::Reading(at))) aria-pressed=(chosen == Some(at)) {
                            (reading.heading) ": "
                            (Vec::from_iter(reading.names.iter().take(SAMPLES).map(ToString::to_string)).join(", ")) "…"
                        }
                    }
                }
            }
            @if let Some((_, reading, enrolment)) = view.reading { (names(lang, reading, enrolment)) }
        }
    }
}
