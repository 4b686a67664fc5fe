//! The search behind sets and fish: members that have as many options between them as they number.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::layout::{Nine, bits, size, those};

/// Calls `found` with each `n` members that have `n` options between them and two or more each,
/// and with those options, by ascending mask.
#[inline]
pub(super) fn locked(
    options: &[Nine; 9],
    n: usize,
    found: &mut dyn FnMut(Nine, Nine) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let pool = those(|member| size(options[member]).wrapping_sub(2) <= n - 2);
    if size(pool) < n { Continue(()) } else { Search { options, n, found }.choose(pool, n, 0, 0) }
}

/// A search for members whose options, with any given at the outset, number `n`.
pub(super) struct Search<'a> {
    pub(super) options: &'a [Nine; 9],
    pub(super) n: usize,
    pub(super) found: &'a mut dyn FnMut(Nine, Nine) -> ControlFlow<()>,
}

impl Search<'_> {
    /// Adds `count` members of `pool` to `chosen`, whose options are `union`, in every way.
    pub(super) fn choose(
        &mut self,
        pool: Nine,
        count: usize,
        chosen: Nine,
        union: Nine,
    ) -> ControlFlow<()> {
        if count == 0 {
            return if size(union) == self.n { (self.found)(chosen, union) } else { Continue(()) };
        }
        for top in bits(pool) {
            let (below, union) = (pool & ((1 << top) - 1), union | self.options[top]);
            if size(union) <= self.n && size(below) + 1 >= count {
                self.choose(below, count - 1, chosen | 1 << top, union)?;
            }
        }
        Continue(())
    }
}
