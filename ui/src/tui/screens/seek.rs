//! Quick pairing: waiting for someone who wants the same game.

use parlor_node::client::seek;
use parlor_protocol::engine::Command;
use parlor_protocol::games::Game;
use ratatui::layout::{Position, Rect};

use super::form::{draw_choice, turn};
use super::solo;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Reading, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};

pub(super) struct Seek {
    game: Game,
    /// The player's rating, which the command needs. `None` once that has gone.
    reading: Option<Reading<Command>>,
}

impl Seek {
    pub(super) fn new(cx: &Context) -> Seek {
        Seek {
            game: cx.view().seeking().unwrap_or(cx.visit.last_setup).game(),
            reading: Some(Reading::default()),
        }
    }
}

impl Screen for Seek {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn role(&self) -> ScreenKind {
        ScreenKind::Overlay
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        vec![
            bind(Act::Left, lang.game()),
            bind(Act::Back, lang.cancel()),
            key('v', lang.computer_meanwhile()),
        ]
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let inner = canvas.panel(centred(area, 56, 11), &lang.quick_play(), Focus::On);
        let (top, rest) = rows(rows(inner, 1).1, 2);
        draw_choice(canvas, centred(rows(top, 1).0, 30, 1), &lang.game_name(self.game), Focus::On, 0);
        canvas.paragraph(rest, &lang.nobody_seeks(), canvas.theme.plain(), Align::Centre);
        let label = lang.computer_meanwhile();
        let at = Position::new(centred(inner, Canvas::button_width("v", &label), 1).x, inner.bottom() - 2);
        canvas.button(at, "v", &label, Focus::Off, Act::Key('v'));
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Left | Act::Right | Act::Choose(_) => {
                let at = Game::ALL.iter().position(|game| *game == self.game).unwrap_or(0);
                self.game = Game::ALL[turn(at, Game::ALL.len(), act)];
                self.reading = Some(Reading::default());
            }
            Act::Key('v') if self.reading.is_none() => {
                cx.close();
                solo::open(cx, self.game);
            }
            Act::Back => {
                if cx.view().seeking().is_some() {
                    cx.send(Command::Withdraw);
                }
                cx.close();
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let (Some(session), setup) = (&cx.session, self.game.setup()) else { return };
        let account = session.account().clone();
        if let Some(reading) = &mut self.reading {
            if let Some(command) = reading.poll(cx, move |node| seek(node, &account, setup)) {
                self.reading = None;
                if cx.visit.last_setup.game() != self.game {
                    cx.visit.last_setup = setup;
                }
                cx.send(command);
            }
        } else if layer == Layer::Top && cx.view().seeking().is_none() {
            cx.close();
        }
    }
}
