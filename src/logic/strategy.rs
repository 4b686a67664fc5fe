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
    /// Techniques that share a finder are tried together, and only the easiest is listed.
    pub(super) order: &'static [Entry],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub(super) technique: Technique,
    /// What its easiest step rates. Its other steps keep their distance from that.
    pub(super) cost: Difficulty,
}

const EXPLAINER: [Entry; 29] = at_scale_cost([
    LastCell,
    HiddenSingle,
    DirectPointing,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    XyWing,
    XyzWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    Bug,
    AlignedPair,
    XCycle,
    AlignedTriple,
    Nishio,
    CellChains,
    DynamicChains,
    DynamicChainsPlus,
    NestedChains,
    BruteForce,
]);

impl Strategy {
    /// Sudoku Explainer's order. It is the default, and every rating uses it.
    pub const EXPLAINER: Self = Self { name: "explainer", order: &EXPLAINER };

    /// The same, but a cell with one candidate is filled before anything else.
    pub const NAKED_SINGLES_FIRST: Self =
        Self { name: "naked-singles-first", order: &moved_to_front(NakedSingle, EXPLAINER) };

    /// Every strategy.
    pub const ALL: &[Self] = &[Self::EXPLAINER, Self::NAKED_SINGLES_FIRST];

    /// Its name, such as `naked-singles-first`.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// Each of `techniques` at its rating on the scale.
const fn at_scale_cost<const N: usize>(techniques: [Technique; N]) -> [Entry; N] {
    let mut order = [Entry { technique: BruteForce, cost: Difficulty::MAX }; N];
    let mut i = 0;
    while i < N {
        order[i] = Entry { technique: techniques[i], cost: techniques[i].difficulty() };
        i += 1;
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
