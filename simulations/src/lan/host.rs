//! One computer of a sealed LAN: its cable, its addresses and its firewall.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};

use super::namespace::{Namespace, ip};
use super::process::GUARD;

/// Set for a test that [`Host::run_this_test`] has started.
pub(super) const ON_A_HOST: &str = "PARLOR_TEST_ON_A_HOST";

/// Windows' firewall on a public network, by Microsoft's documentation: replies come in, and so does
/// a unicast answer within 3 s of a broadcast or multicast from that port. ICMPv6 is IPv6's ARP.
const LIKE_WINDOWS: &str = "table inet public_profile {
    set askers { type inet_service; flags dynamic, timeout; timeout 3s; }
    chain leaving {
        type filter hook output priority 0;
        meta l4proto udp fib daddr type { broadcast, multicast } update @askers { udp sport }
    }
    chain arriving {
        type filter hook input priority 0; policy drop;
        ct state { established, related } accept
        udp dport @askers meta pkttype host accept
        meta l4proto ipv6-icmp accept
        iifname lo accept
    }
}
";

/// One computer of a [`Lan`](super::Lan).
#[derive(Clone, Debug)]
pub struct Host {
    namespace: Arc<Namespace>,
    switch: Arc<Namespace>,
    port: String,
    ip: Arc<Mutex<Ipv4Addr>>,
}

/// Whether this test was started by [`Host::run_this_test`], and so may use the network.
pub fn is_on_a_host() -> bool {
    std::env::var_os(ON_A_HOST).is_some()
}

impl Host {
    pub(super) fn new(namespace: Namespace, switch: Arc<Namespace>, port: String, ip: Ipv4Addr) -> Host {
        Host { namespace: Arc::new(namespace), switch, port, ip: Arc::new(ip.into()) }
    }

    pub(super) fn pid(&self) -> u32 {
        self.namespace.pid()
    }

    /// The words that run a command on this host. It is killed when the thread that started it ends.
    pub(super) fn prefix(&self) -> Vec<String> {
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
        let [a, b, c, d] = self.ip().octets();
        self.move_to(Ipv4Addr::new(a, b, c + 1, d));
    }

    pub(super) fn move_to(&self, new: Ipv4Addr) {
        let old = std::mem::replace(&mut *self.ip.lock().unwrap_or_else(PoisonError::into_inner), new);
        self.configure(&format!("addr del {old}/16 dev eth0\naddr add {new}/16 dev eth0\n"));
        self.configure("route replace default dev eth0\n");
    }

    /// Leaves it with loopback only.
    pub fn remove_interface(&self) {
        self.configure("link del eth0\n");
    }

    /// Runs commands of `ip` on it, one to a line.
    #[track_caller]
    pub fn configure(&self, commands: &str) {
        ip(&self.namespace, commands).expect("the host takes it");
    }

    /// Runs a program on it, requires success, and gives what it printed.
    #[track_caller]
    pub fn run(&self, words: &[&str]) -> String {
        self.namespace.run(words, "").expect("it runs on the host")
    }

    /// Gives it a firewall like that of Windows, with the prompt to allow Parlor cancelled.
    pub fn firewall_like_windows(&self) {
        self.filter(LIKE_WINDOWS);
    }

    /// Makes its firewall drop connections from other hosts. Its own still work.
    pub fn block_inbound_tcp(&self) {
        self.drop_incoming("iifname eth0 tcp flags & (syn | ack) == syn");
    }

    /// Makes its firewall drop mDNS.
    pub fn block_mdns(&self) {
        self.drop_incoming("udp dport 5353");
    }

    /// Makes its firewall drop probes and their answers.
    pub fn block_probes(&self) {
        self.drop_incoming("udp dport 27275");
        self.drop_incoming("udp sport 27275");
    }

    /// Makes its firewall drop all that discovery sends.
    pub fn block_multicast(&self) {
        self.block_mdns();
        self.block_probes();
    }

    /// Makes its firewall drop the packets that an expression of nftables picks.
    pub fn drop_incoming(&self, packets: &str) {
        self.filter(&format!(
            "add table inet firewall
             add chain inet firewall input {{ type filter hook input priority 0; }}
             add rule inet firewall input {packets} drop\n"
        ));
    }

    pub(super) fn filter(&self, rules: &str) {
        self.namespace.run(&["nft", "-f", "-"], rules).expect("nftables is installed");
    }
}
