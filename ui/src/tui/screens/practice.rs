//! Memory practice, alone.

use std::time::{Duration, Instant};

use parlor_node::solo::Practice;
use parlor_protocol::games::memory::{Alphabet, Recall, show_time};
use rand::RngExt;
use ratatui::layout::Rect;

use crate::text::{self, alphabet_name};
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::cells;
use crate::tui::widgets::sequence;

enum Stage {
    Ready,
    Show(Instant),
    Answer,
    Review(String, Recall),
}

pub(crate) struct PracticeScreen {
    alphabet: Alphabet,
    practice: Practice,
    stage: Stage,
    answer: Field,
    best: usize,
}

impl PracticeScreen {
    pub(crate) fn new(cx: &mut Context, alphabet: Alphabet) -> PracticeScreen {
        PracticeScreen {
            alphabet,
            practice: Practice::new(alphabet, cx.random.random()),
            stage: Stage::Ready,
            answer: Field::new(40),
            best: cx.session.as_ref().map_or(0, |session| session.best_span(alphabet)),
        }
    }

    fn sequence(&self) -> &str {
        self.practice.sequence().unwrap_or("")
    }

    fn time_left(&self, cx: &Context, since: Instant) -> Duration {
        show_time(self.sequence().len()).saturating_sub(cx.since(since))
    }

    fn submit(&mut self, cx: &mut Context) {
        let sequence = self.sequence().to_owned();
        if let Some(mut recall) = self.practice.answer(self.answer.text()) {
            // Practice earns none.
            recall.points = 0;
            self.stage = Stage::Review(sequence, recall);
        }
        self.best = self.best.max(self.practice.span());
        if let Some(session) = &mut cx.session {
            session.keep_span(self.alphabet, self.best);
        }
    }
}

impl Screen for PracticeScreen {
    fn title(&self, _: &Context) -> String {
        format!("{} · {}", text::memory_practice(), alphabet_name(self.alphabet))
    }

    fn is_typing(&self, _: &Context) -> bool {
        matches!(self.stage, Stage::Show(_) | Stage::Answer)
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let enter = match self.stage {
            Stage::Ready => text::start(),
            Stage::Show(_) => text::hide_now(),
            Stage::Answer => text::send_answer(),
            Stage::Review(..) if self.practice.sequence().is_none() => text::play_again(),
            Stage::Review(..) => text::next_sequence(),
        };
        vec![bind(Act::Enter, enter), bind(Act::Back, text::back())]
    }

    fn help(&self, _: &Context) -> String {
        text::about_practice()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let sequence = self.sequence();
        let (top, rest) = rows(area, 3);
        let inner = canvas.panel(centred(top, 78, 3), "", Focus::Off);
        let figures = [
            text::span_now(self.practice.span()),
            text::misses(self.practice.misses()),
            text::span_best(self.best),
        ];
        cells(
            canvas,
            inner,
            &[(23, Align::Left), (0, Align::Centre), (24, Align::Right)],
            figures.map(|figure| (figure, theme.plain())),
        );
        let (status, stage) = rows(rest, 2);
        let line = match &self.stage {
            Stage::Ready => text::practice_ready(sequence.len()),
            Stage::Show(_) => text::remember_this(),
            Stage::Answer => text::type_it_back_untimed(),
            Stage::Review(..) if sequence.is_empty() => text::practice_over(self.practice.span()),
            Stage::Review(_, recall) if recall.exact => text::practice_right(sequence.len()),
            Stage::Review(..) => text::practice_wrong(),
        };
        canvas.line(status, 1, &line, theme.strong(theme.text), Align::Centre);
        canvas.target(stage, Act::Enter);
        match &self.stage {
            Stage::Ready => sequence::big(canvas, stage, &"?".repeat(sequence.len()), theme.line),
            Stage::Show(since) => {
                let stage = sequence::time_bar(
                    canvas,
                    rows(stage, stage.height - 1).0,
                    self.time_left(cx, *since),
                    show_time(sequence.len()),
                );
                sequence::big(canvas, stage, sequence, theme.accent);
            }
            Stage::Answer => sequence::slots(canvas, stage, self.answer.text(), sequence.len(), Focus::On),
            Stage::Review(sequence, recall) => {
                sequence::marked(canvas, stage, sequence, &[(&text::your_answer(), recall)])
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (&self.stage, act) {
            (_, Act::Back) => cx.close(),
            (Stage::Answer, _) if cx.arrival.pasted => cx.say(text::keys_came_at_once()),
            _ if cx.arrival.pasted => {}
            (Stage::Review(..), Act::Enter) if self.practice.sequence().is_none() => {
                *self = PracticeScreen { best: self.best, ..PracticeScreen::new(cx, self.alphabet) };
            }
            (Stage::Ready | Stage::Review(..), Act::Enter) => {
                self.answer.clear();
                self.stage = Stage::Show(cx.now);
            }
            (Stage::Show(_), Act::Enter) => self.stage = Stage::Answer,
            (Stage::Answer, Act::Enter) if !self.answer.text().is_empty() => self.submit(cx),
            (Stage::Answer, act) if act != Act::Type(' ') => _ = self.answer.edit(act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        if matches!(self.stage, Stage::Show(since) if self.time_left(cx, since).is_zero()) {
            self.stage = Stage::Answer;
        }
    }
}
