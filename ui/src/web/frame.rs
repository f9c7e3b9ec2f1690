//! What is around every live page: the menu, challenges, notes and questions.

use maud::{Markup, html};
use parlor_node::app::frame::{Action, Banner};
use parlor_node::app::{Place, Station};
use parlor_protocol::PlayerId;
use parlor_protocol::limits::CHALLENGE_LIFE;

use super::context::{Context, Dialog, Layout, Page};
use super::games::view_of;
use super::paths;
use super::taps::{Tap, doing};
use super::widgets::choices::selects;
use super::widgets::clock::{Running, time_bar};
use super::widgets::icons::{self, Icon, icon};
use super::widgets::people::{avatar, status};
use super::widgets::sharing::sharers;

/// A whole view that says only why there is no other.
pub(super) fn notice(message: &str) -> String {
    html! { #app data-title="Parlor" { p .loading role="alert" { (message) } } }.into_string()
}

/// `subject` names the page or the question, and comes back with each tap. A tab that `was_sent_on` leaves
/// no trace of its last page in the browser's history.
pub(super) fn draw(
    cx: &Context,
    subject: &str,
    page: &dyn Page,
    dialog: Option<&Dialog>,
    was_sent_on: bool,
) -> String {
    let lang = cx.lang;
    let path = &*cx.ticket.path;
    let layout = match page.layout() {
        Layout::Page => "page",
        Layout::Game => "game",
        Layout::Bare => "bare",
    };
    let waiting = Banner::at(cx, Some(page.place())).filter(|_| !cx.is_held());
    let title = match waiting {
        Some(Banner::Invited(open)) => lang.invitation(&open.invite),
        _ => page.title(cx),
    };
    let view = html! {
        #app data-layout=(layout) data-path=(path) data-sent-on[was_sent_on] data-title={ (title) " · Parlor" }
            lang=(lang.code()) {
            @if cx.is_held() { (held(cx)) }
            @if cx.view().is_paused() && !cx.is_held() { p #paused role="alert" { (lang.play_is_paused()) " " (lang.paused_clocks()) } }
            #behind data-for=(subject) inert[dialog.is_some()] hidden[cx.is_held()] {
                @if page.layout() != Layout::Bare { (header(cx, paths::split(path).1)) (sharers(cx)) }
                main id={ "page" (path) } tabindex="-1" aria-label=(page.name(cx)) { (page.draw(cx)) }
            }
            #banners aria-live="assertive" { @if let Some(waiting) = waiting { (banner(cx, waiting)) } }
            #note role="status" { @if let Some((note, _)) = &cx.note { p { (note) } } }
            @if let Some(dialog) = dialog {
                #dialog {
                    .backdrop data-do=(Tap::No.attribute()) {}
                    .sheet id=(subject) role="dialog" aria-modal="true" aria-labelledby="question" { (sheet(cx, dialog)) }
                }
            }
        }
    };
    view.into_string()
}

/// It covers the page of a class that is paused.
fn held(cx: &Context) -> Markup {
    html! { #held role="alert" { h1 { (cx.lang.class_is_held()) } p { (cx.lang.about_being_held()) } } }
}

fn header(cx: &Context, path: &str) -> Markup {
    let lang = cx.lang;
    let is_guest = cx.station == Station::Guest;
    let mut sections = if is_guest {
        vec![("/", Icon::People, lang.lobby()), ("/alone", Icon::Computer, lang.alone())]
    } else {
        vec![("/", Icon::Cap, lang.desk())]
    };
    sections.extend([
        ("/tournaments", Icon::Trophy, lang.tournaments()),
        ("/boards", Icon::Podium, lang.boards()),
    ]);
    sections.extend((is_guest && cx.door.is_a_class()).then(|| ("/class", Icon::Cap, lang.class())));
    html! {
        header #top {
            a .brand href="/" { (icons::logo()) "Parlor" }
            @if !cx.is_outside() {
                nav aria-label=(lang.menu()) {
                    @for (to, symbol, name) in sections {
                        @let is_here = path == to || (to != "/" && path.starts_with(to));
                        a href=(to) aria-current=[is_here.then_some("page")] { (icon(symbol)) span { (name) } }
                    }
                }
            }
            span .lag title=(lang.lag()) { (icon(Icon::Signal)) span data-lag {} }
            a .me href=(if is_guest { "/account" } else { "/" }) aria-label={ (lang.account()) ": " (cx.label()) } {
                span { (cx.naming.names().short(cx.label())) }
                @if let Some(me) = cx.view().me() { (avatar(me, cx.label())) }
            }
        }
    }
}

fn banner(cx: &Context, banner: Banner) -> Markup {
    let (message, [yes, no]) = cx.lang.banner(banner);
    let (id, open) = match banner {
        Banner::Invited(open) => (format!("invite-{}", open.invite.id), Some(open)),
        Banner::Challenging(open) => (format!("challenge-{}", open.invite.id), Some(open)),
        Banner::Seeking(_) => ("seeking".into(), None),
        Banner::Playing => ("playing".into(), None),
        Banner::Party => ("in-party".into(), None),
        Banner::NextMatch(next) => (format!("next-{}", next.opponent), None),
    };
    let link = match banner {
        Banner::Seeking(setup) => {
            Some((paths::path(Place::alone_at(setup.game())), cx.lang.computer_meanwhile()))
        }
        Banner::Playing => Some(("/match".into(), yes.clone())),
        Banner::Invited(_) | Banner::Challenging(_) | Banner::Party | Banner::NextMatch(_) => None,
    };
    html! {
        .banner.urgent[!yes.is_empty()] id=(id) data-buzz[banner.yes().is_some()] {
            p { (message) }
            .buttons {
                @if let Some(action) = banner.no() { button data-do=(doing(action)) { (no) } }
                @if let Some(action) = banner.yes() { button .primary data-do=(doing(action)) { (yes) } }
                @if let Some((to, label)) = link.filter(|(to, _)| *to != cx.ticket.path) {
                    a .button.primary href=(to) { (label) }
                }
            }
            @if let Some(open) = open { (time_bar(open.left(cx.now), CHALLENGE_LIFE, Running::Yes)) }
        }
    }
}

fn sheet(cx: &Context, dialog: &Dialog) -> Markup {
    let (question, yes) = match dialog {
        Dialog::Question(asked) => cx.lang.question(&asked.question),
        Dialog::Challenge(player) => return challenge_sheet(cx, *player),
    };
    html! {
        h2 #question { (question) }
        .buttons {
            button data-do=(Tap::No.attribute()) data-key="Escape" autofocus { (cx.lang.cancel()) }
            button .danger data-do=(Tap::Yes.attribute()) { (yes) }
        }
    }
}

fn challenge_sheet(cx: &Context, id: PlayerId) -> Markup {
    let lang = cx.lang;
    let player = cx.view().lobby().get(&id);
    let name = player.map_or_else(|| lang.unknown_player(), |player| player.name.clone());
    html! {
        header {
            (avatar(id, &name))
            h2 #question { (lang.challenge_name(&name)) }
            button .quiet data-do=(Tap::No.attribute()) data-key="Escape" aria-label=(lang.close()) { (icon(Icon::Close)) }
        }
        @if !cx.view().can_challenge(id) { p { (status(lang, cx.view().status_of(id))) } }
        @if player.is_some_and(|player| player.bot) { p .hint { (lang.bot_matches_apart()) } }
        @for game in cx.games() {
            .choice id={ "choice-" (game.name()) } {
                button data-do=(doing(Action::Challenge(id, game))) autofocus[game == cx.preferred().game] {
                    (view_of(game).emblem()) (lang.game_name(game))
                }
                (selects(lang, &cx.preferred().options(game), Action::Choose))
            }
        }
    }
}
