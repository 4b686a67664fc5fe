//! Sets of ways to fill two cells, each in one word, for aligned exclusion.

use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::model::Digits;

/// Bit `10 * x + y` gives the first cell digit x and the second digit y. The tenth bit of each row
/// is spare, to catch a carry.
#[derive(Clone, Copy)]
pub(super) struct Fillings(u128);

/// Nine bits, `stride` apart.
const fn comb(stride: u32) -> u128 {
    ((1 << (9 * stride)) - 1) / ((1 << stride) - 1)
}

// Constants, or the division may be left for run time.
const COMB_9: u128 = comb(9);
const COMB_10: u128 = comb(10);
const COMB_11: u128 = comb(11);

/// For each set of one or two digits, its place in `USING`. Any other set has 0.
static PLACES: [u8; 512] = {
    let (mut places, mut count, mut set) = ([0; 512], 0, 1_usize);
    while set < 512 {
        if set.count_ones() <= 2 {
            count += 1;
            places[set] = count;
        }
        set += 1;
    }
    places
};

/// For each such set, the fillings that use all of its digits.
static USING: [Fillings; 64] = {
    let mut table = [Fillings::NONE; 64];
    let mut filling = 0;
    while filling < 81 {
        let (x, y) = (filling / 9, filling % 9);
        table[PLACES[1 << x] as usize].0 |= 1 << (10 * x + y);
        table[PLACES[1 << y] as usize].0 |= 1 << (10 * x + y);
        table[PLACES[1 << x | 1 << y] as usize].0 |= 1 << (10 * x + y);
        filling += 1;
    }
    table
};

impl Fillings {
    /// The most digits that fit.
    pub(super) const MAX_SIZE: usize = 9;
    pub(super) const NONE: Self = Self(0);

    /// The lowest bit of the row of each of `digits`.
    #[inline]
    fn rows(digits: Digits) -> u128 {
        (u128::from(digits) * COMB_9) & COMB_10
    }

    /// All those that obey the rules.
    #[inline]
    pub(super) fn of<L: Layout>(grid: &PencilGrid<L>, first: usize, second: usize) -> Self {
        let equal = if grid.layout.sees(first, second) { COMB_11 } else { 0 };
        Self((Self::rows(grid.digits(first)) * u128::from(grid.digits(second))) & !equal)
    }

    /// Those that give the first cell one of `firsts`, or the second one of `seconds`.
    #[inline]
    pub(super) fn with(firsts: Digits, seconds: Digits) -> Self {
        Self((Self::rows(firsts) * 511) | (COMB_10 * u128::from(seconds)))
    }

    /// Those that leave one of `excluders` nothing, once it has lost `taken` too.
    #[inline]
    pub(super) fn emptying<L: Layout>(
        grid: &PencilGrid<L>,
        excluders: L::Cells,
        taken: Digits,
    ) -> Self {
        let left = excluders.iter().map(|cell| usize::from(grid.digits(cell) & !taken));
        Self(left.fold(0, |all, left| all | USING[usize::from(PLACES[left % 512] % 64)].0))
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        self.0 != 0
    }

    /// The spare bit of each row that is not empty.
    #[inline]
    fn carries(self) -> u128 {
        (self.0 + COMB_10 * 511) & (COMB_10 << 9)
    }

    /// The digits that the first cell takes.
    pub(super) fn firsts(self) -> Digits {
        (0..9).fold(0, |digits, d| digits | (self.carries() >> (9 * d + 9)) as Digits & 1 << d)
    }

    /// The digits that the second cell takes.
    #[inline]
    pub(super) fn seconds(self) -> Digits {
        let half = self.0 as u64 & ((1 << 60) - 1) | (self.0 >> 60) as u64;
        let third = half | half >> 30;
        (third | third >> 10 | third >> 20) as Digits & 511
    }

    #[inline]
    pub(super) fn uses_as_many_digits_as(self, all: Self) -> bool {
        (self.carries() == all.carries()) & (self.seconds() == all.seconds())
    }
}
