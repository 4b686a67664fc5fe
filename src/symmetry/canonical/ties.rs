//! The views that tie for the smallest next row.

use std::mem;

use super::key::{Key, minirow, new_digits};
use super::lines::Lines;
use super::view::View;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;

/// Few grids have more views than this at a time.
pub(super) const USUAL_VIEWS: usize = 32;

/// The smallest next row seen so far, and each view that gives it.
pub(super) struct Ties {
    pub(super) key: Key,
    views: Vec<View>,
}

impl Ties {
    pub(super) fn new() -> Result<Self> {
        Ok(Self { key: Key::MAX, views: memory::with_capacity(USUAL_VIEWS)? })
    }

    /// Replaces `views` with these, gives their row, and starts afresh.
    pub(super) fn move_into(&mut self, views: &mut Vec<View>) -> Key {
        mem::swap(&mut self.views, views);
        self.views.clear();
        mem::replace(&mut self.key, Key::MAX)
    }

    /// Offers the smallest row that `line` can make next in `view`.
    #[inline]
    pub(super) fn offer_line(
        &mut self,
        view: &View,
        lines: &Lines,
        line: usize,
        settled: Key,
    ) -> Result<()> {
        let (key, columns) = view.arrange(&lines[line], settled);
        self.offer(key, view.then(line, columns))
    }

    #[inline]
    pub(super) fn offer(&mut self, key: Key, view: View) -> Result<()> {
        if key > self.key {
            return Ok(());
        }
        if key < self.key {
            self.key = key;
            self.views.clear();
        }
        self.push(view)
    }

    #[inline]
    fn push(&mut self, view: View) -> Result<()> {
        self.views.try_reserve(1)?;
        self.views.push(view);
        Ok(())
    }

    /// Adds the other orders of unsettled columns and stacks that give the same row. New digits
    /// look alike in a key, but each order of them labels them differently.
    #[inline]
    pub(super) fn add_equal_orders(&mut self, settled: Key) -> Result<()> {
        let key = self.key;
        let movable = new_digits(key) & !settled;
        // Each movable cell swaps with those to its right in the same stack.
        for shift in bits(movable & movable << 4 & 0x110_110_110) {
            let to_the_right = (1 << shift) - (1 << (shift / 12 * 12));
            self.add_swaps(0xf, shift, bits(movable & to_the_right))?;
        }
        // Each movable stack swaps with the equal ones to its left.
        for shift in [12, 0] {
            if settled >> shift == 0 && minirow(key, shift) != 0 {
                let is_equal = |&other: &usize| minirow(key, other) == minirow(key, shift);
                self.add_swaps(0xfff, shift, (shift + 12..36).step_by(12).filter(is_equal))?;
            }
        }
        Ok(())
    }

    /// Copies each view once for each of `others`, swapping the columns that lie under `mask` at
    /// that shift with those at `shift`.
    fn add_swaps(
        &mut self,
        mask: Key,
        shift: usize,
        others: impl Iterator<Item = usize>,
    ) -> Result<()> {
        let count = self.views.len();
        for other in others {
            for index in 0..count {
                let mut view = self.views[index];
                let difference = (view.columns >> shift ^ view.columns >> other) & mask;
                view.columns ^= difference << shift | difference << other;
                self.push(view)?;
            }
        }
        Ok(())
    }
}
