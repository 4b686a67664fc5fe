//! Puzzles as lines and grids, with the titles, comments and sections around them.

use super::alphabet::Alphabet;
use super::bytes::{DELIMITERS, count, is_border, is_delimiter, is_quote, is_space};
use super::cells::{flat_puzzle, wrong_length};
use super::draft::{Draft, Outcome, is_full};
use super::fields::{self, Field};
use super::game::{Move, Section};
use super::grid::{Break, Grids, Row};
use super::line::{Line, Place, Scratch, Span, printable};
use super::link::{is_in_link, link_rules};
use super::names::{announces_solution, has_solution_column};
use super::plain::{self, Plain};
use super::record::recorder::Recorder;
use super::results::{Caption, Results};
use super::rules::{Rules, constraint_of, switch};
use super::spreadsheet::{is_spreadsheet_error, starts_with_hash_value};
use super::variants::{self, Pending};
use super::{hodoku, unsupported};
use crate::model::{Cause, Constraint};

/// No proper puzzle has fewer givens, so this many lines of three digits are a list of them.
pub(super) const MIN_TRIPLES: usize = 17;

/// As the grid style writes it.
const PLAIN_BORDER: &[u8] = b"+-------+-------+-------+";

/// A longer string or field, such as a picture, is no puzzle.
const MAX_INNER_BYTES: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Text {
    grids: Grids,
    /// The column of the last puzzle, if more followed it on its line.
    last_column: Option<usize>,
    /// The title so far is a description, or heads a paragraph that goes on.
    keeps_title: bool,
    /// The last title is a header that names a solution's column, and none for the puzzle.
    pub names_only_solution: bool,
    /// How many lines of three digits have come in a run.
    triples: usize,
    pending: Option<Box<Pending>>,
    /// `None` unless records are kept.
    pub recorder: Option<Box<Recorder>>,
}

/// The puzzle in a string or a field that stands at `start`, unless it holds nothing like one.
pub(super) fn read_inner(bytes: &[u8], start: Place, alphabet: &Alphabet) -> Option<Outcome> {
    if let Some(plain) = Plain::of(bytes).filter(|_| alphabet.is_nine_digits()) {
        return Some(Ok(Draft::new(start, plain.grid().cells().to_vec())));
    }
    let mut results = Results::new(alphabet.clone());
    let mut text = Text::default();
    let mut scratch = Scratch::default();
    let mut place = start;
    for line in bytes.split(|&byte| byte == b'\n').filter(|_| bytes.len() <= MAX_INNER_BYTES) {
        let folded = scratch.line(place, line.strip_suffix(b"\r").unwrap_or(line)).ok()?;
        if !text.read_pending(&folded, &mut results) && !text.read_note(&folded, &mut results) {
            text.read(&folded, &mut results);
        }
        place.offset += line.len() + 1;
    }
    text.finish(&mut results);
    let first = results.pop()?;
    Some(match results.pop() {
        Some(second) if first.is_ok() => {
            second.and_then(|next| Err(next.place.error(Cause::SecondPuzzle)))
        }
        _ => first,
    })
}

impl Text {
    /// Whether the lines so far do not affect how a plain line reads.
    #[inline]
    pub fn is_between_puzzles(&self) -> bool {
        self.grids.is_idle() && self.pending.is_none()
    }

    pub fn has_begun_grid(&self) -> bool {
        self.grids.has_rows()
    }

    /// Notes the column of a puzzle that the fast path has read.
    #[inline]
    pub fn note(&mut self, column: Option<usize>) {
        self.last_column = column;
    }

    /// Reads `line` as a part of a puzzle above it, and says whether it was one.
    pub fn read_pending(&mut self, line: &Line, results: &mut Results) -> bool {
        let Some(pending) = &mut self.pending else { return false };
        if pending.passes_over(line) {
            return false;
        }
        let is_taken = pending.take(line, results);
        if !is_taken {
            self.end_pending(results);
        }
        is_taken
    }

    fn end_pending(&mut self, results: &mut Results) {
        if let Some(pending) = self.pending.take() {
            pending.finish(results);
        }
    }

    /// Reads a plain row, border or line of pencil marks, and says whether `line` was one of them.
    pub fn read_plain(&mut self, line: &Line, results: &mut Results) -> bool {
        if !results.alphabet.is_nine_digits() {
            return false;
        } else if let Some(row) = Row::of_plain(line) {
            self.grids.push(row, results);
        } else if line.text == PLAIN_BORDER {
            self.grids.add_border(line.text, results);
        } else if let Some(marks) = plain::marks(line.text) {
            self.note(None);
            self.push(Ok(Draft::of_candidates(line.at(0), marks)), false, results);
        } else {
            return false;
        }
        self.triples = 0;
        true
    }

    /// Reads a comment, an earlier command's error, or a part of a saved game, if `line` is one.
    pub fn read_note(&mut self, line: &Line, results: &mut Results) -> bool {
        let span = line.trim(line.all());
        let text = &line.text[span.clone()];
        let start = line.at(span.start);
        let after = |prefix: &str| line.original(line.trim(span.start + prefix.len()..span.end));
        if text.starts_with(b"#") && !starts_with_hash_value(text)
            || text.starts_with(b"//")
            || text.starts_with(b"<!--")
        {
            self.grids.add_break(Break::Border, results);
            let is_off = |value: &[u8]| {
                !value.is_empty() && switch(&String::from_utf8_lossy(value).into()) == Some(false)
            };
            if text.starts_with(b"# diagonal:") && !is_off(after("# diagonal:")) {
                self.state(start, |rules| rules.push(Constraint::Diagonals));
            } else if text.starts_with(b"# constraint:") {
                let stated = String::from_utf8_lossy(after("# constraint:"));
                self.state(start, |rules| rules.push(constraint_of(&stated)?));
            } else if text.starts_with(b"# regions (? is none):") {
                let map = String::from_utf8_lossy(after("# regions (? is none):"));
                self.state(start, |rules| rules.set_map(&map));
            } else if matches!(text, [b'#', b'D', next, ..] if !next.is_ascii_lowercase()) {
                self.grids.above.caption.title = Some(printable(after("#D")));
                self.keeps_title = true;
            }
        } else if text.starts_with(b"error:") {
            self.fail(start, Cause::Failed(printable(after("error:"))), results);
        } else if let Some(section) = results.game.section_of(text) {
            self.grids.above.caption = self.grids.end(results);
            if section == Section::Puzzle {
                results.flush();
            }
            results.game.enter(section, start);
        } else if let Some(played) = Move::of(text) {
            self.grids.add_break(Break::Title, results);
            if results.game.is_open() {
                results.game.play(played, start);
            } else if std::mem::take(&mut self.grids.has_just_yielded) {
                let cause = Cause::Unsupported("moves under a grid with no *---* frame");
                self.fail(start, cause, results);
            }
        } else {
            return results.game.takes_marks(line);
        }
        true
    }

    /// Keeps what `add` states for the next puzzle.
    fn state(&mut self, place: Place, add: impl FnOnce(&mut Rules) -> Result<(), Cause>) {
        let caption = &mut self.grids.above.caption;
        let stated = caption.rules.get_or_insert_with(|| Box::new(Ok(Rules::default())));
        if let Ok(rules) = &mut **stated
            && let Err(cause) = add(rules)
        {
            **stated = Err(place.error(cause));
        }
    }

    /// Reads any other line, and says whether it was a title.
    pub fn read(&mut self, line: &Line, results: &mut Results) -> bool {
        let span = line.trim(line.all());
        let text = &line.text[span.clone()];
        let words = line.words(span.clone(), |byte| byte == b' ' || is_delimiter(byte));
        let is_triple = text.len() < 9
            && results.alphabet.is_nine_digits()
            && words.map(|word| word.len()).eq([1; 3]);
        self.triples = if is_triple { self.triples + 1 } else { 0 };
        if self.triples == MIN_TRIPLES {
            let first = line.at(0).line.saturating_sub(MIN_TRIPLES as u64 - 1).max(1);
            let cause = Cause::Unsupported("a list of row, column and digit triples");
            self.fail(Place::start_of(first), cause, results);
        } else if variants::starts_iss(text) {
            self.pending = Some(Box::new(Pending::of_iss(self.take_caption(results))));
            self.read_pending(line, results);
        } else if let [b'<', .., b'>'] = text {
            // Each XML element stands for itself, so that a file on one line loses no puzzle.
            self.grids.add_break(Break::Title, results);
            for element in line.words(span, |byte| byte == b'<') {
                self.read_fields(line, element, results);
            }
        } else if let Some(outcome) = hodoku::read(line, span.clone(), &results.alphabet) {
            self.push(outcome, false, results);
        } else if !self.read_fields(line, span.clone(), results) && !self.read_cells(line, results)
        {
            return self.read_filler(line, span, results);
        }
        false
    }

    /// Reads a puzzle among the fields of `span`, and says whether there was one.
    fn read_fields(&mut self, line: &Line, span: Span, results: &mut Results) -> bool {
        let text = &line.text[span.clone()];
        let start = line.at(span.start);
        let field = fields::first(line, span.clone(), &results.alphabet);
        if let Some(found) = variants::detect(line, span.clone(), field.as_ref()) {
            match found.may_go_on {
                true => {
                    let caption = self.take_caption(results);
                    self.pending = Some(Box::new(Pending::of_wrapped(&found, line, caption)));
                }
                false => self.push(found.outcome, false, results),
            }
            return true;
        }
        if field.as_ref().is_none_or(|field| field.outcome.is_err()) {
            let may_hide_blanks = results.alphabet.sizes()[0] == 9 && !self.grids.has_rows();
            let hidden = Cause::Unsupported("a line whose blanks are spaces or '#'");
            let cause = unsupported::refusal(line, span.clone())
                .or((may_hide_blanks && unsupported::has_hidden_blanks(text)).then_some(hidden))
                .or((field.is_none() && is_spreadsheet_error(text)).then_some(Cause::Missing));
            if let Some(cause) = cause {
                if cause == Cause::Missing {
                    self.note_record(line, None);
                }
                self.fail(start, cause, results);
                return true;
            }
        }
        let Some(Field { span: cells, outcome, is_solution }) = field else { return false };

        // A full grid is only a solution if it follows the remains of a puzzle, or stands further
        // right than the puzzles above it.
        let is_xml = line.text.trim_ascii().starts_with(b"<");
        let before = &line.text[if is_xml { span.start } else { 0 }..cells.start];
        let column = count(before, |byte| is_delimiter(byte) || byte == b':');
        let has_lost_its_puzzle = || {
            results.awaits_solution() && self.last_column.is_some_and(|last| last < column)
                || before.windows(2).filter(|pair| pair == b"..").count() >= 3
                || matches!(before, [b',' | b';', ..] | [b'"', b'"', b',', ..])
                || is_spreadsheet_error(before)
        };
        let is_in_table = self.names_only_solution && text.iter().any(|b| DELIMITERS.contains(b));
        if !is_solution && is_full(&outcome) && (is_in_table || has_lost_its_puzzle()) {
            let reason = "the header names a solution but no puzzle: name a column \"puzzle\"";
            let cause = if is_in_table { Cause::Unclear(reason) } else { Cause::Missing };
            self.note_record(line, None);
            self.fail(start, cause, results);
            return true;
        }
        self.last_column = (cells.end + 1 < span.end).then_some(column);
        if outcome.is_ok() {
            let is_blank = |byte: &u8| matches!(byte, b'-' | b'_' | b'*');
            results.alphabet.usual_blank =
                line.text[cells.clone()].iter().copied().find(is_blank).unwrap_or(b'.');
        }
        // The other parts of a link or of XML are no data.
        if !is_xml && !is_in_link(before) {
            self.note_record(line, Some(cells.clone()));
        }
        let rules = link_rules(line, span, &cells).map_err(|cause| start.error(cause));
        let outcome = rules.and_then(|rules| Ok(Draft { rules, ..outcome? }));
        self.push(outcome, is_solution, results);
        true
    }

    /// Keeps `line` as the record of the next outcome, whose `puzzle` stands there.
    fn note_record(&mut self, line: &Line, puzzle: Option<Span>) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_line(line.as_written(), puzzle.map(|span| line.written_span(span)));
        }
    }

    /// Reads a line of nothing but cells, and says whether it was one.
    fn read_cells(&mut self, line: &Line, results: &mut Results) -> bool {
        let alphabet = &results.alphabet;
        let Some(row) = Row::of(line, alphabet) else { return false };
        if row.is_whole(alphabet) && !(row.width == 16 && self.grids.is_in_16x16(alphabet)) {
            let outcome = flat_puzzle(&row.tokens, alphabet);
            if outcome.is_err() && row.is_header_of_cells() {
                return false;
            }
            let label = &line.text[..row.start().offset - line.at(0).offset];
            self.push(outcome, announces_solution(label), results);
        } else if !self.grids.has_rows() && row.is_cut_puzzle(alphabet) {
            self.fail(row.start(), wrong_length(row.width, alphabet), results);
        } else {
            self.grids.push(row, results);
        }
        true
    }

    /// Reads an empty line, a border or a title, and says whether it was a title.
    fn read_filler(&mut self, line: &Line, span: Span, results: &mut Results) -> bool {
        let text = &line.text[span.clone()];
        if text.iter().all(|&byte| is_space(byte) || is_delimiter(byte) || is_quote(byte)) {
            self.keeps_title = false;
            self.grids.add_break(Break::EmptyLine, results);
            return false;
        }
        if is_border(text) {
            self.grids.add_border(text, results);
            return false;
        }
        self.grids.add_break(Break::Title, results);
        self.grids.has_just_yielded = false;
        let caption = &mut self.grids.above.caption;
        caption.announces_solution = announces_solution(text);
        self.names_only_solution = caption.announces_solution && has_solution_column(text);
        if caption.title.is_none() || !self.keeps_title {
            let title = line.trim_by(span, |byte| is_space(byte) || is_delimiter(byte));
            caption.title = Some(printable(line.original(title)));
        }
        self.keeps_title = true;
        if let Some(recorder) = &mut self.recorder {
            recorder.note_title(line.as_written());
        }
        true
    }

    /// Notes that the last title was a header, whose `solution` names only one of its columns.
    pub fn note_header(&mut self) {
        self.grids.above.caption.announces_solution = false;
        self.names_only_solution = false;
    }

    /// Yields all that came before a puzzle that is no grid of rows, and returns what that says of
    /// it. The text above it is seldom its own title.
    fn take_caption(&mut self, results: &mut Results) -> Caption {
        self.end_pending(results);
        let mut caption = self.grids.end(results);
        caption.title.take_if(|_| !results.game.awaits_grid());
        caption.is_game = false;
        caption
    }

    /// Yields a puzzle that is no grid of rows.
    pub fn push(&mut self, outcome: Outcome, is_solution: bool, results: &mut Results) {
        let mut caption = self.take_caption(results);
        caption.announces_solution |= is_solution;
        caption.record = self.recorder.as_mut().and_then(|recorder| recorder.current.take());
        results.push(outcome, caption);
    }

    pub fn fail(&mut self, place: Place, cause: Cause, results: &mut Results) {
        self.push(Err(place.error(cause)), false, results);
    }

    pub fn finish(&mut self, results: &mut Results) {
        self.end_pending(results);
        self.grids.end(results);
        results.flush();
    }
}
