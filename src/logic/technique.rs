//! The techniques, their names, and sets of them.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use super::Difficulty;
use crate::{Error, Result};

/// Lists each technique once, with its name and its lowest rating in tenths.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal $tenths:literal,)*) => {
        /// A way to make progress, in the order in which they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn c_name(self) -> &'static CStr {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The lowest rating of a step that uses it. Larger patterns and longer chains add to
            /// this.
            pub const fn difficulty(self) -> Difficulty {
                Difficulty::from_tenths(match self {
                    $(Self::$variant => $tenths,)*
                })
            }
        }
    };
}

techniques! {
    /// A house has one empty cell.
    LastCell c"last cell" 10,
    /// A digit has one place in a house.
    HiddenSingle c"hidden single" 12,
    /// Pointing that leaves a hidden single.
    DirectPointing c"direct pointing" 17,
    /// Claiming that leaves a hidden single. No step uses it, since an easier one is always there.
    DirectClaiming c"direct claiming" 19,
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair c"direct hidden pair" 20,
    /// A cell has one candidate.
    NakedSingle c"naked single" 23,
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple c"direct hidden triple" 25,
    /// A digit's places in a box lie in one line.
    Pointing c"pointing" 26,
    /// A digit's places in a line lie in one box.
    Claiming c"claiming" 28,
    /// Two cells of a house have two candidates between them.
    NakedPair c"naked pair" 30,
    /// A digit's places in two lines lie in two crossing lines.
    XWing c"X-wing" 32,
    /// Two digits have two places in a house between them.
    HiddenPair c"hidden pair" 34,
    /// Three cells of a house have three candidates between them.
    NakedTriple c"naked triple" 36,
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish c"swordfish" 38,
    /// Three digits have three places in a house between them.
    HiddenTriple c"hidden triple" 40,
    /// A cell xy sees cells xz and yz.
    XyWing c"XY-wing" 42,
    /// A cell xyz sees cells xz and yz.
    XyzWing c"XYZ-wing" 44,
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle c"unique rectangle" 45,
    /// Six or more cells must not be left with two digits that could swap.
    UniqueLoop c"unique loop" 46,
    /// Four cells of a house have four candidates between them.
    NakedQuad c"naked quad" 50,
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish c"jellyfish" 52,
    /// Four digits have four places in a house between them.
    HiddenQuad c"hidden quad" 54,
    /// The board must not be left with every candidate paired: a bivalue universal grave.
    Bug c"BUG" 56,
    /// Every way to fill two cells is tried against the cells that see both.
    AlignedPair c"aligned pair exclusion" 62,
    /// A closed chain on one digit.
    XCycle c"X-cycle" 65,
    /// A closed chain through cells with two candidates.
    YCycle c"Y-cycle" 65,
    /// A chain on one digit that refutes its own assumption.
    XChain c"X-chain" 66,
    /// A closed chain with both kinds of link.
    MixedCycle c"mixed cycle" 70,
    /// A chain with both kinds of link that refutes its own assumption.
    MixedChain c"mixed chain" 70,
    /// Every way to fill three cells is tried against the cells that see them all.
    AlignedTriple c"aligned triple exclusion" 75,
    /// An assumption about one digit leads to a contradiction in that digit.
    Nishio c"Nishio" 75,
    /// Every candidate of a cell leads to the same conclusion.
    CellChains c"cell chains" 80,
    /// Every place of a digit in a house leads to the same conclusion.
    RegionChains c"region chains" 80,
    /// Chains that build on their own eliminations.
    DynamicChains c"dynamic chains" 85,
    /// Dynamic chains that also use pointing, claiming, pairs and X-wings.
    DynamicChainsPlus c"dynamic chains plus" 90,
    /// Dynamic chains that use other chains.
    NestedChains c"nested chains" 95,
    /// No technique applies, so a digit is taken from the solution. No known puzzle needs this.
    BruteForce c"brute force" 200,
}

impl Technique {
    /// Its name in English, such as `hidden single` or `X-wing`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("names are ASCII")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case, with or without its spaces and hyphens: `x-wing`, `hidden_pair`.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let named = Self::ALL.iter().find(|technique| letters(technique.name()).eq(letters(text)));
        named.copied().ok_or(Error::BadArgument("no technique has this name"))
    }
}

/// A set of techniques.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

impl Techniques {
    /// Whether it holds `technique`.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    /// Its techniques, in order.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    pub(super) fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u8;
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
