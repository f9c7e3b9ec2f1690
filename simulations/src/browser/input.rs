//! A finger or a mouse, and a keyboard. The browser takes them for real ones.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::window::{Browser, Engine};

/// WebDriver's characters for keys that type none.
pub mod keys {
    /// Backspace.
    pub const BACKSPACE: &str = "\u{e003}";
    /// Tab.
    pub const TAB: &str = "\u{e004}";
    /// Enter.
    pub const ENTER: &str = "\u{e006}";
    /// Escape.
    pub const ESCAPE: &str = "\u{e00c}";
    /// The left arrow.
    pub const LEFT: &str = "\u{e012}";
    /// The up arrow.
    pub const UP: &str = "\u{e013}";
    /// The right arrow.
    pub const RIGHT: &str = "\u{e014}";
    /// The down arrow.
    pub const DOWN: &str = "\u{e015}";
}

/// A swipe comes in so many steps, as a finger's does.
const STEPS: i64 = 5;

impl Browser {
    /// Waits for a control with this name, and taps it twice, so many milliseconds apart.
    #[track_caller]
    pub fn double_tap(&self, name: &str, apart: u64) {
        let point = self.until(&format!("pointOf(named({name:?}))"));
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0}));
        let aim = json!({"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0});
        self.point(json!([aim, down, up, {"type": "pause", "duration": apart}, down, up]));
    }

    /// Flicks a finger across an element in Chromium, and at once taps a control with this name.
    #[track_caller]
    pub fn flick_and_tap(&self, selector: &str, name: &str) {
        let target = self.until(&format!("pointOf(named({name:?}))"));
        let start = self.until(&format!("pointOf(all({selector:?})[0])"));
        // Chromium takes the finger's speed from these times, however slowly the events come.
        let now = self.value("Date.now() / 1000").as_f64().expect("it is a number");
        let send = |kind: &str, step: i64, points: Value| {
            let event = json!({"type": kind, "touchPoints": points, "timestamp": now + 0.01 * step as f64});
            self.devtools("Input.dispatchTouchEvent", event);
        };
        let x = start[0].as_i64().expect("it is a number");
        send("touchStart", 0, json!([{"x": x, "y": start[1]}]));
        (1..=STEPS).for_each(|step| send("touchMove", step, json!([{"x": x - 30 * step, "y": start[1]}])));
        send("touchEnd", STEPS, json!([]));
        send("touchStart", STEPS + 8, json!([{"x": target[0], "y": target[1]}]));
        send("touchEnd", STEPS + 12, json!([]));
    }

    /// Holds Enter down in Chromium for so many milliseconds, while it repeats as a keyboard's does.
    #[track_caller]
    pub fn hold_enter(&self, milliseconds: u64) {
        let send = |kind: &str, is_repeat: bool| {
            let text = if kind == "keyDown" { "\r" } else { "" };
            let key = json!({"type": kind, "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13,
                "text": text, "autoRepeat": is_repeat});
            self.devtools("Input.dispatchKeyEvent", key);
        };
        let until = Instant::now() + Duration::from_millis(milliseconds);
        send("keyDown", false);
        while Instant::now() < until {
            send("keyDown", true);
        }
        send("keyUp", false);
    }

    /// Waits until no control ignores presses for having just appeared, moved or changed.
    #[track_caller]
    pub fn settle(&self) {
        self.until("document.getAnimations().every((it) => it.id !== 'rest')");
    }

    /// Waits for an element to be within reach, presses on it, moves by each step, and lets go.
    #[track_caller]
    fn touch(&self, element: &str, steps: &[[i64; 2]]) {
        let point = self.until(&format!("pointOf({element})"));
        let mut actions = vec![
            json!({"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0}),
            json!({"type": "pointerDown", "button": 0}),
        ];
        let step = |[x, y]: &[i64; 2]| json!({"type": "pointerMove", "origin": "pointer", "x": x, "y": y});
        actions.extend(steps.iter().map(step));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        self.point(actions.into());
    }

    #[track_caller]
    fn point(&self, actions: Value) {
        let kind = if matches!(self.engine, Engine::Chromium { touch: true }) { "touch" } else { "mouse" };
        self.perform(
            json!({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": actions}),
        );
    }

    #[track_caller]
    fn perform(&self, source: Value) {
        self.post("/actions", json!({"actions": [source]}));
    }

    /// Waits for a control with this name, and taps or clicks it.
    #[track_caller]
    pub fn tap(&self, name: &str) {
        self.touch(&format!("named({name:?})"), &[]);
    }

    /// Waits for an element that a selector picks, and taps or clicks it.
    #[track_caller]
    pub fn tap_on(&self, selector: &str) {
        self.touch(&format!("all({selector:?})[0]"), &[]);
    }

    /// Drags from the middle of an element, by so many pixels across and down.
    #[track_caller]
    pub fn swipe(&self, selector: &str, by: [i64; 2]) {
        self.touch(&format!("all({selector:?})[0]"), &[by.map(|length| length / STEPS); STEPS as usize]);
    }

    /// Presses the key of each character, wherever the focus is.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions = Vec::from_iter(keys.chars().flat_map(stroke));
        self.perform(json!({"type": "key", "id": "keyboard", "actions": actions}));
    }

    /// Taps the field with this name, and types over what it holds.
    #[track_caller]
    pub fn fill(&self, name: &str, text: &str) {
        self.tap(name);
        self.until(&format!("document.activeElement === named({name:?})"));
        self.value("document.activeElement.select()");
        self.press(text);
    }

    /// Picks the option whose action ends in this value, in whichever list has it.
    #[track_caller]
    pub fn choose(&self, value: &str) {
        let option =
            self.until(&format!("all('option').find((option) => option.value.includes('\"{value}\"}}'))"));
        let id = option.as_object().and_then(|reference| reference.values().next()?.as_str());
        self.post(&format!("/element/{}/click", id.expect("it is an element")), json!({}));
    }
}
