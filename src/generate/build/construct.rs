//! One attempt at a puzzle of any shape: its regions, its solution, its clues, and then its givens or
//! its cages.

use std::ops::RangeInclusive;

use super::clues::{unmark_givens, with_clues};
use super::deduce::Deducer;
use super::givens::{shuffled_orbits, thin_by_deduction, thin_to_order};
use super::grader::Grader;
use super::killer::cage_to_order;
use super::regions::jigsaw;
use crate::generate::annealing::{attempts_per_walk, walk_on_pattern};
use crate::generate::fill::fill;
use crate::generate::made::{MAX_SMALL_SIZE, Made};
use crate::generate::order::Order;
use crate::generate::shaped::thin_by_search;
use crate::generate::variant::Variant;
use crate::logic::{Rater, Technique};
use crate::model::{Board, Error, MAX_MARKED_SIZE, Result, Shape};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::dispatch::{random_solution, unique_watched};

/// New regions that are not filled after this many conflicts for each cell are dropped for others.
const JIGSAW_CONFLICTS_PER_CELL: u64 = 4;

/// How many of an order's attempts one call of [`construct`] stands for. It tries about one puzzle for
/// each given of the result, or two for each cell if it makes cages.
pub(in crate::generate) fn attempt_cost(rules: &Shape, order: &Order) -> u64 {
    let cells = rules.cell_count() as u64;
    match order.pattern {
        _ if order.has(Variant::Killer) => 2 * cells,
        Some(_) => attempts_per_walk(rules),
        None => cells.div_ceil(4),
    }
}

/// A puzzle that obeys `rules` and meets `order`, if this attempt finds one.
pub(in crate::generate) fn construct(
    rules: &Shape,
    order: &Order,
    random: &mut Random,
    rater: &mut Rater,
    watch: &mut Watch,
) -> Result<Option<Made>> {
    let random = &mut Random::new(random.next_u64(), order.difficulty_code());
    let Some(solution) = solution_for(rules, order, random, watch)? else { return Ok(None) };
    let solution = with_clues(&solution, &order.variants, order.symmetry, random)?;
    let wanted = order.givens_to_aim_for(rules, random);
    let is_ratable = rules.size() <= MAX_MARKED_SIZE;
    let is_ungraded = !order.is_rated() && order.variants.is_empty() && rules.allows_uniqueness();
    let made = if is_ungraded && (rules.size() <= MAX_SMALL_SIZE || !is_ratable) {
        let puzzle = match &order.pattern {
            Some(pattern) => walk_on_pattern(&solution, pattern, random, watch, |_, _| Ok(true))?,
            None => thin_by_search(&solution, order.symmetry, wanted, random, watch)?,
        };
        puzzle.map(|puzzle| (puzzle, None))
    } else if is_ratable {
        let mut grader = Grader { order, givens: wanted, rater, met: None };
        show_puzzles(&solution, &mut grader, random, watch)?;
        grader.met.map(|(puzzle, rating)| (puzzle, Some(rating)))
    } else {
        let puzzle = givens_for_singles(&solution, order, &wanted, random);
        wanted.contains(&puzzle.givens()).then_some((puzzle, None))
    };

    let Some((puzzle, rating)) = made else { return Ok(None) };
    let puzzle = if order.has(Variant::OddEven) { unmark_givens(puzzle, rules)? } else { puzzle };
    let solution = match order.pattern {
        Some(_) => unique_watched(&puzzle, watch)?,
        None => Board::new(puzzle.shape(), solution.cells())?,
    };
    if order.is_beginner && !suits_beginners(&puzzle, &solution) {
        return Ok(None);
    }
    match rating {
        Some(_) => Ok(Some(Made { puzzle, solution, rating })),
        None => Made::rated_if_small(puzzle, solution, watch).map(Some),
    }
}

/// Shows `grader` puzzles that start from `solution`, until one meets its order or none is left to try.
fn show_puzzles(
    solution: &Board,
    grader: &mut Grader,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<()> {
    let order = grader.order;
    let givens = match (&order.pattern, order.has(Variant::Killer)) {
        (None, false) => return thin_to_order(solution, grader, random, watch),
        (Some(pattern), false) => {
            let is_met = |puzzle: &Board, watch: &mut Watch| {
                Ok(grader.accepts(puzzle, watch)? && grader.met.is_some())
            };
            return walk_on_pattern(solution, pattern, random, watch, is_met).map(drop);
        }
        (Some(pattern), true) => pattern.mask(solution),
        (None, true) if order.is_beginner => {
            givens_for_singles(solution, order, &grader.givens, random)
        }
        (None, true) => any_givens(solution, order, &grader.givens, random),
    };
    cage_to_order(&givens, solution, grader, random, watch)
}

/// Whether no house is empty, and hidden singles in the regions are all that `puzzle` needs.
fn suits_beginners(puzzle: &Board, solution: &Board) -> bool {
    let primitives = puzzle.shape().primitives();
    let deducer = Deducer::new(solution, &primitives, Technique::HiddenSingle.difficulty());
    let is_given = |&cell: &u16| puzzle.cells()[usize::from(cell)] != 0;
    primitives.houses.iter().all(|house| house.cells.iter().any(is_given))
        && deducer.start_from(puzzle).distance() == 0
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
