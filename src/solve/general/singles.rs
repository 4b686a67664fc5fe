//! The candidates that the givens leave, once the singles are placed.
//!
//! The search would find those singles too. But a pass over bit masks costs far less than setting
//! up a candidate does, and on an easy board it leaves little or nothing to set up.

use super::cover::Placement;
use crate::model::{Board, MAX_SIZE, symbol_bit};
use crate::{Result, memory};

pub(super) const MOST_HOUSES: usize = 3 * MAX_SIZE + 2;

/// The houses of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Houses {
    numbers: [u8; 5],
    count: u8,
}

impl Houses {
    #[inline(always)]
    fn new(houses: &[u8]) -> Self {
        let numbers = std::array::from_fn(|i| houses.get(i).copied().unwrap_or(0));
        Self { numbers, count: houses.len() as u8 }
    }

    /// Calls `visit` with each. The three that every cell has get a loop that unrolls.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(usize)) {
        for i in 0..3 {
            visit(self.numbers[i].into());
        }
        for i in 3..usize::from(self.count) {
            visit(self.numbers[i].into());
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct OpenCell {
    /// A bit for each symbol that it may take.
    pub(super) symbols: u32,
    pub(super) cell: u16,
    pub(super) houses: Houses,
}

/// Sets of symbols, kept for each house.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Those that it lacks.
    pub(super) missing: u32,
    /// Those that had two or more cells in the pass before.
    spread: u32,
    /// Those met at least once, and at least twice, in this pass.
    once: u32,
    twice: u32,
}

/// Places singles on a board whose givens do not clash, as if `banned` could not be placed. Gives
/// the cells that are left, and fills in the `tallies`, which start empty.
///
/// If it meets a cell that can take nothing, that cell alone is given.
pub(super) fn place_singles(
    board: &mut Board,
    banned: Option<Placement>,
    tallies: &mut [Tally; MOST_HOUSES],
) -> Result<Vec<OpenCell>> {
    let shape = board.shape().clone();
    let primitives = shape.primitives();
    let cells = board.cells_mut();
    let all = (1_u32 << shape.size()) - 1;
    tallies[..primitives.houses.len()].fill(Tally { missing: all, spread: all, once: 0, twice: 0 });
    let mut open = memory::with_capacity(cells.len())?;
    open.extend((0..cells.len()).map(|cell| OpenCell {
        symbols: all,
        cell: cell as u16,
        houses: Houses::new(primitives.houses_of(cell)),
    }));
    if let Some(Placement { cell, value }) = banned {
        open[usize::from(cell)].symbols &= !symbol_bit(value);
    }
    let mut kept = 0;
    for (cell, &value) in cells.iter().enumerate() {
        open[cell].houses.each(|house| tallies[house].missing &= !symbol_bit(value));
        open[kept] = open[cell];
        kept += usize::from(value == 0);
    }
    open.truncate(kept);

    for pass in 0.. {
        let Some(kept) = sweep(&mut open, cells, tallies) else {
            tallies.fill(Tally::default());
            open.truncate(1);
            break;
        };
        // The first pass only gathers what the second needs for hidden singles.
        if kept == open.len() && pass > 0 {
            break;
        }
        open.truncate(kept);
        for tally in &mut tallies[..primitives.houses.len()] {
            *tally = Tally { spread: tally.twice, once: 0, twice: 0, ..*tally };
        }
    }
    Ok(open)
}

/// Places the singles among `open`, moves the other cells to its front, and counts those. If a cell
/// can take nothing, it moves that one to the front instead.
fn sweep(
    open: &mut [OpenCell],
    cells: &mut [u8],
    tallies: &mut [Tally; MOST_HOUSES],
) -> Option<usize> {
    let mut kept = 0;
    for index in 0..open.len() {
        let (mut at, mut spread) = (open[index], u32::MAX);
        let houses = &open[index].houses;
        houses.each(|house| {
            at.symbols &= tallies[house].missing;
            spread &= tallies[house].spread;
        });
        let (symbols, hidden) = (at.symbols, at.symbols & !spread);
        if hidden == 0 && symbols & symbols.wrapping_sub(1) != 0 {
            houses.each(|house| {
                tallies[house].twice |= tallies[house].once & symbols;
                tallies[house].once |= symbols;
            });
            open[kept] = at;
            kept += 1;
        } else if symbols == 0 {
            open[0] = at;
            return None;
        } else {
            let value = if hidden == 0 { symbols } else { hidden }.trailing_zeros() as u8 + 1;
            houses.each(|house| tallies[house].missing &= !symbol_bit(value));
            cells[usize::from(at.cell)] = value;
        }
    }
    Some(kept)
}
