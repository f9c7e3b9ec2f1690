//! Practising the rounds of a party that the player missed.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::revision::{Action, Revision, View};
use parlor_node::classes::Attempt;
use parlor_node::solo::{Revising, RevisingStage};
use parlor_protocol::games::party::{Reply, Task};
use parlor_protocol::limits::MAX_ANSWER_CHARS;
use parlor_protocol::records::PartyId;

use crate::text::Lang;
use crate::web::assets;
use crate::web::context::{Context, Layout, Page};
use crate::web::paths::path;
use crate::web::taps::{doing, typed};
use crate::web::widgets::icons::{Icon, icon};

pub(super) struct RevisionPage(pub(super) PartyId);

/// Once it is marked they stay where they were, and say which were right.
fn choices(revising: &Revising, task: &Task) -> Markup {
    let (turn, right) = (revising.turn(), task.right_choices());
    let given = match revising.stage() {
        RevisingStage::Marked { reply, .. } => Some(reply),
        _ => None,
    };
    html! {
        #choices .stack {
            @for (at, choice) in task.choices().iter().enumerate() {
                @let is_right = given.is_some() && right.contains(&at);
                @let is_mistake = !is_right && given == Some(&Some(Reply::Choice(at)));
                button .large.hit[is_right].miss[is_mistake] disabled[given.is_some()]
                    data-do=(doing(Action::Choose(turn, at))) data-key=(at + 1) {
                    b aria-hidden=(given.is_none()) {
                        @if is_right { "✓" } @else if is_mistake { "✗" } @else { (at + 1) }
                    }
                    span { (choice) }
                }
            }
        }
    }
}

/// A phone must neither correct the answer nor offer it.
fn field(lang: Lang, turn: usize) -> Markup {
    html! {
        form id={ "typing-" (turn) } .stack data-do=(doing(Action::Type(turn, typed("answer")))) {
            input name="answer" aria-label=(lang.your_answer()) maxlength=(MAX_ANSWER_CHARS) required autofocus
                autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false";
            button .primary.large { (lang.send_answer()) }
        }
    }
}

fn asking(lang: Lang, revising: &Revising, task: &Task) -> Markup {
    let (turn, stage, is_typed) = (revising.turn(), revising.stage(), task.choices().is_empty());
    html! {
        h2 #asked { (lang.revision_prompt(task, stage)) }
        @if !is_typed { (choices(revising, task)) }
        @match stage {
            RevisingStage::Studying => {
                p #study .empty { (lang.revision_study()) }
                button #hide .primary.large data-do=(doing(Action::Hide(turn))) data-key="Enter" { (lang.hide_now()) }
            }
            RevisingStage::Answering => {
                @if is_typed { (field(lang, turn)) }
                button #give-up .quiet data-do=(doing(Action::GiveUp(turn))) { (lang.revision_give_up()) }
            }
            RevisingStage::Marked { reply, is_right } => {
                #marking .hit[*is_right] .miss[!is_right] role="status" {
                    strong { (lang.revision_verdict(stage).unwrap_or_default()) }
                    @if let Some(reply) = reply.as_ref().filter(|_| is_typed) {
                        p { (lang.attempt(Attempt::of(task, reply, *is_right))) }
                    }
                    @if is_typed && !is_right { p { (lang.answer_should_be(lang.right_in(task))) } }
                }
                button #next .primary.large data-do=(doing(Action::Next(turn))) data-key="Enter" autofocus {
                    (lang.party_next())
                }
            }
        }
    }
}

fn progress(lang: Lang, revising: &Revising) -> Markup {
    let words = lang.right_out_of(revising.learnt(), revising.total());
    html! {
        header #heading { h1 { (lang.revision_heading()) } span .tag { (words) } }
        progress #learnt value=(revising.learnt()) max=(revising.total()) aria-label=(words) {}
    }
}

impl Page for RevisionPage {
    fn place(&self) -> Place {
        Place::Revision(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.revision_heading()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        html! {
            link #report-styles rel="stylesheet" href=(assets::path("report.css"));
            #revision .column.narrow {
                section .card {
                    @match cx.view_of::<Revision>(self) {
                        None | Some(View::Loading) => p .empty { (lang.loading()) },
                        Some(View::Nothing) => h1 .empty { (lang.revision_nothing()) },
                        Some(View::Asking(revising, task)) => { (progress(lang, revising)) (asking(lang, revising, task)) }
                        Some(View::Done(revising)) => {
                            (progress(lang, revising))
                            h2 #done { (icon(Icon::Trophy)) (lang.revision_done()) }
                            button #again data-do=(doing(Action::Again)) { (lang.revision_again()) }
                        }
                    }
                }
                a #to-report .button.quiet href=(path(Place::PartyReport(self.0))) {
                    (icon(Icon::ArrowLeft)) (lang.revision_back())
                }
                small .empty { (lang.about_revision()) }
            }
        }
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
