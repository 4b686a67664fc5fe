//! Positions in which to practise a technique.

use super::clues;
use super::fill::fill;
use super::grid_givens::GridGivens;
use super::order::refusal_of;
use super::shaped::{Generated, givens_for};
use super::thin::thin;
use super::trials::Streams;
use crate::logic::{Family, Position, Strategy, Technique};
use crate::model::{Board, Error, Result, Shape};
use crate::random::Random;
use crate::run::{Job, Options, Watch};
use crate::solve::{self, dispatch};
use crate::symmetry::{self, Symmetry};

/// Position `index` of `seed` for `technique`: a 9×9 puzzle with entries and full pencil marks,
/// where the coach's next hint has that technique. It is the same on every run and CPU, though it
/// may change between releases. For a technique that only variants have, the puzzle is a killer, or
/// has thermometers or diagonals.
///
/// A technique that [`check_practice`] refuses is [`Error::BadArgument`].
/// After `attempts` puzzles without it, the result is [`Error::Limit`].
/// Progress counts attempts.
pub fn practice(
    technique: Technique,
    seed: u64,
    index: u64,
    attempts: u64,
    options: &Options,
) -> Result<Position> {
    check_practice(technique)?;
    let job = Job::new(options, attempts);
    let watch = &mut job.watch(options);
    Streams::new(seed, index).first_success(attempts, watch, |random, (), watch| {
        let Generated { puzzle, solution } =
            watch.for_item(|watch| puzzle_for(technique, random, watch))?;
        watch.advance(1);
        Strategy::COACH.position_for(technique, &puzzle, &solution, random, watch)
    })
}

/// [`Error::BadArgument`], with the reason, if no hint of the coach's
/// ever has `technique`.
pub fn check_practice(technique: Technique) -> Result<()> {
    if Strategy::COACH.cost(technique).is_none() {
        return Err(Error::BadArgument("the coach does not use this technique"));
    }
    Ok(refusal_of(technique).map_or(Ok(()), Err)?)
}

/// A random puzzle of a kind in which `technique` can come.
fn puzzle_for(technique: Technique, random: &mut Random, watch: &mut Watch) -> Result<Generated> {
    if let Some(line) = built_in_puzzle(technique, random) {
        let puzzle = symmetry::shuffle(&line.parse()?, random.next_u64(), 0)?;
        return Ok(Generated { puzzle: puzzle.into(), solution: solve::unique(&puzzle)?.into() });
    }
    let grid = fill(random);
    let with = |constraints| Board::new(&Shape::CLASSIC.with(constraints)?, grid.cells());
    let solution = match (technique, technique.family()) {
        (_, Family::Cages) => with(clues::cages(&grid, random))?,
        (_, Family::Constraints) => with(clues::thermometers(&grid, random))?,
        (Technique::CommonPeers, _) => {
            let empty = Board::empty(&Shape::CLASSIC.with_diagonals(true));
            dispatch::random_solution(&empty, random, watch)?
        }
        _ => {
            let mut givens = GridGivens::new(&grid, &grid);
            thin(&mut givens, Symmetry::None, 0..=81, random)?;
            return Ok(Generated { puzzle: givens.grid().into(), solution: grid.into() });
        }
    };
    Ok(Generated { puzzle: givens_for(&solution, random, watch)?, solution })
}

/// One of the puzzles that `rare.txt` lists for `technique`, if it has any.
fn built_in_puzzle(technique: Technique, random: &mut Random) -> Option<&'static str> {
    let listed = |line: &'static str| line.strip_prefix(technique.name())?.strip_prefix(": ");
    let puzzles = Vec::from_iter(include_str!("rare.txt").lines().filter_map(listed));
    puzzles.get(random.below(puzzles.len())).copied()
}
