//! A visitor's tabs, and the pages that they show.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::context::{Act, Context, Dialog, Page};
use super::registry::{Tab, TabRole};
use super::{frame, pages};

/// Pages may send a tab on, but not round in a circle.
const MAX_REDIRECTS: usize = 4;

#[derive(Default)]
pub(super) struct Tabs {
    tabs: Vec<Tab>,
    /// By path: those that a tab shows, and those that last.
    pages: BTreeMap<String, Box<dyn Page>>,
    /// By the id of the tab that asks it, each with a name that no other question has had.
    questions: BTreeMap<u64, (String, Dialog)>,
    /// Whether `pages` are those of a guest with no seat in the class.
    is_outside: bool,
}

fn named(dialog: Dialog) -> (String, Dialog) {
    (format!("q{:08x}", rand::random::<u32>()), dialog)
}

fn subject(cx: &Context, path: &str, page: &dyn Page) -> String {
    format!("{path} {}", page.subject(cx))
}

fn perform(cx: &mut Context, page: &mut dyn Page, act: &Act) {
    if !frame::act(cx, act) {
        page.act(cx, act);
    }
}

impl Tabs {
    pub(super) fn len(&self) -> usize {
        self.tabs.len()
    }

    pub(super) fn are_all_at_the_host(&self) -> bool {
        self.tabs.iter().all(|tab| tab.ticket.address.is_loopback())
    }

    pub(super) fn get(&self, id: u64) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.id == id)
    }

    fn is_shown(&self, path: &str) -> bool {
        self.tabs.iter().any(|tab| tab.ticket.path == path)
    }

    fn shown_paths(&self) -> Vec<String> {
        self.pages.keys().filter(|path| self.is_shown(path)).cloned().collect()
    }

    pub(super) fn follow_lobby(&self, cx: &Context) -> bool {
        self.pages.iter().any(|(path, page)| self.is_shown(path) && page.follows_lobby(cx))
    }

    pub(super) fn add(&mut self, cx: &mut Context, mut tab: Tab) {
        self.follow_standing(cx);
        let (id, path) = (tab.id, std::mem::take(&mut tab.ticket.path));
        self.tabs.push(tab);
        self.go(cx, |tab| tab.id == id, &path);
    }

    pub(super) fn retain(&mut self, cx: &mut Context, stays: impl Fn(&Tab) -> bool) {
        let before = self.shown_paths();
        self.tabs.retain(stays);
        self.questions.retain(|id, _| self.tabs.iter().any(|tab| tab.id == *id));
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
            self.go(cx, |tab| tab.ticket.path == path, &path);
        }
    }

    /// Takes some tabs to a path, or to the visitor's home if that is no page of theirs.
    pub(super) fn go(&mut self, cx: &mut Context, moves: impl Fn(&Tab) -> bool, path: &str) {
        if !self.tabs.iter().any(&moves) {
            return;
        }
        let before = self.shown_paths();
        let path = path.to_owned();
        if !self.pages.contains_key(&path) {
            match pages::open(cx, &path) {
                Some(page) => drop(self.pages.insert(path.clone(), page)),
                None if matches!(cx.role, TabRole::Guest(_)) && path != "/" => {
                    return self.go(cx, moves, "/");
                }
                None => return,
            }
        }
        for tab in self.tabs.iter_mut().filter(|tab| moves(tab)) {
            tab.ticket.path.clone_from(&path);
            self.questions.remove(&tab.id);
        }
        self.leave_deserted(cx, before);
        if let Some(page) = self.pages.get_mut(&path) {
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
    }

    /// Brings the pages and the open questions up to the facts, before anything is judged or drawn.
    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_standing(cx);
        for tab in &self.tabs {
            if let Some((_, Dialog::Confirm { words, .. })) = self.questions.get(&tab.id)
                && let Some(revised) =
                    self.pages.get(&tab.ticket.path).and_then(|page| page.revise(cx, words))
            {
                self.questions.insert(tab.id, named(revised));
            }
        }
    }

    pub(super) fn act(&mut self, cx: &mut Context, id: u64, act: &Act) {
        self.catch_up(cx);
        if act.verb() == "go" {
            return self.go(cx, |tab| tab.id == id, act.word(1));
        }
        let Some(path) = self.get(id).map(|tab| tab.ticket.path.clone()) else { return };
        let Some(page) = self.pages.get_mut(&path) else { return };
        let shown =
            self.questions.get(&id).map_or_else(|| subject(cx, &path, &**page), |(name, _)| name.clone());
        if act.subject.as_ref().is_some_and(|meant| *meant != shown) {
            return;
        }
        match (act.verb(), self.questions.remove(&id)) {
            ("yes", Some((_, Dialog::Confirm { words, .. }))) => {
                perform(cx, &mut **page, &Act { words, is_confirmed: true, ..Act::default() })
            }
            ("yes" | "no", _) => {}
            _ => perform(cx, &mut **page, act),
        }
        self.questions.extend(cx.orders.dialog.take().map(|dialog| (id, named(dialog))));
        self.obey(cx, &path);
    }

    /// Takes the tabs at that path wherever its page has asked. Gives whether it had.
    fn obey(&mut self, cx: &mut Context, path: &str) -> bool {
        let Some(next) = cx.orders.path.take() else { return false };
        self.go(cx, |tab| tab.ticket.path == path, &next);
        true
    }

    pub(super) fn close_dialogs(&mut self) {
        self.questions.clear();
    }

    pub(super) fn draw(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        for _ in 0..MAX_REDIRECTS {
            let mut moved = false;
            for path in self.shown_paths() {
                if let Some(page) = self.pages.get_mut(&path) {
                    page.update(cx);
                    moved |= self.obey(cx, &path);
                }
            }
            if !moved {
                break;
            }
        }
        for tab in &self.tabs {
            let path = &tab.ticket.path;
            let Some(page) = self.pages.get(path) else { continue };
            // Each of a guest's browsers has its own token, and only some can be trusted with a secret.
            cx.tab = tab.id;
            cx.lang = tab.language;
            cx.ticket.clone_from(&tab.ticket);
            let view = match self.questions.get(&tab.id) {
                Some((name, dialog)) => frame::draw(cx, name, &**page, Some(dialog)),
                None => frame::draw(cx, &subject(cx, path, &**page), &**page, None),
            };
            let view = Arc::<str>::from(view);
            tab.view.send_if_modified(|shown| std::mem::replace(shown, Arc::clone(&view)) != view);
        }
    }
}
