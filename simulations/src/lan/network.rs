//! A sealed LAN: a switch and its hosts, each in a network namespace with no way out.

use std::net::Ipv4Addr;
use std::sync::Arc;

use super::Host;
use super::namespace::{Namespace, ip};

/// The kernel's table of neighbours has about 1,000 rows for all namespaces together. A LAN
/// larger than this gets fixed rows, which don't count.
const MOST_HOSTS_WITH_ARP: usize = 12;

/// Hosts at 10.77.0.1, 10.77.0.2 and so on.
#[derive(Debug)]
pub struct Lan {
    switch: Arc<Namespace>,
    hosts: Vec<Host>,
}

fn first_address(index: usize) -> Ipv4Addr {
    Ipv4Addr::new(10, 77, 0, u8::try_from(index + 1).expect("a LAN has at most 255 hosts"))
}

fn mac(index: usize) -> String {
    format!("02:00:00:00:00:{index:02x}")
}

impl Lan {
    /// Panics where network namespaces aren't available.
    #[track_caller]
    pub fn new(hosts: usize) -> Lan {
        Lan::build(hosts).expect("a sealed LAN needs network namespaces, as docs/testing.md says")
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
                for address in [first_address(other).to_string(), format!("fe80::ff:fe00:{other:x}")] {
                    setup += &format!("neigh add {address} lladdr {} dev eth0\n", mac(other));
                }
            }
            ip(&space, &setup)?;
            hosts.push(Host::new(space, switch.clone(), format!("port{index}"), address));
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

    fn set_ports(&self, hosts: impl IntoIterator<Item = usize>, setting: &str) {
        let ports =
            hosts.into_iter().map(|index| format!("link set port{index} type bridge_slave {setting}\n"));
        ip(&self.switch, &String::from_iter(ports)).expect("the switch takes it");
    }

    /// Makes the switch drop all multicast, as some Wi-Fi does.
    pub fn block_multicast(&self) {
        self.set_ports(0..self.hosts.len(), "mcast_flood off");
    }

    /// Makes the switch drop all broadcasts but ARP.
    pub fn block_broadcast(&self) {
        let rules = "add table bridge switch
            add chain bridge switch forward { type filter hook forward priority 0; }
            add rule bridge switch forward ether daddr ff:ff:ff:ff:ff:ff ether type ip drop\n";
        self.switch.run(&["nft", "-f", "-"], rules).expect("nftables is installed");
    }

    /// Leaves nobody a way to find another.
    pub fn block_discovery(&self) {
        self.block_multicast();
        self.block_broadcast();
    }

    /// Puts these hosts on Wi-Fi that keeps its clients apart. The rest are wired, and reach all.
    pub fn isolate(&self, clients: impl IntoIterator<Item = usize>) {
        self.set_ports(clients, "isolated on");
    }

    /// Lets all hosts reach each other again.
    pub fn end_isolation(&self) {
        self.set_ports(0..self.hosts.len(), "isolated off");
    }

    /// Moves these hosts to a second subnet, 10.88.0.0/16, which no router leads to. One host that
    /// stays gets a second adapter on it.
    pub fn split(&self, moved: impl IntoIterator<Item = usize>, on_both: usize) {
        for index in moved {
            self.partition([index]);
            self.hosts[index].move_to(Ipv4Addr::new(10, 88, 0, first_address(index).octets()[3]));
        }
        let (pid, number) = (self.hosts[on_both].pid(), on_both + 1);
        let wiring = format!(
            "link add second type veth peer name eth1 netns {pid}\nlink set second master island up\n"
        );
        ip(&self.switch, &wiring).expect("the switch takes it");
        self.hosts[on_both].configure(&format!("addr add 10.88.0.{number}/16 dev eth1\nlink set eth1 up\n"));
    }

    /// Takes a host off the switch, and puts it at 192.168.1.2 behind another that acts as a home
    /// router: it translates addresses, and lets nothing in.
    pub fn put_behind_router(&self, host: usize, router: usize) {
        let (host, router) = (&self.hosts[host], &self.hosts[router]);
        host.remove_interface();
        router.configure(&format!(
            "link add home type veth peer name eth0 netns {}\naddr add 192.168.1.1/24 dev home\nlink set home up\n",
            host.pid()
        ));
        host.configure(
            "addr add 192.168.1.2/24 dev eth0\nlink set eth0 up\nroute add default via 192.168.1.1\n",
        );
        router.run(&["sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward"]);
        router.filter(
            "table ip router {
                chain outgoing { type nat hook postrouting priority 100; oifname eth0 masquerade; }
                chain incoming { type filter hook forward priority 0; iifname eth0 ct state new drop; }
            }\n",
        );
    }
}
