//! One client of a node: commands in, events out, and the view that they add up to.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};
use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::{Command, Event, Player};

use super::{Change, View};
use crate::runtime::driver::{Place, Request};
use crate::runtime::mailbox::Mailbox;
use crate::{Error, Node, Session};

/// One client's commands that may wait for the node. So few that a flood delays nobody else.
const QUEUED_COMMANDS: usize = 16;

static CLIENTS_MADE: AtomicU64 = AtomicU64::new(0);

/// A connection to a node, for one player or for someone who only watches. A node takes any number of
/// clients, and [`MAX_PLAYERS`](parlor_protocol::limits::MAX_PLAYERS) of them can be signed in.
///
/// A client that falls far behind gets only the latest of each thing that has changed meanwhile, and the
/// start and the end of every match. Dropping it leaves any match to be resumed; [`Command::SignOut`] resigns.
#[derive(Debug)]
pub struct Client {
    id: ClientId,
    node: Node,
    /// Holds one item for each command that waits for the node.
    places: (Sender<()>, Receiver<()>),
    events: Receiver<crate::Event>,
    view: View,
    /// The row that the last event took out of the view.
    deleted: Option<Player>,
    change: Option<Change>,
}

impl Client {
    /// A new client, with nobody signed in. Its first events tell the lobby as it stands.
    pub fn new(node: &Node) -> Client {
        let (mailbox, events) = Mailbox::open();
        let id = ClientId(CLIENTS_MADE.fetch_add(1, Ordering::Relaxed));
        node.request(Request::Attach(id, mailbox));
        let places = bounded(QUEUED_COMMANDS);
        Client { id, node: node.clone(), places, events, view: View::new(None), deleted: None, change: None }
    }

    /// The client of whoever runs the node. Its [`Client::inbox`] also gets the node's own news, such
    /// as warnings, starting with what nobody has heard yet. A node has one such client at a time.
    pub fn for_operator(node: &Node) -> Client {
        let client = Client::new(node);
        node.request(Request::Operate(client.id));
        client
    }

    /// Its node. A query comes after the commands that this client has sent.
    pub fn node(&self) -> &Node {
        &self.node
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

    /// Gives the node a command. It waits if too many of this client's are waiting already.
    pub fn send(&mut self, command: Command) {
        self.places.0.send(()).expect("the client holds both ends");
        self.view.sent(&command);
        self.node.request(Request::Command(self.id, command, Place(self.places.1.clone())));
    }

    /// Enters the lobby as a session's player, and resumes any interrupted match.
    pub fn sign_in(&mut self, session: &Session) {
        for command in session.sign_in_commands() {
            self.send(command);
        }
    }

    /// The same for a player in a browser. See [`Command::SignInAsGuest`].
    pub fn sign_in_as_guest(&mut self, session: &Session) {
        for command in session.sign_in_commands() {
            self.send(match command {
                Command::SignIn(key, profile) => Command::SignInAsGuest(key, profile),
                other => other,
            });
        }
    }

    /// Its events, to wait on beside other channels. It closes when the node stops. What is taken from
    /// here reaches the view only through [`Client::fold`].
    pub fn inbox(&self) -> &Receiver<crate::Event> {
        &self.events
    }

    /// Adds an event to the view.
    pub fn fold(&mut self, event: &Event) {
        if let Event::PlayerDeleted(id) = event {
            self.deleted = self.view.lobby().get(id).cloned();
        }
        self.change = self.view.apply(event, Instant::now());
    }

    /// Takes the engine's next event and folds it into the view, or gives `None` if there is none in that time.
    pub fn next_event(&mut self, within: Duration) -> Result<Option<Event>, Error> {
        match self.events.recv_timeout(within) {
            Ok(crate::Event::Engine(event)) => {
                self.fold(&event);
                Ok(Some(event))
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Error::Stopped),
        }
    }

    /// [`Client::next_event`], if one is there already.
    pub fn try_next_event(&mut self) -> Result<Option<Event>, Error> {
        self.next_event(Duration::ZERO)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.node.request(Request::Detach(self.id));
    }
}
