//! Hosting browsers: how they join, who has, and what the host can do about it.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::replica::ClassAct;
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::handover::{self, Handover};
use crate::app::model::Model;
use crate::app::place::Station;
use crate::app::usher;
use crate::client::{is_found, search_text};
use crate::hosting::{Access, Caller, Device, Door, Purpose, Returning};

/// The door tells of nothing by itself, so the screen looks again this often.
pub const LOOK_EVERY: Duration = Duration::from_secs(1);
const RETURNING_SHOWN: usize = 100;
const OTHERS_SHOWN: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Remove(PlayerId),
    Readmit(PlayerId),
    /// Turns newcomers away.
    Close,
    Reopen,
    ChangeCode,
    Stop,
    LetBack(u64),
    TurnAway(u64),
    /// Lets in all of whom there is no doubt, up to that request.
    LetAllBack(u64),
    /// Looks among other machines' players.
    Search(String),
    /// Makes a code that lets another device in.
    Offer(Purpose),
    Handover(handover::Action),
    ShutOut(u64),
}

/// Each removal holds the player's name.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The organiser removes someone from the whole class.
    RemoveFromClass(String),
    /// Any other host in a class only shuts them out of this machine.
    ShutOut(String),
    /// Outside a class they also leave this machine's screens.
    Remove(String),
    ChangeCode,
    Stop,
    /// The same at a teacher's desk.
    Quit,
}

pub struct View<'a> {
    pub door: &'a Door,
    pub guests: &'a [Caller],
    pub removed: &'a [(PlayerId, String)],
    /// Those who ask to be let back in, the earliest first.
    pub returning: Vec<Returning>,
    /// It is offered while there is no doubt about one of them.
    pub let_all_back: Option<Action>,
    pub search: &'a str,
    /// Other machines' players, to remove. In a class that is done on the class's page.
    pub others: Option<&'a [(PlayerId, String)]>,
    /// The devices that were let in. They can let no other in, and so aren't shown this.
    pub devices: Option<Vec<Device>>,
    pub handover: Option<Handover>,
}

#[derive(Default)]
pub struct Hosting {
    guests: Vec<Caller>,
    removed: Vec<(PlayerId, String)>,
    others: Vec<(PlayerId, String)>,
    search: String,
    is_organiser: bool,
    /// When those were read, unless something has been done since.
    read_at: Option<Instant>,
}

/// Anyone at all who has the whole name that was typed, and then other machines' players in the lobby.
fn others(cx: &Context, door: &Door, typed: &str) -> Vec<(PlayerId, String)> {
    let name = String::from_iter(typed.split_whitespace());
    let named = cx.query(move |replica| {
        let players = replica.players_named(&name).into_iter();
        Vec::from_iter(players.filter_map(|player| Some((player, replica.label(player)?))))
    });
    let mut found = named.unwrap_or_default();
    let mut players = cx.view().players();
    players.retain(|player| is_found(&player.name, typed) && door.guests.get(player.id).is_none());
    players.retain(|player| found.iter().all(|(named, _)| *named != player.id));
    found.extend(players.into_iter().map(|player| (player.id, player.name.clone())));
    found.truncate(OTHERS_SHOWN);
    found
}

fn is_the_hosts_own(cx: &Context) -> bool {
    cx.door.as_ref().is_some_and(|door| door.host_browsers().is_own(&cx.ticket))
}

impl Hosting {
    fn name_of(&self, player: PlayerId) -> Option<&String> {
        let guests = self.guests.iter().map(|guest| (guest.player, &guest.name));
        let others = self.others.iter().map(|(player, name)| (*player, name));
        guests.chain(others).find(|(other, _)| *other == player).map(|(_, name)| name)
    }
}

impl Model for Hosting {
    type Action = Action;
    type Question = Question;
    /// There is none once hosting has stopped.
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let door = cx.door.as_deref()?;
        let mut returning = door.returning();
        returning.truncate(RETURNING_SHOWN);
        let last = returning.last().filter(|_| returning.iter().any(|it| it.doubt.is_none()));
        Some(View {
            door,
            guests: &self.guests,
            removed: &self.removed,
            let_all_back: last.map(|last| Action::LetAllBack(last.id)),
            returning,
            search: &self.search,
            others: (!door.is_a_class()).then_some(&self.others),
            devices: is_the_hosts_own(cx).then(|| door.host_browsers().devices()),
            handover: handover::view(cx),
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        cx.door.as_ref().is_some_and(|door| match action {
            Action::Remove(player) => self.name_of(*player).is_some(),
            Action::ChangeCode => door.code().is_some(),
            Action::Offer(_) | Action::Handover(_) | Action::ShutOut(_) => is_the_hosts_own(cx),
            _ => true,
        })
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        let door = cx.door.as_ref()?;
        match action {
            Action::Remove(player) => {
                let name = self.name_of(*player)?.clone();
                Some(match (self.is_organiser, door.is_a_class()) {
                    (true, _) => Question::RemoveFromClass(name),
                    (false, true) => Question::ShutOut(name),
                    (false, false) => Question::Remove(name),
                })
            }
            Action::ChangeCode => Some(Question::ChangeCode),
            Action::Stop if door.teaching.is_some() => Some(Question::Quit),
            // The host's page would go too, and couldn't start it again.
            Action::Stop => {
                (door.connected() > 0 || cx.station == Station::HostsPage).then_some(Question::Stop)
            }
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let Some(door) = cx.door.clone() else { return };
        match action {
            Action::Remove(player) if self.is_organiser => cx.in_class(ClassAct::Remove(player)),
            Action::Remove(player) => _ = cx.check(door.remove(player)),
            Action::Readmit(player) => _ = cx.check(door.readmit(player)),
            Action::Close => _ = cx.check(door.close()),
            Action::Reopen => _ = cx.check(door.reopen()),
            Action::ChangeCode => _ = cx.check(door.change_code()),
            Action::Stop => {
                if door.teaching.is_some() {
                    usher::end_activity(cx);
                    usher::end_lesson(cx);
                }
                door.ask_to_stop();
            }
            Action::LetBack(id) => door.let_back(id),
            Action::TurnAway(id) => door.turn_away(id),
            Action::LetAllBack(last_shown) => door.let_all_back(last_shown),
            Action::Search(typed) => self.search = search_text(&typed),
            Action::Offer(purpose) => handover::offer(cx, Access::Device(purpose)),
            Action::Handover(action) => handover::act(cx, action),
            Action::ShutOut(id) => {
                door.host_browsers().shut_out(id);
                door.review();
            }
        }
        self.read_at = None;
    }

    fn enter(&mut self, _: &mut Context) {
        self.read_at = None;
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(door) = cx.door.clone() else { return cx.close() };
        cx.wake_after(LOOK_EVERY);
        if !cx.is_loaded || self.read_at.is_some_and(|at| cx.since(at) < LOOK_EVERY / 2) {
            return;
        }
        self.read_at = Some(cx.now);
        (self.guests, self.removed) = (door.callers(), door.everyone_removed());
        let organiser = cx.query(|replica| replica.class().map(|class| class.organiser)).flatten();
        self.is_organiser = organiser.is_some() && organiser == cx.view().me();
        if !door.is_a_class() {
            self.others = others(cx, &door, self.search.trim());
        }
    }
}
