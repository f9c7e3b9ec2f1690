//! Spectators see only what was played, and chat shows only what was said.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::engine::{Audience, Command, Event, SpectatorView};
use parlor_protocol::games::Position;
use parlor_protocol::records::{MatchId, Verified};
use parlor_protocol::{NodeId, PlayerId};

use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;
use crate::sim::place::Place;

#[derive(Default)]
pub(in crate::sim) struct Spectators {
    said: BTreeMap<String, (PlayerId, Audience)>,
    /// By node, since a restart forgets all chat, and by who heard it.
    heard: BTreeSet<(NodeId, PlayerId, String)>,
    watched: BTreeMap<Place, Vec<(usize, SpectatorView)>>,
}

fn was_played(findings: &Findings, id: MatchId, position: &Position, records: &[Verified]) -> bool {
    // A node that dies within its last commit has signed a position that it never showed.
    let of_match = records.iter().filter(|record| record.claim().match_id() == Some(id));
    findings.was_held(id, position)
        || of_match.filter_map(Verified::positions).any(|all| all.last() == Some(position))
}

impl Spectators {
    pub(in crate::sim) fn note_command(&mut self, player: PlayerId, command: &Command) {
        if let Command::Say(audience, text) = command {
            self.said.insert(text.clone(), (player, *audience));
        }
    }

    pub(super) fn watch(
        &mut self,
        findings: &mut Findings,
        machine: &Machine,
        node: NodeId,
        player: PlayerId,
        event: &Event,
    ) {
        let (host, place) = (machine.number, machine.itinerary.place);
        match event {
            Event::Match(_, view) => findings.note_position(view.id, &view.position),
            Event::SpectatorView(watched) => {
                self.watched.entry(place).or_default().push((host, (**watched).clone()))
            }
            Event::Chat(line) => {
                findings.count(&format!("chat {:?}", line.audience));
                let said = self.said.get(&line.text) == Some(&(line.player, line.audience));
                if !(said && self.heard.insert((node, player, line.text.clone()))) {
                    findings.fail(Rule::ChatIsTrue, format!("machine {host} showed {line:?}, said: {said}"));
                }
            }
            _ => {}
        }
    }

    pub(super) fn audit(&mut self, findings: &mut Findings, place: Place, records: &[Verified]) {
        for (host, seen) in self.watched.remove(&place).unwrap_or_default() {
            findings.count(if seen.outcomes[0].is_some() { "watched result" } else { "watched position" });
            if !was_played(findings, seen.id, &seen.position, records) {
                findings.fail(Rule::SpectatorsSeeThePlay, format!("machine {host} showed {seen:?}"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlor_protocol::testing::{key, win};

    use super::*;

    #[test]
    fn a_spectator_may_see_an_ending_whose_player_died_while_storing_it() {
        let [ours, another] = [1, 2].map(|at| [win([&key(1), &key(2)], at)]);
        let (id, positions) = (ours[0].claim().match_id().unwrap(), ours[0].positions().unwrap());
        let [.., unheld, held, ending] = &positions[..] else { unreachable!() };
        let mut findings = Findings::default();
        findings.note_position(id, held);
        let judged = |records| [unheld, held, ending].map(|seen| was_played(&findings, id, seen, records));
        assert_eq!(judged(&ours), [false, true, true]);
        assert_eq!(judged(&another), [false, true, false]);
    }
}
