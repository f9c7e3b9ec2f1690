//! Accounts that sign in by name and password on any machine of a private room.
//!
//! [`Session::set_roaming`](crate::Session::set_roaming) starts it. After that,
//! [`Session::unlock`](crate::Session::unlock) opens the account wherever [`named`] finds it.

use std::cmp::Reverse;

use parlor_protocol::records::Verified;
use parlor_protocol::replica::Replica;
use parlor_protocol::{Name, PlayerId, RealName};
use parlor_storage::accounts::roaming::{Shelf, account_in};

use crate::runtime::core::Core;
use crate::{Account, Error, FileError, Node};

/// A name is tried on this many accounts at most, since each try stretches the password.
pub const NAMESAKES_TRIED: usize = 4;

/// The accounts that roam in the node's room under a name, the likeliest first. It may be the
/// account's name or its seat's, and may end in `#` and the start of its key.
pub fn named(node: &Node, label: &str) -> Result<Vec<Account>, Error> {
    let (name, tag) = label.split_once('#').unwrap_or((label, ""));
    let (name, tag) = (name.to_owned(), tag.trim().to_ascii_lowercase());
    let mut accounts = node.query(move |replica| accounts_named(replica, &name))?;
    accounts.retain(|account| account.player.to_string().starts_with(&tag));
    Ok(accounts)
}

fn accounts_named(replica: &Replica, name: &str) -> Vec<Account> {
    let mut players = Name::fit(name).map_or(Vec::new(), |name| replica.players_named(&name.to_string()));
    if let (Some(class), Ok(name)) = (replica.class(), RealName::new(name)) {
        players.extend(class.seats_named(&name).iter().map(|seat| seat.holder()));
    }
    players.retain(|player| replica.roams(*player));
    let copies = players.into_iter().filter_map(|player| replica.roaming_copy(player));
    let mut accounts = Vec::from_iter(copies.filter_map(account_in));
    let holds_seat = |player| replica.class().is_some_and(|class| class.seat(player).is_some());
    accounts.sort_by_key(|account| (Reverse((holds_seat(account.player), account.created)), account.player));
    accounts.dedup();
    accounts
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
    pub(crate) fn heed(&self, shelf: &Shelf, player: PlayerId) -> Result<AccountChange, FileError> {
        Ok(match self {
            Word::Copy(copy) if shelf.follow(copy)? => AccountChange::NewPassword,
            Word::Deleted(tombstone) if shelf.follow_deletion(player, tombstone)? => AccountChange::Deleted,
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
