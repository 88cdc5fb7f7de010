//! Notices a date that a query names in English: "last week", "in May", "7 May 2026", "three days ago".

use afore_model::Time;
use afore_model::time::{DAY, Period};
use jiff::civil::{Date, Weekday};
use jiff::{Span, ToSpan, ZonedDateTime};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const NUMBERS: [&str; 11] = ["a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// Words that make a bare month, weekday or year a date: "may" and "2048" are often something else.
const PREPOSITIONS: [&str; 9] = ["in", "on", "during", "from", "last", "this", "early", "late", "mid"];
/// A date without a year is looked for in this many past years.
const YEARS: i16 = 10;

/// The time that a query names.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedTime {
    /// Several, if it left the year open.
    periods: Vec<Period>,
}

impl NamedTime {
    /// The first date in `query`, if it has one. `now` is asked only then, since finding the time zone takes a moment.
    pub fn find(query: &str, now: impl Fn() -> ZonedDateTime) -> Option<Self> {
        let lower = query.to_lowercase();
        let words: Vec<&str> = lower
            .split(|c: char| c.is_whitespace() || ",?!;()".contains(c))
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| !word.is_empty())
            .collect();
        let today = || now().date();
        let (starts, length) = (0..words.len()).find_map(|at| {
            let has_preposition = at > 0 && PREPOSITIONS.contains(&words[at - 1]);
            relative(&words[at..], has_preposition, &today).or_else(|| calendar(&words[at..], has_preposition, &today))
        })?;
        let now = now();
        Some(Self {
            periods: starts.into_iter().filter_map(|start| Period::starting(start, length, now.time_zone())).collect(),
        })
    }

    /// 1 inside the named time, fading outside it. People misremember, and often speak of a thing some days later.
    pub fn nearness(&self, time: Time) -> f32 {
        let near = |period: &Period| {
            let outside =
                (period.first.0.saturating_sub(time.0)).max(time.0.saturating_sub(period.last.0) / 2).max(0) as f32;
            if outside == 0.0 { 1.0 } else { 0.7 * (-outside / slack(period)).exp() }
        };
        self.periods.iter().map(near).fold(0.0, f32::max)
    }

    /// The times at which [`Self::nearness`] has not yet faded far.
    pub fn vicinity(&self) -> Vec<std::ops::Range<i64>> {
        let around = |period: &Period| period.first.0 - slack(period) as i64..period.last.0 + 2 * slack(period) as i64;
        self.periods.iter().map(around).collect()
    }
}

fn slack(period: &Period) -> f32 {
    ((period.last.0 - period.first.0) as f32 / 10.0).max(1.5 * DAY as f32)
}

/// The first day of each period, and their length.
type Reading = (Vec<Date>, Span);

fn relative(words: &[&str], has_preposition: bool, today: &dyn Fn() -> Date) -> Option<Reading> {
    let back = |ago: Span, length| Some((vec![today().checked_sub(ago).ok()?], length));
    let since_monday = || i64::from(today().weekday().to_monday_zero_offset());
    match words {
        ["today" | "tonight", ..] => back(0.days(), 1.day()),
        ["this", "morning" | "afternoon" | "evening", ..] => back(0.days(), 1.day()),
        ["yesterday", ..] => back(1.day(), 1.day()),
        ["last", "night", ..] => back(1.day(), 1.day()),
        ["recently" | "lately", ..] => back(2.weeks(), 15.days()),
        ["this", "week", ..] => back(since_monday().days(), 1.week()),
        ["last", "week", ..] => back((since_monday() + 7).days(), 1.week()),
        ["past", "week", ..] => back(1.week(), 8.days()),
        ["past", "month", ..] => back(1.month(), 32.days()),
        ["this", "month", ..] => Some((vec![today().first_of_month()], 1.month())),
        ["last", "month", ..] => Some((vec![today().first_of_month().checked_sub(1.month()).ok()?], 1.month())),
        ["this", "year", ..] => Some((vec![today().first_of_year()], 1.year())),
        ["last", "year", ..] => Some((vec![today().first_of_year().checked_sub(1.year()).ok()?], 1.year())),
        ["last" | "past", count, unit, ..] if number(count).is_some() => {
            let days = number(count)? * days_in(unit)?;
            back(days.days(), (days + 1).days())
        }
        [count, unit, "ago", ..] => {
            let (days, unit) = (number(count)? * days_in(unit)?, days_in(unit)?);
            back((days + unit / 2).days(), unit.days())
        }
        [day, ..] if has_preposition => {
            let weekday = Weekday::from_monday_zero_offset(WEEKDAYS.iter().position(|name| name == day)? as i8).ok()?;
            Some((vec![today().nth_weekday(-1, weekday).ok()?], 1.day()))
        }
        _ => None,
    }
}

fn calendar(words: &[&str], has_preposition: bool, today: &dyn Fn() -> Date) -> Option<Reading> {
    let word = |at: usize| words.get(at).copied().unwrap_or_default();
    if let Some(date) = word(0).parse::<Date>().ok().filter(|_| word(0).len() == 10) {
        return Some((vec![date], 1.day()));
    }
    let after_day = if word(1) == "of" { 2 } else { 1 };
    let (count, month, day) = match (day(word(0)).zip(month(word(after_day))), month(word(0))) {
        (Some((day, month)), _) => (after_day + 1, month, Some(day)),
        (None, Some(month)) => (1 + usize::from(day(word(1)).is_some()), month, day(word(1))),
        (None, None) => {
            return Some((vec![Date::new(year(word(0)).filter(|_| has_preposition)?, 1, 1).ok()?], 1.year()));
        }
    };
    let years = match year(word(count)) {
        Some(year) => year..=year,
        None if day.is_some() || has_preposition => today().year() - YEARS..=today().year(),
        None => return None,
    };
    let starts = years.filter_map(|year| Date::new(year, month, day.unwrap_or(1)).ok()).collect();
    Some((starts, if day.is_some() { 1.day() } else { 1.month() }))
}

fn month(word: &str) -> Option<i8> {
    MONTHS
        .iter()
        .position(|name| *name == word || name[..3] == *word || (word == "sept" && *name == "september"))
        .map(|at| at as i8 + 1)
}

fn day(word: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    digits.parse().ok().filter(|day| (1..=31).contains(day))
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (1990..2100).contains(year))
}

fn number(word: &str) -> Option<i64> {
    let spelled = NUMBERS.iter().position(|name| *name == word).map(|at| at.max(1) as i64);
    spelled.or((word == "few").then_some(3)).or_else(|| word.parse().ok().filter(|count| (1..1000).contains(count)))
}

fn days_in(unit: &str) -> Option<i64> {
    [("day", 1), ("week", 7), ("month", 30), ("year", 365)]
        .iter()
        .find(|(name, _)| unit.trim_end_matches('s') == *name)
        .map(|(_, days)| *days)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days named, as seen on Wednesday 10 June 2026.
    fn days(query: &str) -> Option<String> {
        let named = NamedTime::find(query, || "2026-06-10T12:00:00Z[UTC]".parse().unwrap())?;
        let period = named.periods.last()?;
        Some(format!("{} {}", &period.first.to_string()[..10], &period.last.to_string()[..10]))
    }

    #[test]
    fn relative_and_calendar_dates_are_read() {
        for (query, expected) in [
            ("what broke yesterday?", "2026-06-09 2026-06-09"),
            ("the fix from last week", "2026-06-01 2026-06-07"),
            ("three days ago", "2026-06-07 2026-06-07"),
            ("in the last 2 weeks", "2026-05-27 2026-06-10"),
            ("on Monday", "2026-06-08 2026-06-08"),
            ("the migration in May", "2026-05-01 2026-05-31"),
            ("7th of May, 2024", "2024-05-07 2024-05-07"),
            ("Feb 3, 2025", "2025-02-03 2025-02-03"),
            ("outage 2025-11-20", "2025-11-20 2025-11-20"),
            ("in 2024", "2024-01-01 2024-12-31"),
        ] {
            assert_eq!(days(query).as_deref(), Some(expected), "{query}");
        }
    }

    #[test]
    fn words_that_only_look_like_dates_are_not() {
        for query in ["may we retry", "a 2048 bit key", "the last commit", "march of the tests", "20240507"] {
            assert_eq!(days(query), None, "{query}");
        }
    }
}
