//! What a player knows of parties.

use std::time::Instant;

use parlor_protocol::engine::{OpenParty, PartyCommand, PartyRole, PartyView};
use parlor_protocol::games::party::Reply;
use parlor_protocol::records::PartyId;

use super::{Change, View};
use crate::client::OwnParty;

impl View {
    /// The parties that can be joined.
    pub fn parties(&self) -> &[OpenParty] {
        &self.parties
    }

    pub fn open_party(&self, id: PartyId) -> Option<&OpenParty> {
        self.parties.iter().find(|open| open.id == id)
    }

    /// The one that the class's organiser leads.
    pub fn organisers_party(&self) -> Option<&OpenParty> {
        let organiser = self.membership()?.organiser;
        self.parties.iter().find(|open| open.plan.leader == organiser)
    }

    /// Whether they can join that one. Whoever leads a party must end it first.
    pub fn can_join_party(&self, id: PartyId) -> bool {
        let is_busy =
            self.live_party().is_some_and(|own| own.state.role == PartyRole::Leader || own.state.id == id);
        !is_busy
            && self.me.is_some()
            && self.open_party(id).is_some_and(|open| Some(open.plan.leader) != self.me)
    }

    /// The party that they lead, play in or watch. It stays once it is over, until they leave it.
    pub fn party(&self) -> Option<&OwnParty> {
        self.party.as_ref()
    }

    /// The one that they lead or play in, until it is over.
    pub fn live_party(&self) -> Option<&OwnParty> {
        self.party().filter(|party| party.state.role != PartyRole::Onlooker && !party.is_over())
    }

    pub(super) fn on_party(&mut self, state: Option<&PartyView>, now: Instant) -> Option<Change> {
        let Some(state) = state else {
            self.party = None;
            return None;
        };
        let is_same = |own: &&mut OwnParty| (own.state.id, own.state.role) == (state.id, state.role);
        if let Some(own) = self.party.as_mut().filter(is_same) {
            own.follow(state, now);
            return None;
        }
        self.party = Some(OwnParty { state: state.clone(), heard: now });
        (state.role != PartyRole::Onlooker).then_some(Change::PartyBegan)
    }

    /// A move in a race shows at once, and the next can follow it before the engine has said anything.
    pub(super) fn sent_in_party(&mut self, command: &PartyCommand) {
        match command {
            PartyCommand::Answer { party, reply: moves @ Reply::Moves(_), .. } => {
                if let Some(own) =
                    self.party.as_mut().filter(|own| own.state.id == *party && own.can_answer())
                {
                    own.state.reply = Some(moves.clone());
                }
            }
            PartyCommand::Leave => _ = self.party.take_if(|own| own.is_over()),
            _ => {}
        }
    }
}
