//! What a screen is, and the context that all screens share. Each is written in terms of the other.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use crossbeam_channel::Sender;
use parlor_node::calendar::Calendar;
use parlor_node::client::{Change, Client, View};
use parlor_node::solo::{OfflineMode, OfflineTally};
use parlor_node::{Config, Error, Node, Room, Session};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Event, Player};
use parlor_protocol::games::Setup;
use parlor_protocol::replica::{ClassAct, ClassStatus, Replica};
use rand::rngs::StdRng;
use ratatui::layout::Rect;

use super::act::{Act, Binding};
use super::draw::Canvas;
use super::task::Task;
use crate::failure::Failure;
use crate::settings::Settings;
use crate::text::Lang;
use crate::web::{Hosting, Server};

const NOTE_TIME: Duration = Duration::from_secs(4);
/// How long a frame waits for a [`Reading`], before it is drawn without.
const PATIENCE: Duration = Duration::from_millis(25);

pub(crate) trait Screen {
    /// Its name in the header. A screen with none gets that row for itself.
    fn title(&self, cx: &Context) -> String;

    /// Its keys, the most useful first. A letter that isn't here never reaches it.
    fn keys(&self, cx: &Context) -> Vec<Binding>;

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect);

    fn act(&mut self, cx: &mut Context, act: Act);

    /// Whom or what a key is about just now, if its label doesn't say. A press is ignored for a moment
    /// after either has changed.
    fn subject(&self, _cx: &Context, _act: Act) -> String {
        String::new()
    }

    /// What `?` explains.
    fn help(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Whether characters are text just now, and not commands.
    fn is_typing(&self, _cx: &Context) -> bool {
        false
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Page
    }

    /// Called before every frame, on covered screens too.
    fn update(&mut self, _cx: &mut Context, _layer: Layer) {}

    /// Called as it goes, for whatever reason.
    fn close(&mut self, _cx: &mut Context) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScreenKind {
    Page,
    /// Drawn over the screen below it.
    Overlay,
    /// The page of the player's own match. There is one at most.
    Match,
}

/// Where a screen is in the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layer {
    Top,
    Covered,
}

pub(crate) struct Context {
    pub(crate) node: Node,
    pub(super) client: Client,
    /// What the node was started with.
    pub(crate) config: Config,
    pub(crate) node_state: NodeState,
    pub(crate) session: Option<Session>,
    pub(crate) hosting: Hosting,
    /// While browsers are hosted.
    pub(crate) server: Option<Server>,
    pub(crate) settings: Settings,
    pub(crate) lang: Lang,
    pub(crate) visit: Visit,
    pub(crate) now: Instant,
    pub(crate) random: StdRng,
    pub(crate) zone: jiff::tz::TimeZone,
    /// In seconds since 1970.
    pub(crate) wall_clock: fn() -> u32,
    pub(crate) patience: Duration,
    pub(crate) arrival: Arrival,
    /// A line that goes by itself, and when.
    pub(crate) note: Option<(String, Instant)>,
    /// Screens only read it. It changes by the engine's events and by the commands sent.
    view: View,
    outbox: Outbox,
}

/// What the node has said of itself.
pub(crate) struct NodeState {
    /// Whether all stored records are read.
    pub(crate) loaded: bool,
    pub(crate) offline: bool,
    pub(crate) addresses: Vec<SocketAddr>,
    pub(crate) peers: usize,
    pub(crate) other_versions: Vec<parlor_node::OtherVersion>,
    /// The accounts with a match that signing in would resume.
    pub(crate) interrupted: Vec<PlayerId>,
}

impl NodeState {
    fn at_start(node: &Node, config: &Config) -> NodeState {
        NodeState {
            loaded: false,
            offline: config.offline,
            addresses: node.addresses().to_vec(),
            peers: 0,
            other_versions: Vec::new(),
            interrupted: Vec::new(),
        }
    }
}

/// What is remembered until the program ends, in whichever room.
pub(crate) struct Visit {
    /// What was last challenged to, which the next challenge offers first.
    pub(crate) last_setup: Setup,
    pub(crate) guest_tallies: BTreeMap<OfflineMode, OfflineTally>,
}

/// How the key being handled arrived.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    /// Whether it came by itself, as no key of a paste does.
    pub(crate) deliberate: bool,
    /// Whether it is part of a text that arrived at once.
    pub(crate) pasted: bool,
    /// Whether the same key came so shortly before that it may never have been let go.
    pub(crate) may_be_held: bool,
}

impl Arrival {
    pub(crate) const ALONE: Arrival = Arrival { deliberate: true, pasted: false, may_be_held: false };
    pub(crate) const PERHAPS_HELD: Arrival = Arrival { may_be_held: true, ..Arrival::ALONE };
    pub(crate) const PASTED: Arrival = Arrival { deliberate: false, pasted: true, may_be_held: false };
}

/// What screens have asked for, until the shell takes it.
struct Outbox {
    orders: VecDeque<ShellRequest>,
    commands: Vec<Command>,
    waker: Sender<()>,
}

/// What a screen asks of the shell, once it has returned.
pub(super) enum ShellRequest {
    Open(Box<dyn Screen>),
    /// Shows a message until it is acknowledged.
    Notice(String),
    Close,
    /// Closes every screen, and opens the lobby, or for a guest the title screen.
    Restart,
    /// Acts on the screen that is on top by then.
    Pass(Act),
    EnterRoom(Option<Room>),
    /// Forgets these rooms, once the node has left them.
    Forget(Vec<Room>),
    ApplySettings,
    Bell,
    Quit,
}

/// When a screen last read the replica. The default is never.
#[derive(Default)]
pub(crate) struct LastRead {
    standings: Option<u64>,
}

impl LastRead {
    /// Whether there may be something new to read. If so, it counts as read from now on.
    pub(crate) fn renew(&mut self, cx: &Context) -> bool {
        let standings = cx.view.standings();
        cx.node_state.loaded && self.standings.replace(standings) != Some(standings)
    }
}

/// The same for what can be slow to work out, as ratings are. That is done on another thread.
pub(crate) struct Reading<T> {
    read: LastRead,
    task: Option<Task<Option<Result<T, Error>>>>,
}

impl<T> Default for Reading<T> {
    fn default() -> Reading<T> {
        Reading { read: LastRead::default(), task: None }
    }
}

impl<T: Send + 'static> Reading<T> {
    /// Reads again if there may be something new, and gives whatever has been read since the last call.
    pub(crate) fn poll(
        &mut self,
        cx: &Context,
        read: impl FnOnce(&Node) -> Result<T, Error> + Send + 'static,
    ) -> Option<T> {
        let earlier = Task::finish(&mut self.task);
        if self.task.is_none() && self.read.renew(cx) {
            let node = cx.node.clone();
            self.task = Some(Task::hurry(cx.outbox.waker.clone(), cx.patience, move || read(&node)));
        }
        Task::finish(&mut self.task).or(earlier)??.ok()
    }

    /// Whether [`Reading::poll`] has anything to do.
    pub(crate) fn is_due(&self, cx: &Context) -> bool {
        self.task.is_some() || self.read.standings != Some(cx.view.standings())
    }

    /// Has it read again, though the replica hasn't changed.
    pub(crate) fn forget(&mut self) {
        self.read = LastRead::default();
    }

    /// Whether nothing has been read yet, or something newer is on its way.
    pub(crate) fn is_pending(&self) -> bool {
        self.task.is_some() || self.read.standings.is_none()
    }
}

/// For the shell.
impl Context {
    pub(super) fn new(
        lang: Lang,
        node: &Node,
        config: &Config,
        settings: Settings,
        waker: Sender<()>,
    ) -> Context {
        Context {
            node: node.clone(),
            client: Client::for_operator(node),
            config: config.clone(),
            node_state: NodeState::at_start(node, config),
            session: None,
            hosting: Hosting::default(),
            server: None,
            settings,
            lang,
            visit: Visit { last_setup: Setup::TicTacToe, guest_tallies: BTreeMap::new() },
            now: Instant::now(),
            random: rand::make_rng(),
            zone: jiff::tz::TimeZone::system(),
            wall_clock: parlor_node::wall_clock,
            patience: PATIENCE,
            arrival: Arrival::ALONE,
            note: None,
            view: View::new(None),
            outbox: Outbox { orders: VecDeque::new(), commands: Vec::new(), waker },
        }
    }

    /// Starts afresh at another room's node, as whoever is signed in. The visit goes on.
    pub(super) fn move_to(&mut self, node: &Node, config: &Config) {
        self.node = node.clone();
        self.client = Client::for_operator(node);
        self.config = config.clone();
        self.node_state = NodeState::at_start(node, config);
        self.view = View::new(None);
        self.outbox.commands.clear();
        match self.session.take() {
            Some(mut session) => {
                session.move_to(node);
                self.sign_in(session);
            }
            None => self.restart(),
        }
    }

    pub(super) fn apply(&mut self, event: &Event) -> Option<Change> {
        self.view.apply(event, self.now)
    }

    pub(super) fn take_order(&mut self) -> Option<ShellRequest> {
        self.outbox.orders.pop_front()
    }

    pub(super) fn has_orders(&self) -> bool {
        !self.outbox.orders.is_empty()
    }

    pub(super) fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.outbox.commands)
    }
}

/// For the screens.
impl Context {
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.view.sent(&command);
        self.outbox.commands.push(command);
    }

    pub(crate) fn sign_in(&mut self, session: Session) {
        let player = session.account().player;
        self.client.sign_in(&session);
        self.session = Some(session);
        self.view.sign_in(player);
        self.node_state.interrupted.retain(|interrupted| *interrupted != player);
        self.restart();
    }

    /// Does something in the class, as the player who is signed in.
    pub(crate) fn in_class(&mut self, act: ClassAct) {
        match self.session.as_mut().map(|session| session.class_command(act)) {
            Some(Ok(command)) => self.send(command),
            Some(Err(error)) => self.warn(error),
            None => {}
        }
    }

    pub(crate) fn sign_out(&mut self) {
        self.send(Command::SignOut);
        self.session = None;
        self.restart();
    }

    /// Accepts the challenge in the banner.
    pub(crate) fn accept_challenge(&mut self) {
        if self.arrival.deliberate
            && let Some(oldest) = self.view.invites().first()
        {
            self.send(Command::Accept(oldest.invite.id));
        }
    }

    /// Declines the challenge in the banner, or withdraws it if it is our own.
    pub(crate) fn decline_challenge(&mut self) {
        if !self.arrival.deliberate {
            return;
        }
        if let Some(oldest) = self.view.invites().first() {
            self.send(Command::Decline(oldest.invite.id));
        } else if self.view.challenge().is_some() || self.view.seeking().is_some() {
            self.send(Command::Withdraw);
        }
    }

    /// Reads the replica. `None` while it is loading, when that would block.
    pub(crate) fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Option<T> {
        if !self.node_state.loaded {
            return None;
        }
        self.node.query(look).ok()
    }

    pub(crate) fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::spawn(self.outbox.waker.clone(), work)
    }

    pub(crate) fn since(&self, then: Instant) -> Duration {
        self.now.saturating_duration_since(then)
    }

    /// How far an animation has come, or `None` once it is over or if they are turned off.
    pub(crate) fn progress(&self, started: Instant, length: Duration) -> Option<f32> {
        let share = self.since(started).div_duration_f32(length);
        (share < 1.0 && self.settings.animations).then_some(share)
    }

    fn order(&mut self, order: ShellRequest) {
        self.outbox.orders.push_back(order);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.order(ShellRequest::Open(Box::new(screen)));
    }

    pub(crate) fn close(&mut self) {
        self.order(ShellRequest::Close);
    }

    pub(crate) fn restart(&mut self) {
        self.order(ShellRequest::Restart);
    }

    pub(crate) fn pass(&mut self, act: Act) {
        self.order(ShellRequest::Pass(act));
    }

    pub(crate) fn enter_room(&mut self, room: Option<Room>) {
        self.note = None;
        self.order(ShellRequest::EnterRoom(room));
    }

    pub(crate) fn leave_and_forget(&mut self, rooms: Vec<Room>) {
        self.order(ShellRequest::Forget(rooms));
        self.enter_room(None);
    }

    /// The class that the node is in, whether or not its records have arrived.
    pub(crate) fn class_room(&self) -> Option<&Room> {
        self.node.room().filter(|room| room.class_code().is_some())
    }

    /// Whether whoever sits here has no seat in the node's class, and so is shown nothing of it.
    pub(crate) fn is_outside(&self) -> bool {
        let belongs = self.view.standing().is_some_and(ClassStatus::is_inside);
        self.class_room().is_some() && !(belongs && self.session.is_some())
    }

    pub(crate) fn organises_class(&self) -> bool {
        self.view.standing() == Some(ClassStatus::Organiser)
    }

    pub(crate) fn apply_settings(&mut self) {
        self.order(ShellRequest::ApplySettings);
    }

    pub(crate) fn ring(&mut self) {
        self.order(ShellRequest::Bell);
    }

    pub(crate) fn quit(&mut self) {
        if self.arrival.deliberate {
            self.order(ShellRequest::Quit);
        }
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    pub(crate) fn say(&mut self, note: String) {
        let until = self.now + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
    }

    /// Shows a problem until it is acknowledged, unless that would get in the way of a match.
    pub(crate) fn warn(&mut self, problem: impl Into<Failure>) {
        let message = problem.into().words(self.lang);
        if self.view.is_playing() { self.say(message) } else { self.order(ShellRequest::Notice(message)) }
    }

    pub(crate) fn my_name(&self) -> String {
        self.session.as_ref().map_or_else(|| self.lang.guest(), |session| session.account().name.to_string())
    }

    /// What others see the player as. In a class that is their seat.
    pub(crate) fn shown_name(&self) -> String {
        match self.view.standing() {
            Some(ClassStatus::Seated) => {
                self.view.membership().and_then(|it| it.name.clone()).unwrap_or_default()
            }
            Some(ClassStatus::Removed) => Player::NAMELESS.to_owned(),
            _ => self.my_name(),
        }
    }

    /// The class's days, or else this machine's.
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::at((self.wall_clock)(), self.view.utc_offset(), self.zone.clone())
    }

    /// A time in seconds since 1970, as this machine's user reads it.
    pub(crate) fn date(&self, at: u32) -> String {
        self.calendar().time(at).strftime(&self.lang.date_format()).to_string()
    }
}
