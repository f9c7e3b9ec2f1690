//! `parlor doctor`.

mod network;

use parlor_node::doctor::examine;
use parlor_node::{FileError, Folder, Room, accounts, archive};

use super::records::read_only;
use super::{Options, say};
use crate::failure::Failure;
use crate::settings::Settings;
use crate::text::{Lang, pad};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grade {
    Fine,
    Note,
    Problem,
}

use Grade::{Fine, Note, Problem};

type Check = (Grade, String);

pub(super) fn run(lang: Lang, options: &Options) -> Result<(), Failure> {
    let room = options.room(lang)?;
    let peers = options.peers()?;
    let mut checks =
        folder(lang, options, room.clone()).unwrap_or_else(|failure| vec![(Problem, failure.words(lang))]);
    print(lang, &checks)?;
    if options.offline {
        print(lang, &[(Note, lang.doctor_offline())])?;
    } else {
        print(lang, &[(Note, lang.doctor_looking())])?;
        let findings = examine(options.listen, &peers, !options.no_mdns, room.as_ref())?;
        let network = network::checks(lang, &findings);
        print(lang, &network)?;
        if network::suspects_a_firewall(&findings) {
            let advice = network::firewall_advice(lang, std::env::consts::OS, findings.port);
            format!("\n{advice}").lines().try_for_each(say)?;
        }
        checks.extend(network);
    }
    if checks.iter().any(|(grade, _)| *grade == Problem) { Err(Failure::Silent) } else { Ok(()) }
}

fn print(lang: Lang, checks: &[Check]) -> Result<(), Failure> {
    checks.iter().try_for_each(|(grade, message)| {
        let grade = match grade {
            Fine => lang.doctor_ok(),
            Note => lang.doctor_note(),
            Problem => lang.doctor_problem(),
        };
        say(format!("{} {message}", pad(&grade, 8, false)))
    })
}

fn folder(lang: Lang, options: &Options, room: Option<Room>) -> Result<Vec<Check>, Failure> {
    // A class's code that this machine can't use yet is a finding, and the network may be why.
    let room = room.map(|room| options.readable(lang, room)).transpose()?;
    let path = options.data_dir(lang)?;
    let running = match Folder::lock(&path) {
        Err(FileError::InUse(_)) => Some((Note, lang.doctor_running())),
        // Only a write shows a full or read-only disk.
        folder => {
            folder?.write("doctor.txt", "Parlor can write here.")?;
            drop(std::fs::remove_file(path.join("doctor.txt")));
            None
        }
    };
    let (accounts, unreadable) = accounts(&path)?;
    let records = read_only(lang, archive::read(&path, room.as_ref()))?.len();
    let mut checks = vec![(Fine, lang.doctor_folder(path.display(), accounts.len(), records))];
    checks.extend(running);
    checks.extend(unreadable.into_iter().map(|error| (Problem, Failure::from(error).words(lang))));
    checks.extend(Settings::load(&path).1.iter().map(|mistake| (Problem, mistake.describe(lang))));
    Ok(checks)
}
