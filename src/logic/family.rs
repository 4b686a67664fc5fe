//! The families of techniques.

use std::fmt;
use std::str::FromStr;

use crate::model::{Error, Result};

/// Techniques that rest on one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A cell or a house has one way left.
    Singles,
    /// A digit is confined to where two houses cross.
    LockedCandidates,
    /// Naked and hidden pairs, triples and quads.
    Subsets,
    /// A digit's places in some lines lie in as many crossing lines.
    Fish,
    /// Fish with a few places too many.
    FinnedFish,
    /// Two strong links on one digit, and colouring.
    SingleDigit,
    /// A few cells with two or three candidates.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Cells of a house that have one candidate more than they number.
    AlmostLockedSets,
    /// One line of strong and weak links.
    Chains,
    /// Following an assumption, or each of several cases, wherever it leads.
    ForcingChains,
    /// What is tried when no pattern applies.
    LastResort,
    /// The sums of killer cages.
    Cages,
    /// The other rules of a variant.
    Constraints,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Singles,
        Self::LockedCandidates,
        Self::Subsets,
        Self::Fish,
        Self::FinnedFish,
        Self::SingleDigit,
        Self::Wings,
        Self::Uniqueness,
        Self::AlmostLockedSets,
        Self::Chains,
        Self::ForcingChains,
        Self::LastResort,
        Self::Cages,
        Self::Constraints,
    ];

    /// Its name in English, such as `locked candidates`.
    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its name, and then its other names.
    const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Singles => &["singles"],
            Self::LockedCandidates => &["locked candidates", "intersections"],
            Self::Subsets => &["subsets"],
            Self::Fish => &["fish"],
            Self::FinnedFish => &["finned fish", "sashimi fish", "finned and sashimi fish"],
            Self::SingleDigit => &["single digit", "single digit patterns"],
            Self::Wings => &["wings"],
            Self::Uniqueness => &["uniqueness"],
            Self::AlmostLockedSets => &["almost locked sets", "ALS"],
            Self::Chains => &["chains"],
            Self::ForcingChains => &["forcing chains", "forcing chain"],
            Self::LastResort => &["last resort"],
            Self::Cages => &["cages", "killer"],
            Self::Constraints => &["constraints"],
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case, with or without its spaces.
impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |family: &Self| family.names().iter().any(|name| is_same_name(name, text));
        Self::ALL
            .iter()
            .copied()
            .find(is_named)
            .ok_or(Error::BadArgument("no family has this name"))
    }
}

/// Whether two names differ only in case, spaces, hyphens and underscores.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
