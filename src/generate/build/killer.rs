//! Cages for a killer of a set difficulty.
//!
//! Random cages are cut anew where the easiest techniques get stuck, until those solve the puzzle. If
//! it is to be harder, cages are then joined: first while those techniques still solve it, and then
//! as the rater judges. If that is not enough, they are cut anew at random.

use super::cages::Cages;
use super::deduce::{Deducer, Progress};
use super::grader::Grader;
use crate::logic::Level;
use crate::model::{Board, Error, Result};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::dispatch::count_up_to;
use crate::symmetry::Symmetry;

/// The cuts after which an attempt is given up, for each cell of the board.
const CUTS_PER_CELL: usize = 12;

/// Shows `grader` killers with these `givens` and this `solution`, until one meets the order or none
/// is left to try.
pub(super) fn cage_to_order(
    givens: &Board,
    solution: &Board,
    grader: &mut Grader,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<()> {
    let order = grader.order;
    let primitives = solution.shape().primitives();
    let mut solver =
        Solver::new(Deducer::new(solution, &primitives, order.max_rating_to_try()), givens);
    let cages = Cages::new(
        solution,
        order.cage_sizes_on(solution.shape()),
        symmetry_of_cages(order.symmetry),
        random,
    );
    let Some(mut cages) = solver.make_solvable(cages, random, watch)? else { return Ok(()) };
    let mut accepts = |cages: &Cages, grader: &mut Grader| {
        let puzzle = Board::new(&givens.shape().with(cages.constraints())?, givens.cells())?;
        Ok::<_, Error>(count_up_to(&puzzle, 2, watch)? == 1 && grader.accepts(&puzzle, watch)?)
    };
    let easy = *Level::Easy.bounds().end();
    if order.max_rating_to_try() <= easy {
        return accepts(&cages, grader).map(drop);
    }

    let mut walls = cages.walls();
    random.shuffle(&mut walls);
    walls.retain(|&wall| {
        let mut joined = cages.clone();
        let can_join = joined.join(wall);
        let is_easy = can_join && solver.progress(&joined).distance() == 0;
        if is_easy {
            cages = joined;
        }
        can_join && !is_easy
    });
    if !order.needs_more_than(easy) {
        accepts(&cages, grader)?;
    }
    for wall in walls {
        let mut joined = cages.clone();
        if grader.met.is_none() && joined.join(wall) && accepts(&joined, grader)? {
            cages = joined;
        }
    }

    // A narrow range of sizes allows few joins or none.
    for _ in 0..givens.cells().len() {
        if grader.met.is_some() {
            break;
        }
        let mut cut = cages.clone();
        cut.recut(random.below(givens.cells().len()), random);
        let is_good = cut.too_small().next().is_none()
            && (solver.progress(&cut).distance() == 0 || accepts(&cut, grader)?);
        if is_good {
            cages = cut;
        }
    }
    Ok(())
}

/// Mirrors on both diagonals leave the cages near them too little choice, so only their turns are kept.
fn symmetry_of_cages(symmetry: Symmetry) -> Symmetry {
    match symmetry {
        Symmetry::Diagonals => Symmetry::Rotate180,
        Symmetry::Full => Symmetry::Rotate90,
        other => other,
    }
}

/// Tells how far the easiest techniques get with some cages.
struct Solver<'a> {
    deducer: Deducer<'a>,
    /// How many of its cages belong to the shape.
    fixed_cages: usize,
    /// What the givens and the shape's own rules say.
    start: Progress,
}

impl<'a> Solver<'a> {
    fn new(deducer: Deducer<'a>, givens: &Board) -> Self {
        let start = deducer.start_from(givens);
        Self { fixed_cages: deducer.cages.len(), deducer, start }
    }

    fn progress(&mut self, cages: &Cages) -> Progress {
        self.deducer.cages.truncate(self.fixed_cages);
        self.deducer.cages.extend(cages.iter().cloned());
        let mut progress = self.start.clone();
        self.deducer.deduce(&mut progress);
        progress
    }

    /// Cuts `cages` anew, and keeps each cut that is no worse, until none is too small and they solve
    /// the puzzle.
    fn make_solvable<'c>(
        &mut self,
        mut cages: Cages<'c>,
        random: &mut Random,
        watch: &mut Watch,
    ) -> Result<Option<Cages<'c>>> {
        let cell_count = cages.iter().map(|cage| cage.len()).sum::<usize>();
        // It is worked out once no cage is too small.
        let mut progress = None;
        for _ in 0..CUTS_PER_CELL * cell_count {
            watch.check()?;
            let mut cut = cages.clone();
            if let Some(cage) = random.choose(cages.too_small()) {
                cut.recut(cage[0].into(), random);
                if cut.too_small().count() <= cages.too_small().count() {
                    cages = cut;
                }
                continue;
            }
            let progress = progress.get_or_insert_with(|| self.progress(&cages));
            let stuck = (0..cell_count).filter(|&cell| !progress.is_filled(cell));
            let Some(cell) = random.choose(stuck) else { return Ok(Some(cages)) };
            cut.recut(cell, random);
            if cut.too_small().next().is_none()
                && let reached = self.progress(&cut)
                && reached.distance() <= progress.distance()
            {
                (cages, *progress) = (cut, reached);
            }
        }
        Ok(None)
    }
}
