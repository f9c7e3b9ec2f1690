//! The front page: who is here, and what there is to play.

use std::collections::BTreeMap;

use maud::{Markup, html};
use parlor_node::client::{TournamentStep, is_found, lobby_ratings};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Audience, Command, Player, Status};
use parlor_protocol::games::Game;
use parlor_protocol::replica::Rating;

use super::class;
use crate::text::Lang;
use crate::web::context::{Act, Context, LastRead, Page};
use crate::web::games::view_of;
use crate::web::widgets::chat::chat;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::people::{avatar, not_you, player_link, status};
use crate::web::widgets::{search, tiles};

/// A longer lobby is searched, or unfolded.
const ROWS_AT_FIRST: usize = 20;
const ROWS_AT_MOST: usize = 300;

#[derive(Default)]
pub(super) struct Lobby {
    search: String,
    unfolded: bool,
    inviting: bool,
    ratings: BTreeMap<PlayerId, Rating>,
    /// The size of the lobby that they are of.
    rated: usize,
    read: LastRead,
}

fn row(cx: &Context, player: &Player, rating: Option<&Rating>) -> Markup {
    let lang = cx.lang;
    let id = player.id;
    html! {
        li id=(format!("p{id:.12}")) {
            (avatar(id, &player.name))
            div {
                (player_link(id, &player.name))
                small {
                    (status(lang, player.status))
                    @if player.points.halves > 0 { " · " (lang.points_count(lang.points(player.points))) }
                    @if let Some(rating) = rating { " · " (rating) }
                    @if player.bot { " · " (lang.bot()) }
                    @if cx.is_muted(id) { " · " (lang.muted()) }
                }
            }
            @if cx.view().can_challenge(id) {
                button .primary data-do={ "choose " (id) } aria-label=(lang.challenge_name(&player.name)) {
                    (lang.challenge())
                }
            } @else if cx.view().can_watch(id) {
                button data-do={ "go /watch/" (id) } aria-label={ (lang.watch()) " " (player.name) } {
                    (icon(Icon::Eye)) (lang.watch())
                }
            }
        }
    }
}

/// The tournament that most concerns the guest.
fn tournament(cx: &Context) -> Markup {
    let lang = cx.lang;
    let Some(step) = cx.view().tournament_step() else { return Markup::default() };
    let name = match step {
        TournamentStep::Play(next) => format!("{}: {}", lang.tournament(), lang.setup_name(next.setup)),
        TournamentStep::Wait(it) | TournamentStep::Organise(it) | TournamentStep::Enter(it) => {
            lang.event_name(&it.plan, &it.name)
        }
        TournamentStep::InArena(it) | TournamentStep::JoinArena(it) => lang.event_name(&it.plan, &it.name),
    };
    let (line, action) = lang.step_lines(step);
    html! {
        section #tournament .card.callout {
            (icon(Icon::Trophy))
            div {
                a .name href={ "/tournaments/" (step.id()) } { (name) }
                small { (line) }
            }
            @if let Some(Command::EnterTournament(id)) = step.command() {
                button .primary data-do={ "enter " (id) } { (action) }
            }
        }
    }
}

fn quick_pairing(lang: Lang) -> Markup {
    html! {
        section #quick .card {
            header { h2 { (lang.quick_play()) } small { (lang.with_anyone()) } }
            .shelf {
                @for game in Game::ALL {
                    @let view = view_of(*game);
                    button data-do={ "seek " (game.name()) } aria-label={ (lang.quick_play()) ": " (lang.game_name(view.game())) } {
                        (view.emblem()) (lang.game_name(view.game()))
                    }
                }
            }
        }
    }
}

impl Lobby {
    fn players(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let mut players = cx.view().players();
        players.retain(|player| player.status != Status::Offline);
        let here = players.len();
        players.retain(|player| is_found(&player.name, &self.search));
        let shown = players.len().min(if self.unfolded { ROWS_AT_MOST } else { ROWS_AT_FIRST });
        html! {
            section #players .card {
                header {
                    h1 { (lang.players_here(here)) }
                    @if here > 0 {
                        button .quiet data-do="invite" aria-expanded=(self.inviting) { (lang.invite()) }
                    }
                }
                @if here == 0 { p #nobody .empty { (lang.nobody_here()) " " (lang.invite_someone()) } }
                @if here == 0 || self.inviting { (invitation(lang, &cx.door)) }
                @if here > ROWS_AT_FIRST || !self.search.is_empty() {
                    (search::field(lang))
                    @if players.is_empty() { p #unfound .empty { (lang.nobody_by_that_name()) } }
                }
                ul #rows .rows {
                    @for player in &players[..shown] { (row(cx, player, self.ratings.get(&player.id))) }
                }
                @if shown < players.len() && !self.unfolded {
                    button #unfold .wide data-do="unfold" { (lang.show_all(players.len())) }
                }
            }
        }
    }
}

impl Page for Lobby {
    fn title(&self, cx: &Context) -> String {
        cx.lang.lobby()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        html! {
            (not_you(lang, &cx.label))
            .columns {
                .column {
                    (class::callout(cx))
                    (tournament(cx))
                    (quick_pairing(lang))
                    (self.players(cx))
                }
                .column {
                    section .card {
                        h2 { (lang.play_alone()) }
                        .shelf {
                            @for game in Game::ALL {
                                @let view = view_of(*game);
                                a href={ "/alone/" (game.name()) } { (view.emblem()) (lang.game_name(view.game())) }
                            }
                            a href="/alone/2048" { (tiles::emblem()) "2048" }
                        }
                    }
                    (chat(cx, Audience::Lobby))
                }
            }
        }
    }

    fn act(&mut self, _: &mut Context, act: &Act) {
        match act.verb() {
            "search" => self.search = search::typed(act),
            "unfold" => self.unfolded = true,
            "invite" => self.inviting = !self.inviting,
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let has_grown = std::mem::replace(&mut self.rated, cx.view().lobby().len()) != self.rated;
        if self.read.renew(cx) || has_grown {
            self.ratings = lobby_ratings(&cx.door.node, cx.view().lobby()).unwrap_or_default();
        }
    }

    /// A new tab has an empty search field.
    fn enter(&mut self, _: &mut Context) {
        self.search.clear();
    }
}
