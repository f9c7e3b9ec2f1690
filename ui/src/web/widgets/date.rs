//! When something was played.

use parlor_node::calendar::Calendar;

use crate::text;

pub(in crate::web) fn date(calendar: &Calendar, at: u32) -> String {
    calendar.time(at).strftime(&text::date_format()).to_string()
}
