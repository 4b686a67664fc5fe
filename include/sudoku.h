/*
 * libsudoku solves, explains, rates, generates and draws sudoku: the classic 9x9, other sizes up to
 * 25x25, and variants such as killer and jigsaw. This header is the manual of its C interface, for
 * C99 and C++. README.md says how to build and install it. The licence is MIT OR Apache-2.0.
 *
 *     #include <stdio.h>
 *     #include <string.h>
 *     #include <sudoku.h>
 *
 *     int main(void) {
 *         const char *text =
 *             "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....";
 *         uint8_t grid[81];
 *         sudoku_status status = sudoku_parse(text, strlen(text), grid, NULL);
 *         if (status == SUDOKU_OK) status = sudoku_solve(grid, NULL);
 *         if (status == SUDOKU_OK) status = sudoku_print(grid, SUDOKU_STYLE_GRID, stdout);
 *         if (status != SUDOKU_OK) fprintf(stderr, "%s\n", sudoku_status_message(status));
 *         return status == SUDOKU_OK ? 0 : 1;
 *     }
 *
 * Build it with: cc example.c $(pkg-config --cflags --libs sudoku)
 *
 *
 * CONTENTS
 *
 *      To                                     Start with
 *   1  report a failure                       sudoku_status_message
 *   2  set threads, a timeout or a callback   sudoku_options
 *   3  solve and count 9x9 grids              sudoku_solve, sudoku_count, sudoku_solve_batch
 *   4  state other sizes and rules            sudoku_shape_new, sudoku_shape_with_constraints
 *   5  solve and count on any shape           sudoku_shape_solve, sudoku_shape_count
 *   6  find broken rules                      sudoku_check, sudoku_find_conflicts
 *   7  read puzzles from text                 sudoku_parse, sudoku_reader_new
 *   8  choose a language                      sudoku_language_new
 *   9  print, draw and save boards            sudoku_print, sudoku_render_board, sudoku_shape_export
 *  10  list the solving techniques            sudoku_technique_name, sudoku_techniques_new
 *  11  give hints, and save a game            sudoku_request_hint, sudoku_step_apply
 *  12  rate puzzles                           sudoku_rate, sudoku_shape_rate
 *  13  generate puzzles                       sudoku_generate, sudoku_generate_board
 *  14  minimise and transform 9x9 puzzles     sudoku_minimize, sudoku_shuffle, sudoku_canonical
 *
 *
 * CONVENTIONS
 *
 * Boards
 *   A grid is the classic 9x9 board as 81 bytes, row by row. 0 is an empty cell, and 1 to 9 is a
 *   digit: the number, not the character. Any other board is a sudoku_shape, which holds the rules,
 *   and an array of size * size bytes, each from 0 to size. The givens are a puzzle's own digits,
 *   and the entries are those that a player adds.
 *
 *   Pencil marks are a uint16_t for each cell, in which bit d - 1 is set if digit d is a candidate.
 *
 *   Indices count from 0, so a cell's index is row * size + column. Text counts from 1, so "r4c7"
 *   is the cell in the fourth row and the seventh column.
 *
 * Statuses
 *   A function that can fail returns a sudoku_status. All input is checked, so besides the statuses
 *   that its comment names, a function may return SUDOKU_BAD_ARGUMENT, SUDOKU_BAD_CELL or
 *   SUDOKU_NO_MEMORY, and one that works on a puzzle may return SUDOKU_CONFLICT. On failure, your
 *   grid and the other outputs are left as they were, unless the comment says otherwise.
 *
 * NULL
 *   `options` may always be NULL for the defaults, and so may an array of no items. Any other
 *   pointer may be NULL only where a comment says so. Otherwise it is SUDOKU_BAD_ARGUMENT.
 *
 * Ownership
 *   Your arrays and strings stay yours, and the library keeps no pointer to them after a call. An
 *   object that the library makes for you has its own _free function. Whatever you reach through
 *   that object belongs to it: do not free it, and do not use it after the object is freed. Later
 *   releases may add fields at the end of structs that the library owns.
 *
 * Structs that you fill in
 *   A struct that starts with `struct_size` has an _INIT macro. Always start from that, and then set
 *   the fields that you need. The size lets your compiled program work with later releases. If you
 *   set a field that an older library does not know, it returns SUDOKU_BAD_ARGUMENT.
 *
 * Text and buffers
 *   All text is UTF-8, and a string ends in a NUL unless it comes with a length. A function that
 *   takes `buffer`, `size` and `length` works like snprintf. It writes at most `size` bytes,
 *   including the NUL. `*length` receives the length of the whole text without the NUL, unless
 *   `length` is NULL. If the text does not fit, the buffer holds as many whole characters as do, and
 *   the result is SUDOKU_BUFFER_TOO_SMALL. So to measure a text, pass NULL and 0 as the buffer.
 *
 * Batches
 *   A function whose name ends in _batch does `count` jobs in one call, on several threads. Each of
 *   its arrays has `count` items, where an item of `grids` is 81 bytes. They must not overlap.
 *   `statuses` receives the status of each job, and may be NULL. A job that fails does not disturb
 *   the others, and those that a cancel leaves undone get SUDOKU_CANCELLED. The call returns
 *   SUDOKU_OK if every job succeeded, SUDOKU_CANCELLED if it was stopped, and otherwise the status
 *   of the first job that failed. The timeout is for the whole call, and progress counts jobs.
 *
 * Timeouts
 *   Every call that can take long accepts a sudoku_options, whose timeout or callback stops it
 *   within milliseconds with SUDOKU_CANCELLED. Set a timeout if strangers choose the input.
 *
 * Threads
 *   The library needs no setup. You may call it from any thread, after fork, from inside one of its
 *   callbacks, and on a stack of 128 KB. No thread that it starts outlives the call. Results are
 *   the same on every CPU and with any number of threads, unless a comment says otherwise. No call
 *   is a cancellation point, so a pthread_cancel takes effect after the call has returned.
 *
 * Memory
 *   If an allocation that grows with the input fails, the call returns SUDOKU_NO_MEMORY. If a small
 *   one of a bounded size fails, the process aborts.
 *
 *
 * WRITING A GAME
 *
 * These steps make a killer game, and serve for any other puzzle up to 16x16. The library keeps no
 * game state, so you hold the player's `uint8_t entries[81]` and `uint16_t marks[81]`, which start
 * as zeros. examples-c/killer-game.c in the library's source has the whole program.
 *
 * Generate   Set `variants` to SUDOKU_VARIANT_KILLER and `level` in a sudoku_order, and call
 *            sudoku_generate_board. The result has the `givens`, and a `shape` with the cages.
 * Draw       sudoku_render_board draws the cages, entries and marks as SVG. To draw them yourself,
 *            get each cell's cage and sum from sudoku_shape_cages.
 * Play       sudoku_enter enters a digit, and erases it from the marks that see it. To add or erase
 *            a pencil mark, do `marks[cell] ^= 1 << (digit - 1)`. To undo, keep a copy of
 *            both arrays from before each move.
 * Check      Pass the givens and entries, merged into one array, to sudoku_find_conflicts. It lists
 *            the broken rules. The game is won when that array is full and there are none.
 * Hint       Put the shape, givens, entries and marks in a sudoku_request, and call
 *            sudoku_request_hint. It gives the player's mistakes, or else the next steps, which
 *            sudoku_render_step draws and sudoku_step_apply plays.
 * Save       sudoku_request_save writes the game of that request as one line of JSON.
 * Restore    Give that text to a sudoku_reader. Before you free the reader, copy the puzzle's
 *            `cells`, `entries` and `player_marks`, and copy its `shape` with
 *            sudoku_shape_with_constraints.
 * Share      sudoku_shape_export writes the puzzle, without the player's moves, as a link.
 *
 * This file is generated from src/ffi by `make header`.
 */

#ifndef SUDOKU_H
#define SUDOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* =================================================================================================
 * 1. STATUSES AND VERSION
 */

/** The result of a call: SUDOKU_OK, or the reason why it failed. */
typedef int32_t sudoku_status;

/** The call succeeded. */
#define SUDOKU_OK 0

/** The givens break no rule, but the puzzle cannot be completed. */
#define SUDOKU_NO_SOLUTION 1

/** The call needs a puzzle with exactly one solution, and this one has several. */
#define SUDOKU_MULTIPLE 2

/** The givens break a rule. sudoku_check and sudoku_find_conflicts say where. */
#define SUDOKU_CONFLICT 3

/** A cell holds a value out of range, such as the character '5' instead of the number 5. */
#define SUDOKU_BAD_CELL 4

/** A required pointer is NULL, or an argument is not valid. */
#define SUDOKU_BAD_ARGUMENT 5

/** The text could not be read. The call's sudoku_text_error says where and why. */
#define SUDOKU_BAD_TEXT 6

/** The text does not fit your buffer. */
#define SUDOKU_BUFFER_TOO_SMALL 7

/** The timeout or the progress callback stopped the work. */
#define SUDOKU_CANCELLED 8

/** The call reached a limit, such as its number of attempts, before it had an answer. */
#define SUDOKU_LIMIT 9

/** The library has a bug. Please report it with the input. */
#define SUDOKU_INTERNAL 10

/** There was not enough memory. */
#define SUDOKU_NO_MEMORY 11

/** Reading or writing a stream failed. */
#define SUDOKU_IO 12

/**
 * The puzzle came from a file that may state further rules in prose or drawings, and the rules
 * that could be read allow several solutions.
 */
#define SUDOKU_UNREAD_RULES 13

/** Returns what `status` means, in English. The string is static and never NULL. */
const char *sudoku_status_message(sudoku_status status);

/** Returns the library's version, such as "1.2.3". The string is static. */
const char *sudoku_version(void);

/**
 * Returns the vector instructions that the solver uses: "avx512", "avx2", "neon" or "portable".
 * The string is static.
 *
 * The library picks the fastest that the CPU can run. The environment variable SUDOKU_BACKEND,
 * which is read once, picks another. A name that the CPU cannot run is ignored.
 */
const char *sudoku_backend(void);

/* =================================================================================================
 * 2. THREADS, TIMEOUTS AND PROGRESS
 *
 *     sudoku_options options = SUDOKU_OPTIONS_INIT;
 *     options.timeout_ms = 500;
 *     status = sudoku_count(grid, 1000000, &count, &options);
 */

/** Threads, a timeout and a progress callback for one call. Start from SUDOKU_OPTIONS_INIT. */
typedef struct sudoku_options {
  /** SUDOKU_OPTIONS_INIT sets this. */
  size_t struct_size;
  /**
   * The most threads to use, including yours. 0 means one per core, if the job is large enough
   * to gain from them. If no thread can be started, yours does all the work.
   */
  uint32_t threads;
  /** The call returns SUDOKU_CANCELLED after this many milliseconds. 0 means no timeout. */
  uint32_t timeout_ms;
  /**
   * If not NULL, this is called on the calling thread every few milliseconds with the work done
   * and the total, which is 0 if it is not known. Return true to go on, or false to cancel. A
   * call that ends within microseconds may not call it at all.
   *
   * It may change anything that you passed to the call, except the arrays of a batch and all
   * that they point to. It must return normally, without longjmp, pthread_exit or a C++
   * exception.
   */
  bool (*progress)(void *user_data, uint64_t done, uint64_t total);
  /** This is passed to `progress`. */
  void *user_data;
} sudoku_options;

/** The initial value of a sudoku_options, with all the defaults. */
#define SUDOKU_OPTIONS_INIT { sizeof(sudoku_options), 0, 0, NULL, NULL }

/* =================================================================================================
 * 3. SOLVING AND COUNTING 9x9 GRIDS
 *
 * Solving a grid takes under a microsecond for most puzzles, and a few for the hardest known.
 */

/**
 * Solves `grid` in place. If it has several solutions, you get SUDOKU_OK and the smallest one,
 * read as an 81-digit number. Use sudoku_count to learn whether the solution is unique.
 *
 * Pass NULL for `retries` unless you need it. Otherwise it receives the count that sudoku_retries
 * describes, which can take thousands of times longer to find than the solution: allow a second
 * for the worst grids. If the count is above 2^32, it receives SUDOKU_RETRIES_TOO_MANY and the
 * grid is still solved. On failure it receives 0.
 *
 * Returns SUDOKU_NO_SOLUTION if there is no solution.
 */
sudoku_status sudoku_solve(uint8_t grid[81], uint64_t *retries);

/** What sudoku_solve stores instead of a retry count above 2^32. */
#define SUDOKU_RETRIES_TOO_MANY UINT64_MAX

/**
 * Solves `grid` in place with the first solution that the search finds, or returns
 * SUDOKU_NO_SOLUTION. If there are several, the choice may vary with the CPU and the release.
 *
 * It is as fast as sudoku_solve on most puzzles, and up to twice as fast on the hardest.
 */
sudoku_status sudoku_solve_any(uint8_t grid[81]);

/**
 * Counts the solutions of `grid`, stopping at `limit`, and stores the number in `*count`. With a
 * `limit` of 2, a count of 1 means that the solution is unique. `limit` must not be 0.
 *
 * A grid with no solution gives SUDOKU_OK and a count of 0. Large counts use threads. Progress
 * counts solutions, and has no total.
 */
sudoku_status sudoku_count(const uint8_t grid[81],
                           uint64_t limit,
                           uint64_t *count,
                           const struct sudoku_options *options);

/**
 * Solves `count` grids in place, with the same solutions as sudoku_solve. From about thirty grids
 * on, it is faster than a loop, even on one thread. See "Batches" above for `statuses` and the
 * result.
 *
 * `unique` may be NULL. Otherwise it receives 1 for each grid that had exactly one solution, and 0
 * for every other.
 */
sudoku_status sudoku_solve_batch(uint8_t *grids,
                                 size_t count,
                                 sudoku_status *statuses,
                                 uint8_t *unique,
                                 const struct sudoku_options *options);

/**
 * Counts the solutions of `count` grids as sudoku_count does, and stores the numbers in `counts`.
 * A grid that fails gets a count of 0. See "Batches" above for `statuses` and the result.
 */
sudoku_status sudoku_count_batch(const uint8_t *grids,
                                 size_t count,
                                 uint64_t limit,
                                 sudoku_status *statuses,
                                 uint64_t *counts,
                                 const struct sudoku_options *options);

/**
 * A callback that receives the cells of one solution or puzzle, on the calling thread. The cells
 * are valid only until it returns. Return true to go on, or false to stop.
 */
typedef bool (*sudoku_visitor)(void *user_data, const uint8_t *solution);

/**
 * Calls `visit` once with each solution of `grid`, and passes `user_data` on to it. The order may
 * vary with the CPU and the release. Progress counts solutions, and has no total.
 *
 * Returns SUDOKU_OK even if there was no solution, or if `visit` stopped the search.
 */
sudoku_status sudoku_enumerate(const uint8_t grid[81],
                               sudoku_visitor visit,
                               void *user_data,
                               const struct sudoku_options *options);

/**
 * Stores the solutions of `grid` in `solutions`, which has room for `capacity` grids of 81 bytes.
 * Their order may vary, as for sudoku_enumerate.
 *
 * Returns SUDOKU_OK if they all fit, and SUDOKU_LIMIT if the array is full and there are more. In
 * both cases, and with SUDOKU_CANCELLED, `*count` receives the number that were stored.
 */
sudoku_status sudoku_solutions(const uint8_t grid[81],
                               uint8_t *solutions,
                               size_t capacity,
                               size_t *count,
                               const struct sudoku_options *options);

/**
 * Stores in `marks` the digits that each cell of `grid` holds in at least one solution. Returns
 * SUDOKU_NO_SOLUTION if there is none. Progress counts cells.
 */
sudoku_status sudoku_true_candidates(const uint8_t grid[81],
                                     uint16_t marks[81],
                                     const struct sudoku_options *options);

/**
 * Solves a puzzle that is given as pencil marks. It stores in `solution` the smallest solution in
 * which each cell holds one of its `marks`.
 *
 * Returns SUDOKU_NO_SOLUTION if there is none, and never SUDOKU_CONFLICT. Such puzzles can be far
 * harder than any grid of givens, so set a timeout for those that you did not make.
 */
sudoku_status sudoku_solve_marks(const uint16_t marks[81],
                                 uint8_t solution[81],
                                 const struct sudoku_options *options);

/** Like sudoku_count, for the solutions in which each cell holds one of its `marks`. */
sudoku_status sudoku_count_marks(const uint16_t marks[81],
                                 uint64_t limit,
                                 uint64_t *count,
                                 const struct sudoku_options *options);

/** Like sudoku_enumerate, for the solutions in which each cell holds one of its `marks`. */
sudoku_status sudoku_enumerate_marks(const uint16_t marks[81],
                                     sudoku_visitor visit,
                                     void *user_data,
                                     const struct sudoku_options *options);

/**
 * Stores in `*retries` how often simple backtracking takes a digit back before it solves `grid`.
 * That method goes to the first empty cell in reading order, and tries in rising order each digit
 * that its row, column and box do not hold. It finds the same solution as sudoku_solve.
 *
 * Returns SUDOKU_LIMIT if the count is above `limit`. For a grid without a solution, it returns
 * SUDOKU_NO_SOLUTION and still stores the count. Progress counts retries, and has no total.
 */
sudoku_status sudoku_retries(const uint8_t grid[81],
                             uint64_t limit,
                             uint64_t *retries,
                             const struct sudoku_options *options);

/* =================================================================================================
 * 4. SHAPES: OTHER SIZES AND RULES
 *
 * A shape holds the rules of a square board: its size, its boxes or jigsaw regions, and any further
 * constraints, such as the cages of a killer. It holds no digits. Most constraints need a board of
 * at most 16x16, and a shape can have up to 4,096 of them.
 *
 * You write a constraint as its type, its cells, and then any other keys. Commas join the items of
 * a list. The same in JSON is also accepted.
 *
 *     anti-knight
 *     cage r1c1 r1c2 sum=10
 *     arrow r1c2 r1c3 bulb=r1c1
 *     sandwich from=r3c1 direction=right sum=12
 *     {"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 10}
 *
 * These are the types, with their other keys in parentheses. The library's manual, which starts at
 * README.md, defines each of them.
 *
 * Whole board   diagonals, falling-diagonal, rising-diagonal, anti-knight, anti-king,
 *               disjoint-groups, nonconsecutive, negative-ratio, negative-xv
 * Cells         cage (sum), extra-region, odd, even, maximum, minimum, pencil-marks (digits),
 *               quadruple (digits), clone (copy), difference (value), ratio (value), x, v,
 *               row-indexer, column-indexer, box-indexer
 * Lines         thermometer, slow-thermometer, palindrome, arrow (bulb), between-line, renban,
 *               whisper (difference), region-sum-line, entropic-line, modular-line (modulus),
 *               nabner, double-arrow, zipper-line, lockout (difference)
 * Outside       little-killer (sum), sandwich (sum), x-sum (sum), skyscraper (count); these have
 *               `from` and `direction` instead of cells
 * Your own      different, table (pairs), sum (sum, weights), automaton (transitions, accept)
 */

/** The rules of a board. A shape never changes, so threads may share it. */
typedef struct sudoku_shape sudoku_shape;

/** The largest size of a shape. */
#define SUDOKU_SHAPE_MAX_SIZE 25

/** The most cells that a shape may have. */
#define SUDOKU_SHAPE_MAX_CELLS 625

/** The region number of a cell that is in no region. */
#define SUDOKU_NO_REGION 255

/** Flags for a new shape: 0, or SUDOKU_SHAPE_DIAGONALS. */
typedef uint32_t sudoku_shape_rules;

/** Each of the two long diagonals holds each symbol once, as in sudoku X. */
#define SUDOKU_SHAPE_DIAGONALS 1

/** Why a call on a shape returned SUDOKU_BAD_ARGUMENT. */
typedef struct sudoku_shape_error {
  /** The reason in English, as a string. */
  char cause[128];
} sudoku_shape_error;

/**
 * Makes a shape whose boxes are `box_width` cells wide and `box_height` cells high. Its size is
 * their product, from 1 to 25: 3 and 3 give the classic 9x9, and 3 and 2 the usual 6x6. Free
 * `*shape` with sudoku_shape_free.
 *
 * On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why.
 */
sudoku_status sudoku_shape_new(uint32_t box_width,
                               uint32_t box_height,
                               sudoku_shape_rules rules,
                               struct sudoku_shape **shape,
                               struct sudoku_shape_error *error);

/**
 * Makes a jigsaw shape from `cell_count` labels, one for each cell. Cells with equal labels share
 * a region, which need not be in one piece. Any bytes will do as labels, so you can pass a string.
 * Free `*shape` with sudoku_shape_free.
 *
 * `cell_count` must be the square of the size, and each region must have as many cells as a row.
 * On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why. A valid map may still have no
 * solution.
 */
sudoku_status sudoku_shape_new_jigsaw(const uint8_t *labels,
                                      size_t cell_count,
                                      sudoku_shape_rules rules,
                                      struct sudoku_shape **shape,
                                      struct sudoku_shape_error *error);

/**
 * Like sudoku_shape_new_jigsaw, but a cell whose label is SUDOKU_NO_REGION is in no region. If
 * every cell has that label, the board is a Latin square. It accepts what sudoku_shape_regions and
 * sudoku_parse_regions give.
 */
sudoku_status sudoku_shape_from_regions(const uint8_t *regions,
                                        size_t cell_count,
                                        sudoku_shape_rules rules,
                                        struct sudoku_shape **shape,
                                        struct sudoku_shape_error *error);

/**
 * Makes a shape that has the rules of `base` and `count` more constraints, each a string as
 * described above. A NULL `base` means the classic 9x9. Free `*shape` with sudoku_shape_free.
 *
 * With NULL and 0 for `constraints` and `count`, it copies `base`. Use that to keep a shape that
 * belongs to another object, such as a reader.
 *
 * On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why.
 */
sudoku_status sudoku_shape_with_constraints(const struct sudoku_shape *base,
                                            const char *const *constraints,
                                            size_t count,
                                            struct sudoku_shape **shape,
                                            struct sudoku_shape_error *error);

/** Frees a shape. NULL is allowed. */
void sudoku_shape_free(struct sudoku_shape *shape);

/**
 * Returns the number of rows, which is also the number of columns and of symbols, or 0 for NULL.
 */
uint32_t sudoku_shape_size(const struct sudoku_shape *shape);

/** Returns the width of a box, or 0 if the regions are not boxes or `shape` is NULL. */
uint32_t sudoku_shape_box_width(const struct sudoku_shape *shape);

/** Returns the height of a box, or 0 if the regions are not boxes or `shape` is NULL. */
uint32_t sudoku_shape_box_height(const struct sudoku_shape *shape);

/**
 * Returns an array with the number of each cell's box or region, or SUDOKU_NO_REGION. Regions are
 * numbered from 0 in the order of their first cells. The array belongs to the shape, and is valid
 * until that is freed. Returns NULL for NULL.
 */
const uint8_t *sudoku_shape_regions(const struct sudoku_shape *shape);

/** Returns whether both long diagonals must hold each symbol once, or false for NULL. */
bool sudoku_shape_has_diagonals(const struct sudoku_shape *shape);

/**
 * Describes the killer cages cell by cell, so that you can draw them yourself. Both arrays have
 * size * size items. `cages` receives the number of each cell's cage, counted from 1, and `sums`
 * receives the sum of that cage. Both are 0 for a cell in no cage, and the sum is 0 for a cage
 * that has none. A cell in several cages gets the first.
 */
sudoku_status sudoku_shape_cages(const struct sudoku_shape *shape, uint16_t *cages, uint16_t *sums);

/** Returns the number of constraints, or 0 for NULL. The two diagonals together count as one. */
size_t sudoku_shape_constraint_count(const struct sudoku_shape *shape);

/**
 * Writes the constraint with this `index` into `buffer` as JSON, such as
 * {"type":"cage","cells":["r1c1","r1c2"],"sum":10}. Use it to draw the constraints yourself. An
 * index past the last is SUDOKU_BAD_ARGUMENT.
 */
sudoku_status sudoku_shape_format_constraint(const struct sudoku_shape *shape,
                                             size_t index,
                                             char *buffer,
                                             size_t size,
                                             size_t *length);

/* =================================================================================================
 * 5. SOLVING AND COUNTING ON ANY SHAPE
 *
 * In these functions, `shape` must not be NULL. If a reader gave you the shape, they may also return
 * SUDOKU_UNREAD_RULES.
 */

/**
 * Solves the `cells` of a `shape` in place, or returns SUDOKU_NO_SOLUTION.
 *
 * If there are several solutions, you get SUDOKU_OK and the same one on every run and CPU. It need
 * not be the smallest, and may change between releases. On the classic shape, the result and the
 * speed are those of sudoku_solve. Large boards and boards with constraints can take very long, so
 * set a timeout for those that you did not make.
 */
sudoku_status sudoku_shape_solve(const struct sudoku_shape *shape,
                                 uint8_t *cells,
                                 const struct sudoku_options *options);

/** Like sudoku_count, for the `cells` of a `shape`. */
sudoku_status sudoku_shape_count(const struct sudoku_shape *shape,
                                 const uint8_t *cells,
                                 uint64_t limit,
                                 uint64_t *count,
                                 const struct sudoku_options *options);

/**
 * Like sudoku_enumerate, for the `cells` of a `shape`. `visit` receives size * size bytes. The
 * order may change between releases, and on the classic shape also with the CPU.
 */
sudoku_status sudoku_shape_enumerate(const struct sudoku_shape *shape,
                                     const uint8_t *cells,
                                     sudoku_visitor visit,
                                     void *user_data,
                                     const struct sudoku_options *options);

/**
 * Like sudoku_true_candidates, for the `cells` of a `shape` up to 16x16. `marks` has room for
 * size * size items.
 */
sudoku_status sudoku_shape_true_candidates(const struct sudoku_shape *shape,
                                           const uint8_t *cells,
                                           uint16_t *marks,
                                           const struct sudoku_options *options);

/** One board of a batch. */
typedef struct sudoku_board {
  /** Its rules, which must not be NULL. Several boards may share a shape. */
  const struct sudoku_shape *shape;
  /** Its size * size cells. */
  uint8_t *cells;
} sudoku_board;

/**
 * Solves `count` boards in place, as sudoku_shape_solve does. They may differ in size and rules,
 * and must not share cells. `statuses`, `unique` and the result are as for
 * sudoku_solve_batch.
 */
sudoku_status sudoku_shape_solve_batch(const struct sudoku_board *boards,
                                       size_t count,
                                       sudoku_status *statuses,
                                       uint8_t *unique,
                                       const struct sudoku_options *options);

/**
 * Counts the solutions of `count` boards as sudoku_shape_count does, and stores the numbers in
 * `counts`. It does not change their cells. A board that fails gets a count of 0. See "Batches"
 * above for `statuses` and the result.
 */
sudoku_status sudoku_shape_count_batch(const struct sudoku_board *boards,
                                       size_t count,
                                       uint64_t limit,
                                       sudoku_status *statuses,
                                       uint64_t *counts,
                                       const struct sudoku_options *options);

/* =================================================================================================
 * 6. CHECKING THE RULES
 *
 * These functions look only at the digits that are on the board, and never solve. An entry that
 * breaks no rule may still be wrong, and section 11 finds such mistakes.
 */

/** A kind of house: one of the SUDOKU_HOUSE constants. */
typedef uint8_t sudoku_house_kind;

/** A row, numbered from the top. */
#define SUDOKU_HOUSE_ROW 0

/** A column, numbered from the left. */
#define SUDOKU_HOUSE_COLUMN 1

/** A box or a jigsaw region, numbered in reading order. */
#define SUDOKU_HOUSE_BOX 2

/** A long diagonal. Number 0 starts at the top left, and number 1 at the top right. */
#define SUDOKU_HOUSE_DIAGONAL 3

/** No house. In a conflict, it means that the cells break a constraint. */
#define SUDOKU_HOUSE_NONE 4

/** Under the constraint "disjoint-groups", the cells that have the same place in their regions. */
#define SUDOKU_HOUSE_DISJOINT_GROUP 5

/** An extra region, or other cells that a constraint makes hold each symbol once. */
#define SUDOKU_HOUSE_EXTRA 6

/** A group of cells that must hold each digit once, such as a row. */
typedef struct sudoku_house {
  /** Whether it is a row, a column, a box or another kind. */
  sudoku_house_kind kind;
  /** Its number among the houses of that kind, from 0. */
  uint8_t index;
} sudoku_house;

/**
 * Two cells of one house that hold the same digit. For a broken constraint, they are the first and
 * the last of its filled cells, which may be the same cell. sudoku_find_conflicts lists them all.
 */
typedef struct sudoku_conflict {
  /** The index of the cell that held the digit first. */
  uint16_t first;
  /** The index of the cell that repeats it. */
  uint16_t second;
  /** The house that they share. A row or a column is preferred to a box. */
  struct sudoku_house house;
  /** The digit that is repeated. */
  uint8_t digit;
} sudoku_conflict;

/**
 * Returns SUDOKU_OK if no row, column or box of `grid` repeats a digit. It does not look for a
 * solution.
 *
 * On SUDOKU_CONFLICT, `conflict` (which may be NULL) receives the first conflict in reading order.
 */
sudoku_status sudoku_check(const uint8_t grid[81], struct sudoku_conflict *conflict);

/**
 * Like sudoku_check, for the `cells` of a `shape`, whose constraints it also checks.
 *
 * In `conflict`, a jigsaw region counts as a SUDOKU_HOUSE_BOX, and a diagonal is named only if the
 * two cells share no other house. The house is SUDOKU_HOUSE_NONE if a constraint is broken.
 */
sudoku_status sudoku_shape_check(const struct sudoku_shape *shape,
                                 const uint8_t *cells,
                                 struct sudoku_conflict *conflict);

/**
 * Returns SUDOKU_OK if `digit` (1 to 9) may go in `cell` (0 to 80), and SUDOKU_CONFLICT if another
 * cell of its row, column or box holds that digit. What `cell` holds now does not matter, nor do
 * conflicts between other cells. In a game, `grid` holds the givens and the player's entries.
 *
 * On SUDOKU_CONFLICT, `conflict` (which may be NULL) receives the two cells, with `cell` as
 * `second`.
 */
sudoku_status sudoku_check_move(const uint8_t grid[81],
                                uint32_t cell,
                                uint32_t digit,
                                struct sudoku_conflict *conflict);

/**
 * Fills in all the pencil marks of `grid`. A filled cell gets its own digit, and an empty cell
 * gets the digits that its row, column and box do not hold.
 */
sudoku_status sudoku_candidates(const uint8_t grid[81], uint16_t marks[81]);

/** A list of conflicts. It never changes, so threads may share it. */
typedef struct sudoku_conflicts sudoku_conflicts;

/** Filled cells that together break one rule. It belongs to its sudoku_conflicts. */
typedef struct sudoku_conflict_details {
  /**
   * The indices of the cells in reading order: two for a house, and one or more for a
   * constraint.
   */
  const uint16_t *cells;
  size_t cell_count;
  /** A sentence in English, such as "r1c1, r1c2 and r1c3 break the cage rule". */
  const char *message;
  /**
   * If `house` is SUDOKU_HOUSE_NONE, this is the index of the broken constraint, as
   * sudoku_shape_format_constraint takes it. Otherwise it is SIZE_MAX.
   */
  size_t constraint;
  /** The house in which they repeat a digit, or SUDOKU_HOUSE_NONE. */
  struct sudoku_house house;
  /** The digit of the last cell. */
  uint8_t digit;
} sudoku_conflict_details;

/**
 * Lists every broken rule on a board, so that an app can highlight the cells. A NULL `shape` means
 * the classic 9x9. In a game, `cells` holds the givens and the player's entries. It returns
 * SUDOKU_OK whether or not there are conflicts. Free `*conflicts` with sudoku_conflicts_free.
 *
 * Each rule is judged alone, by whether its filled cells still allow it to be met. So a cage whose
 * digits already exceed its sum is a conflict. A full board with no conflict is solved.
 */
sudoku_status sudoku_find_conflicts(const struct sudoku_shape *shape,
                                    const uint8_t *cells,
                                    struct sudoku_conflicts **conflicts);

/** Returns the number of conflicts, or 0 for NULL. */
size_t sudoku_conflicts_count(const struct sudoku_conflicts *conflicts);

/**
 * Returns the conflict with this `index`, or NULL past the last. They are in the reading order of
 * their last cells, and are valid until sudoku_conflicts_free.
 */
const struct sudoku_conflict_details *sudoku_conflicts_get(const struct sudoku_conflicts *conflicts,
                                                           size_t index);

/** Frees the conflicts. NULL is allowed. */
void sudoku_conflicts_free(struct sudoku_conflicts *conflicts);

/**
 * How an answer compares with its puzzle: one of the SUDOKU_GRADE constants. If an answer has
 * several faults, it gets the one with the highest number.
 */
typedef int32_t sudoku_grade;

/** The answer could not be graded, and its status says why. */
#define SUDOKU_GRADE_NONE 0

/** The answer is a solution. */
#define SUDOKU_GRADE_RIGHT 1

/** The answer has empty cells, and breaks no rule. It need not lead to a solution. */
#define SUDOKU_GRADE_INCOMPLETE 2

/** The answer's digits break a rule, among themselves or with a given that it leaves out. */
#define SUDOKU_GRADE_BREAKS_RULE 3

/** The answer has another digit in the cell of a given. */
#define SUDOKU_GRADE_CHANGES_GIVEN 4

/** A puzzle, and an answer to it. */
typedef struct sudoku_answer {
  /** The rules, or NULL for the classic 9x9. */
  const struct sudoku_shape *shape;
  /** The size * size cells of the puzzle. */
  const uint8_t *givens;
  /** The size * size cells of the answer. */
  const uint8_t *cells;
} sudoku_answer;

/**
 * Grades `count` answers by the rules of their puzzles, and stores the results in `grades`. A
 * wrong answer still has the status SUDOKU_OK. An item fails only if one of its cells is out of
 * range or one of its arrays is NULL. See "Batches" above for `statuses` and the result.
 */
sudoku_status sudoku_grade_batch(const struct sudoku_answer *answers,
                                 size_t count,
                                 sudoku_status *statuses,
                                 sudoku_grade *grades,
                                 const struct sudoku_options *options);

/* =================================================================================================
 * 7. READING PUZZLES FROM TEXT
 *
 * In these functions, `text` has `length` bytes and needs no NUL. On SUDOKU_BAD_TEXT, `error` says
 * where and why, unless it is NULL.
 *
 * The _parse functions read one puzzle whose rules you know. A sudoku_reader reads any number of
 * puzzles, and takes their rules from the text. Without the checks of each status:
 *
 *     sudoku_reader *reader;
 *     const sudoku_puzzle *puzzle;
 *     sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, &reader);
 *     sudoku_reader_feed(reader, text, strlen(text));
 *     sudoku_reader_finish(reader);
 *     while (sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle != NULL) use(puzzle);
 *     sudoku_reader_free(reader);
 */

/** Where and why a call returned SUDOKU_BAD_TEXT. */
typedef struct sudoku_text_error {
  /** The line, from 1. */
  uint64_t line;
  /** The character in that line, from 1. */
  uint32_t column;
  /** The reason in English, as a string. */
  char cause[244];
} sudoku_text_error;

/**
 * Reads one classic 9x9 puzzle into `grid`. The text may be a line of 81 characters with '.' or
 * '0' for an empty cell, nine rows with or without a frame, spreadsheet cells, a list or JSON. It
 * does not check whether the givens break a rule.
 *
 * Returns SUDOKU_BAD_TEXT if the text holds no puzzle, a damaged one, more than one, or pencil
 * marks.
 */
sudoku_status sudoku_parse(const char *text,
                           size_t length,
                           uint8_t grid[81],
                           struct sudoku_text_error *error);

/**
 * Like sudoku_parse, for pencil marks: a line of 729 characters, or a grid with a group of digits
 * in each cell. It also accepts an ordinary puzzle, in which a given gets its own digit and an
 * empty cell all nine.
 */
sudoku_status sudoku_parse_marks(const char *text,
                                 size_t length,
                                 uint16_t marks[81],
                                 struct sudoku_text_error *error);

/**
 * Like sudoku_parse, for a puzzle whose `shape` you know. It stores size * size `cells`. Text that
 * states other boxes, regions or constraints is SUDOKU_BAD_TEXT. To take the rules from the text,
 * use a sudoku_reader.
 *
 * `symbols` is a string with a letter or digit for each value from 1 up, such as
 * "0123456789ABCDEF". NULL means 1 to 9 and then A to P, or numbers separated by spaces or commas.
 */
sudoku_status sudoku_shape_parse(const struct sudoku_shape *shape,
                                 const char *text,
                                 size_t length,
                                 const char *symbols,
                                 uint8_t *cells,
                                 struct sudoku_text_error *error);

/**
 * Reads a jigsaw's map of regions, written as one line or as a grid of any letters, digits or
 * numbers. It stores the size of the board in `*size`, and the number of each cell's region in the
 * first size * size bytes of `regions`. A '?' gives SUDOKU_NO_REGION. Pass the result to
 * sudoku_shape_from_regions.
 */
sudoku_status sudoku_parse_regions(const char *text,
                                   size_t length,
                                   uint8_t regions[625],
                                   uint32_t *size,
                                   struct sudoku_text_error *error);

/**
 * Reads a `pattern` for a sudoku_order. It fills size * size `cells` with 1 for a given and 0 for
 * an empty cell. `size` is 9 for the classic board, and at most 16.
 *
 * The text is a grid in any form that sudoku_parse accepts. Any digit but 0 marks a given, and the
 * digits may repeat. In a grid without such digits, a sign such as X or # marks a given.
 */
sudoku_status sudoku_parse_pattern(const char *text,
                                   size_t length,
                                   uint32_t size,
                                   uint8_t *cells,
                                   struct sudoku_text_error *error);

/** Reads the puzzles of one input, with their rules. Only one thread at a time may use it. */
typedef struct sudoku_reader sudoku_reader;

/**
 * A puzzle that a reader found. It and all that it points to belong to the reader, and are valid
 * until the next call on that reader.
 */
typedef struct sudoku_puzzle {
  /** The line where its cells start, from 1. */
  uint64_t line;
  /** The number of rows, of columns and of symbols. */
  uint32_t size;
  /** Whether the text says that both long diagonals hold each symbol once. */
  bool diagonals;
  /**
   * The size * size givens, which may break a rule. NULL if the puzzle is given as pencil marks.
   */
  const uint8_t *cells;
  /**
   * 81 pencil marks. If `cells` is NULL, they are the puzzle. Otherwise they are the player's
   * marks in a saved 9x9 game with full notes, or NULL. To restore a game on any board, use
   * `entries` and `player_marks`.
   */
  const uint16_t *marks;
  /** The same as `entries` on a 9x9 board, and otherwise NULL. */
  const uint8_t *position;
  /** Its title, or NULL. */
  const char *title;
  /**
   * All its rules, if the text states boxes, regions or any constraint but the diagonals.
   * Otherwise it is NULL, and you can make the shape from `size` and `diagonals`.
   */
  const struct sudoku_shape *shape;
  /**
   * The symbols that it is written in, if the text or sudoku_reader_new states them. Otherwise
   * NULL.
   */
  const char *symbols;
  /**
   * In a saved game, the size * size cells with the givens and the player's entries. Otherwise
   * NULL.
   */
  const uint8_t *entries;
  /** In a saved game, the player's size * size pencil marks, if there are any. Otherwise NULL. */
  const uint16_t *player_marks;
  /** What `player_marks` mean, as in a sudoku_request: 0 for full notes, or 1 for partial ones. */
  uint32_t notes;
} sudoku_puzzle;

/**
 * Tells sudoku_reader_new to find the size itself: 9x9, or 4x4, 16x16 or 25x25 if the text fits
 * only that. The first puzzle sets the size of the whole input.
 */
#define SUDOKU_ANY_SIZE 0

/**
 * Makes a reader for one input, which may hold any number of puzzles. It reads the forms of
 * sudoku_parse, tables, the formats of sudoku_shape_export, and other programs' saved games and
 * killers. Free `*reader` with sudoku_reader_free.
 *
 * `size` is the size of the boards, from 1 to 25, or SUDOKU_ANY_SIZE. `symbols` may be NULL.
 * Otherwise it is as for sudoku_shape_parse, and its length sets the size.
 */
sudoku_status sudoku_reader_new(uint32_t size, const char *symbols, struct sudoku_reader **reader);

/** Frees a reader. NULL is allowed. */
void sudoku_reader_free(struct sudoku_reader *reader);

/**
 * Copies the next `length` bytes of the input into the reader. You may split the input anywhere.
 * If you take the puzzles out after each piece, memory does not grow with the input. To feed a
 * file in pieces, call sudoku_reader_expect_more first.
 *
 * Returns SUDOKU_BAD_ARGUMENT after sudoku_reader_finish.
 */
sudoku_status sudoku_reader_feed(struct sudoku_reader *reader, const char *text, size_t length);

/**
 * Says whether you can feed more of the input, or finish it, without waiting for an answer. That is
 * true of a file, but not of a person who types. It starts as false.
 *
 * Where nothing separates grids of rows, only the text below a grid shows that it has lost a row.
 * While `expects_more` is true, a grid that ends a piece waits for that text. Otherwise it is
 * returned at once.
 */
sudoku_status sudoku_reader_expect_more(struct sudoku_reader *reader, bool expects_more);

/**
 * Tells the reader that the input has ended, so that you can take out its last puzzles. If the
 * input held no puzzle, the next attempt to take one gives SUDOKU_BAD_TEXT.
 */
sudoku_status sudoku_reader_finish(struct sudoku_reader *reader);

/**
 * Takes out the next puzzle and points `*puzzle` at it. SUDOKU_OK with a NULL `*puzzle` means that
 * the reader needs more input or, after sudoku_reader_finish, that there are no more puzzles.
 *
 * SUDOKU_BAD_TEXT means that one puzzle could not be read. `*puzzle` is then NULL, and the next
 * call goes on with the puzzle after it. After SUDOKU_NO_MEMORY, the rest of the input may be
 * lost.
 */
sudoku_status sudoku_reader_next(struct sudoku_reader *reader,
                                 const struct sudoku_puzzle **puzzle,
                                 struct sudoku_text_error *error);

/**
 * Like sudoku_reader_next, but it feeds the reader from `file` and finishes it at the end of the
 * file. So SUDOKU_OK with a NULL `*puzzle` means that there are no more puzzles. It reads a line
 * at a time, no further than it must, and never closes the file. After a grid of rows, it reads on
 * until the text below shows that the grid has lost no row, or until a pipe has paused for 10 ms.
 *
 * Returns SUDOKU_IO if reading fails. Nothing is lost, so you may call it again after clearerr.
 */
sudoku_status sudoku_reader_next_from(struct sudoku_reader *reader,
                                      FILE *file,
                                      const struct sudoku_puzzle **puzzle,
                                      struct sudoku_text_error *error);

/**
 * Takes out up to `capacity` classic 9x9 puzzles, ready for sudoku_solve_batch. It stores 81 bytes
 * for each in `grids`, and their number in `*count`. SUDOKU_OK with fewer than `capacity` means
 * that the reader needs more input, or that there are no more puzzles.
 *
 * It stops with SUDOKU_BAD_TEXT at a puzzle that cannot be read, is given as pencil marks or has
 * other rules. `grids` and `*count` then hold the puzzles before it, and the next call goes on
 * with the puzzle after it.
 */
sudoku_status sudoku_reader_next_grids(struct sudoku_reader *reader,
                                       uint8_t *grids,
                                       size_t capacity,
                                       size_t *count,
                                       struct sudoku_text_error *error);

/* =================================================================================================
 * 8. LANGUAGES
 *
 * Hints, the names of techniques and the captions of pictures are in English, unless you pass a
 * language. The reasons for errors are always in English.
 */

/**
 * The sentences of one language. It never changes, so threads may share it. You may free it as
 * soon as a call that takes it has returned.
 */
typedef struct sudoku_language sudoku_language;

/**
 * Makes the built-in language with this `code`: "en" or "ja", optionally with a region, as in
 * "ja-JP". Any other code is SUDOKU_BAD_ARGUMENT. Free `*language` with sudoku_language_free.
 */
sudoku_status sudoku_language_new(const char *code, struct sudoku_language **language);

/**
 * Makes a language of your own from `length` bytes of UTF-8 `text`, at most 1 MiB, whose lines
 * have the form "key = sentence". The command `sudoku sentences` prints the English file for you
 * to translate. Any sentence that yours lacks is given in English. Free `*language` with
 * sudoku_language_free.
 *
 * On SUDOKU_BAD_TEXT, `error` (which may be NULL) says where and why.
 */
sudoku_status sudoku_language_parse(const char *text,
                                    size_t length,
                                    struct sudoku_language **language,
                                    struct sudoku_text_error *error);

/** Frees a language. NULL is allowed. */
void sudoku_language_free(struct sudoku_language *language);

/* =================================================================================================
 * 9. PRINTING, DRAWING AND SAVING BOARDS
 *
 * sudoku_render_board can write any board, and the _format functions are shorter forms for common
 * cases. See "Text and buffers" above for `buffer`, `size` and `length`. A title may be any text,
 * since it is escaped.
 */

/** How a board is written: one of the SUDOKU_STYLE constants. */
typedef int32_t sudoku_style;

/**
 * One character for each cell, with '.' for an empty one. It is the only style that does not end
 * in a newline.
 */
#define SUDOKU_STYLE_LINE 0

/** Rows in an ASCII frame. */
#define SUDOKU_STYLE_GRID 1

/** Rows with no outer frame, separated by full-width dashes. */
#define SUDOKU_STYLE_WIDE 2

/** An SVG picture, fit to print. */
#define SUDOKU_STYLE_SVG 3

/**
 * Prints `grid` to `stream`. It ends with a newline in every style, and does not flush.
 *
 * Returns SUDOKU_IO if the write fails, and errno then says why.
 */
sudoku_status sudoku_print(const uint8_t grid[81], sudoku_style style, FILE *stream);

/**
 * Writes `grid` into `buffer`, even if it breaks a rule. The line style needs a buffer of 82
 * bytes, and the grid and wide styles fit in 512.
 */
sudoku_status sudoku_format(const uint8_t grid[81],
                            sudoku_style style,
                            char *buffer,
                            size_t size,
                            size_t *length);

/**
 * Writes a 9x9 game in progress into `buffer`. Each cell shows its given, or else its entry, or
 * else its pencil marks. Any of `givens`, `entries`, `marks` and `title` may be NULL. So it can
 * also write pencil marks alone, or a solution (as `entries`) over its puzzle.
 *
 * With marks, the line style has nine characters for each cell. The grid and wide styles have a
 * group of digits, or '!' for a cell with none. Only SVG tells givens from entries, and only SVG
 * shows `title`.
 */
sudoku_status sudoku_format_game(const uint8_t givens[81],
                                 const uint8_t entries[81],
                                 const uint16_t marks[81],
                                 const char *title,
                                 sudoku_style style,
                                 char *buffer,
                                 size_t size,
                                 size_t *length);

/**
 * Writes the `cells` of a `shape` into `buffer`. The line style shows only the cells. The grid and
 * wide styles also draw the regions, and state each constraint in a comment line. SVG draws the
 * constraints, or names them under the board.
 *
 * `symbols` has a different ASCII letter or digit for each value from 1 to the shape's size, such
 * as "0123456789ABCDEF". NULL means 1 to 9 and then A to P.
 */
sudoku_status sudoku_shape_format(const struct sudoku_shape *shape,
                                  const uint8_t *cells,
                                  const char *symbols,
                                  sudoku_style style,
                                  char *buffer,
                                  size_t size,
                                  size_t *length);

/**
 * Like sudoku_print, for the `cells` of a `shape`. `symbols` may be NULL, and is as for
 * sudoku_shape_format.
 */
sudoku_status sudoku_shape_print(const struct sudoku_shape *shape,
                                 const uint8_t *cells,
                                 const char *symbols,
                                 sudoku_style style,
                                 FILE *stream);

/**
 * Like sudoku_shape_format, with a player's `entries` and a `title` as for sudoku_format_game.
 * `entries`, `symbols` and `title` may be NULL. To show pencil marks, use sudoku_render_board.
 */
sudoku_status sudoku_shape_format_game(const struct sudoku_shape *shape,
                                       const uint8_t *givens,
                                       const uint8_t *entries,
                                       const char *symbols,
                                       const char *title,
                                       sudoku_style style,
                                       char *buffer,
                                       size_t size,
                                       size_t *length);

/** The colours of SVG pictures. It never changes, so threads may share it. */
typedef struct sudoku_theme sudoku_theme;

/**
 * Makes a theme from "light", from "dark", or from JSON that replaces some colours of one of
 * those, such as {"base": "dark", "paper": "#002b36"}. The colours of a board are "paper", "ink",
 * "cell-border", "entry", "candidate", "label", "wrong", "shading" and "cage". The library's
 * manual, which starts at README.md, has those of other constraints and of steps. Free `*theme`
 * with sudoku_theme_free.
 *
 * On SUDOKU_BAD_ARGUMENT, `cause` receives the reason as a string of at most `size` bytes. `cause`
 * may be NULL if `size` is 0.
 */
sudoku_status sudoku_theme_new(const char *text,
                               struct sudoku_theme **theme,
                               char *cause,
                               size_t size);

/** Frees a theme. NULL is allowed. */
void sudoku_theme_free(struct sudoku_theme *theme);

/**
 * How a board or a step looks. Start from SUDOKU_RENDER_OPTIONS_INIT, or pass NULL for the
 * defaults.
 */
typedef struct sudoku_render_options {
  /** SUDOKU_RENDER_OPTIONS_INIT sets this. */
  size_t struct_size;
  /** The colours of SVG. NULL means the light theme. */
  const struct sudoku_theme *theme;
  /**
   * The language of captions. NULL means English for a board, and a step's own language for a
   * step.
   */
  const struct sudoku_language *language;
  /** The symbols, as for sudoku_shape_format. NULL means the usual ones. */
  const char *symbols;
  /** A title, which only SVG shows, or NULL. */
  const char *title;
} sudoku_render_options;

/** The initial value of a sudoku_render_options, with all the defaults. */
#define SUDOKU_RENDER_OPTIONS_INIT { sizeof(sudoku_render_options), NULL, NULL, NULL, NULL }

/**
 * Writes any puzzle or game in progress into `buffer`. It shows the rules as sudoku_shape_format
 * does, and the cells as sudoku_format_game does, except that a cell without marks stays blank.
 *
 * A NULL `shape` means the classic 9x9. Each of `givens`, `entries` and `marks` has an item for
 * each cell, or is NULL for none. Only boards up to 16x16 can have marks.
 */
sudoku_status sudoku_render_board(const struct sudoku_shape *shape,
                                  const uint8_t *givens,
                                  const uint8_t *entries,
                                  const uint16_t *marks,
                                  const struct sudoku_render_options *options,
                                  sudoku_style style,
                                  char *buffer,
                                  size_t size,
                                  size_t *length);

/**
 * A format that holds a puzzle together with its rules: one of the SUDOKU_EXPORT constants. Each
 * is one line without a newline, and a sudoku_reader reads it back.
 */
typedef int32_t sudoku_export_format;

/** The library's own JSON, which can hold every rule. Use it to save a puzzle. */
#define SUDOKU_EXPORT_JSON 0

/** The JSON of f-puzzles, which other solvers and editors read. */
#define SUDOKU_EXPORT_FPUZZLES 1

/** A link that opens the puzzle in SudokuPad. */
#define SUDOKU_EXPORT_LINK 2

/**
 * Writes a puzzle with all its rules into `buffer`. `cells` holds the givens, and a NULL `shape`
 * means the classic 9x9. `solution` and `title` may be NULL. SudokuPad checks a player's answer
 * against the solution. To keep a player's moves too, use sudoku_request_save.
 *
 * On SUDOKU_BAD_ARGUMENT, `error` (which may be NULL) says why. That is also the result for a rule
 * that f-puzzles and links cannot hold.
 */
sudoku_status sudoku_shape_export(const struct sudoku_shape *shape,
                                  const uint8_t *cells,
                                  const uint8_t *solution,
                                  const char *title,
                                  sudoku_export_format format,
                                  char *buffer,
                                  size_t size,
                                  size_t *length,
                                  struct sudoku_shape_error *error);

/* =================================================================================================
 * 10. SOLVING TECHNIQUES
 *
 * A strategy is a list of techniques to try in turn, and there are two. "coach" teaches as players
 * do, and is the default for hints. "explainer" follows Sudoku Explainer, and gives the ratings.
 *
 * The comment on each technique starts with its lowest rating, or with "Coach only" if it is not on
 * the rating scale. A line is a row or a column. Two cells see each other if the rules forbid them
 * to hold the same digit.
 */

/**
 * A solving technique: one of the SUDOKU_TECHNIQUE constants. Their numbers never change, and do
 * not tell which is tried first.
 */
typedef uint8_t sudoku_technique;

/** No technique. */
#define SUDOKU_TECHNIQUE_NONE 0

/** 1.0: A house has one empty cell. */
#define SUDOKU_TECHNIQUE_LAST_CELL 1

/** 1.2: A digit has one place in a house. */
#define SUDOKU_TECHNIQUE_HIDDEN_SINGLE 2

/** 1.7: Pointing that leaves a hidden single. */
#define SUDOKU_TECHNIQUE_DIRECT_POINTING 3

/** 1.9: Claiming that leaves a hidden single. On a classic board, an easier step comes first. */
#define SUDOKU_TECHNIQUE_DIRECT_CLAIMING 4

/** 2.0: A hidden pair that leaves a hidden single. */
#define SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR 5

/** 2.3: A cell has one candidate. */
#define SUDOKU_TECHNIQUE_NAKED_SINGLE 6

/** 2.5: A hidden triple that leaves a hidden single. */
#define SUDOKU_TECHNIQUE_DIRECT_HIDDEN_TRIPLE 7

/** 2.6: A digit's places in a box lie in one line. */
#define SUDOKU_TECHNIQUE_POINTING 8

/** 2.8: A digit's places in a line lie in one box. */
#define SUDOKU_TECHNIQUE_CLAIMING 9

/** 3.0: Two cells of a house have two candidates between them. */
#define SUDOKU_TECHNIQUE_NAKED_PAIR 10

/** 3.2: A digit's places in two lines lie in two crossing lines. */
#define SUDOKU_TECHNIQUE_X_WING 11

/** 3.4: Two digits have two places in a house between them. */
#define SUDOKU_TECHNIQUE_HIDDEN_PAIR 12

/** 3.6: Three cells of a house have three candidates between them. */
#define SUDOKU_TECHNIQUE_NAKED_TRIPLE 13

/** 3.8: A digit's places in three lines lie in three crossing lines. */
#define SUDOKU_TECHNIQUE_SWORDFISH 14

/** 4.0: Three digits have three places in a house between them. */
#define SUDOKU_TECHNIQUE_HIDDEN_TRIPLE 15

/** 4.2: A cell xy sees cells xz and yz. */
#define SUDOKU_TECHNIQUE_XY_WING 16

/** 4.4: A cell xyz sees cells xz and yz. */
#define SUDOKU_TECHNIQUE_XYZ_WING 17

/** 4.5: Four cells must not be left with two digits that could swap. */
#define SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE 18

/** 4.6: Six or more cells must not be left with two digits that could swap. */
#define SUDOKU_TECHNIQUE_UNIQUE_LOOP 19

/** 5.0: Four cells of a house have four candidates between them. */
#define SUDOKU_TECHNIQUE_NAKED_QUAD 20

/** 5.2: A digit's places in four lines lie in four crossing lines. */
#define SUDOKU_TECHNIQUE_JELLYFISH 21

/** 5.4: Four digits have four places in a house between them. */
#define SUDOKU_TECHNIQUE_HIDDEN_QUAD 22

/** 5.6: The board must not be left with every candidate paired: a bivalue universal grave. */
#define SUDOKU_TECHNIQUE_BUG 23

/** 6.2: Every way to fill two cells is tried against the cells that see both. */
#define SUDOKU_TECHNIQUE_ALIGNED_PAIR 24

/** 6.5: A closed chain on one digit. */
#define SUDOKU_TECHNIQUE_X_CYCLE 25

/** 6.5: A closed chain through cells with two candidates. */
#define SUDOKU_TECHNIQUE_Y_CYCLE 26

/** 6.6: A chain on one digit. */
#define SUDOKU_TECHNIQUE_X_CHAIN 27

/** 7.0: A closed chain with both kinds of link. */
#define SUDOKU_TECHNIQUE_MIXED_CYCLE 28

/** 7.0: A chain with both kinds of link that refutes its own assumption. */
#define SUDOKU_TECHNIQUE_MIXED_CHAIN 29

/** 7.5: Every way to fill three cells is tried against the cells that see them all. */
#define SUDOKU_TECHNIQUE_ALIGNED_TRIPLE 30

/** 7.5: An assumption about one digit leads to a contradiction in that digit. */
#define SUDOKU_TECHNIQUE_NISHIO 31

/** 8.0: Every candidate of a cell leads to the same conclusion. */
#define SUDOKU_TECHNIQUE_CELL_CHAINS 32

/** 8.0: Every place of a digit in a house leads to the same conclusion. */
#define SUDOKU_TECHNIQUE_REGION_CHAINS 33

/** 8.5: Chains that build on their own eliminations. */
#define SUDOKU_TECHNIQUE_DYNAMIC_CHAINS 34

/** 9.0: Dynamic chains that also use pointing, claiming, pairs and X-wings. */
#define SUDOKU_TECHNIQUE_DYNAMIC_CHAINS_PLUS 35

/** 9.5: Dynamic chains that use other chains. */
#define SUDOKU_TECHNIQUE_NESTED_CHAINS 36

/** 20.0: No technique applies, so a digit is taken from the solution. */
#define SUDOKU_TECHNIQUE_BRUTE_FORCE 37

/** 2.8: A digit's places in a house all see one cell, though no other house holds them and it. */
#define SUDOKU_TECHNIQUE_COMMON_PEERS 38

/** 1.3: A candidate is in no way to make up the sum of its cage. */
#define SUDOKU_TECHNIQUE_CAGE_COMBINATIONS 39

/** 2.5: The total of some houses, against that of their cages, gives the sum of a few cells. */
#define SUDOKU_TECHNIQUE_RULE_OF_45 40

/** 1.4: A cage must hold a certain digit. */
#define SUDOKU_TECHNIQUE_REQUIRED_DIGIT 41

/** 1.3: One constraint rules a candidate out by itself. */
#define SUDOKU_TECHNIQUE_CONSTRAINT 42

/** Coach only: Every cell but one has two candidates, and that one takes the digit that is one too many. */
#define SUDOKU_TECHNIQUE_BUG_PLUS_ONE 43

/** Coach only: Two digits alternate along a path of cells that have only those. */
#define SUDOKU_TECHNIQUE_REMOTE_PAIR 44

/** Coach only: Two parallel lines have two places each for a digit, and one of each share a line. */
#define SUDOKU_TECHNIQUE_SKYSCRAPER 45

/** Coach only: A row and a column have two places each for a digit, and one of each share a box. */
#define SUDOKU_TECHNIQUE_TWO_STRING_KITE 46

/** Coach only: Any other two houses have two places each for a digit, and one of each see each other. */
#define SUDOKU_TECHNIQUE_TURBOT_FISH 47

/** Coach only: A digit's places in a box lie in one row and one column, and a line has two places for it. */
#define SUDOKU_TECHNIQUE_EMPTY_RECTANGLE 48

/** Coach only: Two cells xz would together take every place for x in a house. */
#define SUDOKU_TECHNIQUE_W_WING 49

/** Coach only: A unique rectangle of which some corners are filled already, but not given. */
#define SUDOKU_TECHNIQUE_AVOIDABLE_RECTANGLE 50

/** Coach only: A unique rectangle in which one digit is confined to the two sides that meet in a corner. */
#define SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE 51

/** Coach only: An X-wing with extra places, all of which the eliminated candidates see. */
#define SUDOKU_TECHNIQUE_FINNED_X_WING 52

/** Coach only: A finned X-wing that lacks a corner. */
#define SUDOKU_TECHNIQUE_SASHIMI_X_WING 53

/** Coach only: The pairs of places for a digit are given two colours, of which one is true. */
#define SUDOKU_TECHNIQUE_SIMPLE_COLORING 54

/** Coach only: Four cells have four digits, of which only one can be in them twice. */
#define SUDOKU_TECHNIQUE_WXYZ_WING 55

/** Coach only: A swordfish with extra places, all of which the eliminated candidates see. */
#define SUDOKU_TECHNIQUE_FINNED_SWORDFISH 56

/** Coach only: A finned swordfish with a line that has only one place besides its fins. */
#define SUDOKU_TECHNIQUE_SASHIMI_SWORDFISH 57

/** Coach only: Two clusters of colours on one digit see each other. */
#define SUDOKU_TECHNIQUE_MULTI_COLORING 58

/** Coach only: A chain through cells with two candidates. */
#define SUDOKU_TECHNIQUE_XY_CHAIN 59

/** Coach only: A closed XY-chain. */
#define SUDOKU_TECHNIQUE_XY_LOOP 60

/** Coach only: A jellyfish with extra places, all of which the eliminated candidates see. */
#define SUDOKU_TECHNIQUE_FINNED_JELLYFISH 61

/** Coach only: A finned jellyfish with a line that has only one place besides its fins. */
#define SUDOKU_TECHNIQUE_SASHIMI_JELLYFISH 62

/** Coach only: Cells at and next to the crossing of a box and a line have as many digits as cells. */
#define SUDOKU_TECHNIQUE_SUE_DE_COQ 63

/** Coach only: Two almost locked sets share a digit that only one can hold. */
#define SUDOKU_TECHNIQUE_ALS_XZ 64

/** Coach only: An alternating inference chain: strong and weak links in turn, in cells and in houses. */
#define SUDOKU_TECHNIQUE_AIC 65

/** Coach only: A closed AIC. */
#define SUDOKU_TECHNIQUE_AIC_LOOP 66

/** Coach only: An AIC in which a node is a digit in several cells of a box and a line. */
#define SUDOKU_TECHNIQUE_GROUPED_AIC 67

/** Coach only: A closed grouped AIC. */
#define SUDOKU_TECHNIQUE_GROUPED_AIC_LOOP 68

/** Coach only: A chain of three almost locked sets. */
#define SUDOKU_TECHNIQUE_ALS_XY_WING 69

/** Coach only: A chain of four or more almost locked sets. */
#define SUDOKU_TECHNIQUE_ALS_CHAIN 70

/** Coach only: Each candidate of a cell locks an almost locked set, and all the sets share a digit. */
#define SUDOKU_TECHNIQUE_DEATH_BLOSSOM 71

/** Coach only: An AIC that passes through almost locked sets, and may close. */
#define SUDOKU_TECHNIQUE_ALS_AIC 72

/**
 * Returns the English name of a technique, such as "hidden single" or "X-wing". The string is
 * static and never NULL: SUDOKU_TECHNIQUE_NONE gives "none", and a value past the last gives
 * "unknown".
 */
const char *sudoku_technique_name(sudoku_technique technique);

/**
 * Returns the technique with this English name or alias. Case, spaces and hyphens do not matter.
 * Returns SUDOKU_TECHNIQUE_NONE for an unknown name, and for NULL.
 */
sudoku_technique sudoku_technique_named(const char *name);

/** A list of every technique in one language. It never changes, so threads may share it. */
typedef struct sudoku_techniques sudoku_techniques;

/** The description of one technique. It belongs to its sudoku_techniques. */
typedef struct sudoku_technique_info {
  /** Which technique it is. sudoku_technique_name gives the name to use in a sudoku_request. */
  sudoku_technique technique;
  /** Its name in the list's language. */
  const char *name;
  /** The name of its family to use in a sudoku_request, such as "uniqueness". */
  const char *family;
  /** The name of that family in the list's language. */
  const char *family_name;
  /** A paragraph that teaches it, in the list's language. */
  const char *lesson;
  /** Its other English names, such as "Y-wing" for the XY-wing. */
  const char *const *aliases;
  size_t alias_count;
  /** The strategies that use it: "coach", "explainer" or both. */
  const char *const *strategies;
  size_t strategy_count;
} sudoku_technique_info;

/**
 * Lists every technique in `language`, or in English if that is NULL. Those of the coach strategy
 * come first, in the order in which it tries them. Free `*techniques` with sudoku_techniques_free.
 */
sudoku_status sudoku_techniques_new(const struct sudoku_language *language,
                                    struct sudoku_techniques **techniques);

/**
 * Returns the technique at `index` in the list, or NULL past the last. It is valid until
 * sudoku_techniques_free.
 */
const struct sudoku_technique_info *sudoku_techniques_get(const struct sudoku_techniques *techniques,
                                                          size_t index);

/** Frees the list and all that it points to. NULL is allowed. */
void sudoku_techniques_free(struct sudoku_techniques *techniques);

/* =================================================================================================
 * 11. MISTAKES, HINTS AND EXPLANATIONS
 *
 *     sudoku_request request = SUDOKU_REQUEST_INIT;
 *     request.givens = givens;
 *     request.entries = entries;
 *     sudoku_steps *hint;
 *     if (sudoku_request_hint(&request, &hint, NULL) == SUDOKU_OK) {
 *         if (sudoku_steps_mistake(hint, 0)) puts(sudoku_steps_mistake_text(hint, 0));
 *         for (size_t i = 0; i < sudoku_steps_count(hint); i++) {
 *             puts(sudoku_steps_get(hint, i)->explanation);
 *         }
 *         sudoku_steps_free(hint);
 *     }
 *
 * The board may be up to 16x16. The puzzle must have exactly one solution, or a call returns
 * SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE. Most hints take microseconds, and all the steps of a
 * typical puzzle take under a millisecond. Allow a second for the hardest 9x9 puzzles. Large boards
 * and puzzles given as pencil marks can take minutes.
 */

/** What a player's pencil marks mean: SUDOKU_NOTES_FULL or SUDOKU_NOTES_PARTIAL. */
typedef uint32_t sudoku_notes;

/** A cell that has marks lists all its candidates, so the player has ruled out any other digit. */
#define SUDOKU_NOTES_FULL 0

/** The player notes only some candidates, so a missing mark means nothing. */
#define SUDOKU_NOTES_PARTIAL 1

/** Flags for a sudoku_request: 0, or SUDOKU_REQUEST constants joined with `|`. */
typedef uint32_t sudoku_request_flags;

/** The hint lists every step that is available now, simplest first. There are often hundreds. */
#define SUDOKU_REQUEST_ALL 1

/** Each step also has its `nudge_message` and `explanation_message`. */
#define SUDOKU_REQUEST_MESSAGES 2

/**
 * A puzzle up to 16x16, a player's progress in it, and the kind of hint that you want. Start from
 * SUDOKU_REQUEST_INIT, and set either `givens` or `candidates`. All other fields are optional.
 * Each array has an item for each cell of the shape.
 */
typedef struct sudoku_request {
  /** SUDOKU_REQUEST_INIT sets this. */
  size_t struct_size;
  /** The rules. NULL means the classic 9x9. */
  const struct sudoku_shape *shape;
  /** The puzzle, which must have exactly one solution. */
  const uint8_t *givens;
  /**
   * The puzzle as pencil marks, instead of `givens`. They also count as the player's marks,
   * unless `marks` is set.
   */
  const uint16_t *candidates;
  /** The player's digits, which may repeat the givens. NULL means none yet. */
  const uint8_t *entries;
  /**
   * The player's pencil marks, or NULL if they keep none. A cell without any counts as not
   * marked yet. Marks in a filled cell are ignored, and so is a mark whose digit is already in a
   * cell that it sees.
   */
  const uint16_t *marks;
  /** "coach" or "explainer". NULL means "coach". */
  const char *strategy;
  /**
   * Techniques and families not to use, separated by commas, such as "uniqueness, x-wing". NULL
   * leaves none out. sudoku_techniques_new lists the names.
   */
  const char *without;
  /**
   * The hint must use one of these techniques or families, written as for `without`. NULL means
   * any.
   */
  const char *technique;
  /**
   * Points to the index of a cell that the hint must fill or remove a candidate from. NULL means
   * any cell.
   */
  const uint8_t *cell;
  /** The language of the sentences. NULL means English. */
  const struct sudoku_language *language;
  /** What `marks` mean. The default is SUDOKU_NOTES_FULL. */
  sudoku_notes notes;
  /** 0, or SUDOKU_REQUEST constants joined with `|`. */
  sudoku_request_flags flags;
} sudoku_request;

/** The initial value of a sudoku_request, with all the defaults and no puzzle yet. */
#define SUDOKU_REQUEST_INIT \
  { sizeof(sudoku_request), NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0 }

/**
 * Returns SUDOKU_OK if a request is well formed. It does not solve the puzzle. On failure, `cause`
 * receives the reason as a string of at most `size` bytes. `cause` may be NULL if `size` is 0.
 *
 * Every call refuses a request that fails this check, even for a field that it does not use.
 */
sudoku_status sudoku_request_check(const struct sudoku_request *request, char *cause, size_t size);

/**
 * The result of a hint or an explanation: a list of steps, or of the player's mistakes. It does
 * not depend on anything that you passed in. It never changes, so threads may share it.
 */
typedef struct sudoku_steps sudoku_steps;

/**
 * Finds the player's mistakes, or else the simplest way forward. It changes none of your arrays.
 * Free `*steps` with sudoku_steps_free. It holds one of these:
 *
 * - Mistakes and no steps, if an entry is wrong or a cell's marks rule out its solution.
 * - One step, if the player has marked every empty cell.
 * - Otherwise, the first step that places a digit or removes one of the player's marks. It comes
 *   last, after the steps that it depends on.
 * - Nothing, if the puzzle is solved, or if no step fits the request's `cell`, `technique` and
 *   `without`. sudoku_steps_solved tells which.
 *
 * On SUDOKU_BAD_ARGUMENT, sudoku_request_check says what is wrong with the request.
 */
sudoku_status sudoku_request_hint(const struct sudoku_request *request,
                                  struct sudoku_steps **steps,
                                  const struct sudoku_options *options);

/**
 * A short form of sudoku_request_hint for the classic 9x9, with the default choices. `entries` and
 * `marks` may be NULL. Free `*steps` with sudoku_steps_free.
 */
sudoku_status sudoku_hint(const uint8_t givens[81],
                          const uint8_t entries[81],
                          const uint16_t marks[81],
                          struct sudoku_steps **steps,
                          const struct sudoku_options *options);

/**
 * Finds every step from the givens to the solution. It ignores the request's `entries`, `marks`,
 * `technique`, `cell` and SUDOKU_REQUEST_ALL. With the strategy "explainer", these are the steps
 * behind the puzzle's rating. Progress counts the cells filled. Free `*steps` with
 * sudoku_steps_free.
 */
sudoku_status sudoku_request_explain(const struct sudoku_request *request,
                                     struct sudoku_steps **steps,
                                     const struct sudoku_options *options);

/**
 * A short form of sudoku_request_explain for the classic 9x9, with the default choices. Free
 * `*steps` with sudoku_steps_free.
 */
sudoku_status sudoku_explain(const uint8_t grid[81],
                             struct sudoku_steps **steps,
                             const struct sudoku_options *options);

/** Returns whether a hint found the board full and correct, or false for NULL. */
bool sudoku_steps_solved(const struct sudoku_steps *steps);

/** Frees the steps and all that they point to. NULL is allowed. */
void sudoku_steps_free(struct sudoku_steps *steps);

/* ---- The mistakes in a hint ---- */

/** A kind of mistake: SUDOKU_MISTAKE_WRONG_ENTRY or SUDOKU_MISTAKE_STRUCK_OUT. */
typedef uint8_t sudoku_mistake_kind;

/** The player entered the digit, and it is wrong. */
#define SUDOKU_MISTAKE_WRONG_ENTRY 1

/** The digit is the cell's solution, but the cell's pencil marks rule it out. */
#define SUDOKU_MISTAKE_STRUCK_OUT 2

/** An entry or a pencil mark of the player's that disagrees with the solution. */
typedef struct sudoku_mistake {
  /** What is wrong. */
  sudoku_mistake_kind kind;
  /** The index of the cell. */
  uint8_t cell;
  /** The wrong entry, or the missing mark. */
  uint8_t digit;
} sudoku_mistake;

/**
 * Returns the mistake with this `index`, or NULL past the last. Mistakes are in reading order, and
 * are valid until sudoku_steps_free. A hint that has mistakes has no steps.
 */
const struct sudoku_mistake *sudoku_steps_mistake(const struct sudoku_steps *steps, size_t index);

/**
 * Returns the mistake with this `index` as a sentence in the request's language, or NULL past the
 * last. It is valid until sudoku_steps_free.
 */
const char *sudoku_steps_mistake_text(const struct sudoku_steps *steps, size_t index);

/**
 * Finds the mistakes in a classic 9x9 game, without looking for a step. It stores them in
 * `mistakes` in reading order, at most one for each cell, and their number in `*count`. `entries`
 * and `marks` may be NULL. On other shapes, sudoku_request_hint finds the mistakes.
 */
sudoku_status sudoku_mistakes(const uint8_t givens[81],
                              const uint8_t entries[81],
                              const uint16_t marks[81],
                              struct sudoku_mistake mistakes[81],
                              size_t *count);

/* ---- The steps in a hint. Most programs need only sudoku_step, which follows its parts. ---- */

/** A digit in a cell. */
typedef struct sudoku_candidate {
  /** The index of the cell. */
  uint8_t cell;
  /** The digit, from 1. */
  uint8_t digit;
} sudoku_candidate;

/** The houses, cells and candidates that play one role in a step's pattern. */
typedef struct sudoku_part {
  /**
   * The name of the role, such as "base", "cover", "fin", "pivot", "pincer" or "cage". Give each
   * role its own colour.
   */
  const char *role;
  const struct sudoku_house *houses;
  size_t house_count;
  const uint8_t *cells;
  size_t cell_count;
  const struct sudoku_candidate *candidates;
  size_t candidate_count;
} sudoku_part;

/**
 * An arrow of a chain. The premise about `from` implies the conclusion about `to`, together with
 * the premises of any other links into `to` in the same branch. By custom, a link with `to_on` (a
 * strong link) is drawn solid, and any other is drawn dashed.
 */
typedef struct sudoku_link {
  /** The candidate of the premise. */
  struct sudoku_candidate from;
  /** The candidate of the conclusion. */
  struct sudoku_candidate to;
  /** True if the premise is that the cell holds the digit, and false if it is that it does not. */
  bool from_on;
  /** The same for the conclusion. */
  bool to_on;
  /** In a proof by cases, the case that it belongs to, from 0. */
  uint8_t branch;
} sudoku_link;

/** Why a link holds. */
typedef struct sudoku_reason {
  /**
   * "cell", "almost locked set", or the English name of a house ("row 4"), of a constraint or of
   * a technique that the chain uses.
   */
  const char *name;
  /** The house, if the reason is one. Otherwise its kind is SUDOKU_HOUSE_NONE. */
  struct sudoku_house house;
  /** The technique, if the reason is one. Otherwise SUDOKU_TECHNIQUE_NONE. */
  sudoku_technique technique;
} sudoku_reason;

/**
 * An end of a link may stand for one digit in a group of cells. The link names only the first of
 * them, and this gives them all.
 */
typedef struct sudoku_link_groups {
  /**
   * The part that has all the candidates of the link's `from`, or NULL if that is a single cell.
   */
  const struct sudoku_part *from;
  /** The same for `to`. */
  const struct sudoku_part *to;
} sudoku_link_groups;

/**
 * The type of a sudoku_value, which tells which of its fields are set: one of the SUDOKU_VALUE
 * constants.
 */
typedef uint8_t sudoku_value_kind;

/** A sentence: `text` is its key, and `items` are its arguments, each with its `name`. */
#define SUDOKU_VALUE_MESSAGE 1

/**
 * A list of `items`. `text` says how to join them: "and", "or", "clauses", "sentences", "lines",
 * "plus" or "nothing".
 */
#define SUDOKU_VALUE_LIST 2

/** A `digit`. */
#define SUDOKU_VALUE_DIGIT 3

/** A `count`. */
#define SUDOKU_VALUE_COUNT 4

/** A `cell`. */
#define SUDOKU_VALUE_CELL 5

/** A `house`. */
#define SUDOKU_VALUE_HOUSE 6

/** A `digit` in a `cell`. */
#define SUDOKU_VALUE_CANDIDATE 7

/** The claim that `cell` holds `digit` if `on` is true, and else that it does not. */
#define SUDOKU_VALUE_NODE 8

/** A `technique`. */
#define SUDOKU_VALUE_TECHNIQUE 9

/** A `text` that is the same in every language. */
#define SUDOKU_VALUE_TEXT 10

/** A number that is written in figures, such as a sum. It is in `count`. */
#define SUDOKU_VALUE_NUMBER 11

/**
 * A sentence as data, or one of its arguments. You need it only to word steps yourself, or to link
 * the cells in a sentence to your board. The keys and the names of arguments are those of the
 * language file that the command `sudoku sentences` prints.
 */
typedef struct sudoku_value {
  /** Its name, if it is an argument of a message. Otherwise NULL. */
  const char *name;
  /** Which of the fields below are set. */
  sudoku_value_kind kind;
  uint8_t cell;
  uint8_t digit;
  bool on;
  struct sudoku_house house;
  sudoku_technique technique;
  size_t count;
  const char *text;
  const struct sudoku_value *items;
  size_t item_count;
} sudoku_value;

/**
 * One deduction, which either places a digit or removes candidates. It and all that it points to
 * belong to its sudoku_steps. An array whose count is 0 is NULL.
 *
 * To give a hint in stages, show `nudge` with `focus`, then `name` with `parts`, and then
 * `explanation` with `links`, `placements` and `eliminations`. sudoku_render_step draws each
 * stage.
 */
typedef struct sudoku_step {
  /** The technique that it uses. */
  sudoku_technique technique;
  /** How hard it is, in tenths: 72 is 7.2. */
  uint8_t rating;
  /**
   * The digits before the step, on the classic 9x9. On any other shape every byte is 255, so use
   * `shape_cells`.
   */
  uint8_t grid[81];
  /**
   * The candidates before the step, on the classic 9x9. A filled cell has its own digit. On any
   * other shape all are 0, so use `shape_marks`.
   */
  uint16_t marks[81];
  /** A sentence that says where to look, but names neither the technique nor the answer. */
  const char *nudge;
  /** Why the step holds and what it concludes. A chain takes several lines. */
  const char *explanation;
  /** The digits that it places. */
  const struct sudoku_candidate *placements;
  size_t placement_count;
  /** The candidates that it rules out. */
  const struct sudoku_candidate *eliminations;
  size_t elimination_count;
  /** The cells of the pattern. */
  const uint8_t *cells;
  size_t cell_count;
  /** The houses of the pattern, starting with the one to look at first. */
  const struct sudoku_house *houses;
  size_t house_count;
  /** The candidates of the pattern. */
  const struct sudoku_candidate *candidates;
  size_t candidate_count;
  /** The arrows of a chain or a wing, each after those that lead to it. */
  const struct sudoku_link *links;
  size_t link_count;
  /** The rules of the board. It is never NULL, even for the classic 9x9. Do not free it. */
  const struct sudoku_shape *shape;
  /** The digits before the step, with an item for each cell of `shape`. */
  const uint8_t *shape_cells;
  /** The candidates before the step, with an item for each cell of `shape`. */
  const uint16_t *shape_marks;
  /** The name of the technique, in the language of the sentences. */
  const char *name;
  /** Which form of the technique it is, such as "type 4", or NULL if that has only one. */
  const char *subtype;
  /** Its chain in the Eureka notation of the forums, or NULL if it has none. */
  const char *eureka;
  /** The houses and cells that the nudge names. */
  struct sudoku_part focus;
  /** The pattern, divided by role. Several parts may have the same role. */
  const struct sudoku_part *parts;
  size_t part_count;
  /** The reason for each of the `links`. */
  const struct sudoku_reason *reasons;
  /** The groups at the ends of each of the `links`. */
  const struct sudoku_link_groups *groups;
  /** `nudge` as data. It is NULL unless the request had SUDOKU_REQUEST_MESSAGES. */
  const struct sudoku_value *nudge_message;
  /** The same for `explanation`. */
  const struct sudoku_value *explanation_message;
  /** Only the library uses this. */
  const void *internal;
} sudoku_step;

/** Returns the number of steps, or 0 for NULL. */
size_t sudoku_steps_count(const struct sudoku_steps *steps);

/**
 * Returns the step with this `index`, or NULL past the last. It is valid until sudoku_steps_free.
 */
const struct sudoku_step *sudoku_steps_get(const struct sudoku_steps *steps, size_t index);

/**
 * Plays a `step` from sudoku_steps_get on a player's `entries` and `marks`, which have an item for
 * each cell. A digit that it places is also erased from the marks of the cells that see it. If you
 * apply all the steps of each hint in turn, the game always ends.
 *
 * `marks` is NULL if the player keeps none, and `notes` is as in the request. If the puzzle was
 * given as `candidates`, start `marks` as a copy of those.
 */
sudoku_status sudoku_step_apply(const struct sudoku_step *step,
                                uint8_t *entries,
                                uint16_t *marks,
                                sudoku_notes notes);

/** How much of a step to show: one of the SUDOKU_REVEAL constants. */
typedef int32_t sudoku_reveal;

/** The nudge, and the houses and cells that it names. */
#define SUDOKU_REVEAL_WHERE 1

/** The technique and its pattern, but not what is placed or removed. */
#define SUDOKU_REVEAL_TECHNIQUE 2

/** The whole step, with its explanation. */
#define SUDOKU_REVEAL_ANSWER 3

/**
 * Writes a whole `step` from sudoku_steps_get into `buffer`, with its pattern in one colour.
 *
 * SVG shows the board with the pattern, its arrows and its result, above the explanation. The grid
 * and wide styles show the same in text, without the arrows. The line style has the rating, the
 * technique, the result (such as "r4c7=5" or "r1c2<>3 r1c8<>3") and the explanation, separated by
 * tabs.
 */
sudoku_status sudoku_format_step(const struct sudoku_step *step,
                                 sudoku_style style,
                                 char *buffer,
                                 size_t size,
                                 size_t *length);

/**
 * Writes as much of a `step` as `reveal` allows into `buffer`. The styles are those of
 * sudoku_format_step, but each role in the pattern has its own colour or sign. `step` comes from
 * sudoku_steps_get, and any changes that you made to a copy of it are ignored.
 *
 * `givens` may be NULL. If you pass the puzzle's givens, the other digits are drawn as entries.
 */
sudoku_status sudoku_render_step(const struct sudoku_step *step,
                                 const uint8_t *givens,
                                 sudoku_reveal reveal,
                                 const struct sudoku_render_options *options,
                                 sudoku_style style,
                                 char *buffer,
                                 size_t size,
                                 size_t *length);

/* ---- Playing and saving a game ---- */

/**
 * Enters a player's `digit` in `cell`, whether it is right or wrong. It also clears the marks of
 * that cell, and erases the digit from the marks of the cells that see it. To take an entry back,
 * set it to 0 yourself.
 *
 * A NULL `shape` means the classic 9x9. Each array has an item for each cell, and `marks` is NULL
 * if the player keeps none. Returns SUDOKU_BAD_ARGUMENT if the cell holds a given, or if the
 * board has no such cell or digit.
 */
sudoku_status sudoku_enter(const struct sudoku_shape *shape,
                           const uint8_t *givens,
                           uint8_t *entries,
                           uint16_t *marks,
                           uint32_t cell,
                           uint32_t digit);

/**
 * Writes the game of a request into `buffer` as one line of JSON: its `shape`, `givens`,
 * `entries`, `marks` and `notes`. A sudoku_reader gives them back, and so do the library's other
 * interfaces. See "Text and buffers" above for `buffer`, `size` and `length`.
 *
 * On SUDOKU_BAD_ARGUMENT, sudoku_request_check says what is wrong with the request. A puzzle that
 * is given as `candidates` cannot be saved.
 */
sudoku_status sudoku_request_save(const struct sudoku_request *request,
                                  char *buffer,
                                  size_t size,
                                  size_t *length);

/* =================================================================================================
 * 12. RATING
 *
 * Ratings are on the scale of Sudoku Explainer 1.2.1, from 1.0 to about 12. The puzzle must have
 * exactly one solution, or a call returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE. A typical 9x9
 * puzzle takes about 0.1 ms, and one rated 11 some tens of milliseconds. Large boards and puzzles
 * given as pencil marks can take minutes.
 */

/** A named range of ratings: one of the SUDOKU_LEVEL constants. */
typedef uint8_t sudoku_level;

/** 1.0 to 1.5: hidden singles are enough. */
#define SUDOKU_LEVEL_EASY 1

/** 1.7 to 2.5: on the classic board, every step places a digit, so pencil marks are not needed. */
#define SUDOKU_LEVEL_MEDIUM 2

/** 2.6 to 4.4: it takes pointing, pairs, triples, small fish or wings. */
#define SUDOKU_LEVEL_HARD 3

/** 4.5 to 7.4: it takes uniqueness, quads or single chains. */
#define SUDOKU_LEVEL_EXPERT 4

/** 7.5 and up: it takes very long chains, or chains that branch. */
#define SUDOKU_LEVEL_EXTREME 5

/**
 * A level that only the generator takes, since its puzzles rate as easy. Hidden singles in boxes
 * are enough, no house is empty, and by default 38 to 45 of 81 cells are given.
 */
#define SUDOKU_LEVEL_BEGINNER 16

/**
 * Returns "beginner", "easy", "medium", "hard", "expert" or "extreme", and "unknown" for any other
 * value. The string is static.
 */
const char *sudoku_level_name(sudoku_level level);

/**
 * How hard a puzzle is. Ratings are in tenths, so 72 means 7.2. A full grid needs no steps, so its
 * ratings are 0 and its level is easy.
 */
typedef struct sudoku_rating {
  /**
   * The techniques that the steps use: bit t is set for sudoku_technique t. Only techniques
   * below 64 occur in a rating.
   */
  uint64_t techniques;
  /** The rating of the hardest step. This is the number that people quote. */
  uint8_t er;
  /** The rating of the hardest step up to and including the first that places a digit. */
  uint8_t ep;
  /** The rating of the first step. */
  uint8_t ed;
  /** The technique of the first step that rates `er`, or SUDOKU_TECHNIQUE_NONE for a full grid. */
  sudoku_technique hardest;
  /** The level that `er` falls in. */
  sudoku_level level;
} sudoku_rating;

/** Rates a classic 9x9 puzzle, and stores the result in `*rating`. */
sudoku_status sudoku_rate(const uint8_t grid[81],
                          struct sudoku_rating *rating,
                          const struct sudoku_options *options);

/**
 * Like sudoku_rate, for the `cells` of a `shape` up to 16x16. A NULL `shape` means the classic
 * 9x9. On any other shape, the scale is this library's extension of Sudoku Explainer's.
 */
sudoku_status sudoku_shape_rate(const struct sudoku_shape *shape,
                                const uint8_t *cells,
                                struct sudoku_rating *rating,
                                const struct sudoku_options *options);

/**
 * Like sudoku_shape_rate, for the puzzle of a request, which may be given as `candidates`. The
 * player's progress and the choice of techniques do not affect the rating.
 */
sudoku_status sudoku_request_rate(const struct sudoku_request *request,
                                  struct sudoku_rating *rating,
                                  const struct sudoku_options *options);

/**
 * Rates `count` grids as sudoku_rate does, and stores the results in `ratings`. See "Batches"
 * above for `statuses` and the result.
 */
sudoku_status sudoku_rate_batch(const uint8_t *grids,
                                size_t count,
                                sudoku_status *statuses,
                                struct sudoku_rating *ratings,
                                const struct sudoku_options *options);

/**
 * Stores in `*effort` how much work the whole puzzle is, whereas a rating tells only its hardest
 * step. The effort is the sum of the squared ratings of the coach's steps, and may change between
 * releases. Use it to sort puzzles of one level and one shape. It takes longer than a rating. A
 * NULL `shape` means the classic 9x9.
 */
sudoku_status sudoku_shape_effort(const struct sudoku_shape *shape,
                                  const uint8_t *cells,
                                  uint32_t *effort,
                                  const struct sudoku_options *options);

/**
 * Like sudoku_shape_effort, for the puzzle of a request, which may be given as `candidates`. The
 * player's progress and the choice of techniques do not affect the effort.
 */
sudoku_status sudoku_request_effort(const struct sudoku_request *request,
                                    uint32_t *effort,
                                    const struct sudoku_options *options);

/**
 * Stores the effort of each of `count` classic grids in `efforts`. See "Batches" above for
 * `statuses` and the result.
 */
sudoku_status sudoku_effort_batch(const uint8_t *grids,
                                  size_t count,
                                  sudoku_status *statuses,
                                  uint32_t *efforts,
                                  const struct sudoku_options *options);

/* =================================================================================================
 * 13. GENERATING PUZZLES
 *
 *     sudoku_order order = SUDOKU_ORDER_INIT;
 *     order.level = SUDOKU_LEVEL_HARD;
 *     order.symmetry = SUDOKU_SYMMETRY_ROTATE180;
 *     status = sudoku_generate(grid, &order, seed, 0, NULL);
 *
 * Every new puzzle has exactly one solution. It is minimal if removing any given would allow more.
 *
 * The library has no randomness of its own. Any number will do as `seed`, such as the time. Each
 * seed has its own sequence of puzzles, and `index` picks one of them, from 0.
 */

/**
 * A symmetry of the cells that hold givens: one of the SUDOKU_SYMMETRY constants. Cells that it
 * maps onto each other are either all given or all empty.
 */
typedef uint32_t sudoku_symmetry;

/** No symmetry is required. */
#define SUDOKU_SYMMETRY_NONE 0

/** A half turn, as in most printed puzzles. */
#define SUDOKU_SYMMETRY_ROTATE180 1

/** A quarter turn. */
#define SUDOKU_SYMMETRY_ROTATE90 2

/** Left mirrors right. */
#define SUDOKU_SYMMETRY_MIRROR 3

/** Top mirrors bottom. */
#define SUDOKU_SYMMETRY_FLIP 4

/** Left mirrors right, and top mirrors bottom. */
#define SUDOKU_SYMMETRY_MIRRORS 5

/** A mirror on the diagonal from the top left corner. */
#define SUDOKU_SYMMETRY_DIAGONAL 6

/** A mirror on the diagonal from the top right corner. */
#define SUDOKU_SYMMETRY_ANTIDIAGONAL 7

/** Mirrors on both diagonals. */
#define SUDOKU_SYMMETRY_DIAGONALS 8

/** Every turn and mirror of the square. */
#define SUDOKU_SYMMETRY_FULL 9

/**
 * Returns the name of a symmetry, such as "rotate180", or "unknown" for any other value. The
 * string is static.
 */
const char *sudoku_symmetry_name(sudoku_symmetry symmetry);

/**
 * Rules to add to a new puzzle: 0, or SUDOKU_VARIANT constants joined with `|`. They need a board
 * from 4x4 to 16x16.
 */
typedef uint32_t sudoku_variants;

/**
 * Cages with sums cover the board. There are no givens, unless you ask for some with `min_givens`,
 * `pattern` or SUDOKU_LEVEL_BEGINNER.
 */
#define SUDOKU_VARIANT_KILLER 1

/**
 * New irregular regions replace those of the shape. For a size that has no boxes, such as 7, start
 * from the shape whose boxes are 7 by 1.
 */
#define SUDOKU_VARIANT_JIGSAW 2

/** Each long diagonal holds each symbol once, as in sudoku X. */
#define SUDOKU_VARIANT_DIAGONAL 4

/** Cells that are a knight's move apart differ. */
#define SUDOKU_VARIANT_ANTI_KNIGHT 8

/** Cells that are a king's move apart differ. */
#define SUDOKU_VARIANT_ANTI_KING 16

/** Each of the windows between the boxes holds each symbol once. The size must be 4, 9 or 16. */
#define SUDOKU_VARIANT_WINDOKU 32

/** Cells that share a side do not differ by 1. */
#define SUDOKU_VARIANT_NON_CONSECUTIVE 64

/**
 * A dot joins two cells that share a side exactly if they differ by 1, or one is twice the other.
 */
#define SUDOKU_VARIANT_KROPKI 128

/** Some cells are marked as odd or as even. */
#define SUDOKU_VARIANT_ODD_EVEN 256

/** Digits rise along thermometers. */
#define SUDOKU_VARIANT_THERMO 512

/**
 * Returns the name of one variant, such as "anti-knight", or "unknown" for anything but a single
 * known flag. The string is static.
 */
const char *sudoku_variant_name(sudoku_variants variant);

/**
 * The requirements for a new puzzle. Start from SUDOKU_ORDER_INIT. The puzzle meets all that you
 * set, and a field that stays 0 or NULL requires nothing. A NULL pointer to it requires nothing at
 * all.
 */
typedef struct sudoku_order {
  /** SUDOKU_ORDER_INIT sets this. */
  size_t struct_size;
  /** The 81 cells of the solution that it must have. This works only on a 9x9 board. */
  const uint8_t *solution;
  /**
   * How many puzzles to try before giving up with SUDOKU_LIMIT. 0 means 100,000, which take some
   * seconds. Raising it does not change a puzzle that was found with fewer.
   */
  uint64_t attempts;
  /** Its level: one of the SUDOKU_LEVEL constants. */
  uint32_t level;
  /** The lowest `er` that its rating may have, in tenths: 42 is 4.2. */
  uint32_t min_rating;
  /** The highest `er` that its rating may have. */
  uint32_t max_rating;
  /**
   * A sudoku_technique that it needs at a point where no simpler one applies. If the technique
   * is on the rating scale, the puzzle may need harder ones too, unless `level` or `max_rating`
   * rules them out. Otherwise it is the hardest technique in the coach's steps.
   */
  uint32_t technique;
  /**
   * The fewest givens. The generator stops removing givens at this number, so some may be
   * redundant. The number of cells gives a full grid.
   */
  uint32_t min_givens;
  /** The most givens. */
  uint32_t max_givens;
  /** The symmetry of its givens, and of a killer's cages. */
  sudoku_symmetry symmetry;
  /** This must be 0. */
  uint32_t reserved;
  /**
   * Exactly which cells hold givens: a byte for each cell, with 1 for a given and 0 for an empty
   * cell. Any puzzle serves as its own pattern, and sudoku_parse_pattern reads one from text.
   */
  const uint8_t *pattern;
  /** Rules to add to those of the shape. Only sudoku_generate_board and its batch accept these. */
  sudoku_variants variants;
  /** The fewest cells in a killer's cage. 0 means 2. */
  uint16_t min_cage_size;
  /**
   * The most cells in a killer's cage. 0 means no limit if `min_cage_size` is set. Otherwise it
   * means 5, or fewer on a small board.
   */
  uint16_t max_cage_size;
} sudoku_order;

/** The initial value of a sudoku_order, which requires nothing. */
#define SUDOKU_ORDER_INIT { sizeof(sudoku_order), NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 0, 0, 0 }

/**
 * Stores in `grid` a new classic puzzle that meets `order`. If that is NULL, the puzzle is minimal
 * and of any difficulty. sudoku_solve gives its solution.
 *
 * The same `order`, `seed` and `index` give the same puzzle in every release. Only a correction to
 * the rating, which the changelog would name, can change a puzzle that was chosen by level, rating
 * or technique.
 *
 * Returns SUDOKU_LIMIT if no attempt met the requirements. On SUDOKU_BAD_ARGUMENT,
 * sudoku_check_order says why. Progress counts attempts.
 */
sudoku_status sudoku_generate(uint8_t grid[81],
                              const struct sudoku_order *order,
                              uint64_t seed,
                              uint64_t index,
                              const struct sudoku_options *options);

/**
 * Fills `count` grids as sudoku_generate does, with the indices from `first` on. If `order` is
 * refused, nothing is written. See "Batches" above for `statuses` and the result.
 */
sudoku_status sudoku_generate_batch(uint8_t *grids,
                                    size_t count,
                                    const struct sudoku_order *order,
                                    uint64_t seed,
                                    uint64_t first,
                                    sudoku_status *statuses,
                                    const struct sudoku_options *options);

/**
 * Stores a random full grid in `grid`, with all grids equally likely. It is the solution of the
 * puzzle that sudoku_generate makes from the same `seed` and `index` with a NULL `order`, and is
 * the same in every release. For a batch of full grids, set `min_givens` to 81.
 */
sudoku_status sudoku_generate_full(uint8_t grid[81], uint64_t seed, uint64_t index);

/**
 * Returns SUDOKU_OK if sudoku_generate accepts `order`. Returns SUDOKU_BAD_ARGUMENT if it is
 * malformed or known to be impossible, such as one for 16 givens.
 *
 * On failure, if `cause` is not NULL, `*cause` is pointed at the reason in English. The string is
 * static.
 */
sudoku_status sudoku_check_order(const struct sudoku_order *order, const char **cause);

/**
 * A new puzzle with its rules, solution and rating. All that it points to is valid until
 * sudoku_made_free.
 */
typedef struct sudoku_made {
  /**
   * All its rules, including any new regions, cages and other clues. It is never NULL. Do not
   * free it.
   */
  const struct sudoku_shape *shape;
  /** Its size * size cells, with 0 for an empty one. */
  const uint8_t *givens;
  /** The size * size cells of its only solution. */
  const uint8_t *solution;
  /**
   * Its rating. This is NULL above 16x16. It is also NULL above 9x9 if nothing was required of
   * the puzzle, since such a puzzle would take too long to rate.
   */
  const struct sudoku_rating *rating;
} sudoku_made;

/**
 * Makes a puzzle that meets `order` under the rules of `shape`, with any variants that `order`
 * adds. A NULL `shape` means the classic 9x9, where without variants the puzzle is that of
 * sudoku_generate. Free `*made` with sudoku_made_free.
 *
 * Returns SUDOKU_NO_SOLUTION if no grid obeys the rules, and SUDOKU_LIMIT if no attempt met the
 * requirements. On SUDOKU_BAD_ARGUMENT, sudoku_shape_check_order says why. Progress counts
 * attempts.
 */
sudoku_status sudoku_generate_board(const struct sudoku_shape *shape,
                                    const struct sudoku_order *order,
                                    uint64_t seed,
                                    uint64_t index,
                                    struct sudoku_made **made,
                                    const struct sudoku_options *options);

/**
 * Makes `count` puzzles as sudoku_generate_board does, with the indices from `first` on, and
 * stores a pointer to each in `made`. A puzzle that fails gets NULL, and so do all if `order` is
 * refused. So pass each pointer to sudoku_made_free, whatever the call returns. See "Batches"
 * above for `statuses` and the result.
 */
sudoku_status sudoku_generate_board_batch(const struct sudoku_shape *shape,
                                          size_t count,
                                          const struct sudoku_order *order,
                                          uint64_t seed,
                                          uint64_t first,
                                          sudoku_status *statuses,
                                          struct sudoku_made **made,
                                          const struct sudoku_options *options);

/** Frees a new puzzle and all that it points to, including its shape. NULL is allowed. */
void sudoku_made_free(struct sudoku_made *made);

/**
 * Like sudoku_check_order, for sudoku_generate_board on `shape`. A NULL `shape` means the classic
 * 9x9.
 */
sudoku_status sudoku_shape_check_order(const struct sudoku_shape *shape,
                                       const struct sudoku_order *order,
                                       const char **cause);

/**
 * Makes a puzzle of `shape` with as few givens as it can, which may be very hard. To choose the
 * difficulty, use sudoku_generate_board. It stores the givens in `puzzle` and their only solution
 * in `solution`, which may be NULL. The same `seed` and `index` give the same puzzle on every run
 * and CPU, but that may change between releases.
 *
 * Up to 9x9 the puzzle is minimal. On a larger board, a given also stays if proving it redundant
 * would take too long. Progress counts the cells tried.
 *
 * Returns SUDOKU_NO_SOLUTION if no grid obeys the rules, and SUDOKU_LIMIT if a fixed amount of
 * search finds none.
 */
sudoku_status sudoku_shape_generate(const struct sudoku_shape *shape,
                                    uint8_t *puzzle,
                                    uint8_t *solution,
                                    uint64_t seed,
                                    uint64_t index,
                                    const struct sudoku_options *options);

/**
 * A 9x9 game in progress, whose fields you can copy into a sudoku_request. All that it points to
 * is valid until sudoku_position_free.
 */
typedef struct sudoku_position {
  /** Its rules, or NULL for the classic 9x9. */
  const struct sudoku_shape *shape;
  const uint8_t *givens;
  const uint8_t *entries;
  const uint16_t *marks;
} sudoku_position;

/**
 * Makes a position in which to practise `technique`: a 9x9 game with full pencil marks, where the
 * next hint uses that technique. The rules are the classic ones, unless the technique needs a
 * variant. The result for a `seed` and `index` may change between releases. Free `*position` with
 * sudoku_position_free.
 *
 * Returns SUDOKU_BAD_ARGUMENT for a technique that the coach's hints never use. Returns
 * SUDOKU_LIMIT if it came up in none of `attempts` puzzles, where 0 means 100,000. Progress counts
 * attempts.
 */
sudoku_status sudoku_practice(sudoku_technique technique,
                              uint64_t seed,
                              uint64_t index,
                              uint64_t attempts,
                              struct sudoku_position **position,
                              const struct sudoku_options *options);

/** Frees a position and all that it points to. NULL is allowed. */
void sudoku_position_free(struct sudoku_position *position);

/* =================================================================================================
 * 14. MINIMISING AND TRANSFORMING 9x9 PUZZLES
 *
 * An isomorph of a grid is the same puzzle in another form: transposed or not, with its bands,
 * stacks, rows and columns reordered and its digits relabelled. `seed`, `index` and "minimal" are as
 * in section 13.
 */

/**
 * Removes givens from `grid` until it is minimal. With a `symmetry`, givens that map onto each
 * other are removed together. `seed` and `index` choose among the many possible results, in the
 * same way in every release.
 *
 * Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE unless the grid has exactly one solution.
 */
sudoku_status sudoku_minimize(uint8_t grid[81],
                              sudoku_symmetry symmetry,
                              uint64_t seed,
                              uint64_t index);

/**
 * Applies sudoku_minimize to `count` grids, with the indices from `first` on. See "Batches" above
 * for `statuses` and the result.
 */
sudoku_status sudoku_minimize_batch(uint8_t *grids,
                                    size_t count,
                                    sudoku_symmetry symmetry,
                                    uint64_t seed,
                                    uint64_t first,
                                    sudoku_status *statuses,
                                    const struct sudoku_options *options);

/**
 * Stores in `*minimal` whether the puzzle needs every one of its givens. With a `symmetry`, givens
 * that map onto each other count as one.
 *
 * Returns SUDOKU_NO_SOLUTION or SUDOKU_MULTIPLE unless the grid has exactly one solution.
 */
sudoku_status sudoku_is_minimal(const uint8_t grid[81], sudoku_symmetry symmetry, bool *minimal);

/**
 * Applies sudoku_is_minimal to `count` grids, and stores 1 or 0 for each in `minimal`. See
 * "Batches" above for `statuses` and the result.
 */
sudoku_status sudoku_is_minimal_batch(const uint8_t *grids,
                                      size_t count,
                                      sudoku_symmetry symmetry,
                                      sudoku_status *statuses,
                                      uint8_t *minimal,
                                      const struct sudoku_options *options);

/**
 * Replaces `grid` with a random isomorph. It need not have a solution.
 *
 * The transformation depends only on `seed` and `index`, so you can apply the same one to a puzzle
 * and to its solution. It is the same in every release.
 */
sudoku_status sudoku_shuffle(uint8_t grid[81], uint64_t seed, uint64_t index);

/**
 * Applies sudoku_shuffle to `count` grids, with the indices from `first` on. See "Batches" above
 * for `statuses` and the result.
 */
sudoku_status sudoku_shuffle_batch(uint8_t *grids,
                                   size_t count,
                                   uint64_t seed,
                                   uint64_t first,
                                   sudoku_status *statuses,
                                   const struct sudoku_options *options);

/**
 * Replaces `grid` with its canonical form, which is its smallest isomorph when read as an 81-digit
 * number (the row-minlex form). Two grids are isomorphs exactly if their canonical forms are
 * equal. It accepts any grid that breaks no rule, from empty to full.
 */
sudoku_status sudoku_canonical(uint8_t grid[81]);

/** Applies sudoku_canonical to `count` grids. See "Batches" above for `statuses` and the result. */
sudoku_status sudoku_canonical_batch(uint8_t *grids,
                                     size_t count,
                                     sudoku_status *statuses,
                                     const struct sudoku_options *options);

/**
 * Stores in `*count` how many of the 1,218,998,108,160 transformations of sudoku_shuffle leave
 * `grid` unchanged. That is 1 for most puzzles, and at most 648 for a full grid. It accepts any
 * grid that breaks no rule.
 */
sudoku_status sudoku_automorphisms(const uint8_t grid[81], uint64_t *count);

/**
 * Finds every puzzle with exactly one solution that results from removing `remove` givens from
 * `grid` (at most 2) and then adding `add` givens (at most 3). A new given may go in a cell that
 * was just emptied. With `only_minimal`, it keeps only minimal puzzles. `grid` must break no rule,
 * but may have any number of solutions.
 *
 * Once it has found them all, it calls `visit` with each, in rising order as 81-digit numbers. Of
 * puzzles that are isomorphs, only the first is kept. `grid` itself and its isomorphs are left
 * out. Progress counts parts of the search.
 */
sudoku_status sudoku_neighbors(const uint8_t grid[81],
                               uint32_t remove,
                               uint32_t add,
                               bool only_minimal,
                               sudoku_visitor visit,
                               void *user_data,
                               const struct sudoku_options *options);

#ifdef __cplusplus
} /* extern "C" */
#endif

#endif /* SUDOKU_H */
