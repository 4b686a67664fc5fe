//! The regions or cages that walls enclose.

const UNLABELLED: usize = usize::MAX;

/// A label for each cell, which is the index of the first cell of its patch. A patch is all the
/// cells that steps across open sides can reach. `is_open` gets the upper or left cell first.
pub(super) fn patches(size: usize, is_open: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut labels = vec![UNLABELLED; size * size];
    let mut waiting = Vec::new();
    for first in 0..labels.len() {
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            if labels[cell] != UNLABELLED {
                continue;
            }
            labels[cell] = first;
            let sides = [
                (cell >= size).then(|| cell - size),
                (cell % size > 0).then(|| cell - 1),
                (cell % size + 1 < size).then_some(cell + 1),
                (cell + size < labels.len()).then_some(cell + size),
            ];
            let others = sides.into_iter().flatten();
            waiting.extend(others.filter(|&other| is_open(cell.min(other), cell.max(other))));
        }
    }
    labels
}
