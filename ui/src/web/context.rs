//! What a page is, and the context that all of a visitor's pages share.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::{Duration, Instant};

use maud::Markup;
use parlor_node::app::{self, Action, App, Asked, Model, Notice, Place, frame};
use parlor_node::{Error, Session};
use parlor_protocol::PlayerId;
use parlor_protocol::games::twenty48::Direction;
use parlor_protocol::replica::ClassAct;

use super::door::Door;
use super::lock::lock;
use super::registry::{Tab, TabRole, Ticket};
pub(super) use super::taps::Act;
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
    fn place(&self) -> Option<Place> {
        None
    }

    fn title(&self, cx: &Context) -> String;

    fn draw(&self, cx: &Context) -> Markup;

    /// What a tap on a cell of its board does.
    fn cell(&self, _cx: &Context, _cell: usize) -> Option<Action> {
        None
    }

    /// What a swipe over its `data-swipe` does.
    fn swipe(&self, _direction: Direction) -> Option<Action> {
        None
    }

    /// For a page that has no model yet.
    fn act(&mut self, _cx: &mut Context, _act: &Act) {}

    /// What it is about just now, where that can change under one path. A tap that was sent
    /// about something else is dropped.
    fn subject(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Called before each drawing.
    fn update(&mut self, _cx: &mut Context) {}

    /// Called whenever a tab comes to it, as it does after a reload.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Called when its last tab has gone.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Whether it is then kept for the guest's return, for as long as they are remembered.
    fn lasts(&self) -> bool {
        false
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
    /// A yes gives the page an act of these words.
    Confirm {
        question: String,
        answer: String,
        words: String,
    },
    Challenge(PlayerId),
}

impl Dialog {
    /// The options of a challenge are chosen in its sheet.
    pub(super) fn stays_open_for(&self, action: &Action) -> bool {
        matches!((self, action), (Dialog::Challenge(_), Action::Frame(frame::Action::Choose(_))))
    }
}

/// What a page has asked for, until its visit takes it.
#[derive(Default)]
pub(super) struct Orders {
    pub(super) dialog: Option<Dialog>,
}

/// The application's own context, and what only the browser has.
pub(super) struct Context {
    pub(super) app: App,
    pub(super) door: Arc<Door>,
    pub(super) role: TabRole,
    /// The id of the tab that is acting or being drawn.
    pub(super) tab: u64,
    /// That tab's.
    pub(super) ticket: Ticket,
    /// That tab's.
    pub(super) lang: Lang,
    /// A line that goes by itself, and when.
    pub(super) note: Option<(String, Instant)>,
    /// Whether the guest has played something since that was last noted.
    pub(super) has_played: bool,
    pub(super) orders: Orders,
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
    pub(super) fn new(door: &Arc<Door>, mut app: App, role: TabRole, tab: &Tab) -> Context {
        // A visit waits for the node before it draws anything.
        app.cx.is_loaded = true;
        app.cx.needs_no_seat = !matches!(role, TabRole::Guest(_));
        Context {
            app,
            door: door.clone(),
            role,
            tab: tab.id,
            ticket: tab.ticket.clone(),
            lang: tab.language,
            note: None,
            has_played: false,
            orders: Orders::default(),
        }
    }

    pub(super) fn attend_to(&mut self, tab: &Tab) {
        (self.tab, self.lang) = (tab.id, tab.language);
        self.ticket.clone_from(&tab.ticket);
    }

    /// The view of a page, whose model is an `M`.
    pub(super) fn view_of<M: Model>(&self, page: &dyn Page) -> Option<M::View<'_>> {
        self.app.view::<M>(page.place()?)
    }

    /// Who acts in the class: the guest, or on the host's page the account that was lent to it.
    pub(super) fn member(&self) -> Option<PlayerId> {
        let player = |session: &Session| session.account().player;
        self.session.as_ref().map(player).or_else(|| lock(&self.door.organiser).as_ref().map(player))
    }

    /// Does something in the class, as that member.
    pub(super) fn in_class(&mut self, act: ClassAct) {
        let command = match &mut self.session {
            Some(session) => Some(session.class_command(act)),
            None => lock(&self.door.organiser).as_mut().map(|session| session.class_command(act)),
        };
        if let Some(command) = command.and_then(|command| self.check(command)) {
            self.send(command);
        }
    }

    /// Gives the class a new code, as that member.
    pub(super) fn replace_class_code(&mut self) {
        let replacing = match &self.session {
            Some(session) => Some(session.replacing_class_code()),
            None => lock(&self.door.organiser).as_ref().map(Session::replacing_class_code),
        };
        let replaced = replacing.map(|replace| self.door.in_turn(replace));
        if replaced.and_then(|replaced| self.check(replaced)).is_some() {
            self.say(self.lang.code_is_replaced());
        }
    }

    /// Asks a question, whose yes is called `answer` and acts with `words`.
    pub(super) fn confirm(&mut self, question: String, answer: String, words: impl Into<String>) {
        self.orders.dialog = Some(Dialog::Confirm { question, answer, words: words.into() });
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    pub(super) fn say(&mut self, note: String) {
        let until = Instant::now() + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
        self.wake_after(Duration::ZERO);
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        let words = match notice {
            // It names the host's files, which are no business of a guest's.
            Notice::Failed(Error::File(error)) if self.session.is_some() => {
                tracing::warn!(%error, "can't save for a guest");
                Some(self.lang.host_cannot_save())
            }
            // Nothing that goes wrong is news for a whole room.
            _ if self.role == TabRole::Projector => None,
            notice => self.lang.notice(&notice),
        };
        words.into_iter().for_each(|words| self.say(words));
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

    /// Notes that the guest has played something, and so is never cleared away.
    pub(super) fn note_played(&mut self) {
        self.has_played = true;
    }

    /// Whether the guest has a password.
    pub(super) fn is_kept(&self) -> bool {
        self.door.guest_with(&self.ticket).is_some_and(|guest| guest.kept)
    }

    /// What a form must carry if it is posted, and doesn't go through the socket.
    pub(super) fn token(&self) -> String {
        self.door.token(&self.ticket, self.role).unwrap_or_default()
    }
}

/// When a page last read the replica. The default is never.
#[derive(Default)]
pub(super) struct LastRead(Option<(u64, Instant)>);

impl LastRead {
    /// Whether to read it again now. If that is only too soon, the page is updated again in time.
    pub(super) fn renew(&mut self, cx: &mut Context) -> bool {
        let standings = cx.view().standings();
        match self.0 {
            Some((read, _)) if read == standings => false,
            Some((_, at)) if cx.since(at) < cx.surroundings.read_every => {
                let wait = cx.surroundings.read_every - cx.since(at);
                cx.wake_after(wait);
                false
            }
            _ => {
                self.0 = Some((standings, cx.now));
                true
            }
        }
    }
}
