//! Which values in a piece of JSON are puzzles, and what the others say about them.
//!
//! A place is here an offset in that JSON, and its line means nothing.

use serde_json::value::RawValue;

use super::fpuzzles;
use super::node::{Fields, Node, get, parsed, text_of};
use crate::model::{Cause, MAX_SIZE, Shape};
use crate::read::alphabet::Alphabet;
use crate::read::cells::{Content, MAX_TOKENS, MIN_NEAR_MISS, Token, flat_puzzle};
use crate::read::draft::Outcome;
use crate::read::grid::{Row, outcomes_of};
use crate::read::line::{Place, Scratch, count, printable};
use crate::read::names::{Role, role_of};
use crate::read::rules::Rules;
use crate::read::text::{MIN_TRIPLES, TRIPLES, read_inner};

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
    /// What comes before this offset was searched already, with an earlier part of a long value.
    pub fresh: usize,
    /// More of the value is to come.
    pub is_partial: bool,
}

impl Search<'_> {
    pub fn puzzles(&self, value: &RawValue, alphabet: &Alphabet) -> Vec<Found> {
        match self.item(value, alphabet) {
            Item::Puzzles(found) => found,
            // A row on its own is read again, as a line of a grid.
            Item::Cell(_) | Item::Row(_) => Vec::new(),
        }
    }

    fn place_of(&self, value: &RawValue) -> Place {
        let offset = value.get().as_ptr().addr() - self.json.as_ptr().addr();
        Place { line: 0, offset: offset + usize::from(value.get().starts_with('"')) }
    }

    fn item(&self, value: &RawValue, alphabet: &Alphabet) -> Item {
        let place = self.place_of(value);
        match Node::of(value) {
            Node::Scalar(text) => scalar(text.as_bytes(), place, alphabet),
            Node::List(values) => self.list(&values, place, alphabet),
            Node::Object(fields) => match self.object(&fields, place, alphabet) {
                found if found.is_empty() => {
                    Item::Cell(Token { place, content: fpuzzles::cell(&fields) })
                }
                found => Item::Puzzles(found),
            },
        }
    }

    fn list(&self, values: &[&RawValue], place: Place, alphabet: &Alphabet) -> Item {
        let mut cells = Vec::new();
        let mut rows = Vec::new();
        let mut found = Vec::new();
        for value in values {
            match self.item(value, alphabet) {
                Item::Cell(cell) => cells.extend((cells.len() < MAX_TOKENS).then_some(cell)),
                Item::Row(row) => rows.push(row),
                Item::Puzzles(puzzles) if puzzles.is_empty() => {}
                Item::Puzzles(puzzles) => {
                    found.extend(grid(&std::mem::take(&mut rows), alphabet));
                    found.extend(puzzles);
                }
            }
        }
        if values.len() == 1
            && let Some(row) = rows.pop()
        {
            return Item::Row(row);
        }
        if !found.is_empty() || cells.len() < 4 * rows.len() {
            found.extend(grid(&rows, alphabet));
            if matches!(&found[..], [first, second] if second.completes(first))
                && place.offset >= self.fresh
            {
                found.pop();
            }
            return Item::Puzzles(found);
        }
        // A long word among cells is a damaged cell, which keeps its place in the count.
        cells
            .extend(rows.iter().map(|row| Token { place: row.start(), content: Content::Word(1) }));
        let foreign =
            cells.iter().filter(|cell| cell.content.foreign_length(MAX_SIZE, alphabet) > 0);
        if cells.len() < alphabet.sizes()[0].min(3) || 4 * foreign.count() > cells.len() {
            return Item::Puzzles(Vec::new());
        }
        let row = Row::new(cells);
        if !row.is_whole(alphabet) {
            return Item::Row(row);
        }
        let found = Found::new(row.start(), flat_puzzle(&row.tokens, alphabet));
        Item::Puzzles(vec![Found { is_remote: is_remote(row.width, alphabet), ..found }])
    }

    fn object(&self, fields: &Fields, place: Place, alphabet: &Alphabet) -> Vec<Found> {
        let string = |key| get(fields, key).filter(|value| value.get().starts_with('"'));
        if let Some(message) = string("error").filter(|message| message.get() != "\"\"") {
            let cause = Cause::Failed(printable(text_of(message).as_bytes()));
            return vec![Found::error(self.place_of(message), cause)];
        }
        let stated = self.rules(fields, place, alphabet);
        let mut found = self.best(fields, place, stated.as_ref().map_or(alphabet, |(_, own)| own));
        let title = string("title").or(string("name")).filter(|_| {
            found.len() == 1 && !self.is_partial && self.fresh == 0
                || found.len() == 1 && place.offset >= self.fresh
        });
        for Found { outcome, .. } in &mut found {
            match (&stated, &mut *outcome) {
                (Err((place, cause)), _) => *outcome = Err(place.error(cause.clone())),
                (Ok((rules, _)), Ok(draft)) => {
                    draft.title = draft
                        .title
                        .take()
                        .or(title.map(|title| printable(text_of(title).as_bytes())));
                    if let Err(cause) = draft.rules.merge(rules) {
                        *outcome = Err(draft.place.error(cause));
                    }
                }
                (Ok(_), Err(_)) => {}
            }
        }
        // A killer has no givens, so its cages may be all that there is.
        if let (Err((key, cause)), [], 0) = (stated, &found[..], place.offset) {
            found.push(Found::error(key, cause));
        }
        found
    }

    /// The rules that an object states, and `outer` with its size and symbols.
    fn rules(
        &self,
        fields: &Fields,
        place: Place,
        outer: &Alphabet,
    ) -> Result<(Rules, Alphabet), (Place, Cause)> {
        let own_form = fpuzzles::rules(fields).transpose().map_err(|cause| (place, cause))?;
        let keys = fields
            .iter()
            .filter(|(key, _)| own_form.is_none() && Rules::may_be_under(&text_of(key)));
        let mut rules = own_form.clone().unwrap_or_default();
        for (key, value) in keys {
            let at = self.place_of(key);
            let before = (rules.constraints.len(), rules.regions.is_some());
            rules.add(&text_of(key), &parsed(value)).map_err(|cause| (at, cause))?;
            let is_late = place.offset < self.fresh && self.fresh <= at.offset;
            if is_late && before != (rules.constraints.len(), rules.regions.is_some()) {
                return Err((at, Cause::Unclear("in so long a list, the rules must come first")));
            }
        }
        let size = rules.regions.as_ref().map(Shape::size);
        let mut alphabet = outer.clone();
        alphabet.size = size.or(outer.size);
        if let Some(symbols) =
            get(fields, "symbols").or(get(fields, "charset")).filter(|value| value.get() != "null")
        {
            let letters = text_of(symbols).replace(['[', ']', ',', '"'], "");
            let unfit = Cause::Unclear("these symbols are not one letter or digit for each value");
            alphabet =
                Alphabet::new(size, Some(&letters)).map_err(|_| (self.place_of(symbols), unfit))?;
            rules.symbols.clone_from(&alphabet.symbols);
        }
        Ok((rules, alphabet))
    }

    /// The puzzles under the keys with the best claim.
    fn best(&self, fields: &Fields, place: Place, alphabet: &Alphabet) -> Vec<Found> {
        let roles: Vec<_> = fields.iter().map(|(key, _)| role_of_key(&text_of(key))).collect();
        let under = |role| {
            let fields = fields.iter().zip(&roles).filter(move |(_, own)| **own == Some(role));
            fields.map(|(&(_, value), _)| value)
        };
        for role in [Role::Puzzle, Role::Grid, Role::Unknown] {
            let mut found: Vec<_> =
                under(role).flat_map(|value| self.value(value, role, alphabet)).collect();
            if role != Role::Puzzle && found.iter().any(|one| !one.is_remote) {
                found.retain(|one| !one.is_remote);
            }
            match &found[..] {
                [] => continue,
                [first, second] if second.completes(first) => found.truncate(1),
                [first, second] if first.completes(second) => drop(found.remove(0)),
                _ => {}
            }
            return found;
        }

        // A solution never stands in for a puzzle that is there, but cannot be read.
        let is_count = |value: &&RawValue| value.get().bytes().all(|byte| byte.is_ascii_digit());
        if let Some(value) = under(Role::Puzzle)
            .find(|value| !is_count(value))
            .filter(|_| !self.is_partial && self.fresh == 0 || place.offset >= self.fresh)
        {
            return vec![Found::error(self.place_of(value), Cause::Missing)];
        }
        let is_large = |value: &&RawValue| count(value.get().as_bytes(), |byte| byte == b',') >= 16;
        let unread = under(Role::Grid).chain(under(Role::Unknown).filter(is_large)).next();
        let solutions =
            under(Role::Solution).map(|value| self.value(value, Role::Solution, alphabet));
        let mut solutions = solutions
            .filter(|found| found.len() == 1 && place.offset >= self.fresh && !self.is_partial);
        match (solutions.next(), unread) {
            (Some(_), Some(value)) => vec![Found::error(self.place_of(value), Cause::Missing)],
            (solution, _) => solution.unwrap_or_default(),
        }
    }

    /// The puzzles in the value of a key that has this role.
    fn value(&self, value: &RawValue, role: Role, alphabet: &Alphabet) -> Vec<Found> {
        let place = self.place_of(value);
        let is_string = value.get().starts_with('"');
        if is_string {
            let text = text_of(value);
            let outcome = (role != Role::Unknown || text.len() >= MIN_NEAR_MISS)
                .then(|| read_inner(text.as_bytes(), place, alphabet));
            return Vec::from_iter(outcome.flatten().map(|outcome| Found::new(place, outcome)));
        }
        match self.item(value, alphabet) {
            Item::Puzzles(found) => found,
            // A short list counts only if it is named as the puzzle.
            Item::Row(row) if role == Role::Puzzle => {
                vec![Found::new(place, flat_puzzle(&row.tokens, alphabet))]
            }
            Item::Cell(_) | Item::Row(_) => Vec::new(),
        }
    }
}

/// The role of a key, unless its value is something other than a grid.
fn role_of_key(key: &str) -> Option<Role> {
    let is_other =
        matches!(key, "title" | "name" | "symbols" | "charset" | "box" | "boxes" | "regions");
    (!is_other).then(|| role_of(key.as_bytes()))
}

/// A string or a number in a list: a cell, a row or a whole puzzle.
fn scalar(text: &[u8], place: Place, alphabet: &Alphabet) -> Item {
    let mut scratch = Scratch::default();
    let Ok(line) = scratch.line(place, text) else { return Item::Puzzles(Vec::new()) };
    let content = match Content::of(line.text.trim_ascii()) {
        Content::Empty => Content::BLANK,
        // A number in a list is a number, and no pencil marks.
        Content::Digits { number, .. } => Content::Digits { number, candidates: None },
        content => content,
    };
    if text.len() >= 4 && matches!(content, Content::Word(_) | Content::Digits { .. }) {
        let may_be_row = text.len() < 80 || text.contains(&b' ');
        match may_be_row.then(|| Row::of(&line, alphabet)).flatten() {
            Some(row) if !row.is_whole(alphabet) => return Item::Row(row),
            _ if text.len() < 16 => {}
            _ => {
                let found =
                    read_inner(text, place, alphabet).map(|outcome| Found::new(place, outcome));
                return Item::Puzzles(Vec::from_iter(found));
            }
        }
    }
    Item::Cell(Token { place, content })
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
