//! The round that is open, and the answers that only its leader has.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::members::Members;
use super::progress::Progress;
use crate::PlayerId;
use crate::engine::rates::Bucket;
use crate::games::party::{Kind, Prompt, Task};
use crate::limits::{ANSWER_RATE, LINK_ALLOWANCE, PUBLIC_PLACES};
use crate::records::{Answer, Answers, Nonce, PromptId, Seal, Taken};

pub(super) struct OpenRound {
    pub(super) task: Task,
    pub(super) prompt: Prompt,
    salt: Nonce,
    pub(super) seal: Seal,
    id: PromptId,
    /// When the leader cut it short, if they have.
    cut_at: Option<Duration>,
    answers: BTreeMap<PlayerId, Received>,
    rates: BTreeMap<PlayerId, Bucket>,
}

/// What has become of an answer.
pub(super) enum Receipt {
    /// It is held, or is of no use.
    Received,
    /// Its player must send it again later.
    TooMany,
    /// No honest node sends it.
    Junk,
}

struct Received {
    taken: Taken,
    points: u32,
    /// Whether its player can do no more in this round.
    is_final: bool,
}

impl OpenRound {
    pub(super) fn of(progress: &Progress) -> Option<OpenRound> {
        let task =
            progress.script.task(progress.round, progress.options.scoring, &progress.derive(b"chance"))?;
        let salt = Nonce(progress.derive(b"salt"));
        let (prompt, seal) = (task.prompt(), Seal::of(&task, salt));
        let id = PromptId::of(progress.plan.id(), progress.round, &prompt, seal);
        let (answers, rates) = Default::default();
        Some(OpenRound { task, prompt, salt, seal, id, cut_at: None, answers, rates })
    }

    pub(super) fn allowed(&self) -> Duration {
        self.cut_at.unwrap_or(self.task.time())
    }

    pub(super) fn cut_short(&mut self, elapsed: Duration) {
        self.cut_at = Some(self.allowed().min(elapsed));
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.cut_at.is_some()
    }

    /// Takes an answer that has arrived that long after the round opened.
    pub(super) fn take(&mut self, answer: Answer, arrived: Duration, now: Duration) -> Receipt {
        let held = self.answers.get(&answer.player);
        if held.is_some_and(|held| held.is_final || held.taken.answer == answer) {
            return Receipt::Received;
        }
        if !answer.is_signed(self.id) {
            return Receipt::Junk;
        }
        if !self.rates.entry(answer.player).or_default().take(ANSWER_RATE, 1, now) {
            return Receipt::TooMany;
        }
        let least = arrived.saturating_sub(LINK_ALLOWANCE).as_millis() as u32;
        let took = Duration::from_millis(answer.took.max(least).into());
        let Some(mark) = self.task.mark(&answer.reply, took) else { return Receipt::Junk };
        // A race's answers can overtake each other.
        if held.is_none_or(|held| mark.points >= held.points) {
            let (is_final, added) =
                (self.prompt.is_settled_by(&answer.reply), least.saturating_sub(answer.took));
            self.answers.insert(
                answer.player,
                Received { taken: Taken { answer, added }, points: mark.points, is_final },
            );
        }
        Receipt::Received
    }

    pub(super) fn count_answered(&self, members: &Members) -> usize {
        members.here().filter(|player| self.answers.get(player).is_some_and(|it| it.is_final)).count()
    }

    /// The body of its records. `progress` must count it among those that have closed.
    pub(super) fn close(self, progress: &Progress) -> Answers {
        Answers {
            plan: progress.plan,
            round: progress.round,
            last_of: progress.is_at_last_round().then_some(progress.closed),
            part: 0,
            parts: 1,
            task: self.task,
            salt: self.salt,
            taken: self.answers.into_values().map(|received| received.taken).collect(),
        }
    }

    pub(super) fn racing(&self) -> Vec<(PlayerId, u32)> {
        let scores = self.answers.iter().map(|(player, received)| (*player, received.points));
        let mut best = Vec::from_iter(scores.filter(|_| self.task.kind() == Kind::Race));
        best.sort_by_key(|(_, points)| Reverse(*points));
        best.truncate(PUBLIC_PLACES);
        best
    }
}
