//! A long list, a page at a time, so that opening it costs the same at any length.

use serde::Serialize;
use ts_rs::TS;

use crate::app::profile::{Record, Store, highest_first};

pub const ROWS_ON_A_PAGE: usize = 10;

/// Which part of a list is on show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Paging {
    /// From 0.
    page: usize,
    pages: usize,
    /// The rows on all pages together.
    pub total: usize,
}

impl Paging {
    /// A page of a list, or the last if there are fewer.
    pub fn new(total: usize, page: usize) -> Self {
        let pages = total.div_ceil(ROWS_ON_A_PAGE).max(1);
        Self { page: page.min(pages - 1), pages, total }
    }

    /// How many rows come before the page.
    pub fn offset(self) -> usize {
        self.page * ROWS_ON_A_PAGE
    }

    /// The rows of that page.
    pub fn cut<T>(mut rows: Vec<T>, page: usize) -> (Vec<T>, Self) {
        let paging = Self::new(rows.len(), page);
        rows.truncate(paging.offset() + ROWS_ON_A_PAGE);
        (rows.split_off(paging.offset()), paging)
    }
}

/// A record in a list. One that has just been removed keeps its place, so that nothing moves under
/// the hand that may undo that.
pub struct Row<R> {
    pub id: String,
    removed: Option<Box<(R, usize)>>,
}

impl<R: Record> Row<R> {
    /// The records whose IDs begin with `prefix`, with those removed from step `since` on.
    pub fn newest_first(
        store: &Store,
        prefix: &str,
        since: usize,
        date: fn(&R) -> u32,
    ) -> Vec<Self> {
        let index = store.index::<R>(prefix, "date");
        let stored = |(id, date): &(String, crate::value::Value)| {
            (date.whole().unwrap_or(0), Self { id: id.clone(), removed: None })
        };
        let mut rows: Vec<_> = index.iter().map(stored).collect();
        for (id, record, step) in
            store.history().removed::<R>(since).filter(|it| it.0.starts_with(prefix))
        {
            if let Err(place) = rows.binary_search_by(|(_, row)| row.id.as_str().cmp(id)) {
                rows.insert(
                    place,
                    (date(&record), Self { id: id.into(), removed: Some((record, step).into()) }),
                );
            }
        }
        highest_first(rows)
    }

    /// Its ID, its record, and the step that would bring it back if it has been removed.
    pub fn read(self, store: &Store) -> Option<(String, R, Option<usize>)> {
        let (record, step) = match self.removed {
            Some(removed) => (removed.0, Some(removed.1)),
            None => (store.get(&self.id)?, None),
        };
        Some((self.id, record, step))
    }
}
