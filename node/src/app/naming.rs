//! Keeping the short names of a class's students up to date.

use std::sync::Arc;

use crate::Node;
use crate::client::{ShortNames, View};

/// The short names of a room, as they were last read.
#[derive(Default)]
pub struct Naming {
    names: Arc<ShortNames>,
    /// The room that they are of, and the replica's count of changes then.
    read_at: Option<(String, u64)>,
}

impl Naming {
    pub fn names(&self) -> &ShortNames {
        &self.names
    }

    /// Reads them again if the replica has changed. Outside a class every name is one word, and stays whole.
    pub(super) fn renew(&mut self, node: &Node, view: &View, is_loaded: bool) {
        let class = node.room().filter(|room| is_loaded && room.class_code().is_some());
        let now = class.map(|room| (room.id().to_owned(), view.standings()));
        if self.read_at != now {
            self.read_at = now;
            self.names = class.and_then(|_| node.short_names().ok()).unwrap_or_default();
        }
    }
}
