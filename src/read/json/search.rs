//! Which values in a piece of JSON are puzzles, and what the others say about them.
//!
//! A place is here an offset in that JSON, and its line means nothing.

use std::ops::Range;

use super::item::{Found, Item};
use super::node::{Field, Node, get, parsed, text_of};
use super::record_keys::RecordKeys;
use super::siblings::Siblings;
use super::{cell, position};
use crate::memory::extend;
use crate::model::{Cause, Error, Result, TextError};
use crate::read::alphabet::Alphabet;
use crate::read::bytes::span_in;
use crate::read::cells::{Content, MIN_NEAR_MISS, Token, flat_puzzle};
use crate::read::draft::{Draft, is_full};
use crate::read::line::{Place, printable};
use crate::read::names::Role;
use crate::read::rules::Rules;
use crate::read::text::read_inner;
use crate::read::variants::fpuzzles;

/// Keys whose values are no puzzles, however much they look like one.
const METADATA: [&str; 7] = ["title", "name", "symbols", "charset", "box", "boxes", "regions"];

/// Whether the value of `key` may change how a puzzle beside it reads.
pub(super) fn affects_reading(key: &str) -> bool {
    METADATA.contains(&key)
        || ["error", "entries", "marks"].contains(&key)
        || Rules::may_be_under(key)
}

pub(super) struct Search<'a> {
    pub json: &'a str,
    /// What comes before this was searched with an earlier part of a long value, and the brackets
    /// after it only close this part.
    pub fresh: Range<usize>,
    pub keeps_siblings: bool,
    pub record_keys: &'a RecordKeys,
}

impl Search<'_> {
    /// A row on its own is no puzzle. It is read again, as a line of a grid.
    pub fn puzzles(&self, root: Node, alphabet: &Alphabet) -> Result<Vec<Found>> {
        let item = self.record(self.json, root, alphabet)?;
        Ok(if let Item::Puzzles(found) = item { found } else { Vec::new() })
    }

    /// Whether all of `value` is in this part.
    fn has_all_of(&self, value: &str) -> bool {
        let start = self.place_of(value).offset;
        self.fresh.start <= start && start + value.len() <= self.fresh.end
    }

    fn place_of(&self, value: &str) -> Place {
        let offset = span_in(self.json.as_bytes(), value.as_bytes()).start;
        Place { line: 0, offset: offset + usize::from(value.starts_with('"')) }
    }

    /// Like [`Self::item`], for a value that is under no key, and so may be a data set's record.
    fn record(&self, value: &str, node: Node, alphabet: &Alphabet) -> Result<Item> {
        let item = self.item(value, &node, alphabet)?;
        let fields = match &node {
            Node::Object(fields) if self.has_all_of(value) => fields,
            _ => return Ok(item),
        };
        let found = if let Item::Puzzles(found) = &item { &found[..] } else { &[] };
        if self.record_keys.lacks_puzzle(fields) && found.iter().all(|one| is_full(&one.outcome)) {
            let mut missing = Found::error(self.place_of(value), Cause::Missing);
            missing.siblings = self.keeps_siblings.then(|| Siblings::new(fields, None, None));
            return Ok(Item::Puzzles(vec![missing]));
        } else if !found.is_empty() {
            self.record_keys.note(fields);
        }
        Ok(item)
    }

    fn item(&self, value: &str, node: &Node, alphabet: &Alphabet) -> Result<Item> {
        let place = self.place_of(value);
        match node {
            Node::Scalar(text) => Item::of_scalar(text.as_bytes(), place, alphabet),
            Node::List(values) => {
                let items = values.iter().map(|value| match *value.as_bytes() {
                    [digit] => Ok(Item::Cell(Token {
                        place: self.place_of(value),
                        content: Content::Character(digit),
                    })),
                    _ => self.record(value, Node::of(value)?, alphabet),
                });
                let mut list = Item::of_list(items, alphabet)?;
                if let Item::Puzzles(found) = &mut list
                    && matches!(&found[..], [first, second] if second.completes(first))
                    && self.has_all_of(value)
                {
                    found.pop();
                }
                Ok(list)
            }
            Node::Object(fields) => Ok(match self.object(value, fields, alphabet)? {
                mut found if !found.is_empty() => {
                    if let ([only], true) = (&mut found[..], self.keeps_siblings) {
                        self.add_siblings(value, fields, only);
                    }
                    Item::Puzzles(found)
                }
                _ => Item::Cell(Token { place, content: cell::content(fields) }),
            }),
        }
    }

    /// Keeps the other `fields` of an `object` for the one puzzle that was found in it.
    fn add_siblings(&self, object: &str, fields: &[Field], found: &mut Found) {
        let holds = |field: &Field| {
            let start = self.place_of(field.value).offset;
            (start..start + field.value.len()).contains(&found.offset)
                && !affects_reading(&field.key)
        };
        if self.has_all_of(object) && !is_fpuzzles(fields) {
            let holder = fields.iter().position(holds);
            let inner = holder.and(found.siblings.as_ref());
            let holder = holder.or(fields.iter().position(|field| field.role == Role::Puzzle));
            found.siblings = Some(Siblings::new(fields, holder, inner));
        }
    }

    fn object(&self, object: &str, fields: &[Field], outer: &Alphabet) -> Result<Vec<Found>> {
        let string = |key| get(fields, key).filter(|value| value.starts_with('"'));
        let shown = |value| printable(text_of(value).as_bytes());
        if let Some(message) =
            string("error").filter(|message| *message != "\"\"" && is_failure(fields))
        {
            return Ok(vec![Found::error(self.place_of(message), Cause::Failed(shown(message)))]);
        }
        let place = self.place_of(object);
        let is_whole = self.has_all_of(object);
        if is_fpuzzles(fields) {
            let draft = if is_whole { fpuzzles::read(object) } else { Err(Cause::LongText) };
            return Ok(vec![Found::new(place, Draft::at(place, draft))]);
        }
        let (rules, alphabet) = match self.rules(place, fields, outer) {
            Ok(stated) => stated,
            Err(error) => {
                let mut found = self.best(fields, is_whole, outer)?;
                // A killer has no givens, so its cages may be all that there is.
                if found.is_empty() && (place.offset == 0 || !is_whole) {
                    let place = Place { offset: error.column - 1, ..place };
                    found.push(Found::error(place, Cause::Missing));
                }
                found.iter_mut().for_each(|one| one.outcome = Err(error.clone()));
                return Ok(found);
            }
        };
        let mut found = self.best(fields, is_whole, &alphabet)?;
        let title = string("title").or(string("name")).filter(|_| is_whole && found.len() == 1);
        let is_ours = found.len() == 1 && string("puzzle").is_some();
        for Found { outcome, .. } in &mut found {
            let Ok(draft) = outcome else { continue };
            draft.title = draft.title.take().or(title.map(|title| shown(title).into()));
            let position = if is_ours { position::add(fields, draft, &alphabet) } else { Ok(()) };
            if let Err(cause) = position.and_then(|()| draft.rules.merge(&rules)) {
                *outcome = Err(draft.place.error(cause));
            }
        }
        Ok(found)
    }

    /// The rules that the object at `place` states, and `outer` with its size and symbols.
    fn rules(
        &self,
        place: Place,
        fields: &[Field],
        outer: &Alphabet,
    ) -> Result<(Rules, Alphabet), TextError> {
        let mut rules = Rules::default();
        let may_be_rule =
            |field: &&Field| field.role == Role::Unknown && Rules::may_be_under(&field.key);
        for Field { key, value, .. } in fields.iter().filter(may_be_rule) {
            let at = self.place_of(value);
            let extent = |rules: &Rules| (rules.constraints.len(), rules.regions.is_some());
            let before = extent(&rules);
            rules.add(key, &parsed(value)).map_err(|cause| at.error(cause))?;
            if place.offset < self.fresh.start
                && self.fresh.contains(&at.offset)
                && extent(&rules) != before
            {
                return Err(
                    at.error(Cause::Unclear("in so long a list, the rules must come first"))
                );
            }
        }
        if !rules.constraints.is_empty() {
            rules.shared_constraints = Box::new([std::mem::take(&mut rules.constraints).into()]);
        }
        let symbols = get(fields, "symbols").or(get(fields, "charset"));
        let symbols = symbols.filter(|value| !matches!(*value, "null" | "\"\""));
        let letters = symbols.map(|value| text_of(value).replace(['[', ']', ',', '"', ' '], ""));
        let alphabet = rules.alphabet(outer, letters.as_deref());
        let at = symbols.map_or(place, |value| self.place_of(value));
        Ok((rules, alphabet.map_err(|cause| at.error(cause))?))
    }

    /// The puzzles under the keys with the best claim.
    fn best(&self, fields: &[Field], is_whole: bool, alphabet: &Alphabet) -> Result<Vec<Found>> {
        let under = |role| {
            let has_role =
                move |field: &&Field| field.role == role && !METADATA.contains(&&*field.key);
            fields.iter().filter(has_role).map(|field| field.value)
        };
        for role in [Role::Puzzle, Role::Grid, Role::Unknown] {
            let mut found = Vec::new();
            for value in under(role) {
                self.search(value, role, alphabet, &mut found)?;
            }
            if role != Role::Puzzle && found.iter().any(|one| !one.is_far_off) {
                found.retain(|one| !one.is_far_off);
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
        let is_id = |value: &&str| value.parse::<u32>().is_ok();
        let is_large = |value: &&str| value.matches(',').count() >= 16;
        let named = under(Role::Puzzle).find(|value| !is_id(value));
        let unread = under(Role::Grid).chain(under(Role::Unknown).filter(is_large)).next();
        let mut solution = Vec::new();
        if let Some(value) = under(Role::Solution).next() {
            self.search(value, Role::Solution, alphabet, &mut solution)?;
        }
        let solution = (solution.len() == 1).then_some(solution);
        Ok(match named.or(unread.filter(|_| solution.is_some())) {
            _ if !is_whole => Vec::new(),
            Some(value) => vec![Found::error(self.place_of(value), Cause::Missing)],
            None => solution.unwrap_or_default(),
        })
    }

    /// Adds the puzzles in the value of a key that has this role.
    fn search(
        &self,
        value: &str,
        role: Role,
        alphabet: &Alphabet,
        found: &mut Vec<Found>,
    ) -> Result<()> {
        let place = self.place_of(value);
        let outcome = match Node::of(value)? {
            Node::Scalar(text) if role == Role::Unknown && text.len() < MIN_NEAR_MISS => None,
            Node::Scalar(text) if text.len() < 16 && !value.starts_with('"') => None,
            Node::Scalar(text) => read_inner(text.as_bytes(), place, alphabet),
            node => match self.item(value, &node, alphabet)? {
                Item::Puzzles(inner) => return extend(found, inner),
                // A short list counts only if it is named as the puzzle.
                Item::Row(row) if role == Role::Puzzle => Some(flat_puzzle(&row.tokens, alphabet)),
                Item::Cell(_) | Item::Row(_) => None,
            },
        };
        extend(found, outcome.map(|outcome| Found::new(place, outcome)))
    }
}

/// Whether an object's `error` says that it failed, and is no column of a data set. A failure starts
/// with that key, names its line, ends a list of solutions, or has no puzzle.
fn is_failure(fields: &[Field]) -> bool {
    fields[0].key == "error"
        || fields.iter().any(|field| field.key == "line" || field.key == "complete")
        || fields.iter().all(|field| field.role != Role::Puzzle)
}

fn is_fpuzzles(fields: &[Field]) -> bool {
    get(fields, "grid").is_some_and(|grid| fpuzzles::is_grid(grid.as_bytes()))
}

/// Where the last field of `object` ends that states a rule or symbols.
pub(super) fn end_of_rules(object: &[u8]) -> Result<Option<usize>> {
    let fields = match Node::parse(str::from_utf8(object).unwrap_or_default()) {
        Ok(Node::Object(fields)) => fields,
        Err(error) if error.is_data() => return Err(Error::NoMemory),
        _ => return Ok(None),
    };
    let last = fields
        .iter()
        .rfind(|Field { key, .. }| Rules::may_be_under(key) || METADATA.contains(&&**key));
    Ok(last.map(|field| span_in(object, field.value.as_bytes()).end))
}
