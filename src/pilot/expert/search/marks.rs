//! A set of marks for each path of a search.
//!
//! A thousand paths abreast have most of their length in common. So a set is a table of pages of
//! bits, and sets share a page until one of them writes to it. Paths that fork share the whole set
//! at first, since one of them often ends at once.

/// Names one set of marks.
pub type SetId = u16;

type PageId = u16;

const PAGE_WORDS: usize = 16;
const PAGE_BITS: usize = PAGE_WORDS * 64;

/// The page with no marks, on which every set begins.
const BLANK: PageId = 0;

#[derive(Clone, Default)]
pub struct MarkSets {
    /// The sets' tables, end to end.
    tables: Vec<PageId>,
    pages_each: usize,
    /// How many entries of a table any set has written to. The rest are blank, and are not counted.
    pages_reached: usize,
    pages: Vec<[u64; PAGE_WORDS]>,
    /// How many entries of the tables name each page.
    users: Vec<u32>,
    /// How many paths hold each set.
    holders: Vec<u8>,
    spare_sets: Vec<SetId>,
    spare_pages: Vec<PageId>,
}

/// One set of marks.
#[derive(Clone, Copy)]
pub struct Marks<'a> {
    table: &'a [PageId],
    pages: &'a [[u64; PAGE_WORDS]],
}

impl Marks<'_> {
    #[inline(always)]
    pub fn has(self, mark: usize) -> bool {
        let page = &self.pages[usize::from(self.table[mark / PAGE_BITS])];
        page[mark % PAGE_BITS / 64] >> (mark % 64) & 1 != 0
    }
}

impl MarkSets {
    /// The sets begin with one, number 0, which is empty and has room for marks below `limit`.
    pub fn new(limit: usize) -> Self {
        let pages_each = limit.div_ceil(PAGE_BITS);
        Self {
            tables: vec![BLANK; pages_each],
            pages_each,
            pages: vec![[0; PAGE_WORDS]],
            // The blank page is never short of users, so it is never written to.
            users: vec![u32::MAX / 2],
            holders: vec![1],
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn marks(&self, set: SetId) -> Marks<'_> {
        Marks { table: &self.tables[self.start(set)..], pages: &self.pages }
    }

    /// Only a set's [one holder](Self::own) may mark it.
    #[inline(always)]
    pub fn mark(&mut self, set: SetId, mark: usize) {
        let entry = self.start(set) + mark / PAGE_BITS;
        let mut page = usize::from(self.tables[entry]);
        if self.users[page] > 1 {
            self.tables[entry] = self.unshare(page);
            page = self.tables[entry].into();
            self.pages_reached = self.pages_reached.max(mark / PAGE_BITS + 1);
        }
        self.pages[page][mark % PAGE_BITS / 64] |= 1 << (mark % 64);
    }

    /// One more path holds a set.
    pub fn share(&mut self, set: SetId) {
        self.holders[usize::from(set)] += 1;
    }

    /// Trades a set for one with the same marks, which no other path holds.
    #[inline(always)]
    pub fn own(&mut self, set: SetId) -> SetId {
        if self.holders[usize::from(set)] == 1 {
            return set;
        }
        self.holders[usize::from(set)] -= 1;
        self.copy(set)
    }

    /// One path fewer holds a set.
    #[inline(always)]
    pub fn release(&mut self, set: SetId) {
        self.holders[usize::from(set)] -= 1;
        if self.holders[usize::from(set)] == 0 {
            self.recycle(set);
        }
    }

    fn copy(&mut self, set: SetId) -> SetId {
        let copy = self.spare_sets.pop().unwrap_or_else(|| {
            let end = self.tables.len();
            self.tables.resize(end + self.pages_each, BLANK);
            self.holders.push(0);
            (end / self.pages_each) as SetId
        });
        let (from, to) = (self.start(set), self.start(copy));
        self.tables.copy_within(from..from + self.pages_each, to);
        for &page in &self.tables[to..to + self.pages_reached] {
            self.users[usize::from(page)] += 1;
        }
        self.holders[usize::from(copy)] = 1;
        copy
    }

    fn recycle(&mut self, set: SetId) {
        let start = self.start(set);
        for &page in &self.tables[start..start + self.pages_reached] {
            self.users[usize::from(page)] -= 1;
            if self.users[usize::from(page)] == 0 {
                self.spare_pages.push(page);
            }
        }
        self.spare_sets.push(set);
    }

    /// Gives one of a page's users a copy of their own.
    fn unshare(&mut self, page: usize) -> PageId {
        self.users[page] -= 1;
        let copy = self.spare_pages.pop().unwrap_or_else(|| {
            self.pages.push([0; PAGE_WORDS]);
            self.users.push(0);
            (self.pages.len() - 1) as PageId
        });
        (self.pages[usize::from(copy)], self.users[usize::from(copy)]) = (self.pages[page], 1);
        copy
    }

    #[inline(always)]
    fn start(&self, set: SetId) -> usize {
        usize::from(set) * self.pages_each
    }
}
