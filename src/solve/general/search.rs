//! The main loop of the search.
//!
//! To go on after a solution, the search *flips* its last decision: it assumes the opposite, on a
//! level that no jump back or restart may undo. So each solution is met once, none is remembered,
//! and learned clauses stay true of all of them and can be forgotten at any time.

use super::clauses::Clauses;
use super::cover::{Cover, Placement};
use super::guess::Guesser;
use super::learn::Learner;
use super::literal::{Literal, Reason};
use super::schedule::Schedule;
use super::trail::Trail;
use super::{matching, walk};
use crate::model::Board;
use crate::random::Random;
use crate::run::Watch;
use crate::{Error, Result, memory};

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
    /// The givens and singles, and the last solution that was asked for.
    board: Board,
    trail: Trail,
    clauses: Clauses,
    learner: Learner,
    guesser: Guesser,
    /// The levels that open with a flipped decision, lowest first.
    flipped: Vec<u32>,
    at_solution: bool,
    steps: u32,
}

impl Search {
    /// A search for the solutions of a board whose givens do not clash, but for those that hold
    /// `banned`.
    pub(super) fn new(board: &Board, banned: Option<Placement>) -> Result<Self> {
        let mut board = board.clone();
        let trail = Trail::new(Cover::new(&mut board, banned)?)?;
        let candidates = trail.cover.candidates();
        Ok(Self {
            clauses: Clauses::new(candidates)?,
            learner: Learner::new(candidates)?,
            guesser: Guesser::new(&trail)?,
            flipped: memory::with_capacity(candidates)?,
            at_solution: false,
            steps: 0,
            trail,
            board,
        })
    }

    /// Makes a new search try first what has high odds, which lie between 0.01 and 100.
    pub(super) fn prefer(&mut self, odds_of: impl FnMut(&Placement) -> f32) {
        self.guesser.set_odds(&self.trail, odds_of);
    }

    /// The solution at which the search stands.
    pub(super) fn solution(&mut self) -> &Board {
        let cells = self.board.cells_mut();
        for literal in self.trail.literals.iter().filter(|literal| literal.is_placed()) {
            let Placement { cell, value } = self.trail.cover.placements[literal.candidate()];
            cells[usize::from(cell)] = value;
        }
        &self.board
    }

    /// Goes on to the next solution, however long that takes. False if there is none.
    pub(super) fn advance(&mut self, watch: &mut Watch) -> Result<bool> {
        Ok(self.next(u64::MAX, watch)? == Outcome::Solution)
    }

    /// The next solution, or [`Error::NoSolution`].
    pub(super) fn solve(&mut self, watch: &mut Watch) -> Result<Board> {
        if self.advance(watch)? { Ok(self.solution().clone()) } else { Err(Error::NoSolution) }
    }

    /// Goes on to the next solution. Only [`Outcome::Solution`] leaves it fit to go on again.
    ///
    /// The schedule begins afresh each time, so that the millionth solution costs no more time or
    /// memory than the second.
    pub(super) fn next(&mut self, most_conflicts: u64, watch: &mut Watch) -> Result<Outcome> {
        if std::mem::take(&mut self.at_solution) && !self.flip() {
            return Ok(Outcome::Exhausted);
        }
        let (mut schedule, mut restarted) = (Schedule::new(), None);
        loop {
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                watch.check()?;
            }
            if let Some(conflict) = self.clauses.propagate(&mut self.trail)? {
                schedule.conflicts += 1;
                if self.trail.level() > self.floor() {
                    self.learn(conflict)?;
                } else if !self.flip() {
                    return Ok(Outcome::Exhausted);
                }
            } else if self.trail.is_full() {
                self.at_solution = true;
                return Ok(Outcome::Solution);
            } else if schedule.conflicts >= most_conflicts {
                return Ok(Outcome::Undecided);
            } else if let Some(restart) = schedule.take_restart() {
                self.undo(self.floor());
                if restart.matching {
                    self.strike_unmatched()?;
                }
                // The rest waits until that has been propagated.
                restarted = Some(restart);
            } else if let Some(restart) = restarted.take() {
                self.guesser.weigh(&self.trail, watch)?;
                if let Some(steps) = restart.walk_steps {
                    self.walk(steps, watch)?;
                }
            } else {
                if schedule.are_too_many(self.clauses.new_count()) {
                    self.clauses.thin(&mut self.trail)?;
                }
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
            clause => Reason::Clause(self.clauses.add(clause, lesson.glue)?),
        };
        self.trail.assign(self.learner.clause[0], reason);
        Ok(())
    }

    /// Strikes out what no house has room for. It needs no reason, since no conflict on the floor
    /// is learned from.
    fn strike_unmatched(&mut self) -> Result<()> {
        for candidate in matching::unmatched(&self.trail, self.board.shape())? {
            self.trail.assign(Literal::struck(candidate), Reason::Decision);
        }
        Ok(())
    }

    /// Tries a random walk. If that finds a solution, it is put on the trail as if by good guesses.
    fn walk(&mut self, steps: u32, watch: &mut Watch) -> Result<()> {
        let random = Random::new(self.guesser.fingerprint(), 0);
        let Some(holders) = walk::walk(&self.trail, steps, random, watch)? else { return Ok(()) };
        for (group, holder) in holders.into_iter().enumerate() {
            if self.trail.open_members(group) != 0 {
                self.trail.decide(Literal::placed(holder));
                let conflict = self.clauses.propagate(&mut self.trail)?;
                assert!(conflict.is_none(), "a solution meets every group and clause");
            }
        }
        Ok(())
    }
}
