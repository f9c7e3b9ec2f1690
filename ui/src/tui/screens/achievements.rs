//! The player's kept games of 2048.

use parlor_node::app::Place;
use parlor_node::app::achievements::{Achievements, Action};
use ratatui::layout::Rect;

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

#[derive(Default)]
pub(crate) struct AchievementsScreen {
    selection: Selection,
}

impl Screen for AchievementsScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Achievements)
    }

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
        let results = cx.view_of::<Achievements>().unwrap_or_default();
        if results.is_empty() {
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
        self.selection.draw(canvas, rows(inner, 1).1, results.len(), Focus::On, |canvas, row, at| {
            let kept = results[at];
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
        match act {
            Act::Back => cx.close(),
            Act::Key('b') => cx.go(Place::BoardOf2048),
            Act::Key('r') => cx.act(Action::Reset),
            act => {
                _ = self.selection.steer(act, cx.view_of::<Achievements>().map_or(0, |results| results.len()))
            }
        }
    }
}
