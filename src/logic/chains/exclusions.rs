//! Which candidates exclude each other, kept up while candidates are taken away.
//!
//! Two candidates *exclude* each other if a single chain leads from either, on, to the other, off.
//! Taking candidates away breaks no chain between those that singles leave open. It only makes new
//! strong links, so an assumption adds a little to the table of the whole grid.

use super::graph::{Graph, Group, Id, Tally};
use crate::logic::block::Block;
use crate::logic::layout::{Array, Layout};
use crate::model::Result;

pub(super) struct Exclusions<L: Layout> {
    pub(super) open: Block,
    /// The candidates that exclude themselves.
    pub(super) refuted: Block,
    /// By candidate. Only what it says of two open ones is kept up.
    table: Box<[Block; Block::SIZE]>,
    /// By candidate, the other end of its latest strong link.
    partners: [Id; Block::SIZE],
    tallies: L::PerGroup<Tally>,
    /// The groups that have come down to one member or none, and to two.
    singles: Stack<L>,
    pairs: Stack<L>,
}

/// Whether a group is pushed is a coin toss, so this does not branch on it.
struct Stack<L: Layout> {
    /// There is room for each group twice.
    groups: Box<L::PerCandidate<Group>>,
    len: usize,
}

impl<L: Layout> Stack<L> {
    fn new() -> Result<Self> {
        Ok(Self { groups: Array::boxed(0)?, len: 0 })
    }

    #[inline]
    fn push_if(&mut self, group: Group, condition: bool) {
        self.groups[self.len] = group;
        self.len += usize::from(condition);
    }

    #[inline]
    fn pop(&mut self) -> Option<Group> {
        self.len = self.len.checked_sub(1)?;
        Some(self.groups[self.len])
    }
}

impl<L: Layout> Exclusions<L> {
    /// The `weak` links of each candidate of `graph`, with its strong links yet to be noted.
    pub(super) fn new(graph: &Graph<L>, weak: &[Block]) -> Result<Self> {
        let mut table = <[Block; Block::SIZE]>::boxed(Block::default())?;
        table[..weak.len()].copy_from_slice(weak);
        let mut pairs = Stack::new()?;
        for (group, tally) in (0..).zip(graph.tallies.as_slice()) {
            pairs.push_if(group, tally.count() == 2);
        }
        Ok(Self {
            open: (0..graph.len()).collect(),
            refuted: Block::default(),
            table,
            partners: [Id::MAX; _],
            tallies: graph.tallies,
            singles: Stack::new()?,
            pairs,
        })
    }

    /// Becomes `other`, all of whose strong links are noted.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.open = other.open;
        self.refuted = other.refuted;
        self.table.copy_from_slice(&*other.table);
        self.partners = other.partners;
        self.tallies = other.tallies;
        (self.singles.len, self.pairs.len) = (0, 0);
    }

    #[inline]
    pub(super) fn of(&self, id: Id) -> Block {
        self.table[usize::from(id)] & self.open
    }

    #[inline]
    pub(super) fn remove(&mut self, graph: &Graph<L>, candidates: Block) {
        let removed = candidates & self.open;
        self.open &= !removed;
        removed.for_each(|id| {
            for &group in graph.groups(id) {
                let tally = self.tallies[group.into()].without(id);
                self.tallies[group.into()] = tally;
                self.singles.push_if(group, tally.count() < 2);
                self.pairs.push_if(group, tally.count() == 2);
            }
        });
    }

    /// The tally of one more group that has come down to one member or none.
    #[inline]
    pub(super) fn next_single(&mut self) -> Option<Tally> {
        self.singles.pop().map(|group| self.tallies[group.into()])
    }

    /// The ends of the strong link in `group`, if it has one. `members` is by group.
    #[inline]
    pub(super) fn link_in(&self, group: Group, members: &[Block]) -> Option<[Id; 2]> {
        let tally = Some(self.tallies[group.into()]).filter(|tally| tally.count() == 2)?;
        let one = (members[usize::from(group)] & self.open).first();
        Some([one, tally.without(one).last()?])
    }

    /// Notes the new strong links, until there are no more or `is_enough` holds.
    #[inline]
    pub(super) fn link(&mut self, members: &[Block], is_enough: impl Fn(&Self) -> bool) {
        while !is_enough(self)
            && let Some(group) = self.pairs.pop()
        {
            // A box and a line often have the same link.
            if let Some([one, other]) = self.link_in(group, members)
                && std::mem::replace(&mut self.partners[usize::from(one)], other) != other
            {
                self.join(one, other);
            }
        }
    }

    /// Whatever excludes one end of a strong link excludes all that the other end does.
    fn join(&mut self, one: Id, other: Id) {
        let mut of_one = self.of(one);
        let mut of_other = self.of(other);
        // From an end that excludes itself, a chain comes back over the link.
        if self.refuted.contains(one) {
            of_one |= of_other;
        }
        if self.refuted.contains(other) {
            of_other |= of_one;
        }
        self.refuted |= of_one & of_other;
        of_one.for_each(|id| self.table[usize::from(id)] |= of_other);
        of_other.for_each(|id| self.table[usize::from(id)] |= of_one);
    }
}
