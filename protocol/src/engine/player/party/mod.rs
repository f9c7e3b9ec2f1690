//! One player's part in parties.
//!
//! The leader's node runs the rounds, in `leading`, and feeds each node that follows them. Every client
//! follows through `following`, the leader's own included. A player's answers go to the leader alone, through
//! `answering`, and come back to everyone in the round's records.

mod answering;
mod following;
mod leading;
mod stopwatch;

use serde_bytes::ByteBuf;

pub(in crate::engine) use self::answering::Answering;
pub(super) use self::answering::Joined;
pub(super) use self::following::{Following, Stake};
pub(in crate::engine) use self::leading::Leading;
pub(super) use self::leading::Progress;
use super::agenda::Agenda;
use super::context::{Context, Me};
use crate::engine::command::Refusal;
use crate::engine::party::{PartyCommand, PartyRefusal, PartyRole};
use crate::records::{Party, PartyId, Verified};

#[derive(Default)]
pub(super) struct Parties {
    pub(super) leading: Leading,
    pub(super) answering: Answering,
}

impl Parties {
    pub(super) fn restore(&mut self, cx: &mut Context, me: &Me, agenda: &Agenda) {
        self.leading.restore(cx, me, agenda.leads.clone());
        self.answering.restore(me, agenda.joined.clone());
    }

    pub(super) fn note_in(&self, agenda: &mut Agenda) {
        agenda.leads = self.leading.progress().cloned();
        agenda.joined = self.answering.joined().cloned();
    }

    /// The party that the player's client is to follow.
    pub(super) fn stake<'a>(&'a self, presence: &'a ByteBuf) -> Option<Stake<'a>> {
        let is_leading = self.leading.progress().is_some();
        let as_leader = |plan| Stake { role: PartyRole::Leader, is_leading, ..Stake::of_onlooker(plan) };
        let led = self.leading.plan().map(as_leader);
        led.or(self.answering.stake(presence))
    }

    pub(super) fn obey(
        &mut self,
        cx: &mut Context,
        me: &Me,
        following: &Following,
        command: PartyCommand,
    ) -> Result<(), Refusal> {
        let is_leading = self.leading.progress().is_some();
        match command {
            PartyCommand::Open(..) | PartyCommand::Join { .. } | PartyCommand::Leave if is_leading => {
                return Err(PartyRefusal::Leading.into());
            }
            PartyCommand::Open(script, options) => {
                self.leading.open(cx, me, script, options)?;
                self.answering = Answering::default();
            }
            PartyCommand::Lead(lead) => self.leading.obey(cx, me, lead)?,
            PartyCommand::LeadAt(round, stage, lead) if self.leading.is_at(round, stage) => {
                self.leading.obey(cx, me, lead)?
            }
            PartyCommand::LeadAt(..) => {}
            PartyCommand::Join { party, with } => {
                self.answering.join(cx, me, party, with)?;
                self.leading = Leading::default();
            }
            PartyCommand::Leave => {
                self.leading = Leading::default();
                self.answering.leave();
            }
            PartyCommand::Answer { party, round, reply, took } => {
                self.answering.answer(cx, following, (party, round), reply, took)?;
            }
            PartyCommand::Void(party, is_void) => void(cx, me, party, is_void)?,
            PartyCommand::Watch(_) => debug_assert!(false, "it needs no account, and never gets this far"),
        }
        Ok(())
    }

    pub(super) fn settle(&mut self, cx: &mut Context, me: &Me, following: &Following) {
        self.leading.settle(cx, me);
        self.answering.settle(cx, me, following);
    }
}

fn void(cx: &mut Context, me: &Me, id: PartyId, is_void: bool) -> Result<(), PartyRefusal> {
    let party = cx.net.replica().party_records().party(id).ok_or(PartyRefusal::NoParty)?;
    let next = Party { version: party.version.saturating_add(1), is_void, ..party.clone() };
    let record = Verified::sign(&next, &me.key).map_err(|_| PartyRefusal::NotLeading)?;
    cx.net.publish(cx.out, vec![record]);
    Ok(())
}
