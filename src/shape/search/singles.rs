//! The candidates that the givens leave, once the singles are placed.
//!
//! The search would find those singles too. But a pass over bit masks costs far less than setting
//! up a candidate does, and on an easy board it leaves little or nothing to set up.

use super::cover::Placement;
use crate::shape::Board;
use crate::shape::layout::{Houses, MOST_HOUSES};
use crate::{Result, memory};

#[derive(Clone, Copy)]
pub(super) struct OpenCell {
    /// A bit for each symbol that it may take.
    pub(super) symbols: u32,
    pub(super) cell: u16,
    pub(super) houses: Houses,
}

/// Places singles on a board whose givens do not clash, as if `banned` could not be placed. Gives
/// the cells that are left, and for each house the symbols that it lacks.
///
/// If it meets a cell that can take nothing, that cell alone is given.
pub(super) fn place_singles(
    board: &mut Board,
    banned: Option<Placement>,
) -> Result<(Vec<OpenCell>, [u32; MOST_HOUSES])> {
    let (shape, cells) = board.parts_mut();
    let all = (1_u32 << shape.size()) - 1;
    let mut missing = [0; MOST_HOUSES];
    missing[..shape.house_count()].fill(all);
    let unset = OpenCell { symbols: 0, cell: 0, houses: Houses::default() };
    let (mut open, mut count) = (memory::filled(unset, cells.len())?, 0);
    for (cell, &value) in cells.iter().enumerate() {
        let houses = shape.house_numbers(cell);
        houses.each(|house| missing[house] &= !(1 << value >> 1));
        open[count] = OpenCell { symbols: all, cell: cell as u16, houses };
        count += usize::from(value == 0);
    }
    open.truncate(count);
    if let Some(Placement { cell, value }) = banned
        && let Ok(index) = open.binary_search_by_key(&cell, |open| open.cell)
    {
        open[index].symbols &= !(1 << value >> 1);
    }

    // For each house, the symbols that had two or more cells in the pass before.
    let mut spread = [all; MOST_HOUSES];
    for pass in 0.. {
        let (mut once, mut twice, mut kept) = ([0; MOST_HOUSES], [0; MOST_HOUSES], 0);
        for index in 0..open.len() {
            let OpenCell { mut symbols, cell, houses } = open[index];
            let mut free = all;
            houses.each(|house| {
                symbols &= missing[house];
                free &= spread[house];
            });
            if symbols & !free == 0 && symbols & symbols.wrapping_sub(1) != 0 {
                houses.each(|house| {
                    twice[house] |= once[house] & symbols;
                    once[house] |= symbols;
                });
                open[kept] = OpenCell { symbols, cell, houses };
                kept += 1;
            } else if symbols == 0 {
                open[0] = OpenCell { symbols, cell, houses };
                open.truncate(1);
                return Ok((open, [0; MOST_HOUSES]));
            } else {
                let symbol = if symbols & !free == 0 { symbols } else { symbols & !free };
                let symbol = symbol.trailing_zeros();
                houses.each(|house| missing[house] &= !(1 << symbol));
                cells[usize::from(cell)] = symbol as u8 + 1;
            }
        }
        if kept == open.len() && pass > 0 {
            break;
        }
        open.truncate(kept);
        spread = twice;
    }
    Ok((open, missing))
}
