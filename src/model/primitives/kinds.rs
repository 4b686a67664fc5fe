//! The primitives, as data.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::machine::Machine;
use crate::model::cell::{House, MAX_SIZE};
use crate::model::digits::{Digits, MAX_MARKED_SIZE};
use crate::model::sets::bits;

/// The most houses that constraints may add to a shape, besides the diagonals.
pub const MAX_EXTRA_HOUSES: usize = 64;

/// The most of those that one cell may be in.
pub const MAX_EXTRA_HOUSES_PER_CELL: usize = 7;

/// Only boards that can have pencil marks have extra houses.
pub(crate) const MAX_HOUSES: usize = 3 * MAX_MARKED_SIZE + 2 + MAX_EXTRA_HOUSES;

pub(crate) const MAX_HOUSES_PER_CELL: usize = 3 + 2 + MAX_EXTRA_HOUSES_PER_CELL;

/// The constraint that a primitive came from, as an index into the shape's constraints.
pub(crate) type Source = u16;

/// Cells that hold each symbol once.
#[derive(Clone)]
pub(crate) struct HouseCells {
    pub(crate) house: House,
    /// In reading order.
    pub(crate) cells: ArrayVec<u16, MAX_SIZE>,
    /// Nothing for a row, a column or a region.
    pub(crate) source: Option<Source>,
}

/// The symbols that a cell may hold. A rule that can never be met leaves its cells none.
#[derive(Clone, Copy)]
pub(crate) struct Restriction {
    pub(crate) cell: u16,
    pub(crate) allowed: u32,
    pub(crate) source: Source,
}

/// Two cells that differ, though they share no house. Several constraints may list one pair.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    pub(crate) cells: [u16; 2],
    pub(crate) source: Source,
}

/// The symbols that two cells may hold together: `table[i][s]` is the set that the other cell may
/// hold when cell `i` holds symbol `s`.
pub(crate) type Table = [[u32; MAX_SIZE]; 2];

/// What the other cell may hold, by one `side` of a [`Table`], while this one holds some of `symbols`.
#[inline]
pub(crate) fn partners_of(side: &[u32; MAX_SIZE], symbols: impl Into<u64>) -> u32 {
    bits(symbols).fold(0, |partners, symbol| partners | side[symbol])
}

/// Two cells that a table binds. They are never the same cell.
#[derive(Clone, Copy)]
pub(crate) struct Relation {
    pub(crate) cells: [u16; 2],
    /// An index into [`Primitives::tables`].
    pub(crate) table: u16,
    pub(crate) source: Source,
}

/// Cells that differ, and whose digits are one of `sets`. That they differ is also stated as
/// differences, or as a house.
#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) cells: ArrayVec<u16, MAX_MARKED_SIZE>,
    /// There may be none.
    pub(crate) sets: Cow<'static, [Digits]>,
    /// For a cage, whose sets are all those with this sum.
    pub(crate) sum: Option<u16>,
    pub(crate) source: Source,
}

/// Three or more cells whose digits, each times its weight, add up to `total`. The total and all
/// partial sums are within ±2²⁶.
#[derive(Clone)]
pub(crate) struct Sum {
    /// Cells and their weights, in reading order. No cell comes twice, and no weight is 0.
    pub(crate) terms: Vec<(u16, i32)>,
    pub(crate) total: i32,
    pub(crate) source: Source,
}

/// A line whose symbols a machine accepts. A cell may come twice.
#[derive(Clone)]
pub(crate) struct Automaton {
    pub(crate) cells: Vec<u16>,
    pub(crate) machine: Machine,
    pub(crate) source: Source,
}

/// All the rules of a board. Each list is in the order of its sources. Groups, sums and automata
/// come only on boards whose symbols fit in [`Digits`].
#[derive(Clone, Default)]
pub(crate) struct Primitives {
    pub(super) size: usize,
    /// The rows, the columns and the regions, which may be fewer, and then any others.
    pub(crate) houses: Vec<HouseCells>,
    pub(super) houses_of: Vec<ArrayVec<u8, MAX_HOUSES_PER_CELL>>,
    pub(crate) restrictions: Vec<Restriction>,
    pub(crate) differences: Vec<Difference>,
    /// No two are equal.
    pub(crate) tables: Vec<Table>,
    pub(crate) relations: Vec<Relation>,
    pub(crate) groups: Vec<Group>,
    pub(crate) sums: Vec<Sum>,
    pub(crate) automata: Vec<Automaton>,
}

impl Primitives {
    /// The number of symbols.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The set of every symbol.
    pub(crate) fn all_symbols(&self) -> u32 {
        (1 << self.size) - 1
    }

    /// The houses of `cell`, as indices into `houses`: its row, its column, its region if it has
    /// one, then any others.
    #[inline]
    pub(crate) fn houses_of(&self, cell: usize) -> &[u8] {
        &self.houses_of[cell]
    }

    /// The first house that holds both cells.
    pub(crate) fn shared_house(&self, first: usize, second: usize) -> Option<u8> {
        self.houses_of(first).iter().copied().find(|house| self.houses_of(second).contains(house))
    }

    pub(crate) fn table(&self, relation: &Relation) -> &Table {
        &self.tables[usize::from(relation.table)]
    }

    /// The two directions of a relation: a cell, the other cell, and the partners there of each
    /// symbol of the first.
    #[inline]
    pub(crate) fn arcs(&self, relation: &Relation) -> [(usize, usize, &[u32; MAX_SIZE]); 2] {
        let [one, other] = relation.cells.map(usize::from);
        let [forward, back] = self.table(relation);
        [(one, other, forward), (other, one, back)]
    }

    /// For each cell, those that differ from it though they share no house.
    pub(crate) fn further_peers(&self) -> Vec<Vec<u16>> {
        let mut peers = vec![Vec::new(); self.size * self.size];
        for [one, other] in self.differences.iter().map(|difference| difference.cells) {
            peers[usize::from(one)].push(other);
            peers[usize::from(other)].push(one);
        }
        peers
    }

    /// Whether no rule tells one symbol from another: at most they ask whether two are equal.
    pub(crate) fn treats_symbols_alike(&self) -> bool {
        let is_blind = |[partners, _]: &Table| {
            let may_equal = partners[0] & 1 != 0;
            let may_differ = partners[0] & 2 != 0;
            (0..self.size).all(|symbol| {
                let same = u32::from(may_equal) << symbol;
                let others = if may_differ { self.all_symbols() & !(1 << symbol) } else { 0 };
                partners[symbol] == same | others
            })
        };
        self.has_only_pairs() && self.tables.iter().all(is_blind)
    }

    /// Whether houses are all the rules there are.
    pub(crate) fn has_only_houses(&self) -> bool {
        self.has_only_pairs() && self.differences.is_empty() && self.relations.is_empty()
    }

    /// Whether houses, differences and cages are all the rules there are.
    pub(crate) fn has_only_cages(&self) -> bool {
        self.restrictions.is_empty()
            && self.relations.is_empty()
            && self.sums.is_empty()
            && self.automata.is_empty()
            && self.groups.iter().all(|group| group.sum.is_some())
    }

    /// Whether houses, differences and relations are all the rules there are.
    pub(crate) fn has_only_pairs(&self) -> bool {
        self.restrictions.is_empty()
            && self.groups.is_empty()
            && self.sums.is_empty()
            && self.automata.is_empty()
    }
}
