//! Watches all that nodes send and tell, and audits what they hold once the storm is over.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor_node::Event;
use parlor_node::core::Core;
use parlor_protocol::engine::io::Send;
use parlor_protocol::engine::{self, Cause, Cue, Ended};
use parlor_protocol::games::Game;
use parlor_protocol::records::{Format, MatchId, Signed, Verified};
use parlor_protocol::replica::{Outcome, Replica, RunFilter};
use parlor_protocol::wire::Message;
use parlor_protocol::{NodeId, PlayerId};

use super::classes;
use super::consent::Consent;
use super::leaving::Leaving;
use super::lobbies::Lobbies;
use super::parties::Parties;
use super::spectators::Spectators;
use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;
use crate::sim::place::Place;

/// What a node's queues may hold, beside the ids of records that it is about to fetch.
const MAX_BACKLOG: usize = 600;
/// Times in a row that a node may ask to be woken at once.
const MAX_SPINS: u32 = 100;

#[derive(Default)]
pub(in crate::sim) struct Referee {
    steps: BTreeMap<(MatchId, usize), Signed>,
    /// The results that each honest player has been told, the latest last.
    told: BTreeMap<(Place, PlayerId), BTreeMap<MatchId, Vec<Ended>>>,
    /// Each player's last match, while they are still there to hear of a change.
    listening: BTreeMap<PlayerId, MatchId>,
    most_records: usize,
    spins: u32,
    consent: Consent,
    pub(in crate::sim) spectators: Spectators,
    pub(in crate::sim) lobbies: Lobbies,
    pub(in crate::sim) leaving: Leaving,
    pub(in crate::sim) parties: Parties,
}

fn same_boards(ours: &Replica, theirs: &Replica) -> bool {
    let games = Game::ALL.iter().copied().map(Some).chain([None]);
    let mut boards = games.flat_map(|game| [(game, false), (game, true)]);
    boards.all(|(game, bots)| ours.match_board(game, bots) == theirs.match_board(game, bots))
        && ours.run_board(RunFilter::default()) == theirs.run_board(RunFilter::default())
}

/// A machine's brackets grew record by record, and must be those of the first machine's disk.
fn audit_brackets(findings: &mut Findings, machine: &Machine, ours: &Replica, all: &Replica) {
    let host = machine.number;
    for plan in all.tournaments(None) {
        let (id, bracket) = (plan.id(), all.bracket(plan.id()));
        if ours.bracket(id) != bracket {
            findings.fail(Rule::BracketsAgree, format!("machine {host}, tournament {id}"));
        }
        let Some(bracket) = bracket.filter(|_| host == 0) else { continue };
        for pairing in bracket.rounds.iter().flatten() {
            findings.count(&format!("pairing {}", pairing.state.name()));
        }
        if bracket.is_over() && (bracket.closed || plan.format == Format::Arena) {
            let ending = if bracket.closed { "closed" } else { "over with no close" };
            findings.count(&format!("{} {ending}", plan.format.name()));
        }
        if !bracket.removed.is_empty() {
            findings.count("entrant removed");
        }
        if !bracket.polls.is_empty() {
            findings.count("vote for a walkover");
        }
        if bracket.champion().is_some() {
            findings.count(&format!("champion {}", plan.format.name()));
        }
    }
}

impl Referee {
    pub(in crate::sim) fn forget_client(&mut self, player: PlayerId) {
        self.listening.remove(&player);
    }

    pub(in crate::sim) fn watch_queues(
        &mut self,
        findings: &mut Findings,
        host: usize,
        core: &Core,
        wakes_at_once: bool,
    ) {
        self.most_records = self.most_records.max(core.engine.replica().len());
        self.spins = if wakes_at_once { self.spins + 1 } else { 0 };
        if core.backlog() > MAX_BACKLOG + self.most_records || self.spins > MAX_SPINS {
            let detail = format!("machine {host} holds {} items after {} spins", core.backlog(), self.spins);
            findings.fail(Rule::QueuesBounded, detail);
        }
    }

    pub(in crate::sim) fn watch_send(
        &mut self,
        findings: &mut Findings,
        time: Duration,
        host: usize,
        send: &Send,
        machines: &[Machine],
        hosts: &BTreeMap<NodeId, usize>,
    ) {
        if let Send::Direct(_, bytes) | Send::Gossip(bytes) = send {
            findings.note_traffic((time, host, bytes));
        }
        match send {
            Send::Cut(peer) if machines[hosts[peer]].is_honest() => {
                findings
                    .fail(Rule::HonestPeersKept, format!("machine {host} cut off machine {}", hosts[peer]));
            }
            Send::Cut(_) => findings.count("cut off"),
            Send::Learn(node, _) | Send::Reach(node, _) => {
                self.lobbies.watch_presence(findings, &machines[host], *node)
            }
            Send::Direct(to, bytes) if machines[host].is_honest() => {
                let message = Message::decode(bytes);
                if let Some(Message::Party(message)) = &message {
                    self.parties.watch_send(findings, host, *to, message, bytes);
                }
                if let Some(Message::Heartbeat(heartbeat)) = message
                    && let Some(step) = heartbeat.step
                    && *self.steps.entry((heartbeat.match_id, heartbeat.count)).or_insert(step.clone())
                        != step
                {
                    let detail =
                        format!("machine {host}, step {} of {}", heartbeat.count, heartbeat.match_id);
                    findings.fail(Rule::OneStepSigned, detail);
                }
            }
            _ => {}
        }
    }

    pub(in crate::sim) fn watch_node(&self, findings: &mut Findings, machine: &Machine, event: &Event) {
        match event {
            Event::DiskRecovered => findings.count("disk recovered"),
            Event::Loaded => {
                self.check_results_kept(findings, machine);
                self.lobbies.watch_load(findings, machine);
            }
            _ => {}
        }
    }

    pub(in crate::sim) fn watch_client(
        &mut self,
        findings: &mut Findings,
        machine: &Machine,
        node: NodeId,
        player: PlayerId,
        event: &engine::Event,
    ) {
        self.lobbies.note_event(player, event);
        self.spectators.watch(findings, machine, node, player, event);
        self.parties.watch(findings, machine, node, player, event);
        if !machine.is_honest() {
            return;
        }
        self.consent.watch(findings, player, event);
        match event {
            engine::Event::Ended(ended) => {
                findings.count(&format!("outcome {}", ended.outcome.name()));
                findings.count(&format!("cause {:?}", ended.cause));
                let told = self.told.entry((machine.itinerary.place, player)).or_default();
                told.entry(ended.id).or_default().push(*ended);
                self.leaving.watch_ending(findings, player, ended);
            }
            engine::Event::Match(Cue::Started, view) => {
                findings.count(&format!("game {}", view.setup.game().name()));
                if machine.players().any(|other| other == view.opponent.id) {
                    findings.count(if view.countdown.is_some() {
                        "resumed within a node"
                    } else {
                        "match within a node"
                    });
                } else if machine.chairs.len() > 1 {
                    findings.count("match from a shared node");
                }
                self.listening.insert(player, view.id);
            }
            engine::Event::Match(Cue::Resumed, _) => findings.count("resumed"),
            engine::Event::Match(_, view) if view.stake == engine::Stake::ClassPaused => {
                findings.count("match in a paused class")
            }
            engine::Event::Declined(reason) => findings.count(&format!("challenge {}", reason.name())),
            _ => {}
        }
    }

    fn check_results_kept(&self, findings: &mut Findings, machine: &Machine) {
        for player in machine.players() {
            let ours = self.told.get(&(machine.itinerary.place, player)).into_iter().flatten();
            let mut recorded =
                ours.filter(|(_, told)| told.iter().any(|ended| ended.outcome != Outcome::Aborted));
            let lacks = |id| machine.replica().is_some_and(|it| it.outcome(id, player).is_none());
            if let Some((&id, _)) = recorded.find(|(id, _)| lacks(**id)) {
                findings.fail(Rule::NoResultLost, format!("machine {} has lost match {id}", machine.number));
            }
        }
    }

    /// What the calm still waits for, as the rule that would be broken if it never came.
    pub(in crate::sim) fn unsettled(&self, machines: &[&Machine], now: Duration) -> Option<(Rule, String)> {
        let numbered = || machines.iter().map(|machine| (machine.number, machine));
        for (host, machine) in numbered() {
            let engine = machine.process.as_ref().map(|process| &process.core.engine);
            let awake = machine.asleep_until <= now;
            let Some(engine) = engine.filter(|engine| engine.is_loaded() && awake) else {
                return Some((Rule::ReplicasConverge, format!("machine {host} isn't running")));
            };
            if engine.transcripts().next().is_some()
                || machine.chairs.iter().any(|chair| chair.player.is_busy())
            {
                return Some((Rule::EveryMatchEnds, format!("machine {host} is still playing")));
            }
        }
        let mut expected = Replica::default();
        machines[0].records().iter().for_each(|record| _ = expected.merge(record));
        let digest = expected.digest();
        for (host, machine) in numbered() {
            let (ours, first) = (machine.replica()?, machines[0].replica()?);
            if ours.digest() != digest {
                let detail =
                    format!("machine {host} has {} records, and the first {}", ours.len(), first.len());
                return Some((Rule::ReplicasConverge, detail));
            }
        }
        numbered().find_map(|(host, machine)| {
            if let Some(fault) = machine.players().find_map(|it| self.parties.fault_in_view(machine, it)) {
                return Some((Rule::TablesAgree, format!("machine {host} {fault}")));
            }
            let fault = machine
                .players()
                .find_map(|player| self.lobbies.fault_in_lobby(machine, player, machines))?;
            Some((Rule::LobbiesAreTrue, format!("machine {host} {fault}")))
        })
    }

    /// Once a place agrees: checks what it agrees on, and that each disk holds just that.
    pub(in crate::sim) fn audit(&mut self, findings: &mut Findings, place: Place, machines: &[&Machine]) {
        let (agreed, mut valid, mut all) = (machines[0].records(), BTreeSet::new(), Replica::default());
        agreed.iter().for_each(|record| _ = all.merge(record));
        self.lobbies.audit_homes(findings, place, &agreed);
        for machine in machines {
            let (host, records, mut rebuilt) = (machine.number, machine.records(), Replica::default());
            for record in &records {
                if valid.insert(record.bytes().to_vec())
                    && let Err(why) = Verified::check(record.bytes())
                {
                    findings
                        .fail(Rule::NothingInvalidRanked, format!("machine {host}, {}: {why}", record.id()));
                }
                rebuilt.merge(record);
            }
            let Some(ours) = machine.replica() else { continue };
            if (records.len(), rebuilt.digest()) != (ours.full_len(), ours.digest()) {
                findings.fail(Rule::NoResultLost, format!("machine {host}'s disk differs from its index"));
            } else if !same_boards(ours, &rebuilt) {
                findings
                    .fail(Rule::NothingInvalidRanked, format!("machine {host}'s boards aren't its records'"));
            }
            audit_brackets(findings, machine, ours, &all);
            classes::audit(findings, machine, ours, &rebuilt, &all);
            if machine.has_journal() {
                findings.fail(Rule::EveryMatchEnds, format!("machine {host} still has a journal"));
            }
            self.check_results_kept(findings, machine);
            for player in machine.players() {
                self.check_results_stand(findings, machine, player, &all);
            }
        }
        self.leaving.audit(findings, machines, &agreed, &all);
        classes::survey(findings, &agreed, &all);
        self.parties.audit(findings, place, machines, &all);
        self.spectators.audit(findings, place, &agreed);
    }

    fn check_results_stand(
        &mut self,
        findings: &mut Findings,
        machine: &Machine,
        player: PlayerId,
        all: &Replica,
    ) {
        let host = machine.number;
        for (id, told) in self.told.remove(&(machine.itinerary.place, player)).unwrap_or_default() {
            let last = all.outcome(id, player).unwrap_or(Outcome::Aborted);
            let stands = |told: &Ended| match told.outcome {
                // A claim gives way to the other's word that they were there, and to a result by play.
                Outcome::Win if told.cause == Cause::OpponentAbandoned => {
                    last == Outcome::Win || !all.is_abandoned(id)
                }
                Outcome::Win | Outcome::Draw => last.points() >= told.outcome.points(),
                _ => true,
            };
            let informed = self.listening.get(&player) != Some(&id)
                || told.last().is_some_and(|told| told.outcome == last);
            if !(told.iter().all(stands) && informed) {
                findings.fail(
                    Rule::ResultsStand,
                    format!("machine {host} was told {told:?} of {id}, a {last:?}"),
                );
            }
        }
    }
}
