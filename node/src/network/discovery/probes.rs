//! Probes: a broadcast that asks who is there, and an answer straight to whoever asked.
//!
//! mDNS answers by multicast, which Windows' firewall drops. It does let in a unicast answer for 3 s
//! after the machine has sent a broadcast.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use parlor_protocol::{NodeId, PROTOCOL};
use tokio::sync::{mpsc, watch};
use tokio::time::sleep_until;

use super::finder::{Company, Found, Means, Outlook, runtime};
use super::packet::{Kind, Packet};
use super::sockets::Sockets;
use crate::network::adapters::is_on_link;
use crate::network::is_dialable;

/// No datagram is longer, so none is too long for its buffer, which on Windows is an error.
const LONGEST_DATAGRAM: usize = 65_536;
/// The gaps after the first rounds. Wi-Fi doesn't resend a broadcast that is lost.
const FIRST_GAPS: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(750)];
const GAP_WHEN_ALONE: Duration = Duration::from_secs(2);
/// A probe comes by broadcast and by multicast, and gets one answer.
const ANSWER_GAP: Duration = Duration::from_millis(100);
const ANSWERS_PER_SECOND: usize = 200;
const ANSWERS_TAKEN_PER_SECOND: usize = 1000;

/// What has been answered and taken in this second.
struct Limits {
    since: Instant,
    answered: HashMap<IpAddr, Instant>,
    answers: usize,
    taken: usize,
}

impl Limits {
    fn new(since: Instant) -> Limits {
        Limits { since, answered: HashMap::new(), answers: 0, taken: 0 }
    }

    fn allow(&mut self, kind: Kind, from: IpAddr, now: Instant) -> bool {
        if now >= self.since + Duration::from_secs(1) {
            self.answered.retain(|_, at| now < *at + ANSWER_GAP);
            *self = Limits { answered: std::mem::take(&mut self.answered), ..Limits::new(now) };
        }
        if kind == Kind::Answer {
            self.taken += 1;
            return self.taken <= ANSWERS_TAKEN_PER_SECOND;
        }
        let repeated = self.answered.get(&from).is_some_and(|at| now < *at + ANSWER_GAP);
        if repeated || self.answers >= ANSWERS_PER_SECOND {
            return false;
        }
        self.answers += 1;
        self.answered.insert(from, now);
        true
    }
}

struct Prober {
    node: NodeId,
    outlook: Outlook,
    sockets: Sockets,
    limits: Limits,
    /// Those since there was last a reason to hurry.
    rounds: usize,
    last_round: Instant,
    next_round: Instant,
}

pub(super) fn run(
    node: NodeId,
    mut changes: watch::Receiver<Outlook>,
    report: mpsc::Sender<Found>,
) -> io::Result<()> {
    let now = Instant::now();
    let mut prober = Prober {
        node,
        outlook: changes.borrow_and_update().clone(),
        sockets: Sockets::default(),
        limits: Limits::new(now),
        rounds: 0,
        last_round: now,
        next_round: now,
    };
    let mut buffer = vec![0; LONGEST_DATAGRAM];
    runtime()?.block_on(async {
        loop {
            tokio::select! {
                () = sleep_until(prober.next_round.into()) => prober.probe(),
                received = prober.sockets.receive(&mut buffer) => match received {
                    Ok((length, from)) => {
                        if let Some(found) = prober.hear(&buffer[..length], from).await {
                            let _ = report.try_send(found);
                        }
                    }
                    Err(error) if error.kind() == io::ErrorKind::ConnectionReset => {}
                    Err(_) => prober.next_round = prober.next_round.min(Instant::now() + GAP_WHEN_ALONE),
                },
                changed = changes.changed() => match changed {
                    Ok(()) => prober.adapt(changes.borrow().clone()),
                    Err(_) => return Ok(()),
                },
            }
        }
    })
}

impl Prober {
    fn packet(&self, kind: Kind) -> Vec<u8> {
        Packet {
            kind,
            bridge: self.outlook.bridge,
            protocol: PROTOCOL,
            port: self.outlook.port,
            node: self.node,
        }
        .encode()
    }

    /// Each round opens its sockets afresh, so that no failure of a socket or adapter outlasts it.
    fn probe(&mut self) {
        self.sockets = Sockets::probe(&self.outlook.adapters, &self.packet(Kind::Probe));
        self.rounds += 1;
        self.last_round = Instant::now();
        self.next_round = self.last_round + self.gap();
    }

    /// A node behind a firewall hears no newcomer, so even one with neighbours keeps asking.
    fn gap(&self) -> Duration {
        let usual = match self.outlook.company {
            Company::Alone => GAP_WHEN_ALONE,
            Company::Few => Duration::from_secs(10),
            Company::Enough => Duration::from_secs(60),
        };
        let gap = FIRST_GAPS.get(self.rounds.saturating_sub(1)).copied().unwrap_or(usual);
        gap.mul_f64(rand::random_range(0.8..1.2))
    }

    fn adapt(&mut self, outlook: Outlook) {
        let before = std::mem::replace(&mut self.outlook, outlook);
        if self.outlook.adapters != before.adapters {
            self.rounds = 0;
        }
        let gap = if self.outlook.bridge && !before.bridge { GAP_WHEN_ALONE } else { self.gap() };
        self.next_round = self.next_round.min(self.last_round + gap);
    }

    /// Answers a probe. A probe and an answer both say where a node is.
    async fn hear(&mut self, datagram: &[u8], from: SocketAddr) -> Option<Found> {
        let packet = Packet::decode(datagram).filter(|packet| packet.node != self.node)?;
        let mut address = from;
        address.set_port(packet.port);
        let near = is_dialable(&address) && is_on_link(&self.outlook.adapters, from.ip());
        if !near || !self.limits.allow(packet.kind, from.ip(), Instant::now()) {
            return None;
        }
        if packet.kind == Kind::Probe {
            self.sockets.answer(&self.packet(Kind::Answer), from).await;
        }
        Some(Found {
            node: packet.node,
            address,
            means: Means::Probe { bridge: packet.bridge, protocol: packet.protocol },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_gets_ten_answers_a_second_and_all_together_two_hundred() {
        let start = Instant::now();
        let answered = |from: fn(u16) -> IpAddr| {
            let mut limits = Limits::new(start);
            let at = |millis: u16| start + Duration::from_millis(millis.into());
            (0..3000).filter(|millis| limits.allow(Kind::Probe, from(*millis), at(*millis))).count()
        };
        assert_eq!(answered(|_| [10, 0, 0, 1].into()), 30);
        assert_eq!(answered(|n| [0xfe80, 0, 0, 0, 0, 0, 0, n].into()), 600);
    }
}
