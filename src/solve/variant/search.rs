//! The search as a whole: when it adds implied sums, starts afresh, and lets clause learning have a
//! turn. All is measured in steps and conflicts, never by the clock, so results are the same on
//! every machine.

use super::known::Known;
use super::masks::Masks;
use super::network::Network;
use super::tree::{Pending, Tree};
use super::{implied, parity, threads};
use crate::model::primitives::Primitives;
use crate::model::{Board, Constraint, Digits, NO_REGION, Result, Shape, digit_bit};
use crate::run::Watch;
use crate::solve::general;
use crate::solve::outcome::Outcome;
use crate::solve::tally::Tally;

/// The steps after which the implied sums are added. Easy boards do without them.
const IMPLIED_AFTER: u64 = 32;
/// The steps after which it starts afresh, with the weights that it has learned.
const RESTART_AFTER: u64 = 256;
/// The steps before the first turn of clause learning. Each further one comes after twice as many.
const LEARNING_AFTER: u64 = 4096;

/// The steps of the tree for each conflict of clause learning: on a board of boxes up to 9×9, where
/// that is a few percent of the time, and on any other, where it is half.
const STEPS_PER_CONFLICT: (u64, u64) = (256, 4);

/// The steps after which a count is worth more threads.
const THREADS_AFTER: u64 = 2048;

pub(crate) struct Search<'a> {
    primitives: &'a Primitives,
    root: Masks,
    tree: Tree<'a>,
    /// The steps of the tree at which its turn ends.
    turn_end: u64,
    learner: Option<general::Search>,
    is_learning: bool,
    known: Known,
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
        let mut tree =
            Tree::new(Network::new(primitives, board.shape().box_size())?, board.cells().len());
        let is_sandwich = |rule: &Constraint| matches!(rule, Constraint::Sandwich { .. });
        if board.shape().constraints().iter().any(is_sandwich) {
            tree.brancher.key_digits = digit_bit(1) | digit_bit(primitives.size() as u8);
        }
        tree.start(&root)?;
        let solution = Board::empty(board.shape());
        Ok(Box::new(Self {
            primitives,
            root,
            tree,
            turn_end: IMPLIED_AFTER,
            learner: None,
            is_learning: false,
            known: Known::default(),
            solution,
        }))
    }

    /// Makes a new search try first, in each cell, the digit that `digit_of` gives.
    pub(crate) fn prefer_digits(&mut self, mut digit_of: impl FnMut(usize) -> u8) {
        for cell in 0..self.solution.cells().len() {
            self.tree.brancher.first_symbols.0[cell] = digit_of(cell) - 1;
        }
    }

    /// The solution at which the search stands.
    pub(crate) fn solution(&self) -> &Board {
        &self.solution
    }

    /// Goes on to the next solution, or until the tree has taken `max_steps` in all.
    pub(crate) fn next(&mut self, max_steps: u64, watch: &mut Watch) -> Result<Outcome> {
        loop {
            match self.go_on(max_steps, watch)? {
                Outcome::Solution if !self.known.is_new(self.solution.cells()) => {}
                Outcome::Undecided if self.is_learning || self.turn_end() < max_steps => {
                    self.end_turn()?;
                }
                outcome => return Ok(outcome),
            }
        }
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
                    let turn_end = self.turn_end();
                    threads::count(&mut self.tree, turn_end, &self.known, tally, watch)?;
                    max_steps = self.tree.steps;
                    if !self.known.is_full() && self.tree.pending.len() > 0 {
                        self.end_turn()?;
                    }
                }
            }
        }
        Ok(())
    }

    fn turn_end(&self) -> u64 {
        if self.known.is_full() { u64::MAX } else { self.turn_end }
    }

    /// Runs the search whose turn it is, to a solution or to the end of its turn.
    fn go_on(&mut self, max_steps: u64, watch: &mut Watch) -> Result<Outcome> {
        let turn_end = self.turn_end();
        let Some(learner) = self.learner.as_mut().filter(|_| self.is_learning) else {
            let outcome = self.tree.next(turn_end.min(max_steps), watch)?;
            self.tree.write_solution(self.solution.cells_mut());
            return Ok(outcome);
        };
        let (small, other) = STEPS_PER_CONFLICT;
        let steps_per_conflict = if is_small(self.solution.shape()) { small } else { other };
        let outcome = learner.next(turn_end / steps_per_conflict, watch)?;
        if outcome == Outcome::Solution {
            self.solution.cells_mut().copy_from_slice(learner.solution().cells());
        }
        Ok(outcome)
    }

    fn end_turn(&mut self) -> Result<()> {
        let shape = self.solution.shape();
        let can_learn = !(shape.regions().contains(&NO_REGION) || self.tree.network.is_slow());
        match self.turn_end {
            IMPLIED_AFTER => {
                if self.tree.propagate(&mut self.root) {
                    implied::add(&mut self.tree.network, self.primitives, &self.root);
                }
                self.turn_end = RESTART_AFTER;
                self.tree.start(&self.root)?;
            }
            RESTART_AFTER => {
                self.turn_end = LEARNING_AFTER;
                self.tree.start(&self.root)?;
            }
            _ if self.is_learning || !can_learn => {
                self.is_learning = false;
                self.turn_end *= 2;
            }
            LEARNING_AFTER if parity::is_unsolvable(self.primitives, &self.root) => {
                self.tree.pending = Pending::default();
            }
            _ => {
                if self.learner.is_none() {
                    let marks = Board::from_marks(shape, &self.root.0[..shape.cell_count()])?;
                    let learner = self.learner.insert(general::Search::new(&marks, None)?);
                    let first_symbols = &self.tree.brancher.first_symbols;
                    learner.prefer_digits(|cell| first_symbols.0[cell] + 1);
                }
                self.is_learning = true;
            }
        }
        Ok(())
    }
}

/// Whether `shape` has boxes and is at most 9×9. On any other, a plain tree may go badly astray.
pub(crate) fn is_small(shape: &Shape) -> bool {
    shape.size() <= 9 && shape.box_size().is_some()
}
