//! The game: a stack of screens over one shared context.

mod context;
mod frame;
mod input;
mod keys;
mod news;
mod run;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::time::Instant;

use context::Order;
pub(crate) use context::{Contest, Context, Task};
pub(crate) use keys::{Act, Binding, bind, key};
use parlor_node::Room;
use ratatui::layout::{Position, Rect};
pub(crate) use run::run;
pub(crate) use screen::{Role, Screen};

use crate::draw::{Depth, Theme};
use crate::screens::home::Home;
use crate::settings::ThemeName;

struct App {
    cx: Context,
    /// Never empty.
    stack: Vec<Box<dyn Screen>>,
    depth: Depth,
    /// The theme for when the settings name none.
    usual_theme: ThemeName,
    theme: Theme,
    /// When the page on top came in, until a key cuts its fade short.
    fading_since: Option<Instant>,
    pointer: Option<Position>,
    targets: Vec<(Rect, Act)>,
    telex: keys::Telex,
    last_key: Option<Instant>,
    wishes: Wishes,
}

/// What the app asks of the loop that owns the terminal and the node.
#[derive(Default)]
struct Wishes {
    bell: bool,
    quit: bool,
    room: Option<Option<Room>>,
}

impl App {
    fn new(cx: Context, depth: Depth, usual_theme: ThemeName) -> App {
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

    fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1]
    }

    fn act_on_top(&mut self, act: Act) {
        if let Some(top) = self.stack.last_mut() {
            top.act(&mut self.cx, act);
        }
    }

    /// Lets every screen catch up with the time and with its tasks.
    fn update(&mut self) {
        self.carry_out_orders();
        if let Some(error) = self.cx.session.as_ref().and_then(|session| session.take_save_failure()) {
            self.cx.warn(error);
        }
        self.cx.note.take_if(|(_, until)| *until <= self.cx.now);
        loop {
            let top = self.stack.len() - 1;
            for (at, screen) in self.stack.iter_mut().enumerate() {
                screen.update(&mut self.cx, at == top);
            }
            if self.cx.orders.is_empty() {
                return;
            }
            self.carry_out_orders();
        }
    }

    fn carry_out_orders(&mut self) {
        while !self.cx.orders.is_empty() {
            match self.cx.orders.remove(0) {
                Order::Open(screen) => self.open(screen),
                Order::Close => self.close_from(self.stack.len().max(2) - 1),
                Order::Restart(screen) => {
                    self.close_from(0);
                    self.open(screen);
                }
                Order::Pass(act) => self.act_on_top(act),
                Order::EnterRoom(room) => self.wishes.room = Some(room),
                Order::ApplySettings => {
                    self.theme = Theme::new(self.cx.settings.theme.unwrap_or(self.usual_theme), self.depth)
                }
                Order::Bell => self.wishes.bell |= self.cx.settings.bell,
                Order::Quit => self.wishes.quit = true,
            }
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

    fn close_from(&mut self, first: usize) {
        for mut screen in self.stack.split_off(first).into_iter().rev() {
            screen.close(&mut self.cx);
            if screen.role() != Role::Overlay {
                self.fading_since = Some(self.cx.now);
            }
        }
        self.targets.clear();
    }
}
