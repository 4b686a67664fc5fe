//! Candidates, claims about them, and the reasons for those.

use std::ops::Not;

/// A candidate's number. There are fewer than 2¹⁵, so that a literal fits in 16 bits.
pub(super) type Candidate = u16;

/// A symbol in a cell, which is what a candidate stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) cell: u16,
    pub(crate) value: u8,
}

/// The claim that a candidate is placed, or that it is eliminated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u16);

impl Literal {
    #[inline]
    pub(super) const fn placed(candidate: Candidate) -> Self {
        Self(2 * candidate)
    }

    #[inline]
    pub(super) const fn eliminated(candidate: Candidate) -> Self {
        Self(2 * candidate + 1)
    }

    #[inline]
    pub(super) const fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub(super) const fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Truth {
    Open,
    True,
    False,
}

/// Why a literal holds, or why the assignment fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is assumed, or holds in every solution.
    Decision,
    /// This candidate is placed, and shares a group with it.
    Peer(u32),
    /// The rest of this group is eliminated.
    Group(u32),
    /// The rest of the clause at this offset is false.
    Clause(u32),
}

/// When and why a candidate was settled.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) level: u32,
    pub(super) reason: Reason,
}
