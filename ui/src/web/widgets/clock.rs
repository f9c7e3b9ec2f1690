//! Times that the script counts down between views.

use std::time::Duration;

use maud::{Markup, html};

use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Running {
    Yes,
    No,
}

fn whole_seconds(left: Duration) -> u64 {
    (left.as_millis() as u64).div_ceil(1000)
}

/// Minutes and seconds.
pub(in crate::web) fn clock(left: Duration, running: Running) -> Markup {
    html! {
        span .clock role="timer" data-show="clock" data-left=(left.as_millis())
            data-running[running == Running::Yes] {
            (text::clock(whole_seconds(left)))
        }
    }
}

/// A bare number of seconds, which always runs.
pub(in crate::web) fn seconds(left: Duration) -> Markup {
    html! {
        span role="timer" data-show="seconds" data-left=(left.as_millis()) data-running {
            (whole_seconds(left))
        }
    }
}

/// A bar that drains.
pub(in crate::web) fn time_bar(left: Duration, allowed: Duration, running: Running) -> Markup {
    html! {
        span .time-bar data-left=(left.as_millis()) data-of=(allowed.as_millis())
            data-running[running == Running::Yes] {}
    }
}
