//! All that follows from one assumption, with the first reason found for each claim.

use super::graph::{Claim, Graph, Id};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::Justified;
use crate::logic::layout::{Array, Layout};
use crate::memory::refill;
use crate::model::Result;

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
pub(super) struct Lemma<L: Layout> {
    pub(super) justified: Justified<L>,
    pub(super) support: Support<L>,
    /// Those of its premises that the trail turned off.
    pub(super) parents: Vec<Id>,
    /// How many candidates were off when it was found.
    pub(super) found_after: u16,
}

/// What a lemma rests on.
#[derive(Clone)]
pub(super) struct Support<L: Layout> {
    /// The candidates whose absence it may rely on.
    pub(super) premises: Candidates<L>,
    /// An inner chain's own complexity, and a hash of its nodes that is the same on any grid.
    pub(super) complexity: u32,
    pub(super) signature: u64,
}

/// How far a trail has got, in the order in which a search prefers to look at trails.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    Made,
    /// It is not made, and nothing is known of it.
    Unbounded,
    /// It is not made, but it will not clash, and `known` has all the claims that it can reach.
    Bounded,
}

pub(super) struct Trail<L: Layout> {
    pub(super) progress: Progress,
    pub(super) known: L::ClaimBits,
    /// The candidate that came out both on and off. Its second claim has an entry, but is not known.
    pub(super) clash: Option<Id>,
    pub(super) lemmas: Vec<Lemma<L>>,
    /// By claim. Those of claims that are not known are left over from other trails.
    entries: Vec<Entry>,
}

impl<L: Layout> Trail<L> {
    pub(super) fn new() -> Self {
        Self {
            progress: Progress::Unbounded,
            known: Array::filled(0),
            clash: None,
            lemmas: Vec::new(),
            entries: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self, graph: &Graph<L>) -> Result<()> {
        let claims = 2 * usize::from(graph.len());
        if self.entries.len() < claims {
            let blank = Entry { cause: Cause::Assumed, order: 0, depth: 0, size: 0 };
            refill(&mut self.entries, blank, claims)?;
        }
        self.known = Array::filled(0);
        self.clash = None;
        self.lemmas.clear();
        Ok(())
    }

    /// Notes that it will not clash, nor reach any claim but these.
    #[inline]
    pub(super) fn bound(&mut self, claims: &L::ClaimBits) {
        match self.progress {
            Progress::Made => {}
            Progress::Unbounded => (self.known, self.progress) = (*claims, Progress::Bounded),
            Progress::Bounded => {
                self.known = Array::from_fn(|word| self.known[word] & claims[word])
            }
        }
    }

    #[inline]
    pub(super) fn entry(&self, claim: Claim) -> &Entry {
        &self.entries[claim.index()]
    }

    #[inline]
    pub(super) fn lemma(&self, index: u16) -> &Lemma<L> {
        &self.lemmas[usize::from(index)]
    }

    #[inline]
    pub(super) fn knows(&self, claim: Claim) -> bool {
        self.known[claim.index() / 64] >> (claim.index() % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn note(&mut self, claim: Claim, cause: Cause, order: usize, depth: u16) {
        self.entries[claim.index()] = Entry { cause, order: order as u16, depth, size: 0 };
    }

    #[inline]
    pub(super) fn learn(&mut self, claim: Claim, cause: Cause, order: usize, depth: u16) {
        self.note(claim, cause, order, depth);
        self.known[claim.index() / 64] |= 1 << (claim.index() % 64);
    }

    /// Calls `visit` with each claim that `claim` follows from directly.
    #[inline]
    pub(super) fn parents(&self, graph: &Graph<L>, claim: Claim, mut visit: impl FnMut(Claim)) {
        match self.entry(claim).cause {
            Cause::Assumed => {}
            Cause::Excluded(on) => visit(Claim::on(on)),
            Cause::LastOf(group) => {
                graph.members(group).filter(|&id| id != claim.id()).map(Claim::off).for_each(visit);
            }
            Cause::Lemma(lemma) => {
                self.lemma(lemma).parents.iter().copied().map(Claim::off).for_each(visit);
            }
        }
    }

    /// Puts the distinct claims in the derivation of `end` into `claims`, which has room for all.
    pub(super) fn derivation(&self, graph: &Graph<L>, end: Claim, claims: &mut Vec<Claim>) {
        let mut seen = L::ClaimBits::filled(0);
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

    /// The complexity of the inner chains behind `claims` whose signatures are not yet in `counted`,
    /// which has room for all of the trail's.
    pub(super) fn new_inner_nodes(&self, claims: &[Claim], counted: &mut Vec<u64>) -> u32 {
        let mut nodes = 0;
        for &claim in claims {
            if let Cause::Lemma(lemma) = self.entry(claim).cause
                && let Support { complexity, signature, .. } = self.lemma(lemma).support
                && !counted.contains(&signature)
            {
                counted.push(signature);
                nodes += complexity;
            }
        }
        nodes
    }

    /// The number of distinct claims in the derivation of `end`.
    pub(super) fn size(&mut self, graph: &Graph<L>, end: Claim, scratch: &mut Vec<Claim>) -> u32 {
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
