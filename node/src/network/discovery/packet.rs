//! A probe and its answer, which have one shape and one length. Neither says anything of a room.

use std::net::{Ipv4Addr, Ipv6Addr};

use parlor_protocol::NodeId;

/// The UDP port that probes go to.
pub const PORT: u16 = crate::DEFAULT_PORT;
/// Groups that no router forwards to: probes have one hop to live.
pub const GROUP_V4: Ipv4Addr = Ipv4Addr::new(239, 255, 106, 139);
pub(super) const GROUP_V6: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 0x6a8b);

const MAGIC: &[u8] = b"parlor";
const BRIDGE: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Probe = 1,
    Answer = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    pub kind: Kind,
    /// Whether the sender has neighbours on two networks.
    pub bridge: bool,
    /// From 1 to 128.
    pub protocol: u8,
    /// The sender's TCP port.
    pub port: u16,
    pub node: NodeId,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let flags = (self.protocol - 1) << 1 | if self.bridge { BRIDGE } else { 0 };
        [MAGIC, &[self.kind as u8, flags], &self.port.to_be_bytes(), &self.node.0].concat()
    }

    /// Its shape is the same in every protocol, so that each can name the others.
    pub fn decode(bytes: &[u8]) -> Option<Packet> {
        let (&[kind, flags, high, low], rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        Some(Packet {
            kind: [Kind::Probe, Kind::Answer].into_iter().find(|known| *known as u8 == kind)?,
            bridge: flags & BRIDGE != 0,
            protocol: (flags >> 1) + 1,
            port: u16::from_be_bytes([high, low]),
            node: NodeId(*rest.first_chunk()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packet_has_these_bytes_and_none_shorter_is_read() {
        let packet =
            Packet { kind: Kind::Answer, bridge: true, protocol: 2, port: 27275, node: NodeId([7; 32]) };
        let bytes = [&b"parlor\x02\x03\x6a\x8b"[..], &[7; 32]].concat();
        assert_eq!(packet.encode(), bytes);
        assert_eq!(Packet::decode(&[&bytes[..], b"more"].concat()), Some(packet));
        assert!((0..bytes.len()).all(|length| Packet::decode(&bytes[..length]).is_none()));
        assert_eq!(Packet::decode(&[&b"parlor\x03"[..], &bytes[7..]].concat()), None);
    }
}
