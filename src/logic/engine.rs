//! The choice of the next step.

use std::cell::Cell;
use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::candidates::Candidates;
use super::chains::Chains;
use super::deduction::{Context, Deduction, Effect, Justified, Pattern, Sink};
use super::family::Family;
use super::finder::Finder;
use super::layout::Layout;
use super::patterns::singles;
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::scope::Scope;
use super::strategy::Strategy;
use super::technique::Technique;
use super::techniques::Techniques;
use crate::model::{Board, Result};
use crate::run::Watch;

/// Finds steps on boards of one shape. It holds only scratch memory, and none until it needs a chain.
pub(super) struct Engine<L: Layout> {
    strategy: Strategy,
    chains: Chains<L>,
    /// The solution of the one puzzle that it works on, which brute force then need not search for.
    solution: Option<Board>,
    /// The latest step, which is large enough to be worth not copying.
    found: Option<Deduction<L>>,
    /// The candidates when a local pattern was last looked for.
    seen: Candidates<L>,
    /// For each place in the strategy's order, what has changed up to then since it last came up empty.
    unsearched: [Scope; Technique::ALL.len()],
}

impl<L: Layout> Engine<L> {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            chains: Chains::default(),
            solution: None,
            found: None,
            seen: Candidates::none(),
            unsearched: [Scope::default(); _],
        }
    }

    /// An engine for the puzzle with this `solution` alone.
    pub(super) fn knowing(strategy: Strategy, solution: Board) -> Self {
        Self { solution: Some(solution), ..Self::new(strategy) }
    }

    /// The next step with its pattern, or `None` if there is none.
    pub(super) fn next_justified(
        &mut self,
        grid: &PencilGrid<L>,
        watch: &mut Watch,
    ) -> Result<Option<Justified<L>>> {
        let mut kept = None;
        let found = self.search(grid, Difficulty::MAX, watch, Some(&mut kept))?;
        Ok(found.cloned().zip(kept).map(|(deduction, pattern)| Justified { deduction, pattern }))
    }

    /// The next step, or `None` if there is none or it would rate above `cap`.
    pub(super) fn next(
        &mut self,
        grid: &PencilGrid<L>,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<&Deduction<L>>> {
        self.search(grid, cap, watch, None)
    }

    /// The same, and leaves the step's pattern in `kept`, if that is given.
    fn search(
        &mut self,
        grid: &PencilGrid<L>,
        cap: Difficulty,
        watch: &mut Watch,
        mut kept: Option<&mut Option<Box<dyn Pattern<L>>>>,
    ) -> Result<Option<&Deduction<L>>> {
        if grid.is_full() {
            return Ok(None);
        }
        // Most finders never check, and only on the classic board are they quick enough for that.
        if !L::IS_CLASSIC {
            watch.check()?;
        }
        self.found = None;
        let strategy = self.strategy;
        let mut tried = Techniques::NONE;
        for (index, &technique) in strategy.order().iter().enumerate() {
            let Some(cost) = strategy.cost(technique) else { continue };
            if cost > cap {
                break;
            }
            let Some(finder) = Finder::untried(technique, strategy.is_coach, &mut tried) else {
                continue;
            };
            if matches!(finder, Finder::Local(_) | Finder::Costly(_)) {
                self.note_changes(grid);
            }
            let takes_first = !strategy.is_coach || finds_simplest_first(technique);
            let best = Cell::new(None);
            let keep_best = &mut |deduction: &Deduction<L>, pattern: &dyn Pattern<L>| {
                let Some(cost) = strategy.cost(deduction.technique) else { return Continue(()) };
                let rank = (!takes_first).then(|| Rank::of(grid, cost, deduction, pattern));
                if best.get().is_none() || rank < best.get() {
                    best.set(rank);
                    self.found.insert(deduction.clone()).set_cost(cost);
                    if let Some(kept) = &mut kept {
                        **kept = Some(pattern.boxed_clone());
                    }
                }
                if takes_first { Break(()) } else { Continue(()) }
            };
            let scope = self.unsearched[index];
            let solution = self.solution.as_ref();
            let context =
                &mut Context { watch, scope, solution, is_enough: &|| best.get().is_some() };
            _ = run(finder, grid, &mut self.chains, context, keep_best)?;
            if self.found.is_some() {
                break;
            }
            self.unsearched[index] = Scope::default();
        }
        Ok(self.found.as_ref().filter(|found| found.difficulty <= cap))
    }

    fn note_changes(&mut self, grid: &PencilGrid<L>) {
        if self.seen != *grid.candidates() {
            let changed = Scope::between(&grid.layout, &self.seen, grid.candidates());
            let unsearched = &mut self.unsearched[..self.strategy.order().len()];
            unsearched.iter_mut().for_each(|scope| scope.add(changed));
            self.seen = *grid.candidates();
        }
    }
}

/// Hands `sink` what `finder` finds, which must be a finder in its own right.
#[inline]
pub(super) fn run<L: Layout>(
    finder: Finder<L>,
    grid: &PencilGrid<L>,
    chains: &mut Chains<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    match finder {
        Finder::Global(find) => Ok(find(grid, sink)),
        Finder::Local(find) => Ok(find(grid, context.scope, sink)),
        Finder::Costly(find) => find(grid, context, sink),
        Finder::Alternating(kind) => kind.find(grid, context, sink),
        Finder::ChainsUpTo(max, _) if grid.candidates().len() > max => Ok(Continue(())),
        Finder::Chains(methods) | Finder::ChainsUpTo(_, methods) => {
            chains.find(grid, methods, context.watch, sink)
        }
        Finder::Solution => singles::brute_force(grid, context, sink),
        Finder::With(_) => unreachable!("a technique is found with one that has a finder"),
    }
}

fn finds_simplest_first(technique: Technique) -> bool {
    matches!(technique.family(), Family::Singles | Family::ForcingChains | Family::LastResort)
}

/// Orders the instances that one finder has: the smallest first, and then the most useful.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    cost: Difficulty,
    size: usize,
    /// 0 for a placement, 1 if it leaves a single, and else 2.
    steps_to_placement: u8,
    removed: Reverse<usize>,
}

impl Rank {
    pub(super) fn of<L: Layout>(
        grid: &PencilGrid<L>,
        cost: Difficulty,
        deduction: &Deduction<L>,
        pattern: &dyn Pattern<L>,
    ) -> Self {
        let (steps_to_placement, removed) = match &deduction.effect {
            Effect::Place { .. } => (0, 0),
            Effect::Remove(removed) => {
                (if singles::leaves_single(grid, removed) { 1 } else { 2 }, removed.len())
            }
        };
        Self { cost, size: pattern.size(), steps_to_placement, removed: Reverse(removed) }
    }
}
