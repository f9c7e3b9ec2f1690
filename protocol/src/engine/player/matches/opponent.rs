//! News of the opponent: their heartbeats, their node coming and going, and the match's records.

use std::time::Duration;

use super::{Matches, Playing, Trace, result};
use crate::NodeId;
use crate::engine::event::{Cause, Event};
use crate::engine::player::context::{Context, Me};
use crate::engine::player::link::{opponent_nodes, prove};
use crate::limits::LAST_HEARTBEAT_WITHIN;
use crate::records::{Claim, MatchId, Signed, Verified, Word, last_side};
use crate::wire::{Heartbeat, Message};

impl Matches {
    /// A node has just connected or shown itself. If it is the opponent's, no time is lost.
    pub(in crate::engine::player) fn greet(&mut self, cx: &Context, node: NodeId) {
        if let Some(playing) = &mut self.playing
            && opponent_nodes(cx, &playing.live).contains(&node)
        {
            playing.link.hurry();
        }
    }

    pub(in crate::engine::player) fn on_disconnected(&mut self, node: NodeId, now: Duration) {
        if let Some(Playing { live, .. }) = self.playing.as_mut().filter(|it| it.live.state.node == node) {
            live.silent_at = live.silent_at.min(now);
        }
    }

    pub(in crate::engine::player) fn on_paused(&mut self, from: NodeId) {
        if let Some(Playing { live, .. }) = self.playing.as_mut().filter(|it| it.live.state.node == from) {
            live.they_are_paused = true;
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
            self.send_heartbeat(cx);
        }
        true
    }

    pub(in crate::engine::player) fn on_heartbeat(
        &mut self,
        cx: &mut Context,
        me: &Me,
        from: NodeId,
        heartbeat: &Heartbeat,
    ) {
        let Some(Playing { live, link, .. }) =
            self.playing.as_mut().filter(|it| it.live.transcript.id() == heartbeat.match_id)
        else {
            return self.answer_stray_heartbeat(cx, me, from, heartbeat);
        };
        if !link.admit(cx, live, from, heartbeat) {
            return;
        }
        // A heartbeat with a bad step counts for nothing, so its sender soon counts as silent.
        if heartbeat.step.clone().is_some_and(|step| !self.receive_step(cx, me, heartbeat.count, step)) {
            return cx.net.peers.refuse(cx.out, from, "a heartbeat's step is illegal or forged");
        }
        let Some(Playing { live, .. }) = &mut self.playing else { return };
        let under_way = live.their_count >= Some(2);
        live.their_count = live.their_count.max(Some(heartbeat.count));
        if !heartbeat.over {
            return live.hear(cx, heartbeat);
        }
        live.follow_node(cx);
        live.their_cause =
            heartbeat.timed_out.map(|timed_out| if timed_out { Cause::TimedOut } else { Cause::Resigned });
        // Our first step can cross their abort.
        let aborted =
            heartbeat.count < 2 && !under_way && live.transcript.steps().len() <= 1 + live.side as usize;
        let opponent = live.opponent.id;
        for word in [&heartbeat.attendance, &heartbeat.forfeit]
            .into_iter()
            .flatten()
            .flat_map(|bytes| Verified::check(bytes))
        {
            let claim = word.claim();
            let is_theirs = claim.match_id() == Some(heartbeat.match_id) && claim.signers() == [opponent];
            if is_theirs && matches!(claim, Claim::Forfeit(_) | Claim::Attendance(_)) {
                cx.net.keep_last_word(cx.out, &word);
            }
        }
        match aborted {
            _ if cx.net.replica().has_forfeit(heartbeat.match_id, opponent) => {
                self.end(cx, me, Cause::OpponentLeft)
            }
            true if heartbeat.waiting => self.conclude(cx, me, Cause::Interrupted, Trace::Nothing),
            true => self.conclude(cx, me, Cause::OpponentLeft, Trace::Nothing),
            false => self.end(cx, me, Cause::OpponentAbandoned),
        }
    }

    /// Tells a node that heartbeats for a match which has ended here how that match stands.
    fn answer_stray_heartbeat(&self, cx: &mut Context, me: &Me, from: NodeId, heartbeat: &Heartbeat) {
        if heartbeat.over {
            return;
        }
        let answer = match self.recent.iter().find(|recent| recent.ended.id == heartbeat.match_id) {
            Some(recent) => Message::Heartbeat(recent.last_heartbeat.clone()),
            None if cx.net.replica().outcome(heartbeat.match_id, me.id).is_some() => {
                Message::Heartbeat(Heartbeat {
                    proof: prove(cx, me, heartbeat.match_id),
                    step: None,
                    over: true,
                    guest: me.is_guest,
                    ..heartbeat.clone()
                })
            }
            None => Message::Stranger { match_id: heartbeat.match_id },
        };
        cx.send(from, answer);
    }

    /// The opponent accepted, but gave up or crashed before the match reached them.
    pub(in crate::engine::player) fn on_stranger(&mut self, cx: &mut Context, me: &Me, from: NodeId) {
        if let Some(live) = self.live()
            && live.their_count.is_none()
            && live.transcript.steps().len() < 2
            && opponent_nodes(cx, live).contains(&from)
        {
            self.end(cx, me, Cause::OpponentLeft);
        }
    }

    /// A record of that match, or a word on it, has entered the replica.
    pub(in crate::engine::player) fn on_record(
        &mut self,
        cx: &mut Context,
        me: &Me,
        id: MatchId,
        record: &Verified,
    ) {
        if self.is_live(id) {
            return self.on_live_record(cx, me, record);
        }
        let Some(recent) = self.recent.iter_mut().find(|recent| recent.ended.id == id) else { return };
        let before = recent.ended;
        recent.ended = result(cx, id, [me.id, recent.opponent], before.cause, before.their_cause);
        if recent.ended.outcome != before.outcome {
            cx.tell(Event::Ended(recent.ended));
        }
    }

    fn on_live_record(&mut self, cx: &mut Context, me: &Me, record: &Verified) {
        let Some(cause) = self.take_live_record(cx, me, record) else { return };
        match &mut self.playing {
            Some(Playing { live, .. }) if cause == Cause::OpponentLeft && !live.is_interrupted() => {
                live.ends_at.get_or_insert(cx.now() + LAST_HEARTBEAT_WITHIN);
            }
            _ => self.end(cx, me, cause),
        }
    }

    /// Takes a record's last step, and gives the cause if the record shows that the match has ended.
    ///
    /// Anyone who saw the steps can publish a part of them. So a record ends a live match only
    /// if it is played out, or shows by a signature that one of the players has left.
    fn take_live_record(&mut self, cx: &mut Context, me: &Me, record: &Verified) -> Option<Cause> {
        let live = self.live()?;
        match *record.claim() {
            Claim::Forfeit(forfeit) => {
                let is_ours = live.transcript.terms().side_of(forfeit.player)? == live.side;
                Some(if is_ours { Cause::Resigned } else { Cause::OpponentLeft })
            }
            Claim::Attendance(attendance) => {
                let is_ours = live.transcript.terms().side_of(attendance.player)? == live.side;
                // A host that stops says that its guests stayed, and their matches can still go on.
                let ends = attendance.word == Word::Left || (!is_ours && attendance.word != Word::Stayed);
                ends.then_some(Cause::Interrupted)
            }
            Claim::Match(played) => {
                let steps = usize::from(played.steps());
                let they_ended = played.countersigned && last_side(played.reached) == live.side;
                let forfeited = cx.net.replica().has_forfeit(played.id, live.opponent.id);
                if let Some(step) = record.last_step() {
                    self.receive_step(cx, me, steps, step);
                }
                they_ended.then_some(if forfeited { Cause::OpponentLeft } else { Cause::OpponentAbandoned })
            }
            _ => None,
        }
    }
}
