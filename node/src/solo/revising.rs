//! Going over the rounds that were missed, until each has been answered rightly. Nothing is timed or kept.

use std::collections::VecDeque;
use std::time::Duration;

use parlor_protocol::games::party::{Reply, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RevisingStage {
    /// A word shows, until it is hidden to be typed.
    Studying,
    Answering,
    /// The right answer shows, beside the reply if there was one.
    Marked {
        reply: Option<Reply>,
        is_right: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Revising {
    /// The present one first.
    waiting: VecDeque<Task>,
    total: usize,
    stage: RevisingStage,
    turn: usize,
}

impl Revising {
    pub fn new(tasks: impl IntoIterator<Item = Task>) -> Revising {
        let waiting = VecDeque::from_iter(tasks);
        Revising { total: waiting.len(), stage: first_stage(waiting.front()), waiting, turn: 0 }
    }

    /// `None` once all are right.
    pub fn task(&self) -> Option<&Task> {
        self.waiting.front()
    }

    pub fn stage(&self) -> &RevisingStage {
        &self.stage
    }

    /// How many tasks have been left behind, rightly answered or not.
    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn total(&self) -> usize {
        self.total
    }

    /// How many have been answered rightly.
    pub fn learnt(&self) -> usize {
        let just_now = matches!(self.stage, RevisingStage::Marked { is_right: true, .. });
        self.total - self.waiting.len() + usize::from(just_now)
    }

    pub fn hide(&mut self) {
        if self.stage == RevisingStage::Studying {
            self.stage = RevisingStage::Answering;
        }
    }

    /// Marks a reply, or with none gives up. One that the task doesn't take changes nothing.
    pub fn answer(&mut self, reply: Option<Reply>) {
        let Some(task) = self.task().filter(|_| self.stage == RevisingStage::Answering) else { return };
        let is_right = match &reply {
            Some(reply) => task.mark(reply, Duration::ZERO).map(|mark| mark.is_right),
            None => Some(false),
        };
        if let Some(is_right) = is_right {
            self.stage = RevisingStage::Marked { reply, is_right };
        }
    }

    /// Goes on from a task that has been marked. One that was missed comes round again after the others.
    pub fn go_on(&mut self) {
        let RevisingStage::Marked { is_right, .. } = self.stage else { return };
        let done = self.waiting.pop_front();
        self.waiting.extend(done.filter(|_| !is_right));
        (self.stage, self.turn) = (first_stage(self.waiting.front()), self.turn + 1);
    }
}

fn first_stage(task: Option<&Task>) -> RevisingStage {
    if matches!(task, Some(Task::Word { .. })) { RevisingStage::Studying } else { RevisingStage::Answering }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::testing::{choice_task, typed_task};

    use super::*;

    fn typed(text: &str) -> Option<Reply> {
        Some(Reply::Text(text.to_owned()))
    }

    #[test]
    fn what_is_missed_again_comes_round_after_the_rest_until_all_are_right() {
        let (sum, city) = (choice_task("1 + 1?", &["2", "3"], 0), typed_task("Thủ đô?", "Hà Nội"));
        let mut revising = Revising::new([sum.clone(), city.clone()]);
        let turns = [
            (&sum, Some(Reply::Choice(1)), 0),
            (&city, None, 0),
            (&sum, Some(Reply::Choice(0)), 1),
            (&city, typed("ha noi"), 1),
            (&city, typed("HÀ  NỘI"), 2),
        ];
        for (task, reply, learnt) in turns {
            assert_eq!(revising.task(), Some(task));
            revising.answer(reply);
            assert_eq!(revising.learnt(), learnt);
            revising.go_on();
        }
        assert_eq!((revising.task(), revising.learnt(), revising.turn()), (None, 2, 5));
    }

    #[test]
    fn a_word_is_answered_only_while_it_is_hidden_and_only_once() {
        let mut revising = Revising::new([Task::Word { text: "school".into(), accents_count: true }]);
        revising.answer(typed("school"));
        assert_eq!(*revising.stage(), RevisingStage::Studying);
        revising.hide();
        revising.answer(Some(Reply::Choice(0)));
        assert_eq!(*revising.stage(), RevisingStage::Answering);
        revising.answer(typed("shcool"));
        revising.answer(typed("school"));
        revising.go_on();
        assert_eq!((revising.stage(), revising.learnt()), (&RevisingStage::Studying, 0));
    }
}
