//! How many figures share a row and a page, and how large each is.
//!
//! A figure has a least scale, at which its cells and its smallest clue are still large enough. Rows
//! and pages take as many figures as fit at that scale, and those then grow to fill the page.

use super::paper::{Length, MM};
use super::parts::Figure;
use super::typesetter::MIN_TYPE;
use crate::render::drawing::{Point, Rectangle};
use crate::render::geometry::{CELL, length};

/// Between figures.
const GAP: f32 = 4.0 * MM;
const MAX_PER_PAGE: usize = 100;

/// The least size of a clue, such as the sum of a cage, where the page allows it.
const CLUE_TYPE: Length = Length(85);
/// A figure that needs a whole page may shrink this far, to fit below a heading.
const FULL_PAGE_TOLERANCE: f32 = 0.85;
/// The same for rows whose number was stated.
const STATED_ROW_TOLERANCE: f32 = 0.7;

/// What decides how many figures go on a page.
#[derive(Clone, Copy)]
pub(super) enum Density {
    MinCell(MinCell),
    PerPage(usize),
}

/// The least side of a cell, in millimetres.
#[derive(Clone, Copy)]
pub(super) struct MinCell {
    usual: f32,
    /// Boards up to 7×7 are mostly for children, who write large.
    of_small_board: f32,
}

impl Density {
    pub(super) fn of_puzzles(is_large_print: bool) -> Self {
        Self::MinCell(match is_large_print {
            true => MinCell { usual: 14.0, of_small_board: 16.0 },
            false => MinCell { usual: 8.0, of_small_board: 12.0 },
        })
    }

    /// In a cell of 9 mm, a digit has 16 points.
    pub(super) fn of_answers(is_large_print: bool) -> Self {
        Self::MinCell(match is_large_print {
            true => MinCell { usual: 9.0, of_small_board: 10.0 },
            false => MinCell { usual: 5.0, of_small_board: 7.0 },
        })
    }
}

/// Where a figure's drawing goes. Its caption stands above that.
pub(super) struct Place {
    pub(super) corner: Point,
    pub(super) scale: f32,
}

pub(super) struct Arranger {
    pub(super) density: Density,
    /// The room on a page that has no heading.
    pub(super) page: Rectangle,
    pub(super) caption_height: i32,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    figures: &'a [&'a Figure],
    columns: usize,
    /// With the captions, and the gap below.
    min_height: f32,
}

impl Arranger {
    /// The places of as many of the first `figures` as fit in `area`. A whole page holds at least one.
    pub(super) fn arrange(&self, figures: &[&Figure], area: Rectangle) -> Vec<Place> {
        let rows = self.rows(figures, area.height as f32 + GAP);
        let needed: f32 = rows.iter().map(|row| row.min_height).sum();
        let stretch = (area.height as f32 + GAP) / needed;
        let mut places = Vec::new();
        let mut top = area.corner.y as f32;
        for row in rows {
            let width = self.column_width(row.columns);
            let height = row.min_height * stretch - GAP;
            let spare_columns = (row.columns - row.figures.len()) as f32;
            let mut left = area.corner.x as f32 + spare_columns * (width + GAP) / 2.0;
            for figure in row.figures {
                let scale = self.scale_within(figure, width, height);
                let bounds = figure.drawing.bounds;
                let x = left + (width - scale * bounds.width as f32) / 2.0;
                let y = top + (height + self.caption(figure) - scale * bounds.height as f32) / 2.0;
                places.push(Place { corner: Point { x: x as i32, y: y as i32 }, scale });
                left += width + GAP;
            }
            top += height + GAP;
        }
        places
    }

    /// The rows that fit in this `height`. Empty ones follow the last figure, so that a last page has
    /// figures of the same size as the others.
    fn rows<'a>(&self, mut figures: &'a [&'a Figure], mut height: f32) -> Vec<Row<'a>> {
        let max_rows = match self.density {
            Density::MinCell(_) => usize::MAX,
            Density::PerPage(count) => stated_grid(count).1,
        };
        let mut rows: Vec<Row> = Vec::new();
        while let Some(row) =
            self.row(figures).or(rows.last().map(|&last| Row { figures: &[], ..last }))
            && row.min_height <= height
            && rows.len() < max_rows
        {
            height -= row.min_height;
            figures = &figures[row.figures.len()..];
            rows.push(row);
        }
        rows
    }

    /// The row that starts with the first of `figures`.
    fn row<'a>(&self, figures: &'a [&'a Figure]) -> Option<Row<'a>> {
        let first = figures.first()?;
        Some(match self.density {
            Density::PerPage(count) => {
                let (columns, rows) = stated_grid(count);
                let min_height = STATED_ROW_TOLERANCE * self.page.height as f32 / rows as f32;
                Row { figures: &figures[..columns.min(figures.len())], columns, min_height }
            }
            Density::MinCell(cell) => {
                let scale = |figure| self.min_scale(figure, cell);
                let max_columns = |figure| {
                    let pitch = scale(figure) * figure.drawing.bounds.width as f32 + GAP;
                    ((self.page.width as f32 + GAP) / pitch).max(1.0) as usize
                };
                let height = |&figure| {
                    let drawing = scale(figure) * figure.drawing.bounds.height as f32;
                    (drawing + self.caption(figure)).floor() + GAP
                };
                let columns = max_columns(*first);
                let fits = |figure: &&&'a Figure| max_columns(figure) >= columns;
                let count = figures.iter().take(columns).take_while(fits).count();
                // A row that a larger figure cuts short may spread out.
                let columns = if count < figures.len() { count } else { columns };
                let figures = &figures[..count];
                Row { figures, columns, min_height: figures.iter().map(height).fold(GAP, f32::max) }
            }
        })
    }

    fn min_scale(&self, figure: &Figure, cell: MinCell) -> f32 {
        let is_small = figure.drawing.bounds.width < length(8);
        let for_cells = MM * if is_small { cell.of_small_board } else { cell.usual } / CELL as f32;
        let smallest = figure.drawing.smallest_type().unwrap_or(f32::INFINITY);
        let [for_clues, for_press] = [CLUE_TYPE, MIN_TYPE].map(|size| size.0 as f32 / smallest);
        let alone = self.scale_within(figure, self.page.width as f32, self.page.height as f32);
        for_cells.max(for_clues).min(FULL_PAGE_TOLERANCE * alone).max(for_press).min(alone)
    }

    fn scale_within(&self, figure: &Figure, width: f32, height: f32) -> f32 {
        let bounds = figure.drawing.bounds;
        (width / bounds.width as f32).min((height - self.caption(figure)) / bounds.height as f32)
    }

    fn column_width(&self, columns: usize) -> f32 {
        (self.page.width as f32 + GAP) / columns as f32 - GAP
    }

    fn caption(&self, figure: &Figure) -> f32 {
        if figure.name.is_empty() { 0.0 } else { self.caption_height as f32 }
    }
}

/// The columns and rows for up to so many figures, on a page that is taller than it is wide.
fn stated_grid(count: usize) -> (usize, usize) {
    let count = count.clamp(1, MAX_PER_PAGE);
    let columns = count.isqrt();
    (columns, count / columns)
}
