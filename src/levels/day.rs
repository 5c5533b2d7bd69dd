//! Dates, which are all of a calendar that the daily challenge needs.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Expected};

const MS_IN_A_DAY: f64 = 86_400_000.0;
const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// A date from 1970 to 9999. It parses from `2026-12-01`, and displays so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    /// The day that is so many after 1970-01-01, or else the last that there is.
    pub fn new(number: u32) -> Self {
        Self(number.min(new_year(LAST_YEAR + 1) - 1))
    }

    /// The day of a clock's time. A clock that is set before 1970 gives the first day.
    pub fn from_unix_ms(unix_ms: f64) -> Self {
        Self::new((unix_ms / MS_IN_A_DAY) as u32)
    }

    /// The latest date that has begun anywhere. The first time zone is 14 hours ahead of UTC.
    pub fn latest(unix_ms: f64) -> Self {
        Self::from_unix_ms(unix_ms + MS_IN_A_DAY * 14.0 / 24.0)
    }

    /// The days since 1970-01-01.
    pub fn number(self) -> u32 {
        self.0
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 as usize + 3) % 7
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        let (_, _, day) = self.date();
        Self(self.0 + 1 - day)
    }

    /// The first day of the month that is so many later, or earlier if negative.
    pub fn months_later(self, months: i32) -> Option<Self> {
        let (year, month, _) = self.date();
        let count = (year * 12 + month - 1).checked_add_signed(months)?;
        Self::from_date(count / 12, count % 12 + 1, 1)
    }

    /// The year, and the month and the day from 1.
    fn date(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.0 / 366;
        while new_year(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut days) = (1, self.0 - new_year(year));
        while days >= days_in(year, month) {
            days -= days_in(year, month);
            month += 1;
        }
        (year, month, days + 1)
    }

    fn from_date(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then(|| {
            let earlier_months: u32 = (1..month).map(|month| days_in(year, month)).sum();
            Self(new_year(year) + earlier_months + day - 1)
        })
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.trim().split('-');
        let mut next = || parts.next()?.parse().ok();
        let mut date = || Self::from_date(next()?, next()?, next()?);
        let refusal = || {
            Error::bad_value("day", "a date from 1970 on, such as 2026-12-01")
                .expecting(Expected::Date, &[])
        };
        date().filter(|_| parts.next().is_none()).ok_or_else(refusal)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}

/// The number of a year's first day.
fn new_year(year: u32) -> u32 {
    let days_through = |year: u32| 365 * year + year / 4 - year / 100 + year / 400;
    days_through(year - 1) - days_through(FIRST_YEAR - 1)
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + (new_year(year + 1) - new_year(year) - 365),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
