//! Solves, explains, rates, generates and draws sudoku. It takes the classic 9×9 board, other sizes up
//! to 25×25, jigsaws, and variants such as killer and thermo.
//!
//! The package is `libsudoku`, and your code imports it as `sudoku`.
//!
//! # Solve a puzzle
//!
//! A [`Grid`] is a classic puzzle or its solution. It is parsed from 81 characters, with a dot for
//! each blank.
//!
//! ```
//! use sudoku::{Error, Grid, solve};
//!
//! let puzzle: Grid =
//!     "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....".parse()?;
//! let solution = solve::unique(&puzzle)?;
//! assert_eq!(solution.cells()[..9], [5, 2, 1, 8, 4, 3, 9, 6, 7]);
//!
//! assert_eq!(solve::unique(&Grid::EMPTY), Err(Error::Multiple));
//! # Ok::<(), Error>(())
//! ```
//!
//! # Read any puzzle
//!
//! A [`Reader`](read::Reader) finds the form and the size of a text by itself. It gives a
//! [`Board`](shape::Board), which is a puzzle under any rules, and the calls in [`shape`] solve that.
//!
//! ```
//! use sudoku::read::{Expect, Reader};
//! use sudoku::{Options, shape};
//!
//! let text = "
//!     1 . | . 4
//!     . 4 | 1 .
//!     ----+----
//!     2 . | . 3
//!     . 3 | . .
//! ";
//! let puzzle = Reader::with(Expect::default())?.one(text)?;
//! let solution = shape::unique(&puzzle.board, &Options::default())?;
//! assert_eq!(solution.to_string(), "1234341221434321");
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! # Generate, rate and give a hint
//!
//! An [`Order`](generate::Order) says what a new puzzle must be like, and a seed and an index pick
//! one such puzzle. A [`Position`](logic::Position) is a game in progress.
//!
//! ```
//! use sudoku::Options;
//! use sudoku::generate::{self, Order};
//! use sudoku::logic::{self, Hint, Level, Position};
//!
//! let options = Options::default();
//! let mut order = Order::default();
//! order.level = Some(Level::Hard);
//! let puzzle = generate::puzzle(&order, 42, 0, &options)?;
//!
//! let rating = logic::rate(&puzzle, &options)?;
//! assert_eq!(rating.level(), Level::Hard);
//! println!("It rates {} on the scale of Sudoku Explainer.", rating.er);
//!
//! match logic::hint(&Position::new(puzzle), &options)? {
//!     Hint::Steps(steps) => println!("{}: {}", steps[0].technique, steps[0].explanation),
//!     Hint::Mistakes(mistakes) => println!("Put {} mistakes right first.", mistakes.len()),
//!     Hint::Solved => println!("Solved!"),
//! }
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! # Make a killer
//!
//! A [`Shape`](shape::Shape) holds all the rules of a board, so a killer's cages are among its
//! constraints. Hints and ratings take such a board as they take a grid.
//!
//! ```
//! use sudoku::generate::{self, Order, Variant};
//! use sudoku::shape::{self, Shape};
//! use sudoku::{Options, logic};
//!
//! let options = Options::default();
//! let mut order = Order::default();
//! order.variants = vec![Variant::Killer];
//! let killer = generate::board(&Shape::CLASSIC, &order, 42, 0, &options)?;
//!
//! for cage in killer.puzzle.shape().constraints() {
//!     println!("{cage}"); // such as "cage r1c1 r1c2 sum=10"
//! }
//! assert_eq!(killer.puzzle.givens(), 0);
//! assert_eq!(shape::unique(&killer.puzzle, &options)?, killer.solution);
//! println!("It is {}.", logic::level(&killer.puzzle, &options)?);
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! # Where to look
//!
//! | Task | Module |
//! |---|---|
//! | Solve or count 9×9 grids, one at a time or in batches | [`solve`] |
//! | State other sizes, regions and constraints, and solve such boards | [`shape`] |
//! | Give hints, find a player's mistakes, and rate puzzles | [`logic`] |
//! | Put hints in another language | [`words`] |
//! | Make new puzzles, and minimise old ones | [`generate`] |
//! | Find duplicates, and disguise a puzzle | [`symmetry`] |
//! | Read puzzles from text, tables, JSON and links | [`read`] |
//! | Show boards and steps as text, pictures and books | [`render`] |
//! | Write boards, steps and results as JSON | [`document`] |
//! | Share a puzzle as f-puzzles JSON or a SudokuPad link | [`export`] |
//!
//! Every call that can fail returns the one [`Error`] type. A call that can take long has
//! [`Options`], which set its threads, its timeout and a callback for its progress.
//!
//! # Features
//!
//! `ffi` adds the C functions, and `header` generates `sudoku.h` from them. Both are on by default,
//! and a Rust program needs neither. Without them the crate also builds for WebAssembly, where a
//! timeout needs a [`Clock`] of yours.
#![deny(unsafe_code)]

mod batch;
mod clock;
mod memory;
mod model;
mod random;
mod run;
#[allow(unsafe_code)]
mod threads;

pub mod solve;

pub mod logic;
pub mod shape;
pub mod symmetry;
pub mod words;

pub mod document;
pub mod export;
pub mod generate;
pub mod read;
pub mod render;

#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
mod ffi;

pub use clock::Clock;
pub use model::{Cell, Conflict, Digits, Error, Grid, House, Marks, Result, Rule};
pub use run::Options;
