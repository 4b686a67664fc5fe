//! The turn: fill the lanes, propagate, collect what has ended, and guess where nothing moves.

use super::block::{Block, NO_GUESS};
use super::solutions::{Solutions, WINDOW};
use super::sweep::Boards;
use super::tally::Tally;
use super::waiting::Waiting;
use super::{score, transpose};
use crate::model::Result;
use crate::run::Watch;
use crate::solve::classic::grids::{Grids, Strike};
use crate::solve::classic::simd::{
    Backend, LaneSet, MAX_LANES, PuzzleLanes, PuzzleLanesTask, out_of_line,
};

/// A board guesses when the last sweep of a turn solves fewer cells than this.
const STALLED_BELOW: u16 = 3;

/// It takes this many grids to repay the set-up, and a few more to repay the idle lanes.
const MIN_GRIDS: usize = 8;

/// Searches the first of `grids`, at most 2¹⁵, and returns how many. It stores the number of
/// solutions of each in `counts`, which start at 0, and writes the solution of each that has just
/// one if that is wanted. It leaves any other grid as it was. `strikes` is empty, or has one for an
/// empty cell of each grid.
///
/// A count is `UNKNOWN` where the single search must find it, and 0 also for a value over 9. It
/// stops early when the watch does, and when many counts are unknown. It takes none where they are
/// too few, or the CPU has no vectors.
#[inline]
pub fn run(grids: Grids, strikes: &[Strike], counts: &mut [u8], watch: &mut Watch) -> usize {
    // Even to enter the search takes time, since its frame spans several pages.
    if counts.len() <= MIN_GRIDS {
        return 0;
    }
    Backend::run_in_puzzle_lanes(Run { grids, strikes, counts, watch })
        .and_then(Result::ok)
        .unwrap_or(0)
}

struct Run<'a, 'job> {
    grids: Grids<'a>,
    strikes: &'a [Strike],
    counts: &'a mut [u8],
    watch: &'a mut Watch<'job>,
}

impl PuzzleLanesTask for Run<'_, '_> {
    type Output = Result<usize>;

    #[inline(always)]
    fn run<L: PuzzleLanes>(self) -> Result<usize> {
        let Self { grids, strikes, counts, watch } = self;
        if counts.len() < MIN_GRIDS + L::COUNT / 4 {
            return Ok(0);
        }
        let is_solving = matches!(grids, Grids::Solve(_));
        let mut search = Search {
            boards: Boards::<L>::new(),
            waiting: Waiting::new()?,
            deferred: Waiting::new()?,
            solutions: if is_solving { Some(Solutions::new()?) } else { None },
            admitted: 0,
            end: counts.len(),
            tally: Tally::new(counts, &grids)?,
            grids,
            strikes,
            watch,
        };
        let mut guessed = 0;
        while search.fill_lanes(guessed) {
            let stalled = search.propagate(guessed);
            guessed = search.guess(stalled);
        }
        if let (Some(solutions), Grids::Solve(grids)) = (&search.solutions, &mut search.grids) {
            solutions.finish(search.admitted, grids, search.tally.counts);
        }
        Ok(search.admitted)
    }
}

struct Search<'a, 'job, L> {
    boards: Boards<L>,
    waiting: Waiting<L>,
    /// Where one solution is enough, most second branches are never needed. So they come last.
    deferred: Waiting<L>,
    /// Nothing if the solutions are only counted.
    solutions: Option<Solutions<L>>,
    /// How many grids have entered the search, and how many will.
    admitted: usize,
    end: usize,
    tally: Tally<'a>,
    grids: Grids<'a>,
    strikes: &'a [Strike],
    watch: &'a mut Watch<'job>,
}

impl<L: PuzzleLanes> Search<'_, '_, L> {
    /// Splits the boards that have `guessed`. The free lanes go to their other branches, and then
    /// to boards that wait. Returns whether any lane is in use.
    #[inline(always)]
    fn fill_lanes(&mut self, guessed: LaneSet) -> bool {
        let block = &mut self.boards.block;
        let digits = block.guess_digits;
        let higher = digits.and(digits.minus(L::splat(1)));
        let defers =
            self.grids.limit() == 1 && self.admitted < self.end && self.deferred.has_spare_room();
        let branches = L::route(guessed, if defers { 0 } else { block.free_lanes() });
        let spare = guessed ^ branches.from;
        block.guess_digits = higher;
        let stack = if defers { &mut self.deferred } else { &mut self.waiting };
        if spare != 0 && !stack.push(block, spare) {
            self.tally.give_up(block, spare);
        }
        block.guess_digits = digits.xor(higher).receive(higher, branches.shuffle);
        block.guess_slots = block.guess_slots.receive(block.guess_slots, branches.shuffle);
        block.puzzles = block.puzzles.receive(block.puzzles, branches.shuffle);
        block.lanes |= branches.to;

        let mut may_idle = 0;
        while self.boards.block.free_lanes().count_ones() as usize > may_idle {
            if let Some(top) = self.waiting.top() {
                self.tally.drop_closed(top);
                if top.lanes != 0 {
                    top.lanes ^= self.boards.block.take(top, top.lanes);
                    // A second move costs as much as this many lanes that idle for a turn.
                    may_idle = L::COUNT / 8;
                }
            } else if !(self.deferred.has_spare_room() && self.admit()) {
                if self.deferred.top().is_none() {
                    break;
                }
                std::mem::swap(&mut self.waiting, &mut self.deferred);
            }
        }
        if self.boards.block.lanes == 0 {
            return false;
        }
        let boards = &mut self.boards;
        out_of_line!(L, boards.take_guesses(branches.shuffle));
        true
    }

    /// Lets the next grids enter, while none wait. Returns whether any did.
    #[inline(always)]
    fn admit(&mut self) -> bool {
        let first = self.admitted;
        let gives_up_often = 8 * self.tally.given_up > first + 16;
        if first < self.end && (gives_up_often || self.watch.check().is_err()) {
            self.end = first;
        }
        let end = self.end.min(first + L::COUNT);
        if end == first {
            return false;
        }
        if let (Some(solutions), Grids::Solve(grids)) = (&mut self.solutions, &mut self.grids) {
            let Block { puzzles, lanes, .. } = self.boards.block;
            if lanes & L::splat(end.saturating_sub(WINDOW) as u16).above(puzzles) != 0 {
                return false;
            }
            solutions.admit(first, end, grids, self.tally.counts);
        }
        self.admitted = end;
        let block = match self.boards.block.lanes {
            0 => &mut self.boards.block,
            _ => self.waiting.open_block().expect("none wait"),
        };
        let grids = &self.grids.cells()[first..self.admitted];
        out_of_line!(L, transpose::read(grids, first, block));
        if let Some(strikes) = self.strikes.get(first..end) {
            block.strike(strikes);
        }
        true
    }

    /// Sweeps, frees the lanes of the boards that have ended, and returns those that have stalled.
    #[inline(always)]
    fn propagate(&mut self, guessed: LaneSet) -> LaneSet {
        let boards = &mut self.boards;
        // While few boards need a guess, a further sweep gains more than an earlier turn.
        for _ in 0..1 + usize::from(3 * (guessed.count_ones() as usize) < L::COUNT) {
            boards.sweep(false);
        }
        let before = boards.sweep(true);
        let is_done = boards.block.lanes & !before.solved() == 0;
        let after = if is_done { before } else { boards.sweep(false) };

        let solved = boards.block.lanes & after.solved();
        boards.block.lanes &= after.alive() & !solved;
        self.tally.add_solutions(&boards.block, solved);
        if let (Some(solutions), Grids::Solve(grids)) = (&mut self.solutions, &mut self.grids) {
            solutions.add(&boards.block, solved, grids, self.tally.counts);
        }
        self.tally.end_turn(&mut self.boards.block);
        let gains_little =
            before.solved_cells.plus(L::splat(STALLED_BELOW)).above(after.solved_cells);
        self.boards.block.lanes & gains_little
    }

    /// Chooses a cell for each `stalled` board, and returns those that have one to guess in.
    #[inline(always)]
    fn guess(&mut self, stalled: LaneSet) -> LaneSet {
        let boards = &mut self.boards;
        let no_guess = L::splat(NO_GUESS);
        boards.block.guess_slots = no_guess;
        if stalled == 0 {
            return 0;
        }
        let slots = out_of_line!(L, score::best_slots(boards));
        let block = &mut boards.block;
        let mut digits = [0; MAX_LANES];
        for (lane, &slot) in slots.lanes().iter().enumerate() {
            digits[lane] = block.cells[usize::from(slot)].lanes()[lane];
        }
        block.guess_digits = L::from_array(&digits);
        let sizes = block.guess_digits.size();
        block.lanes &= sizes.above(L::splat(0));
        let guessed = stalled & sizes.above(L::splat(1));
        block.guess_slots = no_guess.receive(slots, L::route(guessed, guessed).shuffle);
        guessed
    }
}
