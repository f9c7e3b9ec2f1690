//! A run of memory practice as its player goes through it: see, answer, and be marked.

use std::time::{Duration, Instant};

use parlor_protocol::games::memory::{Recall, show_time};

use super::practice::Practice;

/// What a [`Drill`] waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillStage {
    /// The player, to ask for the first sequence.
    Ready,
    /// The time at which the sequence hides.
    Show(Instant),
    /// The answer.
    Answer,
    /// The player, who is looking at the last sequence and its marked answer.
    Review(String, Recall),
}

/// A [`Practice`] that shows each sequence once, for its time. A call at the wrong stage does nothing.
#[derive(Clone, Debug)]
pub struct Drill {
    practice: Practice,
    stage: DrillStage,
}

impl Drill {
    /// Waits for its player.
    pub fn new(practice: Practice) -> Drill {
        Drill { practice, stage: DrillStage::Ready }
    }

    /// The run's span and misses.
    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    /// What it waits for.
    pub fn stage(&self) -> &DrillStage {
        &self.stage
    }

    /// The sequence to recall next, which is empty once the run is over.
    pub fn sequence(&self) -> &str {
        self.practice.sequence().unwrap_or_default()
    }

    /// Whether no sequence is left.
    pub fn is_over(&self) -> bool {
        self.practice.sequence().is_none()
    }

    /// Shows the next sequence.
    pub fn show(&mut self, now: Instant) {
        if matches!(self.stage, DrillStage::Ready | DrillStage::Review(..)) && !self.is_over() {
            self.stage = DrillStage::Show(now + show_time(self.sequence().len()));
        }
    }

    /// How much longer the sequence shows, if it does.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let DrillStage::Show(until) = self.stage else { return None };
        Some(until.saturating_duration_since(now))
    }

    /// Hides the sequence for good.
    pub fn hide(&mut self) {
        if let DrillStage::Show(_) = self.stage {
            self.stage = DrillStage::Answer;
        }
    }

    /// Hides the sequence if its time is up.
    pub fn tick(&mut self, now: Instant) {
        if self.time_left(now) == Some(Duration::ZERO) {
            self.hide();
        }
    }

    /// Marks an answer, and gives whether it was taken. An empty one is a slip of the finger, and isn't.
    pub fn answer(&mut self, text: &str) -> bool {
        if self.stage != DrillStage::Answer || text.is_empty() {
            return false;
        }
        let sequence = self.sequence().to_owned();
        let Some(mut recall) = self.practice.answer(text) else { return false };
        // Practice earns none.
        recall.points = 0;
        self.stage = DrillStage::Review(sequence, recall);
        true
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::memory::Alphabet;

    use super::*;

    #[test]
    fn a_sequence_shows_once_and_is_answered_only_when_hidden() {
        let start = Instant::now();
        let mut drill = Drill::new(Practice::new(Alphabet::Digits, [1; 32]));
        let sequence = drill.sequence().to_owned();
        let end = start + show_time(sequence.len());
        drill.show(start);
        drill.tick(end - Duration::from_millis(1));
        drill.show(end);
        assert_eq!(*drill.stage(), DrillStage::Show(end));
        assert!(!drill.answer(&sequence));
        drill.tick(end);
        drill.show(end);
        assert_eq!(*drill.stage(), DrillStage::Answer);
        assert!(!drill.answer("") && drill.answer(&sequence) && !drill.answer(&sequence));
        assert_eq!((drill.practice().span(), drill.practice().misses()), (3, 0));
    }

    #[test]
    fn nothing_shows_after_the_second_miss() {
        let mut drill = Drill::new(Practice::new(Alphabet::Digits, [1; 32]));
        for _ in 0..2 {
            drill.show(Instant::now());
            drill.hide();
            assert!(drill.answer("0"));
        }
        drill.show(Instant::now());
        assert!(drill.is_over() && matches!(drill.stage(), DrillStage::Review(..)));
    }
}
