//! The choice of the next step.

use std::ops::ControlFlow::Break;

use super::candidates::Candidates;
use super::chains::Chains;
use super::deduction::{Deduction, Justified, Pattern};
use super::finder::Finder;
use super::layout::Layout;
use super::patterns::singles;
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::scope::Scope;
use super::strategy::{Entry, Strategy};
use super::technique::Technique;
use crate::model::Result;
use crate::run::Watch;

/// Finds steps on boards of one shape. It holds only scratch memory, and none until it needs a chain.
pub(super) struct Engine<L: Layout> {
    strategy: Strategy,
    chains: Chains<L>,
    /// The latest step, which is large enough to be worth not copying.
    found: Option<Deduction<L>>,
    /// The candidates when a local pattern was last looked for.
    seen: Candidates<L>,
    /// For each entry of the strategy, what has changed up to then since it last came up empty.
    unsearched: [Scope; Technique::ALL.len()],
}

impl<L: Layout> Engine<L> {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            chains: Chains::default(),
            found: None,
            seen: Candidates::none(),
            unsearched: [Scope::default(); _],
        }
    }

    /// The next step with its pattern, or `None` if the board is full.
    pub(super) fn next_justified(
        &mut self,
        grid: &PencilGrid<L>,
        watch: &mut Watch,
    ) -> Result<Option<Justified<L>>> {
        let mut kept = None;
        let found =
            self.next(grid, Difficulty::MAX, watch, |pattern| kept = Some(pattern.boxed_clone()))?;
        Ok(found.cloned().zip(kept).map(|(deduction, pattern)| Justified { deduction, pattern }))
    }

    /// The next step, or `None` if the board is full or that step would rate above `cap`.
    pub(super) fn next(
        &mut self,
        grid: &PencilGrid<L>,
        cap: Difficulty,
        watch: &mut Watch,
        mut see_pattern: impl FnMut(&dyn Pattern<L>),
    ) -> Result<Option<&Deduction<L>>> {
        if grid.is_full() {
            return Ok(None);
        }
        self.found = None;
        for (index, &Entry { technique, cost }) in self.strategy.order.iter().enumerate() {
            if cost > cap {
                break;
            }
            let finder = Finder::of(technique);
            if matches!(finder, Finder::Local(_)) {
                self.note_changes(grid);
            }
            let keep_first = &mut |deduction: &Deduction<L>, pattern: &dyn Pattern<L>| {
                self.found = Some(deduction.clone());
                see_pattern(pattern);
                Break(())
            };
            match finder {
                Finder::Global(find) => _ = find(grid, keep_first),
                Finder::Local(find) => {
                    if find(grid, self.unsearched[index], keep_first).is_continue() {
                        self.unsearched[index] = Scope::default();
                    }
                }
                Finder::Chains(methods) => {
                    if let Some((deduction, proof)) = self.chains.easiest(grid, methods, watch)? {
                        _ = keep_first(&deduction, &proof);
                    }
                }
                Finder::AsAbove => {}
                Finder::Solution => _ = singles::brute_force(grid, watch, keep_first)?,
            }
            if let Some(found) = &mut self.found {
                let above_easiest = found.difficulty.tenths() - technique.difficulty().tenths();
                found.difficulty = cost.plus(above_easiest.into());
                break;
            }
        }
        Ok(self.found.as_ref().filter(|found| found.difficulty <= cap))
    }

    fn note_changes(&mut self, grid: &PencilGrid<L>) {
        if self.seen != *grid.candidates() {
            let changed = Scope::between(&grid.layout, &self.seen, grid.candidates());
            self.unsearched.iter_mut().for_each(|scope| scope.add(changed));
            self.seen = *grid.candidates();
        }
    }
}
