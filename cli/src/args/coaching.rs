//! The options of `hint`, `steps` and `techniques`.

use std::ffi::OsString;

use clap::{Args, ValueEnum, ValueHint};
use sudoku::Cell;
use sudoku::logic::{Notes, Strategy, Techniques};
use sudoku::render::Reveal;
use sudoku::words::Language;

use super::job::Job;
use crate::values;

#[derive(Args)]
pub struct Hint {
    /// The digits that the player has entered, as a grid typed in place or in a file
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    pub entries: Option<OsString>,
    /// The player's pencil marks, typed in place or in a file
    #[arg(long, value_hint = ValueHint::FilePath)]
    pub marks: Option<OsString>,
    /// Whether a digit that a cell's marks lack is ruled out (full) or not (partial) [default: full,
    /// or what a saved game says]
    #[arg(long, value_name = "KIND", value_parser = values::notes())]
    pub notes: Option<Notes>,
    /// List every step that is available, simplest first
    #[arg(long)]
    pub all: bool,
    /// Only a step that fills this cell or removes a candidate from it, such as r4c7
    #[arg(long, value_parser = values::cell)]
    pub cell: Option<Cell>,
    /// Only a step with this technique, or one of this family; it may be repeated
    #[arg(long, value_name = "NAME", value_parser = values::techniques)]
    pub technique: Vec<Techniques>,
    /// How much to give away
    #[arg(long, value_name = "STAGE", value_parser = values::reveal(), default_value = "answer")]
    pub reveal: Reveal,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
#[group(skip)]
pub struct Steps {
    /// The order in which techniques are tried
    #[arg(long, value_name = "NAME", value_parser = values::strategy(), default_value_t)]
    pub strategy: Strategy,
    /// Leave out a technique, or a family such as uniqueness; it may be repeated
    #[arg(long, value_name = "NAME", value_parser = values::techniques)]
    pub without: Vec<Techniques>,
    #[command(flatten)]
    pub job: Job,
}

#[derive(Args)]
pub struct TechniqueList {
    /// Only this technique or family
    #[arg(value_parser = values::techniques)]
    pub name: Option<Techniques>,
    /// How to write them [default: line; text on a terminal]
    #[arg(long, short)]
    pub format: Option<ListFormat>,
    /// The language: en, ja, or a language file
    #[arg(long, value_name = "LANGUAGE", value_parser = values::language, default_value = "en")]
    #[arg(value_hint = ValueHint::FilePath)]
    pub lang: Language,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ListFormat {
    /// One line for each, with tabs between the fields
    Line,
    /// A heading and a paragraph for each
    Text,
    /// One object for each, on a line of its own
    Json,
}
