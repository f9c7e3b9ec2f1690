//! Memory practice.

use maud::{Markup, html};
use parlor_node::solo::{Drill, DrillStage};
use parlor_protocol::games::memory::{Alphabet, show_time};

use super::scene::{Scene, choice, count, rules};
use crate::text::Lang;
use crate::web::context::{Act, Context, Layout, Page};
use crate::web::widgets::clock::{Running, time_bar};
use crate::web::widgets::sequence;

pub(super) struct PracticePage {
    alphabet: Alphabet,
    drill: Drill,
    answer: String,
}

impl Default for PracticePage {
    fn default() -> PracticePage {
        PracticePage::new(Alphabet::default())
    }
}

impl PracticePage {
    fn new(alphabet: Alphabet) -> PracticePage {
        PracticePage { alphabet, drill: Drill::new(alphabet, rand::random()), answer: String::new() }
    }

    fn submit(&mut self, cx: &mut Context) {
        if !self.drill.answer(&self.answer) {
            return;
        }
        self.answer.clear();
        cx.note_played();
        if let Some(session) = &mut cx.session {
            session.keep_span(self.alphabet, self.drill.practice().span());
        }
    }

    fn status(&self, lang: Lang) -> String {
        let length = self.drill.sequence().len();
        match self.drill.stage() {
            DrillStage::Ready => lang.characters_ahead(length),
            DrillStage::Show(_) => lang.remember_this(),
            DrillStage::Answer => lang.tap_it_back(),
            DrillStage::Review(..) if self.drill.is_over() => {
                lang.practice_over(self.drill.practice().span())
            }
            DrillStage::Review(_, recall) if recall.exact => lang.recalled(length),
            DrillStage::Review(..) => lang.one_more_try(),
        }
    }

    fn stage(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let prompt = self.drill.sequence();
        let left = self.drill.time_left(cx.now).unwrap_or_default();
        html! {
            .card.recall {
                @match self.drill.stage() {
                    DrillStage::Ready => {
                        p #covered .letters aria-hidden="true" { @for _ in prompt.chars() { span { "?" } } }
                        p #about .hint { (lang.about_practice()) }
                    }
                    DrillStage::Show(_) => {
                        (sequence::prompt(prompt, left))
                        button #hide data-do="hide" data-key="Enter" { (lang.hide_now()) }
                        (time_bar(left, show_time(prompt.len()), Running::Yes))
                    }
                    DrillStage::Answer => {
                        (sequence::slots(lang, &self.answer, prompt.len()))
                        (sequence::keypad(lang, self.alphabet, |key| if let parlor_node::app::Key::Type(c) = key { format!("type {c}") } else { "erase".into() }, "answer".into()))
                    }
                    DrillStage::Review(shown, recall) => {
                        (sequence::marked(lang, shown, &[(&lang.your_answer(), recall)]))
                    }
                }
            }
        }
    }

    /// It is outside the stage, so that the second half of a double tap on *Answer* doesn't land on it.
    fn button(&self, lang: Lang) -> Markup {
        let (words, label) = match self.drill.stage() {
            DrillStage::Ready => ("show", lang.start()),
            DrillStage::Review(..) if self.drill.is_over() => ("again", lang.play_again()),
            DrillStage::Review(..) => ("show", lang.next_sequence()),
            DrillStage::Show(_) | DrillStage::Answer => return Markup::default(),
        };
        html! { button .primary data-do=(words) data-key="Enter" { (label) } }
    }
}

impl Page for PracticePage {
    fn title(&self, cx: &Context) -> String {
        cx.lang.memory_practice()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let practice = self.drill.practice();
        let best = cx.session.as_ref().map_or(0, |session| session.best_span(self.alphabet));
        let alphabets = Alphabet::ALL.iter().map(|&alphabet| {
            (format!("alphabet {}", alphabet.name()), lang.alphabet_name(alphabet), alphabet == self.alphabet)
        });
        let is_recalling = matches!(self.drill.stage(), DrillStage::Show(_) | DrillStage::Answer);
        let scene = Scene {
            skin: "drill",
            name: self.title(cx),
            tag: Some(lang.alphabet_name(self.alphabet)),
            counts: [
                count(lang.span_label(), practice.span()),
                count(lang.misses_label(), format!("{}/2", practice.misses())),
                count(lang.best(), best),
            ],
            status: html! { (self.status(lang)) },
            stage: self.stage(cx),
            buttons: self.button(lang),
            more: html! {
                @if !is_recalling {
                    (choice(&lang.alphabet(), alphabets))
                    (rules(lang, &[lang.about_practice()]))
                }
            },
        };
        scene.draw(lang)
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        self.drill.tick(cx.now);
        match act.verb() {
            "show" => self.drill.show(cx.now),
            "hide" => self.drill.hide(),
            "answer" => self.submit(cx),
            "again" if self.drill.is_over() => *self = PracticePage::new(self.alphabet),
            "alphabet" if act.word(1) != self.alphabet.name() => {
                if let Some(alphabet) = Alphabet::ALL.iter().find(|alphabet| alphabet.name() == act.word(1)) {
                    *self = PracticePage::new(*alphabet);
                }
            }
            _ if *self.drill.stage() == DrillStage::Answer => {
                sequence::edit(&mut self.answer, act, self.alphabet, self.drill.sequence().len());
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.drill.tick(cx.now);
        if let Some(left) = self.drill.time_left(cx.now) {
            cx.wake_after(left);
        }
    }

    /// A reload mustn't show a sequence again.
    fn enter(&mut self, _: &mut Context) {
        self.drill.hide();
    }

    fn lasts(&self) -> bool {
        true
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
