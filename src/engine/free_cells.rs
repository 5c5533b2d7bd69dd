//! The set of free cells, able to name its k-th member without a scan.

const WORD_BITS: usize = u64::BITS as usize;
const GROUP_WORDS: usize = 16;
const GROUP_BITS: usize = GROUP_WORDS * WORD_BITS;

/// A bitset with a population count for each group of words.
///
/// The largest board has 16 groups of 16 words, so [`FreeCells::nth`] takes at most 38 steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeCells {
    words: Vec<u64>,
    group_counts: Vec<usize>,
    count: usize,
}

impl FreeCells {
    pub fn all(area: usize) -> Self {
        let mut free = Self {
            words: vec![0; area.div_ceil(WORD_BITS)],
            group_counts: vec![0; area.div_ceil(GROUP_BITS)],
            count: 0,
        };
        (0..area).for_each(|index| free.set(index, true));
        free
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn set(&mut self, index: usize, free: bool) {
        let word = &mut self.words[index / WORD_BITS];
        let bit = 1 << (index % WORD_BITS);
        if (*word & bit != 0) != free {
            *word ^= bit;
            let change = if free { 1 } else { -1 };
            let group = &mut self.group_counts[index / GROUP_BITS];
            *group = group.wrapping_add_signed(change);
            self.count = self.count.wrapping_add_signed(change);
        }
    }

    /// The member that has `rank` members before it; `rank` must be below the count.
    pub fn nth(&self, mut rank: usize) -> usize {
        let mut group = 0;
        while rank >= self.group_counts[group] {
            rank -= self.group_counts[group];
            group += 1;
        }
        let mut word = group * GROUP_WORDS;
        while rank >= ones(self.words[word]) {
            rank -= ones(self.words[word]);
            word += 1;
        }
        let mut bit = 0;
        for half in [32, 16, 8, 4, 2, 1] {
            let in_lower_half = ones((self.words[word] >> bit) & ((1 << half) - 1));
            if rank >= in_lower_half {
                rank -= in_lower_half;
                bit += half;
            }
        }
        word * WORD_BITS + bit
    }
}

fn ones(word: u64) -> usize {
    word.count_ones() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rank_names_the_cell_that_a_scan_finds() {
        for area in [36, 64, 1025, 128 * 128] {
            let is_free = |index: &usize| index % 7 < 3 && !(1024..3000).contains(index);
            let mut free = FreeCells::all(area);
            (0..area).for_each(|index| free.set(index, is_free(&index)));
            let ranked: Vec<_> = (0..free.count()).map(|rank| free.nth(rank)).collect();
            assert_eq!(ranked, (0..area).filter(is_free).collect::<Vec<_>>());
        }
    }
}
