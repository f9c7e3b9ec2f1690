//! One stay in the lobby: a client of the node, whose events and whose visitor's taps become views.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Select};
use parlor_node::client::{Change, Client};
use parlor_node::{Error, Session};
use parlor_protocol::engine::{Audience, Command, Contact, Event, Player, Refusal, Stake, Status};
use parlor_protocol::games::Setup;
use parlor_protocol::replica::ClassStatus;

use super::context::{Context, Orders};
use super::door::Door;
use super::frame;
use super::limits::{TABS_PER_GUEST, WAITING_CALLS};
use super::registry::{Call, Caller, Tab, TabRole};
use super::tabs::Tabs;

/// How long a guest with no tab keeps their seat. In a match that is the time for a reload: after
/// it the opponent sees a dropped link, and the clocks stop.
const STAY_IN_MATCH: Duration = Duration::from_secs(2);
const STAY_IN_LOBBY: Duration = Duration::from_secs(20);
/// Their entry counts only while they are here, and people lock their phones while they wait for the start.
const STAY_ENTERED: Duration = Duration::from_secs(10 * 60);
/// News of others is drawn no more often than this.
const LOBBY_EVERY: Duration = Duration::from_millis(250);
/// How soon after new records an account that roams follows its room.
const FOLLOW_ROOM_AFTER: Duration = Duration::from_secs(2);

/// What a visitor keeps from one stay to the next.
#[derive(Default)]
pub(super) struct Belongings {
    session: Option<Session>,
    tabs: Tabs,
}

impl Belongings {
    pub(super) fn unlock(&mut self, door: &Door, role: TabRole, tab: &Tab) -> Result<(), Error> {
        if let (TabRole::Guest(_), Some(pass)) = (role, &tab.ticket.pass) {
            match self.session {
                Some(_) => door.guests.check_pass(pass)?,
                None => self.session = Some(door.guests.session(pass)?),
            }
        }
        Ok(())
    }
}

#[derive(PartialEq, Eq)]
pub(super) enum Ending {
    Gone,
    /// The host or its node has stopped.
    Stopped,
}

pub(super) struct Visit<'a> {
    cx: Context,
    tabs: &'a mut Tabs,
    /// When a tab was last there.
    seen_at: Instant,
    drawn_at: Instant,
    label_is_stale: bool,
    /// Whether the node has had no room for the guest.
    turned_away: bool,
    /// A match has ended. Noting that may wait for the disk, so its result is drawn first.
    has_played: bool,
    told_host: Option<Caller>,
    told_node: Option<Contact>,
    /// Whether a tab has stopped answering since one last arrived.
    fell_silent: bool,
    /// When to see whether the account has been deleted, or given a new password, on another machine.
    follow_room_at: Option<Instant>,
}

impl Visit<'_> {
    pub(super) fn run(
        door: &Arc<Door>,
        role: TabRole,
        belongings: &mut Belongings,
        first: Tab,
        calls: &Receiver<Call>,
    ) -> Ending {
        let now = Instant::now();
        let cx = Context {
            door: door.clone(),
            client: Client::new(&door.node),
            session: belongings.session.take(),
            label: String::new(),
            role,
            tab: first.id,
            ticket: first.ticket.clone(),
            lang: first.language,
            now,
            last_setup: Setup::TicTacToe,
            lines_said: 0,
            note: None,
            orders: Orders::default(),
        };
        let mut visit = Visit {
            cx,
            tabs: &mut belongings.tabs,
            seen_at: now,
            drawn_at: now,
            label_is_stale: true,
            turned_away: false,
            has_played: false,
            told_host: None,
            told_node: None,
            fell_silent: false,
            follow_room_at: None,
        };
        let ending = visit.stay(first, calls).unwrap_or(Ending::Stopped);
        visit.tabs.retain(&mut visit.cx, |_| false);
        visit.tell_host();
        // Dropping the client leaves any match to be resumed.
        belongings.session = visit.cx.session;
        ending
    }

    fn stay(&mut self, mut first: Tab, calls: &Receiver<Call>) -> Result<Ending, Error> {
        if let Some(session) = &self.cx.session {
            self.cx.client.sign_in_as_guest(session);
        }
        // The first view then has the whole lobby, and any match that was resumed.
        self.cx.client.node().query(|_| ())?;
        self.hear_all()?;
        if self.turned_away {
            first.view.send_replace(frame::notice(&first.language.node_full()).into());
            return Ok(Ending::Gone);
        }
        // A match that has ended while they were away is news, wherever they come back to.
        if self.cx.view().own_match().is_some_and(|own| own.ended.is_some()) {
            "/match".clone_into(&mut first.ticket.path);
        }
        self.add_tab(first);
        loop {
            if self.cx.orders.redraw_at.is_some_and(|at| at <= self.cx.now) {
                self.draw();
            }
            if std::mem::take(&mut self.has_played) {
                self.cx.note_played();
            }
            if self.follow_room_at.take_if(|at| *at <= self.cx.now).is_some()
                && self
                    .cx
                    .ticket
                    .pass
                    .as_ref()
                    .is_some_and(|pass| self.cx.door.guests.check_pass(pass).is_err())
            {
                self.review_tabs();
            }
            self.tell_node();
            self.tell_host();
            let is_gone = self.tabs.len() == 0 && !self.awaits_a_leaver();
            let leave_at = is_gone.then(|| self.seen_at + self.patience());
            if leave_at.is_some_and(|at| at <= self.cx.now) {
                return Ok(Ending::Gone);
            }
            self.wait(
                calls,
                [leave_at, self.cx.orders.redraw_at, self.follow_room_at].into_iter().flatten().min(),
            );
            if self.tabs.len() > 0 || self.awaits_a_leaver() {
                self.seen_at = self.cx.now;
            }
            // First, so that a tap is judged by the latest state.
            self.hear_all()?;
            for call in calls.try_iter().take(WAITING_CALLS) {
                match call {
                    Call::Arrived(tab) => self.add_tab(tab),
                    Call::Acted(id, act) => {
                        self.attend_to(id);
                        self.tabs.act(&mut self.cx, id, &act);
                        self.cx.redraw_after(Duration::ZERO);
                    }
                    Call::FellSilent => self.fell_silent = true,
                    Call::Review => self.review_tabs(),
                    Call::Stop => return Ok(Ending::Stopped),
                }
            }
        }
    }

    fn wait(&mut self, calls: &Receiver<Call>, until: Option<Instant>) {
        let mut select = Select::new();
        select.recv(calls);
        select.recv(self.cx.client.inbox());
        match until {
            Some(until) => _ = select.ready_deadline(until),
            None => _ = select.ready(),
        }
        self.cx.now = Instant::now();
    }

    /// A phone locks itself sooner than an opponent's countdown ends, which mustn't cost the win.
    fn awaits_a_leaver(&self) -> bool {
        let own = self.cx.view().own_match().filter(|own| own.ended.is_none());
        own.is_some_and(|own| own.state.countdown.is_some() && own.state.stake == Stake::Win)
    }

    fn patience(&self) -> Duration {
        let view = self.cx.view();
        let is_welcome = |me| self.cx.door.guests.get(me).is_some_and(|guest| !guest.removed);
        if !view.me().is_some_and(is_welcome) {
            Duration::ZERO
        } else if view.is_playing() {
            STAY_IN_MATCH
        } else if view.own_opening().is_some()
            || view.arenas().iter().any(|arena| view.organises(&arena.plan))
        {
            STAY_ENTERED
        } else {
            STAY_IN_LOBBY
        }
    }

    fn add_tab(&mut self, mut tab: Tab) {
        self.review_tabs();
        if self.cx.door.admit(&tab.ticket) != Ok(self.cx.role) {
            return;
        }
        if self.tabs.len() >= TABS_PER_GUEST {
            tab.view.send_replace(frame::notice(&tab.language.too_many_tabs()).into());
            return;
        }
        if let TabRole::Guest(me) = self.cx.role {
            let noted = self.cx.door.guests.note_seen(me);
            self.cx.check(noted);
            if self.cx.view().is_playing() && tab.ticket.path == "/" {
                "/match".clone_into(&mut tab.ticket.path);
            }
        }
        self.fell_silent = false;
        let id = tab.id;
        self.tabs.add(&mut self.cx, tab);
        self.attend_to(id);
        self.cx.redraw_after(Duration::ZERO);
    }

    fn attend_to(&mut self, id: u64) {
        if let Some(tab) = self.tabs.get(id) {
            self.cx.lang = tab.language;
            self.cx.tab = id;
            self.cx.ticket.clone_from(&tab.ticket);
        }
    }

    fn review_tabs(&mut self) {
        let (door, role) = (self.cx.door.clone(), self.cx.role);
        self.tabs.retain(&mut self.cx, |tab| !tab.view.is_closed() && door.admit(&tab.ticket) == Ok(role));
    }

    fn hear_all(&mut self) -> Result<(), Error> {
        let mut has_lobby_news = false;
        while let Some(event) = self.cx.client.try_next_event()? {
            match &event {
                Event::Player(player) => {
                    // A namesake gives us a tag too.
                    self.label_is_stale |= player.name.contains('#') && !self.cx.label.contains('#');
                    has_lobby_news = true;
                }
                Event::PlayerDeleted(_) => {
                    self.label_is_stale |= self.cx.label.contains('#');
                    has_lobby_news = true;
                }
                Event::Class(_) => {
                    self.label_is_stale = true;
                    self.hear_own(event);
                }
                Event::Standings => {
                    if self.cx.session.is_some() && self.cx.door.node.room().is_some() {
                        self.follow_room_at.get_or_insert(self.cx.now + FOLLOW_ROOM_AFTER);
                    }
                    has_lobby_news = true;
                }
                Event::Openings(_) => has_lobby_news = true,
                Event::Chat(line)
                    if line.audience == Audience::Lobby && Some(line.player) != self.cx.view().me() =>
                {
                    has_lobby_news = true;
                }
                _ => self.hear_own(event),
            }
        }
        if has_lobby_news && self.tabs.follow_lobby(&self.cx) {
            self.cx.redraw_after((self.drawn_at + LOBBY_EVERY).saturating_duration_since(self.cx.now));
        }
        Ok(())
    }

    fn hear_own(&mut self, event: Event) {
        let lang = self.cx.lang;
        self.cx.redraw_after(Duration::ZERO);
        let note = match (self.cx.client.last_change().cloned(), event) {
            (Some(Change::MatchBegan), _) => {
                self.cx.note = None;
                self.tabs.close_dialogs();
                self.tabs.go(&mut self.cx, |_| true, "/match");
                self.cx
                    .view()
                    .own_match()
                    .and_then(|own| own.state.uncounted)
                    .map(|why| lang.uncounted_line(why))
            }
            (Some(Change::ClassStatus(_)), _) => {
                self.cx.view().membership().map(|membership| lang.membership_line(membership))
            }
            (Some(Change::AcceptedInVain), _) => Some(lang.challenge_gone()),
            (Some(Change::Declined(invite, reason)), _) => lang.declined(reason, &invite.opponent.name),
            (_, Event::Ended(_)) => {
                self.tabs.close_dialogs();
                self.has_played = true;
                None
            }
            (_, Event::Chat(line)) => {
                self.cx.lines_said += u64::from(Some(line.player) == self.cx.view().me());
                None
            }
            (_, Event::NoPath(no_path)) => Some(lang.no_path(&no_path)),
            (_, Event::Refused(Refusal::NodeFull)) => {
                self.turned_away = true;
                self.cx.send(Command::SignOut);
                None
            }
            (_, Event::Refused(refusal)) => lang.refused(refusal),
            (_, Event::Warning(warned)) => Some(lang.warning(warned)),
            _ => None,
        };
        if let Some(note) = note {
            self.cx.say(note);
        }
    }

    fn draw(&mut self) {
        let cx = &mut self.cx;
        cx.orders.redraw_at = None;
        if std::mem::take(&mut self.label_is_stale)
            && let Some(account) = cx.session.as_ref().map(|session| session.account().clone())
        {
            let label = cx.query(move |replica| replica.label(account.player)).flatten();
            let is_removed = cx.view().standing() == Some(ClassStatus::Removed);
            let otherwise = if is_removed { Player::NAMELESS.to_owned() } else { account.name.to_string() };
            cx.label = label.unwrap_or(otherwise);
        }
        if let Some(error) = cx.session.as_ref().and_then(Session::take_save_failure) {
            cx.check::<()>(Err(error.into()));
        }
        cx.note.take_if(|(_, until)| *until <= cx.now);
        self.tabs.draw(cx);
        if let Some((_, until)) = cx.note {
            cx.redraw_after(until.saturating_duration_since(cx.now));
        }
        self.drawn_at = cx.now;
    }

    /// By this the node tells one guest's leaving from a network that has failed for all.
    fn tell_node(&mut self) {
        let contact = match self.tabs.len() {
            0 if self.fell_silent => Contact::Silent,
            0 => Contact::Closed,
            _ if self.tabs.are_all_at_the_host() => Contact::AtTheHost,
            _ => Contact::Connected,
        };
        if self.cx.session.is_some() && self.told_node.replace(contact) != Some(contact) {
            self.cx.send(Command::GuestIs(contact));
        }
    }

    fn tell_host(&mut self) {
        let TabRole::Guest(player) = self.cx.role else { return };
        let status = match self.tabs.len() {
            0 => Status::Offline,
            _ if self.cx.view().is_playing() => Status::Playing,
            _ => Status::Online,
        };
        let caller =
            Caller { player, name: self.cx.label.clone(), address: Some(self.cx.ticket.address), status };
        if !caller.name.is_empty() && self.told_host.as_ref() != Some(&caller) {
            self.told_host = Some(caller.clone());
            self.cx.door.registry.note(caller);
        }
    }
}
