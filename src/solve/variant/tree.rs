//! The depth-first search, which copies the masks at each guess and so has nothing to undo.

use super::branch::{Brancher, Guess};
use super::masks::{LARGE, Masks, SMALL};
use super::network::Network;
use crate::model::{Digits, Result};
use crate::run::Watch;
use crate::solve::outcome::Outcome;

/// Boards that are propagated between two looks at the watch.
const STEPS_PER_CHECK: u64 = 32;

/// Boards that are still to be searched. No solution is in two of them.
#[derive(Clone, Default)]
pub(super) struct Pending {
    /// The masks of each, as they were when propagation ended, one board after another.
    masks: Vec<Digits>,
    branches: Vec<Branch>,
}

/// The ways in which a board is still to be narrowed.
#[derive(Clone, Copy)]
enum Branch {
    /// It has not been propagated yet.
    Root,
    /// By placing the digit, and then by ruling it out.
    Both(Guess),
    Without(Guess),
}

impl Pending {
    pub(super) fn len(&self) -> usize {
        self.branches.len()
    }

    #[inline(always)]
    fn push(&mut self, masks: &[Digits], branch: Branch) -> Result<()> {
        self.masks.try_reserve(masks.len())?;
        self.branches.try_reserve(1)?;
        self.masks.extend_from_slice(masks);
        self.branches.push(branch);
        Ok(())
    }

    /// Moves the last `count` boards, or as many as there are, to `other`.
    pub(super) fn give(&mut self, count: usize, other: &mut Self) -> Result<()> {
        let Some(width) = self.masks.len().checked_div(self.len()) else { return Ok(()) };
        let kept = self.len().saturating_sub(count);
        for (masks, branch) in
            self.masks[kept * width..].chunks(width).zip(self.branches.drain(kept..))
        {
            other.push(masks, branch)?;
        }
        self.masks.truncate(kept * width);
        Ok(())
    }
}

#[derive(Clone)]
pub(super) struct Tree<'a> {
    pub(super) network: Network<'a>,
    pub(super) brancher: Brancher,
    pub(super) pending: Pending,
    /// The board at hand, which is a solution when the search has stopped at one.
    masks: Masks,
    pub(super) cell_count: usize,
    /// How many boards it has propagated.
    pub(super) steps: u64,
}

impl<'a> Tree<'a> {
    /// A search with nothing pending.
    pub(super) fn new(network: Network<'a>, cell_count: usize) -> Self {
        let brancher = Brancher::new(&network);
        Self {
            network,
            brancher,
            pending: Pending::default(),
            masks: Masks::new(&[]),
            cell_count,
            steps: 0,
        }
    }

    fn is_small(&self) -> bool {
        self.cell_count <= 8 * SMALL
    }

    /// Drops what is pending, and starts from `root`.
    pub(super) fn start(&mut self, root: &Masks) -> Result<()> {
        let width = 8 * if self.is_small() { SMALL } else { LARGE };
        self.pending.masks.clear();
        self.pending.branches.clear();
        self.pending.masks.try_reserve(16 * width)?;
        self.pending.push(&root.0[..width], Branch::Root)
    }

    /// Narrows `root` as far as it can be without a guess. False if it has no solution.
    pub(super) fn propagate(&mut self, root: &mut Masks) -> bool {
        let seen = &mut root.unseen(self.cell_count);
        let result = match self.is_small() {
            true => self.network.propagate::<SMALL>(root, seen),
            false => self.network.propagate::<LARGE>(root, seen),
        };
        result.is_ok()
    }

    /// Writes the solution at which the search has stopped.
    pub(super) fn write_solution(&self, cells: &mut [u8]) {
        for (value, mask) in cells.iter_mut().zip(self.masks.0) {
            *value = mask.trailing_zeros() as u8 + 1;
        }
    }

    /// Goes on to the next solution, or until it has taken `max_steps` in all.
    pub(super) fn next(&mut self, max_steps: u64, watch: &mut Watch) -> Result<Outcome> {
        match self.is_small() {
            true => self.next_in::<SMALL>(max_steps, watch),
            false => self.next_in::<LARGE>(max_steps, watch),
        }
    }

    fn next_in<const V: usize>(&mut self, max_steps: u64, watch: &mut Watch) -> Result<Outcome> {
        let Self { network, brancher, pending, masks, .. } = self;
        let is_slow = network.is_slow();
        let mut before = masks.clone();
        let mut seen = masks.clone();
        while let Some(branch) = pending.branches.last_mut() {
            if self.steps >= max_steps {
                return Ok(Outcome::Undecided);
            }
            self.steps += 1;
            if is_slow || self.steps.is_multiple_of(STEPS_PER_CHECK) {
                watch.check()?;
            }

            let start = pending.masks.len() - 8 * V;
            for copy in [&mut *masks, &mut before, &mut seen] {
                copy.0[..8 * V].copy_from_slice(&pending.masks[start..][..8 * V]);
            }
            let (cell, kept) = match *branch {
                Branch::Root => {
                    seen = masks.unseen(self.cell_count);
                    (0, Digits::MAX)
                }
                Branch::Both(Guess { cell, digit }) => (cell, digit),
                Branch::Without(Guess { cell, digit }) => (cell, !digit),
            };
            masks[cell] &= kept;
            if let Branch::Both(guess) = *branch {
                *branch = Branch::Without(guess);
            } else {
                pending.branches.pop();
                pending.masks.truncate(start);
            }

            if let Err(failure) = network.propagate::<V>(masks, &mut seen) {
                brancher.blame::<V>(failure, cell, [&before, masks], network);
            } else if let Some(guess) = brancher.choose::<V>(masks, network) {
                pending.push(&masks.0[..8 * V], Branch::Both(guess))?;
            } else {
                return Ok(Outcome::Solution);
            }
        }
        Ok(Outcome::Exhausted)
    }
}
