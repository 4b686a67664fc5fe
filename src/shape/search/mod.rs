//! The one search for all shapes: clause learning over an exact cover.
//!
//! | File | Job |
//! |---|---|
//! | `cover` | the board as candidates, and groups that hold exactly one |
//! | `literal`, `trail` | what is assumed, and what the groups make of it |
//! | `clauses`, `learn` | what each dead end teaches |
//! | `guess` | what to try next |
//!
//! To go on after a solution, the search *flips* its last decision: it assumes the opposite, on a
//! level that no jump back or restart may undo. So each solution is met once, none is remembered,
//! and learned clauses stay true of all of them and can be forgotten at any time.

mod clauses;
mod cover;
mod guess;
mod learn;
mod literal;
mod trail;

use clauses::Clauses;
use cover::Cover;
pub(super) use cover::Placement;
use guess::Guesser;
use learn::Learner;
use literal::Reason;
use trail::Trail;

use super::Board;
use crate::run::Watch;
use crate::{Result, memory};

/// The conflicts before the first restart. Easy boards are done by then, and never pay for beliefs.
const FIRST_RUN: u64 = 32;
/// The conflicts between later restarts, which is multiplied by 1, 1, 2, 1, 1, 2, 4 and so on.
const RUN_UNIT: u64 = 100;
/// How many clauses are learned between two thinnings: at first, and at most.
const CLAUSE_ALLOWANCE: (usize, usize) = (300, 5000);
/// Decisions and conflicts between two looks at the watch.
const STEPS_PER_CHECK: u32 = 32;

/// Where a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// At a solution that it has not met before.
    Solution,
    /// There are no more.
    Exhausted,
    /// It has met as many conflicts as it was allowed.
    Undecided,
}

pub(super) struct Search {
    trail: Trail,
    clauses: Clauses,
    learner: Learner,
    guesser: Guesser,
    /// The levels that open with a flipped decision, lowest first.
    flipped: Vec<u32>,
    at_solution: bool,
    steps: u32,
    /// How many clauses the last thinning left.
    clauses_kept: usize,
}

impl Search {
    /// A search for the solutions of a board whose givens do not clash, but for those that hold
    /// `banned`. It tries first what has high `prior_odds`, which lie between 0.01 and 100.
    pub(super) fn new(
        board: &Board,
        banned: Option<Placement>,
        prior_odds: impl FnMut(&Placement) -> f32,
    ) -> Result<Self> {
        let trail = Trail::new(Cover::new(board, banned)?)?;
        let candidates = trail.cover.candidates();
        Ok(Self {
            clauses: Clauses::new(),
            learner: Learner::new(candidates)?,
            guesser: Guesser::new(&trail, prior_odds)?,
            flipped: memory::with_capacity(candidates)?,
            at_solution: false,
            steps: 0,
            clauses_kept: 0,
            trail,
        })
    }

    /// Writes the solution at which the search stands over the board that it began with.
    pub(super) fn fill(&self, board: &mut Board) {
        let cells = board.cells_mut();
        for literal in self.trail.literals.iter().filter(|literal| literal.is_placed()) {
            let Placement { cell, value } = self.trail.cover.placements[literal.candidate()];
            cells[usize::from(cell)] = value;
        }
    }

    /// Goes on to the next solution. Only [`Outcome::Solution`] leaves it fit to go on again.
    ///
    /// Restarts and the room for clauses begin afresh each time, so that the millionth solution
    /// costs no more time or memory than the second.
    pub(super) fn next(&mut self, most_conflicts: u64, watch: &mut Watch) -> Result<Outcome> {
        if std::mem::take(&mut self.at_solution) && !self.flip() {
            return Ok(Outcome::Exhausted);
        }
        let (mut conflicts, mut restarts, mut next_restart) = (0, 0, FIRST_RUN);
        let mut beliefs_are_due = false;
        loop {
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                watch.check()?;
            }
            if let Some(conflict) = self.clauses.propagate(&mut self.trail)? {
                conflicts += 1;
                if self.trail.level() > self.floor() {
                    self.learn(conflict)?;
                } else if !self.flip() {
                    return Ok(Outcome::Exhausted);
                }
            } else if self.trail.is_full() {
                self.at_solution = true;
                return Ok(Outcome::Solution);
            } else if conflicts >= most_conflicts {
                return Ok(Outcome::Undecided);
            } else if conflicts >= next_restart {
                restarts += 1;
                next_restart = conflicts + RUN_UNIT * luby(restarts);
                self.undo(self.floor());
                beliefs_are_due = true;
            } else {
                if std::mem::take(&mut beliefs_are_due) {
                    self.guesser.weigh(&self.trail, watch)?;
                }
                self.thin_clauses(conflicts)?;
                self.trail.decide(self.guesser.choose(&self.trail));
            }
        }
    }

    /// The level of the last flipped decision, below which the search may not jump.
    fn floor(&self) -> u32 {
        self.flipped.last().copied().unwrap_or(0)
    }

    fn undo(&mut self, level: u32) {
        self.trail.undo(level);
        self.clauses.rewind(&self.trail);
    }

    /// Leaves the current level for good, by flipping the last decision that is not yet flipped.
    /// False if there is none.
    fn flip(&mut self) -> bool {
        let mut level = self.trail.level();
        while self.flipped.pop_if(|flipped| *flipped == level).is_some() {
            level -= 1;
        }
        if level > 0 {
            let decision = self.trail.decision(level);
            self.undo(level - 1);
            self.trail.decide(!decision);
            self.flipped.push(level);
        }
        level > 0
    }

    /// Learns a clause from a conflict above the floor, and jumps back to where it forces a literal.
    fn learn(&mut self, conflict: Reason) -> Result<()> {
        let lesson = self.learner.learn(conflict, &self.trail, &mut self.clauses);
        self.guesser.blame(conflict, &self.learner.involved, &self.trail);
        self.undo(lesson.level.max(self.floor()));
        let reason = match &self.learner.clause[..] {
            [_] => Reason::Decision,
            clause => Reason::Clause(self.clauses.add(clause, lesson.glue, &self.trail)?),
        };
        self.trail.assign(self.learner.clause[0], reason);
        Ok(())
    }

    /// Forgets clauses when there are too many. A search that has met more `conflicts` keeps more.
    fn thin_clauses(&mut self, conflicts: u64) -> Result<()> {
        let (least, most) = CLAUSE_ALLOWANCE;
        let learned = self.clauses.count() - self.clauses_kept;
        if learned > least && learned >= (least + 8 * conflicts.isqrt() as usize).min(most) {
            self.clauses.thin(&mut self.trail)?;
            self.clauses_kept = self.clauses.count();
        }
        Ok(())
    }
}

/// Term `index`, from 1, of Luby's sequence: 1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8…
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
