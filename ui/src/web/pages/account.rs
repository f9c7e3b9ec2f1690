//! The guest's account: keeping it with a password, taking it elsewhere, and leaving.

use maud::{Markup, html};
use parlor_node::{Error, FileError, Password, PasswordRule, Session};

use crate::failure::{Failure, rule};
use crate::text;
use crate::web::context::{Act, Context, Page};
use crate::web::widgets::people::avatar;

#[derive(Default)]
pub(super) struct Account {
    /// Why the last password wasn't set.
    problem: Option<String>,
    /// How many have been, so that the form is emptied after each.
    passwords_set: u32,
}

fn password_field(id: &str, label: String, autocomplete: &str) -> Markup {
    html! {
        label for=(id) { (label) }
        input id=(id) type="password" name=(id) maxlength="200" required autocomplete=(autocomplete);
    }
}

/// Spends one of the account's tries, since even a new password is slow to stretch.
fn spend_try(cx: &Context) -> Result<(), String> {
    let name = cx.session.as_ref().map(|session| session.account().player.to_string()).unwrap_or_default();
    cx.door.allows_password(cx.address, name).then_some(()).ok_or_else(text::too_many_passwords)
}

/// Whoever finds a browser signed in mustn't be able to take the account, or end it.
fn check_password(cx: &Context, typed: &str) -> Result<(), String> {
    let Some(session) = cx.session.as_ref().filter(|_| cx.is_kept()) else { return Ok(()) };
    match cx.door.in_turn(|| session.check_password(&Password::new(typed))) {
        Ok(()) => Ok(()),
        Err(Error::File(FileError::WrongPassword)) => Err(text::wrong_password()),
        Err(_) => Err(text::host_cannot_save()),
    }
}

fn set_password(cx: &mut Context, act: &Act) -> Result<(), String> {
    let password = Password::new(act.field("new"));
    if !password.unmet().is_empty() {
        return Err(Failure::from(Error::WeakPassword(password.unmet())).0);
    }
    if password != Password::new(act.field("again")) {
        return Err(text::passwords_differ());
    }
    spend_try(cx)?;
    check_password(cx, act.field("current"))?;
    let done = if cx.is_kept() { text::password_changed() } else { text::account_kept() };
    let Some(session) = &cx.session else { return Ok(()) };
    let kept = cx.door.in_turn(|| cx.door.guests.keep(session, &cx.pass, &password));
    cx.check(kept).ok_or_else(text::host_cannot_save)?;
    cx.door.registry.review();
    cx.say(done);
    Ok(())
}

fn ask_to_delete(cx: &mut Context, act: &Act) {
    match spend_try(cx).and_then(|()| check_password(cx, act.field("proof"))) {
        Ok(()) => cx.confirm(text::about_delete(&cx.label), text::delete(), "delete"),
        Err(problem) => cx.say(problem),
    }
}

fn roaming(cx: &Context) -> Markup {
    let roams = cx.session.as_ref().is_some_and(Session::roams);
    html! {
        section #roaming .card {
            h2 { (text::any_machine()) }
            p { (text::about_roaming()) " " (text::if_it_leaks()) }
            @if cx.is_kept() {
                @if roams { p #roams { strong { (text::now_roams()) } } }
                button #roam .primary[!roams] data-do={ "roam " (!roams) } {
                    @if roams { (text::stop_roaming()) } @else { (text::start_roaming()) }
                }
            } @else {
                p #unkept .hint { (text::password_first()) }
            }
        }
    }
}

impl Account {
    fn password_form(&self, cx: &Context) -> Markup {
        let kept = cx.is_kept();
        let title = if kept { text::change_password() } else { text::keep_account() };
        let rules = Vec::from_iter(PasswordRule::ALL.iter().copied().map(rule)).join(", ");
        html! {
            section .card {
                h2 { (title) }
                @if !kept { p { (text::about_keeping()) } }
                p .warning { (text::use_a_new_password()) }
                form #password .stack data-do="password" data-round=(self.passwords_set) {
                    input type="text" name="name" value=(cx.label) autocomplete="username" hidden;
                    @if kept { (password_field("current", text::current_password(), "current-password")) }
                    @let label = if kept { text::new_password() } else { text::password() };
                    (password_field("new", label, "new-password"))
                    (password_field("again", text::once_more(), "new-password"))
                    p #rules .hint { (text::password_needs(rules)) " " (text::no_recovery()) }
                    @if let Some(problem) = &self.problem { p #problem .problem role="alert" { (problem) } }
                    button #set .primary { (title) }
                }
            }
        }
    }
}

impl Page for Account {
    fn title(&self, _: &Context) -> String {
        text::account()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let Some(me) = cx.view().me() else { return Markup::default() };
        let other = text::language().other().code();
        let kept = cx.is_kept();
        html! {
            .narrow.column {
                section .card.profile {
                    (avatar(me, &cx.label))
                    h1 { (cx.label) }
                    p .hint { @if kept { (text::account_is_kept()) } @else { (text::account_is_guest()) } }
                    .buttons {
                        a .button href={ "/player/" (me) } { (text::my_page()) }
                        a .button href={ "/account?lang=" (other) } lang=(other) data-load {
                            (text::other_language())
                        }
                    }
                }
                (self.password_form(cx))
                @if cx.door.node.room().is_some() { (roaming(cx)) }
                @if kept {
                    section #export .card {
                        h2 { (text::export_to_terminal()) }
                        p { (text::about_export()) " " (text::about_web_export()) }
                        form method="post" action="/export" {
                            input type="hidden" name="token" value=(cx.token());
                            button { (text::export()) }
                        }
                    }
                }
                section #leaving .card.stack {
                    button data-do="leave" { (text::sign_out()) }
                    details {
                        summary { (text::delete_account()) }
                        form .stack data-do="ask-delete" {
                            @if kept { (password_field("proof", text::password(), "current-password")) }
                            button .danger { (text::delete_account()) }
                        }
                    }
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let done = match act.verb() {
            "password" => {
                self.problem = set_password(cx, act).err();
                self.passwords_set += u32::from(self.problem.is_none());
                return;
            }
            "leave" => {
                let question =
                    if cx.is_kept() { text::ask_sign_out() } else { text::ask_sign_out_for_good() };
                return cx.confirm(question, text::sign_out(), "sign-out");
            }
            "ask-delete" => return ask_to_delete(cx, act),
            "roam" if cx.is_kept() => match (&cx.session, act.object()) {
                (Some(session), Some(roams)) => session.set_roaming(roams),
                _ => return,
            },
            "sign-out" => cx.door.guests.sign_out(&cx.pass),
            "delete" if act.is_confirmed => match &mut cx.session {
                Some(session) => cx.door.guests.delete(session),
                None => return,
            },
            _ => return,
        };
        cx.check(done);
        cx.door.registry.review();
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
