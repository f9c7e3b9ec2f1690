//! How a player's match starts, goes on and ends.

mod last;
mod leaving;
mod opponent;

use std::collections::VecDeque;
use std::time::Duration;

use serde_bytes::ByteBuf;

pub(super) use self::last::LastMatch;
pub(in crate::engine) use self::leaving::Parting;
use self::leaving::result;
use super::agenda::Agenda;
use super::audience::Scene;
use super::context::{Context, Me};
use super::link::{Link, send_to_opponent};
use super::live::Live;
use crate::engine::command::{Leaving, Refusal};
use crate::engine::event::{Cause, Cue, Ended, Event, Player, Stage, Stake, Warning};
use crate::engine::io::Write;
use crate::engine::timers::Timer;
use crate::games::{Action, Side};
use crate::limits::{JOURNAL_EVERY, MAX_RECENT_MATCHES, RECORDED_WAIT, REMOVAL_WITHIN, STALE_WAIT};
use crate::records::{Attendance, Forfeit, MatchId, Terms, Transcript, Verified, Word};
use crate::replica::Outcome;
use crate::wire::{Heartbeat, InviteId, Score, Status};
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Matches {
    playing: Option<Playing>,
    /// The newest first.
    recent: VecDeque<Recent>,
    /// It may have been played at an earlier client.
    last: Option<LastMatch>,
    /// The steps of one that has just ended, until its spectators have been told.
    finished: Option<Transcript>,
    /// One that ended while we were away, until we have heard what the opponent made of it.
    cut_off_from: Option<MatchId>,
}

#[derive(Debug)]
struct Playing {
    live: Live,
    link: Link,
    saved_at: Duration,
    /// While the client has been told that the match is interrupted: what it was told is at stake.
    stake: Option<Stake>,
}

/// What a challenge has come to.
pub(super) struct Agreement {
    pub(super) terms: Terms,
    pub(super) opponent: Player,
    pub(super) node: NodeId,
    pub(super) score: Option<Score>,
}

/// A match that ended lately.
#[derive(Debug)]
struct Recent {
    ended: Ended,
    opponent: PlayerId,
    /// Our answer to an opponent who doesn't know yet.
    last_heartbeat: Heartbeat,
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
        show(cx, cue, &self.live, self.stake.unwrap_or(Stake::Unknown));
    }
}

fn show(cx: &mut Context, cue: Cue, live: &Live, stake: Stake) {
    let mut view = live.view(stake);
    let (replica, terms) = (cx.net.replica(), live.transcript.terms());
    // A player can be seated, renamed or removed in mid-match.
    if replica.class().is_some() || replica.hides(view.opponent.id) {
        view.opponent.name = replica.label(view.opponent.id).unwrap_or_else(|| Player::NAMELESS.to_owned());
        let players = terms.sides.map(|side| side.player);
        view.uncounted = replica.foresee(Some(view.id), players, terms.setup.game(), terms.at);
    }
    cx.tell(Event::Match(cue, view));
}

/// Cuts a restarted player's wait short while the opponent seems to have left: the journal is old,
/// or the match has a record. Neither is proof, since clocks jump and any spectator can publish the
/// steps, so an opponent who shows as playing is waited for. Gives whether the wait has changed.
fn review_search(cx: &Context, live: &mut Live) -> bool {
    let Some(search) = &mut live.search else { return false };
    let presence = cx.net.presences.current(live.opponent.id, cx.now());
    // They may have left without our last step.
    let steps = cx.net.replica().steps_of(live.transcript.id());
    let recorded = steps.is_some_and(|steps| steps + 1 >= live.transcript.steps().len());
    // Wi-Fi can take longer to come up than the wait lasts.
    let on_a_network =
        cx.net.peers.count() > 0 || cx.net.paths.addresses().iter().any(|it| !it.ip().is_loopback());
    if !on_a_network || cx.net.is_class_paused() {
        search.since = cx.now();
    }
    let wait = match presence {
        _ if cx.net.is_class_paused() => None,
        Some(presence) if presence.status == Status::Playing => None,
        _ if recorded => Some(RECORDED_WAIT),
        _ => (search.stale && on_a_network).then_some(STALE_WAIT),
    };
    let ends = wait.map(|wait| search.since + wait);
    std::mem::replace(&mut search.ends, ends) != ends
}

/// What may be asked of it.
impl Matches {
    fn live(&self) -> Option<&Live> {
        self.playing.as_ref().map(|playing| &playing.live)
    }

    pub(super) fn transcript(&self) -> Option<&Transcript> {
        self.live().map(|live| &live.transcript)
    }

    pub(super) fn scene(&self) -> Option<Scene<'_>> {
        let live = self.live()?;
        Some(Scene {
            transcript: &live.transcript,
            left: live.time_left(),
            interruption: live.interruption(),
        })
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
        let last = self.last().map(|last| Table { id: last.id, opponent: last.opponent, node: last.node });
        self.live_table().or(last)
    }

    pub(super) fn last(&self) -> Option<&LastMatch> {
        self.last.as_ref()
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
                && InviteId::committing_to(live.transcript.terms().side(live.side).nonce) == invite
        })
    }

    pub(super) fn is_unsure(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| playing.stake == Some(Stake::Unknown))
    }

    pub(super) fn cut_off_from(&self) -> Option<MatchId> {
        self.cut_off_from
    }

    pub(super) fn take_finished(&mut self) -> Option<(Transcript, Ended)> {
        Some((self.finished.take()?, self.recent.front()?.ended))
    }
}

/// The player's own doings, and the clocks'.
impl Matches {
    pub(super) fn start(
        &mut self,
        cx: &mut Context,
        me: &Me,
        Agreement { terms, opponent, node, score }: Agreement,
    ) {
        let addresses = cx.net.presences.addresses(opponent.id, node);
        if let Some((mut live, cue)) = Live::start(terms, opponent, node, cx.out.clocks()) {
            live.state.addresses = addresses;
            live.state.score_before = score;
            self.begin(cx, me, live, Some(cue));
        }
    }

    pub(super) fn restore(&mut self, cx: &Context, agenda: &Agenda) {
        self.last = agenda.last_match.filter(|last| last.is_fresh(cx));
        self.cut_off_from = agenda.cut_off_from;
    }

    pub(super) fn resume(&mut self, cx: &mut Context, me: &Me, journal: &[u8]) {
        let Some(mut live) = Live::restore(journal, &me.key, cx.out.clocks()) else {
            tracing::warn!(player = %me.id, "dropped a journal that can't be resumed");
            return cx.out.write(Write::Journal(me.id, None));
        };
        if cx.net.peers.count() > 0 {
            live.alibi.note_return(cx.now());
        }
        let (id, replica) = (live.transcript.id(), cx.net.replica());
        let is_claimed = |player| matches!(replica.word(id, player), Some(Word::Claims(_) | Word::Left));
        let closed = replica.has_forfeit(id, live.opponent.id)
            || replica.countersigner(id) == Some(live.side.other())
            || [me.id, live.opponent.id].into_iter().any(is_claimed);
        let turn = live.state.stage == Stage::OurTurn && !closed;
        review_search(cx, &mut live);
        self.begin(cx, me, live, turn.then_some(Cue::Turn));
        if closed {
            self.end(cx, me, Cause::Interrupted);
        }
        self.run_clocks(cx, me);
        // An opponent on this node can answer before the usual settling, which would then see no
        // interruption begin or end, and leave the client counting down.
        self.settle(cx, me);
    }

    fn begin(&mut self, cx: &mut Context, me: &Me, live: Live, cue: Option<Cue>) {
        let link = Link::new(cx, me, live.transcript.id());
        self.playing = Some(Playing { live, link, saved_at: cx.now(), stake: None });
        self.advance(cx, me, [Cue::Started].into_iter().chain(cue));
        self.send_heartbeat(cx);
    }

    /// Leaves the match in its journal, and gives that, with what a host is to sign for a guest.
    pub(super) fn suspend(&mut self, cx: &mut Context, me: &Me) -> Option<(Vec<u8>, Option<Parting>)> {
        let mut playing = self.playing.take()?;
        playing.save(cx, me);
        let parting = me.is_guest.then(|| leaving::parting(me, &playing.live)).flatten();
        Some((playing.live.journal(cx.out.clocks()), parting))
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

    fn send_heartbeat(&mut self, cx: &mut Context) {
        if let Some(Playing { live, link, .. }) = &mut self.playing {
            link.send_heartbeat(cx, live);
        }
    }

    pub(super) fn act(&mut self, cx: &mut Context, me: &Me, action: &Action) -> Result<(), Refusal> {
        let cues = self.playing.as_mut().ok_or(Refusal::NoMatch)?.live.act(&me.key, action)?;
        self.advance(cx, me, cues);
        self.send_heartbeat(cx);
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
            Some(_) => Cause::OpponentAbandoned,
            None if live.is_interrupted() => Cause::Interrupted,
            None => Cause::Resigned,
        };
        self.end(cx, me, cause);
        Some(())
    }

    pub(super) fn leave(
        &mut self,
        cx: &mut Context,
        me: &Me,
        id: MatchId,
        told: Leaving,
    ) -> Result<(), Refusal> {
        let live = self.live().filter(|live| live.transcript.id() == id).ok_or(Refusal::NoMatch)?;
        if live.view(leaving::stake(cx, me, live)).leaving() != told {
            return Err(Refusal::MovedOn);
        }
        self.resign(cx, me).ok_or(Refusal::NoMatch)
    }

    /// Ends the match of a player who has been removed, and tells of one that was lost while we were away.
    pub(super) fn follow_records(&mut self, cx: &mut Context, me: &Me) {
        if cx.hides(me.id) {
            self.resign(cx, me);
        } else if let Some(Playing { live, .. }) =
            self.playing.as_mut().filter(|it| cx.hides(it.live.opponent.id))
        {
            // Their own node resigns for them, if it is running and honest.
            live.ends_at.get_or_insert(cx.now() + REMOVAL_WITHIN);
        }
        let replica = cx.net.replica();
        let is_settled =
            |id: &mut MatchId| replica.outcome(*id, me.id).is_some_and(|it| it != Outcome::Unfinished);
        if let Some(id) = self.cut_off_from.take_if(is_settled)
            && replica.is_abandoned(id)
            && replica.outcome(id, me.id) == Some(Outcome::Loss)
        {
            cx.tell(Event::Warning(Warning::LostByLeaving));
        }
    }

    /// It must run before anything else touches the match, so that nothing is done out of time.
    pub(super) fn run_clocks(&mut self, cx: &mut Context, me: &Me) {
        let Some(Playing { live, .. }) = &mut self.playing else { return };
        live.run_clocks(cx);
        if live.ends_at.is_some_and(|at| at <= cx.now() || live.is_due()) {
            return self.end(cx, me, Cause::OpponentAbandoned);
        }
        if live.has_run_out(cx) {
            let cause = if live.we_wait() { Cause::OpponentAbandoned } else { Cause::Interrupted };
            return self.end(cx, me, cause);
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
                self.send_heartbeat(cx);
            }
            Stage::Review | Stage::Countdown | Stage::Show => {
                let cue = live.next_stage();
                self.advance(cx, me, cue);
            }
            Stage::TheirTurn | Stage::Answered | Stage::Over => {}
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me) {
        let Some(playing) = &mut self.playing else { return cx.set_timer(Timer::Match, None) };
        let recounted = review_search(cx, &mut playing.live);
        playing.live.follow_node(cx);
        let stake = playing.live.is_interrupted().then(|| leaving::stake(cx, me, &playing.live));
        let told = std::mem::replace(&mut playing.stake, stake);
        if told.is_some() != stake.is_some() || recounted {
            playing.cue(cx, if stake.is_some() { Cue::Interrupted } else { Cue::Resumed });
            playing.link.hurry();
        } else if told != stake {
            playing.cue(cx, Cue::Changed);
        }
        let heartbeat_at = playing.link.settle(cx, &playing.live);
        if cx.now() >= playing.saved_at + JOURNAL_EVERY {
            playing.save(cx, me);
        }
        let due = playing.live.deadline().min(heartbeat_at);
        cx.set_timer(Timer::Match, Some(playing.live.ends_at.map_or(due, |at| at.min(due))));
    }

    fn end(&mut self, cx: &mut Context, me: &Me, cause: Cause) {
        self.conclude(cx, me, cause, Trace::Record);
    }

    fn conclude(&mut self, cx: &mut Context, me: &Me, cause: Cause, trace: Trace) {
        let Some(Playing { mut live, link, .. }) = self.playing.take() else { return };
        let has_record = trace == Trace::Record && live.transcript.steps().len() >= 2;
        let we_forfeit = has_record && matches!(cause, Cause::Resigned | Cause::TimedOut);
        let word = leaving::word(cx, me, &live, cause).filter(|_| !we_forfeit);
        let were_away = !we_forfeit && leaving::were_away(cx, me, &live);
        if were_away {
            live.drop_unheard_step();
        }
        let (id, terms) = (live.transcript.id(), live.transcript.terms());
        let record = live.transcript.seal(&me.key).filter(|_| has_record);
        let forfeit = we_forfeit.then(|| Forfeit::sign(&me.key, terms));
        let attendance = word.map(|word| Attendance::sign(&me.key, terms, word));
        let bytes = |record: &Verified| ByteBuf::from(record.bytes());
        let last_heartbeat = Heartbeat {
            over: true,
            forfeit: forfeit.as_ref().map(bytes),
            timed_out: we_forfeit.then_some(cause == Cause::TimedOut),
            attendance: attendance.as_ref().map(bytes),
            ..link.heartbeat(&live)
        };
        send_to_opponent(cx, &live, &last_heartbeat);
        cx.out.write(Write::Journal(me.id, None));
        let we_played_it_out = cause == Cause::PlayedOut && live.transcript.last_by(live.side).is_some();
        match record {
            Some(record) if we_played_it_out => cx.net.publish_unless_countersigned(cx.out, record),
            record => cx.net.publish(cx.out, record.into_iter().chain(forfeit).chain(attendance).collect()),
        }
        let ended = result(cx, id, [me.id, live.opponent.id], cause, live.their_cause);
        if were_away && matches!(ended.outcome, Outcome::Unfinished | Outcome::Aborted) {
            self.cut_off_from = Some(id);
        }
        tracing::info!(id = %ended.id, outcome = ?ended.outcome, ?cause, "match ended");
        self.last = Some(LastMatch {
            id,
            opponent: live.opponent.id,
            setup: terms.setup,
            we_started: live.side == Side::First,
            node: live.state.node,
            fixture: terms.fixture,
            score_before: live.state.score_before,
            ended_at: cx.out.clocks().wall,
        });
        self.recent.push_front(Recent { ended, opponent: live.opponent.id, last_heartbeat });
        self.recent.truncate(MAX_RECENT_MATCHES);
        if std::mem::replace(&mut live.state.stage, Stage::Over) != Stage::Over {
            show(cx, Cue::Changed, &live, Stake::Nothing);
        }
        cx.tell(Event::Ended(ended));
        self.finished = Some(live.transcript);
    }
}
