//! Peers that exceed the limits, over real sockets, while a match goes on.

use std::future::pending;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use libp2p::futures::future::{join_all, select};
use libp2p::futures::{AsyncRead, AsyncWrite, AsyncWriteExt, FutureExt, StreamExt};
use libp2p::identity::Keypair;
use libp2p::request_response::{self, ProtocolSupport};
use libp2p::swarm::{NetworkBehaviour, SwarmEvent};
use libp2p::{Multiaddr, PeerId, StreamProtocol, Swarm, gossipsub};
use parlor_node::network::swarm::{self, BehaviourEvent};
use parlor_protocol::limits::MAX_MESSAGE_BYTES;
use parlor_protocol::records::Verified;
use parlor_protocol::testing::{key, win};
use parlor_protocol::wire::{Gossip, Message};
use parlor_simulations::lan::{DEADLINE, Machine, Pair};

use crate::league;

/// For the whole process. An idle one holds about 20 MB.
const MEMORY_CAP: u64 = 100 << 20;

/// Runs `flood` against one of the players. They make two moves as soon as it calls back.
fn during_a_match(flood: impl AsyncFnOnce(Multiaddr, &[Verified], &mut dyn FnMut())) {
    let (here, there, records) = (Machine::local(), Machine::local(), league(24));
    here.store(records.clone());
    let mut an = here.player("An", &[]);
    let mut binh = there.player("Binh", &["--peer", &an.address()]);
    let address = swarm::multiaddr(an.address().parse().expect("it is an address"));
    // Unlocking the account took 64 MiB, for a moment.
    an.process.forget_peak_memory();
    let mut pair = Pair::start(&mut an, &mut binh, "tictactoe");
    pair.play(&Pair::X_WINS[..2]);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("it starts");
    let mut play_on = || pair.play(&Pair::X_WINS[2..4]);
    let flooded = runtime
        .block_on(async { tokio::time::timeout(DEADLINE, flood(address, &records, &mut play_on)).await });
    flooded.expect("the node puts an end to it");
    pair.play_out();
    assert_eq!(an.status()["records"], records.len() + 3, "two profiles and the match are all that is new");
    let peak = an.process.peak_memory();
    assert!(peak < MEMORY_CAP, "the node held {} MB", peak >> 20);
}

async fn connect<B: NetworkBehaviour>(swarm: &mut Swarm<B>, address: &Multiaddr) -> PeerId {
    swarm.dial(address.clone()).expect("it is a TCP address");
    loop {
        if let SwarmEvent::ConnectionEstablished { peer_id, .. } = swarm.select_next_some().await {
            return peer_id;
        }
    }
}

/// Sends one message over and over, or gossips it once, until the node hangs up. Then calls
/// again, and requires that the node says nothing before it hangs up again.
async fn is_cut_off(address: &Multiaddr, direct: Option<&[u8]>, mut gossip: Option<Vec<u8>>) {
    let mut swarm = swarm::build(&Keypair::generate_ed25519(), None, &Default::default());
    let node = connect(&mut swarm, address).await;
    // A node that took this many would have no limit.
    let mut flood = direct.into_iter().cycle().take(50_000);
    let mut owed = 8;
    loop {
        for bytes in flood.by_ref().take(std::mem::take(&mut owed)) {
            swarm.behaviour_mut().direct.send_request(&node, bytes.to_vec().into());
        }
        match swarm.select_next_some().await {
            SwarmEvent::ConnectionClosed { .. } => break,
            SwarmEvent::Behaviour(BehaviourEvent::Gossip(gossipsub::Event::Subscribed { .. })) => {
                if let Some(bytes) = gossip.take() {
                    swarm.behaviour_mut().gossip.publish(swarm::topic(), bytes).expect("the node listens");
                }
            }
            SwarmEvent::Behaviour(BehaviourEvent::Direct(request_response::Event::Message {
                message: request_response::Message::Request { channel, .. },
                ..
            })) => drop(swarm.behaviour_mut().direct.send_response(channel, ())),
            // One for each that has ended. Any more would fail on this side, and never be seen.
            SwarmEvent::Behaviour(BehaviourEvent::Direct(
                request_response::Event::Message { .. } | request_response::Event::OutboundFailure { .. },
            )) => owed = 1,
            _ => {}
        }
    }
    connect(&mut swarm, address).await;
    loop {
        match swarm.select_next_some().await {
            SwarmEvent::ConnectionClosed { .. } => return,
            SwarmEvent::Behaviour(BehaviourEvent::Direct(request_response::Event::Message { .. })) => {
                panic!("the node spoke to a peer that it had cut off")
            }
            _ => {}
        }
    }
}

#[test]
fn a_peer_over_any_limit_is_cut_off_and_stays_so() {
    during_a_match(async |address, _, play_on| {
        let mut forged = win([&key(0), &key(1)], 2).bytes().to_vec();
        *forged.last_mut().unwrap() ^= 1;
        is_cut_off(&address, None, Some(Gossip::Records(vec![forged.into()]).encode())).await;
        play_on();
        // A slow machine can't exceed the higher rates, so the engine's tests do that on virtual time.
        let floods = [
            b"junk".to_vec(),
            vec![0; MAX_MESSAGE_BYTES + 1000],
            Message::Presences { list: vec![(vec![0; 10].into(), 0); 20_000] }.encode(),
            Message::Reconcile { request: 1, set: "profile".into(), frame: vec![0; 100_000].into() }.encode(),
        ];
        for flood in &floods {
            is_cut_off(&address, Some(flood), None).await;
        }
    });
}

/// Speaks the protocol, but reads nothing and never ends a long message. It counts its writes.
#[derive(Clone)]
struct Stalling(Arc<AtomicUsize>);

impl request_response::Codec for Stalling {
    type Protocol = StreamProtocol;
    type Request = Arc<[u8]>;
    type Response = ();

    async fn read_request<T: AsyncRead + Send>(
        &mut self,
        _: &StreamProtocol,
        _: &mut T,
    ) -> io::Result<Arc<[u8]>> {
        pending().await
    }

    async fn read_response<T: AsyncRead + Send>(&mut self, _: &StreamProtocol, _: &mut T) -> io::Result<()> {
        Ok(())
    }

    async fn write_request<T: AsyncWrite + Unpin + Send>(
        &mut self,
        _: &StreamProtocol,
        io: &mut T,
        bytes: Arc<[u8]>,
    ) -> io::Result<()> {
        io.write_all(&bytes).await?;
        if bytes.len() == MAX_MESSAGE_BYTES {
            self.0.fetch_add(1, Ordering::Relaxed);
            pending::<()>().await;
        }
        Ok(())
    }

    async fn write_response<T: AsyncWrite + Send>(
        &mut self,
        _: &StreamProtocol,
        _: &mut T,
        (): (),
    ) -> io::Result<()> {
        Ok(())
    }
}

/// Has 60 peers send the same message, each within every rate, and hold on to what that costs.
async fn hoard(address: &Multiaddr, message: Vec<u8>, each: usize, play_on: &mut dyn FnMut()) {
    const PEERS: usize = 60;
    let (message, done) = (Arc::<[u8]>::from(message), Arc::new(AtomicUsize::new(0)));
    let peer = async || {
        let (key, protocols) = (Keypair::generate_ed25519(), [(swarm::DIRECT, ProtocolSupport::Full)]);
        let behaviour =
            request_response::Behaviour::with_codec(Stalling(done.clone()), protocols, Default::default());
        let config = libp2p::swarm::Config::with_tokio_executor();
        let (transport, _circuits) = swarm::transport(&key, None);
        let mut swarm = Swarm::new(transport, behaviour, key.public().to_peer_id(), config);
        let node = connect(&mut swarm, address).await;
        for _ in 0..each {
            swarm.behaviour_mut().send_request(&node, message.clone());
        }
        loop {
            if let SwarmEvent::Behaviour(
                request_response::Event::Message { .. } | request_response::Event::OutboundFailure { .. },
            ) = swarm.select_next_some().await
            {
                done.fetch_add(1, Ordering::Relaxed);
            }
        }
    };
    let all_sent = async {
        while done.load(Ordering::Relaxed) < PEERS * each {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        play_on();
    };
    select(join_all((0..PEERS).map(|_| peer())).boxed_local(), all_sent.boxed_local()).await;
}

#[test]
fn peers_that_never_finish_a_message_cannot_fill_the_memory() {
    during_a_match(async |address, _, play_on| {
        hoard(&address, vec![0; MAX_MESSAGE_BYTES], 20, play_on).await
    });
}

#[test]
fn peers_that_never_read_their_answers_cannot_fill_the_memory() {
    during_a_match(async |address, records, play_on| {
        let ids = records.iter().rev().take(256).map(Verified::id).collect();
        hoard(&address, Message::Fetch { request: 1, ids }.encode(), 24, play_on).await;
    });
}
