//! The node's one task: it feeds the core, and carries out what the core asks.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::Receiver;
use libp2p::futures::FutureExt;
use libp2p::identity::Keypair;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::{ClientId, Input, Now, To};
use parlor_protocol::engine::{self, Command};
use parlor_protocol::records::Verified;
use parlor_storage::accounts;
use parlor_storage::accounts::roaming::Keystore;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::network::{Network, News, node_id};
use crate::runtime::core::Core;
use crate::runtime::event::Event;
use crate::runtime::loading::{self, Opened};
use crate::runtime::mailbox::Mailbox;
use crate::runtime::snapshots::Snapshots;
use crate::runtime::workers::Workers;
use crate::{Config, Error, Room, rooms, wall_clock};

/// On stopping: the time for gossip to leave, which nobody acknowledges, and for messages.
const LINGER: Duration = Duration::from_millis(100);
const LINGER_AT_MOST: Duration = Duration::from_secs(1);
/// How long inputs that are already waiting may go on joining one commit.
const GATHER_FOR: Duration = Duration::from_millis(5);

pub(crate) type Query = Box<dyn FnOnce(&mut Core) + Send>;

/// The node's thread, which ends by saying whether everything is saved.
pub(crate) type Thread = JoinHandle<Result<(), Error>>;

pub(crate) enum Request {
    Command(ClientId, Command, Place),
    /// What no player asks for.
    Input(Input),
    Query(Query),
    Attach(ClientId, Mailbox),
    /// From now on this client hears the node's own news, and first what nobody has heard yet.
    Operate(ClientId),
    Detach(ClientId),
    SignOut(PlayerId),
    SignOutAll,
    Join(SocketAddr),
    /// The class has a new code.
    ChangeKey(Room),
    Stop,
}

/// A command's place in its client's share of the queue. Dropping it frees the place.
pub(crate) struct Place(pub(crate) Receiver<()>);

impl Drop for Place {
    fn drop(&mut self) {
        _ = self.0.try_recv();
    }
}

/// Something for the driver to attend to.
enum Call {
    Request(Request),
    Input(Input),
    News(News),
}

struct Driver {
    core: Core,
    network: Option<Network>,
    workers: Workers,
    snapshots: Snapshots,
    requests: mpsc::UnboundedReceiver<Request>,
    mailboxes: BTreeMap<ClientId, Mailbox>,
    operator: Option<ClientId>,
    /// The node's own news, while it has no operator.
    unheard: (Mailbox, Receiver<Event>),
    /// Queries that wait for a commit, or for the replica to load. Each has a waiting client behind it.
    queries: Vec<Query>,
    started: Instant,
    wake_at: Instant,
    /// Whether the core has had an input since its last commit.
    fed: bool,
    stopping: bool,
    peers: usize,
}

/// Starts the node's thread, and waits only until it listens.
pub(crate) fn spawn(
    config: Config,
    requests: mpsc::UnboundedReceiver<Request>,
) -> Result<(Thread, Vec<SocketAddr>), Error> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)?;
    // New at every start, so that cloned disks differ and a quick restart is a new peer.
    let key = Keypair::generate_ed25519();
    let network = {
        let _context = runtime.enter();
        (!config.offline).then(|| Network::start(&key, &config)).transpose()?
    };
    let addresses = network.as_ref().map(Network::addresses).unwrap_or_default();
    let run = async move {
        let mut unheard = Mailbox::open();
        let (core, workers, own_records) = open(&config, &key, &mut unheard.0)?;
        let driver = Driver {
            core,
            network,
            workers,
            snapshots: Snapshots::new(&config.folder, config.room.as_ref().map(Room::id)),
            requests,
            mailboxes: BTreeMap::new(),
            operator: None,
            unheard,
            queries: Vec::new(),
            started: Instant::now(),
            wake_at: Instant::now(),
            fed: false,
            stopping: false,
            peers: 0,
        };
        driver.run(own_records).await
    };
    let thread = thread::Builder::new().name("node".into()).spawn(move || runtime.block_on(run));
    Ok((thread.map_err(Error::Start)?, addresses))
}

/// Opens the data folder. Gives the records of its deleted accounts and roaming copies too.
fn open(
    config: &Config,
    key: &Keypair,
    mailbox: &mut Mailbox,
) -> Result<(Core, Workers, Vec<Verified>), Error> {
    let damaged = config.room.as_ref().map(|room| rooms::unseal(&config.folder, room)).transpose()?.flatten();
    let Opened { store, set_aside, replica } =
        loading::open(&config.folder, config.room.as_ref().map(Room::id))?;
    let listing = accounts::list(config.folder.path())?;
    let node = node_id(key.public().to_peer_id()).expect("the key is an ed25519 one");
    let mut engine = engine::Config::new(node, rand::random());
    engine.residents = listing.accounts.iter().map(|account| account.player).collect();
    engine.max_records = config.max_records;
    engine.venue = Room::venue(config.room.as_ref());
    engine.replica = replica.unwrap_or_default();
    let core = Core::new(engine, store)?;
    let workers = Workers::start().map_err(Error::Start)?;
    for kept in damaged.into_iter().chain(set_aside) {
        mailbox.post(Event::ReplicaSetAside(kept));
    }
    mailbox.post(Event::Interrupted(core.engine.interrupted()));
    for tombstone in &listing.tombstones {
        if let Err(error) = accounts::sweep(config.folder.path(), tombstone) {
            tracing::warn!(%error, "can't erase the rest of a deleted account");
        }
    }
    let copies = config.room.iter().flat_map(|_| Keystore::new(&config.folder).copies());
    Ok((core, workers, listing.tombstones.into_iter().chain(copies).collect()))
}

async fn news(network: &mut Option<Network>) -> News {
    match network {
        Some(network) => network.next().await,
        None => std::future::pending().await,
    }
}

impl Driver {
    async fn run(mut self, own_records: Vec<Verified>) -> Result<(), Error> {
        let addresses = self.network.as_ref().map(Network::advertised);
        self.feed(Input::Addresses(addresses.unwrap_or_default()));
        self.feed(Input::Publish(own_records));
        self.commit();
        while !self.stopping {
            let call = self.next_call().await;
            let from_a_peer = matches!(call, Call::News(News::Input(Input::Message(..))));
            self.attend(call);
            if from_a_peer && let Some((to, event)) = self.core.take_opponents_move() {
                self.post(to, event);
            }
            self.gather();
            self.commit();
            // Connections are tasks on this thread too, and only run when this one lets go.
            tokio::task::yield_now().await;
        }
        self.feed(Input::Suspend);
        self.commit();
        if let Some(network) = self.network.as_mut().filter(|_| self.peers > 0) {
            network.flush(LINGER, LINGER_AT_MOST).await;
        }
        self.core.close()?;
        if self.core.engine.is_loaded() {
            self.snapshots.finish(self.core.engine.replica());
        }
        Ok(())
    }

    /// Nothing is lost if this is cancelled.
    async fn next_call(&mut self) -> Call {
        // Unbiased, so that no source can starve another.
        tokio::select! {
            request = self.requests.recv() => Call::Request(request.unwrap_or(Request::Stop)),
            Some(input) = self.workers.done.recv() => Call::Input(input),
            news = news(&mut self.network) => Call::News(news),
            () = sleep_until(self.wake_at), if !self.fed => Call::Input(Input::Tick),
        }
    }

    /// A commit costs much the same for a hundred moves as for one, so all that is waiting joins it.
    fn gather(&mut self) {
        let until = Instant::now() + GATHER_FOR;
        while self.core.has_staged_writes()
            && !self.stopping
            && Instant::now() < until
            && let Some(call) = tokio::task::unconstrained(self.next_call()).now_or_never()
        {
            self.attend(call);
        }
    }

    fn attend(&mut self, call: Call) {
        match call {
            Call::Request(request) => self.obey(request),
            Call::Input(input) | Call::News(News::Input(input)) => self.feed(input),
            Call::News(News::Event(event)) => self.post(To::Operator, event),
            Call::News(News::Tend) => {
                if let Some(network) = &mut self.network {
                    network.tend(&self.core.engine.heard_lately());
                }
            }
        }
    }

    fn obey(&mut self, request: Request) {
        match request {
            Request::Command(client, command, _place) => self.feed(Input::Command(client, command)),
            Request::Input(input) => self.feed(input),
            Request::Query(query) => self.queries.push(query),
            Request::Attach(client, mailbox) => {
                // What is staged is already in the lobby that it is about to be told.
                self.commit();
                self.mailboxes.insert(client, mailbox);
                self.feed(Input::Attach(client));
            }
            Request::Operate(client) => {
                self.operator = Some(client);
                let (mailbox, unheard) = std::mem::replace(&mut self.unheard, Mailbox::open());
                drop(mailbox);
                for event in unheard {
                    self.post(To::Operator, event);
                }
            }
            Request::Detach(client) => {
                self.operator.take_if(|operator| *operator == client);
                self.mailboxes.remove(&client);
                // A guest may have gone because our own cable is out.
                if let Some(network) = &mut self.network {
                    network.check_adapters();
                }
                self.feed(Input::Detach(client));
            }
            Request::SignOut(player) => {
                if let Some(client) = self.core.engine.client_of(player) {
                    self.feed(Input::Command(client, Command::SignOut));
                }
            }
            Request::SignOutAll => {
                for client in Vec::from_iter(self.mailboxes.keys().copied()) {
                    self.feed(Input::Command(client, Command::SignOut));
                }
            }
            Request::Join(address) => match &mut self.network {
                Some(network) => network.join(address),
                None => self.post(To::Operator, Event::Joined(address, false)),
            },
            Request::ChangeKey(room) => {
                if let Some(network) = &mut self.network {
                    network.change_key(&room);
                }
            }
            Request::Stop => self.stopping = true,
        }
    }

    fn now(&self) -> Now {
        Now { steady: self.started.elapsed(), wall: wall_clock() }
    }

    fn feed(&mut self, input: Input) {
        self.fed = true;
        self.core.stage(self.now(), input);
    }

    /// Commits what the inputs have written, and only then lets anything out.
    fn commit(&mut self) {
        if std::mem::take(&mut self.fed) {
            let output = self.core.commit(self.now());
            self.wake_at = self.started + output.wake_at;
            if let Some(network) = &mut self.network {
                for send in output.sends {
                    network.carry_out(send);
                }
            }
            for work in output.work {
                self.workers.give(work);
            }
            for (to, event) in output.events {
                self.post(to, event);
            }
        }
        let peers = self.core.engine.peer_count();
        if std::mem::replace(&mut self.peers, peers) != peers {
            self.post(To::Operator, Event::Peers(peers));
        }
        self.mailboxes.values_mut().for_each(Mailbox::catch_up);
        if self.core.engine.is_loaded() {
            for query in self.queries.drain(..) {
                query(&mut self.core);
            }
            self.snapshots.tend(self.core.engine.replica());
        }
    }

    fn post(&mut self, to: To, event: Event) {
        match (to, event) {
            (To::Operator, event) => match self.operator {
                Some(client) => self.post(To::Only(client), event),
                None => self.unheard.0.post(event),
            },
            (To::Only(client), event) => {
                if let Some(mailbox) = self.mailboxes.get_mut(&client) {
                    mailbox.post(event);
                }
            }
            (to, Event::Engine(event)) => {
                for (_, mailbox) in self.mailboxes.iter_mut().filter(|(client, _)| to.includes(**client)) {
                    mailbox.post(Event::Engine(event.clone()));
                }
            }
            (_, event) => self.post(To::Operator, event),
        }
    }
}
