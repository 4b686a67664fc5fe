//! The search for shapes of any size: clause learning over an exact cover. It knows the rules
//! only as their primitives.
//!
//! | File | Job |
//! |---|---|
//! | `search`, `schedule` | the main loop, and when it does what |
//! | `singles`, `cover` | the board as candidates, and its houses as groups that hold exactly one |
//! | `encode`, `lazy` | the other rules as clauses, at the start or when they fail |
//! | `literal`, `trail` | what is assumed, and what the groups make of it |
//! | `learn`, `clauses`, `watchers` | what each conflict teaches |
//! | `branch` | what to try next |
//! | `matching`, `leftovers`, `parity` | what only counting shows |
//! | `walk`, `templates` | other searches, which take turns with this one on hard boards |

mod branch;
mod clauses;
mod cover;
mod encode;
mod lazy;
mod learn;
mod leftovers;
mod literal;
mod matching;
mod parity;
mod schedule;
mod search;
mod singles;
mod templates;
#[cfg(test)]
mod tests;
mod trail;
mod walk;
mod watchers;

pub(super) use search::Search;
