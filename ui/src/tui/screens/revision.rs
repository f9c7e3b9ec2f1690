//! Practising the rounds of a party that the player missed.

use parlor_node::app::Place;
use parlor_node::app::revision::{Action, Revision, View};
use parlor_node::classes::Attempt;
use parlor_node::solo::{Revising, RevisingStage};
use parlor_protocol::games::party::Task;
use parlor_protocol::limits::MAX_ANSWER_CHARS;
use parlor_protocol::records::PartyId;
use ratatui::layout::Rect;

use super::party_report::sign;
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;

pub(super) struct RevisionScreen {
    id: PartyId,
    answer: Field,
}

fn asking(cx: &Context) -> Option<(&Revising, &Task)> {
    match cx.view_of::<Revision>()? {
        View::Asking(revising, task) => Some((revising, task)),
        _ => None,
    }
}

/// Each choice's key, and its text.
fn numbered(task: &Task) -> impl Iterator<Item = (char, &String)> {
    ('1'..='9').zip(task.choices())
}

fn draw_marking(lang: Lang, canvas: &mut Canvas, area: Rect, task: &Task, stage: &RevisingStage) {
    let (theme, RevisingStage::Marked { reply, is_right }) = (canvas.theme, stage) else { return };
    let (verdict, colour) =
        (lang.revision_verdict(stage).unwrap_or_default(), if *is_right { theme.good } else { theme.bad });
    let below = canvas.paragraph(area, &verdict, theme.strong(colour), Align::Centre);
    let mut lines = vec![lang.answer_should_be(lang.right_in(task))];
    if let Some(attempt @ Attempt::Wrong(text)) =
        reply.as_ref().map(|reply| Attempt::of(task, reply, *is_right))
    {
        lines.push(format!("{} {text}", sign(attempt)));
    }
    canvas.paragraph(below, &lines.join("\n"), theme.plain(), Align::Centre);
}

impl RevisionScreen {
    pub(super) fn new(id: PartyId) -> RevisionScreen {
        RevisionScreen { id, answer: Field::new(MAX_ANSWER_CHARS) }
    }

    fn draw_task(&self, lang: Lang, canvas: &mut Canvas, area: Rect, revising: &Revising, task: &Task) {
        let (theme, stage) = (canvas.theme, revising.stage());
        let below = canvas.paragraph(
            area,
            &lang.revision_prompt(task, stage),
            theme.strong(theme.text),
            Align::Centre,
        );
        let mut below = rows(below, 1).1;
        match stage {
            RevisingStage::Studying => {
                canvas.line(below, 0, &lang.revision_study(), theme.faint(), Align::Centre)
            }
            RevisingStage::Answering if task.choices().is_empty() => {
                self.answer.draw(canvas, below, Focus::On)
            }
            RevisingStage::Answering => {
                for (number, choice) in numbered(task) {
                    let rest =
                        canvas.paragraph(below, &format!("{number}  {choice}"), theme.plain(), Align::Left);
                    canvas.target(rows(below, below.height - rest.height).0, Act::Key(number));
                    below = rest;
                }
            }
            RevisingStage::Marked { .. } => draw_marking(lang, canvas, below, task, stage),
        }
    }

    /// What a key does while a task shows.
    fn action(&self, revising: &Revising, task: &Task, act: Act) -> Option<Action> {
        let turn = revising.turn();
        Some(match (revising.stage(), act) {
            (RevisingStage::Studying, Act::Enter) => Action::Hide(turn),
            (RevisingStage::Answering, Act::Enter) => Action::Type(turn, self.answer.text().to_owned()),
            (RevisingStage::Answering, Act::Tab) => Action::GiveUp(turn),
            (RevisingStage::Answering, Act::Key(key)) => {
                Action::Choose(turn, numbered(task).position(|(number, _)| number == key)?)
            }
            (RevisingStage::Marked { .. }, Act::Enter) => Action::Next(turn),
            _ => return None,
        })
    }
}

impl Screen for RevisionScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Revision(self.id))
    }

    fn title(&self, cx: &Context) -> String {
        let so_far =
            asking(cx).map(|(revising, _)| cx.lang.right_out_of(revising.learnt(), revising.total()));
        Vec::from_iter([cx.lang.revision_heading()].into_iter().chain(so_far)).join(" · ")
    }

    fn is_typing(&self, cx: &Context) -> bool {
        asking(cx).is_some_and(|(revising, task)| {
            *revising.stage() == RevisingStage::Answering && task.choices().is_empty()
        })
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = Vec::new();
        match cx.view_of::<Revision>() {
            Some(View::Asking(revising, task)) => match revising.stage() {
                RevisingStage::Studying => keys.push(bind(Act::Enter, lang.hide_now())),
                RevisingStage::Answering => {
                    keys.extend(numbered(task).map(|(number, choice)| key(number, choice.clone()).quiet()));
                    keys.extend(task.choices().is_empty().then(|| bind(Act::Enter, lang.send_answer())));
                    keys.push(bind(Act::Tab, lang.revision_give_up()));
                }
                RevisingStage::Marked { .. } => keys.push(bind(Act::Enter, lang.party_next())),
            },
            Some(View::Done(_)) => keys.push(key('r', lang.revision_again())),
            Some(View::Loading | View::Nothing) | None => {}
        }
        keys.push(bind(Act::Back, lang.back()));
        keys
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_revision()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (cx.lang, canvas.theme);
        let inner = canvas.panel(centred(area, 78, 22), "", Focus::On);
        let words = match cx.view_of::<Revision>() {
            Some(View::Asking(revising, task)) => {
                return self.draw_task(lang, canvas, rows(inner, 1).1, revising, task);
            }
            Some(View::Done(_)) => lang.revision_done(),
            Some(View::Nothing) => lang.revision_nothing(),
            Some(View::Loading) | None => lang.loading(),
        };
        canvas.line(inner, inner.height / 2, &words, theme.strong(theme.text), Align::Centre);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if self.is_typing(cx) && self.answer.edit(act) {
            return;
        }
        match (act, asking(cx)) {
            (Act::Back, _) => cx.close(),
            (Act::Key('r'), None) => cx.act(Action::Again),
            (_, Some((revising, task))) => {
                if let Some(action) = self.action(revising, task, act) {
                    self.answer.clear();
                    cx.act(action);
                }
            }
            (_, None) => {}
        }
    }
}
