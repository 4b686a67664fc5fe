//! The techniques and their names.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use super::catalogue::with_catalogue;
use super::family::{Family, is_same_name};
use super::scale::Difficulty;
use crate::model::{Error, Result};

macro_rules! define_techniques {
    (
        $($(#[$doc:meta])* $id:literal $case:ident $name:literal [$($alias:literal),*]
            $family:ident $rating:literal $cost:literal $finder:expr $(, $coach:expr)?;)*
    ) => {
        /// A way to make progress. A [`Strategy`](super::Strategy) says when each is tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $case = $id,)*
        }

        impl Technique {
            /// Every technique, by id.
            pub const ALL: &[Self] = &[$(Self::$case),*];

            pub(crate) const fn c_name(self) -> &'static CStr {
                match self {
                    $(Self::$case => $name,)*
                }
            }

            /// The other names that people know it by, such as `Y-wing`.
            pub const fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$case => &[$($alias),*],)*
                }
            }

            /// The narrowest family that it is in.
            pub const fn family(self) -> Family {
                match self {
                    $(Self::$case => Family::$family,)*
                }
            }

            /// Its cost in tenths for the explainer and for the coach, or 0 if one does not use it.
            pub(super) const fn costs(self) -> [u8; 2] {
                match self {
                    $(Self::$case => [$rating, $cost],)*
                }
            }
        }
    };
}

with_catalogue!(define_techniques);

impl Difficulty {
    /// Whether a step on a classic board can have this rating. The scale has gaps below 6.5:
    /// nothing rates 2.1.
    pub fn is_on_scale(self) -> bool {
        // A hidden single in a line, then what loops, BUG and chains add for their size.
        matches!(self.tenths(), 15 | 45..=53 | 56..=62 | 65..=200)
            || (Technique::ALL.iter().filter(|technique| technique.is_on_scale()))
                .any(|&t| t != Technique::DirectClaiming && t.difficulty() == self)
    }
}

impl Technique {
    /// Its number, from 1, which is the same in every release and every language.
    pub const fn id(self) -> u8 {
        self as u8
    }

    /// The technique with this number.
    pub fn from_id(id: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Its name in English, such as `hidden single` or `X-wing`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("names are ASCII")
    }

    /// Whether it is one of Sudoku Explainer's, by which classic puzzles are rated.
    pub const fn is_on_scale(self) -> bool {
        self.id() <= Self::BruteForce.id()
    }

    /// The lowest rating of a step that uses it, to which larger patterns and longer chains add.
    /// For a technique that no rating uses, it is the coach's cost.
    pub const fn difficulty(self) -> Difficulty {
        Difficulty::from_tenths(self.costs()[(self.costs()[0] == 0) as usize])
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name or an alias in any case, with or without its spaces and hyphens: `x-wing`, `hidden_pair`.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |technique: &Self| {
            technique.aliases().iter().chain([&technique.name()]).any(|n| is_same_name(n, text))
        };
        let named = Self::ALL.iter().copied().find(is_named);
        named.ok_or(Error::BadArgument("no technique has this name"))
    }
}
