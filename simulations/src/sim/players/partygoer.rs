//! What a player does in parties: leading one, playing in one, or looking on.

use std::sync::Arc;

use parlor_protocol::engine::{Command, Event, Lead, OpenParty, PartyCommand, PartyOptions};
use parlor_protocol::engine::{PartyRole, PartyStage, PartyView};
use parlor_protocol::games::memory::Alphabet;
use parlor_protocol::games::party::{Prompt, Question, Reply, Script, Solution, race_board};
use parlor_protocol::games::twenty48::{Direction, Moves};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::hands::Hands;

/// The right answer to every typed question. Players type it in capitals, so these bytes are the leader's alone.
pub(in crate::sim) const SECRET: &str = "open sesame";

#[derive(Default)]
pub(super) struct Partygoer {
    open: Arc<Vec<OpenParty>>,
    party: Option<Box<PartyView>>,
}

fn any_question(hands: &mut Hands) -> Question {
    let solution = if hands.chance(0.5) {
        Solution::Typed { answers: vec![SECRET.into()] }
    } else {
        Solution::Choices { choices: ["A", "B", "C"].map(String::from).into(), correct: vec![0, 2] }
    };
    Question { text: "Which?".into(), seconds: hands.random.random_range(2..12), solution }
}

fn any_party(hands: &mut Hands) -> PartyCommand {
    let rounds = hands.random.random_range(1..6);
    let script = match hands.random.random_range(0..6) {
        0 => Script::Race { seconds: hands.random.random_range(5..30) },
        1 => Script::Sequences { rounds, alphabet: Alphabet::Mixed },
        2 => Script::Words(vec!["xe đạp".into(); rounds]),
        _ => Script::Questions((0..rounds).map(|_| any_question(hands)).collect()),
    };
    let (teams, waits) = (if hands.chance(0.3) { 2 } else { 0 }, hands.chance(0.2));
    PartyCommand::Open(script, PartyOptions { teams, waits, ..PartyOptions::default() })
}

fn any_lead(party: &PartyView, hands: &mut Hands) -> Option<Lead> {
    Some(match (party.stage, hands.random.random_range(0..100)) {
        (_, 0) => Lead::End,
        (PartyStage::Gathering, 1..40) => Lead::Start,
        (PartyStage::Gathering, _) => return None,
        (_, 1..40) if party.is_paused => Lead::Pause(false),
        (PartyStage::Results, 1..40) | (_, 1..4) => Lead::Next,
        (_, 40..42) => Lead::Skip,
        (_, 42..45) => Lead::Pause(true),
        _ => return None,
    })
}

fn any_reply(party: &PartyView, hands: &mut Hands) -> Option<Reply> {
    Some(match (party.prompt.as_ref()?, &party.reply) {
        (Prompt::Race { seed }, given) => {
            let mut moves =
                if let Some(Reply::Moves(moves)) = given { moves.clone() } else { Moves::default() };
            let mut board = race_board(*seed, &moves)?;
            for _ in 0..10 {
                let direction = *Direction::ALL.choose(hands.random)?;
                if board.step(direction).is_some() {
                    moves.push(direction);
                }
            }
            Reply::Moves(moves)
        }
        (_, Some(_)) => return None,
        (Prompt::Question { choices, .. }, _) if !choices.is_empty() => {
            Reply::Choice(hands.random.random_range(0..choices.len()))
        }
        _ if hands.chance(0.3) => Reply::Text("no idea".into()),
        (Prompt::Question { .. }, _) => Reply::Text(SECRET.to_uppercase()),
        (Prompt::Recall { text, .. }, _) => Reply::Text(text.clone()),
    })
}

impl Partygoer {
    pub(super) fn hear(&mut self, event: &Event) {
        match event {
            Event::Parties(open) => self.open.clone_from(open),
            Event::Party(party) => self.party.clone_from(party),
            _ => {}
        }
    }

    pub(super) fn is_leading(&self) -> bool {
        self.party.as_ref().is_some_and(|it| it.role == PartyRole::Leader && it.stage != PartyStage::Over)
    }

    /// In the calm a leader ends their party, and everyone stays to be shown its table.
    pub(super) fn whim(&self, hands: &mut Hands) -> Option<Command> {
        let command = match self.party.as_deref() {
            _ if hands.calm => self.is_leading().then_some(PartyCommand::Lead(Lead::End))?,
            None => self.outing(hands)?,
            Some(party) if self.is_leading() => PartyCommand::Lead(any_lead(party, hands)?),
            Some(party) => Partygoer::taking_part(party, hands)?,
        };
        Some(Command::Party(command))
    }

    fn outing(&self, hands: &mut Hands) -> Option<PartyCommand> {
        let Some(open) = self.open.choose(hands.random) else {
            return hands.chance(0.02).then(|| any_party(hands));
        };
        Some(match hands.random.random_range(0..100) {
            0 => any_party(hands),
            1..4 => PartyCommand::Watch(Some(open.id)),
            4..40 => {
                let with = open.players.choose(hands.random).filter(|_| hands.chance(0.2)).map(|it| it.0);
                PartyCommand::Join { party: open.id, with }
            }
            _ => return None,
        })
    }

    fn taking_part(party: &PartyView, hands: &mut Hands) -> Option<PartyCommand> {
        let is_dull = party.stage == PartyStage::Over || party.is_interrupted;
        let leaves = hands.chance(if is_dull { 0.06 } else { 0.005 });
        Some(match party.role {
            PartyRole::Leader if leaves && hands.chance(0.2) => PartyCommand::Void(party.id, true),
            PartyRole::Onlooker if leaves => PartyCommand::Watch(None),
            _ if leaves => PartyCommand::Leave,
            PartyRole::Player if hands.chance(0.5) => {
                let reply = any_reply(party, hands)?;
                PartyCommand::Answer { party: party.id, round: party.round, reply, took: None }
            }
            _ => return None,
        })
    }
}
