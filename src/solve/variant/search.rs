//! The search as a whole: when it adds implied sums and starts afresh, and how it still gives each
//! solution once. All is measured in steps, never by the clock, so results are the same everywhere.

use super::masks::Masks;
use super::network::Network;
use super::tree::Tree;
use super::{implied, threads};
use crate::model::primitives::Primitives;
use crate::model::{Board, Digits, Result, digit_bit};
use crate::run::Watch;
use crate::solve::outcome::Outcome;
use crate::solve::tally::Tally;

/// The steps before each restart. The first adds the implied sums, which easy boards do without.
const RESTARTS: [u64; 2] = [40, 300];

/// With this many solutions known, it restarts no more, and so needs to remember no more.
const MAX_KNOWN: usize = 16;

/// The steps after which a count is worth more threads.
const THREADS_AFTER: u64 = 2048;

pub(crate) struct Search<'a> {
    primitives: &'a Primitives,
    root: Masks,
    tree: Tree<'a>,
    restarts: &'static [u64],
    /// The solutions given so far that may be met again.
    known: Vec<Box<[u8]>>,
    solution: Board,
}

impl<'a> Search<'a> {
    /// A search on a board of at most 16×16, whose shape has these `primitives`.
    pub(crate) fn new(
        board: &Board,
        primitives: &'a Primitives,
        banned: Option<(usize, u8)>,
    ) -> Result<Box<Self>> {
        let mut root = Masks::new(&board.to_marks()?);
        for restriction in &primitives.restrictions {
            root[restriction.cell as u8] &= restriction.allowed as Digits;
        }
        if let Some((cell, digit)) = banned {
            root.0[cell] &= !digit_bit(digit);
        }
        let mut tree = Tree::new(Network::new(primitives)?, board.cells().len());
        tree.start(&root)?;
        let solution = Board::empty(board.shape());
        Ok(Box::new(Self {
            primitives,
            root,
            tree,
            restarts: &RESTARTS,
            known: Vec::new(),
            solution,
        }))
    }

    /// Makes a new search try first, in each cell, the digit that `digit_of` gives.
    pub(crate) fn prefer(&mut self, mut digit_of: impl FnMut(usize) -> u8) {
        for cell in 0..self.solution.cells().len() {
            self.tree.brancher.first_symbols.0[cell] = digit_of(cell) - 1;
        }
    }

    /// The solution at which the search stands.
    pub(crate) fn solution(&self) -> &Board {
        &self.solution
    }

    /// Goes on to the next solution, or until it has taken `max_steps` in all.
    pub(crate) fn next(&mut self, max_steps: u64, watch: &mut Watch) -> Result<Outcome> {
        loop {
            let restart = self.restarts.first().copied().unwrap_or(u64::MAX);
            match self.tree.next(restart.min(max_steps), watch)? {
                Outcome::Solution => {
                    self.tree.write_solution(self.solution.cells_mut());
                    if self.is_new() {
                        return Ok(Outcome::Solution);
                    }
                }
                Outcome::Undecided if restart < max_steps => self.restart()?,
                outcome => return Ok(outcome),
            }
        }
    }

    /// Whether the solution at hand is met for the first time.
    fn is_new(&mut self) -> bool {
        let cells = self.solution.cells();
        if self.known.iter().any(|known| **known == *cells) {
            return false;
        }
        if !self.restarts.is_empty() {
            self.known.push(cells.into());
        }
        if self.known.len() == MAX_KNOWN {
            self.restarts = &[];
        }
        true
    }

    fn restart(&mut self) -> Result<()> {
        if self.restarts.len() == RESTARTS.len() && self.tree.propagate(&mut self.root) {
            implied::add(&mut self.tree.network, self.primitives, &self.root);
        }
        self.restarts = &self.restarts[1..];
        self.tree.start(&self.root)
    }

    /// Counts the solutions that are left, until `tally` is full.
    pub(crate) fn count(&mut self, tally: &Tally, watch: &mut Watch) -> Result<()> {
        let mut max_steps = THREADS_AFTER;
        while !tally.is_full() {
            match self.next(max_steps, watch)? {
                Outcome::Solution => tally.add(1, watch),
                Outcome::Exhausted => break,
                Outcome::Undecided if watch.threads_for(usize::MAX) == 1 => max_steps = u64::MAX,
                Outcome::Undecided => {
                    return threads::count(&mut self.tree, &self.known, tally, watch);
                }
            }
        }
        Ok(())
    }
}
