//! Who answered what in a party. Only its leader and the class's organiser are shown all of that.

use jiff::Zoned;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, PartyCommand};
use parlor_protocol::games::party::{Kind, Task};
use parlor_protocol::records::PartyId;
use parlor_protocol::replica::{ClassAct, PartyRow, Replica, TeamRow};
use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::reading::Reading;
use crate::classes::{Attempt, Marksheet};
use crate::client::Calendar;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes the party off the boards and out of the gradebook, or puts it back.
    Void(bool),
    Show(Section),
    /// Shows one player's answers, until a section is shown.
    Examine(PlayerId),
}

/// A part of the whole report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    /// The rounds, from the one that most got wrong.
    #[default]
    Hardest,
    /// Each student against each round.
    Answers,
    Table,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Void { in_class: bool },
}

/// What a reader should know of a party's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    Unfinished,
    Void,
    /// The organiser didn't lead it, so the class doesn't count it.
    Unofficial,
}

#[derive(Debug)]
pub enum View<'a> {
    Loading,
    Unknown,
    Ready(Box<Report<'a>>),
}

#[derive(Debug)]
pub struct Report<'a> {
    pub kind: Kind,
    pub title: Option<&'a str>,
    pub began: &'a Zoned,
    /// `None` if their account is deleted or unknown.
    pub leader: Option<&'a str>,
    pub players: usize,
    pub caveats: Vec<Caveat>,
    /// The places that the reader may see, the best first. Their own is among them.
    pub rows: Vec<&'a PartyRow>,
    pub teams: &'a [TeamRow],
    /// How many rounds had a right answer. It is 0 for a race.
    pub asked: usize,
    /// If the reader played.
    pub own: Option<Paper<'a>>,
    pub whole: Option<Whole<'a>>,
}

/// One player's part.
#[derive(Debug)]
pub struct Paper<'a> {
    pub row: &'a PartyRow,
    /// Each round, with what they made of it. A race has none.
    pub attempts: Vec<RoundAttempt<'a>>,
    /// How many rounds there are to practise.
    pub missed: usize,
}

#[derive(Debug)]
pub struct RoundAttempt<'a> {
    /// From 0.
    pub round: usize,
    pub task: &'a Task,
    pub attempt: Attempt<'a>,
}

/// What the leader and the organiser have besides.
#[derive(Debug)]
pub struct Whole<'a> {
    pub sheet: &'a Marksheet,
    pub sections: &'static [Section],
    pub section: Section,
    /// The player whose answers show in place of the section.
    pub examined: Option<Paper<'a>>,
    /// For the leader, or for an organiser who has inherited it.
    pub voiding: Option<Action>,
}

impl Whole<'_> {
    /// The per cent of all answers that were right. A race has none.
    pub fn share_right(&self) -> Option<usize> {
        self.sheet.marks().per_cent().filter(|_| self.sheet.has_answers())
    }
}

struct Facts {
    sheet: Marksheet,
    leader: Option<String>,
    organiser: Option<PlayerId>,
    is_unofficial: bool,
    is_inherited: bool,
}

impl Facts {
    fn of(replica: &Replica, id: PartyId, calendar: &Calendar) -> Option<Facts> {
        let sheet = Marksheet::of(replica, id, calendar)?;
        let class = replica.class();
        Some(Facts {
            leader: replica.label(sheet.table.plan.leader),
            organiser: class.map(|class| class.organiser),
            is_unofficial: class.is_some_and(|class| !class.owns_party(sheet.table.plan)),
            is_inherited: class.is_some_and(|class| class.has_inherited(id)),
            sheet,
        })
    }

    fn caveats(&self) -> Vec<Caveat> {
        let table = &self.sheet.table;
        let all = [
            (Caveat::Unfinished, !table.is_over),
            (Caveat::Void, table.is_void),
            (Caveat::Unofficial, self.is_unofficial),
        ];
        all.into_iter().filter_map(|(caveat, holds)| holds.then_some(caveat)).collect()
    }

    fn paper(&self, player: PlayerId) -> Option<Paper<'_>> {
        let sheet = &self.sheet;
        let rounds = sheet.table.rounds.iter().filter(|_| sheet.has_answers());
        let attempts = rounds.map(|it| RoundAttempt {
            round: it.round,
            task: &it.task,
            attempt: Attempt::by(player, it),
        });
        Some(Paper {
            row: sheet.table.row(player)?,
            attempts: attempts.collect(),
            missed: sheet.missed_by(player).len(),
        })
    }

    /// Nobody voids one that counts for nothing anyway.
    fn may_void(&self, player: PlayerId) -> bool {
        let in_charge = if self.is_inherited { self.organiser } else { Some(self.sheet.table.plan.leader) };
        Some(player) == in_charge && !self.is_unofficial
    }
}

pub struct PartyReport {
    id: PartyId,
    section: Section,
    examined: Option<PlayerId>,
    facts: Reading<Option<Facts>>,
}

impl PartyReport {
    pub(super) fn new(id: PartyId) -> PartyReport {
        PartyReport { id, section: Section::default(), examined: None, facts: Reading::default() }
    }

    fn whole<'a>(&self, facts: &'a Facts, me: PlayerId) -> Option<Whole<'a>> {
        let sheet = &facts.sheet;
        let sections: &[Section] = if sheet.has_answers() {
            &[Section::Hardest, Section::Answers, Section::Table]
        } else {
            &[Section::Table]
        };
        sheet.is_open_to(me, facts.organiser).then(|| Whole {
            sheet,
            sections,
            section: if sections.contains(&self.section) { self.section } else { Section::Table },
            examined: self.examined.and_then(|player| facts.paper(player)),
            voiding: facts.may_void(me).then_some(Action::Void(!sheet.table.is_void)),
        })
    }

    fn report<'a>(&self, facts: &'a Facts, me: Option<PlayerId>) -> Report<'a> {
        let (sheet, whole) = (&facts.sheet, me.and_then(|me| self.whole(facts, me)));
        let table = &sheet.table;
        let is_shown = |row: &&PartyRow| whole.is_some() || row.is_public() || Some(row.player) == me;
        Report {
            kind: table.plan.kind,
            title: table.title.as_deref(),
            began: &sheet.began,
            leader: facts.leader.as_deref(),
            players: table.rows.len(),
            caveats: facts.caveats(),
            rows: table.rows.iter().filter(is_shown).collect(),
            teams: &table.teams,
            asked: if sheet.has_answers() { table.rounds.len() } else { 0 },
            own: me.and_then(|me| facts.paper(me)),
            whole,
        }
    }
}

impl Model for PartyReport {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        match self.facts.get() {
            None => View::Loading,
            Some(None) => View::Unknown,
            Some(Some(facts)) => View::Ready(self.report(facts, cx.view().me()).into()),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let View::Ready(report) = self.view(cx) else { return false };
        report.whole.is_some_and(|whole| match action {
            Action::Void(_) => whole.voiding.as_ref() == Some(action),
            Action::Show(section) => whole.sections.contains(section),
            Action::Examine(player) => whole.sheet.has_answers() && whole.sheet.table.row(*player).is_some(),
        })
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        (*action == Action::Void(true)).then(|| Question::Void { in_class: cx.class_room().is_some() })
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let is_inherited = matches!(self.facts.get(), Some(Some(facts)) if facts.is_inherited);
        match action {
            Action::Void(is_void) if is_inherited => cx.in_class(ClassAct::VoidParty(self.id, is_void)),
            Action::Void(is_void) => cx.send(Command::Party(PartyCommand::Void(self.id, is_void))),
            Action::Show(section) => (self.section, self.examined) = (section, None),
            Action::Examine(player) => self.examined = Some(player),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let id = self.id;
        self.facts.renew(cx, |cx| {
            let calendar = cx.calendar();
            move |node| node.query(move |replica| Facts::of(replica, id, &calendar))
        });
    }

    fn leave(&mut self, _: &mut Context) {
        self.facts = Reading::default();
    }
}
