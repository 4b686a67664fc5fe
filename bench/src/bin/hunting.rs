//! Puzzles on a pattern, beside plain annealing; and neighbours, beside the program that
//! `GRIDCHECKER` names.

use std::collections::BTreeSet;
use std::ffi::c_void;
use std::io::Write;
use std::process::{Command, Stdio};
use std::ptr::null;
use std::time::{Duration, Instant};
use std::{env, str};

use sudoku_bench::{
    Grid, OK, Options, Order, Rng, function, grid, grids, heading, race, row, text,
};

/// How many puzzles there are with each number of givens.
const COUNT: usize = 21;

/// Plain annealing gives up on a pattern after this long.
const PATIENCE: Duration = Duration::from_secs(1);

/// The library gives up after about as long.
const ATTEMPTS: u64 = 25_000;

const ONE_THREAD: Options = Options::threads(1);

type Count = unsafe extern "C" fn(&Grid, u64, &mut u64, &Options) -> i32;
type Generate = unsafe extern "C" fn(&mut Grid, &Order, u64, u64, *const Options) -> i32;
type Visitor = extern "C" fn(*mut c_void, &Grid) -> bool;
type Neighbors = unsafe extern "C" fn(&Grid, u32, u32, bool, Visitor, *mut c_void, &Options) -> i32;

/// Nothing if the order's attempts run out.
fn generate(order: Order, index: usize, options: *const Options) -> Option<Grid> {
    let order = Order { struct_size: size_of::<Order>(), ..order };
    let mut puzzle = [0; 81];
    let status = unsafe {
        function::<Generate>("sudoku_generate")(&mut puzzle, &order, 2718, index as u64, options)
    };
    (status == OK).then_some(puzzle)
}

fn minimal_neighbors(puzzle: &Grid, remove: u32, add: u32) -> Vec<Grid> {
    extern "C" fn keep(found: *mut c_void, puzzle: &Grid) -> bool {
        unsafe { &mut *found.cast::<Vec<Grid>>() }.push(*puzzle);
        true
    }
    let mut found = Vec::new();
    let status = unsafe {
        let neighbors: Neighbors = function("sudoku_neighbors");
        neighbors(puzzle, remove, add, true, keep, (&raw mut found).cast(), &ONE_THREAD)
    };
    assert_eq!(status, OK);
    found
}

/// Changes one digit at a time, and keeps the change if the number of solutions rises little.
fn anneal(pattern: &Grid, index: usize) -> Option<Grid> {
    let call: Count = unsafe { function("sudoku_count") };
    let count = |puzzle: &Grid, limit| {
        let mut count = 0;
        unsafe { call(puzzle, limit, &mut count, &ONE_THREAD) };
        count
    };
    let (start, mut rng) = (Instant::now(), Rng::new(index as u64));
    let cells = Vec::from_iter((0..81).filter(|&cell| pattern[cell] != 0));
    let full = generate(Order { min_givens: 81, ..Order::default() }, index, &ONE_THREAD)?;
    let mut puzzle = std::array::from_fn(|cell| full[cell] * pattern[cell].min(1));
    let mut solutions = count(&puzzle, u64::MAX);
    while solutions > 1 && start.elapsed() < PATIENCE {
        let mut next = puzzle;
        next[cells[rng.below(cells.len())]] = 1 + rng.below(9) as u8;
        let allowed = (solutions as f64 * (1e6 / (1 + rng.below(1_000_000)) as f64).sqrt()) as u64;
        let found = count(&next, allowed + 1);
        if (1..=allowed).contains(&found) {
            (puzzle, solutions) = (next, found);
        }
    }
    (solutions == 1).then_some(puzzle)
}

/// The median time that `make` takes on each pattern, in milliseconds. A failure counts as endless.
fn median_ms(patterns: &[Grid], make: impl Fn(&Grid, usize) -> Option<Grid>) -> f64 {
    let time = |(index, pattern): (usize, &Grid)| {
        let start = Instant::now();
        let Some(puzzle) = make(pattern, index) else { return f64::INFINITY };
        let elapsed = start.elapsed();
        assert_eq!(puzzle.map(|digit| digit != 0), pattern.map(|digit| digit != 0));
        assert!(sudoku::Sudoku::from_bytes(puzzle).unwrap().is_uniquely_solvable());
        1e3 * elapsed.as_secs_f64()
    };
    let mut times = Vec::from_iter(patterns.iter().enumerate().map(time));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn on_patterns(givens: usize, patterns: &[Grid]) {
    let of_level = |level| {
        median_ms(patterns, |pattern, index| {
            let pattern = pattern.as_ptr() as usize;
            generate(
                Order { pattern, level, attempts: ATTEMPTS, ..Order::default() },
                index,
                &ONE_THREAD,
            )
        })
    };
    let [any, hard] = [0, 3].map(of_level);
    // With fewer givens, its first count alone takes seconds.
    let plain = if givens < 20 { f64::NAN } else { median_ms(patterns, anneal) };
    row(&givens.to_string(), [any, plain, plain / any, hard]);
}

/// The minimal neighbours of all the puzzles, from gridchecker; nothing without it.
fn from_gridchecker(puzzles: &[Grid], remove: u32) -> Option<Vec<Grid>> {
    let mut command = Command::new(env::var_os("GRIDCHECKER")?);
    command.args(["--similar", "--minusandup", &format!("{remove}1")]).env("OMP_NUM_THREADS", "1");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = puzzles.iter().flat_map(|puzzle| [&text(puzzle)[..81], b"\n"].concat());
    child.stdin.take().unwrap().write_all(&Vec::from_iter(lines)).unwrap();
    let printed = child.wait_with_output().unwrap().stdout;
    Some(str::from_utf8(&printed).unwrap().lines().map(grid).collect())
}

fn forms<'a>(puzzles: impl Iterator<Item = &'a Grid>) -> BTreeSet<Grid> {
    let canonical: unsafe extern "C" fn(&mut Grid) -> i32 = unsafe { function("sudoku_canonical") };
    let form = |mut puzzle| {
        assert_eq!(unsafe { canonical(&mut puzzle) }, OK);
        puzzle
    };
    puzzles.copied().map(form).collect()
}

fn neighbors(givens: usize, puzzles: &[Grid], remove: u32) {
    let (mut ours, mut theirs) = (Vec::new(), None);
    let seconds = race(
        2,
        &mut [
            &mut || {
                ours = puzzles.iter().flat_map(|one| minimal_neighbors(one, remove, 1)).collect()
            },
            &mut || theirs = from_gridchecker(puzzles, remove),
        ],
    );
    let [our_rate, their_rate] = [0, 1].map(|side| puzzles.len() as f64 / seconds[side]);
    let their_rate = theirs.map_or(f64::NAN, |theirs| {
        // The peer lists each puzzle as its own neighbour.
        assert!(forms(ours.iter().chain(puzzles)) == forms(theirs.iter().chain(puzzles)));
        their_rate
    });
    row(
        &format!("{{-{remove}+1}}, {givens} givens"),
        [our_rate, their_rate, our_rate / their_rate],
    );
}

/// Puzzles with 17, 18, 20, 22 and 36 givens. All but the last are minimal.
fn sets() -> Vec<(usize, Vec<Grid>)> {
    let mut sets = Vec::new();
    if let Some(seventeens) = grids("seventeen.txt", 2 * COUNT) {
        let larger = |puzzle| minimal_neighbors(puzzle, 1, 2).pop();
        let eighteens = seventeens.iter().filter_map(larger).take(COUNT).collect();
        sets.extend([(17, seventeens[..COUNT].to_vec()), (18, eighteens)]);
    }
    for givens in [20, 22, 36] {
        let min_givens = if givens > 22 { givens } else { 0 };
        let order =
            || Order { min_givens, max_givens: givens, attempts: u64::MAX, ..Order::default() };
        // These indices are not the ones that are timed, whose first grids would be the solutions.
        let made = (COUNT..).filter_map(|index| generate(order(), index, null()));
        let fits =
            |puzzle: &Grid| puzzle.iter().filter(|&&digit| digit != 0).count() == givens as usize;
        sets.push((givens as usize, made.filter(fits).take(COUNT).collect()));
    }
    sets
}

fn main() {
    let sets = sets();
    heading(
        "Median milliseconds for a puzzle on the pattern of a real one, one thread",
        &["Givens", "libsudoku", "Plain annealing", "Speed over it", "A hard puzzle"],
    );
    sets.iter().for_each(|(givens, puzzles)| on_patterns(*givens, puzzles));
    heading(
        "Puzzles a second whose minimal neighbours are listed, one thread",
        &["Job", "libsudoku", "gridchecker", "Speed over gridchecker"],
    );
    for remove in [1, 2] {
        let minimal = sets.iter().filter(|(givens, _)| *givens <= 22);
        minimal.for_each(|(givens, puzzles)| neighbors(*givens, puzzles, remove));
    }
    if env::var_os("GRIDCHECKER").is_none() {
        println!("\nLeft out: gridchecker (set GRIDCHECKER to its program).");
    }
}
