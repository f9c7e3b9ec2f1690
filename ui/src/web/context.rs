//! What a page is, and the context that all of a visitor's pages share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use maud::Markup;
use parlor_node::Session;
use parlor_node::calendar::Calendar;
use parlor_node::client::{Client, View};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Command;
use parlor_protocol::games::Setup;
use parlor_protocol::replica::{ClassAct, Replica};

use super::door::Door;
use super::lock::lock;
pub(super) use super::registry::Act;
use super::registry::{TabRole, Ticket};
use crate::failure::Failure;
use crate::text::Lang;

const NOTE_TIME: Duration = Duration::from_secs(4);
/// However fast results come, a page reads the replica no more often than this.
const READ_EVERY: Duration = Duration::from_secs(1);

/// One page of one visitor. Their tabs at its path all show the same, but each has its own questions.
///
/// An element's `data-do` holds the words of the [`Act`] that tapping or submitting it sends, and its
/// `data-key` the keys that tap it. An element with an `id` keeps its identity from view to view.
///
/// The script has a control ignore a press just after it has appeared, moved, changed or been pressed.
/// One that is meant to be pressed fast, or is inside such an element, has `data-quick`.
pub(super) trait Page {
    fn title(&self, cx: &Context) -> String;

    fn draw(&self, cx: &Context) -> Markup;

    /// Any words may come, at any time: a browser can be out of date, or not ours. The verbs of
    /// `frame::act` never do, nor `go`, `yes` or `no`, so a page can't use them for anything else.
    fn act(&mut self, _cx: &mut Context, _act: &Act) {}

    /// What it is about just now, where that can change under one path. An act that was sent
    /// about something else is dropped.
    fn subject(&self, _cx: &Context) -> String {
        String::new()
    }

    /// The question to ask in place of an open one, whose yes has these words, if the facts have changed.
    fn revise(&self, _cx: &Context, _words: &str) -> Option<Dialog> {
        None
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
    /// A yes gives the page an act of these words.
    Confirm {
        question: String,
        answer: String,
        words: String,
    },
    Challenge(PlayerId),
}

/// What a page has asked for, until its visit takes it.
#[derive(Default)]
pub(super) struct Orders {
    pub(super) path: Option<String>,
    pub(super) dialog: Option<Dialog>,
    pub(super) redraw_at: Option<Instant>,
}

pub(super) struct Context {
    pub(super) door: Arc<Door>,
    pub(super) client: Client,
    /// A guest's. The projector and the host's page have none.
    pub(super) session: Option<Session>,
    /// The guest's name, with its tag if it has one.
    pub(super) label: String,
    pub(super) role: TabRole,
    /// The id of the tab that is acting or being drawn.
    pub(super) tab: u64,
    /// That tab's.
    pub(super) ticket: Ticket,
    /// That tab's.
    pub(super) lang: Lang,
    pub(super) now: Instant,
    /// What was last challenged to, whose options the next challenge starts from.
    pub(super) last_setup: Setup,
    /// The lines of chat that the guest has said, so that a form is emptied only once its line is out.
    pub(super) lines_said: u64,
    /// A line that goes by itself, and when.
    pub(super) note: Option<(String, Instant)>,
    pub(super) orders: Orders,
}

impl Context {
    pub(super) fn view(&self) -> &View {
        self.client.view()
    }

    pub(super) fn send(&mut self, command: Command) {
        self.client.send(command);
    }

    /// Reads the replica on the node's thread, so `look` should be quick. `None` once the node has stopped.
    pub(super) fn query<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Replica) -> T + Send + 'static,
    ) -> Option<T> {
        self.client.node().query(look).ok()
    }

    /// The class's days, or else the host's, which are the guest's too, since they share a network.
    pub(super) fn calendar(&self) -> Calendar {
        Calendar::now(self.view().utc_offset())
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
            // What is read next goes by the node's other queue, and mustn't overtake this.
            self.query(|_| ());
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

    /// Takes this page's tabs to another.
    pub(super) fn go(&mut self, path: impl Into<String>) {
        self.orders.path = Some(path.into());
    }

    /// Asks a question, whose yes is called `answer` and acts with `words`.
    pub(super) fn confirm(&mut self, question: String, answer: String, words: impl Into<String>) {
        self.orders.dialog = Some(Dialog::Confirm { question, answer, words: words.into() });
    }

    /// Has the page updated and drawn again by then. It holds until the next drawing.
    pub(super) fn redraw_after(&mut self, wait: Duration) {
        let at = self.now + wait;
        self.orders.redraw_at = Some(self.orders.redraw_at.map_or(at, |sooner| sooner.min(at)));
    }

    /// Shows a line that goes by itself. A longer one stays longer.
    pub(super) fn say(&mut self, note: String) {
        let until = Instant::now() + NOTE_TIME.max(Duration::from_millis(70) * note.chars().count() as u32);
        self.note = Some((note, until));
    }

    /// Says why something failed, and gives what came of it otherwise.
    pub(super) fn check<T>(&mut self, result: Result<T, parlor_node::Error>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            // It names the host's files, which are no business of a guest's.
            Err(parlor_node::Error::File(error)) if self.session.is_some() => {
                tracing::warn!(%error, "can't save for a guest");
                self.say(self.lang.host_cannot_save());
            }
            Err(error) => self.say(Failure::from(error).words(self.lang)),
        }
        None
    }

    /// Notes that the guest has played something, and so is never cleared away.
    pub(super) fn note_played(&mut self) {
        if let Some(me) = self.view().me() {
            let noted = self.door.guests.note_played(me);
            self.check(noted);
        }
    }

    /// What the guest calls themselves. With no seat in a class, that isn't the label that others see.
    pub(super) fn own_name(&self) -> String {
        let Some(session) = self.session.as_ref().filter(|_| self.is_outside()) else {
            return self.label.clone();
        };
        let asked = self.view().membership().and_then(|membership| membership.name.clone());
        asked.unwrap_or_else(|| session.account().name.to_string())
    }

    /// Whether the guest has a password.
    pub(super) fn is_kept(&self) -> bool {
        self.door.guest_with(&self.ticket).is_some_and(|guest| guest.kept)
    }

    /// What a form must carry if it is posted, and doesn't go through the socket.
    pub(super) fn token(&self) -> String {
        self.door.token(&self.ticket, self.role).unwrap_or_default()
    }

    /// Whether this is a guest of a class who has no seat in it, and so is shown nothing of it.
    pub(super) fn is_outside(&self) -> bool {
        let is_unknown = self.door.is_a_class() && self.view().standing().is_none();
        matches!(self.role, TabRole::Guest(_)) && (is_unknown || self.view().is_outside())
    }

    pub(super) fn is_muted(&self, player: PlayerId) -> bool {
        self.session.as_ref().is_some_and(|session| session.is_muted(player))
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
            Some((_, at)) if cx.now < at + READ_EVERY => {
                cx.redraw_after(at + READ_EVERY - cx.now);
                false
            }
            _ => {
                self.0 = Some((standings, cx.now));
                true
            }
        }
    }
}
