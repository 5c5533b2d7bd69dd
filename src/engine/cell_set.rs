//! A set of cells, able to name its k-th member without a scan.

const WORD_BITS: usize = u64::BITS as usize;
const GROUP_WORDS: usize = 16;
const GROUP_BITS: usize = GROUP_WORDS * WORD_BITS;

/// A bitset of places in row order, with a population count for each group of words.
///
/// The largest board has 16 groups of 16 words, so [`CellSet::nth`] takes at most 38 steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    words: Vec<u64>,
    group_counts: [u16; 16],
    count: usize,
}

impl CellSet {
    /// A set with room for the places below `area`.
    pub fn empty(area: usize) -> Self {
        Self::counted(vec![0; area.div_ceil(WORD_BITS)])
    }

    /// The places below `area` that `is_member` takes.
    pub fn of(area: usize, is_member: &dyn Fn(usize) -> bool) -> Self {
        let mut words = vec![0; area.div_ceil(WORD_BITS)];
        for index in (0..area).filter(|&index| is_member(index)) {
            words[index / WORD_BITS] |= 1 << (index % WORD_BITS);
        }
        Self::counted(words)
    }

    /// The members that `other` has too.
    pub fn intersection(&self, other: &Self) -> Self {
        Self::counted(self.words.iter().zip(&other.words).map(|(own, its)| own & its).collect())
    }

    fn counted(words: Vec<u64>) -> Self {
        let (mut group_counts, mut count) = ([0; 16], 0);
        for (place, &word) in words.iter().enumerate() {
            group_counts[place / GROUP_WORDS] += ones(word) as u16;
            count += ones(word);
        }
        Self { words, group_counts, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The members, in order.
    pub fn members(&self) -> Members<'_> {
        Members { words: &self.words, words_read: 0, bits: 0 }
    }

    pub fn has(&self, index: usize) -> bool {
        self.words[index / WORD_BITS] & 1 << (index % WORD_BITS) != 0
    }

    pub fn set(&mut self, index: usize, is_member: bool) {
        if self.has(index) != is_member {
            self.words[index / WORD_BITS] ^= 1 << (index % WORD_BITS);
            let change = if is_member { 1 } else { -1 };
            let group = &mut self.group_counts[index / GROUP_BITS];
            *group = group.wrapping_add_signed(change);
            self.count = self.count.wrapping_add_signed(change.into());
        }
    }

    /// The member that has `rank` members before it; `rank` must be below the count.
    pub fn nth(&self, mut rank: usize) -> usize {
        let mut group = 0;
        while rank >= self.group_counts[group].into() {
            rank -= usize::from(self.group_counts[group]);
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

    /// The first member at `index` or after it, going round; the set must not be empty.
    pub fn first_from(&self, index: usize) -> usize {
        let (group, word) = (index / GROUP_BITS, index / WORD_BITS);
        let in_groups: u16 = self.group_counts[..group].iter().sum();
        let in_words: usize = self.words[group * GROUP_WORDS..word].iter().copied().map(ones).sum();
        let in_word = ones(self.words[word] & ((1 << (index % WORD_BITS)) - 1));
        self.nth((usize::from(in_groups) + in_words + in_word) % self.count)
    }
}

/// What [`CellSet::members`] returns.
#[derive(Clone)]
pub struct Members<'a> {
    words: &'a [u64],
    words_read: usize,
    /// What is left of the last word read.
    bits: u64,
}

impl Iterator for Members<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.bits = *self.words.get(self.words_read)?;
            self.words_read += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.words_read - 1) * WORD_BITS + bit)
    }
}

fn ones(word: u64) -> usize {
    word.count_ones() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rank_and_every_search_names_the_cell_that_a_scan_finds() {
        for area in [36, 64, 1025, 128 * 128] {
            let is_member = |index: usize| index % 7 < 3 && !(1024..3000).contains(&index);
            let mut set = CellSet::of(area, &|_| true);
            (0..area).for_each(|index| set.set(index, is_member(index)));
            assert_eq!(set, CellSet::of(area, &is_member));

            let ranked: Vec<_> = (0..set.count()).map(|rank| set.nth(rank)).collect();
            assert_eq!(ranked, (0..area).filter(|&index| is_member(index)).collect::<Vec<_>>());
            assert!(set.members().eq(ranked));
            for from in 0..area {
                let scanned = (from..area).chain(0..from).find(|&index| is_member(index));
                assert_eq!(Some(set.first_from(from)), scanned);
            }
        }
    }
}
