//! A teacher and her classes. It lasts from one class's door to the next.

use std::path::Path;
use std::sync::Mutex;

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_protocol::records::Titles;
use parlor_protocol::{RealName, RecoveryCode};
use parlor_storage::accounts::desk::{self, Desk};

use super::keys::HostKeys;
use super::lock::lock;
use crate::classes::account_name;
use crate::{Error, Folder, Node, Room, Session, rooms, wall_clock};

pub struct Teaching {
    folder: Folder,
    /// `None` until she has said who she is.
    desk: Mutex<Option<Desk>>,
    /// All her doors share them, so that her browser and her projector follow her.
    pub(super) keys: HostKeys,
    turns: (Sender<Room>, Receiver<Room>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaughtClass {
    pub room: Room,
    pub title: String,
}

impl Teaching {
    pub fn open(folder: &Folder) -> Result<Teaching, Error> {
        let desk = Desk::read(folder.path())?.into();
        Ok(Teaching { folder: folder.clone(), desk, keys: HostKeys::default(), turns: bounded(1) })
    }

    /// Leaves the desk's address for a second start to find, or with `None` takes it away.
    pub fn note_address(&self, address: Option<&str>) -> Result<(), Error> {
        Ok(desk::note_address(&self.folder, address)?)
    }

    /// The address that a desk has left in that data folder.
    pub fn address(folder: &Path) -> Option<String> {
        desk::address(folder).ok()?
    }

    /// What her students call her.
    pub fn title(&self) -> Option<String> {
        lock(&self.desk).as_ref().map(|desk| desk.title.to_string())
    }

    pub fn session(&self, node: &Node) -> Result<Option<Session>, Error> {
        let unlocked = lock(&self.desk).as_ref().map(|desk| desk.unlock(&self.folder)).transpose()?;
        unlocked.map(|unlocked| Session::new(node, unlocked)).transpose()
    }

    /// The latest to be entered comes first. It reads the disk.
    pub fn classes(&self) -> Result<Vec<TaughtClass>, Error> {
        let titles = lock(&self.desk).as_ref().map(|desk| desk.classes.clone()).unwrap_or_default();
        let taught = |room: Room| Some(TaughtClass { title: titles.get(room.id())?.clone(), room });
        Ok(rooms::remembered(self.folder.path())?.rooms.into_iter().filter_map(taught).collect())
    }

    /// What she and that class are called.
    pub(crate) fn titles(&self, room: &Room) -> Option<Titles> {
        let desk = lock(&self.desk).clone()?;
        Some(Titles { class: RealName::new(desk.classes.get(room.id())?).ok(), organiser: Some(desk.title) })
    }

    /// The recovery code, until she says that she has saved it.
    pub(crate) fn unsaved_code(&self) -> Option<String> {
        lock(&self.desk).as_ref()?.unsaved_code.clone()
    }

    pub(crate) fn forget_code(&self) -> Result<(), Error> {
        self.change(|desk| desk.unsaved_code = None)
    }

    /// The change is on the disk first, or it never happened.
    fn change(&self, change: impl FnOnce(&mut Desk)) -> Result<(), Error> {
        let mut kept = lock(&self.desk);
        let Some(mut desk) = kept.clone() else { return Ok(()) };
        change(&mut desk);
        desk.save(&self.folder)?;
        *kept = Some(desk);
        Ok(())
    }

    fn set_up(&self, desk: Desk) -> Result<(), Error> {
        desk.save(&self.folder)?;
        *lock(&self.desk) = Some(desk);
        Ok(())
    }

    /// Gives her a new account.
    pub(crate) fn introduce(&self, title: RealName) -> Result<(), Error> {
        self.set_up(Desk::create(account_name(&title), title, wall_clock()))
    }

    /// Has the desk open as an account of this machine, with the classes that the machine remembers.
    pub(crate) fn adopt(&self, session: &mut Session) -> Result<(), Error> {
        session.become_organiser()?;
        let mut desk = session.desk();
        let mut classes = rooms::remembered(self.folder.path())?.rooms;
        classes.retain(|room| room.class_code().is_some());
        desk.classes.extend(classes.iter().map(|room| (room.id().to_owned(), room.name().to_string())));
        self.set_up(desk)
    }

    /// The slow work that founds a class, after which it must be [added](Teaching::add).
    pub(crate) fn founding(
        &self,
        session: &mut Session,
        title: &RealName,
        utc_offset: i16,
    ) -> Result<impl FnOnce() -> Result<Room, Error> + Send + use<>, Error> {
        session.become_organiser()?;
        let code = RecoveryCode::new(rand::random());
        let mut recovery = code.public();
        self.change(|desk| match desk.recovery {
            Some(hers) => recovery = hers,
            None => (desk.recovery, desk.unsaved_code) = (Some(recovery), Some(code.to_string())),
        })?;
        let found = session.founding_under(account_name(title), utc_offset, recovery);
        Ok(move || found().map(|(room, _)| room))
    }

    /// Lists a class under that title, or renames it.
    pub(crate) fn add(&self, room: &Room, title: &RealName) -> Result<(), Error> {
        rooms::remember(&self.folder, Some(room))?;
        self.change(|desk| _ = desk.classes.insert(room.id().to_owned(), title.to_string()))
    }

    pub(crate) fn turn_to(&self, room: Room) {
        _ = self.turns.0.try_send(room);
    }

    /// Has the class that she has turned to, whose door must then take the place of this one.
    pub fn turned_to(&self) -> &Receiver<Room> {
        &self.turns.1
    }
}
