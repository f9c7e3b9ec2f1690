//! The guest's account: taking it to another browser, keeping it with a password, and leaving.
//!
//! A password or a key passes only where the network can't read it.

use maud::{Markup, html};
use parlor_node::{Error, FileError, Password, PasswordRule, Session};

use crate::failure::{Failure, rule};
use crate::text;
use crate::web::context::{Act, Context, Page};
use crate::web::door::Access;
use crate::web::widgets::handover;
use crate::web::widgets::people::avatar;

#[derive(Default)]
pub(super) struct Account {
    /// The tab whose last password wasn't set, and why.
    problem: Option<(u64, String)>,
    /// How many have been, so that the form is emptied after each.
    passwords_set: u32,
    /// How often deleting has been asked for, which empties its form too.
    deletions_asked: u32,
}

fn password_field(id: &str, label: String, autocomplete: &str) -> Markup {
    html! {
        label for=(id) { (label) }
        input id=(id) type="password" name=(id) maxlength="200" required autocomplete=(autocomplete);
    }
}

/// Spends one of the account's tries, since even a new password is slow to stretch.
fn spend_try(cx: &Context) -> Result<(), String> {
    if !cx.ticket.is_private {
        return Err(text::no_password_here());
    }
    let name = cx.session.as_ref().map(|session| session.account().player.to_string()).unwrap_or_default();
    cx.door.allows_password(cx.ticket.address, name).then_some(()).ok_or_else(text::too_many_passwords)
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
    let (Some(session), Some(pass)) = (&cx.session, &cx.ticket.pass) else { return Ok(()) };
    let kept = cx.door.in_turn(|| cx.door.guests.keep(session, pass, &password));
    cx.check(kept).ok_or_else(text::host_cannot_save)?;
    cx.door.registry.review();
    cx.say(done);
    Ok(())
}

fn ask_to_delete(cx: &mut Context, act: &Act) {
    let tried = if cx.is_kept() { spend_try(cx) } else { Ok(()) };
    match tried.and_then(|()| check_password(cx, act.field("proof"))) {
        Ok(()) => cx.confirm(text::about_delete(&cx.label), text::delete(), "delete"),
        Err(problem) => cx.say(problem),
    }
}

fn moving(cx: &Context) -> Markup {
    let has_others = cx.ticket.pass.as_ref().is_some_and(|pass| cx.door.guests.has_other_passes(pass));
    html! {
        section #moving .card {
            h2 { (text::another_browser()) }
            @if let Some(handover) = handover::draw(cx) {
                (handover)
            } @else {
                p #about-moving { (text::about_moving()) }
                button #move .primary data-do="offer" { (text::show_a_code()) }
                @if has_others { button #others data-do="sign-others-out" { (text::sign_others_out()) } }
            }
        }
    }
}

fn export(cx: &Context) -> Markup {
    html! {
        section #export .card {
            h2 { (text::export_to_terminal()) }
            p { (text::about_export()) " " (text::about_web_export()) }
            form method="get" action="/export" {
                input type="hidden" name="token" value=(cx.token());
                button { (text::export()) }
            }
        }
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
                    p #rules .hint { (text::password_needs(rules)) }
                    @if let Some((_, problem)) = self.problem.as_ref().filter(|(tab, _)| *tab == cx.tab) {
                        p #problem .problem role="alert" { (problem) }
                    }
                    button #set .primary { (title) }
                }
            }
        }
    }

    fn leaving(&self, cx: &Context) -> Markup {
        html! {
            section #leaving .card.stack {
                button data-do="not-me" { (text::sign_out()) }
                details {
                    summary { (text::delete_account()) }
                    @if cx.is_kept() && !cx.ticket.is_private {
                        p { (text::deleting_takes_password()) }
                    } @else {
                        form .stack data-do="ask-delete" data-round=(self.deletions_asked) {
                            @if cx.is_kept() { (password_field("proof", text::password(), "current-password")) }
                            button .danger { (text::delete_account()) }
                        }
                    }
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
                section .card.profile data-player=(me) {
                    (avatar(me, &cx.label))
                    h1 { (cx.label) }
                    p .hint { (text::account_is_with_host()) }
                    .buttons {
                        @if cx.is_outside() {
                            a .button href="/" { (text::back()) }
                        } @else {
                            a .button href={ "/player/" (me) } { (text::my_page()) }
                        }
                        a .button href={ "/account?lang=" (other) } lang=(other) data-load {
                            (text::other_language())
                        }
                    }
                }
                (moving(cx))
                @if cx.ticket.is_private {
                    (self.password_form(cx))
                    @if kept { (export(cx)) }
                } @else {
                    details #no-password .card {
                        summary { (text::export_to_terminal()) }
                        p { (text::no_password_here()) " " (text::move_to_hosts_machine(cx.door.site.private_origin())) }
                    }
                }
                @if cx.door.node.room().is_some() && (kept || cx.ticket.is_private) { (roaming(cx)) }
                (self.leaving(cx))
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        let (Some(me), Some(pass)) = (cx.view().me(), cx.ticket.pass.clone()) else { return };
        let done = match act.verb() {
            "offer" => return handover::offer(cx, Access::Account(me)),
            "password" => {
                self.problem = set_password(cx, act).err().map(|problem| (cx.tab, problem));
                self.passwords_set += u32::from(self.problem.is_none());
                return;
            }
            "ask-delete" => {
                self.deletions_asked += 1;
                return ask_to_delete(cx, act);
            }
            "roam" if cx.is_kept() => match (&cx.session, act.object()) {
                (Some(session), Some(roams)) => session.set_roaming(roams),
                _ => return,
            },
            "sign-others-out" => cx.door.guests.sign_others_out(&pass),
            "delete" if act.is_confirmed => match &mut cx.session {
                Some(session) => cx.door.guests.delete(session),
                None => return,
            },
            _ => return handover::act(cx, act),
        };
        cx.check(done);
        cx.door.registry.review();
    }

    fn update(&mut self, cx: &mut Context) {
        handover::update(cx);
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
