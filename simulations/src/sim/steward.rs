//! The referee's checks on tournaments, spectators and chat.

use std::collections::{BTreeMap, BTreeSet};

use parlor_protocol::engine::{Audience, Command, Event, Spectacle};
use parlor_protocol::games::Position;
use parlor_protocol::records::{MatchId, Verified};
use parlor_protocol::replica::Replica;
use parlor_protocol::{NodeId, PlayerId};

use super::machine::Machine;
use super::referee::{Referee, Rule};
use super::rooms::Place;

#[derive(Default)]
pub(super) struct Steward {
    said: BTreeMap<String, (PlayerId, Audience)>,
    /// By node, since a restart forgets all chat.
    heard: BTreeSet<(NodeId, String)>,
    /// Every position that a player's node has held, or that a cheat has signed.
    played: BTreeMap<MatchId, Vec<Position>>,
    watched: BTreeMap<Place, Vec<(usize, Spectacle)>>,
}

impl Steward {
    pub(super) fn note_command(&mut self, machine: &Machine, command: &Command) {
        if let Command::Say(audience, text) = command {
            self.said.insert(text.clone(), (machine.key.player(), *audience));
        }
    }

    pub(super) fn note_position(&mut self, id: MatchId, position: &Position) {
        let played = self.played.entry(id).or_default();
        if !played.iter().rev().any(|earlier| earlier == position) {
            played.push(position.clone());
        }
    }

    fn was_played(&self, id: MatchId, position: &Position, records: &[Verified]) -> bool {
        // A node that dies within its last commit has signed a position that it never showed.
        let of_match = records.iter().filter(|record| record.claim().match_id() == Some(id));
        self.played.get(&id).is_some_and(|all| all.contains(position))
            || of_match.filter_map(Verified::positions).any(|all| all.last() == Some(position))
    }
}

impl Referee {
    pub(super) fn watch_gathering(&mut self, machine: &Machine, node: NodeId, event: &Event) {
        let (host, place) = (machine.number, machine.itinerary.place);
        match event {
            Event::Match(_, view) => self.steward.note_position(view.id, &view.position),
            Event::Spectacle(spectacle) => {
                self.steward.watched.entry(place).or_default().push((host, (**spectacle).clone()))
            }
            Event::Chat(line) => {
                self.count(&format!("chat {:?}", line.audience));
                let said = self.steward.said.get(&line.text) == Some(&(line.player, line.audience));
                if !(said && self.steward.heard.insert((node, line.text.clone()))) {
                    self.fail(Rule::ChatIsTrue, format!("machine {host} showed {line:?}, said: {said}"));
                }
            }
            _ => {}
        }
    }

    pub(super) fn audit_spectators(&mut self, place: Place, records: &[Verified]) {
        for (host, seen) in self.steward.watched.remove(&place).unwrap_or_default() {
            self.count(if seen.outcomes[0].is_some() { "watched result" } else { "watched position" });
            if !self.steward.was_played(seen.id, &seen.position, records) {
                self.fail(Rule::SpectatorsSeeThePlay, format!("machine {host} showed {seen:?}"));
            }
        }
    }

    /// A machine's brackets grew record by record, and must be those of the first machine's disk.
    pub(super) fn audit_brackets(&mut self, machine: &Machine, ours: &Replica, all: &Replica) {
        let host = machine.number;
        for plan in all.tournaments(None).iter().filter(|plan| machine.games.contains(&plan.setup.game())) {
            let (id, bracket) = (plan.id(), all.bracket(plan.id()));
            if ours.bracket(id) != bracket {
                self.fail(Rule::BracketsAgree, format!("machine {host}, tournament {id}"));
            }
            for bracket in bracket.iter().filter(|_| host == 0) {
                bracket
                    .rounds
                    .iter()
                    .flatten()
                    .for_each(|it| self.count(&format!("pairing {}", it.state.name())));
                bracket
                    .champion()
                    .into_iter()
                    .for_each(|_| self.count(&format!("champion {}", plan.format.name())));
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
        let mut steward = Steward::default();
        steward.note_position(id, held);
        let judged = |records| [unheld, held, ending].map(|seen| steward.was_played(id, seen, records));
        assert_eq!(judged(&ours), [false, true, true]);
        assert_eq!(judged(&another), [false, true, false]);
    }
}
