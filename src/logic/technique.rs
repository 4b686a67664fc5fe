//! The techniques, their names, and sets of them.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use super::catalogue::with_catalogue;
use super::scale::Difficulty;
use crate::model::{Error, Result};

macro_rules! define_techniques {
    ($($(#[$doc:meta])* $id:literal $case:ident $name:literal $tenths:literal $finder:expr;)*) => {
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

            /// The lowest rating of a step that uses it. Larger patterns and longer chains add to
            /// this.
            pub const fn difficulty(self) -> Difficulty {
                Difficulty::from_tenths(match self {
                    $(Self::$case => $tenths,)*
                })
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
            || Technique::ALL
                .iter()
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
        let named = Self::ALL.iter().find(|technique| is_same_name(technique.name(), text));
        named.copied().ok_or(Error::BadArgument("no technique has this name"))
    }
}

/// Whether two names differ only in case, spaces, hyphens and underscores.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// A set of techniques.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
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

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
