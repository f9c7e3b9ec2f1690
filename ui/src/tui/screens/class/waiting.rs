//! All that a player with no seat sees of a class.

use parlor_node::app::waiting::Waiting;
use parlor_node::app::{Place, frame};
use parlor_protocol::replica::ClassStatus;
use ratatui::layout::Rect;

use super::forms;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::menu::{Item, act_on_items, draw_items, item, item_keys};
use crate::tui::screens::network;
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::widgets::list::Selection;

const WIDTH: u16 = 68;
/// Where they stand, what to do about it, and the space around those.
const WORDS_HEIGHT: u16 = 7;

#[derive(Default)]
pub(crate) struct WaitingScreen {
    selection: Selection,
}

fn items(cx: &Context) -> Vec<Item> {
    let (lang, Some(view)) = (cx.lang, cx.view_of::<Waiting>()) else { return Vec::new() };
    let mut items = Vec::new();
    if view.can_ask {
        let label = if view.asked.is_some() { lang.change_asked_name() } else { lang.ask_for_seat() };
        let asked = view.asked.unwrap_or_default().to_owned();
        items.push(item('k', label, move |cx| cx.open(forms::ask_form(cx.lang, &asked))));
    }
    if let Some(seats) = view.recovery {
        items
            .push(item('o', lang.take_class_back(), move |cx| cx.open(forms::recovery_form(cx.lang, seats))));
    }
    items.extend([
        item('e', lang.new_code(), |cx| cx.open(forms::new_code_form(cx.lang))),
        item('d', lang.join_by_address(), network::join),
        item('a', lang.account(), |cx| cx.go(Place::Account)),
        item('g', lang.settings(), |cx| cx.open(SettingsScreen::default())),
    ]);
    items
}

/// Where the player stands, and what comes next.
fn lines(cx: &Context) -> (String, String) {
    let lang = cx.lang;
    let Some(membership) = cx.view().membership() else {
        let advice = if cx.is_loaded { lang.class_not_here() } else { String::new() };
        return (lang.one_moment(), advice);
    };
    let advice = match membership.standing {
        Some(ClassStatus::Removed) => String::new(),
        Some(ClassStatus::Asking) if cx.node_state.peers == 0 => lang.nobody_to_admit_you(),
        _ => lang.seat_opens_the_class(),
    };
    (lang.membership_line(membership), advice)
}

impl Screen for WaitingScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Waiting)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let keys =
            [bind(Act::Down, lang.choose()), bind(Act::Enter, lang.open()), bind(Act::Back, lang.sign_out())];
        keys.into_iter().chain(item_keys(&items(cx))).collect()
    }

    fn help(&self, cx: &Context) -> String {
        format!("{}\n\n{}", cx.lang.seat_opens_the_class(), cx.lang.about_asking())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (theme, items, (standing, advice)) = (canvas.theme, items(cx), lines(cx));
        let title = cx.lang.present_place(cx).unwrap_or_default();
        let inner =
            canvas.panel(centred(area, WIDTH, WORDS_HEIGHT + items.len() as u16 + 3), &title, Focus::On);
        let (words, menu) = rows(inner, WORDS_HEIGHT);
        let rest = canvas.paragraph(rows(words, 1).1, &standing, theme.strong(theme.accent), Align::Centre);
        canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Centre);
        draw_items(canvas, menu, &items, &self.selection, Focus::On);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.act(frame::Action::SignOut),
            act => act_on_items(cx, &items(cx), &mut self.selection, act),
        }
    }
}
