//! The command line. Its doc comments are the help and the manual, and the tests run its examples.

mod coaching;
mod job;
mod making;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use sudoku::symmetry::Symmetry;

pub use self::coaching::{Hint, ListFormat, Steps, TechniqueList};
pub use self::job::{Format, Job, Settings, ShapeArgs};
pub use self::making::{Generate, OrderArgs, Practice, Series};
use crate::book::args::BookArgs;
use crate::values;

macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}

/// Solve, explain, rate and generate sudoku
///
/// Puzzles are read as people save them: lines, grids, CSV, JSON, .sdk, f-puzzles links and more,
/// with no flag, and from files named .gz. A puzzle that fails gives a line "error: ..." in its
/// place. The exit status is 0, 1 if any puzzle or file failed, and 2 for a usage error.
#[derive(Parser)]
#[command(name = "sudoku", version, max_term_width = 100, after_help = examples![
    "sudoku solve ..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8....",
    "sudoku generate --count 10 --difficulty hard > puzzles.txt",
    "sudoku solve puzzles.txt > solutions.txt",
    "sudoku generate | sudoku hint",
])]
pub struct Call {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution
    ///
    /// A grid with several solutions gets one of them (on 9x9, the smallest), and standard error
    /// says so once.
    #[command(after_help = examples![
        "sudoku solve puzzles.txt",
        "sudoku solve --format csv puzzles.txt",
        "sudoku solve --retries --format grid puzzles.txt",
        "sudoku solve --box 3x2 ..3.1.56.32..542.32.645..12.45.4.1..",
    ])]
    Solve {
        /// Also count how often plain backtracking takes a digit back, which costs time (9x9 only)
        #[arg(long)]
        retries: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Print each puzzle's number of solutions, with a + if counting stopped at the limit
    #[command(after_help = examples!["sudoku count --limit 2 puzzles.txt"])]
    Count {
        /// Stop at this many, or "none" [default: 100000, or 1000 for other sizes and shapes]
        #[arg(long, short, value_name = "N", value_parser = values::limit)]
        limit: Option<u64>,
        #[command(flatten)]
        job: Job,
    },
    /// Print each puzzle's solutions, with an empty line between puzzles
    #[command(after_help = examples!["sudoku enumerate --limit 5 1..............."])]
    Enumerate {
        /// Stop at this many for each puzzle, or "none"
        #[arg(long, short, value_name = "N", value_parser = values::limit, default_value = "1000")]
        limit: u64,
        #[command(flatten)]
        job: Job,
    },
    /// Print each cell's digits that are in at least one solution, as pencil marks (up to 16x16)
    #[command(after_help = examples![
        "sudoku candidates puzzles.txt",
        "sudoku candidates --constraint anti-knight --format grid 12..............",
    ])]
    Candidates(Job),
    /// Say whether each puzzle is proper, has several solutions or none, or which cells clash
    ///
    /// A proper puzzle has exactly one solution. Any other fails the check, so the exit status is 1.
    /// So does a wrong solution in a column or key such as "solution" or "answer".
    #[command(after_help = examples![
        "sudoku check puzzles.txt",
        "sudoku check --all --format json puzzles.txt",
    ])]
    Check {
        /// Name every clash, not only the first
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Print each puzzle itself, in another format
    ///
    /// A line holds only cells, so a puzzle whose input states rules or symbols is written as JSON
    /// unless you name a format.
    #[command(after_help = examples![
        "sudoku convert --format link '.Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R3C1~R4C1'",
        "sudoku convert --format json puzzles.txt",
        "sudoku convert --format html --title Sunday puzzles.txt > sunday.html",
        "sudoku convert --format svg --theme dark puzzles.txt > dark.svg",
    ])]
    Convert(Job),
    /// Explain the simplest next step, or point out a mistake (up to 16x16)
    ///
    /// The position is a saved game, a grid of candidates, or a puzzle with --entries and
    /// --marks. Without pencil marks, the hint is the steps that lead to the next digit.
    #[command(after_help = examples![
        "sudoku hint --reveal where puzzles.txt",
        "sudoku hint --without uniqueness --lang ja puzzles.txt",
        "sudoku hint --all --technique singles puzzles.txt",
        "sudoku generate --seed 1 | sudoku hint --format svg > hint.svg",
    ])]
    Hint(Hint),
    /// Explain every step from the givens to the solution (up to 16x16)
    #[command(after_help = examples![
        "sudoku generate --difficulty hard | sudoku steps",
        "sudoku steps --compact --format csv puzzles.txt",
    ])]
    Steps {
        /// Only each step's technique and what it does, on one line for each puzzle
        #[arg(long)]
        compact: bool,
        #[command(flatten)]
        steps: Steps,
    },
    /// Rate each puzzle on the Sudoku Explainer scale (up to 16x16)
    ///
    /// A line has ER (the hardest step), EP (the hardest up to the first digit), ED (the first
    /// step), the level and the hardest technique, separated by tabs.
    #[command(after_help = examples![
        "sudoku rate puzzles.txt",
        "sudoku rate --effort puzzles.txt | cut -f 4,6",
        "sudoku rate --forum puzzles.txt",
    ])]
    Rate {
        /// Add the effort: how much work all the steps are. JSON and pictures always have it
        #[arg(long)]
        effort: bool,
        /// Write a line as sudoku forums do: the puzzle, ED=r/p/d, and whatever followed the puzzle
        #[arg(long, conflicts_with_all = ["effort", "format"])]
        forum: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Make puzzles that have exactly one solution
    ///
    /// A seed gives the same puzzles on every machine, and in later releases unless their changelog
    /// says otherwise. A line holds no rules, so with --variant, --constraint or --rules a puzzle is
    /// written as JSON unless you name a format.
    #[command(after_help = examples![
        "sudoku generate --count 5 --seed 42 --symmetry rotate180",
        "sudoku generate --rating 4.2..5.0 --format grid",
        "sudoku generate --count 12 --difficulty easy --givens 36..40 --format html > book.html",
        "sudoku generate --size 6 --difficulty beginner --format grid",
        "sudoku generate --variant killer --difficulty medium --cage-size 2..4 --format link",
        "sudoku generate --size 7 --variant jigsaw,diagonal | sudoku hint",
        "sudoku generate --rules '.Shape~6x6.Thermo~R1C1~R2C2~R3C3' --difficulty easy",
        "sudoku generate --box 3x2 --diagonal --format svg > small.svg",
    ])]
    Generate(Generate),
    /// Make a book to print: a PDF with a title page, sections with their rules, and answers
    ///
    /// With no input it makes graded puzzles. A puzzle of yours is refused unless it has exactly one
    /// solution, and duplicates are reported.
    #[command(after_help = examples![
        "sudoku book --count 120 -o book.pdf",
        "sudoku book --count 24 --large-print --trim letter --title 'Easy on the Eyes' -o large.pdf",
        "sudoku book --count 12 --variant killer --difficulty easy,medium -o killers.pdf",
        "sudoku book puzzles.txt --trim a4 -o mine.pdf",
    ])]
    Book {
        #[command(flatten)]
        args: BookArgs,
        #[command(flatten)]
        shape: ShapeArgs,
    },
    /// Make positions whose next hint has a technique (9x9 only)
    ///
    /// A line is in HoDoKu's library form, with the entries and the pencil marks. It and the JSON
    /// can go to `sudoku hint`.
    #[command(alias = "practise", after_help = examples![
        "sudoku practice x-wing --format grid",
        "sudoku practice y-wing --seed 1 | sudoku hint",
    ])]
    Practice(Practice),
    /// List the techniques, each with its family, its other names and its lesson
    ///
    /// Those of the coach come first, in the order in which it tries them.
    #[command(after_help = examples!["sudoku techniques", "sudoku techniques x-wing --lang ja"])]
    Techniques(TechniqueList),
    /// Print the English sentences, to translate into a file for --lang
    #[command(after_help = examples!["sudoku sentences > de.txt"])]
    Sentences,
    /// Remove givens until each one that is left is needed (9x9 only)
    #[command(alias = "minimise", after_help = examples![
        "sudoku solve puzzles.txt | sudoku minimize --symmetry rotate180",
        "sudoku minimize --check puzzles.txt",
    ])]
    Minimize {
        /// Only say "minimal" or "not minimal"
        #[arg(long)]
        check: bool,
        /// Remove givens only in groups that keep this symmetry
        #[arg(long, value_name = "NAME", value_parser = values::symmetry(), default_value = "none")]
        symmetry: Symmetry,
        /// Picks which of the many minimal puzzles results
        #[arg(long, short, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        job: Job,
    },
    /// Print a random isomorph of each puzzle: it looks different and solves alike (9x9 only)
    #[command(after_help = examples!["sudoku shuffle --seed 7 puzzles.txt"])]
    Shuffle {
        /// Picks the isomorphs [default: a fresh one, shown on standard error]
        #[arg(long, short)]
        seed: Option<u64>,
        #[command(flatten)]
        job: Job,
    },
    /// Print the row-minlex form, which each puzzle shares with all its isomorphs (9x9 only)
    #[command(after_help = examples!["sudoku canonical puzzles.txt | sort | uniq -d"])]
    Canonical(Job),
    /// Print how many transformations map each grid to itself, counting the identity (9x9 only)
    #[command(after_help = examples!["sudoku solve puzzles.txt | sudoku automorphisms"])]
    Automorphisms(Job),
    /// Print the proper puzzles that differ from each in a few givens (9x9 only)
    ///
    /// Sudoku forums call this {-N+M}: givens are removed, and then others are added in any empty cells,
    /// those just emptied too. No two neighbours of a puzzle are isomorphs of each other, or of it.
    #[command(alias = "neighbours", after_help = examples![
        "sudoku generate --seed 1 | sudoku neighbors --remove 2 --add 1",
        "sudoku neighbors --minimal puzzles.txt | sudoku canonical | sort -u",
    ])]
    Neighbors {
        /// How many givens to remove, up to 2
        #[arg(long, value_name = "N", default_value_t = 1)]
        remove: usize,
        /// How many givens to add, up to 3
        #[arg(long, value_name = "M", default_value_t = 1)]
        add: usize,
        /// Leave out the puzzles that have a redundant given
        #[arg(long)]
        minimal: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Print a script that completes this command in a shell
    #[command(after_help = examples!["sudoku completions bash > sudoku.bash"])]
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}
