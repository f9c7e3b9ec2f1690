//! Memory practice.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::practice::{Action, Practising, View};
use parlor_node::solo::{Drill, DrillStage};
use parlor_protocol::games::memory::show_time;

use super::scene::{Scene, choice, count, rules};
use crate::text::Lang;
use crate::web::context::{Context, Layout, Page};
use crate::web::taps::doing;
use crate::web::widgets::choices::options;
use crate::web::widgets::clock::{Running, time_bar};
use crate::web::widgets::sequence;

pub(in crate::web::pages) struct PracticePage;

fn status(lang: Lang, drill: &Drill) -> String {
    let length = drill.sequence().len();
    match drill.stage() {
        DrillStage::Ready => lang.characters_ahead(length),
        DrillStage::Show(_) => lang.remember_this(),
        DrillStage::Answer => lang.tap_it_back(),
        DrillStage::Review(..) if drill.is_over() => lang.practice_over(drill.practice().span()),
        DrillStage::Review(_, recall) if recall.exact => lang.recalled(length),
        DrillStage::Review(..) => lang.one_more_try(),
    }
}

fn stage(lang: Lang, view: &View) -> Markup {
    let (prompt, alphabet) = (view.drill.sequence(), view.drill.practice().alphabet());
    html! {
        .card.recall {
            @match view.drill.stage() {
                DrillStage::Ready => {
                    p #covered .letters aria-hidden="true" { @for _ in prompt.chars() { span { "?" } } }
                    p #about .hint { (lang.about_practice()) }
                }
                DrillStage::Show(_) => {
                    (sequence::prompt(prompt, view.left))
                    button #hide data-do=(doing(Action::Hide)) data-key="Enter" { (lang.hide_now()) }
                    (time_bar(view.left, show_time(prompt.len()), Running::Yes))
                }
                DrillStage::Answer => {
                    (sequence::slots(lang, view.answer, prompt.len()))
                    (sequence::keypad(lang, alphabet, |key| doing(Action::Key(key)), doing(Action::Answer)))
                }
                DrillStage::Review(shown, recall) => (sequence::marked(lang, shown, &[(&lang.your_answer(), recall)])),
            }
        }
    }
}

impl Page for PracticePage {
    fn place(&self) -> Place {
        Place::Practice
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.memory_practice()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Practising>(self).flatten()) else {
            return Markup::default();
        };
        let practice = view.drill.practice();
        let scene = Scene {
            skin: "drill",
            name: self.title(cx),
            tag: Some(lang.alphabet_name(practice.alphabet())),
            counts: [
                count(lang.span_label(), practice.span()),
                count(lang.misses_label(), format!("{}/2", practice.misses())),
                count(lang.best(), view.best),
            ],
            status: html! { (status(lang, view.drill)) },
            stage: stage(lang, &view),
            // It is outside the stage, so that the second half of a double tap on *Answer* doesn't land on it.
            buttons: html! {
                @if matches!(view.next, Action::Show | Action::Again) {
                    button .primary data-do=(doing(view.next.clone())) data-key="Enter" { (lang.next_in_practice(view.drill)) }
                }
            },
            more: html! {
                @if let Some(alphabets) = &view.alphabets {
                    (choice(&lang.alphabet(), options(lang, alphabets, Action::Choose)))
                    (rules(lang, &[lang.about_practice()]))
                }
            },
        };
        scene.draw(lang)
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
