//! `parlor account`.

use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parlor_node::client::Client;
use parlor_node::names::{self, Fit, Found};
use parlor_node::{Account, Error, Node, Session, accounts, roaming};
use parlor_protocol::Name;
use parlor_protocol::replica::ClassStatus;

use super::secrets::{self, NEW_PASSWORD, PASSWORD};
use super::{Options, say, settle};
use crate::failure::{Failure, warn};
use crate::text::{Lang, pad};

const LOOK_EVERY: Duration = Duration::from_millis(100);

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Create {
        name: String,
        #[arg(long)]
        bot: bool,
    },
    List,
    Passwd {
        name: String,
    },
    Delete {
        name: String,
        #[arg(long)]
        yes: bool,
    },
    Roam {
        name: String,
        #[arg(long)]
        off: bool,
    },
    Export {
        name: String,
        file: PathBuf,
    },
    Import {
        file: PathBuf,
    },
}

pub(super) fn run(lang: Lang, options: &Options, command: Command) -> Result<(), Failure> {
    if let Command::List = command {
        return list(lang, &options.data_dir(lang)?);
    }
    let node = settle(options.local_config(lang)?)?;
    let operator = Client::for_operator(&node);
    let done = change(lang, &node, command);
    let stopped = node.stop();
    for message in operator.inbox().try_iter().filter_map(|event| lang.node_warning(&event)) {
        warn(&message);
    }
    done?;
    Ok(stopped?)
}

fn change(lang: Lang, node: &Node, command: Command) -> Result<(), Failure> {
    let find = |name: &str| find(lang, node, name);
    match command {
        Command::List => Ok(()),
        Command::Create { name, bot } => {
            let name = Name::new(&name)?;
            Session::check_name(node, &name)?;
            Session::register(node, name.clone(), bot, &secrets::new_password(lang, PASSWORD)?)?;
            say(format!("{} {}", lang.created(name), lang.no_recovery()))
        }
        Command::Passwd { name } => {
            unlock(lang, node, &find(&name)?)?.set_password(&secrets::new_password(lang, NEW_PASSWORD)?)?;
            say(lang.password_changed())
        }
        Command::Delete { name, yes } => {
            let Found { account, fit, .. } = find_within(lang, node, &name, Duration::ZERO)?;
            // With no question to show whose it is, a near miss mustn't cost somebody else their account.
            if yes && fit != Fit::Exact {
                return Err(lang.no_such_account(name).into());
            }
            let mut session = unlock(lang, node, &account)?;
            if !yes && !agrees(&lang.ask_delete(&account.name)) {
                return Err(lang.not_deleted().into());
            }
            session.delete()?;
            say(lang.deleted(account.name))
        }
        Command::Roam { name, off } => {
            node.room().ok_or(Error::NotInRoom)?;
            unlock(lang, node, &find(&name)?)?.set_roaming(!off)?;
            if !off {
                warn(&format!("{} {}", lang.about_roaming(), lang.if_it_leaks()));
            }
            let done = if off { lang.no_longer_roams() } else { lang.now_roams() };
            say(format!("{done} {}", lang.roams_once_online()))
        }
        Command::Export { name, file } => {
            let account = find(&name)?;
            unlock(lang, node, &account)?.export(&file)?;
            say(lang.account_exported(account.name, file.display()))
        }
        Command::Import { file } => {
            let session = secrets::with_password(lang, |password| Session::import(node, &file, password))?;
            say(lang.account_imported(&session.account().name))
        }
    }
}

fn agrees(question: &str) -> bool {
    let mut answer = String::new();
    let asked =
        write!(io::stderr(), "{question}").and_then(|()| io::stdin().lock().take(64).read_line(&mut answer));
    asked.is_ok() && ["y", "yes", "c", "có"].contains(&answer.trim().to_lowercase().as_str())
}

fn list(lang: Lang, folder: &Path) -> Result<(), Failure> {
    let (accounts, unreadable) = accounts(folder)?;
    if accounts.is_empty() && unreadable.is_empty() {
        warn(&lang.no_accounts());
    }
    for Account { name, bot, player, .. } in accounts {
        let kind = if bot { lang.bot() } else { lang.person() };
        say(format!("{}  {}  {player}", pad(&name.to_string(), 16, false), pad(&kind, 6, false)))?;
    }
    for error in unreadable {
        Failure::from(error).report(lang);
    }
    Ok(())
}

/// The one account that a name means, of those on this machine or roaming in the room.
pub(super) fn find(lang: Lang, node: &Node, wanted: &str) -> Result<Account, Failure> {
    Ok(find_within(lang, node, wanted, Duration::ZERO)?.account)
}

/// The same, for a roaming account whose copy may take that long to arrive.
pub(super) fn find_within(
    lang: Lang,
    node: &Node,
    wanted: &str,
    patience: Duration,
) -> Result<Found, Failure> {
    let (here, mut unreadable) = accounts(node.folder().path())?;
    let start = Instant::now();
    let mut found = loop {
        let found = names::find(node, wanted, [here.clone(), roaming::accounts(node)?].concat())?;
        let is_exact = found.first().is_some_and(|best| best.fit == Fit::Exact);
        if is_exact || node.room().is_none() || start.elapsed() >= patience {
            break found;
        }
        std::thread::sleep(LOOK_EVERY);
    };
    // The better fit wins, then an account of this machine, and among the others one with a seat.
    let rank = |it: &Found| {
        let is_elsewhere = !here.contains(&it.account);
        (it.fit, is_elsewhere, is_elsewhere && it.standing != Some(ClassStatus::Seated))
    };
    let best = found.iter().map(rank).min();
    found.retain(|it| Some(rank(it)) == best);
    match &found[..] {
        [one] => Ok(one.clone()),
        // A damaged file has lost its name, and may well be the one that is meant.
        [] => Err(unreadable.pop().map_or_else(|| lang.no_such_account(wanted).into(), Failure::from)),
        several => {
            let labels = several.iter().map(|it| format!("{}#{:.8}", it.account.name, it.account.player));
            Err(lang.ambiguous_account(wanted, Vec::from_iter(labels).join(", ")).into())
        }
    }
}

pub(super) fn unlock(lang: Lang, node: &Node, account: &Account) -> Result<Session, Failure> {
    let session = secrets::with_password(lang, |password| Session::unlock(node, account.player, password))?;
    warn_if_set_aside(lang, &session);
    Ok(session)
}

pub(super) fn warn_if_set_aside(lang: Lang, session: &Session) {
    if let Some(kept) = session.set_aside() {
        warn(&lang.vault_set_aside(kept.0.display()));
    }
}
