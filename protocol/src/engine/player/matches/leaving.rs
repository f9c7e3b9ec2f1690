//! What a player signs, and is told, when their match breaks off.

use std::time::Duration;

use crate::PlayerId;
use crate::engine::event::{Cause, Ended, Stake};
use crate::engine::player::alibi::Footing;
use crate::engine::player::context::{Context, Me};
use crate::engine::player::live::Live;
use crate::records::{Attendance, MatchId, Verified, Word};
use crate::replica::Outcome;

/// What a host has ready for a guest who has gone in mid-match, so that it needn't keep their key.
#[derive(Debug)]
pub(in crate::engine) struct Parting {
    /// What is left of the guest's countdown.
    pub(in crate::engine) leeway: Duration,
    /// The match as it stands.
    pub(in crate::engine) record: Option<Verified>,
    pub(in crate::engine) stayed: Verified,
    /// `None` if the match had broken off before they went.
    pub(in crate::engine) left: Option<Verified>,
}

/// Whether the match could be held against us. Once we have made a step, the opponent can make a record.
fn can_be_claimed(live: &Live) -> bool {
    live.transcript.terms().leaving_loses && live.transcript.steps().len() > live.side as usize
}

pub(super) fn parting(me: &Me, live: &Live) -> Option<Parting> {
    let sign = |word| Attendance::sign(&me.key, live.transcript.terms(), word);
    can_be_claimed(live).then(|| Parting {
        leeway: live.state.leeway,
        record: live.transcript.seal(&me.key),
        stayed: sign(Word::Stayed),
        left: (!live.is_interrupted()).then(|| sign(Word::Left)),
    })
}

/// A guest is never away because their host is. Their own going is a [`Parting`].
fn footing(cx: &Context, me: &Me, live: &Live) -> Footing {
    match live.footing(cx) {
        Footing::Away | Footing::Unsure if me.is_guest => Footing::Back,
        footing => footing,
    }
}

fn is_open(live: &Live) -> bool {
    live.transcript.steps().len() >= 2 && live.transcript.position().rules().decided().is_none()
}

/// Whether nothing suggests that the opponent was kept away. Only its host can say that a guest has left.
fn may_claim(cx: &Context, live: &Live) -> bool {
    let looks_like_a_split =
        || cx.net.presences.others_vanished(live.alibi.in_touch_at(), live.state.node, cx.now());
    is_open(live)
        && !cx.net.is_class_paused()
        && !live.they_are_paused
        && cx.net.replica().word(live.transcript.id(), live.opponent.id).is_none()
        && !(live.is_silent() && (live.against_guest || looks_like_a_split()))
}

/// What the end of the countdown would bring, as things stand.
pub(super) fn stake(cx: &Context, me: &Me, live: &Live) -> Stake {
    if cx.net.is_class_paused() {
        return Stake::ClassPaused;
    }
    if cx.net.is_paused() {
        return Stake::Paused;
    }
    if !live.transcript.terms().leaving_loses || !is_open(live) {
        return Stake::Nothing;
    }
    // A host that is still running says that its guest has gone.
    let guest_has_gone = live.against_guest && cx.net.presences.has_left(live.opponent.id, live.state.node);
    match footing(cx, me, live) {
        Footing::Away => Stake::Loss,
        Footing::Unsure => Stake::Unknown,
        Footing::Stayed if guest_has_gone || (live.we_wait() && may_claim(cx, live)) => Stake::Win,
        Footing::Stayed | Footing::Back => Stake::Nothing,
    }
}

/// What we sign of a match that has ended for that cause, and that we don't forfeit.
pub(super) fn word(cx: &Context, me: &Me, live: &Live, cause: Cause) -> Option<Word> {
    let (id, replica) = (live.transcript.id(), cx.net.replica());
    let is_settled = live.transcript.is_over()
        || replica.has_forfeit(id, live.opponent.id)
        || replica.word(id, me.id) == Some(Word::Left);
    if is_settled || !can_be_claimed(live) {
        return None;
    }
    match footing(cx, me, live) {
        Footing::Stayed if cause == Cause::OpponentAbandoned && may_claim(cx, live) => {
            Some(Word::Claims(live.transcript.steps().len() as u16))
        }
        Footing::Stayed | Footing::Back => Some(Word::Stayed),
        Footing::Unsure | Footing::Away => None,
    }
}

/// Whether the match has broken off while we were away, so that the opponent may claim it.
pub(super) fn were_away(cx: &Context, me: &Me, live: &Live) -> bool {
    can_be_claimed(live)
        && !live.transcript.is_over()
        && matches!(footing(cx, me, live), Footing::Unsure | Footing::Away)
}

/// How a match stands by the replica. `cause` is what ended it here, which later records can correct.
pub(super) fn result(
    cx: &Context,
    id: MatchId,
    [us, them]: [PlayerId; 2],
    cause: Cause,
    their_cause: Option<Cause>,
) -> Ended {
    let replica = cx.net.replica();
    let outcome = replica.outcome(id, us).unwrap_or(Outcome::Aborted);
    let broke_off = matches!(cause, Cause::Interrupted | Cause::Abandoned | Cause::OpponentAbandoned);
    let cause = match outcome {
        Outcome::Win if replica.is_abandoned(id) => Cause::OpponentAbandoned,
        Outcome::Loss if replica.is_abandoned(id) => Cause::Abandoned,
        _ if broke_off && replica.has_forfeit(id, them) => Cause::OpponentLeft,
        _ if broke_off => Cause::Interrupted,
        _ => cause,
    };
    Ended {
        id,
        outcome,
        cause,
        recall: replica.recall(id, us),
        uncounted: replica.uncounted(id),
        their_cause,
        awarded: replica.is_awarded(id),
    }
}
