//! A host of browsers, with room on its LAN for a phone and for one more machine.

use parlor_simulations::browser::{Browser, Device, Site};
use parlor_simulations::lan::{Api, Host, Lan, Machine, Process};

pub(crate) struct Scene {
    pub(crate) site: Site,
    /// For bots. It is in the host's room.
    neighbour: Machine,
    room: &'static [&'static str],
    _hosting: Machine,
    lan: Lan,
}

impl Scene {
    pub(crate) fn open_lan() -> Scene {
        Scene::new(&[])
    }

    pub(crate) fn private_room() -> Scene {
        Scene::new(&["--room", "Lớp10A"])
    }

    fn new(room: &'static [&'static str]) -> Scene {
        let lan = Lan::new(3);
        let [mut hosting, mut neighbour] = [0, 1].map(|host| lan.host(host).machine());
        hosting.set_secret("bí mật");
        neighbour.set_secret("bí mật");
        Scene { site: Site::start(&hosting, room), neighbour, room, _hosting: hosting, lan }
    }

    /// Where browsers run.
    pub(crate) fn phones(&self) -> &Host {
        self.lan.host(2)
    }

    /// Where a browser stays connected when the phones' cable is pulled.
    pub(crate) fn beside_the_host(&self) -> &Host {
        self.lan.host(1)
    }

    /// A browser on the host's own machine, where its page opens.
    pub(crate) fn hosts_browser(&self, device: Device) -> Browser {
        Browser::chromium(self.lan.host(0), device)
    }

    pub(crate) fn browser(&self, device: Device) -> Browser {
        Browser::chromium(self.phones(), device)
    }

    /// A phone that is in the lobby.
    #[track_caller]
    pub(crate) fn guest(&self, name: &str) -> Browser {
        let phone = self.browser(Device::PHONE);
        phone.join(&self.site.address, name);
        phone
    }

    /// A player whose moves the test makes.
    pub(crate) fn puppet(&self, name: &str) -> Api {
        self.neighbour.player(name, self.room)
    }

    /// Computer players, `B0` and so on, who accept every challenge and enter every tournament.
    pub(crate) fn bots(&self, count: usize) -> Process {
        let bots = self.neighbour.create_bots(count);
        let bots = Vec::from_iter(bots.iter().map(String::as_str));
        self.neighbour.start(&[&["bot", "--tournaments", "--level=easy"], &*bots, self.room].concat())
    }
}
