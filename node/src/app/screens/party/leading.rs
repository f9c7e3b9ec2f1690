//! What a party's leader is offered.

use parlor_protocol::engine::{Lead, PartyRole, PartyStage};
use parlor_protocol::games::party::{Kind, Scoring};
use parlor_protocol::limits::PARTY_PLAYERS;

use super::Action;
use crate::app::choices::{Choice, Value};
use crate::app::context::Context;
use crate::client::OwnParty;

const TEAMS: [u8; 8] = [0, 2, 3, 4, 5, 6, 7, 8];

pub(super) fn form(party: &OwnParty) -> Vec<Choice> {
    let (state, kind) = (&party.state, party.state.plan.kind);
    let is_gathering = state.stage == PartyStage::Gathering;
    let rows = [
        (is_gathering, Choice::of(Value::Teams, &TEAMS, state.teams)),
        (
            is_gathering && kind == Kind::Questions,
            Choice::of(Value::BySpeed, &[true, false], state.scoring.by_speed),
        ),
        (
            is_gathering && kind != Kind::Race,
            Choice::of(Value::AccentsCount, &[true, false], state.scoring.accents_count),
        ),
        (kind != Kind::Race, Choice::of(Value::Waits, &[false, true], state.waits)),
    ];
    let leads = state.role == PartyRole::Leader && !party.is_over();
    rows.into_iter().filter(|(applies, _)| leads && *applies).map(|(_, row)| row).collect()
}

/// What an action asks of the engine, unless the party has moved on from what it was offered for.
pub(super) fn lead(cx: &Context, party: &OwnParty, action: &Action) -> Option<Lead> {
    let (state, scoring) = (&party.state, party.state.scoring);
    let joined = cx.view().open_party(state.id).map_or(0, |open| open.players.len());
    // The desk pauses and resumes the whole class by itself.
    let is_class_paused = cx.rules().is_some_and(|rules| rules.paused);
    match *action {
        Action::Start if joined >= *PARTY_PLAYERS.start() => Some(Lead::Start),
        Action::Next(round, stage)
            if (round, stage) == (state.round, state.stage) && stage != PartyStage::Marking =>
        {
            Some(Lead::Next)
        }
        Action::Skip(round) if round == state.round && state.plan.kind != Kind::Race => Some(Lead::Skip),
        Action::Pause(paused) if !is_class_paused => Some(Lead::Pause(paused)),
        Action::End => Some(Lead::End),
        Action::Choose(Value::Teams(teams)) => Some(Lead::Teams(teams)),
        Action::Choose(Value::Waits(waits)) => Some(Lead::Wait(waits)),
        Action::Choose(Value::BySpeed(by_speed)) => Some(Lead::Scoring(Scoring { by_speed, ..scoring })),
        Action::Choose(Value::AccentsCount(accents_count)) => {
            Some(Lead::Scoring(Scoring { accents_count, ..scoring }))
        }
        _ => None,
    }
}
