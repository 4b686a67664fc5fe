//! Dots, marks of parity and thermometers that a full board obeys.

use super::adjacency::adjacent;
use super::givens::shuffled_orbits;
use crate::generate::variant::Variant;
use crate::model::{Board, Constraint, Result, Shape};
use crate::random::Random;
use crate::symmetry::Symmetry;

/// The share of the cells that are marked as odd or even, and of those that thermometers cover, in
/// hundredths.
const MARKED_SHARE: usize = 40;
const COVERED_SHARE: usize = 45;

/// The paths that are tried for each thermometer, of which the longest wins.
const PATHS_PER_THERMOMETER: usize = 24;
const MIN_THERMOMETER: usize = 3;

/// `solution` on its shape with the clues of `variants`, other than cages.
pub(super) fn with_clues(
    solution: &Board,
    variants: &[Variant],
    symmetry: Symmetry,
    random: &mut Random,
) -> Result<Board> {
    let mut clues = Vec::new();
    if variants.contains(&Variant::Kropki) {
        clues.extend(dots(solution, random));
    }
    let lines = match variants.contains(&Variant::Thermo) {
        true => thermometers(solution, random),
        false => Vec::new(),
    };
    if variants.contains(&Variant::OddEven) {
        // On a thermometer, the circle of an odd cell would look like a bulb.
        let is_off_lines = |mark: &Constraint| {
            let cell = mark.cells().unwrap_or_default()[0];
            !lines.iter().any(|line| line.cells().unwrap_or_default().contains(&cell))
        };
        clues.extend(parities(solution, symmetry, random).into_iter().filter(is_off_lines));
    }
    clues.extend(lines);
    Board::new(&solution.shape().with(clues)?, solution.cells())
}

/// Every dot, and the rule that there are no others. Between 1 and 2 it may be either.
fn dots(solution: &Board, random: &mut Random) -> Vec<Constraint> {
    let (shape, digits) = (solution.shape(), solution.cells());
    let mut dots = vec![Constraint::Nonconsecutive, Constraint::NegativeRatio];
    for one in 0..digits.len() {
        for other in adjacent(shape.size(), one).into_iter().filter(|&other| other > one) {
            let cells = [one, other].map(|cell| shape.cell(cell));
            let (low, high) = (digits[one].min(digits[other]), digits[one].max(digits[other]));
            if high == 2 * low && (low > 1 || random.below(2) == 0) {
                dots.push(Constraint::Ratio { cells, value: 2 });
            } else if high == low + 1 {
                dots.push(Constraint::Difference { cells, value: 1 });
            }
        }
    }
    dots
}

fn parities(solution: &Board, symmetry: Symmetry, random: &mut Random) -> Vec<Constraint> {
    let shape = solution.shape();
    let orbits = shuffled_orbits(shape.size(), symmetry, random);
    let marked = orbits[..(orbits.len() * MARKED_SHARE).div_ceil(100)].iter().flatten();
    let mark = |&cell: &u16| {
        let cells = vec![shape.cell(cell.into())];
        match solution.cells()[usize::from(cell)] % 2 {
            0 => Constraint::Even { cells },
            _ => Constraint::Odd { cells },
        }
    };
    marked.map(mark).collect()
}

/// `puzzle` without the marks of parity that lie under its givens, unless they are among the `rules`.
pub(super) fn unmark_givens(puzzle: Board, rules: &Shape) -> Result<Board> {
    let shape = puzzle.shape();
    let is_under_given = |constraint: &Constraint| match constraint {
        _ if rules.constraints().contains(constraint) => false,
        Constraint::Odd { cells } | Constraint::Even { cells } => {
            puzzle.cells()[shape.index(cells[0])] != 0
        }
        _ => false,
    };
    let kept = shape.constraints().iter().filter(|constraint| !is_under_given(constraint)).cloned();
    Board::new(&Shape::from_regions(shape.regions())?.with(kept)?, puzzle.cells())
}

/// Thermometers that do not touch themselves or cross each other.
fn thermometers(solution: &Board, random: &mut Random) -> Vec<Constraint> {
    let (shape, cell_count) = (solution.shape(), solution.cells().len());
    let mut is_free = vec![true; cell_count];
    let mut covered = 0;
    let mut thermometers = Vec::new();
    while 100 * covered < COVERED_SHARE * cell_count {
        let paths = (0..PATHS_PER_THERMOMETER).map(|_| rising_path(solution, &is_free, random));
        let longest = paths.max_by_key(Vec::len).filter(|path| path.len() >= MIN_THERMOMETER);
        let Some(path) = longest else { break };
        path.iter().for_each(|&cell| is_free[cell] = false);
        covered += path.len();
        let cells = path.into_iter().map(|cell| shape.cell(cell)).collect();
        thermometers.push(Constraint::Thermometer { cells });
    }
    thermometers
}

/// A path of free cells from a random one, which always goes on to the next higher digit beside it.
fn rising_path(solution: &Board, is_free: &[bool], random: &mut Random) -> Vec<usize> {
    let (size, digits) = (solution.shape().size(), solution.cells());
    let mut path = Vec::from_iter(random.choose((0..digits.len()).filter(|&cell| is_free[cell])));
    while let Some((&last, earlier)) = path.split_last() {
        let can_follow = |&next: &usize| {
            let touches_path = adjacent(size, next).iter().any(|cell| earlier.contains(cell));
            is_free[next] && digits[next] > digits[last] && !touches_path
        };
        match adjacent(size, last).into_iter().filter(can_follow).min_by_key(|&next| digits[next]) {
            Some(next) => path.push(next),
            None => break,
        }
    }
    path
}
