//! A visitor's tabs, and the pages that they show.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::context::{Act, Context, Dialog, Page};
use super::registry::{Role, Tab};
use super::{frame, pages};

/// Pages may send a tab on, but not round in a circle.
const MAX_REDIRECTS: usize = 4;

struct Open {
    page: Box<dyn Page>,
    dialog: Option<Dialog>,
}

#[derive(Default)]
pub(super) struct Tabs {
    tabs: Vec<Tab>,
    /// By path: those that a tab shows, and those that last.
    pages: BTreeMap<String, Open>,
}

impl Tabs {
    pub(super) fn len(&self) -> usize {
        self.tabs.len()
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
        self.pages.iter().any(|(path, open)| self.is_shown(path) && open.page.follows_lobby(cx))
    }

    pub(super) fn add(&mut self, cx: &mut Context, role: Role, mut tab: Tab) {
        let (id, path) = (tab.id, std::mem::take(&mut tab.ticket.path));
        self.tabs.push(tab);
        self.go(cx, role, |tab| tab.id == id, &path);
    }

    pub(super) fn retain(&mut self, cx: &mut Context, stays: impl Fn(&Tab) -> bool) {
        let before = self.shown_paths();
        self.tabs.retain(stays);
        self.leave_deserted(cx, before);
    }

    /// Takes some tabs to a path, or to the visitor's home if that is no page of theirs.
    pub(super) fn go(&mut self, cx: &mut Context, role: Role, moves: impl Fn(&Tab) -> bool, path: &str) {
        if !self.tabs.iter().any(&moves) {
            return;
        }
        let before = self.shown_paths();
        let path = path.to_owned();
        if !self.pages.contains_key(&path) {
            match pages::open(role, &path) {
                Some(page) => drop(self.pages.insert(path.clone(), Open { page, dialog: None })),
                None if matches!(role, Role::Guest(_)) && path != "/" => {
                    return self.go(cx, role, moves, "/");
                }
                None => return,
            }
        }
        for tab in self.tabs.iter_mut().filter(|tab| moves(tab)) {
            tab.ticket.path.clone_from(&path);
        }
        self.leave_deserted(cx, before);
        if let Some(open) = self.pages.get_mut(&path) {
            open.dialog = None;
            open.page.enter(cx);
        }
    }

    fn leave_deserted(&mut self, cx: &mut Context, shown_before: Vec<String>) {
        for path in shown_before {
            if !self.is_shown(&path)
                && let Some(mut open) = self.pages.remove(&path)
            {
                open.page.leave(cx);
                if open.page.lasts() {
                    self.pages.insert(path, open);
                }
            }
        }
    }

    pub(super) fn act(&mut self, cx: &mut Context, role: Role, id: u64, act: &Act) {
        if act.verb() == "go" {
            return self.go(cx, role, |tab| tab.id == id, act.word(1));
        }
        let Some(path) = self.get(id).map(|tab| tab.ticket.path.clone()) else { return };
        let Some(open) = self.pages.get_mut(&path) else { return };
        match (act.verb(), open.dialog.take()) {
            ("yes", Some(Dialog::Confirm { words, .. })) => {
                open.page.act(cx, &Act { words, is_confirmed: true, ..Act::default() })
            }
            ("yes" | "no", _) => {}
            _ if frame::act(cx, act) => {}
            _ => open.page.act(cx, act),
        }
        self.obey(cx, role, &path);
    }

    /// Does what the page at that path has asked. Gives whether its tabs have gone elsewhere.
    fn obey(&mut self, cx: &mut Context, role: Role, path: &str) -> bool {
        if let (Some(dialog), Some(open)) = (cx.orders.dialog.take(), self.pages.get_mut(path)) {
            open.dialog = Some(dialog);
        }
        let Some(next) = cx.orders.path.take() else { return false };
        self.go(cx, role, |tab| tab.ticket.path == path, &next);
        true
    }

    pub(super) fn close_dialogs(&mut self) {
        for open in self.pages.values_mut() {
            open.dialog = None;
        }
    }

    pub(super) fn draw(&mut self, cx: &mut Context, role: Role) {
        for _ in 0..MAX_REDIRECTS {
            let mut moved = false;
            for path in self.shown_paths() {
                if let Some(open) = self.pages.get_mut(&path) {
                    open.page.update(cx);
                    moved |= self.obey(cx, role, &path);
                }
            }
            if !moved {
                break;
            }
        }
        for tab in &self.tabs {
            let path = &tab.ticket.path;
            let Some(open) = self.pages.get(path) else { continue };
            // A form holds the token of one pass, and each of a guest's browsers has its own.
            cx.pass.clone_from(&tab.ticket.pass);
            let view = Arc::<str>::from(frame::draw(cx, path, &*open.page, open.dialog.as_ref()));
            tab.view.send_if_modified(|shown| std::mem::replace(shown, Arc::clone(&view)) != view);
        }
    }
}
