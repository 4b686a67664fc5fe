//! The search for variants up to 16×16: propagation on candidate masks, and guesses weighted by dead
//! ends. It knows the rules only as their primitives. `docs/design.md` explains it.
//!
//! | File | Job |
//! |---|---|
//! | `search`, `tree`, `threads` | restarts; the depth-first search; long counts |
//! | `branch` | what to guess next |
//! | `network`, `propagate` | the propagators of a shape, and the order in which they run |
//! | `pairs`, `groups`, `sums`, `last_cells`, `automata` | what each kind of primitive rules out |
//! | `implied` | innies and outies |
//! | `alone` | what one constraint rules out, for hints |
//! | `masks`, `digits` | sets of cells and of digits |

mod alone;
mod automata;
mod branch;
mod digits;
mod groups;
mod implied;
mod last_cells;
mod masks;
mod network;
mod pairs;
mod propagate;
mod search;
mod sums;
mod threads;
mod tree;

pub(crate) use alone::narrow;
pub(super) use search::Search;
