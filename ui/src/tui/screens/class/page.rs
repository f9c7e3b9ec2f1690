//! A class's page. A student sees its seats, and the organiser runs it from here.

use parlor_node::app::Place;
use parlor_node::app::class::{Action, Class, Desk, View};
use parlor_node::client::Roll;
use parlor_protocol::replica::{Uncounted, WhichSeat};
use ratatui::layout::Rect;

use super::forms;
use super::founding::{self, Codes};
use super::lists::{List, Row};
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::form::turn;
use crate::tui::screens::menu::{Menu, item};
use crate::tui::screens::{hosting, sheets};
use crate::tui::widgets::list::Selection;
use crate::tui::widgets::tabs;

#[derive(Default)]
pub(crate) struct ClassScreen {
    tab: usize,
    rows: Vec<Row>,
    selection: Selection,
}

/// Opens the page, or outside a class the ways into one.
pub(crate) fn open(cx: &mut Context) {
    if cx.class_room().is_some() {
        return cx.go(Place::Class);
    }
    cx.open(Menu::new(Lang::class, |cx| {
        let why_not = hosting::would_cut_guests_off(cx);
        vec![
            item('j', cx.lang.join_class(), |cx| cx.open(forms::join_form(cx.lang)))
                .disabled(why_not.clone()),
            item('n', cx.lang.create_class(), |cx| cx.open(founding::form(cx))).disabled(why_not),
        ]
    }));
}

fn keys_for(lang: Lang, row: &Row) -> Vec<Binding> {
    let remove = key('r', lang.remove());
    match row {
        Row::Waiting(_) | Row::Stranger(..) => vec![bind(Act::Enter, lang.admit()), remove],
        Row::Seat(seat) => {
            let silence = key('s', if seat.is_silenced() { lang.let_speak() } else { lang.silence() });
            vec![key('n', lang.rename()), silence, remove, bind(Act::Enter, lang.their_page()).quiet()]
        }
        Row::Suspect(_) => vec![key('v', lang.void_these())],
        Row::Unsettled(result) => {
            let award = key('w', if result.awarded { lang.undo_award() } else { lang.award() });
            vec![award, bind(Act::Enter, lang.replay())]
        }
        Row::Match(result) => {
            let void =
                key('v', if result.uncounted == Some(Uncounted::Void) { lang.unvoid() } else { lang.void() });
            vec![void, bind(Act::Enter, lang.replay())]
        }
        Row::Removed(..) => vec![key('u', lang.restore())],
    }
}

fn act_on_row(cx: &mut Context, row: Row, act: Act) {
    let lang = cx.lang;
    let action = match (act, row) {
        (Act::Enter, Row::Seat(seat)) => return cx.go(Place::Player(seat.holder())),
        (Act::Enter, Row::Match(result) | Row::Unsettled(result)) => {
            return cx.go(Place::Replay(result.record));
        }
        (Act::Key('w'), Row::Unsettled(result)) if result.awarded => Action::Award(result.id, None),
        (Act::Key('w'), Row::Unsettled(result)) => return cx.open(forms::award_form(cx, &result)),
        (Act::Enter, Row::Waiting(it)) if it.namesakes.is_empty() => {
            Action::Admit(it.applicant.player, WhichSeat::Own)
        }
        (Act::Enter, Row::Waiting(waiting)) => return cx.open(forms::namesake_form(lang, waiting)),
        (Act::Enter, Row::Stranger(player, name)) => return cx.open(forms::admit_form(lang, player, &name)),
        (Act::Key('n'), Row::Seat(seat)) => {
            return cx.open(forms::rename_form(lang, seat.holder(), seat.name()));
        }
        (Act::Key('s'), Row::Seat(seat)) => Action::Silence(seat.holder(), !seat.is_silenced()),
        (Act::Key('u'), Row::Removed(player, _)) => Action::Restore(player),
        (Act::Key('v'), Row::Match(result)) => {
            Action::Void(result.id, result.uncounted != Some(Uncounted::Void))
        }
        (Act::Key('v') | Act::Enter, Row::Suspect(suspect)) => Action::VoidPair(suspect.players),
        (_, row) => match row.player() {
            Some(player) if act == Act::Key('r') => Action::Remove(player),
            _ => return,
        },
    };
    cx.act(action);
}

fn desk(cx: &Context) -> Option<Desk<'_>> {
    if let View::Organiser(desk) = cx.view_of::<Class>()? { Some(desk) } else { None }
}

fn roll(cx: &Context) -> Option<&Roll> {
    match cx.view_of::<Class>()? {
        View::Student(roll) | View::Organiser(Desk { roll, .. }) => Some(roll),
        View::Loading | View::Absent | View::Deposed { .. } => None,
    }
}

/// Of the matches.
fn page(cx: &Context) -> usize {
    desk(cx).map_or(0, |desk| desk.matches.page)
}

impl ClassScreen {
    fn list(&self, cx: &Context) -> List {
        if desk(cx).is_some() { List::ALL[self.tab] } else { List::Seats }
    }
}

impl Screen for ClassScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Class)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = vec![bind(Act::Back, lang.back())];
        let new_code = key('e', lang.new_code());
        let Some(roll) = roll(cx) else { return keys.into_iter().chain([new_code]).collect() };
        if desk(cx).is_some() {
            keys.push(bind(Act::Left, lang.switch_list()));
            if self.list(cx) == List::Waiting && !roll.waiting.is_empty() {
                keys.push(key('a', lang.admit_all()));
            }
            keys.extend(self.rows.get(self.selection.at).into_iter().flat_map(|it| keys_for(lang, it)));
            if self.list(cx) == List::Matches {
                keys.extend(roll.has_older_results.then(|| key('o', lang.older_matches())));
                keys.extend((page(cx) > 0).then(|| key('y', lang.newer_matches())));
            }
            keys.push(key('c', lang.show_code()));
            keys.push(key('t', if roll.class.chat { lang.turn_chat_off() } else { lang.turn_chat_on() }));
            let events =
                if roll.class.rules.open_events { lang.only_i_open() } else { lang.let_students_open() };
            keys.push(key('l', events).quiet());
            keys.push(key('g', lang.gradebook()));
            keys.push(key('f', lang.create_another_class()).quiet());
            keys.push(new_code.quiet());
        } else {
            keys.extend([bind(Act::Enter, lang.their_page()), new_code]);
        }
        keys.push(bind(Act::Down, lang.choose()).quiet());
        keys
    }

    fn subject(&self, cx: &Context, act: Act) -> String {
        match (act, desk(cx)) {
            (Act::Key('a'), Some(desk)) => format!("{:?}", desk.admit_all),
            _ => self.rows.get(self.selection.at).map(Row::id).unwrap_or_default(),
        }
    }

    fn help(&self, cx: &Context) -> String {
        cx.lang.about_class()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let notice = |canvas: &mut Canvas, area: Rect, message: String| {
            canvas.paragraph(centred(area, 60, 3), &message, theme.faint(), Align::Centre);
        };
        let Some(roll) = roll(cx) else {
            return notice(
                canvas,
                area,
                if matches!(cx.view_of::<Class>(), Some(View::Absent)) {
                    lang.class_not_here()
                } else {
                    lang.loading()
                },
            );
        };
        let (top, rest) = rows(centred(area, 124, area.height), 1);
        let title = if desk(cx).is_some() {
            let right = tabs::draw(canvas, top, List::ALL.map(|list| list.name(lang, roll)), self.tab);
            if !roll.class.chat {
                canvas.line(right, 0, &(lang.chat_off() + " "), theme.strong(theme.bad), Align::Right);
            }
            String::new()
        } else {
            let line =
                cx.view().membership().map(|membership| lang.membership_line(membership)).unwrap_or_default();
            canvas.line(top, 0, &format!(" {line}"), theme.strong(theme.accent), Align::Left);
            List::Seats.name(lang, roll)
        };
        let inner = canvas.panel(rest, &title, Focus::On);
        if self.rows.is_empty() {
            notice(canvas, inner, self.list(cx).if_empty(lang));
        }
        let inner = Rect { x: inner.x - 1, width: inner.width + 1, ..inner };
        self.selection.draw(canvas, inner, self.rows.len(), Focus::On, |canvas, line, at| {
            self.rows[at].draw(cx, canvas, line)
        });
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match act {
            Act::Back => cx.close(),
            Act::Key('e') => cx.open(forms::new_code_form(cx.lang)),
            Act::Left | Act::BackTab => self.tab = turn(self.tab, List::ALL.len(), Act::Left),
            Act::Right | Act::Tab => self.tab = turn(self.tab, List::ALL.len(), Act::Right),
            Act::Choose(tab) => self.tab = tab,
            Act::Key('f') => match hosting::would_cut_guests_off(cx) {
                Some(why_not) => cx.say(why_not),
                None => cx.open(founding::form(cx)),
            },
            Act::Key('c') => cx.open(Codes::Shown),
            Act::Key('g') => cx.open(sheets::gradebook_form(cx)),
            Act::Key('t') => cx.act(Action::Chat(roll(cx).is_some_and(|roll| !roll.class.chat))),
            Act::Key('l') => {
                cx.act(Action::OpenEvents(roll(cx).is_some_and(|it| !it.class.rules.open_events)))
            }
            Act::Key('o') => cx.act(Action::Page(page(cx) + 1)),
            Act::Key('y') => cx.act(Action::Page(page(cx).saturating_sub(1))),
            Act::Key('a') => desk(cx).and_then(|desk| desk.admit_all).into_iter().for_each(|all| cx.act(all)),
            // A click only selects, since Enter on most rows does something.
            Act::Pick(at) => self.selection.at = at,
            act if self.selection.steer(act, self.rows.len()) => {}
            act => {
                if let Some(row) = self.rows.get(self.selection.at).cloned() {
                    act_on_row(cx, row, act);
                }
            }
        }
    }

    /// The selection stays on its row as others come and go.
    fn update(&mut self, cx: &mut Context, layer: Layer) {
        let Some(roll) = roll(cx).filter(|_| layer == Layer::Top) else { return };
        let rows = self.list(cx).rows(roll, &desk(cx).map(|desk| desk.strangers).unwrap_or_default());
        let selected = self.rows.get(self.selection.at).map(Row::id);
        let moved_to = selected.and_then(|selected| rows.iter().position(|row| row.id() == selected));
        self.selection.at = moved_to.unwrap_or(self.selection.at).min(rows.len().saturating_sub(1));
        self.rows = rows;
    }
}
