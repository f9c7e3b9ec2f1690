//! A running `parlor web`, and its guests.

use std::net::{Ipv4Addr, SocketAddr};

use super::browser::Browser;
use super::markup::after;
use super::tab::Tab;
use crate::lan::{Host, Machine, PASSWORD, Process};

/// A running `parlor web`, on a free port of 127.0.0.1 or on a sealed LAN.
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
    computer: Option<Host>,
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
        WebHost::serving(machine.start(&[&["web", "--http=127.0.0.1:0"], arguments].concat()), None)
    }

    /// Starts one as a user would, on a machine of that computer of a sealed LAN.
    #[track_caller]
    pub fn start_on(computer: &Host, machine: &Machine, arguments: &[&str]) -> WebHost {
        WebHost::serving(machine.start(&[&["web"], arguments].concat()), Some(computer.clone()))
    }

    /// Starts `parlor teach`, on that computer of a sealed LAN or else on a [`Machine::local`]. It has no entrance yet.
    #[track_caller]
    pub fn teach(computer: Option<&Host>, machine: &Machine) -> WebHost {
        let mut arguments = vec!["teach", "--no-open"];
        arguments.extend(computer.is_none().then_some("--http=127.0.0.1:0"));
        WebHost { entrance: "/".into(), ..WebHost::serving(machine.start(&arguments), computer.cloned()) }
    }

    #[track_caller]
    fn serving(process: Process, computer: Option<Host>) -> WebHost {
        let mut printed = vec![process.line()];
        let (port, entrance) = port_and_path(&printed[0]).expect("the first line is an address");
        while !printed[printed.len() - 1].contains("/host/") {
            printed.push(process.line());
        }
        let (_, secret_path) = port_and_path(&printed[printed.len() - 1]).expect("it is an address");
        let ip = computer.as_ref().map_or(Ipv4Addr::LOCALHOST, Host::ip);
        WebHost { process, printed, address: (ip, port).into(), entrance, secret_path, computer }
    }

    /// A browser on the host's own machine, which has never been here.
    pub fn browser(&self) -> Browser {
        let loopback = (Ipv4Addr::LOCALHOST, self.address.port()).into();
        self.computer.as_ref().map_or_else(|| Browser::new(loopback), |own| Browser::on(own, loopback))
    }

    /// A new guest, in the lobby or on a class's waiting page.
    #[track_caller]
    pub fn guest(&self, name: &str) -> Guest {
        self.guest_in(self.browser(), name)
    }

    /// The same, in that browser.
    #[track_caller]
    pub fn guest_in(&self, mut browser: Browser, name: &str) -> Guest {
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
        let id = after(tab.go("/account"), "data-player=\"")[0].to_owned();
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
        self.tab.fill("set_password", &[("new", PASSWORD), ("again", PASSWORD)]);
        self.tab.wait("action=\"/export\"");
    }
}
