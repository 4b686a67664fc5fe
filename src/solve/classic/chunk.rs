//! One thread's share of a batch.

use arrayvec::ArrayVec;

use super::abreast;
use super::grids::{Grids, MAX_CHUNK, Record, UNKNOWN};
use super::many::count_watched;
use super::query::{Goal, Query};
use crate::model::{Error, Grid, Result, check_range};
use crate::run::Watch;

/// The rest of a chunk goes abreast once this many grids in a row have shown that they would suit it.
const TRIAL: usize = 3;

/// The grids that are searched alone between two looks at the watch.
const CHECK_EVERY: usize = 16;

/// Works through `grids`, which are those of a batch from index `first` on. It records a result for
/// each, even if it is stopped.
pub fn run(grids: Grids, first: usize, record: &dyn Record, watch: &mut Watch) -> Result<()> {
    let len = grids.cells().len();
    let mut counts = ArrayVec::<u8, MAX_CHUNK>::new();
    counts.try_extend_from_slice(&[0; MAX_CHUNK][..len]).expect("a chunk fits");
    let counts = counts.as_mut_slice();
    let mut chunk = Chunk { grids, first, record, watch, stopped: Ok(()), searched: 0, undone: 0 };
    let (mut next, mut suitable) = (0, 0);
    while next < len {
        if suitable == TRIAL && chunk.stopped.is_ok() {
            let rest = chunk.grids.starting_at(next);
            let end = next + abreast::run(rest, &[], &mut counts[next..], chunk.watch);
            // Nearly all have one solution, and are done.
            while let Some(offset) = memchr::memchr2(0, UNKNOWN, &counts[next..end]) {
                next += offset;
                counts[next] = chunk.finish(next, counts[next]);
                next += 1;
            }
            next = end;
            suitable = 0;
        }
        if next < len {
            counts[next] = chunk.finish(next, UNKNOWN);
            let is_suitable = counts[next] <= chunk.grids.max_count_abreast();
            suitable = if is_suitable { suitable + 1 } else { 0 };
            next += 1;
        }
    }
    record.counts(first, counts);
    chunk.watch.advance((len - chunk.undone) as u64);
    chunk.stopped
}

struct Chunk<'a, 'job> {
    grids: Grids<'a>,
    first: usize,
    record: &'a dyn Record,
    watch: &'a mut Watch<'job>,
    stopped: Result<()>,
    /// How many grids have been searched alone.
    searched: usize,
    /// How many were passed over after it was stopped.
    undone: usize,
}

impl Chunk<'_, '_> {
    /// The count of a grid whose `count` is 0 or [`UNKNOWN`] so far. If it fails or is too large for
    /// a byte, this records it, and gives [`UNKNOWN`].
    #[inline(always)]
    fn finish(&mut self, index: usize, count: u8) -> u8 {
        let result = check_range(&self.grids.cells()[index], 9)
            .and_then(|()| if count == 0 { Ok(0) } else { self.search(index) });
        match result {
            Ok(count @ 1..) if count < UNKNOWN.into() => count as u8,
            _ => self.record_rare(index, result),
        }
    }

    #[inline(always)]
    fn search(&mut self, index: usize) -> Result<u64> {
        self.searched += 1;
        if self.searched.is_multiple_of(CHECK_EVERY) {
            self.stopped = self.watch.check();
        }
        self.stopped.clone()?;
        match &mut self.grids {
            Grids::Solve(grids) => Ok(Query::new(Goal::Smallest(&mut grids[index]), 2).count()),
            Grids::Count(grids, limit) => {
                let grid = Grid(grids[index]);
                self.watch.for_item(|watch| count_watched((&grid).into(), *limit, watch))
            }
        }
    }

    #[cold]
    fn record_rare(&mut self, index: usize, result: Result<u64>) -> u8 {
        let result = match (result, &self.grids) {
            (Ok(0), Grids::Count(grids, _)) => Grid(grids[index]).check().map(|()| 0),
            (Ok(0), Grids::Solve(grids)) => Grid(grids[index]).check().and(Err(Error::NoSolution)),
            (result, _) => result,
        };
        if result == Ok(0) {
            return 0;
        }
        if result == Err(Error::Cancelled) {
            self.stopped = Err(Error::Cancelled);
            self.undone += 1;
        }
        self.record.result(self.first + index, result);
        UNKNOWN
    }
}
