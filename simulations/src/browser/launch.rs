//! Starting Chromium and WebKit.

use serde_json::json;

use super::driver::{Driver, find};
use super::window::{Browser, Engine};
use crate::lan::{Host, Process};

const CHROMIUM_FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // On a host everyone is root, if only of a user namespace, and Chromium has no sandbox for root.
    "--no-sandbox",
];

/// What Chromium poses as.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    /// Of its screen, in CSS pixels.
    pub width: u32,
    /// Of its screen, in CSS pixels.
    pub height: u32,
    /// Whether it has a finger, and not a mouse.
    pub touch: bool,
    /// The language that it asks for.
    pub language: &'static str,
}

impl Device {
    /// An ordinary phone.
    pub const PHONE: Device = Device { width: 360, height: 680, touch: true, language: "en-GB" };
    /// A laptop.
    pub const DESKTOP: Device = Device { width: 1280, height: 800, touch: false, ..Device::PHONE };
}

impl Browser {
    /// Starts Chromium on that host, with no cookies.
    #[track_caller]
    pub fn chromium(host: &Host, device: Device) -> Browser {
        let machine = host.machine();
        let driver = Driver::start(&machine, "chromedriver", &[]);
        let Device { width, height, touch, language } = device;
        let mut flags = Vec::from(CHROMIUM_FLAGS.map(String::from));
        flags.push(format!("--accept-lang={language}"));
        let metrics =
            json!({"width": width, "height": height, "pixelRatio": 1, "touch": touch, "mobile": touch});
        let capabilities = json!({
            "goog:loggingPrefs": {"browser": "SEVERE"},
            "goog:chromeOptions": {
                "binary": find(&["chromium", "chromium-browser", "google-chrome"]),
                "args": flags,
                "mobileEmulation": {"deviceMetrics": metrics},
            },
        });
        Browser::new(machine, driver, Engine::Chromium { touch }, &capabilities)
    }

    /// Starts WebKit's own small browser on that host, with a mouse.
    #[track_caller]
    pub fn webkit(host: &Host) -> Browser {
        let machine = host.machine();
        let mut screen = machine.program(find(&["Xvfb"]));
        // That leaves it an abstract socket, which belongs to the host's network, and no files.
        screen.args(["-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1024x900x24"]);
        let screen = Process::start(screen);
        let display = format!(":{}", screen.line());
        let variables = [("DISPLAY", &*display), ("WEBKIT_DISABLE_COMPOSITING_MODE", "1")];
        let driver = Driver::start(&machine, "WebKitWebDriver", &variables);
        let capabilities = json!({"webkitgtk:browserOptions": {"args": ["--automation"]}});
        Browser::new(machine, driver, Engine::WebKit { _screen: screen }, &capabilities)
    }
}
