//! The records of a party's round: what was asked, what was right, and everyone's signed answer.

use std::time::Duration;

use serde_tuple::{Deserialize_tuple, Serialize_tuple};

use super::{Nonce, PartyId, PartyPlan};
use crate::codec::encode;
use crate::games::party::{Mark, Prompt, Reply, Task};
use crate::identity::{Domain, Signature};
use crate::limits::{MAX_GOSSIP_BYTES, MAX_PARTY_ROUNDS, PARTY_PLAYERS};
use crate::{PlayerId, SecretKey};

/// What a round's record and its gossip take besides its task and its answers.
const FRAMING: usize = 400;

fixed_bytes! {
    /// The hash of a task and its secret salt. It goes out with the prompt, so that the right answer can be
    /// neither found from it nor changed after it.
    pub Seal, 16
}

fixed_bytes! {
    /// The hash of all that an answer is to: the party, the round, its prompt and its seal.
    pub PromptId, 16
}

impl Seal {
    pub(crate) fn of(task: &Task, salt: Nonce) -> Seal {
        Seal(Domain::Seal.hash(&[&salt.0, &encode(task)]))
    }
}

impl PromptId {
    pub(crate) fn of(party: PartyId, round: usize, prompt: &Prompt, seal: Seal) -> PromptId {
        PromptId(Domain::Prompt.hash(&[&encode(&(party, round, prompt, seal))]))
    }
}

/// A player's word on a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Answer {
    pub player: PlayerId,
    pub reply: Reply,
    /// The milliseconds that they took, as their own page or terminal measured them.
    pub took: u32,
    pub signature: Signature,
}

impl Answer {
    pub fn sign(key: &SecretKey, to: PromptId, reply: Reply, took: u32) -> Answer {
        let signature = key.sign(Domain::Answer, &encode(&(to, &reply, took)));
        Answer { player: key.player(), reply, took, signature }
    }

    pub(crate) fn is_signed(&self, to: PromptId) -> bool {
        self.player.signed(Domain::Answer, &encode(&(to, &self.reply, self.took)), &self.signature)
    }
}

/// An answer as the leader has taken it.
#[derive(Clone, Debug, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Taken {
    pub(crate) answer: Answer,
    /// The milliseconds to add to the player's own measure, since the answer came too late for that to be true.
    pub(crate) added: u32,
}

/// The body of a round's record, which its leader signs. A round with many answers has several parts.
#[derive(Clone, Serialize_tuple, Deserialize_tuple)]
pub(crate) struct Answers {
    pub(crate) plan: PartyPlan,
    /// From 0. One that was skipped has no record.
    pub(crate) round: usize,
    /// If this is the party's last round, how many it has had.
    pub(crate) last_of: Option<usize>,
    pub(crate) part: usize,
    pub(crate) parts: usize,
    pub(crate) task: Task,
    pub(crate) salt: Nonce,
    /// In ascending order of their players.
    pub(crate) taken: Vec<Taken>,
}

/// One part of a round, with its answers marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Round {
    pub(crate) plan: PartyPlan,
    pub(crate) round: usize,
    pub(crate) last_of: Option<usize>,
    pub(crate) part: usize,
    pub(crate) parts: usize,
    pub(crate) task: Task,
    pub(crate) marked: Vec<(PlayerId, Marked)>,
}

/// An answer, and what it has earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Marked {
    /// The moves of a race aren't kept.
    pub reply: Option<Reply>,
    /// The milliseconds that count.
    pub took: u32,
    pub mark: Mark,
}

impl Answers {
    /// Splits the whole round into parts that can each be gossiped.
    pub(crate) fn into_parts(mut self) -> Vec<Answers> {
        // Beside the longest questions that would leave too little room, so those go by sync.
        let room =
            (MAX_GOSSIP_BYTES - FRAMING).saturating_sub(encode(&self.task).len()).max(MAX_GOSSIP_BYTES / 2);
        let (mut parts, mut part, mut size) = (Vec::new(), Vec::new(), 0);
        for taken in std::mem::take(&mut self.taken) {
            let bytes = encode(&taken).len();
            if size + bytes > room {
                parts.push(std::mem::take(&mut part));
                size = 0;
            }
            size += bytes;
            part.push(taken);
        }
        parts.push(part);
        self.parts = parts.len();
        parts.into_iter().enumerate().map(|(part, taken)| Answers { part, taken, ..self.clone() }).collect()
    }

    /// `None` if it breaks a rule.
    pub(super) fn mark(&self) -> Option<Round> {
        let is_valid = self.round < MAX_PARTY_ROUNDS
            && self.part < self.parts
            && self.parts.max(self.taken.len()) <= *PARTY_PLAYERS.end()
            && self.task.kind() == self.plan.kind
            && self.task.is_valid()
            && self.taken.is_sorted_by(|one, next| one.answer.player < next.answer.player)
            && self.taken.iter().all(|taken| taken.answer.player != self.plan.leader);
        let mark = |Taken { answer, added }: &Taken| {
            let took = answer.took.saturating_add(*added);
            let mark = self.task.mark(&answer.reply, Duration::from_millis(took.into()))?;
            let reply = (!matches!(answer.reply, Reply::Moves(_))).then(|| answer.reply.clone());
            Some((answer.player, Marked { reply, took, mark }))
        };
        let marked = is_valid.then(|| self.taken.iter().map(mark).collect::<Option<_>>())??;
        let &Answers { plan, round, last_of, part, parts, .. } = self;
        Some(Round { plan, round, last_of, part, parts, task: self.task.clone(), marked })
    }

    pub(super) fn are_signed(&self) -> bool {
        let to =
            PromptId::of(self.plan.id(), self.round, &self.task.prompt(), Seal::of(&self.task, self.salt));
        self.taken.iter().all(|taken| taken.answer.is_signed(to))
    }
}
