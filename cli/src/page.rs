//! The answers to one batch, in the format that was asked for.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use sudoku::render::{self, Lesson, Style};
use sudoku::{Options, logic};

use crate::args::{Format, Settings};
use crate::fault::{Fault, inert};
use crate::json::Object;
use crate::puzzle::{Board, Entry, Puzzle};
use crate::sheet::Figure;
use crate::sink::{Chunk, Sink};

/// An answer that grows past this is sent on in parts.
const PART_BYTES: usize = 1 << 18;

/// How answers are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Line,
    Json,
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
    pub chunk: Chunk,
    pub symbols: Option<&'a str>,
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
        settings: &'a Settings,
        input: Option<&'a str>,
        sink: &'a Sink,
        batch: u64,
    ) -> Self {
        let (chunk, symbols) = (Chunk::default(), settings.shape.symbols.as_deref());
        Self { look, chunk, symbols, input, sink, batch, index: 0, line: 0, follows: false }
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
            let answered =
                entry.puzzle.as_ref().map_err(Fault::clone).and_then(|p| answer(p, self));
            if let Err(fault) = answered {
                self.fail(&fault);
            }
            if self.chunk.is_last {
                return;
            }
        }
    }

    /// As [`Self::each`], where an answer takes many lines: an empty line parts the puzzles.
    pub fn each_in_groups(
        &mut self,
        entries: &[Entry],
        mut answer: impl FnMut(&Puzzle, &mut Self) -> Result<(), Fault>,
    ) {
        for entry in entries {
            let has_place = !matches!(entry.puzzle, Err(Fault::Unreadable(_)));
            if self.look == Look::Line && entry.index > 0 && has_place {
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
    fn fail(&mut self, fault: &Fault) {
        self.complain(fault);
        let cause = fault.cause(self.symbols);
        match self.look {
            _ if matches!(fault, Fault::Unreadable(_)) || self.look.is_drawn() => {}
            Look::Line => self.line(format_args!("error: {cause}")),
            Look::Rows(_) => self.rows(format_args!("error: {cause}\n")),
            Look::Json => {
                let line = self.input.map(|_| self.line);
                let mut object = Object::line(&mut self.chunk.text, None);
                object.field("error", cause).optional("file", self.input).optional("line", line);
            }
            Look::Svg | Look::Html => {}
        }
    }

    /// Names the file, line and cause on standard error, and makes the exit status 1.
    pub fn complain(&mut self, fault: &Fault) {
        let place = match (self.input.map(inert), fault) {
            (None, _) => String::new(),
            (Some(name), Fault::Unreadable(_)) => format!("{name}: "),
            (Some(name), Fault::Text { column, .. }) => format!("{name}:{}:{column}: ", self.line),
            (Some(name), _) => format!("{name}:{}: ", self.line),
        };
        self.chunk.complaints += &format!("sudoku: {place}{}\n", fault.cause(self.symbols));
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

    /// The JSON object for `puzzle`, shown as `board`.
    pub fn object(&mut self, puzzle: &Puzzle, board: &Board) -> Object<'_> {
        let mut object = Object::line(&mut self.chunk.text, self.symbols);
        object.puzzle(board).optional("title", puzzle.title.as_deref());
        object
    }

    /// `board` as a puzzle to solve.
    pub fn puzzle(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        options: &Options,
    ) -> Result<(), Fault> {
        match self.look {
            Look::Json => drop(self.object(puzzle, board)),
            Look::Html => self.puzzle_and_answer(puzzle, board, options)?,
            Look::Line => self.board_line(board),
            _ => self.draw(board.view(None, self.symbols), puzzle.title.as_deref()),
        }
        Ok(())
    }

    /// A solution over the givens of `puzzle`, in any format but JSON.
    #[inline]
    pub fn solution(&mut self, puzzle: &Puzzle, solution: &Board) {
        match self.look {
            Look::Line => self.board_line(solution),
            _ => {
                self.draw(puzzle.board.view(Some(solution), self.symbols), puzzle.title.as_deref())
            }
        }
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
        match self.look {
            Look::Line => self.line(lesson.display(Style::Line)),
            Look::Rows(style) => self.rows(lesson.display(style)),
            _ => {
                let svg = lesson.display(Style::Svg).to_string();
                self.chunk.sheet.figures.push(Figure { svg, size: lesson.picture_size() });
            }
        }
    }

    #[inline]
    fn board_line(&mut self, board: &Board) {
        board.write_line(self.symbols, &mut self.chunk.text);
        self.chunk.text.push(b'\n');
    }

    fn rows(&mut self, text: impl Display) {
        let gap = if std::mem::replace(&mut self.follows, true) { "\n" } else { "" };
        write!(self.chunk.text, "{gap}{text}").expect("memory takes any text");
    }

    fn draw(&mut self, view: render::Board, title: Option<&str>) {
        match self.look {
            Look::Rows(style) => self.rows(view.display(style)),
            _ => self.chunk.sheet.figures.push(figure(view, title)),
        }
    }

    /// A numbered puzzle with its level, and its answer for the back of the book.
    fn puzzle_and_answer(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        options: &Options,
    ) -> Result<(), Fault> {
        let (solution, is_unique) = board.solve(options)?;
        let level = match board {
            _ if !is_unique => Some("several solutions"),
            Board::Grid(grid) => Some(logic::rate(grid, options)?.level().name()),
            _ => None,
        };
        self.chunk.tally.ambiguous += u64::from(!is_unique);
        let name =
            puzzle.title.as_deref().map_or_else(|| format!("No. {}", self.index + 1), String::from);
        let caption = level.map_or(name.clone(), |level| format!("{name} · {level}"));
        let sheet = &mut self.chunk.sheet;
        sheet.figures.push(figure(board.view(None, self.symbols), Some(&caption)));
        sheet.answers.push(figure(board.view(Some(&solution), self.symbols), Some(&name)));
        Ok(())
    }
}

fn figure(view: render::Board, title: Option<&str>) -> Figure {
    let view = title.map_or(view, |title| view.titled(title));
    Figure { svg: view.display(Style::Svg).to_string(), size: view.picture_size() }
}
