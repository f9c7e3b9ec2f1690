//! An account's whole life: registering, signing in and out, its password, moving it, its end.

use std::path::PathBuf;

use parlor_node::app::account::{self, Action};
use parlor_node::app::{Place, frame};
use parlor_node::{Account, Session, accounts, new_password};
use parlor_protocol::Name;

use super::form::{Form, acting, later};
use super::menu::{Menu, item};
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::widgets::field::Field;

pub(crate) const MAX_PATH: usize = 1024;

fn enter(cx: &mut Context, session: Session) {
    let warning = session.set_aside().map(|kept| cx.lang.vault_set_aside(kept.0.display()));
    cx.sign_in(session);
    if let Some(warning) = warning {
        cx.warn(warning);
    }
}

pub(crate) fn register_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let form = Form::new(lang.register(), lang.register(), |form, cx| {
        let node = cx.node.clone();
        let name = Name::new(form.text(0).trim())?;
        let password = new_password(form.text(1), form.text(2))?;
        let roams = form.chosen(3) == 1;
        let register = move || {
            let session = Session::register(&node, name, false, &password)?;
            let roaming = if roams { session.set_roaming(true) } else { Ok(()) };
            Ok((session, roaming))
        };
        // The account exists by then, whether or not it roams.
        later(register, |cx, (session, roaming)| {
            enter(cx, session);
            if let Err(error) = roaming {
                cx.warn(error);
            }
        })
    });
    let form = form.field(lang.name(), Field::new(48)).new_password(lang, lang.password());
    match cx.node.room() {
        Some(_) => {
            form.choice(lang.any_machine(), [lang.no(), lang.yes()], 0).note(lang.about_roaming_choice())
        }
        None => form.note(lang.no_recovery()),
    }
}

/// For an account that roams in the room, and may never have been on this machine.
fn name_form(lang: Lang) -> Form {
    let form = Form::new(lang.sign_in(), lang.sign_in(), |form, cx| {
        let (node, name, password) = (cx.node.clone(), form.text(0).to_owned(), form.password(1));
        later(move || Session::unlock_by_name(&node, &name, &password), enter)
    });
    form.field(lang.name(), Field::new(100))
        .field(lang.password(), Field::secret())
        .note(lang.about_sign_in_by_name())
}

/// Asks who, unless that is plain, and then for the password.
pub(crate) fn sign_in(cx: &mut Context) {
    let lang = cx.lang;
    if let Err(gone) = cx.node.folder().check() {
        return cx.warn(gone);
    }
    let (mut accounts, unreadable) = match accounts(cx.node.folder().path()) {
        Ok(listing) => listing,
        Err(error) => return cx.warn(error),
    };
    accounts.sort_by_key(|account| (!cx.node_state.interrupted.contains(&account.player), account.bot));
    let others_roam = cx.node.room().is_some()
        && cx.query({
            let here = Vec::from_iter(accounts.iter().map(|account| account.player));
            move |replica| replica.roamers().any(|player| !here.contains(&player))
        }) == Some(true);
    match &accounts[..] {
        [] if cx.node.room().is_some() => cx.open(name_form(lang)),
        [] if unreadable.is_empty() => {
            cx.open(register_form(cx).note(format!("{} {}", lang.nobody_registered(), lang.no_recovery())))
        }
        [] => {}
        [account] if !others_roam => cx.open(password_form(lang, account)),
        _ => cx.open(Menu::new(Lang::who_are_you, move |cx| {
            let row = |account: &Account| {
                let shared = accounts.iter().filter(|other| other.name.looks_like(&account.name)).count() > 1;
                let label = if shared {
                    format!("{}#{:.4}", account.name, account.player)
                } else {
                    account.name.to_string()
                };
                let kind = if account.bot { cx.lang.bot() } else { String::new() };
                let account = account.clone();
                item(None, label, move |cx| cx.open(password_form(cx.lang, &account))).detail(kind)
            };
            let by_name =
                cx.node.room().map(|_| item('n', cx.lang.someone_else(), |cx| cx.open(name_form(cx.lang))));
            accounts.iter().map(row).chain(by_name).collect()
        })),
    }
    for error in unreadable.into_iter().take(3) {
        cx.warn(error);
    }
}

fn password_form(lang: Lang, account: &Account) -> Form {
    let player = account.player;
    let form = Form::new(lang.sign_in_as(&account.name), lang.sign_in(), move |form, cx| {
        let node = cx.node.clone();
        let password = form.password(0);
        later(move || Session::unlock(&node, player, &password), enter)
    });
    form.field(lang.password(), Field::secret())
}

/// A path as it is typed, or as a file manager copies it, in quotes.
pub(crate) fn path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

pub(crate) fn import_form(lang: Lang) -> Form {
    let form = Form::new(lang.import_account(), lang.import(), |form, cx| {
        let node = cx.node.clone();
        let file = path(form.text(0));
        let password = form.password(1);
        later(move || Session::import(&node, &file, &password), enter)
    });
    form.field(lang.file(), Field::new(MAX_PATH))
        .field(lang.password(), Field::secret())
        .note(lang.about_import())
}

pub(crate) fn menu() -> Menu {
    let menu = Menu::new(Lang::account, |cx| {
        let lang = cx.lang;
        let mut items = vec![
            item('p', lang.change_password(), |cx| cx.open(change_password_form(cx.lang))),
            item('e', lang.export_account(), |cx| cx.open(export_form(cx))),
            item('d', lang.delete_account(), |cx| cx.open(delete_form(cx.lang))),
            item('o', lang.sign_out(), |cx| cx.act(frame::Action::SignOut)),
        ];
        if let Some(roams) = cx.view_of::<account::Account>().and_then(|view| view.roams).map(|roams| !roams)
        {
            let label = if roams { lang.start_roaming() } else { lang.stop_roaming() };
            items.insert(1, item('r', label, move |cx| cx.open(roaming_form(cx.lang, roams))));
        }
        items
    });
    menu.at(Place::Account)
}

fn roaming_form(lang: Lang, roams: bool) -> Form {
    let (title, button) =
        if roams { (lang.start_roaming(), lang.allow()) } else { (lang.stop_roaming(), lang.confirm()) };
    let form = Form::new(title, button, move |form, _| {
        acting(Action::Roam { on: roams, password: form.text(0).into() })
    });
    let note =
        if roams { format!("{} {}", lang.about_roaming(), lang.if_it_leaks()) } else { lang.if_it_leaks() };
    form.field(lang.password(), Field::secret()).note(note)
}

fn change_password_form(lang: Lang) -> Form {
    let form = Form::new(lang.change_password(), lang.change(), |form, _| {
        let [password, new, again] = [0, 1, 2].map(|row| form.text(row).to_owned());
        acting(Action::SetPassword { password, new, again })
    });
    form.field(lang.current_password(), Field::secret())
        .new_password(lang, lang.new_password())
        .note(lang.no_recovery())
}

fn export_form(cx: &Context) -> Form {
    let lang = cx.lang;
    let suggested = std::env::home_dir().unwrap_or_default().join(format!("{}.parlor", cx.my_name()));
    let form = Form::new(lang.export_account(), lang.export(), |form, _| {
        acting(Action::Export { password: form.text(0).into(), file: path(form.text(1)) })
    });
    let file = Field::new(MAX_PATH).with(&suggested.to_string_lossy());
    form.field(lang.password(), Field::secret()).field(lang.file(), file).note(lang.about_export())
}

fn delete_form(lang: Lang) -> Form {
    let form = Form::new(lang.delete_account(), lang.delete(), |form, _| {
        acting(Action::Delete { password: form.text(0).into() })
    });
    form.field(lang.password(), Field::secret())
}
