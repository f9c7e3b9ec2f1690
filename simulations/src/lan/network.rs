//! A sealed LAN: a switch and its hosts, each in a network namespace with no way out.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};

use super::namespace::Namespace;
use super::process::GUARD;
use super::{Machine, skip};

/// The kernel's table of neighbours has about 1,000 rows for all namespaces together. A LAN
/// larger than this gets fixed rows, which don't count.
const MOST_HOSTS_WITH_ARP: usize = 12;

/// Hosts at 10.77.0.1, 10.77.0.2 and so on.
#[derive(Debug)]
pub struct Lan {
    switch: Arc<Namespace>,
    hosts: Vec<Host>,
}

/// One computer of a [`Lan`].
#[derive(Clone, Debug)]
pub struct Host {
    namespace: Arc<Namespace>,
    switch: Arc<Namespace>,
    port: String,
    ip: Arc<Mutex<Ipv4Addr>>,
}

fn ip(namespace: &Namespace, commands: &str) -> Result<String, String> {
    namespace.run(&["ip", "-batch", "-"], commands)
}

fn first_address(index: usize) -> Ipv4Addr {
    Ipv4Addr::new(10, 77, 0, u8::try_from(index + 1).expect("a LAN has at most 255 hosts"))
}

fn mac(index: usize) -> String {
    format!("02:00:00:00:00:{index:02x}")
}

impl Lan {
    /// `None`, after a message, where namespaces aren't available. With `CI` set that panics.
    pub fn new(hosts: usize) -> Option<Lan> {
        let built = Lan::build(hosts);
        built.map_err(|why| skip(&format!("network namespaces aren't available: {why}"))).ok()
    }

    fn build(count: usize) -> Result<Lan, String> {
        let switch = Arc::new(Namespace::new("--net", None)?);
        let spaces = (0..count).map(|_| Namespace::new("--net", Some(&switch)));
        let spaces = spaces.collect::<Result<Vec<_>, _>>()?;
        let mut wiring = String::new();
        for bridge in ["main", "island"] {
            wiring += &format!("link add {bridge} up type bridge mcast_snooping 0 forward_delay 0\n");
        }
        for (index, space) in spaces.iter().enumerate() {
            let (mac, pid) = (mac(index), space.pid());
            wiring += &format!("link add port{index} type veth peer name eth0 address {mac} netns {pid}\n");
            wiring += &format!("link set port{index} master main up\n");
        }
        ip(&switch, &wiring)?;
        let mut hosts = Vec::new();
        for (index, space) in spaces.into_iter().enumerate() {
            let address = first_address(index);
            let mut setup = format!("link set lo up\naddr add {address}/16 dev eth0\nlink set eth0 up\n");
            setup += "route add default dev eth0\n";
            for other in (0..count).filter(|other| count > MOST_HOSTS_WITH_ARP && *other != index) {
                setup += &format!("neigh add {} lladdr {} dev eth0\n", first_address(other), mac(other));
            }
            ip(&space, &setup)?;
            let (port, ip) = (format!("port{index}"), Arc::new(address.into()));
            hosts.push(Host { namespace: Arc::new(space), switch: switch.clone(), port, ip });
        }
        Ok(Lan { switch, hosts })
    }

    /// A host, counted from 0.
    pub fn host(&self, index: usize) -> &Host {
        &self.hosts[index]
    }

    /// Leaves these hosts able to reach each other only. No link goes down, so nobody is told.
    pub fn partition(&self, island: impl IntoIterator<Item = usize>) {
        self.move_to("island", island);
    }

    /// Ends a partition.
    pub fn heal(&self) {
        self.move_to("main", 0..self.hosts.len());
    }

    fn move_to(&self, bridge: &str, hosts: impl IntoIterator<Item = usize>) {
        let moves = hosts.into_iter().map(|index| format!("link set port{index} master {bridge}\n"));
        ip(&self.switch, &String::from_iter(moves)).expect("the switch takes it");
    }

    /// Makes the switch drop all multicast, as some Wi-Fi does.
    pub fn block_multicast(&self) {
        let ports = self
            .hosts
            .iter()
            .map(|host| format!("link set {} type bridge_slave mcast_flood off\n", host.port));
        ip(&self.switch, &String::from_iter(ports)).expect("the switch takes it");
    }
}

impl Host {
    /// A new, empty data folder on this host.
    pub fn machine(&self) -> Machine {
        Machine::on(Some(self.clone()))
    }

    /// The words that run a command on this host. It is killed when the thread that started it ends.
    pub fn prefix(&self) -> Vec<String> {
        self.namespace.prefix().into_iter().chain(GUARD.map(String::from)).collect()
    }

    /// Its address now.
    pub fn ip(&self) -> Ipv4Addr {
        *self.ip.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Pulls its cable.
    pub fn unplug(&self) {
        ip(&self.switch, &format!("link set {} down\n", self.port)).expect("the switch takes it");
    }

    /// Plugs its cable back in.
    pub fn plug(&self) {
        ip(&self.switch, &format!("link set {} up\n", self.port)).expect("the switch takes it");
    }

    /// Gives it another address, as a new lease would.
    pub fn change_ip(&self) {
        let mut address = self.ip.lock().unwrap_or_else(PoisonError::into_inner);
        let (old, [a, b, c, d]) = (*address, address.octets());
        *address = Ipv4Addr::new(a, b, c + 1, d);
        let change = format!("addr del {old}/16 dev eth0\naddr add {address}/16 dev eth0\n");
        self.configure(&(change + "route replace default dev eth0\n"));
    }

    /// Leaves it with loopback only.
    pub fn remove_interface(&self) {
        self.configure("link del eth0\n");
    }

    fn configure(&self, commands: &str) {
        ip(&self.namespace, commands).expect("the host takes it");
    }

    /// Makes its firewall drop connections from other hosts. Its own still work.
    pub fn block_inbound_tcp(&self) {
        self.drop_incoming("iifname eth0 tcp flags & (syn | ack) == syn");
    }

    /// Makes its firewall drop mDNS.
    pub fn block_multicast(&self) {
        self.drop_incoming("udp dport 5353");
    }

    fn drop_incoming(&self, packets: &str) {
        let rules = format!(
            "add table ip firewall\n\
             add chain ip firewall input {{ type filter hook input priority 0; }}\n\
             add rule ip firewall input {packets} drop\n"
        );
        self.namespace.run(&["nft", "-f", "-"], &rules).expect("nftables is installed");
    }
}
