//! The built libsudoku and tdoku, loaded as a user's program would load them.

use std::env::{self, consts};
use std::ffi::{CStr, c_char, c_void};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use libloading::Library;

use crate::Grid;

/// `SUDOKU_OK`.
pub const OK: i32 = 0;

/// `sudoku_options`.
#[repr(C)]
pub struct Options {
    struct_size: usize,
    threads: u32,
    timeout_ms: u32,
    progress: *const c_void,
    user_data: *mut c_void,
}

impl Options {
    pub const fn threads(threads: u32) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            threads,
            timeout_ms: 0,
            progress: null(),
            user_data: null_mut(),
        }
    }

    pub const fn with_timeout_ms(self, timeout_ms: u32) -> Self {
        Self { timeout_ms, ..self }
    }
}

/// `sudoku_order`.
#[repr(C)]
#[derive(Default)]
pub struct Order {
    pub struct_size: usize,
    pub solution: usize,
    pub attempts: u64,
    pub level: u32,
    pub min_rating: u32,
    pub max_rating: u32,
    pub technique: u32,
    pub min_givens: u32,
    pub max_givens: u32,
    pub symmetry: u32,
    pub reserved: u32,
    pub pattern: usize,
}

/// `sudoku_rating`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub techniques: u64,
    pub er: u8,
    pub ep: u8,
    pub ed: u8,
    pub hardest: u8,
    pub level: u8,
}

/// A file of the release build, such as `sudoku`.
pub fn built(name: &str) -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(target).join("release").join(name)
}

/// A function of the built shared library.
///
/// # Safety
/// `F` must be its type in `sudoku.h`.
pub unsafe fn function<F: Copy>(name: &str) -> F {
    static LIBRARY: OnceLock<Library> = OnceLock::new();
    *unsafe { LIBRARY.get_or_init(|| library_in(&built(""))).get::<F>(name) }.expect(name)
}

/// The shared library of the build in `folder`.
pub fn library_in(folder: &Path) -> Library {
    let path = folder.join(format!("{}sudoku{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
    unsafe { Library::new(path) }.expect("`make` has built the library")
}

/// The solving calls of libsudoku. Each checks its status.
pub struct Solver {
    solve: unsafe extern "C" fn(*mut Grid, *mut u64) -> i32,
    solve_any: unsafe extern "C" fn(*mut Grid) -> i32,
    count: unsafe extern "C" fn(*const Grid, u64, *mut u64, *const Options) -> i32,
    count_marks: unsafe extern "C" fn(*const [u16; 81], u64, *mut u64, *const Options) -> i32,
    solve_batch: unsafe extern "C" fn(*mut Grid, usize, *mut i32, *mut u8, *const Options) -> i32,
}

impl Solver {
    pub fn load() -> Self {
        unsafe {
            Self {
                solve: function("sudoku_solve"),
                solve_any: function("sudoku_solve_any"),
                count: function("sudoku_count"),
                count_marks: function("sudoku_count_marks"),
                solve_batch: function("sudoku_solve_batch"),
            }
        }
    }

    pub fn backend() -> String {
        let name = unsafe {
            CStr::from_ptr(function::<extern "C" fn() -> *const c_char>("sudoku_backend")())
        };
        name.to_string_lossy().into()
    }

    /// Whether there was a solution.
    pub fn solve(&self, grid: &mut Grid, retries: Option<&mut u64>) -> bool {
        let status = unsafe { (self.solve)(grid, retries.map_or(null_mut(), std::ptr::from_mut)) };
        assert!(status <= 1, "status {status}");
        status == OK
    }

    pub fn solve_any(&self, grid: &mut Grid) {
        assert_eq!(unsafe { (self.solve_any)(grid) }, OK);
    }

    pub fn count(&self, grid: &Grid, limit: u64, threads: u32) -> u64 {
        let mut count = 0;
        assert_eq!(
            unsafe { (self.count)(grid, limit, &mut count, &Options::threads(threads)) },
            OK
        );
        count
    }

    pub fn count_marks(&self, marks: &[u16; 81], limit: u64) -> u64 {
        let mut count = 0;
        assert_eq!(
            unsafe { (self.count_marks)(marks, limit, &mut count, &Options::threads(1)) },
            OK
        );
        count
    }

    pub fn solve_batch(&self, grids: &mut [Grid], unique: &mut [u8], threads: u32) {
        assert_eq!(grids.len(), unique.len());
        let (count, options) = (grids.len(), Options::threads(threads));
        let status = unsafe {
            (self.solve_batch)(grids.as_mut_ptr(), count, null_mut(), unique.as_mut_ptr(), &options)
        };
        assert_eq!(status, OK);
    }
}

/// tdoku, from the shared library that `TDOKU_LIB` names.
pub struct Tdoku {
    solve: unsafe extern "C" fn(*const u8, usize, u32, *mut [u8; 81], *mut usize) -> usize,
    _library: Library,
}

impl Tdoku {
    /// `None`, with a line that says so, if the variable is not set.
    pub fn load() -> Option<Self> {
        let Some(path) = env::var_os("TDOKU_LIB") else {
            println!("Left out: tdoku (set TDOKU_LIB to its shared library).");
            return None;
        };
        let library = unsafe { Library::new(path) }.expect("TDOKU_LIB names a shared library");
        let solve = *unsafe { library.get("TdokuSolverDpllTriadSimd") }.expect("tdoku's solver");
        Some(Self { solve, _library: library })
    }

    /// Counts up to `limit`. With a limit of 1 it also stores the solution, as characters.
    ///
    /// `puzzle` is 81 characters, or 729 for pencil marks, and then a NUL.
    pub fn solve(&self, puzzle: &[u8], limit: usize, solution: &mut [u8; 81]) -> u64 {
        assert!(matches!(puzzle.len(), 82 | 730) && puzzle.ends_with(&[0]));
        unsafe { (self.solve)(puzzle.as_ptr(), limit, 0, solution, &mut 0) as u64 }
    }
}
