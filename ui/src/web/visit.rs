//! One visitor's state: their application and their tabs, and while they are here, a link to the node.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, TryRecvError};
use parlor_node::app::{App, Surroundings};
use parlor_node::client::Link;
use parlor_node::{Error, FileError, Session};
use parlor_protocol::engine::{Audience, Command, Contact, Event, PartyRole, Refusal, Stake, Status};

use super::context::Context;
use super::frame;
use super::limits::{TABS_PER_GUEST, WAITING_CALLS};
use super::registry::{Call, Inbox, Key, Post, Registry, Tab, TabRole};
use super::tabs::Tabs;
use super::tickets;
use parlor_node::hosting::{Caller, Door};

/// How long a guest with no tab stays signed in. In a match that is the time for a reload: after
/// it the opponent sees a dropped link, and the clocks stop.
const STAY_IN_MATCH: Duration = Duration::from_secs(2);
const STAY_IN_LOBBY: Duration = Duration::from_secs(20);
/// Their entry counts only while they are here, and people lock their phones while they wait for the start.
/// A party also needs its leader, whose phone may lock while she watches the room.
const STAY_ENTERED: Duration = Duration::from_secs(10 * 60);
/// How long their screens then wait for them, unless a newcomer needs the room.
const REMEMBERED_FOR: Duration = Duration::from_secs(15 * 60);
/// News of others is drawn no more often than this.
const LOBBY_EVERY: Duration = Duration::from_millis(250);
/// However fast results come, a page reads the replica no more often than this.
const READ_EVERY: Duration = Duration::from_secs(1);
/// A page waits so long for what it reads, since Back can return only to a place in a list that is there.
const PATIENCE: Duration = Duration::from_millis(300);
/// How soon after new records an account that roams follows its room.
const FOLLOW_ROOM_AFTER: Duration = Duration::from_secs(2);

pub(super) enum Next {
    /// For a call or an event, or until then.
    Wait(Option<Instant>),
    End,
}

pub(super) struct Visit {
    cx: Context,
    registry: Arc<Registry>,
    key: Key,
    inbox: Inbox,
    tabs: Tabs,
    /// The node's events, while the visitor is linked to it.
    events: Option<Receiver<parlor_node::Event>>,
    /// When a tab was last there.
    seen_at: Instant,
    drawn_at: Instant,
    /// Whether the node has had no room for the guest.
    turned_away: bool,
    told_host: Option<Caller>,
    told_node: Option<Contact>,
    /// Whether a tab has stopped answering since one last arrived.
    fell_silent: bool,
    /// When to see whether the account has been deleted, or given a new password, on another machine.
    follow_room_at: Option<Instant>,
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let TabRole::Guest(player) = self.cx.role {
            self.cx.door.forget_caller(player);
        }
    }
}

impl Visit {
    pub(super) fn new(door: &Arc<Door>, registry: &Arc<Registry>, post: &Post) -> Visit {
        let (key, inbox) = (post.key, &post.inbox);
        let woken = inbox.clone();
        let around = Surroundings::new(Arc::new(move || woken.post(Call::Woken)));
        let app = App::new(&door.node, Surroundings { read_every: READ_EVERY, patience: PATIENCE, ..around });
        let cx = Context::new(door, app, key.0);
        Visit {
            seen_at: cx.now,
            drawn_at: cx.now,
            cx,
            registry: registry.clone(),
            key,
            inbox: inbox.clone(),
            tabs: Tabs::default(),
            events: None,
            turned_away: false,
            told_host: None,
            told_node: None,
            fell_silent: false,
            follow_room_at: None,
        }
    }

    /// `parlor web` starts a lesson by itself, whereas a teacher does so at her desk.
    pub(super) fn take_charge(&mut self, session: Session) -> Result<(), Error> {
        self.cx.session = Some(session);
        self.link()?;
        self.cx.app.take_charge(self.cx.door.teaching.is_none());
        Ok(())
    }

    fn is_desk(&self) -> bool {
        self.cx.role == TabRole::Host && self.cx.session.is_some()
    }

    /// Does all that is due, and may block.
    pub(super) fn turn(&mut self, calls: &Receiver<Call>) -> Next {
        self.cx.now = Instant::now();
        if self.is_wanted() {
            self.seen_at = self.cx.now;
        }
        if self.take_news(calls).is_err() {
            self.cx.app.leave_charge();
            self.go_away();
            return Next::End;
        }
        if self.events.is_some() {
            self.tend();
        }
        let leave_at = (!self.is_wanted()).then(|| self.seen_at + self.patience());
        if self.events.is_some() && leave_at.is_some_and(|at| at <= self.cx.now) {
            self.go_away();
        }
        if self.events.is_some() {
            return Next::Wait(
                [leave_at, self.cx.app.wake_at(), self.follow_room_at].into_iter().flatten().min(),
            );
        }
        let remembered_for = if self.cx.session.is_some() { REMEMBERED_FOR } else { Duration::ZERO };
        let is_forgotten = self.cx.since(self.seen_at) >= remembered_for;
        if self.registry.note_away(self.key, &self.inbox, is_forgotten) && is_forgotten {
            return Next::End;
        }
        Next::Wait(Some(self.seen_at + remembered_for))
    }

    /// It fails once the host or its node has stopped.
    fn take_news(&mut self, calls: &Receiver<Call>) -> Result<(), Error> {
        // First, so that a tap is judged by the latest state.
        self.hear_all()?;
        for call in calls.try_iter().take(WAITING_CALLS) {
            match call {
                Call::Arrived(tab) => self.arrive(tab)?,
                Call::Tapped(id, tapped) => {
                    self.tabs.tap(&mut self.cx, id, tapped);
                    self.cx.wake_after(Duration::ZERO);
                }
                Call::FileRead(place, action) => {
                    drop(self.cx.app.act(place, action));
                    self.cx.wake_after(Duration::ZERO);
                }
                Call::Woken => self.cx.wake_after(Duration::ZERO),
                Call::FellSilent => self.fell_silent = true,
                Call::Review => self.review_tabs(),
                Call::Stop => return Err(Error::Stopped),
            }
        }
        if !calls.is_empty() {
            self.inbox.bell.notify_one();
        }
        Ok(())
    }

    fn tend(&mut self) {
        let now = self.cx.now;
        self.cx.is_resting = self.cx.view().me().is_some_and(|me| self.tabs.are_all_in_other_hands(me));
        if self.cx.app.wake_at().is_some_and(|at| at <= now) {
            self.tabs.draw(&mut self.cx);
            self.drawn_at = now;
        }
        self.tabs.phones().for_each(|phone| phone.tend(&mut self.cx.app));
        // Noting that may wait for the disk, so the result is drawn first.
        if let (true, Some(me)) = (std::mem::take(&mut self.cx.has_played), self.cx.view().me()) {
            let noted = self.cx.door.guests.note_played(me);
            self.cx.check(noted);
        }
        if self.follow_room_at.take_if(|at| *at <= now).is_some()
            && self.cx.ticket.pass.as_ref().is_some_and(|pass| self.cx.door.guests.check_pass(pass).is_err())
        {
            self.review_tabs();
        }
        self.tell_node();
        self.tell_host();
    }

    /// A phone locks itself sooner than an opponent's countdown ends, which mustn't cost the win.
    fn is_wanted(&self) -> bool {
        let own = self.cx.view().own_match().filter(|own| own.ended.is_none());
        self.tabs.len() > 0
            || self.is_desk()
            || own.is_some_and(|own| own.state.countdown.is_some() && own.state.stake == Stake::Win)
    }

    fn patience(&self) -> Duration {
        let view = self.cx.view();
        // Nobody comes back with a pass that has been taken away, and the next to tap the name signs in afresh.
        if view.me().is_none() || self.cx.door.guest_with(&self.cx.ticket).is_none() {
            Duration::ZERO
        } else if view.is_playing() {
            STAY_IN_MATCH
        } else if view.own_opening().is_some()
            || view
                .live_party()
                .is_some_and(|own| own.state.role == PartyRole::Leader || own.state.round == 0)
            || view.arenas().iter().any(|arena| view.organises(&arena.plan))
        {
            STAY_ENTERED
        } else {
            STAY_IN_LOBBY
        }
    }

    /// Dropping the link leaves any match to be resumed.
    fn go_away(&mut self) {
        self.tabs.retain(&mut self.cx, |_| false);
        self.tell_host();
        self.cx.app.disconnect();
        (self.events, self.told_node, self.follow_room_at) = (None, None, None);
    }

    fn unlock(&mut self, tab: &Tab) -> Result<(), Error> {
        if let (TabRole::Guest(_), Some(pass)) = (self.cx.role, &tab.ticket.pass) {
            match self.cx.session {
                Some(_) => self.cx.door.guests.check_pass(pass)?,
                None => self.cx.session = Some(self.cx.door.guests.session(pass)?),
            }
        }
        Ok(())
    }

    fn link(&mut self) -> Result<(), Error> {
        let (link, events) = Link::open(&self.cx.node, Some(self.inbox.bell.clone()));
        self.events = Some(events);
        self.cx.app.connect(move |command| link.send(command));
        self.cx.app.sign_in_as_guest();
        // The first view then has the whole lobby, and any match that was resumed.
        self.cx.node.query(|_| ())?;
        self.cx.now = Instant::now();
        self.hear_all()
    }

    /// Links the visitor to the node, and gives whether that tab may stay.
    fn come_back(&mut self, tab: &Tab) -> Result<bool, Error> {
        match self.unlock(tab) {
            Ok(()) => {}
            // Their account roams, and has changed elsewhere. The page comes back as a stranger's.
            Err(Error::File(FileError::WrongPassword)) => return Ok(false),
            Err(error) => {
                tracing::warn!(%error, "can't open a guest's account");
                tab.view.send_replace(frame::notice(&tab.language.host_cannot_save()).into());
                return Ok(false);
            }
        }
        self.link()?;
        if std::mem::take(&mut self.turned_away) {
            tab.view.send_replace(frame::notice(&tab.language.node_full()).into());
            self.go_away();
        }
        Ok(self.events.is_some())
    }

    fn arrive(&mut self, tab: Tab) -> Result<(), Error> {
        self.review_tabs();
        // Its ticket may have been taken back while it waited here.
        if tickets::admit(&self.cx.door, &tab.ticket) != Ok(self.cx.role) {
            return Ok(());
        }
        if self.tabs.len() >= TABS_PER_GUEST {
            tab.view.send_replace(frame::notice(&tab.language.too_many_tabs()).into());
            return Ok(());
        }
        self.cx.attend_to(&tab);
        if self.events.is_none() && !self.come_back(&tab)? {
            return Ok(());
        }
        if let TabRole::Guest(me) = self.cx.role {
            let noted = self.cx.door.guests.note_seen(me);
            self.cx.check(noted);
        }
        (self.fell_silent, self.seen_at) = (false, self.cx.now);
        self.tabs.add(&mut self.cx, tab);
        self.cx.wake_after(Duration::ZERO);
        Ok(())
    }

    fn review_tabs(&mut self) {
        let (door, role) = (self.cx.door.clone(), self.cx.role);
        self.tabs.retain(&mut self.cx, |tab| {
            !tab.view.is_closed() && tickets::admit(&door, &tab.ticket) == Ok(role)
        });
    }

    fn hear_all(&mut self) -> Result<(), Error> {
        let mut has_lobby_news = false;
        while let Some(events) = &self.events {
            match events.try_recv() {
                Ok(parlor_node::Event::Engine(event)) => has_lobby_news |= self.hear(&event),
                Ok(_) => {}
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Err(Error::Stopped),
            }
        }
        self.tabs.obey(&mut self.cx);
        if has_lobby_news && (self.is_desk() || self.tabs.follow_lobby(&self.cx)) {
            let wait = LOBBY_EVERY.saturating_sub(self.cx.since(self.drawn_at));
            self.cx.wake_after(wait);
        }
        Ok(())
    }

    /// Gives whether it is only news of others, which can wait to be drawn.
    fn hear(&mut self, event: &Event) -> bool {
        if *event == Event::Refused(Refusal::NodeFull) {
            self.turned_away = true;
            self.cx.send(Command::SignOut);
            return false;
        }
        self.cx.app.hear(event);
        match event {
            Event::Standings if self.cx.session.is_some() && self.cx.node.room().is_some() => {
                self.follow_room_at.get_or_insert(self.cx.now + FOLLOW_ROOM_AFTER);
                return true;
            }
            Event::Standings
            | Event::Player(_)
            | Event::PlayerDeleted(_)
            | Event::Openings(_)
            | Event::Parties(_) => {
                return true;
            }
            Event::Chat(line)
                if line.audience == Audience::Lobby && Some(line.player) != self.cx.view().me() =>
            {
                return true;
            }
            Event::Ended(_) => self.tabs.note_ending(),
            _ => {}
        }
        self.cx.wake_after(Duration::ZERO);
        false
    }

    /// By this the node tells one guest's leaving from a network that has failed for all.
    fn tell_node(&mut self) {
        let contact = match self.tabs.len() {
            0 if self.fell_silent => Contact::Silent,
            0 => Contact::Closed,
            _ if self.cx.is_resting => Contact::Resting,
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
        let name = self.cx.label().to_owned();
        let caller = Caller { player, name, address: Some(self.cx.ticket.address), status };
        if !caller.name.is_empty() && self.told_host.as_ref() != Some(&caller) {
            self.told_host = Some(caller.clone());
            self.cx.door.note(caller);
        }
    }
}
