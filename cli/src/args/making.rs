//! The options of `generate` and `practice`.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::{Args, ValueHint};
use sudoku::generate::Variant;
use sudoku::logic::{Difficulty, Technique};
use sudoku::symmetry::Symmetry;

use super::job::Settings;
use crate::values;

#[derive(Args)]
pub struct Practice {
    /// The technique, such as x-wing
    #[arg(value_name = "NAME", value_parser = values::technique)]
    pub technique: Technique,
    #[command(flatten)]
    pub series: Series,
    /// Give up after this many puzzles for one position, or "none" [default: 100000]
    #[arg(long, value_name = "N", value_parser = values::limit)]
    pub attempts: Option<u64>,
    #[command(flatten)]
    pub settings: Settings,
}

/// Which of a seed's puzzles to make.
#[derive(Args)]
pub struct Series {
    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Picks the puzzles [default: a fresh one, shown on standard error]
    #[arg(long, short)]
    pub seed: Option<u64>,
    /// Start at this puzzle of the seed, counting from 0
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    pub first: u64,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub series: Series,
    #[command(flatten)]
    pub order: OrderArgs,
    #[command(flatten)]
    pub settings: Settings,
    /// Take the rules, but not the givens, of a puzzle typed in place or in a file; for one rule, see --constraint
    #[arg(long, value_name = "PUZZLE", value_hint = ValueHint::FilePath)]
    pub rules: Option<OsString>,
}

#[derive(Args)]
#[command(next_help_heading = "Requirements")]
pub struct OrderArgs {
    /// The level. A beginner's puzzle has many givens, and needs only hidden singles in boxes
    #[arg(long, short, alias = "level", value_name = "LEVEL", value_parser = values::difficulty())]
    #[arg(ignore_case = true)]
    pub difficulty: Option<String>,
    /// Rules to add, with new cages, regions or clues for each puzzle; several combine
    #[arg(long, value_name = "NAME", value_parser = values::variant(), value_delimiter = ',')]
    #[arg(ignore_case = true)]
    pub variant: Vec<Variant>,
    /// The cells in each cage of a killer [default: 2..5]
    #[arg(long, value_name = "RANGE", value_parser = values::cage_sizes)]
    pub cage_size: Option<RangeInclusive<u8>>,
    /// The rating (ER), ends included: such as 4.2..5.0, 7.. or 2.6
    #[arg(long, value_name = "RANGE", value_parser = values::ratings)]
    pub rating: Option<RangeInclusive<Difficulty>>,
    /// A technique that it must need, such as x-wing
    #[arg(long, value_name = "NAME", value_parser = values::technique)]
    pub technique: Option<Technique>,
    /// The symmetry of the givens
    #[arg(long, value_name = "NAME", value_parser = values::symmetry())]
    pub symmetry: Option<Symmetry>,
    /// The number of givens, such as 30..36; 81 gives full 9x9 grids [default: few; none in a killer]
    #[arg(long, value_name = "RANGE", value_parser = values::givens)]
    pub givens: Option<RangeInclusive<u16>>,
    /// The full 9x9 grid that is its solution, typed in place or in a file
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    pub solution: Option<OsString>,
    /// The cells of its givens: a grid in which any digit or X marks one, typed in place or in a file
    #[arg(long, value_name = "MASK", value_hint = ValueHint::FilePath, allow_hyphen_values = true)]
    pub pattern: Option<OsString>,
    /// Give up after this many tries for one puzzle, or "none" [default: 100000]
    #[arg(long, value_name = "N", value_parser = values::limit)]
    pub attempts: Option<u64>,
}
