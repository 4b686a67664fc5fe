//! Taking givens away in a random order.

use std::ops::RangeInclusive;

use super::givens::Givens;
use crate::Grid;
use crate::geometry::sets::each;
use crate::random::Random;
use crate::symmetry::Symmetry;

/// Visits the orbits in a random order, and empties each one that leaves the solution unique and
/// no fewer givens than `wanted` starts with. Gives `None` if more remain than it ends with.
///
/// One pass is enough: an orbit that is needed stays so when others go.
pub(super) fn thin(
    puzzle: &Grid,
    solution: &Grid,
    symmetry: Symmetry,
    wanted: &RangeInclusive<u8>,
    random: &mut Random,
) -> Option<Grid> {
    let (fewest, most) = (usize::from(*wanted.start()), usize::from(*wanted.end()));
    let (mut left, mut kept) = (puzzle.givens(), 0);
    if left == fewest {
        return Some(*puzzle);
    }
    let (mut firsts, count) = symmetry.first_cells();
    random.shuffle(&mut firsts[..count]);
    let mut givens = Givens::new(puzzle, solution);
    for &first in &firsts[..count] {
        let cells = symmetry.orbit(first) & givens.cells();
        let size = each(cells).count();
        if left >= fewest + size && givens.try_remove(cells) {
            left -= size;
        } else {
            kept += size;
            if kept > most {
                return None;
            }
        }
    }
    Some(givens.to_grid())
}
