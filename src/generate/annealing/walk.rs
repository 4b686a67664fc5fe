//! Puzzles with givens on a pattern, by simulated annealing on their digits.
//!
//! A *walk* changes a few digits at each step, and only ever visits puzzles that have a solution.
//! It first *descends* to a proper puzzle, by lowering the number of candidates that simple rules
//! leave. That is far cheaper than counting solutions, and falls with their number. If the order is
//! not met there, it *explores* the puzzles with few solutions, leaning first to those that look
//! easy, and then more and more to those that look hard.
//!
//! Seeded puzzles depend on every number here. All arithmetic is on integers, and the solver is only
//! asked for counts, so that they are the same on every CPU.

use std::collections::BTreeSet;
use std::mem;

use super::moves::Moves;
use super::propagator::{Propagator, total};
use crate::generate::pattern::Pattern;
use crate::model::{Board, Digits, Result, Shape};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::dispatch;

/// One, in the fixed-point numbers of [`log2`].
const UNIT: i64 = 256;

/// The most steps of each stage on a classic grid.
const DESCENDING_STEPS: i64 = 100_000;
const EXPLORING_STEPS: i64 = 30_000;

/// Steps take longer on other boards, so each stage has this many times fewer.
const SHORTENING: i64 = 5;

/// A step that costs this much is taken half of the time. The cost is in candidates while
/// descending, and in doublings of the number of solutions while exploring.
const DESCENDING_TEMPERATURE: i64 = 9 * UNIT / 2;
const EXPLORING_TEMPERATURE: i64 = 3 * UNIT / 4;

/// What a point of [`Walk::hardness`] gains at the start and at the end of exploring.
const FIRST_LEAN: i64 = -10;
const LAST_LEAN: i64 = 60;

/// While exploring, a puzzle has fewer solutions than this.
const TOO_MANY_SOLUTIONS: u64 = 8;

/// A walk is stuck once it has refused this many steps in a row for each digit of each given.
const MAX_REFUSALS_PER_DIGIT: usize = 8;

/// How many of an order's attempts one walk counts as, so that they take about as long.
pub(in crate::generate) fn attempts_per_walk(shape: &Shape) -> u64 {
    if shape.is_classic() { 1000 } else { 25 * shape.cell_count() as u64 }
}

/// Makes one walk from the digits that the full board `solution` has on `pattern`, and gives the
/// first proper puzzle on its way that `meets_order`. Its solution is seldom the one given.
pub(in crate::generate) fn walk_on_pattern(
    solution: &Board,
    pattern: &Pattern,
    random: &mut Random,
    watch: &mut Watch,
    mut meets_order: impl FnMut(&Board, &mut Watch) -> Result<bool>,
) -> Result<Option<Board>> {
    let shape = solution.shape();
    let shortening = if shape.is_classic() { 1 } else { SHORTENING };
    let propagator = Propagator::new(shape);
    let mut walk = Walk::new(pattern.mask(solution), &propagator, random, watch)?;
    let is_met = walk.descend(DESCENDING_STEPS / shortening)?
        && walk.explore(EXPLORING_STEPS / shortening, &mut meets_order)?;
    Ok(is_met.then_some(walk.current.puzzle))
}

/// A puzzle, and the candidates that simple rules leave in it.
#[derive(Clone)]
struct State {
    puzzle: Board,
    candidates: Vec<Digits>,
}

struct Walk<'a, 'job> {
    current: State,
    proposed: State,
    /// Those of the current puzzle. While descending, they are counted only up to 2.
    solutions: u64,
    /// The steps since one was taken.
    refusals: usize,
    max_refusals: usize,
    moves: Moves<'a>,
    propagator: &'a Propagator<'a>,
    random: &'a mut Random,
    watch: &'a mut Watch<'job>,
}

impl<'a, 'job> Walk<'a, 'job> {
    fn new(
        puzzle: Board,
        propagator: &'a Propagator<'a>,
        random: &'a mut Random,
        watch: &'a mut Watch<'job>,
    ) -> Result<Self> {
        let mut candidates = vec![0; puzzle.cells().len()];
        propagator.run(&puzzle, &mut candidates);
        Ok(Self {
            solutions: dispatch::count_up_to(&puzzle, 2, watch)?,
            refusals: 0,
            max_refusals: MAX_REFUSALS_PER_DIGIT * puzzle.givens() * puzzle.shape().size(),
            moves: Moves::new(&puzzle, propagator),
            proposed: State { puzzle: puzzle.clone(), candidates: candidates.clone() },
            current: State { puzzle, candidates },
            propagator,
            random,
            watch,
        })
    }

    /// Goes on for up to `steps`, and says whether it stopped at a proper puzzle.
    fn descend(&mut self, steps: i64) -> Result<bool> {
        for step in 1..=steps {
            if self.solutions == 1 || self.refusals >= self.max_refusals {
                break;
            }
            let tolerance = self.draw_tolerance(DESCENDING_TEMPERATURE);
            if !self.propose(step, 16)? {
                continue;
            }
            let cost = UNIT * (total(&self.proposed.candidates) - total(&self.current.candidates));
            if cost <= tolerance
                && let solutions @ 1.. = self.count_proposed(2)?
            {
                self.accept(solutions);
            }
        }
        Ok(self.solutions == 1)
    }

    /// Goes on from a proper puzzle, and says whether it stopped at one that `meets_order`.
    fn explore(
        &mut self,
        steps: i64,
        meets_order: &mut impl FnMut(&Board, &mut Watch) -> Result<bool>,
    ) -> Result<bool> {
        let mut judged = BTreeSet::new();
        let mut hardness = self.hardness(&self.current);
        for step in 1..=steps {
            let puzzle = &self.current.puzzle;
            let has_arrived = self.refusals == 0 && self.solutions == 1;
            if has_arrived
                && judged.insert(puzzle.cells().to_vec())
                && meets_order(puzzle, self.watch)?
            {
                return Ok(true);
            }
            if self.refusals >= self.max_refusals {
                break;
            }
            let tolerance = self.draw_tolerance(EXPLORING_TEMPERATURE);
            if !self.propose(step, 2)? {
                continue;
            }
            let lean = FIRST_LEAN + (LAST_LEAN - FIRST_LEAN) * step / steps;
            let next_hardness = self.hardness(&self.proposed);
            let allowed = log2(self.solutions) + lean * (next_hardness - hardness) + tolerance;
            let too_many = (1..TOO_MANY_SOLUTIONS).find(|&count| log2(count) > allowed);
            let too_many = too_many.unwrap_or(TOO_MANY_SOLUTIONS);
            if too_many > 1
                && let solutions @ 1.. = self.count_proposed(too_many)?
                && solutions < too_many
            {
                self.accept(solutions);
                hardness = next_hardness;
            }
        }
        Ok(false)
    }

    /// How hard a puzzle looks. Simple rules solve nearly all puzzles with many givens, and only the
    /// second term tells which of those come closer to resisting them.
    fn hardness(&self, state: &State) -> i64 {
        total(&state.candidates) + 6 * self.propagator.unblocked_digits(&state.puzzle)
    }

    /// Proposes a step, and says whether the simple rules allow it. One step in `chain_interval`
    /// swaps a chain.
    fn propose(&mut self, step: i64, chain_interval: i64) -> Result<bool> {
        if step % 32 == 0 {
            self.watch.check()?;
        }
        self.refusals += 1;
        let Self { current, proposed, moves, random, .. } = self;
        let cells = proposed.puzzle.cells_mut();
        cells.copy_from_slice(current.puzzle.cells());
        if step % chain_interval != 0 {
            moves.change_digit(cells, random);
        } else if !moves.swap_chain(cells, &current.candidates, random) {
            return Ok(false);
        }
        Ok(self.propagator.run(&proposed.puzzle, &mut proposed.candidates))
    }

    /// What the next step may cost. It is drawn before the step is proposed, since it depends on the
    /// CPU whether the simple rules or only the solver refuse a puzzle that has no solution.
    fn draw_tolerance(&mut self, temperature: i64) -> i64 {
        (64 * UNIT - log2(self.random.next_u64() | 1)) * temperature / UNIT
    }

    fn count_proposed(&mut self, limit: u64) -> Result<u64> {
        dispatch::count_up_to(&self.proposed.puzzle, limit, self.watch)
    }

    fn accept(&mut self, solutions: u64) {
        mem::swap(&mut self.current, &mut self.proposed);
        self.solutions = solutions;
        self.refusals = 0;
    }
}

/// The logarithm of a positive number, in units of 1/256, and linear between the powers of two.
fn log2(number: u64) -> i64 {
    let whole = number.ilog2();
    let fraction = (number << (63 - whole) >> 55) as u8;
    i64::from(whole) * UNIT + i64::from(fraction)
}
