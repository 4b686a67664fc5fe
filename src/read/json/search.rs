//! Which values in a piece of JSON are puzzles, and what the others say about them.
//!
//! A place is here an offset in that JSON, and its line means nothing.

use std::ops::Range;

use serde_json::value::RawValue;

use super::fpuzzles;
use super::node::{Fields, Node, get, parsed, text_of};
use crate::memory::extend;
use crate::model::{Cause, MAX_SIZE, Result, Shape, TextError};
use crate::read::alphabet::Alphabet;
use crate::read::cells::{Content, MAX_TOKENS, MIN_NEAR_MISS, Token, flat_puzzle};
use crate::read::draft::Outcome;
use crate::read::grid::{Row, outcomes_of};
use crate::read::line::{Place, Scratch, printable};
use crate::read::names::{Role, role_of};
use crate::read::rules::Rules;
use crate::read::text::{MIN_TRIPLES, TRIPLES, read_inner};

/// Keys whose values are no puzzles, however much they look like one.
const FACTS: [&str; 7] = ["title", "name", "symbols", "charset", "box", "boxes", "regions"];

/// A list of more rows is no grid, and is cut here.
const MAX_ROWS: usize = 100;

type Stated = Result<(Rules, Alphabet), TextError>;

pub(super) struct Found {
    /// Where the value that it came of stands.
    pub offset: usize,
    pub outcome: Outcome,
    /// It is a list so far from a puzzle's size that it may hold other numbers.
    is_remote: bool,
}

impl Found {
    fn new(place: Place, outcome: Outcome) -> Self {
        Self { offset: place.offset, outcome, is_remote: false }
    }

    fn error(place: Place, cause: Cause) -> Self {
        Self::new(place, Err(place.error(cause)))
    }

    fn completes(&self, other: &Self) -> bool {
        matches!((&self.outcome, &other.outcome), (Ok(full), Ok(open)) if full.completes(&open.cells))
    }
}

/// What a value amounts to, for the list around it.
enum Item {
    Cell(Token),
    Row(Row),
    Puzzles(Vec<Found>),
}

pub(super) struct Search<'a> {
    pub json: &'a str,
    /// What comes before this was searched with an earlier part of a long value, and the brackets
    /// after it only close this part.
    pub fresh: Range<usize>,
}

impl Search<'_> {
    /// A row on its own is no puzzle. It is read again, as a line of a grid.
    pub fn puzzles(&self, value: &RawValue, alphabet: &Alphabet) -> Result<Vec<Found>> {
        Ok(if let Item::Puzzles(found) = self.item(value, alphabet)? { found } else { Vec::new() })
    }

    /// Whether all of `value` is in this part.
    fn has_all_of(&self, value: &RawValue) -> bool {
        let start = self.place_of(value).offset;
        self.fresh.start <= start && start + value.get().len() <= self.fresh.end
    }

    fn place_of(&self, value: &RawValue) -> Place {
        let offset = value.get().as_ptr().addr() - self.json.as_ptr().addr();
        Place { line: 0, offset: offset + usize::from(value.get().starts_with('"')) }
    }

    fn item(&self, value: &RawValue, alphabet: &Alphabet) -> Result<Item> {
        let place = self.place_of(value);
        Ok(match Node::of(value)? {
            Node::Scalar(text) => scalar(text.as_bytes(), place, alphabet)?,
            Node::List(values) => self.list(value, &values, alphabet)?,
            Node::Object(fields) => match self.object(value, &fields, alphabet)? {
                found if !found.is_empty() => Item::Puzzles(found),
                _ => Item::Cell(Token { place, content: fpuzzles::cell(&fields) }),
            },
        })
    }

    fn list(&self, list: &RawValue, values: &[&RawValue], alphabet: &Alphabet) -> Result<Item> {
        let mut cells = Vec::new();
        let mut rows = Vec::new();
        let mut found = Vec::new();
        for value in values {
            let mut puzzles = Vec::new();
            match self.item(value, alphabet)? {
                Item::Cell(cell) => cells.extend((cells.len() < MAX_TOKENS).then_some(cell)),
                Item::Row(row) if values.len() == 1 => return Ok(Item::Row(row)),
                Item::Row(row) => rows.push(row),
                Item::Puzzles(inner) => puzzles = inner,
            }
            if !puzzles.is_empty() || rows.len() == MAX_ROWS {
                extend(&mut found, grid(&std::mem::take(&mut rows), alphabet))?;
                extend(&mut found, puzzles)?;
            }
        }
        if !found.is_empty() || cells.len() < 4 * rows.len() {
            extend(&mut found, grid(&rows, alphabet))?;
            let is_pair = matches!(&found[..], [first, second] if second.completes(first));
            if is_pair && self.has_all_of(list) {
                found.pop();
            }
            return Ok(Item::Puzzles(found));
        }
        // A long word among cells is a damaged cell, which keeps its place in the count.
        cells
            .extend(rows.iter().map(|row| Token { place: row.start(), content: Content::Word(1) }));
        let foreign =
            cells.iter().filter(|cell| cell.content.foreign_length(MAX_SIZE, alphabet) > 0);
        if cells.len() < alphabet.sizes()[0].min(3) || 4 * foreign.count() > cells.len() {
            return Ok(Item::Puzzles(Vec::new()));
        }
        let row = Row::new(cells);
        if !row.is_whole(alphabet) {
            return Ok(Item::Row(row));
        }
        let found = Found::new(row.start(), flat_puzzle(&row.tokens, alphabet));
        Ok(Item::Puzzles(vec![Found { is_remote: is_remote(row.width, alphabet), ..found }]))
    }

    fn object(&self, object: &RawValue, fields: &Fields, outer: &Alphabet) -> Result<Vec<Found>> {
        let string = |key| get(fields, key).filter(|value| value.get().starts_with('"'));
        let shown = |value| printable(text_of(value).as_bytes());
        if let Some(message) = string("error").filter(|message| message.get() != "\"\"") {
            return Ok(vec![Found::error(self.place_of(message), Cause::Failed(shown(message)))]);
        }
        let place = self.place_of(object);
        let is_whole = self.has_all_of(object);
        let (rules, alphabet) = match self.rules(place, fields, outer) {
            Ok(stated) => stated,
            Err(error) => {
                let mut found = self.best(fields, is_whole, outer)?;
                // A killer has no givens, so its cages may be all that there is.
                if found.is_empty() && (place.offset == 0 || !is_whole) {
                    found.push(Found::error(
                        Place { offset: error.column - 1, ..place },
                        Cause::Missing,
                    ));
                }
                found.iter_mut().for_each(|one| one.outcome = Err(error.clone()));
                return Ok(found);
            }
        };
        let mut found = self.best(fields, is_whole, &alphabet)?;
        let title = string("title").or(string("name")).filter(|_| is_whole && found.len() == 1);
        for Found { outcome, .. } in &mut found {
            let Ok(draft) = outcome else { continue };
            draft.title = draft.title.take().or(title.map(shown));
            if let Err(cause) = draft.rules.merge(&rules) {
                *outcome = Err(draft.place.error(cause));
            }
        }
        Ok(found)
    }

    /// The rules that the object at `place` states, and `outer` with its size and symbols.
    fn rules(&self, place: Place, fields: &Fields, outer: &Alphabet) -> Stated {
        let mut rules = Rules::default();
        let mut keys = &fields[..];
        if let Some(own) = fpuzzles::rules(fields) {
            rules = own.map_err(|cause| place.error(cause))?;
            keys = &[];
        }
        for (key, value) in keys.iter().filter(|(key, _)| Rules::may_be_under(key)) {
            let at = self.place_of(value);
            let before = rules.clone();
            rules.add(key, &parsed(value)).map_err(|cause| at.error(cause))?;
            if place.offset < self.fresh.start && self.fresh.contains(&at.offset) && rules != before
            {
                return Err(
                    at.error(Cause::Unclear("in so long a list, the rules must come first"))
                );
            }
        }
        let size = rules.regions.as_ref().map(Shape::size);
        let mut alphabet = outer.clone();
        alphabet.size = size.or(outer.size);
        let symbols = get(fields, "symbols").or(get(fields, "charset"));
        if let Some(symbols) = symbols.filter(|value| value.get() != "null") {
            let letters = text_of(symbols).replace(['[', ']', ',', '"'], "");
            let unfit = Cause::Unclear("these symbols are not one letter or digit for each value");
            let own = Alphabet::new(size, Some(&letters));
            alphabet = own.map_err(|_| self.place_of(symbols).error(unfit))?;
            rules.symbols.clone_from(&alphabet.symbols);
        }
        Ok((rules, alphabet))
    }

    /// The puzzles under the keys with the best claim.
    fn best(&self, fields: &Fields, is_whole: bool, alphabet: &Alphabet) -> Result<Vec<Found>> {
        let under = |role| {
            let has_role =
                move |key: &str| role_of(key.as_bytes()) == role && !FACTS.contains(&key);
            fields.iter().filter(move |(key, _)| has_role(key)).map(|&(_, value)| value)
        };
        for role in [Role::Puzzle, Role::Grid, Role::Unknown] {
            let mut found = Vec::new();
            for value in under(role) {
                extend(&mut found, self.value(value, role, alphabet)?)?;
            }
            if role != Role::Puzzle && found.iter().any(|one| !one.is_remote) {
                found.retain(|one| !one.is_remote);
            }
            match &found[..] {
                [] => continue,
                [first, second] if second.completes(first) => found.truncate(1),
                [first, second] if first.completes(second) => drop(found.remove(0)),
                _ => {}
            }
            return Ok(found);
        }

        // A solution never stands in for a puzzle that is there, but cannot be read.
        let is_id = |value: &&RawValue| value.get().bytes().all(|byte| byte.is_ascii_digit());
        let is_large = |value: &&RawValue| value.get().matches(',').count() >= 16;
        let named = under(Role::Puzzle).find(|value| !is_id(value));
        let unread = under(Role::Grid).chain(under(Role::Unknown).filter(is_large)).next();
        let solution =
            under(Role::Solution).next().map(|v| self.value(v, Role::Solution, alphabet));
        let solution = solution.transpose()?.filter(|found| found.len() == 1);
        Ok(match named.or(unread.filter(|_| solution.is_some())) {
            _ if !is_whole => Vec::new(),
            Some(value) => vec![Found::error(self.place_of(value), Cause::Missing)],
            None => solution.unwrap_or_default(),
        })
    }

    /// The puzzles in the value of a key that has this role.
    fn value(&self, value: &RawValue, role: Role, alphabet: &Alphabet) -> Result<Vec<Found>> {
        let place = self.place_of(value);
        let outcome = match value.get().as_bytes() {
            [b'"', text @ ..] if role == Role::Unknown && text.len() <= MIN_NEAR_MISS => None,
            [b'"', ..] => read_inner(text_of(value).as_bytes(), place, alphabet),
            _ => match self.item(value, alphabet)? {
                Item::Puzzles(found) => return Ok(found),
                // A short list counts only if it is named as the puzzle.
                Item::Row(row) if role == Role::Puzzle => Some(flat_puzzle(&row.tokens, alphabet)),
                Item::Cell(_) | Item::Row(_) => None,
            },
        };
        Ok(Vec::from_iter(outcome.map(|outcome| Found::new(place, outcome))))
    }
}

/// Where the last field of `object` ends that states a rule or symbols.
pub(super) fn end_of_rules(object: &[u8]) -> Result<Option<usize>> {
    let node = serde_json::from_slice(object).ok().map(Node::of).transpose()?;
    let Some(Node::Object(fields)) = node else { return Ok(None) };
    let last = fields.iter().rfind(|(key, _)| Rules::may_be_under(key) || FACTS.contains(&&**key));
    let end = |value: &RawValue| value.get().as_bytes().as_ptr_range().end.addr();
    Ok(last.map(|(_, value)| end(value) - object.as_ptr().addr()))
}

/// A string or a number in a list: a cell, a row or a whole puzzle.
fn scalar(text: &[u8], place: Place, alphabet: &Alphabet) -> Result<Item> {
    let mut scratch = Scratch::default();
    let line = scratch.line(place, text)?;
    let content = match Content::of(line.text.trim_ascii()) {
        Content::Empty => Content::BLANK,
        // A number in a list is a number, and no pencil marks.
        Content::Digits { number, .. } => Content::Digits { number, candidates: None },
        content => content,
    };
    if text.len() >= 4 && matches!(content, Content::Word(_) | Content::Digits { .. }) {
        let may_be_row = text.len() < 80 || text.contains(&b' ');
        match may_be_row.then(|| Row::of(&line, alphabet)).flatten() {
            Some(row) if !row.is_whole(alphabet) => return Ok(Item::Row(row)),
            _ if text.len() < 16 => {}
            _ => {
                let found =
                    read_inner(text, place, alphabet).map(|outcome| Found::new(place, outcome));
                return Ok(Item::Puzzles(Vec::from_iter(found)));
            }
        }
    }
    Ok(Item::Cell(Token { place, content }))
}

/// The grid that the rows of a list make.
fn grid(rows: &[Row], alphabet: &Alphabet) -> Vec<Found> {
    let is_triples = alphabet.sizes()[0] > 3 && rows.iter().all(|row| row.width == 3);
    if is_triples && rows.len() >= MIN_TRIPLES {
        return vec![Found { is_remote: true, ..Found::error(rows[0].start(), TRIPLES) }];
    }
    // An id or a date beside a puzzle is no grid of one row.
    if is_triples
        || rows.len() < alphabet.sizes()[0].min(3) && rows.iter().all(|row| row.width != 16)
    {
        return Vec::new();
    }
    let is_remote = is_remote(rows.iter().map(|row| row.width).sum(), alphabet);
    let found = |outcome: Outcome| match &outcome {
        Ok(draft) => Found::new(draft.place, outcome),
        Err(_) => Found { is_remote, ..Found::new(rows[0].start(), outcome) },
    };
    outcomes_of(rows, alphabet).into_iter().map(found).collect()
}

/// Whether this many cells are more than a row away from any board.
fn is_remote(cells: usize, alphabet: &Alphabet) -> bool {
    alphabet.sizes().iter().all(|&size| cells.abs_diff(size * size) > size)
}
