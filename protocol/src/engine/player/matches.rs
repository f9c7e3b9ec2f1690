//! How a player's match starts, goes on and ends.

use std::collections::VecDeque;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::context::{Context, Me};
use super::link::{Link, opponent_nodes, prove, send_to_opponent};
use super::live::Live;
use crate::engine::command::Refusal;
use crate::engine::event::{Cause, Cue, Ended, Event, Player, Stage};
use crate::engine::io::Write;
use crate::engine::timers::Timer;
use crate::games::{Action, Seat, Setup};
use crate::limits::{JOURNAL_EVERY, MAX_RECENT_MATCHES, RECORDED_WAIT, SILENCE, STALE_WAIT};
use crate::records::{Claim, Forfeit, MatchId, Signed, Terms, Transcript, Verified};
use crate::replica::Outcome;
use crate::wire::{Beat, InviteId, Message, Status};
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Matches {
    playing: Option<Playing>,
    /// The newest first.
    recent: VecDeque<Recent>,
    /// The steps of one that has just ended, until its spectators have been told.
    finished: Option<Transcript>,
}

#[derive(Debug)]
struct Playing {
    live: Live,
    link: Link,
    saved_at: Duration,
    /// Whether the client was last told that the match is interrupted.
    interrupted: bool,
}

/// What a challenge has come to.
pub(super) struct Agreement {
    pub(super) terms: Terms,
    pub(super) opponent: Player,
    pub(super) node: NodeId,
}

/// A match that ended lately.
#[derive(Debug)]
pub(super) struct Recent {
    pub(super) ended: Ended,
    pub(super) opponent: PlayerId,
    node: NodeId,
    pub(super) setup: Setup,
    pub(super) we_started: bool,
    /// Our answer to an opponent who doesn't know yet.
    last_beat: Beat,
}

/// A match, and who is at its other end.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub(super) id: MatchId,
    pub(super) opponent: PlayerId,
    pub(super) node: NodeId,
}

/// What an ending leaves in the replica.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trace {
    /// A record, if both have made a step.
    Record,
    /// The opponent gave up before our first step reached them.
    Nothing,
}

impl Playing {
    fn save(&mut self, cx: &mut Context, me: &Me) {
        self.saved_at = cx.now();
        cx.out.write(Write::Journal(me.id, Some(self.live.journal(cx.out.clocks()))));
    }

    fn cue(&self, cx: &mut Context, cue: Cue) {
        let mut view = self.live.view();
        let (replica, terms) = (cx.net.replica(), self.live.transcript.terms());
        // The organiser can seat, rename or remove a player in mid-match.
        if replica.class().is_some() {
            view.opponent.name =
                replica.label(view.opponent.id).unwrap_or_else(|| Player::NAMELESS.to_owned());
            let players = terms.sides.map(|side| side.player);
            view.uncounted = replica.foresee(Some(view.id), players, terms.setup.game(), terms.at);
        }
        cx.tell(Event::Match(cue, view));
    }
}

/// Cuts a restarted player's wait short while the opponent seems to have left: the journal is old,
/// or the match has a record. Neither is proof, since clocks jump and any spectator can publish the
/// steps, so an opponent who shows as playing is waited for. Gives whether the wait has changed.
fn review_search(cx: &Context, live: &mut Live) -> bool {
    let Some(search) = &mut live.search else { return false };
    let presence = cx.net.presences().current(live.opponent.id, cx.now());
    // They may have left without our last step.
    let steps = cx.net.replica().steps_of(live.transcript.id());
    let recorded = steps.is_some_and(|steps| steps + 1 >= live.transcript.steps().len());
    // Wi-Fi can take longer to come up than the wait lasts.
    let on_a_network =
        cx.net.peers().count() > 0 || cx.net.paths().addresses().iter().any(|it| !it.ip().is_loopback());
    if !on_a_network {
        search.since = cx.now();
    }
    let wait = match presence {
        Some(presence) if presence.status == Status::Playing => None,
        _ if recorded => Some(RECORDED_WAIT),
        _ => (search.stale && on_a_network).then_some(STALE_WAIT),
    };
    let ends = wait.map(|wait| search.since + wait);
    std::mem::replace(&mut search.ends, ends) != ends
}

fn result(cx: &Context, id: MatchId, player: PlayerId, cause: Cause, their_cause: Option<Cause>) -> Ended {
    let replica = cx.net.replica();
    let outcome = replica.outcome(id, player).unwrap_or(Outcome::Aborted);
    Ended {
        id,
        outcome,
        cause,
        recall: replica.recall(id, player),
        uncounted: replica.uncounted(id),
        their_cause,
    }
}

/// What may be asked of it.
impl Matches {
    fn live(&self) -> Option<&Live> {
        self.playing.as_ref().map(|playing| &playing.live)
    }

    pub(super) fn transcript(&self) -> Option<&Transcript> {
        self.live().map(|live| &live.transcript)
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.live()?.time_left()
    }

    pub(super) fn live_table(&self) -> Option<Table> {
        self.live().map(|live| Table {
            id: live.transcript.id(),
            opponent: live.opponent.id,
            node: live.state.node,
        })
    }

    /// The match that is live or has just ended.
    pub(super) fn table(&self) -> Option<Table> {
        let last =
            self.last().map(|last| Table { id: last.ended.id, opponent: last.opponent, node: last.node });
        self.live_table().or(last)
    }

    pub(super) fn last(&self) -> Option<&Recent> {
        self.recent.front()
    }

    pub(super) fn is_live(&self, id: MatchId) -> bool {
        self.transcript().is_some_and(|transcript| transcript.id() == id)
    }

    pub(super) fn is_recent(&self, id: MatchId) -> bool {
        self.recent.iter().any(|recent| recent.ended.id == id)
    }

    /// Whether the live match came of that challenge of ours.
    pub(super) fn came_of(&self, node: NodeId, invite: InviteId) -> bool {
        self.live().is_some_and(|live| {
            live.state.node == node
                && InviteId::committing_to(live.transcript.terms().side(live.seat).nonce) == invite
        })
    }

    pub(super) fn take_finished(&mut self) -> Option<Transcript> {
        self.finished.take()
    }
}

/// The player's own doings, and the clocks'.
impl Matches {
    pub(super) fn start(
        &mut self,
        cx: &mut Context,
        me: &Me,
        Agreement { terms, opponent, node }: Agreement,
    ) {
        let addresses = cx.net.presences().addresses(opponent.id, node);
        if let Some((mut live, cue)) = Live::start(terms, opponent, node, cx.out.clocks()) {
            live.state.addresses = addresses;
            self.take_seat(cx, me, live, Some(cue));
        }
    }

    pub(super) fn resume(&mut self, cx: &mut Context, me: &Me, journal: &[u8]) {
        let Some(mut live) = Live::restore(journal, &me.key, cx.out.clocks()) else {
            tracing::warn!(player = %me.id, "dropped a journal that can't be resumed");
            return cx.out.write(Write::Journal(me.id, None));
        };
        let (id, replica) = (live.transcript.id(), cx.net.replica());
        let forfeited = replica.has_forfeit(id, live.opponent.id);
        let closed = forfeited || replica.countersigner(id) == Some(live.seat.other());
        let turn = live.state.stage == Stage::OurTurn && !closed && !live.state.grace.is_zero();
        review_search(cx, &mut live);
        self.take_seat(cx, me, live, turn.then_some(Cue::Turn));
        if closed {
            self.end(cx, me, if forfeited { Cause::OpponentLeft } else { Cause::Interrupted });
        }
        self.run_clocks(cx, me);
        // An opponent on this node can answer before the usual settling, which would then see no
        // interruption begin or end, and leave the client counting down.
        self.settle(cx, me);
    }

    fn take_seat(&mut self, cx: &mut Context, me: &Me, live: Live, cue: Option<Cue>) {
        let link = Link::new(cx, me, live.transcript.id());
        self.playing = Some(Playing { live, link, saved_at: cx.now(), interrupted: false });
        self.advance(cx, me, [Cue::Started].into_iter().chain(cue));
        self.send_beat(cx);
    }

    /// Leaves the match in its journal, and gives that.
    pub(super) fn suspend(&mut self, cx: &mut Context, me: &Me) -> Option<Vec<u8>> {
        let mut playing = self.playing.take()?;
        playing.save(cx, me);
        Some(playing.live.journal(cx.out.clocks()))
    }

    /// Follows any change to the match: tells the client, and journals it or ends it.
    fn advance(&mut self, cx: &mut Context, me: &Me, cues: impl IntoIterator<Item = Cue>) {
        let Some(playing) = &mut self.playing else { return };
        for cue in cues {
            playing.cue(cx, cue);
        }
        if playing.live.transcript.is_over() {
            self.end(cx, me, Cause::PlayedOut);
        } else {
            playing.save(cx, me);
        }
    }

    fn send_beat(&mut self, cx: &mut Context) {
        if let Some(Playing { live, link, .. }) = &mut self.playing {
            link.send_beat(cx, live);
        }
    }

    pub(super) fn act(&mut self, cx: &mut Context, me: &Me, action: &Action) -> Result<(), Refusal> {
        let cues = self.playing.as_mut().ok_or(Refusal::NoMatch)?.live.act(&me.key, action)?;
        self.advance(cx, me, cues);
        self.send_beat(cx);
        Ok(())
    }

    pub(super) fn draft(&mut self, action: &Action) {
        if let Some(playing) = &mut self.playing {
            playing.live.draft(action);
        }
    }

    pub(super) fn hide(&mut self, cx: &mut Context) {
        if let Some(playing) = &mut self.playing
            && playing.live.state.stage == Stage::Show
            && let Some(cue) = playing.live.next_stage()
        {
            playing.cue(cx, cue);
        }
    }

    pub(super) fn resign(&mut self, cx: &mut Context, me: &Me) -> Option<()> {
        let interrupted = self.live()?.is_interrupted();
        self.end(cx, me, if interrupted { Cause::Interrupted } else { Cause::Resigned });
        Some(())
    }

    /// It must run before anything else touches the match, so that nothing is done out of time.
    pub(super) fn run_clocks(&mut self, cx: &mut Context, me: &Me) {
        let Some(Playing { live, .. }) = &mut self.playing else { return };
        live.run_clocks(cx.out.clocks());
        if live.is_interrupted() && live.countdown().is_zero() {
            return self.end(cx, me, Cause::Interrupted);
        }
        if !live.is_due() {
            return;
        }
        match live.state.stage {
            Stage::OurTurn if live.is_interrupted() => self.end(cx, me, Cause::Interrupted),
            Stage::OurTurn => self.end(cx, me, Cause::TimedOut),
            Stage::Answer => {
                let cues = live.answer_as_drafted(&me.key);
                self.advance(cx, me, cues);
                self.send_beat(cx);
            }
            _ => {
                let cue = live.next_stage();
                self.advance(cx, me, cue);
            }
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me) {
        let Some(playing) = &mut self.playing else { return cx.set_timer(Timer::Match, None) };
        let recounted = review_search(cx, &mut playing.live);
        let interrupted = playing.live.is_interrupted();
        if std::mem::replace(&mut playing.interrupted, interrupted) != interrupted || recounted {
            playing.cue(cx, if interrupted { Cue::Interrupted } else { Cue::Resumed });
            playing.link.hurry();
        }
        let beat_at = playing.link.settle(cx, &playing.live);
        if cx.now() >= playing.saved_at + JOURNAL_EVERY {
            playing.save(cx, me);
        }
        cx.set_timer(Timer::Match, Some(playing.live.deadline().min(beat_at)));
    }

    fn end(&mut self, cx: &mut Context, me: &Me, cause: Cause) {
        self.conclude(cx, me, cause, Trace::Record);
    }

    fn conclude(&mut self, cx: &mut Context, me: &Me, cause: Cause, trace: Trace) {
        let Some(Playing { mut live, link, .. }) = self.playing.take() else { return };
        let terms = live.transcript.terms();
        let record = live.transcript.seal(&me.key).filter(|_| trace == Trace::Record);
        let we_left = record.is_some() && matches!(cause, Cause::Resigned | Cause::TimedOut);
        let forfeit = we_left.then(|| Forfeit::sign(&me.key, terms));
        let signed_forfeit = forfeit.as_ref().map(|forfeit| ByteBuf::from(forfeit.bytes()));
        let last_beat = Beat {
            over: true,
            forfeit: signed_forfeit,
            timed_out: we_left.then_some(cause == Cause::TimedOut),
            ..link.beat(&live)
        };
        send_to_opponent(cx, &live, &last_beat);
        cx.out.write(Write::Journal(me.id, None));
        let we_played_it_out = cause == Cause::PlayedOut && live.transcript.turn() != live.seat;
        match record {
            Some(record) if we_played_it_out => cx.net.publish_unless_countersigned(cx.out, record),
            record => cx.net.publish(cx.out, record.into_iter().chain(forfeit).collect()),
        }
        let ended = result(cx, live.transcript.id(), me.id, cause, live.their_cause);
        tracing::info!(id = %ended.id, outcome = ?ended.outcome, ?cause, "match ended");
        self.recent.push_front(Recent {
            ended,
            opponent: live.opponent.id,
            node: live.state.node,
            setup: terms.setup,
            we_started: live.seat == Seat::First,
            last_beat,
        });
        self.recent.truncate(MAX_RECENT_MATCHES);
        if std::mem::replace(&mut live.state.stage, Stage::Over) != Stage::Over {
            cx.tell(Event::Match(Cue::Changed, live.view()));
        }
        cx.tell(Event::Ended(ended));
        self.finished = Some(live.transcript);
    }
}

/// News of the opponent.
impl Matches {
    /// A node has just connected or shown itself. If it is the opponent's, no time is lost.
    pub(super) fn greet(&mut self, cx: &Context, node: NodeId) {
        if let Some(playing) = &mut self.playing
            && opponent_nodes(cx, &playing.live).contains(&node)
        {
            playing.link.hurry();
        }
    }

    pub(super) fn on_disconnected(&mut self, node: NodeId, now: Duration) {
        if let Some(Playing { live, .. }) = self.playing.as_mut().filter(|it| it.live.state.node == node) {
            live.silent_at = live.silent_at.min(now);
        }
    }

    /// Takes the opponent's step if it is the next one, and answers it if we had ours ready. Gives
    /// `false` if it is illegal or forged.
    fn receive_step(&mut self, cx: &mut Context, me: &Me, count: usize, step: Signed) -> bool {
        let Some(Playing { live, .. }) = &mut self.playing else { return true };
        if count != live.transcript.steps().len() + 1 {
            return true;
        }
        let Some(cues) = live.receive(&me.key, step) else { return false };
        let answered = live.transcript.steps().len() > count;
        self.advance(cx, me, cues);
        if answered {
            self.send_beat(cx);
        }
        true
    }

    pub(super) fn on_beat(&mut self, cx: &mut Context, me: &Me, from: NodeId, beat: &Beat) {
        let Some(Playing { live, link, .. }) =
            self.playing.as_mut().filter(|it| it.live.transcript.id() == beat.match_id)
        else {
            return self.answer_stray_beat(cx, me, from, beat);
        };
        if !link.admit(cx, live, from, beat) {
            return;
        }
        // A beat with a bad step counts for nothing, so its sender soon counts as silent.
        if beat.step.clone().is_some_and(|step| !self.receive_step(cx, me, beat.count, step)) {
            return cx.net.refuse(cx.out, from, "a beat's step is illegal or forged");
        }
        let Some(Playing { live, .. }) = &mut self.playing else { return };
        let under_way = live.their_count >= Some(2);
        live.silent_at = cx.now() + SILENCE;
        live.search = None;
        live.state.grace = live.state.grace.min(Duration::from_millis(beat.grace_ms.into()));
        // An overtaken beat, or one sent before our step arrived, no longer holds.
        let current = beat.count >= live.transcript.steps().len();
        live.they_wait = beat.waiting && current;
        live.their_count = live.their_count.max(Some(beat.count));
        if !beat.over {
            return;
        }
        live.their_cause =
            beat.timed_out.map(|timed_out| if timed_out { Cause::TimedOut } else { Cause::Resigned });
        // Our first step can cross their abort.
        let aborted = beat.count < 2 && !under_way && live.transcript.steps().len() <= 1 + live.seat as usize;
        let forfeit = beat.forfeit.as_ref().and_then(|bytes| Verified::check(bytes).ok());
        if let Some(record) = forfeit
            && let Claim::Forfeit(forfeit) = record.claim()
            && forfeit.match_id == beat.match_id
        {
            cx.net.keep_forfeit(cx.out, &record);
            self.on_live_record(cx, me, &record);
        }
        let cause = if aborted && !beat.waiting { Cause::OpponentLeft } else { Cause::Interrupted };
        self.conclude(cx, me, cause, if aborted { Trace::Nothing } else { Trace::Record });
    }

    /// Tells a node that beats for a match which has ended here how that match stands.
    fn answer_stray_beat(&self, cx: &mut Context, me: &Me, from: NodeId, beat: &Beat) {
        if beat.over {
            return;
        }
        let answer = match self.recent.iter().find(|recent| recent.ended.id == beat.match_id) {
            Some(recent) => Message::Beat(recent.last_beat.clone()),
            None if cx.net.replica().outcome(beat.match_id, me.id).is_some() => Message::Beat(Beat {
                proof: prove(cx, me, beat.match_id),
                step: None,
                over: true,
                ..beat.clone()
            }),
            None => Message::Stranger { match_id: beat.match_id },
        };
        cx.send(from, answer);
    }

    /// The opponent accepted, but gave up or crashed before the match reached them.
    pub(super) fn on_stranger(&mut self, cx: &mut Context, me: &Me, from: NodeId) {
        if let Some(live) = self.live()
            && live.their_count.is_none()
            && live.transcript.steps().len() < 2
            && opponent_nodes(cx, live).contains(&from)
        {
            self.end(cx, me, Cause::OpponentLeft);
        }
    }

    /// A record or forfeit of that match has entered the replica.
    pub(super) fn on_record(&mut self, cx: &mut Context, me: &Me, id: MatchId, record: &Verified) {
        if self.is_live(id) {
            return self.on_live_record(cx, me, record);
        }
        let Some(recent) = self.recent.iter_mut().find(|recent| recent.ended.id == id) else { return };
        let before = recent.ended;
        let they_left =
            cx.net.replica().has_forfeit(id, recent.opponent) && before.cause == Cause::Interrupted;
        recent.ended = result(
            cx,
            id,
            me.id,
            if they_left { Cause::OpponentLeft } else { before.cause },
            before.their_cause,
        );
        if recent.ended.outcome != before.outcome {
            cx.tell(Event::Ended(recent.ended));
        }
    }

    /// Anyone who saw the steps can publish a part of them. So a record ends a live match only
    /// if it is played out, or shows by a signature that one of the players has left.
    fn on_live_record(&mut self, cx: &mut Context, me: &Me, record: &Verified) {
        let Some(live) = self.live() else { return };
        match *record.claim() {
            Claim::Forfeit(forfeit) => match live.transcript.terms().seat_of(forfeit.player) {
                Some(seat) if seat == live.seat => self.end(cx, me, Cause::Resigned),
                Some(_) => self.end(cx, me, Cause::OpponentLeft),
                None => {}
            },
            Claim::Match(played) => {
                let steps = usize::from(played.steps);
                let they_ended = played.countersigned && Seat::after(steps) != live.seat;
                let forfeited = cx.net.replica().has_forfeit(played.id, live.opponent.id);
                if let Some(step) = record.last_step() {
                    self.receive_step(cx, me, steps, step);
                }
                if they_ended {
                    self.end(cx, me, if forfeited { Cause::OpponentLeft } else { Cause::Interrupted });
                }
            }
            _ => {}
        }
    }
}
