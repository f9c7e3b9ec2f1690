//! Who is let in, and what the host can do about it.

mod host_browsers;
mod removal;
mod requests;
mod returning;
mod secrets;
mod tickets;

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_node::guests::{self, Guests, Pass};
use parlor_node::{Error, Node, Room, Session};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use parlor_protocol::replica::ClassStatus;

use self::host_browsers::HostBrowsers;
pub(super) use self::host_browsers::Purpose;
use self::requests::Requests;
pub(super) use self::requests::{Access, Judge, Request};
pub(crate) use self::returning::Returning;
pub(super) use self::secrets::{is_same_secret, spaced};
use self::secrets::{random_code, random_secret};
pub(super) use self::tickets::{HOST_PATH, Stopped};
use super::limits::{
    ABSENT_GUESTS_LISTED, DOWNLOADS, PASSWORDS_PER_ADDRESS, PASSWORDS_PER_NAME, SIGN_UPS_PER_ADDRESS,
    WRONG_CODES_PER_ADDRESS,
};
use super::lock::lock;
use super::rates::Rates;
use super::registry::{Caller, Registry};
use super::site::Site;

/// 53 bits.
const CODE_LENGTH: usize = 12;

pub(crate) struct Door {
    pub(super) node: Node,
    pub(super) guests: Guests,
    pub(super) site: Site,
    pub(super) registry: Registry,
    pub(super) sign_ups: Rates<IpAddr>,
    pub(super) wrong_codes: Rates<IpAddr>,
    /// By guest, and `None` for the host.
    pub(super) downloads: Rates<Option<PlayerId>>,
    passwords_by_address: Rates<IpAddr>,
    passwords_by_name: Rates<String>,
    stretching: Mutex<()>,
    state: Mutex<guests::Door>,
    /// New at each start, which is how one that has leaked is changed.
    host_key: String,
    /// Signs the forms before the lobby, and is new at each start too.
    pub(super) form_key: Pass,
    host_browsers: Mutex<HostBrowsers>,
    requests: Mutex<Requests>,
    stop: (Sender<()>, Receiver<()>),
    /// The account that the host's page runs the class as.
    pub(super) organiser: Mutex<Option<Session>>,
}

/// For the pages and the server.
impl Door {
    pub(super) fn open(node: &Node, site: Site) -> Result<Door, Error> {
        let (guests, unreadable) = Guests::open(node)?;
        for error in unreadable {
            tracing::warn!(%error, "a guest can't be read");
        }
        let state = match guests.door()? {
            Some(state) => state,
            None => {
                let id = format!("{:012x}", rand::random::<u64>() >> 16);
                let code = random_code(CODE_LENGTH);
                let state = guests::Door { id, code, closed: false, hidden: Default::default() };
                guests.save_door(&state)?;
                state
            }
        };
        Ok(Door {
            node: node.clone(),
            guests,
            site,
            registry: Registry::new(),
            sign_ups: Rates::new(SIGN_UPS_PER_ADDRESS),
            wrong_codes: Rates::new(WRONG_CODES_PER_ADDRESS),
            downloads: Rates::new(DOWNLOADS),
            passwords_by_address: Rates::new(PASSWORDS_PER_ADDRESS),
            passwords_by_name: Rates::new(PASSWORDS_PER_NAME),
            stretching: Mutex::default(),
            state: state.into(),
            host_key: random_secret(),
            form_key: Pass::random(),
            host_browsers: Mutex::default(),
            requests: Mutex::default(),
            stop: bounded(1),
            organiser: Mutex::default(),
        })
    }

    pub(super) fn is_a_class(&self) -> bool {
        self.node.room().and_then(Room::class_code).is_some()
    }

    /// Whether this is a class, and that player has neither a seat nor the charge of it. It may block.
    pub(super) fn is_outside(&self, player: PlayerId) -> bool {
        let standing = || self.node.query(move |replica| replica.standing(player)).ok().flatten();
        self.is_a_class() && !standing().is_some_and(ClassStatus::is_inside)
    }

    /// Outside a room no join code keeps the internet out, so only nearby addresses are answered.
    pub(super) fn serves(&self, address: IpAddr) -> bool {
        self.node.room().is_some() || self.site.is_chosen || parlor_node::is_nearby(address)
    }

    /// Browsers send a cookie to every port of an address, so each host's has a name of its own.
    pub(super) fn cookie_name(&self) -> String {
        format!("parlor-{}", lock(&self.state).id)
    }

    pub(super) fn host_browsers(&self) -> MutexGuard<'_, HostBrowsers> {
        lock(&self.host_browsers)
    }

    pub(super) fn requests(&self) -> MutexGuard<'_, Requests> {
        let mut requests = lock(&self.requests);
        requests.tidy(Instant::now());
        requests
    }

    /// Counts a password for that account's name, and gives whether it may be tried.
    pub(super) fn allows_password(&self, address: IpAddr, name: String) -> bool {
        let now = Instant::now();
        self.passwords_by_address.spend(address, now) && self.passwords_by_name.spend(name, now)
    }

    /// Stretching a password takes 64 MiB, and a long download as much, so one is done at a time.
    pub(super) fn in_turn<T>(&self, stretch: impl FnOnce() -> T) -> T {
        let _turn = lock(&self.stretching);
        stretch()
    }

    fn change(&self, change: impl FnOnce(&mut guests::Door)) -> Result<(), Error> {
        let mut state = lock(&self.state);
        let mut changed = state.clone();
        change(&mut changed);
        self.guests.save_door(&changed)?;
        *state = changed;
        Ok(())
    }
}

/// For the host, in a browser or a terminal.
impl Door {
    /// The address to give to guests.
    pub(crate) fn address(&self) -> String {
        match self.code() {
            Some(code) => format!("{}/?code={code}", self.site.origin()),
            None => format!("{}/", self.site.origin()),
        }
    }

    /// That address without any join code, for those who type it.
    pub(crate) fn origin(&self) -> String {
        self.site.origin()
    }

    /// The join code in groups, for reading out.
    pub(crate) fn spaced_code(&self) -> Option<String> {
        self.code().as_deref().map(spaced)
    }

    /// Lets the host's page act in the class as this account.
    pub(crate) fn lend(&self, session: Session) {
        session.publish();
        *lock(&self.organiser) = Some(session);
    }

    /// Only a private room has a join code.
    pub(crate) fn code(&self) -> Option<String> {
        self.node.room().map(|_| lock(&self.state).code.clone())
    }

    /// Those who have joined stay.
    pub(crate) fn change_code(&self) -> Result<(), Error> {
        self.change(|state| state.code = random_code(CODE_LENGTH))?;
        self.registry.review();
        Ok(())
    }

    /// Whether newcomers are turned away.
    pub(crate) fn is_closed(&self) -> bool {
        lock(&self.state).closed
    }

    pub(crate) fn close(&self) -> Result<(), Error> {
        self.change(|state| state.closed = true)
    }

    pub(crate) fn reopen(&self) -> Result<(), Error> {
        self.change(|state| state.closed = false)
    }

    /// The guests who are connected, and after them the latest of the rest, each by name. It may block.
    pub(crate) fn callers(&self) -> Vec<Caller> {
        let lately = self.registry.callers();
        let players = lately.iter().map(|caller| caller.player).collect();
        let mut callers = Vec::new();
        for guest in self.guests.with_latest(&players, ABSENT_GUESTS_LISTED).unwrap_or_default() {
            let player = guest.account.player;
            let absent = Caller { player, name: guest.label, address: None, status: Status::Offline };
            callers.push(match lately.iter().find(|caller| caller.player == player) {
                Some(caller) => Caller { name: absent.name, ..caller.clone() },
                None => absent,
            });
        }
        callers.sort_by_cached_key(|caller| (caller.status == Status::Offline, caller.name.to_lowercase()));
        callers
    }

    /// How many guests are connected.
    pub(crate) fn connected(&self) -> usize {
        self.registry.callers().iter().filter(|caller| caller.status != Status::Offline).count()
    }

    pub(super) fn ask_to_stop(&self) {
        _ = self.stop.0.try_send(());
    }

    /// Has a message once the host's page has asked to stop.
    pub(crate) fn asked_to_stop(&self) -> &Receiver<()> {
        &self.stop.1
    }
}
