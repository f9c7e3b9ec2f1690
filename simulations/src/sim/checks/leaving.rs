//! Whoever leaves a match loses it, and nobody else does.
//!
//! Nodes judge by what they hear. These checks go by what the simulator did to each machine.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::Input;
use parlor_protocol::engine::{Cause, Command, Ended};
use parlor_protocol::records::{Claim, MatchId, Transcript, Verified};
use parlor_protocol::replica::{Outcome, Replica};

use crate::sim::findings::{Findings, Rule};
use crate::sim::machine::Machine;

/// A machine in a match that gets no packet for this long is cut off.
const CUT_OFF: Duration = Duration::from_secs(4);
/// Trouble this long before a crash can still look like a part of it.
const AFTERMATH: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(in crate::sim) struct Leaving {
    /// By machine, when it last got a packet.
    heard_at: BTreeMap<usize, Duration>,
    /// By machine, until when it was last down, asleep or faulty. `None` stands for the network.
    troubled_until: BTreeMap<Option<usize>, Duration>,
    /// The players who stopped, slept, were cut off or walked away during each match.
    away: BTreeSet<(MatchId, PlayerId)>,
    /// For each match with a player whose machine is down: which, and since when.
    crashed: BTreeMap<MatchId, (usize, Duration)>,
}

fn matches_at(machine: &Machine) -> impl Iterator<Item = &Transcript> {
    machine.process.iter().flat_map(|process| process.core.engine.transcripts())
}

impl Leaving {
    pub(in crate::sim) fn note_trouble(&mut self, host: Option<usize>, until: Duration) {
        let known = self.troubled_until.entry(host).or_default();
        *known = until.max(*known);
    }

    /// A machine's players are away from whatever matches they have now.
    pub(in crate::sim) fn note_away(&mut self, machine: &Machine) {
        for transcript in matches_at(machine) {
            self.away.extend(machine.players().map(|player| (transcript.id(), player)));
        }
    }

    pub(in crate::sim) fn note_crash(&mut self, machine: &Machine, now: Duration) {
        self.note_away(machine);
        // One whose disk had failed has told its opponents so.
        if self.troubled_until.get(&Some(machine.number)).is_none_or(|until| *until + AFTERMATH < now) {
            self.crashed
                .extend(matches_at(machine).map(|transcript| (transcript.id(), (machine.number, now))));
        }
        self.note_trouble(Some(machine.number), now);
    }

    pub(in crate::sim) fn note_boot(&mut self, host: usize) {
        self.crashed.retain(|_, (down, _)| *down != host);
    }

    pub(in crate::sim) fn note_packet(&mut self, host: usize, now: Duration) {
        self.heard_at.insert(host, now);
    }

    /// Comes before each input, so that it sees the matches which that may end.
    pub(in crate::sim) fn watch_input(&mut self, machine: &Machine, input: &Input, now: Duration) {
        // Nobody loses by going while the class is paused.
        if machine.replica().and_then(|replica| replica.class()).is_some_and(|class| class.rules.paused) {
            self.note_trouble(None, now);
        }
        let walks_away =
            matches!(input, Input::Suspend | Input::Command(_, Command::Resign | Command::SignOut));
        if walks_away || self.heard_at.get(&machine.number).is_none_or(|at| now >= *at + CUT_OFF) {
            self.note_away(machine);
        }
    }

    /// An honest player whose opponent's machine has died, while all else was well, must have won.
    pub(in crate::sim) fn watch_ending(&mut self, findings: &mut Findings, player: PlayerId, ended: &Ended) {
        let Some((down, since)) = self.crashed.remove(&ended.id) else { return };
        let is_only_trouble =
            self.troubled_until.iter().all(|(host, until)| *host == Some(down) || *until + AFTERMATH < since);
        if !is_only_trouble || self.away.contains(&(ended.id, player)) {
            return;
        }
        if ended.outcome == Outcome::Unfinished {
            findings
                .fail(Rule::LeaversLose, format!("machine {down} left {}, which is unfinished", ended.id));
        } else if ended.cause == Cause::OpponentAbandoned {
            findings.count("win against a machine that died");
        }
    }

    /// No honest player who was there has lost a match by leaving it.
    pub(super) fn audit(
        &self,
        findings: &mut Findings,
        machines: &[&Machine],
        records: &[Verified],
        all: &Replica,
    ) {
        let honest =
            machines.iter().filter(|machine| machine.is_honest()).flat_map(|machine| machine.players());
        let honest = BTreeSet::from_iter(honest);
        for record in records {
            let Claim::Match(played) = record.claim() else { continue };
            for player in played.players.into_iter().filter(|player| honest.contains(player)) {
                let has_left =
                    all.is_abandoned(played.id) && all.outcome(played.id, player) == Some(Outcome::Loss);
                if has_left && !self.away.contains(&(played.id, player)) {
                    findings.fail(
                        Rule::StayersNeverLose,
                        format!("{player:.8} was there, and lost {}", played.id),
                    );
                }
            }
        }
        if all.ledger().results(Default::default(), usize::MAX).iter().any(|result| result.disputed) {
            findings.count("disputed match");
        }
    }
}
