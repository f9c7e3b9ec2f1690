//! Times, as a screen shows them.

use std::time::Duration;

use crate::tui::draw::Canvas;

/// Whole seconds left, rounded up. The frame is drawn again when that changes.
pub(crate) fn seconds_left(canvas: &mut Canvas, left: Duration) -> u64 {
    let millis = left.as_millis() as u64;
    if millis > 0 {
        canvas.redraw_after(Duration::from_millis((millis - 1) % 1000 + 1));
    }
    millis.div_ceil(1000)
}
