//! This build beside another, such as the last release, whose `target/release` is `SUDOKU_BASELINE`.

use std::path::Path;
use std::ptr::{null, null_mut};

use libloading::Library;
use sudoku_bench::{
    Grid, OK, Options, Order, SETS, Solver, built, grids, heading, library_in, race, row,
};

const ONE_THREAD: *const Options = &Options::threads(1);

/// Works on `grids` in place through a library, and gives whatever else it found.
type Job<'a> = &'a dyn Fn(&Library, &mut [Grid]) -> Vec<u64>;

/// Calls the C function `$name` of `$library`, whose status must be `SUDOKU_OK`. It is looked up
/// once, before the loop over `$items`.
macro_rules! call {
    ($library:expr, $name:literal($($argument:expr => $type:ty),*) for $item:pat in $items:expr) => {{
        let function = *unsafe { $library.get::<unsafe extern "C" fn($($type),*) -> i32>($name) }.expect($name);
        for $item in $items {
            assert_eq!(unsafe { function($($argument),*) }, OK);
        }
    }};
}

fn count(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    let mut counts = vec![0; grids.len()];
    call!(library, "sudoku_count"(grid => *const Grid, 2 => u64, count => *mut u64, ONE_THREAD => *const Options)
        for (grid, count) in grids.iter().zip(&mut counts));
    counts
}

fn solve(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    call!(library, "sudoku_solve"(grid => *mut Grid, null_mut() => *mut u64) for grid in grids);
    Vec::new()
}

fn solve_batch(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    let mut unique = vec![0; grids.len()];
    call!(library, "sudoku_solve_batch"(
        grids.as_mut_ptr() => *mut Grid, grids.len() => usize, null_mut() => *mut i32,
        unique.as_mut_ptr() => *mut u8, ONE_THREAD => *const Options
    ) for () in [()]);
    vec![unique.into_iter().map(u64::from).sum()]
}

fn generate(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    call!(library, "sudoku_generate"(
        grid => *mut Grid, null() => *const Order, 1 => u64, index => u64, ONE_THREAD => *const Options
    ) for (index, grid) in (0..).zip(grids));
    Vec::new()
}

fn generate_batch(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    call!(library, "sudoku_generate_batch"(
        grids.as_mut_ptr() => *mut Grid, grids.len() => usize, null() => *const Order, 1 => u64,
        0 => u64, null_mut() => *mut i32, ONE_THREAD => *const Options
    ) for () in [()]);
    Vec::new()
}

fn minimize_batch(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    call!(library, "sudoku_minimize_batch"(
        grids.as_mut_ptr() => *mut Grid, grids.len() => usize, 0 => u32, 1 => u64, 0 => u64,
        null_mut() => *mut i32, ONE_THREAD => *const Options
    ) for () in [()]);
    Vec::new()
}

fn canonical(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    call!(library, "sudoku_canonical"(grid => *mut Grid) for grid in grids);
    Vec::new()
}

/// Writes each grid as nine rows, and reads it back if `READS`.
fn rows<const READS: bool>(library: &Library, grids: &mut [Grid]) -> Vec<u64> {
    const STYLE_GRID: u32 = 1;
    let mut texts = vec![([0; 512], 0); grids.len()];
    call!(library, "sudoku_format"(
        grid => *const Grid, STYLE_GRID => u32, text.as_mut_ptr() => *mut u8, text.len() => usize,
        length => *mut usize
    ) for (grid, (text, length)) in grids.iter().zip(&mut texts));
    if READS {
        call!(library, "sudoku_parse"(
            text.as_ptr() => *const u8, *length => usize, grid => *mut Grid, null_mut() => *mut u8
        ) for (grid, (text, length)) in grids.iter_mut().zip(&texts));
    }
    texts[0].0.map(u64::from).to_vec()
}

/// The microseconds a grid of this build and of the baseline, whose results must agree.
fn time(libraries: &[Library; 2], job: Job, grids: &[Grid]) -> [f64; 2] {
    let mut results = [(); 2].map(|()| (grids.to_vec(), Vec::new()));
    let run = |library, (made, found): &mut (Vec<Grid>, Vec<u64>)| {
        made.copy_from_slice(grids);
        *found = job(library, made);
    };
    let [ours, theirs] = &mut results;
    let seconds =
        race(9, &mut [&mut || run(&libraries[0], ours), &mut || run(&libraries[1], theirs)]);
    assert!(ours == theirs);
    [0, 1].map(|build| seconds[build] * 1e6 / grids.len() as f64)
}

fn main() {
    let Some(folder) = std::env::var_os("SUDOKU_BASELINE") else {
        return println!("Left out: the baseline (set SUDOKU_BASELINE to its target/release).");
    };
    let libraries = &[library_in(&built("")), library_in(Path::new(&folder))];
    let load = |&(name, count)| Some((name, grids(&format!("{name}.txt"), count)?));
    let Some(sets) = SETS.iter().map(load).collect::<Option<Vec<_>>>() else { return };

    let columns: Vec<_> = ["Job"].into_iter().chain(SETS.map(|set| set.0)).collect();
    heading(&format!("Speed over the baseline, {} back end", Solver::backend()), &columns);
    let solving: [(_, Job); 3] = [
        ("`sudoku_count` to 2", &count),
        ("`sudoku_solve`, NULL retries", &solve),
        ("`sudoku_solve_batch` with `unique`", &solve_batch),
    ];
    for (name, job) in solving {
        let times = sets.iter().map(|(_, puzzles)| time(libraries, job, puzzles));
        row(name, times.map(|[ours, theirs]| theirs / ours));
    }

    heading("On unbiased puzzles", &["Job", "µs", "Baseline, µs", "Speed over the baseline"]);
    let puzzles = &sets[1].1;
    let mut solutions = puzzles.clone();
    solve(&libraries[0], &mut solutions);
    let compare = |name, [ours, theirs]: [f64; 2]| row(name, [ours, theirs, theirs / ours]);
    compare("generating, one by one", time(libraries, &generate, puzzles));
    compare("generating in a batch", time(libraries, &generate_batch, puzzles));
    compare("minimising full grids in a batch", time(libraries, &minimize_batch, &solutions));
    compare("canonical form of a puzzle", time(libraries, &canonical, puzzles));
    compare("canonical form of a full grid", time(libraries, &canonical, &solutions));
    let writing = time(libraries, &rows::<false>, puzzles);
    let both = time(libraries, &rows::<true>, puzzles);
    compare("writing nine rows", writing);
    compare("reading nine rows", [0, 1].map(|build| both[build] - writing[build]));
}
