//! A sealed LAN on which some machines run the release and the others this build.

use parlor_simulations::lan::{Api, Lan, Machine, converge};
use serde_json::json;

/// Where the players meet.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    OpenLan,
    Room,
}

impl Place {
    pub(crate) fn arguments(self) -> &'static [&'static str] {
        match self {
            Place::OpenLan => &[],
            Place::Room => &["--room", "Lớp10A"],
        }
    }
}

/// Two players of each version, who have found each other with no address given.
pub(crate) struct Class {
    pub(crate) old: [Api; 2],
    pub(crate) new: [Api; 2],
    /// In the order of [`Class::everyone`].
    pub(crate) machines: [Machine; 4],
    place: Place,
    _lan: Lan,
}

impl Class {
    pub(crate) fn meet(place: Place) -> Class {
        let lan = Lan::new(4).expect("a mixed LAN needs network namespaces");
        let [a, b, c, d] = [0, 1, 2, 3].map(|host| lan.host(host).machine());
        let mut machines = [a.with_release(), b.with_release(), c, d];
        for machine in &mut machines {
            machine.set_secret("bí mật");
        }
        // Each version arrives both before and after the other.
        let an = machines[0].player("An", place.arguments());
        let chi = machines[2].player("Chi", place.arguments());
        let binh = machines[1].player("Bình", place.arguments());
        let dung = machines[3].player("Dũng", place.arguments());
        let mut class = Class { old: [an, binh], new: [chi, dung], machines, place, _lan: lan };
        let ids = Vec::from_iter(class.everyone().map(|player| player.id()));
        for player in class.everyone() {
            let own = player.id();
            for other in ids.iter().filter(|id| **id != own) {
                player.sees(other, "online");
            }
        }
        class
    }

    pub(crate) fn everyone(&mut self) -> impl Iterator<Item = &mut Api> {
        self.old.iter_mut().chain(&mut self.new)
    }

    /// Waits for equal digests, and requires equal boards from both versions.
    #[track_caller]
    pub(crate) fn assert_agreed(&mut self) {
        converge(self.everyone());
        for game in ["all", "tictactoe", "caro", "memory", "2048"] {
            let arguments = [&["--game", game], self.place.arguments()].concat();
            assert_eq!(
                self.machines[0].board(&arguments),
                self.machines[2].plain_board(&arguments),
                "{game}"
            );
        }
    }
}

/// Kills a player's node in mid-match, starts it again, and waits until the match goes on for both.
#[track_caller]
pub(crate) fn restart(player: &mut Api, opponent: &mut Api, start: impl FnOnce() -> Api) {
    player.process.signal("KILL");
    player.process.exit();
    opponent.wait("interrupted");
    *player = start();
    let resumed = json!({"event": "started", "resumed": true});
    // It says so on reading its journal, and again on hearing from the opponent.
    player.expect(resumed.clone());
    player.wait("interrupted");
    player.expect(resumed.clone());
    opponent.expect(resumed);
}
