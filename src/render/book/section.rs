//! A section of a book from its puzzles: their figures, their answers, and their rules in words.

use super::parts::{Figure, Section};
use crate::logic::{Argument, Joiner, Message};
use crate::memory;
use crate::model::{self, Constraint, Result, SYMBOLS};
use crate::render::board::Board;
use crate::words::rules;

/// A puzzle of a book.
#[derive(Clone, Copy, Debug)]
pub struct Problem<'a> {
    /// Its givens and rules, with any title, and its symbols and language.
    pub puzzle: Board<'a>,
    /// Its one solution.
    pub solution: &'a model::Board,
    /// The English name of its level, such as `beginner` or `hard`.
    pub level: Option<&'a str>,
}

impl Section {
    /// These puzzles in black and grey, numbered from `first`, under all their rules in words.
    pub fn of(title: &str, first: usize, problems: &[Problem]) -> Result<Self> {
        let mut figures = memory::with_capacity(problems.len())?;
        let mut answers = memory::with_capacity(problems.len())?;
        for (number, &Problem { puzzle, solution, level }) in (first..).zip(problems) {
            let name = puzzle.words("page.number", [("number", Argument::Number(number))])?;
            let level = level.map(|level| puzzle.language.term("level", level));
            let note = Vec::from_iter(puzzle.title.into_iter().chain(level)).join(" · ");
            let mut board = puzzle.monochrome();
            board.title = None;
            figures.push(Figure { name: name.clone(), note, ..board.drawing()?.into() });
            answers.push(Figure { name, ..board.answered(solution).drawing()?.into() });
        }
        let rules = rules_of(first, problems)?;
        Ok(Self { title: memory::string(title)?, rules, per_page: None, figures, answers })
    }
}

/// A paragraph for each rule. One that only some of the puzzles have names them.
fn rules_of(first: usize, problems: &[Problem]) -> Result<Vec<String>> {
    let mut rules: Vec<(String, Vec<usize>)> = Vec::new();
    for (number, problem) in (first..).zip(problems) {
        for paragraph in paragraphs(&problem.puzzle)? {
            match rules.iter_mut().find(|(known, _)| *known == paragraph) {
                Some((_, numbers)) => memory::extend(numbers, [number])?,
                None => memory::extend(&mut rules, [(paragraph, vec![number])])?,
            }
        }
    }
    let qualified = rules.into_iter().map(|(rule, numbers)| {
        let key = match numbers.len() {
            count if count == problems.len() => return Ok(rule),
            1 => "play.in-one",
            _ => "play.in-some",
        };
        let arguments = [("rule", Argument::Text(rule)), ("numbers", ranges(&numbers))];
        problems[0].puzzle.words(key, arguments)
    });
    qualified.collect()
}

/// The rules of one puzzle, each once.
fn paragraphs(board: &Board) -> Result<Vec<String>> {
    let symbols = &board.symbols[..board.size];
    let has_digits = board.size <= 9 && SYMBOLS.starts_with(symbols);
    let houses = rules::houses(board.shape, (!has_digits).then_some(symbols));
    let arguments = vec![("houses", Argument::Message(houses))];
    let mut messages = vec![Message { key: "play.goal", arguments }];
    if !has_digits && !board.shape.can_rename_symbols() {
        let arguments = vec![("size", Argument::Number(board.size))];
        messages.push(Message { key: "play.values", arguments });
    }
    let marks = board.marks.map(|_| Constraint::PencilMarks { cells: vec![], digits: vec![] });
    // The solution is unique under the rules that were read, so the reader needs no others.
    let constraints = board.shape.constraints().iter().chain(&marks);
    for constraint in constraints.filter(|&constraint| *constraint != Constraint::UnreadRules) {
        let message = rules::constraint(constraint, board.size);
        messages.extend(message.filter(|message| !messages.contains(message)));
    }
    messages
        .iter()
        .map(|message| memory::string(board.language.display(message, symbols)))
        .collect()
}

/// Rising numbers, such as `1–4, 7 and 9`.
fn ranges(numbers: &[usize]) -> Argument {
    let range = |run: &[usize]| match *run {
        [first, .., last] => Argument::Text(format!("{first}–{last}")),
        _ => Argument::Number(run[0]),
    };
    Argument::List(Joiner::And, numbers.chunk_by(|one, next| one + 1 == *next).map(range).collect())
}
