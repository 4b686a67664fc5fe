//! What one constraint rules out by itself.

use std::ops::ControlFlow::{self, Continue};

use super::statement::statement;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::sorting::sorted_by;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::primitives::partners_of;
use crate::model::{Constraint, Digits, Result};
use crate::solve::variant::narrow;

#[derive(Clone, Copy)]
struct Narrowing<Cells> {
    /// Its place among the shape's constraints.
    constraint: usize,
    /// The cells whose candidates it reasons from.
    cells: Cells,
    /// Whether that is one cell, out of the many that the constraint binds in pairs.
    is_from_one_cell: bool,
    /// The cell that it leaves with one candidate and so fills, if any.
    filled: Option<usize>,
}

pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    use Constraint::*;
    let (layout, shape) = (&grid.layout, grid.layout.shape());
    // The other techniques know all that houses, differences and cages say.
    if L::IS_CLASSIC || shape.primitives().has_only_cages() {
        return Ok(Continue(()));
    }
    let changed = context.scope.cells(layout);
    for (index, constraint) in shape.constraints().iter().enumerate() {
        let cells = layout.set_of(constraint.all_cells(shape.size()));
        let flow = match constraint {
            Cage { .. } | ExtraRegion { .. } | Different { .. } => continue,
            Maximum { .. } | Minimum { .. } | Clone { .. } => from_each_cell(grid, index, sink),
            RowIndexer { .. } | ColumnIndexer { .. } | BoxIndexer { .. } => {
                from_each_cell(grid, index, sink)
            }
            _ if constraint.is_global() => from_each_cell(grid, index, sink),
            _ if !changed.intersects(cells) => continue,
            _ => {
                context.watch.check()?;
                let mut marks = grid.marks();
                narrow(shape, index, &mut marks)?;
                let lost = cells.iter().map(|cell| grid.select(CellSet::only(cell), !marks[cell]));
                let removed = lost.fold(Candidates::none(), |all, more| all | more);
                Narrowing { constraint: index, cells, is_from_one_cell: false, filled: None }
                    .offer(grid, removed, sink)
            }
        };
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(Continue(()))
}

/// For a constraint that binds many pairs of cells: what each cell rules out of its partners.
fn from_each_cell<L: Layout>(
    grid: &PencilGrid<L>,
    constraint: usize,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let primitives = grid.layout.shape().primitives();
    let mut effects = Vec::new();
    for relation in primitives.relations.iter().filter(|own| usize::from(own.source) == constraint)
    {
        let [one, other] = relation.cells.map(usize::from);
        for ((from, to), partners) in
            [(one, other), (other, one)].into_iter().zip(primitives.table(relation))
        {
            let allowed = partners_of(partners, grid.mark(from)) as Digits;
            effects.extend((grid.digits(to) & !allowed != 0).then_some((from, to, allowed)));
        }
    }
    let effects = Vec::from_iter(sorted_by(&effects, |&(from, ..)| from).copied());
    effects.chunk_by(|a, b| a.0 == b.0).try_for_each(|of_cell| {
        let lost = of_cell.iter().map(|&(_, to, allowed)| grid.select(CellSet::only(to), !allowed));
        let removed = lost.fold(Candidates::none(), |all, more| all | more);
        let cells = CellSet::only(of_cell[0].0);
        Narrowing { constraint, cells, is_from_one_cell: true, filled: None }
            .offer(grid, removed, sink)
    })
}

impl<C: CellSet> Narrowing<C> {
    fn offer<L: Layout<Cells = C>>(
        &self,
        grid: &PencilGrid<L>,
        removed: Candidates<L>,
        sink: Sink<L>,
    ) -> ControlFlow<()> {
        let deduction = Deduction::removing(Technique::Constraint, removed).deciding(grid);
        let filled = deduction.is_placement().then(|| deduction.changed_cells().first());
        deduction.offer(&Self { filled, ..*self }, sink)
    }
}

impl<L: Layout> Pattern<L> for Narrowing<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(self.cells | self.filled.map_or(CellSet::EMPTY, CellSet::only), !0)
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, shape) = (draft.grid, draft.grid.layout.shape());
        let constraint = &shape.constraints()[self.constraint];
        draft.add_part(Role::Constraint, [], self.cells, 0);
        let cell = grid.layout.cell(self.cells.first());
        let (nudge, consequence) = match self.is_from_one_cell {
            true => {
                let digits = draft::digits(grid.mark(self.cells.first()), Joiner::Or);
                (message!("nudge.rule-at", cell), message!("rule.from-cell", cell, digits))
            }
            false => {
                let cells = draft.cells(self.cells, Joiner::And);
                (message!("nudge.rule-on", cells), message!("rule.from-cells"))
            }
        };
        use Constraint::{Even, Odd, PencilMarks};
        let says_it_all = matches!(constraint, Odd { .. } | Even { .. } | PencilMarks { .. });
        let stated = statement(constraint, shape.size());
        let reason = [stated].into_iter().chain((!says_it_all).then_some(consequence));
        Ok(draft.finish(nudge, Joiner::Sentences.join(reason)))
    }
}
