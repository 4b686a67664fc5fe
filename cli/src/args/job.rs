//! The options that most commands share.

use std::ffi::OsString;
use std::time::Duration;

use clap::{Args, ValueEnum, ValueHint};
use sudoku::render::Theme;
use sudoku::shape::{Constraint, Shape};
use sudoku::words::Language;

use crate::values;

/// What every command that reads puzzles takes.
#[derive(Args)]
pub struct Job {
    /// Files, - for standard input, or puzzles typed in place [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Settings {
    /// How to write the answers [default: line; one puzzle on a terminal is drawn]
    #[arg(long, short, help_heading = "Output")]
    pub format: Option<Format>,
    /// The language of hints and pictures: en, ja, or a language file
    #[arg(long, value_name = "LANGUAGE", value_parser = values::language, default_value = "en")]
    #[arg(help_heading = "Output", value_hint = ValueHint::FilePath)]
    pub lang: Language,
    /// A heading for the svg and html formats
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    pub title: Option<String>,
    /// Boards on each page of the html format
    #[arg(long, value_name = "N", value_parser = values::per_page(), default_value = "4")]
    #[arg(help_heading = "Output")]
    pub per_page: usize,
    /// The colours of the svg and html formats: light, dark, or JSON typed in place or in a file
    #[arg(long, value_parser = values::theme, default_value = "light", help_heading = "Output")]
    pub theme: Theme,
    /// The most threads to use; 0 is one per core
    #[arg(long, short = 'j', value_name = "N", default_value_t = 0, help_heading = "Work")]
    pub threads: usize,
    /// Give up on a puzzle after this long: seconds, or such as 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = values::duration, help_heading = "Work")]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub shape: ShapeArgs,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Other sizes and shapes")]
pub struct ShapeArgs {
    /// The number of rows, for a board with the usual boxes: 6 is the same as --box 3x2
    #[arg(long, value_name = "N", value_parser = values::size)]
    #[arg(conflicts_with_all = ["boxes", "regions"])]
    pub size: Option<Shape>,
    /// The width and height of a box, such as 3x2 for 6x6. Boards of 4x4, 16x16 and 25x25 are read without it
    #[arg(long = "box", value_name = "WxH", value_parser = Shape::parse_boxes)]
    pub boxes: Option<Shape>,
    /// A jigsaw's regions: a label for each cell, or ? for none, typed in place or in a file
    #[arg(long, value_name = "MAP", conflicts_with = "boxes", value_hint = ValueHint::FilePath)]
    pub regions: Option<OsString>,
    /// Both long diagonals hold each symbol once, as in sudoku X
    #[arg(long)]
    pub diagonal: bool,
    /// A further rule, such as anti-knight or "cage r1c1 r1c2 sum=10"; it may be repeated
    #[arg(long, value_name = "RULE")]
    pub constraint: Vec<Constraint>,
    /// The symbols in order, such as 0123456789ABCDEF, 0-F or A-I [default: 1-9, then A-P]
    #[arg(long, value_parser = values::symbols)]
    pub symbols: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// One line for each puzzle, with . for a blank
    Line,
    /// Rows in an ASCII frame
    Grid,
    /// Rows separated by full-width dashes
    Wide,
    /// One object for each puzzle, on a line of its own
    Json,
    /// A table with a header: the columns of the input, and then the results
    Csv,
    /// The JSON of f-puzzles, with all the rules, one puzzle a line
    Fpuzzles,
    /// A link that opens the puzzle in SudokuPad
    Link,
    /// A picture, fit to print
    Svg,
    /// Pages to print, with the levels, and the answers at the back
    Html,
}
