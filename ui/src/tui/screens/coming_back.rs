//! Guests whose browsers have forgotten them, and who ask the host to let them back in.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells};
use crate::web::{Door, Returning};

const COLUMNS: [Column; 2] = [(0, Align::Left), (54, Align::Left)];

pub(super) struct ComingBack {
    door: Arc<Door>,
    asking: Vec<Returning>,
    selection: Selection,
}

impl ComingBack {
    pub(super) fn new(door: Arc<Door>) -> ComingBack {
        ComingBack { asking: door.returning(), door, selection: Selection::default() }
    }

    fn selected(&self) -> Option<u64> {
        self.asking.get(self.selection.at).map(|it| it.id)
    }

    fn latest(&self) -> Option<u64> {
        self.asking.iter().map(|it| it.id).max()
    }
}

impl Screen for ComingBack {
    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = vec![bind(Act::Back, lang.back()), bind(Act::Enter, lang.readmit())];
        keys.extend(self.asking.iter().any(|it| it.doubt.is_none()).then(|| key('a', lang.let_all_back())));
        keys.extend([key('x', lang.turn_away()), bind(Act::Down, lang.choose()).quiet()]);
        keys
    }

    fn subject(&self, _: &Context, act: Act) -> String {
        format!("{:?}", if act == Act::Key('a') { self.latest() } else { self.selected() })
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_coming_back()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let title = lang.asking_to_come_back(self.asking.len());
        let (list, advice) = rows(centred(area, 100, area.height), area.height - 2);
        canvas.paragraph(advice, &lang.about_coming_back(), theme.faint(), Align::Centre);
        let inner = canvas.panel(list, &title, Focus::On);
        self.selection.draw(canvas, inner, self.asking.len(), Focus::On, |canvas, line, at| {
            let it = &self.asking[at];
            let style = if it.doubt.is_some() { theme.strong(theme.bad) } else { theme.faint() };
            cells(canvas, line, &COLUMNS, [(it.name.clone(), theme.plain()), (it.small_print(lang), style)]);
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (act, self.selected().zip(self.latest())) {
            (Act::Back, _) => cx.close(),
            (Act::Enter, Some((selected, _))) => self.door.let_back(selected),
            (Act::Key('x'), Some((selected, _))) => self.door.turn_away(selected),
            (Act::Key('a'), Some((_, latest))) => self.door.let_all_back(latest),
            // A click only selects.
            (Act::Pick(at), _) => self.selection.at = at,
            (act, _) => _ = self.selection.steer(act, self.asking.len()),
        }
    }

    /// It closes once nobody asks.
    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Covered {
            return;
        }
        cx.note.take_if(|(note, _)| self.asking.iter().any(|it| *note == cx.lang.guest_asks_back(&it.name)));
        let selected = self.selected();
        self.asking = self.door.returning();
        self.selection.at = self.asking.iter().position(|it| Some(it.id) == selected).unwrap_or(0);
        if self.asking.is_empty() {
            cx.close();
        }
    }
}
