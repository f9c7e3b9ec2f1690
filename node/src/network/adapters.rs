//! This machine's network adapters: who is on their links, and which a classmate can reach.

use std::collections::BTreeSet;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, UdpSocket};

use if_addrs::{IfAddr, Interface};
use ipnet::IpNet;

/// How the names of adapters for virtual machines, containers and VPNs begin on Linux and macOS.
const VIRTUAL_PREFIXES: [&str; 17] = [
    "anpi", "awdl", "br-", "bridge1", "docker", "llw", "lo0", "lxc", "lxd", "podman", "tap", "tun", "utun",
    "vboxnet", "virbr", "vmnet", "wg",
];
/// What they hold on Windows, or anywhere.
const VIRTUAL_WORDS: [&str; 8] =
    ["hamachi", "tailscale", "vethernet", "virtualbox", "vmware", "vpn", "wsl", "zerotier"];
/// How the hardware addresses of VirtualBox, VMware and Hyper-V begin. Windows may call such an
/// adapter no more than "Ethernet 2".
const VIRTUAL_MAKERS: [[u8; 3]; 3] = [[0x0a, 0x00, 0x27], [0x00, 0x50, 0x56], [0x00, 0x15, 0x5d]];
/// Addresses kept for documentation, which only a default route leads to.
const FAR_AWAY: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1))];

/// One address of one adapter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adapter {
    pub(crate) index: u32,
    /// The address, with the prefix of its link.
    pub(crate) network: IpNet,
    pub(super) up: bool,
    is_virtual: bool,
    has_default_route: bool,
}

fn looks_virtual(name: &str, hardware: Option<[u8; 6]>) -> bool {
    let name = name.to_lowercase();
    VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
        || hardware.is_some_and(|hardware| VIRTUAL_MAKERS.iter().any(|maker| hardware.starts_with(maker)))
}

/// All that there are now.
pub(crate) fn list() -> io::Result<Vec<Adapter>> {
    let routed = FAR_AWAY.map(|ip| source_towards((ip, 9).into()));
    let adapter = |interface: &Interface| {
        let prefix = match &interface.addr {
            IfAddr::V4(address) => address.prefixlen,
            // DHCPv6 hands out single addresses, though their link is a /64.
            IfAddr::V6(_) if interface.is_loopback() => 128,
            IfAddr::V6(address) => address.prefixlen.min(64),
        };
        let hardware = interface.mac_addr.map(|address| address.octets());
        Some(Adapter {
            index: interface.index.unwrap_or(0),
            network: IpNet::new(interface.ip(), prefix).ok()?,
            up: interface.is_oper_up(),
            is_virtual: interface.is_p2p || looks_virtual(&interface.name, hardware),
            has_default_route: routed.contains(&Some(interface.ip())),
        })
    };
    let all = if_addrs::get_if_addrs()?;
    Ok(all.iter().filter_map(adapter).filter(|adapter| !adapter.leads_nowhere()).collect())
}

/// This machine's addresses, with the one that a classmate is likeliest to reach first.
pub fn local_addresses() -> Vec<IpAddr> {
    let mut adapters = list().unwrap_or_default();
    rank(&mut adapters, &BTreeSet::new());
    adapters.iter().map(Adapter::ip).collect()
}

/// Puts first what a classmate is likeliest to reach. `proven` has the indices of the adapters that
/// another machine has connected through.
pub(crate) fn rank(adapters: &mut [Adapter], proven: &BTreeSet<u32>) {
    adapters.sort_by_key(|adapter| {
        let ip = adapter.ip();
        let usable = (ip.is_loopback(), !adapter.up, !proven.contains(&adapter.index));
        let likely = (is_link_local(ip), adapter.is_virtual, ip.is_ipv6(), !adapter.has_default_route);
        (usable, likely, !is_private(ip))
    });
}

impl Adapter {
    pub(crate) fn ip(&self) -> IpAddr {
        self.network.addr()
    }

    /// macOS gives a link-local address even to its loopback, and to a dozen adapters of its own.
    fn leads_nowhere(&self) -> bool {
        is_link_local(self.ip()) && (self.is_virtual || !self.up)
    }

    /// Whether its link may have other machines on it.
    pub(crate) fn is_physical(&self) -> bool {
        self.up && !self.is_virtual
    }

    /// Its address with a port, and with the zone that a link-local one needs.
    pub(crate) fn socket_address(&self, port: u16) -> SocketAddr {
        match self.ip() {
            IpAddr::V6(ip) if ip.is_unicast_link_local() => SocketAddrV6::new(ip, port, 0, self.index).into(),
            ip => (ip, port).into(),
        }
    }

    #[cfg(test)]
    pub(crate) fn at(index: u32, network: &str) -> Adapter {
        let network = network.parse().expect("a test's address is sound");
        Adapter { index, network, up: true, is_virtual: false, has_default_route: false }
    }
}

/// Whether an address is on the link of one of these adapters, with no router between.
pub(crate) fn is_on_link(adapters: &[Adapter], ip: IpAddr) -> bool {
    adapters.iter().any(|adapter| adapter.network.contains(&ip))
}

/// Whether an address is private, or on the link of one of these adapters.
pub(crate) fn is_near(adapters: &[Adapter], ip: IpAddr) -> bool {
    let ip = ip.to_canonical();
    is_private(ip) || is_on_link(adapters, ip)
}

/// Whether an address is private, or on one of this machine's links. Outside a room, no other is
/// served unless the user has asked for that.
pub fn is_nearby(ip: IpAddr) -> bool {
    // Only a public address needs the adapters to be listed.
    is_near(&[], ip) || is_near(&list().unwrap_or_default(), ip)
}

pub(crate) fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

/// Whether the internet has no route to an address.
pub(crate) fn is_private(ip: IpAddr) -> bool {
    let reserved = match ip {
        // 100.64.0.0/10 is for providers' own networks, and large campuses use it too.
        IpAddr::V4(ip) => ip.is_private() || matches!(ip.octets(), [100, 64..128, ..]),
        IpAddr::V6(ip) => ip.is_unique_local(),
    };
    reserved || ip.is_loopback() || is_link_local(ip)
}

/// Which of our addresses the system uses to reach that one. Asking sends nothing.
pub(crate) fn source_towards(remote: SocketAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if remote.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    Some(socket.connect(remote).and_then(|()| socket.local_addr()).ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn virtual_adapters_are_known_by_name_or_by_maker() {
        for name in
            ["vEthernet (WSL (Hyper-V firewall))", "VirtualBox Host-Only Network", "docker0", "Radmin VPN"]
        {
            assert!(looks_virtual(name, None), "{name}");
        }
        assert!(looks_virtual("Ethernet 2", Some([0x0a, 0x00, 0x27, 0, 0, 9])));
        for name in ["Wi-Fi", "Ethernet 2", "wlp3s0", "en0", "eth0", "br0"] {
            assert!(!looks_virtual(name, Some([0x3c, 0x22, 0xfb, 0, 0, 9])), "{name}");
        }
    }

    #[test]
    fn a_link_local_address_counts_only_on_a_real_adapter_that_is_up() {
        let on = |name| Adapter { is_virtual: looks_virtual(name, None), ..Adapter::at(1, "fe80::1/64") };
        assert_eq!(
            ["lo0", "awdl0", "utun3", "en0"].map(|name| on(name).leads_nowhere()),
            [true, true, true, false]
        );
        assert!(Adapter { up: false, ..on("en1") }.leads_nowhere());
    }

    #[test]
    fn the_address_that_a_classmate_can_reach_comes_first() {
        let vpn = Adapter { is_virtual: true, has_default_route: true, ..Adapter::at(2, "10.8.0.2/24") };
        let unplugged = Adapter { up: false, ..Adapter::at(3, "192.168.0.9/24") };
        let mut all = [
            Adapter::at(1, "127.0.0.1/8"),
            vpn,
            unplugged,
            Adapter::at(4, "169.254.3.3/16"),
            Adapter::at(5, "2001:db8:1::7/64"),
            Adapter::at(5, "192.168.1.7/24"),
        ];
        rank(&mut all, &[].into());
        let order = all.each_ref().map(|adapter| adapter.ip().to_string());
        assert_eq!(
            order,
            ["192.168.1.7", "2001:db8:1::7", "10.8.0.2", "169.254.3.3", "192.168.0.9", "127.0.0.1"]
        );
        rank(&mut all, &[4].into());
        assert_eq!(all[0].index, 4);
    }
}
