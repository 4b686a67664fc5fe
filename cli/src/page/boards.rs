//! Answers that are boards, or are shown with one.

use std::fmt::Display;

use sudoku::export::Export;
use sudoku::read::Puzzle;
use sudoku::read::record::Value;
use sudoku::render::{self, Drawing, Lesson, Style};
use sudoku::shape::{self, Board, Solved};
use sudoku::{Error, Options, logic};

use super::answers::Page;
use super::look::Look;
use crate::fault::Fault;

/// A larger board may take too long to rate, just for a caption.
const MAX_SIZE_WITH_LEVEL: usize = 9;

impl Page<'_> {
    /// A puzzle to solve.
    pub fn puzzle(&mut self, puzzle: &Puzzle, options: &Options) -> Result<(), Fault> {
        match self.look {
            Look::Record => self.results(puzzle, &[]),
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

    /// A solution over the givens of `puzzle`.
    #[inline]
    pub fn solution(&mut self, puzzle: &Puzzle, solution: &Board) -> Result<(), Fault> {
        match self.look {
            Look::Line => self.board_line(solution, puzzle),
            Look::Record => {
                let line = render::line_of(solution, puzzle.symbols.as_deref());
                self.results(puzzle, &[(&b"solution"[..], Value::Plain(line.as_bytes()))]);
            }
            Look::Export(format) => {
                self.line(Export { solution: Some(solution), ..export(puzzle) }.write(format)?);
            }
            _ => self.draw(view(puzzle).with_entries(solution), puzzle.title.as_deref()),
        }
        Ok(())
    }

    /// What was found out about `view`, in any format but a record: `brief` is for a line, and `words`
    /// go with a board.
    pub fn verdict(&mut self, view: render::Board, brief: impl Display, words: impl Display) {
        match self.look {
            Look::Line => self.line(brief),
            Look::Rows(style) => self.rows(format_args!("{}{words}\n", view.display(style))),
            _ => self.draw(view, Some(&words.to_string())),
        }
    }

    /// A step, in any format but a record.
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

    /// A board, in any format but a line and a record.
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
        let label = if *is_unique {
            caption_level(&puzzle.board, options)?.map(|level| self.language.term("level", level))
        } else {
            Some(self.language.text("verdict.several-solutions"))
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

/// The English name of the level that the caption of `board` shows, if it shows one.
pub fn caption_level(board: &Board, options: &Options) -> Result<Option<&'static str>, Error> {
    let has_level = board.shape().size() <= MAX_SIZE_WITH_LEVEL && board.marks().is_none();
    has_level.then(|| Ok(logic::level(board, options)?.name())).transpose()
}

/// What to draw for `puzzle`.
pub fn view(puzzle: &Puzzle) -> render::Board<'_> {
    let view = render::Board::of(&puzzle.board);
    puzzle.symbols.as_deref().and_then(|symbols| view.with_symbols(symbols).ok()).unwrap_or(view)
}

fn export(puzzle: &Puzzle) -> Export<'_> {
    Export { title: puzzle.title.as_deref(), ..Export::new(&puzzle.board) }
}
