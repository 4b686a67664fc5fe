//! Sets of techniques.

use std::fmt;
use std::ops::BitOr;
use std::str::FromStr;

use super::family::Family;
use super::technique::Technique;
use crate::model::{Error, Result};

/// A set of techniques.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether it holds `technique`.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.id() & 1 == 1
    }

    /// Its techniques, by id.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    pub(super) fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique.id();
    }
}

impl Family {
    /// Its techniques, with those of the families that it takes in: finned fish are fish, an
    /// ALS chain is a chain, and forcing chains are both chains and a last resort.
    pub fn techniques(self) -> Techniques {
        let is_member = |technique: &Technique| match (self, technique.family()) {
            (Self::Fish, Self::FinnedFish) => true,
            (Self::Chains | Self::LastResort, Self::ForcingChains) => true,
            (Self::Chains, _) if *technique == Technique::AlsChain => true,
            (family, own) => family == own,
        };
        Technique::ALL.iter().copied().filter(is_member).collect()
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self(1 << technique.id())
    }
}

impl BitOr for Techniques {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, |set, technique| set | technique.into())
    }
}

/// Reads the name of a technique or a family, or several with commas between them.
impl FromStr for Techniques {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.split(',').try_fold(Self::NONE, |set, name| {
            let named = (name.parse::<Technique>().map(Self::from))
                .or_else(|_| name.parse().map(Family::techniques))
                .or(Err(Error::BadArgument("no technique or family has this name")));
            Ok(set | named?)
        })
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
