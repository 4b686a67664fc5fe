//! How a chain is named and ranked, and the record of those that a search has found.

use super::graph::{Claim, Graph, Group, Id, refill};
use crate::logic::layout::Layout;
use crate::logic::scale::Difficulty;
use crate::logic::technique::Technique;
use crate::model::Result;

/// A way to search for chains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Method {
    /// Cycles and single chains.
    Linear,
    Nishio,
    /// Cell and region chains on the unchanged board.
    Branching,
    /// Level 1 adds patterns to the propagation, and the higher levels inner chains.
    Dynamic {
        level: u8,
    },
}

impl Method {
    /// The levels that have inner chains.
    pub(in crate::logic) const NESTED: [Self; 4] = [
        Self::Dynamic { level: 2 },
        Self::Dynamic { level: 3 },
        Self::Dynamic { level: 4 },
        Self::Dynamic { level: 5 },
    ];

    pub(super) fn is_nested(self) -> bool {
        matches!(self, Self::Dynamic { level: 2.. })
    }
}

/// The links that a linear search may use.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pass {
    /// Links within a house.
    #[default]
    X,
    /// Strong links only within a cell.
    Y,
    Both,
}

/// Enough to find a chain again on the same board.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Proof {
    pub(super) method: Method,
    pub(super) form: Form,
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// `start` on leads to `last` on, which turns off `closer`, which turns `start` on.
    Cycle { pass: Pass, start: Id, last: Id, closer: Id },
    /// `assumed` leads to its own opposite.
    Chain { pass: Pass, assumed: Claim },
    /// `start` on and `start` off both lead to `target`.
    Double { start: Id, target: Claim },
    /// Each member of `group`, which is a cell or else in a house, leads to `target`.
    Split { group: Group, is_cell: bool, target: Claim },
    /// `assumed` leads to `clash` on and to `clash` off.
    Contradiction { assumed: Claim, clash: Id },
}

impl Form {
    pub(super) fn subtype(self) -> Option<&'static str> {
        match self {
            Self::Cycle { .. } | Self::Chain { .. } => None,
            Self::Double { .. } => Some("double"),
            Self::Split { is_cell, .. } => Some(if is_cell { "cell" } else { "region" }),
            Self::Contradiction { .. } => Some("contradiction"),
        }
    }
}

/// The assumption and the end of each branch of a proof.
pub(super) fn branches<L: Layout>(
    graph: &Graph<L>,
    form: Form,
) -> impl Iterator<Item = (Claim, Claim)> + Clone {
    let (two, split) = match form {
        Form::Double { start, target } => {
            (Some([(Claim::on(start), target), (Claim::off(start), target)]), None)
        }
        Form::Contradiction { assumed, clash } => {
            (Some([(assumed, Claim::on(clash)), (assumed, Claim::off(clash))]), None)
        }
        Form::Split { group, target, .. } => {
            (None, Some(graph.members(group).map(move |id| (Claim::on(id), target))))
        }
        Form::Cycle { .. } | Form::Chain { .. } => (None, None),
    };
    two.into_iter().flatten().chain(split.into_iter().flatten())
}

impl Pass {
    pub(super) fn cycle(self, start: Id, last: Id, closer: Id) -> Proof {
        Proof { method: Method::Linear, form: Form::Cycle { pass: self, start, last, closer } }
    }

    pub(super) fn chain(self, assumed: Claim) -> Proof {
        Proof { method: Method::Linear, form: Form::Chain { pass: self, assumed } }
    }
}

impl Proof {
    /// What it proves, unless it is a cycle, which removes candidates off its path.
    #[inline]
    pub(super) fn conclusion(self) -> Option<Claim> {
        match self.form {
            Form::Cycle { .. } => None,
            Form::Chain { assumed, .. } | Form::Contradiction { assumed, .. } => {
                Some(assumed.opposite())
            }
            Form::Double { target, .. } | Form::Split { target, .. } => Some(target),
        }
    }

    #[inline]
    pub(super) fn technique(self) -> Technique {
        match (self.method, self.form) {
            (Method::Linear, Form::Cycle { pass: Pass::X, .. }) => Technique::XCycle,
            (Method::Linear, Form::Cycle { pass: Pass::Y, .. }) => Technique::YCycle,
            (Method::Linear, Form::Cycle { .. }) => Technique::MixedCycle,
            (Method::Linear, Form::Chain { pass: Pass::X, .. }) => Technique::XChain,
            (Method::Linear, _) => Technique::MixedChain,
            (Method::Nishio, _) => Technique::Nishio,
            (Method::Branching, Form::Split { is_cell: true, .. }) => Technique::CellChains,
            (Method::Branching, _) => Technique::RegionChains,
            (Method::Dynamic { level: 0 }, _) => Technique::DynamicChains,
            (Method::Dynamic { level: 1 }, _) => Technique::DynamicChainsPlus,
            (Method::Dynamic { .. }, _) => Technique::NestedChains,
        }
    }

    /// Its rank if it has `complexity` nodes.
    #[inline]
    pub(super) fn rank(self, complexity: u32) -> Rank {
        let base = match self.method {
            Method::Dynamic { level } => {
                Technique::DynamicChains.difficulty().plus(5 * usize::from(level))
            }
            _ => self.technique().difficulty(),
        };
        let kind = match self.form {
            Form::Cycle { .. } | Form::Chain { .. } | Form::Double { .. } => 0,
            Form::Split { is_cell: true, .. } => 1,
            Form::Split { .. } => 2,
            Form::Contradiction { .. } => 3,
        };
        let tenths = base.plus(length_bonus(complexity)).tenths();
        Rank(u64::from(tenths) << 56 | u64::from(complexity) << 24 | kind << Rank::SPARE_BITS)
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, ... that `complexity - 2` exceeds.
#[inline]
fn length_bonus(complexity: u32) -> usize {
    let reached = complexity.saturating_sub(3).max(3);
    let power = reached.ilog2();
    (2 * power + (reached >> (power - 1) & 1) - 3) as usize
}

/// Orders chains by rating, then by complexity, then by kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    /// The low bits are left for the order of finding, since a tie goes to the first.
    const SPARE_BITS: u32 = 22;
    const WORST: Self = Self(u64::MAX);

    pub(super) fn difficulty(self) -> Difficulty {
        Difficulty::from_tenths((self.0 >> 56) as u8)
    }

    pub(super) fn complexity(self) -> u32 {
        (self.0 >> 24) as u32
    }
}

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

#[cfg(test)]
mod tests {
    use super::length_bonus;

    #[test]
    fn length_bonus_counts_the_thresholds_passed() {
        let thresholds: Vec<u32> = (0..24).map(|i| (4 + 2 * (i % 2)) << (i / 2)).collect();
        for complexity in 2..10_000 {
            let passed = thresholds.iter().filter(|&&threshold| complexity - 2 > threshold);
            assert_eq!(length_bonus(complexity), passed.count(), "{complexity}");
        }
    }
}
