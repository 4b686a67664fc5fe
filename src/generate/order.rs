//! What a puzzle is asked to be, and the orders that no puzzle can meet.

use std::ffi::CStr;
use std::ops::RangeInclusive;

use crate::logic::{Difficulty, Family, Level, Strategy, Technique};
use crate::symmetry::Symmetry;
use crate::{Error, Grid, Result};

/// No puzzle with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: u8 = 17;

/// What a new puzzle must be: everything that is set holds at once. The default asks for any
/// puzzle with one solution and no given to spare.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The level of its rating.
    pub level: Option<Level>,
    /// The range of its rating (ER).
    pub rating: RangeInclusive<Difficulty>,
    /// A technique that its steps use, at a point where no simpler one applies.
    ///
    /// If that is [on the rating scale](Technique::is_on_scale), they are the steps of its rating,
    /// and harder ones may come too, unless the level or the rating rules them out. Otherwise they
    /// are the coach's steps, and none is harder.
    pub technique: Option<Technique>,
    /// The symmetry of its pattern. Givens then go or stay in whole orbits.
    pub symmetry: Symmetry,
    /// The range of its number of givens. Givens are taken away down to the start of the range if
    /// they can be, so a start above 17 may leave some to spare.
    pub givens: RangeInclusive<u8>,
    /// The full grid that is its solution.
    pub solution: Option<Grid>,
    /// How many puzzles to try before giving up with [`Error::Limit`]. Raising it changes no puzzle
    /// that was found.
    pub attempts: u64,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            level: None,
            rating: Difficulty::default()..=Difficulty::MAX,
            technique: None,
            symmetry: Symmetry::None,
            givens: 0..=81,
            solution: None,
            attempts: Self::DEFAULT_ATTEMPTS,
        }
    }
}

/// Why an order is refused, in words that C can use too.
#[derive(Clone, Copy)]
pub(crate) struct Refusal(pub(crate) &'static CStr);

impl From<Refusal> for Error {
    fn from(Refusal(reason): Refusal) -> Self {
        Self::BadArgument(reason.to_str().expect("reasons are ASCII"))
    }
}

fn require(holds: bool, otherwise: &'static CStr) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal(otherwise)) }
}

impl Order {
    /// The default for [`attempts`](Self::attempts): several seconds of work.
    pub const DEFAULT_ATTEMPTS: u64 = 100_000;

    /// [`Error::BadArgument`], with the reason, if it is known that no puzzle meets this order.
    pub fn check(&self) -> Result<()> {
        Ok(self.check_with_reason()?)
    }

    pub(crate) fn check_with_reason(&self) -> Result<(), Refusal> {
        require(self.attempts > 0, c"the number of attempts must be at least 1")?;
        if let Some(solution) = self.solution {
            require(solution.givens() == 81, c"the solution grid has empty cells")?;
            require(solution.check().is_ok(), c"the solution grid repeats a digit in a house")?;
        }
        self.check_givens()?;
        if self.is_rated() { self.check_rating() } else { Ok(()) }
    }

    fn check_givens(&self) -> Result<(), Refusal> {
        let (&fewest, &most) = (self.givens.start(), self.givens.end());
        require(fewest.max(most) <= 81, c"a puzzle has at most 81 givens")?;
        require(fewest <= most, c"the range of givens is empty: its start is above its end")?;
        require(most >= FEWEST_GIVENS, c"no puzzle with fewer than 17 givens has one solution")?;
        if self.symmetry == Symmetry::None {
            return Ok(());
        }
        let first_cells = self.symmetry.first_cells(9);
        let sizes = first_cells.iter().map(|&first| self.symmetry.orbit(9, first).len());
        let totals = sizes.fold(1u128, |sums, size| sums | sums << size);
        require(
            (fewest.max(FEWEST_GIVENS)..=most).any(|total| totals >> total & 1 == 1),
            c"no pattern with this symmetry has a number of givens in the range",
        )
    }

    fn check_rating(&self) -> Result<(), Refusal> {
        require(
            !self.rating.is_empty(),
            c"the range of ratings is empty: its start is above its end",
        )?;
        require(holds_a_rating(&self.rating), c"the range holds no rating of the scale")?;
        let ratings = self.ratings();
        require(
            holds_a_rating(&ratings),
            c"the level and the range of ratings have no rating in common",
        )?;
        require(*self.givens.start() < 81, c"a full grid has no rating and needs no technique")?;
        let Some(technique) = self.technique else { return Ok(()) };
        refusal_of(technique).map_or(Ok(()), Err)?;
        let is_for_variants = technique == Technique::CommonPeers
            || matches!(technique.family(), Family::Cages | Family::Constraints);
        require(!is_for_variants, c"only variants have this technique")?;
        require(
            can_occur(technique, *ratings.end()),
            c"the technique is harder than the level or the range of ratings allows",
        )
    }

    /// Whether a puzzle must be rated to know that it meets this order.
    pub(super) fn is_rated(&self) -> bool {
        self.level.is_some() || self.technique.is_some() || self.rating != Self::default().rating
    }

    /// The ratings that both the level and the range allow.
    pub(super) fn ratings(&self) -> RangeInclusive<Difficulty> {
        let level = self.level.map_or(Self::default().rating, Level::bounds);
        *self.rating.start().max(level.start())..=*self.rating.end().min(level.end())
    }
}

fn holds_a_rating(range: &RangeInclusive<Difficulty>) -> bool {
    (range.start().tenths()..=range.end().tenths())
        .map(Difficulty::from_tenths)
        .any(Difficulty::is_on_scale)
}

/// Why no 9×9 puzzle needs `technique`, if that is known.
pub(super) fn refusal_of(technique: Technique) -> Option<Refusal> {
    Some(Refusal(match technique {
        Technique::BruteForce => c"no known puzzle needs brute force",
        Technique::DirectClaiming => {
            c"no puzzle needs direct claiming: direct pointing always applies first"
        }
        _ => return None,
    }))
}

/// Whether a puzzle that rates at most `max_rating` may need `technique`.
fn can_occur(technique: Technique, max_rating: Difficulty) -> bool {
    if technique.is_on_scale() {
        return technique.difficulty() <= max_rating;
    }
    // The coach never gets that far if it first tries every technique that solves such a puzzle.
    let mut enough = Strategy::EXPLAINER.techniques().filter(|one| one.difficulty() <= max_rating);
    !enough.all(|one| Strategy::COACH.cost(one).is_some_and(|cost| cost < technique.difficulty()))
}
