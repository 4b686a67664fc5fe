//! The techniques that follow an assumption.
//!
//! A chain's rating grows with its *complexity*: the number of claims in the derivation of each of
//! its ends, and of any inner chains. A search keeps only a small `Proof` of the easiest, and
//! retraces that when it is asked for an explanation.
//!
//! | Files | Job |
//! |---|---|
//! | `search` | the entry, which runs `linear` or `forcing` on a `graph` of the candidates |
//! | `linear`, `lengths`, `links` | cycles and single chains |
//! | `forcing`, `assumptions` | proofs by contradiction and by cases, from the `trail` of each assumption |
//! | `propagation`, `nested`, `memo` | making a trail, with patterns and inner chains at the higher levels |
//! | `screen`, `lockstep`, `closure`, `exclusions` | skipping the trails that can be in no proof, which only saves time |
//! | `proof`, `findings` | naming and ranking what is found |
//! | `retrace`, `explain` | a proof as a step |

mod assumptions;
mod closure;
mod exclusions;
mod explain;
mod findings;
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
