//! Days, weeks and months as a class or a machine counts them, and dates as people type them.

use jiff::civil::Date;
use jiff::fmt::strtime;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan, Zoned};
use parlor_protocol::replica::Period;
use serde::{Deserialize, Serialize};

use crate::names::bare;

/// How a date can be spelt, in lower case and with a hyphen between its words.
const FORMATS: [&str; 10] = [
    "%Y-%m-%d",
    "%Y%m%d",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d-%b-%Y",
    "%d-%B-%Y",
    "%b-%d-%Y",
    "%B-%d-%Y",
    "%d-thang-%m-%Y",
    "ngay-%d-thang-%m-nam-%Y",
];
const YEARS: std::ops::RangeInclusive<i16> = 1970..=2200;

/// Why a text is no date, or two are no period. A text that it holds is shortened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    /// It could be either of these days.
    #[error("{0:?} is ambiguous: it could be {1} or {2}. Write it year first")]
    Ambiguous(String, Date, Date),
    /// Its year has two digits, so any of its numbers could be the year.
    #[error("{0:?} is ambiguous: write the year in four digits, as in 2026-09-05")]
    ShortYear(String),
    /// The calendar has no such day.
    #[error("there is no such day as {0:?}")]
    NoSuchDay(String),
    /// It has no day, month and year.
    #[error("{0:?} is not a date: write one like 2026-09-05")]
    NotADate(String),
    /// A period ends before it begins.
    #[error("the first day, {0}, is after the last, {1}")]
    Backwards(Date, Date),
}

/// The days that a board is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Days {
    /// Every day.
    #[default]
    All,
    /// Today.
    Today,
    /// This week, from Monday.
    Week,
    /// This month.
    Month,
    /// From the first to the last, both included. Either end may be open.
    #[serde(skip)]
    Between(Option<Date>, Option<Date>),
}

impl Days {
    /// Those that need no dates, in the order to offer them.
    pub const USUAL: [Days; 4] = [Days::All, Days::Today, Days::Week, Days::Month];
}

/// A time zone, and today in it.
#[derive(Clone, Debug)]
pub struct Calendar {
    zone: TimeZone,
    today: Date,
}

impl Calendar {
    /// A class's, if it has that many minutes ahead of UTC, and otherwise the machine's own.
    pub fn now(utc_offset: Option<i16>) -> Calendar {
        Calendar::at(crate::wall_clock(), utc_offset, TimeZone::system())
    }

    /// The same at another time, on a machine in that zone.
    pub fn at(now: u32, utc_offset: Option<i16>, local: TimeZone) -> Calendar {
        let offset = utc_offset.and_then(|minutes| Offset::from_seconds(60 * i32::from(minutes)).ok());
        let calendar = Calendar { zone: offset.map_or(local, TimeZone::fixed), today: Date::ZERO };
        Calendar { today: calendar.time(now).date(), ..calendar }
    }

    /// Today.
    pub fn today(&self) -> Date {
        self.today
    }

    /// The minutes that it is ahead of UTC today.
    pub fn utc_offset(&self) -> i16 {
        let noon = Timestamp::from_second(self.start_of(self.today) + 12 * 3600).unwrap_or_default();
        (self.zone.to_offset(noon).seconds() / 60) as i16
    }

    /// A record's time.
    pub fn time(&self, at: u32) -> Zoned {
        Timestamp::from_second(at.into()).unwrap_or_default().to_zoned(self.zone.clone())
    }

    fn start_of(&self, day: Date) -> i64 {
        day.to_zoned(self.zone.clone()).map_or(0, |start| start.timestamp().as_second())
    }

    /// The Monday of a day's week.
    pub(crate) fn monday(day: Date) -> Date {
        day.saturating_sub(day.weekday().to_monday_zero_offset().days())
    }

    /// The first and the last of some days.
    pub fn ends(&self, days: Days) -> (Option<Date>, Option<Date>) {
        let (today, monday) = (self.today, Calendar::monday(self.today));
        match days {
            Days::All => (None, None),
            Days::Today => (Some(today), Some(today)),
            Days::Week => (Some(monday), Some(monday.saturating_add(6.days()))),
            Days::Month => (Some(today.first_of_month()), Some(today.last_of_month())),
            Days::Between(first, last) => (first, last),
        }
    }

    /// The time that they cover.
    pub fn period(&self, days: Days) -> Period {
        let ((first, last), all) = (self.ends(days), Period::default());
        Period {
            from: first.map_or(all.from, |first| self.start_of(first)),
            until: last.map_or(all.until, |last| self.start_of(last.saturating_add(1.day()))),
        }
    }

    /// Reads a first and a last day, in any of the usual spellings so long as it can mean only one day.
    /// One that is blank leaves that end open.
    pub fn read_days(&self, first: &str, last: &str) -> Result<Days, DateError> {
        let read = |typed: &str| (!typed.trim().is_empty()).then(|| self.read_date(typed)).transpose();
        match (read(first)?, read(last)?) {
            (None, None) => Ok(Days::All),
            (Some(first), Some(last)) if first > last => Err(DateError::Backwards(first, last)),
            (first, last) => Ok(Days::Between(first, last)),
        }
    }

    fn read_date(&self, typed: &str) -> Result<Date, DateError> {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
        let spelt = Vec::from_iter(words.filter(|word| !word.is_empty()).map(bare)).join("-");
        match spelt.as_str() {
            "today" | "hom-nay" => return Ok(self.today),
            "yesterday" | "hom-qua" => return Ok(self.today.saturating_sub(1.day())),
            _ => {}
        }
        let readings =
            Vec::from_iter(FORMATS.iter().filter_map(|format| strtime::parse(format, &spelt).ok()));
        let dates = readings.iter().filter_map(|reading| reading.to_date().ok());
        let mut dates = Vec::from_iter(dates.filter(|date| YEARS.contains(&date.year())));
        dates.dedup();
        let typed = String::from_iter(typed.trim().chars().take(40));
        match dates[..] {
            [date] => Ok(date),
            [one, other, ..] => Err(DateError::Ambiguous(typed, one, other)),
            [] if readings.is_empty() => Err(DateError::NotADate(typed)),
            [] if readings.iter().all(|reading| reading.year() < Some(100)) => {
                Err(DateError::ShortYear(typed))
            }
            [] => Err(DateError::NoSuchDay(typed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// Sunday 27 December 2026 at 18:00 UTC, which in Hanoi is Monday.
    const NOW: u32 = 1_798_394_400;

    fn hanoi() -> Calendar {
        Calendar::at(NOW, Some(7 * 60), TimeZone::UTC)
    }

    #[test]
    fn every_spelling_of_one_day_reads_as_that_day() {
        let spellings = [
            "2026-12-25",
            " 2026/12/25\r\n",
            "2026.12.25",
            "20261225",
            "25/12/2026",
            "12/25/2026",
            "25-12-2026",
            "25 Dec 2026",
            "DECEMBER 25, 2026",
            "25-dec-2026",
            "ngày 25 tháng 12 năm 2026",
            "25 thang 12, 2026",
        ];
        for typed in spellings {
            assert_eq!(hanoi().read_date(typed), Ok(date(2026, 12, 25)), "{typed}");
        }
        for typed in ["2026-9-5", "5 tháng 9 2026", "Sep 5 2026"] {
            assert_eq!(hanoi().read_date(typed), Ok(date(2026, 9, 5)), "{typed}");
        }
        assert_eq!(hanoi().read_date("5/5/2026"), Ok(date(2026, 5, 5)));
        assert_eq!(hanoi().read_date("Hôm nay"), Ok(date(2026, 12, 28)));
    }

    #[test]
    fn what_is_not_just_one_day_says_why() {
        let error = |typed: &str| hanoi().read_date(typed).unwrap_err();
        assert_eq!(
            error("03/04/2026"),
            DateError::Ambiguous("03/04/2026".into(), date(2026, 4, 3), date(2026, 3, 4))
        );
        assert_eq!(error("25/12/26"), DateError::ShortYear("25/12/26".into()));
        for typed in ["2026-02-30", "31/4/2026", "1066-10-14"] {
            assert_eq!(error(typed), DateError::NoSuchDay(typed.into()));
        }
        for typed in ["soon", "13/13/2026", "2026-25-12", "25/12", "1-2-3-4", "99999999999-1-1", "ééé"] {
            assert_eq!(error(typed), DateError::NotADate(typed.into()));
        }
        let backwards = hanoi().read_days("2026-02-02", "2026-02-01");
        assert_eq!(backwards, Err(DateError::Backwards(date(2026, 2, 2), date(2026, 2, 1))));
    }

    #[test]
    fn days_are_the_classes_and_include_both_ends() {
        let midnight = i64::from(NOW) - 3600;
        assert_eq!(hanoi().period(Days::Today), Period { from: midnight, until: midnight + 86_400 });
        assert_eq!(hanoi().ends(Days::Week), (Some(date(2026, 12, 28)), Some(date(2027, 1, 3))));
        let utc = Calendar::at(NOW, None, TimeZone::UTC);
        assert_eq!(utc.ends(Days::Week), (Some(date(2026, 12, 21)), Some(date(2026, 12, 27))));
        assert_eq!(utc.ends(Days::Month), (Some(date(2026, 12, 1)), Some(date(2026, 12, 31))));
        assert_eq!((hanoi().utc_offset(), utc.period(Days::All)), (420, Period::default()));
    }
}
