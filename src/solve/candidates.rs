//! True candidates, by searches that each look for a digit that no solution has shown so far.

use crate::model::{Digits, Error, Result, digit_bit};
use crate::run::Watch;

/// Nearby solutions come cheaply, and each may show a few more candidates.
const AT_ONCE: u64 = 4;

/// Shows up to a number of the solutions within some marks to a visitor, and counts them.
pub(super) type Search<'a> =
    &'a mut dyn FnMut(&[Digits], u64, &mut dyn FnMut(&[u8]), &mut Watch) -> Result<u64>;

/// Narrows `possible` to the digits that are in some solution. `seen` is as long, and starts empty.
/// Progress is in cells.
pub(super) fn narrow(
    possible: &mut [Digits],
    seen: &mut [Digits],
    search: Search,
    watch: &mut Watch,
) -> Result<()> {
    for cell in 0..possible.len() {
        while possible[cell] != seen[cell] {
            watch.check()?;
            let is_first = seen[cell] == 0;
            let own = possible[cell];
            possible[cell] &= !seen[cell];
            let mut note = |solution: &[u8]| {
                seen.iter_mut().zip(solution).for_each(|(seen, &digit)| *seen |= digit_bit(digit));
            };
            let is_exhausted = search(possible, AT_ONCE, &mut note, watch)? < AT_ONCE;
            possible[cell] = if is_exhausted { seen[cell] } else { own };
            if is_exhausted && is_first {
                possible.copy_from_slice(seen);
            }
        }
        if seen[cell] == 0 {
            return Err(Error::NoSolution);
        }
        watch.advance(1);
    }
    watch.finish();
    Ok(())
}
