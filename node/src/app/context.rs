//! What all of one player's models share.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command};
use parlor_protocol::replica::{ClassAct, ClassStatus, Replica};
use rand::rngs::StdRng;

use super::chat::{Chat, Speech};
use super::choices::Preferred;
use super::notice::{Form, Notice};
use super::place::{Place, Station};
use super::task::{Task, Waker};
use crate::client::{Calendar, View};
use crate::hosting::{Door, Ticket, lock};
use crate::{Error, Node, Room, Session};

/// What an app takes from its client, and a test can make up.
pub struct Surroundings {
    pub waker: Waker,
    /// How long a drawing waits for a [`Reading`](super::Reading), before it goes without.
    pub patience: Duration,
    /// However fast results come, a screen reads the replica no more often than this.
    pub read_every: Duration,
    /// In seconds since 1970.
    pub wall_clock: fn() -> u32,
    pub zone: TimeZone,
    pub random: StdRng,
}

impl Surroundings {
    /// This machine's.
    pub fn new(waker: Waker) -> Surroundings {
        Surroundings {
            waker,
            patience: Duration::from_millis(25),
            read_every: Duration::ZERO,
            wall_clock: crate::wall_clock,
            zone: TimeZone::system(),
            random: rand::make_rng(),
        }
    }
}

/// What the application asks of its client.
#[derive(Debug)]
pub enum Effect {
    /// Shows a line that goes by itself.
    Say(Notice),
    /// Shows a problem that mustn't be missed.
    Warn(Notice),
    /// Takes away any line that is showing.
    Hush,
    /// Calls the player's attention.
    Ring,
    /// Takes the windows that are at one place to another, or with no `from`, all of them.
    Open { from: Option<Place>, to: Place },
    /// Takes the windows that are at that place away from it.
    Close(Place),
    /// The player has signed out of a terminal.
    SignedOut,
    /// The player has played something, so their account is worth keeping.
    Played,
}

pub struct Context {
    pub node: Node,
    /// The player's, once they have signed in.
    pub session: Option<Session>,
    /// The client sets it before it calls the app.
    pub now: Instant,
    pub surroundings: Surroundings,
    /// Whether the node has read all its records. Until then a query would block.
    pub is_loaded: bool,
    pub station: Station,
    /// That of the window that is acting, or being drawn.
    pub ticket: Ticket,
    /// While this machine hosts browsers.
    pub door: Option<Arc<Door>>,
    pub(super) view: View,
    pub(super) label: String,
    pub(super) preferred: Preferred,
    pub(super) speech: Speech,
    /// Where commands go, while the app is connected.
    pub(super) outlet: Option<Box<dyn FnMut(Command) + Send>>,
    /// The place whose model is being called.
    pub(super) here: Option<Place>,
    pub(super) effects: VecDeque<Effect>,
    /// Why the form that was last sent wasn't taken.
    pub(super) problem: Option<(Form, Notice)>,
    pub(super) wake_at: Option<Instant>,
}

/// What is known.
impl Context {
    pub(super) fn new(node: &Node, surroundings: Surroundings) -> Context {
        Context {
            node: node.clone(),
            session: None,
            now: Instant::now(),
            surroundings,
            is_loaded: false,
            station: Station::Terminal,
            ticket: Ticket::of_terminal(),
            door: None,
            problem: None,
            view: View::new(None),
            label: String::new(),
            preferred: Preferred::default(),
            speech: Speech::default(),
            outlet: None,
            here: None,
            effects: VecDeque::new(),
            wake_at: None,
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// What others see the player as: their name with any tag, or in a class their seat. It is empty
    /// while nobody is signed in.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What the player calls themselves. With no seat in a class, that isn't their label.
    pub fn own_name(&self) -> String {
        let Some(session) = self.session.as_ref().filter(|_| self.is_outside()) else {
            return self.label.clone();
        };
        let asked = self.view.membership().and_then(|membership| membership.name.clone());
        asked.unwrap_or_else(|| session.account().name.to_string())
    }

    pub fn preferred(&self) -> Preferred {
        self.preferred
    }

    /// The class that the node is in, whether or not its records have arrived.
    pub fn class_room(&self) -> Option<&Room> {
        self.node.room().filter(|room| room.class_code().is_some())
    }

    /// Whether this is a class, and whoever is here is shown nothing of it for want of a seat.
    pub fn is_outside(&self) -> bool {
        let has_seat = self.view.standing().is_some_and(ClassStatus::is_inside);
        self.class_room().is_some() && !has_seat && matches!(self.station, Station::Terminal | Station::Guest)
    }

    /// Whether the player may be at that place just now.
    pub fn may_see(&self, place: Place) -> bool {
        match (self.station, place) {
            (Station::Projector, place) => place == Place::Projector,
            (Station::HostsPage, Place::Class) => self.member().is_some(),
            (Station::HostsPage, place) => place == Place::Hosting,
            (Station::Guest, Place::Hosting | Place::Projector) => false,
            (_, Place::Account) => true,
            (_, Place::Waiting) => self.is_outside(),
            // Before anyone has signed in, a class's terminal can still be played on.
            (_, Place::Alone | Place::Offline(_) | Place::Practice) if self.session.is_none() => true,
            _ => !self.is_outside(),
        }
    }

    /// The first screen of a player who has signed in.
    pub fn home(&self) -> Place {
        if self.is_outside() { Place::Waiting } else { Place::Lobby }
    }

    /// Uses the account that acts in the class: the player's, or on the host's page the one that was lent to it.
    pub(super) fn as_member<T>(&mut self, act: impl FnOnce(&mut Session) -> T) -> Option<T> {
        match (&mut self.session, &self.door) {
            (Some(session), _) => Some(act(session)),
            (None, Some(door)) if self.station == Station::HostsPage => {
                lock(&door.organiser).as_mut().map(act)
            }
            (None, _) => None,
        }
    }

    /// Whose that account is.
    pub fn member(&self) -> Option<PlayerId> {
        let player = |session: &Session| session.account().player;
        let door = self.door.as_ref().filter(|_| self.station == Station::HostsPage);
        self.view.me().or_else(|| lock(&door?.organiser).as_ref().map(player))
    }

    /// The form that was last sent and why it wasn't taken, if it wasn't.
    pub fn problem(&self) -> Option<&(Form, Notice)> {
        self.problem.as_ref()
    }

    pub fn organises_class(&self) -> bool {
        self.view.standing() == Some(ClassStatus::Organiser)
    }

    pub fn is_muted(&self, player: PlayerId) -> bool {
        self.session.as_ref().is_some_and(|session| session.is_muted(player))
    }

    /// The class's days, or else this machine's.
    pub fn calendar(&self) -> Calendar {
        Calendar::at((self.surroundings.wall_clock)(), self.view.utc_offset(), self.surroundings.zone.clone())
    }

    pub fn since(&self, then: Instant) -> Duration {
        self.now.saturating_duration_since(then)
    }

    /// Reads the replica on the node's thread, so `look` should be quick. `None` while the node is loading.
    pub fn query<T: Send + 'static>(&self, look: impl FnOnce(&Replica) -> T + Send + 'static) -> Option<T> {
        self.is_loaded.then(|| self.node.query(look).ok())?
    }

    pub(super) fn chat(&self, audience: Audience) -> Chat<'_> {
        self.speech.chat(&self.view, audience)
    }
}

/// What a model can do.
impl Context {
    pub fn send(&mut self, command: Command) {
        self.view.sent(&command);
        if let Some(outlet) = &mut self.outlet {
            outlet(command);
        }
    }

    /// Says a line of chat, unless it is blank.
    pub(super) fn speak(&mut self, audience: Audience, text: String) {
        if !text.trim().is_empty() {
            self.speech.note_sent(audience, text.clone());
            self.send(Command::Say(audience, text));
        }
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.effects.push_back(Effect::Say(notice));
    }

    pub(super) fn warn(&mut self, notice: Notice) {
        self.effects.push_back(Effect::Warn(notice));
    }

    /// Says why something failed, and gives what came of it otherwise.
    pub(super) fn check<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.warn(Notice::Failed(error))).ok()
    }

    /// Gives what a form holds, or has the form show what is wrong with that.
    pub(super) fn read<T>(&mut self, form: Form, field: Result<T, impl Into<Notice>>) -> Option<T> {
        field.map_err(|problem| self.problem = Some((form, problem.into()))).ok()
    }

    /// Does something in the class, as its [member](Context::member).
    pub(super) fn in_class(&mut self, act: ClassAct) {
        let command = self.as_member(|session| session.class_command(act));
        if let Some(command) = command.and_then(|command| self.check(command)) {
            self.send(command);
        }
    }

    pub(super) fn hush(&mut self) {
        self.effects.push_back(Effect::Hush);
    }

    pub(super) fn ring(&mut self) {
        self.effects.push_back(Effect::Ring);
    }

    pub(super) fn note_played(&mut self) {
        self.effects.push_back(Effect::Played);
    }

    /// Goes from this model's screen to another.
    pub(super) fn open(&mut self, to: Place) {
        self.effects.push_back(Effect::Open { from: self.here, to });
    }

    /// Leaves this model's screen.
    pub(super) fn close(&mut self) {
        self.effects.extend(self.here.map(Effect::Close));
    }

    /// Has the screens updated and drawn again by then. It holds until the next update.
    pub fn wake_at(&mut self, at: Instant) {
        self.wake_at = Some(self.wake_at.map_or(at, |sooner| sooner.min(at)));
    }

    pub fn wake_after(&mut self, wait: Duration) {
        self.wake_at(self.now + wait);
    }

    /// Starts slow work. The client is woken when it is done.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::start(self.surroundings.waker.clone(), Duration::ZERO, work)
    }

    /// The same for a search, which waits its turn for a core.
    pub(super) fn search<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::queue(self.surroundings.waker.clone(), work)
    }

    /// The same for stretching a password, which on a host is done one at a time.
    pub(super) fn stretch<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        match self.door.clone() {
            Some(door) => self.spawn(move || door.in_turn(work)),
            None => self.spawn(work),
        }
    }

    /// The same for work that is mostly quick, and is worth a moment's wait.
    pub(super) fn hurry<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::start(self.surroundings.waker.clone(), self.surroundings.patience, work)
    }
}
