//! The guest's account: taking it to another browser, keeping it with a password, and leaving.

use maud::{Markup, html};
use parlor_node::PasswordRule;
use parlor_node::app::account::{Account, Action, View};
use parlor_node::app::{Form, Place, frame};

use crate::web::context::{Context, Page};
use crate::web::taps::{doing, typed};
use crate::web::widgets::handover;
use crate::web::widgets::people::avatar;
use crate::web::widgets::problem::problem;

pub(super) struct AccountPage;

fn password_field(id: &str, label: String, autocomplete: &str) -> Markup {
    html! {
        label for=(id) { (label) }
        input id=(id) type="password" name=(id) maxlength="200" required autocomplete=(autocomplete);
    }
}

fn moving(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    html! {
        section #moving .card {
            h2 { (lang.another_browser()) }
            @if let Some(handover) = &view.handover {
                (handover::draw(cx, handover, Action::Handover))
            } @else {
                p #about-moving { (lang.about_moving()) }
                button #move .primary data-do=(doing(Action::Offer)) { (lang.show_a_code()) }
                @if view.has_other_browsers { button #others data-do=(doing(Action::SignOthersOut)) { (lang.sign_others_out()) } }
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

fn roaming(cx: &Context, view: &View, roams: bool) -> Markup {
    let lang = cx.lang;
    html! {
        section #roaming .card {
            h2 { (lang.any_machine()) }
            p { (lang.about_roaming()) " " (lang.if_it_leaks()) }
            @if view.has_password {
                @if roams { p #roams { strong { (lang.now_roams()) } } }
                button #roam .primary[!roams] data-do=(doing(Action::Roam { on: !roams, password: String::new() })) {
                    @if roams { (lang.stop_roaming()) } @else { (lang.start_roaming()) }
                }
            } @else {
                p #unkept .hint { (lang.password_first()) }
            }
        }
    }
}

fn password_form(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    let kept = view.has_password;
    let title = if kept { lang.change_password() } else { lang.keep_account() };
    let set = Action::SetPassword { password: typed("current"), new: typed("new"), again: typed("again") };
    let rules = Vec::from_iter(PasswordRule::ALL.iter().copied().map(|rule| lang.rule(rule))).join(", ");
    html! {
        section .card {
            h2 { (title) }
            @if !kept { p { (lang.about_keeping()) } }
            p .warning { (lang.use_a_new_password()) }
            // Another id empties it.
            form .stack id={ "password" (view.passwords_set) } data-do=(doing(set)) {
                input type="text" name="name" value=(cx.label()) autocomplete="username" hidden;
                @if kept { (password_field("current", lang.current_password(), "current-password")) }
                @let label = if kept { lang.new_password() } else { lang.password() };
                (password_field("new", label, "new-password"))
                (password_field("again", lang.once_more(), "new-password"))
                p #rules .hint { (lang.password_needs(rules)) }
                (problem(cx, Form::Password))
                button #set .primary disabled[view.is_busy] { (title) }
            }
        }
    }
}

fn leaving(cx: &Context, view: &View) -> Markup {
    let lang = cx.lang;
    html! {
        section #leaving .card.stack {
            button data-do=(doing(frame::Action::SignOut)) { (lang.sign_out()) }
            details {
                summary { (lang.delete_account()) }
                @if view.has_password && !view.takes_passwords {
                    p { (lang.deleting_takes_password()) }
                } @else {
                    form .stack data-do=(doing(Action::Delete { password: typed("proof") })) data-empties {
                        @if view.has_password { (password_field("proof", lang.password(), "current-password")) }
                        (problem(cx, Form::Deletion))
                        button #delete .danger disabled[view.is_busy] { (lang.delete_account()) }
                    }
                }
            }
        }
    }
}

fn controls(cx: &Context, view: &View) -> Markup {
    let (lang, kept) = (cx.lang, view.has_password);
    html! {
        (moving(cx, view))
        @if view.takes_passwords {
            (password_form(cx, view))
            @if kept { (export(cx)) }
        } @else {
            details #no-password .card {
                summary { (lang.export_to_terminal()) }
                p { (lang.no_password_here()) " " (lang.move_to_hosts_machine(cx.door.site.private_origin())) }
            }
        }
        @if let Some(roams) = view.roams.filter(|_| kept || view.takes_passwords) { (roaming(cx, view, roams)) }
        (leaving(cx, view))
    }
}

impl Page for AccountPage {
    fn place(&self) -> Place {
        Place::Account
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.account()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some((me, view)) = cx.view().me().zip(cx.view_of::<Account>(self)) else {
            return Markup::default();
        };
        let other = lang.other().code();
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
                @if cx.only_plays() {
                    section #leaving .card.stack {
                        p .hint { (lang.only_plays()) }
                        button data-do=(doing(frame::Action::SignOut)) { (lang.sign_out()) }
                    }
                } @else {
                    (controls(cx, &view))
                }
            }
        }
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
