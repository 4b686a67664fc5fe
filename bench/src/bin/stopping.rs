//! How long after a cancel or a timeout each call that takes options returns, on hard input. The
//! promise is 50 ms. A dash is a call that ended before any stop came. An argument picks the calls
//! whose names hold it.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use sudoku_bench::{Grid, OK, Order, Rng, Solver, cases, function, grids, heading, row};

const CANCELLED: i32 = 8;

/// When the stop comes, so that it meets a call at different stages.
const MOMENTS_MS: [u32; 3] = [1, 7, 40];

/// Enough grids to outlast every moment.
const BATCH: usize = 400_000;

/// Calls a function of the library that returns a status. Each argument is given with its C type.
macro_rules! call {
    ($name:literal $(, $value:expr => $type:ty)*) => {
        unsafe { function::<unsafe extern "C" fn($($type),*) -> i32>($name)($($value),*) }
    };
}

/// `sudoku_options`, with the fields that stop a call.
#[repr(C)]
#[derive(Default)]
struct Options<'a> {
    struct_size: usize,
    threads: u32,
    timeout_ms: u32,
    progress: Option<extern "C" fn(&Instant, u64, u64) -> bool>,
    user_data: Option<&'a Instant>,
}

type Given<'a> = &'a Options<'a>;
type Visitor = extern "C" fn(*mut c_void, *const u8) -> bool;
type Call<'a> = &'a dyn Fn(&mut [Grid], Given) -> i32;

extern "C" fn go_on(_: *mut c_void, _: *const u8) -> bool {
    true
}

/// Cancels from a given instant on, as a user's flag would. So the wait for it to be asked counts.
extern "C" fn is_before(instant: &Instant, _: u64, _: u64) -> bool {
    Instant::now() < *instant
}

/// The longest delay in ms over all the moments, or NaN if the call ended before each.
fn delay(call: Call, inputs: &[Grid], threads: u32, by_timeout: bool) -> f64 {
    let delays = MOMENTS_MS.map(|moment| {
        let mut inputs = inputs.to_vec();
        let mut options =
            Options { struct_size: size_of::<Options>(), threads, ..Options::default() };
        let stop = Instant::now() + Duration::from_millis(moment.into());
        if by_timeout {
            options.timeout_ms = moment;
        } else {
            options.progress = Some(is_before);
            options.user_data = Some(&stop);
        }
        let status = call(&mut inputs, &options);
        assert!(matches!(status, OK | CANCELLED), "status {status}");
        // A call that ends late without noticing is late too.
        Instant::now().checked_duration_since(stop).map_or(f64::NAN, |late| late.as_secs_f64())
    });
    delays.into_iter().fold(f64::NAN, f64::max) * 1e3
}

fn batch_of(grids: &[Grid]) -> Vec<Grid> {
    let mut rng = Rng::new(1);
    let isomorphs: Vec<_> = grids.iter().cycle().take(5000).map(|g| rng.isomorph(g)).collect();
    isomorphs.into_iter().cycle().take(BATCH).collect()
}

/// Random pencil marks with about `percent` of all candidates.
fn random_marks(percent: u64) -> [u16; 81] {
    // At 64%, the slowest to solve of the first 1,500 seeds.
    let (mut marks, mut state) = ([0; 81], 1452_u64);
    for candidate in 0..729 {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        marks[candidate / 9] |= u16::from((state >> 33) % 100 < percent) << (candidate % 9);
    }
    marks
}

fn main() {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let title = format!("Longest delay after a stop in ms, {} back end", Solver::backend());
    let columns = ["Call", "Input", "Cancel", "Timeout", "Cancel, 2 threads", "Timeout, 2 threads"];
    let hardest = grids("hardest-11.txt", 50)
        .unwrap_or_else(|| cases("techniques.tsv").into_iter().rev().take(1).collect());
    heading(&title, &columns);
    let measure = |name: &str, (input, grids): (&str, &[Grid]), call: Call| {
        if name.contains(&wanted) {
            let ways = [(1, false), (1, true), (2, false), (2, true)];
            let delays = ways.map(|(threads, by_timeout)| delay(call, grids, threads, by_timeout));
            row(&format!("`sudoku_{name}` | {input}"), delays);
        }
    };
    let hardest = batch_of(&hardest);
    solving(&measure);
    rating(&measure, ("the hardest", &hardest));
    making(&measure, ("the hardest", &hardest));
    shapes(&measure);
}

type Input<'a> = (&'a str, &'a [Grid]);
type Measure<'a> = &'a dyn Fn(&str, Input, Call);

const EMPTY: Input = ("empty", &[[0; 81]]);

fn solving(measure: Measure) {
    let traps = cases("traps.tsv");
    let batch = batch_of(&traps);
    measure(
        "retries",
        ("a trap", &traps),
        &|grids, options| call!("sudoku_retries", &grids[0] => &Grid, !0 => u64, &mut 0 => &mut u64, options => Given),
    );
    for input in [EMPTY, ("a trap", &traps[2..])] {
        measure(
            "count",
            input,
            &|grids, options| call!("sudoku_count", &grids[0] => &Grid, !0 => u64, &mut 0 => &mut u64, options => Given),
        );
    }
    measure("solve_batch", ("traps", &batch), &|grids, options| {
        call!("sudoku_solve_batch", grids.as_mut_ptr() => *mut Grid, grids.len() => usize,
            null_mut() => *mut i32, null_mut() => *mut u8, options => Given)
    });
    for (input, limit) in [("traps, to 2", 2), ("traps, no limit", !0)] {
        measure("count_batch", (input, &batch), &|grids, options| {
            call!("sudoku_count_batch", grids.as_ptr() => *const Grid, grids.len() => usize,
                limit => u64, null_mut() => *mut i32, vec![0; BATCH].as_mut_ptr() => *mut u64,
                options => Given)
        });
    }
    measure("enumerate", ("a trap", &traps[2..]), &|grids, options| {
        call!("sudoku_enumerate", &grids[0] => &Grid, go_on => Visitor, null_mut() => *mut c_void,
            options => Given)
    });
    measure("solutions", ("empty", &vec![[0; 81]; 4 * BATCH]), &|room, options| {
        call!("sudoku_solutions", &[0; 81] => &Grid, room.as_mut_ptr() => *mut Grid,
            room.len() => usize, &mut 0 => &mut usize, options => Given)
    });
    measure("true_candidates", ("a trap", &traps[2..]), &|grids, options| {
        call!("sudoku_true_candidates", &grids[0] => &Grid, &mut [0; 81] => &mut [u16; 81],
            options => Given)
    });
    let (marks, hard) = (random_marks(64), ("random marks", EMPTY.1));
    measure(
        "solve_marks",
        hard,
        &|grids, options| call!("sudoku_solve_marks", &marks => &[u16; 81], &mut grids[0] => &mut Grid, options => Given),
    );
    let marks = random_marks(80);
    measure("count_marks", hard, &|_, options| {
        call!("sudoku_count_marks", &marks => &[u16; 81], !0 => u64, &mut 0 => &mut u64,
            options => Given)
    });
    measure("enumerate_marks", hard, &|_, options| {
        call!("sudoku_enumerate_marks", &marks => &[u16; 81], go_on => Visitor,
            null_mut() => *mut c_void, options => Given)
    });
}

fn rating(measure: Measure, hardest: Input) {
    // A `sudoku_rating`.
    type Rating = [u64; 2];
    let one = (hardest.0, &hardest.1[..1]);
    measure(
        "rate",
        one,
        &|grids, options| call!("sudoku_rate", &grids[0] => &Grid, &mut [0; 2] => &mut Rating, options => Given),
    );
    measure("rate_batch", hardest, &|grids, options| {
        call!("sudoku_rate_batch", grids.as_ptr() => *const Grid, grids.len() => usize,
            null_mut() => *mut i32, vec![[0; 2]; BATCH].as_mut_ptr() => *mut Rating, options => Given)
    });
    measure("hint", one, &|grids, options| {
        call!("sudoku_hint", &grids[0] => &Grid, null() => *const u8, null() => *const u16,
            &mut null_mut() => &mut *mut c_void, options => Given)
    });
    measure("explain", one, &|grids, options| {
        call!("sudoku_explain", &grids[0] => &Grid, &mut null_mut() => &mut *mut c_void,
            options => Given)
    });
}

fn making(measure: Measure, hardest: Input) {
    let order = Order { struct_size: size_of::<Order>(), min_rating: 105, ..Order::default() };
    measure("generate", ("rated 10.5", EMPTY.1), &|grids, options| {
        call!("sudoku_generate", &mut grids[0] => &mut Grid, &order => &Order, 1 => u64, 0 => u64,
            options => Given)
    });
    measure("generate_batch", ("rated 10.5", hardest.1), &|grids, options| {
        call!("sudoku_generate_batch", grids.as_mut_ptr() => *mut Grid, grids.len() => usize,
            &order => &Order, 1 => u64, 0 => u64, null_mut() => *mut i32, options => Given)
    });
    measure("minimize_batch", hardest, &|grids, options| {
        call!("sudoku_minimize_batch", grids.as_mut_ptr() => *mut Grid, grids.len() => usize,
            0 => u32, 1 => u64, 0 => u64, null_mut() => *mut i32, options => Given)
    });
    measure("is_minimal_batch", hardest, &|grids, options| {
        call!("sudoku_is_minimal_batch", grids.as_ptr() => *const Grid, grids.len() => usize,
            0 => u32, null_mut() => *mut i32, vec![0; BATCH].as_mut_ptr() => *mut u8, options => Given)
    });
    measure("shuffle_batch", hardest, &|grids, options| {
        call!("sudoku_shuffle_batch", grids.as_mut_ptr() => *mut Grid, grids.len() => usize,
            1 => u64, 0 => u64, null_mut() => *mut i32, options => Given)
    });
    // Its rows are shifts of each other, so very many arrangements tie.
    let regular = std::array::from_fn(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8);
    let (full, sparse) = (batch_of(&[regular]), batch_of(&cases("traps.tsv")));
    for input in [("full grids", &full[..]), ("traps", &sparse)] {
        measure("canonical_batch", input, &|grids, options| {
            call!("sudoku_canonical_batch", grids.as_mut_ptr() => *mut Grid, grids.len() => usize,
                null_mut() => *mut i32, options => Given)
        });
    }
}

fn shapes(measure: Measure) {
    type Shape = *mut c_void;
    type Cells = [u8; 625];
    let (mut shape, input) = (null_mut(), ("25x25, 45% given", EMPTY.1));
    let status = call!("sudoku_shape_new", 5 => u32, 5 => u32, 0 => u32, &mut shape => &mut Shape,
        null_mut() => *mut c_void);
    assert_eq!(status, OK);
    let (mut cells, mut rng) = ([0; 625], Rng::new(1));
    let status = call!("sudoku_shape_solve", shape => Shape, &mut cells => &mut Cells,
        null() => *const c_void);
    assert_eq!(status, OK);
    cells.iter_mut().filter(|_| rng.below(100) >= 45).for_each(|cell| *cell = 0);
    measure(
        "shape_solve",
        input,
        &|_, options| call!("sudoku_shape_solve", shape => Shape, &mut { cells } => &mut Cells, options => Given),
    );
    measure("shape_count", input, &|_, options| {
        call!("sudoku_shape_count", shape => Shape, &cells => &Cells, !0 => u64,
            &mut 0 => &mut u64, options => Given)
    });
    measure("shape_enumerate", input, &|_, options| {
        call!("sudoku_shape_enumerate", shape => Shape, &cells => &Cells, go_on => Visitor,
            null_mut() => *mut c_void, options => Given)
    });
    measure("shape_generate", ("25x25", EMPTY.1), &|_, options| {
        call!("sudoku_shape_generate", shape => Shape, &mut [0; 625] => &mut Cells,
            null_mut() => *mut u8, 1 => u64, 0 => u64, options => Given)
    });
}
