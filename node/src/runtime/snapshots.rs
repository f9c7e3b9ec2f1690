//! Keeps a replica's snapshot recent, so that the next start is fast however this run ends.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parlor_protocol::replica::Replica;
use parlor_storage::store::snapshot;

use crate::Folder;
use crate::runtime::workers::give_way;

/// A start catches up with fewer records than this in a few hundredths of a second.
const WORTH_WRITING: u64 = 5_000;
/// A long sync would otherwise rewrite the file without a break.
const PAUSE: Duration = Duration::from_secs(10);

/// Writes on a thread of its own. Dropping it waits for that.
pub(crate) struct Snapshots {
    folder: Folder,
    room: Option<String>,
    /// The replica's count of changes at the last snapshot.
    changes: u64,
    next_at: Instant,
    writer: Option<JoinHandle<()>>,
}

impl Snapshots {
    pub(crate) fn new(folder: &Folder, room: Option<&str>) -> Snapshots {
        let room = room.map(str::to_owned);
        Snapshots { folder: folder.clone(), room, changes: 0, next_at: Instant::now(), writer: None }
    }

    /// Starts writing a snapshot if one is due. It never waits.
    pub(crate) fn tend(&mut self, replica: &Replica) {
        let is_idle = self.writer.as_ref().is_none_or(JoinHandle::is_finished);
        if self.is_behind(replica) && is_idle && Instant::now() >= self.next_at {
            self.start(replica);
        }
    }

    /// Leaves a recent snapshot, and waits for it.
    pub(crate) fn finish(mut self, replica: &Replica) {
        if self.is_behind(replica) {
            self.start(replica);
        }
    }

    fn is_behind(&self, replica: &Replica) -> bool {
        replica.changes() >= self.changes + WORTH_WRITING
    }

    /// A failure costs only the speed of the next start, which tries again.
    fn start(&mut self, replica: &Replica) {
        self.wait();
        self.changes = replica.changes();
        self.next_at = Instant::now() + PAUSE;
        let folder = self.folder.clone();
        let room = self.room.clone();
        let taken = replica.snapshot();
        let write = move || {
            give_way();
            if let Err(error) = snapshot::write(&folder, room.as_deref(), &taken) {
                tracing::warn!(%error, "can't write a snapshot");
            }
        };
        match thread::Builder::new().name("snapshot".into()).spawn(write) {
            Ok(writer) => self.writer = Some(writer),
            Err(error) => tracing::warn!(%error, "can't start writing a snapshot"),
        }
    }

    fn wait(&mut self) {
        if let Some(writer) = self.writer.take() {
            drop(writer.join());
        }
    }
}

impl Drop for Snapshots {
    fn drop(&mut self) {
        self.wait();
    }
}
