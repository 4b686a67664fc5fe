//! The steps that a position offers, for a player who asks for something in particular.

use std::ops::ControlFlow::{Break, Continue};

use super::chains::Chains;
use super::deduction::{Context, Deduction, Justified, Pattern};
use super::engine::{Engine, Rank, run};
use super::family::Family;
use super::finder::Finder;
use super::layout::{CellSet, Layout};
use super::pencil_grid::PencilGrid;
use super::scope::Scope;
use super::step::Step;
use super::strategy::Strategy;
use super::techniques::Techniques;
use crate::memory;
use crate::model::{Board, Cell, Error, Result, Shape};
use crate::run::Watch;

/// What a player wants to know of a position. The default is the next step.
///
/// A last resort answers only if it is asked for by name or if no other step is on the board, and
/// then with its easiest step alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// Every step, the simplest first. Of those with one technique and result, it gives the smallest.
    pub all: bool,
    /// Only a step that fills this cell, or removes a candidate from it.
    pub cell: Option<Cell>,
    /// Only a step with one of these techniques, which may be those of the other strategy.
    pub techniques: Option<Techniques>,
}

impl Question {
    pub(super) fn check_fit(&self, shape: &Shape) -> Result<()> {
        match self.cell {
            Some(cell) if !cell.is_within(shape.size()) => {
                Err(Error::BadArgument("the cell is off the board"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn answer<L: Layout>(
        &self,
        strategy: Strategy,
        grid: &PencilGrid<L>,
        solution: Board,
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let last_resorts = Family::LastResort.techniques();
        let is_asked = |technique| match self.techniques {
            Some(asked) => asked.contains(technique),
            None => strategy.cost(technique).is_some() && !last_resorts.contains(technique),
        };
        let other = Strategy { is_coach: !strategy.is_coach, ..strategy };
        let own: Techniques = strategy.techniques().filter(|&t| is_asked(t)).collect();
        let borrowed = other.techniques().filter(|&t| is_asked(t) && !own.contains(t)).collect();

        let mut found = Vec::new();
        self.search(strategy, own, grid, &solution, watch, &mut found)?;
        self.search(other, borrowed, grid, &solution, watch, &mut found)?;
        if found.is_empty() && self.techniques.is_none() {
            let next = Engine::knowing(strategy, solution).next_justified(grid, watch)?;
            found.extend(next.filter(|next| self.concerns(grid, &next.deduction)));
        }
        found.truncate(if self.all { usize::MAX } else { 1 });
        let mut steps = memory::with_capacity(found.len())?;
        for justified in found {
            watch.check()?;
            steps.push(justified.step(grid, watch)?);
        }
        Ok(steps)
    }

    fn concerns<L: Layout>(&self, grid: &PencilGrid<L>, deduction: &Deduction<L>) -> bool {
        let index = |cell| grid.layout.shape().index(cell);
        self.cell.is_none_or(|cell| deduction.changed_cells().contains(index(cell)))
    }

    /// Adds to `found` the steps with the `wanted` techniques, as `strategy` finds and orders them.
    fn search<L: Layout>(
        &self,
        strategy: Strategy,
        wanted: Techniques,
        grid: &PencilGrid<L>,
        solution: &Board,
        watch: &mut Watch,
        found: &mut Vec<Justified<L>>,
    ) -> Result<()> {
        let mut chains = Chains::default();
        let mut tried = Techniques::NONE;
        for technique in strategy.techniques().filter(|&technique| wanted.contains(technique)) {
            let Some(finder) = Finder::untried(technique, strategy.is_coach, &mut tried) else {
                continue;
            };
            let is_last_resort = Family::LastResort.techniques().contains(technique);
            if !found.is_empty() && (is_last_resort || !self.all) {
                break;
            }
            let mut instances = Instances(Vec::new());
            let mut outcome = Ok(());
            let has_any = std::cell::Cell::new(false);
            let keep = &mut |deduction: &Deduction<L>, pattern: &dyn Pattern<L>| {
                let is_wanted =
                    wanted.contains(deduction.technique) && self.concerns(grid, deduction);
                let Some(cost) = strategy.cost(deduction.technique).filter(|_| is_wanted) else {
                    return Continue(());
                };
                let mut justified = Justified::new(deduction, pattern);
                justified.deduction.set_cost(cost);
                let rank = Rank::of(grid, justified.deduction.difficulty, deduction, pattern);
                outcome = instances.add(rank, justified);
                has_any.set(true);
                if is_last_resort || outcome.is_err() { Break(()) } else { Continue(()) }
            };
            let scope = Scope::whole(&grid.layout);
            let context = &mut Context {
                watch,
                scope,
                solution: Some(solution),
                is_enough: &|| has_any.get() && !self.all,
            };
            _ = run(finder, grid, &mut chains, context, keep)?;
            outcome?;
            instances.add_to(found)?;
        }
        Ok(())
    }
}

/// The best instance for each technique and result, with its rank.
struct Instances<L: Layout>(Vec<(Rank, Justified<L>)>);

impl<L: Layout> Instances<L> {
    fn add(&mut self, rank: Rank, new: Justified<L>) -> Result<()> {
        match self.0.iter_mut().find(|(_, kept)| kept.deduction.is_same_as(&new.deduction)) {
            Some(kept) if rank < kept.0 => *kept = (rank, new),
            Some(_) => {}
            None => memory::extend(&mut self.0, [(rank, new)])?,
        }
        Ok(())
    }

    /// Adds them to `found` by rank, and then in the order in which they came.
    fn add_to(&self, found: &mut Vec<Justified<L>>) -> Result<()> {
        let mut order = memory::with_capacity(self.0.len())?;
        order.extend(self.0.iter().map(|(rank, _)| *rank).zip(0_usize..));
        order.sort_unstable();
        let sorted = order.into_iter().map(|(_, index)| &self.0[index].1);
        memory::extend(found, sorted.map(|it| Justified::new(&it.deduction, &*it.pattern)))
    }
}
