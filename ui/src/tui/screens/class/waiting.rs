//! All that a player with no seat sees of a class.

use parlor_protocol::replica::ClassStatus;
use ratatui::layout::Rect;

use super::forms;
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
    cx.open(forms::recovery_form(cx.lang, seats.flatten().unwrap_or(0)));
}

fn items(cx: &Context) -> Vec<Item> {
    let lang = cx.lang;
    let mut items = Vec::new();
    if cx.view().can_ask_for_seat() {
        let is_asking = cx.view().standing() == Some(ClassStatus::Asking);
        let label = if is_asking { lang.change_asked_name() } else { lang.ask_for_seat() };
        items.push(item('k', label, |cx| cx.open(forms::ask_form(cx))));
        items.push(item('o', lang.take_class_back(), take_class_back));
    }
    items.extend([
        item('e', lang.new_code(), |cx| cx.open(forms::new_code_form(cx.lang))),
        item('d', lang.join_by_address(), network::join),
        item('a', lang.account(), |cx| cx.open(account::menu())),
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

impl Screen for WaitingPage {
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
        let title = cx.node.room().map(|room| cx.lang.place_name(room)).unwrap_or_default();
        let inner =
            canvas.panel(centred(area, WIDTH, WORDS_HEIGHT + items.len() as u16 + 3), &title, Focus::On);
        let (words, menu) = rows(inner, WORDS_HEIGHT);
        let rest = canvas.paragraph(rows(words, 1).1, &standing, theme.strong(theme.accent), Align::Centre);
        canvas.paragraph(rows(rest, 1).1, &advice, theme.faint(), Align::Centre);
        draw_items(canvas, menu, &items, &self.selection, Focus::On);
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        match act {
            Act::Back => cx.open(Dialog::confirm(lang, lang.ask_sign_out(), lang.sign_out(), 'o')),
            Act::Answer(_) => cx.sign_out(),
            act => act_on_items(cx, &items(cx), &mut self.selection, act),
        }
    }
}
