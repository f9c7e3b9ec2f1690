//! `parlor rooms`.

use std::path::Path;

use parlor_node::{Room, accounts, archive, rooms};
use parlor_protocol::Name;

use super::{Options, say};
use crate::failure::{Failure, warn};
use crate::text::{Lang, pad};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    List,
    Forget {
        #[arg(required_unless_present = "all")]
        name: Option<String>,
        #[arg(long, conflicts_with = "name")]
        all: bool,
    },
}

/// A class's code, if its organiser's account is on this machine. On any other, the next person to sit
/// down may be the very one whom the code is kept from.
fn code_to_show(folder: &Path, room: &Room) -> Option<String> {
    let code = room.class_code()?;
    let organiser = archive::read(folder, Some(room)).ok()?.class()?.organiser;
    let (here, _) = accounts(folder).ok()?;
    here.iter().any(|account| account.player == organiser).then(|| code.to_string())
}

pub(super) fn run(lang: Lang, options: &Options, command: Command) -> Result<(), Failure> {
    let mut remembered = rooms::remembered(&options.data_dir(lang)?)?.rooms;
    let Command::Forget { name, .. } = command else {
        if remembered.is_empty() {
            warn(&lang.no_rooms());
        }
        for room in remembered {
            let code = code_to_show(&options.data_dir(lang)?, &room).unwrap_or_default();
            say(format!("{}  {code}", pad(&room.name().to_string(), 16, false)).trim_end())?;
        }
        return Ok(());
    };
    if let Some(name) = name {
        remembered.retain(|room| room.name().folded() == Name::fold(name.trim()));
        if remembered.is_empty() {
            return Err(lang.no_such_room(name).into());
        }
    }
    rooms::forget(&options.folder(lang)?, &remembered)?;
    say(lang.rooms_sealed(remembered.len()))
}
