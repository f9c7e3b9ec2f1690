//! `parlor doctor`.

mod network;

use parlor_node::doctor::examine;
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
    let room = options.room()?;
    let peers = options.peers()?;
    let mut checks = folder(options, room.clone()).unwrap_or_else(|failure| vec![(Problem, failure.0)]);
    print(&checks)?;
    if options.offline {
        print(&[(Note, text::doctor_offline())])?;
    } else {
        print(&[(Note, text::doctor_looking())])?;
        let findings = examine(options.listen, &peers, !options.no_mdns, room.as_ref())?;
        let network = network::checks(&findings);
        print(&network)?;
        if network::suspects_a_firewall(&findings) {
            let advice = network::firewall_advice(std::env::consts::OS, findings.port);
            format!("\n{advice}").lines().try_for_each(say)?;
        }
        checks.extend(network);
    }
    if checks.iter().any(|(grade, _)| *grade == Problem) { Err(Failure(String::new())) } else { Ok(()) }
}

fn print(checks: &[Check]) -> Result<(), Failure> {
    checks.iter().try_for_each(|(grade, message)| {
        let grade = match grade {
            Fine => text::doctor_ok(),
            Note => text::doctor_note(),
            Problem => text::doctor_problem(),
        };
        say(format!("{} {message}", pad(&grade, 8, false)))
    })
}

fn folder(options: &Options, room: Option<Room>) -> Result<Vec<Check>, Failure> {
    // A class's code that this machine can't use yet is a finding, and the network may be why.
    let room = room.map(|room| options.readable(room)).transpose()?;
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
    let records = read_only(archive::read(&path, room.as_ref()))?.len();
    let mut checks = vec![(Fine, text::doctor_folder(path.display(), accounts.len(), records))];
    checks.extend(running);
    checks.extend(unreadable.into_iter().map(|error| (Problem, Failure::from(error).0)));
    checks.extend(Settings::load(&path).1.iter().map(|mistake| (Problem, mistake.describe())));
    Ok(checks)
}
