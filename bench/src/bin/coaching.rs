//! The coach through C: how far it gets without chains, and the time of its steps and hints.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use sudoku_bench::{Grid, OK, Options, collection, function, grid, heading, race, row};

/// The start of `sudoku_step`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Step {
    technique: u8,
    rating: u8,
    grid: Grid,
    marks: [u16; 81],
}

type Steps = *mut c_void;
type Explain = unsafe extern "C" fn(&Grid, &mut Steps, *const Options) -> i32;
type Hint = unsafe extern "C" fn(&Grid, &Grid, *const u16, &mut Steps, *const Options) -> i32;

/// The coach's cost, in tenths, of its easiest forcing chain.
const FORCING: u8 = 75;

struct Library {
    explain: Explain,
    hint: Hint,
    get: extern "C" fn(Steps, usize) -> *const Step,
    free: extern "C" fn(Steps),
    name: extern "C" fn(u8) -> *const c_char,
}

impl Library {
    fn steps(&self, puzzle: &Grid) -> Vec<Step> {
        let mut steps = null_mut();
        assert_eq!(unsafe { (self.explain)(puzzle, &mut steps, null()) }, OK);
        let all = (0..).map_while(|index| unsafe { (self.get)(steps, index).as_ref() });
        let all = all.copied().collect();
        (self.free)(steps);
        all
    }

    fn is_chain(&self, step: &Step) -> bool {
        let name = unsafe { CStr::from_ptr((self.name)(step.technique)) }.to_string_lossy();
        step.rating >= FORCING
            || ["chain", "cycle", "loop", "AIC"].iter().any(|it| name.contains(it))
    }

    fn hint_time(&self, puzzle: &Grid, entries: &Grid, marks: *const u16) -> f64 {
        let mut steps = null_mut();
        let mut ask = || {
            assert_eq!(unsafe { (self.hint)(puzzle, entries, marks, &mut steps, null()) }, OK);
            (self.free)(steps);
        };
        race(2, &mut [&mut ask])[0]
    }

    /// The time of a hint at each position of each puzzle's steps, in order of time.
    fn hint_times(&self, puzzles: &[Grid], with_marks: bool) -> Vec<f64> {
        let mut times = Vec::new();
        for puzzle in puzzles {
            let mut steps = self.steps(puzzle);
            steps.dedup_by(|one, other| !with_marks && one.grid == other.grid);
            times.extend(steps.iter().map(|step| {
                let marks = if with_marks { step.marks.as_ptr() } else { null() };
                self.hint_time(puzzle, &step.grid, marks)
            }));
        }
        times.sort_by(f64::total_cmp);
        times
    }
}

fn main() {
    let library = unsafe {
        Library {
            explain: function("sudoku_explain"),
            hint: function("sudoku_hint"),
            get: function("sudoku_steps_get"),
            free: function("sudoku_steps_free"),
            name: function("sudoku_technique_name"),
        }
    };
    let read = |file| Some(Vec::from_iter(collection(file)?.iter().map(|line| grid(line))));
    let (Some(unbiased), Some(hard)) = (read("unbiased.txt"), read("top1465.txt")) else { return };

    heading(
        "All the coach's steps",
        &["Puzzles", "No chain, %", "No forcing chain, %", "ms a puzzle"],
    );
    for (name, puzzles) in [
        ("unbiased, first 1,000", unbiased[..1000].to_vec()),
        ("unbiased, next 1,000", unbiased[1000..2000].to_vec()),
        ("top1465, every seventh", hard.iter().step_by(7).copied().collect()),
    ] {
        let solved: Vec<_> = puzzles.iter().map(|puzzle| library.steps(puzzle)).collect();
        let share_without = |is_needed: &dyn Fn(&Step) -> bool| {
            let without = solved.iter().filter(|steps| !steps.iter().any(is_needed));
            100.0 * without.count() as f64 / puzzles.len() as f64
        };
        let mut explain_all = || puzzles.iter().for_each(|puzzle| _ = library.steps(puzzle));
        let time = race(3, &mut [&mut explain_all])[0] * 1e3 / puzzles.len() as f64;
        let no_chain = share_without(&|step| library.is_chain(step));
        row(name, [no_chain, share_without(&|step| step.rating >= FORCING), time]);
    }

    heading("A hint at each position of top1465, in ms", &["Notes", "Median", "99%", "Slowest"]);
    for (name, with_marks) in [("full", true), ("none", false)] {
        let times = library.hint_times(&hard, with_marks);
        row(name, [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100] * 1e3));
    }
}
