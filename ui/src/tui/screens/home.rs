//! The title screen.

use parlor_node::app::Place;
use parlor_node::{Account, Room, accounts};
use parlor_protocol::games::Side;
use ratatui::layout::Rect;

use super::menu::{Item, act_on_items, draw_items, item, item_keys};
use super::settings::SettingsScreen;
use super::{account, class, hosting, network, rooms};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, GLYPH_HEIGHT, blend, centred, columns, glyphs_width, rows};
use crate::tui::widgets::list::Selection;
use crate::tui::widgets::sides::art;

const LOGO: &str = "PARLOR";
const MENU_WIDTH: u16 = 30;
const ROOMS_WIDTH: u16 = 36;
/// The open LAN and the latest rooms. A menu has them all.
const PLACES_SHOWN: usize = 7;

pub(crate) struct Home {
    accounts: Vec<Account>,
    rooms: Vec<Room>,
    selection: Selection,
}

fn change_room(cx: &mut Context) {
    match cx.node.room() {
        Some(_) => cx.enter_room(None),
        None => cx.open(network::room_form(cx.lang)),
    }
}

fn join_class(cx: &mut Context) {
    cx.open(class::join_form(cx.lang));
}

fn unless_guests_mind(cx: &mut Context, answer: char, run: fn(&mut Context)) {
    if !hosting::has_asked_about_guests(cx, answer) {
        run(cx);
    }
}

impl Home {
    pub(crate) fn new(cx: &Context) -> Home {
        let accounts = accounts(cx.node.folder().path()).unwrap_or_default().0;
        // A newcomer's first Enter registers, and everyone else's signs in.
        Home {
            selection: Selection::at(usize::from(accounts.is_empty())),
            accounts,
            rooms: rooms::remembered(cx),
        }
    }

    fn items(cx: &Context) -> Vec<Item> {
        let lang = cx.lang;
        let room = if cx.node.room().is_some() { lang.leave_room() } else { lang.private_room() };
        let mut items = vec![
            item('s', lang.sign_in(), account::sign_in),
            item('r', lang.register(), |cx| cx.open(account::register_form(cx))),
            item('o', lang.play_offline(), |cx| cx.go(Place::Alone)),
        ];
        if cx.may_see(Place::Picking) {
            items.push(item('n', lang.pick_my_name(), class::pick_name));
        }
        if cx.may_see(Place::Boards) {
            items.extend([
                item('b', lang.leaderboard(), |cx| cx.go(Place::Boards)),
                item('t', lang.tournaments(), |cx| cx.go(Place::Tournaments)),
                hosting::menu_item(cx),
            ]);
        }
        items.extend([
            item('j', lang.join_class(), |cx| unless_guests_mind(cx, 'j', join_class)),
            item('d', lang.teach_a_class(), |cx| unless_guests_mind(cx, 'd', Context::teach)),
            item('p', room, |cx| unless_guests_mind(cx, 'p', change_room)),
            item('g', lang.settings(), |cx| cx.open(SettingsScreen::default())),
            item('q', lang.exit(), |cx| unless_guests_mind(cx, 'q', Context::quit)),
        ]);
        items
    }

    fn places(&self, cx: &Context) -> Vec<Item> {
        if self.rooms.is_empty() {
            return Vec::new();
        }
        let mut places = rooms::places(cx, &self.rooms);
        places.truncate(PLACES_SHOWN);
        places.push(item('m', cx.lang.more_or_forget(), |cx| cx.open(rooms::menu(cx))));
        places
    }

    fn draw_menus(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (items, places) = (Home::items(cx), self.places(cx));
        let width = if places.is_empty() { MENU_WIDTH } else { MENU_WIDTH + 3 + ROOMS_WIDTH };
        let (left, right) = columns(centred(area, width, area.height), MENU_WIDTH, 3);
        draw_items(canvas, left, &items, &self.selection, Focus::On);
        if !places.is_empty() {
            let inner = canvas.panel(rows(right, places.len() as u16 + 2).0, &cx.lang.rooms(), Focus::Off);
            let inner = Rect { x: inner.x - 1, width: inner.width + 2, ..inner };
            draw_items(canvas, inner, &places, &Selection::default(), Focus::Off);
        }
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let scale = area.height / 4;
        // The O is the game's own ring, which is as wide as it is high.
        let ring = GLYPH_HEIGHT * scale;
        let mut x = centred(area, glyphs_width(LOGO.len() - 1, scale) + scale + ring, 1).x;
        for (letter, at) in LOGO.chars().zip(0..) {
            let colour = blend(theme.marks[0], theme.accent, at as f32 / 5.0);
            match letter {
                'O' => art(canvas, Rect::new(x, 2 * area.y, ring, ring), Side::Second, theme.marks[1]),
                _ => canvas.glyphs(x, 2 * area.y, &letter.to_string(), scale, colour),
            }
            x += scale + if letter == 'O' { ring } else { glyphs_width(1, scale) };
        }
    }
}

impl Screen for Home {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let keys = [
            bind(Act::Down, lang.choose()),
            bind(Act::Enter, lang.open()),
            key('i', lang.import_account()),
            key('v', lang.other_language()),
        ];
        let keys = keys.into_iter().chain(cx.class_room().map(|_| key('e', lang.new_code())));
        keys.chain(item_keys(&Home::items(cx))).chain(item_keys(&self.places(cx))).collect()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_parlor()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let items = Home::items(cx);
        let logo = if area.width >= 120 && area.height >= 36 { 12 } else { 8 };
        let height = items.len().max(self.places(cx).len() + 2) as u16;
        let (top, rest) = rows(centred(area, area.width, logo + height + 4), logo);
        Home::draw_logo(canvas, top);
        // The smallest window has no other line to spare.
        let (line, style) =
            match self.accounts.iter().find(|it| cx.node_state.interrupted.contains(&it.player)) {
                Some(account) => (lang.match_is_waiting(&account.name), theme.strong(theme.accent)),
                None => (lang.tagline(), theme.faint()),
            };
        canvas.line(rest, 0, &line, style, Align::Centre);
        let (menu, below) = rows(rows(rest, 2).1, height + 1);
        self.draw_menus(cx, canvas, menu);
        let network = network::status(cx);
        let place = lang.present_place(cx);
        canvas.line(
            below,
            0,
            &Vec::from_iter(place.into_iter().chain([network])).join(" · "),
            theme.faint(),
            Align::Centre,
        );
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Answer('p') => change_room(cx),
            Act::Answer('j') => join_class(cx),
            Act::Key(key @ ('0'..='9' | 'm')) if hosting::has_asked_about_guests(cx, key) => {}
            Act::Key(key @ ('0'..='9' | 'm')) | Act::Answer(key @ ('0'..='9' | 'm')) => {
                act_on_items(cx, &self.places(cx), &mut Selection::default(), Act::Key(key));
            }
            Act::Answer('d') => cx.teach(),
            Act::Answer('q') => cx.quit(),
            Act::Key('e') => cx.open(class::new_code_form(cx.lang)),
            Act::Key('i') => cx.open(account::import_form(cx.lang)),
            Act::Key('v') => super::settings::switch_language(cx),
            act => act_on_items(cx, &Home::items(cx), &mut self.selection, act),
        }
    }
}
