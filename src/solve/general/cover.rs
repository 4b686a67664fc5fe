//! A board as an exact cover: pick candidates so that each group holds exactly one.
//!
//! A candidate is a symbol that the givens allow in an empty cell. A group is the candidates of one
//! cell, or those of one symbol in one house. Nothing after this file knows about shapes.

use super::singles::{MOST_HOUSES, OpenCell, Tally, place_singles};
use crate::model::Board;
use crate::model::sets::bits;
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
    /// Calls `visit` with each seat. The four that every candidate has get a loop that unrolls.
    #[inline(always)]
    pub(super) fn each(&self, mut visit: impl FnMut(Seat)) {
        for i in 0..4 {
            visit(self.seat(i));
        }
        for i in 4..usize::from(self.count) {
            visit(self.seat(i));
        }
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = Seat> {
        (0..usize::from(self.count)).map(|i| self.seat(i))
    }

    #[inline(always)]
    fn seat(&self, i: usize) -> Seat {
        Seat { group: self.groups[i], position: self.positions[i] }
    }
}

/// A symbol in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) cell: u16,
    pub(super) value: u8,
}

pub(super) struct Cover {
    /// How many of the first groups are those of cells.
    pub(super) cells: usize,
    /// What each candidate stands for.
    pub(super) placements: Vec<Placement>,
    pub(super) seats: Vec<Seats>,
    /// The members of all groups, one group after another.
    pub(super) members: Vec<Candidate>,
    /// Where each group starts in `members`, and where the last one ends.
    pub(super) starts: Vec<u32>,
}

impl Cover {
    /// The cover of what is left of `board` when its singles are placed, less the `banned`
    /// candidate. Its givens do not clash.
    pub(super) fn new(board: &mut Board, banned: Option<Placement>) -> Result<Self> {
        let mut tallies = [Tally::default(); MOST_HOUSES];
        let open = place_singles(board, banned, &mut tallies)?;

        // The cells' groups come first, then one for each symbol that a house lacks.
        let mut groups = open.len();
        let mut group_of = [[0; 32]; MOST_HOUSES];
        for (group_of, tally) in group_of.iter_mut().zip(&tallies) {
            for symbol in bits(tally.missing) {
                group_of[symbol] = groups as u16;
                groups += 1;
            }
        }

        let candidates = open.iter().map(|open| open.symbols.count_ones() as usize).sum();
        let mut placements = memory::with_capacity(candidates)?;
        let mut seats = memory::filled(Seats::default(), candidates)?;
        let mut starts = memory::filled(0_u32, groups + 1)?;
        for (cell_group, &OpenCell { symbols, cell, houses }) in open.iter().enumerate() {
            starts[cell_group] = symbols.count_ones();
            for (position, symbol) in bits(symbols).enumerate() {
                let seats = &mut seats[placements.len()];
                seats.groups[0] = cell_group as u16;
                seats.positions[0] = position as u8;
                let mut count = 1;
                houses.each(|house| {
                    let group = group_of[house][symbol];
                    let size = &mut starts[usize::from(group)];
                    (seats.groups[count], seats.positions[count]) = (group, *size as u8);
                    *size += 1;
                    count += 1;
                });
                seats.count = count as u8;
                placements.push(Placement { cell, value: symbol as u8 + 1 });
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
        Ok(Self { cells: open.len(), placements, seats, members, starts })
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
