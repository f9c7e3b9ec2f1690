//! Starting and stopping a node, and asking it for what is its own and no player's.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crossbeam_channel::bounded;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::records::{RecordId, TournamentId, Verified};
use parlor_protocol::replica::{
    Bracket, Digest, MatchFilter, PartyFilter, PartyStanding, RatedRow, Replica, SortBy,
};
use tokio::sync::mpsc;

use crate::accounts::saver::Saver;
use crate::client::short_names::ShortNames;
use crate::runtime::boards::BoardCache;
use crate::runtime::core::Core;
use crate::runtime::driver::{self, Request};
use crate::{Config, Error, Folder, Room, rooms};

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

/// Keeps a node running. Dropping it stops the node as a crash would, leaving any match to be resumed.
#[derive(Debug)]
pub struct RunningNode {
    node: Node,
    thread: Option<driver::Thread>,
}

/// A way to reach a node, from any thread. It plays for nobody: each player has a
/// [`Client`](crate::client::Client). Requests are carried out in the order that they were made.
#[derive(Clone, Debug)]
pub struct Node {
    requests: mpsc::UnboundedSender<Request>,
    addresses: Arc<[SocketAddr]>,
    folder: Folder,
    room: Option<Arc<Keyed>>,
    boards: Arc<BoardCache<(MatchFilter, SortBy), RatedRow>>,
    party_boards: Arc<BoardCache<PartyFilter, PartyStanding>>,
    naming: Arc<Mutex<Named>>,
    pub(crate) saver: Saver,
}

/// The labels that short names were last made of, and those.
type Named = (Vec<String>, Arc<ShortNames>);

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

impl RunningNode {
    /// Stops as dropping it does. It fails if the node couldn't open its data, or if the disk has
    /// refused anything that is now lost.
    pub fn stop(mut self) -> Result<(), Error> {
        self.join_thread()
    }

    fn join_thread(&mut self) -> Result<(), Error> {
        self.node.request(Request::Stop);
        self.thread.take().map_or(Ok(()), |thread| thread.join().unwrap_or(Err(Error::Stopped)))
    }
}

impl Drop for RunningNode {
    fn drop(&mut self) {
        if let Err(error) = self.join_thread() {
            tracing::error!(%error, "the node has stopped");
        }
    }
}

impl Deref for RunningNode {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.node
    }
}

impl Node {
    /// Starts listening and returns. The replica opens and loads in the background.
    pub fn start(mut config: Config) -> Result<RunningNode, Error> {
        config.room = config.room.map(|room| rooms::recognise(config.folder.path(), room)).transpose()?;
        let saver = Saver::start().map_err(Error::Start)?;
        let (requests, waiting) = mpsc::unbounded_channel();
        let (folder, room) = (config.folder.clone(), config.room.clone().map(Keyed::new));
        let (thread, addresses) = driver::spawn(config, waiting)?;
        let node = Node {
            requests,
            addresses: addresses.into(),
            folder,
            room,
            boards: Arc::default(),
            party_boards: Arc::default(),
            naming: Arc::default(),
            saver,
        };
        Ok(RunningNode { node, thread: Some(thread) })
    }

    pub(crate) fn request(&self, request: Request) {
        // A node that has stopped shows it at the next event or query.
        drop(self.requests.send(request));
    }

    /// The addresses that it listened on at its start.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    /// Adds records to the replica, and sends them to the peers.
    pub fn publish(&self, records: Vec<Verified>) {
        self.request(Request::Input(Input::Publish(records)));
    }

    /// See [`Input::Banish`].
    pub fn banish(&self, player: PlayerId, is_banished: bool) {
        self.request(Request::Input(Input::Banish(player, is_banished)));
    }

    /// See [`Input::HostingStopped`].
    pub fn hosting_stopped(&self) {
        self.request(Request::Input(Input::HostingStopped));
    }

    /// Resigns every player's match, and says goodbye.
    pub fn sign_out_all(&self) {
        self.request(Request::SignOutAll);
    }

    /// Signs a player out, at whichever client they are.
    pub(crate) fn sign_out(&self, player: PlayerId) {
        self.request(Request::SignOut(player));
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

    /// A board with its ratings. It is worked out on the caller's thread, which takes a second for a
    /// million results, and is shared with other callers until the replica changes.
    pub fn board(&self, filter: MatchFilter, order: SortBy) -> Result<Arc<[RatedRow]>, Error> {
        let copy = |known| self.copy_if_changed(known, Replica::ledger);
        self.boards.read((filter, order), copy, |ledger| ledger.board(filter, order))
    }

    /// The same for the board of parties.
    pub fn party_board(&self, filter: PartyFilter) -> Result<Arc<[PartyStanding]>, Error> {
        let copy = |known| self.copy_if_changed(known, Replica::party_ledger);
        self.party_boards.read(filter, copy, |ledger| ledger.board(filter))
    }

    /// The replica's count of changes and a copy, unless the count is the known one.
    fn copy_if_changed<T: Send + 'static>(
        &self,
        known: Option<u64>,
        copy: fn(&Replica) -> T,
    ) -> Result<Option<(u64, T)>, Error> {
        self.query(move |replica| {
            (Some(replica.changes()) != known).then(|| (replica.changes(), copy(replica)))
        })
    }

    /// Those of the class's seats and its organiser. All callers share them until a name changes.
    pub(crate) fn short_names(&self) -> Result<Arc<ShortNames>, Error> {
        let read =
            self.query(|replica| replica.class().map(|it| (it.clone(), replica.label(it.organiser))))?;
        let Some((class, organiser)) = read else { return Ok(Arc::default()) };
        let labels = Vec::from_iter(class.seats.iter().map(|seat| seat.label().to_owned()).chain(organiser));
        let (known, names) = &mut *self.naming.lock().unwrap_or_else(PoisonError::into_inner);
        if *known != labels {
            *names = Arc::new(ShortNames::among(&labels));
            *known = labels;
        }
        Ok(names.clone())
    }

    /// Reads the replica, once it is loaded and all earlier commands are done. `look` runs on
    /// the node's thread, so it should be quick.
    pub fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.with_core(|core| look(core.engine.replica()))
    }

    /// [`Replica::bracket`], worked out once for all of the node's clients.
    pub fn bracket(&self, id: TournamentId) -> Result<Option<Arc<Bracket>>, Error> {
        self.with_core(move |core| core.engine.bracket(id))
    }

    /// The accounts with a match that signing in would resume, the most urgent first.
    pub fn interrupted(&self) -> Result<Vec<PlayerId>, Error> {
        self.with_core(|core| core.engine.interrupted())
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
