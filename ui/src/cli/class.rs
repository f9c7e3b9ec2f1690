//! `parlor class`.

use std::time::{Duration, Instant};

use parlor_node::client::Calendar;
use parlor_node::client::Client;
use parlor_node::{Config, Node, Room, RunningNode, rooms};
use parlor_protocol::limits::UTC_OFFSETS;
use parlor_protocol::replica::{ClassAct, ClassRefusal};
use parlor_protocol::{Name, RecoveryCode};

use super::account::{find, unlock};
use super::{Options, say, secrets, settle};
use crate::failure::{Failure, warn};
use crate::text::Lang;

/// How long a recovery waits for a machine that has the class.
const PATIENCE: Duration = Duration::from_secs(30);
/// Sync counts as done when a peer is there, and no record has come for this long.
const QUIET: Duration = Duration::from_secs(2);

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Create {
        #[arg(value_parser = Name::new)]
        name: Name,
        #[arg(long = "as", value_name = "ORGANISER")]
        organiser: String,
        #[arg(long, value_name = "HOURS", allow_hyphen_values = true)]
        utc_offset: Option<i16>,
    },
    Recover {
        #[arg(long = "as", value_name = "ORGANISER")]
        organiser: String,
    },
    Roll(super::roll::Arguments),
    ReplaceCode {
        #[arg(long = "as", value_name = "ORGANISER")]
        organiser: String,
    },
}

/// Minutes, from `+7`, `UTC+07:00`, `+0700` or `-3:30`.
pub(super) fn utc_offset(lang: Lang, typed: &str) -> Result<i16, String> {
    let typed = String::from_iter(typed.split_whitespace()).to_ascii_uppercase();
    let signed = typed.trim_start_matches("UTC").trim_start_matches("GMT");
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2).unwrap_or_default(),
        None => (digits, "0"),
    };
    let (Ok(hours), Ok(minutes @ 0..60)) = (hours.parse::<u8>(), minutes.parse::<u8>()) else {
        return Err(lang.not_an_offset());
    };
    let offset = (60 * i16::from(hours) + i16::from(minutes)) * if signed.starts_with('-') { -1 } else { 1 };
    UTC_OFFSETS.contains(&offset).then_some(offset).ok_or_else(|| lang.not_an_offset())
}

pub(super) fn run(lang: Lang, options: &Options, command: Command) -> Result<(), Failure> {
    match command {
        Command::Create { name, organiser, utc_offset } => {
            create(lang, options, name, &organiser, utc_offset)
        }
        Command::Recover { organiser } => recover(lang, options, &organiser),
        Command::Roll(arguments) => super::roll::run(lang, options, arguments),
        Command::ReplaceCode { organiser } => replace_code(lang, options, &organiser),
    }
}

fn create(
    lang: Lang,
    options: &Options,
    name: Name,
    organiser: &str,
    utc_offset: Option<i16>,
) -> Result<(), Failure> {
    let node = settle(options.local_config(lang)?)?;
    let mut session = unlock(lang, &node, &find(lang, &node, organiser)?)?;
    let class = session.found_class(name, utc_offset.unwrap_or_else(|| Calendar::now(None).utc_offset()))?;
    warn(&lang.write_recovery_down());
    warn(&lang.recovery_code_is(&class.recovery));
    // Either is enough to find the class again, so neither waits on the other.
    let remembered = rooms::remember(node.folder(), Some(&class.room));
    say(class.code.to_string())?;
    Ok(remembered?)
}

fn enter_class(lang: Lang, config: Config) -> Result<RunningNode, Failure> {
    if config.room.as_ref().and_then(Room::class_code).is_none() {
        return Err(lang.needs_room().into());
    }
    settle(config)
}

fn replace_code(lang: Lang, options: &Options, organiser: &str) -> Result<(), Failure> {
    let node = enter_class(lang, options.local_config(lang)?)?;
    let code = unlock(lang, &node, &find(lang, &node, organiser)?)?.replace_class_code()?;
    warn(&lang.run_with_new_code());
    let remembered = rooms::remember(node.folder(), node.room());
    say(code.to_string())?;
    Ok(remembered?)
}

fn recover(lang: Lang, options: &Options, organiser: &str) -> Result<(), Failure> {
    let node = enter_class(lang, options.config(lang)?)?;
    let mut session = unlock(lang, &node, &find(lang, &node, organiser)?)?;
    let code = RecoveryCode::read(&secrets::recovery_code(lang)?)?;
    if !options.offline {
        wait_for_sync(&node)?;
    }
    let (player, typed) = (session.account().player, code.clone());
    node.query(move |replica| replica.check_recovery(player, &typed))?
        .map_err(|refusal| lang.class_refusal(refusal))?;
    Client::new(&node).send(session.class_command(ClassAct::Recover(code))?);
    session.publish();
    let seats = node.query(|replica| replica.class().map(|class| class.seats.len()))?;
    let seats = seats.ok_or_else(|| lang.class_refusal(ClassRefusal::NoClass))?;
    if node.status()?.peers > 0 {
        wait_for_sync(&node)?;
    }
    let remembered = rooms::remember(node.folder(), node.room());
    node.stop()?;
    say(lang.class_taken_back(&session.account().name, seats))?;
    Ok(remembered?)
}

/// Nothing says when sync is done, so this waits for a pause in it. With nobody there, it gives up.
fn wait_for_sync(node: &Node) -> Result<(), Failure> {
    let (start, mut before) = (Instant::now(), node.status()?);
    loop {
        std::thread::sleep(QUIET);
        let now = node.status()?;
        let is_quiet = now.peers > 0 && now == before && node.query(|replica| replica.class().is_some())?;
        if is_quiet || start.elapsed() >= PATIENCE {
            return Ok(());
        }
        before = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_zone_reads_as_people_write_it() {
        let lang = Lang::En;
        for typed in ["7", "+7", "+07:00", "+0700", "utc+7", " GMT +7 "] {
            assert_eq!(utc_offset(lang, typed), Ok(420), "{typed}");
        }
        assert_eq!(["-3:30", "-0:30", "0"].map(|it| utc_offset(lang, it)), [Ok(-210), Ok(-30), Ok(0)]);
        for typed in ["", "Hanoi", "+15", "7:60", "5.5", "éé", "aéa"] {
            assert!(utc_offset(lang, typed).is_err(), "{typed}");
        }
    }
}
