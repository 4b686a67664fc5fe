//! The command line. Its doc comments are the help and the manual, and the tests run its examples.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use sudoku::Cell;
use sudoku::generate::Variant;
use sudoku::logic::{Difficulty, Notes, Strategy, Technique, Techniques};
use sudoku::render::{Reveal, Theme};
use sudoku::shape::{Constraint, Shape};
use sudoku::symmetry::Symmetry;
use sudoku::words::Language;

use crate::book::args::BookArgs;
use crate::values;

macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}

/// Solve, explain, rate and generate sudoku
///
/// Puzzles are read as people save them: lines, grids, CSV, JSON, .sdk, f-puzzles links and
/// more, with no flag. A
/// puzzle that fails gives a line "error: ..." in its place. The exit status is 0, 1 if any puzzle
/// or file failed, and 2 for a wrong call.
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
    /// A line holds no rules, so a puzzle whose input states some is written as JSON unless you name
    /// a format.
    #[command(after_help = examples![
        "sudoku convert --format link '.Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R3C1~R4C1'",
        "sudoku convert --format json puzzles.txt",
        "sudoku convert --format html --title Sunday puzzles.txt > sunday.html",
        "sudoku convert --format svg --theme dark puzzles.txt > dark.svg",
    ])]
    Convert(Job),
    /// Explain the simplest next step, or point out a mistake (up to 16x16)
    ///
    /// The position is a saved game, a grid of candidates, or --entries and --marks beside the
    /// puzzle. Without pencil marks, the hint is the steps that lead to the next digit.
    #[command(after_help = examples![
        "sudoku hint --reveal where puzzles.txt",
        "sudoku hint --without uniqueness --lang ja puzzles.txt",
        "sudoku hint --all --technique singles puzzles.txt",
        "sudoku generate --seed 1 | sudoku hint --format svg > hint.svg",
    ])]
    Hint(Hint),
    /// Explain every step from the givens to the solution (up to 16x16)
    #[command(after_help = examples!["sudoku generate --difficulty hard | sudoku steps"])]
    Steps(Steps),
    /// Rate each puzzle on the Sudoku Explainer scale (up to 16x16)
    ///
    /// A line has ER (the hardest step), EP (the hardest up to the first digit), ED (the first
    /// step), the level and the hardest technique, separated by tabs.
    #[command(after_help = examples![
        "sudoku rate puzzles.txt",
        "sudoku rate --effort puzzles.txt | cut -f 4,6",
    ])]
    Rate {
        /// Add the effort to a line: how much work all the steps are. Other formats always have it
        #[arg(long)]
        effort: bool,
        #[command(flatten)]
        job: Job,
    },
    /// Make puzzles that have exactly one solution
    ///
    /// A seed gives the same puzzles on every machine and in every release. A line holds no rules, so
    /// with --variant or --rules a puzzle is written as JSON unless you name a format.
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
    /// Take givens away until none is to spare (9x9 only)
    #[command(alias = "minimise", after_help = examples![
        "sudoku solve puzzles.txt | sudoku minimize --symmetry rotate180",
        "sudoku minimize --check puzzles.txt",
    ])]
    Minimize {
        /// Only say "minimal" or "not minimal"
        #[arg(long)]
        check: bool,
        /// Take givens away only in whole orbits of this symmetry
        #[arg(long, value_name = "NAME", value_parser = values::symmetry(), default_value = "none")]
        symmetry: Symmetry,
        /// Picks which of the many minimal puzzles results
        #[arg(long, short, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        job: Job,
    },
    /// Disguise each puzzle: it looks different and solves alike (9x9 only)
    #[command(after_help = examples!["sudoku shuffle --seed 7 puzzles.txt"])]
    Shuffle {
        /// Picks the disguises [default: a fresh one, shown on standard error]
        #[arg(long, short)]
        seed: Option<u64>,
        #[command(flatten)]
        job: Job,
    },
    /// Print the row-minlex form, which each puzzle shares with all its disguises (9x9 only)
    #[command(after_help = examples!["sudoku canonical puzzles.txt | sort | uniq -d"])]
    Canonical(Job),
    /// Print how many disguises leave each grid as it is, counting the one that does nothing (9x9 only)
    #[command(after_help = examples!["sudoku solve puzzles.txt | sudoku automorphisms"])]
    Automorphisms(Job),
    /// Print the proper puzzles that differ from each in a few givens (9x9 only)
    ///
    /// This is the forums' {-N+M}: givens are removed, and then others are added in any empty cells,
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
        /// Leave out the puzzles that have a given to spare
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
    /// The width and height of a box, such as 3x2 for 6x6. 4x4, 16x16 and 25x25 are read without it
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
    /// The JSON of f-puzzles, with all the rules, one puzzle a line
    Fpuzzles,
    /// A link that opens the puzzle in SudokuPad
    Link,
    /// A picture, fit to print
    Svg,
    /// Pages to print, with the levels, and the answers at the back
    Html,
}

#[derive(Args)]
pub struct Hint {
    /// The digits that the player has entered, as a grid typed in place or in a file
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    pub entries: Option<OsString>,
    /// The player's pencil marks, typed in place or in a file
    #[arg(long, value_hint = ValueHint::FilePath)]
    pub marks: Option<OsString>,
    /// Whether a digit that a cell's marks lack is ruled out (full) or not (partial)
    #[arg(long, value_name = "KIND", value_parser = values::notes(), default_value = "full")]
    pub notes: Notes,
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
    #[arg(long, value_name = "DEGREE", value_parser = values::reveal(), default_value = "answer")]
    pub reveal: Reveal,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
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
#[command(next_help_heading = "The order")]
pub struct OrderArgs {
    /// The level. A beginner's puzzle is an easy one with many givens, which box singles solve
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
