//! The techniques that follow an assumption.
//!
//! A chain's rating grows with its *complexity*: the number of claims in the derivation of each of
//! its ends, and of any inner chains. A search keeps only a small `Proof` of the easiest, and
//! retraces that when it is asked for an explanation.

mod closure;
mod exclusions;
mod explain;
mod forcing;
mod graph;
mod lengths;
mod linear;
mod links;
mod lockstep;
mod memo;
mod nested;
mod proof;
mod propagation;
mod retrace;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod trail;

pub(super) use proof::Method;
pub(super) use search::Chains;
