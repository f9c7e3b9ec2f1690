//! `parlor class`.

use std::time::{Duration, Instant};

use parlor_node::calendar::Calendar;
use parlor_node::client::Client;
use parlor_node::{Config, Node, Room, RunningNode, rooms};
use parlor_protocol::limits::UTC_OFFSETS;
use parlor_protocol::replica::{ClassAct, ClassRefusal};
use parlor_protocol::{Name, RecoveryCode};

use super::account::{find, unlock};
use super::options::room_name;
use super::{Options, say, secrets, settle};
use crate::failure::{Failure, warn};
use crate::text;

/// How long a recovery waits for a machine that has the class.
const PATIENCE: Duration = Duration::from_secs(30);
/// Sync counts as done when a peer is there, and no record has come for this long.
const QUIET: Duration = Duration::from_secs(2);

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = text::help_class_create())]
    Create {
        #[arg(value_parser = room_name)]
        name: Name,
        #[arg(long = "as", value_name = "ORGANISER", help = text::help_organiser())]
        organiser: String,
        #[arg(long, value_name = "HOURS", allow_hyphen_values = true, value_parser = utc_offset, help = text::help_utc_offset())]
        utc_offset: Option<i16>,
    },
    #[command(about = text::help_class_recover())]
    Recover {
        #[arg(long = "as", value_name = "ORGANISER", help = text::help_organiser())]
        organiser: String,
    },
    #[command(about = text::help_class_replace_code())]
    ReplaceCode {
        #[arg(long = "as", value_name = "ORGANISER", help = text::help_organiser())]
        organiser: String,
    },
}

/// Minutes, from `+7`, `UTC+07:00`, `+0700` or `-3:30`.
fn utc_offset(typed: &str) -> Result<i16, String> {
    let typed = String::from_iter(typed.split_whitespace()).to_ascii_uppercase();
    let signed = typed.trim_start_matches("UTC").trim_start_matches("GMT");
    let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2).unwrap_or_default(),
        None => (digits, "0"),
    };
    let (Ok(hours), Ok(minutes @ 0..60)) = (hours.parse::<u8>(), minutes.parse::<u8>()) else {
        return Err(text::not_an_offset());
    };
    let offset = (60 * i16::from(hours) + i16::from(minutes)) * if signed.starts_with('-') { -1 } else { 1 };
    UTC_OFFSETS.contains(&offset).then_some(offset).ok_or_else(text::not_an_offset)
}

pub(super) fn run(options: &Options, command: Command) -> Result<(), Failure> {
    match command {
        Command::Create { name, organiser, utc_offset } => create(options, name, &organiser, utc_offset),
        Command::Recover { organiser } => recover(options, &organiser),
        Command::ReplaceCode { organiser } => replace_code(options, &organiser),
    }
}

fn create(options: &Options, name: Name, organiser: &str, utc_offset: Option<i16>) -> Result<(), Failure> {
    let node = settle(options.local_config()?)?;
    let mut session = unlock(&node, &find(node.folder().path(), organiser)?)?;
    let class = session.found_class(name, utc_offset.unwrap_or_else(|| Calendar::now(None).utc_offset()))?;
    warn(&text::write_recovery_down());
    warn(&text::recovery_code_is(&class.recovery));
    // Either is enough to find the class again, so neither waits on the other.
    let remembered = rooms::remember(node.folder(), Some(&class.room));
    say(class.code.to_string())?;
    Ok(remembered?)
}

fn enter_class(config: Config) -> Result<RunningNode, Failure> {
    if config.room.as_ref().and_then(Room::class_code).is_none() {
        return Err(text::needs_room().into());
    }
    settle(config)
}

fn replace_code(options: &Options, organiser: &str) -> Result<(), Failure> {
    let node = enter_class(options.local_config()?)?;
    let code = unlock(&node, &find(node.folder().path(), organiser)?)?.replace_class_code()?;
    warn(&text::run_with_new_code());
    let remembered = rooms::remember(node.folder(), node.room());
    say(code.to_string())?;
    Ok(remembered?)
}

fn recover(options: &Options, organiser: &str) -> Result<(), Failure> {
    let node = enter_class(options.config()?)?;
    let mut session = unlock(&node, &find(node.folder().path(), organiser)?)?;
    let code = RecoveryCode::read(&secrets::recovery_code()?)?;
    if !options.offline {
        wait_for_sync(&node)?;
    }
    let (player, typed) = (session.account().player, code.clone());
    node.query(move |replica| replica.check_recovery(player, &typed))?.map_err(text::class_refusal)?;
    Client::new(&node).send(session.class_command(ClassAct::Recover(code))?);
    session.publish();
    let seats = node.query(|replica| replica.class().map(|class| class.seats.len()))?;
    let seats = seats.ok_or_else(|| text::class_refusal(ClassRefusal::NoClass))?;
    if node.status()?.peers > 0 {
        wait_for_sync(&node)?;
    }
    let remembered = rooms::remember(node.folder(), node.room());
    node.stop()?;
    say(text::class_taken_back(&session.account().name, seats))?;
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
        for typed in ["7", "+7", "+07:00", "+0700", "utc+7", " GMT +7 "] {
            assert_eq!(utc_offset(typed), Ok(420), "{typed}");
        }
        assert_eq!(["-3:30", "-0:30", "0"].map(utc_offset), [Ok(-210), Ok(-30), Ok(0)]);
        for typed in ["", "Hanoi", "+15", "7:60", "5.5", "éé", "aéa"] {
            assert!(utc_offset(typed).is_err(), "{typed}");
        }
    }
}
