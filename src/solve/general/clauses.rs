//! The clauses, required and learned: each says that one of its literals holds in every solution.
//!
//! A clause watches its first two literals, and is looked at only when one of them turns false.

use super::literal::{Literal, Reason, Truth};
use super::trail::Trail;
use super::watchers::{Watcher, Watchers};
use crate::memory;
use crate::model::Result;

/// The words before a clause's literals in the store.
const HEADER: usize = 3;
/// In the header: how many literals follow.
const LENGTH: usize = 0;
/// In the header: how many levels the clause spanned when it was learned. Fewer is better.
const GLUE: usize = 1;
/// In the header: whether it has explained a conflict since the store was last reduced.
const USED: usize = 2;

/// The glue of a clause that is not learned, and is never forgotten.
const REQUIRED: u16 = u16::MAX;

pub(super) struct Clauses {
    /// Each clause's header and literals. A clause is known by its offset.
    store: Vec<u16>,
    /// How many are learned.
    learned: usize,
    /// How many of those the last reduction left.
    kept: usize,
    watchers: Watchers,
    /// How many literals of the trail have been looked up.
    seen: usize,
}

impl Clauses {
    pub(super) fn new(candidates: usize) -> Result<Self> {
        Ok(Self {
            store: Vec::new(),
            learned: 0,
            kept: 0,
            watchers: Watchers::new(2 * candidates)?,
            seen: 0,
        })
    }

    /// How many have been learned since the last reduction.
    pub(super) const fn new_count(&self) -> usize {
        self.learned - self.kept
    }

    #[inline]
    pub(super) fn literals(&self, clause: u32) -> impl Iterator<Item = Literal> {
        let start = clause as usize + HEADER;
        let length = usize::from(self.store[clause as usize + LENGTH]);
        self.store[start..start + length].iter().map(|&word| Literal(word))
    }

    pub(super) fn mark_used(&mut self, clause: u32) {
        self.store[clause as usize + USED] = 1;
    }

    /// Stores a clause of two or more literals, of which the first two were settled last.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u16) -> Result<u32> {
        let clause = self.store.len() as u32;
        self.store.try_reserve(HEADER + literals.len())?;
        self.store.extend([literals.len() as u16, glue, 1]);
        self.store.extend(literals.iter().map(|literal| literal.0));
        self.learned += usize::from(glue != REQUIRED);
        self.watch_first_two(clause).map(|()| clause)
    }

    /// Adds a clause for good, at a level from which no conflict is learned. False if it plainly
    /// fails there already.
    pub(super) fn require(&mut self, literals: &[Literal], trail: &mut Trail) -> Result<bool> {
        match *literals {
            [] => Ok(false),
            [literal] => {
                if trail.truth(literal) == Truth::Open {
                    trail.assign(literal, Reason::Decision);
                }
                Ok(trail.truth(literal) == Truth::True)
            }
            _ => {
                // What it watches may be false already, so the whole trail is looked up again.
                self.seen = 0;
                self.add(literals, REQUIRED).map(|_| true)
            }
        }
    }

    fn watch_first_two(&mut self, clause: u32) -> Result<()> {
        let [first, second] = [0, 1].map(|i| Literal(self.store[clause as usize + HEADER + i]));
        self.watchers.push(first, Watcher { clause, blocker: second })?;
        self.watchers.push(second, Watcher { clause, blocker: first })
    }

    /// To be called when the trail has shrunk.
    pub(super) fn rewind(&mut self, trail: &Trail) {
        self.seen = self.seen.min(trail.literals.len());
    }

    /// Draws all that follows from the groups and the clauses, or gives the one that fails. The
    /// groups go first, being cheaper.
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<Option<Reason>> {
        loop {
            if let Err(conflict) = trail.place_singles() {
                return Ok(Some(conflict));
            }
            let settled = trail.literals.len();
            if self.store.is_empty() {
                self.seen = settled;
            }
            while trail.literals.len() == settled {
                let Some(&literal) = trail.literals.get(self.seen) else { return Ok(None) };
                self.seen += 1;
                if self.watchers.has_any(!literal)
                    && let Some(conflict) = self.visit_watchers(!literal, trail)?
                {
                    return Ok(Some(conflict));
                }
            }
        }
    }

    /// Finds another literal to watch for each clause that watches `falsified`. A clause that has
    /// none forces its other watched literal, or fails.
    #[inline]
    fn visit_watchers(&mut self, falsified: Literal, trail: &mut Trail) -> Result<Option<Reason>> {
        let mut watchers = std::mem::take(self.watchers.of(falsified));
        let (mut next, mut kept) = (0, 0);
        let mut failed = None;
        while let Some(&watcher) = watchers.get(next) {
            next += 1;
            watchers[kept] = watcher;
            kept += 1;
            if trail.truth(watcher.blocker) == Truth::True {
                continue;
            }
            let clause = watcher.clause;
            let (header, rest) = self.store[clause as usize..].split_at_mut(HEADER);
            let (watched, rest) = rest[..header[LENGTH].into()].split_at_mut(2);
            let other = Literal(watched[0] ^ watched[1] ^ falsified.0);
            watchers[kept - 1].blocker = other;
            if trail.truth(other) == Truth::True {
                continue;
            }
            match rest.iter_mut().find(|word| trail.truth(Literal(**word)) != Truth::False) {
                Some(&mut word) if trail.truth(Literal(word)) == Truth::True => {
                    watchers[kept - 1].blocker = Literal(word);
                }
                Some(word) => {
                    let open = std::mem::replace(word, falsified.0);
                    watched.copy_from_slice(&[other.0, open]);
                    self.watchers.push(Literal(open), Watcher { clause, blocker: other })?;
                    kept -= 1;
                }
                None if trail.truth(other) == Truth::Open => {
                    trail.assign(other, Reason::Clause(clause));
                }
                None => {
                    failed = Some(Reason::Clause(clause));
                    break;
                }
            }
        }
        watchers.drain(kept..next);
        *self.watchers.of(falsified) = watchers;
        Ok(failed)
    }

    /// Forgets the worse half of the learned clauses, but none that is the reason for a literal.
    pub(super) fn reduce(&mut self, trail: &mut Trail) -> Result<()> {
        let mut ranks = memory::with_capacity(self.learned)?;
        let mut clause = 0;
        while clause < self.store.len() {
            ranks.extend(self.rank(clause));
            clause += self.words(clause);
        }
        let median = *ranks.select_nth_unstable(self.learned / 2).1;

        self.watchers.clear();
        self.learned = 0;
        let (mut next, mut end) = (0, 0);
        while next < self.store.len() {
            let old = next as u32;
            let rank = self.rank(next);
            let words = self.words(next);
            next += words;
            let forced = self.literals(old).take(2).find(|&literal| {
                trail.truth(literal) == Truth::True
                    && trail.origins[literal.candidate()].reason == Reason::Clause(old)
            });
            if let Some(literal) = forced {
                trail.origins[literal.candidate()].reason = Reason::Clause(end as u32);
            } else if rank.is_some_and(|rank| rank >= median) {
                continue;
            }
            self.store.copy_within(old as usize..next, end);
            self.store[end + USED] = 0;
            self.watch_first_two(end as u32)?;
            self.learned += usize::from(rank.is_some());
            end += words;
        }
        self.store.truncate(end);
        self.kept = self.learned;
        Ok(())
    }

    /// The room that a clause takes in the store.
    fn words(&self, clause: usize) -> usize {
        HEADER + usize::from(self.store[clause + LENGTH])
    }

    /// A key by which the more useful learned clauses come first, and then the newer.
    fn rank(&self, clause: usize) -> Option<u64> {
        let glue = self.store[clause + GLUE];
        let cost = u64::from(glue) * if self.store[clause + USED] == 1 { 1 } else { 2 };
        (glue != REQUIRED).then_some(cost << 32 | u64::from(!(clause as u32)))
    }
}
