//! When something was played.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::text;

/// A record's time in the host's zone, which is the guest's too, since they share a network.
pub(in crate::web) fn date(at: u32) -> String {
    let time = Timestamp::from_second(at.into()).unwrap_or_default();
    time.to_zoned(TimeZone::system()).strftime(&text::date_format()).to_string()
}
