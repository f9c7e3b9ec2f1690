//! The parties to join and those that have been played, and opening a new one.

use parlor_node::app::parties::{Action, Parties, View};
use parlor_node::app::{Choice, Place, Value, frame};
use parlor_protocol::games::party::Kind;
use parlor_protocol::records::PartyId;
use ratatui::layout::Rect;

use super::form::{Form, now};
use super::question_sets;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{Column, Selection, cells, headings};
use crate::tui::widgets::question::in_the_middle;

const COLUMNS: [Column; 3] = [(16, Align::Left), (0, Align::Left), (32, Align::Left)];
/// The characters of a list of words.
const WORDS_FIELD: usize = 1_000;

#[derive(Default)]
pub(crate) struct PartiesScreen {
    /// Among the open parties, and then the past ones.
    selection: Selection,
}

/// What Enter does with a row.
enum Way {
    Join(PartyId),
    Return,
    Report(PartyId),
}

fn count(view: &View) -> usize {
    view.open.len() + view.past.len()
}

fn choices(cx: &Context) -> Vec<Choice> {
    cx.view_of::<Parties>().and_then(|view| view.form).unwrap_or_default()
}

fn new_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.lead_a_party(), lang.open(), |form, cx| {
        let (kind, words) = (cx.view_of::<Parties>().map(|view| view.kind), form.last_text().to_owned());
        now(move |cx| match kind {
            Some(Kind::Questions) => question_sets::choose(cx),
            _ => cx.act(Action::Open { words }),
        })
    });
    let kinds = choices(cx).into_iter().next().map(|row| row.values).unwrap_or_default();
    let memory = kinds.iter().position(|kind| *kind == Value::Party(Kind::Memory)).unwrap_or(kinds.len());
    form.choices(cx, choices, |value| Action::Choose(value).into())
        .field(lang.own_words(), Field::new(WORDS_FIELD))
        .only_if(0, memory)
        .optional()
        .note(lang.about_leading())
}

impl PartiesScreen {
    fn way(&self, cx: &Context) -> Option<Way> {
        let (view, at) = (cx.view_of::<Parties>()?, self.selection.at);
        match view.open.get(at) {
            Some(open) if cx.view().live_party().is_some_and(|own| own.state.id == open.id) => {
                Some(Way::Return)
            }
            Some(open) => cx.view().can_join_party(open.id).then_some(Way::Join(open.id)),
            None => view.past.get(at - view.open.len()).map(|(plan, _)| Way::Report(plan.id())),
        }
    }
}

impl Screen for PartiesScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Parties)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.parties()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let enter = self.way(cx).map(|way| match way {
            Way::Join(_) => lang.join_tournament(),
            Way::Return => lang.back_to_party(),
            Way::Report(_) => lang.see_party_report(),
        });
        let keys = [
            enter.map(|label| bind(Act::Enter, label)),
            (!choices(cx).is_empty()).then(|| key('n', lang.lead_a_party())),
            Some(key('p', lang.projector())),
            Some(bind(Act::Back, lang.back())),
            Some(bind(Act::Down, lang.choose())),
        ];
        keys.into_iter().flatten().collect()
    }

    fn subject(&self, cx: &Context, act: Act) -> String {
        match (act, self.way(cx)) {
            (Act::Enter, Some(Way::Join(id))) => id.to_string(),
            _ => String::new(),
        }
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_parties()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (cx.lang, canvas.theme);
        let inner = canvas.panel(centred(area, 100, area.height), "", Focus::Off);
        let Some(view) = cx.view_of::<Parties>().filter(|view| count(view) > 0) else {
            let words = format!("{}\n\n{}", lang.party_pitch(), lang.no_party_yet());
            return in_the_middle(canvas, inner, &words, theme.faint());
        };
        headings(canvas, inner, &COLUMNS, [lang.date(), lang.game(), lang.column_status()]);
        self.selection.draw(canvas, rows(inner, 1).1, count(&view), Focus::On, |canvas, line, at| {
            let (plan, title, status) = match view.open.get(at) {
                Some(open) => (&open.plan, &open.title, lang.open_party_line(open)),
                None => {
                    let (plan, title) = view.past[at - view.open.len()];
                    (plan, title, String::new())
                }
            };
            let values = [
                (cx.date(plan.at), theme.faint()),
                (lang.party_name(plan.kind, title.as_deref()), theme.plain()),
                (status, theme.strong(theme.good)),
            ];
            cells(canvas, line, &COLUMNS, values);
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(count) = cx.view_of::<Parties>().map(|view| count(&view)) else { return };
        match act {
            Act::Back => cx.close(),
            Act::Key('p') => cx.go(Place::Projector),
            Act::Key('n') => cx.open(new_form(cx)),
            _ => match self.selection.opened(act, count).and_then(|_| self.way(cx)) {
                Some(Way::Join(id)) => cx.act(frame::Action::JoinParty(id)),
                Some(Way::Return) => cx.act(frame::Action::ShowParty),
                Some(Way::Report(id)) => cx.go(Place::PartyReport(id)),
                None => {}
            },
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        if let Some(view) = cx.view_of::<Parties>() {
            self.selection.at = self.selection.at.min(count(&view).saturating_sub(1));
        }
    }
}
