//! Watching two others play.

use maud::{Markup, html};
use parlor_node::app::Place;
use parlor_node::app::watch::Watch;
use parlor_protocol::PlayerId;

use crate::web::context::{Context, Layout, Page};
use crate::web::widgets::marks::last_move;
use crate::web::widgets::spectator::{board, move_clock, state};

pub(super) struct WatchPage(pub(super) PlayerId);

impl Page for WatchPage {
    fn place(&self) -> Place {
        Place::Watch(self.0)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.watching()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(view) = cx.view_of::<Watch>(self).flatten() else {
            return html! { p .loading { (lang.one_moment()) } };
        };
        html! {
            .table {
                .stage { (board(lang, cx.naming.names(), view)) }
                .side {
                    section .card.state {
                        h1 .hint { (lang.watching()) " · " (lang.setup_name(view.game.setup)) }
                        p role="status" {
                            (state(lang, view))
                            @if let Some(line) = view.game.position.marks().and_then(|board| last_move(lang, board)) {
                                small { (line) }
                            }
                        }
                        .buttons { (move_clock(view)) a .button href="/" { (lang.lobby()) } }
                    }
                }
            }
        }
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
