//! The big screen: how to join, beside whatever is going on.

mod scenes;

use parlor_node::client::{BoardChoice, BoardRow, Feature, Programme};
use parlor_protocol::engine::Command;
use ratatui::layout::Rect;

use super::{hosting, network, spectacle};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, LastRead, Layer, Reading, Screen};
use crate::tui::draw::{Align, Canvas, columns, rows};
use crate::tui::widgets::invitation;

/// What a match needs, and what a table needs beside it.
const BOARD_WIDTH: u16 = 80;
const TABLE_WIDTH: u16 = 36;
const BOTH_WIDTH: u16 = BOARD_WIDTH + 1 + TABLE_WIDTH;

#[derive(Default)]
pub(crate) struct Projector {
    programme: Programme,
    read: LastRead,
    leaders: Vec<BoardRow>,
    reading: Reading<Vec<BoardRow>>,
}

/// The QR code if there is room, and otherwise one line. Neither holds a room's secret. Gives what is left.
fn draw_invitation(cx: &Context, canvas: &mut Canvas, area: Rect, needed: u16) -> Rect {
    let lang = cx.lang;
    let (theme, door) =
        (canvas.theme, cx.server.as_ref().map(|server| server.door()).filter(|door| !door.is_closed()));
    let spare = area.width.saturating_sub(needed);
    if let Some(door) = door.filter(|_| spare > invitation::WIDTH) {
        let (place, rest) = columns(area, (area.width * 3 / 10).clamp(invitation::WIDTH, spare - 1), 1);
        invitation::draw(canvas, place, door);
        return rest;
    }
    let parts = match (door, cx.node.room()) {
        (Some(door), _) => [
            Some(lang.or_open(door.origin())),
            door.spaced_code().map(|code| format!("{}: {code}", lang.join_code())),
        ],
        (None, room) => [
            Some(
                room.map_or_else(|| lang.how_to_join(), |room| lang.how_to_join_room(lang.place_name(room))),
            ),
            network::own_address(cx).map(|address| lang.or_by_address(address)),
        ],
    };
    let (rest, line) = rows(area, area.height - 1);
    canvas.style(line, theme.ground(theme.accent));
    let words = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
    canvas.line(line, 0, &words, theme.strong(theme.back), Align::Centre);
    rest
}

impl Screen for Projector {
    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let phones = key('w', if cx.server.is_some() { lang.hosting() } else { lang.host_phones() });
        let turn = self.programme.has_choice(cx.view()).then(|| bind(Act::Tab, lang.follow_another()));
        [bind(Act::Back, lang.back()), phones].into_iter().chain(turn).collect()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (feature, mut turns) = (self.programme.feature(cx.view()), self.programme.turns());
        if let Some(wait) = self.programme.wakes_in(cx.now) {
            canvas.redraw_after(wait);
        }
        let live =
            self.programme.spectacle().filter(|_| matches!(feature, Feature::Play(_) | Feature::Lobby));
        let needs_width = live.is_some() || matches!(feature, Feature::Play(_));
        let needed = match needs_width {
            true if area.width > BOTH_WIDTH + invitation::WIDTH => BOTH_WIDTH,
            true => BOARD_WIDTH,
            false => TABLE_WIDTH + 8,
        };
        let mut area = draw_invitation(cx, canvas, area, needed);
        match live {
            Some(live) if area.width >= BOTH_WIDTH => {
                let board;
                (area, board) = columns(area, (area.width * 2 / 5).min(area.width - BOARD_WIDTH - 1), 1);
                spectacle::draw(cx, canvas, board, live);
            }
            Some(live) if turns % 2 == 1 => return spectacle::draw(cx, canvas, area, live),
            Some(_) => turns /= 2,
            None => {}
        }
        let names =
            Vec::from_iter(self.programme.names().map(|(name, is_bot)| cx.lang.tagged(Some(name), is_bot)));
        match feature {
            Feature::Entries(opening) => scenes::entries(canvas, area, opening, &names),
            Feature::Play(bracket) => scenes::play(cx, canvas, area, bracket, turns),
            Feature::Podium(bracket) => scenes::podium(canvas, area, bracket),
            _ => scenes::lobby(canvas, area, &names, &self.leaders),
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.close(),
            Act::Key('w') if cx.server.is_some() => hosting::open(cx),
            Act::Key('w') => drop(hosting::start(cx)),
            Act::Tab | Act::Right | Act::Left => self.programme.turn(cx.view()),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Covered {
            return;
        }
        // A match that can't be watched is no news for a whole room.
        cx.note.take_if(|(note, _)| *note == cx.lang.nothing_to_watch());
        if (self.read.renew(cx) || self.programme.is_behind(cx.view()))
            && let Some(lineup) = cx.query(self.programme.reader())
        {
            self.programme.take(cx.view(), lineup);
        }
        if let Some(command) = self.programme.update(cx.view(), cx.now, (cx.wall_clock)()) {
            cx.send(command);
        }
        if matches!(self.programme.feature(cx.view()), Feature::Lobby) {
            let calendar = cx.calendar();
            if let Some(leaders) =
                self.reading.poll(cx, move |node| BoardChoice::default().rows(node, &calendar))
            {
                self.leaders = leaders;
            }
        }
    }

    fn close(&mut self, cx: &mut Context) {
        cx.send(Command::Watch(None));
    }
}
