//! Who plays in the party that we lead, and in which team.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::player::context::Context;
use crate::limits::PARTY_PLAYERS;
use crate::records::{Member, PartyId, PartyPlan};
use crate::wire::Presence;
use crate::{NodeId, PlayerId};

#[derive(Debug, Default)]
pub(super) struct Members {
    all: BTreeMap<PlayerId, Member>,
    /// Those who are in the party just now.
    here: BTreeMap<PlayerId, Device>,
    /// Whether the party's record lacks any of them.
    has_new: bool,
}

/// What a player plays on.
#[derive(Debug)]
struct Device {
    node: NodeId,
    /// The player themselves, unless they share another's phone.
    owner: PlayerId,
}

impl Members {
    pub(super) fn restore(members: &[Member]) -> Members {
        Members { all: members.iter().map(|member| (member.player, *member)).collect(), ..Members::default() }
    }

    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.all.contains_key(&player)
    }

    pub(super) fn here(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.here.keys().copied()
    }

    /// The node of each who is here.
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.here.values().map(|device| device.node)
    }

    /// With those who have gone.
    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    pub(super) fn has_new(&self) -> bool {
        self.has_new
    }

    /// Takes in everyone whose presence says that they have joined.
    pub(super) fn review(&mut self, cx: &Context, plan: &PartyPlan) {
        let id = plan.id();
        self.here.clear();
        for (player, presence) in cx.net.presences.present(cx.now()) {
            self.consider(cx, (id, plan.leader), player, presence);
        }
    }

    /// The same for one player.
    pub(super) fn admit(&mut self, cx: &Context, plan: &PartyPlan, player: PlayerId) {
        if let Some(presence) = cx.net.presences.current(player, cx.now()) {
            self.consider(cx, (plan.id(), plan.leader), player, presence);
        }
    }

    fn consider(
        &mut self,
        cx: &Context,
        (id, leader): (PartyId, PlayerId),
        player: PlayerId,
        presence: &Presence,
    ) {
        let Some(joins) = presence.joins.filter(|joins| joins.party == id && player != leader) else {
            return;
        };
        if cx.describe(player).is_none_or(|it| it.outside && !it.bot) {
            return;
        }
        if !self.has(player) {
            let member = Member { player, team: None, entry: joins.entry };
            if self.all.len() >= *PARTY_PLAYERS.end() || !member.has_joined(id) {
                return;
            }
            self.all.insert(player, member);
            self.has_new = true;
        }
        self.here.insert(player, Device { node: presence.node, owner: joins.with.unwrap_or(player) });
    }

    /// Before the start, whoever has gone was never in the party.
    pub(super) fn forget_the_absent(&mut self) {
        self.all.retain(|player, _| self.here.contains_key(player));
    }

    /// Gives them for the party's record. Each who has no team yet joins those on their phone, or else the smallest.
    pub(super) fn for_record(&mut self, teams: u8) -> Vec<Member> {
        let mut phones = BTreeMap::<PlayerId, BTreeSet<PlayerId>>::new();
        for player in self.all.keys() {
            let owner = self.here.get(player).map_or(*player, |device| device.owner);
            phones.entry(owner).or_default().insert(*player);
        }
        let mut phones = Vec::from_iter(phones.into_values());
        // The larger groups go first, which keeps the teams even. Entries differ in each party, and so do the teams.
        phones.sort_by_cached_key(|on| (usize::MAX - on.len(), on.first().map(|it| self.all[it].entry)));
        for players in phones {
            let size = |team: &u8| self.all.values().filter(|member| member.team == Some(*team)).count();
            let team =
                players.iter().find_map(|it| self.all[it].team).or_else(|| (0..teams).min_by_key(size));
            for player in players {
                self.all.entry(player).and_modify(|member| member.team = member.team.or(team));
            }
        }
        self.has_new = false;
        self.all.values().copied().collect()
    }
}
