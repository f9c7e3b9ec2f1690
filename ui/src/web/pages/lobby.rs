//! The front page: who is here, and what there is to play.

use maud::{Markup, html};
use parlor_node::app::lobby::{Action, Approach, Lobby, Row, View};
use parlor_node::app::{Place, frame};
use parlor_node::client::TournamentStep;
use parlor_protocol::engine::{Membership, Status};

use crate::text::Lang;
use crate::web::context::{Context, Page};
use crate::web::games::view_of;
use crate::web::paths::path;
use crate::web::taps::{Tap, doing};
use crate::web::widgets::chat::chat;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::party::joinable;
use crate::web::widgets::people::{avatar, listed_link, not_you, status};
use crate::web::widgets::sharing::share_link;
use crate::web::widgets::{search, tiles};

/// A longer lobby is searched, or unfolded.
const ROWS_AT_FIRST: usize = 20;
const ROWS_AT_MOST: usize = 300;

pub(super) struct LobbyPage;

fn row(cx: &Context, Row { player, rating, is_muted, approach }: Row) -> Markup {
    let (lang, id) = (cx.lang, player.id);
    html! {
        li id=(format!("p{id:.12}")) {
            (avatar(id, &player.name))
            div {
                (listed_link(cx.naming.names(), id, &player.name))
                small {
                    (status(lang, player.status))
                    @if player.points.halves > 0 { " · " (lang.points_count(lang.points(player.points))) }
                    @if let Some(rating) = rating { " · " (rating) }
                    @if player.bot { " · " (lang.bot()) }
                    @if is_muted { " · " (lang.muted()) }
                }
            }
            @match approach {
                Approach::Challenge => {
                    button .primary data-do=(Tap::Choose(id).attribute()) aria-label=(lang.challenge_name(&player.name)) {
                        (lang.challenge())
                    }
                }
                Approach::Watch => {
                    a .button href=(path(Place::Watch(id))) aria-label={ (lang.watch()) " " (player.name) } {
                        (icon(Icon::Eye)) (lang.watch())
                    }
                }
                Approach::SeePage => {}
            }
        }
    }
}

fn asking(lang: Lang, membership: &Membership) -> Markup {
    html! {
        section #seat .card.callout {
            div { a .name href="/class" { (lang.membership_line(membership)) } }
            a .button.primary href="/class" { (lang.admit()) }
        }
    }
}

fn tournament(lang: Lang, step: TournamentStep) -> Markup {
    let (line, action) = lang.step_lines(step);
    html! {
        section #tournament .card.callout {
            (icon(Icon::Trophy))
            div {
                a .name href=(path(Place::Tournament(step.id()))) { (lang.step_title(step)) }
                small { (line) }
            }
            @if step.command().is_some() {
                @let is_due = matches!(step, TournamentStep::Play(next) if next.status == Status::Online);
                button .primary id=[is_due.then_some("due")] data-buzz[is_due] data-do=(doing(Action::TakeStep(step.id()))) {
                    (action)
                }
            }
        }
    }
}

fn quick_pairing(cx: &Context) -> Markup {
    let lang = cx.lang;
    html! {
        (share_link(cx))
        section #quick .card {
            header { h2 { (lang.quick_play()) } small { (lang.with_anyone()) } }
            .game-row {
                @for game in cx.games() {
                    @let name = lang.game_name(game);
                    button data-do=(doing(frame::Action::Seek(game))) aria-label={ (lang.quick_play()) ": " (name) } {
                        (view_of(game).emblem()) (name)
                    }
                }
            }
        }
    }
}

fn players(cx: &Context, view: &View) -> Markup {
    let (lang, here) = (cx.lang, view.here);
    let rows = Vec::from_iter(view.rows.iter().filter(|row| row.player.status != Status::Offline));
    let shown = rows.len().min(if view.is_unfolded { ROWS_AT_MOST } else { ROWS_AT_FIRST });
    html! {
        section #players .card {
            header {
                h1 { (lang.players_here(here)) }
                @if here > 0 {
                    button .quiet data-do=(doing(Action::Invite(!view.is_inviting))) aria-expanded=(view.is_inviting) {
                        (lang.invite())
                    }
                }
            }
            @if here == 0 { p #nobody .empty { (lang.nobody_here()) " " (lang.invite_someone()) } }
            @if here == 0 || view.is_inviting { (invitation(lang, &cx.door)) }
            @if here > ROWS_AT_FIRST || !view.search.is_empty() {
                (search::search(lang, view.search, Action::Search))
                @if rows.is_empty() { p #unfound .empty { (lang.nobody_by_that_name()) } }
            }
            ul #rows .rows { @for shown in &rows[..shown] { (row(cx, **shown)) } }
            @if shown < rows.len() && !view.is_unfolded {
                button #unfold .wide data-do=(doing(Action::Unfold)) { (lang.show_all(rows.len())) }
            }
        }
    }
}

impl Page for LobbyPage {
    fn place(&self) -> Place {
        Place::Lobby
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.lobby()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let (lang, Some(view)) = (cx.lang, cx.view_of::<Lobby>(self)) else { return Markup::default() };
        html! {
            (not_you(lang, cx.label()))
            .columns {
                .column {
                    @if let Some(membership) = view.asking { (asking(lang, membership)) }
                    @if let Some(step) = view.tournament { (tournament(lang, step)) }
                    @for open in &view.parties { (joinable(cx, open)) }
                    (quick_pairing(cx))
                    (players(cx, &view))
                }
                .column {
                    section .card {
                        h2 { (lang.play_alone()) }
                        .game-row {
                            @for game in cx.games() {
                                a href={ "/alone/" (game.name()) } { (view_of(game).emblem()) (lang.game_name(game)) }
                            }
                            @if !cx.bars(Place::Twenty48) { a href="/alone/2048" { (tiles::emblem()) "2048" } }
                        }
                    }
                    ul #to-parties .card.rows.links {
                        li { a href=(path(Place::Parties)) {
                            (icon(Icon::Party))
                            div { span .name { (lang.parties()) } small { (lang.party_pitch()) } }
                            (icon(Icon::Next))
                        } }
                    }
                    (chat(lang, &view.chat, "lobby", Action::Say))
                }
            }
        }
    }
}
