//! A student's lessons, which open from their page.

use parlor_node::app::Place;
use parlor_node::app::player::Player;
use parlor_node::classes::Progress;
use parlor_protocol::PlayerId;
use ratatui::layout::Rect;

use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 5] =
    [(0, Align::Left), (8, Align::Left), (7, Align::Right), (7, Align::Right), (9, Align::Right)];

pub(super) struct ProgressScreen {
    student: PlayerId,
    selection: Selection,
}

/// That of the student whose page is open, if the player may see it.
pub(super) fn progress(cx: &Context) -> Option<&Progress> {
    cx.view_of::<Player>()??.progress
}

impl ProgressScreen {
    pub(super) fn new(student: PlayerId) -> ProgressScreen {
        ProgressScreen { student, selection: Selection::default() }
    }
}

impl Screen for ProgressScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Player(self.student))
    }

    fn title(&self, cx: &Context) -> String {
        let name = cx.view_of::<Player>().flatten().and_then(|view| view.career.name.clone());
        Vec::from_iter(name.into_iter().chain([cx.lang.students_lessons()])).join(" · ")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        vec![bind(Act::Down, cx.lang.choose()), bind(Act::Back, cx.lang.back())]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, theme, Some(progress)) = (cx.lang, canvas.theme, progress(cx)) else { return };
        let inner = canvas.panel(centred(area, 64, area.height), &lang.attendance_line(progress), Focus::On);
        let (table, foot) = rows(inner, inner.height - 1);
        headings(canvas, table, &COLUMNS, lang.progress_headings());
        self.selection.draw(
            canvas,
            rows(table, 1).1,
            progress.lessons.len(),
            Focus::On,
            |canvas, row, at| {
                let lesson = &progress.lessons[at];
                let style = if lesson.is_present { theme.plain() } else { theme.faint() };
                cells(canvas, row, &COLUMNS, lang.progress_cells(lesson).map(|cell| (cell, style)));
            },
        );
        if let Some(line) = lang.outside_lessons_line(progress) {
            canvas.line(foot, 0, &line, theme.faint(), Align::Left);
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        if act == Act::Back {
            return cx.close();
        }
        self.selection.steer(act, progress(cx).map_or(0, |progress| progress.lessons.len()));
    }
}
