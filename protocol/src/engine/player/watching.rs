//! Watching a match between two others.

use std::time::Duration;

use super::context::Context;
use crate::engine::command::Refusal;
use crate::engine::event::{Cause, Event, Interruption, SpectatorView};
use crate::engine::net::{Expense, Spender};
use crate::engine::timers::Timer;
use crate::games::Side;
use crate::games::clock::Pace;
use crate::limits::{CLOCK_LEEWAY, GRACE, REMATCH_WITHIN, RESEND_EVERY, SHARE_RETRY, SILENCE};
use crate::records::{Claim, MatchId, Transcript, Verified};
use crate::wire::{Feed, Message, Status, Watch};
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Watching {
    watched: Option<Watched>,
}

#[derive(Debug)]
struct Watched {
    /// The player whose node we ask.
    host: PlayerId,
    node: Option<NodeId>,
    transcript: Option<Transcript>,
    /// The match's furthest record, which may have steps that we missed.
    record: Option<Verified>,
    shown: Option<SpectatorView>,
    heard: Duration,
    asked_since: Duration,
    ask_at: Duration,
    over: bool,
    /// When the time for the next move runs out, if that is known.
    move_ends: Option<Duration>,
    wait: Option<Wait>,
    loser_cause: Option<Cause>,
}

/// An interruption of the match.
#[derive(Clone, Copy, Debug)]
struct Wait {
    away: Option<Side>,
    /// When the move's clock stopped.
    since: Duration,
    ends: Duration,
}

impl Watched {
    fn new(host: PlayerId, now: Duration) -> Watched {
        Watched {
            host,
            node: None,
            transcript: None,
            record: None,
            shown: None,
            heard: now,
            asked_since: now,
            ask_at: now,
            over: false,
            move_ends: None,
            wait: None,
            loser_cause: None,
        }
    }

    fn players(&self) -> Option<[PlayerId; 2]> {
        Some(self.transcript.as_ref()?.terms().sides.map(|side| side.player))
    }

    /// Whether a feed is of another match between the same two.
    fn is_followed_by(&self, feed: &Feed) -> bool {
        let (Some(terms), Some(players)) = (&feed.terms, self.players()) else { return false };
        self.over
            && feed.match_id != self.transcript.as_ref().map(Transcript::id)
            && players.iter().all(|player| terms.side_of(*player).is_some())
    }

    /// The time by the move's clock, which stands still while the match waits.
    fn clock_time(&self, now: Duration) -> Duration {
        self.wait.map_or(now, |wait| wait.since)
    }

    /// Takes in whom the match waits for and until when, if it does. Any news is to be shown.
    fn set_wait(&mut self, told: Option<(Option<Side>, Duration)>, now: Duration) {
        let since = self.clock_time(now);
        match (self.wait, told) {
            (None, None) => return,
            (Some(wait), Some((away, ends)))
                if wait.away == away && wait.ends.abs_diff(ends) <= CLOCK_LEEWAY =>
            {
                return;
            }
            (Some(_), None) => self.move_ends = self.move_ends.map(|ends| ends + now.saturating_sub(since)),
            (_, Some(_)) => {}
        }
        self.wait = told.map(|(away, ends)| Wait { away, since, ends });
        self.shown = None;
    }

    /// Sets the clock by a feed. Gives whether it has to be shown again, though no step was made.
    fn time_by(&mut self, feed: &Feed, steps_before: Option<usize>, now: Duration) -> bool {
        let Some(transcript) = &self.transcript else { return false };
        let Pace::Turns { per_move: allowed } = Pace::of(transcript.position()) else { return false };
        let (steps, now) = (transcript.steps().len(), self.clock_time(now));
        if steps_before.is_some_and(|before| before < steps) {
            self.move_ends = Some(now + allowed);
        }
        let left = feed.left_ms.filter(|_| feed.from.saturating_add(feed.steps.len()) == steps);
        let Some(told) = left.map(|left| now + Duration::from_millis(left.into()).min(allowed)) else {
            return false;
        };
        // A clock that stands still is told exactly, however long the feed took.
        let leeway = if feed.interruption.is_some() { Duration::from_millis(1) } else { CLOCK_LEEWAY };
        let is_off = self.move_ends.is_none_or(|ends| ends.abs_diff(told) > leeway);
        if is_off {
            self.move_ends = Some(told);
        }
        is_off
    }
}

impl Watching {
    fn under_way(&self) -> Option<&Watched> {
        self.watched.as_ref().filter(|watched| !watched.over)
    }

    /// The node that we ask.
    pub(super) fn partner(&self) -> Option<NodeId> {
        self.under_way()?.node
    }

    pub(super) fn match_id(&self) -> Option<MatchId> {
        Some(self.watched.as_ref()?.transcript.as_ref()?.id())
    }

    pub(super) fn awaits(&self, from: NodeId, feed: &Feed) -> bool {
        let Some(watched) = self.watched.as_ref().filter(|watched| watched.node == Some(from)) else {
            return false;
        };
        let of_our_match = feed.match_id.is_some() && feed.match_id == self.match_id();
        if watched.over {
            // The match's record can overtake the feed that says why it ended.
            return watched.is_followed_by(feed) || (of_our_match && feed.over && feed.timed_out.is_some());
        }
        of_our_match || feed.player == watched.host
    }

    pub(super) fn start(&mut self, cx: &Context, host: PlayerId) -> Result<(), Refusal> {
        if cx.nodes_of(host).is_empty() {
            return Err(Refusal::NotOnline);
        }
        self.watched = Some(Watched::new(host, cx.now()));
        Ok(())
    }

    pub(super) fn stop(&mut self) {
        self.watched = None;
    }

    pub(super) fn on_connected(&mut self, node: NodeId) {
        if let Some(watched) = self.watched.as_mut().filter(|watched| watched.node == Some(node)) {
            watched.ask_at = Duration::ZERO;
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, spender: Spender) {
        let now = cx.now();
        let is_followed = |watched: &&Watched| !watched.over || now < watched.heard + REMATCH_WITHIN;
        match self.watched.as_ref().filter(is_followed).filter(|watched| watched.ask_at <= now) {
            Some(Watched { over: true, .. }) => self.ask_for_rematch(cx, spender),
            Some(_) => {
                self.note_silence(cx);
                self.ask(cx, spender);
            }
            None => {}
        }
        cx.set_timer(Timer::Watch, self.watched.as_ref().filter(is_followed).map(|watched| watched.ask_at));
    }

    /// Once both players have been asked in vain, the match waits for as long as we do.
    fn note_silence(&mut self, cx: &mut Context) {
        if let Some(watched) = &mut self.watched
            && cx.now() >= watched.heard + SILENCE + RESEND_EVERY
        {
            watched.set_wait(Some((None, watched.heard + SILENCE + GRACE)), cx.now());
            self.show(cx);
        }
    }

    fn ask_for_rematch(&mut self, cx: &mut Context, spender: Spender) {
        let (Some(watched), now) = (&mut self.watched, cx.now()) else { return };
        watched.ask_at = now + RESEND_EVERY;
        let plays = |player: &PlayerId| {
            cx.net.presences.current(*player, now).is_some_and(|it| it.status == Status::Playing)
        };
        if watched.players().is_some_and(|players| players.iter().all(plays))
            && let Some(node) = watched.node.filter(|node| cx.reaches(*node))
            && (node == cx.net.node() || cx.net.afford(spender, Expense::Request, now))
        {
            cx.send(node, Message::Watch(Watch { match_id: None, have: 0, player: watched.host }));
        }
    }

    fn ask(&mut self, cx: &mut Context, spender: Spender) {
        let Some(watched) = &mut self.watched else { return };
        let now = cx.now();
        watched.ask_at = now + RESEND_EVERY;
        let patience = if watched.transcript.is_some() { GRACE } else { SILENCE };
        if now >= watched.heard + SILENCE + patience {
            return self.end(cx);
        }
        if let Some(terms) = watched.transcript.as_ref().map(Transcript::terms) {
            let other = terms.side(terms.side_of(watched.host).map_or(Side::First, Side::other)).player;
            let is_in_reach = |player| cx.nodes_of(player).first().is_some_and(|node| cx.reaches(*node));
            let is_silent = now >= watched.heard.max(watched.asked_since) + SILENCE;
            if is_silent || (!is_in_reach(watched.host) && is_in_reach(other)) {
                watched.host = other;
                watched.asked_since = now;
            }
        }
        let host = watched.host;
        watched.node = cx.nodes_of(host).first().copied();
        let Some(node) = watched.node else { return };
        if !cx.reaches(node) {
            if watched.transcript.is_none() && now >= watched.heard + SILENCE {
                let obstacle = cx.net.obstacle(host, node, now);
                self.end(cx);
                return cx.report_no_path(host, obstacle);
            }
            return cx.reach(node, cx.net.presences.whereabouts(host, node));
        }
        if node != cx.net.node() && !cx.net.afford(spender, Expense::Request, now) {
            watched.ask_at = now + SHARE_RETRY;
            return;
        }
        let match_id = watched.transcript.as_ref().map(Transcript::id);
        let have = watched.transcript.as_ref().map_or(0, |transcript| transcript.steps().len());
        cx.send(node, Message::Watch(Watch { match_id, have, player: host }));
    }

    pub(super) fn on_feed(&mut self, cx: &mut Context, from: NodeId, feed: &Feed) {
        let Some(watched) = &mut self.watched else { return };
        if watched.is_followed_by(feed) {
            *watched = Watched { node: watched.node, ..Watched::new(watched.host, cx.now()) };
        }
        let steps_before = watched.transcript.as_ref().map(|transcript| transcript.steps().len());
        if let (None, Some(terms)) = (&watched.transcript, &feed.terms) {
            watched.transcript = terms.side_of(watched.host).map(|_| Transcript::new(terms.clone()));
        }
        if watched.transcript.as_ref().map(Transcript::id) != feed.match_id {
            return;
        }
        if let Some(transcript) = &mut watched.transcript
            && let Some(known) = transcript.steps().len().checked_sub(feed.from)
            && feed.steps.iter().skip(known).any(|step| transcript.accept(step.clone()).is_err())
        {
            // What came before it is sound, and the other player may send the rest.
            cx.net.peers.refuse(cx.out, from, "a step in a feed is illegal or forged");
            return self.show(cx);
        }
        watched.heard = cx.now();
        if let Some(timed_out) = feed.timed_out.filter(|_| feed.over) {
            watched.loser_cause = Some(if timed_out { Cause::TimedOut } else { Cause::Resigned });
        }
        let ends = |ms: u32| cx.now() + Duration::from_millis(ms.into()).min(GRACE);
        watched.set_wait(feed.interruption.map(|it| (it.away, ends(it.countdown_ms))), cx.now());
        if watched.time_by(feed, steps_before, cx.now()) {
            watched.shown = None;
        }
        if feed.over { self.end(cx) } else { self.show(cx) }
    }

    fn end(&mut self, cx: &mut Context) {
        match &mut self.watched {
            Some(Watched { transcript: Some(_), over, .. }) => {
                *over = true;
                self.show(cx);
            }
            _ => {
                self.watched = None;
                cx.tell(Event::Refused(Refusal::NotPlaying));
            }
        }
    }

    /// A record of the watched match has its result.
    pub(super) fn on_record(&mut self, cx: &mut Context, record: &Verified) {
        if let (Some(watched), Claim::Match(played)) = (&mut self.watched, record.claim()) {
            // Anyone who watches could publish a part, but only a player countersigns.
            watched.over |= played.countersigned;
            watched.record = Some(record.clone());
        }
        self.show(cx);
    }

    fn show(&mut self, cx: &mut Context) {
        let Some(Watched {
            transcript: Some(transcript),
            record,
            shown,
            over,
            move_ends,
            wait,
            loser_cause,
            ..
        }) = &mut self.watched
        else {
            return;
        };
        let (id, terms) = (transcript.id(), transcript.terms());
        let positions = record.as_ref().filter(|_| *over).and_then(Verified::positions);
        let further = positions.and_then(|all| all.into_iter().skip(transcript.steps().len()).next_back());
        let watched = SpectatorView {
            id,
            setup: terms.setup,
            players: terms.sides.map(|side| side.player),
            names: terms.sides.map(|side| cx.describe(side.player).map(|player| player.name)),
            position: further.unwrap_or_else(|| transcript.position().clone()),
            over: *over,
            outcomes: terms.sides.map(|side| cx.net.replica().outcome(id, side.player).filter(|_| *over)),
            bots: terms.sides.map(|side| side.bot),
            clock: None,
            interruption: None,
            loser_cause: *loser_cause,
        };
        if shown.as_ref() != Some(&watched) {
            *shown = Some(watched.clone());
            let clock = match (*move_ends, Pace::of(&watched.position)) {
                (Some(ends), Pace::Turns { per_move: allowed }) if !*over => {
                    Some((ends.saturating_sub(wait.map_or(cx.now(), |wait| wait.since)), allowed))
                }
                _ => None,
            };
            let interruption = wait
                .filter(|_| !*over)
                .map(|wait| Interruption { away: wait.away, countdown: wait.ends.saturating_sub(cx.now()) });
            cx.tell(Event::SpectatorView(Box::new(SpectatorView { clock, interruption, ..watched })));
        }
    }
}
