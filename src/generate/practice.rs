//! Positions in which to practise a technique.

use super::build::construct;
use super::fill::fill;
use super::grid_givens::GridGivens;
use super::made::Made;
use super::order::Order;
use super::refusals::refusal_of;
use super::shaped::{Generated, minimal};
use super::thin::thin;
use super::trials::Streams;
use super::variant::Variant;
use crate::logic::{Family, Position, Rater, Strategy, Technique};
use crate::model::{Error, Result, Shape};
use crate::random::Random;
use crate::run::{Job, Options, Watch};
use crate::solve::{self};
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
        let made = watch.for_item(|watch| puzzle_for(technique, random, watch))?;
        watch.advance(1);
        let Some(Generated { puzzle, solution }) = made else { return Ok(None) };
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
fn puzzle_for(
    technique: Technique,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Generated>> {
    if let Some(line) = built_in_puzzle(technique, random) {
        let puzzle = symmetry::shuffle(&line.parse()?, random.next_u64(), 0)?;
        let solution = solve::unique(&puzzle)?;
        return Ok(Some(Generated { puzzle: puzzle.into(), solution: solution.into() }));
    }
    let variant = match (technique, technique.family()) {
        (_, Family::Cages) => Variant::Killer,
        (_, Family::Constraints) => Variant::Thermo,
        (Technique::CommonPeers, _) => {
            return minimal(&Shape::CLASSIC.with_diagonals(true), random, watch).map(Some);
        }
        _ => {
            let grid = fill(random);
            let mut givens = GridGivens::new(&grid, &grid);
            thin(&mut givens, Symmetry::None, 0..=81, random)?;
            return Ok(Some(Generated { puzzle: givens.grid().into(), solution: grid.into() }));
        }
    };
    let order = Order { variants: vec![variant], ..Order::default() };
    let made = construct(&Shape::CLASSIC, &order, random, &mut Rater::default(), watch)?;
    Ok(made.map(|Made { puzzle, solution, .. }| Generated { puzzle, solution }))
}

/// One of the puzzles that `rare.txt` lists for `technique`, if it has any.
fn built_in_puzzle(technique: Technique, random: &mut Random) -> Option<&'static str> {
    let listed = |line: &'static str| line.strip_prefix(technique.name())?.strip_prefix(": ");
    let puzzles = Vec::from_iter(include_str!("rare.txt").lines().filter_map(listed));
    puzzles.get(random.below(puzzles.len())).copied()
}
