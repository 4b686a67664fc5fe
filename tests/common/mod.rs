//! What the tests share: case files, seeded grids and the plain oracle.
#![allow(dead_code)] // each test program uses a part

pub mod oracle;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use sudoku::Grid;

pub const REFERENCE: &str =
    "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The tab-separated rows of a file in `tests/cases`.
pub fn cases(name: &str) -> Vec<Vec<String>> {
    // The solver's are built in, since its tests also run on WebAssembly, which has no files.
    let text = match name {
        "retries.tsv" => include_str!("../cases/retries.tsv").into(),
        "traps.tsv" => include_str!("../cases/traps.tsv").into(),
        "troubles.tsv" => include_str!("../cases/troubles.tsv").into(),
        _ => std::fs::read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap(),
    };
    text.lines().map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// The lines of a public collection, in the folder that `SUDOKU_PUZZLES` names. A test that calls
/// this is `#[ignore]`d, so that it shows as skipped where there is no such folder.
pub fn collection(name: &str) -> Vec<String> {
    let folder = std::env::var_os("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES is not set");
    let path = std::path::Path::new(&folder).join(name);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!bytes.is_empty(), "{} is empty", path.display());
    String::from_utf8_lossy(&bytes).lines().map(String::from).collect()
}

pub struct Rng(Pcg64Mcg);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// The numbers below `N` in a random order.
    pub fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|i| i);
        (1..N).for_each(|i| order.swap(i, self.below(i + 1)));
        order
    }

    /// A full grid, made by the oracle from three random boxes that share no line.
    pub fn solution(&mut self) -> Grid {
        let mut cells = [0; 81];
        for corner in [0, 30, 60] {
            for (i, digit) in self.order::<9>().into_iter().enumerate() {
                cells[corner + i / 3 * 9 + i % 3] = digit as u8 + 1;
            }
        }
        oracle::solutions(&Grid::new(cells).unwrap().into(), 1)[0]
    }

    /// A solvable grid with this many givens.
    pub fn partial(&mut self, givens: usize) -> Grid {
        let mut cells = *self.solution().cells();
        self.order::<81>()[givens..].iter().for_each(|&cell| cells[cell] = 0);
        Grid::new(cells).unwrap()
    }

    /// A minimal puzzle, made with the oracle.
    pub fn proper(&mut self) -> Grid {
        let mut cells = *self.solution().cells();
        for cell in self.order::<81>() {
            let digit = std::mem::take(&mut cells[cell]);
            if oracle::solutions(&Grid::new(cells).unwrap().into(), 2).len() > 1 {
                cells[cell] = digit;
            }
        }
        Grid::new(cells).unwrap()
    }
}

/// Runs this program's tests that match one of `filters`, or all, on each back end but the best. The
/// back end is chosen once in a process, so each gets a run of its own.
#[cfg(target_arch = "x86_64")] // elsewhere the tests may be emulated, and unable to start themselves
pub fn pass_on_other_back_ends(filters: &[&str]) {
    if std::env::var_os("SUDOKU_BACKEND").is_some() {
        return;
    }
    for backend in sudoku::solve::Backend::available().skip(1) {
        let mut tests = std::process::Command::new(std::env::current_exe().unwrap());
        tests.args(filters).args(std::env::var_os("SUDOKU_PUZZLES").map(|_| "--include-ignored"));
        let output = tests.env("SUDOKU_BACKEND", backend.name()).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success(), "{backend:?}: {report}");
        assert!(!report.contains(" 0 passed"), "no test matches {filters:?}");
    }
}
