//! A running browser: going to pages, and reading them.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::driver::{Driver, find};
use crate::lan::{DEADLINE, Machine, Process};

const LOOK_EVERY: Duration = Duration::from_millis(40);

pub(super) enum Engine {
    Chromium { touch: bool },
    WebKit { _screen: Process },
}

/// One browser, with cookies of its own. Dropping it requires that it has no [faults](Browser::faults).
pub struct Browser {
    session: String,
    driver: Driver,
    pub(super) engine: Engine,
    /// Last, since its folder is in use until the rest have ended.
    machine: Machine,
}

impl Browser {
    #[track_caller]
    pub(super) fn new(machine: Machine, driver: Driver, engine: Engine, capabilities: &Value) -> Browser {
        let wanted = json!({"capabilities": {"alwaysMatch": capabilities}});
        let started = driver.request("POST", "/session", &wanted).expect("the browser starts");
        let session = format!("/session/{}", started["sessionId"].as_str().expect("a session has an id"));
        Browser { session, driver, engine, machine }
    }

    fn try_post(&self, path: &str, body: &Value) -> Result<Value, String> {
        self.driver.request("POST", &format!("{}{path}", self.session), body)
    }

    #[track_caller]
    pub(super) fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, &body).expect("the browser obeys")
    }

    /// A command of Chromium's own, for what WebDriver lacks.
    #[track_caller]
    pub(super) fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}))
    }

    #[track_caller]
    fn ask(&self, method: &str, path: &str) -> Value {
        let answer = self.driver.request(method, &format!("{}{path}", self.session), &Value::Null);
        answer.expect("the browser answers")
    }

    /// Goes to an address, as if it was typed.
    #[track_caller]
    pub fn open(&self, address: &str) {
        self.post("/url", json!({"url": address}));
    }

    /// Goes to another path of the site that it is on, as if it was typed.
    #[track_caller]
    pub fn visit(&self, path: &str) {
        self.open(&(self.string("location.origin") + path));
    }

    /// Reloads the page.
    #[track_caller]
    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Presses the browser's Back button.
    #[track_caller]
    pub fn back(&self) {
        self.post("/back", json!({}));
    }

    /// Opens the same address in a new tab, does something there, and closes it.
    #[track_caller]
    pub fn in_second_tab(&self, act: impl FnOnce()) {
        let (first, address) = (self.ask("GET", "/window"), self.string("location.href"));
        let second = self.post("/window/new", json!({"type": "tab"}));
        self.post("/window", json!({"handle": second["handle"]}));
        self.open(&address);
        act();
        self.assert_faultless();
        self.ask("DELETE", "/window");
        self.post("/window", json!({"handle": first}));
    }

    /// Stops Chromium's page for a while, as a locked phone does.
    #[track_caller]
    pub fn while_frozen(&self, act: impl FnOnce()) {
        self.post("/goog/page/freeze", json!({}));
        act();
        self.post("/goog/page/resume", json!({}));
        // It would stay hidden, and so take no touch.
        self.devtools("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
    }

    fn try_value(&self, expression: &str) -> Result<Value, String> {
        let prelude = if matches!(self.engine, Engine::WebKit { .. }) { "noteFaults();" } else { "" };
        let script = format!("{}\n{prelude} return {expression};", include_str!("page.js"));
        self.try_post("/execute/sync", &json!({"script": script, "args": []}))
    }

    /// The value of an expression of JavaScript, which may use the functions of `page.js`.
    #[track_caller]
    pub fn value(&self, expression: &str) -> Value {
        self.try_value(expression).expect("the script runs")
    }

    /// The value of an expression that gives a string.
    #[track_caller]
    pub fn string(&self, expression: &str) -> String {
        serde_json::from_value(self.value(expression)).expect("it is a string")
    }

    /// Waits until an expression is neither `null` nor `false`, and gives its value.
    #[track_caller]
    pub fn until(&self, expression: &str) -> Value {
        let start = Instant::now();
        loop {
            // A script fails if its page is left meanwhile.
            match self.try_value(expression) {
                Ok(value) if !value.is_null() && value != false => return value,
                last if start.elapsed() > DEADLINE => {
                    let page = self.string("location.href + '\\n' + document.body.innerText");
                    panic!("gave up waiting for `{expression}`, {last:?}, at {page}\n{:#?}", self.faults());
                }
                _ => std::thread::sleep(LOOK_EVERY),
            }
        }
    }

    /// Waits until this text can be read on the page. All white space counts as one space.
    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.until(&format!("textOf(document.body).includes({text:?})"));
    }

    /// Whether this text can be read on the page now.
    #[track_caller]
    pub fn is_showing(&self, text: &str) -> bool {
        self.string("textOf(document.body)").contains(text)
    }

    /// Waits for an element that a selector picks, and gives its text.
    #[track_caller]
    pub fn shows(&self, selector: &str) -> String {
        let text = self.until(&format!("all({selector:?}).map(textOf)[0]"));
        serde_json::from_value(text).expect("it is a string")
    }

    /// Waits until a selector picks nothing.
    #[track_caller]
    pub fn lacks(&self, selector: &str) {
        self.until(&format!("all({selector:?}).length === 0"));
    }

    /// How many elements a selector picks now.
    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        serde_json::from_value(self.value(&format!("all({selector:?}).length"))).expect("it is a count")
    }

    /// Has Chromium fail to load whatever has that in its address, from now on.
    #[track_caller]
    pub fn block(&self, part: &str) {
        self.devtools("Network.enable", json!({}));
        self.devtools("Network.setBlockedURLs", json!({"urls": [format!("*{part}*")]}));
    }

    /// Has Chromium ask for something as a system's setting would, such as `prefers-color-scheme`.
    #[track_caller]
    pub fn prefer(&self, feature: &str, value: &str) {
        self.devtools("Emulation.setEmulatedMedia", json!({"features": [{"name": feature, "value": value}]}));
    }

    /// Waits for the page to come to rest, and saves it as a PNG file.
    #[track_caller]
    pub fn photograph(&self, file: &Path) {
        self.until("document.getAnimations().every((it) => !(it instanceof CSSAnimation))");
        let picture = self.ask("GET", "/screenshot");
        let mut decoder = self.machine.program("sh");
        decoder.args(["-c", "base64 -d >\"$0\""]).arg(file);
        let mut decoder = Process::start(decoder);
        decoder.write(picture.as_str().expect("a screenshot is in Base64").as_bytes());
        decoder.finish().ok();
    }

    /// Waits for a QR code, takes a screenshot, and gives what the code in that picture says.
    #[track_caller]
    pub fn scan(&self) -> String {
        self.until("pointOf(all('.qr')[0])");
        let file = self.machine.home().join("screen.png");
        self.photograph(&file);
        let mut reader = self.machine.program(find(&["zbarimg"]));
        reader.args(["--quiet", "--raw", "--nodbus"]).arg(file);
        Process::start(reader).finish().ok().trim().to_owned()
    }

    /// Takes the errors that the console has had: of scripts, of the security policy, and of assets.
    #[track_caller]
    pub fn faults(&self) -> Vec<String> {
        let lines: Vec<String> = match self.engine {
            Engine::Chromium { .. } => {
                let log = self.post("/se/log", json!({"type": "browser"}));
                let line = |entry: &Value| format!("{} {}", entry["source"], entry["message"]);
                log.as_array().expect("a log is a list").iter().map(line).collect()
            }
            Engine::WebKit { .. } => serde_json::from_value(self.value("takeFaults()")).expect("a list"),
        };
        // Tests stop hosts and are refused on purpose.
        let is_refusal = |line: &String| {
            let is_of_an_asset = line.contains("/assets/") && !line.contains("WebSocket connection to");
            line.starts_with("\"network\"") && !is_of_an_asset
        };
        lines.into_iter().filter(|line| !is_refusal(line)).collect()
    }

    #[track_caller]
    fn assert_faultless(&self) {
        let faults = self.faults();
        assert!(faults.is_empty(), "the browser's console has {faults:#?}");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.assert_faultless();
        }
    }
}
