//! A stack of screens over one shared context.

use std::time::Instant;

use parlor_node::Room;
use ratatui::layout::{Position, Rect};

use super::keys::Telex;
use crate::settings::ThemeName;
use crate::tui::act::Act;
use crate::tui::context::Order;
use crate::tui::context::{Context, Layer, Role, Screen};
use crate::tui::draw::{Depth, Theme};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::home::Home;
use crate::tui::screens::lobby::Lobby;

pub(super) struct App {
    pub(super) cx: Context,
    /// Never empty.
    pub(super) stack: Vec<Box<dyn Screen>>,
    depth: Depth,
    /// The theme for when the settings name none.
    usual_theme: ThemeName,
    pub(super) theme: Theme,
    /// When the page on top came in, until a key cuts its fade short.
    pub(super) fading_since: Option<Instant>,
    pub(super) pointer: Option<Position>,
    pub(super) targets: Vec<(Rect, Act)>,
    pub(super) telex: Telex,
    pub(super) last_key: Option<Instant>,
    pub(super) wishes: Wishes,
}

/// What the app asks of the loop that owns the terminal and the node.
#[derive(Default)]
pub(super) struct Wishes {
    pub(super) bell: bool,
    pub(super) quit: bool,
    pub(super) room: Option<Option<Room>>,
    pub(super) forget: Vec<Room>,
}

impl App {
    pub(super) fn new(cx: Context, depth: Depth, usual_theme: ThemeName) -> App {
        App {
            stack: vec![Box::new(Home::new(&cx))],
            theme: Theme::new(cx.settings.theme.unwrap_or(usual_theme), depth),
            cx,
            depth,
            usual_theme,
            fading_since: None,
            pointer: None,
            targets: Vec::new(),
            telex: Default::default(),
            last_key: None,
            wishes: Wishes::default(),
        }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1]
    }

    pub(super) fn act_on_top(&mut self, act: Act) {
        if let Some(top) = self.stack.last_mut() {
            top.act(&mut self.cx, act);
        }
    }

    /// Lets every screen catch up with the time and with its tasks.
    pub(super) fn update(&mut self) {
        self.carry_out_orders();
        if let Some(error) = self.cx.session.as_ref().and_then(|session| session.take_save_failure()) {
            self.cx.warn(error);
        }
        self.cx.note.take_if(|(_, until)| *until <= self.cx.now);
        loop {
            let top = self.stack.len() - 1;
            for (at, screen) in self.stack.iter_mut().enumerate() {
                screen.update(&mut self.cx, if at == top { Layer::Top } else { Layer::Covered });
            }
            if !self.cx.has_orders() {
                return;
            }
            self.carry_out_orders();
        }
    }

    pub(super) fn carry_out_orders(&mut self) {
        while let Some(order) = self.cx.take_order() {
            match order {
                Order::Open(screen) => self.open(screen),
                Order::Notice(message) => self.open(Box::new(Dialog::notice(message))),
                Order::Close => self.close_from(self.stack.len().max(2) - 1),
                Order::Restart => self.restart(),
                Order::Pass(act) => self.act_on_top(act),
                Order::EnterRoom(room) => self.wishes.room = Some(room),
                Order::Forget(rooms) => self.wishes.forget = rooms,
                Order::ApplySettings => {
                    self.theme = Theme::new(self.cx.settings.theme.unwrap_or(self.usual_theme), self.depth)
                }
                Order::Bell => self.wishes.bell |= self.cx.settings.bell,
                Order::Quit => self.wishes.quit = true,
            }
        }
    }

    fn restart(&mut self) {
        self.close_from(0);
        match self.cx.session {
            Some(_) => self.open(Box::new(Lobby::default())),
            None => self.open(Box::new(Home::new(&self.cx))),
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if screen.role() == Role::Match
            && let Some(older) = self.stack.iter().position(|screen| screen.role() == Role::Match)
        {
            self.close_from(older);
        }
        if screen.role() != Role::Overlay {
            self.fading_since = Some(self.cx.now);
        }
        self.stack.push(screen);
        self.targets.clear();
    }

    pub(super) fn close_from(&mut self, first: usize) {
        for mut screen in self.stack.split_off(first).into_iter().rev() {
            screen.close(&mut self.cx);
            if screen.role() != Role::Overlay {
                self.fading_since = Some(self.cx.now);
            }
        }
        self.targets.clear();
    }
}
