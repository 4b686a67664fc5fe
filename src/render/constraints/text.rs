//! Constraints in rows of text, which have no room to draw them.

use std::fmt::{self, Write};

use crate::model::{Cell, Constraint, House, NO_REGION, Shape};

/// A comment that states each.
pub(in crate::render) fn write_comments(shape: &Shape, out: &mut dyn Write) -> fmt::Result {
    // Borders cannot show that cells are in no region.
    if shape.regions().contains(&NO_REGION) {
        writeln!(out, "# regions (? is none): {}", shape.region_map())?;
    }
    shape.constraints().iter().try_for_each(|constraint| match constraint {
        Constraint::Diagonals => {
            writeln!(out, "# diagonal: both long diagonals hold each symbol once")
        }
        _ => writeln!(out, "# constraint: {constraint}"),
    })
}

/// The cells that a terminal underlines.
pub(in crate::render) fn underlined_cells(shape: &Shape) -> Vec<Cell> {
    let diagonals = shape.constraints().iter().flat_map(diagonals_of);
    diagonals.flat_map(|&diagonal| shape.cells_of(diagonal)).collect()
}

pub(super) fn diagonals_of(constraint: &Constraint) -> &'static [House] {
    match constraint {
        Constraint::Diagonals => &[House::Diagonal(0), House::Diagonal(1)],
        Constraint::FallingDiagonal => &[House::Diagonal(0)],
        Constraint::RisingDiagonal => &[House::Diagonal(1)],
        _ => &[],
    }
}
