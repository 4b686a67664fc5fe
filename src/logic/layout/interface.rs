//! What the engine may know of a shape.
//!
//! In the engine, digits count from 0 and cells run in reading order. Houses are numbered in the
//! order in which the scale scans them: the boxes or regions, the columns, the rows, then any others.

use std::ops::Range;

use super::containers::{Array, CellSet, Slots};
use crate::logic::statement::Candidate;
use crate::model::sets::bits;
use crate::model::{Cell, Digits, House, Rule, Shape};

/// A set of houses.
pub(in crate::logic) type Houses = u64;

/// A house that a cell is in.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Membership {
    pub(super) house: u8,
    pub(super) slot: u8,
    /// The other slots of the house whose cells are in none of this cell's earlier houses.
    pub(in crate::logic) new_peers: Slots,
}

impl Membership {
    pub(in crate::logic) fn house(self) -> usize {
        self.house.into()
    }

    pub(in crate::logic) fn slot(self) -> usize {
        self.slot.into()
    }
}

/// A killer cage that has a sum.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Cage<Cells> {
    pub(in crate::logic) cells: Cells,
    pub(in crate::logic) sum: usize,
}

pub(in crate::logic) trait Layout: Clone + 'static {
    type Cells: CellSet;
    /// An item for each digit, or for each slot of a house.
    type PerDigit<T: Copy>: Array<T>;
    type PerCell<T: Copy>: Array<T>;
    type PerHouse<T: Copy>: Array<T>;
    /// An item for each cell, and for each digit of each house.
    type PerGroup<T: Copy>: Array<T>;
    /// An item for a cell, and for each house that it is in.
    type PerGroupOfCandidate<T: Copy>: Array<T>;
    /// An item for each digit of each cell. Its length is a power of two.
    type PerCandidate<T: Copy>: Array<T>;
    /// Two bits for each digit of each cell.
    type ClaimBits: Array<u64>;

    /// Whether it serves the classic shape alone. What a test of this skips is not compiled.
    const IS_CLASSIC: bool;

    /// The most digits that it has room for.
    const MAX_SIZE: usize = <Self::PerDigit<u8>>::LEN;

    /// How many digits or slots a set has.
    fn count(set: u16) -> usize;

    fn shape(&self) -> &Shape;

    fn size(&self) -> usize;

    fn house_count(&self) -> usize;

    /// Whether its houses are all the rules there are, as unique rectangles and their kin assume.
    fn allows_uniqueness(&self) -> bool;

    /// The boxes or regions. A Latin square has none.
    fn regions(&self) -> Range<usize>;

    fn house(&self, house: usize) -> House;

    fn cell_at(&self, house: usize, slot: usize) -> usize;

    fn cells_of(&self, house: usize) -> Self::Cells;

    /// The houses of `cell`: its region if it has one, its row, its column, then any others.
    fn memberships(&self, cell: usize) -> &[Membership];

    /// How many houses `cell` is in.
    fn membership_count(&self, cell: usize) -> usize;

    /// The cells that must differ from `cell`. They need not share a house with it.
    fn peers(&self, cell: usize) -> Self::Cells;

    /// The most peers that any cell has.
    fn max_peers(&self) -> usize;

    /// The peers of `cell` outside its first three houses.
    fn further_peers(&self, cell: usize) -> Self::Cells;

    /// False if `slots` are fewer than two. It may also be false if no other house holds them all.
    fn may_lie_in_crossing(&self, house: usize, slots: Slots) -> bool;

    fn cages(&self) -> &[Cage<Self::Cells>] {
        &[]
    }

    /// The set of the digits or slots that pass `test`, which sees all up to `MAX_SIZE`.
    fn bits_where(test: impl Fn(usize) -> bool) -> u16 {
        (0..Self::MAX_SIZE).fold(0, |set, i| set | u16::from(test(i)) << i)
    }

    fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    fn all_digits(&self) -> Digits {
        Digits::MAX >> (16 - self.size())
    }

    fn columns(&self) -> Range<usize> {
        self.regions().end..self.regions().end + self.size()
    }

    fn rows(&self) -> Range<usize> {
        self.columns().end..self.columns().end + self.size()
    }

    fn houses_where(&self, test: impl Fn(usize) -> bool) -> Houses {
        (0..self.house_count()).fold(0, |set, house| set | Houses::from(test(house)) << house)
    }

    fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.memberships(cell).iter().map(|membership| membership.house())
    }

    /// The houses that hold all of `cells`, which must not be empty.
    fn shared_houses(&self, cells: Self::Cells) -> impl Iterator<Item = usize> {
        self.houses_of(cells.first()).filter(move |&house| !cells.intersects(!self.cells_of(house)))
    }

    fn cells_of_any(&self, houses: Houses) -> Self::Cells {
        CellSet::union(bits(houses).map(|house| self.cells_of(house)))
    }

    fn cells_at(&self, house: usize, slots: Slots) -> Self::Cells {
        CellSet::union(bits(slots).map(|slot| CellSet::only(self.cell_at(house, slot))))
    }

    /// The slots of `house` that `cells` take.
    fn slots_of(&self, house: usize, cells: Self::Cells) -> Slots {
        Self::bits_where(|slot| slot < self.size() && cells.contains(self.cell_at(house, slot)))
    }

    fn sees(&self, cell: usize, other: usize) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see all of `cells`.
    fn common_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }

    /// The cells that see one or more of `cells`.
    fn peers_of_any(&self, cells: Self::Cells) -> Self::Cells {
        CellSet::union(cells.iter().map(|cell| self.peers(cell)))
    }

    /// The peers of `cell` that are `among` these: those in its first house, its second, then the rest.
    fn peers_in_order(&self, cell: usize, among: Self::Cells) -> impl Iterator<Item = usize> {
        let memberships = self.memberships(cell);
        let mut houses = [0, 1].map(|i| self.cells_of(memberships[i].house()));
        let mut rest = self.peers(cell) & among;
        std::iter::from_fn(move || {
            while !rest.intersects(houses[0]) && !rest.is_empty() {
                houses = [houses[1], CellSet::ALL];
            }
            let peer = (rest & houses[0]).iter().next()?;
            rest = rest ^ CellSet::only(peer);
            Some(peer)
        })
    }

    /// The rule that makes two peers differ.
    fn rule_between(&self, cell: usize, peer: usize) -> Rule {
        let both = Self::Cells::only(cell) | CellSet::only(peer);
        if let Some(house) = self.shared_houses(both).next() {
            return Rule::House(self.house(house));
        }
        let primitives = self.shape().primitives();
        if let Some(house) = primitives.shared_house(cell, peer) {
            return Rule::House(primitives.houses[usize::from(house)].house);
        }
        let found = primitives
            .differences
            .iter()
            .find(|pair| pair.cells.iter().all(|&c| both.contains(c.into())));
        self.shape().rule(found.expect("peers share a house or a difference").source)
    }

    fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell / self.size(), cell % self.size())
    }

    fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> Self::Cells {
        CellSet::union(cells.into_iter().map(|cell| CellSet::only(self.shape().index(cell))))
    }

    fn candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { cell: self.cell(cell), digit: digit as u8 + 1 }
    }
}
