//! A board's candidates, numbered, and the links between them.
//!
//! A *group* is a set of candidates of which exactly one is true: those of a cell, or the places of
//! a digit in a house. So a candidate that is on turns off the rest of its groups, and its digit
//! in any other peers (weak links). One that is off turns on the last of a group (a strong link).

use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout, lowest};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::statement::Node;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;

/// A candidate's number. They run by cell, then by digit.
pub(super) type Id = u16;

/// The cells come first, and then the digits of each house in turn.
pub(super) type Group = u16;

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

/// The members of a group as one number: the wrapping sum of their ids, above four bits that count
/// them. When one member is left, the tally names it.
#[derive(Clone, Copy)]
pub(super) struct Tally(u16);

impl Tally {
    pub(super) const EMPTY: Self = Self(0);

    #[inline]
    fn with(self, id: Id) -> Self {
        Self(self.0.wrapping_add(id << 4 | 1))
    }

    #[inline]
    pub(super) fn without(self, id: Id) -> Self {
        Self(self.0.wrapping_sub(id << 4 | 1))
    }

    #[inline]
    pub(super) fn count(self) -> u16 {
        self.0 % 16
    }

    #[inline]
    pub(super) fn last(self) -> Option<Id> {
        (self.count() == 1).then_some(self.0 >> 4)
    }
}

struct Site<L: Layout> {
    cell: u8,
    digit: u8,
    groups: L::PerGroupOfCandidate<Group>,
}

pub(super) struct Graph<'a, L: Layout> {
    pub(super) grid: &'a PencilGrid<L>,
    sites: Vec<Site<L>>,
    pub(super) tallies: L::PerGroup<Tally>,
    /// The candidates that have a number.
    pub(super) open: Candidates<L>,
    ids: L::PerCell<L::PerDigit<Id>>,
}

impl<'a, L: Layout> Graph<'a, L> {
    const FIRST_HOUSE_GROUP: usize = L::MAX_SIZE * L::MAX_SIZE;

    /// Leaves out a cell with one candidate if no peer has that digit, since it then has no links.
    pub(super) fn new(grid: &'a PencilGrid<L>) -> Result<Self> {
        let [one, two, three, more] = grid.cells_by_count();
        let has_links = |&cell: &usize| {
            grid.cells_with(lowest(grid.digits(cell))).intersects(grid.layout.peers(cell))
        };
        let linked_singles = L::Cells::union(one.iter().filter(has_links).map(CellSet::only));
        let cells = linked_singles | two | three | more;
        let mut graph = Self {
            grid,
            sites: memory::with_capacity(cells.len() * grid.layout.size())?,
            tallies: Array::filled(Tally::EMPTY),
            open: grid.select(cells, !0),
            ids: Array::filled(Array::filled(0)),
        };
        for cell in cells.iter() {
            let memberships = grid.layout.memberships(cell);
            for digit in bits(grid.digits(cell)) {
                let id = graph.len();
                let mut groups = L::PerGroupOfCandidate::filled(cell as Group);
                for (kind, member) in (1..).zip(memberships) {
                    groups[kind] =
                        (Self::FIRST_HOUSE_GROUP + L::MAX_SIZE * member.house() + digit) as Group;
                }
                for &group in &groups.as_slice()[..=memberships.len()] {
                    graph.tallies[group.into()] = graph.tallies[group.into()].with(id);
                }
                graph.ids[cell][digit] = id;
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

    /// The groups of a candidate: its cell, then its digit in each of the cell's houses.
    #[inline]
    pub(super) fn groups(&self, id: Id) -> &[Group] {
        let site = &self.sites[usize::from(id)];
        &site.groups.as_slice()[..1 + self.grid.layout.membership_count(site.cell.into())]
    }

    /// Calls `visit` with the number of each of `candidates`, by digit.
    #[inline]
    pub(super) fn for_each_id(&self, candidates: &Candidates<L>, mut visit: impl FnMut(Id)) {
        for (digit, cells) in candidates.by_digit().enumerate() {
            cells.iter().for_each(|cell| visit(self.id(cell, digit)));
        }
    }

    /// The cell and digit of a candidate.
    #[inline]
    pub(super) fn place(&self, id: Id) -> (usize, usize) {
        let Site { cell, digit, .. } = self.sites[usize::from(id)];
        (cell.into(), digit.into())
    }

    pub(super) fn node(&self, claim: Claim) -> Node {
        let (cell, digit) = self.place(claim.id());
        Node { candidate: self.grid.layout.candidate(cell, digit), on: claim.is_on() }
    }

    /// The candidates of the digits whose places are not those in `known`.
    pub(super) fn of_changed_digits(&self, known: &Candidates<L>) -> Candidates<L> {
        Candidates::<L>::from_fn(|digit| self.open[digit].when(self.open[digit] != known[digit]))
    }

    /// The house and digit of a group that is not a cell.
    #[inline]
    pub(super) fn house_and_digit(&self, group: Group) -> Option<(usize, usize)> {
        let index = usize::from(group).checked_sub(Self::FIRST_HOUSE_GROUP)?;
        Some((index / L::MAX_SIZE, index % L::MAX_SIZE))
    }

    /// The members of `group`, in order.
    #[inline]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Id> + Clone {
        let house_and_digit = self.house_and_digit(group);
        let set = match house_and_digit {
            Some((house, digit)) => self.grid.places(house)[digit],
            None => self.grid.digits(group.into()),
        };
        bits(set).map(move |bit| match house_and_digit {
            Some((house, digit)) => self.id(self.grid.layout.cell_at(house, bit), digit),
            None => self.id(group.into(), bit),
        })
    }

    /// Adds every cell and digit that could belong to `group`.
    pub(super) fn add_extent(&self, group: Group, extent: &mut Candidates<L>) {
        match self.house_and_digit(group) {
            Some((house, digit)) => extent[digit] |= self.grid.layout.cells_of(house),
            None => (0..L::MAX_SIZE).for_each(|digit| extent[digit] |= CellSet::only(group.into())),
        }
    }

    /// Whether two candidates have a weak link.
    pub(super) fn has_weak_link(&self, one: Id, other: Id) -> bool {
        let ((cell, digit), (other_cell, other_digit)) = (self.place(one), self.place(other));
        if digit == other_digit {
            self.grid.layout.sees(cell, other_cell)
        } else {
            cell == other_cell
        }
    }

    /// The first group that holds both candidates.
    pub(super) fn shared_group(&self, one: Id, other: Id) -> Option<Group> {
        self.groups(one).iter().copied().find(|group| self.groups(other).contains(group))
    }

    /// The other member of `group`, if it has just one besides `id`.
    #[inline]
    pub(super) fn partner(&self, id: Id, group: Group) -> Option<Id> {
        self.tallies[group.into()].without(id).last()
    }
}
