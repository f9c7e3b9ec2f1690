//! Keeping a press from a control that it wasn't meant for.
//!
//! | The press | Is ignored |
//! | --- | --- |
//! | Comes just after its control has changed by itself | Until the player can have seen the change |
//! | Is the same as the last, which has changed what it does | As the second half of a double press |
//! | Is a key that is held down, and now does something else | Until the key is let go |
//! | Belongs to a text whose field has been taken away | Until the typing pauses |
//!
//! Arrows and typing are never delayed, and neither is a different key after one of the player's own.
//! Most terminals don't mark a repeat, so one is known by its timing.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use crate::tui::act::Act;

/// Nobody reacts sooner to what they see, and the second half of a double press comes no later.
const SETTLING: Duration = Duration::from_millis(400);
/// A change this soon after a press is the answer to it.
const ANSWER_WITHIN: Duration = Duration::from_millis(250);
/// A key that is held starts to repeat within this time, on any system's slowest setting.
const FIRST_REPEAT: Duration = Duration::from_millis(1100);
/// After that, its repeats are closer together than this.
const REPEAT_GAP: Duration = Duration::from_millis(120);
/// Someone who hasn't typed for this long has looked up.
const TYPING_PAUSE: Duration = Duration::from_millis(700);

/// What a control does. Two presses do the same if their meanings are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Meaning {
    /// Counts the times that a screen has opened or closed.
    pub(super) screen: u64,
    pub(super) act: Act,
    /// Its label, and whom or what it is about.
    pub(super) words: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Press {
    Key(Act),
    Click(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Take,
    Ignore,
    /// It may be a held key's first repeat. Take it at that time, unless another has come.
    WaitUntil(Instant),
}

struct LastPress {
    press: Press,
    /// What it did, unless it was ignored.
    meaning: Option<Meaning>,
    began: Instant,
    /// When it last came again.
    seen: Instant,
}

#[derive(Default)]
pub(super) struct Guard {
    /// Each key's meaning, and when that last changed by itself.
    keys: HashMap<Act, (Meaning, Option<Instant>)>,
    /// The same for what can be clicked.
    targets: HashMap<(Rect, Meaning), Option<Instant>>,
    last: Option<LastPress>,
    /// When the player last did something that may change the screen.
    asked_at: Option<Instant>,
    typed_at: Option<Instant>,
    /// Whether the field that they were typing in has gone from under them.
    is_typing_astray: bool,
}

impl Press {
    /// A hand moves a little between two clicks.
    fn is_like(self, other: Press) -> bool {
        match (self, other) {
            (Press::Key(one), Press::Key(other)) => one == other,
            (Press::Click(one), Press::Click(other)) => one.y == other.y && one.x.abs_diff(other.x) <= 1,
            _ => false,
        }
    }
}

fn is_within(since: Option<Instant>, length: Duration, now: Instant) -> bool {
    since.is_some_and(|since| now < since + length)
}

impl Guard {
    /// The time of a change that happens now, unless the player has asked for it.
    fn surprise(&self, now: Instant) -> Option<Instant> {
        (!is_within(self.asked_at, ANSWER_WITHIN, now)).then_some(now)
    }

    /// Notes what the keys do. `is_own_doing` says that any change is the direct effect of a key. One
    /// that did nothing before can't have been meant for anything else.
    pub(super) fn see_keys(&mut self, meanings: Vec<Meaning>, is_own_doing: bool, now: Instant) {
        let surprise = self.surprise(now).filter(|_| !is_own_doing);
        let before = std::mem::take(&mut self.keys);
        for meaning in meanings {
            let changed_at = match before.get(&meaning.act) {
                Some((old, changed_at)) if *old == meaning => *changed_at,
                Some((old, _)) => {
                    let is_elsewhere = surprise.is_some() && old.screen != meaning.screen;
                    self.is_typing_astray |= is_elsewhere && is_within(self.typed_at, TYPING_PAUSE, now);
                    surprise
                }
                None => None,
            };
            self.keys.insert(meaning.act, (meaning, changed_at));
        }
    }

    /// Notes what a frame offers to click.
    pub(super) fn see_targets(&mut self, targets: impl Iterator<Item = (Rect, Meaning)>, now: Instant) {
        let (surprise, before) = (self.surprise(now), std::mem::take(&mut self.targets));
        for target in targets {
            let changed_at = before.get(&target).copied().unwrap_or(surprise);
            self.targets.insert(target, changed_at);
        }
    }

    pub(super) fn meaning_of(&self, act: Act) -> Option<&Meaning> {
        self.keys.get(&act).map(|(meaning, _)| meaning)
    }

    /// The screen that the last press acted on.
    pub(super) fn last_screen(&self) -> Option<u64> {
        Some(self.last.as_ref()?.meaning.as_ref()?.screen)
    }

    /// Whether a key may have been down since it was last seen.
    pub(super) fn may_be_held(&self, act: Act, now: Instant) -> bool {
        let last = self.last.as_ref().filter(|last| last.press.is_like(Press::Key(act)));
        is_within(last.map(|last| last.seen), FIRST_REPEAT, now)
    }

    /// Whether a key is the rest of a text that has nowhere to go.
    pub(super) fn is_astray(&mut self, act: Act, now: Instant) -> bool {
        let is_of_text = matches!(act, Act::Type(_) | Act::Erase | Act::Enter);
        self.is_typing_astray &= is_of_text && is_within(self.typed_at, TYPING_PAUSE, now);
        if self.is_typing_astray {
            self.typed_at = Some(now);
        }
        self.is_typing_astray
    }

    /// Notes something that needs no judging, such as an arrow or a letter of a text.
    pub(super) fn pass(&mut self, act: Act, now: Instant) {
        self.last = None;
        self.typed_at = matches!(act, Act::Type(_) | Act::Erase).then_some(now);
        if self.typed_at.is_some() {
            // Whoever types in a field has seen it.
            self.keys.values_mut().for_each(|(_, changed_at)| *changed_at = None);
        } else if act == Act::Back {
            self.asked_at = Some(now);
        }
    }

    pub(super) fn judge_key(&mut self, act: Act, now: Instant) -> Verdict {
        let (meaning, changed_at) = self.keys.get(&act).cloned().unzip();
        self.judge(Press::Key(act), meaning, changed_at.flatten(), now)
    }

    pub(super) fn judge_click(&mut self, at: Position, target: (Rect, Meaning), now: Instant) -> Verdict {
        let changed_at = self.targets.get(&target).copied().flatten();
        self.judge(Press::Click(at), Some(target.1), changed_at, now)
    }

    fn judge(
        &mut self,
        press: Press,
        meaning: Option<Meaning>,
        changed_at: Option<Instant>,
        now: Instant,
    ) -> Verdict {
        let again = self.last.as_mut().filter(|last| last.press.is_like(press) && last.meaning != meaning);
        let mut verdict = Verdict::Take;
        if let Some(last) = again {
            let seen = std::mem::replace(&mut last.seen, now);
            if now < seen + REPEAT_GAP || now < last.began + SETTLING {
                return Verdict::Ignore;
            }
            if matches!(press, Press::Key(_)) && now < last.began + FIRST_REPEAT {
                verdict = Verdict::WaitUntil(now + REPEAT_GAP);
            }
        }
        if is_within(changed_at, SETTLING, now) {
            // Its repeats are ignored too, and a new press once the control has settled isn't.
            self.last = Some(LastPress { press, meaning: None, began: changed_at.unwrap_or(now), seen: now });
            return Verdict::Ignore;
        }
        if verdict == Verdict::Take {
            self.take(press, meaning, now);
        }
        verdict
    }

    /// Notes a press that is acted on.
    pub(super) fn take(&mut self, press: Press, meaning: Option<Meaning>, now: Instant) {
        self.last = Some(LastPress { press, meaning, began: now, seen: now });
        self.asked_at = Some(now);
        self.typed_at = None;
    }
}
