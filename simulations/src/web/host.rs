//! A running `parlor web`, and its guests.

use std::net::SocketAddr;

use super::browser::Browser;
use super::markup::after;
use super::tab::Tab;
use crate::lan::{Machine, PASSWORD, Process};

/// A running `parlor web`, on a free port of 127.0.0.1.
#[derive(Debug)]
pub struct WebHost {
    /// The process.
    pub process: Process,
    /// The lines that it printed as it started.
    pub printed: Vec<String>,
    /// Where it serves.
    pub address: SocketAddr,
    /// The path in its QR code, with any join code.
    pub entrance: String,
    /// The path of the host's page.
    pub secret_path: String,
}

/// A browser that has joined, and one tab of it.
#[derive(Debug)]
pub struct Guest {
    /// It holds their pass.
    pub browser: Browser,
    /// It starts in the lobby.
    pub tab: Tab,
    /// Their player's id.
    pub id: String,
}

/// The port and the path of the address that a line ends in.
fn port_and_path(line: &str) -> Option<(u16, String)> {
    let (_, rest) = line.rsplit_once(':')?;
    let (port, path) = rest.split_at(rest.find('/')?);
    Some((port.parse().ok()?, path.to_owned()))
}

impl WebHost {
    /// Starts one on a [`Machine::local`], and waits until it serves.
    #[track_caller]
    pub fn start(machine: &Machine, arguments: &[&str]) -> WebHost {
        let process = machine.start(&[&["web", "--http=127.0.0.1:0"], arguments].concat());
        let mut printed = vec![process.line()];
        let (port, entrance) = port_and_path(&printed[0]).expect("the first line is an address");
        while !printed[printed.len() - 1].contains("/host/") {
            printed.push(process.line());
        }
        let (_, secret_path) = port_and_path(&printed[printed.len() - 1]).expect("it is an address");
        WebHost { process, printed, address: ([127, 0, 0, 1], port).into(), entrance, secret_path }
    }

    /// A browser that has never been here.
    pub fn browser(&self) -> Browser {
        Browser::new(self.address)
    }

    /// A new guest, in the lobby.
    #[track_caller]
    pub fn guest(&self, name: &str) -> Guest {
        let mut browser = self.browser();
        let tab = browser.join(&self.entrance, name);
        Guest::new(browser, tab)
    }

    /// The host's own page, in a browser of its own.
    #[track_caller]
    pub fn page(&self) -> Tab {
        self.browser().open(&self.secret_path)
    }
}

impl Guest {
    /// Finds out whose tab it is, and leaves it in the lobby.
    #[track_caller]
    pub fn new(browser: Browser, mut tab: Tab) -> Guest {
        let id = after(tab.go("/account"), "href=\"/player/")[0].to_owned();
        tab.go("/");
        Guest { browser, tab, id }
    }

    /// Loads the front page in place of their tab. The host may have restarted, on another port.
    #[track_caller]
    pub fn come_back(&mut self, host: &WebHost) {
        self.browser.host = host.address;
        self.tab = self.browser.open("/");
    }

    /// Keeps their account with [`PASSWORD`], and stays on its page.
    #[track_caller]
    pub fn keep(&mut self) {
        self.tab.go("/account");
        self.tab.submit("password", &[("new", PASSWORD), ("again", PASSWORD)]);
        self.tab.wait("action=\"/export\"");
    }
}
