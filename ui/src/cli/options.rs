//! The options that every subcommand takes, and the node that they describe.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use parlor_node::{Config, Error, Folder, Node, Room, RunningNode, archive, class_codes, resolve, rooms};
use parlor_protocol::Name;

use super::secrets;
use crate::failure::{Failure, warn};
use crate::logging;
use crate::settings::{MISTAKES_SHOWN, Settings};
use crate::text::Lang;
use crate::web::Hosting;

const DATA_DIR: &str = "PARLOR_DATA_DIR";
/// How long to look for a machine that has a class's new code.
const NEW_CODE_PATIENCE: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, global = true, env = DATA_DIR, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "IP:PORT")]
    pub(super) listen: Option<SocketAddr>,
    #[arg(long, global = true, value_name = "HOST[:PORT]")]
    peer: Vec<String>,
    #[arg(long, global = true)]
    pub(super) no_mdns: bool,
    #[arg(long, global = true)]
    pub(super) offline: bool,
    #[arg(long, global = true)]
    pub(crate) lang: Option<Lang>,
    #[arg(long, global = true, value_name = "NAME", value_parser = Name::new)]
    room: Option<Name>,
    #[arg(long, global = true, value_name = "N")]
    max_records: Option<NonZero<usize>>,
    #[command(flatten)]
    pub(crate) hosting: Hosting,
}

pub(super) fn room_name(lang: Lang, text: &str) -> Result<Name, String> {
    Name::new(text).map_err(|error| lang.name_problem(error))
}

/// Every value of one option, wherever it stands on the command line.
fn given(flag: &str) -> Vec<OsString> {
    let mut arguments = std::env::args_os().take_while(|argument| argument != "--");
    let mut values = Vec::new();
    while let Some(argument) = arguments.next() {
        match argument.to_str().and_then(|argument| argument.strip_prefix(flag)) {
            Some("") => values.extend(arguments.next()),
            rest => values.extend(rest.and_then(|rest| rest.strip_prefix('=')).map(OsString::from)),
        }
    }
    values
}

fn platform_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|folders| folders.data_local_dir().join("parlor"))
}

impl Options {
    /// The help is in the user's language too, so that must be known before parsing.
    pub(crate) fn choose_language() -> Lang {
        let flag = given("--lang").pop().and_then(|code| Lang::from_str(code.to_str()?, false).ok());
        let folder = given("--data-dir").pop().or(std::env::var_os(DATA_DIR)).map(PathBuf::from);
        let chosen = flag.or_else(|| Settings::load(&folder.or_else(platform_folder)?).0.language);
        chosen.unwrap_or_else(Lang::of_system)
    }

    pub(super) fn warn_of_bad_settings(&self, lang: Lang) {
        let Ok(folder) = self.data_dir(lang) else { return };
        for mistake in Settings::load(&folder).1.iter().take(MISTAKES_SHOWN) {
            warn(&mistake.describe(lang));
        }
    }

    /// clap keeps only the values after the subcommand when an option stands on both sides.
    pub(super) fn gather_peers(&mut self) {
        self.peer = given("--peer").iter().map(|peer| peer.to_string_lossy().into_owned()).collect();
    }

    pub(crate) fn data_dir(&self, lang: Lang) -> Result<PathBuf, Failure> {
        Ok(self.data_dir.clone().or_else(platform_folder).ok_or_else(|| lang.no_data_folder())?)
    }

    pub(super) fn folder(&self, lang: Lang) -> Result<Folder, Failure> {
        let folder = Folder::lock(&self.data_dir(lang)?)?;
        logging::start(&folder);
        Ok(folder)
    }

    pub(super) fn room(&self, lang: Lang) -> Result<Option<Room>, Failure> {
        self.room.clone().map(|name| Ok(Room::new(name, &secrets::room_secret(lang)?))).transpose()
    }

    /// The same for a command that only reads, to which a mistyped secret would look like an empty room.
    pub(super) fn room_to_read(&self, lang: Lang) -> Result<Option<Room>, Failure> {
        self.room(lang)?.map(|room| self.readable(lang, room)).transpose()
    }

    pub(super) fn readable(&self, lang: Lang, room: Room) -> Result<Room, Failure> {
        let folder = self.data_dir(lang)?;
        let room = rooms::recognise(&folder, room)?;
        if rooms::is_forgotten(&folder, &room)
            && let Some(kept) = rooms::unseal(&self.folder(lang)?, &room)?
        {
            warn(&lang.replica_set_aside(kept.0.display()));
        }
        if !archive::exists(&folder, &room) {
            warn(&lang.room_not_here(room.name()));
        }
        Ok(room)
    }

    pub(super) fn max_records(&self, lang: Lang) -> Result<usize, Failure> {
        let folder = self.data_dir(lang)?;
        Ok(self.max_records.map_or_else(|| Settings::load(&folder).0.max_records, NonZero::get))
    }

    pub(super) fn peers(&self) -> Result<Vec<SocketAddr>, Failure> {
        Ok(self.peer.iter().map(|peer| resolve(peer)).collect::<Result<_, _>>()?)
    }

    /// A node that opens no socket.
    pub(super) fn local_config(&self, lang: Lang) -> Result<Config, Failure> {
        let mut config = Config::new(self.folder(lang)?);
        config.room = self.room(lang)?;
        config.max_records = self.max_records(lang)?;
        config.offline = true;
        Ok(config)
    }

    pub(crate) fn config(&self, lang: Lang) -> Result<Config, Failure> {
        let mut config = self.local_config(lang)?;
        if !self.offline {
            config.offline = false;
            config.listen = self.listen;
            config.peers = self.peers()?;
            config.discovery = !self.no_mdns;
            config.room = config.room.take().map(|room| follow(lang, &config, room)).transpose()?;
        }
        Ok(config)
    }
}

fn follow(lang: Lang, config: &Config, room: Room) -> Result<Room, Error> {
    if let Err(Error::CodeUnproved) = rooms::recognise(config.folder.path(), room.clone()) {
        warn(&lang.looking_for_new_code());
    }
    class_codes::follow(config, None, room, NEW_CODE_PATIENCE)
}

/// Starts a node, and waits until its replica is loaded.
pub(crate) fn settle(config: Config) -> Result<RunningNode, Failure> {
    let node = Node::start(config)?;
    match node.query(|_| ()) {
        Ok(()) => Ok(node),
        Err(stopped) => Err(node.stop().err().unwrap_or(stopped).into()),
    }
}
