//! The orders in which techniques are tried.

use std::fmt;
use std::str::FromStr;

use super::scale::Difficulty;
use super::technique::Technique::{self, *};
use super::technique::is_same_name;
use crate::model::{Error, Result};

/// An order of techniques, with their costs. A step comes from the first technique that has one,
/// even if a later technique has a step that rates lower.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Strategy {
    name: &'static str,
    pub(super) order: &'static [Entry],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub(super) technique: Technique,
    /// What its easiest step rates. Its other steps keep their distance from that.
    pub(super) cost: Difficulty,
}

/// The techniques of the rating scale are the first rows of the catalogue, and end with this one.
const LAST_ON_SCALE: Technique = BruteForce;

impl Strategy {
    /// Sudoku Explainer's order. It is the default, and every rating uses it.
    pub const EXPLAINER: Self =
        Self { name: "explainer", order: &by_rating::<{ LAST_ON_SCALE as usize }>() };

    /// Every technique by its rating, but a cell with one candidate is filled before anything else.
    pub const NAKED_SINGLES_FIRST: Self = Self {
        name: "naked-singles-first",
        order: &moved_to_front(NakedSingle, by_rating::<{ Technique::ALL.len() }>()),
    };

    /// Every strategy.
    pub const ALL: &[Self] = &[Self::EXPLAINER, Self::NAKED_SINGLES_FIRST];

    /// Its name, such as `naked-singles-first`.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// The first `N` techniques of the catalogue, by their ratings and at that cost.
const fn by_rating<const N: usize>() -> [Entry; N] {
    let mut order = [Entry { technique: BruteForce, cost: Difficulty::MAX }; N];
    let mut count = 0;
    while count < N {
        let technique = Technique::ALL[count];
        let mut place = count;
        while place > 0 && order[place - 1].cost.tenths() > technique.difficulty().tenths() {
            order[place] = order[place - 1];
            place -= 1;
        }
        order[place] = Entry { technique, cost: technique.difficulty() };
        count += 1;
    }
    order
}

const fn moved_to_front<const N: usize>(first: Technique, mut order: [Entry; N]) -> [Entry; N] {
    let mut i = 0;
    while order[0].technique.id() != first.id() {
        i += 1;
        order.swap(0, i);
    }
    order
}

impl Default for Strategy {
    fn default() -> Self {
        Self::EXPLAINER
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads a name in any case, with or without its hyphens.
impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.iter().find(|strategy| is_same_name(strategy.name, text));
        named.copied().ok_or(Error::BadArgument("a strategy is explainer or naked-singles-first"))
    }
}
