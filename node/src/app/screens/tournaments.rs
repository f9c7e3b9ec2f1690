//! The list of tournaments, and opening a new one.

use std::time::Duration;

use parlor_protocol::engine::{Command, Opening, TournamentOptions};
use parlor_protocol::records::{Format, Plan, TournamentId};
use parlor_protocol::replica::{Bracket, Replica};
use serde::{Deserialize, Serialize};

use crate::app::choices::{Choice, Value};
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::place::Place;
use crate::app::reading::Reading;

/// The newest so many are listed.
const LISTED: usize = 50;
/// The lengths of an arena, in the order to offer them.
const ARENA_MINUTES: [u64; 7] = [10, 15, 20, 30, 45, 3, 5];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Changes a row of [`View::form`].
    Choose(Value),
    /// Opens the tournament that the form describes, under a name that may be blank.
    Open { name: String },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    /// Those that take entries, and then those that have started, the newest first.
    pub rows: Vec<Row>,
    /// The one that the player has open. They can't open another meanwhile.
    pub own: Option<&'a Opening>,
    /// The choices for a new one, if they can open one.
    pub form: Option<Vec<Choice>>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub id: TournamentId,
    pub plan: Plan,
    pub name: Option<String>,
    pub progress: Progress,
}

/// How far a tournament has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It takes entries, and has so many.
    Open(usize),
    UnderWay,
    /// By the player of that name.
    Won(String),
    /// It is over, and nobody won it, or their account is gone.
    NoChampion,
}

impl Progress {
    /// That of one that has started.
    pub(super) fn of(bracket: &Bracket) -> Progress {
        if !bracket.is_over() {
            return Progress::UnderWay;
        }
        let name = bracket.champion().and_then(|champion| champion.name.clone());
        name.map_or(Progress::NoChampion, Progress::Won)
    }
}

pub struct Tournaments {
    started: Reading<Vec<Row>>,
    format: Format,
    minutes: u64,
    plays: bool,
    /// From when the form is sent until the tournament shows up.
    is_opening: bool,
}

impl Default for Tournaments {
    fn default() -> Tournaments {
        let (format, minutes) = (Format::ALL[0], ARENA_MINUTES[0]);
        Tournaments { started: Reading::default(), format, minutes, plays: true, is_opening: false }
    }
}

/// The arenas that run, whatever their dates, and then the latest to have started.
fn latest(replica: &Replica, running: &[TournamentId]) -> Vec<Row> {
    let others = replica.tournaments(None).into_iter().take(LISTED).map(|plan| plan.id());
    let all = running.iter().copied().chain(others.filter(|id| !running.contains(id)));
    let row = |it: Bracket| {
        let progress = if running.contains(&it.id) { Progress::UnderWay } else { Progress::of(&it) };
        Row { id: it.id, plan: it.plan, progress, name: it.name }
    };
    all.filter_map(|id| replica.bracket(id)).map(row).collect()
}

fn can_open(cx: &Context) -> bool {
    cx.may_open_events() && cx.view().organised_opening().is_none()
}

impl Tournaments {
    fn form(&self, cx: &Context) -> Vec<Choice> {
        let mut form = cx.preferred.choices();
        form.push(Choice::of(Value::Format, Format::ALL, self.format));
        if self.format == Format::Arena {
            form.push(Choice::of(Value::Minutes, &ARENA_MINUTES, self.minutes));
        }
        form.push(Choice::of(Value::Plays, &[true, false], self.plays));
        form
    }
}

impl Model for Tournaments {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let open = cx.view().openings().iter().map(|it| Row {
            id: it.id,
            plan: it.plan,
            name: it.name.clone(),
            progress: Progress::Open(it.entrants.len()),
        });
        View {
            rows: open.chain(self.started.get().into_iter().flatten().cloned()).collect(),
            own: cx.view().organised_opening(),
            form: can_open(cx).then(|| self.form(cx)),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match action {
            Action::Choose(Value::Minutes(minutes)) => ARENA_MINUTES.contains(minutes),
            Action::Choose(_) => true,
            Action::Open { .. } => can_open(cx),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        match action {
            Action::Choose(Value::Format(format)) => self.format = format,
            Action::Choose(Value::Minutes(minutes)) => self.minutes = minutes,
            Action::Choose(Value::Plays(plays)) => self.plays = plays,
            Action::Choose(value) => cx.preferred.choose(value),
            Action::Open { name } => {
                let options = TournamentOptions::new(&name, Some(Duration::from_secs(60 * self.minutes)));
                self.is_opening = true;
                cx.send(Command::OpenTournament(cx.preferred.setup(cx.preferred.game), self.format, options));
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(id) = cx.view().organised_opening().map(|opening| opening.id)
            && std::mem::take(&mut self.is_opening)
        {
            if self.plays {
                cx.send(Command::EnterTournament(id));
            }
            cx.open(Place::Tournament(id));
        }
        self.started.renew(cx, |cx| {
            let running = Vec::from_iter(cx.view().arenas().iter().map(|arena| arena.id));
            move |node| node.query(move |replica| latest(replica, &running))
        });
    }

    fn leave(&mut self, _: &mut Context) {
        self.started = Reading::default();
    }
}
