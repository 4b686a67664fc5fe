//! What kind of line each line is, given those before it.

use super::cells::{whole_puzzle, wrong_length};
use super::error::Place;
use super::fields::{self, Field};
use super::frame::is_rule;
use super::header::Header;
use super::line::{Line, Span, contains, is_delimiter, is_quote, is_space, wording};
use super::names::announces_solution;
use super::nest::{self, Nest};
use super::plain::{self, Plain};
use super::reader::read_inner;
use super::results::Results;
use super::row::Row;
use super::rows::{Break, Lead, Rows};
use super::rules::Rules;
use super::saved::Section;
use super::{Cause, Outcome};

/// A longer rule is no part of a drawn grid, and is not kept.
const MOST_RULE: usize = 1000;

pub(super) struct Document {
    pub(super) results: Results,
    rows: Rows,
    nest: Nest,
    header: Option<Header>,
    /// The column of the last puzzle, if more followed it on its line.
    last_column: Option<usize>,
    /// What the last puzzle on one line wrote for a blank.
    usual_blank: u8,
    /// The title so far is a description, or heads a paragraph that goes on.
    keeps_title: bool,
}

impl Document {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            results: Results::new(rules),
            rows: Rows::default(),
            nest: Nest::default(),
            header: None,
            last_column: None,
            usual_blank: b'.',
            keeps_title: false,
        }
    }

    /// The grid on a plain line, unless the lines before have a say in how it reads.
    #[inline]
    pub(super) fn read_plain<'a>(&mut self, bytes: &'a [u8]) -> Option<Plain<'a>> {
        let lead = &self.rows.lead;
        if !self.results.rules.takes_plain_lines()
            || !self.rows.is_empty()
            || lead.strength != Break::None
            || self.nest.is_open()
            || !self.results.holds_nothing_back()
        {
            return None;
        }
        let (plain, column) = plain::line(bytes, self.header.as_ref())?;
        self.last_column = column;
        self.usual_blank = b'.';
        self.results.note(plain);
        Some(plain)
    }

    #[inline(never)]
    pub(super) fn read(&mut self, line: &Line) {
        let span = line.trim(line.all());
        let text = &line.text[span.clone()];
        if self.nest.is_open() {
            self.nest.close_unless_continued(line, &mut self.results);
        }
        if self.nest.is_open() {
            self.nest.read(line, span.start, &mut self.results);
        } else if line.text.iter().all(|&byte| byte == b' ') {
            self.read_other(line, span);
        } else if text.starts_with(b"#") || text.starts_with(b"//") || text.starts_with(b"<!--") {
            self.read_comment(line, span);
        } else if text.starts_with(b"error:") {
            let message = wording(line.original(line.trim(span.start + 6..span.end)));
            self.fail(line.at(span.start), Cause::Failed(message));
        } else if let Some(section) = self.results.game.section_of(text) {
            self.rows.lead = Lead { strength: Break::None, ..self.rows.end(&mut self.results) };
            if section == Section::Puzzle {
                self.results.close_game();
            }
            self.results.game.enter(section, line);
        } else if matches!(text, [b'<', .., b'>']) {
            self.read_markup(line, span);
        } else if !(self.results.game.takes_marks(line)
            || self.read_record(line)
            || self.read_plain_marks(line)
            || self.read_fields_and_lists(line, span.clone())
            || self.refuse_unsupported(line, span.clone())
            || self.read_cells(line))
        {
            self.read_other(line, span);
        }
    }

    #[inline(never)]
    pub(super) fn fail(&mut self, place: Place, cause: Cause) {
        self.nest.close_all(&mut self.results);
        self.push(Err(place.error(cause)), false);
    }

    #[inline(never)]
    pub(super) fn finish(&mut self) {
        self.nest.close_all(&mut self.results);
        self.rows.end(&mut self.results);
        self.results.finish();
    }

    /// Yields what one line held. The text above such a line is seldom its own title.
    #[inline(never)]
    fn push(&mut self, outcome: Outcome, is_solution: bool) {
        let mut lead = self.rows.end(&mut self.results);
        lead.title.take_if(|_| !self.results.game.is_open());
        lead.announces_solution |= is_solution;
        self.results.push_with(outcome, lead);
    }

    fn read_comment(&mut self, line: &Line, span: Span) {
        self.rows.add_break(Break::Rule, &mut self.results);
        let text = &line.text[span.clone()];
        self.rows.lead.diagonals |= text.starts_with(b"# diagonal:");
        if matches!(text, [b'#', b'D', next, ..] if !next.is_ascii_lowercase()) {
            self.rows.lead.title =
                Some(wording(line.original(line.trim(span.start + 2..span.end))));
            self.keeps_title = true;
        }
    }

    /// Each XML element stands for itself, so that a file on one line loses no puzzle.
    fn read_markup(&mut self, line: &Line, span: Span) {
        self.rows.add_break(Break::Title, &mut self.results);
        for element in line.words(span, |byte| byte == b'<') {
            if !self.refuse_unsupported(line, element.clone())
                && let Some(field) = self.deciding_field(line, element)
            {
                self.push(field.outcome, field.is_solution);
            }
        }
    }

    /// Reads the column that a header names, and says whether that decided the line.
    fn read_record(&mut self, line: &Line) -> bool {
        let Some(header) = &mut self.header else { return false };
        let Some(span) = header.puzzle_in(line) else { return false };
        let start = line.at(span.start);
        // A shorter field may be an id, or a cell of a grid under a title.
        let is_long = span.len() >= self.results.rules.side.map_or(16, |side| 16.min(side * side));
        if is_long
            && let Some(outcome) = read_inner(line.original(span), start, &self.results.rules)
        {
            header.is_proven = true;
            let is_full = outcome.as_ref().is_ok_and(|puzzle| puzzle.board.is_full());
            let shifted = Cause::Unclear("the columns of this line are not those of the header");
            let outcome = if is_full && header.is_shifted(line) {
                Err(start.error(shifted))
            } else {
                outcome
            };
            self.push(outcome, false);
            return true;
        }
        let (is_record, is_proven) = (header.is_record(line), header.is_proven);
        let is_missing = match self.deciding_field(line, line.all()) {
            Some(Field { outcome: Ok(puzzle), .. }) => {
                puzzle.board.is_full() && (is_proven || !is_long)
            }
            Some(_) => false,
            None => is_record,
        };
        if is_missing {
            self.fail(start, Cause::Missing);
        }
        is_missing
    }

    /// The short way for a line of pencil marks and nothing else.
    fn read_plain_marks(&mut self, line: &Line) -> bool {
        let rules = &self.results.rules;
        if rules.sides()[0] != 9 || rules.own_symbols {
            return false;
        }
        let Some(puzzle) = plain::marks(line.text, line.number) else { return false };
        (self.last_column, self.usual_blank) = (None, b'.');
        self.push(Ok(puzzle), false);
        true
    }

    /// Reads a puzzle in a field or in brackets, and says whether there was one.
    fn read_fields_and_lists(&mut self, line: &Line, span: Span) -> bool {
        let opening = nest::opening(line, span.clone());
        let mut field = self.deciding_field(line, span.start..opening.unwrap_or(span.end));
        if let (None, Some(opening)) = (&field, opening) {
            if self.read_lists(line, opening) {
                return true;
            }
            field = self.deciding_field(line, span.clone());
        }
        let Some(Field { span: field, mut outcome, is_solution }) = field else { return false };
        let column = fields::column_of(line, &field);
        let is_displaced =
            self.results.awaits_solution() && self.last_column.is_some_and(|last| last < column);
        if !is_solution
            && outcome.as_ref().is_ok_and(|puzzle| puzzle.board.is_full())
            && (is_displaced || fields::follows_remains(line, &field))
        {
            outcome = Err(line.at(span.start).error(Cause::Missing));
        } else {
            self.last_column = (field.end + 1 < span.end).then_some(column);
        }
        if outcome.is_err() && self.refuse_unsupported(line, span) {
            return true;
        }
        if outcome.is_ok() {
            let is_blank = |byte: &u8| matches!(byte, b'-' | b'_' | b'*');
            self.usual_blank = line.text[field].iter().copied().find(is_blank).unwrap_or(b'.');
        }
        self.push(outcome, is_solution);
        true
    }

    /// Says whether `span` is a puzzle in a form that we do not read.
    fn refuse_unsupported(&mut self, line: &Line, span: Span) -> bool {
        let is_hidden = self.results.rules.sides()[0] == 9
            && self.rows.is_empty()
            && fields::has_hidden_blanks(&line.text[span.clone()]);
        let hidden = is_hidden.then_some("a line whose blanks are spaces or '#'");
        let (start, form) = (line.at(span.start), fields::unsupported(line, span).or(hidden));
        form.map(|form| self.fail(start, Cause::Unsupported(form))).is_some()
    }

    fn deciding_field(&self, line: &Line, span: Span) -> Option<Field> {
        fields::deciding(line, span, self.usual_blank, &self.results.rules)
    }

    fn read_lists(&mut self, line: &Line, opening: usize) -> bool {
        // Rows that wait must come out first, but brackets may as well be around one more of them.
        if !self.rows.is_empty() {
            if !Nest::default().read(line, opening, &mut Results::new(self.results.rules.clone())) {
                return false;
            }
            self.rows.lead = Lead { strength: Break::Title, ..self.rows.end(&mut self.results) };
        }
        let announces =
            self.rows.lead.announces_solution || announces_solution(&line.text[..opening]);
        self.nest.lead = Lead { announces_solution: announces, ..Lead::default() };
        let is_lists = self.nest.read(line, opening, &mut self.results);
        if is_lists {
            self.rows.lead = Lead::default();
        }
        is_lists
    }

    /// Reads a line of nothing but cells, and says whether it was one.
    fn read_cells(&mut self, line: &Line) -> bool {
        let rules = &self.results.rules;
        let Some(row) = Row::of(line, rules) else { return false };
        let width = row.slots.len();
        if row.is_whole(rules) && !(width == 16 && self.rows.is_in_large_grid(rules)) {
            let outcome = whole_puzzle(&row.slots, rules);
            if outcome.is_err() && row.is_numbering() {
                return false;
            }
            self.push(outcome, announces_solution(&line.text[..row.start().offset]));
        } else if let Some(side) = rules.side
            && self.rows.is_empty()
            && row.bars == 0
            && row.length == width
            && width > side + side / 2
            && !row.is_stray(side, rules)
        {
            // Too long for a row: a puzzle that was cut short, which need not wait for more.
            self.fail(row.start(), wrong_length(width, rules));
        } else {
            self.rows.push(row, &mut self.results);
        }
        true
    }

    /// Reads an empty line, a rule, a header or a title.
    fn read_other(&mut self, line: &Line, span: Span) {
        let text = &line.text[span.clone()];
        if text.iter().all(|&byte| is_space(byte) || is_delimiter(byte) || is_quote(byte)) {
            self.keeps_title = false;
            self.rows.add_break(Break::EmptyLine, &mut self.results);
        } else if is_rule(text) {
            self.rows.add_break(Break::Rule, &mut self.results);
            self.rows.lead.rule = line.text[..span.end.min(MOST_RULE)].to_vec();
        } else {
            self.rows.add_break(Break::Title, &mut self.results);
            let header = Header::of(line).filter(|_| !contains(text, b"://"));
            let lead = &mut self.rows.lead;
            lead.announces_solution = header
                .is_none_or(|_| !text.iter().any(|&byte| is_delimiter(byte)))
                && announces_solution(text);
            if lead.title.is_none() || !self.keeps_title {
                let title = line.trim_by(span, |byte| is_space(byte) || is_delimiter(byte));
                lead.title = Some(wording(line.original(title)));
            }
            self.keeps_title = true;
            self.header = header.or(self.header);
        }
    }
}
