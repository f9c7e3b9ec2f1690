//! A class's page. A student sees its seats, and the organiser runs it from here.

use std::collections::BTreeMap;

use parlor_protocol::engine::Player;
use parlor_protocol::games::Side;
use parlor_protocol::records::{ClassRules, MatchId};
use parlor_protocol::replica::{ClassAct, Suspect, WhichSeat};
use parlor_protocol::{ClassCode, PlayerId, RealName};
use serde::{Deserialize, Serialize};

use super::waiting::recover;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::place::Station;
use crate::app::reading::Reading;
use crate::app::task::Task;
use crate::client::{MatchSearch, Roll, search_text};
use crate::{Error, Room};

/// All but `Recover` are the organiser's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Shows the controls of that player's row, or hides them.
    Open(PlayerId),
    Admit(PlayerId, WhichSeat),
    /// Admits those who had asked by then: see [`Desk::admit_all`].
    AdmitAll(u64),
    /// Seats someone who hasn't asked.
    Seat {
        player: PlayerId,
        name: String,
    },
    Rename {
        player: PlayerId,
        name: String,
    },
    Silence(PlayerId, bool),
    Remove(PlayerId),
    Restore(PlayerId),
    /// Makes one seat of those that two players hold. It has the second's name and number.
    Merge(PlayerId, PlayerId),
    /// Splits off again the seat that this player held.
    Unmerge(PlayerId),
    /// Lists only the matches of players with these names.
    Search(String),
    /// Turns to that page of the matches, counted from 0.
    Page(usize),
    /// Whether students may open tournaments.
    OpenEvents(bool),
    Void(MatchId, bool),
    /// Voids the matches that make a pair suspect.
    VoidPair([PlayerId; 2]),
    Award(MatchId, Option<Side>),
    Chat(bool),
    ReplaceCode,
    /// Takes the class back, for an account that was lent to the host's page.
    Recover(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to remove the player of that name, if they have one.
    Remove(Option<String>),
    VoidPair([String; 2], Vec<MatchId>),
    /// Whether to merge the first seat into the second.
    Merge([String; 2]),
    ReplaceCode,
}

#[derive(Debug)]
pub enum View<'a> {
    Loading,
    /// The class's records haven't reached this machine.
    Absent,
    Student(&'a Roll),
    Organiser(Desk<'a>),
    /// The account that was lent to the host's page isn't in charge.
    Deposed {
        seats: usize,
        can_recover: bool,
    },
}

#[derive(Debug)]
pub struct Desk<'a> {
    pub roll: &'a Roll,
    /// The players in the lobby who have no seat, and haven't asked for one.
    pub strangers: Vec<&'a Player>,
    pub opened: Option<PlayerId>,
    pub matches: &'a MatchSearch,
    /// While anyone waits. Someone who asks as the finger falls isn't admitted by it.
    pub admit_all: Option<Action>,
    /// It is shown only where the network can't read it.
    pub code: Option<&'a ClassCode>,
    pub is_replacing_code: bool,
}

#[derive(Default)]
pub struct Class {
    roll: Reading<Option<Roll>>,
    matches: MatchSearch,
    opened: Option<PlayerId>,
    /// Each who waits, numbered as they were first seen here.
    arrivals: BTreeMap<PlayerId, u64>,
    last_arrival: u64,
    replacing: Option<Task<Result<ClassCode, Error>>>,
}

fn suspect(roll: &Roll, players: [PlayerId; 2]) -> Option<&Suspect> {
    roll.suspects.iter().find(|suspect| suspect.players == players)
}

fn name_of(cx: &Context, roll: &Roll, player: PlayerId) -> Option<String> {
    let asked = roll.waiting.iter().find(|waiting| waiting.applicant.player == player);
    (roll.class.seat(player).map(|seat| seat.label().to_owned()))
        .or(asked.map(|waiting| waiting.applicant.name.to_string()))
        .or(cx.view().lobby().get(&player).map(|row| row.name.clone()))
}

impl Class {
    fn roll(&self) -> Option<&Roll> {
        self.roll.get()?.as_ref()
    }

    fn number_arrivals(&mut self) {
        let waiting = self.roll().into_iter().flat_map(|roll| &roll.waiting);
        let players = Vec::from_iter(waiting.map(|waiting| waiting.applicant.player));
        let before = std::mem::take(&mut self.arrivals);
        for player in players {
            self.last_arrival += u64::from(!before.contains_key(&player));
            self.arrivals.insert(player, before.get(&player).copied().unwrap_or(self.last_arrival));
        }
    }

    fn admit_all(&self, cx: &mut Context, roll: &Roll, last_seen: u64) -> ClassAct {
        if roll.waiting.iter().any(|waiting| !waiting.namesakes.is_empty()) {
            cx.say(Notice::NamesakesSkipped);
        }
        let waiting = roll.waiting.iter().map(|waiting| waiting.applicant.player);
        ClassAct::AdmitAll(waiting.filter(|player| self.arrivals[player] <= last_seen).collect())
    }

    /// What an action comes to in the class, if anything.
    fn ruling(&self, cx: &mut Context, action: Action) -> Option<ClassAct> {
        let roll = self.roll()?;
        Some(match action {
            Action::Admit(player, seat) => {
                roll.waiting.iter().find(|it| it.applicant.player == player)?.admit(seat)
            }
            Action::AdmitAll(last_seen) => self.admit_all(cx, roll, last_seen),
            Action::Seat { player, name } => {
                ClassAct::Admit(player, cx.read(Form::Name, RealName::new(&name))?, WhichSeat::Own)
            }
            Action::Rename { player, name } => {
                ClassAct::Rename(player, cx.read(Form::Name, RealName::new(&name))?)
            }
            Action::Silence(player, is_silenced) => ClassAct::Silence(player, is_silenced),
            Action::Remove(player) => ClassAct::Remove(player),
            Action::Restore(player) => ClassAct::Restore(player),
            Action::Void(id, is_void) => ClassAct::Void(vec![id], is_void),
            Action::VoidPair(players) => ClassAct::Void(suspect(roll, players)?.matches(), true),
            Action::Award(id, winner) => ClassAct::Award(id, winner),
            Action::Chat(is_on) => ClassAct::Chat(is_on),
            Action::Merge(player, other) => {
                ClassAct::Admit(player, roll.class.seat(other)?.name().clone(), WhichSeat::HeldBy(other))
            }
            Action::Unmerge(player) => {
                ClassAct::Unmerge(roll.class.merged().find(|(part, _)| part.holder() == player)?.0.id())
            }
            Action::OpenEvents(open_events) => {
                ClassAct::Rules(ClassRules { open_events, ..cx.rules()?.clone() })
            }
            Action::Open(_)
            | Action::Search(_)
            | Action::Page(_)
            | Action::ReplaceCode
            | Action::Recover(_) => {
                return None;
            }
        })
    }
}

impl Model for Class {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        match self.roll.get() {
            None => View::Loading,
            Some(None) => View::Absent,
            Some(Some(roll)) if cx.view().me() == Some(roll.class.organiser) => View::Organiser(Desk {
                roll,
                strangers: roll.strangers(cx.view()),
                opened: self.opened,
                matches: &self.matches,
                admit_all: self.arrivals.values().max().copied().map(Action::AdmitAll),
                code: cx.node.room().and_then(Room::class_code).filter(|_| cx.ticket.is_private),
                is_replacing_code: self.replacing.is_some(),
            }),
            Some(Some(roll)) if cx.station == Station::HostsPage => {
                View::Deposed { seats: roll.class.seats.len(), can_recover: cx.ticket.is_private }
            }
            Some(Some(roll)) => View::Student(roll),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match (self.view(cx), action) {
            (View::Deposed { can_recover, .. }, Action::Recover(_)) => can_recover,
            (View::Organiser(_), Action::Recover(_)) => false,
            (View::Organiser(desk), Action::ReplaceCode) => desk.code.is_some() && !desk.is_replacing_code,
            (View::Organiser(desk), Action::VoidPair(players)) => suspect(desk.roll, *players).is_some(),
            (View::Organiser(desk), Action::Merge(one, other)) => {
                one != other && [one, other].iter().all(|player| desk.roll.class.seat(**player).is_some())
            }
            (View::Organiser(_), _) => true,
            _ => false,
        }
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        match action {
            Action::Remove(player) => Some(Question::Remove(name_of(cx, self.roll()?, *player))),
            Action::VoidPair(players) => {
                suspect(self.roll()?, *players).map(|it| Question::VoidPair(it.names.clone(), it.matches()))
            }
            Action::Merge(one, other) => {
                Some(Question::Merge([name_of(cx, self.roll()?, *one)?, name_of(cx, self.roll()?, *other)?]))
            }
            Action::ReplaceCode => Some(Question::ReplaceCode),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Open(player) => self.opened = Some(player).filter(|_| self.opened != Some(player)),
            Action::Search(typed) => self.matches = MatchSearch { names: search_text(&typed), page: 0 },
            Action::Page(page) => self.matches.page = page,
            Action::ReplaceCode => {
                self.replacing =
                    cx.session.as_ref().map(|session| cx.stretch(session.replacing_class_code()));
            }
            Action::Recover(typed) => recover(cx, &typed),
            action => {
                if let Some(ruling) = self.ruling(cx, action) {
                    cx.in_class(ruling);
                    self.opened = None;
                }
            }
        }
        self.roll.outdate();
    }

    fn update(&mut self, cx: &mut Context) {
        if Task::finish(&mut self.replacing).and_then(|replaced| cx.check(replaced)).is_some() {
            cx.say(Notice::ClassCodeReplaced);
        }
        let (viewer, matches) = (cx.view().me(), self.matches.clone());
        if self.roll.renew(cx, |_| move |node| Roll::search(node, viewer, &matches)) {
            self.number_arrivals();
        }
    }

    fn leave(&mut self, _: &mut Context) {
        self.roll = Reading::default();
    }

    fn is_busy(&self) -> bool {
        self.replacing.is_some()
    }
}
