//! The graded puzzles of a book.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::boards::board_batch;
use super::made::Made;
use super::order::Order;
use super::variant::Variant;
use crate::clock::Stopwatch;
use crate::logic::{Level, effort_batch};
use crate::memory;
use crate::model::{Error, MAX_MARKED_SIZE, Result, Shape};
use crate::run::Options;
use crate::symmetry::Symmetry;

/// After so many known solutions in a row, a shape is taken to have no others. 4×4 has only 288.
const MAX_REPEATS: usize = 4000;

impl Order {
    /// What a book has at this [`difficulty`](Self::set_difficulty): givens that a half turn keeps in
    /// place, and fewer of them at each level.
    pub fn for_book(shape: &Shape, difficulty: &str, variants: &[Variant]) -> Result<Self> {
        let mut order =
            Self { symmetry: Symmetry::Rotate180, variants: variants.into(), ..Self::default() };
        order.set_difficulty(difficulty)?;
        let (fewest, most) = match order.level {
            Some(Level::Easy) => (36, 37),
            Some(Level::Medium) => (32, 35),
            Some(Level::Hard) => (28, 31),
            _ => (0, 27),
        };
        let has_other_clues = variants.iter().any(|variant| variant.has_clues());
        // On a small board, hardly any puzzle with givens to spare is more than easy.
        let needs_few = shape.size() < 8 && order.level != Some(Level::Easy);
        if order.is_beginner || has_other_clues || needs_few {
            // Such orders choose their own givens.
        } else if shape.is_classic() && variants.is_empty() {
            order.givens = fewest..=most;
        } else {
            // Each further rule does the work of some givens, so the same share would be too easy.
            let rules = shape.constraints().len()
                + variants.iter().filter(|&&variant| variant != Variant::Jigsaw).count();
            let fewest = usize::from(fewest) * shape.cell_count() / 81 * 2 / (2 + rules);
            order.givens = fewest as u16..=*Self::ANY_GIVENS.end();
        }
        order.check_on(shape).map(|()| order)
    }
}

/// Makes puzzles of which no two have the same solution.
#[derive(Clone, Debug)]
pub struct Collection {
    seed: u64,
    next_index: u64,
    solutions: HashSet<Vec<u8>>,
}

impl Collection {
    /// The same calls on the same seed give the same puzzles.
    pub fn new(seed: u64) -> Self {
        Self { seed, next_index: 0, solutions: HashSet::new() }
    }

    /// Keeps later puzzles from having the solution with these `cells`, and says whether it is new.
    pub fn reserve(&mut self, cells: &[u8]) -> Result<bool> {
        self.solutions.try_reserve(1)?;
        Ok(self.solutions.insert(cells.into()))
    }

    /// Makes `count` more puzzles, sorted by their [`effort`](crate::logic::effort). Boards above
    /// 16×16 have none, so there those with the most givens come first.
    ///
    /// It fails as [`board`](super::board) does, or if the shape has too few solutions.
    pub fn make(
        &mut self,
        shape: &Shape,
        order: &Order,
        count: usize,
        options: &Options,
    ) -> Result<Vec<Made>> {
        // The batches share one timeout.
        let stopwatch = options.timeout.and_then(|_| Stopwatch::start(options.clock));
        let with_time_left = || {
            let elapsed = stopwatch.map(|stopwatch| stopwatch.elapsed()).unwrap_or_default();
            Options { timeout: options.timeout.map(|all| all.saturating_sub(elapsed)), ..*options }
        };
        let mut made: Vec<Made> = memory::with_capacity(count)?;
        let mut repeats = 0;
        while made.len() < count {
            // The first comes alone, since an order that cannot be met takes long to fail.
            let wanted = if made.is_empty() { 1 } else { count - made.len() };
            let options = &with_time_left();
            for next in board_batch(shape, order, self.seed, self.next_index, wanted, options)? {
                let next = next?;
                self.next_index += 1;
                repeats += 1;
                if self.reserve(next.solution.cells())? {
                    made.push(next);
                    repeats = 0;
                } else if repeats == MAX_REPEATS {
                    return Err(Error::BadArgument("this board has too few different solutions"));
                }
            }
        }
        if shape.size() > MAX_MARKED_SIZE {
            made.sort_by_key(|made| Reverse(made.puzzle.givens()));
            return Ok(made);
        }
        by_effort(made, &with_time_left())
    }
}

fn by_effort(made: Vec<Made>, options: &Options) -> Result<Vec<Made>> {
    let puzzles: Vec<_> = made.iter().map(|made| made.puzzle.clone()).collect();
    let efforts = effort_batch(&puzzles, options)?.into_iter().collect::<Result<Vec<_>>>()?;
    let mut ranked: Vec<_> = efforts.into_iter().zip(made).collect();
    ranked.sort_by_key(|(effort, _)| *effort);
    Ok(ranked.into_iter().map(|(_, made)| made).collect())
}
