//! Counting many solutions without meeting each.
//!
//! Once it is settled which digits each column of a band holds, the order within those columns
//! matters to that band alone. Its fillings are then counted by themselves, and multiply the count
//! of the rest. So this search guesses which column of a box a digit takes, band by band.

use std::collections::VecDeque;

use super::board::{State, VectorBoard};
use super::branch;
use super::dive::Dive;
use super::query::Query;
use super::rules::{by_column, keep_in_columns, other_lines, union};
use super::simd::{Backend, Task, Vector, table};
use super::watched::Watched;
use crate::model::ALL_DIGITS;
use crate::run::Watch;
use crate::solve::tally::Tally;
use crate::{Marks, Result, memory};

/// A count that takes more steps than this is worth threads.
const STEPS_BEFORE_THREADS: u64 = 512;
/// The parts of a shared count differ much in size, so each thread needs many.
const PARTS_PER_THREAD: usize = 64;
/// The steps between two checks for a cancel, and of the other threads' count.
const CHECK_EVERY: u64 = 16;
/// After this many steps without a solution, the full search checks that each part has one, since
/// this search has no conflict weights to lead it out of a trap.
const CHECK_SOLVABLE_AFTER: u32 = 32;

/// Some of the solutions: those within `marks`, each of which stands for `weight`.
#[derive(Clone, Copy)]
struct Part {
    marks: Marks,
    weight: u64,
    /// The bands above this one are solved, and their other fillings are in the weight.
    band: u16,
}

#[expect(clippy::large_enum_variant, reason = "it is only ever returned, never stored")]
enum Step {
    Counted(u64),
    Split([Part; 2]),
}

/// The smaller of `limit` and the number of solutions within `marks`.
pub fn count(marks: &Marks, limit: u64, watch: &mut Watch) -> Result<u64> {
    let tally = Tally::new(limit, 1);
    let whole = Part { marks: *marks, weight: 1, band: 0 };
    let left = depth_first(
        whole,
        if watch.is_alone() { u64::MAX } else { STEPS_BEFORE_THREADS },
        &tally,
        watch,
    )?;
    if !left.is_empty() && !tally.is_full() {
        let threads = watch.threads_for(usize::MAX);
        let parts = breadth_first(left.into(), PARTS_PER_THREAD * threads, &tally, watch)?;
        watch.for_each(threads, parts.into_iter(), |part, watch| {
            depth_first(part, u64::MAX, &tally, watch).map(drop)
        })?;
    }
    Ok(tally.count())
}

/// Counts `part` for up to `max_steps`, and returns what is left of it.
fn depth_first(part: Part, max_steps: u64, tally: &Tally, watch: &mut Watch) -> Result<Vec<Part>> {
    // A part waits for each digit of each box at most.
    let mut waiting = memory::with_capacity(82)?;
    waiting.push(part);
    let (mut found, mut fruitless, mut wanted) = (0_u64, 0, tally.wanted());
    for steps in 1..=max_steps {
        let Some(part) = (found < wanted).then(|| waiting.pop()).flatten() else { break };
        fruitless += 1;
        if fruitless > CHECK_SOLVABLE_AFTER
            && Watched::new(watch).run(Query::counting(&part.marks, 1))? == 0
        {
            continue;
        }
        match Backend::run(&part) {
            Step::Split(halves) => waiting.extend(halves),
            Step::Counted(0) => {}
            Step::Counted(count) => (found, fruitless) = (found.saturating_add(count), 0),
        }
        if steps % CHECK_EVERY == 0 {
            tally.add(std::mem::take(&mut found), watch);
            wanted = tally.wanted();
            watch.check()?;
        }
    }
    tally.add(found, watch);
    Ok(waiting)
}

/// Splits the largest of `parts`, which come first, until there are about `wanted`.
fn breadth_first(
    mut parts: VecDeque<Part>,
    wanted: usize,
    tally: &Tally,
    watch: &mut Watch,
) -> Result<VecDeque<Part>> {
    parts.try_reserve(wanted)?;
    for _ in 0..wanted {
        let Some(part) = parts.pop_front() else { break };
        match Backend::run(&part) {
            Step::Split(halves) => parts.extend(halves),
            Step::Counted(count) => tally.add(count, watch),
        }
        watch.check()?;
    }
    Ok(parts)
}

impl Task for &Part {
    type Output = Step;

    #[inline(always)]
    fn run<V: Vector>(self) -> Step {
        let (mut board, mut weight) = (VectorBoard::<V>::from_marks(&self.marks), self.weight);
        match board.propagate_fully() {
            State::Dead => return Step::Counted(0),
            State::Solved => return Step::Counted(weight),
            State::Stalled | State::NearlySolved => {}
        }
        for band in self.band..3 {
            let columns = union(by_column(board.0));
            let undecided = in_band(columns.and(other_lines(columns)), band);
            // No band depends on the last, so its columns need no split.
            if band < 2 && !undecided.is_zero() {
                let [with, rest] = split_column(board, columns, undecided);
                let part = |marks| Part { marks, weight, band };
                return Step::Split([part(rest.marks()), part(with.marks())]);
            }
            // The bands above are full, so the first open cells are this one's.
            match (Dive { cells: 27 * (band + 1), limit: u64::MAX, max_dead_ends: u32::MAX })
                .run(&mut board)
            {
                Some(fillings @ 1..) => weight *= fillings,
                _ => return Step::Counted(0),
            }
        }
        Step::Counted(weight)
    }
}

#[inline(always)]
fn in_band<V: Vector>(lanes: V, band: u16) -> V {
    const BANDS: [u16; 27] = table!([0; 27], lane => lane as u16 / 9);
    lanes.where_equal(V::from_lanes(&BANDS), V::splat(band))
}

/// The board with an `undecided` digit of the fullest column of a box kept to that column, and with
/// it struck from there.
#[inline(always)]
fn split_column<V: Vector>(board: VectorBoard<V>, columns: V, undecided: V) -> [VectorBoard<V>; 2] {
    let numbers = VectorBoard::<V>::numbers()[0];
    let keys =
        branch::key(V::splat(9).minus(columns.size()).times(128), numbers).where_any(undecided);
    let lowest = undecided.without(undecided.or(V::splat(512)).minus(V::splat(1)));
    let digit = lowest.where_equal(numbers, V::splat(branch::winner(keys)));
    let all = V::splat(ALL_DIGITS);
    [
        VectorBoard(keep_in_columns(board.0, all.without(other_lines(digit)))),
        VectorBoard(keep_in_columns(board.0, all.without(digit))),
    ]
}
