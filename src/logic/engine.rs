//! The order of the techniques, and the choice of the next step.

use std::ops::ControlFlow::{self, Break};

use super::Technique::{self, *};
use super::board::{Board, Candidates};
use super::chains::{Chains, Method};
use super::deduction::{Deduction, Sink};
use super::patterns::{aligned, bug, fish, intersections, loops, sets, singles, wings};
use super::scope::Scope;
use super::{Difficulty, Step};
use crate::Result;
use crate::run::Watch;

pub(super) enum Finder {
    Pattern(fn(&Board, Sink) -> ControlFlow<()>),
    /// A pattern that lies within one house or one digit.
    Local(fn(&Board, Scope, Sink) -> ControlFlow<()>),
    Chain(Method),
}

/// The rows of the scale, each under its easiest technique. A step comes from the first row that
/// has one, even if a later row has a step that rates lower.
pub(super) const ROWS: [(Technique, Finder); 31] = {
    use Finder::{Chain, Local, Pattern};
    [
        (LastCell, Pattern(singles::last_cells)),
        (HiddenSingle, Pattern(singles::hidden)),
        (DirectPointing, Local(intersections::direct)),
        (DirectHiddenPair, Local(|board, scope, sink| sets::direct_hidden(board, scope, 2, sink))),
        (NakedSingle, Pattern(singles::naked)),
        (
            DirectHiddenTriple,
            Local(|board, scope, sink| sets::direct_hidden(board, scope, 3, sink)),
        ),
        (Pointing, Local(intersections::find)),
        (NakedPair, Local(|board, scope, sink| sets::naked(board, scope, 2, sink))),
        (XWing, Local(|board, scope, sink| fish::find(board, scope, 2, sink))),
        (HiddenPair, Local(|board, scope, sink| sets::hidden(board, scope, 2, sink))),
        (NakedTriple, Local(|board, scope, sink| sets::naked(board, scope, 3, sink))),
        (Swordfish, Local(|board, scope, sink| fish::find(board, scope, 3, sink))),
        (HiddenTriple, Local(|board, scope, sink| sets::hidden(board, scope, 3, sink))),
        (XyWing, Pattern(|board, sink| wings::find(board, 2, sink))),
        (XyzWing, Pattern(|board, sink| wings::find(board, 3, sink))),
        (UniqueRectangle, Pattern(loops::easiest)),
        (NakedQuad, Local(|board, scope, sink| sets::naked(board, scope, 4, sink))),
        (Jellyfish, Local(|board, scope, sink| fish::find(board, scope, 4, sink))),
        (HiddenQuad, Local(|board, scope, sink| sets::hidden(board, scope, 4, sink))),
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
    /// The latest step, which is large enough to be worth not copying.
    found: Option<Deduction>,
    /// The candidates when a local pattern was last looked for.
    seen: Candidates,
    /// For each row, what has changed up to then since the row last came up empty.
    unsearched: [Scope; ROWS.len()],
}

impl Engine {
    /// The next step, or `None` if the board is full or that step would rate above `cap`.
    pub(super) fn next(
        &mut self,
        board: &Board,
        cap: Difficulty,
        watch: &mut Watch,
    ) -> Result<Option<&Deduction>> {
        if board.is_full() {
            return Ok(None);
        }
        self.found = None;
        for (row, (easiest, finder)) in ROWS.iter().enumerate() {
            if matches!(finder, Finder::Local(_)) {
                self.note_changes(board);
            }
            let keep_first = &mut |deduction: &Deduction| {
                self.found = Some(*deduction);
                Break(())
            };
            match finder {
                _ if easiest.difficulty() > cap => return Ok(None),
                Finder::Pattern(find) => _ = find(board, keep_first),
                Finder::Local(find) => {
                    if find(board, self.unsearched[row], keep_first).is_continue() {
                        self.unsearched[row] = Scope::default();
                    }
                }
                Finder::Chain(method) => self.found = self.chains.easiest(board, *method, watch)?,
            }
            if self.found.is_some() {
                break;
            }
        }
        if self.found.is_none() {
            self.found = singles::brute_force(board);
        }
        Ok(self.found.as_ref().filter(|found| found.difficulty <= cap))
    }

    fn note_changes(&mut self, board: &Board) {
        if !self.seen.iter().eq(board.candidates()) {
            let changed = Scope::between(&self.seen, board.candidates());
            self.unsearched.iter_mut().for_each(|scope| scope.add(changed));
            self.seen = *board.candidates();
        }
    }

    /// Puts `deduction` into words, and applies it to `board`.
    #[inline(never)]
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
