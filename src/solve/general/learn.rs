//! From a conflict to a clause that rules it out: the first unique implication point, minimized.

use super::clauses::Clauses;
use super::literal::{Candidate, Literal, Reason};
use super::trail::Trail;
use crate::memory;
use crate::model::Result;

/// How far back a literal's reasons are followed to show that the clause can do without it.
const MAX_DEPTH: u32 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// Part of the conflict, or implied by those that are.
    Covered,
    /// The reason for one literal of the clause so far.
    MetOnce,
    /// Not implied by the clause.
    Needed,
}

pub(super) struct Learner {
    /// The last clause learned. Its first literal is the one that it forces, and its second is of
    /// the highest level among the rest.
    pub(super) clause: Vec<Literal>,
    /// The candidates that took part in the last conflict.
    pub(super) involved: Vec<Candidate>,
    marks: Vec<Mark>,
    /// Those marked while minimizing.
    visited: Vec<Candidate>,
    /// For each level, whether the clause has a literal of it.
    levels: Vec<bool>,
}

/// Where a learned clause sends the search back to.
pub(super) struct Backjump {
    /// The lowest level at which the clause forces its first literal.
    pub(super) level: u32,
    /// How many levels the clause spans.
    pub(super) glue: u16,
}

impl Learner {
    pub(super) fn new(candidates: usize) -> Result<Self> {
        Ok(Self {
            clause: memory::with_capacity(candidates)?,
            involved: memory::with_capacity(candidates)?,
            marks: memory::filled(Mark::None, candidates)?,
            visited: memory::with_capacity(candidates)?,
            levels: memory::filled(false, candidates + 1)?,
        })
    }

    /// Learns from a conflict above level 0.
    pub(super) fn learn(
        &mut self,
        conflict: Reason,
        trail: &Trail,
        clauses: &mut Clauses,
    ) -> Backjump {
        self.resolve(conflict, trail, clauses);
        self.add_common_peers(trail);
        self.minimize(trail, clauses);
        for candidate in self.visited.drain(..).chain(self.involved.iter().copied()) {
            self.marks[usize::from(candidate)] = Mark::None;
        }
        let level_of = |literal: Literal| trail.origins[literal.candidate()].level;
        let mut backjump = Backjump { level: 0, glue: 0 };
        for i in 1..self.clause.len() {
            let level = level_of(self.clause[i]);
            backjump.glue += u16::from(std::mem::take(&mut self.levels[level as usize]));
            if level > backjump.level {
                backjump.level = level;
                self.clause.swap(1, i);
            }
        }
        self.levels[..trail.level() as usize].fill(false);
        backjump
    }

    /// Replaces literals of the last level by their reasons until one is left.
    fn resolve(&mut self, conflict: Reason, trail: &Trail, clauses: &mut Clauses) {
        self.involved.clear();
        self.clause.clear();
        self.clause.push(Literal(0));
        let mut newest_first = trail.literals.iter().rev();
        let mut reason = conflict;
        let mut unresolved = 0;
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.mark_used(clause);
            }
            all_causes(reason, trail, clauses, |literal| {
                let candidate = literal.candidate();
                let level = trail.origins[candidate].level;
                if self.marks[candidate] == Mark::None && level > 0 {
                    self.marks[candidate] = Mark::Covered;
                    self.involved.push(candidate as Candidate);
                    if level == trail.level() {
                        unresolved += 1;
                    } else {
                        self.levels[level as usize] = true;
                        self.clause.push(literal);
                    }
                }
                true
            });
            let newest = *newest_first
                .find(|literal| self.marks[literal.candidate()] == Mark::Covered)
                .expect("a conflict has a literal of the last level");
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = !newest;
                return;
            }
            reason = trail.origins[newest.candidate()].reason;
        }
    }

    /// Adds each placed candidate that eliminated two or more of the clause's. They are then
    /// implied, and the clause ends about half as long.
    fn add_common_peers(&mut self, trail: &Trail) {
        let peer_of = |literal: Literal| match trail.origins[literal.candidate()].reason {
            Reason::Peer(peer) => Some(peer as usize),
            _ => None,
        };
        let length = self.clause.len();
        for i in 1..length {
            let Some(peer) = peer_of(self.clause[i]) else { continue };
            match self.marks[peer] {
                Mark::None => {
                    self.marks[peer] = Mark::MetOnce;
                    self.visited.push(peer as Candidate);
                }
                Mark::MetOnce => {
                    self.marks[peer] = Mark::Covered;
                    self.involved.push(peer as Candidate);
                    self.clause.push(Literal::eliminated(peer as Candidate));
                }
                Mark::Covered | Mark::Needed => {}
            }
        }
        for peer in self.visited.drain(..).map(usize::from) {
            if self.marks[peer] == Mark::MetOnce {
                self.marks[peer] = Mark::None;
            }
        }
    }

    /// Drops the literals that the others imply.
    fn minimize(&mut self, trail: &Trail, clauses: &Clauses) {
        let mut kept = 1;
        for i in 1..self.clause.len() {
            let literal = self.clause[i];
            self.clause[kept] = literal;
            kept += usize::from(!self.is_implied(literal.candidate(), 0, trail, clauses));
        }
        self.clause.truncate(kept);
    }

    fn is_implied(
        &mut self,
        candidate: usize,
        depth: u32,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.origins[candidate].reason;
        reason != Reason::Decision
            && depth < MAX_DEPTH
            && all_causes(reason, trail, clauses, |literal| {
                let cause = literal.candidate();
                if cause == candidate {
                    return true;
                }
                if self.marks[cause] != Mark::None {
                    return self.marks[cause] == Mark::Covered;
                }
                let level = trail.origins[cause].level;
                if level == 0 || !self.levels[level as usize] {
                    return level == 0;
                }
                let implied = self.is_implied(cause, depth + 1, trail, clauses);
                self.marks[cause] = if implied { Mark::Covered } else { Mark::Needed };
                self.visited.push(cause as Candidate);
                implied
            })
    }
}

/// Whether `test` holds for each literal of the clause that `reason` stands for. All are false but
/// the one that it forced, which may be left out.
#[inline(always)]
fn all_causes(
    reason: Reason,
    trail: &Trail,
    clauses: &Clauses,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    match reason {
        Reason::Decision => true,
        Reason::Peer(peer) => test(Literal::eliminated(peer as Candidate)),
        Reason::Group(group) => {
            trail.cover.members(group as usize).iter().all(|&member| test(Literal::placed(member)))
        }
        Reason::Clause(clause) => clauses.literals(clause).all(test),
    }
}
