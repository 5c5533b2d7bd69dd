//! A server budgets its memory by what its rooms say that they hold.

use allocation_counter::measure;
use crosstail::internal::net::{Hello, Request, Room};

use crate::sim::{CODE, LIMITS};

#[test]
fn a_room_holds_no_more_than_it_says() {
    for size in ["width=128&height=128", "width=48&height=32"] {
        for pilots in ["expert,expert", "expert,rival5&collisions=all", "expert,human&rubble=true"]
        {
            let rules = &format!("players=2&speed=10&{size}&pilots={pilots}");
            let (hello, mut room) = (Hello { rules, ..Hello::default() }, None);
            let mut held = measure(|| room = Room::new(CODE, &hello, LIMITS, 1).ok()).bytes_current;
            let mut room = room.unwrap();
            for now in (0..6000).step_by(10) {
                let step = measure(|| {
                    if now == 0 {
                        room.join(1, &hello, "token".into(), now);
                        room.handle(1, &Request::Start, now);
                    }
                    room.advance(now);
                    room.take_deliveries().for_each(drop);
                });
                held += step.bytes_current;
                assert!(held <= room.memory() as i64, "{rules}: {held} of {}", room.memory());
            }
            assert!(room.take_counts().ticks > 100);
        }
    }
}
