//! The room's clock, as a client estimates it from pings.

const SAMPLES: usize = 8;
/// The most that a correction speeds or slows the game. Nobody notices 5%.
const SLEW: f64 = 0.05;
/// An error of more ms than this, as after a device has slept, is corrected at once.
const STEP: f64 = 150.0;

#[derive(Clone, Copy, Debug, Default)]
struct Sample {
    round_trip: f64,
    /// The room's time less the client's, if the ping took as long each way.
    offset: f64,
}

#[derive(Debug, Default)]
pub struct Clock {
    samples: [Sample; SAMPLES],
    heard: usize,
    best: Sample,
    offset: f64,
    last_read: f64,
}

impl Clock {
    /// A ping that left at `sent` is back at `now`, with the room's time.
    pub fn hear(&mut self, sent: f64, room_time: f64, now: f64) {
        let sample = Sample { round_trip: now - sent, offset: room_time - (sent + now) / 2.0 };
        // The room read its clock while the ping was out. If the estimate cannot be squared with
        // that, one of the clocks has jumped, and the older samples are worthless.
        let has_jumped = (sample.offset - self.best.offset).abs()
            > (sample.round_trip + self.best.round_trip) / 2.0 + STEP;
        if self.heard == 0 || has_jumped {
            self.samples = [sample; SAMPLES];
        }
        self.samples[self.heard % SAMPLES] = sample;
        // The fastest ping waited least in queues, so its two ways are the most alike.
        let faster = |best: Sample, &it: &Sample| match it.round_trip < best.round_trip {
            true => it,
            false => best,
        };
        self.best = self.samples.iter().fold(sample, faster);
        if self.heard == 0 || (self.best.offset - self.offset).abs() > STEP {
            self.offset = self.best.offset;
        }
        self.heard += 1;
    }

    /// The room's time; none before the first ping is back.
    pub fn read(&mut self, now: f64) -> Option<f64> {
        let most = (now - self.last_read).max(0.0) * SLEW;
        self.last_read = now;
        self.offset += (self.best.offset - self.offset).max(-most).min(most);
        (self.heard > 0).then_some(now + self.offset)
    }

    /// The fastest recent round trip, in ms.
    pub fn round_trip(&self) -> Option<u32> {
        (self.heard > 0).then_some(self.best.round_trip as u32)
    }
}
