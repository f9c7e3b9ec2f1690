//! A party keeps its secrets until each round closes, and leaves one true table.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlor_protocol::engine::{Command, Event, PartyCommand, PartyRole, PartyStage, PartyView};
use parlor_protocol::games::party::Reply;
use parlor_protocol::records::PartyId;
use parlor_protocol::replica::{ClosedRound, PartyTable, Replica};
use parlor_protocol::wire::{Moment, PartyMessage};
use parlor_protocol::{NodeId, PlayerId};

use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;
use crate::sim::place::Place;
use crate::sim::players::SECRET;

#[derive(Default)]
pub(in crate::sim) struct Parties {
    /// Each party's leader, and the nodes that they have led it from.
    leaders: BTreeMap<PartyId, (PlayerId, BTreeSet<NodeId>)>,
    /// All that each player has tried to answer, by party and round.
    given: BTreeMap<(PartyId, usize, PlayerId), Vec<Reply>>,
    /// The rounds that have been shown on another machine than their leader's, and so have left its disk.
    revealed: BTreeMap<(PartyId, usize), (Place, Arc<PartyTable>)>,
    /// What each player was last shown, and at which node.
    shown: BTreeMap<PlayerId, (NodeId, PartyView)>,
}

fn round_of(table: &PartyTable, round: usize) -> Option<&ClosedRound> {
    table.rounds.iter().find(|closed| closed.round == round)
}

impl Parties {
    pub(in crate::sim) fn note_command(&mut self, player: PlayerId, command: &Command) {
        if let Command::Party(PartyCommand::Answer { party, round, reply, .. }) = command {
            self.given.entry((*party, round - 1, player)).or_default().push(reply.clone());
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
        let Event::Party(view) = event else { return };
        let before = self.shown.remove(&player).filter(|(at, _)| *at == node).map(|(_, view)| view);
        let Some(view) = view else { return };
        let (leader, nodes) = self.leaders.entry(view.id).or_insert((view.plan.leader, BTreeSet::new()));
        match view.role {
            PartyRole::Leader if nodes.insert(node) && nodes.len() > 1 => {
                findings.count("party taken up again")
            }
            PartyRole::Player if view.round > 1 && before.is_some_and(|it| it.round == 0) => {
                findings.count("party joined late")
            }
            _ => {}
        }
        if let Some(table) = view.table.as_ref().filter(|_| machine.players().all(|it| it != *leader)) {
            for closed in &table.rounds {
                self.revealed
                    .entry((view.id, closed.round))
                    .or_insert((machine.itinerary.place, table.clone()));
            }
        }
        self.shown.insert(player, (node, (**view).clone()));
    }

    /// Sees each message of a party that an honest machine sends.
    pub(super) fn watch_send(
        &self,
        findings: &mut Findings,
        host: usize,
        to: NodeId,
        message: &PartyMessage,
        bytes: &[u8],
    ) {
        let is_leaders = |party| self.leaders.get(party).is_some_and(|(_, nodes)| nodes.contains(&to));
        let is_leak = match message {
            PartyMessage::Answer { party, .. } => !is_leaders(party),
            PartyMessage::Feed(feed) if matches!(feed.moment, Moment::Open(..)) => {
                self.revealed.contains_key(&(feed.party, feed.round))
            }
            _ => false,
        };
        if is_leak || bytes.windows(SECRET.len()).any(|window| window == SECRET.as_bytes()) {
            findings.fail(Rule::AnswersAreSealed, format!("machine {host} sent {message:?} to {to:.8}"));
        }
    }

    /// How a player's party differs from the truth, once every leader has ended theirs.
    pub(super) fn fault_in_view(&self, machine: &Machine, player: PlayerId) -> Option<String> {
        let node = machine.process.as_ref()?.node;
        let (_, view) = self.shown.get(&player).filter(|(at, _)| *at == node)?;
        let table = machine.replica()?.party_table(view.id);
        let is_true = view.stage == PartyStage::Over && view.table.as_deref() == table.as_ref();
        (!is_true).then(|| format!("shows {view:?}, and has {table:?}"))
    }

    /// Each machine's tables grew record by record, and must be those of the first machine's disk.
    pub(super) fn audit(&self, findings: &mut Findings, place: Place, machines: &[&Machine], all: &Replica) {
        let tables = |replica: &Replica| {
            Vec::from_iter(replica.parties().iter().filter_map(|plan| replica.party_table(plan.id())))
        };
        let agreed = tables(all);
        for machine in machines.iter().filter(|it| it.replica().is_some_and(|ours| tables(ours) != agreed)) {
            findings.fail(Rule::TablesAgree, format!("machine {} has other tables", machine.number));
        }
        for ((party, round), (_, shown)) in self.revealed.iter().filter(|(_, (at, _))| *at == place) {
            let table = all.party_table(*party);
            let kept = table.as_ref().and_then(|table| round_of(table, *round));
            if !all.hides(shown.plan.leader) && !stands(round_of(shown, *round), kept, all) {
                findings.fail(Rule::RoundsStand, format!("round {round} of {shown:?} is now {kept:?}"));
            }
        }
        for table in &agreed {
            survey(findings, table, all);
            // In a class a row is a seat's, and any of its accounts may have answered.
            if all.class().is_none() {
                self.check_answers(findings, table);
            }
        }
    }

    fn check_answers(&self, findings: &mut Findings, table: &PartyTable) {
        for closed in &table.rounds {
            for (player, marked) in &closed.answers {
                let given = self.given.get(&(table.id, closed.round, *player));
                if !given.is_some_and(|given| marked.reply.as_ref().is_none_or(|it| given.contains(it))) {
                    findings.fail(Rule::NothingInvalidRanked, format!("{player:.8} never gave {marked:?}"));
                }
            }
        }
    }
}

/// Deleted accounts lose their rows, and in a class the seats change hands.
fn stands(shown: Option<&ClosedRound>, kept: Option<&ClosedRound>, all: &Replica) -> bool {
    let (Some(shown), Some(kept)) = (shown, kept) else { return false };
    let mut answers =
        shown.answers.iter().filter(|(it, _)| all.class().is_none() && all.label(**it).is_some());
    shown.task == kept.task && answers.all(|(player, marked)| kept.answers.get(player) == Some(marked))
}

fn survey(findings: &mut Findings, table: &PartyTable, all: &Replica) {
    let seen = [
        (format!("party of {}", table.plan.kind.name()), table.rows.iter().any(|row| row.points > 0)),
        ("party in teams".to_owned(), table.teams.len() > 1),
        ("party in a class".to_owned(), all.class().is_some() && !table.rounds.is_empty()),
        ("party left unfinished".to_owned(), !table.is_over),
        ("round skipped".to_owned(), table.rounds.iter().enumerate().any(|(at, closed)| closed.round != at)),
    ];
    for (what, _) in seen.into_iter().filter(|(_, happened)| *happened) {
        findings.count(&what);
    }
    table.rounds.iter().for_each(|_| findings.count("round closed"));
}
