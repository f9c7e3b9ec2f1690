//! Lobbies are true, and nothing passes between rooms.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::engine::{Command, Event, Opening, Player, Status};
use parlor_protocol::records::{RecordId, TournamentId, Verified};
use parlor_protocol::{NodeId, PlayerId};

use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;
use crate::sim::place::Place;

#[derive(Default)]
pub(in crate::sim) struct Lobbies {
    /// The place of every node that has run.
    nodes: BTreeMap<NodeId, Place>,
    /// Where each record belongs. A profile is given to a node wherever its player signs in; a
    /// record that nodes make belongs where it is first found.
    homes: BTreeMap<RecordId, BTreeSet<Place>>,
    /// By whose client it is.
    shown: BTreeMap<PlayerId, Lobby>,
}

/// What a client has been told since its node started.
#[derive(Default)]
struct Lobby {
    rows: BTreeMap<PlayerId, Player>,
    openings: Vec<Opening>,
}

impl Lobby {
    /// The open tournaments, with their entrants.
    fn entrants(&self) -> BTreeMap<TournamentId, &[String]> {
        self.openings.iter().map(|it| (it.id, &it.entrants[..])).collect()
    }
}

impl Lobbies {
    pub(in crate::sim) fn note_boot(&mut self, machine: &Machine, node: NodeId) {
        self.nodes.insert(node, machine.itinerary.place);
        self.shown.extend(machine.players().map(|player| (player, Lobby::default())));
    }

    pub(in crate::sim) fn note_command(&mut self, machine: &Machine, command: &Command) {
        let records = match command {
            Command::SignIn(_, profile) => std::slice::from_ref(profile),
            Command::Publish(records) => records,
            _ => return,
        };
        for record in records {
            self.homes.entry(record.id()).or_default().insert(machine.itinerary.place);
        }
    }

    pub(super) fn note_event(&mut self, player: PlayerId, event: &Event) {
        let lobby = self.shown.entry(player).or_default();
        match event {
            Event::Player(row) => drop(lobby.rows.insert(row.id, row.clone())),
            Event::PlayerDeleted(player) => drop(lobby.rows.remove(player)),
            Event::Openings(openings) => lobby.openings.clone_from(openings),
            _ => {}
        }
    }

    /// How a player's lobby differs from the truth, once all those in its place are idle.
    pub(super) fn fault_in_lobby(
        &self,
        machine: &Machine,
        me: PlayerId,
        gathered: &[&Machine],
    ) -> Option<String> {
        let (lobby, replica) = (&self.shown[&me], machine.replica()?);
        let others = gathered.iter().flat_map(|other| other.players()).filter(|other| *other != me);
        // A seat keeps its name when its holder is deleted.
        let is_deleted = |id| replica.profile(id).is_some_and(|profile| profile.card.is_none());
        let living = others.filter(|id| replica.label(*id).is_some() && !is_deleted(*id));
        // A client drops the row of its own player.
        let rows = || lobby.rows.values().filter(|row| row.id != me);
        let here = rows().filter(|row| row.status != Status::Offline).map(|row| row.id);
        if let Some(odd) = BTreeSet::from_iter(living).symmetric_difference(&here.collect()).next() {
            return Some(format!("shows {odd:.8} as {:?}", lobby.rows.get(odd)));
        }
        let is_true = |row: &&Player| {
            replica.label(row.id).as_ref() == Some(&row.name)
                && row.status != Status::Playing
                && replica.tally(row.id, None, row.bot).points() == row.points
        };
        if let Some(row) = rows().find(|row| !is_true(row)) {
            return Some(format!("shows {row:?}, unlike its replica"));
        }
        let (ours, first) = (lobby.entrants(), self.shown[&gathered[0].players().next()?].entrants());
        (ours != first).then(|| format!("offers {ours:?}, and the first {first:?}"))
    }

    /// A machine has taken in a node's presence, without which it shows none of its chat either.
    pub(super) fn watch_presence(&self, findings: &mut Findings, machine: &Machine, node: NodeId) {
        let (ours, theirs) = (machine.itinerary.place, self.nodes[&node]);
        if ours != theirs {
            let detail = format!("machine {} in {ours:?} has a presence from {theirs:?}", machine.number);
            findings.fail(Rule::NoPresenceLeaks, detail);
        }
    }

    /// A machine that starts in a place holds nothing that was only ever published in another.
    pub(super) fn watch_load(&self, findings: &mut Findings, machine: &Machine) {
        let place = machine.itinerary.place;
        let is_foreign = |id: &RecordId| self.homes.get(id).is_some_and(|homes| !homes.contains(&place));
        if let Some(id) = machine.replica().and_then(|replica| replica.ids().find(is_foreign)) {
            findings.fail(
                Rule::NoRecordLeaks,
                format!("machine {} has brought {id} to {place:?}", machine.number),
            );
        }
    }

    pub(super) fn audit_homes(&mut self, findings: &mut Findings, place: Place, records: &[Verified]) {
        for record in records {
            let homes = self.homes.entry(record.id()).or_insert_with(|| [place].into());
            if !homes.contains(&place) {
                let detail = format!("{place:?} holds {:?}, of {homes:?}", record.claim());
                findings.fail(Rule::NoRecordLeaks, detail);
            }
            if record.claim().match_id().is_some() {
                findings.count(&format!("result in {place:?}"));
            }
        }
    }
}
