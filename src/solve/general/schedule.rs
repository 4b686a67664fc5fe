//! When a search restarts, tries its costlier methods, and forgets clauses.
//!
//! All is measured in conflicts, never by the clock, so results are the same on every machine.

/// The conflicts before the first restart. Easy boards are done by then, and pay for nothing more.
const FIRST_RUN: u64 = 32;
/// The conflicts between later restarts, which is multiplied by 1, 1, 2, 1, 1, 2, 4 and so on.
const RUN_UNIT: u64 = 150;
/// The conflicts before the first random walk. Each further one comes after twice as many.
const FIRST_WALK: u64 = 512;
/// A walk's steps for each conflict so far, which give it about a fifth of the time.
const WALK_STEPS: u64 = 12;
/// The conflicts before a search turns to leftovers, parity and templates. Ordinary boards do not
/// get that far. Lowering it would change the puzzles that some seeds give on jigsaws.
pub(super) const HARD_CONFLICTS: u64 = 1 << 15;
/// The template search's steps for each conflict so far. It runs again whenever those double.
const TEMPLATE_STEPS: u64 = 4000;
/// How many clauses are learned between two reductions: at first, and at most.
const CLAUSE_ALLOWANCE: (usize, usize) = (300, 5000);

/// The effort spent on finding one solution.
pub(super) struct Schedule {
    pub(super) conflicts: u64,
    restarts: u64,
    next_restart: u64,
    next_walk: u64,
    next_templates: u64,
}

/// What to do at a restart, besides renewing the beliefs.
#[derive(Clone, Copy)]
pub(super) struct Restart {
    pub(super) matching: bool,
    pub(super) walk_steps: Option<u32>,
    /// Given only once the board has proved hard.
    pub(super) template_steps: Option<u64>,
}

impl Schedule {
    pub(super) const fn new() -> Self {
        Self {
            conflicts: 0,
            restarts: 0,
            next_restart: FIRST_RUN,
            next_walk: FIRST_WALK,
            next_templates: HARD_CONFLICTS,
        }
    }

    /// A schedule that takes any board for a hard one, and never walks.
    #[cfg(test)]
    pub(super) const fn hard_at_once() -> Self {
        Self {
            conflicts: 1000,
            restarts: 0,
            next_restart: 0,
            next_walk: u64::MAX,
            next_templates: 1000,
        }
    }

    /// The restart that is due now, if any.
    #[inline]
    pub(super) fn take_restart(&mut self) -> Option<Restart> {
        if self.conflicts < self.next_restart {
            return None;
        }
        self.restarts += 1;
        self.next_restart = self.conflicts + RUN_UNIT * luby(self.restarts);
        let walk_steps = (self.conflicts >= self.next_walk).then(|| {
            self.next_walk *= 2;
            (WALK_STEPS * self.conflicts).min(1 << 31) as u32
        });
        let template_steps = (self.conflicts >= self.next_templates).then(|| {
            self.next_templates *= 2;
            TEMPLATE_STEPS * self.conflicts
        });
        let matching = self.restarts == 1 || walk_steps.is_some();
        Some(Restart { matching, walk_steps, template_steps })
    }

    /// Whether this many new clauses are too many. A longer search may keep more.
    #[inline]
    pub(super) fn are_too_many(&self, new_clauses: usize) -> bool {
        let (min, max) = CLAUSE_ALLOWANCE;
        new_clauses > min && new_clauses > (min + 8 * self.conflicts.isqrt() as usize).min(max)
    }
}

/// Term `index`, from 1, of Luby's sequence: 1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8…
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
