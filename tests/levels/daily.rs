//! The daily challenge differs every day, can be won with gold, and never changes.

use crosstail::Deal;
use crosstail::internal::levels::{Day, Level, daily};

use crate::fairness;
use crate::trials::gold_run;

fn days(count: u32) -> impl Iterator<Item = (Day, Level)> {
    let first = "2026-12-01".parse::<Day>().unwrap().number();
    (first..first + count).map(Day::new).map(|day| (day, daily::challenge(day)))
}

/// The rows of a day's map, with floor for the start and one letter for all portals.
fn scenery(level: &Level) -> Vec<String> {
    let map = level.options.map.as_ref().unwrap().to_string();
    map.replace('>', ".").replace(char::is_numeric, "o").lines().map(String::from).collect()
}

/// A failure here means that players' past results would be for other games. Do not update it.
#[test]
fn ten_years_of_days_never_change() {
    const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    let mut digest = CRC.digest();
    for (_, Level { options, medals, .. }) in days(3650) {
        let (medals, map) = (medals.unwrap(), options.map.unwrap());
        let rules = (options.speed, options.walls, options.reverse, options.seed);
        let beans = [options.beans.into(), options.growth.into(), options.goal];
        digest.update(
            format!("{map} {rules:?} {beans:?} {} {}", medals.silver, medals.gold).as_bytes(),
        );
    }
    assert_eq!(digest.finalize(), 1_230_702_972_334_641_510);
}

#[test]
fn a_week_is_as_it_was_released() {
    let week: Vec<_> = include_str!("week.txt").split("day: ").skip(1).collect();
    assert_eq!(week.len(), 7);
    for entry in week {
        let (day, file) = entry.split_once('\n').unwrap();
        let (made, stored) =
            (daily::challenge(day.parse().unwrap()), file.parse::<Level>().unwrap());
        assert_eq!((made.options, made.medals), (stored.options, stored.medals), "{day}");
    }
}

#[test]
fn gold_can_be_reached_on_each_of_60_days() {
    for (day, level) in days(60) {
        assert!(gold_run(&level).is_some(), "{day}");
    }
}

#[test]
fn each_day_is_a_fair_race_on_a_symmetric_map() {
    let ends = [0, u32::MAX].map(Day::new).map(|day| (day, daily::challenge(day)));
    for (day, level) in days(3650).chain(ends) {
        fairness::check(&level, &day.to_string());
        let (options, medals) = (&level.options, level.medals.unwrap());
        assert!(options.players == 1 && options.deal == Deal::Fixed && !options.rubble, "{day}");
        assert!(options.goal > 0 && 30_000 <= medals.gold && medals.silver <= 90_000, "{day}");
        let map = scenery(&level).concat();
        let promised = [[2, 6], [3, 6]].map(|weekdays| weekdays.contains(&day.weekday()));
        assert_eq!([map.contains('o'), map.contains('+')], promised, "{day}");
        assert_eq!(map, map.chars().rev().collect::<String>(), "{day}");
    }
}

#[test]
fn no_day_has_the_map_or_the_theme_of_a_day_in_the_week_before() {
    let year: Vec<_> =
        days(365).map(|(day, level)| (day, scenery(&level), level.options.title)).collect();
    for week in year.windows(7) {
        let (day, map, title) = &week[6];
        assert!(week[..6].iter().all(|earlier| earlier.1 != *map && earlier.2 != *title), "{day}");
    }
}
