//! Who is let in, and what the host can do about it.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_node::guests::{self, Guest, Guests, Pass};
use parlor_node::{Error, Handle, Room, Session};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use parlor_protocol::games::memory::{Alphabet, normalise};

use super::limits::{
    DOWNLOADS, PASSWORDS_PER_ADDRESS, PASSWORDS_PER_NAME, SIGN_UPS_PER_ADDRESS, WRONG_CODES_PER_ADDRESS,
};
use super::lock::lock;
use super::rates::Rates;
use super::registry::{Caller, Registry, Role, Ticket};
use super::site::Site;

/// 53 bits, in characters that a Telex keyboard leaves alone.
const CODE_LENGTH: usize = 12;
const HOST_BROWSERS: usize = 16;
pub(super) const HOST_PATH: &str = "/host/";
pub(super) const PROJECTOR_PATH: &str = "/projector";

pub(crate) struct Door {
    pub(super) node: Handle,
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
    /// The browsers that have opened the host's page. They may open the projector with no code.
    host_browsers: Mutex<VecDeque<Pass>>,
    stop: (Sender<()>, Receiver<()>),
    /// The account that the host's page runs the class as.
    pub(super) organiser: Mutex<Option<Session>>,
}

/// Why a ticket opens no live page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stopped {
    /// It may join, and hasn't yet.
    Nameless,
    NoCode,
    WrongCode,
    WrongHostKey,
    Removed,
}

/// Takes as long wherever the two differ, as `blake3`'s hashes do.
pub(super) fn is_same_secret(one: &str, other: &str) -> bool {
    blake3::hash(one.as_bytes()) == blake3::hash(other.as_bytes())
}

fn random_code() -> String {
    Alphabet::Mixed.draw(&rand::random()).take(CODE_LENGTH).collect()
}

/// For the pages and the server.
impl Door {
    pub(super) fn open(node: &Handle, site: Site) -> Result<Door, Error> {
        let (guests, unreadable) = Guests::open(node)?;
        for error in unreadable {
            tracing::warn!(%error, "a guest can't be read");
        }
        let state = match guests.door()? {
            Some(state) => state,
            None => {
                let id = format!("{:012x}", rand::random::<u64>() >> 16);
                let state = guests::Door { id, code: random_code(), closed: false };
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
            host_key: format!("{:032x}", rand::random::<u128>()),
            host_browsers: Mutex::default(),
            stop: bounded(1),
            organiser: Mutex::default(),
        })
    }

    pub(super) fn is_a_class(&self) -> bool {
        self.node.room().and_then(Room::class_code).is_some()
    }

    /// Browsers send a cookie to every port of an address, so each host's has a name of its own.
    pub(super) fn cookie_name(&self) -> String {
        format!("parlor-{}", lock(&self.state).id)
    }

    pub(super) fn admit(&self, ticket: &Ticket) -> Result<Role, Stopped> {
        if let Some(key) = ticket.path.strip_prefix(HOST_PATH) {
            return is_same_secret(key, &self.host_key).then_some(Role::Host).ok_or(Stopped::WrongHostKey);
        }
        let is_projector = ticket.path == PROJECTOR_PATH;
        match self.guests.holder(&ticket.pass) {
            _ if is_projector && self.is_host_browser(&ticket.pass) => Ok(Role::Projector),
            Some(guest) if guest.removed => Err(Stopped::Removed),
            Some(_) if is_projector => Ok(Role::Projector),
            Some(guest) => Ok(Role::Guest(guest.account.player)),
            None => {
                self.check_code(&ticket.code)?;
                is_projector.then_some(Role::Projector).ok_or(Stopped::Nameless)
            }
        }
    }

    fn check_code(&self, typed: &str) -> Result<(), Stopped> {
        let typed = normalise(&typed.replace('-', ""));
        match self.code() {
            Some(_) if typed.is_empty() => Err(Stopped::NoCode),
            Some(code) if !is_same_secret(&typed, &code) => Err(Stopped::WrongCode),
            _ => Ok(()),
        }
    }

    pub(super) fn is_host_browser(&self, pass: &Pass) -> bool {
        lock(&self.host_browsers).contains(pass)
    }

    pub(super) fn note_host_browser(&self, pass: &Pass) {
        let mut browsers = lock(&self.host_browsers);
        browsers.retain(|other| other != pass);
        browsers.truncate(HOST_BROWSERS - 1);
        browsers.push_front(pass.clone());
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
        let code = self.code()?;
        Some(Vec::from_iter(code.as_bytes().chunks(4).map(String::from_utf8_lossy)).join(" "))
    }

    /// The secret address of the host's own page.
    pub(crate) fn host_address(&self) -> String {
        format!("{}{HOST_PATH}{}", self.site.origin(), self.host_key)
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
        self.change(|state| state.code = random_code())?;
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

    /// The guests who are connected, and after them those who were lately, each by name.
    pub(crate) fn callers(&self) -> Vec<Caller> {
        let mut callers = self.registry.callers();
        callers.retain(|caller| self.guests.get(caller.player).is_some_and(|guest| !guest.removed));
        callers.sort_by_cached_key(|caller| (caller.status == Status::Offline, caller.name.to_lowercase()));
        callers
    }

    /// How many guests are connected.
    pub(crate) fn connected(&self) -> usize {
        self.registry.callers().iter().filter(|caller| caller.status != Status::Offline).count()
    }

    /// Those who were removed, and can be let back in.
    pub(crate) fn removed(&self) -> Vec<Guest> {
        self.guests.removed()
    }

    /// Shuts a guest out, which resigns any match of theirs. It may block.
    pub(crate) fn remove(&self, player: PlayerId) -> Result<(), Error> {
        let removed = self.guests.remove(player);
        self.registry.review();
        removed
    }

    pub(crate) fn readmit(&self, player: PlayerId) -> Result<(), Error> {
        self.guests.readmit(player)
    }

    pub(super) fn ask_to_stop(&self) {
        _ = self.stop.0.try_send(());
    }

    /// Has a message once the host's page has asked to stop.
    pub(crate) fn asked_to_stop(&self) -> &Receiver<()> {
        &self.stop.1
    }
}
