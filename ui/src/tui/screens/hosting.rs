//! Hosting browsers: how they join, who has, and what the host can do about it.

use parlor_node::app::Place;
use parlor_node::app::hosting::{Action, Hosting, View};
use parlor_node::hosting::Returning;
use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use ratatui::layout::Rect;

use super::coming_back::ComingBack;
use super::dialog::Dialog;
use super::menu::{Item, item};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows};
use crate::tui::widgets::invitation;
use crate::tui::widgets::list::{Column, Selection, cells};
use crate::tui::widgets::names::status_name;
use crate::web::{Server, host_address};

const COLUMNS: [Column; 2] = [(0, Align::Left), (13, Align::Left)];

struct Row {
    player: PlayerId,
    name: String,
    /// `None` for one who has been removed.
    status: Option<Status>,
}

#[derive(Default)]
pub(crate) struct HostingScreen {
    rows: Vec<Row>,
    selection: Selection,
}

pub(super) fn view(cx: &Context) -> Option<View<'_>> {
    cx.view_of::<Hosting>()?
}

/// Opens the door, unless it is open, and gives whether it then is.
pub(crate) fn start(cx: &mut Context) -> bool {
    if cx.door.is_some() {
        return true;
    }
    if cx.only_plays() {
        cx.say(cx.lang.only_plays());
        return false;
    }
    if cx.node_state.offline && cx.hosting.http.is_none() {
        cx.say(cx.lang.started_offline());
        return false;
    }
    match Server::start(cx.lang, &cx.node, &cx.hosting, None) {
        Ok(server) => cx.host(Some(server)),
        Err(failure) => cx.warn(failure),
    }
    cx.door.is_some()
}

/// Anyone who asks to come back is shown first.
pub(crate) fn open(cx: &mut Context) {
    if start(cx) {
        cx.go(Place::Hosting);
    }
    if !returning(cx).is_empty() {
        cx.open(ComingBack::default());
    }
}

fn connected(cx: &Context) -> usize {
    cx.door.as_ref().map_or(0, |door| door.connected())
}

/// The guests who ask to be let back in. In a class, that is not for someone with no seat to see.
pub(crate) fn returning(cx: &Context) -> Vec<Returning> {
    cx.door.as_ref().filter(|_| cx.may_see(Place::Hosting)).map(|door| door.returning()).unwrap_or_default()
}

pub(crate) fn menu_item(cx: &Context) -> Item {
    let label = match &cx.door {
        Some(door) => cx.lang.guests_connected(door.connected()),
        None => cx.lang.host_phones(),
    };
    item('w', label, open)
}

/// Why not to leave the room just now, if guests would be cut off.
pub(crate) fn would_cut_guests_off(cx: &Context) -> Option<String> {
    (connected(cx) > 0).then(|| cx.lang.stop_hosting_first())
}

/// Asks first if that would cut guests off, in which case `answer` comes to the screen as a yes.
pub(crate) fn has_asked_about_guests(cx: &mut Context, answer: char) -> bool {
    let lang = cx.lang;
    let connected = connected(cx);
    if connected > 0 {
        cx.open(Dialog::confirm(lang, lang.ask_cut_guests_off(connected), lang.yes(), answer));
    }
    connected > 0
}

impl HostingScreen {
    fn selected(&self) -> Option<&Row> {
        self.rows.get(self.selection.at)
    }
}

impl Screen for HostingScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Hosting)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let (lang, Some(View { door, .. })) = (cx.lang, view(cx)) else { return Vec::new() };
        let mut keys = vec![bind(Act::Back, lang.play_on())];
        keys.extend(returning(cx).first().map(|_| key('b', lang.readmit()).quiet()));
        keys.extend(self.selected().map(|row| match row.status {
            Some(_) => key('r', lang.remove()),
            None => key('r', lang.readmit()),
        }));
        keys.push(key('c', if door.is_closed() { lang.open_door() } else { lang.close_door_key() }));
        keys.extend(door.code().map(|_| key('n', lang.change_code_key())));
        keys.extend([key('s', lang.stop_hosting_key()), key('p', lang.host_page_key())]);
        keys.push(bind(Act::Down, lang.choose()).quiet());
        keys
    }

    fn subject(&self, _: &Context, act: Act) -> String {
        self.selected().filter(|_| act == Act::Key('r')).map(|row| row.player.to_string()).unwrap_or_default()
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_hosting()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (lang, Some(View { door, .. })) = (cx.lang, view(cx)) else { return };
        let theme = canvas.theme;
        let area = centred(area, area.width.min(140), area.height);
        let (left, right) = columns(area, (area.width / 2).max(invitation::WIDTH) - 1, 1);
        invitation::draw(canvas, left, door);
        let mut inner = canvas.panel(right, &lang.guests_connected(door.connected()), Focus::On);
        if let asking @ 1.. = returning(cx).len() {
            canvas.button(
                inner.as_position(),
                "b",
                &lang.asking_to_come_back(asking),
                Focus::On,
                Act::Key('b'),
            );
            inner = rows(inner, 2).1;
        }
        if self.rows.is_empty() {
            canvas.paragraph(inner, &lang.no_guests_yet(), theme.faint(), Align::Left);
        }
        self.selection.draw(canvas, inner, self.rows.len(), Focus::On, |canvas, line, at| {
            let row = &self.rows[at];
            let (symbol, word, colour) = match row.status {
                Some(status) => status_name(lang, status, theme),
                None => ("×", lang.removed_guest(), theme.bad),
            };
            let status = (format!("{symbol} {word}"), theme.plain().fg(colour));
            cells(canvas, line, &COLUMNS, [(row.name.clone(), theme.plain()), status]);
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let Some(View { door, .. }) = view(cx) else { return };
        let action = match (act, self.selected()) {
            (Act::Back, _) => return cx.close(),
            (Act::Key('b'), _) => return cx.open(ComingBack::default()),
            (Act::Key('p'), _) => {
                return cx.open(Dialog::notice(cx.lang, cx.lang.about_host_page(host_address(door))));
            }
            (Act::Key('r'), Some(Row { player, status: Some(_), .. })) => Action::Remove(*player),
            (Act::Key('r'), Some(row)) => Action::Readmit(row.player),
            (Act::Key('c'), _) if door.is_closed() => Action::Reopen,
            (Act::Key('c'), _) => Action::Close,
            (Act::Key('n'), _) => Action::ChangeCode,
            (Act::Key('s'), _) => Action::Stop,
            _ => {
                self.selection.opened(act, self.rows.len());
                return;
            }
        };
        cx.act(action);
    }

    /// The selection stays on its guest as others come and go.
    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let Some(view) = view(cx).filter(|_| layer == Layer::Top) else { return };
        let selected = self.selected().map(|row| row.player);
        let guests = view.guests.iter().map(|it| Row {
            player: it.player,
            name: it.name.clone(),
            status: Some(it.status),
        });
        let removed = view.removed.iter().cloned().map(|(player, name)| Row { player, name, status: None });
        self.rows = guests.chain(removed).collect();
        self.selection.at = self.rows.iter().position(|row| Some(row.player) == selected).unwrap_or(0);
    }
}
