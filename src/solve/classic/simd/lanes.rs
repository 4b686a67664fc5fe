//! What the solver asks of a CPU's vectors.

/// A vector of 16-bit lanes, each on its own.
///
/// # Safety
///
/// The methods of this trait, and of those built on it, are safe to call, though most types use
/// instructions that a CPU may lack. That is sound because the types are private to `simd`, and
/// reach other code only as the type argument of a task that [`Backend`](super::Backend) runs once
/// it has found those instructions. An implementation must keep its type private, and use no
/// instruction that `Backend::available` does not check for.
pub trait Lanes: Copy {
    fn splat(value: u16) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits that `other` lacks.
    fn without(self, other: Self) -> Self;
    /// A lane that overflows here, or in `minus` or `times`, may spoil its neighbours.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    fn max(self, other: Self) -> Self;
    /// Whether every lane is zero.
    fn is_zero(self) -> bool;

    // The rest reads lanes below 2¹⁵; `size` and `singles` read sets of digits.

    /// The smaller of the two, or at least a lane that is zero just where one of them is.
    fn least(self, other: Self) -> Self;
    /// Whether some lane is zero.
    fn has_zero(self) -> bool;
    /// How many digits each lane has.
    fn size(self) -> Self;
    /// The lanes that have a single digit, and zero for the others.
    fn singles(self) -> Self;
    /// These lanes (of any value) where `a` equals `b`, and zero elsewhere.
    fn where_equal(self, a: Self, b: Self) -> Self;
    /// These lanes (of any value) where `test` is not zero, and zero elsewhere.
    fn where_any(self, test: Self) -> Self;

    /// This and the next two are one instruction on some CPUs. Left to itself, the compiler regroups
    /// them into chains that are longer.
    #[inline(always)]
    fn or_both(self, a: Self, b: Self) -> Self {
        self.or(a).or(b)
    }

    #[inline(always)]
    fn and_both(self, a: Self, b: Self) -> Self {
        self.and(a.and(b))
    }

    #[inline(always)]
    fn without_both(self, a: Self, b: Self) -> Self {
        self.without(a.or(b))
    }

    /// The lanes of `other` where `a` equals `b`, and these elsewhere.
    #[inline(always)]
    fn replace_where_equal(self, other: Self, a: Self, b: Self) -> Self {
        self.xor(self.xor(other).where_equal(a, b))
    }

    /// In each lane, the bits that `shared` lacks if there are any, and else all.
    #[inline(always)]
    fn prefer_outside(self, shared: Self) -> Self {
        self.without(shared.where_any(self.without(shared)))
    }

    /// These lanes where they are not zero, and those of `other` elsewhere.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self.or(other.where_equal(self, Self::splat(0)))
    }
}

/// Lanes that come in threes, one for each line `r` of a box.
pub trait Lines: Lanes {
    /// Each lane takes the value of line `r + 1` (mod 3) of its box.
    fn next(self) -> Self;
    /// Each lane takes the value of line `r + 2` (mod 3) of its box.
    fn previous(self) -> Self;
}

/// The 27 lanes `(band, stack, r)` of a board. Any spare lanes repeat real ones.
///
/// ```text
///            stack 0    stack 1    stack 2       Three vectors make a board. Lane (band, stack, r)
///          ┌─────────┬──────────┬──────────┐     of vector k holds the cell in row r and column
///     r 0  │ 0  1  2 │ 0  1  2  │ 0  1  2  │     (r + k) mod 3 of that box: the figure shows k.
///     r 1  │ 2  0  1 │ 2  0  1  │ 2  0  1  │     So a lane across the three vectors is a row of a
///     r 2  │ 1  2  0 │ 1  2  0  │ 1  2  0  │     box, and turning vectors 1 and 2 by one line each
///          └─────────┴──────────┴──────────┘     way makes it a column.
/// ```
pub trait Vector: Lines {
    /// Whether it is one register. A round then cannot keep the CPU busy by itself, so that it pays
    /// to advance several boards in step.
    const ONE_REGISTER: bool;

    /// Calls `work`, compiled for this vector's instructions. Everything that
    /// `work` does with vectors must be `#[inline(always)]`, itself included.
    fn with_features<T>(work: impl FnOnce() -> T) -> T;

    /// Each lane takes the value from `BAND` bands, `STACK` stacks and `R` lines on (mod 3).
    fn at<const BAND: usize, const STACK: usize, const R: usize>(self) -> Self;
    /// The largest lane.
    fn largest(self) -> u16;
    /// From lanes numbered `9 * band + 3 * stack + r`.
    fn from_lanes(lanes: &[u16; 27]) -> Self;
    fn to_lanes(self) -> [u16; 27];

    /// The board of a grid: a given's digit, or all nine.
    fn from_digits(cells: &[u8; 81]) -> [Self; 3];
    /// Writes the grid of a solved board.
    fn write_digits(board: [Self; 3], cells: &mut [u8; 81]);

    /// The board of 81 values in reading order.
    #[inline(always)]
    fn from_cells(cells: &[u16; 81]) -> [Self; 3] {
        unroll3!(k => Self::from_lanes(&table!([0; 27], lane => cells[usize::from(CELLS[k][lane])])))
    }

    #[inline(always)]
    fn to_cells(board: [Self; 3]) -> [u16; 81] {
        let (lanes, mut cells) = (unroll3!(k => board[k].to_lanes()), [0; 81]);
        for (&cell, &value) in CELLS.as_flattened().iter().zip(lanes.as_flattened()) {
            cells[usize::from(cell)] = value;
        }
        cells
    }
}

/// The cell that each lane of each vector of a board holds.
pub const CELLS: [[u16; 27]; 3] = table!([[0; 27]; 3], k => table!([0; 27], lane => {
    let (band, stack, r) = (lane / 9, lane / 3 % 3, lane % 3);
    (9 * (3 * band + r) + 3 * stack + (r + k) % 3) as u16
}));
