//! What a run is to be.

use std::time::Duration;

/// What to simulate. All that isn't named here is drawn from the seed.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The source of all chance.
    pub seed: u64,
    /// The number of machines, at least 2.
    pub nodes: usize,
    /// How long things break for.
    pub storm: Duration,
    /// Whether the machines are spread over private rooms, and some go between them.
    pub rooms: bool,
    /// A bug to give every machine, to show that the checks can fail.
    pub bug: Option<Bug>,
    /// Whether to print what happens.
    pub trace: bool,
    /// Whether to say how far the run has come, on standard error.
    pub progress: bool,
}

/// A mistake that the simulated driver or disk can make on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// A move leaves the machine before its commit is durable.
    SendsBeforeCommit,
    /// Gossiped records are stored with their signatures unchecked.
    SkipsSignatures,
    /// The disk acknowledges a flush that it never makes.
    SkipsFlush,
    /// The summaries that start a sync are never sent.
    DropsSync,
    /// A node in a match is given no more input.
    HangsInMatch,
    /// Every event reaches the player twice.
    RepeatsEvents,
    /// News of a player's points never reaches the client.
    HidesPoints,
    /// Nodes connect whatever their rooms' keys.
    SkipsRoomKey,
    /// A machine keeps every room's records in one file.
    SharesOneReplica,
    /// No circuit is ever opened.
    NeverRelays,
    /// On a node of several players, news of a match goes to the wrong one.
    MixesUpClients,
    /// A charter is kept whether or not the class's code derives from it.
    TakesAnyCharter,
    /// Every opponent is taken for a guest, against whom nobody claims.
    NeverClaims,
    /// A node believes that its cable is out, and so doesn't say that it stayed.
    NeverSaysItStayed,
    /// A party's players go on being shown the table that it started with.
    HidesRounds,
    /// An answer goes to the first peer, be it the party's leader or not.
    MisdirectsAnswers,
}

impl Plan {
    /// A LAN of 3 to 7 machines, or for every fourth seed one of 7 to 11 with private rooms.
    pub fn new(seed: u64) -> Plan {
        let rooms = seed % 4 == 3;
        let nodes = if rooms { 7 } else { 3 } + (seed % 5) as usize;
        Plan { seed, nodes, storm: Duration::from_secs(90), rooms, bug: None, trace: false, progress: false }
    }

    /// Whether all are honest, and all that goes wrong is that one machine leaves. Only then can it be
    /// told whether a leaver loses.
    pub(super) fn is_desertion(self) -> bool {
        self.seed % 10 == 4
    }
}
