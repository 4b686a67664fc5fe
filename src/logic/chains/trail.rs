//! All that follows from one assumption, with the first reason found for each claim.

use super::graph::{Claim, GROUPS, Graph, Id, Tally, refill};
use super::links::Lists;
use super::proof::Method;
use crate::Result;
use crate::logic::board::Candidates;
use crate::logic::deduction::Deduction;
use crate::logic::layout::bits;

/// A set of claims.
pub(super) type Claims = [u64; 23];

/// Why a claim holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// An on claim: the rest of this group is off.
    LastOf(u16),
    /// An off claim: this candidate is on.
    Excluded(Id),
    /// An off claim: this lemma of the trail removes it.
    Lemma(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) cause: Cause,
    /// Its place among the on claims, or among the off claims.
    pub(super) order: u16,
    /// The claims on one path from the assumption: never more than its size.
    pub(super) depth: u16,
    /// The distinct claims in its derivation, or 0 until they are counted.
    size: u16,
}

/// A pattern or inner chain that appears once some candidates are off.
pub(super) struct Lemma {
    pub(super) deduction: Deduction,
    /// The candidates whose absence it relies on, and those of them that the trail turned off.
    pub(super) premises: Candidates,
    pub(super) parents: Vec<Id>,
    /// How many candidates were off when it was found.
    pub(super) found_after: u16,
    /// An inner chain's own complexity, and a hash of its nodes to know it again by.
    pub(super) complexity: u32,
    pub(super) signature: u64,
}

#[derive(Default)]
pub(super) struct Trail {
    pub(super) is_made: bool,
    pub(super) known: Claims,
    /// The candidate that came out both on and off. Its second claim has an entry, but is not known.
    pub(super) clash: Option<Id>,
    pub(super) lemmas: Vec<Lemma>,
    /// By claim. Those of claims that are not known are left over from other trails.
    entries: Vec<Entry>,
}

impl Trail {
    #[inline]
    pub(super) fn entry(&self, claim: Claim) -> &Entry {
        &self.entries[claim.index()]
    }

    #[inline]
    pub(super) fn knows(&self, claim: Claim) -> bool {
        self.known[claim.index() / 64] >> (claim.index() % 64) & 1 == 1
    }

    #[inline]
    fn note(&mut self, claim: Claim, cause: Cause, order: usize, depth: u16) {
        self.entries[claim.index()] = Entry { cause, order: order as u16, depth, size: 0 };
    }

    #[inline]
    fn learn(&mut self, claim: Claim, cause: Cause, order: usize, depth: u16) {
        self.note(claim, cause, order, depth);
        self.known[claim.index() / 64] |= 1 << (claim.index() % 64);
    }

    /// Calls `visit` with each claim that `claim` follows from directly.
    #[inline]
    pub(super) fn parents(&self, graph: &Graph, claim: Claim, mut visit: impl FnMut(Claim)) {
        match self.entry(claim).cause {
            Cause::Assumed => {}
            Cause::Excluded(on) => visit(Claim::on(on)),
            Cause::LastOf(group) => {
                graph.members(group).filter(|&id| id != claim.id()).map(Claim::off).for_each(visit);
            }
            Cause::Lemma(lemma) => {
                self.lemmas[usize::from(lemma)]
                    .parents
                    .iter()
                    .copied()
                    .map(Claim::off)
                    .for_each(visit);
            }
        }
    }

    /// Puts the distinct claims in the derivation of `end` into `claims`, which has room for all.
    pub(super) fn derivation(&self, graph: &Graph, end: Claim, claims: &mut Vec<Claim>) {
        let mut seen = Claims::default();
        claims.clear();
        claims.push(end);
        let mut next = 0;
        while let Some(&claim) = claims.get(next) {
            self.parents(graph, claim, |parent| {
                let (word, bit) = (&mut seen[parent.index() / 64], 1 << (parent.index() % 64));
                if *word & bit == 0 {
                    *word |= bit;
                    claims.push(parent);
                }
            });
            next += 1;
        }
    }

    /// The number of distinct claims in the derivation of `end`.
    pub(super) fn size(&mut self, graph: &Graph, end: Claim, scratch: &mut Vec<Claim>) -> u32 {
        if let Cause::Excluded(on) = self.entry(end).cause {
            return self.size(graph, Claim::on(on), scratch) + 1;
        }
        if self.entry(end).size == 0 {
            self.derivation(graph, end, scratch);
            self.entries[end.index()].size = scratch.len() as u16;
        }
        self.entry(end).size.into()
    }
}

/// The two queues that make a trail. On claims are served first.
pub(super) struct Propagation {
    /// For each candidate, `ON`, `OFF` or 0.
    states: [u8; 1024],
    tallies: [Tally; GROUPS],
    ons: [Id; 1024],
    /// Each with the candidate that turned it off, or `NOTED`.
    offs: [(Id, Id); 1024],
    on_count: usize,
    off_count: usize,
    ons_served: usize,
    offs_served: usize,
}

const OFF: u8 = 1;
const ON: u8 = 2;
/// Marks a queued off claim that the trail has already.
const NOTED: Id = Id::MAX;

/// An index into the queues and states, in a form that needs no bounds check.
#[inline]
fn slot(index: impl Into<usize>) -> usize {
    index.into() % 1024
}

impl Propagation {
    pub(super) const IDLE: Self = Self {
        states: [0; 1024],
        tallies: [Tally::EMPTY; GROUPS],
        ons: [0; 1024],
        offs: [(0, 0); 1024],
        on_count: 0,
        off_count: 0,
        ons_served: 0,
        offs_served: 0,
    };

    pub(super) fn start(&mut self, graph: &Graph, assumed: Claim, trail: &mut Trail) -> Result<()> {
        let claims = 2 * usize::from(graph.len());
        if trail.entries.len() < claims {
            let blank = Entry { cause: Cause::Assumed, order: 0, depth: 0, size: 0 };
            refill(&mut trail.entries, blank, claims)?;
        }
        (trail.known, trail.clash) = (Claims::default(), None);
        trail.lemmas.clear();
        self.states[..graph.len().into()].fill(0);
        self.tallies = graph.tallies;
        (self.on_count, self.off_count, self.ons_served, self.offs_served) = (0, 0, 0, 0);
        self.add(assumed, Cause::Assumed, 1, trail);
        Ok(())
    }

    /// Queues a claim about a candidate of which nothing is known yet.
    #[inline(always)]
    pub(super) fn add(&mut self, claim: Claim, cause: Cause, depth: u16, trail: &mut Trail) {
        if claim.is_on() {
            trail.learn(claim, cause, self.on_count, depth);
            (self.states[slot(claim.id())], self.ons[slot(self.on_count)]) = (ON, claim.id());
            self.on_count += 1;
        } else {
            trail.learn(claim, cause, self.off_count, depth);
            (self.states[slot(claim.id())], self.offs[slot(self.off_count)]) =
                (OFF, (claim.id(), NOTED));
            self.off_count += 1;
        }
    }

    /// The candidates that are off, in order.
    pub(super) fn offs(&self) -> impl ExactSizeIterator<Item = Id> {
        self.offs[..self.off_count].iter().map(|&(id, _)| id)
    }

    /// Serves the queues until they are empty, a candidate clashes, or the claims get deeper than
    /// `deepest`. Returns whether they are empty.
    pub(super) fn run(
        &mut self,
        graph: &Graph,
        weak: &Lists,
        method: Method,
        deepest: u32,
        trail: &mut Trail,
    ) -> bool {
        let emptied = loop {
            if self.ons_served < self.on_count {
                self.serve_on(weak, trail);
            } else if self.offs_served == self.off_count {
                break true;
            } else {
                let (off, depth) = self.next_off(trail);
                if u32::from(depth) >= deepest {
                    break false;
                }
                self.serve_off(graph, method, off, depth, trail);
            }
            if trail.clash.is_some() {
                break false;
            }
        };
        while self.offs_served < self.off_count {
            self.next_off(trail);
        }
        emptied
    }

    /// Whether a weak link gives a new claim is a coin toss, so this does not branch on it. The
    /// trail learns of the claim when it leaves the queue.
    #[inline]
    fn serve_on(&mut self, weak: &Lists, trail: &mut Trail) {
        let on = self.ons[slot(self.ons_served)];
        self.ons_served += 1;
        let mut count = self.off_count;
        for &off in weak.of(on) {
            let state = self.states[slot(off)];
            if state == ON {
                let depth = trail.entry(Claim::on(on)).depth + 1;
                trail.note(Claim::off(off), Cause::Excluded(on), count, depth);
                trail.clash = Some(off);
                break;
            }
            (self.states[slot(off)], self.offs[slot(count)]) = (OFF, (off, on));
            count += usize::from(state == 0);
        }
        self.off_count = count;
    }

    /// Takes the next off claim from its queue, and returns its candidate and depth.
    #[inline(always)]
    fn next_off(&mut self, trail: &mut Trail) -> (Id, u16) {
        let (off, on) = self.offs[slot(self.offs_served)];
        if on != NOTED {
            let depth = trail.entry(Claim::on(on)).depth + 1;
            trail.learn(Claim::off(off), Cause::Excluded(on), self.offs_served, depth);
        }
        self.offs_served += 1;
        (off, trail.entry(Claim::off(off)).depth)
    }

    #[inline]
    fn serve_off(&mut self, graph: &Graph, method: Method, off: Id, depth: u16, trail: &mut Trail) {
        let (groups, mut lasts, mut forcing) = (graph.groups(off), [0; 4], 0_u8);
        for (kind, &group) in groups.iter().enumerate() {
            let tally = &mut self.tallies[usize::from(group)];
            let left = tally.without(off);
            *tally = if method == Method::Branching { *tally } else { left };
            lasts[kind] = left.last().unwrap_or(0);
            forcing |=
                u8::from(left.last().is_some() & (self.states[slot(lasts[kind])] != ON)) << kind;
        }
        // Nishio keeps to one digit, so has no use for the cell.
        for kind in bits(forcing & !u8::from(method == Method::Nishio)) {
            let (on, group) = (lasts[kind % 4], groups[kind % 4]);
            match self.states[slot(on)] {
                ON => {}
                OFF => {
                    trail.note(Claim::on(on), Cause::LastOf(group), self.on_count, depth + 1);
                    trail.clash = Some(on);
                    return;
                }
                _ => self.add(Claim::on(on), Cause::LastOf(group), depth + 1, trail),
            }
        }
    }
}
