//! What a client holds of a running node.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crossbeam_channel::{Receiver, bounded};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Command;
use parlor_protocol::engine::io::ClientId;
use parlor_protocol::records::{RecordId, Verified};
use parlor_protocol::replica::{Digest, MatchFilter, RatedRow, Replica, SortBy};
use tokio::sync::mpsc;

use crate::boards::BoardCache;
use crate::core::Core;
use crate::driver::{self, Request, Requests};
use crate::event::Event;
use crate::mailbox::Mailbox;
use crate::{Config, Error, Folder, Room, rooms};

const COMMAND_QUEUE: usize = 256;

/// A node's state in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// The records and roaming copies in its replica.
    pub records: usize,
    /// Equal on replicas that have the same of those.
    pub digest: Digest,
    /// Its connected peers.
    pub peers: usize,
    /// Those of them that are connected only through a relay.
    pub relayed: usize,
}

impl Status {
    pub(crate) fn of(core: &Core) -> Status {
        let replica = core.engine.replica();
        Status {
            records: replica.full_len(),
            digest: replica.digest(),
            peers: core.engine.peer_count(),
            relayed: core.engine.relayed_count(),
        }
    }
}

/// A running node. Dropping it stops it as a crash would, leaving any match to be resumed.
#[derive(Debug)]
pub struct Node {
    handle: Handle,
    events: Receiver<Event>,
    addresses: Vec<SocketAddr>,
    thread: Option<driver::Thread>,
}

/// A way to command and query a node, from any thread that may block. It plays for one player. For
/// more, or from async code, use a [`Client`](crate::client::Client) for each.
#[derive(Clone, Debug)]
pub struct Handle {
    requests: mpsc::Sender<Request>,
    /// For the node's other clients, each of which bounds what it has in here.
    pub(crate) of_clients: mpsc::UnboundedSender<Request>,
    folder: Folder,
    room: Option<Arc<Keyed>>,
    boards: Arc<BoardCache>,
}

/// A room under one code, and under the next once that is replaced. Callers may hold on to either.
#[derive(Debug)]
struct Keyed {
    room: Room,
    next: OnceLock<Arc<Keyed>>,
}

impl Keyed {
    fn new(room: Room) -> Arc<Keyed> {
        Arc::new(Keyed { room, next: OnceLock::new() })
    }

    fn latest(&self) -> &Keyed {
        self.next.get().map_or(self, |next| next.latest())
    }
}

impl Node {
    /// Starts listening and returns. The replica opens and loads in the background.
    pub fn start(mut config: Config) -> Result<Node, Error> {
        config.room = config.room.map(|room| rooms::open(&config.folder, room)).transpose()?;
        let (requests, main) = mpsc::channel(COMMAND_QUEUE);
        let (of_clients, others) = mpsc::unbounded_channel();
        let (mailbox, events, _) = Mailbox::open();
        let (folder, room) = (config.folder.clone(), config.room.clone().map(Keyed::new));
        let handle = Handle { requests, of_clients, folder, room, boards: Arc::default() };
        let (thread, addresses) = driver::spawn(config, Requests { main, others }, mailbox)?;
        Ok(Node { handle, events, addresses, thread: Some(thread) })
    }

    /// What happens on it, in order. A reader that falls far behind gets only the latest of each
    /// thing that has changed meanwhile, and the start and the end of every match.
    pub fn events(&self) -> &Receiver<Event> {
        &self.events
    }

    /// The addresses that it listened on at its start.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    /// Resigns every player's match, and says goodbye.
    pub fn sign_out_all(&self) {
        self.handle.request(Request::SignOutAll);
    }

    /// [`Node::sign_out_all`], and then stops.
    pub fn quit(self) {
        self.sign_out_all();
    }

    /// Stops as dropping it does, and fails if the disk has refused anything that is now lost.
    pub fn stop(mut self) -> Result<(), Error> {
        self.join_thread()
    }

    fn join_thread(&mut self) -> Result<(), Error> {
        self.handle.request(Request::Stop);
        self.thread.take().map_or(Ok(()), |thread| thread.join().unwrap_or(Err(Error::Stopped)))
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if let Err(error) = self.join_thread() {
            tracing::error!(%error, "the node has stopped");
        }
    }
}

impl Deref for Node {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.handle
    }
}

impl Handle {
    fn request(&self, request: Request) {
        // A node that has stopped has said why in an event.
        drop(self.requests.blocking_send(request));
    }

    /// Gives the engine a command.
    pub fn send(&self, command: Command) {
        self.request(Request::Command(ClientId::MAIN, command, None));
    }

    /// Signs a player out, at whichever client they are. It waits, since dropping that client could
    /// otherwise overtake it, and leave their match to be resumed.
    pub(crate) fn sign_out(&self, player: PlayerId) {
        self.request(Request::SignOut(player));
        // A node that has stopped has nobody signed in.
        drop(self.with_core(|_| ()));
    }

    /// Connects to an address, stays connected, and remembers it if it answers.
    pub fn join(&self, address: SocketAddr) {
        self.request(Request::Join(address));
    }

    pub(crate) fn with_core<T: Send + 'static>(
        &self,
        look: impl FnOnce(&mut Core) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (answer, answered) = bounded(1);
        self.request(Request::Query(Box::new(move |core| drop(answer.send(look(core))))));
        answered.recv().map_err(|_| Error::Stopped)
    }

    /// The same, but not after this handle's earlier commands. It doesn't panic inside tokio.
    pub(crate) fn with_core_aside<T: Send + 'static>(
        &self,
        look: impl FnOnce(&mut Core) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (answer, answered) = bounded(1);
        drop(self.of_clients.send(Request::Query(Box::new(move |core| drop(answer.send(look(core)))))));
        answered.recv().map_err(|_| Error::Stopped)
    }

    /// Publishes records in the same way.
    pub(crate) fn publish_aside(&self, records: Vec<Verified>) {
        drop(self.of_clients.send(Request::Command(ClientId::MAIN, Command::Publish(records), None)));
    }

    /// A board with its ratings. It is worked out on the caller's thread, which takes a second for a
    /// million results, and is shared with other callers until the replica changes.
    pub fn board(&self, filter: MatchFilter, order: SortBy) -> Result<Arc<[RatedRow]>, Error> {
        self.boards.read(filter, order, |known| {
            self.query(move |replica| {
                (Some(replica.changes()) != known).then(|| (replica.changes(), replica.ledger()))
            })
        })
    }

    /// Reads the replica, once it is loaded and all earlier commands are done. `look` runs on
    /// the node's thread, so it should be quick.
    pub fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.with_core(|core| look(core.engine.replica()))
    }

    /// The node's state in brief.
    pub fn status(&self) -> Result<Status, Error> {
        self.with_core(|core| Status::of(core))
    }

    /// A record of the replica.
    pub fn record(&self, id: RecordId) -> Result<Option<Verified>, Error> {
        let found = self.with_core(move |core| core.records([id]))??;
        Ok(found.first().and_then(|bytes| Verified::check(bytes).ok()))
    }

    /// The node's data folder.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// The private room that it is in.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref().map(|keyed| &keyed.latest().room)
    }

    /// Has the node go on in its class under another code, and waits until it has left the old one.
    pub(crate) fn change_key(&self, room: Room) -> Result<(), Error> {
        let Some(keyed) = &self.room else { return Ok(()) };
        while keyed.latest().next.set(Keyed::new(room.clone())).is_err() {}
        self.request(Request::ChangeKey(room));
        self.with_core(|_| ())
    }
}
