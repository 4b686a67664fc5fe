//! The order of the techniques, and the choice of the next step.

use std::ops::ControlFlow::{self, Break};

use super::Technique::{self, *};
use super::board::Board;
use super::chains::{Chains, Method};
use super::deduction::{Deduction, Sink};
use super::patterns::{aligned, bug, fish, intersections, loops, sets, singles, wings};
use super::{Difficulty, Step};
use crate::Result;
use crate::run::Watch;

pub(super) enum Finder {
    Pattern(fn(&Board, Sink) -> ControlFlow<()>),
    Chain(Method),
}

/// The rows of the scale, each under its easiest technique. A step comes from the first row that
/// has one, even if a later row has a step that rates lower.
pub(super) const ROWS: [(Technique, Finder); 31] = {
    use Finder::{Chain, Pattern};
    [
        (LastCell, Pattern(singles::last_cells)),
        (HiddenSingle, Pattern(singles::hidden)),
        (DirectPointing, Pattern(intersections::direct)),
        (DirectHiddenPair, Pattern(|board, sink| sets::direct_hidden(board, 2, sink))),
        (NakedSingle, Pattern(singles::naked)),
        (DirectHiddenTriple, Pattern(|board, sink| sets::direct_hidden(board, 3, sink))),
        (Pointing, Pattern(intersections::find)),
        (NakedPair, Pattern(|board, sink| sets::naked(board, 2, sink))),
        (XWing, Pattern(|board, sink| fish::find(board, 2, sink))),
        (HiddenPair, Pattern(|board, sink| sets::hidden(board, 2, sink))),
        (NakedTriple, Pattern(|board, sink| sets::naked(board, 3, sink))),
        (Swordfish, Pattern(|board, sink| fish::find(board, 3, sink))),
        (HiddenTriple, Pattern(|board, sink| sets::hidden(board, 3, sink))),
        (XyWing, Pattern(|board, sink| wings::find(board, 2, sink))),
        (XyzWing, Pattern(|board, sink| wings::find(board, 3, sink))),
        (UniqueRectangle, Pattern(loops::easiest)),
        (NakedQuad, Pattern(|board, sink| sets::naked(board, 4, sink))),
        (Jellyfish, Pattern(|board, sink| fish::find(board, 4, sink))),
        (HiddenQuad, Pattern(|board, sink| sets::hidden(board, 4, sink))),
        (Bug, Pattern(bug::find)),
        (AlignedPair, Pattern(aligned::pairs)),
        (XCycle, Chain(Method::Linear)),
        (AlignedTriple, Pattern(aligned::triples)),
        (Nishio, Chain(Method::Nishio)),
        (CellChains, Chain(Method::Branching)),
        (DynamicChains, Chain(Method::Dynamic { level: 0 })),
        (DynamicChainsPlus, Chain(Method::Dynamic { level: 1 })),
        (NestedChains, Chain(Method::Dynamic { level: 2 })),
        (NestedChains, Chain(Method::Dynamic { level: 3 })),
        (NestedChains, Chain(Method::Dynamic { level: 4 })),
        (NestedChains, Chain(Method::Dynamic { level: 5 })),
    ]
};

/// Finds and explains steps. It holds only scratch memory, and none until it needs a chain.
#[derive(Default)]
pub(super) struct Engine {
    chains: Chains,
}

impl Engine {
    /// The next step, or `None` if the board is full or that step would rate above `cap`.
    pub(super) fn next(
        &mut self,
        board: &Board,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<Deduction>> {
        let mut found = None;
        if board.is_full() {
            return Ok(None);
        }
        for (easiest, finder) in &ROWS {
            match finder {
                _ if easiest.difficulty() > cap => return Ok(None),
                Finder::Pattern(find) => {
                    let _ = find(board, &mut |deduction| {
                        found = Some(*deduction);
                        Break(())
                    });
                }
                Finder::Chain(method) => found = self.chains.easiest(board, *method, watch)?,
            }
            if found.is_some() {
                break;
            }
        }
        Ok(found.or_else(|| singles::brute_force(board)).filter(|found| found.difficulty <= cap))
    }

    /// Puts `deduction` into words, and applies it to `board`.
    pub(super) fn take(
        &mut self,
        board: &mut Board,
        deduction: &Deduction,
        watch: &mut Watch,
    ) -> Result<Step> {
        let step = self.chains.step(board, deduction, watch)?;
        deduction.apply(board);
        Ok(step)
    }
}
