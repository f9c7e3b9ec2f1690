//! How a player's match starts, goes on and ends.

mod opponent;

use std::collections::VecDeque;
use std::time::Duration;

use serde_bytes::ByteBuf;

use super::context::{Context, Me};
use super::link::{Link, send_to_opponent};
use super::live::Live;
use crate::engine::command::Refusal;
use crate::engine::event::{Cause, Cue, Ended, Event, Player, Stage};
use crate::engine::io::Write;
use crate::engine::timers::Timer;
use crate::games::{Action, Seat, Setup};
use crate::limits::{JOURNAL_EVERY, MAX_RECENT_MATCHES, RECORDED_WAIT, STALE_WAIT};
use crate::records::{Forfeit, MatchId, Terms, Transcript};
use crate::replica::Outcome;
use crate::wire::{Beat, InviteId, Status};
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
        let live = self.live()?;
        let cause = match live.ends_at {
            Some(_) => Cause::OpponentLeft,
            None if live.is_interrupted() => Cause::Interrupted,
            None => Cause::Resigned,
        };
        self.end(cx, me, cause);
        Some(())
    }

    /// It must run before anything else touches the match, so that nothing is done out of time.
    pub(super) fn run_clocks(&mut self, cx: &mut Context, me: &Me) {
        let Some(Playing { live, .. }) = &mut self.playing else { return };
        live.run_clocks(cx.out.clocks());
        if live.ends_at.is_some_and(|at| at <= cx.now() || live.is_due()) {
            return self.end(cx, me, Cause::OpponentLeft);
        }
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
        let due = playing.live.deadline().min(beat_at);
        cx.set_timer(Timer::Match, Some(playing.live.ends_at.map_or(due, |at| at.min(due))));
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
