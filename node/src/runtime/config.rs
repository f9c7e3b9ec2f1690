//! How a node is set up.

use std::net::SocketAddr;
use std::sync::Arc;

use parlor_protocol::limits::MAX_RECORDS;
use parlor_protocol::records::{Claim, Verified};
use parlor_protocol::{ClassCode, CodeProof, Name, RoomId, Venue};
use parlor_storage::accounts::{class_code, room_key};
use zeroize::Zeroizing;

use crate::{Folder, Password};

/// The TCP port that a node listens on, unless it is taken.
pub const DEFAULT_PORT: u16 = 27275;

/// What [`Node::start`](crate::Node::start) needs.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where its data lives.
    pub folder: Folder,
    /// Where to listen. `None` is every interface, on [`DEFAULT_PORT`] or else any free port.
    pub listen: Option<SocketAddr>,
    /// Nodes to stay connected to.
    pub peers: Vec<SocketAddr>,
    /// Whether to look for other nodes: by probes and mDNS, at remembered addresses and through peers.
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
    signed_id: RoomId,
    id: String,
    key: Zeroizing<[u8; 32]>,
    code: Option<ClassCode>,
    /// For a class's code other than its first, once this machine knows which class it opens.
    proof: Option<Arc<CodeProof>>,
}

impl Room {
    /// Stretches the secret, which takes as long as unlocking an account. The name's case
    /// doesn't matter, and the secret's does.
    pub fn new(name: Name, secret: &Password) -> Room {
        let (key, code) = (room_key(&name.folded(), secret), secret.as_class_code(&name));
        Room::with_key(name, key, code)
    }

    /// The room of the class with that name and code.
    pub fn of_class(name: Name, code: &ClassCode) -> Room {
        Room::new(name, &Password::new(&code.to_string()))
    }

    pub(crate) fn with_key(name: Name, key: Zeroizing<[u8; 32]>, code: Option<ClassCode>) -> Room {
        let signed_id = id_of(&key);
        Room { name, signed_id, id: signed_id.to_string(), key, code, proof: None }
    }

    /// The same code, as the latest of that class.
    pub(crate) fn proved(self, class: RoomId, proof: CodeProof) -> Room {
        Room { signed_id: class, id: class.to_string(), proof: Some(Arc::new(proof)), ..self }
    }

    pub(crate) fn proof(&self) -> Option<&CodeProof> {
        self.proof.as_deref()
    }

    /// Names its key. That is the room's own id, unless it is a class whose code has been replaced.
    pub(crate) fn key_id(&self) -> RoomId {
        id_of(&self.key)
    }

    /// Its secret, if that is a class's code.
    pub fn class_code(&self) -> Option<&ClassCode> {
        self.code.as_ref()
    }

    /// What records name it by.
    pub(crate) fn signed_id(&self) -> RoomId {
        self.signed_id
    }

    /// What belongs in the replica of a room, or of the open LAN.
    pub fn venue(room: Option<&Room>) -> Venue {
        let Some(room) = room else { return Venue::OpenLan };
        let Some(code) = room.code.clone() else { return Venue::Room(room.signed_id()) };
        if let Some(charter) = room.proof().map(CodeProof::charter) {
            return Venue::Class(room.signed_id(), Arc::new(move |record| record.id() == charter));
        }
        let name = room.name.folded();
        let is_ours = move |record: &Verified| match record.claim() {
            Claim::Charter(charter) => {
                charter.name().folded() == name && class_code(charter.name(), record.id()) == code
            }
            _ => false,
        };
        Venue::Class(room.signed_id(), Arc::new(is_ours))
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Names its replica on the disk. Another secret makes another room, so results never mix.
    /// A class keeps its id when its code is replaced.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What two nodes must share in order to connect.
    pub(crate) fn key(&self) -> &[u8; 32] {
        &self.key
    }
}

fn id_of(key: &[u8; 32]) -> RoomId {
    let hash = blake3::derive_key("parlor room id 1", key);
    RoomId(std::array::from_fn(|at| hash[at]))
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

#[cfg(test)]
mod tests {
    use parlor_protocol::testing::{charter, key};

    use super::*;

    /// It is in this crate because storage's own tests stretch at a lower cost.
    #[test]
    fn a_charters_code_never_changes() {
        let code = class_code(&Name::new("10A").unwrap(), charter(&key(0), 1_800_000_000).id());
        assert_eq!(code.to_string(), "FQC6M-PH38P-6N3GP");
    }

    #[test]
    fn a_room_is_its_name_in_any_case_and_its_exact_secret() {
        let room = |name, secret| Room::new(Name::new(name).unwrap(), &Password::new(secret));
        let class = room("Lớp10A", "bí mật");
        assert_eq!(class, room("LỚP10a", "bí mật"));
        assert_ne!(class, room("Lớp10A", "Bí mật"));
    }
}
