//! How a chain is named and ranked.

use super::graph::{Claim, Graph, Group, Id};
use crate::logic::layout::Layout;
use crate::logic::scale::Difficulty;
use crate::logic::technique::Technique;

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
pub(super) struct Rank(pub(super) u64);

impl Rank {
    /// The low bits are left for the order of finding, since a tie goes to the first.
    pub(super) const SPARE_BITS: u32 = 22;
    pub(super) const WORST: Self = Self(u64::MAX);

    pub(super) fn difficulty(self) -> Difficulty {
        Difficulty::from_tenths((self.0 >> 56) as u8)
    }

    pub(super) fn complexity(self) -> u32 {
        (self.0 >> 24) as u32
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
