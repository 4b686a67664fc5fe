//! A board as an exact cover: pick candidates so that each group holds exactly one.
//!
//! A candidate is a symbol that the houses and pencil marks allow in an empty cell. A group is the
//! candidates of one cell, or those of one symbol in one house. The digit sets of a cage or a line
//! may be candidates too, which come last and have groups of their own.

use std::ops::Range;

use super::literal::{Candidate, Placement};
use super::singles::{OpenCell, Remainder};
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;

/// Every candidate is in the groups of its cell, row, column and region.
const COMMON_GROUPS: usize = 4;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) group: u16,
    pub(super) position: u8,
}

/// A candidate's places in all of its groups.
#[derive(Clone, Default)]
struct Memberships {
    groups: [u16; COMMON_GROUPS],
    positions: [u8; COMMON_GROUPS],
    /// Where those of any further houses are in [`Cover::extra_memberships`].
    extra: Range<u32>,
}

pub(super) struct Cover {
    /// How many of the first groups are those of cells.
    pub(super) cells: usize,
    /// What each candidate but a digit set stands for, in order of cell and then symbol.
    pub(super) placements: Vec<Placement>,
    memberships: Vec<Memberships>,
    extra_memberships: Vec<Membership>,
    /// The members of all groups, one group after another.
    pub(super) members: Vec<Candidate>,
    /// Where each group starts in `members`, and where the last one ends.
    pub(super) starts: Vec<u32>,
}

impl Cover {
    /// `set_counts` has the number of digit sets for each rule whose sets are to be candidates.
    pub(super) fn new(remainder: &Remainder, set_counts: &[usize]) -> Result<Self> {
        let open = &remainder.open;

        // The cells' groups come first, then one for each symbol that a house lacks.
        let mut groups = open.len();
        let mut group_of = vec![[0; 32]; remainder.missing.len()];
        for (group_of, &missing) in group_of.iter_mut().zip(&remainder.missing) {
            for symbol in bits(missing) {
                group_of[symbol] = groups as u16;
                groups += 1;
            }
        }

        // A cell with only two houses gets a copy of its own group as its fourth.
        let mut own_groups = groups as u16..;
        groups += open.iter().filter(|open| open.houses.has_only_two()).count();

        let first_set_group = groups;
        groups += COMMON_GROUPS * set_counts.len();

        let placement_count = open.iter().map(|open| open.symbols.count_ones() as usize).sum();
        let candidates = placement_count + set_counts.iter().sum::<usize>();
        let mut placements = memory::with_capacity(placement_count)?;
        let mut memberships = memory::filled(Memberships::default(), candidates)?;
        let mut extra_memberships = Vec::new();
        let mut sizes = memory::filled(0_u32, groups + 1)?;
        let mut join = |group: u16| {
            let size = &mut sizes[usize::from(group)];
            *size += 1;
            *size as u8 - 1
        };
        for (cell_group, &OpenCell { symbols, cell, houses }) in open.iter().enumerate() {
            let first = placements.len();
            placements.extend(bits(symbols).map(|s| Placement { cell, value: s as u8 + 1 }));
            let [row, column, region] = houses.common.map(|house| &group_of[usize::from(house)]);
            let copy = houses.has_only_two().then(|| own_groups.next()).flatten();
            for (symbol, of_candidate) in bits(symbols).zip(&mut memberships[first..]) {
                let last = copy.unwrap_or(region[symbol]);
                let groups = [cell_group as u16, row[symbol], column[symbol], last];
                for (i, group) in groups.into_iter().enumerate() {
                    of_candidate.groups[i] = group;
                    of_candidate.positions[i] = join(group);
                }
            }
            if houses.extra.is_empty() {
                continue;
            }
            for (symbol, of_candidate) in bits(symbols).zip(&mut memberships[first..]) {
                let start = extra_memberships.len() as u32;
                for &house in houses.extra {
                    let group = group_of[usize::from(house)][symbol];
                    extra_memberships.push(Membership { group, position: join(group) });
                }
                of_candidate.extra = start..extra_memberships.len() as u32;
            }
        }

        // A digit set needs one group, and gets copies of it to keep the innermost loop simple.
        let rules = set_counts.iter().enumerate();
        let rule_of_sets = rules.flat_map(|(rule, &count)| std::iter::repeat_n(rule, count));
        for (of_set, rule) in memberships[placement_count..].iter_mut().zip(rule_of_sets) {
            let first = first_set_group + COMMON_GROUPS * rule;
            of_set.groups = std::array::from_fn(|copy| (first + copy) as u16);
            of_set.positions = of_set.groups.map(&mut join);
        }

        let mut starts = sizes;
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut members = memory::filled(0, total as usize)?;
        let cells = open.len();
        let cover =
            Self { cells, placements, memberships, extra_memberships, members: Vec::new(), starts };
        for candidate in 0..candidates {
            cover.for_each_group(candidate, |Membership { group, position }| {
                let start = cover.starts[usize::from(group)] as usize;
                members[start + usize::from(position)] = candidate as Candidate;
            });
        }
        Ok(Self { members, ..cover })
    }

    /// Calls `visit` with the place of `candidate` in each of its groups. This is the search's
    /// innermost loop, so the groups that every candidate has get a loop that unrolls.
    #[inline(always)]
    pub(super) fn for_each_group(&self, candidate: usize, mut visit: impl FnMut(Membership)) {
        let Memberships { groups, positions, extra } = &self.memberships[candidate];
        for i in 0..COMMON_GROUPS {
            visit(Membership { group: groups[i], position: positions[i] });
        }
        for i in extra.clone() {
            visit(self.extra_memberships[i as usize]);
        }
    }

    pub(super) fn candidates(&self) -> usize {
        self.memberships.len()
    }

    pub(super) fn groups(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the members of `group` are in `members`.
    #[inline]
    pub(super) fn range(&self, group: usize) -> Range<usize> {
        self.starts[group] as usize..self.starts[group + 1] as usize
    }

    #[inline]
    pub(super) fn members(&self, group: usize) -> &[Candidate] {
        &self.members[self.range(group)]
    }
}
