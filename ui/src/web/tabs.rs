//! A visitor's tabs, and the pages that they show.

use std::collections::BTreeMap;
use std::sync::Arc;

use parlor_node::app::{Effect, Notice, Place};

use super::context::{Act, Context, Dialog, Page};
use super::paths::path;
use super::registry::{Tab, TabRole};
use super::taps::{Tap, Tapped};
use super::{frame, pages};

/// Pages may send a tab on, but not round in a circle.
const MAX_REDIRECTS: usize = 4;

#[derive(Default)]
pub(super) struct Tabs {
    windows: Vec<Window>,
    /// By path: those that a tab shows, and those that last.
    pages: BTreeMap<String, Box<dyn Page>>,
    /// Whether `pages` are those of a guest with no seat in the class.
    is_outside: bool,
    /// What happened while there was no tab: where the next should go, and the last thing to say.
    missed: (Option<Place>, Option<Notice>),
}

struct Window {
    tab: Tab,
    /// What it asks, under a name that no other question has had.
    question: Option<(String, Dialog)>,
    /// Whether it was sent away from its last page, which the browser's Back should then skip.
    was_sent_on: bool,
}

fn named(dialog: Dialog) -> (String, Dialog) {
    (format!("q{:08x}", rand::random::<u32>()), dialog)
}

impl Window {
    fn path(&self) -> &str {
        &self.tab.ticket.path
    }

    /// The page or the question that it shows.
    fn subject(&self, cx: &Context, page: &dyn Page) -> String {
        match &self.question {
            Some((name, _)) => name.clone(),
            None => format!("{} {}", self.path(), page.subject(cx)),
        }
    }
}

impl Tabs {
    pub(super) fn len(&self) -> usize {
        self.windows.len()
    }

    pub(super) fn are_all_at_the_host(&self) -> bool {
        self.windows.iter().all(|window| window.tab.ticket.address.is_loopback())
    }

    fn is_shown(&self, path: &str) -> bool {
        self.windows.iter().any(|window| window.path() == path)
    }

    fn shown_paths(&self) -> Vec<String> {
        self.pages.keys().filter(|path| self.is_shown(path)).cloned().collect()
    }

    pub(super) fn follow_lobby(&self, cx: &Context) -> bool {
        self.pages.iter().any(|(path, page)| self.is_shown(path) && page.follows_lobby(cx))
    }

    /// A match that ends while the guest is away is news, wherever they come back to.
    pub(super) fn note_ending(&mut self) {
        if self.windows.is_empty() {
            self.missed.0 = Some(Place::Match);
        }
    }

    pub(super) fn add(&mut self, cx: &mut Context, mut tab: Tab) {
        self.follow_standing(cx);
        let (id, wanted) = (tab.id, std::mem::take(&mut tab.ticket.path));
        let (place, notice) = std::mem::take(&mut self.missed);
        let place = place.or((cx.view().is_playing() && wanted == "/").then_some(Place::Match));
        self.windows.push(Window { tab, question: None, was_sent_on: false });
        self.go(cx, |window| window.tab.id == id, &place.map_or(wanted, path));
        if let Some(notice) = notice {
            cx.tell(notice);
        }
    }

    pub(super) fn retain(&mut self, cx: &mut Context, stays: impl Fn(&Tab) -> bool) {
        let before = self.shown_paths();
        self.windows.retain(|window| stays(&window.tab));
        self.leave_deserted(cx, before);
    }

    /// A guest who gains or loses a seat has other pages from then on, and keeps none of the old ones.
    fn follow_standing(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.is_outside, cx.is_outside()) == cx.is_outside() {
            return;
        }
        let shown = self.shown_paths();
        for (path, mut page) in std::mem::take(&mut self.pages) {
            if shown.contains(&path) {
                page.leave(cx);
            }
        }
        for path in shown {
            self.go(cx, |window| window.path() == path, &path);
        }
    }

    /// Takes some tabs to a path, or to the visitor's home if that is no page of theirs.
    fn go(&mut self, cx: &mut Context, moves: impl Fn(&Window) -> bool, wanted: &str) {
        if !self.windows.iter().any(&moves) {
            return;
        }
        let before = self.shown_paths();
        let home = matches!(cx.role, TabRole::Guest(_)).then_some("/");
        let Some(path) = [Some(wanted), home].into_iter().flatten().find(|path| {
            self.pages.contains_key(*path)
                || pages::open(cx, path).map(|page| self.pages.insert((*path).to_owned(), page)).is_some()
        }) else {
            return;
        };
        for window in self.windows.iter_mut().filter(|window| moves(window)) {
            path.clone_into(&mut window.tab.ticket.path);
            (window.question, window.was_sent_on) = (None, path != wanted);
        }
        self.leave_deserted(cx, before);
        if let Some(page) = self.pages.get_mut(path) {
            page.place().into_iter().for_each(|place| cx.app.enter(place));
            page.enter(cx);
        }
    }

    fn leave_deserted(&mut self, cx: &mut Context, shown_before: Vec<String>) {
        for path in shown_before {
            if !self.is_shown(&path)
                && let Some(mut page) = self.pages.remove(&path)
            {
                page.leave(cx);
                if page.lasts() {
                    self.pages.insert(path, page);
                }
            }
        }
        let shown = self.pages.iter().filter(|(path, _)| self.is_shown(path));
        cx.app.show(&Vec::from_iter(shown.filter_map(|(_, page)| page.place())));
    }

    /// Brings the pages and the open questions up to the facts, before anything is judged or drawn.
    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_standing(cx);
        for window in &mut self.windows {
            if let Some((_, Dialog::Question(asked))) = &window.question {
                let as_it_stands = cx.app.review(asked);
                if as_it_stands.as_ref() != Some(asked) {
                    window.question = as_it_stands.map(Dialog::Question).map(named);
                }
            }
        }
    }

    pub(super) fn tap(&mut self, cx: &mut Context, id: u64, Tapped { tap, subject, fields }: Tapped) {
        let Ok(tap) = serde_json::from_value(tap) else { return };
        self.catch_up(cx);
        if let Tap::Go(path) = &tap {
            return self.go(cx, |window| window.tab.id == id, path);
        }
        let Some(window) = self.windows.iter_mut().find(|window| window.tab.id == id) else { return };
        let path = window.path().to_owned();
        let Some(page) = self.pages.get_mut(&path) else { return };
        if subject.is_some_and(|meant| meant != window.subject(cx, &**page)) {
            return;
        }
        cx.attend_to(&window.tab);
        let place = page.place().unwrap_or(Place::Lobby);
        let open = window.question.take();
        let words = |words| Act { words, fields, is_confirmed: false };
        let action = match (tap, open) {
            (Tap::Yes, Some((_, Dialog::Question(asked)))) => {
                window.question = cx.app.confirm(asked).map(Dialog::Question).map(named);
                None
            }
            (Tap::Yes, Some((_, Dialog::Confirm { words, .. }))) => {
                frame::act(cx, &mut **page, &Act { words, is_confirmed: true, ..Act::default() });
                None
            }
            (Tap::Yes | Tap::No | Tap::Go(_), _) => None,
            (Tap::Choose(player), _) => {
                window.question = (!cx.is_outside()).then(|| named(Dialog::Challenge(player)));
                None
            }
            (Tap::Cell(cell), _) if page.place().is_some() => page.cell(cx, cell),
            (Tap::Swipe(direction), _) if page.place().is_some() => page.swipe(direction),
            (Tap::Cell(cell), _) => {
                page.act(cx, &words(format!("move {cell}")));
                None
            }
            (Tap::Swipe(direction), _) => {
                page.act(cx, &words(format!("slide {direction:?}").to_lowercase()));
                None
            }
            (Tap::Words(said), _) => {
                frame::act(cx, &mut **page, &words(said));
                None
            }
            (Tap::Do(action), open) => {
                window.question = open.filter(|(_, dialog)| dialog.stays_open_for(&action));
                Some(action)
            }
        };
        let asked = action.and_then(|action| cx.app.act(place, action)).map(Dialog::Question);
        if let Some(dialog) = asked.or(cx.orders.dialog.take()) {
            window.question = Some(named(dialog));
        }
        self.obey(cx);
    }

    /// Carries out what the application has asked for, and gives whether that has moved a tab.
    pub(super) fn obey(&mut self, cx: &mut Context) -> bool {
        let mut has_moved = false;
        while let Some(effect) = cx.app.take_effect() {
            has_moved |= matches!(effect, Effect::Open { .. } | Effect::Close(_));
            let is_away = self.windows.is_empty();
            match effect {
                Effect::Say(notice) | Effect::Warn(notice) if is_away => self.missed.1 = Some(notice),
                Effect::Say(notice) | Effect::Warn(notice) => cx.tell(notice),
                Effect::Hush => (cx.note, self.missed.1) = (None, None),
                // A banner makes the phone buzz.
                Effect::Ring => {}
                Effect::Open { from: None, to } if is_away => self.missed.0 = Some(to),
                Effect::Open { from, to } => {
                    let from = from.map(path);
                    self.go(cx, |window| from.as_ref().is_none_or(|from| window.path() == from), &path(to));
                }
                Effect::Close(place) => self.send_on(cx, place),
                Effect::Played => cx.has_played = true,
            }
        }
        has_moved
    }

    fn send_on(&mut self, cx: &mut Context, from: Place) {
        let there = self.windows.iter().filter(|window| window.path() == path(from));
        let ids = Vec::from_iter(there.map(|window| window.tab.id));
        self.go(cx, |window| ids.contains(&window.tab.id), &path(from.parent()));
        for window in self.windows.iter_mut().filter(|window| ids.contains(&window.tab.id)) {
            window.was_sent_on = true;
        }
    }

    pub(super) fn draw(&mut self, cx: &mut Context) {
        self.follow_standing(cx);
        for _ in 0..MAX_REDIRECTS {
            cx.app.update();
            for path in self.shown_paths() {
                if let Some(page) = self.pages.get_mut(&path) {
                    page.update(cx);
                }
            }
            if !self.obey(cx) {
                break;
            }
        }
        self.catch_up(cx);
        cx.tend_note();
        for window in &self.windows {
            let Some(page) = self.pages.get(window.path()) else { continue };
            // Each of a guest's browsers has its own token, and only some can be trusted with a secret.
            cx.attend_to(&window.tab);
            let dialog = window.question.as_ref().map(|(_, dialog)| dialog);
            let view = frame::draw(cx, &window.subject(cx, &**page), &**page, dialog, window.was_sent_on);
            let view = Arc::<str>::from(view);
            window.tab.view.send_if_modified(|shown| std::mem::replace(shown, Arc::clone(&view)) != view);
        }
    }
}
