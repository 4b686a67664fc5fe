//! The size of a large subtree of the plain walk, without visiting its nodes.
//!
//! Once it is known which *set* of digits each triad takes, the rows and boxes are satisfied, and
//! the order within a triad matters only to its own three columns. So the three stacks are
//! independent: if they can be filled in `a`, `b` and `c` ways, that stands for `a × b × c` nodes of
//! the walk, at the cost of `a + b + c`. This walks over sets, and multiplies.

use super::stacks::Stacks;
use crate::run::Watch;
use crate::{Digits, Error, Grid, Result};

/// The combinations of groups between two checks for a cancel.
const CHECK_EVERY: u32 = 256;

/// The tables for counting by sets, kept from one subtree to the next.
pub struct Sets(Option<Stacks>);

impl Sets {
    pub fn new() -> Self {
        Self(None)
    }

    /// The placements that the walk makes from `grid` on when it tries just `digits` in the first
    /// blank, `cell`; or [`Error::Limit`] if they pass `limit`. None of them may lead to a solution.
    pub fn size(
        &mut self,
        grid: &Grid,
        cell: usize,
        digits: Digits,
        limit: u64,
        watch: &mut Watch,
    ) -> Result<u64> {
        let stacks = self.0.get_or_insert_with(Stacks::new);
        stacks.start(grid, cell, digits)?;
        let mut count = Count { stacks, watch, steps: 0, size: 0, reported: 0, limit };
        count.visit(cell / 9, [0, 1, 2])?;
        count.check().map(|()| count.size)
    }
}

struct Count<'a, 'job> {
    stacks: &'a mut Stacks,
    watch: &'a mut Watch<'job>,
    steps: u32,
    /// The placements so far, how many of them the watch has been told of, and the limit.
    size: u64,
    reported: u64,
    limit: u64,
}

impl Count<'_, '_> {
    fn check(&mut self) -> Result<()> {
        self.watch.advance(self.size - std::mem::replace(&mut self.reported, self.size));
        self.watch.check()
    }

    fn add(&mut self, placements: u64) -> Result<()> {
        self.size = self
            .size
            .checked_add(placements)
            .filter(|&size| size <= self.limit)
            .ok_or(Error::Limit)?;
        Ok(())
    }

    /// Counts the placements from `row` down, for all the grids that these three groups make.
    fn visit(&mut self, row: usize, groups: [usize; 3]) -> Result<()> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(CHECK_EVERY) {
            self.check()?;
        }
        self.stacks.tidy(row);
        let [_, middle_size, right_size] = groups.map(|group| self.stacks.group(row, group).size());
        let left = self.stacks.growth(row, 0, groups[0])?;
        let mut placements = self.stacks.placements(row, left, 0) * middle_size * right_size;
        for first in left.groups() {
            let middle = self.stacks.growth(row, 1, groups[1])?;
            let group = self.stacks.group(row + 1, first);
            let (taken, size) = (group.digits, group.size());
            placements += size * self.stacks.placements(row, middle, taken) * right_size;
            for second in middle.groups() {
                let group = self.stacks.group(row + 1, second);
                if group.digits & taken != 0 {
                    continue;
                }
                let (taken, size) = (taken | group.digits, size * group.size());
                let right = self.stacks.growth(row, 2, groups[2])?;
                placements += size * self.stacks.placements(row, right, taken);
                // The first two triads leave the third a single set.
                if let Some(third) = right
                    .groups()
                    .find(|&third| self.stacks.group(row + 1, third).digits & taken == 0)
                {
                    self.visit(row + 1, [first, second, third])?;
                }
            }
        }
        self.add(placements)
    }
}
