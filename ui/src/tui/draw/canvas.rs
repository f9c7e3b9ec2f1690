//! One frame. Drawing on it also notes what can be clicked, and when to draw again.

use std::borrow::Cow;
use std::time::Duration;

use parlor_node::client::ShortNames;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::{Theme, wrap};
use crate::text::{Columns, Lang, plain};
use crate::tui::act::Act;

pub(crate) const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// Whether a panel, a row, a field or a button stands out as the one that has the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Focus {
    On,
    Off,
}

impl Focus {
    pub(crate) fn when(condition: bool) -> Focus {
        if condition { Focus::On } else { Focus::Off }
    }

    pub(crate) fn is_on(self) -> bool {
        self == Focus::On
    }
}

/// Everything is clipped to the frame, so no size of window can make a screen panic.
pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(crate) theme: &'a Theme,
    pub(crate) lang: Lang,
    pub(crate) names: Option<&'a ShortNames>,
    pub(crate) pointer: Option<Position>,
    /// What a click does where. Later ones lie on top.
    pub(crate) targets: Vec<(Rect, Act)>,
    pub(crate) redraw_in: Option<Duration>,
    pub(crate) cursor: Option<Position>,
}

pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Splits an area after its first rows.
pub(crate) fn rows(area: Rect, first: u16) -> (Rect, Rect) {
    let height = first.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// Splits an area after its first columns, and leaves a gap.
pub(crate) fn columns(area: Rect, first: u16, gap: u16) -> (Rect, Rect) {
    let width = first.min(area.width);
    let skipped = (first + gap).min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + skipped, width: area.width - skipped, ..area })
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        lang: Lang,
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        pointer: Option<Position>,
    ) -> Canvas<'a> {
        buffer.set_style(buffer.area, theme.plain().bg(theme.back));
        Canvas {
            buffer,
            theme,
            lang,
            names: None,
            pointer,
            targets: Vec::new(),
            redraw_in: None,
            cursor: None,
        }
    }

    pub(crate) fn redraw_after(&mut self, delay: Duration) {
        self.redraw_in = Some(self.redraw_in.map_or(delay, |sooner| sooner.min(delay)));
    }

    pub(crate) fn animate(&mut self) {
        self.redraw_after(FRAME);
    }

    /// Makes an area clickable, and gives whether the mouse is over it.
    pub(crate) fn target(&mut self, area: Rect, act: Act) -> bool {
        self.targets.push((area, act));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Writes text from a cell on, and gives the column after it.
    pub(crate) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.put_within(Rect::new(x, y, u16::MAX - x, 1), text, style)
    }

    fn put_within(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        if !self.buffer.area.contains(area.as_position()) {
            return area.x;
        }
        let mut x = area.x;
        let y = area.y;
        let right = area.right().min(self.buffer.area.right());
        for grapheme in plain(text).graphemes(true) {
            let width = u16::try_from(grapheme.columns()).unwrap_or(u16::MAX);
            if width > right - x {
                break;
            }
            if width == 0 {
                continue;
            }
            self.erase_overhang(x, y);
            // The cells under a wide letter show again if something is drawn over its first.
            let blank = self.buffer[(x, y)].set_symbol(" ").set_style(style).clone();
            for under in x + 1..x + width {
                self.buffer[(under, y)] = blank.clone();
            }
            self.buffer[(x, y)].set_symbol(grapheme);
            x += width;
        }
        x
    }

    /// Erases a wide letter that reaches into this cell from the left, since half can't be shown.
    fn erase_overhang(&mut self, x: u16, y: u16) {
        let letter = (self.buffer.area.x..x).rfind(|left| self.buffer[(*left, y)].symbol() != " ");
        if let Some(left) = letter
            && self.buffer[(left, y)].symbol().columns() > usize::from(x - left)
        {
            self.buffer[(left, y)].set_symbol(" ");
        }
    }

    /// A text that is wider than so many columns, with any student's name in it as short as it must be.
    pub(crate) fn shortened<'t>(&self, text: &'t str, width: u16) -> Cow<'t, str> {
        let fits = |text: &str| text.columns() <= usize::from(width);
        let Some(names) = self.names.filter(|_| !fits(text)) else { return text.into() };
        let short = names.short(text);
        if fits(&short) { short.into() } else { names.shortest(text).into() }
    }

    /// Writes text on one row of an area. What doesn't fit, even with short names, ends in an ellipsis.
    pub(crate) fn line(&mut self, area: Rect, row: u16, text: &str, style: Style, align: Align) {
        if row >= area.height || area.width == 0 {
            return;
        }
        let y = area.y + row;
        let text = &*self.shortened(text, area.width);
        let width = text.columns();
        let Some(spare) = usize::from(area.width).checked_sub(width) else {
            let end = self.put_within(Rect::new(area.x, y, area.width - 1, 1), text, style);
            self.put(end, y, "…", style);
            return;
        };
        let indent = match align {
            Align::Left => 0,
            Align::Centre => spare as u16 / 2,
            Align::Right => spare as u16,
        };
        self.put_within(Rect::new(area.x + indent, y, area.width - indent, 1), text, style);
    }

    /// Writes a paragraph from the top of an area, and gives the area below it.
    pub(crate) fn paragraph(&mut self, area: Rect, text: &str, style: Style, align: Align) -> Rect {
        let lines = wrap(text, area.width);
        for (line, row) in lines.iter().zip(0..area.height) {
            self.line(area, row, line, style, align);
        }
        rows(area, lines.len().min(area.height.into()) as u16).1
    }

    pub(crate) fn style(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Erases an area, down to that background.
    pub(crate) fn clear(&mut self, area: Rect, back: Color) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        for y in area.top()..area.bottom() {
            self.erase_overhang(area.x, y);
        }
        Clear.render(area, self.buffer);
        self.style(area, self.theme.plain().bg(back));
    }

    /// Pushes all that is drawn into the background, and makes it unclickable.
    pub(crate) fn veil(&mut self) {
        self.targets.clear();
        self.cursor = None;
        for cell in &mut self.buffer.content {
            cell.fg = super::blend(self.theme.back, cell.fg, 0.4);
            cell.bg = super::blend(self.theme.back, cell.bg, 0.4);
        }
    }

    pub(crate) fn outline(&mut self, area: Rect, colour: Color) {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(Style::new().fg(colour));
        block.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws a rounded panel, and gives the area inside it.
    pub(crate) fn panel(&mut self, area: Rect, title: &str, focus: Focus) -> Rect {
        let theme = self.theme;
        self.clear(area, theme.back);
        self.outline(area, if focus.is_on() { theme.accent } else { theme.line });
        let inner = area.inner(ratatui::layout::Margin::new(2, 1));
        if !title.is_empty() {
            let style = theme.strong(if focus.is_on() { theme.accent } else { theme.text });
            let edge = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
            self.line(edge, 0, &format!(" {title} "), style, Align::Left);
        }
        inner
    }

    /// Prepares a row of a list, and gives the area for its text.
    pub(crate) fn row(&mut self, area: Rect, focus: Focus, act: Act) -> Rect {
        let theme = self.theme;
        let hovered = self.target(area, act);
        if focus.is_on() {
            self.style(area, theme.ground(theme.chosen));
            self.line(area, 0, "►", theme.strong(theme.accent), Align::Left);
        } else if hovered && theme.solid {
            self.style(area, theme.ground(theme.raised));
        }
        columns(area, 0, 2).1
    }

    pub(crate) fn button_width(key: &str, label: &str) -> u16 {
        (key.columns() + usize::from(!key.is_empty()) + label.columns() + 4) as u16
    }

    /// Draws a button that shows its key, and gives the column after it.
    pub(crate) fn button(&mut self, at: Position, key: &str, label: &str, focus: Focus, act: Act) -> u16 {
        let theme = self.theme;
        let area = Rect::new(at.x, at.y, Canvas::button_width(key, label), 1);
        let lit = self.target(area, act) || focus.is_on();
        self.clear(area, if lit { theme.chosen } else { theme.raised });
        if !theme.solid {
            self.put(at.x, at.y, "[", theme.plain());
            self.put(area.right() - 1, at.y, "]", theme.plain());
            self.style(area, if lit { theme.ground(theme.chosen) } else { Style::new() });
        }
        if focus.is_on() {
            self.put(at.x + 1, at.y, "►", theme.strong(theme.accent));
        }
        let end =
            self.put(at.x + 2, at.y, key, theme.strong(theme.accent).add_modifier(Modifier::UNDERLINED));
        self.put(end + u16::from(!key.is_empty()), at.y, label, theme.plain());
        area.right()
    }

    /// A bar across the area's first row, filled from the left.
    pub(crate) fn bar(&mut self, area: Rect, share: f32, colour: Color) {
        let filled = (f32::from(area.width) * share.clamp(0.0, 1.0)).ceil() as usize;
        let (full, empty) = if self.theme.solid { ("━", "━") } else { ("█", "░") };
        self.line(area, 0, &empty.repeat(area.width.into()), Style::new().fg(self.theme.raised), Align::Left);
        self.line(area, 0, &full.repeat(filled), Style::new().fg(colour), Align::Left);
    }

    /// Colours half a cell. `y` counts half rows, so a pixel is about square.
    pub(crate) fn pixel(&mut self, x: u16, y: u16, colour: Color) {
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        let upper = y.is_multiple_of(2);
        if !self.theme.solid {
            let symbol = match (cell.symbol(), upper) {
                ("█", _) | ("▄", true) | ("▀", false) => "█",
                (_, true) => "▀",
                (_, false) => "▄",
            };
            cell.set_symbol(symbol).set_fg(colour);
            return;
        }
        let mut halves = [cell.bg, if cell.symbol() == "▄" { cell.fg } else { cell.bg }];
        halves[usize::from(!upper)] = colour;
        // A background has no gaps between rows, as a full block has in some fonts.
        cell.set_symbol(if halves[0] == halves[1] { " " } else { "▄" }).set_bg(halves[0]).set_fg(halves[1]);
        cell.modifier = Modifier::empty();
    }

    /// Fills a rectangle of pixels.
    pub(crate) fn block(&mut self, pixels: Rect, colour: Color) {
        for at in pixels.positions() {
            self.pixel(at.x, at.y, colour);
        }
    }
}
