//! `parlor rooms`.

use parlor_node::rooms;
use parlor_protocol::Name;

use super::{Options, say};
use crate::failure::{Failure, warn};
use crate::text::{self, pad};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = text::help_rooms_list())]
    List,
    #[command(about = text::help_rooms_forget())]
    Forget {
        #[arg(required_unless_present = "all")]
        name: Option<String>,
        #[arg(long, conflicts_with = "name", help = text::forget_all())]
        all: bool,
    },
}

pub(super) fn run(options: &Options, command: Command) -> Result<(), Failure> {
    let mut remembered = rooms::remembered(&options.data_dir()?)?.rooms;
    let Command::Forget { name, .. } = command else {
        if remembered.is_empty() {
            warn(&text::no_rooms());
        }
        for room in remembered {
            let code = room.class_code().map(ToString::to_string).unwrap_or_default();
            say(format!("{}  {code}", pad(&room.name().to_string(), 16, false)).trim_end())?;
        }
        return Ok(());
    };
    if let Some(name) = name {
        remembered.retain(|room| room.name().folded() == Name::fold(name.trim()));
        if remembered.is_empty() {
            return Err(text::no_such_room(name).into());
        }
    }
    rooms::forget(&options.folder()?, &remembered)?;
    say(text::forgotten(remembered.len()))
}
