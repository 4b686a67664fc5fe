//! The canonical form: the smallest of a grid's isomorphs.
//!
//! It is built a row at a time. The search holds every *view* of the grid (a choice of rows, an
//! order of columns and labels for digits) that gives the smallest rows so far, tries each row that
//! could come next in each, and keeps the smallest. Columns that have shown only blanks are left
//! in no particular order until a given tells them apart, so a puzzle has a handful of views where
//! there are 3,359,232 arrangements.

mod opening;
mod ties;
mod view;

use std::array;

use crate::batch::{self, Share};
use crate::{Grid, Options, Result, memory};
use ties::{Ties, push};
use view::{Key, Lines, NEW, View, values};

/// A first row with this many givens can be arranged in too many ways to list: up to 1,296.
const DENSE: usize = 7;

/// The smallest isomorph of `grid`, read as an 81-digit number with 0 for a blank. Two grids are
/// isomorphs exactly if their canonical forms are equal.
///
/// The grid must obey the rules, but may have any number of solutions.
pub fn canonical(grid: &Grid) -> Result<Grid> {
    grid.check()?;
    let lines = Lines::of(grid);
    let mut keys = [0; 9];
    let mut views = memory::with_capacity(32)?;
    let mut ties = Ties { key: Key::MAX, choices: memory::with_capacity(32)? };
    views.push(View::START);
    let mut row = 0;
    while row < 9 {
        ties.key = Key::MAX;
        for view in &views {
            for line in view.next_lines(&lines) {
                ties.offer(view.key(&lines[line]), view, line)?;
            }
        }
        keys[row] = ties.key;
        let givens = values(ties.key).iter().filter(|&&value| value != 0).count();
        if givens >= DENSE && row < 8 && keys[..row].iter().all(|&key| key == 0) {
            ties = opening::second_row(&lines, &ties)?;
            row += 1;
            keys[row] = ties.key;
        }
        views.clear();
        for &(view, line) in &ties.choices {
            view.take(&lines, line, &mut |next| push(&mut views, next))?;
        }
        row += 1;
    }
    Ok(grid_of(keys))
}

/// The [`canonical`] form of each grid.
pub fn canonical_batch(grids: &[Grid], options: &Options) -> Result<Vec<Result<Grid>>> {
    batch::collect(grids.len(), Share::Many, options, &|item, _| canonical(&grids[item]))
}

/// The grid with these rows, each new digit taking the next label.
fn grid_of(keys: [Key; 9]) -> Grid {
    let rows = keys.map(values);
    let mut labels = 0;
    Grid(array::from_fn(|cell| {
        let value = rows.as_flattened()[cell];
        labels += u8::from(value == NEW);
        if value == NEW { labels } else { value }
    }))
}
