//! The questions about a board that is not classic, and whose givens do not clash.

use super::outcome::Outcome;
use super::tally::Tally;
use super::{candidates, general, variant};
use crate::model::primitives::Primitives;
use crate::model::{
    Board, Digits, Error, MAX_CONSTRAINED_SIZE, MAX_SIZE, NO_REGION, Result, Shape, digit_bit,
};
use crate::random::Random;
use crate::run::Watch;

/// The conflicts after which a search for the generator gives up, since to fill some shapes is as
/// hard as to find orthogonal Latin squares. It leaves room for the walk that comes at 2¹⁹.
const MAX_GENERATOR_CONFLICTS: u64 = 600_000;

/// The steps of the variant search that take about as long as a conflict of the general one.
const STEPS_PER_CONFLICT: u64 = 4;

#[expect(clippy::large_enum_variant, reason = "there is one, on the stack")]
enum Search<'a> {
    General(general::Search),
    Variant(Box<variant::Search<'a>>),
}

impl<'a> Search<'a> {
    /// The search that is quicker on `board`, whose shape has these `primitives`. Clause learning
    /// is, where there are only houses, and on large boards and jigsaws whose other rules are pairs.
    fn new(board: &Board, primitives: &'a Primitives) -> Result<Self> {
        let shape = board.shape();
        if is_general(shape, primitives)
            && (primitives.has_only_houses() || !variant::is_small(shape))
        {
            general::Search::new(board, None).map(Self::General)
        } else {
            variant::Search::new(board, primitives, None).map(Self::Variant)
        }
    }

    /// The search for the generator, which leaves out the solutions that have the `banned` digit in
    /// its cell. On a large board it may be cut short, so seeds depend on which it is.
    fn for_generator(
        board: &Board,
        primitives: &'a Primitives,
        banned: Option<(usize, u8)>,
    ) -> Result<Self> {
        if is_general(board.shape(), primitives) && !variant::is_small(board.shape()) {
            general::Search::new(board, banned).map(Self::General)
        } else {
            variant::Search::new(board, primitives, banned).map(Self::Variant)
        }
    }

    fn next(&mut self, max_conflicts: u64, watch: &mut Watch) -> Result<Outcome> {
        match self {
            Self::General(search) => search.next(max_conflicts, watch),
            Self::Variant(search) => {
                search.next(max_conflicts.saturating_mul(STEPS_PER_CONFLICT), watch)
            }
        }
    }

    /// Goes on to the next solution, however long that takes. False if there is none.
    fn advance(&mut self, watch: &mut Watch) -> Result<bool> {
        Ok(self.next(u64::MAX, watch)? == Outcome::Solution)
    }

    /// The solution at which it stands.
    fn solution(&mut self) -> &Board {
        match self {
            Self::General(search) => search.solution(),
            Self::Variant(search) => search.solution(),
        }
    }

    /// The next solution if there is one, or [`Error::Limit`] after `max_conflicts`.
    fn try_solve(&mut self, max_conflicts: u64, watch: &mut Watch) -> Result<Option<Board>> {
        match self.next(max_conflicts, watch)? {
            Outcome::Solution => Ok(Some(self.solution().clone())),
            Outcome::Exhausted => Ok(None),
            Outcome::Undecided => Err(Error::Limit),
        }
    }

    /// The next solution, or [`Error::NoSolution`].
    fn solve(&mut self, watch: &mut Watch) -> Result<Board> {
        self.try_solve(u64::MAX, watch)?.ok_or(Error::NoSolution)
    }
}

/// Whether the general search may take `shape` by itself. It must above 16×16, where the variant
/// search ends. Up to there, boards that lack regions keep the search that their seeds depend on.
fn is_general(shape: &Shape, primitives: &Primitives) -> bool {
    shape.size() > MAX_CONSTRAINED_SIZE
        || primitives.has_only_pairs() && !shape.regions().contains(&NO_REGION)
}

pub(super) fn solve(board: &Board, watch: &mut Watch) -> Result<Board> {
    let primitives = board.shape().primitives();
    Search::new(with_first_row(board).as_ref().unwrap_or(board), &primitives)?.solve(watch)
}

/// What [`solve`] gives, and whether it is the only solution.
pub(super) fn solve_and_check(board: &Board, watch: &mut Watch) -> Result<(Board, bool)> {
    let primitives = board.shape().primitives();
    let pinned = with_first_row(board);
    let mut search = Search::new(pinned.as_ref().unwrap_or(board), &primitives)?;
    let solution = search.solve(watch)?;
    Ok((solution, pinned.is_none() && !search.advance(watch)?))
}

pub(super) fn count(board: &Board, limit: u64, watch: &mut Watch) -> Result<u64> {
    let primitives = board.shape().primitives();
    let pinned = with_first_row(board);
    let renamings = match pinned {
        Some(_) => (1..=board.shape().size() as u64).fold(1, u64::saturating_mul),
        None => 1,
    };
    let mut search = Search::new(pinned.as_ref().unwrap_or(board), &primitives)?;
    let tally = Tally::new(limit, renamings);
    if let Search::Variant(search) = &mut search {
        search.count(&tally, watch)?;
    } else {
        while !tally.is_full() && search.advance(watch)? {
            tally.add(1, watch);
        }
    }
    Ok(tally.count())
}

pub(super) fn enumerate(
    board: &Board,
    visit: &mut dyn FnMut(&Board) -> bool,
    watch: &mut Watch,
) -> Result<u64> {
    let primitives = board.shape().primitives();
    let mut search = Search::new(board, &primitives)?;
    let mut count = 0;
    while search.advance(watch)? {
        count += 1;
        watch.advance(1);
        if !visit(search.solution()) {
            break;
        }
        // The visit may have been slow.
        watch.check()?;
    }
    Ok(count)
}

/// Each cell's digits that are in some solution.
pub(super) fn candidates(board: &Board, watch: &mut Watch) -> Result<Vec<Digits>> {
    let shape = board.shape();
    let mut possible = board.to_marks()?;
    if with_first_row(board).is_some() {
        return solve(board, watch).map(|_| possible);
    }
    let primitives = shape.primitives();
    let mut search = |marks: &[Digits], limit, note: &mut dyn FnMut(&[u8]), watch: &mut Watch| {
        let mut search = Search::new(&Board::from_marks(shape, marks)?, &primitives)?;
        let mut count = 0;
        while count < limit && search.advance(watch)? {
            note(search.solution().cells());
            count += 1;
        }
        Ok(count)
    };
    candidates::narrow(&mut possible, &mut vec![0; shape.cell_count()], &mut search, watch)?;
    Ok(possible)
}

/// A solution that `random` picks, or [`Error::Limit`] if a search needs more than `max_conflicts`, or
/// than the generator's own limit.
pub(super) fn random_solution(
    empty: &Board,
    max_conflicts: u64,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Board> {
    let shape = empty.shape();
    let primitives = shape.primitives();
    let max_conflicts = max_conflicts.min(MAX_GENERATOR_CONFLICTS);
    if !is_general(shape, &primitives) {
        return first_in_random_order(empty, max_conflicts, random, watch);
    }
    let mut search = general::Search::new(with_first_row(empty).as_ref().unwrap_or(empty), None)?;
    search.prefer(|_| 1.0 + random.below(1024) as f32 / 1024.0);
    let mut solution =
        Search::General(search).try_solve(max_conflicts, watch)?.ok_or(Error::NoSolution)?;
    if shape.can_rename_symbols() {
        let mut names: [u8; MAX_SIZE] = std::array::from_fn(|symbol| symbol as u8 + 1);
        random.shuffle(&mut names[..shape.size()]);
        solution.cells_mut().iter_mut().for_each(|value| *value = names[usize::from(*value - 1)]);
    }
    Ok(solution)
}

/// The solution that has, in each cell in turn, the first digit of a random order that it can. So
/// which solutions the search happens to find does not show.
fn first_in_random_order(
    empty: &Board,
    max_conflicts: u64,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Board> {
    let shape = empty.shape();
    let primitives = shape.primitives();
    let mut solve = |marks: &[Digits]| {
        Search::new(&Board::from_marks(shape, marks)?, &primitives)?.try_solve(max_conflicts, watch)
    };
    let mut marks = empty.to_marks()?;
    let mut solution = solve(&marks)?.ok_or(Error::NoSolution)?;
    let mut digits = Vec::from_iter(1..=shape.size() as u8);
    for cell in 0..marks.len() {
        random.shuffle(&mut digits);
        loop {
            let known = solution.cells()[cell];
            let earlier = digits.iter().take_while(|&&digit| digit != known);
            marks[cell] = earlier.fold(0, |set, &digit| set | digit_bit(digit));
            match if marks[cell] == 0 { None } else { solve(&marks)? } {
                Some(better) => solution = better,
                None => break marks[cell] = digit_bit(known),
            }
        }
    }
    Ok(solution)
}

/// Whether `max_conflicts` are enough to prove that no solution of `puzzle` differs from `solution`
/// in the empty `cell`. If the generator's own limit comes first, that is [`Error::Limit`].
pub(super) fn is_forced(
    puzzle: &Board,
    cell: usize,
    solution: &Board,
    max_conflicts: u64,
    watch: &mut Watch,
) -> Result<bool> {
    let known = solution.cells();
    let primitives = puzzle.shape().primitives();
    let mut search = Search::for_generator(puzzle, &primitives, Some((cell, known[cell])))?;
    // A second solution most often differs from the first in a few cells.
    match &mut search {
        Search::General(search) => search.prefer_digits(|cell| known[cell]),
        Search::Variant(search) => search.prefer_digits(|cell| known[cell]),
    }
    match search.next(max_conflicts.min(MAX_GENERATOR_CONFLICTS), watch)? {
        Outcome::Undecided if max_conflicts > MAX_GENERATOR_CONFLICTS => Err(Error::Limit),
        outcome => Ok(outcome == Outcome::Exhausted),
    }
}

/// For an empty board whose symbols can be renamed, the same with its first row filled in order.
///
/// Every solution is one of that board's with its symbols renamed. Without this, a shape that has
/// no solution would be refuted once for each order of the symbols.
fn with_first_row(board: &Board) -> Option<Board> {
    let size = board.shape().size();
    let is_empty = board.cells().iter().all(|&value| value == 0) && board.marks().is_none();
    (size > 1 && is_empty && board.shape().can_rename_symbols()).then(|| {
        let mut pinned = board.clone();
        pinned.cells_mut()[..size].iter_mut().zip(1..).for_each(|(cell, value)| *cell = value);
        pinned
    })
}
