//! A board's candidates, numbered, and the links between them.
//!
//! A *group* is a set of candidates of which exactly one is true: those of a cell, or the places of
//! a digit in a house. So a candidate that is on turns off the rest of its four groups (weak links),
//! and one that is off turns on the last of a group (a strong link).

use crate::logic::Node;
use crate::logic::board::{Board, Candidates};
use crate::logic::layout::{bits, cell_at, cells_of, each, homes, public_candidate};
use crate::{Result, memory};

/// A candidate's number. They run by cell, then by digit.
pub(super) type Id = u16;

/// A cell (0 to 80), or `81 + 9 * house + digit`.
pub(super) type Group = u16;

pub(super) const GROUPS: usize = 81 + 27 * 9;

/// A candidate, said to be on or off.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Claim(pub(super) u16);

impl Claim {
    #[inline]
    pub(super) fn on(id: Id) -> Self {
        Self(2 * id + 1)
    }

    #[inline]
    pub(super) fn off(id: Id) -> Self {
        Self(2 * id)
    }

    #[inline]
    pub(super) fn id(self) -> Id {
        self.0 / 2
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// The members of a group as one number: the sum of their ids, and a unit for each that is larger
/// than any id. When one member is left, the tally names it.
#[derive(Clone, Copy)]
pub(super) struct Tally(u16);

impl Tally {
    pub(super) const EMPTY: Self = Self(0);
    const UNIT: u16 = 1024;

    #[inline]
    pub(super) fn without(self, id: Id) -> Self {
        Self(self.0 - Self::UNIT - id)
    }

    #[inline]
    pub(super) fn last(self) -> Option<Id> {
        (self.0 / Self::UNIT == 1).then_some(self.0 % Self::UNIT)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) cell: u8,
    pub(super) digit: u8,
    /// Its cell, box, row and column.
    pub(super) groups: [Group; 4],
}

pub(super) struct Graph {
    pub(super) board: Board,
    pub(super) sites: Vec<Site>,
    pub(super) tallies: [Tally; GROUPS],
    /// The candidates that have a number.
    pub(super) open: Candidates,
    ids: [[Id; 9]; 81],
}

impl Graph {
    /// Leaves out a cell with one candidate: singles come first, so it has no links.
    pub(super) fn new(board: &Board) -> Result<Self> {
        let [_, two, three, more] = board.cells_by_count();
        let mut graph = Self {
            board: board.clone(),
            sites: memory::with_capacity(729)?,
            tallies: [Tally::EMPTY; GROUPS],
            open: board.select(two | three | more, !0),
            ids: [[0; 9]; 81],
        };
        for cell in each(two | three | more) {
            let [block, row, column] = homes(cell).map(|(house, _)| 81 + 9 * house);
            for digit in bits(board.digits(cell)) {
                let (id, groups) =
                    (graph.len(), [cell, block + digit, row + digit, column + digit]);
                groups.iter().for_each(|&group| graph.tallies[group].0 += Tally::UNIT + id);
                graph.ids[cell][digit] = id;
                let groups = groups.map(|group| group as Group);
                graph.sites.push(Site { cell: cell as u8, digit: digit as u8, groups });
            }
        }
        Ok(graph)
    }

    #[inline]
    pub(super) fn len(&self) -> Id {
        self.sites.len() as Id
    }

    #[inline]
    pub(super) fn id(&self, cell: usize, digit: usize) -> Id {
        self.ids[cell][digit]
    }

    #[inline]
    pub(super) fn groups(&self, id: Id) -> &[Group; 4] {
        &self.sites[usize::from(id)].groups
    }

    /// The cell and digit of a candidate.
    #[inline]
    pub(super) fn place(&self, id: Id) -> (usize, usize) {
        let Site { cell, digit, .. } = self.sites[usize::from(id)];
        (cell.into(), digit.into())
    }

    #[inline(never)]
    pub(super) fn node(&self, claim: Claim) -> Node {
        let (cell, digit) = self.place(claim.id());
        Node { candidate: public_candidate(cell, digit), on: claim.is_on() }
    }

    /// The candidates of the digits whose places are not those in `known`.
    pub(super) fn without(&self, known: &Candidates) -> Candidates {
        std::array::from_fn(|d| if self.open[d] == known[d] { 0 } else { self.open[d] })
    }

    /// The members of `group`, in order.
    #[inline]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Id> + Clone {
        let house_and_digit = house_and_digit(group);
        let set = match house_and_digit {
            Some((house, digit)) => self.board.places(house)[digit],
            None => self.board.digits(group.into()),
        };
        bits(set).map(move |bit| match house_and_digit {
            Some((house, digit)) => self.id(cell_at(house, bit), digit),
            None => self.id(group.into(), bit),
        })
    }

    /// Whether two different candidates share a group.
    pub(super) fn exclude(&self, one: Id, other: Id) -> bool {
        one != other && self.groups(one).iter().zip(self.groups(other)).any(|(a, b)| a == b)
    }

    /// The first group that holds both candidates.
    pub(super) fn shared_group(&self, one: Id, other: Id) -> Option<Group> {
        self.groups(one).iter().copied().find(|group| self.groups(other).contains(group))
    }

    /// The other member of `group`, if it has just one besides `id`.
    #[inline]
    pub(super) fn partner(&self, id: Id, group: Group) -> Option<Id> {
        self.tallies[usize::from(group)].without(id).last()
    }
}

/// The house and digit of a group that is not a cell.
#[inline]
pub(super) fn house_and_digit(group: Group) -> Option<(usize, usize)> {
    usize::from(group).checked_sub(81).map(|index| (index / 9, index % 9))
}

/// Adds every cell and digit that could belong to `group`.
#[inline(never)]
pub(super) fn add_extent(group: Group, extent: &mut Candidates) {
    match house_and_digit(group) {
        Some((house, digit)) => extent[digit] |= cells_of(house),
        None => extent.iter_mut().for_each(|cells| *cells |= 1 << group),
    }
}

/// Makes `items` hold `len` copies of `value`, in the memory that it has if it can.
#[inline(never)]
pub(super) fn refill<T: Clone>(items: &mut Vec<T>, value: T, len: usize) -> Result<()> {
    items.clear();
    items.try_reserve(len)?;
    items.resize(len, value);
    Ok(())
}
