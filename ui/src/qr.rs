//! QR codes, for a terminal or a page.

use qrcode::{Color, EcLevel, QrCode};

/// The light border that a camera needs, in modules.
const MARGIN: usize = 2;

pub(crate) struct Qr(QrCode);

impl Qr {
    /// `None` if the text is too long for one. A screen is never smudged, so the code is the smallest.
    pub(crate) fn of(text: &str) -> Option<Qr> {
        QrCode::with_error_correction_level(text, EcLevel::L).ok().map(Qr)
    }

    /// The modules along a side, with the border.
    pub(crate) fn side(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    pub(crate) fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = MARGIN..MARGIN + self.0.width();
        inside.contains(&x) && inside.contains(&y) && self.0[(x - MARGIN, y - MARGIN)] == Color::Dark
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
