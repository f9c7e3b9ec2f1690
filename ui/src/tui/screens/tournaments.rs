//! The list of tournaments, and opening a new one.

use parlor_node::app::Place;
use parlor_node::app::tournaments::{Action, Progress, Tournaments};
use parlor_protocol::limits::MAX_TITLE_CHARS;
use ratatui::layout::Rect;

use super::form::{Form, now};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 3] = [(16, Align::Left), (26, Align::Left), (0, Align::Left)];

#[derive(Default)]
pub(crate) struct TournamentsScreen {
    selection: Selection,
}

fn new_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.new_tournament(), lang.open(), |form, _| {
        let name = form.last_text().to_owned();
        now(move |cx| cx.act(Action::Open { name }))
    });
    let choices = |cx: &Context| cx.view_of::<Tournaments>().and_then(|view| view.form).unwrap_or_default();
    form.choices(cx, choices, |value| Action::Choose(value).into())
        .field(lang.title(), Field::new(MAX_TITLE_CHARS))
        .optional()
}

impl Screen for TournamentsScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Tournaments)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.tournaments()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![
            bind(Act::Enter, lang.open()),
            key('n', lang.new_tournament()),
            key('p', lang.projector()),
            bind(Act::Back, lang.back()),
            bind(Act::Down, lang.choose()),
        ]
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.about_tournaments(), cx.lang.about_arenas())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme) = (cx.lang, canvas.theme);
        let inner = canvas.panel(centred(area, 100, area.height), "", Focus::Off);
        let Some(view) = cx.view_of::<Tournaments>().filter(|view| !view.rows.is_empty()) else {
            canvas.paragraph(centred(inner, 60, 3), &lang.no_tournaments(), theme.faint(), Align::Centre);
            return;
        };
        headings(canvas, inner, &COLUMNS, [lang.date(), lang.tournament(), lang.column_status()]);
        self.selection.draw(canvas, rows(inner, 1).1, view.rows.len(), Focus::On, |canvas, line, at| {
            let row = &view.rows[at];
            let style = match row.progress {
                Progress::Open(_) => theme.strong(theme.good),
                Progress::UnderWay => theme.plain().fg(theme.accent),
                Progress::Won(_) => theme.plain(),
                Progress::NoChampion => theme.faint(),
            };
            let values = [
                (cx.date(row.plan.at), theme.faint()),
                (lang.event_name(&row.plan, &row.name), theme.plain()),
                (lang.progress_line(&row.progress), style),
            ];
            cells(canvas, line, &COLUMNS, values);
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(view) = cx.view_of::<Tournaments>() else { return };
        match (act, view.own.map(|opening| opening.id)) {
            (Act::Back, _) => cx.close(),
            (Act::Key('p'), _) => cx.go(Place::Projector),
            (Act::Key('n'), Some(id)) => cx.go(Place::Tournament(id)),
            (Act::Key('n'), None) if view.form.is_some() => cx.open(new_form(cx)),
            (Act::Key('n'), None) => cx.say(cx.lang.sign_in_to_organise()),
            _ => {
                if let Some(id) = self.selection.opened(act, view.rows.len()).map(|at| view.rows[at].id) {
                    cx.go(Place::Tournament(id));
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        if let Some(view) = cx.view_of::<Tournaments>() {
            self.selection.at = self.selection.at.min(view.rows.len().saturating_sub(1));
        }
    }
}
