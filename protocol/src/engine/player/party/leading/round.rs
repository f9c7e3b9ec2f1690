//! The round that is open, and the answers that only its leader has.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::members::Members;
use super::progress::Progress;
use crate::PlayerId;
use crate::games::party::{Kind, Prompt, Task};
use crate::limits::{LINK_ALLOWANCE, PUBLIC_PLACES};
use crate::records::{Answer, Answers, Nonce, PromptId, Seal, Taken};

pub(super) struct OpenRound {
    pub(super) task: Task,
    pub(super) prompt: Prompt,
    salt: Nonce,
    pub(super) seal: Seal,
    id: PromptId,
    /// The task's time, unless the leader has cut it short.
    pub(super) allowed: Duration,
    answers: BTreeMap<PlayerId, Received>,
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
        Some(OpenRound { allowed: task.time(), task, prompt, salt, seal, id, answers: BTreeMap::new() })
    }

    /// Takes an answer that has arrived that long after the round opened. Gives `false` for one that no
    /// honest node sends.
    pub(super) fn take(&mut self, answer: Answer, arrived: Duration) -> bool {
        let held = self.answers.get(&answer.player);
        if held.is_some_and(|held| held.is_final || held.taken.answer == answer) {
            return true;
        }
        let least = arrived.saturating_sub(LINK_ALLOWANCE).as_millis() as u32;
        let took = Duration::from_millis(answer.took.max(least).into());
        let Some(mark) = answer.is_signed(self.id).then(|| self.task.mark(&answer.reply, took)).flatten()
        else {
            return false;
        };
        // A race's answers can overtake each other.
        if held.is_none_or(|held| mark.points >= held.points) {
            let (is_final, added) =
                (self.prompt.is_settled_by(&answer.reply), least.saturating_sub(answer.took));
            self.answers.insert(
                answer.player,
                Received { taken: Taken { answer, added }, points: mark.points, is_final },
            );
        }
        true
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
