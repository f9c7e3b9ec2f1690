//! The guest's account: taking it to another browser, keeping it with a password, and leaving.
//!
//! A password or a key passes only where the network can't read it.

use maud::{Markup, html};
use parlor_node::{Error, FileError, Password, PasswordRule, Session};

use crate::failure::Failure;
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
        return Err(cx.lang.no_password_here());
    }
    let name = cx.session.as_ref().map(|session| session.account().player.to_string()).unwrap_or_default();
    cx.door.allows_password(cx.ticket.address, name).then_some(()).ok_or_else(|| cx.lang.too_many_passwords())
}

/// Whoever finds a browser signed in mustn't be able to take the account, or end it.
fn check_password(cx: &Context, typed: &str) -> Result<(), String> {
    let Some(session) = cx.session.as_ref().filter(|_| cx.is_kept()) else { return Ok(()) };
    match cx.door.in_turn(|| session.check_password(&Password::new(typed))) {
        Ok(()) => Ok(()),
        Err(Error::File(FileError::WrongPassword)) => Err(cx.lang.wrong_password()),
        Err(_) => Err(cx.lang.host_cannot_save()),
    }
}

fn set_password(cx: &mut Context, act: &Act) -> Result<(), String> {
    let lang = cx.lang;
    let password = Password::new(act.field("new"));
    if !password.unmet().is_empty() {
        return Err(Failure::from(Error::WeakPassword(password.unmet())).words(lang));
    }
    if password != Password::new(act.field("again")) {
        return Err(lang.passwords_differ());
    }
    spend_try(cx)?;
    check_password(cx, act.field("current"))?;
    let done = if cx.is_kept() { lang.password_changed() } else { lang.account_kept() };
    let (Some(session), Some(pass)) = (&cx.session, &cx.ticket.pass) else { return Ok(()) };
    let kept = cx.door.in_turn(|| cx.door.guests.keep(session, pass, &password));
    cx.check(kept).ok_or_else(|| lang.host_cannot_save())?;
    cx.door.registry.review();
    cx.say(done);
    Ok(())
}

fn ask_to_delete(cx: &mut Context, act: &Act) {
    let tried = if cx.is_kept() { spend_try(cx) } else { Ok(()) };
    match tried.and_then(|()| check_password(cx, act.field("proof"))) {
        Ok(()) => cx.confirm(cx.lang.about_delete(cx.label()), cx.lang.delete(), "delete"),
        Err(problem) => cx.say(problem),
    }
}

fn moving(cx: &Context) -> Markup {
    let lang = cx.lang;
    let has_others = cx.ticket.pass.as_ref().is_some_and(|pass| cx.door.guests.has_other_passes(pass));
    html! {
        section #moving .card {
            h2 { (lang.another_browser()) }
            @if let Some(handover) = handover::draw(cx) {
                (handover)
            } @else {
                p #about-moving { (lang.about_moving()) }
                button #move .primary data-do="offer" { (lang.show_a_code()) }
                @if has_others { button #others data-do="sign-others-out" { (lang.sign_others_out()) } }
            }
        }
    }
}

fn export(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        section #export .card {
            h2 { (lang.export_to_terminal()) }
            p { (lang.about_export()) " " (lang.about_web_export()) }
            form method="get" action="/export" {
                input type="hidden" name="token" value=(cx.token());
                button { (lang.export()) }
            }
        }
    }
}

fn roaming(cx: &Context) -> Markup {
    let lang = cx.lang;
    let roams = cx.session.as_ref().is_some_and(Session::roams);
    html! {
        section #roaming .card {
            h2 { (lang.any_machine()) }
            p { (lang.about_roaming()) " " (lang.if_it_leaks()) }
            @if cx.is_kept() {
                @if roams { p #roams { strong { (lang.now_roams()) } } }
                button #roam .primary[!roams] data-do={ "roam " (!roams) } {
                    @if roams { (lang.stop_roaming()) } @else { (lang.start_roaming()) }
                }
            } @else {
                p #unkept .hint { (lang.password_first()) }
            }
        }
    }
}

impl Account {
    fn password_form(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let kept = cx.is_kept();
        let title = if kept { lang.change_password() } else { lang.keep_account() };
        let rules = Vec::from_iter(PasswordRule::ALL.iter().copied().map(|rule| lang.rule(rule))).join(", ");
        html! {
            section .card {
                h2 { (title) }
                @if !kept { p { (lang.about_keeping()) } }
                p .warning { (lang.use_a_new_password()) }
                form #password .stack data-do="password" data-round=(self.passwords_set) {
                    input type="text" name="name" value=(cx.label()) autocomplete="username" hidden;
                    @if kept { (password_field("current", lang.current_password(), "current-password")) }
                    @let label = if kept { lang.new_password() } else { lang.password() };
                    (password_field("new", label, "new-password"))
                    (password_field("again", lang.once_more(), "new-password"))
                    p #rules .hint { (lang.password_needs(rules)) }
                    @if let Some((_, problem)) = self.problem.as_ref().filter(|(tab, _)| *tab == cx.tab) {
                        p #problem .problem role="alert" { (problem) }
                    }
                    button #set .primary { (title) }
                }
            }
        }
    }

    fn leaving(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        html! {
            section #leaving .card.stack {
                button data-do="not-me" { (lang.sign_out()) }
                details {
                    summary { (lang.delete_account()) }
                    @if cx.is_kept() && !cx.ticket.is_private {
                        p { (lang.deleting_takes_password()) }
                    } @else {
                        form .stack data-do="ask-delete" data-round=(self.deletions_asked) {
                            @if cx.is_kept() { (password_field("proof", lang.password(), "current-password")) }
                            button .danger { (lang.delete_account()) }
                        }
                    }
                }
            }
        }
    }
}

impl Page for Account {
    fn title(&self, cx: &Context) -> String {
        cx.lang.account()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(me) = cx.view().me() else { return Markup::default() };
        let other = lang.other().code();
        let kept = cx.is_kept();
        html! {
            .narrow.column {
                section .card.profile data-player=(me) {
                    (avatar(me, cx.label()))
                    h1 { (cx.label()) }
                    p .hint { (lang.account_is_with_host()) }
                    .buttons {
                        @if cx.is_outside() {
                            a .button href="/" { (lang.back()) }
                        } @else {
                            a .button href={ "/player/" (me) } { (lang.my_page()) }
                        }
                        a .button href={ "/account?lang=" (other) } lang=(other) data-load {
                            (lang.other_language())
                        }
                    }
                }
                (moving(cx))
                @if cx.ticket.is_private {
                    (self.password_form(cx))
                    @if kept { (export(cx)) }
                } @else {
                    details #no-password .card {
                        summary { (lang.export_to_terminal()) }
                        p { (lang.no_password_here()) " " (lang.move_to_hosts_machine(cx.door.site.private_origin())) }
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
            "delete" if act.is_confirmed => match &mut cx.app.cx.session {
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
