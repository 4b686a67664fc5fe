//! Puzzles that are built to an order, where chance would find them too seldom.
//!
//! | File | Job |
//! |---|---|
//! | `construct` | the stages of one attempt |
//! | `regions`, `clues` | a jigsaw's regions; dots, marks and thermometers |
//! | `givens` | the choice of givens |
//! | `killer`, `cages` | the choice of cages |
//! | `deduce`, `grader` | what easy steps solve; whether a puzzle meets the order |
//! | `adjacency` | cells that touch |

mod adjacency;
mod cages;
mod clues;
mod construct;
mod deduce;
mod givens;
mod grader;
mod killer;
mod regions;

pub(super) use construct::{attempt_cost, construct};
