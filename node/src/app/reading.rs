//! Something that a screen has read from the replica, and keeps up to date.

use std::time::Instant;

use super::context::Context;
use super::task::Task;
use crate::{Error, Node};

/// It is read on another thread, since ratings can take a second.
pub struct Reading<T> {
    value: Option<T>,
    /// The replica's count of changes when it was last asked, and when that was.
    asked: Option<(u64, Instant)>,
    task: Option<Task<Result<T, Error>>>,
}

impl<T> Default for Reading<T> {
    fn default() -> Reading<T> {
        Reading { value: None, asked: None, task: None }
    }
}

impl<T: Send + 'static> Reading<T> {
    /// The latest that was read.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Reads again if the replica has changed, by the function that `reader` makes. Gives whether
    /// [`Reading::get`] has something new.
    pub fn renew<R>(&mut self, cx: &mut Context, reader: impl FnOnce(&Context) -> R) -> bool
    where
        R: FnOnce(&Node) -> Result<T, Error> + Send + 'static,
    {
        let earlier = Task::finish(&mut self.task);
        if self.task.is_none() && self.is_due(cx) {
            self.asked = Some((cx.view().standings(), cx.now));
            let (node, read) = (cx.node.clone(), reader(cx));
            self.task = Some(cx.hurry(move || read(&node)));
        }
        let Some(Ok(value)) = Task::finish(&mut self.task).or(earlier) else { return false };
        self.value = Some(value);
        true
    }

    /// If it is only too soon, the screen is updated again in time.
    fn is_due(&self, cx: &mut Context) -> bool {
        let Some((standings, at)) = self.asked else { return cx.is_loaded };
        let wait = (at + cx.surroundings.read_every).saturating_duration_since(cx.now);
        if standings != cx.view().standings() && !wait.is_zero() {
            cx.wake_after(wait);
        }
        standings != cx.view().standings() && wait.is_zero()
    }

    /// Has it read again at once, though the replica may not have changed. What was read stays until then.
    pub fn outdate(&mut self) {
        self.asked = None;
    }

    /// Whether nothing has been read yet, or something newer is on its way.
    pub fn is_pending(&self) -> bool {
        self.task.is_some() || self.asked.is_none()
    }
}
