//! A visitor's tabs, and the pages that they show.

use std::sync::Arc;

use parlor_node::app::{Effect, Notice, Place};

use super::context::{Context, Dialog, Page};
use super::paths::{self, path};
use super::phones::Phone;
use super::registry::Tab;
use super::taps::{Tap, Tapped};
use super::{frame, pages};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::PartyRole;

/// Pages may send a tab on, but not round in a circle.
const MAX_REDIRECTS: usize = 4;

#[derive(Default)]
pub(super) struct Tabs {
    windows: Vec<Window>,
    /// What happened while there was no tab: where the next should go, and the last thing to say.
    missed: (Option<Place>, Option<Notice>),
}

struct Window {
    tab: Tab,
    page: Box<dyn Page>,
    /// What it asks, under a name that no other question has had.
    question: Option<(String, Dialog)>,
    /// Whether it was sent away from its last page, which the browser's Back should then skip.
    was_sent_on: bool,
}

fn named(dialog: Dialog) -> (String, Dialog) {
    (format!("q{:08x}", rand::random::<u32>()), dialog)
}

/// What this visitor finds at a path, if anything.
fn place_at(cx: &Context, path: &str) -> Option<Place> {
    let place = paths::place(path).map(|place| if place == Place::Lobby { cx.home() } else { place });
    place.filter(|place| cx.may_see(*place))
}

impl Window {
    fn path(&self) -> &str {
        paths::split(&self.tab.ticket.path).1
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        [self.page.place()].into_iter().chain(self.page.also_shows().iter().copied())
    }

    /// The page or the question that it shows.
    fn subject(&self, cx: &Context) -> String {
        match &self.question {
            Some((name, _)) => name.clone(),
            None => format!("{} {}", self.path(), self.page.subject(cx)),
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

    pub(super) fn phones(&self) -> impl Iterator<Item = &Phone> {
        self.windows.iter().filter_map(|window| window.tab.phone.as_ref())
    }

    pub(super) fn are_all_in_other_hands(&self, me: PlayerId) -> bool {
        self.len() > 0 && self.phones().filter(|phone| !phone.is_for(me)).count() == self.len()
    }

    fn shown(&self) -> Vec<Place> {
        let mut shown = Vec::new();
        for place in self.windows.iter().flat_map(Window::places) {
            if !shown.contains(&place) {
                shown.push(place);
            }
        }
        shown
    }

    pub(super) fn follow_lobby(&self, cx: &Context) -> bool {
        self.windows.iter().any(|window| window.page.follows_lobby(cx))
    }

    /// A match that ends while the guest is away is news, wherever they come back to.
    pub(super) fn note_ending(&mut self) {
        if self.windows.is_empty() {
            self.missed.0 = Some(Place::Match);
        }
    }

    pub(super) fn add(&mut self, cx: &mut Context, tab: Tab) {
        let (id, wanted) = (tab.id, paths::split(&tab.ticket.path).1.to_owned());
        let (place, notice) = std::mem::take(&mut self.missed);
        let in_party =
            cx.view().live_party().filter(|own| own.state.role == PartyRole::Player).map(|_| Place::Party);
        let under_way = cx.view().is_playing().then_some(Place::Match).or(in_party);
        let place = place.or(under_way.filter(|_| wanted == "/"));
        let shown = self.shown();
        self.windows.push(Window { tab, page: pages::at(cx.home()), question: None, was_sent_on: false });
        self.arrive(cx, &shown, |window| window.tab.id == id, &place.map_or(wanted, path));
        if let Some(notice) = notice {
            cx.tell(notice);
        }
    }

    pub(super) fn retain(&mut self, cx: &mut Context, stays: impl Fn(&Tab) -> bool) {
        self.windows.retain(|window| stays(&window.tab));
        cx.app.show(&self.shown());
    }

    /// Takes some tabs to a path, or to the visitor's home if that is no page of theirs.
    fn go(&mut self, cx: &mut Context, moves: impl Fn(&Window) -> bool, wanted: &str) {
        self.arrive(cx, &self.shown(), moves, wanted);
    }

    fn arrive(
        &mut self,
        cx: &mut Context,
        shown_before: &[Place],
        moves: impl Fn(&Window) -> bool,
        wanted: &str,
    ) {
        let found = [wanted, "/"].into_iter().find_map(|path| Some((path, place_at(cx, path)?)));
        let Some((path, place)) = found.filter(|_| self.windows.iter().any(&moves)) else { return };
        for window in self.windows.iter_mut().filter(|window| moves(window)) {
            window.tab.ticket.path = paths::beside(&window.tab.ticket.path, path);
            (window.page, window.question, window.was_sent_on) = (pages::at(place), None, path != wanted);
        }
        cx.app.show(&self.shown());
        if shown_before.contains(&place) {
            cx.app.enter(place);
        }
    }

    /// A guest who gains or loses a seat has other pages from then on.
    fn follow_standing(&mut self, cx: &mut Context) {
        let moved =
            self.windows.iter().filter(|window| place_at(cx, window.path()) != Some(window.page.place()));
        for path in Vec::from_iter(moved.map(|window| window.path().to_owned())) {
            self.go(cx, |window| window.path() == path, &path);
        }
    }

    /// Brings the pages and the open questions up to the facts, before anything is judged or drawn.
    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_standing(cx);
        for window in &mut self.windows {
            if let Some((_, Dialog::Question(asked))) = &window.question {
                cx.attend_to(&window.tab);
                let as_it_stands = cx.app.review(asked);
                if as_it_stands.as_ref() != Some(asked) {
                    window.question = as_it_stands.map(Dialog::Question).map(named);
                }
            }
        }
    }

    pub(super) fn tap(&mut self, cx: &mut Context, id: u64, Tapped { tap, subject }: Tapped) {
        let Ok(tap) = serde_json::from_value(tap) else { return };
        self.catch_up(cx);
        if let Tap::Go(path) = &tap {
            return self.go(cx, |window| window.tab.id == id, paths::split(path).1);
        }
        let Some(window) = self.windows.iter_mut().find(|window| window.tab.id == id) else { return };
        if subject.is_some_and(|meant| meant != window.subject(cx)) {
            return;
        }
        cx.attend_to(&window.tab);
        let action = match (tap, window.question.take()) {
            (Tap::Yes, Some((_, Dialog::Question(asked)))) => {
                window.question = cx.app.confirm(asked).map(Dialog::Question).map(named);
                None
            }
            (Tap::Yes | Tap::No | Tap::Go(_), _) => None,
            (Tap::Choose(player), _) => {
                window.question = (!cx.is_outside()).then(|| named(Dialog::Challenge(player)));
                None
            }
            (Tap::Pass(player), _) => {
                window.tab.phone.iter().for_each(|phone| phone.pass_to(player));
                None
            }
            (Tap::Cell(cell), _) => window.page.cell(cx, cell),
            (Tap::Swipe(direction), _) => window.page.swipe(direction),
            (Tap::Paste(text), _) => window.page.paste(cx.lang, &text),
            (Tap::Do(action), open) => {
                window.question = open.filter(|(_, dialog)| dialog.stays_open_for(&action));
                Some(action)
            }
        };
        let place = action.as_ref().and_then(|action| window.places().find(|at| cx.app.allows(*at, action)));
        if let Some(asked) = place.zip(action).and_then(|(place, action)| cx.app.act(place, action)) {
            window.question = Some(named(Dialog::Question(asked)));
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
                Effect::Ring | Effect::SignedOut | Effect::Picked(_) => {}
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
            if !self.obey(cx) {
                break;
            }
        }
        self.catch_up(cx);
        cx.tend_note();
        for window in &self.windows {
            // Each of a guest's browsers has its own token, and only some can be trusted with a secret.
            cx.attend_to(&window.tab);
            let dialog = window.question.as_ref().map(|(_, dialog)| dialog);
            let view = frame::draw(cx, &window.subject(cx), &*window.page, dialog, window.was_sent_on);
            let view = Arc::<str>::from(view);
            window.tab.view.send_if_modified(|shown| std::mem::replace(shown, Arc::clone(&view)) != view);
        }
    }
}
