//! The match on the big screen, and going on to the next.

use std::time::{Duration, Instant};

use parlor_protocol::PlayerId;
use parlor_protocol::engine::{Command, Spectacle};

use crate::web::context::Context;

/// A result stays this long, and a match that can't be watched is asked for no more often.
const PAUSE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Live {
    /// It stays until the next arrives, so that the screen doesn't jump.
    spectacle: Option<Spectacle>,
    /// Since when there has been no live match to show.
    idle_since: Option<Instant>,
    has_asked: bool,
}

impl Live {
    pub(super) fn spectacle(&self) -> Option<&Spectacle> {
        self.spectacle.as_ref()
    }

    /// Stays with a match to its end, and then turns to that player's.
    pub(super) fn follow(&mut self, cx: &mut Context, next: Option<PlayerId>) {
        if let Some(watching) = cx.view().watching() {
            let Some(spectacle) = &watching.spectacle else { return };
            self.spectacle = Some(spectacle.clone());
            if !spectacle.over {
                return;
            }
        }
        let due = *self.idle_since.get_or_insert(cx.now) + PAUSE;
        if self.has_asked && cx.now < due {
            cx.redraw_after(due - cx.now);
        } else if next.is_some() {
            cx.send(Command::Watch(next));
            self.idle_since = None;
            self.has_asked = true;
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        if std::mem::take(self).has_asked {
            cx.send(Command::Watch(None));
        }
    }
}
