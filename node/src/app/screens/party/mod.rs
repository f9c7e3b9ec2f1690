//! The party that the player leads or plays in.

mod action;
mod leading;
mod race;

use std::time::Duration;

use parlor_protocol::engine::{Command, Lead, PartyCommand, PartyRole, PartyStage};
use parlor_protocol::games::party::{Prompt, Reply};
use parlor_protocol::records::PartyId;

pub use self::action::Action;
pub use self::race::Race;
use crate::app::choices::Choice;
use crate::app::context::Context;
use crate::app::model::Model;
use crate::client::{OwnParty, PartyScene, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Leave,
    CallOff,
    End,
}

#[derive(Debug)]
pub struct View<'a> {
    pub shown: PartyScene<'a>,
    /// What has been typed of a sequence.
    pub draft: &'a str,
    /// The player's own board, in a race.
    pub race: Option<&'a Race>,
    /// Whether the player may answer or move.
    pub can_answer: bool,
    /// The leader's options. After the start only one is left.
    pub form: Vec<Choice>,
    /// Which of `Start`, `Next`, `Skip`, `Pause`, `End` and `Leave` are possible.
    pub offers: Vec<Action>,
    /// The labels of all who answer on this phone, if it is shared.
    pub sharers: Vec<&'a str>,
}

#[derive(Default)]
pub struct Party {
    /// The round that the rest is of.
    round: Option<(PartyId, usize)>,
    draft: String,
    is_hidden: bool,
    race: Option<Race>,
}

fn answer(cx: &mut Context, reply: Reply, took: Option<Duration>) {
    if let Some((party, round)) = cx.view().party().map(|own| (own.state.id, own.state.round)) {
        cx.send_to_party(PartyCommand::Answer { party, round, reply, took });
        cx.note_played();
    }
}

fn measured(took: &str) -> Option<Duration> {
    took.parse().ok().map(Duration::from_millis)
}

fn sharers(cx: &Context) -> Vec<&str> {
    let label = |player| match cx.view().lobby().get(player) {
        Some(row) => Some(row.name.as_str()),
        None => (Some(*player) == cx.view().me()).then(|| cx.label()),
    };
    cx.sharers.iter().filter_map(label).collect()
}

impl Party {
    fn is_of(&self, party: &OwnParty) -> bool {
        self.round == Some((party.state.id, party.state.round))
    }

    fn shown<'a>(&self, cx: &'a Context) -> Option<PartyScene<'a>> {
        let mut shown =
            PartyScene::of(cx.view(), cx.now).filter(|it| it.party.state.role != PartyRole::Onlooker)?;
        if self.is_hidden && self.is_of(shown.party) {
            shown.hide(cx.now);
        }
        Some(shown)
    }

    /// Forgets what was of an earlier round.
    fn catch_up(&mut self, party: &OwnParty) {
        if !self.is_of(party) {
            *self = Party { round: Some((party.state.id, party.state.round)), ..Party::default() };
        }
        // A round that opens again after its leader's restart shows again.
        self.is_hidden &= party.state.stage == PartyStage::Open;
        self.race = party
            .board()
            .filter(|_| party.state.role == PartyRole::Player)
            .map(|board| Race::at(board, self.race.take()));
    }

    fn send_draft(&mut self, cx: &mut Context, took: Option<Duration>) {
        answer(cx, Reply::Text(std::mem::take(&mut self.draft)), took);
    }
}

impl Model for Party {
    type Action = Action;
    type Question = Question;
    type View<'a> = Option<View<'a>>;

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let shown = self.shown(cx)?;
        let (party, is_current) = (shown.party, self.is_of(shown.party));
        let (round, stage) = (party.state.round, party.state.stage);
        let pause = Action::Pause(!party.state.is_paused);
        let actions = [
            Action::Start,
            Action::Next(round, stage),
            Action::Skip(round),
            pause,
            Action::End,
            Action::Leave,
        ];
        Some(View {
            draft: if is_current { &self.draft } else { "" },
            race: self.race.as_ref().filter(|_| is_current),
            can_answer: party.can_answer() && !shown.is_time_up(),
            form: leading::form(party),
            offers: self.offers(cx, actions),
            sharers: sharers(cx),
            shown,
        })
    }

    fn allows(&self, cx: &Context, action: &Action) -> bool {
        let Some(shown) = self.shown(cx) else { return false };
        let (party, scene) = (shown.party, &shown.scene);
        let answers = |round: &usize| *round == party.state.round && party.can_answer();
        let is_keyed = matches!(scene, Scene::Recalling { alphabet: Some(_), .. });
        match action {
            Action::Pick { round, choice, .. } => {
                answers(round) && matches!(scene, Scene::Asking { choices, .. } if *choice < choices.len())
            }
            Action::Type { round, text, .. } => {
                let is_typed = matches!(scene, Scene::Asking { choices: [], .. } | Scene::Recalling { .. });
                answers(round) && is_typed && !text.trim().is_empty()
            }
            Action::Hide(round) => answers(round) && matches!(scene, Scene::Showing { .. }),
            Action::Key(round, _) => answers(round) && is_keyed && !shown.is_time_up(),
            Action::Recall(round) => {
                answers(round) && is_keyed && self.is_of(party) && !self.draft.is_empty()
            }
            Action::Slide(direction) => {
                party.can_answer() && !shown.is_time_up() && party.sliding(*direction).is_some()
            }
            Action::Leave => party.is_over() || party.state.role == PartyRole::Player,
            _ => leading::lead(cx, party, action).is_some_and(|lead| party.can_lead(lead)),
        }
    }

    fn asks(&self, cx: &Context, action: &Action) -> Option<Question> {
        let party = cx.view().live_party()?;
        let is_gathering = party.state.stage == PartyStage::Gathering;
        match action {
            Action::Leave if !is_gathering => Some(Question::Leave),
            Action::End if !is_gathering => Some(Question::End),
            Action::End if party.state.answered.is_some_and(|(_, here)| here > 0) => Some(Question::CallOff),
            _ => None,
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let Some(party) = cx.view().party().cloned() else { return };
        self.catch_up(&party);
        match action {
            Action::Pick { choice, took, .. } => answer(cx, Reply::Choice(choice), measured(&took)),
            Action::Type { text, took, .. } => answer(cx, Reply::Text(text), measured(&took)),
            Action::Hide(_) => self.is_hidden = true,
            Action::Key(_, key) => {
                if let Some(Prompt::Recall { text, .. }) = &party.state.prompt {
                    key.edit(&mut self.draft, text.len());
                }
            }
            Action::Recall(_) => self.send_draft(cx, None),
            Action::Slide(direction) => {
                if let Some((race, reply)) = self.race.as_mut().zip(party.sliding(direction)) {
                    race.slide(direction, cx.now);
                    answer(cx, reply, None);
                }
            }
            Action::Leave => {
                cx.send_to_party(PartyCommand::Leave);
                cx.close();
            }
            _ => match leading::lead(cx, &party, &action) {
                Some(lead @ (Lead::Next | Lead::Skip)) => {
                    cx.send(Command::Party(PartyCommand::LeadAt(party.state.round, party.state.stage, lead)));
                }
                Some(lead) => cx.lead(lead),
                None => {}
            },
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(party) = cx.view().party().filter(|party| party.state.role != PartyRole::Onlooker) else {
            return cx.close();
        };
        self.catch_up(party);
        let Some(shown) = self.shown(cx) else { return };
        // As in a match, what has been typed by the end is the answer.
        let (is_due, allowed) = (shown.is_time_up() && party.can_answer(), party.state.allowed);
        if let Some(wait) = shown.changes_in() {
            cx.wake_after(wait);
        }
        if is_due && !self.draft.is_empty() {
            self.send_draft(cx, allowed);
        }
    }
}
