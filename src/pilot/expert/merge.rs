//! Gets a snake that someone else has steered onto the streets.

use super::streets::Streets;
use crate::pilot::terrain::{NEVER, Place, Step, Terrain};

/// The moves that one search may try. It is more than the longest path.
const MOST_MOVES: usize = 40_000;

/// Looks for a path of `length` steps along the streets, and makes it the route, far end first.
///
/// The path keeps off the bean, so that nothing can change its timing.
pub fn find_slip_road(streets: &Streets, terrain: &Terrain, length: Step, route: &mut Vec<Place>) {
    let mut opens = terrain.opens.clone();
    opens[streets.on_street(terrain.bean) as usize] = NEVER;
    route.clear();
    for _ in 0..MOST_MOVES {
        let step = route.len() as Step + 1;
        if step > length {
            return route.reverse();
        }
        let from = route.last().map_or(terrain.head, |&it| it);
        let [first, second] = streets.at(from).exits.map(|exit| exit.to);
        let snugness = |place: Place| {
            let is_taken = |it: &&Place| opens[**it as usize] > step;
            (opens[place as usize] <= step)
                .then(|| terrain.around[place as usize].iter().filter(is_taken).count())
        };
        let to = if snugness(first) >= snugness(second) { first } else { second };
        if opens[to as usize] <= step {
            opens[to as usize] = NEVER;
            route.push(to);
        } else if let Some(dead_end) = route.pop() {
            // It led nowhere on the last step, but may once more of the body has moved on.
            opens[dead_end as usize] = step;
        } else {
            return;
        }
    }
    route.clear();
}
