//! The party that a player leads: its stages, and what ends each.

mod audience;
mod members;
mod progress;
mod round;

use std::sync::Arc;
use std::time::Duration;

use self::audience::Audience;
use self::members::Members;
pub(in crate::engine::player) use self::progress::Progress;
use self::round::{OpenRound, Receipt};
use super::stopwatch::Stopwatch;
use crate::engine::command::Refusal;
use crate::engine::party::{Lead, PartyOptions, PartyRefusal, PartyStage};
use crate::engine::player::context::{Context, Me};
use crate::engine::timers::Timer;
use crate::games::party::{Kind, Script};
use crate::limits::*;
use crate::records::{Answer, Party, PartyId, PartyPlan, Verified};
use crate::text::tidy;
use crate::wire::{Leads, Message, Moment, PartyFeed, PartyMessage};
use crate::{NodeId, PlayerId};

enum Stage {
    Gathering,
    Ready,
    Open(Box<OpenRound>),
    Results,
    Over,
}

struct Led {
    id: PartyId,
    progress: Progress,
    /// Tells this run of the party from any before a restart.
    run: u64,
    stage: Stage,
    clock: Stopwatch,
    members: Members,
    audience: Audience,
    /// After a restart: whether the party's record has yet to be read, and whether the players are awaited.
    is_loading: bool,
    awaits_players: bool,
    /// When the party's record was last signed.
    recorded_at: Duration,
    settled_at: Duration,
}

#[derive(Default)]
pub(in crate::engine) struct Leading(Option<Box<Led>>);

impl Leading {
    pub(in crate::engine::player) fn id(&self) -> Option<PartyId> {
        Some(self.0.as_ref()?.id)
    }

    pub(super) fn plan(&self) -> Option<PartyPlan> {
        Some(self.0.as_ref()?.progress.plan)
    }

    /// `None` once the party is over.
    pub(super) fn progress(&self) -> Option<&Progress> {
        self.0.as_ref().filter(|led| !matches!(led.stage, Stage::Over)).map(|led| &led.progress)
    }

    /// What the player's presence holds.
    pub(in crate::engine::player) fn announced(&self) -> Option<Leads> {
        let it = self.progress()?;
        Some(Leads { plan: it.plan, title: it.title(), rounds: it.script.rounds(), started: it.started })
    }

    pub(in crate::engine::player) fn followers(&self) -> impl Iterator<Item = NodeId> {
        self.0.iter().flat_map(|led| led.audience.nodes())
    }

    pub(super) fn restore(&mut self, cx: &mut Context, me: &Me, progress: Option<Progress>) {
        let progress = progress.filter(|it| it.plan.leader == me.id && it.is_sound());
        self.0 = progress.map(|progress| Led::new(cx, progress).into());
    }

    pub(super) fn open(
        &mut self,
        cx: &mut Context,
        me: &Me,
        script: Script,
        options: PartyOptions,
    ) -> Result<(), Refusal> {
        cx.net.replica().check_party(me.id, script.kind())?;
        check_teams(options.teams)?;
        if tidy(&options.title, usize::MAX).is_some_and(|title| title.chars().count() > MAX_TITLE_CHARS) {
            return Err(PartyRefusal::TitleLength.into());
        }
        let script = Arc::new(script.tidied().map_err(PartyRefusal::Script)?);
        let progress = Progress {
            plan: PartyPlan {
                kind: script.kind(),
                leader: me.id,
                at: cx.out.clocks().wall,
                nonce: cx.out.nonce(),
            },
            script,
            options,
            secret: cx.out.nonce(),
            started: false,
            round: 0,
            shows_results: false,
            closed: 0,
            paused: false,
            raced: Duration::ZERO,
        };
        self.0 = Some(Led::new(cx, progress).into());
        Ok(())
    }

    /// Rounds count from 1 here, as they do for clients.
    pub(super) fn is_at(&self, round: usize, stage: PartyStage) -> bool {
        self.0.as_ref().filter(|led| led.progress.round + 1 == round).is_some_and(|led| match led.stage {
            Stage::Ready => stage == PartyStage::Ready,
            Stage::Open(_) => stage == PartyStage::Open,
            Stage::Results => stage == PartyStage::Results,
            Stage::Gathering | Stage::Over => false,
        })
    }

    pub(super) fn obey(&mut self, cx: &mut Context, me: &Me, lead: Lead) -> Result<(), Refusal> {
        self.0.as_mut().ok_or(PartyRefusal::NotLeading)?.obey(cx, me, lead)
    }

    /// The time for which the machine slept or stalled is no part of any stage, since no answer could arrive in it.
    pub(in crate::engine::player) fn wake(&mut self, cx: &Context) {
        if let Some(led) = self.0.as_mut().filter(|led| cx.now() > led.settled_at + FROZEN) {
            led.clock.set_running(false, led.settled_at);
        }
    }

    /// Catches up with who is here.
    pub(in crate::engine::player) fn follow(&mut self, cx: &Context) {
        if let Some(led) = self.0.as_mut().filter(|led| !led.is_loading) {
            led.review_members(cx);
        }
    }

    pub(in crate::engine) fn on_follow(
        &mut self,
        cx: &Context,
        from: NodeId,
        serial: Option<u64>,
        player: Option<PlayerId>,
    ) {
        let Some(led) = &mut self.0 else { return };
        led.audience.on_follow(from, serial, cx.now());
        if let Some(player) = player.filter(|_| !led.is_loading) {
            led.members.admit(cx, &led.progress.plan, player);
        }
    }

    pub(in crate::engine) fn on_answer(
        &mut self,
        cx: &mut Context,
        from: NodeId,
        round: usize,
        answer: Answer,
    ) {
        let Some(led) = self.0.as_mut().filter(|led| led.progress.round == round) else { return };
        let Stage::Open(open) = &mut led.stage else { return };
        let (player, signature) = (answer.player, answer.signature);
        if !led.members.has(player) {
            led.members.admit(cx, &led.progress.plan, player);
        }
        if !led.members.has(player) {
            return;
        }
        match open.take(answer, led.clock.elapsed(cx.now()), cx.now()) {
            Receipt::Received => cx.send(from, Message::Party(PartyMessage::Received { player, signature })),
            Receipt::TooMany => {}
            Receipt::Junk => {
                cx.net.peers.refuse(cx.out, from, "an answer isn't signed, or is none to its round")
            }
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me) {
        let due = self.0.as_mut().and_then(|led| led.settle(cx, me));
        cx.set_timer(Timer::Leading, due);
    }
}

fn check_teams(teams: u8) -> Result<(), PartyRefusal> {
    if teams == 0 || PARTY_TEAMS.contains(&teams) { Ok(()) } else { Err(PartyRefusal::Teams) }
}

impl Led {
    fn new(cx: &mut Context, progress: Progress) -> Led {
        Led {
            id: progress.plan.id(),
            run: cx.net.next_counter(),
            stage: match (progress.started, progress.shows_results) {
                (false, _) => Stage::Gathering,
                (true, false) => Stage::Ready,
                // The last round's records have ended the party for everyone else.
                (true, true) if progress.is_at_last_round() => Stage::Over,
                (true, true) => Stage::Results,
            },
            clock: Stopwatch::default(),
            members: Members::default(),
            audience: Audience::default(),
            is_loading: progress.started,
            awaits_players: progress.started,
            recorded_at: Duration::ZERO,
            settled_at: cx.now(),
            progress,
        }
    }

    fn review_members(&mut self, cx: &Context) {
        if matches!(self.stage, Stage::Over) {
            return;
        }
        self.members.review(cx, &self.progress.plan);
        if !self.progress.started {
            self.members.forget_the_absent();
        }
    }

    fn obey(&mut self, cx: &mut Context, me: &Me, lead: Lead) -> Result<(), Refusal> {
        let elapsed = self.clock.elapsed(cx.now());
        match (lead, &mut self.stage) {
            (_, Stage::Over) => return Err(PartyRefusal::NotLeading.into()),
            _ if self.is_loading || cx.net.is_paused() => return Err(Refusal::Paused),
            (Lead::Wait(waits), stage) => {
                self.progress.options.waits = waits;
                if matches!(stage, Stage::Results) {
                    self.clock = Stopwatch::default();
                }
            }
            (Lead::Teams(teams), Stage::Gathering) => {
                check_teams(teams)?;
                self.progress.options.teams = teams;
            }
            (Lead::Scoring(scoring), Stage::Gathering) => self.progress.options.scoring = scoring,
            (Lead::Start, Stage::Gathering) => self.start(cx, me)?,
            (Lead::End, Stage::Gathering) => self.enter(Stage::Over),
            (_, Stage::Gathering) => return Err(PartyRefusal::NotStarted.into()),
            (Lead::Start | Lead::Teams(_) | Lead::Scoring(_), _) => return Err(PartyRefusal::Started.into()),
            (Lead::Pause(paused), _) => self.progress.paused = paused,
            (Lead::Skip, Stage::Results) => return Err(PartyRefusal::NoRound.into()),
            (Lead::Skip, _) => self.go_to_next_round(cx, me),
            (Lead::End, Stage::Open(open)) if open.task.kind() == Kind::Race => {
                open.cut_short(elapsed);
                self.progress.paused = false;
            }
            (Lead::End, _) => self.end(cx, me),
            // Answers that are on their way still count.
            (Lead::Next, Stage::Open(open)) => {
                open.cut_short(elapsed);
                self.progress.paused = false;
            }
            (Lead::Next, _) => {
                self.progress.paused = false;
                self.move_on(cx, me);
            }
        }
        Ok(())
    }

    fn start(&mut self, cx: &mut Context, me: &Me) -> Result<(), Refusal> {
        cx.net.replica().check_party(me.id, self.progress.plan.kind)?;
        self.review_members(cx);
        if !PARTY_PLAYERS.contains(&self.members.here().len()) {
            return Err(PartyRefusal::TooFew.into());
        }
        self.progress.started = true;
        self.record_party(cx, me, None);
        self.enter(Stage::Ready);
        Ok(())
    }

    fn enter(&mut self, stage: Stage) {
        self.progress.shows_results = matches!(stage, Stage::Results);
        (self.stage, self.clock, self.awaits_players) = (stage, Stopwatch::default(), false);
    }

    fn move_on(&mut self, cx: &mut Context, me: &Me) {
        match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Ready => match OpenRound::of(&self.progress) {
                Some(open) => {
                    self.enter(Stage::Open(open.into()));
                    self.clock = Stopwatch::at(self.progress.raced);
                }
                None => self.end(cx, me),
            },
            Stage::Open(open) => self.close(cx, me, *open),
            // The last round's records have said that the party is over.
            Stage::Results if self.progress.is_at_last_round() => self.enter(Stage::Over),
            Stage::Results => self.go_to_next_round(cx, me),
            stage @ (Stage::Gathering | Stage::Over) => self.stage = stage,
        }
    }

    fn go_to_next_round(&mut self, cx: &mut Context, me: &Me) {
        if self.progress.is_at_last_round() {
            return self.end(cx, me);
        }
        self.progress.round += 1;
        self.enter(Stage::Ready);
    }

    fn close(&mut self, cx: &mut Context, me: &Me, open: OpenRound) {
        if self.members.has_new() {
            self.record_party(cx, me, None);
        }
        self.progress.closed += 1;
        let parts = open.close(&self.progress).into_parts();
        match parts.iter().map(|part| Verified::sign(part, &me.key)).collect::<Result<Vec<_>, _>>() {
            // One at a time, so that each is gossiped.
            Ok(parts) => parts.into_iter().for_each(|part| cx.net.publish(cx.out, vec![part])),
            Err(error) => {
                tracing::error!(%error, "a round can't be recorded");
                self.progress.closed -= 1;
                return self.go_to_next_round(cx, me);
            }
        }
        // A race has no answers to show, so its podium comes at once.
        self.enter(if self.progress.plan.kind == Kind::Race { Stage::Over } else { Stage::Results });
    }

    fn end(&mut self, cx: &mut Context, me: &Me) {
        self.record_party(cx, me, Some(self.progress.closed));
        self.enter(Stage::Over);
    }

    fn record_party(&mut self, cx: &mut Context, me: &Me, ended_after: Option<usize>) {
        let before = cx.net.replica().party_records().party(self.id);
        let party = Party {
            plan: self.progress.plan,
            version: before.map_or(0, |before| before.version.saturating_add(1)),
            is_void: before.is_some_and(|before| before.is_void),
            title: self.progress.title(),
            members: self.members.for_record(self.progress.options.teams),
            ended_after,
        };
        self.recorded_at = cx.now();
        cx.net.publish(cx.out, Verified::sign(&party, &me.key).into_iter().collect());
    }

    /// How long the stage lasts, as the players are told it.
    fn allowed(&self) -> Option<Duration> {
        match &self.stage {
            Stage::Gathering | Stage::Over => None,
            Stage::Results if self.progress.options.waits => None,
            Stage::Ready | Stage::Results if self.awaits_players => Some(PLAYERS_BACK_WITHIN),
            Stage::Ready => Some(READY_TIMES[self.progress.round.min(1)]),
            Stage::Open(open) => Some(open.allowed()),
            Stage::Results => Some(RESULTS_TIME),
        }
    }

    /// The time on the clock at which the stage ends.
    fn ends_at(&self) -> Option<Duration> {
        let Stage::Open(open) = &self.stage else { return self.allowed() };
        let have_all_answered = (1..=open.count_answered(&self.members)).contains(&self.members.here().len());
        Some(if have_all_answered { Duration::ZERO } else { open.allowed() + LINK_ALLOWANCE })
    }

    /// How many players are in the party just now, at nodes that take its feed.
    fn count_in_touch(&self) -> usize {
        self.members.nodes().filter(|node| self.audience.has(*node)).count()
    }

    /// Whether the clock stands still. It does so with no player in touch, since a leader whose network has
    /// failed would otherwise go through every round alone.
    fn is_stopped(&self, cx: &Context) -> bool {
        let is_held = match &self.stage {
            Stage::Open(open) if open.is_cut_short() => false,
            Stage::Ready | Stage::Open(_) if self.count_in_touch() == 0 => true,
            _ => cx.net.is_class_paused(),
        };
        is_held || self.progress.paused || self.is_loading || cx.net.is_paused()
    }

    /// Does what is due, and gives when more is.
    fn settle(&mut self, cx: &mut Context, me: &Me) -> Option<Duration> {
        let now = cx.now();
        if self.is_loading && cx.net.is_loaded() {
            let party = cx.net.replica().party_records().party(self.id);
            (self.members, self.is_loading) = (Members::restore(party.map_or(&[], |it| &it.members)), false);
            self.review_members(cx);
        }
        // Nobody is shown the party of a leader who has been removed.
        if cx.net.is_loaded() && cx.hides(me.id) && !matches!(self.stage, Stage::Over) {
            self.enter(Stage::Over);
        }
        if self.awaits_players && !self.is_loading && self.count_in_touch() == self.members.count() {
            (self.awaits_players, self.clock) = (false, Stopwatch::default());
        }
        if !self.is_stopped(cx) && self.ends_at().is_some_and(|end| self.clock.elapsed(now) >= end) {
            self.move_on(cx, me);
        }
        let is_stopped = self.is_stopped(cx);
        self.clock.set_running(!is_stopped, now);
        self.settled_at = now;
        let elapsed = self.clock.elapsed(now);
        let is_racing = matches!(self.stage, Stage::Open(_)) && self.progress.plan.kind == Kind::Race;
        if is_racing && elapsed >= self.progress.raced + RESEND_EVERY {
            self.progress.raced = elapsed;
        }
        let is_under_way = !matches!(self.stage, Stage::Gathering | Stage::Over);
        if is_under_way && self.members.has_new() && now >= self.recorded_at + LATE_JOINS_EVERY {
            self.record_party(cx, me, None);
        }
        let feed_at = self.audience.settle(cx, self.feed(elapsed, is_stopped && is_under_way));
        self.ends_at().and_then(|end| self.clock.reaches(end)).into_iter().chain(feed_at).min()
    }

    fn feed(&self, elapsed: Duration, paused: bool) -> PartyFeed {
        let (moment, open) = match &self.stage {
            Stage::Gathering => (Moment::Gathering, None),
            Stage::Ready => (Moment::Ready, None),
            Stage::Open(open) => (Moment::Open(open.prompt.clone(), open.seal), Some(open)),
            Stage::Results => (Moment::Closed, None),
            Stage::Over => (Moment::Over, None),
        };
        PartyFeed {
            party: self.id,
            run: self.run,
            serial: 0,
            moment,
            round: self.progress.round,
            rounds: self.progress.script.rounds(),
            closed: self.progress.closed,
            elapsed_ms: elapsed.as_millis() as u32,
            allowed_ms: self.allowed().map(|allowed| allowed.as_millis() as u32),
            paused,
            waits: self.progress.options.waits,
            teams: self.progress.options.teams,
            scoring: self.progress.options.scoring,
            players: self.members.here().len(),
            answered: open.map_or(0, |open| open.count_answered(&self.members)),
            racing: open.map(|open| open.racing()).unwrap_or_default(),
        }
    }
}
