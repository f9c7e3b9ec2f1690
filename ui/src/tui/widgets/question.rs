//! A question, with a tile for each of its choices. A choice has a number and a shape as well as a colour.

use std::cell::Cell;

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use crate::text::Lang;
use crate::tui::act::{Act, Binding, key};
use crate::tui::draw::{Align, Canvas, Focus, GLYPH_HEIGHT, Theme, blend, centred, columns, rows, wrap};
use crate::tui::widgets::field::Field;

const SHAPES: [&str; 6] = ["▲", "♦", "●", "■", "★", "+"];
const ASCII_SHAPES: [&str; 6] = ["^", "%", "o", "#", "*", "+"];
/// The columns of a choice's number and shape.
pub(crate) const BADGE: u16 = 5;
/// The columns of a tile before its words, and after them.
const TILE_MARGINS: (u16, u16) = (10, 4);

pub(crate) struct Tile<'a> {
    pub(crate) text: &'a str,
    /// Marks the one that was chosen, or is right. It may be empty.
    pub(crate) sign: &'static str,
    pub(crate) is_faded: bool,
}

/// How far a question that is longer than the window has been scrolled. Only drawing knows how far it can be.
#[derive(Default)]
pub(crate) struct Scroll(Cell<usize>);

impl Scroll {
    pub(crate) fn steer(&mut self, act: Act) {
        match act {
            Act::Up => self.0.set(self.0.get().saturating_sub(1)),
            Act::Down => self.0.set(self.0.get() + 1),
            _ => {}
        }
    }
}

pub(crate) struct Question<'a> {
    pub(crate) text: &'a str,
    pub(crate) tiles: Vec<Tile<'a>>,
    /// Whether a click on a tile chooses it.
    pub(crate) can_choose: bool,
}

/// The key of a choice, by its position from 0.
fn key_of(at: usize) -> char {
    char::from_digit(at as u32 + 1, 10).unwrap_or('?')
}

/// The keys of so many choices. Each tile shows its own.
pub(crate) fn choice_keys(lang: Lang, count: usize) -> Vec<Binding> {
    (0..count).map(|at| key(key_of(at), lang.pick_choice()).quiet()).collect()
}

/// The position of the choice that an act is the key of.
pub(crate) fn choice_of(act: Act) -> Option<usize> {
    let Act::Key(key) = act else { return None };
    (key.to_digit(10)? as usize).checked_sub(1)
}

fn shape(theme: &Theme, at: usize) -> &'static str {
    (if theme.is_ascii() { ASCII_SHAPES } else { SHAPES })[at % SHAPES.len()]
}

/// A choice's number and shape in its colour, at the start of an area.
pub(crate) fn badge(canvas: &mut Canvas, area: Rect, at: usize) {
    let theme = canvas.theme;
    let (face, ink) = theme.choice(at);
    let style = if theme.solid { theme.strong(ink).bg(face) } else { theme.strong(face) };
    canvas.line(area, 0, &format!(" {} {} ", key_of(at), shape(theme, at)), style, Align::Left);
}

/// Writes a paragraph in the middle of an area.
pub(crate) fn in_the_middle(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let height = wrap(text, area.width).len() as u16;
    canvas.paragraph(centred(area, area.width, height), text, style, Align::Centre);
}

/// The field for a typed answer, under its label, at the foot of an area. Gives the area above.
pub(crate) fn answer_field(canvas: &mut Canvas, area: Rect, field: &Field, focus: Focus) -> Rect {
    let (above, foot) = rows(area, area.height.saturating_sub(5));
    let inner = canvas.panel(centred(foot, 60, 3), &canvas.lang.type_your_answer(), focus);
    field.draw(canvas, inner, focus);
    above
}

impl Tile<'_> {
    fn colours(&self, theme: &Theme, at: usize) -> (Color, Color) {
        let (face, ink) = theme.choice(at);
        match (self.is_faded, theme.solid) {
            (false, _) => (face, ink),
            (true, true) => (blend(theme.back, face, 0.2), theme.dim),
            (true, false) => (theme.line, theme.dim),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, at: usize) {
        let theme = canvas.theme;
        let (face, ink) = self.colours(theme, at);
        let inner = area.inner(Margin::new(0, 1));
        if theme.solid {
            canvas.block(Rect::new(area.x, 2 * area.y + 1, area.width, 2 * area.height - 2), face);
        } else {
            canvas.outline(area, face);
        }
        let style = if self.is_faded { theme.plain().fg(ink) } else { theme.strong(ink) };
        let middle = inner.y + (inner.height - 1) / 2;
        canvas.put(area.x + 2, middle, &key_of(at).to_string(), style);
        if theme.solid && inner.height >= 3 {
            canvas.glyphs(area.x + 4, 2 * middle + 1 - GLYPH_HEIGHT / 2, shape(theme, at), 1, ink);
        } else {
            canvas.put(area.x + 5, middle, shape(theme, at), style.fg(if theme.solid { ink } else { face }));
        }
        canvas.put(area.right() - 3, middle, self.sign, style);
        let words = Tile::words(inner);
        let height = wrap(self.text, words.width).len() as u16;
        canvas.paragraph(centred(words, words.width, height), self.text, style, Align::Left);
    }

    /// The part of a tile that is for its words.
    fn words(tile: Rect) -> Rect {
        let rest = columns(tile, TILE_MARGINS.0, 0).1;
        columns(rest, rest.width.saturating_sub(TILE_MARGINS.1), 0).0
    }
}

impl Question<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, scroll: &Scroll) {
        let area = area.inner(Margin::new(1, 0));
        let (width, down) = (area.width / 2, self.tiles.len().div_ceil(2) as u16);
        let words = Tile::words(Rect { width: width - 1, ..area }).width;
        let least = self.tiles.iter().map(|tile| wrap(tile.text, words).len() as u16 + 2).max().unwrap_or(0);
        let spare = area.height.saturating_sub(wrap(self.text, area.width).len() as u16);
        if spare == 0 || spare < least * down {
            return self.draw_as_list(canvas, area, scroll);
        }
        // An odd height has a middle row.
        let roomy = (area.height * 3 / 5 / down.max(2)) | 1;
        let height = roomy.min(spare / down.max(1)).max(least);
        let (top, bottom) = rows(area, area.height - height * down);
        in_the_middle(canvas, top, self.text, canvas.theme.strong(canvas.theme.text));
        for (at, tile) in self.tiles.iter().enumerate() {
            let (row, column) = (at as u16 / 2, at as u16 % 2);
            let place =
                Rect::new(bottom.x + column * (width + 1), bottom.y + row * height, width - 1, height);
            tile.draw(canvas, place, at);
            self.offer(canvas, place, at);
        }
    }

    fn offer(&self, canvas: &mut Canvas, place: Rect, at: usize) {
        if self.can_choose {
            canvas.target(place, Act::Key(key_of(at)));
        }
    }

    /// For words that are too many for tiles.
    fn draw_as_list(&self, canvas: &mut Canvas, area: Rect, scroll: &Scroll) {
        let theme = canvas.theme;
        // Each line, with its choice if it is of one, and its number within that.
        let mut lines = Vec::from_iter(wrap(self.text, area.width).into_iter().map(|line| (line, None)));
        for (at, tile) in self.tiles.iter().enumerate() {
            let wrapped = wrap(tile.text, area.width - BADGE - 2).into_iter().enumerate();
            lines.extend(wrapped.map(|(number, line)| (line, Some((at, number)))));
        }
        let hidden = lines.len().saturating_sub(area.height.into());
        let first = scroll.0.get().min(hidden);
        scroll.0.set(first);
        for ((line, choice), row) in lines.iter().skip(first).zip(area.rows()) {
            let Some((at, number)) = *choice else {
                canvas.line(row, 0, line, theme.strong(theme.text), Align::Left);
                continue;
            };
            let tile = &self.tiles[at];
            if number == 0 {
                badge(canvas, row, at);
                canvas.put(row.x + BADGE, row.y, tile.sign, theme.strong(theme.accent));
            }
            let style = if tile.is_faded { theme.faint() } else { theme.plain() };
            canvas.line(columns(row, BADGE, 2).1, 0, line, style, Align::Left);
            self.offer(canvas, row, at);
        }
        let arrows = [(first > 0, area.y, "↑", Act::Up), (first < hidden, area.bottom() - 1, "↓", Act::Down)];
        for (_, y, arrow, act) in arrows.into_iter().filter(|(has_more, ..)| *has_more) {
            canvas.put(area.right(), y, arrow, theme.strong(theme.accent));
            canvas.target(Rect::new(area.right(), y, 1, 1), act);
        }
    }
}
