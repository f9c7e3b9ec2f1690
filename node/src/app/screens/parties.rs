//! The parties that can be joined, those that have been played, and opening a new one.

use parlor_protocol::engine::{Command, OpenParty, PartyCommand, PartyOptions};
use parlor_protocol::games::memory::{Alphabet, ROUNDS};
use parlor_protocol::games::party::{self, Kind, Script};
use parlor_protocol::limits::MAX_TITLE_CHARS;
use parlor_protocol::records::PartyPlan;
use parlor_protocol::replica::Replica;
use serde::{Deserialize, Serialize};

use crate::app::choices::{Choice, Value};
use crate::app::context::Context;
use crate::app::model::Model;
use crate::app::notice::{Form, Notice};
use crate::app::reading::Reading;

/// The newest so many are listed.
const LISTED: usize = 50;
/// In the order to offer them.
const SEQUENCES: [usize; 4] = [ROUNDS, 3, 8, 12];
const RACE_MINUTES: [u64; 5] = [3, 1, 2, 5, 10];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Changes a row of [`View::form`].
    Choose(Value),
    /// Opens the party of memory or the race that the form describes. Memory shows `words`, if there are any,
    /// in place of sequences. They are separated by lines, commas or semicolons.
    Open { words: String },
    /// Opens a party of questions. A title that is too long is cut.
    Ask { title: String, questions: Vec<party::Question> },
    /// The client's words for why what was pasted can't be asked.
    #[serde(skip)]
    Unreadable(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Debug)]
pub struct View<'a> {
    /// Those that can be joined, by [`frame::Action::JoinParty`](super::frame::Action::JoinParty).
    pub open: &'a [OpenParty],
    /// The others that have started, with their titles, the newest first.
    pub past: Vec<&'a (PartyPlan, Option<String>)>,
    pub kind: Kind,
    /// The row for the kind and then those for its options, if the player can open a party.
    pub form: Option<Vec<Choice>>,
}

pub struct Parties {
    started: Reading<Vec<(PartyPlan, Option<String>)>>,
    kind: Kind,
    rounds: usize,
    alphabet: Alphabet,
    minutes: u64,
}

impl Default for Parties {
    fn default() -> Parties {
        let (rounds, minutes) = (SEQUENCES[0], RACE_MINUTES[0]);
        Parties {
            started: Reading::default(),
            kind: Kind::Questions,
            rounds,
            alphabet: Alphabet::default(),
            minutes,
        }
    }
}

/// What is played with no option changed. Questions have no such thing.
pub(super) fn usual_script(kind: Kind) -> Option<Script> {
    Parties { kind, ..Parties::default() }.script("")
}

fn latest(replica: &Replica) -> Vec<(PartyPlan, Option<String>)> {
    replica.parties().into_iter().take(LISTED).map(|plan| (plan, replica.party_title(plan.id()))).collect()
}

fn kinds(cx: &Context) -> Vec<Kind> {
    Kind::ALL.iter().copied().filter(|kind| !cx.is_barred(kind.name())).collect()
}

impl Parties {
    fn form(&self, cx: &Context) -> Vec<Choice> {
        let options = match self.kind {
            Kind::Questions => Vec::new(),
            Kind::Memory => vec![
                Choice::of(Value::Rounds, &SEQUENCES, self.rounds),
                Choice::of(Value::Alphabet, Alphabet::ALL, self.alphabet),
            ],
            Kind::Race => vec![Choice::of(Value::Minutes, &RACE_MINUTES, self.minutes)],
        };
        [vec![Choice::of(Value::Party, &kinds(cx), self.kind)], options].concat()
    }

    fn script(&self, words: &str) -> Option<Script> {
        let words = words.split(['\n', '\r', '\t', ',', ';']).map(str::trim).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.map(str::to_owned));
        match self.kind {
            Kind::Questions => None,
            Kind::Memory if words.is_empty() => {
                Some(Script::Sequences { rounds: self.rounds, alphabet: self.alphabet })
            }
            Kind::Memory => Some(Script::Words(words)),
            Kind::Race => Some(Script::Race { seconds: 60 * self.minutes as u16 }),
        }
    }
}

impl Model for Parties {
    type Action = Action;
    type Question = Question;
    type View<'a> = View<'a>;

    fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let open = cx.view().parties();
        let started = self.started.get().into_iter().flatten();
        View {
            open,
            past: started.filter(|(plan, _)| open.iter().all(|open| open.plan != *plan)).collect(),
            kind: self.kind,
            form: cx.can_open_party().then(|| self.form(cx)),
        }
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        match action {
            Action::Choose(value) => self.form(cx).iter().any(|row| row.values.contains(value)),
            Action::Open { .. } => cx.can_open_party() && self.kind != Kind::Questions,
            Action::Ask { .. } | Action::Unreadable(_) => cx.can_open_party(),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let (script, title) = match action {
            Action::Choose(value) => {
                match value {
                    Value::Party(kind) => self.kind = kind,
                    Value::Rounds(rounds) => self.rounds = rounds,
                    Value::Alphabet(alphabet) => self.alphabet = alphabet,
                    Value::Minutes(minutes) => self.minutes = minutes,
                    _ => {}
                }
                return;
            }
            Action::Unreadable(why) => return cx.problem = Some((Form::Sets, Notice::BadList(why))),
            Action::Open { words } => (self.script(&words), String::new()),
            Action::Ask { title, questions } => {
                (Some(Script::Questions(questions)), title.chars().take(MAX_TITLE_CHARS).collect())
            }
        };
        if let Some(script) = script {
            cx.send(Command::Party(PartyCommand::Open(
                script,
                PartyOptions { title, ..PartyOptions::default() },
            )));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.started.renew(cx, |_| |node| node.query(latest));
    }

    fn leave(&mut self, _: &mut Context) {
        self.started = Reading::default();
    }
}
