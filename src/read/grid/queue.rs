//! Rows that wait to be read, in one slice from which the first are taken without moving the rest.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use super::row::Row;

#[derive(Default)]
pub(super) struct Queue(VecDeque<Row>);

impl Queue {
    pub fn push(&mut self, row: Row) {
        self.0.push_back(row);
        self.0.make_contiguous();
    }

    pub fn remove(&mut self, index: usize) -> Option<Row> {
        let row = self.0.remove(index);
        self.0.make_contiguous();
        row
    }

    pub fn drop_first(&mut self, count: usize) {
        self.0.drain(..count);
    }
}

impl Deref for Queue {
    type Target = [Row];

    #[inline]
    fn deref(&self) -> &[Row] {
        self.0.as_slices().0
    }
}

impl DerefMut for Queue {
    fn deref_mut(&mut self) -> &mut [Row] {
        self.0.as_mut_slices().0
    }
}
