//! The kinds of puzzle that can be ordered by name.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use crate::model::{Cell, Constraint, Error, Result, Shape};

/// Rules that a new puzzle has besides those of its shape. Variants combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Cages with sums cover the board. There are no givens, unless the order asks for some.
    Killer,
    /// New irregular regions take the place of the shape's own.
    Jigsaw,
    /// Each long diagonal holds each symbol once, as in sudoku X.
    Diagonal,
    /// Cells that are a knight's move apart differ.
    AntiKnight,
    /// Cells that are a king's move apart differ.
    AntiKing,
    /// Each of the windows between the boxes holds each symbol once. The size must be a square.
    Windoku,
    /// Neighbours do not differ by 1.
    NonConsecutive,
    /// A dot joins two neighbours exactly if they differ by 1, or one is twice the other.
    Kropki,
    /// Some cells are marked as odd or as even.
    OddEven,
    /// Digits rise along thermometers.
    Thermo,
}

impl Variant {
    /// Every variant, in the order of their bits in the C interface.
    pub const ALL: [Self; 10] = [
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Windoku,
        Self::NonConsecutive,
        Self::Kropki,
        Self::OddEven,
        Self::Thermo,
    ];

    /// Its name, such as `anti-knight`. This is also how it is shown and parsed.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::Killer => c"killer",
            Self::Jigsaw => c"jigsaw",
            Self::Diagonal => c"diagonal",
            Self::AntiKnight => c"anti-knight",
            Self::AntiKing => c"anti-king",
            Self::Windoku => c"windoku",
            Self::NonConsecutive => c"non-consecutive",
            Self::Kropki => c"kropki",
            Self::OddEven => c"odd-even",
            Self::Thermo => c"thermo",
        }
    }

    /// Whether it has constraints that are drawn from each puzzle's solution.
    pub(super) fn has_clues(self) -> bool {
        matches!(self, Self::Killer | Self::Kropki | Self::OddEven | Self::Thermo)
    }

    /// Those of its constraints that are the same in every puzzle of this size.
    fn fixed_rules(self, size: usize) -> Vec<Constraint> {
        match self {
            Self::Diagonal => vec![Constraint::Diagonals],
            Self::AntiKnight => vec![Constraint::AntiKnight],
            Self::AntiKing => vec![Constraint::AntiKing],
            Self::NonConsecutive => vec![Constraint::Nonconsecutive],
            Self::Windoku => windows(size.isqrt()),
            Self::Killer | Self::Jigsaw | Self::Kropki | Self::OddEven | Self::Thermo => Vec::new(),
        }
    }
}

/// `shape` with the rules of `variants` that are the same in every puzzle.
pub(super) fn with_fixed_rules(shape: &Shape, variants: &[Variant]) -> Result<Shape> {
    shape.with(variants.iter().flat_map(|variant| variant.fixed_rules(shape.size())))
}

/// Squares of `side` by `side` cells, one cell apart from each other and from the edge.
fn windows(side: usize) -> Vec<Constraint> {
    let starts = (0..side - 1).map(|window| 1 + window * (side + 1));
    let corners = starts.clone().flat_map(|top| starts.clone().map(move |left| (top, left)));
    let window = |(top, left)| Constraint::ExtraRegion {
        cells: (0..side * side).map(|at| Cell::at(top + at / side, left + at % side)).collect(),
    };
    corners.map(window).collect()
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case, with or without its hyphen.
impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|one| crate::logic::is_same_name(one.name(), name));
        named.ok_or(Error::BadArgument(
            "a variant is killer, jigsaw, diagonal, anti-knight, anti-king, windoku, \
             non-consecutive, kropki, odd-even or thermo",
        ))
    }
}
