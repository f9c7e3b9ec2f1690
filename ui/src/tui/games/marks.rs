//! A board of X and O, as large as there is room for.

use parlor_protocol::games::marks::Marks;
use parlor_protocol::games::{Action, Position, Side};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::view::Board;
use crate::text::{Lang, NUMBERED, cell_name, letter};
use crate::tui::act::{Act, Binding, bind, key};
use crate::tui::draw::{Align, Canvas, blend, centred, columns};
use crate::tui::widgets::sides::art;

/// The columns of the panels beside a board.
const SIDE_PANEL: u16 = 30;

/// The board of any game of marks on a square grid. The cursor is a cell.
pub(super) struct MarksBoard;

impl Board for MarksBoard {
    fn first_cursor(&self, position: &Position) -> usize {
        position.marks().map_or(0, |board| board.width() * board.width() / 2)
    }

    fn keys(&self, lang: Lang, position: &Position) -> Vec<Binding> {
        let mut keys = vec![bind(Act::Up, lang.move_cursor()), bind(Act::Enter, lang.mark_cell())];
        if position.marks().is_some_and(|board| board.width() <= NUMBERED) {
            keys.extend(('1'..='9').map(|digit| key(digit, lang.mark_that_cell()).quiet()));
        }
        keys
    }

    fn steer(&self, cursor: &mut usize, position: &Position, act: Act) -> Option<Action> {
        steer(cursor, position.marks()?, act).map(Action::Mark)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, position: &Position, cursor: Option<usize>) -> Rect {
        position.marks().map_or(area, |board| draw(canvas, area, board, cursor))
    }

    fn last_move(&self, position: &Position) -> Option<String> {
        let board = position.marks()?;
        Some(cell_name(board, usize::from(*board.moves().last()?)))
    }
}

/// Moves the cursor, and gives the cell that the act marks, if it marks one.
fn steer(cursor: &mut usize, board: &dyn Marks, act: Act) -> Option<usize> {
    let across = board.width();
    let row = *cursor / across;
    let column = *cursor % across;
    *cursor = match act {
        Act::Up => row.saturating_sub(1) * across + column,
        Act::Down => (row + 1).min(across - 1) * across + column,
        Act::Left => row * across + column.saturating_sub(1),
        Act::Right => row * across + (column + 1).min(across - 1),
        Act::Pick(cell) => cell,
        Act::Key(digit @ '1'..='9') => digit as usize - '1' as usize,
        _ => *cursor,
    };
    matches!(act, Act::Enter | Act::Pick(_) | Act::Key('1'..='9')).then_some(*cursor)
}

/// The columns and rows of each cell, and of the labels beside a large board.
fn metrics(across: u16, area: Rect) -> ((u16, u16), (u16, u16)) {
    let labels = if usize::from(across) > NUMBERED { (3, 1) } else { (0, 0) };
    let width = area.width.saturating_sub(labels.0) / across;
    let height = area.height.saturating_sub(labels.1) / across;
    let rows = height.min(width / 2).max(1);
    ((if rows == 1 { 3 } else { 2 * rows }, rows), labels)
}

/// Draws the board, with a cursor if it is the player's to mark, and gives the area beside it.
fn draw(canvas: &mut Canvas, area: Rect, board: &dyn Marks, cursor: Option<usize>) -> Rect {
    let theme = canvas.theme;
    let across = board.width() as u16;
    let room = Rect { width: area.width.saturating_sub(SIDE_PANEL + 2), ..area };
    let ((width, height), labels) = metrics(across, room);
    let wide = across * width + labels.0;
    let tall = across * height + labels.1;
    let gap = (area.width.saturating_sub(wide + SIDE_PANEL) / 2).clamp(1, 4);
    let (frame, beside) = columns(centred(area, wide + gap + SIDE_PANEL, tall.max(21)), wide, gap);
    let frame = centred(frame, wide, tall);
    let winning = board.winning_line();
    for cell in 0..usize::from(across * across) {
        let row = cell as u16 / across;
        let column = cell as u16 % across;
        let place =
            Rect::new(frame.x + labels.0 + column * width, frame.y + labels.1 + row * height, width, height);
        let mark = board.mark(cell);
        let hovered = cursor.is_some() && mark.is_none() && canvas.target(place, Act::Pick(cell));
        let look = Look {
            mark,
            cursor: cursor == Some(cell),
            last: board.moves().last() == Some(&(cell as u8)),
            winning: winning.contains(&cell),
        };
        let ground = match mark {
            Some(side) if look.winning => theme.marks[side as usize],
            _ if look.cursor => theme.chosen,
            _ if look.last => theme.last,
            _ if hovered => blend(theme.cells[0], theme.chosen, 0.5),
            _ => theme.cells[usize::from(labels.0 > 0 && (row + column) % 2 == 1)],
        };
        if labels.0 == 0 {
            let number = cursor.map(|_| cell_name(board, cell));
            look.draw_large(canvas, place, ground, number.as_deref());
            continue;
        }
        look.draw_small(canvas, place, ground);
        let lit = |lit: bool| if lit { theme.strong(theme.accent) } else { theme.faint() };
        let at = cursor.map(|cursor| (cursor as u16 / across, cursor as u16 % across));
        if row == 0 {
            let name = char::from(b'a' + column as u8).to_string();
            canvas.line(
                Rect { y: frame.y, ..place },
                0,
                &name,
                lit(at.is_some_and(|at| at.1 == column)),
                Align::Centre,
            );
        }
        if column == 0 {
            canvas.put(
                frame.x,
                place.y + (height - 1) / 2,
                &format!("{:>2}", row + 1),
                lit(at.is_some_and(|at| at.0 == row)),
            );
        }
    }
    beside
}

/// Each of these shows by a symbol too, for those who can't tell the colours apart.
struct Look {
    mark: Option<Side>,
    cursor: bool,
    last: bool,
    winning: bool,
}

impl Look {
    fn ink(&self, canvas: &Canvas) -> Color {
        match self.mark {
            Some(_) if self.winning && canvas.theme.solid => canvas.theme.back,
            Some(side) => canvas.theme.marks[side as usize],
            None => canvas.theme.line,
        }
    }

    fn brackets(&self) -> Option<[&'static str; 2]> {
        let all = [(self.cursor, ["[", "]"]), (self.winning, ["*", "*"]), (self.last, ["(", ")"])];
        all.into_iter().find_map(|(applies, brackets)| applies.then_some(brackets))
    }

    fn draw_small(&self, canvas: &mut Canvas, place: Rect, ground: Color) {
        let theme = canvas.theme;
        let ink = self.ink(canvas);
        canvas.clear(place, ground);
        let middle = (place.height - 1) / 2;
        match self.mark {
            Some(side) if place.height > 2 => art(
                canvas,
                Rect::new(place.x + 1, 2 * place.y + 1, place.width - 2, place.width - 2),
                side,
                ink,
            ),
            Some(side) => canvas.line(place, middle, letter(side), theme.strong(ink), Align::Centre),
            None if !theme.solid => canvas.line(place, middle, "·", theme.plain(), Align::Centre),
            None => {}
        }
        if let Some([open, close]) = self.brackets() {
            let style = theme.strong(if self.winning { ink } else { theme.accent });
            canvas.line(place, middle, open, style, Align::Left);
            canvas.line(
                Rect { width: place.width - u16::from(place.height == 2), ..place },
                middle,
                close,
                style,
                Align::Right,
            );
        }
        if self.cursor && !theme.solid {
            canvas.style(place, Style::new().add_modifier(Modifier::REVERSED));
        }
    }

    /// An empty cell shows its `number`, if the player can mark it.
    fn draw_large(&self, canvas: &mut Canvas, place: Rect, ground: Color, number: Option<&str>) {
        let theme = canvas.theme;
        let ink = self.ink(canvas);
        let pixels = Rect::new(
            place.x,
            2 * place.y + u16::from(theme.solid),
            place.width - u16::from(theme.solid),
            2 * place.height - u16::from(theme.solid),
        );
        if theme.solid {
            canvas.block(pixels, ground);
        } else {
            canvas.outline(place, if self.cursor { theme.accent } else { theme.line });
        }
        let face = Rect { width: pixels.width, ..place };
        let middle = place.height / 2;
        match self.mark {
            Some(side) => {
                let size =
                    pixels.width.saturating_sub(2 * (pixels.width / 6).max(if theme.solid { 2 } else { 3 }));
                art(canvas, centred(pixels, size, size), side, ink);
            }
            None => {
                if let Some(number) = number {
                    canvas.line(face, middle, number, theme.faint(), Align::Centre);
                }
            }
        }
        if let Some([open, close]) = self.brackets().filter(|_| self.cursor || !theme.solid) {
            let inside = Rect { x: face.x + 1, width: face.width.saturating_sub(2), ..face };
            canvas.line(inside, middle, open, theme.strong(theme.accent), Align::Left);
            canvas.line(inside, middle, close, theme.strong(theme.accent), Align::Right);
        } else if self.last && !self.winning {
            canvas.line(face, 1, " •", theme.strong(theme.accent), Align::Left);
        }
    }
}
