//! What has a solution: the vector search, batches and the retry count.

use crate::run::Watch;
use crate::{Cell, Error, Grid, Marks, Options, Result};

/// The vector code that runs the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Plain Rust, for any CPU.
    Portable,
}

impl Backend {
    /// The back end in use.
    pub fn current() -> Self {
        Self::Portable
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        c"portable"
    }
}

/// The smallest solution, read as an 81-digit number.
pub fn smallest(grid: &Grid) -> Result<Grid> {
    let mut first = None;
    walk(grid.candidates()?, false, &mut Watch::never(), &mut |solution| {
        first.replace(solution).is_some()
    })?;
    first.ok_or(Error::NoSolution)
}

/// The one solution of a proper puzzle, or [`Error::Multiple`].
pub fn unique(grid: &Grid) -> Result<Grid> {
    let mut found = Vec::new();
    walk(grid.candidates()?, true, &mut Watch::never(), &mut |solution| {
        found.push(solution);
        found.len() < 2
    })?;
    match found[..] {
        [] => Err(Error::NoSolution),
        [solution] => Ok(solution),
        _ => Err(Error::Multiple),
    }
}

/// The smaller of the number of solutions and `limit`.
pub fn count(grid: &Grid, limit: u64, options: &Options) -> Result<u64> {
    let mut count = 0;
    let job = crate::run::Job::new(options, 0);
    walk(grid.candidates()?, true, &mut job.watch(options), &mut |_| {
        count += 1;
        count < limit
    })?;
    Ok(count)
}

/// Some solution within `marks`. Which one may vary with the CPU and the release.
pub(crate) fn any_within(marks: &Marks) -> Option<Grid> {
    let mut first = None;
    walk(*marks, true, &mut Watch::never(), &mut |solution| first.replace(solution).is_some())
        .ok()?;
    first
}

fn walk(
    mut marks: Marks,
    fewest_first: bool,
    watch: &mut Watch,
    found: &mut dyn FnMut(Grid) -> bool,
) -> Result<bool> {
    watch.check()?;
    loop {
        let before = marks;
        for house in (0..9)
            .flat_map(|i| [crate::House::Row(i), crate::House::Column(i), crate::House::Box(i)])
        {
            let (mut solved, mut once, mut twice) = (0, 0, 0);
            for digits in house.cells().map(|cell| marks[cell]) {
                if digits == 0 || (digits.is_power_of_two() && solved & digits != 0) {
                    return Ok(true);
                }
                solved |= if digits.is_power_of_two() { digits } else { 0 };
                (once, twice) = (once | digits, twice | (once & digits));
            }
            for cell in house.cells() {
                let digits = &mut marks.0[cell.index()];
                if !digits.is_power_of_two() {
                    *digits &= if *digits & !twice != 0 { !twice } else { !solved };
                }
            }
        }
        if marks == before {
            break;
        }
    }
    let open = Cell::all().filter(|&cell| !marks[cell].is_power_of_two());
    let Some(cell) =
        open.min_by_key(|&cell| if fewest_first { marks[cell].count_ones() } else { 0 })
    else {
        return Ok(found(Grid(marks.0.map(|digits| digits.trailing_zeros() as u8 + 1))));
    };
    for digit in (0..9).map(|bit| 1 << bit).filter(|digit| marks[cell] & digit != 0) {
        let mut next = marks;
        next.0[cell.index()] = digit;
        if !walk(next, fewest_first, watch, found)? {
            return Ok(false);
        }
    }
    Ok(true)
}
