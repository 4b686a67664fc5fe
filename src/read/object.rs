//! One object: which of its values is the puzzle, and what the others say about it.

use super::cells::{completes, whole_puzzle};
use super::error::Place;
use super::fields::LEAST_NEAR_MISS;
use super::line::wording;
use super::names::{Role, role_of_name};
use super::reader::read_inner;
use super::row::Row;
use super::rules::Rules;
use super::{Cause, Outcome, Size, regions};
use crate::shape::Shape;

/// An object with more puzzles than this is a collection, and passes them on without waiting for
/// its end.
const MOST_HELD: usize = 64;

/// A longer string, such as a picture, is no puzzle and is not held.
const MOST_TEXT: usize = 1 << 16;

/// A string as it is written, escapes and all, or a bare word.
pub(super) struct Text<'a> {
    pub(super) place: Place,
    pub(super) bytes: &'a [u8],
    pub(super) is_string: bool,
}

pub(super) struct Found {
    pub(super) outcome: Outcome,
    /// It stands where the solution of the puzzle before it would.
    pub(super) may_be_solution: bool,
}

impl From<Outcome> for Found {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, may_be_solution: false }
    }
}

/// A value that may be a puzzle.
pub(super) enum Item {
    /// Not read yet, since later keys may state its size and symbols.
    Text(Place, Vec<u8>),
    Read(Found),
}

impl From<&Text<'_>> for Item {
    fn from(text: &Text) -> Self {
        Self::Text(text.place, unescaped(text.bytes))
    }
}

impl Item {
    pub(super) fn read(self, rules: &Rules) -> Option<Found> {
        match self {
            Self::Text(place, bytes) => read_inner(&bytes, place, rules).map(Found::from),
            Self::Read(found) => Some(found),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Key {
    Value(Role),
    Error,
    Title,
    Box,
    Regions,
    Diagonal,
    Symbols,
    #[default]
    None,
}

#[derive(Default)]
pub(super) struct Object {
    key: Key,
    items: Vec<(Role, Item)>,
    /// The strings under the keys that say something about the puzzle.
    facts: Vec<(Key, Place, Vec<u8>)>,
    /// Where a value that is named as the puzzle stands.
    named: Option<Place>,
    /// The role of the puzzles that it has passed on.
    yielded: Option<Role>,
}

impl Object {
    /// If the first key has lost its colon, a puzzle has gone by already, and outranks a solution.
    pub(super) fn new(follows_puzzle: bool) -> Self {
        Self { yielded: follows_puzzle.then_some(Role::Unknown), ..Self::default() }
    }

    pub(super) fn set_key(&mut self, name: &[u8]) {
        self.key = match name {
            b"error" => Key::Error,
            b"title" | b"name" => Key::Title,
            b"box" => Key::Box,
            b"regions" => Key::Regions,
            b"diagonal" => Key::Diagonal,
            b"symbols" => Key::Symbols,
            _ => Key::Value(role_of_name(name)),
        };
    }

    /// Takes the current key's value, or returns it if it may be a puzzle.
    pub(super) fn set_text(&mut self, text: &Text) -> Option<Item> {
        if let Key::Value(role) = self.key {
            let is_count = !text.is_string && text.bytes.iter().all(u8::is_ascii_digit);
            if role == Role::Puzzle && !is_count {
                self.named.get_or_insert(text.place);
            }
            let least = match role {
                Role::Unknown => LEAST_NEAR_MISS,
                _ if text.is_string => 1,
                _ => 16,
            };
            return (least..=MOST_TEXT).contains(&text.bytes.len()).then(|| text.into());
        }
        if (text.is_string || self.key == Key::Diagonal) && self.fact(self.key).is_none() {
            self.facts.push((self.key, text.place, unescaped(text.bytes)));
        }
        None
    }

    /// Takes a list that is too short to be sure of, which counts only if it is named as the puzzle.
    pub(super) fn set_row(&mut self, row: &Row, rules: &Rules) {
        if self.key == Key::Value(Role::Puzzle) && self.items.len() < MOST_HELD {
            self.items.push((Role::Puzzle, Item::Read(whole_puzzle(&row.slots, rules).into())));
        }
    }

    /// Takes a puzzle that is the current key's value or, if not `is_direct`, lies deeper in it.
    /// Returns those that it no longer holds back.
    pub(super) fn set_item(&mut self, item: Item, is_direct: bool, rules: &Rules) -> Vec<Found> {
        let role = match self.key {
            Key::Value(role) if is_direct => role,
            Key::Value(Role::Solution) | Key::Regions | Key::Box => return Vec::new(),
            _ => Role::Unknown,
        };
        let is_long = |item: &Item| !matches!(item, Item::Text(_, bytes) if bytes.len() < 16);
        let is_outranked = || self.items.iter().any(|(other, item)| *other < role && is_long(item));
        if self.yielded.is_some_and(|best| best < role)
            || self.items.len() >= MOST_HELD && is_outranked()
        {
            return Vec::new();
        }
        self.items.push((role, item));
        let is_collection = self.yielded.is_some() || self.items.len() > MOST_HELD;
        if is_collection { self.take_stated(rules) } else { Vec::new() }
    }

    #[inline(never)]
    fn fact(&self, key: Key) -> Option<(Place, &[u8])> {
        self.facts.iter().find(|fact| fact.0 == key).map(|(_, place, bytes)| (*place, &bytes[..]))
    }

    /// The puzzles under the names with the best claim.
    fn take_best(&mut self, rules: &Rules) -> Vec<Found> {
        let mut found = Vec::new();
        for role in [Role::Puzzle, Role::Grid, Role::Unknown, Role::Solution] {
            if let (Role::Solution, Some(place), None) = (role, self.named, self.yielded) {
                found.push(Err(place.error(Cause::Missing)).into());
                break;
            }
            let items = self.items.extract_if(.., |item| item.0 == role);
            found.extend(items.filter_map(|(_, item)| item.read(rules)));
            if !found.is_empty() {
                self.yielded = Some(role);
                break;
            }
        }
        self.items.clear();
        if let [first, second] = &mut found[..] {
            second.may_be_solution = true;
            if let (Ok(first), Ok(second)) = (&first.outcome, &second.outcome)
                && completes(&first.board, &second.board)
            {
                found.remove(0);
            }
        }
        found
    }

    pub(super) fn close(mut self, is_cut: bool, rules: &Rules) -> Vec<Found> {
        if let Some((place, message @ [_, ..])) = self.fact(Key::Error) {
            return vec![Err(place.error(Cause::Failed(wording(message)))).into()];
        }
        let mut found = self.take_stated(rules);
        // What was cut off may have been the puzzle.
        if let [Found { outcome, .. }] = &mut found[..]
            && let Ok(puzzle) = outcome
            && is_cut
            && puzzle.board.is_full()
            && self.yielded >= Some(Role::Unknown)
        {
            *outcome = Err(Place::start_of(puzzle.line).error(Cause::Missing));
        }
        found
    }

    /// The best puzzles, with what the other keys state.
    fn take_stated(&mut self, rules: &Rules) -> Vec<Found> {
        if self.facts.is_empty() || self.items.is_empty() {
            return self.take_best(rules);
        }
        let (shape, rules) = match self.stated(rules) {
            Ok(stated) => stated,
            Err(error) => {
                self.items.clear();
                return vec![Err(error).into()];
            }
        };
        let is_first = self.yielded.is_none();
        let mut found = self.take_best(&rules);
        let is_alone = is_first && found.len() == 1;
        for Found { outcome, .. } in &mut found {
            let Ok(puzzle) = outcome else { continue };
            let title = self.fact(Key::Title).filter(|_| is_alone).map(|(_, title)| wording(title));
            puzzle.title = puzzle.title.take().or(title);
            puzzle.diagonals |=
                self.fact(Key::Diagonal).is_some_and(|(_, is)| is.eq_ignore_ascii_case(b"true"));
            let Some(shape) = &shape else { continue };
            puzzle.shape = Some(Box::new(shape.clone()));
            if shape.size() != puzzle.board.side() {
                let cause = Cause::Size { found: puzzle.board.side(), expected: shape.size() };
                *outcome = Err(Place::start_of(puzzle.line).error(cause));
            }
        }
        found
    }

    /// The shape that the object states, and `rules` with its size and symbols.
    fn stated(&self, rules: &Rules) -> Result<(Option<Shape>, Rules), super::TextError> {
        let shape = if let Some((place, map)) = self.fact(Key::Regions) {
            let map = regions(map).map_err(|error| place.error(error.cause))?;
            Some(
                Shape::jigsaw(&map)
                    .map_err(|error| place.error(Cause::Shape(error.to_string())))?,
            )
        } else if let Some((place, size)) = self.fact(Key::Box)
            && let Some((width, height)) =
                str::from_utf8(size).ok().and_then(|size| size.split_once('x'))
            && let (Ok(width), Ok(height)) = (width.parse(), height.parse())
        {
            Some(
                Shape::boxes(width, height)
                    .map_err(|error| place.error(Cause::Shape(error.to_string())))?,
            )
        } else {
            None
        };
        let mut rules = rules.clone();
        rules.side = shape.as_ref().map(|shape| shape.size()).or(rules.side);
        if let Some((place, symbols)) = self.fact(Key::Symbols) {
            let size = shape.as_ref().map_or(Size::Any, |shape| Size::Side(shape.size()));
            let unfit = Cause::Unclear("these symbols are not one letter or digit for each value");
            rules = Rules {
                is_inner: rules.is_inner,
                ..Rules::new(size, Some(symbols)).map_err(|_| place.error(unfit))?
            };
        }
        Ok((shape, rules))
    }
}

/// A string's content, with JSON's escapes undone.
#[inline(never)]
fn unescaped(mut rest: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some(at) = memchr::memchr(b'\\', rest).filter(|at| at + 1 < rest.len()) {
        bytes.extend(&rest[..at]);
        rest = &rest[at..];
        let mut units = Vec::new();
        while let Some(hex) = rest.strip_prefix(b"\\u").and_then(|rest| rest.get(..4))
            && let Some(unit) =
                str::from_utf8(hex).ok().and_then(|hex| u16::from_str_radix(hex, 16).ok())
        {
            units.push(unit);
            rest = &rest[6..];
        }
        if units.is_empty() {
            bytes.push(match rest[1] {
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                b'b' | b'f' => b' ',
                other => other,
            });
            rest = &rest[2..];
        }
        bytes.extend(String::from_utf16_lossy(&units).as_bytes());
    }
    bytes.extend(rest);
    bytes
}
