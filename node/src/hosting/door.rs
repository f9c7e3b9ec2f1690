//! Who is let in, and what the host can do about it.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use parlor_protocol::replica::ClassStatus;

use super::host_browsers::HostBrowsers;
use super::keys::HostKeys;
use super::limits::{
    ABSENT_GUESTS_LISTED, DOWNLOADS, PASSWORDS_PER_ADDRESS, PASSWORDS_PER_NAME, SIGN_UPS_PER_ADDRESS,
    WRONG_CODES_PER_ADDRESS,
};
use super::lock::lock;
use super::rates::Rates;
use super::register::Register;
use super::requests::Requests;
use super::secrets::{random_code, spaced};
use super::site::Site;
use super::teaching::Teaching;
use super::ticket::Ticket;
use crate::client::alphabetical;
use crate::guests::{self, Guest, Guests};
use crate::{Error, Node, Room};

/// 53 bits.
const CODE_LENGTH: usize = 12;

/// A guest, as the host sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub player: PlayerId,
    pub name: String,
    /// Where they were last, if they have been here lately.
    pub address: Option<IpAddr>,
    pub status: Status,
}

pub struct Door {
    pub node: Node,
    pub guests: Guests,
    pub site: Site,
    pub sign_ups: Rates<IpAddr>,
    pub wrong_codes: Rates<IpAddr>,
    /// By guest, and `None` for the host.
    pub downloads: Rates<Option<PlayerId>>,
    passwords_by_address: Rates<IpAddr>,
    passwords_by_name: Rates<String>,
    stretching: Mutex<()>,
    pub(super) state: Mutex<guests::Door>,
    pub keys: HostKeys,
    /// Under `parlor teach`.
    pub teaching: Option<Arc<Teaching>>,
    pub(super) register: Mutex<Register>,
    /// Held while a name is tapped, so that of two who tap one name only the first gets it.
    pub(super) tapping: Mutex<()>,
    requests: Mutex<Requests>,
    /// The guests who are here, or were lately.
    callers: Mutex<BTreeMap<PlayerId, Caller>>,
    on_review: Box<dyn Fn() + Send + Sync>,
    stop: (Sender<()>, Receiver<()>),
}

/// For the pages and the server.
impl Door {
    /// `on_review` must have every window show its ticket again.
    pub fn open(
        node: &Node,
        site: Site,
        teaching: Option<Arc<Teaching>>,
        on_review: impl Fn() + Send + Sync + 'static,
    ) -> Result<Door, Error> {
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
            callers: Mutex::default(),
            on_review: Box::new(on_review),
            sign_ups: Rates::new(SIGN_UPS_PER_ADDRESS),
            wrong_codes: Rates::new(WRONG_CODES_PER_ADDRESS),
            downloads: Rates::new(DOWNLOADS),
            passwords_by_address: Rates::new(PASSWORDS_PER_ADDRESS),
            passwords_by_name: Rates::new(PASSWORDS_PER_NAME),
            stretching: Mutex::default(),
            state: state.into(),
            keys: teaching.as_ref().map(|teaching| teaching.keys.clone()).unwrap_or_default(),
            teaching,
            register: Mutex::default(),
            tapping: Mutex::default(),
            requests: Mutex::default(),
            stop: bounded(1),
        })
    }

    /// Says that some ticket may no longer be let in.
    pub fn review(&self) {
        (self.on_review)();
    }

    /// Whose ticket it is, unless the host has removed them.
    pub fn guest_with(&self, ticket: &Ticket) -> Option<Guest> {
        self.guests.holder(ticket.pass.as_ref()?).filter(|guest| !guest.removed)
    }

    /// Notes how a guest is now.
    pub fn note(&self, caller: Caller) {
        lock(&self.callers).insert(caller.player, caller);
    }

    /// Forgets where a guest was, unless they are back.
    pub fn forget_caller(&self, player: PlayerId) {
        lock(&self.callers).retain(|_, caller| caller.player != player || caller.status != Status::Offline);
    }

    pub(super) fn lately(&self) -> Vec<Caller> {
        lock(&self.callers).values().cloned().collect()
    }

    pub fn is_a_class(&self) -> bool {
        self.node.room().and_then(Room::class_code).is_some()
    }

    /// Whether this is a class, and that player has neither a seat nor the charge of it. It may block.
    pub fn is_outside(&self, player: PlayerId) -> bool {
        let standing = || self.node.query(move |replica| replica.standing(player)).ok().flatten();
        self.is_a_class() && !standing().is_some_and(ClassStatus::is_inside)
    }

    /// Outside a room no join code keeps the internet out, so only nearby addresses are answered.
    /// A teacher who has no class yet has no guests either.
    pub fn serves(&self, address: IpAddr) -> bool {
        if self.teaching.is_some() && self.node.room().is_none() {
            return address.is_loopback() || address == self.site.bound.ip();
        }
        self.node.room().is_some() || self.site.is_chosen || crate::is_nearby(address)
    }

    /// Browsers send a cookie to every port of an address, so each host's has a name of its own.
    pub fn cookie_name(&self) -> String {
        format!("parlor-{}", lock(&self.state).id)
    }

    pub fn host_browsers(&self) -> MutexGuard<'_, HostBrowsers> {
        lock(&self.keys.browsers)
    }

    pub fn requests(&self) -> MutexGuard<'_, Requests> {
        let mut requests = lock(&self.requests);
        requests.tidy(Instant::now());
        requests
    }

    /// Counts a password for that account's name, and gives whether it may be tried.
    pub fn allows_password(&self, address: IpAddr, name: String) -> bool {
        let now = Instant::now();
        self.passwords_by_address.spend(address, now) && self.passwords_by_name.spend(name, now)
    }

    /// Stretching a password takes 64 MiB, and a long download as much, so one is done at a time.
    pub fn in_turn<T>(&self, stretch: impl FnOnce() -> T) -> T {
        let _turn = lock(&self.stretching);
        stretch()
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut guests::Door)) -> Result<(), Error> {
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
    pub fn address(&self) -> String {
        match self.code() {
            Some(code) => format!("{}/?code={code}", self.site.origin()),
            None => format!("{}/", self.site.origin()),
        }
    }

    /// That address without any join code, for those who type it.
    pub fn origin(&self) -> String {
        self.site.origin()
    }

    /// The join code in groups, for reading out.
    pub fn spaced_code(&self) -> Option<String> {
        self.code().as_deref().map(spaced)
    }

    /// Only a private room has a join code.
    pub fn code(&self) -> Option<String> {
        self.node.room().map(|_| lock(&self.state).code.clone())
    }

    /// Those who have joined stay.
    pub fn change_code(&self) -> Result<(), Error> {
        self.change(|state| state.code = random_code(CODE_LENGTH))?;
        self.review();
        Ok(())
    }

    /// Whether newcomers are turned away.
    pub fn is_closed(&self) -> bool {
        lock(&self.state).closed
    }

    pub fn close(&self) -> Result<(), Error> {
        self.change(|state| state.closed = true)
    }

    pub fn reopen(&self) -> Result<(), Error> {
        self.change(|state| state.closed = false)
    }

    /// The guests who are connected, and after them the latest of the rest, each by name. It may block.
    pub fn callers(&self) -> Vec<Caller> {
        let lately = self.lately();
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
        callers.sort_by_cached_key(|caller| (caller.status == Status::Offline, alphabetical(&caller.name)));
        callers
    }

    /// How many guests are connected.
    pub fn connected(&self) -> usize {
        lock(&self.callers).values().filter(|caller| caller.status != Status::Offline).count()
    }

    pub fn ask_to_stop(&self) {
        _ = self.stop.0.try_send(());
    }

    /// Has a message once the host's page has asked to stop.
    pub fn asked_to_stop(&self) -> &Receiver<()> {
        &self.stop.1
    }
}
