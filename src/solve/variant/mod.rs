//! The search for variants up to 16×16: propagation on candidate masks, and guesses weighted by dead
//! ends. It knows the rules only as their primitives. `docs/design.md` explains it.
//!
//! | File | Job |
//! |---|---|
//! | `search`, `known` | restarts, and turns with clause learning |
//! | `tree`, `threads` | the depth-first search; long counts |
//! | `branch` | what to guess next |
//! | `network`, `propagate` | the propagators of a shape, and the order in which they run |
//! | `bands`, `pairs`, `groups`, `sums`, `cliques`, `last_cells`, `automata` | what each kind of primitive rules out |
//! | `implied`, `parity` | innies and outies; what only counting shows |
//! | `alone` | what one constraint rules out, for hints |
//! | `masks`, `digits` | sets of cells and of digits |

mod alone;
mod automata;
mod bands;
mod branch;
mod cliques;
mod digits;
mod groups;
mod implied;
mod known;
mod last_cells;
mod masks;
mod network;
mod pairs;
mod parity;
mod propagate;
mod search;
mod sums;
mod threads;
mod tree;

pub(crate) use alone::narrow;
pub(super) use search::{Search, is_small};
