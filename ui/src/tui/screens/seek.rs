//! Quick pairing: waiting for someone who wants the same game.

use parlor_node::app::Place;
use parlor_node::app::frame::Action;
use parlor_protocol::games::Game;
use ratatui::layout::{Position, Rect};

use super::form::{draw_choice, turn};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen, ScreenKind};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};

struct Seek;

pub(super) fn open(cx: &mut Context) {
    cx.act(Action::Seek(game(cx)));
    cx.open(Seek);
}

fn game(cx: &Context) -> Game {
    cx.view().seeking().map_or(cx.preferred().game, |setup| setup.game())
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
        draw_choice(canvas, centred(rows(top, 1).0, 30, 1), &lang.game_name(game(cx)), Focus::On, 0);
        canvas.paragraph(rest, &lang.nobody_seeks(), canvas.theme.plain(), Align::Centre);
        let label = lang.computer_meanwhile();
        let at = Position::new(centred(inner, Canvas::button_width("v", &label), 1).x, inner.bottom() - 2);
        canvas.button(at, "v", &label, Focus::Off, Act::Key('v'));
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Left | Act::Right | Act::Choose(_) => {
                let at = Game::ALL.iter().position(|it| *it == game(cx)).unwrap_or(0);
                cx.act(Action::Seek(Game::ALL[turn(at, Game::ALL.len(), act)]));
            }
            Act::Key('v') => {
                cx.close();
                cx.go(Place::alone_at(game(cx)));
            }
            Act::Back => cx.act(Action::Withdraw),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Top && cx.view().seeking().is_none() {
            cx.close();
        }
    }
}
