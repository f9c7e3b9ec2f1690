//! One client of a node: commands in, events out, and the view that they add up to.

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError};
use parlor_protocol::engine::{Command, Event, Player};

use super::{Change, Link, View};
use crate::{Error, Node, Session};

/// A [`Link`] with the view that its events add up to, for a program that has no screens.
#[derive(Debug)]
pub struct Client {
    link: Link,
    events: Receiver<crate::Event>,
    view: View,
    /// The row that the last event took out of the view.
    deleted: Option<Player>,
    change: Option<Change>,
}

impl Client {
    /// A new client, with nobody signed in. Its first events tell the lobby as it stands.
    pub fn new(node: &Node) -> Client {
        let (link, events) = Link::open(node, None);
        Client { link, events, view: View::new(None), deleted: None, change: None }
    }

    /// The client of whoever runs the node. Its [`Client::inbox`] also gets the node's own news, such
    /// as warnings, starting with what nobody has heard yet. A node has one such client at a time.
    pub fn for_operator(node: &Node) -> Client {
        let client = Client::new(node);
        client.link.operate();
        client
    }

    /// Its node. A query comes after the commands that this client has sent.
    pub fn node(&self) -> &Node {
        self.link.node()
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
        self.view.sent(&command);
        self.link.send(command);
    }

    /// Enters the lobby as a session's player, and resumes any interrupted match.
    pub fn sign_in(&mut self, session: &Session) {
        for command in session.sign_in_commands() {
            self.send(command);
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
