//! The big screen: how to join, beside whatever is going on.

mod scenes;

use parlor_node::app::Place;
use parlor_node::app::projector::{Action, Feature, Projector};
use parlor_node::client::Scene;
use ratatui::layout::Rect;

use super::{hosting, network, watch};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, columns, rows};
use crate::tui::widgets::{invitation, party};

/// What a match needs, and what a table needs beside it.
const BOARD_WIDTH: u16 = 80;
const TABLE_WIDTH: u16 = 36;
const BOTH_WIDTH: u16 = BOARD_WIDTH + 1 + TABLE_WIDTH;

pub(crate) struct ProjectorScreen;

/// The QR code if there is room, and otherwise one line. Neither holds a room's secret. Gives what is left.
fn draw_invitation(cx: &Context, canvas: &mut Canvas, area: Rect, needed: u16) -> Rect {
    let lang = cx.lang;
    let (theme, door) = (canvas.theme, cx.door.as_deref().filter(|door| !door.is_closed()));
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

impl Screen for ProjectorScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Projector)
    }

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let phones = key('w', if cx.door.is_some() { lang.hosting() } else { lang.host_phones() });
        let can_turn = cx.view_of::<Projector>().is_some_and(|view| view.can_turn && view.party.is_none());
        let turn = can_turn.then(|| bind(Act::Tab, lang.follow_another()));
        [bind(Act::Back, lang.back()), phones].into_iter().chain(turn).collect()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(view) = cx.view_of::<Projector>() else { return };
        if let Some(shown) = &view.party {
            // Once it has started, its prompts need the width, and one line tells latecomers the way in.
            let needed =
                if matches!(shown.scene, Scene::Gathering(_)) { TABLE_WIDTH + 8 } else { area.width };
            let area = draw_invitation(cx, canvas, area, needed);
            return party::draw_for_the_room(canvas, area, shown);
        }
        let (feature, live, mut turns) = (view.feature, view.live, view.turns);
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
                watch::draw_match(canvas, board, live);
            }
            Some(live) if turns % 2 == 1 => return watch::draw_match(canvas, area, live),
            Some(_) => turns /= 2,
            None => {}
        }
        let names =
            Vec::from_iter(view.names.iter().map(|(name, is_bot)| cx.lang.tagged(Some(name), *is_bot)));
        match feature {
            Feature::Entries(opening) => scenes::entries(canvas, area, opening, &names),
            Feature::Play(bracket) => scenes::play(cx, canvas, area, bracket, turns),
            Feature::Podium(bracket) => scenes::podium(canvas, area, bracket),
            Feature::Lobby => scenes::lobby(canvas, area, &names, view.leaders),
        }
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.close(),
            Act::Key('w') if cx.door.is_some() => hosting::open(cx),
            Act::Key('w') => _ = hosting::start(cx),
            Act::Tab | Act::Right | Act::Left => cx.act(Action::Turn),
            _ => {}
        }
    }
}
