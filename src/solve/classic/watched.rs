//! A search that a timeout or a callback can stop.

use super::query::Query;
use super::search::Listener;
use crate::run::Watch;
use crate::{Grid, Result};

/// Lets a watch stop a search.
pub(super) struct Watched<'a, 'job> {
    watch: &'a mut Watch<'job>,
    visit: Option<&'a mut dyn FnMut(&Grid) -> bool>,
    result: Result<()>,
}

impl<'a, 'job> Watched<'a, 'job> {
    #[inline(always)]
    pub(super) fn new(watch: &'a mut Watch<'job>) -> Self {
        Self { watch, visit: None, result: Ok(()) }
    }

    /// Shows `visit` each solution, until it returns `false`.
    #[inline(always)]
    pub(super) fn visiting(self, visit: &'a mut dyn FnMut(&Grid) -> bool) -> Self {
        Self { visit: Some(visit), ..self }
    }

    #[inline(always)]
    pub(super) fn run(mut self, query: Query) -> Result<u64> {
        let found = Query { listener: Some(&mut self), ..query }.count();
        self.result.map(|()| found)
    }
}

impl Listener for Watched<'_, '_> {
    fn wants_solutions(&self) -> bool {
        self.visit.is_some()
    }

    fn solution(&mut self, solution: &Grid) -> bool {
        if self.watch.can_stop() {
            // The visitor may be slow, so guesses are no measure of time.
            self.result = self.watch.check();
        }
        self.result.is_ok() && self.visit.as_mut().is_none_or(|visit| visit(solution))
    }

    fn poll(&mut self) -> bool {
        self.result = self.watch.check();
        self.result.is_ok()
    }
}
