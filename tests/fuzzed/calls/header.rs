//! The parts of `sudoku.h` that the checks use.

use std::ffi::{c_char, c_void};

pub const OK: i32 = 0;
pub const NO_SOLUTION: i32 = 1;
pub const BAD_ARGUMENT: i32 = 5;
pub const BUFFER_TOO_SMALL: i32 = 7;
pub const INTERNAL: i32 = 10;
pub const UNREAD_RULES: i32 = 13;

pub const GRADE_RIGHT: i32 = 1;
pub const NO_REGION: u8 = 255;
pub const STYLE_SVG: i32 = 3;

#[repr(C)]
pub struct Options {
    pub struct_size: usize,
    pub threads: u32,
    pub timeout_ms: u32,
    pub progress: Option<extern "C" fn(*mut c_void, u64, u64) -> bool>,
    pub user_data: *mut c_void,
}

impl Options {
    pub fn timing_out(timeout_ms: u32) -> Self {
        let (struct_size, user_data) = (size_of::<Self>(), std::ptr::null_mut());
        Self { struct_size, threads: 1, timeout_ms, progress: None, user_data }
    }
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
pub struct Request {
    pub struct_size: usize,
    pub shape: Handle,
    pub givens: Cells,
    pub candidates: Marks,
    pub entries: Cells,
    pub marks: Marks,
    pub strategy: Text,
    pub without: Text,
    pub technique: Text,
    pub cell: *const u8,
    pub language: Handle,
    pub notes: u32,
    pub flags: u32,
}

impl Request {
    pub fn new() -> Self {
        Self { struct_size: size_of::<Self>(), ..unsafe { std::mem::zeroed() } }
    }
}

#[repr(C)]
pub struct RenderOptions {
    pub struct_size: usize,
    pub theme: Handle,
    pub language: Handle,
    pub symbols: Text,
    pub title: Text,
}

#[repr(C)]
pub struct Board {
    pub shape: Handle,
    pub cells: *mut u8,
}

#[repr(C)]
pub struct Answer {
    pub shape: Handle,
    pub givens: Cells,
    pub cells: Cells,
}

#[repr(C)]
pub struct Position {
    pub shape: Handle,
    pub givens: Cells,
    pub entries: Cells,
    pub marks: Marks,
}

/// Its first fields.
#[repr(C)]
pub struct Puzzle {
    pub line: u64,
    pub size: u32,
    pub diagonals: bool,
    pub cells: Cells,
    pub marks: Marks,
    pub position: Cells,
    pub title: Text,
    pub shape: Handle,
}

/// Its first fields.
#[repr(C)]
pub struct Conflict {
    pub cells: *const u16,
    pub cell_count: usize,
    pub message: Text,
}

/// Its first fields.
#[repr(C)]
pub struct Step {
    pub technique: u8,
}

#[repr(C)]
#[derive(Clone, Default)]
pub struct Rating([u64; 2]);

pub type Handle = *mut c_void;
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
    pub fn sudoku_steps_get(_: Handle, _: usize) -> *const Step;
    pub fn sudoku_steps_free(_: Handle);
    pub fn sudoku_steps_mistake_text(_: Handle, _: usize) -> Text;
    pub fn sudoku_steps_solved(_: Handle) -> bool;
    pub fn sudoku_step_apply(_: *const Step, entries: *mut u8, marks: *mut u16, notes: u32) -> i32;
    pub fn sudoku_enter(_: Handle, _: Cells, _: *mut u8, _: *mut u16, cell: u32, digit: u32)
    -> i32;
    pub fn sudoku_request_save(_: *const Request, _: *mut u8, _: usize, _: *mut usize) -> i32;
    pub fn sudoku_shape_rate(_: Handle, _: Cells, _: *mut Rating, _: Opts) -> i32;
    pub fn sudoku_shape_effort(_: Handle, _: Cells, _: *mut u32, _: Opts) -> i32;
    pub fn sudoku_effort_batch(_: Cells, _: usize, _: Statuses, _: *mut u32, _: Opts) -> i32;
    pub fn sudoku_request_check(_: *const Request, cause: *mut u8, _: usize) -> i32;
    pub fn sudoku_request_rate(_: *const Request, _: *mut Rating, _: Opts) -> i32;
    pub fn sudoku_request_effort(_: *const Request, _: *mut u32, _: Opts) -> i32;
    pub fn sudoku_request_hint(_: *const Request, _: *mut Handle, _: Opts) -> i32;
    pub fn sudoku_request_explain(_: *const Request, _: *mut Handle, _: Opts) -> i32;
    pub fn sudoku_language_new(code: Text, _: *mut Handle) -> i32;
    pub fn sudoku_language_parse(_: *const u8, _: usize, _: *mut Handle, _: TextError) -> i32;
    pub fn sudoku_language_free(_: Handle);
    pub fn sudoku_technique_name(_: u8) -> Text;
    pub fn sudoku_technique_named(_: Text) -> u8;
    pub fn sudoku_techniques_new(language: Handle, _: *mut Handle) -> i32;
    pub fn sudoku_techniques_get(_: Handle, _: usize) -> *const u8;
    pub fn sudoku_techniques_free(_: Handle);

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
    pub fn sudoku_generate_board_batch(
        _: Handle,
        _: usize,
        _: *const Order,
        seed: u64,
        first: u64,
        _: Statuses,
        _: *mut *mut Made,
        _: Opts,
    ) -> i32;
    pub fn sudoku_practice(
        technique: u8,
        seed: u64,
        index: u64,
        attempts: u64,
        _: *mut *mut Position,
        _: Opts,
    ) -> i32;
    pub fn sudoku_position_free(_: *mut Position);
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
    pub fn sudoku_automorphisms(_: Cells, _: *mut u64) -> i32;
    pub fn sudoku_neighbors(
        _: Cells,
        remove: u32,
        add: u32,
        only_minimal: bool,
        _: Visitor,
        _: *mut c_void,
        _: Opts,
    ) -> i32;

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
    pub fn sudoku_shape_from_regions(
        _: Cells,
        _: usize,
        rules: u32,
        _: *mut Handle,
        error: *mut u8,
    ) -> i32;
    pub fn sudoku_shape_with_constraints(
        _: Handle,
        _: *const Text,
        _: usize,
        _: *mut Handle,
        error: *mut u8,
    ) -> i32;
    pub fn sudoku_shape_cages(_: Handle, cages: *mut u16, sums: *mut u16) -> i32;
    pub fn sudoku_shape_constraint_count(_: Handle) -> usize;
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
    pub fn sudoku_shape_true_candidates(_: Handle, _: Cells, _: *mut u16, _: Opts) -> i32;
    pub fn sudoku_shape_solve_batch(
        _: *const Board,
        _: usize,
        _: Statuses,
        unique: *mut u8,
        _: Opts,
    ) -> i32;
    pub fn sudoku_shape_count_batch(
        _: *const Board,
        _: usize,
        limit: u64,
        _: Statuses,
        _: *mut u64,
        _: Opts,
    ) -> i32;
    pub fn sudoku_grade_batch(
        _: *const Answer,
        _: usize,
        _: Statuses,
        grades: *mut i32,
        _: Opts,
    ) -> i32;
    pub fn sudoku_find_conflicts(_: Handle, _: Cells, _: *mut Handle) -> i32;
    pub fn sudoku_conflicts_count(_: Handle) -> usize;
    pub fn sudoku_conflicts_get(_: Handle, _: usize) -> *const Conflict;
    pub fn sudoku_conflicts_free(_: Handle);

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
    pub fn sudoku_shape_format_constraint(
        _: Handle,
        index: usize,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;
    pub fn sudoku_shape_export(
        _: Handle,
        _: Cells,
        solution: Cells,
        title: Text,
        format: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
        error: *mut u8,
    ) -> i32;
    pub fn sudoku_format_step(
        _: *const Step,
        style: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;
    pub fn sudoku_render_step(
        _: *const Step,
        givens: Cells,
        reveal: i32,
        _: *const RenderOptions,
        style: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;
    pub fn sudoku_render_board(
        _: Handle,
        givens: Cells,
        entries: Cells,
        _: Marks,
        _: *const RenderOptions,
        style: i32,
        _: *mut u8,
        _: usize,
        _: *mut usize,
    ) -> i32;
    pub fn sudoku_theme_new(_: Text, _: *mut Handle, cause: *mut u8, _: usize) -> i32;
    pub fn sudoku_theme_free(_: Handle);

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
    pub fn sudoku_parse_pattern(_: *const u8, _: usize, size: u32, _: *mut u8, _: TextError)
    -> i32;
    pub fn sudoku_reader_new(size: u32, symbols: Text, _: *mut Handle) -> i32;
    pub fn sudoku_reader_feed(_: Handle, _: *const u8, _: usize) -> i32;
    pub fn sudoku_reader_expect_more(_: Handle, _: bool) -> i32;
    pub fn sudoku_reader_finish(_: Handle) -> i32;
    pub fn sudoku_reader_next(_: Handle, _: *mut *const Puzzle, _: TextError) -> i32;
    pub fn sudoku_reader_next_grids(
        _: Handle,
        _: *mut u8,
        _: usize,
        _: *mut usize,
        _: TextError,
    ) -> i32;
    pub fn sudoku_reader_free(_: Handle);
}
