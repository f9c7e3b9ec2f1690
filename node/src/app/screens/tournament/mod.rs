//! One tournament, from its first entry to its champion.

mod rounds;
mod rulings;

use std::sync::Arc;
use std::time::Duration;

use parlor_protocol::engine::{Command, NextMatch, Opening, Part, Ruling, RunningArena, Status};
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::Bracket;
use serde::{Deserialize, Serialize};

pub use self::rounds::{Round, current_round, holding_up, is_being_played};
pub use self::rulings::RulingQuestion;
use super::tournaments::Progress;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::reading::Reading;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Start,
    CallOff,
    Join,
    /// Plays the match that is due.
    Play,
    /// Takes a break in an arena.
    Pause,
    /// Ends that break.
    GoOn,
    /// Takes an entry back, or withdraws once it has started.
    Leave,
    Rule(Ruling),
    /// Turns to that round, counted from 0.
    Round(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Whether to start with so many, since nobody can join afterwards.
    Start(usize),
    CallOff,
    TakeEntryBack,
    Withdraw,
    LeaveArena,
    Ruling(RulingQuestion),
}

#[derive(Debug)]
pub struct View<'a> {
    pub stage: Stage<'a>,
    /// What the player can do for themselves, the likeliest first.
    pub offers: Vec<Action>,
}

#[derive(Debug)]
pub enum Stage<'a> {
    Loading,
    CalledOff,
    Entries(&'a Opening),
    Started(Started<'a>),
}

impl Stage<'_> {
    /// What was agreed, and the tournament's name if it has one.
    pub fn named(&self) -> Option<(&Plan, &Option<String>)> {
        match self {
            Stage::Loading | Stage::CalledOff => None,
            Stage::Entries(opening) => Some((&opening.plan, &opening.name)),
            Stage::Started(started) => Some((&started.bracket.plan, &started.bracket.name)),
        }
    }
}

#[derive(Debug)]
pub struct Started<'a> {
    pub bracket: &'a Bracket,
    pub state: State<'a>,
    /// The round that the player has turned to. With none, they follow the play.
    pub turned_to: Option<usize>,
    pub organises: bool,
    /// Every ruling that they can give just now.
    pub rulings: &'a [Ruling],
    /// Those who have a match due and aren't playing it, by seed, the absent first.
    pub holding_up: Vec<(usize, Status)>,
}

/// How a tournament that has started stands for the player.
#[derive(Debug)]
pub enum State<'a> {
    /// It is an arena, and runs for so long yet.
    Arena(&'a RunningArena, Duration),
    MatchDue(&'a NextMatch),
    /// They are still in it, and their next opponent isn't known.
    Waiting,
    /// They only look on, or it is over.
    Looking(Progress),
}

pub struct Tournament {
    id: TournamentId,
    bracket: Reading<Option<Arc<Bracket>>>,
    /// That bracket by this node's clock, and the rulings that the player can give in it.
    started: Option<(Bracket, Vec<Ruling>)>,
    was_open: bool,
    turned_to: Option<usize>,
}

impl Tournament {
    pub(super) fn new(id: TournamentId) -> Tournament {
        Tournament { id, bracket: Reading::default(), started: None, was_open: false, turned_to: None }
    }

    fn opening<'a>(&self, cx: &'a Context) -> Option<&'a Opening> {
        cx.view().openings().iter().find(|opening| opening.id == self.id && self.started.is_none())
    }

    fn is_in(cx: &Context, bracket: &Bracket) -> bool {
        cx.view().me().is_some_and(|me| bracket.unsettled(me).next().is_some())
    }

    fn state<'a>(&self, cx: &'a Context, bracket: &Bracket) -> State<'a> {
        let view = cx.view();
        match (view.arena(self.id), view.next_match().filter(|next| next.tournament == self.id)) {
            _ if bracket.is_over() => State::Looking(Progress::of(bracket)),
            (Some(arena), _) => State::Arena(arena, view.time_left(arena, cx.now)),
            (None, Some(next)) => State::MatchDue(next),
            (None, None) if Tournament::is_in(cx, bracket) => State::Waiting,
            (None, None) => State::Looking(Progress::UnderWay),
        }
    }

    fn allows_before_the_start(cx: &Context, opening: &Opening, action: &Action) -> bool {
        let organises = cx.view().organises(&opening.plan);
        match action {
            Action::Start => organises && opening.entrants.len() >= *opening.plan.format.entrants().start(),
            Action::CallOff => organises,
            Action::Join => !opening.entered,
            Action::Leave => opening.entered,
            Action::Play | Action::Pause | Action::GoOn | Action::Rule(_) | Action::Round(_) => false,
        }
    }
}

impl Model for Tournament {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let stage = match (&self.started, self.opening(cx)) {
            (Some((bracket, rulings)), _) => Stage::Started(Started {
                bracket,
                state: self.state(cx, bracket),
                turned_to: self.turned_to,
                organises: cx.view().organises(&bracket.plan),
                rulings,
                holding_up: holding_up(cx.view(), bracket),
            }),
            (None, Some(opening)) => Stage::Entries(opening),
            (None, None) if self.bracket.is_pending() => Stage::Loading,
            (None, None) => Stage::CalledOff,
        };
        let own = [Action::Start, Action::Join, Action::Play, Action::Pause, Action::GoOn];
        View { stage, offers: self.offers(cx, own.into_iter().chain([Action::Leave, Action::CallOff])) }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let (me, part) = (cx.view().me(), cx.view().arena(self.id).map(|arena| arena.part));
        let Some((bracket, rulings)) = &self.started else {
            let opening = self.opening(cx).filter(|_| me.is_some());
            return opening.is_some_and(|opening| Tournament::allows_before_the_start(cx, opening, action));
        };
        match (action, me) {
            (Action::Round(round), _) => *round < bracket.rounds.len(),
            (Action::Start | Action::CallOff, _) | (_, None) => false,
            (Action::Join, _) => matches!(part, Some(Part::Outside | Part::Left)),
            (Action::Pause, _) => part == Some(Part::Playing),
            (Action::GoOn, _) => part == Some(Part::Paused),
            (Action::Play, Some(me)) => {
                part.is_none() && !cx.view().is_playing() && bracket.opponents(me).next().is_some()
            }
            (Action::Leave, _) => {
                matches!(part, Some(Part::Playing | Part::Paused)) || Tournament::is_in(cx, bracket)
            }
            (Action::Rule(ruling), _) => rulings.contains(ruling),
        }
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        let bracket = self.started.as_ref().map(|(bracket, _)| bracket);
        match (action, bracket) {
            // Whoever comes late to an arena can still join.
            (Action::Start, _) => (self.opening(cx).filter(|opening| opening.plan.format != Format::Arena))
                .map(|opening| Question::Start(opening.entrants.len())),
            (Action::CallOff, _) => Some(Question::CallOff),
            (Action::Leave, None) => Some(Question::TakeEntryBack),
            (Action::Leave, Some(bracket)) if bracket.plan.format == Format::Arena => {
                Some(Question::LeaveArena)
            }
            (Action::Leave, Some(_)) => Some(Question::Withdraw),
            (Action::Rule(ruling), _) => rulings::question(bracket?, *ruling).map(Question::Ruling),
            (Action::Join | Action::Play | Action::Pause | Action::GoOn | Action::Round(_), _) => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Start => cx.send(Command::StartTournament),
            Action::CallOff => {
                cx.send(Command::CancelTournament);
                cx.close();
            }
            Action::Join | Action::GoOn => cx.send(Command::EnterTournament(self.id)),
            Action::Play => cx.send(Command::PlayPairing(self.id)),
            Action::Pause => cx.send(Command::Pause(self.id)),
            Action::Leave => cx.send(Command::LeaveTournament(self.id)),
            Action::Rule(ruling) => {
                cx.send(Command::Rule(self.id, ruling));
                self.bracket.outdate();
            }
            Action::Round(round) => self.turned_to = Some(round),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, is_open) = (self.id, self.opening(cx).is_some());
        // Until the replica is read, one that has just started looks called off.
        if std::mem::replace(&mut self.was_open, is_open) && !is_open {
            self.bracket.outdate();
        }
        if self.bracket.renew(cx, |_| move |node| node.bracket(id)) {
            let before = self.started.as_ref().map(|(bracket, _)| current_round(bracket));
            self.started = self.bracket.get().and_then(Option::as_deref).map(|bracket| {
                let bracket = cx.view().timed(bracket.clone());
                let teacher = cx.view().membership().map(|class| class.organiser);
                let rulings = cx.view().me().map(|me| rulings::open_to(me, teacher == Some(me), &bracket));
                (bracket, rulings.unwrap_or_default())
            });
            // Someone who has turned back to the round in play goes on with the play.
            let after = self.started.as_ref().map(|(bracket, _)| current_round(bracket));
            self.turned_to.take_if(|round| Some(*round) == before && before != after);
        }
    }

    fn leave(&mut self, _: &mut Context) {
        self.bracket.outdate();
    }
}
