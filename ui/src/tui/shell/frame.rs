//! What surrounds every screen: the header, the challenge banner, the note and the keys.

use std::time::Duration;

use parlor_node::app::frame::Banner;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::app::App;
use crate::text::Columns;
use crate::tui::act::Act;
use crate::tui::context::ScreenKind;
use crate::tui::draw::{Align, Canvas, Focus, centred, columns, rows, wrap};
use crate::tui::widgets::clock::seconds_left;

const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 24;
const FADE: Duration = Duration::from_millis(140);

type Shown = (String, Vec<(Act, String)>, Option<Duration>);

/// What drawing found out.
pub(super) struct Drawn {
    pub(super) redraw_in: Option<Duration>,
    pub(super) cursor: Option<Position>,
}

impl App {
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Drawn {
        let area = buffer.area;
        let mut canvas = Canvas::new(self.cx.lang, buffer, &self.theme, self.pointer);
        canvas.names = Some(self.cx.naming.names());
        if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
            let message = self.cx.lang.more_room(area.width, area.height, MIN_WIDTH, MIN_HEIGHT);
            let height = wrap(&message, area.width).len() as u16;
            canvas.paragraph(centred(area, area.width, height), &message, self.theme.plain(), Align::Centre);
        } else {
            self.draw_screens(&mut canvas, area);
        }
        let fade =
            self.fading_since.and_then(|since| self.cx.progress(since, FADE)).filter(|_| self.theme.solid);
        if fade.is_some() {
            canvas.animate();
        }
        if self.cx.door.is_some() {
            canvas.redraw_after(parlor_node::app::hosting::LOOK_EVERY);
        }
        if let Some(at) = self.cx.app.wake_at() {
            canvas.redraw_after(at.saturating_duration_since(self.cx.now));
        }
        if let Some((_, due)) = &self.waiting {
            canvas.redraw_after(due.saturating_duration_since(self.cx.now));
        }
        let drawn = Drawn { redraw_in: canvas.redraw_in, cursor: canvas.cursor };
        let targets = canvas.targets;
        self.see_targets(targets, buffer);
        self.theme.finish(buffer, fade.map_or(1.0, |share| 0.3 + 0.7 * share));
        drawn
    }

    fn draw_screens(&self, canvas: &mut Canvas, area: Rect) {
        let (page, footer) = rows(area, area.height - 1);
        let (header, body) = rows(page, 1);
        let base = self.stack.iter().rposition(|screen| screen.role() != ScreenKind::Overlay).unwrap_or(0);
        let title = self.stack[base].title(&self.cx);
        let pointer = canvas.pointer;
        let covered = base + 1 < self.stack.len();
        canvas.pointer = pointer.filter(|_| !covered);
        if !title.is_empty() {
            self.draw_header(canvas, header, &title);
        }
        if self.cx.is_held() {
            let words = format!("{}\n\n{}", canvas.lang.class_is_held(), canvas.lang.about_being_held());
            canvas.paragraph(
                centred(body, 70, 4),
                &words,
                self.theme.strong(self.theme.accent),
                Align::Centre,
            );
        } else {
            self.stack[base].draw(&self.cx, canvas, if title.is_empty() { page } else { body });
        }
        if covered {
            canvas.veil();
            canvas.pointer = pointer;
            self.top().draw(&self.cx, canvas, body);
        }
        self.draw_footer(canvas, footer);
        self.draw_banner(canvas, header);
        self.draw_note(canvas, body);
    }

    fn draw_header(&self, canvas: &mut Canvas, area: Rect, title: &str) {
        let theme = &self.theme;
        let cx = &self.cx;
        canvas.clear(area, theme.raised);
        let end = canvas.put(area.x + 1, area.y, "Parlor", theme.strong(theme.accent));
        let room = canvas.lang.present_place(cx);
        let status = Vec::from_iter(room.into_iter().chain([cx.shown_name()])).join(" · ") + " ";
        let rest = columns(area, end, 2).1;
        let (left, right) = columns(rest, rest.width.saturating_sub(status.columns() as u16 + 1), 1);
        canvas.line(left, 0, title, theme.strong(theme.text), Align::Left);
        canvas.line(right, 0, &status, theme.faint(), Align::Right);
    }

    fn draw_footer(&self, canvas: &mut Canvas, area: Rect) {
        let theme = &self.theme;
        canvas.clear(area, theme.raised);
        let hint = |canvas: &mut Canvas, x: u16, key: &str, label: &str, act: Act| {
            let place = Rect::new(x, area.y, (key.columns() + 1 + label.columns()) as u16, 1);
            let group = matches!(act, Act::Up | Act::Down | Act::Left | Act::Right);
            if !group && canvas.target(place, act) {
                canvas.style(place, theme.ground(theme.chosen));
            }
            let end = canvas.put(x, area.y, key, theme.strong(theme.accent));
            canvas.put(end + 1, area.y, label, theme.plain())
        };
        let key = if self.top().is_typing(&self.cx) { "F1" } else { "?" };
        let label = canvas.lang.help();
        let limit = area.right() - (key.columns() + label.columns()) as u16 - 2;
        hint(canvas, limit, key, &label, Act::Help);
        let mut x = area.x + 1;
        for binding in self.top().keys(&self.cx).iter().filter(|binding| !binding.quiet) {
            let key = binding.act.name();
            if x + (key.columns() + binding.label.columns()) as u16 + 2 <= limit {
                x = hint(canvas, x, &key, &binding.label, binding.act) + 2;
            }
        }
    }

    /// What waits for the player: its words, its buttons, and how long it lasts.
    fn banner(&self) -> Option<Shown> {
        let lang = self.cx.lang;
        let (view, now) = (self.cx.view(), self.cx.now);
        if view.is_paused() {
            return Some((lang.play_is_paused(), Vec::new(), None));
        }
        let banner = self.cx.banner().filter(|banner| !matches!(banner, Banner::Playing))?;
        let (message, [yes, no]) = lang.banner(banner);
        let buttons = [banner.yes().map(|_| (Act::Accept, yes)), banner.no().map(|_| (Act::Decline, no))];
        let left = match banner {
            Banner::Invited(open) | Banner::Challenging(open) => Some(open.left(now)),
            Banner::Seeking(_) | Banner::Playing | Banner::Party | Banner::NextMatch(_) => None,
        };
        Some((message, buttons.into_iter().flatten().collect(), left))
    }

    /// It takes the header's row, where no game has anything to click, and keys that none uses. Words
    /// that don't fit beside the buttons go on in the row below.
    fn draw_banner(&self, canvas: &mut Canvas, area: Rect) {
        let theme = &self.theme;
        let Some((message, buttons, left)) = self.banner() else { return };
        canvas.clear(area, theme.back);
        canvas.target(area, Act::Nothing);
        let width: u16 = buttons.iter().map(|(act, label)| Canvas::button_width(&act.name(), label)).sum();
        let (words, mut rest) = columns(area, area.width - width, 0);
        canvas.style(words, theme.ground(theme.accent));
        let style = theme.strong(theme.back);
        let (words, timer) = columns(words, words.width - 3, 0);
        let first = wrap(&message, words.width - 2).into_iter().next().unwrap_or_default();
        canvas.line(words, 0, &format!(" {first}"), style, Align::Left);
        if let Some(more) = message.strip_prefix(&first).map(str::trim).filter(|more| !more.is_empty()) {
            let below = Rect { y: area.y + 1, width: (more.columns() as u16 + 2).min(area.width), ..area };
            canvas.clear(below, theme.back);
            canvas.target(below, Act::Nothing);
            canvas.style(below, theme.ground(theme.accent));
            canvas.line(below, 0, &format!(" {more}"), style, Align::Left);
        }
        if let Some(left) = left {
            let seconds = seconds_left(canvas, left);
            canvas.line(timer, 0, &format!("{seconds:>2}"), style, Align::Left);
        }
        for (act, label) in buttons {
            rest.x = canvas.button(rest.as_position(), &act.name(), &label, Focus::Off, act);
        }
    }

    fn draw_note(&self, canvas: &mut Canvas, body: Rect) {
        let Some((note, until)) = &self.cx.note else { return };
        canvas.redraw_after(until.saturating_duration_since(self.cx.now));
        let lines = wrap(note, 74);
        let width = lines.iter().map(|line| line.columns()).max().unwrap_or(0) as u16 + 4;
        let height = (lines.len() as u16).min(4);
        let area = centred(rows(body, body.height - height).1, width, height);
        canvas.clear(area, self.theme.back);
        canvas.style(area, self.theme.ground(self.theme.chosen));
        for (line, row) in lines.iter().zip(0..) {
            canvas.line(area, row, line, self.theme.strong(self.theme.text), Align::Centre);
        }
    }
}
