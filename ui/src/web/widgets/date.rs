//! When something was played.

use parlor_node::client::Calendar;

use crate::text::Lang;

pub(in crate::web) fn date(lang: Lang, calendar: &Calendar, at: u32) -> String {
    calendar.time(at).strftime(&lang.date_format()).to_string()
}
