//! A board as an exact cover: pick candidates so that each group holds exactly one.
//!
//! A candidate is a symbol that the givens allow in an empty cell. A group is the candidates of one
//! cell, or those of one symbol in one house. Nothing after this file knows about shapes.

use crate::shape::Board;
use crate::shape::layout::MOST_HOUSES;
use crate::{Result, memory};

/// A candidate's number. There are at most 25³.
pub(super) type Candidate = u16;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub(super) group: u16,
    pub(super) position: u8,
}

/// A candidate's seats: its cell, row, column and region, then up to two diagonals.
#[derive(Clone, Copy, Default)]
pub(super) struct Seats {
    groups: [u16; 6],
    positions: [u8; 6],
    count: u8,
}

impl Seats {
    /// Calls `visit` with each seat. The four that every candidate has are unrolled.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(Seat)) {
        let mut visit =
            |i: usize| visit(Seat { group: self.groups[i], position: self.positions[i] });
        visit(0);
        visit(1);
        visit(2);
        visit(3);
        if self.count > 4 {
            visit(4);
            if self.count > 5 {
                visit(5);
            }
        }
    }
}

/// A symbol in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::shape) struct Placement {
    pub(in crate::shape) cell: u16,
    pub(in crate::shape) value: u8,
}

pub(super) struct Cover {
    /// What each candidate stands for.
    pub(super) placements: Vec<Placement>,
    pub(super) seats: Vec<Seats>,
    /// The members of all groups, one group after another.
    pub(super) members: Vec<Candidate>,
    /// Where each group starts in `members`, and where the last one ends.
    pub(super) starts: Vec<u32>,
}

impl Cover {
    /// The cover of a board whose givens do not clash, less the `banned` candidate.
    pub(super) fn new(board: &Board, banned: Option<Placement>) -> Result<Self> {
        let (shape, size) = (board.shape(), board.shape().size());
        let all = (1_u32 << size) - 1;
        let mut missing = [all; MOST_HOUSES];
        let mut empty_cells = memory::with_capacity(shape.cell_count())?;
        for (cell, &value) in board.cells().iter().enumerate() {
            if value == 0 {
                empty_cells.push((cell, all));
            } else {
                shape.house_numbers(cell).for_each(|house| missing[house] &= !(1 << (value - 1)));
            }
        }
        let mut candidates = 0;
        for (cell, symbols) in &mut empty_cells {
            shape.house_numbers(*cell).for_each(|house| *symbols &= missing[house]);
            if let Some(banned) = banned.filter(|banned| usize::from(banned.cell) == *cell) {
                *symbols &= !(1 << (banned.value - 1));
            }
            candidates += symbols.count_ones() as usize;
        }

        // The cells' groups come first, then one for each symbol that a house lacks.
        let mut groups = empty_cells.len();
        let mut group_of = [[0; 32]; MOST_HOUSES];
        for house in 0..shape.house_count() {
            for symbol in bits(missing[house]) {
                group_of[house][symbol] = groups as u16;
                groups += 1;
            }
        }

        let mut placements = memory::with_capacity(candidates)?;
        let mut seats = memory::with_capacity(candidates)?;
        let mut starts = memory::filled(0_u32, groups + 1)?;
        for (cell_group, &(cell, symbols)) in empty_cells.iter().enumerate() {
            let (mut houses, mut count) = ([0; 5], 0);
            shape.house_numbers(cell).for_each(|house| {
                houses[count] = house;
                count += 1;
            });
            for symbol in bits(symbols) {
                let mut own = Seats { count: count as u8 + 1, ..Seats::default() };
                own.groups[0] = cell_group as u16;
                for (group, &house) in own.groups[1..].iter_mut().zip(&houses[..count]) {
                    *group = group_of[house][symbol];
                }
                for i in 0..=count {
                    let size = &mut starts[usize::from(own.groups[i])];
                    own.positions[i] = *size as u8;
                    *size += 1;
                }
                placements.push(Placement { cell: cell as u16, value: symbol as u8 + 1 });
                seats.push(own);
            }
        }

        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut members = memory::filled(0, total as usize)?;
        for (candidate, seats) in seats.iter().enumerate() {
            seats.each(|Seat { group, position }| {
                let start = starts[usize::from(group)] as usize;
                members[start + usize::from(position)] = candidate as Candidate;
            });
        }
        Ok(Self { placements, seats, members, starts })
    }

    pub(super) fn candidates(&self) -> usize {
        self.seats.len()
    }

    pub(super) fn groups(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the members of `group` are in `members`.
    #[inline]
    pub(super) fn range(&self, group: usize) -> std::ops::Range<usize> {
        self.starts[group] as usize..self.starts[group + 1] as usize
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> &[Candidate] {
        &self.members[self.range(group)]
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
