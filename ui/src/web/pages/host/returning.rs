//! The guests who ask to be let back in.

use maud::{Markup, html};
use parlor_node::app::hosting::{Action, View};

use crate::text::Lang;
use crate::web::taps::doing;

pub(super) fn card(lang: Lang, view: &View) -> Markup {
    let returning = &view.returning;
    if returning.is_empty() {
        return Markup::default();
    }
    html! {
        section #returning .card {
            header {
                h2 { (lang.asking_to_come_back(returning.len())) }
                @if let Some(action) = view.let_all_back.clone() {
                    button .primary data-do=(doing(action)) { (lang.let_all_back()) }
                }
            }
            p .hint { (lang.about_coming_back()) }
            ul .rows.managed {
                @for it in returning {
                    li id={ "b" (it.id) } {
                        div { span .name { (it.name) } small .bad[it.doubt.is_some()] { (lang.returning_line(it)) } }
                        button data-do=(doing(Action::TurnAway(it.id))) aria-label={ (lang.turn_away()) " " (it.name) } {
                            (lang.turn_away())
                        }
                        button .primary data-do=(doing(Action::LetBack(it.id))) aria-label={ (lang.readmit()) " " (it.name) } {
                            (lang.readmit())
                        }
                    }
                }
            }
        }
    }
}
