//! One constraint, run by itself.

use crate::model::sets::bits;
use crate::model::{Digits, Shape};

/// Removes from `masks` what the constraint with this index rules out.
pub(super) fn narrow(shape: &Shape, constraint: usize, masks: &mut [Digits]) {
    let all = shape.primitives();
    let own = |source: u16| usize::from(source) == constraint;
    let mut wide: Vec<u32> = masks.iter().map(|&mask| mask.into()).collect();
    for it in all.restrictions.iter().filter(|it| own(it.source)) {
        wide[usize::from(it.cell)] &= it.allowed;
    }
    all.narrow(
        &Vec::from_iter(all.relations.iter().copied().filter(|it| own(it.source))),
        &mut wide,
    );
    for cell in
        shape.constraints()[constraint].all_cells(shape.size()).map(|cell| shape.index(cell))
    {
        let is_feasible = |&digit: &usize| {
            let mut tried = wide.clone();
            tried[cell] = 1 << digit;
            all.groups.iter().all(|it| !own(it.source) || it.is_feasible(&tried))
                && all.sums.iter().all(|it| !own(it.source) || it.is_feasible(&tried))
                && all.automata.iter().all(|it| !own(it.source) || it.is_feasible(&tried))
        };
        masks[cell] = bits(wide[cell]).filter(is_feasible).fold(0, |set, digit| set | 1 << digit);
    }
}
