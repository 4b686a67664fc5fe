//! Grids of rows.
//!
//! `tokens` cuts a line into cells, and `row` says whether those are a row. `group` finds the rows
//! of one grid, with `spacers` for the lines that may be blank rows, and `layout` reads them.
//! `run` watches over grids that touch, and `alignment` finds where their `strip` has lost rows.

mod alignment;
mod group;
mod layout;
mod queue;
mod row;
mod run;
mod spacers;
mod strip;
mod tokens;

pub(super) use group::Grids;
pub(super) use layout::outcomes_of;
pub(super) use row::{Break, Row};
