//! One seat's commands, packed into bits as they are played.
//!
//! An entry is the number of ticks since the last, in Elias gamma code, then the action. That is
//! two bits a tick for a snake that turns all the time, and much less for one that does not.

/// A command, relative to the snake's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Anticlockwise,
    Clockwise,
    Reverse,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    /// Filled from each byte's high bit. Unused bits are zero, which starts no whole entry.
    bytes: Vec<u8>,
    bits: usize,
    last_tick: u32,
}

/// A place in a track, just after the entry for `tick`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    bit: usize,
    pub tick: u32,
}

impl Track {
    /// A track to read from.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), bits: bytes.len() * 8, last_tick: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The entries before `end`, as a track to write on.
    pub fn until(&self, end: Cursor) -> Self {
        let mut bytes = self.bytes[..end.bit.div_ceil(8)].to_vec();
        if let Some(last) = bytes.last_mut() {
            *last &= u8::MAX << (end.bit.wrapping_neg() % 8);
        }
        Self { bytes, bits: end.bit, last_tick: end.tick }
    }

    /// Adds an entry for a tick after the last. Without reversing, an action needs only one bit.
    pub fn push(&mut self, tick: u32, action: Action, reversing: bool) {
        let gap = tick.wrapping_sub(self.last_tick).max(1);
        self.last_tick = tick;
        (0..gap.ilog2()).for_each(|_| self.push_bit(false));
        (0..=gap.ilog2()).rev().for_each(|place| self.push_bit(gap >> place & 1 == 1));
        self.push_bit(action != Action::Anticlockwise);
        if reversing && action != Action::Anticlockwise {
            self.push_bit(action == Action::Reverse);
        }
    }

    /// The entry at `cursor`, and the place after it.
    pub fn read(
        &self,
        Cursor { mut bit, tick }: Cursor,
        reversing: bool,
    ) -> Option<(Action, Cursor)> {
        let mut next = || {
            let set = self.bytes.get(bit / 8)? & (0x80 >> (bit % 8)) != 0;
            bit += 1;
            Some(set)
        };
        let mut places = 0;
        while !next()? {
            places = Some(places + 1).filter(|&places| places < u32::BITS)?;
        }
        let mut gap = 1;
        for _ in 0..places {
            gap = gap << 1 | u32::from(next()?);
        }
        let action = match next()? {
            false => Action::Anticlockwise,
            true if reversing && next()? => Action::Reverse,
            true => Action::Clockwise,
        };
        Some((action, Cursor { bit, tick: tick.checked_add(gap)? }))
    }

    fn push_bit(&mut self, set: bool) {
        if self.bits.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits / 8] |= u8::from(set) << (7 - self.bits % 8);
        self.bits += 1;
    }
}
