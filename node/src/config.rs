//! How a node is set up.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use parlor_protocol::Name;
use parlor_protocol::limits::MAX_RECORDS;
use zeroize::Zeroizing;

use crate::{Error, Folder, Password};

/// The TCP port that a node listens on, unless it is taken.
pub const DEFAULT_PORT: u16 = 27275;

/// What [`Node::start`](crate::Node::start) needs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where its data lives.
    pub folder: Folder,
    /// Where to listen. `None` is every interface, on [`DEFAULT_PORT`] or else any free port.
    pub listen: Option<SocketAddr>,
    /// Nodes to stay connected to.
    pub peers: Vec<SocketAddr>,
    /// Whether to look for other nodes: by mDNS, at remembered addresses and through peers.
    pub discovery: bool,
    /// Whether to open no socket at all.
    pub offline: bool,
    /// The private room to be in, in place of the open LAN.
    pub room: Option<Room>,
    /// The records that the replica takes before it is full.
    pub max_records: usize,
}

impl Config {
    /// A node on the open LAN, with discovery on.
    pub fn new(folder: Folder) -> Config {
        Config {
            folder,
            listen: None,
            peers: Vec::new(),
            discovery: true,
            offline: false,
            room: None,
            max_records: MAX_RECORDS,
        }
    }
}

/// A private room: a lobby and boards that only nodes with its name and secret share.
#[derive(Clone)]
pub struct Room {
    name: Name,
    id: String,
    key: Zeroizing<[u8; 32]>,
}

impl Room {
    /// Stretches the secret, which takes as long as unlocking an account. The name's case
    /// doesn't matter, and the secret's does.
    pub fn new(name: Name, secret: &Password) -> Room {
        let key = parlor_storage::accounts::room_key(&name.folded(), secret);
        let id = blake3::Hash::from(blake3::derive_key("parlor room id 1", &*key));
        Room { name, id: id.to_hex()[..16].to_owned(), key }
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Names its replica on the disk. Another secret makes another room, so results never mix.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What two nodes must share in order to connect.
    pub(crate) fn key(&self) -> &[u8; 32] {
        &self.key
    }
}

/// Two are equal if their nodes can meet, whatever the case of their names.
impl PartialEq for Room {
    fn eq(&self, other: &Room) -> bool {
        self.key == other.key
    }
}

impl Eq for Room {}

impl std::fmt::Debug for Room {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Room({})", self.name)
    }
}

/// Reads `HOST[:PORT]`. A host name is looked up, which can take seconds.
pub fn resolve(text: &str) -> Result<SocketAddr, Error> {
    let text = text.trim();
    let literal = (text.parse().ok()).or_else(|| Some((text.parse::<IpAddr>().ok()?, DEFAULT_PORT).into()));
    let looked_up = || {
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, port.parse().ok()?),
            None => (text, DEFAULT_PORT),
        };
        // The system would read a mistyped "10.0.5" as 10.0.0.5.
        let named = host.contains(|c: char| c.is_ascii_alphabetic())
            && host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        named.then(|| (host, port).to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6))?
    };
    let address = literal.or_else(looked_up).filter(crate::network::is_dialable);
    address.ok_or_else(|| Error::Address(text.chars().take(80).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_is_its_name_in_any_case_and_its_exact_secret() {
        let room = |name, secret| Room::new(Name::new(name).unwrap(), &Password::new(secret));
        let class = room("Lớp10A", "bí mật");
        assert_eq!(class, room("LỚP10a", "bí mật"));
        assert_ne!(class, room("Lớp10A", "Bí mật"));
    }

    #[test]
    fn an_address_may_leave_out_its_port() {
        let read = |text| resolve(text).map(|address| address.to_string()).ok();
        assert_eq!(read(" 10.0.0.5 ").unwrap(), "10.0.0.5:27275");
        assert_eq!(read("10.0.0.5:80").unwrap(), "10.0.0.5:80");
        assert_eq!(read("::1").unwrap(), "[::1]:27275");
        for bad in ["", "10.0.5", "10.0.0.5:0", "10.0.0.5:99999", "0.0.0.0", "224.0.0.1", "two words"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}
