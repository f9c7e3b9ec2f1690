//! What a screen is, and the context that all screens share. Each is written in terms of the other.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, never};
use parlor_node::app::frame::Banner;
use parlor_node::app::{self, Action, App, Asked, Effect, Model, Notice, Place, Surroundings};
use parlor_node::client::Link;
use parlor_node::{Config, Event, Node, Room, Session};
use parlor_protocol::PlayerId;
use ratatui::layout::Rect;

use super::act::{Act, Binding};
use super::draw::Canvas;
use crate::failure::Failure;
use crate::settings::Settings;
use crate::text::Lang;
use crate::web::{Hosting, Server};

const NOTE_TIME: Duration = Duration::from_secs(4);

pub(crate) trait Screen {
    /// The place whose model it draws. A form or a dialog over it acts there too.
    fn place(&self) -> Option<Place> {
        None
    }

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

/// The application's own context, and what only the terminal has.
pub(crate) struct Context {
    pub(super) app: App,
    pub(super) events: Receiver<Event>,
    /// What the node was started with.
    pub(crate) config: Config,
    pub(crate) node_state: NodeState,
    pub(crate) hosting: Hosting,
    /// While browsers are hosted.
    server: Option<Server>,
    pub(crate) settings: Settings,
    pub(crate) lang: Lang,
    pub(crate) arrival: Arrival,
    /// A line that goes by itself, and when.
    pub(crate) note: Option<(String, Instant)>,
    /// That of the page that shows.
    place: Option<Place>,
    /// What screens have asked for, until the shell takes it.
    orders: VecDeque<ShellRequest>,
}

impl Deref for Context {
    type Target = app::Context;

    fn deref(&self) -> &app::Context {
        &self.app.cx
    }
}

impl DerefMut for Context {
    fn deref_mut(&mut self) -> &mut app::Context {
        &mut self.app.cx
    }
}

/// What the node has said of itself.
pub(crate) struct NodeState {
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
            offline: config.offline,
            addresses: node.addresses().to_vec(),
            peers: 0,
            other_versions: Vec::new(),
            interrupted: Vec::new(),
        }
    }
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

/// What a screen asks of the shell, once it has returned.
pub(super) enum ShellRequest {
    Open(Box<dyn Screen>),
    /// Opens the screen for that place.
    Go(Place),
    /// Closes it, and any over it.
    Leave(Place),
    Ask(Asked),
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
    /// Quits, and opens the teacher's desk.
    Teach,
}

/// For the shell.
impl Context {
    /// It must then be connected.
    pub(super) fn new(
        lang: Lang,
        node: &Node,
        config: &Config,
        settings: Settings,
        around: Surroundings,
    ) -> Context {
        Context {
            app: App::new(node, around),
            events: never(),
            config: config.clone(),
            node_state: NodeState::at_start(node, config),
            hosting: Hosting::default(),
            server: None,
            settings,
            lang,
            arrival: Arrival::ALONE,
            note: None,
            place: None,
            orders: VecDeque::new(),
        }
    }

    pub(super) fn connect(&mut self) {
        let (link, events) = Link::open(&self.node, None);
        link.operate();
        self.events = events;
        self.app.connect(move |command| link.send(command));
    }

    /// Starts afresh at another room's node, as whoever is signed in.
    pub(super) fn move_to(&mut self, node: &Node, config: &Config) {
        let session = self.app.move_to(node);
        self.connect();
        self.config = config.clone();
        self.node_state = NodeState::at_start(node, config);
        match session {
            Some(session) => self.sign_in(session),
            None => self.restart(),
        }
    }

    /// Brings the model of the page that shows up to date.
    pub(super) fn show(&mut self, place: Option<Place>) {
        if self.door.as_ref().is_some_and(|door| door.asked_to_stop().try_recv().is_ok()) {
            self.host(None);
        }
        self.place = place;
        self.app.show(place.as_slice());
        self.app.update();
    }

    /// Carries out what the application has asked for.
    pub(super) fn obey(&mut self) {
        while let Some(effect) = self.app.take_effect() {
            match effect {
                // Chat is always in sight here.
                Effect::Say(Notice::Chat(_)) | Effect::Played => {}
                Effect::Say(notice) => self.lang.notice(&notice).into_iter().for_each(|it| self.say(it)),
                Effect::Warn(notice) => self.lang.notice(&notice).into_iter().for_each(|it| self.warn(it)),
                Effect::Hush => self.note = None,
                Effect::Ring => self.ring(),
                Effect::Picked(session) => self.sign_in(*session),
                Effect::SignedOut => self.restart(),
                Effect::Open { to, .. } => self.go(to),
                Effect::Close(place) => self.order(ShellRequest::Leave(place)),
            }
        }
    }

    pub(super) fn take_order(&mut self) -> Option<ShellRequest> {
        self.orders.pop_front()
    }

    pub(super) fn has_orders(&self) -> bool {
        !self.orders.is_empty()
    }
}

/// For the screens.
impl Context {
    pub(crate) fn place(&self) -> Option<Place> {
        self.place
    }

    /// The view of the page that shows, if its model is an `M`.
    pub(crate) fn view_of<M: Model>(&self) -> Option<M::View<'_>> {
        self.app.view::<M>(self.place?)
    }

    /// Gives that page's model an action, and asks any question that it has.
    pub(crate) fn act(&mut self, action: impl Into<Action>) {
        let asked = self.app.act(self.place.unwrap_or(Place::Lobby), action.into());
        self.ask(asked);
    }

    pub(crate) fn confirm(&mut self, asked: Asked) {
        let asked = self.app.confirm(asked);
        self.ask(asked);
    }

    pub(crate) fn ask(&mut self, asked: Option<Asked>) {
        self.obey();
        self.orders.extend(asked.map(ShellRequest::Ask));
    }

    pub(crate) fn banner(&self) -> Option<Banner<'_>> {
        Banner::at(self, self.place)
    }

    /// Says yes or no to what is in the banner.
    pub(crate) fn answer_banner(&mut self, is_yes: bool) {
        let action = self.banner().and_then(|banner| if is_yes { banner.yes() } else { banner.no() });
        if let Some(action) = action.filter(|_| self.arrival.deliberate) {
            self.act(action);
        }
    }

    pub(crate) fn sign_in(&mut self, session: Session) {
        self.node_state.interrupted.retain(|interrupted| *interrupted != session.account().player);
        self.app.sign_in(session);
        self.restart();
    }

    /// Starts or stops hosting browsers.
    pub(crate) fn host(&mut self, server: Option<Server>) {
        self.door = server.as_ref().map(|server| server.door().clone());
        self.server = server;
    }

    /// Whether the model of the page that shows is still at work on a form.
    pub(crate) fn is_busy(&self) -> bool {
        self.place.is_some_and(|place| self.app.is_busy(place))
    }

    /// How far an animation has come, or `None` once it is over or if they are turned off.
    pub(crate) fn progress(&self, started: Instant, length: Duration) -> Option<f32> {
        let share = self.since(started).div_duration_f32(length);
        (share < 1.0 && self.settings.animations).then_some(share)
    }

    fn order(&mut self, order: ShellRequest) {
        self.orders.push_back(order);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.order(ShellRequest::Open(Box::new(screen)));
    }

    pub(crate) fn go(&mut self, place: Place) {
        if self.bars(place) {
            self.say(self.lang.game_is_barred());
        } else if matches!(place, Place::Account | Place::Hosting) && self.only_plays() {
            self.say(self.lang.only_plays());
        } else {
            self.order(ShellRequest::Go(place));
        }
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

    pub(crate) fn teach(&mut self) {
        self.order(ShellRequest::Teach);
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    pub(crate) fn say(&mut self, note: String) {
        let until = self.now + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
    }

    /// Shows a problem until it is acknowledged, unless that would get in the way of a match.
    pub(crate) fn warn(&mut self, problem: impl Into<Failure>) {
        let message = problem.into().words(self.lang);
        if self.view().is_playing() { self.say(message) } else { self.order(ShellRequest::Notice(message)) }
    }

    pub(crate) fn my_name(&self) -> String {
        self.session.as_ref().map_or_else(|| self.lang.guest(), |session| session.account().name.to_string())
    }

    /// What others see the player as. In a class that is their seat.
    pub(crate) fn shown_name(&self) -> String {
        if self.session.is_some() { self.own_name() } else { self.lang.guest() }
    }

    /// A time in seconds since 1970, as this machine's user reads it.
    pub(crate) fn date(&self, at: u32) -> String {
        self.calendar().time(at).strftime(&self.lang.date_format()).to_string()
    }
}
