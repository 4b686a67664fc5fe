//! The record of the chains that a search has found.

use super::graph::{Claim, Id};
use super::proof::{Proof, Rank};
use crate::memory::refill;
use crate::model::Result;

/// Which chains a search is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Want {
    /// The one of lowest rank: the next step.
    #[default]
    Easiest,
    /// The easiest for each conclusion: the inner chains of a nested one.
    Each,
}

/// The chains found so far. A search asks it what can still matter, and skips the rest.
#[derive(Default)]
pub(super) struct Findings {
    want: Want,
    /// The rank to beat, for each conclusion or for all.
    to_beat: Vec<Rank>,
    kept: Vec<Proof>,
    /// The rank of each, with its index in the spare bits.
    ranks: Vec<u64>,
}

impl Findings {
    pub(super) fn reset(&mut self, want: Want, candidates: Id) -> Result<()> {
        self.want = want;
        self.kept.clear();
        self.ranks.clear();
        let slots = if want == Want::Each { 2 * usize::from(candidates) } else { 1 };
        refill(&mut self.to_beat, Rank::WORST, slots)
    }

    /// Forgets the easiest chain, but will keep none that is harder.
    pub(super) fn reopen(&mut self) {
        self.kept.clear();
        self.ranks.clear();
        self.to_beat[0].0 = self.to_beat[0].0.saturating_add(1);
    }

    pub(super) fn want(&self) -> Want {
        self.want
    }

    #[inline]
    fn slot(&self, proof: Proof) -> Option<usize> {
        if self.want == Want::Each { proof.conclusion().map(Claim::index) } else { Some(0) }
    }

    /// Whether `proof` would be kept if it had `complexity` nodes.
    #[inline]
    pub(super) fn would_keep(&self, proof: Proof, complexity: u32) -> bool {
        self.slot(proof).is_none_or(|slot| proof.rank(complexity) < self.to_beat[slot])
    }

    /// No chain of the same method as those found so far is kept with more nodes than this.
    #[inline]
    pub(super) fn max_nodes(&self) -> u32 {
        if self.want == Want::Each { u32::MAX } else { self.to_beat[0].complexity() }
    }

    pub(super) fn offer(&mut self, proof: Proof, complexity: u32) -> Result<()> {
        if self.would_keep(proof, complexity) {
            let rank = proof.rank(complexity);
            if let Some(slot) = self.slot(proof) {
                self.to_beat[slot] = rank;
            }
            self.kept.try_reserve(1)?;
            self.ranks.try_reserve(1)?;
            self.ranks.push(rank.0 | self.kept.len() as u64);
            self.kept.push(proof);
        }
        Ok(())
    }

    pub(super) fn sort(&mut self) {
        self.ranks.sort_unstable();
    }

    pub(super) fn get(&self, index: usize) -> Option<(Rank, Proof)> {
        let order = self.ranks.get(index)? % (1 << Rank::SPARE_BITS);
        Some((Rank(self.ranks[index] - order), self.kept[order as usize]))
    }
}
