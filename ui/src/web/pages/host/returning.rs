//! The guests who ask to be let back in.

use maud::{Markup, html};

use crate::web::context::{Act, Context};

const SHOWN: usize = 100;

pub(super) fn card(cx: &Context) -> Markup {
    let lang = cx.lang;
    let mut returning = cx.door.returning();
    returning.truncate(SHOWN);
    let Some(last) = returning.last() else { return Markup::default() };
    html! {
        section #returning .card {
            header {
                h2 { (lang.asking_to_come_back(returning.len())) }
                @if returning.iter().any(|it| it.doubt.is_none()) {
                    button .primary data-do={ "let-all-back " (last.id) } { (lang.let_all_back()) }
                }
            }
            p .hint { (lang.about_coming_back()) }
            ul .rows.managed {
                @for it in &returning {
                    li id={ "b" (it.id) } {
                        div { span .name { (it.name) } small .bad[it.doubt.is_some()] { (it.small_print(lang)) } }
                        button data-do={ "turn-away " (it.id) } aria-label={ (lang.turn_away()) " " (it.name) } {
                            (lang.turn_away())
                        }
                        button .primary data-do={ "let-back " (it.id) } aria-label={ (lang.readmit()) " " (it.name) } {
                            (lang.readmit())
                        }
                    }
                }
            }
        }
    }
}

/// Ignores an act that isn't one of its own.
pub(super) fn act(cx: &Context, act: &Act) {
    match (act.verb(), act.object()) {
        ("let-back", Some(id)) => cx.door.let_back(id),
        ("turn-away", Some(id)) => cx.door.turn_away(id),
        ("let-all-back", Some(last_shown)) => cx.door.let_all_back(last_shown),
        _ => {}
    }
}
