//! A stack of screens over one shared context.

use std::time::Instant;

use parlor_node::Room;
use parlor_node::app::Place;
use ratatui::layout::{Position, Rect};

use super::guard::{Guard, Meaning};
use super::keys::Telex;
use crate::settings::ThemeName;
use crate::tui::act::Act;
use crate::tui::context::ShellRequest;
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::{Depth, Theme};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::home::Home;
use crate::tui::screens::places::screen_at;

pub(super) struct App {
    pub(super) cx: Context,
    /// Never empty.
    pub(super) stack: Vec<Box<dyn Screen>>,
    /// Whether the screens are those of someone with no seat in the node's class.
    is_outside: bool,
    /// Whether to open the projector as soon as someone with a seat has signed in.
    pub(super) awaits_projector: bool,
    /// The guests' requests to come back that the host has been told of.
    pub(super) told_of: Vec<u64>,
    depth: Depth,
    /// The theme for when the settings name none.
    usual_theme: ThemeName,
    pub(super) theme: Theme,
    /// When the page on top came in, until a key cuts its fade short.
    pub(super) fading_since: Option<Instant>,
    pub(super) pointer: Option<Position>,
    /// What a click does where. Later ones lie on top.
    pub(super) targets: Vec<(Rect, Meaning)>,
    /// Counts the times that a screen has opened or closed.
    pub(super) screens_changed: u64,
    pub(super) guard: Guard,
    /// A key that is taken at that time, unless it turns out to be held down.
    pub(super) waiting: Option<(Meaning, Instant)>,
    pub(super) telex: Telex,
    pub(super) last_key: Option<Instant>,
    pub(super) wishes: Wishes,
}

/// What the app asks of the loop that owns the terminal and the node.
#[derive(Default)]
pub(super) struct Wishes {
    pub(super) bell: bool,
    pub(super) quit: bool,
    pub(super) teach: bool,
    pub(super) room: Option<Option<Room>>,
    pub(super) forget: Vec<Room>,
}

impl App {
    pub(super) fn new(cx: Context, depth: Depth, usual_theme: ThemeName) -> App {
        App {
            stack: vec![Box::new(Home::new(&cx))],
            is_outside: cx.is_outside(),
            awaits_projector: false,
            told_of: Vec::new(),
            theme: Theme::new(cx.settings.theme.unwrap_or(usual_theme), depth),
            cx,
            depth,
            usual_theme,
            fading_since: None,
            pointer: None,
            targets: Vec::new(),
            screens_changed: 0,
            guard: Guard::default(),
            waiting: None,
            telex: Default::default(),
            last_key: None,
            wishes: Wishes::default(),
        }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1]
    }

    /// The screen under any that are drawn over it.
    pub(super) fn page(&self) -> &dyn Screen {
        let page = self.stack.iter().rfind(|screen| screen.role() != ScreenKind::Overlay);
        &**page.unwrap_or(&self.stack[0])
    }

    pub(super) fn act_on_top(&mut self, act: Act) {
        let is_held = self.cx.is_held();
        if let Some(top) = self.stack.last_mut().filter(|top| !is_held || top.role() == ScreenKind::Overlay) {
            top.act(&mut self.cx, act);
        }
    }

    /// Lets every screen catch up with the time and with its tasks.
    pub(super) fn update(&mut self) {
        self.hear_door();
        self.update_screens();
        self.see_keys(false);
        if self.waiting.as_ref().is_some_and(|(_, due)| *due <= self.cx.now) {
            self.take_waiting_key();
        }
    }

    pub(super) fn update_screens(&mut self) {
        self.carry_out_orders();
        self.follow_seat();
        if let Some(barred) = self.page().place().filter(|place| self.cx.bars(*place)) {
            self.leave(|at| at == barred);
            self.cx.say(self.cx.lang.game_is_barred());
        }
        let now = self.cx.now;
        self.cx.note.take_if(|(_, until)| *until <= now);
        loop {
            self.cx.show(self.page().place());
            let top = self.stack.len() - 1;
            for (at, screen) in self.stack.iter_mut().enumerate() {
                screen.update(&mut self.cx, if at == top { Layer::Top } else { Layer::Covered });
            }
            // After the screens, so that a form has closed before what came of it is shown.
            self.cx.obey();
            if !self.cx.has_orders() {
                return;
            }
            self.carry_out_orders();
        }
    }

    pub(super) fn carry_out_orders(&mut self) {
        while let Some(order) = self.cx.take_order() {
            match order {
                ShellRequest::Open(screen) => self.open(screen),
                ShellRequest::Go(place) => self.go(place),
                ShellRequest::Leave(place) => self.leave(|at| at == place),
                ShellRequest::Ask(asked) => self.open(Box::new(Dialog::question(self.cx.lang, asked))),
                ShellRequest::Notice(message) => self.open(Box::new(Dialog::notice(self.cx.lang, message))),
                ShellRequest::Close => self.close_from(self.stack.len().max(2) - 1),
                ShellRequest::Restart => self.restart(),
                ShellRequest::Pass(act) => self.act_on_top(act),
                ShellRequest::EnterRoom(room) => self.wishes.room = Some(room),
                ShellRequest::Forget(rooms) => self.wishes.forget = rooms,
                ShellRequest::ApplySettings => {
                    self.theme = Theme::new(self.cx.settings.theme.unwrap_or(self.usual_theme), self.depth)
                }
                ShellRequest::Bell => self.wishes.bell |= self.cx.settings.bell,
                ShellRequest::Quit => self.wishes.quit = true,
                ShellRequest::Teach => (self.wishes.quit, self.wishes.teach) = (true, true),
            }
        }
    }

    fn restart(&mut self) {
        self.close_from(0);
        self.is_outside = self.cx.is_outside();
        self.open(self.first_screen());
    }

    fn first_screen(&self) -> Box<dyn Screen> {
        let home = self.cx.session.as_ref().and_then(|_| screen_at(&self.cx, self.cx.home()));
        home.unwrap_or_else(|| Box::new(Home::new(&self.cx)))
    }

    /// Follows the player into a class's lobby as they get a seat, and out of all its screens as they
    /// lose it. Their own match stays up, so that they learn how it ended.
    fn follow_seat(&mut self) {
        if std::mem::replace(&mut self.is_outside, self.cx.is_outside()) == self.is_outside {
            return;
        }
        let own_match = self.stack.iter().position(|screen| screen.role() == ScreenKind::Match);
        let own_match = own_match.map(|at| self.stack.remove(at));
        if self.is_outside {
            self.close_from(1);
        }
        self.stack[0] = self.first_screen();
        self.stack.extend(own_match);
        self.screens_changed += 1;
        if !self.is_outside && std::mem::take(&mut self.awaits_projector) {
            self.go(Place::Projector);
        }
    }

    fn go(&mut self, place: Place) {
        // There is one match at a time, and nobody watches another meanwhile.
        if place == Place::Match {
            self.leave(|at| matches!(at, Place::Match | Place::Watch(_)));
        }
        // The application leads to these even if they are open already.
        if matches!(place, Place::Party | Place::QuestionSets) {
            self.leave(|at| at == place);
        }
        if let Some(screen) = screen_at(&self.cx, place) {
            self.open(screen);
        }
    }

    /// Closes the first screen at such a place, and all over it.
    fn leave(&mut self, is_meant: impl Fn(Place) -> bool) {
        if let Some(first) = self.stack.iter().position(|screen| screen.place().is_some_and(&is_meant)) {
            self.close_from(first.max(1));
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if screen.role() != ScreenKind::Overlay {
            self.fading_since = Some(self.cx.now);
        }
        self.stack.push(screen);
        self.screens_changed += 1;
        self.targets.clear();
    }

    pub(super) fn close_from(&mut self, first: usize) {
        if self.stack.split_off(first).iter().any(|screen| screen.role() != ScreenKind::Overlay) {
            self.fading_since = Some(self.cx.now);
        }
        self.screens_changed += 1;
        self.targets.clear();
    }
}
