//! What the doctor makes of the network.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::SocketAddr;

use parlor_node::doctor::{Barrier, Findings, Reply, Unreached};
use parlor_node::is_nearby;

use super::Check;
use super::Grade::{Fine, Note, Problem};
use crate::text::Lang;

pub(super) fn checks(lang: Lang, findings: &Findings) -> Vec<Check> {
    let mut checks = this_machine(lang, findings);
    checks.push(discovery(lang, findings));
    checks.extend(unexplained(findings).map(|(address, reply)| dial(lang, address, reply)));
    checks.extend(unreached(lang, findings));
    checks.extend(inbound(lang, findings));
    checks
}

/// The dials, bar those to a player's machine that is out of reach, of which more is known.
fn unexplained(findings: &Findings) -> impl Iterator<Item = (SocketAddr, Reply)> {
    let is_explained = |address| findings.unreached.iter().any(|player| player.addresses.contains(&address));
    let replies = findings.replies.iter().map(|(address, reply)| (*address, *reply));
    replies.filter(move |(address, _)| !is_explained(*address))
}

fn found_anyone(findings: &Findings) -> bool {
    !findings.discovered.is_empty() || !findings.probed.is_empty()
}

fn this_machine(lang: Lang, findings: &Findings) -> Vec<Check> {
    let Findings { addresses, port, port_refused, .. } = findings;
    let mut checks = vec![match Vec::from_iter(addresses.iter().map(ToString::to_string)).join(", ") {
        none if none.is_empty() => (Problem, lang.doctor_no_network()),
        list => (Fine, lang.doctor_addresses(list)),
    }];
    if addresses.iter().filter(|ip| ip.is_ipv4()).count() > 1 && !found_anyone(findings) {
        checks.push((Note, lang.doctor_several()));
    }
    checks.push(match port_refused {
        None => (Fine, lang.doctor_port_free(port)),
        Some(error) if error.kind() == ErrorKind::AddrInUse => (Note, lang.doctor_port_taken(port)),
        Some(error) => (Problem, lang.cannot_listen(port, error)),
    });
    checks
}

fn discovery(lang: Lang, findings: &Findings) -> Check {
    let Findings { addresses, echo, discovered, probed, replies, .. } = findings;
    let is_elsewhere =
        |address: &SocketAddr| !addresses.contains(&address.ip()) && !address.ip().is_loopback();
    let joined = replies.iter().any(|(address, reply)| reply.is_parlor() && is_elsewhere(address));
    match echo {
        _ if !discovered.is_empty() => (Fine, lang.doctor_multicast_works(discovered.len())),
        _ if !probed.is_empty() => (Fine, lang.doctor_probes_work(probed.len())),
        None => (Note, lang.doctor_multicast_off()),
        Some(false) => (Problem, lang.doctor_multicast_here()),
        Some(true) if joined => (Problem, lang.doctor_multicast_network()),
        Some(true) => (Note, lang.doctor_nobody()),
    }
}

fn dial(lang: Lang, address: SocketAddr, reply: Reply) -> Check {
    match reply {
        Reply::Relays => (Fine, lang.doctor_relays(address)),
        Reply::RefusesToRelay => (Note, lang.doctor_relay_refuses(address)),
        Reply::OtherVersion(other) => (Problem, lang.other_versions(&[other])),
        Reply::Stranger if !is_nearby(address.ip()) => (Problem, lang.doctor_stranger_far(address)),
        Reply::Stranger => (Problem, lang.doctor_stranger(address)),
        Reply::Closed => (Problem, lang.doctor_closed(address)),
        Reply::NoRoute if address.is_ipv6() => (Problem, lang.doctor_no_route_ipv6(address)),
        Reply::NoRoute => (Problem, lang.doctor_no_route(address)),
        Reply::Silent => (Problem, lang.doctor_blocked(address)),
    }
}

/// One line for each barrier and way around it.
fn unreached(lang: Lang, findings: &Findings) -> Vec<Check> {
    let mut groups = BTreeMap::<_, Vec<&Unreached>>::new();
    for player in &findings.unreached {
        groups.entry((player.barrier, player.relay)).or_default().push(player);
    }
    let line = |((barrier, relay), players): ((Barrier, Option<SocketAddr>), Vec<&Unreached>)| {
        let addresses = list(lang, &players);
        let cause = match barrier {
            Barrier::Isolation => lang.doctor_isolation(addresses),
            Barrier::Firewall => lang.doctor_their_firewall(addresses),
            Barrier::OtherNetwork => lang.doctor_other_network(addresses),
        };
        let (grade, cure) = match (barrier, relay) {
            (_, Some(relay)) => (Note, lang.doctor_through(relay.ip())),
            // Without a relay nobody has knocked at theirs, and it may be the network after all.
            (Barrier::Firewall, None) if findings.called && has_relay(findings) => {
                (Note, lang.doctor_they_dial())
            }
            (_, None) => (Problem, lang.doctor_needs_relay()),
        };
        (grade, format!("{cause} {cure}"))
    };
    groups.into_iter().map(line).collect()
}

fn list(lang: Lang, players: &[&Unreached]) -> String {
    let mut all = Vec::from_iter(players.iter().filter_map(|player| Some(player.addresses.first()?.ip())));
    all.sort();
    lang.some_addresses(&all)
}

fn has_relay(findings: &Findings) -> bool {
    findings.replies.values().any(|reply| *reply == Reply::Relays)
}

fn inbound(lang: Lang, findings: &Findings) -> Option<Check> {
    if findings.called {
        Some((Fine, lang.doctor_called()))
    } else if !found_anyone(findings) {
        None
    } else if has_relay(findings) {
        Some((Problem, lang.doctor_not_called_relayed()))
    } else {
        Some((Problem, lang.doctor_not_called()))
    }
}

/// Whether the steps for opening a firewall could help, on this machine or on one that was dialled.
pub(super) fn suspects_a_firewall(findings: &Findings) -> bool {
    let deaf = findings.echo == Some(false) && !found_anyone(findings);
    !findings.called || deaf || unexplained(findings).any(|(_, reply)| reply == Reply::Silent)
}

pub(super) fn firewall_advice(lang: Lang, system: &str, port: u16) -> String {
    let program = std::env::current_exe().unwrap_or_else(|_| "parlor".into());
    match system {
        "windows" => lang.firewall_windows(program.display()),
        "macos" => lang.firewall_macos(program.display()),
        _ => lang.firewall_linux(port),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_block_of_a_cancelled_prompt_is_deleted_before_parlor_is_allowed() {
        for lang in [Lang::En, Lang::Vi] {
            let advice = firewall_advice(lang, "windows", 27275);
            let program = format!("program=\"{}\"", std::env::current_exe().unwrap().display());
            assert_eq!(
                Vec::from_iter(advice.lines().skip(1).map(str::trim)),
                [
                    format!("netsh advfirewall firewall delete rule name=all dir=in {program}"),
                    format!(
                        "netsh advfirewall firewall add rule name=Parlor dir=in action=allow profile=any {program}"
                    ),
                ]
            );
        }
    }
}
