//! How each constraint is shown.
//!
//! A picture never shows another puzzle than the one meant: what cannot be drawn beyond doubt is
//! stated in words below the board.

mod areas;
mod decoration;
mod dispatch;
mod lines;
mod markers;
mod outside;
mod text;

pub(super) use decoration::Decoration;
pub(super) use dispatch::decorate;
pub(super) use text::{underlined_cells, write_comments};
