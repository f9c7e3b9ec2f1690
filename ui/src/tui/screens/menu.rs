//! Menus: a list of things to do, each with its key.

use parlor_node::app::Place;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::list::Selection;

type Run = Box<dyn Fn(&mut Context)>;
type Items = Box<dyn Fn(&Context) -> Vec<Item>>;

pub(crate) struct Item {
    key: Option<char>,
    label: String,
    /// Shown at the right. For an item that can't be chosen, it says why.
    detail: String,
    run: Option<Run>,
}

pub(crate) fn item(
    key: impl Into<Option<char>>,
    label: String,
    run: impl Fn(&mut Context) + 'static,
) -> Item {
    Item { key: key.into(), label, detail: String::new(), run: Some(Box::new(run)) }
}

impl Item {
    pub(crate) fn detail(self, detail: String) -> Item {
        Item { detail, ..self }
    }

    pub(crate) fn disabled(self, why: Option<String>) -> Item {
        match why {
            Some(detail) => Item { detail, run: None, ..self },
            None => self,
        }
    }
}

pub(crate) fn item_keys(items: &[Item]) -> impl Iterator<Item = Binding> {
    items.iter().filter_map(|item| Some(key(item.key?, item.label.clone()).quiet()))
}

pub(crate) fn draw_items(
    canvas: &mut Canvas,
    area: Rect,
    items: &[Item],
    selection: &Selection,
    focus: Focus,
) {
    let theme = canvas.theme;
    selection.draw(canvas, area, items.len(), focus, |canvas, row, at| {
        let item = &items[at];
        let (letter, rest) = columns(row, 1, 2);
        let style = if item.run.is_some() { theme.plain() } else { theme.faint() };
        if let Some(key) = item.key {
            canvas.target(Rect { x: area.x, width: area.width, ..row }, Act::Key(key));
            let key_style = if item.run.is_some() { theme.strong(theme.accent) } else { style };
            canvas.line(
                letter,
                0,
                &key.to_string(),
                key_style.add_modifier(Modifier::UNDERLINED),
                Align::Left,
            );
        }
        canvas.line(rest, 0, &(item.detail.clone() + " "), theme.faint(), Align::Right);
        canvas.line(rest, 0, &item.label, style, Align::Left);
    });
}

/// Moves through the items, or runs the one that the act chooses.
pub(crate) fn act_on_items(cx: &mut Context, items: &[Item], selection: &mut Selection, act: Act) {
    let keyed = items.iter().position(|item| item.key.map(Act::Key) == Some(act));
    if let Some(at) = selection.opened(keyed.map_or(act, Act::Pick), items.len()) {
        match &items[at].run {
            Some(run) => run(cx),
            None => cx.say(items[at].detail.clone()),
        }
    }
}

/// A page that is only a menu. Its items are made afresh for every frame.
pub(crate) struct Menu {
    place: Option<Place>,
    title: fn(Lang) -> String,
    items: Items,
    selection: Selection,
}

impl Menu {
    pub(crate) fn new(title: fn(Lang) -> String, items: impl Fn(&Context) -> Vec<Item> + 'static) -> Menu {
        Menu { place: None, title, items: Box::new(items), selection: Selection::default() }
    }

    /// Has it draw the model of that place.
    pub(crate) fn at(self, place: Place) -> Menu {
        Menu { place: Some(place), ..self }
    }
}

impl Screen for Menu {
    fn place(&self) -> Option<Place> {
        self.place
    }

    fn title(&self, cx: &Context) -> String {
        (self.title)(cx.lang)
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let keys =
            [bind(Act::Down, lang.choose()), bind(Act::Enter, lang.open()), bind(Act::Back, lang.back())];
        keys.into_iter().chain(item_keys(&(self.items)(cx))).collect()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let items = (self.items)(cx);
        let inner =
            canvas.panel(centred(area, 68, items.len().min(100) as u16 + 4), &self.title(cx), Focus::On);
        draw_items(canvas, rows(rows(inner, inner.height - 1).0, 1).1, &items, &self.selection, Focus::On);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.close(),
            act => act_on_items(cx, &(self.items)(cx), &mut self.selection, act),
        }
    }
}
