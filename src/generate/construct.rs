//! One attempt at a puzzle of any shape: its regions, its solution, its clues, and then its givens or
//! its cages.

use std::ops::RangeInclusive;

use super::clues::with_clues;
use super::deduce::Deducer;
use super::fill::fill;
use super::graded::{shuffled_orbits, thin_by_deduction, thin_to_order};
use super::grader::{Grader, has_no_empty_house};
use super::killer::cage_to_order;
use super::made::{MAX_SMALL_SIZE, Made};
use super::order::Order;
use super::regions::jigsaw;
use super::shaped::thin_by_search;
use super::variant::Variant;
use crate::logic::Rater;
use crate::model::{Board, Error, MAX_MARKED_SIZE, Result, Shape};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::dispatch::random_solution;

/// New regions that are not filled after this many conflicts for each cell are dropped for others.
const JIGSAW_CONFLICTS_PER_CELL: u64 = 4;

/// How many of an order's attempts one call of [`construct`] stands for. It tries about one puzzle for
/// each cell, and several if it makes cages.
pub(super) fn attempt_cost(rules: &Shape, order: &Order) -> u64 {
    rules.cell_count() as u64 * if order.has(Variant::Killer) { 4 } else { 1 }
}

/// A puzzle that obeys `rules` and meets `order`, if this attempt finds one.
pub(super) fn construct(
    rules: &Shape,
    order: &Order,
    random: &mut Random,
    rater: &mut Rater,
    watch: &mut Watch,
) -> Result<Option<Made>> {
    let Some(solution) = solution_for(rules, order, random, watch)? else { return Ok(None) };
    let solution = with_clues(&solution, &order.variants, order.symmetry, random)?;
    let size = rules.size();
    let wanted = order.givens_to_aim_for(rules, random);

    let is_ratable = size <= MAX_MARKED_SIZE;
    let may_be_any_hard =
        !order.is_rated() && order.variants.is_empty() && rules.allows_uniqueness();
    if may_be_any_hard && (size <= MAX_SMALL_SIZE || !is_ratable) {
        let puzzle = thin_by_search(&solution, order.symmetry, wanted, random, watch)?;
        return puzzle.map(|puzzle| Made::rated_if_small(puzzle, solution, watch)).transpose();
    }
    if !is_ratable {
        let puzzle = givens_for_singles(&solution, order, &wanted, random);
        let is_met = wanted.contains(&puzzle.givens())
            && (!order.is_beginner || has_no_empty_house(&puzzle));
        return Ok(is_met.then_some(Made { puzzle, solution, rating: None }));
    }

    let grader = &mut Grader::new(order, wanted.clone(), rater, watch);
    if order.has(Variant::Killer) {
        let givens = match order.is_beginner {
            true => givens_for_singles(&solution, order, &wanted, random),
            false => any_givens(&solution, order, &wanted, random),
        };
        cage_to_order(&givens, &solution, order, grader, random)?;
    } else {
        thin_to_order(&solution, order, grader, random)?;
    }
    let Some((puzzle, rating)) = grader.met.take() else { return Ok(None) };
    let solution = Board::new(puzzle.shape(), solution.cells())?;
    Ok(Some(Made { puzzle, solution, rating: Some(rating) }))
}

/// A full board, on new regions if the order has those. Nothing if these proved too hard to fill.
fn solution_for(
    rules: &Shape,
    order: &Order,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Board>> {
    if let Some(solution) = &order.solution {
        return Board::new(rules, solution.cells()).map(Some);
    }
    if order.has(Variant::Jigsaw) {
        let shape = jigsaw(rules, order.symmetry, random)?;
        let max_conflicts = JIGSAW_CONFLICTS_PER_CELL * shape.cell_count() as u64;
        return match random_solution(&Board::empty(&shape), max_conflicts, random, watch) {
            Err(Error::NoSolution | Error::Limit) => Ok(None),
            solution => Ok(shape.box_size().is_none().then_some(solution?)),
        };
    }
    if rules.is_classic() {
        return Ok(Some(fill(random).into()));
    }
    random_solution(&Board::empty(rules), u64::MAX, random, watch).map(Some)
}

/// As few givens as the order's singles need, and as are `wanted`.
fn givens_for_singles(
    solution: &Board,
    order: &Order,
    wanted: &RangeInclusive<usize>,
    random: &mut Random,
) -> Board {
    let primitives = solution.shape().primitives();
    let deducer = Deducer::new(solution, &primitives, order.max_rating_to_try());
    let orbits = shuffled_orbits(solution.shape().size(), order.symmetry, random);
    thin_by_deduction(solution, &deducer, &orbits, *wanted.start())
}

/// As few givens as are `wanted`, anywhere.
fn any_givens(
    solution: &Board,
    order: &Order,
    wanted: &RangeInclusive<usize>,
    random: &mut Random,
) -> Board {
    let mut givens = Board::empty(solution.shape());
    let mut count = 0;
    for orbit in shuffled_orbits(solution.shape().size(), order.symmetry, random) {
        if count < *wanted.start() && count + orbit.len() <= *wanted.end() {
            count += orbit.len();
            for cell in orbit.into_iter().map(usize::from) {
                givens.cells_mut()[cell] = solution.cells()[cell];
            }
        }
    }
    givens
}
