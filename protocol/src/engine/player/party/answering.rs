//! The party that a player has joined, and their answer on its way to the leader.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::following::{Asking, Following, Stake};
use crate::engine::command::Refusal;
use crate::engine::event::Event;
use crate::engine::party::{PartyRefusal, PartyRole, PartyStage};
use crate::engine::player::context::{Context, Me};
use crate::engine::timers::Timer;
use crate::games::party::{Prompt, Reply};
use crate::identity::Signature;
use crate::limits::{LINK_ALLOWANCE, MAX_ANSWER_CHARS, PARTY_PLAYERS, RESEND_EVERY};
use crate::records::{Answer, Member, PartyId, PartyPlan};
use crate::text::tidy;
use crate::wire::{Joins, Message, PartyMessage};
use crate::{NodeId, PlayerId};

/// What a player's agenda keeps, so that they come back to the party and never answer a round twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::engine::player) struct Joined {
    plan: PartyPlan,
    with: Option<PlayerId>,
    /// The last that they signed, and its round from 0.
    answer: Option<(usize, Answer)>,
}

struct Playing {
    id: PartyId,
    joined: Joined,
    entry: Signature,
    is_over: bool,
    draft: Option<Draft>,
    /// Whom the answer was last sent to, and when.
    sent: Option<((NodeId, u64), Duration)>,
    is_received: bool,
}

/// A reply that is yet to be signed.
struct Draft {
    /// From 0.
    round: usize,
    reply: Reply,
    took: Duration,
    sign_at: Duration,
}

#[derive(Default)]
pub(in crate::engine) struct Answering {
    playing: Option<Box<Playing>>,
    /// The party that they last left, so that coming back gives no second answer and no fresh board.
    left: Option<Box<Joined>>,
}

impl Answering {
    fn under_way(&self) -> Option<&Playing> {
        self.playing.as_deref().filter(|playing| !playing.is_over)
    }

    pub(super) fn joined(&self) -> Option<&Joined> {
        Some(&self.under_way()?.joined)
    }

    /// What the player's presence holds.
    pub(in crate::engine::player) fn announced(&self) -> Option<Joins> {
        self.under_way().map(|it| Joins { party: it.id, entry: it.entry, with: it.joined.with })
    }

    pub(super) fn stake<'a>(&'a self, presence: &'a ByteBuf) -> Option<Stake<'a>> {
        let playing = self.playing.as_ref()?;
        Some(Stake {
            plan: playing.joined.plan,
            role: PartyRole::Player,
            is_leading: false,
            presence: Some(presence),
            reply: playing.reply(),
        })
    }

    pub(super) fn restore(&mut self, me: &Me, joined: Option<Joined>) {
        self.playing = joined.map(|joined| {
            let id = joined.plan.id();
            let entry = Member::entry(&me.key, id);
            Playing { id, joined, entry, is_over: false, draft: None, sent: None, is_received: false }.into()
        });
    }

    pub(super) fn join(
        &mut self,
        cx: &mut Context,
        me: &Me,
        id: PartyId,
        with: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        cx.check_may_play(me.id, me.card.bot)?;
        if let Some(playing) = self.playing.as_mut().filter(|playing| playing.id == id) {
            playing.joined.with = with;
            return Ok(());
        }
        let parties = cx.net.parties(cx.now());
        let open = parties.iter().find(|open| open.id == id).ok_or(PartyRefusal::NoParty)?;
        if open.plan.leader == me.id {
            return Err(PartyRefusal::Leading.into());
        } else if open.players.len() >= *PARTY_PLAYERS.end() || has_no_room(cx, id, me.id) {
            return Err(PartyRefusal::Full.into());
        }
        let answer = self.left.take().filter(|left| left.plan == open.plan).and_then(|left| left.answer);
        self.restore(me, Some(Joined { plan: open.plan, with, answer }));
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        if let Some(playing) = self.playing.take() {
            self.left = Some(playing.joined.into());
        }
    }

    /// `round` counts from 1.
    pub(super) fn answer(
        &mut self,
        cx: &Context,
        following: &Following,
        (party, round): (PartyId, usize),
        reply: Reply,
        took: Option<Duration>,
    ) -> Result<(), PartyRefusal> {
        let playing =
            self.playing.as_mut().filter(|playing| playing.id == party).ok_or(PartyRefusal::NotJoined)?;
        let asking = following.asking(party, cx.now()).filter(|asking| asking.round + 1 == round);
        let asking = asking.ok_or(PartyRefusal::NoRound)?;
        let took = took.map_or(asking.elapsed, |took| took.min(asking.elapsed));
        if asking.is_paused {
            return Err(PartyRefusal::Paused);
        } else if took > asking.allowed || asking.elapsed > asking.allowed + LINK_ALLOWANCE {
            return Err(PartyRefusal::NoRound);
        }
        let reply = checked(asking.prompt, reply)?;
        let given = playing.reply().filter(|(round, _)| *round == asking.round).map(|(_, given)| given);
        match (given, &reply) {
            (None, _) => {}
            (Some(Reply::Moves(given)), Reply::Moves(moves))
                if given.iter().eq(moves.iter().take(given.len())) => {}
            (Some(_), _) => return Err(PartyRefusal::Answered),
        }
        playing.draft =
            Some(Draft { round: asking.round, sign_at: sign_at(&asking, &reply, cx.now()), reply, took });
        Ok(())
    }

    pub(in crate::engine) fn on_received(&mut self, from: NodeId, signature: Signature) {
        if let Some(playing) = &mut self.playing {
            playing.is_received |= playing.sent.is_some_and(|((node, _), _)| node == from)
                && playing.joined.answer.as_ref().is_some_and(|(_, answer)| answer.signature == signature);
        }
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me, following: &Following) {
        if self.playing.take_if(|playing| has_no_room(cx, playing.id, me.id)).is_some() {
            cx.tell(Event::Refused(PartyRefusal::Full.into()));
        }
        self.playing.take_if(|_| cx.net.is_loaded() && cx.check_may_play(me.id, me.card.bot).is_err());
        let due = self.playing.as_mut().and_then(|playing| {
            playing.is_over = following.shown(playing.id).is_some_and(|it| it.stage == PartyStage::Over);
            playing.settle(cx, me, &following.asking(playing.id, cx.now())?)
        });
        cx.set_timer(Timer::Answering, due);
    }
}

/// Whether the party's record has all the players that it can, and not that one.
fn has_no_room(cx: &Context, party: PartyId, player: PlayerId) -> bool {
    cx.net.replica().party_records().party(party).is_some_and(|party| {
        party.members.len() >= *PARTY_PLAYERS.end() && party.members.iter().all(|it| it.player != player)
    })
}

fn checked(prompt: &Prompt, reply: Reply) -> Result<Reply, PartyRefusal> {
    let reply = match reply {
        Reply::Text(text) => Reply::Text(tidy(&text, MAX_ANSWER_CHARS).ok_or(PartyRefusal::AnswerLength)?),
        other => other,
    };
    match (prompt, &reply) {
        _ if prompt.takes(&reply) => Ok(reply),
        (Prompt::Question { choices, .. }, Reply::Choice(_)) if !choices.is_empty() => {
            Err(PartyRefusal::NoSuchChoice)
        }
        _ => Err(PartyRefusal::Foreign),
    }
}

/// A race's moves are signed on each whole second, so that all of a node's players share one commit.
fn sign_at(asking: &Asking, reply: &Reply, now: Duration) -> Duration {
    if asking.prompt.is_settled_by(reply) {
        return now;
    }
    Duration::from_secs(now.as_secs() + 1).min(now + asking.allowed.saturating_sub(asking.elapsed))
}

impl Playing {
    fn reply(&self) -> Option<(usize, &Reply)> {
        let signed = self.joined.answer.as_ref().map(|(round, answer)| (*round, &answer.reply));
        self.draft.as_ref().map(|draft| (draft.round, &draft.reply)).or(signed)
    }

    /// Signs and sends what is due, and gives when more is.
    fn settle(&mut self, cx: &mut Context, me: &Me, asking: &Asking) -> Option<Duration> {
        let now = cx.now();
        self.draft.take_if(|draft| draft.round != asking.round);
        if let Some(draft) =
            self.draft.take_if(|draft| now >= draft.sign_at || asking.elapsed >= asking.allowed)
        {
            let answer = Answer::sign(&me.key, asking.id, draft.reply, draft.took.as_millis() as u32);
            (self.joined.answer, self.sent) = (Some((asking.round, answer)), None);
        }
        self.sent.take_if(|(taker, _)| *taker != asking.taker);
        self.is_received &= self.sent.is_some();
        let unreceived =
            self.joined.answer.as_ref().filter(|(round, _)| *round == asking.round && !self.is_received);
        if let Some((round, answer)) =
            unreceived.filter(|_| self.sent.is_none_or(|(_, at)| now >= at + RESEND_EVERY))
        {
            let message =
                PartyMessage::Answer { party: self.id, round: *round, answer: answer.clone().into() };
            cx.send(asking.taker.0, Message::Party(message));
            self.sent = Some((asking.taker, now));
        }
        let resend_at = unreceived.and(self.sent).map(|(_, at)| at + RESEND_EVERY);
        resend_at.into_iter().chain(self.draft.as_ref().map(|draft| draft.sign_at)).min()
    }
}
