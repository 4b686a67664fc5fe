//! The options of `book`. Their doc comments are the help.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};
use sudoku::generate::Variant;
use sudoku::render::{Length, Trim};

use crate::values;

#[derive(Args)]
pub struct BookArgs {
    /// Puzzle files, one for each section, or one .toml file for the whole book [default: new puzzles]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<PathBuf>,
    /// The file to write, which ends in .pdf or .html
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,

    /// How many puzzles, shared between the levels [default: 120]
    #[arg(long, short = 'n', value_name = "N", conflicts_with = "inputs")]
    #[arg(help_heading = "New puzzles")]
    pub count: Option<usize>,
    /// The levels, each of which is a section [default: easy,medium,hard,expert; by the size]
    #[arg(long, short, alias = "level", value_name = "LEVEL", value_parser = values::difficulty())]
    #[arg(value_delimiter = ',', ignore_case = true, conflicts_with = "inputs")]
    #[arg(help_heading = "New puzzles")]
    pub difficulty: Vec<String>,
    /// Rules to add, with new cages, regions or clues for each puzzle; several combine
    #[arg(long, value_name = "NAME", value_parser = values::variant(), value_delimiter = ',')]
    #[arg(ignore_case = true, conflicts_with = "inputs", help_heading = "New puzzles")]
    pub variant: Vec<Variant>,
    /// Picks the puzzles [default: a fresh one, shown on standard error]
    #[arg(long, short, help_heading = "New puzzles")]
    pub seed: Option<u64>,

    /// The name of the book [default: Sudoku]
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub title: Option<String>,
    /// A line below the title
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub subtitle: Option<String>,
    /// A name for the title page
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub author: Option<String>,
    /// Small print for the back of the title page, such as the copyright and the ISBN
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    pub notice: Option<String>,
    /// The language of the rules and headings: en, ja, or a language file [default: en]
    #[arg(long, value_name = "LANGUAGE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    pub lang: Option<PathBuf>,
    /// A TrueType or OpenType font [default: Noto Sans, which has Latin, Greek and Cyrillic]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    pub font: Option<PathBuf>,
    /// The font of headings and givens [default: that of --font, thickened]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    pub bold_font: Option<PathBuf>,

    /// The size of a page: a4, a5, letter, or such as 8.5x11 or 170x240mm [default: 6x9]
    #[arg(long, value_name = "SIZE", help_heading = "Pages")]
    pub trim: Option<Trim>,
    /// The margin at the spine, such as 0.75in or 19mm [default: by the number of pages]
    #[arg(long, value_name = "LENGTH", help_heading = "Pages")]
    pub gutter: Option<Length>,
    /// Set words, puzzles and answers in 16 points or more
    #[arg(long, help_heading = "Pages")]
    pub large_print: bool,
    /// Puzzles on each page [default: as many as stay large enough]
    #[arg(long, value_name = "N", value_parser = values::per_page(), help_heading = "Pages")]
    pub per_page: Option<usize>,

    /// The most threads to use; 0 is one per core
    #[arg(long, short = 'j', value_name = "N", default_value_t = 0, help_heading = "Work")]
    pub threads: usize,
    /// Give up on checking a puzzle, or on making a level, after this long: seconds, or such as 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = values::duration, help_heading = "Work")]
    pub timeout: Option<Duration>,
}
