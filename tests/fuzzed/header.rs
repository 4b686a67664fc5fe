//! The parts of `sudoku.h` that `calls.rs` uses.

use std::ffi::{c_char, c_void};

pub const OK: i32 = 0;
pub const BUFFER_TOO_SMALL: i32 = 7;
pub const INTERNAL: i32 = 10;

#[repr(C)]
pub struct Options {
    pub struct_size: usize,
    pub threads: u32,
    pub timeout_ms: u32,
    pub progress: Option<extern "C" fn(*mut c_void, u64, u64) -> bool>,
    pub user_data: *mut c_void,
}

#[repr(C)]
pub struct Order {
    pub struct_size: usize,
    pub solution: *const u8,
    pub attempts: u64,
    /// Level, least and most rating, technique, least and most givens, symmetry, reserved.
    pub fields: [u32; 8],
    pub pattern: *const u8,
    pub variants: u32,
    pub cage_sizes: [u16; 2],
}

#[repr(C)]
pub struct Made {
    pub shape: Handle,
    pub givens: Cells,
    pub solution: Cells,
}

#[repr(C)]
#[derive(Clone, Default)]
pub struct Rating([u64; 2]);

type Handle = *mut c_void;
type Visitor = extern "C" fn(*mut c_void, *const u8) -> bool;
type Cells = *const u8;
type Marks = *const u16;
type Text = *const c_char;
type Opts = *const Options;
type Statuses = *mut i32;
/// A `sudoku_text_error`: 32 words.
type TextError = *mut u64;

unsafe extern "C" {
    pub fn sudoku_check(_: Cells, conflict: *mut c_void) -> i32;
    pub fn sudoku_retries(_: Cells, limit: u64, _: *mut u64, _: Opts) -> i32;
    pub fn sudoku_count(_: Cells, limit: u64, _: *mut u64, _: Opts) -> i32;
    pub fn sudoku_enumerate(_: Cells, _: Visitor, _: *mut c_void, _: Opts) -> i32;
    pub fn sudoku_true_candidates(_: Cells, _: *mut u16, _: Opts) -> i32;
    pub fn sudoku_solve_marks(_: Marks, _: *mut u8, _: Opts) -> i32;
    pub fn sudoku_count_marks(_: Marks, limit: u64, _: *mut u64, _: Opts) -> i32;
    pub fn sudoku_enumerate_marks(_: Marks, _: Visitor, _: *mut c_void, _: Opts) -> i32;
    pub fn sudoku_solve_batch(_: *mut u8, _: usize, _: Statuses, unique: *mut u8, _: Opts) -> i32;
    pub fn sudoku_count_batch(
        _: Cells,
        _: usize,
        limit: u64,
        _: Statuses,
        _: *mut u64,
        _: Opts,
    ) -> i32;

    pub fn sudoku_rate(_: Cells, _: *mut Rating, _: Opts) -> i32;
    pub fn sudoku_rate_batch(_: Cells, _: usize, _: Statuses, _: *mut Rating, _: Opts) -> i32;
    pub fn sudoku_explain(_: Cells, _: *mut Handle, _: Opts) -> i32;
    pub fn sudoku_hint(_: Cells, entries: Cells, _: Marks, _: *mut Handle, _: Opts) -> i32;
    pub fn sudoku_steps_count(_: Handle) -> usize;
    pub fn sudoku_steps_get(_: Handle, _: usize) -> *const c_void;
    pub fn sudoku_steps_free(_: Handle);

    pub fn sudoku_check_order(_: *const Order, reason: *mut Text) -> i32;
    pub fn sudoku_generate(_: *mut u8, _: *const Order, seed: u64, index: u64, _: Opts) -> i32;
    pub fn sudoku_shape_check_order(_: Handle, _: *const Order, reason: *mut Text) -> i32;
    pub fn sudoku_generate_board(
        _: Handle,
        _: *const Order,
        seed: u64,
        index: u64,
        _: *mut *mut Made,
        _: Opts,
    ) -> i32;
    pub fn sudoku_made_free(_: *mut Made);
    pub fn sudoku_generate_batch(
        _: *mut u8,
        _: usize,
        _: *const Order,
        seed: u64,
        first: u64,
        _: Statuses,
        _: Opts,
    ) -> i32;
    pub fn sudoku_minimize_batch(
        _: *mut u8,
        _: usize,
        symmetry: u32,
        seed: u64,
        first: u64,
        _: Statuses,
        _: Opts,
    ) -> i32;
    pub fn sudoku_is_minimal_batch(
        _: Cells,
        _: usize,
        symmetry: u32,
        _: Statuses,
        _: *mut u8,
        _: Opts,
    ) -> i32;
    pub fn sudoku_shuffle_batch(
        _: *mut u8,
        _: usize,
        seed: u64,
        first: u64,
        _: Statuses,
        _: Opts,
    ) -> i32;
    pub fn sudoku_canonical_batch(_: *mut u8, _: usize, _: Statuses, _: Opts) -> i32;

    pub fn sudoku_shape_new(
        width: u32,
        height: u32,
        rules: u32,
        _: *mut Handle,
        error: *mut u8,
    ) -> i32;
    pub fn sudoku_shape_new_jigsaw(
        _: Cells,
        _: usize,
        rules: u32,
        _: *mut Handle,
        error: *mut u8,
    ) -> i32;
    pub fn sudoku_shape_free(_: Handle);
    pub fn sudoku_shape_size(_: Handle) -> u32;
    pub fn sudoku_shape_check(_: Handle, _: Cells, conflict: *mut c_void) -> i32;
    pub fn sudoku_shape_solve(_: Handle, _: *mut u8, _: Opts) -> i32;
    pub fn sudoku_shape_count(_: Handle, _: Cells, limit: u64, _: *mut u64, _: Opts) -> i32;
    pub fn sudoku_shape_enumerate(_: Handle, _: Cells, _: Visitor, _: *mut c_void, _: Opts) -> i32;
    pub fn sudoku_shape_generate(
        _: Handle,
        _: *mut u8,
        solution: *mut u8,
        seed: u64,
        index: u64,
        _: Opts,
    ) -> i32;

    pub fn sudoku_format_game(
        _: Cells,
        entries: Cells,
        _: Marks,
        title: Text,
        style: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;
    pub fn sudoku_shape_format(
        _: Handle,
        _: Cells,
        symbols: Text,
        style: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;

    pub fn sudoku_shape_parse(
        _: Handle,
        _: *const u8,
        _: usize,
        symbols: Text,
        _: *mut u8,
        _: TextError,
    ) -> i32;
    pub fn sudoku_parse_regions(
        _: *const u8,
        _: usize,
        _: *mut u8,
        size: *mut u32,
        _: TextError,
    ) -> i32;
    pub fn sudoku_reader_new(size: u32, symbols: Text, _: *mut Handle) -> i32;
    pub fn sudoku_reader_feed(_: Handle, _: *const u8, _: usize) -> i32;
    pub fn sudoku_reader_finish(_: Handle) -> i32;
    pub fn sudoku_reader_next(_: Handle, _: *mut *const c_void, _: TextError) -> i32;
    pub fn sudoku_reader_next_grids(
        _: Handle,
        _: *mut u8,
        _: usize,
        _: *mut usize,
        _: TextError,
    ) -> i32;
    pub fn sudoku_reader_free(_: Handle);
}
