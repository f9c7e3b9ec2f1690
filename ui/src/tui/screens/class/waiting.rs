//! All that a player with no seat sees of a class.

use parlor_protocol::replica::ClassStatus;
use ratatui::layout::Rect;

use super::forms;
use crate::text;
use crate::tui::act::{Act, Binding, bind};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::menu::{Item, act_on_items, draw_items, item, item_keys};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::{account, network};
use crate::tui::widgets::list::Selection;

const WIDTH: u16 = 68;
/// Where they stand, what to do about it, and the space around those.
const WORDS_HEIGHT: u16 = 7;

#[derive(Default)]
pub(crate) struct WaitingPage {
    selection: Selection,
}

fn take_class_back(cx: &mut Context) {
    let seats = cx.query(|replica| replica.class().map(|class| class.seats.len()));
    cx.open(forms::recovery_form(seats.flatten().unwrap_or(0)));
}

fn items(cx: &Context) -> Vec<Item> {
    let mut items = Vec::new();
    if cx.view().can_ask_for_seat() {
        let is_asking = cx.view().standing() == Some(ClassStatus::Asking);
        let label = if is_asking { text::change_asked_name() } else { text::ask_for_seat() };
        items.push(item('k', label, |cx| cx.open(forms::ask_form(cx))));
        items.push(item('o', text::take_class_back(), take_class_back));
    }
    items.extend([
        item('e', text::new_code(), |cx| cx.open(forms::new_code_form())),
        item('d', text::join_by_address(), network::join),
        item('a', text::account(), |cx| cx.open(account::menu())),
        item('g', text::settings(), |cx| cx.open(SettingsScreen::default())),
    ]);
    items
}

/// Where the player stands, and what comes next.
fn lines(cx: &Context) -> (String, String) {
    let Some(membership) = cx.view().membership() else {
        let advice = if cx.node_state.loaded { text::class_not_here() } else { String::new() };
        return (text::one_moment(), advice);
    };
    let advice = match membership.standing {
        Some(ClassStatus::Removed) => String::new(),
        Some(ClassStatus::Asking) if cx.node_state.peers == 0 => text::nobody_to_admit_you(),
        _ => text::seat_opens_the_class(),
    };
    (text::membership_line(membership), advice)
}

impl Screen for WaitingPage {
    fn title(&self, _: &Context) -> String {
        text::class()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let keys = [
            bind(Act::Down, text::choose()),
            bind(Act::Enter, text::open()),
            bind(Act::Back, text::sign_out()),
        ];
        keys.into_iter().chain(item_keys(&items(cx))).collect()
    }

    fn help(&self, _: &Context) -> String {
        format!("{}\n\n{}", text::seat_opens_the_class(), text::about_asking())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (theme, items, (standing, advice)) = (canvas.theme, items(cx), lines(cx));
        let title = cx.node.room().map(text::place_name).unwrap_or_default();
        let inner =
            canvas.panel(centred(area, WIDTH, WORDS_HEIGHT + items.len() as u16 + 3), &title, Focus::On);
        let (words, menu) = rows(inner, WORDS_HEIGHT);
        let rest = canvas.paragraph(rows(words, 1).1, &standing, theme.strong(theme.accent), Align::Centre);
        canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Centre);
        draw_items(canvas, menu, &items, &self.selection, Focus::On);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.open(Dialog::confirm(text::ask_sign_out(), text::sign_out(), 'o')),
            Act::Answer(_) => cx.sign_out(),
            act => act_on_items(cx, &items(cx), &mut self.selection, act),
        }
    }
}
