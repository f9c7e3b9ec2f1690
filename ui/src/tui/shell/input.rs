//! Routing keys, pastes and clicks.

use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::app::App;
use super::guard::{Press, Verdict};
use super::keys::{self, PASTE_LENGTH};
use crate::tui::act::Act;
use crate::tui::context::{Arrival, ScreenKind};
use crate::tui::screens::help::Help;

/// No finger presses a second key sooner than this.
const FINGER_GAP: Duration = Duration::from_millis(30);
/// More than any field takes.
const MAX_PASTE: usize = 1024;

impl App {
    /// Handles the events that the terminal sent together, at that time.
    pub(super) fn input(&mut self, events: Vec<Event>, at: Instant) {
        let mut acts = Vec::new();
        for event in events {
            match event {
                Event::Key(key) => acts.extend(keys::read(key)),
                Event::Mouse(mouse) => {
                    // A click acts on the screen that the keys before it have led to.
                    if mouse.kind != MouseEventKind::Moved {
                        self.keys(std::mem::take(&mut acts), at);
                    }
                    self.mouse(mouse, at);
                }
                Event::Paste(text) => {
                    self.keys(std::mem::take(&mut acts), at);
                    self.paste(&text);
                }
                _ => {}
            }
        }
        self.keys(acts, at);
    }

    fn keys(&mut self, mut acts: Vec<Act>, at: Instant) {
        if acts.is_empty() {
            return;
        }
        let typed = |acts: &[Act]| {
            Vec::from_iter(acts.iter().filter_map(|act| if let Act::Type(c) = act { Some(*c) } else { None }))
        };
        let typing = self.top().is_typing(&self.cx);
        if !typing {
            if let Some(key) = self.telex.key(&acts) {
                acts = vec![Act::Type(key)];
            }
            // Windows pastes as single keys. Quick play has only the screen's keys in it.
            let table = self.top().keys(&self.cx);
            let text = typed(&acts);
            let word = keys::is_composed_word(&acts);
            let accented = text.iter().any(|c| !c.is_ascii());
            let unknown = text.iter().any(|c| keys::command(*c, &table).is_none());
            if unknown && (text.len() >= PASTE_LENGTH || (word && accented)) {
                if word {
                    self.cx.say(self.cx.lang.keys_came_at_once());
                }
                self.last_key = Some(at);
                return;
            }
        }
        let rested = self.last_key.replace(at).is_none_or(|last| at >= last + FINGER_GAP);
        self.cx.arrival = Arrival {
            deliberate: rested && (acts.len() == 1 || (typing && keys::is_composed_word(&acts))),
            pasted: typed(&acts).len() >= PASTE_LENGTH,
            may_be_held: false,
        };
        for act in acts {
            match act {
                _ if self.guard.is_astray(act, at) => {}
                Act::Type(c) if !self.top().is_typing(&self.cx) => {
                    if let Some(act) = keys::command(c, &self.top().keys(&self.cx)) {
                        self.key(act, at);
                    }
                }
                act => self.key(act, at),
            }
        }
    }

    /// Whether an act does something that the player might not want. Going back from a page doesn't.
    fn needs_judging(&self, act: Act) -> bool {
        match act {
            Act::Enter | Act::Key(_) | Act::Answer(_) | Act::Pick(_) | Act::Accept | Act::Decline => true,
            Act::Back => self.top().role() != ScreenKind::Page,
            _ => false,
        }
    }

    fn key(&mut self, act: Act, at: Instant) {
        // A key that waits was a repeat if it comes again, and a press of its own if another follows.
        self.waiting.take_if(|(meaning, _)| meaning.act == act);
        self.take_waiting_key();
        if !self.needs_judging(act) {
            self.guard.pass(act, at);
            return self.act(act);
        }
        self.cx.arrival.may_be_held = self.guard.may_be_held(act, at);
        match self.guard.judge_key(act, at) {
            Verdict::Take => self.act(act),
            Verdict::WaitUntil(due) => self.waiting = self.guard.meaning_of(act).map(|it| (it.clone(), due)),
            Verdict::Ignore => {}
        }
    }

    pub(super) fn take_waiting_key(&mut self) {
        let Some((meaning, _)) = self.waiting.take() else { return };
        let act = meaning.act;
        if self.guard.meaning_of(act) == Some(&meaning) {
            self.guard.take(Press::Key(act), Some(meaning), self.cx.now);
            let arrival = std::mem::replace(&mut self.cx.arrival, Arrival::PERHAPS_HELD);
            self.act(act);
            self.cx.arrival = arrival;
        }
    }

    fn paste(&mut self, text: &str) {
        self.cx.arrival = Arrival::PASTED;
        if self.top().is_typing(&self.cx) {
            let spaced =
                text.trim_matches(['\r', '\n']).chars().map(|c| if c.is_control() { ' ' } else { c });
            for c in spaced.take(MAX_PASTE) {
                self.act(Act::Type(c));
            }
        }
    }

    fn mouse(&mut self, event: MouseEvent, at: Instant) {
        let place = Position::new(event.column, event.row);
        self.pointer = Some(place);
        self.cx.arrival = Arrival::ALONE;
        // The wheel moves through lists only. In a game it would make moves.
        let scrolls = self.top().keys(&self.cx).iter().any(|binding| binding.act == Act::Down);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => self.click(place, at),
            MouseEventKind::ScrollUp if scrolls => self.key(Act::Up, at),
            MouseEventKind::ScrollDown if scrolls => self.key(Act::Down, at),
            _ => {}
        }
    }

    fn click(&mut self, place: Position, at: Instant) {
        self.take_waiting_key();
        let Some(target) = self.targets.iter().rfind(|(area, _)| area.contains(place)).cloned() else {
            return;
        };
        let act = target.1.act;
        // An arrow that turns a choice is clicked again and again.
        let turns = matches!(act, Act::Choose(_) | Act::Left | Act::Right | Act::Up | Act::Down);
        let is_same_screen = self.guard.last_screen().is_none_or(|screen| screen == target.1.screen);
        if (turns && is_same_screen) || self.guard.judge_click(place, target, at) == Verdict::Take {
            self.act(act);
        }
    }

    pub(super) fn act(&mut self, act: Act) {
        self.fading_since = None;
        match act {
            Act::Nothing => {}
            Act::Quit => self.cx.quit(),
            Act::Accept => self.cx.answer_banner(true),
            Act::Decline => self.cx.answer_banner(false),
            Act::Help if !self.top().keys(&self.cx).iter().any(|binding| binding.act == Act::Help) => {
                self.cx.open(Help::about(self.top(), &self.cx));
            }
            act => self.act_on_top(act),
        }
        self.update_screens();
        self.see_keys(true);
    }
}
