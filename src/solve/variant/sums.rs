//! Weighted sums: bounds that know which cells differ, and exact digits for the last open cells.

use super::digits::{self, is_single, lowest, mirror};
use super::masks::{Cells, Masks, Peers};
use super::{cliques, last_cells};
use crate::model::Digits;

#[derive(Clone)]
pub(super) struct Sum {
    pub(super) cliques: Vec<Clique>,
    total: i32,
    has_unit_weights: bool,
}

/// Cells of a sum that all differ and have one weight.
#[derive(Clone, Default)]
pub(super) struct Clique {
    pub(super) cells: Cells,
    weight: i32,
    /// Its lowest digits, and its highest as the lowest in a mirror, when it was last looked at.
    extremes: [Lowest; 2],
    /// The digits that it was then found to need.
    pub(super) required: Digits,
}

/// The different digits with the least sum that some cells can hold.
#[derive(Clone, Copy, Default)]
struct Lowest {
    digits: Digits,
    /// The cells' other candidates.
    spare: Digits,
}

impl Sum {
    pub(super) fn new(
        terms: impl Iterator<Item = (u8, i32)>,
        total: i32,
        houses: &[Cells],
        peers: &Peers,
    ) -> Self {
        let mut terms: Vec<_> = terms.collect();
        terms.sort_by_key(|&(_, weight)| weight);
        let mut cliques = Vec::new();
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            let weight = alike[0].1;
            let cells = alike.iter().map(|&(cell, _)| cell).collect();
            let parts = cliques::partition(cells, houses, peers).into_iter();
            cliques.extend(parts.map(|cells| Clique { cells, weight, ..Clique::default() }));
        }
        let has_unit_weights = cliques.iter().all(|clique| clique.weight.abs() == 1);
        Self { cliques, total, has_unit_weights }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        self.cliques.iter().flat_map(|clique| clique.cells.iter().copied())
    }

    /// How far the total is above the least that the cells can make, and below the most.
    #[inline(always)]
    pub(super) fn slack(&mut self, masks: &Masks) -> Option<[i32; 2]> {
        let mut slack = [self.total, -self.total];
        for clique in &mut self.cliques {
            let [low, high] = clique.find_extremes(masks)?.map(|sum| sum * clique.weight);
            slack[0] -= low.min(high);
            slack[1] += low.max(high);
        }
        (slack[0] >= 0 && slack[1] >= 0).then_some(slack)
    }

    /// Narrows the cells. Gives `None` if they cannot make the total.
    pub(super) fn narrow(&mut self, masks: &mut Masks, peers: &Peers) -> Option<()> {
        let mut open = [(0, 0); last_cells::MAX_OPEN + 1];
        let mut count = 0;
        let mut rest = self.total;
        for clique in &mut self.cliques {
            clique.required = 0;
            for &cell in &clique.cells {
                let is_filled = is_single(masks[cell]);
                open[count % open.len()] = (cell, clique.weight);
                count += usize::from(!is_filled);
                rest -= if is_filled { clique.weight * digits::sum(masks[cell]) } else { 0 };
            }
        }
        if self.has_unit_weights && count <= last_cells::MAX_OPEN {
            return last_cells::narrow(&open[..count], rest, masks, peers);
        }
        let [above, below] = self.slack(masks)?;
        for clique in &mut self.cliques {
            let mut room = if clique.weight > 0 { [above, below] } else { [below, above] };
            if !self.has_unit_weights {
                room = room.map(|room| room / clique.weight.abs());
            }
            clique.narrow(masks, room.map(|room| room.min(Digits::BITS as i32) as u32));
        }
        Some(())
    }
}

impl Clique {
    /// Gives the least and the most that the cells can add up to, if they can differ.
    #[inline(always)]
    fn find_extremes(&mut self, masks: &Masks) -> Option<[i32; 2]> {
        let all = self.cells.iter().fold(0, |all, &cell| all | masks[cell]);
        let mut low = Lowest { digits: 0, spare: all };
        let mut high = Lowest { digits: 0, spare: mirror(all) };
        for &cell in &self.cells {
            low.add(masks[cell])?;
            high.add(mirror(masks[cell]))?;
        }
        self.extremes = [low, high];
        Some([digits::sum(low.digits), digits::sum(mirror(high.digits))])
    }

    /// Keeps the cells' sum within `up` of its least, and within `down` of its most.
    #[inline(always)]
    fn narrow(&mut self, masks: &mut Masks, [up, down]: [u32; 2]) {
        let [low, high] = self.extremes;
        if up.min(down) >= (low.digits | low.spare).ilog2() {
            return;
        }
        for &cell in &self.cells {
            let mask = masks[cell];
            masks[cell] &= low.within(up, mask) & mirror(high.within(down, mirror(mask)));
        }
        self.required = low.required(up) | mirror(high.required(down));
    }
}

impl Lowest {
    /// The lowest spare digit that is not below all of `mask`.
    #[inline(always)]
    fn next_spare(self, mask: Digits) -> Digits {
        lowest(self.spare & (mask | mask.wrapping_neg()))
    }

    #[inline(always)]
    fn add(&mut self, mask: Digits) -> Option<()> {
        let digit = self.next_spare(mask);
        self.digits |= digit;
        self.spare ^= digit;
        (digit != 0).then_some(())
    }

    /// The digits that the cell with `mask` can hold and raise the sum by no more than `slack`.
    #[inline(always)]
    fn within(self, slack: u32, mask: Digits) -> Digits {
        // Without this cell, the others can give up at most the last digit of the run that it is in.
        let given_up = (self.digits & self.next_spare(mask).wrapping_sub(1) | 1).ilog2();
        ((2_u64 << (given_up + slack)) - 1) as Digits
    }

    /// The digits that no spare one can replace and raise the sum by no more than `slack`.
    #[inline(always)]
    fn required(self, slack: u32) -> Digits {
        self.digits & (u32::from(lowest(self.spare)).wrapping_sub(1) >> slack) as Digits
    }
}
