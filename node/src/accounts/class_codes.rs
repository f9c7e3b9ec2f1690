//! Replacing a class's code, and following the class to its new one.
//!
//! A class keeps the id of its first code, and with it every record, guest and roaming account. A later
//! code only keys the transport. It is stretched from a [`CodeProof`], which the organiser signs. A machine
//! that is given such a code first fetches the proof from one that has it, and offers nothing meanwhile,
//! so a code that someone else has made up leads no record out of the class.

use std::path::Path;
use std::time::Duration;

use parlor_protocol::replica::Replica;
use parlor_protocol::{ClassCode, CodeProof, RoomId};
use parlor_storage::accounts::codes::{self, Latest, SealedProof};
use parlor_storage::accounts::{forgotten, replacement_code};
use parlor_storage::archive::Reader;

use crate::network::proofs;
use crate::rooms::{self, recognise};
use crate::runtime::loading;
use crate::{Config, Error, FileError, Folder, Node, Room, Session, wall_clock};

/// [`recognise`], which for a new code waits that long for a machine that has it. It looks for one as
/// a node with that config would. `running` is any node that this program runs on that data folder.
pub fn follow(
    config: &Config,
    running: Option<&Node>,
    room: Room,
    patience: Duration,
) -> Result<Room, Error> {
    match recognise(config.folder.path(), room.clone()) {
        Err(Error::CodeUnproved) if !config.offline => {
            let proof = proofs::fetch(config, &room, patience, |proof| is_of(proof, &room))?;
            adopt(&config.folder, running, room, proof.ok_or(Error::CodeUnproved)?)
        }
        recognised => recognised,
    }
}

/// [`recognise`], which takes a new code's proof from a file that `parlor export` has written.
pub fn follow_file(folder: &Folder, room: Room, file: &Path) -> Result<Room, Error> {
    match recognise(folder.path(), room.clone()) {
        Err(Error::CodeUnproved) => {
            let mut reader = Reader::open(file)?;
            reader.record()?;
            let proof = reader.proof.and_then(|sealed| sealed.open(room.key()));
            let proof = proof.filter(|proof| is_of(proof, &room)).ok_or(Error::CodeUnproved)?;
            adopt(folder, None, room, proof)
        }
        recognised => recognised,
    }
}

fn is_of(proof: &CodeProof, room: &Room) -> bool {
    proof.name().folded() == room.name().folded() && room.class_code() == Some(&replacement_code(proof))
}

/// Takes a proved code as its class's latest, unless this machine knows of a later code or organiser.
fn adopt(folder: &Folder, running: Option<&Node>, room: Room, proof: CodeProof) -> Result<Room, Error> {
    let first = rooms::first_of_class(&proof);
    let class = first.signed_id();
    if codes::read(folder.path(), class)?.is_some_and(|latest| latest.rank >= proof.rank()) {
        return Err(Error::CodeReplaced);
    }
    let organiser = match running.filter(|node| node.room().is_some_and(|room| room.id() == first.id())) {
        Some(node) => node.query(Replica::organiser_in_line)?,
        None => match forgotten::unseal(folder, first.id(), first.key()) {
            // Whoever enters the class next is told of it.
            Err(FileError::Damaged(_) | FileError::Foreign(_)) => None,
            Err(error) => return Err(error.into()),
            // Opening it only to read would fail on a drive with no locks, since this program has the folder.
            Ok(()) => loading::open(folder, Some(first.id()))?.whole_replica()?.organiser_in_line(),
        },
    };
    if organiser > Some(proof.rank().organiser) {
        return Err(Error::CodeReplaced);
    }
    keep(folder, class, room, proof)
}

fn keep(folder: &Folder, class: RoomId, room: Room, proof: CodeProof) -> Result<Room, Error> {
    let earlier = codes::read(folder.path(), class)?;
    let replaced = earlier.map_or(Vec::new(), |earlier| [earlier.replaced, vec![earlier.code]].concat());
    let sealed = SealedProof::new(&proof, room.key());
    let latest = Latest { code: room.key_id(), rank: proof.rank(), proof: sealed, replaced };
    codes::write(folder, class, &latest)?;
    let room = room.proved(class, proof);
    // The code has changed by now, so this is no reason to keep it from the user.
    if let Err(error) = rooms::replace(folder, &[&latest.replaced[..], &[class]].concat(), &room) {
        tracing::warn!(%error, "can't remember a class's new code");
    }
    Ok(room)
}

impl Session {
    /// Gives the node's class a new code, as its organiser. The node and its clients go on, and other
    /// machines lose touch until they are given that code. It takes as long as two passwords.
    pub fn replace_class_code(&self) -> Result<ClassCode, Error> {
        self.replacing_class_code()()
    }

    /// [`Session::replace_class_code`], as work for another thread.
    pub fn replacing_class_code(&self) -> impl FnOnce() -> Result<ClassCode, Error> + Send + use<> {
        let (key, node) = (self.key().clone(), self.node().clone());
        move || {
            let old = node.room().ok_or(Error::NotOrganiser)?;
            let title = node.query(|replica| replica.organisers_title())?;
            let (charter, succession) = title.ok_or(Error::NotOrganiser)?;
            let charter = node.record(charter)?.ok_or(Error::NotOrganiser)?;
            let succession = succession.map(|id| node.record(id)).transpose()?.flatten();
            // The clock leads, so that of two codes from machines that haven't met, the later one holds.
            let after = old.proof().map_or(0, |proof| proof.rank().version);
            let version = after.saturating_add(1).max(wall_clock().into());
            let proof = CodeProof::sign(&key, &charter, succession.as_ref(), version, rand::random());
            let proof = proof.ok_or(Error::NotOrganiser)?;
            let code = replacement_code(&proof);
            let room = Room::of_class(proof.name().clone(), &code);
            node.change_key(keep(node.folder(), old.signed_id(), room, proof)?)?;
            Ok(code)
        }
    }
}

impl Node {
    /// Goes on under a room's code, if that room is this node's class. Gives whether it was.
    pub fn take_new_code(&self, room: &Room) -> Result<bool, Error> {
        let is_ours = self.room().is_some_and(|ours| ours.id() == room.id() && ours != room);
        if is_ours {
            self.change_key(room.clone())?;
        }
        Ok(is_ours)
    }
}
