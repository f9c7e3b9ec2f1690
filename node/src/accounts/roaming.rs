//! Accounts that sign in by name and password on any machine of a private room.
//!
//! [`Session::set_roaming`](crate::Session::set_roaming) starts it. After that,
//! [`Session::unlock`](crate::Session::unlock) opens the account wherever [`accounts`] lists it.

use parlor_protocol::PlayerId;
use parlor_protocol::records::Verified;
use parlor_storage::accounts::roaming::{Keystore, account_in};

use crate::runtime::core::Core;
use crate::{Account, Error, FileError, Node};

/// The accounts that roam in the node's room.
pub fn accounts(node: &Node) -> Result<Vec<Account>, Error> {
    node.query(|replica| {
        replica.roamers().filter_map(|player| account_in(replica.roaming_copy(player)?)).collect()
    })
}

/// What a room's other machines have said of an account.
pub(crate) enum Word {
    Nothing,
    Copy(Verified),
    Deleted(Verified),
}

impl Word {
    pub(crate) fn of(node: &Node, player: PlayerId) -> Word {
        if node.room().is_none() {
            return Word::Nothing;
        }
        node.with_core(move |core| Word::read(core, player)).ok().flatten().unwrap_or(Word::Nothing)
    }

    fn read(core: &mut Core, player: PlayerId) -> Option<Word> {
        let replica = core.engine.replica();
        if replica.profile(player).is_none_or(|profile| profile.card.is_some()) {
            return replica.roaming_copy(player).cloned().map(Word::Copy);
        }
        let tombstone = core.records(replica.profile_record(player)).ok()?.pop()?;
        Verified::check(&tombstone).ok().map(Word::Deleted)
    }

    pub(crate) fn copy(&self) -> Option<&Verified> {
        if let Word::Copy(copy) = self { Some(copy) } else { None }
    }

    /// Has the account's files here follow it.
    pub(crate) fn heed(&self, keystore: &Keystore, player: PlayerId) -> Result<AccountChange, FileError> {
        Ok(match self {
            Word::Copy(copy) if keystore.follow(copy)? => AccountChange::NewPassword,
            Word::Deleted(tombstone) if keystore.follow_deletion(player, tombstone)? => {
                AccountChange::Deleted
            }
            _ => AccountChange::None,
        })
    }
}

/// What has happened to an account on another machine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AccountChange {
    None,
    NewPassword,
    Deleted,
}
