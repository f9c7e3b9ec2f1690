//! The player's kept games of 2048.

use parlor_node::{Kept, Session};
use ratatui::layout::Rect;

use super::boards::Boards;
use super::dialog::Dialog;
use crate::text::{self, clock};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells, headings};

const COLUMNS: [Column; 7] = [
    (4, Align::Right),
    (17, Align::Right),
    (6, Align::Right),
    (10, Align::Right),
    (8, Align::Right),
    (9, Align::Right),
    (0, Align::Right),
];

pub(crate) struct Achievements {
    kept: Vec<Kept>,
    selection: Selection,
}

impl Achievements {
    pub(crate) fn new(cx: &Context) -> Achievements {
        Achievements {
            kept: cx.session.as_ref().map(Session::achievements).unwrap_or_default(),
            selection: Selection::default(),
        }
    }

    pub(crate) fn at_score(mut self, score: u64) -> Achievements {
        self.selection.at = self.kept.iter().rposition(|kept| kept.score == score).unwrap_or(0);
        self
    }
}

impl Screen for Achievements {
    fn title(&self, cx: &Context) -> String {
        cx.lang.achievements_2048()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![
            bind(Act::Down, lang.scroll()),
            key('b', lang.top_20()),
            key('r', lang.reset()),
            bind(Act::Back, lang.back()),
        ]
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_achievements()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let inner = canvas.panel(centred(area, 80, area.height), "", Focus::Off);
        if self.kept.is_empty() {
            canvas.paragraph(centred(inner, 60, 2), &lang.nothing_kept(), theme.faint(), Align::Centre);
            return;
        }
        let names = [
            lang.date(),
            lang.column_size(),
            lang.column_score(),
            lang.column_steps(),
            lang.time(),
            lang.column_assisted(),
        ];
        headings(canvas, inner, &COLUMNS, ["#".to_owned()].into_iter().chain(names));
        self.selection.draw(canvas, rows(inner, 1).1, self.kept.len(), Focus::On, |canvas, row, at| {
            let kept = self.kept[at];
            let values = [
                (at + 1).to_string(),
                cx.date(kept.at),
                text::side_by_side(kept.size),
                kept.score.to_string(),
                kept.steps.to_string(),
                clock(kept.seconds.into()),
                if kept.assisted { lang.yes() } else { String::new() },
            ];
            cells(canvas, row, &COLUMNS, values.map(|value| (value, theme.plain())));
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        match act {
            Act::Back => cx.close(),
            Act::Key('b') => cx.open(Boards::of_2048()),
            Act::Key('r') => cx.open(Dialog::confirm(lang, lang.ask_reset_achievements(), lang.reset(), 'r')),
            Act::Answer(_) => match cx.session.as_mut().map(Session::reset_achievements) {
                Some(Err(error)) => cx.warn(error),
                _ => *self = Achievements::new(cx),
            },
            act => _ = self.selection.opened(act, self.kept.len()),
        }
    }
}
