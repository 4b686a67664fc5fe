//! The search behind sets and fish: members that have as many options between them as they number.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::layout::Layout;
use crate::model::sets::bits;

/// Takes a set of members, and the set of all their options.
type Found<'a> = &'a mut dyn FnMut(u16, u16) -> ControlFlow<()>;

/// Calls `found` with each `n` members that have `n` options between them and two or more each,
/// by ascending mask.
#[inline]
pub(super) fn locked<L: Layout>(
    options: &L::PerDigit<u16>,
    n: usize,
    found: Found,
) -> ControlFlow<()> {
    let pool = L::bits_where(|member| L::count(options[member]).wrapping_sub(2) <= n - 2);
    if L::count(pool) < n {
        return Continue(());
    }
    Search::<L> { options, n, found }.choose(pool, n, 0, 0)
}

/// A search for members whose options, with any given at the outset, number `n`.
pub(super) struct Search<'a, L: Layout> {
    pub(super) options: &'a L::PerDigit<u16>,
    pub(super) n: usize,
    pub(super) found: Found<'a>,
}

impl<L: Layout> Search<'_, L> {
    /// Adds `count` members of `pool` to `chosen`, whose options are `union`, in every way.
    pub(super) fn choose(
        &mut self,
        pool: u16,
        count: usize,
        chosen: u16,
        union: u16,
    ) -> ControlFlow<()> {
        if count == 0 {
            return if L::count(union) == self.n {
                (self.found)(chosen, union)
            } else {
                Continue(())
            };
        }
        for top in bits(pool) {
            let below = pool & ((1 << top) - 1);
            let union = union | self.options[top];
            if L::count(union) <= self.n && L::count(below) + 1 >= count {
                self.choose(below, count - 1, chosen | 1 << top, union)?;
            }
        }
        Continue(())
    }
}
