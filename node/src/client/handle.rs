//! One client of a node: commands in, events out, and the view that they add up to.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Select, TryRecvError};
use libp2p::futures::executor::block_on;
use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::{Command, Event, Player};
use parlor_protocol::records::TournamentId;
use parlor_protocol::replica::{Bracket, Replica};
use tokio::sync::{Notify, Semaphore, mpsc, oneshot};

use super::{Change, View};
use crate::core::Core;
use crate::driver::Request;
use crate::mailbox::Mailbox;
use crate::{Error, Handle, Session, Status};

/// One client's commands that may wait for the node. So few that a flood delays nobody else.
const QUEUED_COMMANDS: usize = 16;

static CLIENTS_MADE: AtomicU64 = AtomicU64::new(0);

/// A seat at a node, for one player or for a guest who only watches. A node takes any number of
/// clients, and [`MAX_PLAYERS`](parlor_protocol::limits::MAX_PLAYERS) of them can be signed in.
///
/// Each call that waits can be awaited, or blocked on by its `blocking_` twin. A client that falls
/// far behind gets only the latest of each thing that has changed meanwhile, and the start and the
/// end of every match. Dropping it leaves any match to be resumed; [`Command::SignOut`] resigns.
///
/// ```
/// use parlor_node::client::Client;
/// use parlor_node::{Config, Folder, Node, Password, Session};
/// use parlor_protocol::Name;
///
/// # let dir = tempfile::tempdir()?;
/// let mut config = Config::new(Folder::lock(dir.path())?);
/// config.offline = true;
/// let node = Node::start(config)?;
/// let session = Session::register(&node, Name::new("Thư")?, false, &Password::new("Mật-khẩu-1"))?;
/// let (mut player, mut guest) = (Client::new(&node), Client::new(&node));
/// tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
///     player.sign_in(&session).await;
///     while guest.view().lobby().is_empty() {
///         guest.next_event().await?;
///     }
///     Ok::<(), parlor_node::Error>(())
/// })?;
/// assert!(guest.view().lobby().contains_key(&session.account().player));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Client {
    id: ClientId,
    requests: mpsc::UnboundedSender<Request>,
    places: Arc<Semaphore>,
    events: Receiver<crate::Event>,
    bell: Arc<Notify>,
    view: View,
    /// The row that the last event took out of the view.
    deleted: Option<Player>,
    change: Option<Change>,
}

/// Blocks this thread. Inside a tokio task, that task's budget would never be refilled.
fn wait<T>(future: impl Future<Output = T>) -> T {
    block_on(tokio::task::unconstrained(future))
}

impl Client {
    /// A new client, with nobody signed in. Its first events tell the lobby as it stands.
    pub fn new(node: &Handle) -> Client {
        let (mailbox, events, bell) = Mailbox::open();
        let client = Client {
            id: ClientId(1 + CLIENTS_MADE.fetch_add(1, Ordering::Relaxed)),
            requests: node.of_clients.clone(),
            places: Arc::new(Semaphore::new(QUEUED_COMMANDS)),
            events,
            bell,
            view: View::new(None),
            deleted: None,
            change: None,
        };
        client.request(Request::Attach(client.id, mailbox));
        client
    }

    fn request(&self, request: Request) {
        // A node that has stopped shows it at the next event or query.
        drop(self.requests.send(request));
    }

    /// What the events that have been taken so far add up to.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// What the last event that was taken meant, where that depends on what came before it.
    pub fn last_change(&self) -> Option<&Change> {
        self.change.as_ref()
    }

    pub(crate) fn last_deleted(&self) -> Option<&Player> {
        self.deleted.as_ref()
    }

    /// Gives the node a command.
    pub async fn send(&mut self, command: Command) {
        let place = self.places.clone().acquire_owned().await.ok();
        self.view.sent(&command);
        self.request(Request::Command(self.id, command, place));
    }

    /// Enters the lobby as a session's player, and resumes any interrupted match.
    pub async fn sign_in(&mut self, session: &Session) {
        for command in session.sign_in_commands() {
            self.send(command).await;
        }
    }

    /// Takes the next event, and folds it into the view. Nothing is lost if this is cancelled.
    pub async fn next_event(&mut self) -> Result<Event, Error> {
        loop {
            if let Some(event) = self.try_next_event()? {
                return Ok(event);
            }
            self.bell.notified().await;
        }
    }

    /// [`Client::next_event`], if one is there already.
    pub fn try_next_event(&mut self) -> Result<Option<Event>, Error> {
        match self.events.try_recv() {
            Ok(event) => Ok(self.fold(event)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Error::Stopped),
        }
    }

    /// News of the node itself goes to [`Node::events`](crate::Node::events) alone.
    fn fold(&mut self, event: crate::Event) -> Option<Event> {
        let crate::Event::Engine(event) = event else { return None };
        if let Event::PlayerDeleted(id) = &event {
            self.deleted = self.view.lobby().get(id).cloned();
        }
        self.change = self.view.apply(&event, Instant::now());
        Some(event)
    }

    /// Reads the replica, once it is loaded and this client's earlier commands are done. `look` runs
    /// on the node's thread, so it should be quick.
    pub async fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Result<T, Error> {
        self.with_core(|core| look(core.engine.replica())).await
    }

    /// The node's state in brief.
    pub async fn status(&self) -> Result<Status, Error> {
        self.with_core(|core| Status::of(core)).await
    }

    async fn with_core<T: Send + 'static>(
        &self,
        look: impl FnOnce(&mut Core) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = self.places.clone().acquire_owned().await.ok();
        let (answer, answered) = oneshot::channel();
        self.request(Request::Query(Box::new(move |core| {
            drop(answer.send(look(core)));
            drop(place);
        })));
        answered.await.map_err(|_| Error::Stopped)
    }

    /// [`Client::send`].
    pub fn blocking_send(&mut self, command: Command) {
        wait(self.send(command));
    }

    /// [`Client::sign_in`].
    pub fn blocking_sign_in(&mut self, session: &Session) {
        wait(self.sign_in(session));
    }

    /// The same for a player in a browser. See [`Command::SignInAsGuest`].
    pub fn blocking_sign_in_as_guest(&mut self, session: &Session) {
        for command in session.sign_in_commands() {
            self.blocking_send(match command {
                Command::SignIn(key, profile) => Command::SignInAsGuest(key, profile),
                other => other,
            });
        }
    }

    /// [`Client::next_event`], or `None` if there is none in that time.
    pub fn blocking_next_event(&mut self, within: Duration) -> Result<Option<Event>, Error> {
        match self.events.recv_timeout(within) {
            Ok(event) => Ok(self.fold(event)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Error::Stopped),
        }
    }

    /// [`Client::query`].
    pub fn blocking_query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Result<T, Error> {
        wait(self.query(look))
    }

    /// [`Replica::bracket`], worked out once for all of the node's clients. It blocks.
    pub fn blocking_bracket(&self, id: TournamentId) -> Result<Option<Arc<Bracket>>, Error> {
        wait(self.with_core(move |core| core.engine.bracket(id)))
    }

    /// [`Client::status`].
    pub fn blocking_status(&self) -> Result<Status, Error> {
        wait(self.status())
    }

    /// Has [`Select::ready`] return when this client has an event, so that one thread can serve many.
    pub fn wake<'a>(&'a self, select: &mut Select<'a>) {
        select.recv(&self.events);
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.request(Request::Detach(self.id));
    }
}
