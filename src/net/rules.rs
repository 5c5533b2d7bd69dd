//! Which games a room can play.

use crate::engine::Speed;
use crate::error::{Error, Expected};
use crate::options::Options;

/// Refuses options that are right for a local game, but not for a room.
pub fn check_rules(options: &Options) -> Result<(), Error> {
    Err(if options.players < 2 {
        Error::bad_value("players", "from 2 to 4 online").expecting(Expected::Whole, &[&2, &4])
    } else if options.speed == Speed::Ramp {
        Error::bad_value("speed", "a whole number of ms from 10 to 1000 online")
            .expecting(Expected::NotOnline, &[&"ramp"])
    } else if options.position.is_some() {
        Error::bad_value("position", "left out online")
            .expecting(Expected::NotOnline, &[&"position"])
    } else {
        return options.refuse_bots();
    })
}

/// The options of a query from the other end, if a room can play them.
pub fn read_rules(query: &str) -> Option<Options> {
    query.parse().ok().filter(|options| check_rules(options).is_ok())
}
