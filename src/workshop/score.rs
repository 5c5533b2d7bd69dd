//! How well seat 0 has done in a series.

use serde::Serialize;
use ts_rs::TS;

use super::{Ending, Series, Verdict};
use crate::named::named_enum;
use crate::scoring::has_goal;

named_enum! {
    /// The number that tells one game from another.
    pub enum Measure {
        /// A lone snake's length at the end.
        Length = "length",
        /// The ticks to a lone snake's goal, of which fewer are better. A lost game has none.
        Ticks = "ticks",
        /// The beans eaten among rivals.
        Beans = "beans",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub measure: Measure,
    pub games: usize,
    pub played: usize,
    pub wins: usize,
    /// Whether it has won more than half of all the games.
    pub has_won_most: bool,
    pub forfeits: usize,
    /// Each game's value, with the game's number.
    pub values: Vec<(usize, u32)>,
    /// The least value, the lower quartile, the median, the upper quartile and the greatest.
    pub spread: Option<[f64; 5]>,
    /// The number of the worst game. A forfeit is worse than any other loss.
    pub worst: Option<usize>,
    pub best: Option<usize>,
}

impl Score {
    pub fn of(series: &Series) -> Self {
        let measure = match series.options.players {
            1 if has_goal(&series.options) => Measure::Ticks,
            1 => Measure::Length,
            _ => Measure::Beans,
        };
        let value = |ending: &Ending| match (measure, &ending.seats[0]) {
            (Measure::Length, seat) => Some(seat.length),
            (Measure::Ticks, seat) => (seat.verdict == Verdict::Won).then_some(ending.tick),
            (Measure::Beans, seat) => Some(seat.eaten),
        };
        let merit = |&(_, ending): &(usize, &Ending)| {
            let seat = &ending.seats[0];
            // A win is better the sooner it comes, and a loss the later.
            let (beans, time) = match seat.verdict {
                Verdict::Won => (0, !ending.tick),
                _ => (seat.eaten, ending.tick),
            };
            (seat.forfeit.is_none(), seat.verdict, beans, time)
        };
        let own = || series.endings().map(|(_, ending)| &ending.seats[0]);
        let wins = own().filter(|seat| seat.verdict == Verdict::Won).count();
        let values: Vec<_> =
            series.endings().filter_map(|(game, ending)| Some((game, value(ending)?))).collect();
        Self {
            measure,
            games: series.games(),
            played: own().count(),
            wins,
            has_won_most: wins * 2 > series.games(),
            forfeits: own().filter(|seat| seat.forfeit.is_some()).count(),
            spread: spread(values.iter().map(|&(_, value)| value).collect()),
            values,
            worst: series.endings().min_by_key(merit).map(|(game, _)| game),
            best: series.endings().max_by_key(merit).map(|(game, _)| game),
        }
    }
}

/// A quantile that falls between two values lies on the line between them.
fn spread(mut values: Vec<u32>) -> Option<[f64; 5]> {
    values.sort_unstable();
    let last = values.len().checked_sub(1)? as f64;
    Some([0.0, 0.25, 0.5, 0.75, 1.0].map(|share: f64| {
        let place = share * last;
        let [below, above] = [place.floor(), place.ceil()].map(|at| f64::from(values[at as usize]));
        below + (above - below) * place.fract()
    }))
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn the_spread_is_the_five_number_summary() {
        assert_eq!(spread(vec![]), None);
        assert_eq!(spread(vec![7]), Some([7.0; 5]));
        assert_eq!(spread(vec![40, 10, 30, 20]), Some([10.0, 17.5, 25.0, 32.5, 40.0]));
    }
}
