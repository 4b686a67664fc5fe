//! The canonical form: the smallest of a grid's isomorphs, known as its *row-minlex* form.
//!
//! It is built a row at a time. The search holds every *view* of the grid (a choice of rows, an
//! order of columns and labels for digits) that gives the smallest rows so far, tries each row that
//! could come next in each, and keeps the smallest. Columns that have shown only blanks are left
//! in no particular order until a given tells them apart, so a puzzle has a handful of views where
//! there are 3,359,232 arrangements. A dense first row would settle too little and leave too many
//! views, so it is chosen together with the second: see [`opening`] and [`full`].

mod full;
mod key;
mod lines;
mod opening;
mod ties;
mod view;

use super::transformation::Transformation;
use crate::batch::{self, Share};
use crate::{Grid, Options, Result, memory};
use key::{CELLS, Key, NEW, givens, minirow, new_digits, pack, values};
use lines::Lines;
use ties::{Ties, USUAL_VIEWS};
use view::View;

/// A first row with this many givens can be arranged in too many ways to list: up to 1,296.
const DENSE: u32 = 7;

/// The smallest isomorph of `grid`, read as an 81-digit number with 0 for a blank. Two grids are
/// isomorphs exactly if their canonical forms are equal.
///
/// The grid must obey the rules, but may have any number of solutions.
pub fn canonical(grid: &Grid) -> Result<Grid> {
    let (form, _) = search(grid)?;
    Ok(Grid(form.rows.as_flattened().try_into().expect("nine rows have 81 cells")))
}

impl Transformation {
    /// One that turns `grid` into its [`canonical`] form.
    pub fn to_canonical(grid: &Grid) -> Result<Self> {
        let (_, views) = search(grid)?;
        Ok(views[0].transformation(&Lines::of(grid)))
    }
}

/// How many of the 1,218,998,108,160 transformations leave `grid` as it is, the identity included.
/// Those that relabel digits which it lacks count too, so that the total over this count is the
/// number of its isomorphs.
///
/// The grid must obey the rules, but may have any number of solutions.
pub fn automorphisms(grid: &Grid) -> Result<u64> {
    // As many transformations give the canonical form. A view stands for all those that differ from it
    // in blank rows of a band, in columns and stacks that were never settled, and in unused labels.
    let (form, views) = search(grid)?;
    let factorial = |count: usize| (1..=count as u64).product::<u64>();
    let blank_rows =
        form.rows.chunks(3).map(|band| band.iter().filter(|&&row| row == [0; 9]).count());
    let unsettled = [24, 12, 0].map(|shift| 3 - minirow(form.settled, shift).count_ones() as usize);
    let unsettled_stacks = unsettled.iter().filter(|&&columns| columns == 3).count();
    let unused_labels = 9 - usize::from(form.labelled);
    let alike = blank_rows.chain(unsettled).chain([unsettled_stacks, unused_labels]);
    Ok(views.len() as u64 * alike.map(factorial).product::<u64>())
}

/// The canonical form, and the views that give it.
#[inline]
fn search(grid: &Grid) -> Result<(Form, Vec<View>)> {
    grid.check()?;
    let lines = Lines::of(grid);
    let mut form = Form { rows: [[0; 9]; 9], len: 0, labelled: 0, settled: 0 };
    let mut ties = Ties::new()?;
    let mut views = memory::with_capacity(USUAL_VIEWS)?;
    views.push(View::START);
    while form.len < 9 {
        if form.len == 0 && grid.givens() == 81 {
            full::second_row(&lines, form.push(pack([NEW; 9])), &mut ties)?;
        } else {
            for view in &views {
                for line in view.next_lines(&lines) {
                    ties.offer_line(view, &lines, line, form.settled)?;
                }
            }
        }
        if form.settled == 0 && form.len < 8 && givens(ties.key).count_ones() >= DENSE {
            let first_row = form.push(ties.move_into(&mut views));
            opening::second_row(&lines, &views, first_row, &mut ties)?;
            // The opening tries every order, even of columns that are blank in both rows.
            form.settled = CELLS;
        }
        ties.add_equal_orders(form.settled)?;
        let key = ties.move_into(&mut views);
        let row = form.push(key);
        if new_digits(key) != 0 {
            views.iter_mut().for_each(|view| view.label(&lines, row));
        }
    }
    Ok((form, views))
}

/// The [`canonical`] form of each grid.
pub fn canonical_batch(grids: &[Grid], options: &Options) -> Result<Vec<Result<Grid>>> {
    batch::collect(grids.len(), Share::Many, options, &|item, _| canonical(&grids[item]))
}

/// The rows of the canonical form that are known so far.
struct Form {
    rows: [[u8; 9]; 9],
    len: usize,
    /// How many digits they hold.
    labelled: u8,
    /// The places whose column is decided, marked as in [`CELLS`].
    settled: Key,
}

impl Form {
    /// Adds the row of this key, each new digit taking the next label.
    #[inline]
    fn push(&mut self, key: Key) -> &[u8; 9] {
        self.settled |= givens(key);
        let row = &mut self.rows[self.len];
        self.len += 1;
        *row = values(key);
        if new_digits(key) != 0 {
            for value in &mut *row {
                self.labelled += u8::from(*value == NEW);
                // Blanks and earlier labels are no larger than the count, and stay.
                *value = self.labelled.min(*value);
            }
        }
        row
    }
}
