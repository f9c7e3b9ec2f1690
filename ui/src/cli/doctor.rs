//! `parlor doctor`.

use std::io::ErrorKind;

use parlor_node::doctor::{Findings, examine};
use parlor_node::{FileError, Folder, Room, accounts, archive};

use super::records::read_only;
use super::{Options, say};
use crate::failure::Failure;
use crate::settings::Settings;
use crate::text::{self, pad};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grade {
    Fine,
    Note,
    Problem,
}

use Grade::{Fine, Note, Problem};

type Check = (Grade, String);

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let (room, peers) = (options.room()?, options.peers()?);
    let mut checks = folder(options, room.as_ref()).unwrap_or_else(|failure| vec![(Problem, failure.0)]);
    print(&checks)?;
    if options.offline {
        print(&[(Note, text::doctor_offline())])?;
    } else {
        print(&[(Note, text::doctor_looking())])?;
        let findings = examine(options.listen, &peers, !options.no_mdns, room.as_ref())?;
        let network = network(&findings);
        print(&network)?;
        if !(findings.called && network.iter().all(|(grade, _)| *grade != Problem)) {
            format!("\n{}", firewall(findings.port)).lines().try_for_each(say)?;
        }
        checks.extend(network);
    }
    if checks.iter().any(|(grade, _)| *grade == Problem) { Err(Failure(String::new())) } else { Ok(()) }
}

fn print(checks: &[Check]) -> Result<(), Failure> {
    checks.iter().try_for_each(|(grade, message)| {
        let grade = [text::doctor_ok, text::doctor_note, text::doctor_problem][*grade as usize]();
        say(format!("{} {message}", pad(&grade, 8, false)))
    })
}

fn folder(options: &Options, room: Option<&Room>) -> Result<Vec<Check>, Failure> {
    let path = options.data_dir()?;
    let running = match Folder::lock(&path) {
        Err(FileError::InUse(_)) => Some((Note, text::doctor_running())),
        // Only a write shows a full or read-only disk.
        folder => {
            folder?.write("doctor.txt", "Parlor can write here.")?;
            drop(std::fs::remove_file(path.join("doctor.txt")));
            None
        }
    };
    let (accounts, unreadable) = accounts(&path)?;
    let records = read_only(archive::read(&path, room))?.len();
    let mut checks = vec![(Fine, text::doctor_folder(path.display(), accounts.len(), records))];
    checks.extend(running);
    checks.extend(unreadable.into_iter().map(|error| (Problem, Failure::from(error).0)));
    checks.extend(Settings::load(&path).1.iter().map(|mistake| (Problem, mistake.describe())));
    Ok(checks)
}

fn network(findings: &Findings) -> Vec<Check> {
    let Findings { addresses, port, port_refused, echo, discovered, called, dialled, .. } = findings;
    let mut checks = vec![match Vec::from_iter(addresses.iter().map(ToString::to_string)).join(", ") {
        none if none.is_empty() => (Problem, text::doctor_no_network()),
        list => (Fine, text::doctor_addresses(list)),
    }];
    checks.extend((addresses.len() > 1 && discovered.is_empty()).then(|| (Note, text::doctor_several())));
    checks.push(match port_refused {
        None => (Fine, text::doctor_port_free(port)),
        Some(error) if error.kind() == ErrorKind::AddrInUse => (Note, text::doctor_port_taken(port)),
        Some(error) => (Problem, text::cannot_listen(port, error)),
    });
    let elsewhere = |(address, answered): (&std::net::SocketAddr, &bool)| {
        *answered && !addresses.contains(&address.ip()) && !address.ip().is_loopback()
    };
    checks.push(match echo {
        None => (Note, text::doctor_multicast_off()),
        _ if !discovered.is_empty() => (Fine, text::doctor_multicast_works(discovered.len())),
        Some(false) => (Problem, text::doctor_multicast_here()),
        Some(true) if dialled.iter().any(elsewhere) => (Problem, text::doctor_multicast_network()),
        Some(true) => (Note, text::doctor_nobody()),
    });
    checks.extend(dialled.iter().map(|(address, answered)| match answered {
        true => (Fine, text::doctor_answers(address)),
        false => (Problem, text::doctor_silent(address)),
    }));
    if *called {
        checks.push((Fine, text::doctor_called()));
    } else if !discovered.is_empty() {
        checks.push((Problem, text::doctor_not_called()));
    }
    checks
}

fn firewall(port: u16) -> String {
    let program = std::env::current_exe().unwrap_or_else(|_| "parlor".into());
    match std::env::consts::OS {
        "windows" => text::firewall_windows(program.display()),
        "macos" => text::firewall_macos(program.display()),
        _ => text::firewall_linux(port),
    }
}
