//! Errors and warnings, each put as one sentence with the cause and the cure.

use std::io::{self, ErrorKind};
use std::path::Path;

use parlor_node::{Error, Event, FileError, PasswordRule};
use parlor_protocol::NameError;
use parlor_protocol::engine::{self, Warning};

use super::Lang;

impl Lang {
    pub(crate) fn failure(self, error: &Error) -> String {
        match error {
            Error::File(error) => self.file_failure(error),
            Error::Listen(address, error) if error.kind() == ErrorKind::AddrInUse => self.port_taken(address),
            Error::Listen(address, error) => self.cannot_listen(address, error),
            Error::Address(address) => self.not_an_address(address),
            Error::HostNotFound(name) => self.host_not_found(name),
            Error::InterfaceNotFound(name) => self.interface_not_found(name),
            Error::NameTaken(name) => self.name_taken(name),
            Error::WeakPassword(rules) => {
                self.weak_password(Vec::from_iter(rules.iter().map(|unmet| self.rule(*unmet))).join(", "))
            }
            Error::PasswordsDiffer => self.passwords_differ(),
            Error::NotInRoom => self.roams_only_in_a_room(),
            Error::OrganiserRoams => self.organiser_cannot_roam(),
            Error::DeletedElsewhere => self.deleted_on_another_machine(),
            Error::NobodyRoams(name) => self.nobody_roams(name),
            Error::ManyNamesakes => self.type_your_tag(),
            Error::CodeReplaced => self.code_was_replaced(),
            Error::CodeUnproved => self.code_unproved(),
            Error::NotOrganiser => self.refused_not_organiser(),
            Error::HasRoamed => self.has_roamed(),
            Error::Unsaved { results, others, cause } => {
                self.unsaved(results, others, self.file_failure(cause))
            }
            Error::Stopped => self.node_stopped(),
            other => self.unexpected(other),
        }
    }

    pub(crate) fn file_failure(self, error: &FileError) -> String {
        match error {
            FileError::Io(path, error) => self.about_file(path, error),
            FileError::InUse(path) => self.already_running(path.display()),
            FileError::Damaged(path) => self.damaged(path.display()),
            FileError::Newer(path) => self.newer(path.display()),
            FileError::Foreign(path) => self.foreign(path.display()),
            FileError::NotUtf8(path) => self.not_utf8(path.display()),
            FileError::SavedAsText(path) => self.saved_as_text(path.display()),
            FileError::Gone(path) => self.folder_gone(path.display()),
            FileError::Exists(path) => self.exists(path.display()),
            FileError::WrongPassword => self.wrong_password(),
            FileError::AlreadyHere(name) => self.already_here(name),
            FileError::Deleted(name) => self.was_deleted(name),
        }
    }

    pub(crate) fn name_problem(self, error: NameError) -> String {
        match error {
            NameError::Character(' ') => self.name_has_space(),
            NameError::Character(c) => self.name_character(c.escape_debug()),
            NameError::Empty | NameError::TooLong => self.name_length(),
        }
    }

    fn about_file(self, path: &Path, error: &io::Error) -> String {
        let path = path.display();
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(path),
            ErrorKind::NotFound => self.no_such_file(path),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => self.no_permission(path),
            _ => self.cannot_use(path, error),
        }
    }

    pub(crate) fn rule(self, rule: PasswordRule) -> String {
        match rule {
            PasswordRule::Upper => self.rule_upper(),
            PasswordRule::Lower => self.rule_lower(),
            PasswordRule::Digit => self.rule_digit(),
            PasswordRule::Symbol => self.rule_symbol(),
            PasswordRule::Length => self.rule_length(),
        }
    }

    pub(crate) fn warning(self, warning: Warning) -> String {
        match warning {
            Warning::SignedInTwice => self.signed_in_twice(),
            Warning::AccountDeleted => self.deleted_elsewhere(),
            Warning::ReplicaFull => self.replica_full(),
            Warning::ReplicaNearlyFull => self.replica_nearly_full(),
            Warning::EntryReplaced => self.entry_replaced(),
            Warning::LeftOut => self.left_out(),
            Warning::RemovedFromArena => self.removed_from_arena(),
            Warning::LostByLeaving => self.lost_by_leaving(),
        }
    }

    /// What a node's event warns of, if it does.
    pub(crate) fn node_warning(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::ReplicaSetAside(kept) => self.replica_set_aside(kept.0.display()),
            Event::DiskFailing(error) => self.disk_failing(self.file_failure(error)),
            Event::DiskRecovered => self.disk_recovered(),
            Event::OtherVersions(all) if !all.is_empty() => self.other_versions(all),
            Event::Engine(engine::Event::Warning(warned)) => self.warning(*warned),
            _ => return None,
        })
    }
}
