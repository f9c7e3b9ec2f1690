//! Founding a class, and the page that shows its codes.

use parlor_node::calendar::Calendar;
use parlor_node::{Error, Room, rooms};
use parlor_protocol::{ClassCode, Name, RecoveryCode};
use ratatui::layout::{Position, Rect};

use crate::text;
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::context::{Context, Layer, Screen};
use crate::tui::draw::{Align, Canvas, Focus, centred, rows};
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::form::{Form, later};
use crate::tui::widgets::field::Field;
use parlor_node::app::Task;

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
            cx.open(Codes { room: class.room, recovery: Some(class.recovery), replacing: None });
            if let Err(error) = kept {
                cx.warn(error);
            }
        })
    });
    form.field(lang.class_name(), Field::new(48)).note(lang.about_create_class(text::zone_name(utc_offset)))
}

/// What students need. Just after the founding it shows the recovery code too, and then leads into the class.
pub(super) struct Codes {
    room: Room,
    recovery: Option<RecoveryCode>,
    replacing: Option<Task<Result<ClassCode, Error>>>,
}

impl Codes {
    pub(super) fn of(room: Room) -> Codes {
        Codes { room, recovery: None, replacing: None }
    }
}

impl Screen for Codes {
    fn title(&self, cx: &Context) -> String {
        cx.lang.class_code()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let lang = cx.lang;
        match (&self.recovery, &self.replacing) {
            (Some(_), _) => vec![key('y', lang.written_down())],
            (None, Some(_)) => Vec::new(),
            (None, None) => vec![bind(Act::Back, lang.back()), key('r', lang.replace_code())],
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let lang = cx.lang;
        let theme = canvas.theme;
        let area = centred(area, 68, if self.recovery.is_some() { 19 } else { 8 });
        let (top, bottom) = rows(area, 8);
        let inner = canvas.panel(top, &lang.class_code(), Focus::On);
        let code = match self.replacing {
            Some(_) => lang.one_moment(),
            None => self.room.class_code().map(ToString::to_string).unwrap_or_default(),
        };
        canvas.line(inner, 1, &lang.give_students(), theme.faint(), Align::Centre);
        canvas.line(inner, 3, &self.room.name().to_string(), theme.strong(theme.text), Align::Centre);
        canvas.line(inner, 4, &code, theme.strong(theme.accent), Align::Centre);
        let Some(recovery) = &self.recovery else { return };
        let inner = canvas.panel(bottom, &lang.recovery_code(), Focus::Off);
        canvas.line(inner, 1, &recovery.to_string(), theme.strong(theme.bad), Align::Centre);
        canvas.paragraph(rows(inner, 3).1, &lang.write_recovery_down(), theme.plain(), Align::Centre);
        let label = lang.written_down();
        let at = Position::new(centred(inner, Canvas::button_width("y", &label), 1).x, inner.bottom() - 2);
        canvas.button(at, "y", &label, Focus::Off, Act::Key('y'));
    }

    fn act(&mut self, cx: &mut Context, act: Act) {
        let lang = cx.lang;
        match (act, &self.recovery) {
            (Act::Key('y'), Some(_)) if cx.arrival.deliberate => cx.enter_room(Some(self.room.clone())),
            _ if self.replacing.is_some() => {}
            (Act::Back | Act::Enter, None) => cx.close(),
            (Act::Key('r'), None) => {
                cx.open(Dialog::confirm(lang, lang.ask_replace_code(), lang.replace_code(), 'r'))
            }
            (Act::Answer('r'), None) => {
                self.replacing = cx.session.as_ref().map(|session| cx.spawn(session.replacing_class_code()));
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context, _: Layer) {
        match (Task::finish(&mut self.replacing), cx.node.room()) {
            (Some(Ok(_)), Some(room)) => {
                self.room = room.clone();
                cx.say(cx.lang.code_is_replaced());
            }
            (Some(Err(error)), _) => cx.warn(error),
            _ => {}
        }
    }
}
