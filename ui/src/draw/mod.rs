//! Putting text, panels and pixel art on the screen, in any theme.

mod canvas;
mod font;
mod theme;

pub(crate) use canvas::{Align, Canvas, centred, columns, rows, wrap};
pub(crate) use font::{GLYPH_HEIGHT, glyphs_width};
pub(crate) use theme::{Depth, Theme, blend};
