//! What a scenario's players do, and what they have been told.

use parlor_protocol::PlayerId;
use parlor_protocol::engine::io::ClientId;
use parlor_protocol::engine::{
    Cause, Command, Cue, Ended, Event, Invite, Line, MatchView, NextMatch, Opening, Player, Reason, Refusal,
    SpectatorView, Status, Warning,
};
use parlor_protocol::games::memory::{Alphabet, Mode, Options};
use parlor_protocol::games::{Action, Position, Setup, Side};
use parlor_protocol::records::{Claim, Transcript};
use parlor_protocol::replica::{Outcome, Tally};
use parlor_protocol::wire::{Heartbeat, Message};

use crate::net::{A, B, Host, Net};

pub(crate) fn memory(mode: Mode) -> Setup {
    Setup::Memory(Options::new(mode, Alphabet::Digits))
}

/// The payloads of one kind of event, oldest first.
macro_rules! told {
    ($host:expr, $kind:path) => {
        $host.events.iter().filter_map(|event| if let $kind(it) = event { Some(it.clone()) } else { None })
    };
}

impl Host {
    pub(crate) fn id(&self) -> PlayerId {
        self.key.player()
    }

    pub(crate) fn row(&self, other: &Host) -> Option<Player> {
        told!(self, Event::Player).rfind(|row| row.id == other.id())
    }

    pub(crate) fn sees(&self, other: &Host) -> Option<Status> {
        self.row(other).map(|row| row.status)
    }

    pub(crate) fn invites(&self) -> Vec<Invite> {
        told!(self, Event::Invited).collect()
    }

    pub(crate) fn open_invites(&self) -> usize {
        self.invites().len() - told!(self, Event::Withdrawn).count()
    }

    pub(crate) fn reasons(&self) -> Vec<Reason> {
        told!(self, Event::Declined).collect()
    }

    pub(crate) fn refusals(&self) -> Vec<Refusal> {
        told!(self, Event::Refused).collect()
    }

    pub(crate) fn warnings(&self) -> Vec<Warning> {
        told!(self, Event::Warning).collect()
    }

    pub(crate) fn openings(&self) -> Vec<Opening> {
        told!(self, Event::Openings).next_back().unwrap_or_default()
    }

    pub(crate) fn next_match(&self) -> Option<NextMatch> {
        told!(self, Event::NextMatch).next_back().flatten()
    }

    pub(crate) fn watched_views(&self) -> Vec<SpectatorView> {
        told!(self, Event::SpectatorView).map(|watched| *watched).collect()
    }

    pub(crate) fn lines(&self) -> Vec<Line> {
        told!(self, Event::Chat).collect()
    }

    pub(crate) fn ended(&self) -> Option<Ended> {
        told!(self, Event::Ended).next_back()
    }

    /// Every result that it was told, corrections too.
    pub(crate) fn endings(&self) -> Vec<(Outcome, Cause)> {
        told!(self, Event::Ended).map(|ended| (ended.outcome, ended.cause)).collect()
    }

    fn views(&self) -> impl DoubleEndedIterator<Item = (Cue, &MatchView)> {
        self.events.iter().filter_map(|event| match event {
            Event::Match(cue, view) => Some((*cue, &**view)),
            _ => None,
        })
    }

    pub(crate) fn view(&self) -> &MatchView {
        self.views().next_back().expect("it has been in a match").1
    }

    pub(crate) fn cued(&self, cue: Cue) -> usize {
        self.views().filter(|(cued, _)| *cued == cue).count()
    }

    pub(crate) fn transcript(&self) -> Option<&Transcript> {
        self.engine.transcript(ClientId(0))
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.transcript().is_some()
    }

    pub(crate) fn board(&self) -> String {
        self.view().position.marks().unwrap().text()
    }

    pub(crate) fn sequence(&self) -> String {
        let Position::Memory(table) = &self.view().position else { panic!("not a memory match") };
        table.sequence().unwrap().to_owned()
    }

    pub(crate) fn last_heartbeat(&self) -> Heartbeat {
        let heartbeat =
            |message| if let Message::Heartbeat(heartbeat) = message { Some(heartbeat) } else { None };
        self.messages().rev().find_map(heartbeat).unwrap()
    }

    /// A person's totals, by this host's replica.
    pub(crate) fn tally(&self, other: &Host) -> Tally {
        self.engine.replica().tally(other.id(), None, false)
    }

    pub(crate) fn results(&self) -> usize {
        self.records.values().filter(|record| matches!(record.claim(), Claim::Match(_))).count()
    }

    pub(crate) fn forfeits(&self) -> usize {
        self.records.values().filter(|record| matches!(record.claim(), Claim::Forfeit(_))).count()
    }
}

impl Net {
    /// A match between two people, with a third looking on. Gives the hosts by seat.
    pub(crate) fn playing(setup: Setup) -> (Net, [usize; 2]) {
        let mut net = Net::of(3);
        let sides = net.start(A, B, setup);
        (net, sides)
    }

    /// Tic-tac-toe after these moves.
    pub(crate) fn after(cells: &[usize]) -> (Net, [usize; 2]) {
        let (mut net, sides) = Net::playing(Setup::TicTacToe);
        net.marks(sides, cells);
        (net, sides)
    }

    pub(crate) fn challenge(&mut self, from: usize, to: usize, setup: Setup) {
        self.command(from, Command::Challenge(self[to].id(), setup));
    }

    pub(crate) fn accept(&mut self, host: usize) {
        self.command(host, Command::Accept(self[host].invites().last().expect("it is invited").id));
    }

    pub(crate) fn start(&mut self, from: usize, to: usize, setup: Setup) -> [usize; 2] {
        self.challenge(from, to, setup);
        self.accept(to);
        self.sides(from, to)
    }

    pub(crate) fn sides(&self, one: usize, other: usize) -> [usize; 2] {
        assert!(self[one].is_playing() && self[other].is_playing());
        let [ours, theirs] = [one, other].map(|host| self[host].view());
        assert_eq!((ours.id, ours.side), (theirs.id, theirs.side.other()));
        if ours.side == Side::First { [one, other] } else { [other, one] }
    }

    pub(crate) fn mark(&mut self, host: usize, cell: usize) {
        self.command(host, Command::Act(Action::Mark(cell)));
    }

    /// The two hosts take turns, in the order given.
    pub(crate) fn marks(&mut self, hosts: [usize; 2], cells: &[usize]) {
        cells.iter().zip(hosts.iter().cycle()).for_each(|(&cell, &host)| self.mark(host, cell));
    }

    pub(crate) fn answer(&mut self, host: usize, right: bool) {
        let answer = if right { self[host].sequence() } else { "no".to_owned() };
        self.command(host, Command::Act(Action::Answer(answer)));
    }

    /// Waits out the pauses, and answers a round of memory.
    pub(crate) fn round(&mut self, sides: [usize; 2], right: [bool; 2]) {
        self.wait(7);
        sides.into_iter().zip(right).for_each(|(host, right)| self.answer(host, right));
    }

    /// Each running host has the same records, in its index and on its disk.
    #[track_caller]
    pub(crate) fn assert_converged(&self) {
        let running = Vec::from_iter(self.hosts.iter().filter(|host| !host.stopped));
        for host in &running {
            assert_eq!(host.engine.replica().digest(), running[0].engine.replica().digest());
            assert!(host.records.keys().eq(running[0].records.keys()));
            assert_eq!(host.records.len(), host.engine.replica().len());
        }
    }
}
