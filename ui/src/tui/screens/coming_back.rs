//! Guests whose browsers have forgotten them, and who ask the host to let them back in.

use parlor_node::app::Place;
use parlor_node::app::hosting::{Action, Hosting};
use parlor_node::hosting::Returning;
use ratatui::layout::Rect;

use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::widgets::list::{Column, Selection, cells};

const COLUMNS: [Column; 2] = [(0, Align::Left), (54, Align::Left)];

#[derive(Default)]
pub(super) struct ComingBack {
    asking: Vec<Returning>,
    selection: Selection,
}

fn let_all_back(cx: &Context) -> Option<Action> {
    cx.view_of::<Hosting>()??.let_all_back
}

impl ComingBack {
    fn selected(&self) -> Option<u64> {
        self.asking.get(self.selection.at).map(|it| it.id)
    }
}

impl Screen for ComingBack {
    fn place(&self) -> Option<Place> {
        Some(Place::Hosting)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = vec![bind(Act::Back, lang.back()), bind(Act::Enter, lang.readmit())];
        keys.extend(let_all_back(cx).map(|_| key('a', lang.let_all_back())));
        keys.extend([key('x', lang.turn_away()), bind(Act::Down, lang.choose()).quiet()]);
        keys
    }

    fn subject(&self, cx: &Context, act: Act) -> String {
        if act == Act::Key('a') {
            format!("{:?}", let_all_back(cx))
        } else {
            format!("{:?}", self.selected())
        }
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
            cells(
                canvas,
                line,
                &COLUMNS,
                [(it.name.clone(), theme.plain()), (lang.returning_line(it), style)],
            );
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (act, self.selected()) {
            (Act::Back, _) => cx.close(),
            (Act::Enter, Some(selected)) => cx.act(Action::LetBack(selected)),
            (Act::Key('x'), Some(selected)) => cx.act(Action::TurnAway(selected)),
            (Act::Key('a'), _) => let_all_back(cx).into_iter().for_each(|all| cx.act(all)),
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
        let lang = cx.lang;
        cx.note.take_if(|(note, _)| self.asking.iter().any(|it| *note == lang.guest_asks_back(&it.name)));
        let selected = self.selected();
        self.asking = cx.view_of::<Hosting>().flatten().map(|view| view.returning).unwrap_or_default();
        self.selection.at = self.asking.iter().position(|it| Some(it.id) == selected).unwrap_or(0);
        if self.asking.is_empty() {
            cx.close();
        }
    }
}
