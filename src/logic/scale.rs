//! The numbers of the scale, and the named levels that divide it.

use std::ffi::CStr;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::model::{Error, Result};

/// A number on the Sudoku Explainer scale, held in tenths. It is shown and parsed as `7.2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    /// 20.0, the top of the scale: no technique makes progress.
    pub const MAX: Self = Self(200);

    /// The difficulty of this many tenths: 72 is 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Its tenths: 7.2 is 72.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that it falls in.
    pub fn level(self) -> Level {
        let within = Level::ALL.into_iter().find(|level| self <= *level.bounds().end());
        within.unwrap_or(Level::Extreme)
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let tenth = match fraction.trim_end_matches('0').as_bytes() {
            [] => Some(0),
            [digit @ b'1'..=b'9'] => Some(digit - b'0'),
            _ => None,
        };
        let tenths = || whole.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth?);
        let on_scale = tenths().map(Self).filter(|&difficulty| difficulty <= Self::MAX);
        on_scale
            .ok_or(Error::BadArgument("a rating is 0 to 20 with at most one decimal, such as 7.2"))
    }
}

/// A named band of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// 1.0 to 1.5: hidden singles are enough.
    Easy,
    /// 1.7 to 2.5: every step places a digit, so pencil marks are not needed.
    Medium,
    /// 2.6 to 4.4: pencil marks, with pointing, pairs, triples, small fish and wings.
    Hard,
    /// 4.5 to 7.4: uniqueness, quads and single chains.
    Expert,
    /// 7.5 and up: very long chains, and chains that branch.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its lowest and highest rating.
    pub const fn bounds(self) -> RangeInclusive<Difficulty> {
        let (lowest, highest) = match self {
            Self::Easy => (10, 15),
            Self::Medium => (17, 25),
            Self::Hard => (26, 44),
            Self::Expert => (45, 74),
            Self::Extreme => (75, Difficulty::MAX.0),
        };
        Difficulty(lowest)..=Difficulty(highest)
    }

    /// Its name in lower case, such as `easy`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("names are ASCII")
    }

    pub(crate) const fn c_name(self) -> &'static CStr {
        match self {
            Self::Easy => c"easy",
            Self::Medium => c"medium",
            Self::Hard => c"hard",
            Self::Expert => c"expert",
            Self::Extreme => c"extreme",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        named.ok_or(Error::BadArgument("a level is easy, medium, hard, expert or extreme"))
    }
}
