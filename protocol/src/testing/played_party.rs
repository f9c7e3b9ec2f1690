//! Made-up parties, as their records tell them.

use crate::SecretKey;
use crate::games::party::{Kind, Question, Reply, Scoring, Solution, Task};
use crate::records::{
    Answer, Answers, Member, Nonce, Party, PartyId, PartyPlan, PromptId, Seal, Taken, Verified,
};

use super::key;

/// A party whose players are named by their numbers for [`key`].
pub struct PlayedParty {
    leader: SecretKey,
    party: Party,
    rounds: Vec<Verified>,
    played: usize,
}

/// A question with these choices, of which that one is right.
pub fn choice_task(text: &str, choices: &[&str], correct: usize) -> Task {
    let choices = choices.iter().map(|choice| choice.to_string()).collect();
    asking(text, Solution::Choices { choices, correct: vec![correct] })
}

pub fn typed_task(text: &str, answer: &str) -> Task {
    asking(text, Solution::Typed { answers: vec![answer.to_owned()] })
}

fn asking(text: &str, solution: Solution) -> Task {
    let question = Question { text: text.to_owned(), seconds: Question::USUAL_SECONDS, solution };
    Task::Question { question, scoring: Scoring::default() }
}

impl PlayedParty {
    pub fn new(
        leader: &SecretKey,
        kind: Kind,
        at: u32,
        players: impl IntoIterator<Item = u64>,
    ) -> PlayedParty {
        let plan = PartyPlan { kind, leader: leader.player(), at, nonce: Nonce([0; 16]) };
        let member = |key: SecretKey| Member {
            player: key.player(),
            team: None,
            entry: Member::entry(&key, plan.id()),
        };
        let mut members = Vec::from_iter(players.into_iter().map(key).map(member));
        members.sort_by_key(|member| member.player);
        let party = Party { plan, version: 1, title: None, members, ended_after: None, is_void: false };
        PlayedParty { leader: leader.clone(), party, rounds: Vec::new(), played: 0 }
    }

    pub fn id(&self) -> PartyId {
        self.party.plan.id()
    }

    pub fn titled(mut self, title: &str) -> PlayedParty {
        self.party.title = Some(title.to_owned());
        self
    }

    /// Plays a round. The replies come a tenth of a second apart, in this order.
    pub fn round(mut self, task: Task, replies: impl IntoIterator<Item = (u64, Reply)>) -> PlayedParty {
        let (plan, round, salt) = (self.party.plan, self.played, Nonce([1; 16]));
        let to = PromptId::of(plan.id(), round, &task.prompt(), Seal::of(&task, salt));
        let take = |((who, reply), tenths): ((u64, Reply), u32)| Taken {
            answer: Answer::sign(&key(who), to, reply, 100 * tenths),
            added: 0,
        };
        let mut taken = Vec::from_iter(replies.into_iter().zip(0..).map(take));
        taken.sort_by_key(|taken| taken.answer.player);
        let answers = Answers { plan, round, last_of: None, part: 0, parts: 1, task, salt, taken };
        let sign = |part| Verified::sign(part, &self.leader).expect("a test's round is valid");
        self.rounds.extend(answers.into_parts().iter().map(sign));
        self.played += 1;
        self
    }

    pub fn ended(mut self) -> PlayedParty {
        (self.party.ended_after, self.party.version) = (Some(self.played), self.party.version + 1);
        self
    }

    pub fn voided(mut self) -> PlayedParty {
        (self.party.is_void, self.party.version) = (true, self.party.version + 1);
        self
    }

    pub fn records(&self) -> Vec<Verified> {
        let party = Verified::sign(&self.party, &self.leader).expect("a test's party is valid");
        [party].into_iter().chain(self.rounds.iter().cloned()).collect()
    }
}
