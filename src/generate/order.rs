//! What a puzzle is asked to be.

use std::ops::RangeInclusive;

use super::pattern::Pattern;
use super::variant::Variant;
use crate::logic::{Difficulty, Level, Strategy, Technique};
use crate::model::{Error, Grid, Result, Shape};
use crate::random::Random;
use crate::symmetry::Symmetry;

/// A beginner's givens on a board of 81 cells.
const BEGINNER_GIVENS: [usize; 2] = [38, 45];

/// What a new puzzle must be: everything that is set holds at once. The default asks for any
/// puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The level of its rating.
    pub level: Option<Level>,
    /// Whether it is for a beginner: hidden singles in boxes solve it, and no house is empty. Unless
    /// `givens` is set, 38 to 45 cells of 81 are given. Its level is easy.
    pub is_beginner: bool,
    /// The range of its rating (ER).
    pub rating: RangeInclusive<Difficulty>,
    /// A technique that its steps use, at a point where no simpler one applies.
    ///
    /// If ratings use that technique, they are the steps of its rating, and harder ones may come
    /// too, unless the level or the rating rules them out. Otherwise they are the coach's steps, and
    /// none is harder.
    pub technique: Option<Technique>,
    /// The symmetry of its givens, which then go or stay in whole orbits, and of any new cages.
    pub symmetry: Symmetry,
    /// The range of its number of givens, which by default is [`ANY_GIVENS`](Self::ANY_GIVENS).
    /// Givens are taken away down to the start of the range if they can be, so some may be spare.
    pub givens: RangeInclusive<u16>,
    /// The full grid that is its solution.
    pub solution: Option<Grid>,
    /// The cells of its givens, some of which may then be to spare. The symmetry and the number of
    /// givens must be ones that the pattern has.
    pub pattern: Option<Pattern>,
    /// Rules that it has besides those of its shape. Only [`board`](super::board) takes these.
    pub variants: Vec<Variant>,
    /// The range of the cells in each cage of a killer. By default it is 2 to 5, or on a board below
    /// 6×6 from 2 to one less than its size.
    pub cage_sizes: Option<RangeInclusive<u8>>,
    /// How many puzzles to try before giving up with [`Error::Limit`]. Raising it changes no puzzle
    /// that was found. Each walk on a [`pattern`](Self::pattern) counts as many.
    pub attempts: u64,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            level: None,
            is_beginner: false,
            rating: Difficulty::default()..=Difficulty::MAX,
            technique: None,
            symmetry: Symmetry::None,
            givens: Self::ANY_GIVENS,
            solution: None,
            pattern: None,
            variants: Vec::new(),
            cage_sizes: None,
            attempts: Self::DEFAULT_ATTEMPTS,
        }
    }
}

impl Order {
    /// The default for [`attempts`](Self::attempts): several seconds of work.
    pub const DEFAULT_ATTEMPTS: u64 = 100_000;

    /// The default for [`givens`](Self::givens). Its end stands for no limit, on any board.
    pub const ANY_GIVENS: RangeInclusive<u16> = 0..=u16::MAX;

    /// What a range of [`cage_sizes`](Self::cage_sizes) has in the place of an end that is left open.
    pub const ANY_CAGE_SIZES: RangeInclusive<u8> = 2..=u8::MAX;

    /// Asks for `beginner`, or for a level by its name.
    pub fn set_difficulty(&mut self, name: &str) -> Result<()> {
        const UNKNOWN: Error =
            Error::BadArgument("a difficulty is beginner, easy, medium, hard, expert or extreme");
        let is_beginner = name.eq_ignore_ascii_case("beginner");
        self.level = Some(if is_beginner { Level::Easy } else { name.parse().or(Err(UNKNOWN))? });
        self.is_beginner = is_beginner;
        Ok(())
    }

    pub(super) fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    /// Whether it asks for nothing.
    pub(super) fn is_plain(&self) -> bool {
        *self == Self { attempts: self.attempts, ..Self::default() }
    }

    /// Whether a puzzle must be rated to know that it meets this order.
    pub(super) fn is_rated(&self) -> bool {
        self.level.is_some() || self.technique.is_some() || self.ratings() != Self::default().rating
    }

    /// The ratings that both the level and the range allow.
    pub(super) fn ratings(&self) -> RangeInclusive<Difficulty> {
        let level = self.level.map_or(Self::default().rating, Level::bounds);
        let max =
            if self.is_beginner { Technique::HiddenSingle.difficulty() } else { *level.end() };
        *self.rating.start().max(level.start())..=max.min(*self.rating.end())
    }

    /// A number for the difficulty that it asks for. Mixed into the seed, it keeps the easy and the hard
    /// puzzle of one index from being nearly the same.
    pub(super) fn difficulty_code(&self) -> u64 {
        let (min, max) = self.ratings().into_inner();
        let technique = self.technique.map_or(0, Technique::id);
        u32::from_le_bytes([min.tenths(), max.tenths(), technique, 0]).into()
    }

    /// Whether it asks for some step that rates above `difficulty`.
    pub(super) fn needs_more_than(&self, difficulty: Difficulty) -> bool {
        self.hardest_needed() > difficulty
    }

    fn hardest_needed(&self) -> Difficulty {
        let of_technique = |technique| {
            // Where only the coach has a pattern, the rating mostly needs a chain.
            Strategy::EXPLAINER.cost(technique).unwrap_or(Technique::XChain.difficulty())
        };
        self.technique.map_or(Difficulty::default(), of_technique).max(*self.ratings().start())
    }

    /// The highest rating that a puzzle which is built to this order may have. It is never that of
    /// brute force. If the order sets none, it is the end of the first level from hard on that will do.
    pub(super) fn max_rating_to_try(&self) -> Difficulty {
        let max = match *self.ratings().end() {
            Difficulty::MAX => *self.hardest_needed().level().max(Level::Hard).bounds().end(),
            max => max,
        };
        max.min(Difficulty::from_tenths(Difficulty::MAX.tenths() - 1))
    }

    /// The numbers of givens that will do on `shape`.
    pub(super) fn givens_on(&self, shape: &Shape) -> RangeInclusive<usize> {
        let cells = shape.cell_count();
        if self.has_beginners_givens() {
            let [fewest, most] = BEGINNER_GIVENS.map(|givens| (givens * cells + 40) / 81);
            return fewest..=most;
        }
        usize::from(*self.givens.start())..=usize::from(*self.givens.end()).min(cells)
    }

    /// The same for one attempt. Beginners' puzzles spread over their whole range.
    pub(super) fn givens_to_aim_for(
        &self,
        shape: &Shape,
        random: &mut Random,
    ) -> RangeInclusive<usize> {
        let (fewest, most) = self.givens_on(shape).into_inner();
        fewest + if self.has_beginners_givens() { random.below(most - fewest + 1) } else { 0 }
            ..=most
    }

    fn has_beginners_givens(&self) -> bool {
        self.is_beginner && self.givens == Self::ANY_GIVENS && self.pattern.is_none()
    }

    pub(super) fn cage_sizes_on(&self, shape: &Shape) -> RangeInclusive<usize> {
        match &self.cage_sizes {
            Some(sizes) => {
                usize::from(*sizes.start())..=usize::from(*sizes.end()).min(shape.size())
            }
            None => usize::from(*Self::ANY_CAGE_SIZES.start())..=(shape.size() - 1).min(5),
        }
    }
}
