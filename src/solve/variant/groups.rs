//! Cells that differ and hold one of a list of digit sets, such as a cage. Each set has a lane of a
//! vector, in which the cells are narrowed as if that set were the right one.

use wide::u16x8;

use super::digits::lanes::{is_empty, is_single, union};
use super::masks::{Cells, Masks};
use crate::model::{Digits, MAX_MARKED_SIZE};

#[derive(Clone)]
pub(super) struct Group {
    pub(super) cells: Cells,
    /// Spare lanes are empty.
    sets: Vec<u16x8>,
}

impl Group {
    pub(super) fn new(cells: impl Iterator<Item = u8>, sets: &[Digits]) -> Self {
        let vector =
            |sets: &[Digits]| u16x8::new(std::array::from_fn(|i| *sets.get(i).unwrap_or(&0)));
        Self { cells: cells.collect(), sets: sets.chunks(8).map(vector).collect() }
    }

    /// Narrows the cells to the sets that they can hold. Gives the digits that are in each of those,
    /// or `None` if there is no such set.
    #[inline(always)]
    pub(super) fn narrow(&self, masks: &mut Masks) -> Option<Digits> {
        match self.cells.len() {
            2 => self.narrow_up_to::<2>(2, masks),
            3 => self.narrow_up_to::<3>(3, masks),
            4 => self.narrow_up_to::<4>(4, masks),
            5 => self.narrow_up_to::<5>(5, masks),
            6 => self.narrow_up_to::<6>(6, masks),
            len => self.narrow_up_to::<MAX_MARKED_SIZE>(len, masks),
        }
    }

    /// With `len` a constant, the loops unroll and the cells stay in registers.
    #[inline(always)]
    fn narrow_up_to<const N: usize>(&self, len: usize, masks: &mut Masks) -> Option<Digits> {
        let cells = &self.cells[..len];
        let mut kept = [u16x8::ZERO; N];
        let mut optional = u16x8::ZERO;
        for &sets in &self.sets {
            let mut within = [u16x8::ZERO; N];
            let within = &mut within[..cells.len()];
            for (within, &cell) in within.iter_mut().zip(cells) {
                *within = sets & u16x8::splat(masks[cell]);
            }
            let is_possible = place_singles(within, sets);
            for (kept, within) in kept.iter_mut().zip(within) {
                *kept |= *within & is_possible;
            }
            optional |= !sets & is_possible;
        }
        let mut left = 0;
        for (&cell, kept) in cells.iter().zip(kept) {
            left = union(kept);
            masks[cell] = left;
        }
        (left != 0).then(|| !union(optional))
    }
}

/// Makes one pass of naked and hidden singles over `cells`, which must hold the digits of `sets`.
/// Gives all ones in each lane where that may still be done.
#[inline(always)]
fn place_singles(cells: &mut [u16x8], sets: u16x8) -> u16x8 {
    let mut placed = u16x8::ZERO;
    for &cell in cells.iter() {
        placed |= cell & is_single(cell);
    }
    let mut once = u16x8::ZERO;
    let mut twice = u16x8::ZERO;
    for cell in cells.iter_mut() {
        *cell &= !placed | is_single(*cell);
        twice |= once & *cell;
        once |= *cell;
    }
    let mut is_possible = once.simd_eq(sets) & is_empty(twice & placed);
    for cell in cells {
        let hidden = *cell & !twice;
        is_possible &= is_single(hidden) & !is_empty(*cell);
        *cell = hidden | *cell & is_empty(hidden);
    }
    is_possible
}
