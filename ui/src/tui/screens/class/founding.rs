//! Founding a class, and the page that shows its codes.

use parlor_node::app::Place;
use parlor_node::app::class::{Action, Class, View};
use parlor_node::client::Calendar;
use parlor_node::{Error, Room, rooms};
use parlor_protocol::{Name, RecoveryCode};
use ratatui::layout::{Position, Rect};

use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::form::{Form, later};
use crate::tui::widgets::field::Field;

pub(super) fn form(cx: &Context) -> Form {
    let lang = cx.lang;
    let utc_offset =
        Calendar::at((cx.surroundings.wall_clock)(), None, cx.surroundings.zone.clone()).utc_offset();
    let form = Form::new(lang.create_class(), lang.create(), move |form, cx| {
        let name = Name::new(form.text(0).trim())?;
        let founding = cx.session.as_ref().ok_or(Error::Stopped)?.founding(name, utc_offset);
        later(founding, |cx, class| {
            let noted = cx.session.as_mut().map_or(Ok(()), |session| session.become_organiser());
            // Even if the program ends at the next page, the code isn't lost.
            let kept = noted.and(rooms::remember(cx.node.folder(), Some(&class.room)));
            cx.open(Codes::Founded(class.room, class.recovery));
            if let Err(error) = kept {
                cx.warn(error);
            }
        })
    });
    form.field(lang.class_name(), Field::new(48)).note(lang.about_create_class(text::zone_name(utc_offset)))
}

/// What students need.
pub(super) enum Codes {
    /// Those of the class that the node is in.
    Shown,
    /// Those of a new one, with its recovery code. It then leads into that class.
    Founded(Room, RecoveryCode),
}

fn is_replacing(cx: &Context) -> bool {
    matches!(cx.view_of::<Class>(), Some(View::Organiser(desk)) if desk.is_replacing_code)
}

impl Screen for Codes {
    fn place(&self) -> Option<Place> {
        matches!(self, Codes::Shown).then_some(Place::Class)
    }

    fn title(&self, cx: &Context) -> String {
        cx.lang.class_code()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        match self {
            Codes::Founded(..) => vec![key('y', lang.written_down())],
            Codes::Shown if is_replacing(cx) => Vec::new(),
            Codes::Shown => vec![bind(Act::Back, lang.back()), key('r', lang.replace_code())],
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let (room, recovery) = match (self, cx.node.room()) {
            (Codes::Founded(room, recovery), _) => (room, Some(recovery)),
            (Codes::Shown, Some(room)) if matches!(cx.view_of::<Class>(), Some(View::Organiser(_))) => {
                (room, None)
            }
            (Codes::Shown, _) => return,
        };
        let area = centred(area, 68, if recovery.is_some() { 19 } else { 8 });
        let (top, bottom) = rows(area, 8);
        let inner = canvas.panel(top, &lang.class_code(), Focus::On);
        let code = match is_replacing(cx) {
            true => lang.one_moment(),
            false => room.class_code().map(ToString::to_string).unwrap_or_default(),
        };
        canvas.line(inner, 1, &lang.give_students(), theme.faint(), Align::Centre);
        canvas.line(inner, 3, &room.name().to_string(), theme.strong(theme.text), Align::Centre);
        canvas.line(inner, 4, &code, theme.strong(theme.accent), Align::Centre);
        let Some(recovery) = recovery else { return };
        let inner = canvas.panel(bottom, &lang.recovery_code(), Focus::Off);
        canvas.line(inner, 1, &recovery.to_string(), theme.strong(theme.bad), Align::Centre);
        canvas.paragraph(rows(inner, 3).1, &lang.write_recovery_down(), theme.plain(), Align::Centre);
        let label = lang.written_down();
        let at = Position::new(centred(inner, Canvas::button_width("y", &label), 1).x, inner.bottom() - 2);
        canvas.button(at, "y", &label, Focus::Off, Act::Key('y'));
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        match (act, self) {
            (Act::Key('y'), Codes::Founded(room, _)) if cx.arrival.deliberate => {
                cx.enter_room(Some(room.clone()))
            }
            (Act::Back | Act::Enter, Codes::Shown) if !is_replacing(cx) => cx.close(),
            (Act::Key('r'), Codes::Shown) => cx.act(Action::ReplaceCode),
            _ => {}
        }
    }
}
