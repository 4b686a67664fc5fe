//! Givens for a puzzle of a set difficulty, on any shape.
//!
//! First all those go that the easiest techniques can do without. If the puzzle is to be harder, more
//! then go one orbit at a time, and the rater judges each.

use arrayvec::ArrayVec;

use super::deduce::{Deducer, Progress};
use super::grader::Grader;
use crate::logic::Technique;
use crate::model::{Board, Result};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::dispatch::is_forced;
use crate::symmetry::{MAX_ORBIT, Symmetry};

pub(super) type Orbit = ArrayVec<u16, MAX_ORBIT>;

pub(super) fn shuffled_orbits(size: usize, symmetry: Symmetry, random: &mut Random) -> Vec<Orbit> {
    let mut first_cells = symmetry.first_cells(size);
    random.shuffle(&mut first_cells);
    first_cells.into_iter().map(|cell| symmetry.orbit(size, cell)).collect()
}

/// Shows `grader` puzzles with this `solution` until one meets the order, or none is left to try.
pub(super) fn thin_to_order(
    solution: &Board,
    grader: &mut Grader,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<()> {
    let order = grader.order;
    let size = solution.shape().size();
    let primitives = solution.shape().primitives();
    let deducer = Deducer::new(solution, &primitives, order.max_rating_to_try());
    let orbits = shuffled_orbits(size, order.symmetry, random);
    let fewest = *grader.givens.start();
    let needs_more = order.needs_more_than(Technique::NakedSingle.difficulty());
    // The harder steps come with the last givens to go, so some must be left for that.
    let reserve = if needs_more && fewest > 0 { size } else { 0 };
    let mut puzzle = thin_by_deduction(solution, &deducer, &orbits, fewest + reserve);
    if !needs_more && !grader.accepts(&puzzle, watch)? || order.is_beginner {
        return Ok(());
    }

    let mut givens = puzzle.givens();
    for orbit in &orbits {
        if grader.met.is_some() && !deducer.overlooks_rules() {
            break;
        }
        if puzzle.cells()[usize::from(orbit[0])] == 0 || givens < fewest + orbit.len() {
            continue;
        }
        let Some(thinner) = without(orbit, &puzzle, solution, watch)? else { continue };
        // The last orbit that may go is not wasted on a puzzle that falls short.
        let is_last = givens < fewest + 2 * orbit.len();
        if grader.accepts(&thinner, watch)? && (grader.met.is_some() || !is_last) {
            puzzle = thinner;
            givens -= orbit.len();
        }
    }
    Ok(())
}

/// `puzzle` without the givens of `orbit`, if that leaves it just the one `solution`.
fn without(
    orbit: &Orbit,
    puzzle: &Board,
    solution: &Board,
    watch: &mut Watch,
) -> Result<Option<Board>> {
    let mut thinner = puzzle.clone();
    for cell in orbit.iter().map(|&cell| usize::from(cell)) {
        thinner.cells_mut()[cell] = 0;
        if !is_forced(&thinner, cell, solution, u64::MAX, watch)? {
            return Ok(None);
        }
    }
    Ok(Some(thinner))
}

/// `solution` without each of `orbits` in turn that `deducer` can do without, down to `fewest` givens.
pub(super) fn thin_by_deduction(
    solution: &Board,
    deducer: &Deducer,
    orbits: &[Orbit],
    fewest: usize,
) -> Board {
    let spare = solution.cells().len().saturating_sub(fewest);
    let mut sieve = Sieve { deducer, puzzle: solution.clone(), spare };
    sieve.sift(orbits, deducer.start_from(&Board::empty(solution.shape())));
    sieve.puzzle
}

struct Sieve<'a> {
    deducer: &'a Deducer<'a>,
    puzzle: Board,
    /// How many more givens may go.
    spare: usize,
}

impl Sieve<'_> {
    /// Tries `orbits` in turn. `known` is what follows from all the other givens, so halving the
    /// list lets the trials share nearly all of their deductions.
    fn sift(&mut self, orbits: &[Orbit], known: Progress) {
        if orbits.iter().flatten().all(|&cell| known.is_filled(cell.into())) {
            for orbit in orbits {
                let Some(spare) = self.spare.checked_sub(orbit.len()) else { continue };
                self.spare = spare;
                orbit.iter().for_each(|&cell| self.puzzle.cells_mut()[usize::from(cell)] = 0);
            }
        } else if orbits.len() > 1 && self.spare > 0 {
            let (first, last) = orbits.split_at(orbits.len() / 2);
            self.sift(first, self.with_givens_of(last, known.clone()));
            self.sift(last, self.with_givens_of(first, known));
        }
    }

    fn with_givens_of(&self, orbits: &[Orbit], mut known: Progress) -> Progress {
        let cells = orbits.iter().flatten().map(|&cell| usize::from(cell));
        let givens = cells.filter(|&cell| self.puzzle.cells()[cell] != 0);
        if givens.fold(false, |any, cell| self.deducer.fill(&mut known, cell) | any) {
            self.deducer.deduce(&mut known);
        }
        known
    }
}
