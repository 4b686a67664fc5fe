//! What must hold of the C calls that take sizes, shapes or option structs, for any arguments.
//!
//! Each buffer is allocated at exactly the size that the header asks for, so that a sanitizer sees
//! a byte too many.
#![allow(clippy::undocumented_unsafe_blocks)] // each is a C call, with buffers of the size it asks

use std::ffi::{CStr, CString, c_void};
use std::ptr::{null, null_mut};

use sudoku as _;

#[path = "header.rs"]
mod header;

use header::*;

const SOLUTION: &[u8] =
    b"521843967346597812987216435862759341154328796739164258478631529695472183213985674";

/// The input, as a supply of choices. Past its end all are 0.
struct Choices<'a>(&'a [u8]);

impl Choices<'_> {
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound
    }

    /// Mostly below `bound`, and now and then at the edge of a type.
    fn number(&mut self, bound: usize) -> u64 {
        match self.byte() {
            255 => u64::MAX,
            254 => u32::MAX.into(),
            253 => 1 << 31,
            252 => 256,
            byte => u64::from(byte) % bound as u64,
        }
    }

    fn small(&mut self, bound: usize) -> u32 {
        self.number(bound) as u32
    }

    fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.byte()).collect()
    }

    /// Part of a solution, with a few cells changed to anything.
    fn grid(&mut self) -> Vec<u8> {
        let kept = self.bytes(11);
        let cell = |cell: usize| (SOLUTION[cell] - b'0') * (kept[cell / 8] >> (cell % 8) & 1);
        self.spoiled((0..81).map(cell).collect(), 9)
    }

    fn spoiled(&mut self, mut cells: Vec<u8>, side: usize) -> Vec<u8> {
        for _ in 0..self.below(8).saturating_sub(4) {
            let at = self.below(cells.len());
            cells[at] = self.number(side + 2) as u8;
        }
        cells
    }

    fn text(&mut self) -> CString {
        let length = self.below(27);
        let mut bytes = b"0123456789abcdefghijklmnopq"[..length].to_vec();
        bytes.extend(self.spoiled(vec![0], 255).into_iter().filter(|&byte| byte != 0));
        CString::new(bytes).unwrap()
    }

    /// The bytes of a struct that opens with its size, which may be that of an older or a newer one.
    fn sized<T>(&mut self, value: T) -> Vec<u64> {
        let size = match self.below(8) {
            0 => self.number(100) as usize,
            _ => size_of::<T>(),
        };

        let mut words = vec![0; if size > 4096 { 1 } else { size.div_ceil(8).max(1) }];
        let known = size_of::<T>().min(8 * words.len());
        unsafe { (&raw const value).cast::<u8>().copy_to(words.as_mut_ptr().cast(), known) };
        words[0] = size as u64;
        if let Some(unknown) = words.get_mut(size_of::<T>() / 8) {
            *unknown = self.number(2);
        }
        words
    }

    /// Options that always time out soon.
    fn options(&mut self) -> Vec<u64> {
        extern "C" fn progress(user_data: *mut c_void, _: u64, _: u64) -> bool {
            user_data.is_null()
        }
        let options = Options {
            struct_size: 0,
            threads: self.small(4),
            timeout_ms: 1 + self.below(4) as u32,
            progress: (self.below(2) == 0).then_some(progress),
            user_data: std::ptr::without_provenance_mut(self.below(4) / 3),
        };
        self.sized(options)
    }
}

/// Whether a call went well. It never may be by a bug of ours that it did not.
#[track_caller]
fn is_ok(status: i32) -> bool {
    assert!((0..=12).contains(&status) && status != INTERNAL, "status {status}");
    status == OK
}

fn completes(solution: &[u8], puzzle: &[u8]) -> bool {
    solution.iter().zip(puzzle).all(|(&value, &given)| value != 0 && (given == 0 || given == value))
}

extern "C" fn visit_a_few(user_data: *mut c_void, _: *const u8) -> bool {
    let count = unsafe { &mut *user_data.cast::<u32>() };
    *count += 1;
    *count < 3
}

pub fn check(input: &[u8]) {
    let choices = &mut Choices(input);
    let groups = [one_grid, batches, making, making_boards, shapes, reading];
    unsafe { groups[choices.below(groups.len())](choices) }
}

unsafe fn one_grid(choices: &mut Choices) {
    let (grid, options, limit) = (choices.grid(), choices.options(), choices.number(5));
    let (grid, options) = (grid.as_ptr(), options.as_ptr().cast());
    let mut marks: Vec<u16> =
        (0..81).map(|_| 0x1ff ^ u16::from(choices.byte()) << choices.below(3)).collect();
    let (mut count, mut visits, mut out) = (0, 0_u32, vec![0; 81]);
    let visits = (&raw mut visits).cast();
    let mut steps = null_mut();
    unsafe {
        is_ok(match choices.below(11) {
            0 => sudoku_retries(grid, limit, &mut 0, options),
            1 => sudoku_count(grid, limit, &mut count, options),
            2 => sudoku_enumerate(grid, visit_a_few, visits, options),
            3 => sudoku_true_candidates(grid, marks.as_mut_ptr(), options),
            4 => sudoku_solve_marks(marks.as_ptr(), out.as_mut_ptr(), options),
            5 => sudoku_count_marks(marks.as_ptr(), limit, &mut count, options),
            6 => sudoku_enumerate_marks(marks.as_ptr(), visit_a_few, visits, options),
            7 => sudoku_rate(grid, &mut Rating::default(), options),
            8 => sudoku_explain(grid, &mut steps, options),
            9 => {
                let marks = if choices.below(2) == 0 { null() } else { marks.as_ptr() };
                sudoku_hint(grid, choices.grid().as_ptr(), marks, &mut steps, options)
            }
            _ => {
                let (entries, title, style) =
                    (choices.grid(), choices.text(), choices.small(5) as i32);
                formats(choices, |buffer, size, length| {
                    let (entries, marks) = (entries.as_ptr(), marks.as_ptr());
                    sudoku_format_game(
                        grid,
                        entries,
                        marks,
                        title.as_ptr(),
                        style,
                        buffer,
                        size,
                        length,
                    )
                })
            }
        });
        let index = choices.number(60) as usize;
        assert_eq!(sudoku_steps_get(steps, index).is_null(), index >= sudoku_steps_count(steps));
        sudoku_steps_free(steps);
    }
    assert!(count <= limit);
}

/// Checks a call that writes text as `snprintf` does.
fn formats(choices: &mut Choices, format: impl Fn(*mut u8, usize, *mut usize) -> i32) -> i32 {
    let (mut buffer, mut length) = (vec![1; choices.below(256) << choices.below(8)], 0);
    let status = format(buffer.as_mut_ptr(), buffer.len(), &mut length);
    if [OK, BUFFER_TOO_SMALL].contains(&status) && !buffer.is_empty() {
        let text = CStr::from_bytes_until_nul(&buffer).unwrap().to_str().unwrap();
        assert_eq!(text.len() == length, status == OK);
    }
    status
}

unsafe fn batches(choices: &mut Choices) {
    let count = choices.below(40);
    let before: Vec<u8> = (0..count).flat_map(|_| choices.grid()).collect();
    let (mut after, mut statuses) = (before.clone(), vec![-1; count]);
    let (options, limit, symmetry) = (choices.options(), choices.number(5), choices.small(11));
    let (seed, first, call) = (choices.number(9), choices.number(9), choices.below(7));
    let (grids, each, options) =
        (after.as_mut_ptr(), statuses.as_mut_ptr(), options.as_ptr().cast());
    let (mut flags, mut counts, mut ratings) =
        (vec![0; count], vec![0; count], vec![Rating::default(); count]);
    let went_well = is_ok(unsafe {
        match call {
            0 => sudoku_solve_batch(grids, count, each, flags.as_mut_ptr(), options),
            1 => sudoku_count_batch(grids, count, limit, each, counts.as_mut_ptr(), options),
            2 => sudoku_rate_batch(grids, count, each, ratings.as_mut_ptr(), options),
            3 => sudoku_minimize_batch(grids, count, symmetry, seed, first, each, options),
            4 => sudoku_is_minimal_batch(grids, count, symmetry, each, flags.as_mut_ptr(), options),
            5 => sudoku_shuffle_batch(grids, count, seed, first, each, options),
            _ => sudoku_canonical_batch(grids, count, each, options),
        }
    });
    assert!(!went_well || statuses.iter().all(|&status| status == OK));
    for ((before, after), status) in before.chunks(81).zip(after.chunks(81)).zip(statuses) {
        if status == -1 || !is_ok(status) {
            assert_eq!(before, after, "a failure leaves its grid untouched");
        } else if call == 0 {
            assert!(
                completes(after, before)
                    && is_ok(unsafe { sudoku_check(after.as_ptr(), null_mut()) })
            );
        }
    }
}

/// The bytes of any order, which may point to `solution` and to `pattern`.
fn any_order(choices: &mut Choices, solution: &[u8], pattern: &[u8]) -> Vec<u64> {
    let mut field = |bound| if choices.below(3) == 0 { choices.small(bound) } else { 0 };
    let order = Order {
        struct_size: 0,
        solution: if field(2) == 0 { null() } else { solution.as_ptr() },
        attempts: field(4).into(),
        pattern: if field(2) == 0 { null() } else { pattern.as_ptr() },
        variants: field(4) | field(64) << 4,
        cage_sizes: [6, 9].map(|bound| field(bound) as u16),
        fields: [17, 130, 130, 40, 83, 83, 11, 2].map(field),
    };
    choices.sized(order)
}

unsafe fn making(choices: &mut Choices) {
    let solution = choices.spoiled(SOLUTION.iter().map(|digit| digit - b'0').collect(), 9);
    let pattern = choices.grid();
    let (order, options) = (any_order(choices, &solution, &pattern), choices.options());
    let (order, options) = (order.as_ptr().cast(), options.as_ptr().cast());
    let (count, seed, first) = (choices.below(4), choices.number(9), choices.number(9));
    let (mut grids, mut statuses) = (vec![0; 81 * count], vec![-1; count]);
    let (out, each) = (grids.as_mut_ptr(), statuses.as_mut_ptr());
    unsafe {
        let is_valid = is_ok(sudoku_check_order(order, &mut null()));
        let is_made = is_ok(match count {
            1 => sudoku_generate(out, order, seed, first, options),
            _ => sudoku_generate_batch(out, count, order, seed, first, each, options),
        });
        assert!(is_valid || !is_made);
        for grid in grids.chunks(81).filter(|_| is_made) {
            let mut solutions = 0;
            assert!(
                is_ok(sudoku_count(grid.as_ptr(), 2, &mut solutions, null())) && solutions == 1
            );
        }
    }
}

unsafe fn making_boards(choices: &mut Choices) {
    let solution: Vec<_> = SOLUTION.iter().map(|digit| digit - b'0').collect();
    let mut made = null_mut();
    unsafe {
        let shape = new_shape(choices);
        let side = if shape.is_null() { 9 } else { sudoku_shape_size(shape) as usize };
        let pattern: Vec<_> = choices.bytes(side * side).iter().map(|byte| byte % 2).collect();
        let (order, options) = (any_order(choices, &solution, &pattern), choices.options());
        let (order, options) = (order.as_ptr().cast(), options.as_ptr().cast());
        let is_valid = is_ok(sudoku_shape_check_order(shape, order, &mut null()));
        if is_ok(sudoku_generate_board(shape, order, choices.number(9), 0, &mut made, options)) {
            let Made { shape, givens, solution } = *made;
            let [givens, solution] =
                [givens, solution].map(|cells| std::slice::from_raw_parts(cells, side * side));
            assert!(is_valid && completes(solution, givens));
            assert!(is_ok(sudoku_shape_check(shape, solution.as_ptr(), null_mut())));
        }
        sudoku_made_free(made);
        sudoku_shape_free(shape);
    }
}

unsafe fn new_shape(choices: &mut Choices) -> *mut c_void {
    let (mut shape, mut error, rules) = (null_mut(), vec![0; 128], choices.small(9) / 4);
    if choices.below(2) == 0 {
        let (width, height) = (choices.small(7), choices.small(7));
        is_ok(unsafe { sudoku_shape_new(width, height, rules, &mut shape, error.as_mut_ptr()) });
        return shape;
    }
    let side = choices.below(27);
    let mut labels: Vec<_> =
        (0..side * side + choices.below(9) / 8).map(|cell| (cell % side.max(1)) as u8).collect();
    for _ in 0..choices.below(40).min(labels.len()) {
        let (one, other) = (choices.below(labels.len()), choices.below(labels.len()));
        labels.swap(one, other);
    }
    is_ok(unsafe {
        sudoku_shape_new_jigsaw(
            labels.as_ptr(),
            labels.len(),
            rules,
            &mut shape,
            error.as_mut_ptr(),
        )
    });
    shape
}

unsafe fn shapes(choices: &mut Choices) {
    unsafe {
        let shape = new_shape(choices);
        let side = sudoku_shape_size(shape) as usize;
        let before = choices.spoiled(vec![0; (side * side).max(1)], side);
        let before = choices.spoiled(before, side);
        let (mut after, mut solution) = (before.clone(), before.clone());
        let (options, limit, mut visits) = (choices.options(), choices.number(4), 0_u32);
        let (cells, options) = (after.as_mut_ptr(), options.as_ptr().cast());
        let call = choices.below(5);
        let went_well = is_ok(match call {
            0 => sudoku_shape_solve(shape, cells, options),
            1 => sudoku_shape_generate(
                shape,
                cells,
                solution.as_mut_ptr(),
                limit,
                choices.number(9),
                options,
            ),
            2 => sudoku_shape_count(shape, cells, limit, &mut 0, options),
            3 => {
                sudoku_shape_enumerate(shape, cells, visit_a_few, (&raw mut visits).cast(), options)
            }
            _ => {
                let (symbols, style) = (choices.text(), choices.small(5) as i32);
                let symbols = if choices.below(2) == 0 { null() } else { symbols.as_ptr() };
                formats(choices, |buffer, size, length| {
                    sudoku_shape_format(shape, cells, symbols, style, buffer, size, length)
                })
            }
        });
        let obeys_rules =
            |cells: &[u8]| is_ok(sudoku_shape_check(shape, cells.as_ptr(), null_mut()));
        match (went_well, call) {
            (true, 0) => assert!(completes(&after, &before) && obeys_rules(&after)),
            (true, 1) => assert!(completes(&solution, &after) && obeys_rules(&solution)),
            _ => assert_eq!(before, after),
        }
        sudoku_shape_free(shape);
    }
}

unsafe fn reading(choices: &mut Choices) {
    let (side, symbols, capacity) = (choices.small(27), choices.text(), choices.below(3));
    let symbols = if choices.below(4) > 0 { null() } else { symbols.as_ptr() };
    let (mut error, mut reader, mut puzzle) = (vec![0; 32], null_mut(), null());
    let error = error.as_mut_ptr();
    unsafe {
        let shape = new_shape(choices);
        let mut cells = vec![0; sudoku_shape_size(shape).pow(2) as usize];
        let text = choices.0.to_vec();
        is_ok(sudoku_shape_parse(
            shape,
            text.as_ptr(),
            text.len(),
            symbols,
            cells.as_mut_ptr(),
            error,
        ));
        is_ok(sudoku_parse_regions(
            text.as_ptr(),
            text.len(),
            vec![0; 625].as_mut_ptr(),
            &mut 0,
            error,
        ));
        sudoku_shape_free(shape);

        let is_made = is_ok(sudoku_reader_new(side, symbols, &mut reader));
        assert_eq!(is_ok(sudoku_reader_feed(reader, text.as_ptr(), text.len())), is_made);
        is_ok(sudoku_reader_finish(reader));
        let (mut grids, mut count) = (vec![0; 81 * capacity], 0);
        is_ok(sudoku_reader_next_grids(reader, grids.as_mut_ptr(), capacity, &mut count, error));
        assert!(count <= capacity);
        for _ in 0..4 {
            is_ok(sudoku_reader_next(reader, &mut puzzle, error));
        }
        sudoku_reader_free(reader);
    }
}
