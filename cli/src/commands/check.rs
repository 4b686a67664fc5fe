//! `check`.

use sudoku::document::{ConflictRecord, Outcome, Status};
use sudoku::logic::{Argument, Joiner, Message};
use sudoku::read::record::{Column, Record, Value};
use sudoku::read::{self, Puzzle};
use sudoku::shape::{self, Grade, SYMBOLS};
use sudoku::{Conflict, Error, Options, Rule};

use crate::columns::Named;
use crate::entry::{Entry, boards};
use crate::fault::Fault;
use crate::page::{Look, Page, view};

/// The results of nearly every row of a data set.
const ALL_IS_WELL: [Named; 2] =
    [(b"status", Value::Plain(b"proper")), (b"grade", Value::Plain(b"right"))];

pub fn check(entries: &[Entry], lists_all: bool, page: &mut Page, options: &Options) {
    let mut counts = shape::count_each(boards(entries), |_| 2, options);
    page.each(entries, |puzzle, page| {
        let (status, error) = match counts.next().expect("each board has a count") {
            Ok(1) => (Status::Proper, None),
            Ok(0) => (Status::NoSolution, Some(Error::NoSolution)),
            Ok(_) => (Status::SeveralSolutions, Some(Error::Multiple)),
            Err(clash @ Error::Conflict(_)) => (Status::Clash, Some(clash)),
            Err(error) => return Err(error.into()),
        };
        let graded = page.record().and_then(|record| grade_solutions(puzzle, record));
        let wrong = graded.as_ref().filter(|graded| error.is_none() && !graded.is_right());
        let status = if wrong.is_some() { Status::WrongSolution } else { status };
        match (&error, page.look, &graded) {
            (Some(Error::Conflict(_)), ..) => write_clash(puzzle, lists_all, page),
            (_, Look::Record, None) => page.outcome(puzzle, Outcome::Checked { status }),
            (None, Look::Record, Some(_)) if wrong.is_none() => page.results(puzzle, &ALL_IS_WELL),
            (_, Look::Record, Some(graded)) => {
                page.outcome(puzzle, Outcome::Graded { status, grade: graded.name().into() });
            }
            (_, Look::Line, _) => match wrong {
                Some(wrong) => page.line(format_args!("{status}: {}", wrong.name())),
                None => page.line(status),
            },
            _ => page.verdict(
                view(puzzle),
                status,
                page.language.term("verdict", &status.to_string()),
            ),
        }
        match error.map(Fault::from).or(wrong.map(Graded::fault)) {
            Some(_) if page.look.is_drawn() => page.chunk.tally.failed = true,
            Some(fault) => page.complain(&fault, puzzle.symbols.as_deref()),
            None => {}
        }
        Ok(())
    });
}

/// A solution that came with a puzzle.
struct Graded<'a> {
    record: Record<'a>,
    column: usize,
    grade: Result<Grade, Box<Fault>>,
}

impl Graded<'_> {
    fn name(&self) -> &'static str {
        self.grade.as_ref().map_or("unreadable", |grade| grade.name())
    }

    fn fault(&self) -> Fault {
        let fault = match &self.grade {
            Ok(Grade::Incomplete) => "is incomplete".into(),
            Ok(grade) => grade.to_string(),
            Err(fault) => format!("is unreadable: {}", fault.cause(None)),
        };
        let column = self.record.header().name(self.column);
        Fault::Unsuited(format!("the solution in \"{column}\" {fault}"))
    }

    fn is_right(&self) -> bool {
        matches!(self.grade, Ok(Grade::Right))
    }
}

/// The first solution in `record` that is not right, or else the last.
fn grade_solutions<'a>(puzzle: &Puzzle, record: Record<'a>) -> Option<Graded<'a>> {
    let header = record.header();
    let mut right = None;
    for column in (0..header.width()).filter(|&column| header.column(column) == Column::Solution) {
        match record
            .values()
            .nth(column)
            .and_then(|value| grade_text(puzzle, value.text().trim_ascii()))
        {
            Some(Ok(Grade::Right)) => right = Some(column),
            Some(grade) => return Some(Graded { record, column, grade }),
            None => {}
        }
    }
    right.map(|column| Graded { record, column, grade: Ok(Grade::Right) })
}

/// The grade of a solution, or of a list of them as `enumerate` writes it. A count or a flag has none.
fn grade_text(puzzle: &Puzzle, text: &[u8]) -> Option<Result<Grade, Box<Fault>>> {
    let board = &puzzle.board;
    let grade = |text: &[u8]| match &read::answer(text, board.shape(), puzzle.symbols.as_deref()) {
        Ok(answer) => shape::grade(board, answer.cells()).map_err(|error| Box::new(error.into())),
        Err(error) => Err(Box::new(error.clone().into())),
    };
    let first_item =
        text.strip_prefix(b"[\"").and_then(|rest| rest.split(|&byte| byte == b'"').next());
    if first_item.is_some_and(|item| item.len() == board.cells().len()) {
        let items = text.split(|byte| b"[\",] ".contains(byte)).filter(|item| !item.is_empty());
        let wrong = items.map(grade).find(|grade| !matches!(grade, Ok(Grade::Right)));
        return Some(wrong.unwrap_or(Ok(Grade::Right)));
    }
    (!is_count_or_flag(text)).then(|| grade(text))
}

fn is_count_or_flag(text: &[u8]) -> bool {
    let flags = ["true", "false", "yes", "no", "[]"];
    text.len() < 16
        && (text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+'))
            || flags.iter().any(|flag| text.eq_ignore_ascii_case(flag.as_bytes())))
}

/// A board flags the cells of every conflict, even where only the first is named.
fn write_clash(puzzle: &Puzzle, lists_all: bool, page: &mut Page) {
    let shape = puzzle.board.shape();
    let conflicts = puzzle.board.conflicts();
    let named = if lists_all { &conflicts[..] } else { &conflicts[..1] };
    let records =
        named.iter().map(|one| ConflictRecord::new(one, shape, puzzle.symbols.as_deref()));
    let records: Vec<_> = records.collect();
    if page.look == Look::Record {
        let first = records[0].clone();
        let conflicts = if lists_all { records } else { Vec::new() };
        return page.outcome(puzzle, Outcome::Clash { status: Status::Clash, first, conflicts });
    }
    let cause = records.into_iter().map(|record| record.cause).collect::<Vec<_>>().join("; ");
    let cells: Vec<_> =
        conflicts.iter().flat_map(Conflict::cells).map(|c| shape.index(c)).collect();
    let view = view(puzzle).flagging(&cells);
    let brief = format_args!("{}: {cause}", Status::Clash);
    if let Look::Svg | Look::Html = page.look {
        let clauses = Argument::List(Joiner::Clauses, named.iter().map(clause).collect());
        let message = Message { key: "verbatim", arguments: vec![("text", clauses)] };
        let symbols = puzzle.symbols.as_deref().unwrap_or(SYMBOLS);
        return page.verdict(view, brief, page.language.display(&message, symbols));
    }
    page.verdict(view, brief, &cause);
}

/// What a picture says of a conflict, in any language.
fn clause(conflict: &Conflict) -> Argument {
    let cells = conflict.cells().into_iter().map(Argument::Cell);
    let mut arguments = vec![("cells", Argument::List(Joiner::And, cells.collect()))];
    let key = match conflict.rule {
        Rule::House(house) => {
            arguments.extend([("digit", Argument::Digit(conflict.digit)), ("house", house.into())]);
            "verdict.repeat"
        }
        Rule::Constraint(name) => {
            arguments.push(("rule", Argument::Text(name.into())));
            "verdict.breach"
        }
    };
    Message { key, arguments }.into()
}
