//! Any match or shared 2048 run, step by step from its record.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::games::Position;
use parlor_protocol::games::twenty48::{Moves, Play};
use parlor_protocol::records::{Claim, RecordId, Run};
use parlor_protocol::replica::Outcome;

use crate::{Error, Node};

const MATCH_PACE: Duration = Duration::from_millis(900);
const RUN_PACE: Duration = Duration::from_millis(120);
/// A run is kept only once in so many moves, since every board of the longest would take 20 MB.
const KEPT_EVERY: usize = 1024;
/// So many jumps lead from the first step to the last.
const JUMPS: usize = 20;

/// A record, and the step of it that is shown.
#[derive(Clone, Debug)]
pub struct Replay {
    players: Vec<(PlayerId, Option<String>)>,
    frames: Frames,
    at: usize,
    /// While it plays by itself: when the next step is due.
    next_at: Option<Instant>,
}

#[derive(Clone, Debug)]
enum Frames {
    Match(Vec<Position>, [Option<Outcome>; 2]),
    Run(Moves, Vec<Play>),
}

/// One step of a replay.
#[derive(Clone, Debug)]
pub enum Frame<'a> {
    /// A match's position, and how the match came out in the end, by side.
    Match(&'a Position, [Option<Outcome>; 2]),
    /// A run's board and score.
    Run(Box<Play>),
}

impl Frames {
    fn of_run(run: Run) -> Frames {
        let mut play = Play::new(run.size, Run::seed(run.player, run.nonce));
        let mut kept = vec![play.clone()];
        for (direction, step) in run.moves.iter().zip(1..) {
            play.step(direction);
            if step % KEPT_EVERY == 0 {
                kept.push(play.clone());
            }
        }
        Frames::Run(run.moves, kept)
    }
}

impl Replay {
    /// The replay of a record, paused at its start. `None` if the replica has no such match or run.
    pub fn load(node: &Node, id: RecordId) -> Result<Option<Replay>, Error> {
        let Some(record) = node.record(id)? else { return Ok(None) };
        let frames = match (record.claim(), record.positions(), record.run()) {
            (&Claim::Match(played), Some(mut positions), _) => {
                // Where both act at once, nothing shows of a round until it is complete.
                positions.dedup_by_key(|position| position.steps());
                let outcomes = node
                    .query(move |replica| played.players.map(|player| replica.outcome(played.id, player)))?;
                Frames::Match(positions, outcomes)
            }
            (_, _, Some(run)) => Frames::of_run(run),
            _ => return Ok(None),
        };
        let signers = record.claim().signers().to_vec();
        let players =
            node.query(move |replica| signers.into_iter().map(|id| (id, replica.label(id))).collect())?;
        Ok(Some(Replay { players, frames, at: 0, next_at: None }))
    }

    /// A match's two players by side, or a run's one, each with their label if they still have one.
    pub fn players(&self) -> &[(PlayerId, Option<String>)] {
        &self.players
    }

    /// The step that is shown, from 0.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The last step.
    pub fn last(&self) -> usize {
        match &self.frames {
            Frames::Match(positions, _) => positions.len() - 1,
            Frames::Run(moves, _) => moves.len(),
        }
    }

    /// The steps in one jump.
    pub fn jump(&self) -> usize {
        self.last().div_ceil(JUMPS)
    }

    /// What there is to see at this step.
    pub fn frame(&self) -> Frame<'_> {
        match &self.frames {
            Frames::Match(positions, outcomes) => Frame::Match(&positions[self.at], *outcomes),
            Frames::Run(moves, kept) => {
                let mut play = kept[self.at / KEPT_EVERY].clone();
                for direction in (play.steps()..self.at).filter_map(|step| moves.get(step)) {
                    play.step(direction);
                }
                Frame::Run(Box::new(play))
            }
        }
    }

    /// Pauses at that step, or at the last if there are fewer.
    pub fn seek(&mut self, step: usize) {
        self.at = step.min(self.last());
        self.next_at = None;
    }

    /// Pauses, or plays. At the end it plays from the start.
    pub fn play_or_pause(&mut self, now: Instant) {
        if self.next_at.take().is_none() {
            self.next_at = Some(now);
            if self.at == self.last() {
                self.at = 0;
            }
        }
    }

    /// While it plays: when to call [`Replay::tick`].
    pub fn next_at(&self) -> Option<Instant> {
        self.next_at
    }

    /// Takes the next step, if that is due.
    pub fn tick(&mut self, now: Instant) {
        if self.next_at.is_some_and(|at| at <= now) {
            let pace = match self.frames {
                Frames::Match(..) => MATCH_PACE,
                Frames::Run(..) => RUN_PACE,
            };
            self.seek(self.at + 1);
            self.next_at = (self.at < self.last()).then(|| now + pace);
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::games::twenty48::Size;
    use parlor_protocol::testing::{key, run};

    use super::*;

    fn replay_of(run: Run) -> Replay {
        Replay { players: Vec::new(), frames: Frames::of_run(run), at: 0, next_at: None }
    }

    #[test]
    fn any_step_of_a_run_is_as_it_was_played() {
        let run = run(&key(1), Size::new(8).unwrap(), 2 * KEPT_EVERY);
        let mut replay = replay_of(run.clone());
        assert_eq!(replay.last(), 2 * KEPT_EVERY);
        for step in [usize::MAX, KEPT_EVERY + 1, KEPT_EVERY, KEPT_EVERY - 1, 0] {
            replay.seek(step);
            let moves = run.moves.iter().take(step).collect();
            let played = Play::replay(run.size, Run::seed(run.player, run.nonce), &moves).unwrap();
            let Frame::Run(shown) = replay.frame() else { panic!("it is a run") };
            assert_eq!((shown.grid(), shown.score()), (played.grid(), played.score()), "step {step}");
        }
    }

    #[test]
    fn it_plays_at_its_pace_to_the_end_and_then_from_the_start() {
        let mut replay = replay_of(run(&key(1), Size::CLASSIC, 2));
        let start = Instant::now();
        replay.play_or_pause(start);
        replay.tick(start);
        replay.tick(start + RUN_PACE / 2);
        assert_eq!((replay.at(), replay.next_at()), (1, Some(start + RUN_PACE)));
        replay.tick(start + RUN_PACE);
        assert_eq!((replay.at(), replay.next_at()), (2, None));
        replay.play_or_pause(start);
        assert_eq!((replay.at(), replay.next_at()), (0, Some(start)));
    }
}
