//! The kinds of chain, and the search for the shortest.

use std::ops::ControlFlow::{self, Break, Continue};

use super::chain::Chain;
use super::network::{Allowed, Network};
use super::screen::Screen;
use super::trace::Trace;
use crate::logic::deduction::{Context, Deduction, Sink};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::technique::Technique::{self, *};
use crate::model::Result;

pub(in crate::logic) struct Kind {
    allowed: Allowed,
    min_length: usize,
    max_length: usize,
    open: Technique,
    /// What it is called if it closes, unless it is then used as an open chain all the same.
    closed: Option<Technique>,
}

/// Longer than any shortest chain that a board has been seen to need.
const MAX_LENGTH: usize = 40;

const ONE_DIGIT: Allowed =
    Allowed { houses: true, groups: false, max_set_cells: 0, cell_mates: false };
const BIVALUE_CELLS: Allowed = Allowed { houses: false, max_set_cells: 1, ..ONE_DIGIT };
const PLAIN: Allowed = Allowed { max_set_cells: 1, cell_mates: true, ..ONE_DIGIT };
const GROUPED: Allowed = Allowed { groups: true, ..PLAIN };
const SETS: Allowed = Allowed { max_set_cells: usize::MAX, ..BIVALUE_CELLS };
const EVERYTHING: Allowed = Allowed { max_set_cells: usize::MAX, ..GROUPED };

impl Kind {
    pub(in crate::logic) const X: Self = Self::new(ONE_DIGIT, 2, XChain, Some(XCycle));
    pub(in crate::logic) const XY: Self = Self::new(BIVALUE_CELLS, 3, XyChain, Some(XyLoop));
    pub(in crate::logic) const AIC: Self = Self::new(PLAIN, 2, Aic, Some(AicLoop));
    pub(in crate::logic) const GROUPED: Self =
        Self::new(GROUPED, 2, GroupedAic, Some(GroupedAicLoop));
    pub(in crate::logic) const THREE_SETS: Self =
        Self { max_length: 3, ..Self::new(SETS, 3, AlsXyWing, None) };
    pub(in crate::logic) const MORE_SETS: Self = Self::new(SETS, 4, AlsChain, None);
    pub(in crate::logic) const WITH_SETS: Self = Self::new(EVERYTHING, 2, AlsAic, Some(AlsAic));

    const fn new(
        allowed: Allowed,
        min_length: usize,
        open: Technique,
        closed: Option<Technique>,
    ) -> Self {
        Self { allowed, min_length, max_length: MAX_LENGTH, open, closed }
    }

    /// Finds its chains by length. It passes over one that removes only what a shorter chain from
    /// the same term does.
    pub(in crate::logic) fn find<L: Layout>(
        &self,
        grid: &PencilGrid<L>,
        context: &mut Context,
        sink: Sink<L>,
    ) -> Result<ControlFlow<()>> {
        let network = Network::new(grid, self.allowed, context.watch)?;
        let mut screen = Screen::new(grid, &network, self.allowed.cell_mates)?;
        let mut trace = Trace::default();
        for length in 1..=self.max_length {
            context.watch.check()?;
            let counts = length >= self.min_length;
            if (context.is_enough)() || !screen.lengthen(&network, counts) {
                break;
            }
            for start in screen.ends().filter(|_| counts) {
                context.watch.check()?;
                for end in trace.follow(&network, start, length, self.min_length)? {
                    if screen.shares_victim(start, trace.term(end)) {
                        let closes = network.weak.of(start).any(|term| term == trace.term(end));
                        let is_loop = closes && self.closed.is_some();
                        let chain = Chain { links: trace.links(&network, end), is_loop }.joined();
                        if self.offer(grid, &chain, sink).is_break() {
                            return Ok(Break(()));
                        }
                    }
                }
            }
        }
        Ok(Continue(()))
    }

    fn offer<L: Layout>(
        &self,
        grid: &PencilGrid<L>,
        chain: &Chain<L::Cells>,
        sink: Sink<L>,
    ) -> ControlFlow<()> {
        let is_of_simpler_kind = match self.allowed {
            Allowed { max_set_cells: 2.., .. } => chain.large_sets().next().is_none(),
            Allowed { groups: true, .. } => !chain.links.iter().any(|link| link.has_group()),
            _ => false,
        };
        let [start, end] = chain.ends();
        let deduction = match self.closed {
            _ if is_of_simpler_kind => return Continue(()),
            None if chain.is_loop => return Continue(()),
            None => Deduction::removing(self.open, chain.victims_of_end_sets(grid)),
            Some(closed) if chain.is_loop => Deduction::removing(closed, chain.victims(grid)),
            _ if start == end && !start.is_group() => {
                Deduction::placing(self.open, start.cells.first(), start.digit)
            }
            _ => Deduction::removing(self.open, chain.victims(grid)),
        };
        deduction.offer(chain, sink)
    }
}
