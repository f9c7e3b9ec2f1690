//! Memory practice.

use std::time::Duration;

use parlor_protocol::games::memory::Alphabet;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::app::choices::{Choice, Value};
use crate::app::context::Context;
use crate::app::keypad::Key;
use crate::app::model::Model;
use crate::solo::{Drill, DrillStage, Practice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Shows the next sequence.
    Show,
    Hide,
    Key(Key),
    Answer,
    /// Starts another run, once this one is over.
    Again,
    /// Starts another run, with the value of [`View::alphabets`].
    Choose(Value),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    pub drill: &'a Drill,
    /// What has been typed.
    pub answer: &'a str,
    /// How much longer the sequence shows.
    pub left: Duration,
    /// The longest sequence that the player has recalled in this alphabet.
    pub best: usize,
    /// What leads on from this stage.
    pub next: Action,
    /// There is no choice while a sequence is being recalled.
    pub alphabets: Option<Choice>,
}

#[derive(Default)]
pub struct Practising {
    /// `None` until a window first comes.
    drill: Option<Drill>,
    answer: String,
    /// For a player with no account.
    best: usize,
}

fn new_run(cx: &mut Context, alphabet: Alphabet) -> Practice {
    Practice::new(alphabet, cx.surroundings.random.random())
}

fn is_recalling(drill: &Drill) -> bool {
    matches!(drill.stage(), DrillStage::Show(_) | DrillStage::Answer)
}

fn next(drill: &Drill) -> Action {
    match drill.stage() {
        DrillStage::Show(_) => Action::Hide,
        DrillStage::Answer => Action::Answer,
        DrillStage::Review(..) if drill.is_over() => Action::Again,
        DrillStage::Ready | DrillStage::Review(..) => Action::Show,
    }
}

impl Model for Practising {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let drill = self.drill.as_ref()?;
        let alphabet = drill.practice().alphabet();
        Some(View {
            drill,
            answer: &self.answer,
            left: drill.time_left(cx.now).unwrap_or_default(),
            best: cx.session.as_ref().map_or(self.best, |session| session.best_span(alphabet)),
            next: next(drill),
            alphabets: (!is_recalling(drill)).then(|| Choice::of(Value::Alphabet, Alphabet::ALL, alphabet)),
        })
    }

    fn allows(&self, _: &Context, action: &Action) -> bool {
        self.drill.as_ref().is_some_and(|drill| match action {
            Action::Key(_) => is_recalling(drill),
            Action::Choose(value) => {
                !is_recalling(drill) && *value != Value::Alphabet(drill.practice().alphabet())
            }
            Action::Show | Action::Hide | Action::Answer | Action::Again => *action == next(drill),
        })
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let Some(drill) = &mut self.drill else { return };
        drill.tick(cx.now);
        match action {
            Action::Show => return drill.show(cx.now),
            Action::Hide => return drill.hide(),
            Action::Key(key) if *drill.stage() == DrillStage::Answer => {
                return key.edit(&mut self.answer, drill.sequence().len());
            }
            Action::Answer if drill.answer(&self.answer) => cx.note_played(),
            Action::Again => *drill = Drill::new(new_run(cx, drill.practice().alphabet())),
            Action::Choose(Value::Alphabet(alphabet)) => {
                (*drill, self.best) = (Drill::new(new_run(cx, alphabet)), 0)
            }
            Action::Key(_) | Action::Answer | Action::Choose(_) => return,
        }
        let practice = drill.practice();
        self.answer.clear();
        self.best = self.best.max(practice.span());
        if let Some(session) = &mut cx.session {
            session.keep_span(practice.alphabet(), practice.span());
            session.save_practice(practice);
        }
    }

    /// A reload mustn't show a sequence again.
    fn enter(&mut self, cx: &mut Context) {
        let resume = || {
            let seed = cx.surroundings.random.random();
            Drill::new(match cx.session.as_ref().and_then(|session| session.saved_practice(seed)) {
                Some(saved) if saved.sequence().is_some() => saved,
                ended => Practice::new(ended.map(|run| run.alphabet()).unwrap_or_default(), seed),
            })
        };
        self.drill.get_or_insert_with(resume).hide();
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(drill) = &mut self.drill else { return };
        drill.tick(cx.now);
        if let Some(left) = drill.time_left(cx.now) {
            cx.wake_after(left);
        }
    }
}
