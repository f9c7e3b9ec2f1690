//! Watching two others play.

use maud::{Markup, html};
use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Spectacle};

use crate::web::context::{Context, Layout, Page};
use crate::web::widgets::marks::last_move;
use crate::web::widgets::spectacle::{board, move_clock, state};

pub(super) struct Watch {
    player: PlayerId,
}

impl Watch {
    pub(super) fn new(player: PlayerId) -> Watch {
        Watch { player }
    }

    /// Another of the guest's tabs may have gone on to watch someone else.
    fn is_watched(&self, cx: &Context) -> bool {
        cx.view().watching().is_some_and(|watching| watching.player == self.player)
    }

    fn spectacle<'a>(&self, cx: &'a Context) -> Option<&'a Spectacle> {
        cx.view().watching().filter(|_| self.is_watched(cx))?.spectacle.as_ref()
    }
}

impl Page for Watch {
    fn title(&self, cx: &Context) -> String {
        cx.lang.watching()
    }

    fn draw(&self, cx: &Context) -> Markup {
        let lang = cx.lang;
        let Some(spectacle) = self.spectacle(cx) else {
            return html! { p .loading { (lang.one_moment()) } };
        };
        html! {
            .table {
                .stage { (board(lang, spectacle)) }
                .side {
                    section .card.state {
                        h1 .hint { (lang.watching()) " · " (lang.setup_name(spectacle.setup)) }
                        p role="status" {
                            (state(lang, spectacle))
                            @if let Some(line) = spectacle.position.marks().and_then(|it| last_move(lang, it)) {
                                small { (line) }
                            }
                        }
                        .buttons { (move_clock(cx, spectacle)) a .button href="/" { (lang.lobby()) } }
                    }
                }
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if !self.is_watched(cx) {
            cx.send(Command::Watch(Some(self.player)));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.is_watched(cx) {
            cx.go("/");
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.is_watched(cx) {
            cx.send(Command::Watch(None));
        }
    }

    fn layout(&self) -> Layout {
        Layout::Game
    }

    fn follows_lobby(&self, _: &Context) -> bool {
        false
    }
}
