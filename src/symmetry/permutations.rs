//! The orders in which three bands, stacks or lines can stand.

/// The six orders of three things.
pub(crate) const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
