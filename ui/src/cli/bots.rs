//! Unlocking the bot accounts that `--as` names.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};
use parlor_node::{Account, Error, FileError, Node, Session};
use parlor_protocol::limits::MAX_PLAYERS;

use super::account::{find_within, warn_if_set_aside};
use super::secrets;
use crate::failure::Failure;
use crate::text::Lang;

/// Each password takes 64 MiB while it is stretched, so the rest queue.
const AT_ONCE: usize = 4;
/// How long an account that isn't on this machine gets to arrive from another of the room.
const ROAMING_PATIENCE: Duration = Duration::from_secs(15);

pub(super) struct Bots {
    /// In the order that they were named.
    pub(super) accounts: Vec<Account>,
    /// Whether any has a match to resume, whose opponent is counting down.
    pub(super) urgent: bool,
    /// Each as it is unlocked. The channel closes after the last.
    pub(super) unlocked: Receiver<Result<Session, (Account, Error)>>,
}

fn accounts(lang: Lang, node: &Node, names: &[String]) -> Result<Vec<Account>, Failure> {
    if names.len() > MAX_PLAYERS {
        return Err(lang.too_many_bots(MAX_PLAYERS).into());
    }
    let patience = if node.addresses().is_empty() { Duration::ZERO } else { ROAMING_PATIENCE };
    let mut accounts = Vec::<Account>::new();
    for name in names {
        let account = find_within(lang, node, name, patience)?.account;
        if !account.bot {
            return Err(lang.not_a_bot(account.name).into());
        }
        if accounts.iter().any(|earlier| earlier.player == account.player) {
            return Err(lang.named_twice(account.name).into());
        }
        accounts.push(account);
    }
    Ok(accounts)
}

/// Unlocks one account, asking for the password if need be, and leaves the others under way.
pub(super) fn unlock(lang: Lang, node: &Node, names: &[String]) -> Result<Bots, Failure> {
    let accounts = accounts(lang, node, names)?;
    let interrupted = node.interrupted()?;
    let place = |account: &Account| interrupted.iter().position(|player| *player == account.player);
    let mut in_order = accounts.clone();
    in_order.sort_by_key(|account| place(account).unwrap_or(usize::MAX));
    let urgent = in_order.first().and_then(place).is_some();
    let (done, unlocked) = unbounded();
    if let Some((first, rest)) = in_order.split_first() {
        let (session, password) = secrets::with_password(lang, |password| {
            Ok((Session::unlock(node, first.player, password)?, password.clone()))
        })?;
        drop(done.send(Ok(session)));
        let (queue, waiting) = unbounded();
        for account in rest {
            drop(queue.send(account.clone()));
        }
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(AT_ONCE).min(rest.len()) {
            let (node, password, waiting, done) =
                (node.clone(), password.clone(), waiting.clone(), done.clone());
            thread::spawn(move || {
                for account in waiting.try_iter() {
                    let session = Session::unlock(&node, account.player, &password);
                    if done.send(session.map_err(|error| (account, error))).is_err() {
                        return;
                    }
                }
            });
        }
    }
    Ok(Bots { accounts, urgent, unlocked })
}

/// A session that has been unlocked, or why it wasn't.
pub(super) fn take(lang: Lang, unlocked: Result<Session, (Account, Error)>) -> Result<Session, Failure> {
    match unlocked {
        Ok(session) => {
            warn_if_set_aside(lang, &session);
            Ok(session)
        }
        Err((account, Error::File(FileError::WrongPassword))) => {
            Err(lang.another_password(account.name).into())
        }
        Err((_, error)) => Err(error.into()),
    }
}
