//! The front page: who is here, and what there is to play.

use maud::{Markup, html};
use parlor_node::client::TournamentStep;
use parlor_protocol::Name;
use parlor_protocol::engine::{Audience, Command, Player, Status};
use parlor_protocol::games::Game;

use crate::text;
use crate::web::context::{Act, Context, Page};
use crate::web::games::{setup_name, view_of};
use crate::web::widgets::chat::chat;
use crate::web::widgets::icons::{Icon, icon};
use crate::web::widgets::invitation::invitation;
use crate::web::widgets::people::{avatar, player_link, status};
use crate::web::widgets::tiles;

/// A longer lobby is searched, or unfolded.
const ROWS_AT_FIRST: usize = 20;
const ROWS_AT_MOST: usize = 300;

#[derive(Default)]
pub(super) struct Lobby {
    /// Folded, and with no spaces, as names are.
    search: String,
    unfolded: bool,
    inviting: bool,
}

fn row(cx: &Context, player: &Player) -> Markup {
    let id = player.id;
    html! {
        li id=(format!("p{id:.12}")) {
            (avatar(id, &player.name))
            div {
                (player_link(id, &player.name))
                small {
                    (status(player.status))
                    @if player.points.halves > 0 { " · " (text::points_count(player.points)) }
                    @if player.bot { " · " (text::bot()) }
                    @if cx.is_muted(id) { " · " (text::muted()) }
                }
            }
            @if cx.view().can_challenge(id) {
                button .primary data-do={ "choose " (id) } aria-label=(text::challenge_name(&player.name)) {
                    (text::challenge())
                }
            } @else if cx.view().can_watch(id) {
                button data-do={ "go /watch/" (id) } aria-label={ (text::watch()) " " (player.name) } {
                    (icon(Icon::Eye)) (text::watch())
                }
            }
        }
    }
}

/// The tournament that most concerns the guest.
fn tournament(cx: &Context) -> Markup {
    let Some(step) = cx.view().tournament_step() else { return Markup::default() };
    let (id, setup, line) = match step {
        TournamentStep::Play(next) => (next.tournament, next.setup, text::next_match_line(next)),
        TournamentStep::Wait(open) => (open.id, open.plan.setup, text::you_are_in(open.entrants.len())),
        TournamentStep::Organise(open) | TournamentStep::Enter(open) => {
            (open.id, open.plan.setup, text::tournament_is_open(&open.organiser, open.entrants.len()))
        }
        _ => return Markup::default(),
    };
    html! {
        section #tournament .card.callout {
            (icon(Icon::Trophy))
            div {
                a .name href={ "/tournaments/" (id) } { (text::tournament()) ": " (setup_name(setup)) }
                small { (line) }
            }
            @if let TournamentStep::Enter(_) = step {
                button .primary data-do={ "enter " (id) } { (text::join_tournament()) }
            }
        }
    }
}

impl Lobby {
    fn players(&self, cx: &Context) -> Markup {
        let mut players = cx.view().players();
        players.retain(|player| player.status != Status::Offline);
        let here = players.len();
        if !self.search.is_empty() {
            players.retain(|player| Name::fold(&player.name).contains(&self.search));
        }
        let shown = players.len().min(if self.unfolded { ROWS_AT_MOST } else { ROWS_AT_FIRST });
        html! {
            section #players .card {
                header {
                    h1 { (text::players_here(here)) }
                    @if here > 0 {
                        button .quiet data-do="invite" aria-expanded=(self.inviting) { (text::invite()) }
                    }
                }
                @if here == 0 { p #nobody .empty { (text::nobody_here()) " " (text::invite_someone()) } }
                @if here == 0 || self.inviting { (invitation(&cx.door)) }
                @if here > ROWS_AT_FIRST || !self.search.is_empty() {
                    form #search data-do="search" data-eager role="search" {
                        input type="search" name="name" maxlength="40" autocomplete="off"
                            aria-label=(text::search()) placeholder=(text::search());
                    }
                    @if players.is_empty() { p #unfound .empty { (text::nobody_by_that_name()) } }
                }
                ul #rows .rows { @for player in &players[..shown] { (row(cx, player)) } }
                @if shown < players.len() && !self.unfolded {
                    button #unfold .wide data-do="unfold" { (text::show_all(players.len())) }
                }
            }
        }
    }
}

impl Page for Lobby {
    fn title(&self, _: &Context) -> String {
        text::lobby()
    }

    fn draw(&self, cx: &Context) -> Markup {
        html! {
            .columns {
                .column {
                    (tournament(cx))
                    (self.players(cx))
                }
                .column {
                    section .card {
                        h2 { (text::play_alone()) }
                        .shelf {
                            @for game in Game::ALL {
                                @let view = view_of(*game);
                                a href={ "/alone/" (game.name()) } { (view.emblem()) (view.name()) }
                            }
                            a href="/alone/2048" { (tiles::emblem()) "2048" }
                        }
                    }
                    (chat(cx, Audience::Lobby))
                }
            }
        }
    }

    fn act(&mut self, cx: &mut Context, act: &Act) {
        match act.verb() {
            "search" => self.search = Name::fold(&String::from_iter(act.field("name").split_whitespace())),
            "unfold" => self.unfolded = true,
            "invite" => self.inviting = !self.inviting,
            "enter" => {
                if let Some(id) = act.object() {
                    cx.send(Command::EnterTournament(id));
                }
            }
            _ => {}
        }
    }

    /// A new tab has an empty search field.
    fn enter(&mut self, _: &mut Context) {
        self.search.clear();
    }
}
