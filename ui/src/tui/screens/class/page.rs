//! A class's page. A student sees its seats, and the organiser runs it from here.

use parlor_node::client::Roll;
use parlor_protocol::replica::{ClassAct, Uncounted, WhichSeat};
use ratatui::layout::Rect;

use super::forms;
use super::founding::{self, Codes};
use super::lists::{List, Row};
use crate::text::Lang;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Reading, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::form::turn;
use crate::tui::screens::menu::{Menu, item};
use crate::tui::screens::player::PlayerPage;
use crate::tui::screens::{hosting, replay};
use crate::tui::widgets::list::Selection;
use crate::tui::widgets::tabs;

#[derive(Default)]
struct ClassPage {
    reading: Reading<Option<Roll>>,
    roll: Option<Roll>,
    tab: usize,
    rows: Vec<Row>,
    selection: Selection,
    /// What a yes to the open question does.
    asked: Option<ClassAct>,
}

/// Opens the page, or outside a class the ways into one.
pub(crate) fn open(cx: &mut Context) {
    if cx.class_room().is_some() {
        return cx.open(ClassPage::default());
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

impl ClassPage {
    fn list(&self, cx: &Context) -> List {
        if cx.organises_class() { List::ALL[self.tab] } else { List::Seats }
    }

    fn confirm(&mut self, cx: &mut Context, question: String, answer: String, act: ClassAct) {
        self.asked = Some(act);
        cx.open(Dialog::confirm(cx.lang, question, answer, 'y'));
    }

    fn act_on_row(&mut self, cx: &mut Context, row: Row, act: Act) {
        let lang = cx.lang;
        match (act, row) {
            (Act::Enter, Row::Seat(seat)) => cx.open(PlayerPage::new(seat.holder())),
            (Act::Enter, Row::Match(result) | Row::Unsettled(result)) => replay::open(cx, result.record),
            (Act::Key('w'), Row::Unsettled(result)) if result.awarded => {
                cx.in_class(ClassAct::Award(result.id, None))
            }
            (Act::Key('w'), Row::Unsettled(result)) => cx.open(forms::award_form(cx, &result)),
            (Act::Enter, Row::Waiting(waiting)) if waiting.namesakes.is_empty() => {
                cx.in_class(waiting.admit(WhichSeat::Own))
            }
            (Act::Enter, Row::Waiting(waiting)) => cx.open(forms::namesake_form(lang, waiting)),
            (Act::Enter, Row::Stranger(player, name)) => cx.open(forms::admit_form(lang, player, &name)),
            (Act::Key('n'), Row::Seat(seat)) => cx.open(forms::rename_form(lang, seat.holder(), seat.name())),
            (Act::Key('s'), Row::Seat(seat)) => {
                cx.in_class(ClassAct::Silence(seat.holder(), !seat.is_silenced()))
            }
            (Act::Key('u'), Row::Removed(player, _)) => cx.in_class(ClassAct::Restore(player)),
            (Act::Key('v'), Row::Match(result)) => {
                cx.in_class(ClassAct::Void(vec![result.id], result.uncounted != Some(Uncounted::Void)));
            }
            (Act::Key('v') | Act::Enter, Row::Suspect(suspect)) => {
                let ([first, second], matches) = (&suspect.names, suspect.matches());
                self.confirm(
                    cx,
                    lang.ask_void(matches.len(), first, second),
                    lang.void(),
                    ClassAct::Void(matches, true),
                );
            }
            (Act::Key('r'), row) => {
                if let Some((player, name)) = row.person() {
                    self.confirm(
                        cx,
                        lang.ask_remove_from_class(name),
                        lang.remove(),
                        ClassAct::Remove(player),
                    );
                }
            }
            _ => {}
        }
    }
}

impl Screen for ClassPage {
    fn title(&self, cx: &Context) -> String {
        cx.lang.class()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        let mut keys = vec![bind(Act::Back, lang.back())];
        let new_code = key('e', lang.new_code());
        let Some(roll) = &self.roll else { return keys.into_iter().chain([new_code]).collect() };
        if cx.organises_class() {
            keys.push(bind(Act::Left, lang.switch_list()));
            if self.list(cx) == List::Waiting && !roll.waiting.is_empty() {
                keys.push(key('a', lang.admit_all()));
            }
            keys.extend(self.rows.get(self.selection.at).into_iter().flat_map(|it| keys_for(lang, it)));
            keys.push(key('c', lang.show_code()));
            keys.push(key('t', if roll.class.chat { lang.turn_chat_off() } else { lang.turn_chat_on() }));
            keys.push(key('f', lang.create_another_class()).quiet());
            keys.push(new_code.quiet());
        } else {
            keys.extend([bind(Act::Enter, lang.their_page()), new_code]);
        }
        keys.push(bind(Act::Down, lang.choose()).quiet());
        keys
    }

    fn subject(&self, _: &Context, act: Act) -> String {
        match (act, &self.roll) {
            (Act::Key('a'), Some(roll)) => format!("{:?}", roll.admit_all()),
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
        let Some(roll) = &self.roll else {
            return notice(
                canvas,
                area,
                if self.reading.is_pending() { lang.loading() } else { lang.class_not_here() },
            );
        };
        let (top, rest) = rows(centred(area, 124, area.height), 1);
        let title = if cx.organises_class() {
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
        let roll = match (act, &self.roll) {
            (Act::Back, _) => return cx.close(),
            (Act::Key('e'), _) => return cx.open(forms::new_code_form(cx.lang)),
            (_, Some(roll)) => roll,
            (_, None) => return,
        };
        match act {
            Act::Left | Act::BackTab => self.tab = turn(self.tab, List::ALL.len(), Act::Left),
            Act::Right | Act::Tab => self.tab = turn(self.tab, List::ALL.len(), Act::Right),
            Act::Choose(tab) => self.tab = tab,
            Act::Key('f') => match hosting::would_cut_guests_off(cx) {
                Some(why_not) => cx.say(why_not),
                None => cx.open(founding::form(cx)),
            },
            Act::Key('c') => {
                if let Some(room) = cx.node.room().cloned() {
                    cx.open(Codes::of(room));
                }
            }
            Act::Key('t') => cx.in_class(ClassAct::Chat(!roll.class.chat)),
            Act::Key('a') => {
                cx.in_class(roll.admit_all());
                if roll.waiting.iter().any(|waiting| !waiting.namesakes.is_empty()) {
                    cx.say(cx.lang.admit_all_skips());
                }
            }
            Act::Answer(_) => {
                if let Some(act) = self.asked.take() {
                    cx.in_class(act);
                }
            }
            // A click only selects, since Enter on most rows does something.
            Act::Pick(at) => self.selection.at = at,
            act if self.selection.steer(act, self.rows.len()) => {}
            act => {
                if let Some(row) = self.rows.get(self.selection.at).cloned() {
                    self.act_on_row(cx, row, act);
                }
            }
        }
    }

    /// The selection stays on its row as others come and go.
    fn update(&mut self, cx: &mut Context, layer: Layer) {
        if layer == Layer::Covered {
            return;
        }
        let viewer = cx.view().me();
        if let Some(roll) = self.reading.poll(cx, move |node| Roll::read(node, viewer)) {
            self.roll = roll;
        }
        let rows = self.roll.as_ref().map_or(Vec::new(), |roll| self.list(cx).rows(roll, cx.view()));
        let selected = self.rows.get(self.selection.at).map(Row::id);
        let moved_to = selected.and_then(|selected| rows.iter().position(|row| row.id() == selected));
        self.selection.at = moved_to.unwrap_or(self.selection.at).min(rows.len().saturating_sub(1));
        self.rows = rows;
    }
}
