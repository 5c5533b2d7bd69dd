//! What the expert holds on the largest board. A server seats hundreds, and a program that searches
//! clones its game thousands of times.

use allocation_counter::measure;
use crosstail::Pilot;

use crate::new_game;

const KB: u64 = 1024;

#[test]
fn an_expert_and_its_clones_are_small_on_the_largest_board() {
    for walls in ["wrap", "solid"] {
        let mut game = new_game(&format!("width=128&height=128&walls={walls}&seed=1"));
        let bare = measure(|| drop(game.clone())).bytes_max;
        let (mut held, mut peak, mut clone) = (0, 0, 0);
        for tick in 0..500 {
            let used = measure(|| {
                if tick == 0 {
                    game.set_pilot(0, Pilot::Expert).unwrap();
                }
                assert!(game.tick());
            });
            peak = peak.max(held + used.bytes_max);
            held = held.checked_add_signed(used.bytes_current).unwrap();
            clone = clone.max(measure(|| drop(game.clone())).bytes_max - bare);
        }
        assert!(peak < 2000 * KB && clone < 850 * KB, "{walls}: {peak} and {clone} bytes");
    }
}
