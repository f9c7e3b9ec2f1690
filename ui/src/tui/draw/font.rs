//! Big characters: a 5×7 pixel font, and 3×3 digits of lines for where that doesn't fit.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::Canvas;

pub(crate) const GLYPH_HEIGHT: u16 = 7;
const GLYPH_WIDTH: u16 = 5;

/// The rows of a character, from the top, with the leftmost pixel in the highest of five bits.
fn glyph(character: char) -> [u8; 7] {
    match character {
        '0' => [14, 17, 17, 17, 17, 17, 14],
        '1' => [4, 12, 20, 4, 4, 4, 31],
        '2' => [14, 17, 1, 6, 8, 16, 31],
        '3' => [30, 1, 1, 14, 1, 1, 30],
        '4' => [2, 6, 10, 18, 31, 2, 2],
        '5' => [31, 16, 16, 30, 1, 1, 30],
        '6' => [14, 16, 16, 30, 17, 17, 14],
        '7' => [31, 1, 2, 2, 4, 4, 4],
        '8' => [14, 17, 17, 14, 17, 17, 14],
        '9' => [14, 17, 17, 15, 1, 1, 14],
        ':' => [0, 4, 4, 0, 4, 4, 0],
        'A' => [14, 17, 17, 31, 17, 17, 17],
        'B' => [30, 17, 17, 30, 17, 17, 30],
        'C' => [15, 16, 16, 16, 16, 16, 15],
        'F' => [31, 16, 16, 30, 16, 16, 16],
        'G' => [15, 16, 16, 19, 17, 17, 15],
        'H' => [17, 17, 17, 31, 17, 17, 17],
        'J' => [7, 1, 1, 1, 1, 17, 14],
        'K' => [17, 18, 20, 24, 20, 18, 17],
        'L' => [16, 16, 16, 16, 16, 16, 31],
        'M' => [17, 27, 21, 21, 17, 17, 17],
        'N' => [17, 25, 25, 21, 19, 19, 17],
        'P' => [30, 17, 17, 30, 16, 16, 16],
        'Q' => [14, 17, 17, 17, 21, 18, 13],
        'R' => [30, 17, 17, 30, 20, 18, 17],
        'S' => [15, 16, 16, 14, 1, 1, 30],
        'T' => [31, 4, 4, 4, 4, 4, 4],
        'V' => [17, 17, 17, 17, 10, 10, 4],
        'X' => [17, 17, 10, 4, 10, 17, 17],
        'Z' => [31, 1, 2, 4, 8, 16, 31],
        '▲' => [0, 4, 4, 14, 14, 31, 0],
        '♦' => [0, 4, 14, 31, 14, 4, 0],
        '●' => [0, 14, 31, 31, 31, 14, 0],
        '■' => [0, 31, 31, 31, 31, 31, 0],
        '★' => [0, 4, 31, 14, 10, 17, 0],
        '+' => [0, 4, 4, 31, 4, 4, 0],
        _ => [14, 17, 1, 6, 4, 0, 4],
    }
}

const LINE_DIGITS: [[&str; 3]; 10] = [
    ["┏━┓", "┃ ┃", "┗━┛"],
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["╺━┓", "┏━┛", "┗━╸"],
    ["╺━┓", " ━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
    ["┏━┓", "┗━┫", "╺━┛"],
];

/// The columns that so many characters take.
pub(crate) fn glyphs_width(count: usize, scale: u16) -> u16 {
    (count as u16 * (GLYPH_WIDTH + 1)).saturating_sub(1) * scale
}

impl Canvas<'_> {
    /// Writes big characters, from a pixel on.
    pub(crate) fn glyphs(&mut self, x: u16, y: u16, text: &str, scale: u16, colour: Color) {
        for (character, place) in text.chars().zip(0..) {
            let left = x + place * (GLYPH_WIDTH + 1) * scale;
            for (bits, row) in glyph(character).into_iter().zip(0..) {
                for column in (0..GLYPH_WIDTH).filter(|column| bits >> (GLYPH_WIDTH - 1 - column) & 1 == 1) {
                    self.block(Rect::new(left + column * scale, y + row * scale, scale, scale), colour);
                }
            }
        }
    }

    /// Writes digits three cells high and wide.
    pub(crate) fn line_digits(&mut self, x: u16, y: u16, digits: &str, style: Style) {
        for (digit, place) in digits.chars().filter_map(|digit| digit.to_digit(10)).zip(0..) {
            for (part, row) in LINE_DIGITS[digit as usize].into_iter().zip(0..) {
                self.put(x + 3 * place, y + row, part, style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlor_protocol::games::memory::Alphabet;

    use super::*;

    #[test]
    fn every_character_of_a_sequence_has_a_shape_of_its_own() {
        let characters =
            BTreeSet::from_iter(Alphabet::ALL.iter().flat_map(|alphabet| alphabet.characters().chars()));
        let shapes = BTreeSet::from_iter(characters.iter().copied().chain(['?']).map(glyph));
        assert_eq!(shapes.len(), characters.len() + 1);
    }
}
