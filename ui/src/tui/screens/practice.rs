//! Memory practice, alone.

use parlor_node::solo::{Drill, DrillStage};
use parlor_protocol::games::memory::{Alphabet, show_time};
use rand::RngExt;
use ratatui::layout::Rect;

use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::cells;
use crate::tui::widgets::sequence;

pub(crate) struct PracticeScreen {
    alphabet: Alphabet,
    drill: Drill,
    answer: Field,
    best: usize,
}

impl PracticeScreen {
    pub(crate) fn new(cx: &mut Context, alphabet: Alphabet) -> PracticeScreen {
        PracticeScreen {
            alphabet,
            drill: Drill::new(alphabet, cx.surroundings.random.random()),
            answer: Field::new(40),
            best: cx.session.as_ref().map_or(0, |session| session.best_span(alphabet)),
        }
    }

    fn submit(&mut self, cx: &mut Context) {
        self.drill.answer(self.answer.text());
        self.best = self.best.max(self.drill.practice().span());
        if let Some(session) = &mut cx.session {
            session.keep_span(self.alphabet, self.best);
        }
    }
}

impl Screen for PracticeScreen {
    fn title(&self, cx: &Context) -> String {
        format!("{} · {}", cx.lang.memory_practice(), cx.lang.alphabet_name(self.alphabet))
    }

    fn is_typing(&self, _: &Context) -> bool {
        matches!(self.drill.stage(), DrillStage::Show(_) | DrillStage::Answer)
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let enter = match self.drill.stage() {
            DrillStage::Ready => lang.start(),
            DrillStage::Show(_) => lang.hide_now(),
            DrillStage::Answer => lang.send_answer(),
            DrillStage::Review(..) if self.drill.is_over() => lang.play_again(),
            DrillStage::Review(..) => lang.next_sequence(),
        };
        vec![bind(Act::Enter, enter), bind(Act::Back, lang.back())]
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_practice()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let sequence = self.drill.sequence();
        let (top, rest) = rows(area, 3);
        let inner = canvas.panel(centred(top, 78, 3), "", Focus::Off);
        let figures = [
            lang.span_now(self.drill.practice().span()),
            lang.misses(self.drill.practice().misses()),
            lang.span_best(self.best),
        ];
        cells(
            canvas,
            inner,
            &[(23, Align::Left), (0, Align::Centre), (24, Align::Right)],
            figures.map(|figure| (figure, theme.plain())),
        );
        let (status, stage) = rows(rest, 2);
        let line = match self.drill.stage() {
            DrillStage::Ready => lang.practice_ready(sequence.len()),
            DrillStage::Show(_) => lang.remember_this(),
            DrillStage::Answer => lang.type_it_back_untimed(),
            DrillStage::Review(..) if sequence.is_empty() => lang.practice_over(self.drill.practice().span()),
            DrillStage::Review(_, recall) if recall.exact => lang.practice_right(sequence.len()),
            DrillStage::Review(..) => lang.practice_wrong(),
        };
        canvas.line(status, 1, &line, theme.strong(theme.text), Align::Centre);
        canvas.target(stage, Act::Enter);
        match self.drill.stage() {
            DrillStage::Ready => sequence::big(canvas, stage, &"?".repeat(sequence.len()), theme.line),
            DrillStage::Show(until) => {
                let stage = sequence::time_bar(
                    canvas,
                    rows(stage, stage.height - 1).0,
                    until.saturating_duration_since(cx.now),
                    show_time(sequence.len()),
                );
                sequence::big(canvas, stage, sequence, theme.accent);
            }
            DrillStage::Answer => {
                sequence::slots(canvas, stage, self.answer.text(), sequence.len(), Focus::On)
            }
            DrillStage::Review(sequence, recall) => {
                sequence::marked(canvas, stage, sequence, &[(&lang.your_answer(), recall)])
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (self.drill.stage(), act) {
            (_, Act::Back) => cx.close(),
            (DrillStage::Answer, _) if cx.arrival.pasted => cx.say(cx.lang.keys_came_at_once()),
            _ if cx.arrival.pasted => {}
            (DrillStage::Review(..), Act::Enter) if self.drill.is_over() => {
                *self = PracticeScreen { best: self.best, ..PracticeScreen::new(cx, self.alphabet) };
            }
            (DrillStage::Ready | DrillStage::Review(..), Act::Enter) => {
                self.answer.clear();
                self.drill.show(cx.now);
            }
            (DrillStage::Show(_), Act::Enter) => self.drill.hide(),
            (DrillStage::Answer, Act::Enter) if sequence::is_slip(cx, self.answer.text()) => {
                cx.say(cx.lang.type_before_sending())
            }
            (DrillStage::Answer, Act::Enter) => self.submit(cx),
            (DrillStage::Answer, act) if act != Act::Type(' ') => _ = self.answer.edit(act),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        self.drill.tick(cx.now);
    }
}
