//! What a page is, and the context that all of a visitor's pages share.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::{Duration, Instant};

use maud::Markup;
use parlor_node::app::{self, Action, App, Asked, Model, Notice, Place, Station, frame};
use parlor_node::hosting::Door;
use parlor_node::{Error, FileError};
use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::Direction;

use super::phones::Phone;
use super::registry::{Tab, TabRole};
use super::tickets;
use crate::text::Lang;

const NOTE_TIME: Duration = Duration::from_secs(4);

/// Draws one model for one visitor. Their tabs at its path all show the same, but each has its own questions.
///
/// An element's `data-do` holds the [`Tap`](super::taps::Tap) that pressing or submitting it sends, and its
/// `data-key` the keys that press it. An element with an `id` keeps its identity from view to view.
///
/// The script has a control ignore a press just after it has appeared, moved, changed or been pressed.
/// One that is meant to be pressed fast, or is inside such an element, has `data-quick`.
pub(super) trait Page: Send {
    fn place(&self) -> Place;

    /// The other models that it draws, where a terminal has a screen for each.
    fn also_shows(&self) -> &'static [Place] {
        &[]
    }

    fn title(&self, cx: &Context) -> String;

    /// What a screen reader calls it. Unlike its title, that doesn't change with every move.
    fn name(&self, cx: &Context) -> String {
        self.title(cx)
    }

    fn draw(&self, cx: &Context) -> Markup;

    /// What a tap on a cell of its board does, or a notch of its slider.
    fn cell(&self, _cx: &Context, _cell: usize) -> Option<Action> {
        None
    }

    /// What a swipe over its `data-swipe` does.
    fn swipe(&self, _direction: Direction) -> Option<Action> {
        None
    }

    /// What a text that was pasted into its form does.
    fn paste(&self, _lang: Lang, _text: &str) -> Option<Action> {
        None
    }

    /// What it is about just now, where that can change under one path. A tap that was sent
    /// about something else is dropped.
    fn subject(&self, _cx: &Context) -> String {
        String::new()
    }

    fn layout(&self) -> Layout {
        Layout::Page
    }

    /// Whether to draw it again when others come, go, chat or finish a match.
    fn follows_lobby(&self, _cx: &Context) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Page,
    /// A phone gives the room of its menu to the board.
    Game,
    /// No header and no menu.
    Bare,
}

/// What is asked over a page.
pub(super) enum Dialog {
    Question(Asked),
    Challenge(PlayerId),
}

impl Dialog {
    /// The options of a challenge are chosen in its sheet.
    pub(super) fn stays_open_for(&self, action: &Action) -> bool {
        matches!((self, action), (Dialog::Challenge(_), Action::Frame(frame::Action::Choose(_))))
    }
}

/// The application's own context, and what only the browser has.
pub(super) struct Context {
    pub(super) app: App,
    pub(super) door: Arc<Door>,
    pub(super) role: TabRole,
    /// That of the tab that is acting or being drawn.
    pub(super) lang: Lang,
    /// The same, if several share its browser.
    pub(super) phone: Option<Phone>,
    /// A line that goes by itself, and when.
    pub(super) note: Option<(String, Instant)>,
    /// Whether the guest has played something since that was last noted.
    pub(super) has_played: bool,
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

impl Context {
    pub(super) fn new(door: &Arc<Door>, mut app: App, role: TabRole) -> Context {
        // A visit waits for the node before it draws anything.
        app.cx.is_loaded = true;
        app.cx.door = Some(door.clone());
        app.cx.station = match role {
            TabRole::Guest(_) => Station::Guest,
            TabRole::Host => Station::HostsPage,
            TabRole::Projector => Station::Projector,
        };
        Context { app, door: door.clone(), role, lang: Lang::En, phone: None, note: None, has_played: false }
    }

    pub(super) fn attend_to(&mut self, tab: &Tab) {
        self.lang = tab.language;
        self.phone.clone_from(&tab.phone);
        self.sharers = tab.phone.as_ref().map(|phone| phone.sharers.clone()).unwrap_or_default();
        self.ticket.clone_from(&tab.ticket);
    }

    /// The view of a page, whose model is an `M`.
    pub(super) fn view_of<M: Model>(&self, page: &dyn Page) -> Option<M::View<'_>> {
        [page.place()].iter().chain(page.also_shows()).find_map(|place| self.app.view::<M>(*place))
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    fn say(&mut self, note: String) {
        let until = Instant::now() + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
        self.wake_after(Duration::ZERO);
    }

    pub(super) fn words(&self, notice: &Notice) -> Option<String> {
        match notice {
            Notice::Failed(Error::File(FileError::WrongPassword)) => self.lang.notice(notice),
            // It names the host's files, which are no business of a guest's.
            Notice::Failed(Error::File(_)) if self.station == Station::Guest => {
                Some(self.lang.host_cannot_save())
            }
            // Nothing that goes wrong is news for a whole room.
            _ if self.role == TabRole::Projector => None,
            notice => self.lang.notice(notice),
        }
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        if let Notice::Failed(error) = &notice {
            tracing::warn!(%error, "a page's request failed");
        }
        self.words(&notice).into_iter().for_each(|words| self.say(words));
    }

    /// Takes the note away once its time is up.
    pub(super) fn tend_note(&mut self) {
        let now = self.now;
        self.note.take_if(|(_, until)| *until <= now);
        if let Some((_, until)) = self.note {
            self.wake_after(until - now);
        }
    }

    /// Says why something failed, and gives what came of it otherwise.
    pub(super) fn check<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.tell(Notice::Failed(error))).ok()
    }

    /// What a form must carry if it is posted, and doesn't go through the socket.
    pub(super) fn token(&self) -> String {
        tickets::token(&self.door, &self.ticket, self.role).unwrap_or_default()
    }
}
