//! `parlor account`.

use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parlor_node::client::Client;
use parlor_node::{Account, Error, Node, Session, accounts, roaming};
use parlor_protocol::Name;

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
    for message in operator.inbox().try_iter().flat_map(|event| lang.node_warning(event)) {
        warn(&message);
    }
    done?;
    Ok(stopped?)
}

fn change(lang: Lang, node: &Node, command: Command) -> Result<(), Failure> {
    let find = |name: &str| find_anywhere(lang, node, name, Duration::ZERO);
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
            let account = find(&name)?;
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

/// The account with this name, which may end in `#` and the start of its key.
pub(super) fn find(lang: Lang, folder: &Path, wanted: &str) -> Result<Account, Failure> {
    let (name, key) = wanted.split_once('#').unwrap_or((wanted, ""));
    let (mut accounts, mut unreadable) = accounts(folder)?;
    accounts.retain(|account| {
        account.name.folded() == Name::fold(name) && account.player.to_string().starts_with(key)
    });
    match &accounts[..] {
        [account] => Ok(account.clone()),
        // A damaged file has lost its name, and may well be the one that is meant.
        [] => Err(unreadable.pop().map_or_else(|| lang.no_such_account(wanted).into(), Failure::from)),
        several => {
            let labels = several.iter().map(|account| format!("{}#{:.8}", account.name, account.player));
            Err(lang.ambiguous_account(wanted, Vec::from_iter(labels).join(", ")).into())
        }
    }
}

/// The same, or else an account that roams in the room. Its copy may take that long to arrive.
pub(super) fn find_anywhere(
    lang: Lang,
    node: &Node,
    wanted: &str,
    patience: Duration,
) -> Result<Account, Failure> {
    let start = Instant::now();
    let here = find(lang, node.folder().path(), wanted);
    let name = Name::fold(wanted.split('#').next().unwrap_or_default());
    let is_ambiguous =
        || accounts(node.folder().path()).is_ok_and(|(all, _)| all.iter().any(|it| it.name.folded() == name));
    if here.is_ok() || node.room().is_none() || (!wanted.contains('#') && is_ambiguous()) {
        return here;
    }
    loop {
        match roaming::named(node, wanted)?.into_iter().next() {
            Some(account) => return Ok(account),
            None if start.elapsed() >= patience => return here,
            None => std::thread::sleep(LOOK_EVERY),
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
