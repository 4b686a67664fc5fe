//! The search for every shape but the classic one: clause learning over an exact cover.
//!
//! | File | Job |
//! |---|---|
//! | `queries` | the questions that it answers |
//! | `search` | its main loop |
//! | `singles`, `cover` | the board as candidates, and groups that hold exactly one |
//! | `literal`, `trail` | what is assumed, and what the groups make of it |
//! | `learn`, `clauses`, `watchers` | what each dead end teaches |
//! | `matching` | what only counting shows |
//! | `guess`, `walk` | what to try next |
//! | `schedule` | when to do which |

mod clauses;
mod cover;
mod guess;
mod learn;
mod literal;
mod matching;
mod queries;
mod schedule;
mod search;
mod singles;
mod trail;
mod walk;
mod watchers;

pub(super) use queries::{count, enumerate, is_forced, random_solution, solve, solve_and_check};
