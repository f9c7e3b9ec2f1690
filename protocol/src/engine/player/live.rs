//! The match in play: its steps, stages and clocks, and the journal that restores them.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::alibi::{Alibi, Footing};
use super::context::Context;
use crate::codec::{decode, encode};
use crate::engine::command::Refusal;
use crate::engine::event::{Cause, Cue, MatchView, Player, Stage, Stake};
use crate::engine::io::Now;
use crate::games::clock::{Clock, Pace};
use crate::games::{Action, Points, Side};
use crate::identity::Signature;
use crate::limits::{FROZEN, GRACE, JOURNAL_STALE, OVERDUE, PAUSE_HEARD_WITHIN, RESEND_EVERY, SILENCE};
use crate::records::{MatchId, Signed, Step, Terms, Transcript};
use crate::wire::{Heartbeat, Interrupted, Score, Status};
use crate::{NodeId, SecretKey};

#[derive(Debug)]
pub(super) struct Live {
    pub(super) transcript: Transcript,
    pub(super) side: Side,
    pub(super) opponent: Player,
    pub(super) state: State,
    /// When the opponent counts as silent, unless we hear from them first.
    pub(super) silent_at: Duration,
    /// Whether they find us silent or overdue.
    pub(super) they_wait: bool,
    /// The most steps that they have said they hold, once they have said anything.
    pub(super) their_count: Option<usize>,
    /// What they have said ended the match for them.
    pub(super) their_cause: Option<Cause>,
    /// Their forfeit has overtaken the heartbeat that says why. This is when to end without that.
    pub(super) ends_at: Option<Duration>,
    /// After a restart, until the opponent is heard.
    pub(super) search: Option<Search>,
    pub(super) alibi: Alibi,
    /// Whether the opponent plays through a browser.
    pub(super) against_guest: bool,
    /// Whether their last word was that their disk refuses writes.
    pub(super) they_are_paused: bool,
    /// The steps that we held when we took the match up after a restart.
    restored_steps: usize,
    /// How long the match has been interrupted since we last heard the opponent.
    waited: Duration,
    /// What they last said was left of our countdown.
    leeway_told: Duration,
    /// Whether our disk refuses writes, which stops every clock.
    is_paused: bool,
    /// Whether the class is paused, which stops them too, and a prompt's time with them.
    is_class_paused: bool,
    /// How much longer the opponent can have us wait at no cost, since nodes hear of a class's pause,
    /// and of its end, at different times.
    patience: Duration,
    clocked_at: Duration,
    /// The wall clock at that time.
    wall: u32,
}

/// A restarted player's wait for their opponent. It can end before the countdown would, but never
/// shortens that, since the signs that it goes by can be wrong.
#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    pub(super) since: Duration,
    /// Whether the journal is old by the wall clock, which a dual boot can put hours ahead.
    pub(super) stale: bool,
    /// When to give up, while there is a sign that the opponent has.
    pub(super) ends: Option<Duration>,
}

/// All that a restart needs beside the steps.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    /// The opponent's node.
    pub(super) node: NodeId,
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) stage: Stage,
    #[serde(flatten)]
    clock: Clock,
    /// The time until the opponent's step is overdue.
    owed: Duration,
    /// What is left of the opponent's countdown.
    grace: Duration,
    /// What is left of our own.
    #[serde(default = "whole_countdown")]
    pub(super) leeway: Duration,
    /// Our answer, while it waits for the first side's.
    held: Option<ByteBuf>,
    draft: ByteBuf,
    pub(super) score_before: Option<Score>,
}

fn whole_countdown() -> Duration {
    GRACE
}

#[derive(Serialize, Deserialize)]
struct Journal {
    saved_at: u32,
    terms: Terms,
    steps: Vec<(ByteBuf, Signature)>,
    /// Who made each step. Versions 0.1 didn't say, since the sides took turns.
    #[serde(default)]
    sides: Vec<Side>,
    opponent_name: String,
    state: State,
}

/// The match in a journal, if that can be read.
pub(in crate::engine) fn journalled_match(journal: &[u8]) -> Option<MatchId> {
    Some(decode::<Journal>(journal)?.terms.id())
}

impl Live {
    /// A match at its start, with the cue of its first stage.
    pub(super) fn start(terms: Terms, opponent: Player, node: NodeId, now: Now) -> Option<(Live, Cue)> {
        let mut live = Live {
            side: terms.side_of(opponent.id)?.other(),
            transcript: Transcript::new(terms),
            opponent,
            state: State {
                node,
                addresses: Vec::new(),
                stage: Stage::Over,
                clock: Clock::default(),
                owed: Duration::ZERO,
                grace: GRACE,
                leeway: GRACE,
                held: None,
                draft: ByteBuf::new(),
                score_before: None,
            },
            silent_at: now.steady + SILENCE,
            they_wait: false,
            their_count: None,
            their_cause: None,
            ends_at: None,
            search: None,
            alibi: Alibi::new(now.steady),
            against_guest: false,
            they_are_paused: false,
            restored_steps: 0,
            waited: Duration::ZERO,
            leeway_told: GRACE,
            is_paused: false,
            is_class_paused: false,
            patience: PAUSE_HEARD_WITHIN,
            clocked_at: now.steady,
            wall: now.wall,
        };
        let cue = live.open_unit();
        Some((live, cue))
    }

    pub(super) fn journal(&self, now: Now) -> Vec<u8> {
        debug_assert!(self.is_consistent(), "a restart would refuse this journal");
        let leeway = self.state.leeway.saturating_sub(self.alibi.time_away(now.steady));
        let steps = self.transcript.steps().iter();
        encode(&Journal {
            saved_at: now.wall,
            terms: self.transcript.terms().clone(),
            steps: steps.clone().map(|it| (ByteBuf::from(&*it.step.bytes), it.signature)).collect(),
            sides: steps.map(|it| it.step.side).collect(),
            opponent_name: self.opponent.name.clone(),
            state: State { leeway, ..self.state.clone() },
        })
    }

    pub(super) fn restore(journal: &[u8], key: &SecretKey, now: Now) -> Option<Live> {
        let journal: Journal = decode(journal)?;
        let stale = u64::from(now.wall.saturating_sub(journal.saved_at)) >= JOURNAL_STALE.as_secs();
        let them = *journal.terms.side(journal.terms.side_of(key.player())?.other());
        let opponent = Player {
            id: them.player,
            name: journal.opponent_name,
            bot: them.bot,
            status: Status::Playing,
            points: Points::default(),
            outside: false,
        };
        let (mut live, _) = Live::start(journal.terms, opponent, journal.state.node, now)?;
        for (made, (bytes, signature)) in journal.steps.into_iter().enumerate() {
            let side = journal.sides.get(made).copied().unwrap_or(Side::after(made));
            live.transcript
                .accept(Signed { step: Step { side, bytes: bytes.into_vec() }, signature })
                .ok()?;
        }
        live.state = journal.state;
        if !live.is_consistent() {
            return None;
        }
        live.silent_at = now.steady;
        live.restored_steps = live.transcript.steps().len();
        // A wall clock that has gone back can't show that the stop was short.
        live.alibi.note_absence(now.steady, Duration::from_secs(now.wall.abs_diff(journal.saved_at).into()));
        live.search = Some(Search { since: now.steady, stale, ends: None });
        if live.state.stage == Stage::Show {
            live.next_stage();
        }
        Some(live)
    }

    /// Whether the state is one that these steps can have. Acting on any other could sign a step
    /// out of turn, or wait for ever.
    fn is_consistent(&self) -> bool {
        let State { stage, clock, owed, grace, leeway, held, draft, .. } = &self.state;
        let ours = self.transcript.turn() == self.side;
        let legal = |step: &ByteBuf| self.transcript.position().clone().rules_mut().apply(step).is_ok();
        let fits = match (self.pace(), stage) {
            (Pace::Turns { .. }, _) => *stage == if ours { Stage::OurTurn } else { Stage::TheirTurn },
            (_, Stage::Answered) => !ours && held.as_ref().map_or(self.side == Side::First, legal),
            (_, Stage::Review | Stage::Countdown | Stage::Show | Stage::Answer) => {
                (ours || self.side == Side::Second) && held.is_none() && legal(draft)
            }
            (_, Stage::OurTurn | Stage::TheirTurn | Stage::Over) => false,
        };
        let timed = [&clock.left, &clock.allowed, owed].iter().all(|time| **time <= JOURNAL_STALE)
            && *grace.max(leeway) <= GRACE;
        fits && timed && !self.transcript.is_over()
    }

    fn pace(&self) -> Pace {
        let pace = Pace::of(self.transcript.position());
        if self.transcript.terms().sides.iter().all(|side| side.bot) { pace.for_bots() } else { pace }
    }

    fn enter(&mut self, stage: Stage, allowed: Duration) -> Cue {
        self.state.stage = stage;
        self.state.clock = Clock::start(allowed);
        match stage {
            Stage::OurTurn => Cue::Turn,
            Stage::Show => Cue::Show,
            Stage::TheirTurn
            | Stage::Review
            | Stage::Countdown
            | Stage::Answer
            | Stage::Answered
            | Stage::Over => Cue::Changed,
        }
    }

    /// Opens the next turn or round.
    fn open_unit(&mut self) -> Cue {
        self.state.draft.clear();
        match self.pace() {
            _ if self.transcript.is_over() => self.enter(Stage::Over, Duration::ZERO),
            Pace::Turns { per_move } => {
                self.state.owed = per_move + OVERDUE;
                let ours = self.transcript.turn() == self.side;
                self.enter(if ours { Stage::OurTurn } else { Stage::TheirTurn }, per_move)
            }
            Pace::Rounds { review, countdown, show, answer } => {
                let review = review * u32::from(!self.transcript.steps().is_empty());
                self.state.owed = review + countdown + show + answer + OVERDUE;
                match (review.is_zero(), countdown.is_zero()) {
                    (false, _) => self.enter(Stage::Review, review),
                    (true, false) => self.enter(Stage::Countdown, countdown),
                    (true, true) => self.enter(Stage::Show, show),
                }
            }
        }
    }

    /// Moves on from a stage that only takes time.
    pub(super) fn next_stage(&mut self) -> Option<Cue> {
        let Pace::Rounds { countdown, show, answer, .. } = self.pace() else {
            return None;
        };
        match self.state.stage {
            Stage::Review => Some(self.enter(Stage::Countdown, countdown)),
            Stage::Countdown => Some(self.enter(Stage::Show, show)),
            Stage::Show => Some(self.enter(Stage::Answer, answer)),
            Stage::OurTurn | Stage::TheirTurn | Stage::Answer | Stage::Answered | Stage::Over => None,
        }
    }

    pub(super) fn act(&mut self, key: &SecretKey, action: &Action) -> Result<Vec<Cue>, Refusal> {
        let step = self.transcript.position().rules().step_for(action)?;
        match self.state.stage {
            Stage::OurTurn => {
                self.transcript.make(key, step)?;
                Ok(vec![self.open_unit()])
            }
            Stage::Show | Stage::Answer => Ok(self.answer(key, step.into())),
            Stage::TheirTurn | Stage::Review | Stage::Countdown | Stage::Answered | Stage::Over => {
                Err(Refusal::NotYourTurn)
            }
        }
    }

    pub(super) fn draft(&mut self, action: &Action) {
        if let (Stage::Answer, Ok(step)) =
            (self.state.stage, self.transcript.position().rules().step_for(action))
        {
            self.state.draft = step.into();
        }
    }

    pub(super) fn answer_as_drafted(&mut self, key: &SecretKey) -> Vec<Cue> {
        self.answer(key, self.state.draft.clone())
    }

    fn answer(&mut self, key: &SecretKey, step: ByteBuf) -> Vec<Cue> {
        self.state.held = Some(step);
        self.state.stage = Stage::Answered;
        self.after_answer(key, self.transcript.steps().len())
    }

    /// Takes the opponent's step, if it is theirs to make, legal and signed.
    pub(super) fn receive(&mut self, key: &SecretKey, step: Signed) -> Option<Vec<Cue>> {
        let before = self.transcript.steps().len();
        if step.step.side == self.side || self.transcript.accept(step).is_err() {
            return None;
        }
        Some(match self.pace() {
            Pace::Turns { .. } => vec![self.open_unit()],
            Pace::Rounds { .. } => self.after_answer(key, before),
        })
    }

    /// Signs our answer once it is our step, and opens the next round once both are in.
    fn after_answer(&mut self, key: &SecretKey, steps_before: usize) -> Vec<Cue> {
        if self.transcript.turn() == self.side
            && let Some(step) = self.state.held.take()
        {
            let made = self.transcript.make(key, step.into_vec());
            debug_assert!(made.is_ok(), "a game played in rounds takes any answer");
        }
        if self.transcript.steps().len() / 2 == steps_before / 2 {
            return vec![Cue::Changed];
        }
        vec![Cue::Round, self.open_unit()]
    }

    fn awaits_opponent(&self) -> bool {
        matches!(self.state.stage, Stage::TheirTurn | Stage::Answered)
    }

    pub(super) fn is_silent(&self) -> bool {
        self.clocked_at >= self.silent_at
    }

    /// Whether we have our own cause to count down.
    pub(super) fn we_wait(&self) -> bool {
        self.is_silent() || (self.awaits_opponent() && self.state.owed.is_zero())
    }

    /// Whether the opponent should stop their clocks. They may not have heard of a pause yet.
    pub(super) fn asks_to_wait(&self) -> bool {
        self.we_wait() || self.is_class_paused
    }

    /// Whether even the countdown stands still.
    fn is_stopped(&self) -> bool {
        self.is_paused || self.is_class_paused
    }

    /// A pulled cable must not keep the prompt on the screen, so only the teacher can stop its time.
    fn is_showing_prompt(&self) -> bool {
        self.state.stage == Stage::Show && !self.is_class_paused
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.we_wait() || self.they_wait || self.is_stopped()
    }

    pub(super) fn footing(&self, cx: &Context) -> Footing {
        self.alibi.footing(cx, self.is_silent(), self.state.leeway)
    }

    /// Takes in a heartbeat by which the opponent plays on. The wait for it comes off the countdown of
    /// whoever was away.
    pub(super) fn hear(&mut self, cx: &Context, heartbeat: &Heartbeat) {
        let waited = std::mem::take(&mut self.waited);
        if !self.alibi.is_broken() {
            self.state.grace = self.state.grace.saturating_sub(waited);
        }
        self.leeway_told = Duration::from_millis(heartbeat.grace_ms.into()).min(GRACE);
        if let Some(away) = self.alibi.hear_opponent(cx, self.state.node) {
            // Their word can only add to ours, which a wall clock that jumps may have used up.
            self.state.leeway = self.state.leeway.saturating_sub(away).max(self.leeway_told);
        }
        self.silent_at = cx.now() + SILENCE;
        self.search = None;
        self.against_guest = heartbeat.guest;
        self.they_are_paused = false;
        // An overtaken heartbeat, or one sent before our step arrived, no longer holds.
        self.they_wait = heartbeat.waiting && heartbeat.count >= self.transcript.steps().len();
    }

    /// Takes back a last step of ours that the opponent never got, if it would decide the match.
    pub(super) fn drop_unheard_step(&mut self) {
        let is_decided = |transcript: &Transcript| transcript.position().rules().decided().is_some();
        let (made, heard) = (self.transcript.steps().len(), self.their_count.unwrap_or(0));
        let is_unheard =
            self.transcript.last_by(self.side).is_some() && made > heard.max(self.restored_steps);
        if is_unheard && is_decided(&self.transcript) {
            let before = self.transcript.up_to(made - 1);
            if !is_decided(&before) {
                self.transcript = before;
            }
        }
    }

    /// How long the clocks can run before the match is interrupted.
    fn running_time(&self) -> Duration {
        let until_silent = self.silent_at.saturating_sub(self.clocked_at);
        match self.awaits_opponent() {
            _ if self.they_wait || self.is_stopped() => Duration::ZERO,
            true => until_silent.min(self.state.owed),
            false => until_silent,
        }
    }

    /// Shares the time since the last call between the clocks and the countdown. After a sleep
    /// all of it goes to the countdown, so waking up signs no forfeit.
    pub(super) fn run_clocks(&mut self, cx: &Context) {
        let Now { steady: now, wall } = cx.out.clocks();
        let passed = now.saturating_sub(self.clocked_at);
        // On most systems the steady clock sleeps too, and only the wall clock shows the gap.
        let leap = Duration::from_secs(wall.saturating_sub(std::mem::replace(&mut self.wall, wall)).into());
        if leap > passed + SILENCE {
            self.silent_at = self.silent_at.min(now);
            self.alibi.note_absence(now, leap - passed);
        } else if passed > SILENCE {
            self.alibi.note_absence(now, Duration::ZERO);
        }
        let running = if passed > FROZEN { Duration::ZERO } else { passed.min(self.running_time()) };
        if !self.is_stopped() {
            self.count_wait(cx, passed - running);
        }
        let spent = if self.is_showing_prompt() { passed } else { running };
        self.state.owed = self.state.owed.saturating_sub(running);
        self.state.clock.run(spent);
        self.clocked_at = now;
        self.follow_node(cx);
    }

    fn count_wait(&mut self, cx: &Context, wait: Duration) {
        let may_be_a_pause = self.they_wait && !self.we_wait() && cx.net.replica().class().is_some();
        let excused = if may_be_a_pause { wait.min(self.patience) } else { Duration::ZERO };
        self.patience -= excused;
        self.waited += wait - excused;
    }

    /// Takes in the state of our disk, our network and the class.
    pub(super) fn follow_node(&mut self, cx: &Context) {
        self.is_class_paused = cx.net.is_class_paused();
        if self.is_class_paused {
            self.patience = PAUSE_HEARD_WITHIN;
            // Nobody loses by going during a pause. One who had gone before it is only given more time.
            if !self.is_silent() {
                self.alibi.note_pause();
            }
        }
        self.is_paused = cx.net.is_paused();
        if self.is_paused {
            self.alibi.note_pause();
        } else if self.is_silent() && self.state.node != cx.net.node() {
            self.alibi.look_around(cx);
        }
    }

    /// Whether the present stage has run out, in a way that we must act on.
    pub(super) fn is_due(&self) -> bool {
        self.state.clock.left.is_zero() && !self.awaits_opponent()
    }

    /// What is left of the opponent's countdown. It doesn't run while the break is on our side.
    pub(super) fn their_countdown(&self) -> Duration {
        if self.alibi.is_broken() { self.state.grace } else { self.state.grace.saturating_sub(self.waited) }
    }

    /// How much longer an interrupted match waits.
    pub(super) fn countdown(&self) -> Duration {
        let left = match self.alibi.is_broken() {
            true => self.state.leeway.max(self.leeway_told).saturating_sub(self.waited),
            false => self.their_countdown(),
        };
        match self.search.and_then(|search| search.ends) {
            Some(ends) => left.min(ends.saturating_sub(self.clocked_at)),
            None => left,
        }
    }

    /// It goes on until we know who is cut off. Otherwise an opponent could use up their own countdown,
    /// hang up, and claim the match before we had found that we were still there.
    pub(super) fn has_run_out(&self, cx: &Context) -> bool {
        self.is_interrupted()
            && !self.is_stopped()
            && self.countdown().is_zero()
            && self.footing(cx) != Footing::Unsure
    }

    /// In a game of turns, the time left for the next move.
    pub(super) fn time_left(&self) -> Option<Duration> {
        matches!(self.state.stage, Stage::OurTurn | Stage::TheirTurn).then_some(self.state.clock.left)
    }

    /// What a spectator is told. After a break on our side, the opponent may be there or not.
    pub(super) fn interruption(&self) -> Option<Interrupted> {
        self.is_interrupted().then(|| Interrupted {
            away: (self.we_wait() && !self.alibi.is_broken()).then_some(self.side.other()),
            countdown_ms: self.countdown().as_millis() as u32,
        })
    }

    pub(super) fn deadline(&self) -> Duration {
        let interrupted = self.is_interrupted();
        let link = match interrupted {
            true if self.is_stopped() || self.countdown().is_zero() => RESEND_EVERY,
            true => self.countdown(),
            false => self.running_time(),
        };
        let runs = !self.awaits_opponent() && (!interrupted || self.is_showing_prompt());
        self.clocked_at + if runs { link.min(self.state.clock.left) } else { link }
    }

    pub(super) fn view(&self, stake: Stake) -> Box<MatchView> {
        let State { stage, clock: Clock { left, allowed }, score_before, .. } = self.state;
        Box::new(MatchView {
            id: self.transcript.id(),
            setup: self.transcript.terms().setup,
            fixture: self.transcript.terms().fixture,
            opponent: self.opponent.clone(),
            side: self.side,
            position: self.transcript.position().clone(),
            stage,
            left,
            allowed,
            countdown: (self.is_interrupted() && stage != Stage::Over).then(|| self.countdown()),
            stake,
            uncounted: None,
            score_before: score_before
                .map(|score| [score.ours, score.theirs].map(|halves| Points { halves })),
        })
    }
}
