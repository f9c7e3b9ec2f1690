//! What is around every live page: the menu, challenges, notes and questions.

use maud::{Markup, html};
use parlor_node::client::{Challenge, seek};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Status};
use parlor_protocol::games::Game;
use parlor_protocol::limits::CHALLENGE_LIFE;

use super::context::{Act, Context, Dialog, Layout, Page};
use super::games::view_of;
use super::widgets::clock::{Running, time_bar};
use super::widgets::icons::{self, Icon, icon};
use super::widgets::people::{avatar, status};
use crate::text::Lang;

/// A whole view that says only why there is no other.
pub(super) fn notice(message: &str) -> String {
    html! { #app data-title="Parlor" { p .loading role="alert" { (message) } } }.into_string()
}

/// `subject` names the page or the question, and comes back with each act.
pub(super) fn draw(cx: &Context, subject: &str, page: &dyn Page, dialog: Option<&Dialog>) -> String {
    let lang = cx.lang;
    let path = &*cx.ticket.path;
    let layout = match page.layout() {
        Layout::Page => "page",
        Layout::Game => "game",
        Layout::Bare => "bare",
    };
    let title = match cx.view().invites().first().filter(|_| !cx.is_outside()) {
        Some(open) => invitation(lang, open),
        None => page.title(cx),
    };
    let view = html! {
        #app data-layout=(layout) data-path=(path) data-title={ (title) " · Parlor" }
            lang=(lang.code()) {
            @if cx.view().is_paused() { p #paused role="alert" { (lang.play_is_paused()) " " (lang.paused_clocks()) } }
            #behind data-for=(subject) inert[dialog.is_some()] {
                @if page.layout() != Layout::Bare { (header(cx, path)) }
                main id={ "page" (path) } tabindex="-1" aria-label=(page.title(cx)) { (page.draw(cx)) }
            }
            #banners aria-live="assertive" { @if !cx.is_outside() { (banners(cx, path)) } }
            #note role="status" { @if let Some((note, _)) = &cx.note { p { (note) } } }
            @if let Some(dialog) = dialog {
                #dialog {
                    .backdrop data-do="no" {}
                    .sheet id=(subject) role="dialog" aria-modal="true" aria-labelledby="question" { (sheet(cx, dialog)) }
                }
            }
        }
    };
    view.into_string()
}

fn header(cx: &Context, path: &str) -> Markup {
    let lang = cx.lang;
    let mut sections = vec![
        ("/", Icon::People, lang.lobby()),
        ("/alone", Icon::Computer, lang.alone()),
        ("/tournaments", Icon::Trophy, lang.tournaments()),
        ("/boards", Icon::Podium, lang.boards()),
    ];
    sections.extend(cx.door.is_a_class().then(|| ("/class", Icon::Cap, lang.class())));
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
            a .me href="/account" aria-label={ (lang.account()) ": " (cx.label) } {
                span { (cx.label) }
                @if let Some(me) = cx.view().me() { (avatar(me, &cx.label)) }
            }
        }
    }
}

fn invitation(lang: Lang, open: &Challenge) -> String {
    let name = lang.player_name(&open.invite.opponent);
    if open.invite.fixture.is_some() {
        lang.tournament_match(name)
    } else if open.invite.rematch {
        lang.wants_rematch(name)
    } else {
        lang.challenges_you(name, lang.setup_name(open.invite.setup))
    }
}

/// The one thing that waits for the guest, wherever they are.
fn banners(cx: &Context, path: &str) -> Markup {
    let lang = cx.lang;
    let view = cx.view();
    let life = |open: &Challenge| time_bar(open.left(cx.now), CHALLENGE_LIFE, Running::Yes);
    // A tournament's own page says it already.
    let next_match = view.next_match().filter(|next| {
        !next.stale && next.status == Status::Online && path != format!("/tournaments/{}", next.tournament)
    });
    html! {
        @if let Some(open) = view.invites().first() {
            .banner.urgent id={ "invite-" (open.invite.id) } data-buzz {
                p { (lang.with_caveat(invitation(lang, open), open.invite.uncounted)) }
                .buttons {
                    button data-do={ "decline " (open.invite.id) } { (lang.decline()) }
                    button .primary data-do={ "accept " (open.invite.id) } { (lang.accept()) }
                }
                (life(open))
            }
        } @else if let Some(open) = view.challenge() {
            .banner id={ "challenge-" (open.invite.id) } {
                p { (lang.with_caveat(lang.waiting_for(lang.player_name(&open.invite.opponent)), open.invite.uncounted)) }
                button data-do="withdraw" { (lang.withdraw()) }
                (life(open))
            }
        } @else if let Some(setup) = view.seeking() {
            @let alone = format!("/alone/{}", setup.game().name());
            #seeking .banner {
                p { (lang.seeking(lang.setup_name(setup))) }
                .buttons {
                    button data-do="withdraw" { (lang.cancel()) }
                    @if path != alone { a .button.primary href=(alone) { (lang.computer_meanwhile()) } }
                }
            }
        } @else if path == "/match" {
        } @else if view.is_playing() {
            #playing .banner.urgent {
                p { (lang.match_goes_on()) }
                a .button.primary href="/match" { (lang.go_on()) }
            }
        } @else if let Some(next) = next_match {
            .banner.urgent id={ "next-" (next.opponent) } data-buzz {
                p { (lang.next_match_line(next)) }
                button .primary data-do={ "pairing " (next.tournament) } { (lang.play_now()) }
            }
        }
    }
}

fn sheet(cx: &Context, dialog: &Dialog) -> Markup {
    match dialog {
        Dialog::Confirm { question, answer, .. } => html! {
            h2 #question { (question) }
            .buttons {
                button data-do="no" data-key="Escape" autofocus { (cx.lang.cancel()) }
                button .danger data-do="yes" { (answer) }
            }
        },
        Dialog::Challenge(player) => challenge_sheet(cx, *player),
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
            button .quiet data-do="no" data-key="Escape" aria-label=(lang.close()) { (icon(Icon::Close)) }
        }
        @if !cx.view().can_challenge(id) { p { (status(lang, cx.view().status_of(id))) } }
        @if player.is_some_and(|player| player.bot) { p .hint { (lang.bot_matches_apart()) } }
        @for game in Game::ALL {
            @let view = view_of(*game);
            form .choice id={ "choice-" (game.name()) } data-do={ "challenge " (id) " " (game.name()) } {
                button autofocus[*game == cx.last_setup.game()] { (view.emblem()) (lang.game_name(view.game())) }
                (view.options(lang, cx.last_setup))
            }
        }
    }
}

/// Does what means the same on every page, and gives whether the act was one of those.
pub(super) fn act(cx: &mut Context, act: &Act) -> bool {
    let command = match act.verb() {
        "not-me" if cx.session.is_some() => {
            cx.confirm(cx.lang.ask_hand_over(cx.own_name()), cx.lang.sign_out(), "sign-out");
            None
        }
        "sign-out" => {
            sign_out(cx);
            None
        }
        _ if cx.is_outside() => return false,
        "accept" => act.object().map(Command::Accept),
        "decline" => act.object().map(Command::Decline),
        "withdraw" => Some(Command::Withdraw),
        "enter" => act.object().map(Command::EnterTournament),
        "pause" => act.object().map(Command::Pause),
        "seek" => Game::named(act.word(1)).and_then(|game| {
            let command = seek(&cx.door.node, cx.session.as_ref()?.account(), game.setup());
            cx.check(command)
        }),
        "pairing" => act.object().map(Command::PlayPairing),
        "say" if act.field("text").trim().is_empty() => None,
        "say" => {
            let audience = if act.word(1) == "opponent" { Audience::Opponent } else { Audience::Lobby };
            Some(Command::Say(audience, act.field("text").to_owned()))
        }
        "choose" => {
            cx.orders.dialog = act.object().map(Dialog::Challenge);
            None
        }
        "challenge" => act.object().zip(Game::named(act.word(2))).map(|(player, game)| {
            cx.last_setup = view_of(game).setup(act);
            Command::Challenge(player, cx.last_setup)
        }),
        "mute" => act.object().and_then(|player| mute(cx, player, true)),
        "unmute" => act.object().and_then(|player| mute(cx, player, false)),
        _ => return false,
    };
    if let Some(command) = command {
        cx.send(command);
    }
    true
}

fn sign_out(cx: &mut Context) {
    if let Some(pass) = cx.ticket.pass.clone().filter(|_| cx.session.is_some()) {
        let done = cx.door.guests.sign_out(&pass);
        cx.check(done);
        cx.door.registry.review();
    }
}

/// Only a player who exists can be muted, or a browser could grow the account's file without end.
fn mute(cx: &mut Context, player: PlayerId, muted: bool) -> Option<Command> {
    let name = cx.query(move |replica| replica.label(player))?;
    let name = name.or_else(|| Some(cx.view().lobby().get(&player)?.name.clone()))?;
    cx.session.as_mut()?.keep_muted(player, muted);
    cx.say(if muted { cx.lang.now_muted(name) } else { cx.lang.now_unmuted(name) });
    Some(Command::Mute(player, muted))
}
