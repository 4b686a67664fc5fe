//! Alternating inference chains, as players write them.
//!
//! A *term* says that a digit is in one of some cells. Two terms have a *strong link* if at least
//! one is true, and a *weak link* if at most one is. In a chain that alternates between the two and
//! starts and ends with a strong link, one of the two ends is true, so whatever conflicts with both
//! is false. Skyscrapers, W-wings and the patterns of almost locked sets are short chains of this kind.

mod arrows;
mod chain;
mod describe;
mod eureka;
mod network;
mod screen;
mod search;
mod sets;
mod terms;
mod trace;

pub(super) use arrows::draw_weak_link;
pub(super) use chain::Chain;
pub(super) use search::Kind;
pub(super) use sets::{AlmostLockedSet, for_each_subset};
pub(super) use terms::{Basis, StrongLink, Term, links_in_houses};
