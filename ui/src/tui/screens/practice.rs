//! Memory practice, alone.

use parlor_node::app::Place;
use parlor_node::app::practice::{Action, Practising, View};
use parlor_node::solo::DrillStage;
use parlor_protocol::games::memory::show_time;
use ratatui::layout::Rect;

use super::form::turned;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::cells;
use crate::tui::widgets::sequence;

pub(crate) struct PracticeScreen;

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Practising>()?
}

impl Screen for PracticeScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Practice)
    }

    fn title(&self, cx: &Context) -> String {
        let alphabet = view(cx).map(|view| view.drill.practice().alphabet()).unwrap_or_default();
        format!("{} · {}", cx.lang.memory_practice(), cx.lang.alphabet_name(alphabet))
    }

    fn is_typing(&self, cx: &Context) -> bool {
        view(cx).is_some_and(|view| view.alphabets.is_none())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(view)) = (cx.lang, view(cx)) else { return Vec::new() };
        let keys = [bind(Act::Enter, lang.next_in_practice(view.drill)), bind(Act::Back, lang.back())];
        keys.into_iter().chain(view.alphabets.map(|_| bind(Act::Left, lang.alphabet()))).collect()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_practice()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let Some(view) = view(cx) else { return };
        let sequence = view.drill.sequence();
        let (top, rest) = rows(area, 3);
        let inner = canvas.panel(centred(top, 78, 3), "", Focus::Off);
        let figures = [
            lang.span_now(view.drill.practice().span()),
            lang.misses(view.drill.practice().misses()),
            lang.span_best(view.best),
        ];
        cells(
            canvas,
            inner,
            &[(23, Align::Left), (0, Align::Centre), (24, Align::Right)],
            figures.map(|figure| (figure, theme.plain())),
        );
        let (status, stage) = rows(rest, 2);
        let line = match view.drill.stage() {
            DrillStage::Ready => lang.practice_ready(sequence.len()),
            DrillStage::Show(_) => lang.remember_this(),
            DrillStage::Answer => lang.type_it_back_untimed(),
            DrillStage::Review(..) if sequence.is_empty() => lang.practice_over(view.drill.practice().span()),
            DrillStage::Review(_, recall) if recall.exact => lang.practice_right(sequence.len()),
            DrillStage::Review(..) => lang.practice_wrong(),
        };
        canvas.line(status, 1, &line, theme.strong(theme.text), Align::Centre);
        canvas.target(stage, Act::Enter);
        match view.drill.stage() {
            DrillStage::Ready => sequence::big(canvas, stage, &"?".repeat(sequence.len()), theme.line),
            DrillStage::Show(_) => {
                let stage = sequence::time_bar(
                    canvas,
                    rows(stage, stage.height - 1).0,
                    view.left,
                    show_time(sequence.len()),
                );
                sequence::big(canvas, stage, sequence, theme.accent);
            }
            DrillStage::Answer => sequence::slots(canvas, stage, view.answer, sequence.len(), Focus::On),
            DrillStage::Review(sequence, recall) => {
                sequence::marked(canvas, stage, sequence, &[(&lang.your_answer(), recall)])
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(View { next, answer, alphabets, .. }) = view(cx) else { return };
        let is_answering = next == Action::Answer;
        match (act, alphabets) {
            (Act::Back, _) => cx.close(),
            _ if cx.arrival.pasted && is_answering => cx.say(cx.lang.keys_came_at_once()),
            _ if cx.arrival.pasted => {}
            (Act::Enter, _) if is_answering && sequence::is_slip(cx, answer) => {
                cx.say(cx.lang.type_before_sending())
            }
            (Act::Enter, _) => cx.act(next),
            (Act::Left | Act::Right, Some(choice)) => cx.act(Action::Choose(turned(&choice, act))),
            _ => sequence::key(act).into_iter().for_each(|key| cx.act(Action::Key(key))),
        }
    }
}
