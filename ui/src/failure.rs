//! Errors, put as one sentence with the cause and the cure.

use std::io::{self, ErrorKind};
use std::path::Path;

use parlor_node::calendar::DateError;
use parlor_node::{Error, FileError, PasswordRule};
use parlor_protocol::{CodeError, NameError, RealNameError};

use crate::output::Stream;
use crate::text::{self, plain};

/// A message for the user, in their language. An empty one means that all has been said.
#[derive(Debug)]
pub(crate) struct Failure(pub(crate) String);

impl Failure {
    pub(crate) fn report(&self) {
        if !self.0.is_empty() {
            warn(&self.0);
        }
    }
}

/// Writes a line to stderr. Paths and arguments in it can't drive the terminal.
pub(crate) fn warn(message: &str) {
    drop(Stream::Stderr.line(&format!("parlor: {}", plain(message))));
}

/// Leaves time to read what has just been printed, in a window that closes with the program.
#[cfg(windows)]
pub(crate) fn keep_window_open() {
    crate::windows::keep_window_open(|| warn(&text::enter_closes_window()));
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure(message)
    }
}

/// Only writing to stdout fails this way.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure(String::new()),
            _ => Failure(text::cannot_print(error)),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::File(error) => error.into(),
            Error::Listen(address, error) if error.kind() == ErrorKind::AddrInUse => {
                text::port_taken(address).into()
            }
            Error::Listen(address, error) => text::cannot_listen(address, error).into(),
            Error::Address(address) => text::not_an_address(address).into(),
            Error::HostNotFound(name) => text::host_not_found(name).into(),
            Error::InterfaceNotFound(name) => text::interface_not_found(name).into(),
            Error::NameTaken(name) => text::name_taken(name).into(),
            Error::WeakPassword(rules) => {
                text::weak_password(Vec::from_iter(rules.into_iter().map(rule)).join(", ")).into()
            }
            Error::NotInRoom => text::roams_only_in_a_room().into(),
            Error::OrganiserRoams => text::organiser_cannot_roam().into(),
            Error::DeletedElsewhere => text::deleted_on_another_machine().into(),
            Error::NobodyRoams(name) => text::nobody_roams(name).into(),
            Error::CodeReplaced => text::code_was_replaced().into(),
            Error::CodeUnproved => text::code_unproved().into(),
            Error::NotOrganiser => text::refused_not_organiser().into(),
            Error::HasRoamed => text::has_roamed().into(),
            Error::Unsaved { results, others, cause } => {
                text::unsaved(results, others, Failure::from(cause).0).into()
            }
            Error::Stopped => text::node_stopped().into(),
            other => text::unexpected(other).into(),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure(match error {
            FileError::Io(path, error) => about_file(&path, &error),
            FileError::InUse(path) => text::already_running(path.display()),
            FileError::Damaged(path) => text::damaged(path.display()),
            FileError::Newer(path) => text::newer(path.display()),
            FileError::Foreign(path) => text::foreign(path.display()),
            FileError::NotUtf8(path) => text::not_utf8(path.display()),
            FileError::SavedAsText(path) => text::saved_as_text(path.display()),
            FileError::Gone(path) => text::folder_gone(path.display()),
            FileError::Exists(path) => text::exists(path.display()),
            FileError::WrongPassword => text::wrong_password(),
            FileError::AlreadyHere(name) => text::already_here(name),
            FileError::Deleted(name) => text::was_deleted(name),
        })
    }
}

impl From<NameError> for Failure {
    fn from(error: NameError) -> Failure {
        Failure(match error {
            NameError::Character(' ') => text::name_has_space(),
            NameError::Character(c) => text::name_character(c.escape_debug()),
            _ => text::name_length(),
        })
    }
}

impl From<RealNameError> for Failure {
    fn from(error: RealNameError) -> Failure {
        Failure(text::real_name_problem(error))
    }
}

impl From<CodeError> for Failure {
    fn from(error: CodeError) -> Failure {
        Failure(text::code_problem(error))
    }
}

impl From<DateError> for Failure {
    fn from(error: DateError) -> Failure {
        Failure(text::date_problem(error))
    }
}

fn about_file(path: &Path, error: &io::Error) -> String {
    let path = path.display();
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text::disk_full(path),
        ErrorKind::NotFound => text::no_such_file(path),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => text::no_permission(path),
        _ => text::cannot_use(path, error),
    }
}

pub(crate) fn rule(rule: PasswordRule) -> String {
    match rule {
        PasswordRule::Upper => text::rule_upper(),
        PasswordRule::Lower => text::rule_lower(),
        PasswordRule::Digit => text::rule_digit(),
        PasswordRule::Symbol => text::rule_symbol(),
        _ => text::rule_length(),
    }
}

/// What a node's event warns of, if it does.
pub(crate) fn warning(event: parlor_node::Event) -> Result<String, parlor_node::Event> {
    use parlor_node::Event::*;
    use parlor_protocol::engine::{Event::Warning as Warn, Warning};

    match event {
        ReplicaSetAside(kept) => Ok(text::replica_set_aside(kept.0.display())),
        DiskFailing(error) => Ok(text::disk_failing(Failure::from(error).0)),
        DiskRecovered => Ok(text::disk_recovered()),
        OtherVersions(all) if !all.is_empty() => Ok(text::other_versions(&all)),
        Engine(Warn(Warning::SignedInTwice)) => Ok(text::signed_in_twice()),
        Engine(Warn(Warning::AccountDeleted)) => Ok(text::deleted_elsewhere()),
        Engine(Warn(Warning::ReplicaFull)) => Ok(text::replica_full()),
        Engine(Warn(Warning::ReplicaNearlyFull)) => Ok(text::replica_nearly_full()),
        Engine(Warn(Warning::EntryReplaced)) => Ok(text::entry_replaced()),
        Engine(Warn(Warning::LeftOut)) => Ok(text::left_out()),
        Engine(Warn(Warning::RemovedFromArena)) => Ok(text::removed_from_arena()),
        Engine(Warn(Warning::LostByLeaving)) => Ok(text::lost_by_leaving()),
        other => Err(other),
    }
}
