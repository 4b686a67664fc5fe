//! Positions in which to practise a technique.

use super::fill::fill;
use super::grid_givens::GridGivens;
use super::order::Refusal;
use super::thin::thin;
use super::trials::Streams;
use crate::logic::{Difficulty, Position, Strategy, Technique};
use crate::run::Job;
use crate::symmetry::Symmetry;
use crate::{Options, Result};

/// Position `index` of `seed` for `technique`: a 9×9 puzzle with entries and full pencil marks,
/// where the coach's next hint has that technique. It is the same on every run and CPU, though it
/// may change between releases.
///
/// A technique that [`check_practice`] refuses is [`Error::BadArgument`](crate::Error::BadArgument).
/// After `attempts` puzzles without it, the result is [`Error::Limit`](crate::Error::Limit).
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
        let solution = fill(random);
        let mut givens = GridGivens::new(&solution, &solution);
        thin(&mut givens, Symmetry::None, 0..=81, random)?;
        let found =
            Strategy::COACH.first_use(&givens.grid().into(), technique, Difficulty::MAX, watch)?;
        watch.advance(1);
        Ok(found.map(|found| found.position))
    })
}

/// [`Error::BadArgument`](crate::Error::BadArgument), with the reason, if no hint of the coach's
/// ever has `technique`.
pub fn check_practice(technique: Technique) -> Result<()> {
    Ok(refusal(technique).map_or(Ok(()), Err)?)
}

fn refusal(technique: Technique) -> Option<Refusal> {
    Some(Refusal(match technique {
        _ if Strategy::COACH.cost(technique).is_none() => c"the coach does not use this technique",
        Technique::BruteForce => c"no known puzzle needs brute force",
        Technique::DirectClaiming => {
            c"no puzzle needs direct claiming: direct pointing comes first"
        }
        _ => return None,
    }))
}
