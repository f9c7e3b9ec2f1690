//! Hosting browsers: how they join, who has, and what the host can do about it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::Status;
use parlor_protocol::replica::ClassAct;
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
use crate::web::{Door, Returning, Server};

const COLUMNS: [Column; 2] = [(0, Align::Left), (13, Align::Left)];
/// The door tells the screens of nothing, so while it is open they look again this often.
pub(crate) const LOOK_EVERY: Duration = Duration::from_secs(1);

struct Row {
    player: PlayerId,
    name: String,
    /// `None` for one who has been removed.
    status: Option<Status>,
}

struct HostingScreen {
    door: Arc<Door>,
    rows: Vec<Row>,
    selection: Selection,
    /// When the rows were read, unless something has been done since.
    read_at: Option<Instant>,
}

/// Opens the door, unless it is open, and gives it.
pub(crate) fn start(cx: &mut Context) -> Option<Arc<Door>> {
    if cx.server.is_none() {
        if cx.node_state.offline && cx.hosting.http.is_none() {
            cx.say(cx.lang.started_offline());
            return None;
        }
        match Server::start(cx.lang, &cx.node, &cx.hosting) {
            Ok(server) => cx.server = Some(server),
            Err(failure) => cx.warn(failure),
        }
    }
    cx.server.as_ref().map(|server| server.door().clone())
}

/// Anyone who asks to come back is shown first.
pub(crate) fn open(cx: &mut Context) {
    let Some(door) = start(cx) else { return };
    cx.open(HostingScreen {
        door: door.clone(),
        rows: Vec::new(),
        selection: Selection::default(),
        read_at: None,
    });
    if !returning(cx).is_empty() {
        cx.open(ComingBack::new(door));
    }
}

/// The guests who ask to be let back in. In a class, that is not for someone with no seat to see.
pub(crate) fn returning(cx: &Context) -> Vec<Returning> {
    let server = cx.server.as_ref().filter(|_| !cx.is_outside());
    server.map(|server| server.door().returning()).unwrap_or_default()
}

pub(crate) fn menu_item(cx: &Context) -> Item {
    let label = match &cx.server {
        Some(server) => cx.lang.guests_connected(server.door().connected()),
        None => cx.lang.host_phones(),
    };
    item('w', label, open)
}

/// Why not to leave the room just now, if guests would be cut off.
pub(crate) fn would_cut_guests_off(cx: &Context) -> Option<String> {
    cx.server
        .as_ref()
        .is_some_and(|server| server.door().connected() > 0)
        .then(|| cx.lang.stop_hosting_first())
}

/// Asks first if that would cut guests off, in which case `answer` comes to the screen as a yes.
pub(crate) fn has_asked_about_guests(cx: &mut Context, answer: char) -> bool {
    let lang = cx.lang;
    let connected = cx.server.as_ref().map_or(0, |server| server.door().connected());
    if connected > 0 {
        cx.open(Dialog::confirm(lang, lang.ask_cut_guests_off(connected), lang.yes(), answer));
    }
    connected > 0
}

impl HostingScreen {
    fn selected(&self) -> Option<&Row> {
        self.rows.get(self.selection.at)
    }

    /// The organiser removes a guest from the whole class, and any other host from their own machine.
    fn ask_to_remove(cx: &mut Context, door: &Door, name: &str) {
        let lang = cx.lang;
        let question = if cx.organises_class() {
            lang.ask_remove_from_class(name)
        } else {
            door.removal_question(lang, name)
        };
        cx.open(Dialog::confirm(lang, question, lang.remove(), 'r'));
    }
}

impl Screen for HostingScreen {
    fn title(&self, cx: &Context) -> String {
        cx.lang.hosting()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = vec![bind(Act::Back, lang.play_on())];
        keys.extend(returning(cx).first().map(|_| key('b', lang.readmit()).quiet()));
        keys.extend(self.selected().map(|row| match row.status {
            Some(_) => key('r', lang.remove()),
            None => key('r', lang.readmit()),
        }));
        keys.push(key('c', if self.door.is_closed() { lang.open_door() } else { lang.close_door_key() }));
        keys.extend(self.door.code().map(|_| key('n', lang.change_code_key())));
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
        let lang = cx.lang;
        let theme = canvas.theme;
        let area = centred(area, area.width.min(140), area.height);
        let (left, right) = columns(area, (area.width / 2).max(invitation::WIDTH) - 1, 1);
        invitation::draw(canvas, left, &self.door);
        let mut inner = canvas.panel(right, &lang.guests_connected(self.door.connected()), Focus::On);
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
        let lang = cx.lang;
        self.read_at = None;
        let door = &self.door;
        let done = match (act, self.selected()) {
            (Act::Back, _) => return cx.close(),
            (Act::Key('r'), Some(Row { name, status: Some(_), .. })) => {
                return HostingScreen::ask_to_remove(cx, door, name);
            }
            (Act::Answer('r'), Some(row)) if cx.organises_class() => {
                return cx.in_class(ClassAct::Remove(row.player));
            }
            (Act::Key('b'), _) => return cx.open(ComingBack::new(door.clone())),
            (Act::Key('p'), _) => {
                return cx.open(Dialog::notice(lang, lang.about_host_page(door.host_address())));
            }
            (Act::Key('n'), _) => {
                return cx.open(Dialog::confirm(lang, lang.ask_change_code(), lang.change_code_key(), 'n'));
            }
            (Act::Key('s'), _) if has_asked_about_guests(cx, 's') => return,
            (Act::Key('s') | Act::Answer('s'), _) => {
                cx.server = None;
                return cx.close();
            }
            (Act::Key('r'), Some(row)) => door.readmit(row.player),
            (Act::Answer('r'), Some(row)) => door.remove(row.player),
            (Act::Key('c'), _) if door.is_closed() => door.reopen(),
            (Act::Key('c'), _) => door.close(),
            (Act::Answer('n'), _) => door.change_code(),
            _ => {
                self.selection.opened(act, self.rows.len());
                return;
            }
        };
        if let Err(error) = done {
            cx.warn(error);
        }
    }

    /// The list stands still under a question, so that the answer is about the guest who was named.
    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let is_fresh = self.read_at.is_some_and(|at| cx.since(at) < LOOK_EVERY / 2);
        if layer == Layer::Covered || is_fresh || !cx.is_loaded {
            return;
        }
        self.read_at = Some(cx.now);
        let selected = self.selected().map(|row| row.player);
        self.rows.clear();
        for caller in self.door.callers() {
            self.rows.push(Row { player: caller.player, name: caller.name, status: Some(caller.status) });
        }
        for (player, name) in self.door.everyone_removed() {
            self.rows.push(Row { player, name, status: None });
        }
        self.selection.at = self.rows.iter().position(|row| Some(row.player) == selected).unwrap_or(0);
    }
}
