//! What each key and each click would do just now, in the guard's terms.

use parlor_node::app::frame::Banner;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::guard::Meaning;
use crate::tui::act::Act;

/// The letters on a button or a row. Its figures may tick, and a large area is a picture.
fn letters_in(buffer: &Buffer, area: Rect) -> String {
    let cells = area.positions().filter(|_| area.height == 1).filter_map(|at| buffer.cell(at));
    cells.flat_map(|cell| cell.symbol().chars()).filter(|c| c.is_alphabetic()).collect()
}

impl App {
    fn meaning(&self, act: Act, label: &str) -> Meaning {
        let subject = match (act, self.cx.banner().and_then(Banner::yes)) {
            (Act::Accept | Act::Decline, Some(yes)) => format!("{yes:?}"),
            _ => self.top().subject(&self.cx, act),
        };
        Meaning { screen: self.screens_changed, act, words: format!("{label}\n{subject}") }
    }

    pub(super) fn see_keys(&mut self, is_own_doing: bool) {
        // Enter and Esc reach every screen, whether or not its table lists them.
        let mut acts = vec![Act::Enter, Act::Back];
        if self.cx.banner().and_then(Banner::yes).is_some() {
            acts.extend([Act::Accept, Act::Decline]);
        }
        let table = self.top().keys(&self.cx);
        acts.retain(|act| table.iter().all(|binding| binding.act != *act));
        let unlisted = acts.into_iter().map(|act| self.meaning(act, ""));
        let meanings = unlisted.chain(table.iter().map(|binding| self.meaning(binding.act, &binding.label)));
        self.guard.see_keys(meanings.collect(), is_own_doing, self.cx.now);
    }

    pub(super) fn see_targets(&mut self, targets: Vec<(Rect, Act)>, buffer: &Buffer) {
        let described = |(area, act)| (area, self.meaning(act, &letters_in(buffer, area)));
        self.targets = targets.into_iter().map(described).collect();
        self.guard.see_targets(self.targets.iter().cloned(), self.cx.now);
    }
}
