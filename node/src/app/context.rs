//! What all of one player's models share.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Lead, PartyCommand, Status};
use parlor_protocol::games::Game;
use parlor_protocol::records::{ClassRules, PartyId};
use parlor_protocol::replica::{ClassAct, ClassStatus, Replica};
use rand::rngs::StdRng;

use super::chat::{Chat, Speech};
use super::choices::Preferred;
use super::naming::Naming;
use super::notice::{Form, Notice};
use super::place::{Place, Station};
use super::task::{Task, Waker};
use crate::client::{Calendar, View};
use crate::hosting::{Door, Ticket};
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
    /// A student has picked their name in a terminal, and is to be signed in.
    Picked(Box<Session>),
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
    /// Whether the player shares a phone, and someone else has it just now.
    pub is_resting: bool,
    /// All who share that phone, its owner first. In a party they answer as one.
    pub sharers: Vec<PlayerId>,
    pub(super) view: View,
    pub(super) label: String,
    pub naming: Naming,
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
    /// Whether the list of sets of questions must be read again.
    pub(super) sets_have_changed: bool,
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
            is_resting: false,
            sharers: Vec::new(),
            problem: None,
            view: View::new(None),
            label: String::new(),
            naming: Naming::default(),
            preferred: Preferred::default(),
            speech: Speech::default(),
            outlet: None,
            here: None,
            effects: VecDeque::new(),
            wake_at: None,
            sets_have_changed: false,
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
            (Station::HostsPage, Place::Hosting | Place::Teacher) => true,
            (_, Place::QuestionSets | Place::QuestionSet(_)) => self.keeps_questions(),
            (Station::HostsPage, Place::Class) => self.session.is_some(),
            (Station::HostsPage, Place::Account | Place::Waiting | Place::Picking) => false,
            (Station::HostsPage, _) => self.organises_class(),
            (_, Place::Teacher | Place::Lesson | Place::Enrolment) => false,
            (Station::Guest, Place::Hosting | Place::Projector | Place::Picking) => false,
            // A host can give any of its guests a full pass, and the player is one of them.
            (_, Place::Hosting) if self.only_plays() => false,
            (_, place) if self.bars(place) => false,
            (_, Place::Picking) => self.session.is_none() && self.class_room().is_some(),
            (_, Place::Account) => true,
            (_, Place::Waiting) => self.is_outside(),
            // Before anyone has signed in, a class's terminal can still be played on.
            (_, Place::Alone | Place::Offline(_) | Place::Practice) if self.session.is_none() => true,
            _ => !self.is_outside(),
        }
    }

    /// The first screen of a player who has signed in.
    pub fn home(&self) -> Place {
        match self.station {
            Station::HostsPage => Place::Hosting,
            _ if self.is_outside() => Place::Waiting,
            _ => Place::Lobby,
        }
    }

    /// What the organiser allows and asks, in a class.
    pub fn rules(&self) -> Option<&ClassRules> {
        self.view.membership().map(|membership| &*membership.rules)
    }

    /// Whether the organiser has paused the class, and this is a student's screen.
    pub fn is_held(&self) -> bool {
        let is_student = self.view.me().is_some() && !self.is_outside() && !self.organises_class();
        is_student && self.rules().is_some_and(|rules| rules.paused)
    }

    /// Whether the player may open tournaments and parties.
    pub fn may_open_events(&self) -> bool {
        self.view.me().is_some()
            && (self.organises_class() || self.rules().is_none_or(|rules| rules.open_events))
    }

    /// Whether they may open a party just now.
    pub fn can_open_party(&self) -> bool {
        self.may_open_events() && self.view.live_party().is_none()
    }

    /// Whether this machine's sets of questions are the player's to see. They hold the right answers.
    pub fn keeps_questions(&self) -> bool {
        match self.station {
            Station::Terminal | Station::HostsPage => self.class_room().is_none() || self.organises_class(),
            Station::Guest | Station::Projector => false,
        }
    }

    /// Whether the organiser keeps the player from the game of that name.
    pub(super) fn is_barred(&self, game: &str) -> bool {
        !self.organises_class() && self.rules().is_some_and(|rules| rules.barred.contains(game))
    }

    /// Whether that place is a game which the organiser keeps the player from.
    pub fn bars(&self, place: Place) -> bool {
        place.game_alone().is_some_and(|game| self.is_barred(game))
    }

    /// The games for two that the player may start.
    pub fn games(&self) -> Vec<Game> {
        Game::ALL.iter().copied().filter(|game| !self.is_barred(game.name())).collect()
    }

    /// Whether the player only picked their name, and so can do nothing to the account.
    pub fn only_plays(&self) -> bool {
        let tapped = self.door.as_ref().zip(self.ticket.pass.as_ref());
        tapped.is_some_and(|(door, pass)| door.guests.only_plays(pass))
            || self.session.as_ref().is_some_and(|session| session.picked_in.is_some())
    }

    /// The form that was last sent and why it wasn't taken, if it wasn't.
    pub fn problem(&self) -> Option<&(Form, Notice)> {
        self.problem.as_ref()
    }

    pub fn organises_class(&self) -> bool {
        self.view.standing() == Some(ClassStatus::Organiser)
    }

    /// How many other players are in the lobby.
    pub fn others_here(&self) -> usize {
        let lobby = self.view.lobby().values();
        lobby
            .filter(|it| it.status != Status::Offline && !it.outside && Some(it.id) != self.view.me())
            .count()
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

    /// Does something as a player of a party, and the same for all who share the phone.
    pub(super) fn send_to_party(&mut self, command: PartyCommand) {
        self.send(match &self.sharers[..] {
            [] => Command::Party(command),
            sharers => Command::PartyWith(sharers.to_vec(), command),
        });
    }

    pub(super) fn join_party(&mut self, party: PartyId) {
        self.send_to_party(PartyCommand::Join { party, with: self.sharers.first().copied() });
    }

    pub(super) fn lead(&mut self, lead: Lead) {
        self.send(Command::Party(PartyCommand::Lead(lead)));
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

    /// Does something in the class, as the player.
    pub(super) fn in_class(&mut self, act: ClassAct) {
        let command = self.session.as_mut().map(|session| session.class_command(act));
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
