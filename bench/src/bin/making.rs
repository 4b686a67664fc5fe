//! Generating and the canonical form, beside the `sudoku` crate and qqwing.

use std::collections::HashSet;
use std::process::Command;
use std::ptr::{null, null_mut};

use sudoku::{Sudoku, Symmetry};
use sudoku_bench::{
    Grid, OK, Options, Order, Rating, Rng, function, grid, grids, heading, race, row, solves,
};

const PASSES: usize = 3;
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];

/// The first rating past singles, pairs and pointing, in tenths. qqwing calls such puzzles expert.
const PAST_PAIRS: u32 = 36;

type GenerateBatch =
    unsafe extern "C" fn(*mut Grid, usize, *const Order, u64, u64, *mut i32, *const Options) -> i32;

fn generate(grids: &mut [Grid], order: &Order, threads: u32) {
    let order = Order { struct_size: size_of::<Order>(), ..*order };
    let status = unsafe {
        let batch: GenerateBatch = function("sudoku_generate_batch");
        batch(
            grids.as_mut_ptr(),
            grids.len(),
            &order,
            2718,
            0,
            null_mut(),
            &Options::threads(threads),
        )
    };
    assert_eq!(status, OK);
}

fn canonical(grids: &[Grid]) -> Vec<Grid> {
    let call: unsafe extern "C" fn(*mut Grid) -> i32 = unsafe { function("sudoku_canonical") };
    let mut forms = grids.to_vec();
    forms.iter_mut().for_each(|grid| assert_eq!(unsafe { call(grid) }, OK));
    forms
}

fn rating(puzzle: &Grid) -> Rating {
    let rate: unsafe extern "C" fn(*const Grid, *mut Rating, *const Options) -> i32 =
        unsafe { function("sudoku_rate") };
    let mut rating = Rating::default();
    assert_eq!(unsafe { rate(puzzle, &mut rating, null()) }, OK);
    rating
}

fn peer(grid: &Grid) -> Sudoku {
    Sudoku::from_bytes(*grid).expect("cells are 0 to 9")
}

/// Whether the peer finds one solution, and several without any one given.
fn is_minimal(puzzle: &Grid) -> bool {
    let without = |given| std::array::from_fn(|cell| if cell == given { 0 } else { puzzle[cell] });
    peer(puzzle).is_uniquely_solvable()
        && (0..81).all(|cell| puzzle[cell] == 0 || !peer(&without(cell)).is_uniquely_solvable())
}

/// A row for a job done `counts[0]` times by us and `counts[1]` times by the peer.
fn compare(job: &str, counts: [usize; 2], ours: &mut dyn FnMut(), theirs: &mut dyn FnMut()) {
    let seconds = race(PASSES, &mut [ours, theirs]);
    let [ours, theirs] = [0, 1].map(|side| 1e6 * seconds[side] / counts[side] as f64);
    row(job, [ours, theirs, theirs / ours]);
}

/// Times an order beside a function of the crate, and checks the grids of both.
fn beside_crate(
    job: &str,
    count: usize,
    order: &Order,
    theirs: fn() -> Sudoku,
    is_right: fn(&Grid) -> bool,
) {
    let (mut made, mut others) = (vec![[0; 81]; count], vec![[0; 81]; count / 5]);
    compare(job, [made.len(), others.len()], &mut || generate(&mut made, order, 1), &mut || {
        others.fill_with(|| theirs().to_bytes())
    });
    assert!(made.iter().chain(&others).all(is_right), "{job}");
    assert_eq!(made.iter().collect::<HashSet<_>>().len(), count, "{job}");
}

fn beside_qqwing() {
    const COUNT: usize = 40;
    let mut qqwing = Command::new("qqwing");
    qqwing.args(["--difficulty", "expert", "--one-line", "--generate", &COUNT.to_string()]);
    let (order, mut made) =
        (Order { min_rating: PAST_PAIRS, ..Order::default() }, vec![[0; 81]; 1000]);
    let mut printed = String::new();
    // The peer's time varies with its luck, so it is one long run and not the best of several.
    let ours = race(PASSES, &mut [&mut || generate(&mut made, &order, 1)])[0];
    let theirs = race(
        1,
        &mut [&mut || {
            printed = qqwing
                .output()
                .map(|run| String::from_utf8_lossy(&run.stdout).into())
                .unwrap_or_default()
        }],
    )[0];
    let theirs = if printed.is_empty() { f64::NAN } else { 1e6 * theirs / COUNT as f64 };
    let ours = 1e6 * ours / made.len() as f64;
    row("a puzzle past singles, pairs and pointing (qqwing)", [ours, theirs, theirs / ours]);
    assert!(made.iter().all(|puzzle| u32::from(rating(puzzle).er) >= PAST_PAIRS));
    assert!(printed.lines().all(|line| peer(&grid(line)).is_uniquely_solvable()));
    if printed.is_empty() {
        println!("\nLeft out: qqwing (install it).");
    }
}

/// Checks that each form is no larger than its grid, and is that of a random isomorph too.
fn check_forms(grids: &[Grid], forms: &[Grid]) {
    let mut rng = Rng::new(2);
    assert!(forms.iter().zip(grids).all(|(form, grid)| form <= grid));
    assert!(canonical(&grids.iter().map(|grid| rng.isomorph(grid)).collect::<Vec<_>>()) == forms);
}

fn canonical_beside_crate(name: &str, puzzles: &[Grid]) {
    let (mut forms, mut others) = (Vec::new(), Vec::new());
    compare(
        &format!("canonical form, {name}"),
        [puzzles.len(); 2],
        &mut || forms = canonical(puzzles),
        &mut || {
            others = puzzles
                .iter()
                .map(|puzzle| peer(puzzle).canonicalized().expect("it is proper").0.to_bytes())
                .collect();
        },
    );
    check_forms(puzzles, &forms);
    // The peer's form is another isomorph, so it must have ours.
    assert!(canonical(&others) == forms);
}

fn levels() {
    heading("Microseconds a puzzle of each level", &["Level", "One thread", "All cores"]);
    for (level, name) in (1..).zip(LEVELS) {
        let order = Order { level, ..Order::default() };
        let [mut alone, mut shared] = [0; 2].map(|_| vec![[0; 81]; 200]);
        let seconds = race(
            PASSES,
            &mut [&mut || generate(&mut alone, &order, 1), &mut || {
                generate(&mut shared, &order, 0)
            }],
        );
        assert!(
            alone == shared && alone.iter().all(|puzzle| u32::from(rating(puzzle).level) == level)
        );
        row(name, seconds.iter().map(|seconds| 1e6 * seconds / alone.len() as f64));
    }
}

fn canonical_by_givens() {
    heading("Microseconds for the canonical form, by the number of givens", &["Givens", "Mean"]);
    let (mut full, mut rng) = (vec![[0; 81]; 1000], Rng::new(3));
    generate(&mut full, &Order { min_givens: 81, ..Order::default() }, 1);
    for givens in [0, 4, 10, 40, 60, 75, 81] {
        let (mut grids, mut forms) = (full.clone(), Vec::new());
        for grid in &mut grids {
            rng.order::<81>()[givens..].iter().for_each(|&cell| grid[cell] = 0);
        }
        let seconds = race(PASSES, &mut [&mut || forms = canonical(&grids)])[0];
        check_forms(&grids, &forms);
        row(&givens.to_string(), [1e6 * seconds / grids.len() as f64]);
    }
}

fn main() {
    let mut sets = vec![("generated puzzles", vec![[0; 81]; 2000])];
    generate(&mut sets[0].1, &Order::default(), 0);
    sets.extend(
        ["seventeen.txt", "easy.txt"]
            .into_iter()
            .filter_map(|file| Some((file, grids(file, 1000)?))),
    );

    heading(
        "Microseconds, one thread; the peer is the `sudoku` crate unless named",
        &["Job", "libsudoku", "Peer", "Speed over peer"],
    );
    beside_crate(
        "a minimal puzzle",
        4000,
        &Order::default(),
        || Sudoku::generate_with_symmetry(Symmetry::None),
        is_minimal,
    );
    let full = Order { min_givens: 81, ..Order::default() };
    beside_crate("a full grid", 20_000, &full, Sudoku::generate_solved, |grid| solves(grid, grid));
    sets.iter().for_each(|(name, puzzles)| canonical_beside_crate(name, puzzles));
    beside_qqwing();
    levels();
    canonical_by_givens();
}
