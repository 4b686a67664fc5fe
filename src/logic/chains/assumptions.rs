//! The trails of all the assumptions on one board, each of which is made when it is first needed.

use super::graph::{Claim, Graph, Id};
use super::links::Lists;
use super::nested::{InnerSearch, Nested};
use super::proof::Method;
use super::propagation::Propagation;
use super::screen::Screen;
use super::trail::{Progress, Trail};
use crate::logic::candidates::Candidates;
use crate::logic::layout::Layout;
use crate::model::Result;
use crate::run::Watch;

pub(super) struct Assumptions<L: Layout> {
    /// By assumption.
    pub(super) trails: Vec<Trail<L>>,
    pub(super) screen: Screen<L>,
    weak: Lists,
    /// Made when it is first needed.
    propagation: Option<Propagation<L>>,
    /// Scratch: the candidates that a chain may pass through.
    among: Vec<Id>,
}

/// What one search is about.
pub(super) struct Task<'a, 'w, L: Layout> {
    pub(super) graph: &'a Graph<'a, L>,
    pub(super) inner: &'a mut dyn InnerSearch<L>,
    pub(super) method: Method,
    pub(super) watch: &'a mut Watch<'w>,
}

impl<L: Layout> Assumptions<L> {
    pub(super) fn new() -> Self {
        Self {
            trails: Vec::new(),
            screen: Screen::new(),
            weak: Lists::default(),
            propagation: None,
            among: Vec::new(),
        }
    }

    /// Gets ready for `method` on `graph`, with no trails.
    pub(super) fn prepare(
        &mut self,
        graph: &Graph<L>,
        method: Method,
        among: &Candidates<L>,
    ) -> Result<()> {
        let claims = 2 * usize::from(graph.len());
        if self.propagation.is_none() {
            self.propagation = Some(Propagation::new()?);
        }
        if self.trails.len() < claims {
            self.trails.try_reserve(claims - self.trails.len())?;
            self.trails.resize_with(claims, Trail::new);
        }
        self.trails[..claims].iter_mut().for_each(|trail| trail.progress = Progress::Unbounded);
        self.among.clear();
        self.among.try_reserve(graph.len().into())?;
        graph.for_each_id(among, |id| self.among.push(id));
        let among = self.among.iter().copied();
        self.weak.fill_weak(graph, among.clone(), among, method != Method::Nishio)
    }

    /// The trail of `assumed`, followed far enough for any proof of up to `max_nodes`.
    pub(super) fn follow(
        &mut self,
        task: &mut Task<L>,
        assumed: Claim,
        max_nodes: u32,
    ) -> Result<&Trail<L>> {
        if self.trails[assumed.index()].progress != Progress::Made {
            self.make_trail(task, assumed, max_nodes)?;
        }
        Ok(&self.trails[assumed.index()])
    }

    fn make_trail(&mut self, task: &mut Task<L>, assumed: Claim, max_nodes: u32) -> Result<()> {
        let (graph, weak) = (task.graph, &self.weak);
        let trail = &mut self.trails[assumed.index()];
        let propagation = self.propagation.as_mut().expect("the search is prepared");
        trail.progress = Progress::Made;
        propagation.start(graph, assumed, trail)?;
        let Method::Dynamic { level: level @ 1.. } = task.method else {
            // The other branch of a proof has a node too.
            propagation.run(graph, weak, task.method, max_nodes - 1, trail);
            return Ok(());
        };
        let closure = if matches!(level, 2 | 3) { self.screen.closure(graph)? } else { None };
        let nested = Nested { graph, weak, level, closure, inner: task.inner, watch: task.watch };
        let is_exhausted = nested.run(max_nodes, propagation, trail)?;
        // The closure has bounded the lower levels already.
        if is_exhausted && level > 3 && Screen::serves(graph) {
            Screen::bound_within(graph, assumed, &mut self.trails);
        }
        Ok(())
    }
}
