//! For each literal, the clauses that watch it.
//!
//! A short search learns few clauses, so a literal gets a list only when it needs one.

use super::literal::Literal;
use crate::memory;
use crate::model::Result;

#[derive(Clone, Copy)]
pub(super) struct Watcher {
    pub(super) clause: u32,
    /// Another literal of the clause. While it is true, the clause need not be read.
    pub(super) blocker: Literal,
}

const NO_LIST: u16 = u16::MAX;

pub(super) struct Watchers {
    list_of: Vec<u16>,
    lists: Vec<Vec<Watcher>>,
}

impl Watchers {
    pub(super) fn new(literals: usize) -> Result<Self> {
        Ok(Self { list_of: memory::filled(NO_LIST, literals)?, lists: Vec::new() })
    }

    #[inline]
    pub(super) fn has_any(&self, literal: Literal) -> bool {
        let list = self.lists.get(usize::from(self.list_of[literal.index()]));
        list.is_some_and(|list| !list.is_empty())
    }

    /// The list of a literal that has had a watcher.
    #[inline]
    pub(super) fn of(&mut self, literal: Literal) -> &mut Vec<Watcher> {
        &mut self.lists[usize::from(self.list_of[literal.index()])]
    }

    #[inline]
    pub(super) fn push(&mut self, literal: Literal, watcher: Watcher) -> Result<()> {
        if self.list_of[literal.index()] == NO_LIST {
            self.lists.try_reserve(1)?;
            self.list_of[literal.index()] = self.lists.len() as u16;
            self.lists.push(Vec::new());
        }
        let list = self.of(literal);
        list.try_reserve(1)?;
        list.push(watcher);
        Ok(())
    }

    /// Drops every list, so that one that was long once does not hold its memory for ever.
    pub(super) fn clear(&mut self) {
        self.list_of.fill(NO_LIST);
        self.lists.clear();
    }
}
