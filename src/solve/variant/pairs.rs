//! Tables over two cells: a digit goes when its last partner in the other cell does.

use wide::u16x16;

use super::masks::{CellSet, MAX_CELLS, Masks};
use crate::model::Digits;
use crate::model::primitives::{Relation, Table};

#[derive(Clone)]
pub(super) struct Pairs {
    /// The cells that are in some pair.
    pub(super) cells: CellSet,
    /// The arcs from each cell, one cell after another.
    arcs: Vec<Arc>,
    /// Where those of each cell start.
    starts: [u32; MAX_CELLS + 1],
    /// For each side of each table, the partners of each digit.
    partners: Vec<u16x16>,
}

#[derive(Clone, Copy, Default)]
struct Arc {
    to: u8,
    /// An index into [`Pairs::partners`], for the digits of `to`.
    side: u16,
}

impl Pairs {
    pub(super) fn new(relations: &[Relation], tables: &[Table]) -> Self {
        let side =
            |side: &[u32; _]| u16x16::new(std::array::from_fn(|digit| side[digit] as Digits));
        let mut pairs = Self {
            cells: CellSet::default(),
            arcs: vec![Arc::default(); 2 * relations.len()],
            starts: [0; _],
            partners: tables.as_flattened().iter().map(side).collect(),
        };
        if relations.is_empty() {
            return pairs;
        }
        for cell in relations.iter().flat_map(|relation| relation.cells) {
            pairs.starts[usize::from(cell)] += 1;
            pairs.cells.insert(cell as u8);
        }
        let mut end = 0;
        for start in &mut pairs.starts {
            end += *start;
            *start = end;
        }
        for &Relation { cells, table, .. } in relations {
            for side in 0..2 {
                let start = &mut pairs.starts[usize::from(cells[1 - side])];
                *start -= 1;
                pairs.arcs[*start as usize] =
                    Arc { to: cells[side] as u8, side: 2 * table + side as u16 };
            }
        }
        pairs
    }

    #[inline(always)]
    fn arcs_from(&self, cell: u8) -> &[Arc] {
        let cell = usize::from(cell);
        &self.arcs[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// How many pairs `cell` is in.
    pub(super) fn degree(&self, cell: u8) -> usize {
        self.arcs_from(cell).len()
    }

    /// Narrows the cells that are paired with `cell`. Fails with one that is left empty.
    #[inline(always)]
    pub(super) fn narrow_from(&self, cell: u8, masks: &mut Masks) -> Result<(), u8> {
        let mask = u16x16::splat(masks[cell]);
        for &Arc { to, side } in self.arcs_from(cell) {
            let unpartnered = (self.partners[usize::from(side)] & mask).simd_eq(u16x16::ZERO);
            masks[to] &= !unpartnered.to_bitmask() as Digits;
            if masks[to] == 0 {
                return Err(to);
            }
        }
        Ok(())
    }
}
