//! From a socket or a circuit to an encrypted connection that carries many streams.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use libp2p::core::muxing::StreamMuxerBox;
use libp2p::core::transport::{
    Boxed, DialOpts, ListenerId, Transport, TransportError, TransportEvent, upgrade,
};
use libp2p::futures::FutureExt;
use libp2p::futures::future::{BoxFuture, Either, Pending};
use libp2p::identity::Keypair;
use libp2p::pnet::{PnetConfig, PnetError, PreSharedKey};
use libp2p::{Multiaddr, PeerId, noise, relay, tcp, yamux};

use super::addresses::socket_address;
use crate::Room;

pub(super) const DIAL_TIMEOUT: Duration = Duration::from_secs(5);
/// Each can buffer 256 kB that nobody has read, and one too many ends the connection. The one to a
/// relay needs a stream for each circuit, beside two dozen for messages.
const MAX_STREAMS: usize = 128;

/// The transport, and the behaviour that opens its circuits. A circuit gets all that a socket gets:
/// the room's key, and a handshake between its two ends that the relay can't read or forge.
pub fn transport(
    key: &Keypair,
    room: Option<&Room>,
) -> (Boxed<(PeerId, StreamMuxerBox)>, relay::client::Behaviour) {
    let shared = room.map(|room| PnetConfig::new(PreSharedKey::new(*room.key())));
    let noise = noise::Config::new(key).expect("an ed25519 key can sign");
    let mut streams = yamux::Config::default();
    streams.set_max_num_streams(MAX_STREAMS);
    let (circuits, client) = relay::client::new(key.public().to_peer_id());
    let sockets = Zoned.or_transport(tcp::tokio::Transport::new(tcp::Config::new().nodelay(true)));
    let transport = circuits
        .or_transport(sockets)
        .and_then(move |socket, _| async move {
            Ok::<_, PnetError>(match shared {
                Some(shared) => Either::Left(shared.handshake(socket).await?),
                None => Either::Right(socket),
            })
        })
        .upgrade(upgrade::Version::V1Lazy)
        // The handshake then fails with another protocol's nodes, and with other programs that mDNS finds.
        .authenticate(noise.with_prologue(format!("parlor {}", parlor_protocol::PROTOCOL).into_bytes()))
        .multiplex(streams)
        .timeout(DIAL_TIMEOUT)
        .boxed();
    (transport, client)
}

/// Dials link-local IPv6 addresses. libp2p's TCP drops their zone, and then can't connect.
struct Zoned;

impl Transport for Zoned {
    type Output = tcp::tokio::TcpStream;
    type Error = io::Error;
    type ListenerUpgrade = Pending<io::Result<Self::Output>>;
    type Dial = BoxFuture<'static, io::Result<Self::Output>>;

    fn dial(&mut self, address: Multiaddr, _: DialOpts) -> Result<Self::Dial, TransportError<io::Error>> {
        match socket_address(&address) {
            Some(SocketAddr::V6(zoned)) if zoned.scope_id() != 0 => {
                let connect = async move {
                    let stream = tokio::net::TcpStream::connect(zoned).await?;
                    stream.set_nodelay(true)?;
                    Ok(tcp::tokio::TcpStream(stream))
                };
                Ok(connect.boxed())
            }
            _ => Err(TransportError::MultiaddrNotSupported(address)),
        }
    }

    fn listen_on(&mut self, _: ListenerId, address: Multiaddr) -> Result<(), TransportError<io::Error>> {
        Err(TransportError::MultiaddrNotSupported(address))
    }

    fn remove_listener(&mut self, _: ListenerId) -> bool {
        false
    }

    fn poll(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        Poll::Pending
    }
}
