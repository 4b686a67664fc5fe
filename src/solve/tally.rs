//! The count of a search's solutions, which its threads share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::run::Watch;

pub(crate) struct Tally {
    found: AtomicU64,
    limit: u64,
    /// How many of the board's solutions each one that is found stands for.
    weight: u64,
}

impl Tally {
    pub(super) fn new(limit: u64, weight: u64) -> Self {
        Self { found: AtomicU64::new(0), limit, weight }
    }

    /// Counts solutions, and reports them as progress.
    pub(super) fn add(&self, found: u64, watch: &Watch) {
        let add = |before: u64| before.saturating_add(found);
        let (Ok(before) | Err(before)) =
            self.found.fetch_update(Relaxed, Relaxed, |before| Some(add(before)));
        watch.advance(self.weigh(add(before)) - self.weigh(before));
    }

    /// The board's solutions so far, up to the limit.
    pub(super) fn count(&self) -> u64 {
        self.weigh(self.found.load(Relaxed))
    }

    /// How many more would reach the limit.
    pub(super) fn wanted(&self) -> u64 {
        self.limit - self.count()
    }

    pub(super) fn is_full(&self) -> bool {
        self.count() == self.limit
    }

    fn weigh(&self, found: u64) -> u64 {
        found.saturating_mul(self.weight).min(self.limit)
    }
}
