//! The proof of a class's new code: every node that has it shows it to each new neighbour.

use std::net::SocketAddr;
use std::time::Duration;

use libp2p::PeerId;
use libp2p::identity::Keypair;
use libp2p::request_response::{Event, Message};
use parlor_protocol::CodeProof;
use tokio::time::timeout;

use super::frames::Frame;
use super::{Network, News, swarm};
use crate::{Config, Error, Room};

/// Proofs that wait to be checked, which takes as long as a password for each.
const MAX_WAITING: usize = 8;

/// Joins a room's network with no player and no records, until a node shows a proof that is `wanted`.
pub(crate) fn fetch(
    config: &Config,
    room: &Room,
    patience: Duration,
    wanted: impl Fn(&CodeProof) -> bool,
) -> Result<Option<CodeProof>, Error> {
    let mut config = Config { room: Some(room.clone()), ..config.clone() };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)?;
    runtime.block_on(async {
        let key = Keypair::generate_ed25519();
        let mut network = Network::start(&key, &config).or_else(|_| {
            // A node of this very program may have the port.
            config.listen = config.listen.map(|address| SocketAddr::new(address.ip(), 0));
            Network::start(&key, &config)
        })?;
        Ok(timeout(patience, network.wait_for_proof(wanted)).await.ok())
    })
}

impl Network {
    async fn wait_for_proof(&mut self, wanted: impl Fn(&CodeProof) -> bool) -> CodeProof {
        self.proofs_shown = Some(Vec::new());
        loop {
            if let News::Tend = self.next().await {
                self.tend(&Default::default());
            }
            let shown = self.proofs_shown.as_mut().and_then(Vec::pop);
            if let Some(proof) = shown.and_then(|bytes| CodeProof::check(&bytes)).filter(&wanted) {
                return proof;
            }
        }
    }

    pub(super) fn show_proof(&mut self, peer: PeerId) {
        let proofs = &mut self.swarm.behaviour_mut().proofs;
        if let Some(proof) = self.proof.as_ref().filter(|_| proofs.is_connected(&peer)) {
            proofs.send_request(&peer, proof.bytes().to_vec().into());
        }
    }

    pub(super) fn on_proof(&mut self, event: Event<Frame, ()>) {
        let Event::Message { message: Message::Request { request, channel, .. }, .. } = event else { return };
        // It fails only if the connection has gone.
        let _ = self.swarm.behaviour_mut().proofs.send_response(channel, ());
        if let Some(shown) = self.proofs_shown.as_mut().filter(|shown| shown.len() < MAX_WAITING) {
            shown.push(request.bytes);
            self.tend_soon();
        }
    }

    /// Goes on under a class's new code. The swarm is made afresh, so that no connection under the old
    /// code is left, not even one that is half made.
    pub(crate) fn change_key(&mut self, room: &Room) {
        for node in Vec::from_iter(self.links.keys().copied()) {
            self.close_where(node, |_| true);
        }
        self.swarm = swarm::build(&self.key, Some(room), &self.admission);
        if let Err(error) = self.interfaces.listening.open(&mut self.swarm) {
            tracing::warn!(%error, "can't listen again, so this node only dials");
        }
        self.proof = room.proof().cloned();
        self.dialling.clear();
        self.gossip.tickets.clear();
        self.circuits = Default::default();
        self.carried = Default::default();
        self.book.forgive();
        self.tend_soon();
    }
}
