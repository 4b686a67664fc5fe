//! The answers to one batch, in the format that was asked for.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use sudoku::document::{Document, Failure, Outcome};
use sudoku::export::{self, Export};
use sudoku::logic::{self, Argument, Message};
use sudoku::read::Puzzle;
use sudoku::render::{self, Drawing, Lesson, Style};
use sudoku::shape::{self, Board, Solved};
use sudoku::words::Language;
use sudoku::{Error, Options};

use crate::args::Format;
use crate::entry::Entry;
use crate::fault::{Fault, inert};
use crate::sink::{Chunk, Sink};

/// An answer that grows past this is sent on in parts.
const PART_BYTES: usize = 1 << 18;

/// A larger board may take too long to rate, just for a caption.
pub const MAX_SIZE_WITH_LEVEL: usize = 9;

/// How answers are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Line,
    Json,
    /// A puzzle as another program takes it.
    Export(export::Format),
    /// Boards as rows of text.
    Rows(Style),
    Svg,
    Html,
}

impl Look {
    pub fn new(format: Option<Format>, is_drawn: bool) -> Self {
        match format {
            None if is_drawn => {
                let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
                Self::Rows(Style::Terminal { color })
            }
            None | Some(Format::Line) => Self::Line,
            Some(Format::Grid) => Self::Rows(Style::Grid),
            Some(Format::Wide) => Self::Rows(Style::Wide),
            Some(Format::Json) => Self::Json,
            Some(Format::Fpuzzles) => Self::Export(export::Format::Fpuzzles),
            Some(Format::Link) => Self::Export(export::Format::Link),
            Some(Format::Svg) => Self::Svg,
            Some(Format::Html) => Self::Html,
        }
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Rows(Style::Terminal { .. }))
    }
}

pub struct Page<'a> {
    pub look: Look,
    pub language: &'a Language,
    pub chunk: Chunk,
    input: Option<&'a str>,
    sink: &'a Sink<'a>,
    batch: u64,
    /// The place of the entry at hand among all, from 0.
    pub index: u64,
    line: u64,
    /// Whether the next board of rows needs an empty line before it.
    follows: bool,
}

impl<'a> Page<'a> {
    pub fn new(
        look: Look,
        language: &'a Language,
        input: Option<&'a str>,
        sink: &'a Sink,
        batch: u64,
    ) -> Self {
        Self {
            look,
            language,
            chunk: Chunk::default(),
            input,
            sink,
            batch,
            index: 0,
            line: 0,
            follows: false,
        }
    }

    /// Answers each entry in turn, and puts an error in the place of each that fails.
    #[inline]
    pub fn each(
        &mut self,
        entries: &[Entry],
        mut answer: impl FnMut(&Puzzle, &mut Self) -> Result<(), Fault>,
    ) {
        self.chunk.text.reserve(82 * entries.len());
        for entry in entries {
            self.start(entry);
            match &entry.puzzle {
                Ok(puzzle) => {
                    if let Err(fault) = answer(puzzle, self) {
                        self.fail(&fault, puzzle.symbols.as_deref());
                    }
                }
                Err(fault) => self.fail(fault, None),
            }
            if self.chunk.is_last {
                return;
            }
        }
    }

    /// As [`Self::each`], where an answer takes many lines: an empty line separates the puzzles.
    pub fn each_in_groups(
        &mut self,
        entries: &[Entry],
        mut answer: impl FnMut(&Puzzle, &mut Self) -> Result<(), Fault>,
    ) {
        for entry in entries {
            let has_place = !matches!(entry.puzzle, Err(Fault::Unreadable(_)));
            if matches!(self.look, Look::Line | Look::Export(_)) && entry.index > 0 && has_place {
                self.line("");
            }
            self.each(std::slice::from_ref(entry), &mut answer);
            self.send_part();
        }
    }

    fn start(&mut self, entry: &Entry) {
        (self.index, self.line, self.follows) = (entry.index, entry.line, entry.index > 0);
    }

    #[cold]
    fn fail(&mut self, fault: &Fault, symbols: Option<&str>) {
        self.complain(fault, symbols);
        let cause = fault.cause(symbols);
        match self.look {
            _ if matches!(fault, Fault::Unreadable(_)) || self.look.is_drawn() => {}
            Look::Line | Look::Export(_) => self.line(format_args!("error: {cause}")),
            Look::Rows(_) => self.rows(format_args!("error: {cause}\n")),
            Look::Json => {
                let file = self.input.map(String::from);
                self.json(&Failure { error: cause, file, line: self.input.map(|_| self.line) });
            }
            Look::Svg | Look::Html => {}
        }
    }

    /// Names the file, line and cause on standard error, and makes the exit status 1.
    pub fn complain(&mut self, fault: &Fault, symbols: Option<&str>) {
        let place = match (self.input.map(inert), fault) {
            (None, _) => String::new(),
            (Some(name), Fault::Unreadable(_)) => format!("{name}: "),
            (Some(name), Fault::Library(Error::BadText(error))) => {
                format!("{name}:{}:{}: ", self.line, error.column)
            }
            (Some(name), _) => format!("{name}:{}: ", self.line),
        };
        self.chunk.complaints += &format!("sudoku: {place}{}\n", fault.cause(symbols));
        self.chunk.tally.failed = true;
    }

    /// Sends on what there is, if that is much. Says whether more is wanted.
    pub fn send_part(&mut self) -> bool {
        if self.chunk.text.len() + self.chunk.sheet.bytes() > PART_BYTES {
            self.sink.deliver_part(self.batch, std::mem::take(&mut self.chunk));
        }
        !self.sink.is_halted()
    }

    pub fn line(&mut self, text: impl Display) {
        writeln!(self.chunk.text, "{text}").expect("memory takes any text");
    }

    /// The sentence for `key`, which is only worded if it is shown.
    pub fn words<const N: usize, T: Display>(
        &self,
        key: &'static str,
        arguments: [(&'static str, T); N],
    ) -> impl Display + use<'a, N, T> {
        Sentence { language: self.language, key, arguments }
    }

    /// The JSON document for `puzzle`, with what was found out about it.
    pub fn outcome(&mut self, puzzle: &Puzzle, outcome: Outcome) {
        self.json(&document(puzzle).with(outcome));
    }

    pub fn json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.chunk.text, value).expect("memory takes any document");
        self.chunk.text.push(b'\n');
    }

    /// A puzzle to solve.
    pub fn puzzle(&mut self, puzzle: &Puzzle, options: &Options) -> Result<(), Fault> {
        match self.look {
            Look::Json => self.json(&document(puzzle)),
            Look::Html => {
                let solved = shape::solve_and_check(&puzzle.board, options)?;
                self.puzzle_and_answer(puzzle, &solved, options)?;
            }
            Look::Line => self.board_line(&puzzle.board, puzzle),
            Look::Export(format) => self.line(export(puzzle).write(format)?),
            _ => self.draw(view(puzzle), puzzle.title.as_deref()),
        }
        Ok(())
    }

    /// A solution over the givens of `puzzle`, in any format but JSON.
    #[inline]
    pub fn solution(&mut self, puzzle: &Puzzle, solution: &Board) -> Result<(), Fault> {
        match self.look {
            Look::Line => self.board_line(solution, puzzle),
            Look::Export(format) => {
                self.line(Export { solution: Some(solution), ..export(puzzle) }.write(format)?);
            }
            _ => self.draw(view(puzzle).with_entries(solution), puzzle.title.as_deref()),
        }
        Ok(())
    }

    /// What was found out about `view`, in any format but JSON: `brief` is for a line, and `words`
    /// go with a board.
    pub fn verdict(&mut self, view: render::Board, brief: impl Display, words: impl Display) {
        match self.look {
            Look::Line => self.line(brief),
            Look::Rows(style) => self.rows(format_args!("{}{words}\n", view.display(style))),
            _ => self.draw(view, Some(&words.to_string())),
        }
    }

    /// A step, in any format but JSON.
    pub fn lesson(&mut self, lesson: Lesson) {
        let lesson = lesson.in_language(self.language);
        match self.look {
            Look::Line => self.line(lesson.display(Style::Line)),
            Look::Rows(style) => self.rows(lesson.display(style)),
            _ => self.add_figure(lesson.drawing()),
        }
    }

    #[inline]
    fn board_line(&mut self, board: &Board, puzzle: &Puzzle) {
        render::write_line_of(board, puzzle.symbols.as_deref(), &mut self.chunk.text);
        self.chunk.text.push(b'\n');
    }

    fn rows(&mut self, text: impl Display) {
        let gap = if std::mem::replace(&mut self.follows, true) { "\n" } else { "" };
        write!(self.chunk.text, "{gap}{text}").expect("memory takes any text");
    }

    /// A board, in any format but a line and JSON.
    pub fn draw(&mut self, view: render::Board, title: Option<&str>) {
        let view = view.in_language(self.language);
        match self.look {
            Look::Rows(style) => self.rows(view.display(style)),
            _ => self.add_figure(title.map_or(view, |title| view.titled(title)).drawing()),
        }
    }

    fn add_figure(&mut self, drawing: Result<Drawing, Error>) {
        match drawing {
            Ok(drawing) => self.chunk.sheet.figures.push(drawing),
            Err(error) => self.complain(&error.into(), None),
        }
    }

    /// A numbered puzzle with its level, and its answer for the back of the book.
    pub fn puzzle_and_answer(
        &mut self,
        puzzle: &Puzzle,
        Solved { solution, is_unique }: &Solved,
        options: &Options,
    ) -> Result<(), Fault> {
        let board = &puzzle.board;
        let label = if !is_unique {
            Some(self.language.text("verdict.several-solutions"))
        } else if board.shape().size() <= MAX_SIZE_WITH_LEVEL && board.marks().is_none() {
            Some(self.language.term("level", logic::level(board, options)?.name()))
        } else {
            None
        };
        self.chunk.tally.ambiguous += u64::from(!is_unique);
        self.labelled_with_answer(puzzle, label, solution)
    }

    /// The same, where the `label` that follows the number is known.
    pub fn labelled_with_answer(
        &mut self,
        puzzle: &Puzzle,
        label: Option<&str>,
        solution: &Board,
    ) -> Result<(), Fault> {
        let number = self.words("page.number", [("number", self.index + 1)]);
        let name = puzzle.title.as_deref().map_or_else(|| number.to_string(), String::from);
        let caption = label.map_or(name.clone(), |label| format!("{name} · {label}"));
        let view = view(puzzle).in_language(self.language);
        let sheet = &mut self.chunk.sheet;
        sheet.figures.push(view.titled(&caption).drawing()?);
        sheet.answers.push(view.answered(solution).titled(&name).drawing()?);
        Ok(())
    }
}

struct Sentence<'a, const N: usize, T> {
    language: &'a Language,
    key: &'static str,
    arguments: [(&'static str, T); N],
}

impl<const N: usize, T: Display> Display for Sentence<'_, N, T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let texts = self.arguments.iter();
        let arguments = texts.map(|(name, value)| (*name, Argument::Text(value.to_string())));
        let message = Message { key: self.key, arguments: arguments.collect() };
        self.language.display(&message, "").fmt(out)
    }
}

/// What to draw for `puzzle`.
pub fn view(puzzle: &Puzzle) -> render::Board<'_> {
    let view = render::Board::of(&puzzle.board);
    puzzle.symbols.as_deref().and_then(|symbols| view.with_symbols(symbols).ok()).unwrap_or(view)
}

fn export(puzzle: &Puzzle) -> Export<'_> {
    Export { title: puzzle.title.as_deref(), ..Export::new(&puzzle.board) }
}

/// The JSON document for `puzzle`.
pub fn document(puzzle: &Puzzle) -> Document {
    let mut document = Document::new(&puzzle.board, puzzle.symbols.as_deref());
    document.title = puzzle.title.as_deref().map(String::from);
    document
}
