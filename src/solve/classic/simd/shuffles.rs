//! The byte shuffles that AVX2, NEON and WebAssembly share. For a board, sixteen bytes hold two bands of four lanes.

/// As a source, gives a zero byte.
const ZERO: u8 = 0x80;

/// Moves the stacks on by `steps`.
pub const fn turn_stacks(steps: usize) -> [u8; 16] {
    table!([0; 16], byte => {
        let stack = (byte / 2 % 4 + steps) % 3;
        // Half of stack 0 comes from its copy, or the compiler spends two word shuffles on this.
        let lane = if stack == 0 && byte % 2 == 1 { 3 } else { stack };
        (byte / 8 * 8 + 2 * lane + byte % 2) as u8
    })
}

/// Fills each stack's lane with byte `first + 3 * stack` of its band.
pub const fn spread_cells(first: usize) -> [u8; 16] {
    table!([0; 16], byte => if byte % 2 == 0 { (byte / 8 * 8 + first + byte / 2 % 4 % 3 * 3) as u8 } else { ZERO })
}

/// Puts the two bytes of each stack's lane in the first two columns of its box.
pub const FIRST_TWO_COLUMNS: [u8; 16] =
    [0, 1, ZERO, 2, 3, ZERO, 4, 5, 8, 9, ZERO, 10, 11, ZERO, 12, 13];

/// Puts the low byte of the first two stacks' lanes in the third column of their boxes.
pub const THIRD_COLUMN: [u8; 16] =
    [ZERO, ZERO, 0, ZERO, ZERO, 2, ZERO, ZERO, ZERO, ZERO, 8, ZERO, ZERO, 10, ZERO, ZERO];

/// Moves a set of `lanes`, a bit each, to the front. A lane takes `width` entries of the shuffle.
pub const fn compress_lanes<const N: usize>(mut lanes: usize, width: usize) -> [u8; N] {
    table!([0; N], entry => {
        let source = lanes.trailing_zeros() as usize * width + entry % width;
        if entry % width == width - 1 {
            lanes &= lanes.wrapping_sub(1);
        }
        (source % N) as u8
    })
}
