//! QR codes, for a terminal or a page.

use qrcode::{Color, EcLevel, QrCode};

/// The light border that the standard asks for, in modules.
const MARGIN: usize = 4;
/// Most cameras make do with this.
const NARROW_MARGIN: usize = 2;

pub(crate) struct Qr {
    code: QrCode,
    margin: usize,
}

impl Qr {
    /// `None` if the text is too long for one. A screen is never smudged, so the code is the smallest.
    pub(crate) fn of(text: &str) -> Option<Qr> {
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(|code| Qr { code, margin: MARGIN })
    }

    /// The same with a narrower border, if it would otherwise be more than so many modules across.
    pub(crate) fn within(self, side: usize) -> Qr {
        if self.side() <= side { self } else { Qr { margin: NARROW_MARGIN, ..self } }
    }

    /// The modules along a side, with the border.
    pub(crate) fn side(&self) -> usize {
        self.code.width() + 2 * self.margin
    }

    pub(crate) fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = self.margin..self.margin + self.code.width();
        inside.contains(&x)
            && inside.contains(&y)
            && self.code[(x - self.margin, y - self.margin)] == Color::Dark
    }

    /// Lines of half blocks, which are its light modules: they want white ink on black.
    pub(crate) fn lines(&self) -> Vec<String> {
        let block = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        (0..self.side()).step_by(2).map(|y| (0..self.side()).map(|x| block(x, y)).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_is_four_modules_unless_there_is_no_room() {
        let first_dark = |qr: Qr| (0..qr.side()).find(|at| qr.is_dark(*at, *at));
        let qr = || Qr::of("http://10.0.0.1:27280/").unwrap();
        assert_eq!([qr(), qr().within(33), qr().within(32)].map(first_dark), [Some(4), Some(4), Some(2)]);
    }
}
