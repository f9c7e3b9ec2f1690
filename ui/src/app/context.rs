//! What all screens share: the node, the account, and what the engine has told us.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};
use parlor_node::solo::{OfflineMode, OfflineTally};
use parlor_node::{Handle, Room, Session};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Ended, Invite, Line, MatchView, NextMatch, Opening, Player, Stage};
use parlor_protocol::games::Setup;
use parlor_protocol::replica::Replica;
use rand::rngs::StdRng;

use super::{Act, Screen};
use crate::failure::Failure;
use crate::screens::dialog::Dialog;
use crate::settings::Settings;

const NOTE_TIME: Duration = Duration::from_secs(4);

pub(crate) struct Context {
    pub(crate) node: Handle,
    pub(crate) session: Option<Session>,
    /// The signed-in player.
    pub(crate) me: Option<PlayerId>,
    pub(crate) settings: Settings,
    pub(crate) now: Instant,
    pub(crate) random: StdRng,
    pub(crate) zone: jiff::tz::TimeZone,

    pub(crate) loaded: bool,
    /// Rises whenever the boards may have changed.
    pub(crate) standings: u64,
    pub(crate) offline: bool,
    pub(crate) addresses: Vec<SocketAddr>,
    pub(crate) peers: usize,
    pub(crate) interrupted: Vec<PlayerId>,
    pub(crate) lobby: BTreeMap<PlayerId, Player>,
    /// Challenges to us, the oldest first, and ours, each with when it came.
    pub(crate) invites: Vec<(Invite, Instant)>,
    pub(crate) challenge: Option<(Invite, Instant)>,
    pub(crate) contest: Option<Contest>,
    pub(crate) openings: Vec<Opening>,
    pub(crate) next_match: Option<NextMatch>,
    /// The latest lines, the oldest first.
    pub(crate) chat: VecDeque<Line>,
    /// What was last challenged to, which the next challenge offers first.
    pub(crate) setup: Setup,
    /// A guest's tallies, which last until the program ends.
    pub(crate) guest_tallies: BTreeMap<OfflineMode, OfflineTally>,

    /// Whether the key being handled came by itself, as no key of a paste does.
    pub(crate) deliberate: bool,
    /// Whether it is part of a text that arrived at once.
    pub(crate) pasted: bool,
    pub(crate) note: Option<(String, Instant)>,
    pub(super) orders: Vec<Order>,
    pub(super) commands: Vec<Command>,
    pub(super) waker: Sender<()>,
}

/// The player's match, live or just ended.
pub(crate) struct Contest {
    pub(crate) view: MatchView,
    pub(crate) seen: Instant,
    pub(crate) ended: Option<Ended>,
}

impl Contest {
    /// The time left in the present stage.
    pub(crate) fn left(&self, now: Instant) -> Duration {
        let running = self.view.countdown.is_none() || self.view.stage == Stage::Show;
        self.view.left.saturating_sub(now.saturating_duration_since(self.seen) * u32::from(running))
    }

    pub(crate) fn countdown(&self, now: Instant) -> Option<Duration> {
        Some(self.view.countdown?.saturating_sub(now.saturating_duration_since(self.seen)))
    }
}

/// What a screen asks of the app, once it has returned.
pub(super) enum Order {
    Open(Box<dyn Screen>),
    Close,
    /// Closes every screen, and opens this one.
    Restart(Box<dyn Screen>),
    /// Acts on the screen that is on top by then.
    Pass(Act),
    EnterRoom(Option<Room>),
    ApplySettings,
    Bell,
    Quit,
}

/// Work on another thread, whose end brings a new frame.
pub(crate) struct Task<T>(Receiver<T>);

impl<T> Task<T> {
    /// Takes the result out of a slot, if it is ready.
    pub(crate) fn finish(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv();
        slot.take_if(|_| !result.as_ref().is_err_and(|error| error.is_empty()));
        result.ok()
    }
}

impl Context {
    pub(super) fn new(node: Handle, settings: Settings, waker: Sender<()>) -> Context {
        Context {
            node,
            session: None,
            me: None,
            settings,
            now: Instant::now(),
            random: rand::make_rng(),
            zone: jiff::tz::TimeZone::system(),
            loaded: false,
            standings: 0,
            offline: false,
            addresses: Vec::new(),
            peers: 0,
            interrupted: Vec::new(),
            lobby: BTreeMap::new(),
            invites: Vec::new(),
            challenge: None,
            contest: None,
            openings: Vec::new(),
            next_match: None,
            chat: VecDeque::new(),
            setup: Setup::TicTacToe,
            guest_tallies: BTreeMap::new(),
            deliberate: true,
            pasted: false,
            note: None,
            orders: Vec::new(),
            commands: Vec::new(),
            waker,
        }
    }

    pub(crate) fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Reads the replica. `None` while it is loading, when that would block.
    pub(crate) fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Option<T> {
        self.loaded.then(|| self.node.query(look).ok())?
    }

    pub(crate) fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let ((sender, receiver), waker) = (bounded(1), self.waker.clone());
        std::thread::spawn(move || {
            drop(sender.send(work()));
            _ = waker.try_send(());
        });
        Task(receiver)
    }

    pub(crate) fn since(&self, then: Instant) -> Duration {
        self.now.saturating_duration_since(then)
    }

    /// How far an animation has come, or `None` once it is over or if they are turned off.
    pub(crate) fn progress(&self, started: Instant, length: Duration) -> Option<f32> {
        Some(self.since(started).div_duration_f32(length))
            .filter(|share| *share < 1.0 && self.settings.animations)
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.orders.push(Order::Open(Box::new(screen)));
    }

    pub(crate) fn close(&mut self) {
        self.orders.push(Order::Close);
    }

    pub(crate) fn restart(&mut self, screen: impl Screen + 'static) {
        self.orders.push(Order::Restart(Box::new(screen)));
    }

    pub(crate) fn pass(&mut self, act: Act) {
        self.orders.push(Order::Pass(act));
    }

    pub(crate) fn enter_room(&mut self, room: Option<Room>) {
        self.orders.push(Order::EnterRoom(room));
    }

    pub(crate) fn apply_settings(&mut self) {
        self.orders.push(Order::ApplySettings);
    }

    pub(crate) fn ring(&mut self) {
        self.orders.push(Order::Bell);
    }

    pub(crate) fn quit(&mut self) {
        if self.deliberate {
            self.orders.push(Order::Quit);
        }
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    pub(crate) fn say(&mut self, note: String) {
        let until = self.now + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
    }

    /// Shows a problem until it is acknowledged, unless that would get in the way of a match.
    pub(crate) fn warn(&mut self, problem: impl Into<Failure>) {
        let Failure(message) = problem.into();
        if self.is_playing() { self.say(message) } else { self.open(Dialog::notice(message)) }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.ended.is_none())
    }

    pub(crate) fn my_name(&self) -> String {
        self.session.as_ref().map_or_else(crate::text::guest, |session| session.account().name.to_string())
    }

    /// A time in seconds since 1970, as this machine's user reads it.
    pub(crate) fn date(&self, at: u32) -> String {
        let time = jiff::Timestamp::from_second(at.into()).unwrap_or_default();
        time.to_zoned(self.zone.clone()).strftime(&crate::text::date_format()).to_string()
    }
}
