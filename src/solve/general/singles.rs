//! The candidates that the givens leave, once the singles are placed.
//!
//! The search would find those singles too. But a pass over bit masks costs far less than setting
//! up a candidate does, and on an easy board it leaves little or nothing to set up.

use super::literal::Placement;
use crate::memory;
use crate::model::primitives::Primitives;
use crate::model::{Digits, Result, symbol_bit};

/// What is left to do on a board.
pub(super) struct Remainder<'a> {
    /// The empty cells. If one is found that can take nothing, it is the only one.
    pub(super) open: Vec<OpenCell<'a>>,
    /// The set of symbols that each house lacks.
    pub(super) missing: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct OpenCell<'a> {
    /// A bit for each symbol that it may take.
    pub(super) symbols: u32,
    pub(super) cell: u16,
    pub(super) houses: Houses<'a>,
}

/// The houses of one cell.
#[derive(Clone, Copy)]
pub(super) struct Houses<'a> {
    /// Its row, its column and its next house, which is mostly its region. A cell that has no third
    /// house has its column twice.
    pub(super) common: [u8; 3],
    pub(super) extra: &'a [u8],
}

impl<'a> Houses<'a> {
    fn of(cell: usize, primitives: &'a Primitives) -> Self {
        let houses = primitives.houses_of(cell);
        match houses.split_first_chunk() {
            Some((&common, extra)) => Self { common, extra },
            None => Self { common: [houses[0], houses[1], houses[1]], extra: &[] },
        }
    }

    pub(super) fn has_only_two(&self) -> bool {
        self.common[1] == self.common[2]
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        self.common.iter().for_each(|&house| visit(house.into()));
        self.extra.iter().for_each(|&house| visit(house.into()));
    }
}

/// A tally for every number that a house can have, so that indexing needs no check.
type Tallies = [Tally; 1 << u8::BITS];

/// Sets of symbols, kept for each house.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// Those that it lacks.
    missing: u32,
    /// Those that had two or more cells in the pass before, and so are no hidden singles.
    twice_before: u32,
    /// Those met at least once, and at least twice, in this pass.
    once: u32,
    twice: u32,
}

impl<'a> Remainder<'a> {
    /// Fills in the singles that the houses and `marks` give, as if `banned` could not be placed.
    /// The `values` do not clash.
    pub(super) fn after_singles(
        values: &mut [u8],
        marks: Option<&[Digits]>,
        banned: Option<Placement>,
        primitives: &'a Primitives,
    ) -> Result<Self> {
        let all = (1_u32 << primitives.size()) - 1;
        let tally = Tally { missing: all, twice_before: all, once: 0, twice: 0 };
        let house_count = primitives.houses.len();
        let mut tallies: Tallies = [Tally::default(); _];
        tallies[..house_count].fill(tally);
        let mut open = memory::with_capacity(values.len())?;
        for (index, &value) in values.iter().enumerate() {
            let cell = index as u16;
            let houses = Houses::of(index, primitives);
            if value == 0 {
                let marked = marks.map_or(all, |marks| marks[index].into());
                let ban = banned.filter(|ban| ban.cell == cell).map_or(0, |ban| ban.value);
                open.push(OpenCell { symbols: marked & !symbol_bit(ban), cell, houses });
            } else {
                houses.for_each(|house| tallies[house].missing &= !symbol_bit(value));
            }
        }

        for pass in 0.. {
            let Some(kept) = sweep(&mut open, values, &mut tallies) else {
                open.truncate(1);
                return Ok(Self { open, missing: vec![0; house_count] });
            };
            // The first pass only gathers what the second needs for hidden singles.
            if kept == open.len() && pass > 0 {
                break;
            }
            open.truncate(kept);
            for tally in &mut tallies[..house_count] {
                *tally = Tally { twice_before: tally.twice, once: 0, twice: 0, ..*tally };
            }
        }
        let missing = tallies[..house_count].iter().map(|tally| tally.missing).collect();
        Ok(Self { open, missing })
    }
}

/// Places the singles among `open`, moves the other cells to its front, and counts those. If a cell
/// can take nothing, it moves that one to the front instead.
fn sweep(open: &mut [OpenCell], values: &mut [u8], tallies: &mut Tallies) -> Option<usize> {
    let mut kept = 0;
    for index in 0..open.len() {
        let OpenCell { mut symbols, cell, houses } = open[index];
        let mut not_hidden = u32::MAX;
        houses.for_each(|house| {
            symbols &= tallies[house].missing;
            not_hidden &= tallies[house].twice_before;
        });
        let hidden = symbols & !not_hidden;
        if hidden == 0 && symbols & symbols.wrapping_sub(1) != 0 {
            houses.for_each(|house| {
                tallies[house].twice |= tallies[house].once & symbols;
                tallies[house].once |= symbols;
            });
            open[kept] = OpenCell { symbols, cell, houses };
            kept += 1;
        } else if symbols == 0 {
            open[0] = OpenCell { symbols, cell, houses };
            return None;
        } else {
            let value = if hidden == 0 { symbols } else { hidden }.trailing_zeros() as u8 + 1;
            houses.for_each(|house| tallies[house].missing &= !symbol_bit(value));
            values[usize::from(cell)] = value;
        }
    }
    Some(kept)
}
