//! The search's main loop: propagate, learn from each conflict, backjump, restart and decide.
//!
//! To go on after a solution, the search *flips* its last decision: it assumes the opposite, on a
//! level that no backjump or restart may undo. So each solution is met once, none is remembered,
//! and learned clauses stay true of all of them and can be forgotten at any time.

use std::cmp::Reverse;

use super::branch::Brancher;
use super::clauses::Clauses;
use super::cover::Cover;
use super::encode::{Encoder, is_encoded};
use super::learn::Learner;
use super::literal::{Literal, Placement, Reason};
use super::schedule::{Restart, Schedule};
use super::singles::Remainder;
use super::trail::Trail;
use super::{lazy, leftovers, matching, parity, templates, walk};
use crate::memory;
use crate::model::{Board, Error, Result};
use crate::random::Random;
use crate::run::Watch;
use crate::solve::outcome::Outcome;

/// Decisions and conflicts between two looks at the watch.
const STEPS_PER_CHECK: u32 = 32;

pub(crate) struct Search {
    /// The givens and singles, and the last solution that was asked for.
    board: Board,
    trail: Trail,
    clauses: Clauses,
    learner: Learner,
    brancher: Brancher,
    /// The levels that open with a flipped decision, lowest first.
    flipped: Vec<u32>,
    /// Whether the current level has no more solutions to give.
    is_level_done: bool,
    /// Whether parity has been checked and the leftovers added, which is done only once.
    has_leftovers: bool,
    has_lazy_rules: bool,
    pub(super) schedule: Schedule,
    steps: u32,
}

impl Search {
    /// A search for the solutions of a board whose givens do not clash, but for those that have
    /// the `banned` digit in its cell. The board's marks must hold any restrictions.
    pub(crate) fn new(board: &Board, banned: Option<(usize, u8)>) -> Result<Self> {
        let primitives = board.shape().primitives();
        let banned = banned.map(|(cell, value)| Placement { cell: cell as u16, value });
        // A solution has no pencil marks.
        let mut filled =
            board.marks().map_or_else(|| board.clone(), |_| Board::empty(board.shape()));
        let remainder =
            Remainder::after_singles(filled.cells_mut(), board.marks(), banned, &primitives)?;
        let encoded = primitives.groups.iter().filter(|group| is_encoded(group, &primitives));
        let set_counts: Vec<_> = encoded.map(|group| group.sets.len()).collect();
        let trail = Trail::new(Cover::new(&remainder, &set_counts)?)?;
        let candidates = trail.cover.candidates();
        let mut search = Self {
            board: filled,
            clauses: Clauses::new(candidates)?,
            learner: Learner::new(candidates)?,
            brancher: Brancher::new(&trail)?,
            trail,
            flipped: memory::with_capacity(candidates)?,
            is_level_done: false,
            has_leftovers: false,
            has_lazy_rules: lazy::has_any(&primitives),
            schedule: Schedule::new(),
            steps: 0,
        };
        if !(primitives.differences.is_empty() && primitives.relations.is_empty()) {
            search.require(|encoder| encoder.pairs(&primitives))?;
        }
        if !set_counts.is_empty() {
            search.require(|encoder| encoder.groups(&primitives))?;
        }
        Ok(search)
    }

    /// Makes a new search try first what has high odds, which lie between 0.01 and 100.
    pub(crate) fn prefer(&mut self, odds_of: impl FnMut(&Placement) -> f32) {
        self.brancher.set_odds(&self.trail, odds_of);
    }

    /// Makes a new search try first, in each cell, the digit that `digit_of` gives.
    pub(crate) fn prefer_digits(&mut self, digit_of: impl Fn(usize) -> u8) {
        self.prefer(|at| if digit_of(at.cell.into()) == at.value { 8.0 } else { 1.0 });
    }

    /// The solution at which the search stands.
    pub(crate) fn solution(&mut self) -> &Board {
        let cells = self.board.cells_mut();
        for group in 0..self.trail.cover.cells {
            let candidate = self.trail.last_member(group);
            let Placement { cell, value } = self.trail.cover.placements[usize::from(candidate)];
            cells[usize::from(cell)] = value;
        }
        &self.board
    }

    /// Goes on to the next solution, or until it has met `max_conflicts` since the last.
    ///
    /// The schedule begins afresh after each solution, so that the millionth costs no more time or
    /// memory than the second.
    pub(crate) fn next(&mut self, max_conflicts: u64, watch: &mut Watch) -> Result<Outcome> {
        let mut restarted = None;
        loop {
            if std::mem::take(&mut self.is_level_done) && !self.flip() {
                return Ok(Outcome::Exhausted);
            }
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                watch.check()?;
            }
            if let Some(conflict) = self.clauses.propagate(&mut self.trail)? {
                self.schedule.conflicts += 1;
                if self.trail.level() > self.floor() {
                    self.learn(conflict)?;
                } else {
                    self.is_level_done = true;
                }
            } else if let Some(clause) = self.broken_clause() {
                self.schedule.conflicts += 1;
                self.learn_lazily(clause)?;
            } else if self.trail.is_complete() {
                self.is_level_done = true;
                self.schedule = Schedule::new();
                return Ok(Outcome::Solution);
            } else if self.schedule.conflicts >= max_conflicts {
                return Ok(Outcome::Undecided);
            } else if let Some(restart) = self.schedule.take_restart() {
                self.backtrack(self.floor());
                self.deduce(restart)?;
                // The rest waits until that has been propagated.
                restarted = Some(restart);
            } else if let Some(restart) = restarted.take() {
                self.look_ahead(restart, watch)?;
            } else {
                if self.schedule.are_too_many(self.clauses.new_count()) {
                    self.clauses.reduce(&mut self.trail)?;
                }
                self.trail.decide(self.brancher.choose(&self.trail));
            }
        }
    }

    /// The level of the last flipped decision, below which the search may not backjump.
    fn floor(&self) -> u32 {
        self.flipped.last().copied().unwrap_or(0)
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level);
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
            self.backtrack(level - 1);
            self.trail.decide(!decision);
            self.flipped.push(level);
        }
        level > 0
    }

    /// Learns a clause from a conflict above the floor, and backjumps to where it forces a literal.
    fn learn(&mut self, conflict: Reason) -> Result<()> {
        let backjump = self.learner.learn(conflict, &self.trail, &mut self.clauses);
        self.brancher.bump(conflict, &self.learner.involved, &self.trail);
        self.backtrack(backjump.level.max(self.floor()));
        let reason = match &self.learner.clause[..] {
            [_] => Reason::Decision,
            clause => Reason::Clause(self.clauses.add(clause, backjump.glue)?),
        };
        self.trail.assign(self.learner.clause[0], reason);
        Ok(())
    }

    fn broken_clause(&self) -> Option<Vec<Literal>> {
        let primitives = self.has_lazy_rules.then(|| self.board.shape().primitives())?;
        lazy::broken_clause(&primitives, self.board.cells(), &self.trail)
    }

    /// Learns from a new clause, all of whose literals are false, maybe since an earlier level.
    fn learn_lazily(&mut self, mut clause: Vec<Literal>) -> Result<()> {
        let level_of = |literal: &Literal| self.trail.origins[literal.candidate()].level;
        clause.sort_by_key(|literal| Reverse(level_of(literal)));
        let level = clause.first().map_or(0, level_of);
        if level <= self.floor() {
            self.backtrack(self.floor());
            self.is_level_done = true;
        } else if let [literal] = clause[..] {
            self.backtrack(self.floor());
            self.trail.assign(literal, Reason::Decision);
        } else {
            self.backtrack(level);
            let conflict = self.clauses.add(&clause, clause.len() as u16)?;
            self.learn(Reason::Clause(conflict))?;
        }
        Ok(())
    }

    /// Adds what only counting shows. That needs no reasons, since it is done on the floor, where
    /// no conflict is learned from.
    fn deduce(&mut self, restart: Restart) -> Result<()> {
        let shape = self.board.shape().clone();
        let primitives = shape.primitives();
        if restart.matching {
            for candidate in matching::unmatched(&self.trail, &primitives)? {
                self.trail.assign(Literal::eliminated(candidate), Reason::Decision);
            }
        }
        if restart.template_steps.is_some() && !std::mem::replace(&mut self.has_leftovers, true) {
            self.is_level_done = parity::is_unfillable(&primitives);
            for sides in leftovers::find(&primitives) {
                self.require(|encoder| encoder.leftovers(&sides))?;
            }
        }
        Ok(())
    }

    /// Renews the odds, and lets the other searches try from the floor. They know only the houses,
    /// so what they find is a plan for the next decisions, which the clauses may yet overrule.
    fn look_ahead(&mut self, restart: Restart, watch: &mut Watch) -> Result<()> {
        self.brancher.propagate_beliefs(&self.trail, watch)?;
        if let Some(steps) = restart.walk_steps {
            let random = Random::new(self.brancher.fingerprint(), 0);
            if let Some(plan) = walk::walk(&self.trail, steps, random, watch)? {
                self.brancher.follow(plan);
                return Ok(());
            }
        }
        if let Some(steps) = restart.template_steps {
            match templates::search(&self.trail, &self.board.shape().primitives(), steps, watch) {
                Ok(Some(plan)) => self.brancher.follow(plan),
                Ok(None) => self.is_level_done = true,
                Err(Error::Limit) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Adds the clauses that `write` gives, for good. To be called on the floor.
    fn require(&mut self, write: impl FnOnce(&mut Encoder) -> Result<()>) -> Result<()> {
        let mut encoder = Encoder::new(self.board.cells(), &mut self.trail, &mut self.clauses);
        write(&mut encoder)?;
        self.is_level_done |= encoder.has_failed;
        Ok(())
    }
}
