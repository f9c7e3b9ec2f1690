//! One set of questions, to be looked over and played. It is edited in a browser, or in its file.

use parlor_node::app::Place;
use parlor_node::app::question_set::{Action, QuestionSet, View};
use parlor_node::questions::{Entry, SetId};
use parlor_protocol::games::party::{Question, Solution};
use ratatui::layout::Rect;

use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells};

const COLUMNS: [Column; 3] = [(4, Align::Right), (0, Align::Left), (8, Align::Right)];

pub(crate) struct QuestionSetScreen {
    id: SetId,
    selection: Selection,
}

impl QuestionSetScreen {
    pub(crate) fn new(id: SetId) -> QuestionSetScreen {
        QuestionSetScreen { id, selection: Selection::default() }
    }
}

fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<QuestionSet>()?
}

/// Its choices or its answers, one a line, with the right ones ticked.
fn solution(question: &Question) -> Vec<String> {
    match &question.solution {
        Solution::Choices { choices, correct } => {
            let line = |(at, choice)| format!("{} {choice}", if correct.contains(&at) { '√' } else { '·' });
            choices.iter().enumerate().map(line).collect()
        }
        Solution::Typed { answers } => vec![format!("√ {}", answers.join(" / "))],
    }
}

fn in_full(lang: Lang, entry: &Entry) -> String {
    match entry {
        Entry::Good(question) => format!("{}\n{}", question.text, solution(question).join("\n")),
        Entry::Bad(row) => format!("{}\n{}", lang.bad_question_row("", row), row.draft.text),
    }
}

impl Screen for QuestionSetScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::QuestionSet(self.id))
    }

    fn title(&self, cx: &Context) -> String {
        view(cx).map_or_else(|| cx.lang.question_sets(), |view| view.set.name.clone())
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let play = view(cx).filter(|view| view.can_play).map(|_| bind(Act::Enter, lang.open_party()));
        let others =
            [key('d', lang.delete_set()), bind(Act::Back, lang.back()), bind(Act::Down, lang.choose())];
        play.into_iter().chain(others).collect()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_mending_sets()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme, Some(View { set, .. })) = (cx.lang, canvas.theme, view(cx)) else { return };
        let (top, bottom) = rows(centred(area, 110, area.height), area.height - (area.height / 3).max(10));
        let to_mend =
            Some(set.bad_rows().count()).filter(|count| *count > 0).map(|count| lang.rows_to_mend(count));
        let counts =
            Vec::from_iter([lang.questions_in_set(set.questions().count())].into_iter().chain(to_mend));
        let inner = canvas.panel(top, &counts.join(" · "), Focus::On);
        self.selection.draw(canvas, inner, set.entries.len(), Focus::On, |canvas, line, at| {
            let (text, seconds) = match &set.entries[at] {
                Entry::Good(it) => ((it.text.clone(), theme.plain()), lang.question_seconds(it.seconds)),
                Entry::Bad(row) => (
                    (format!("× {}", lang.bad_question_row("", row)), theme.strong(theme.bad)),
                    String::new(),
                ),
            };
            cells(
                canvas,
                line,
                &COLUMNS,
                [((at + 1).to_string(), theme.faint()), text, (seconds, theme.faint())],
            );
        });
        let inner = canvas.panel(bottom, "", Focus::Off);
        if let Some(entry) = set.entries.get(self.selection.at) {
            canvas.paragraph(inner, &in_full(lang, entry), theme.plain(), Align::Left);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.close(),
            Act::Enter => cx.act(Action::Play),
            Act::Key('d') => cx.act(Action::Delete),
            _ => _ = self.selection.opened(act, view(cx).map_or(0, |view| view.set.entries.len())),
        }
    }
}
