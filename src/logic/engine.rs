//! The order of the techniques, and the choice of the next step.

use std::ops::ControlFlow::Break;

use super::board::Board;
use super::deduction::Deduction;
use super::patterns::singles;
use super::{Difficulty, Step};
use crate::Result;
use crate::run::Watch;

#[derive(Default)]
pub(super) struct Engine {}

impl Engine {
    pub(super) fn next(
        &mut self,
        board: &Board,
        cap: Difficulty,
        _: &mut Watch,
    ) -> Result<Option<Deduction>> {
        let mut found = None;
        let _ =
            [singles::last_cells, singles::hidden, singles::naked].iter().try_for_each(|find| {
                find(board, &mut |deduction| {
                    found = Some(*deduction);
                    Break(())
                })
            });
        Ok(found.or_else(|| singles::brute_force(board)).filter(|found| found.difficulty <= cap))
    }

    pub(super) fn explain(
        &mut self,
        board: &Board,
        deduction: &Deduction,
        _: &mut Watch,
    ) -> Result<Step> {
        let mut step = deduction.bare_step(board);
        deduction.pattern.describe(board, &mut step);
        Ok(step)
    }
}
