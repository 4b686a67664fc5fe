//! The rules that a text states, under a key, in a column, in a link or in a comment.
//!
//! Each is carried, or is an error that names it.

use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::alphabet::Alphabet;
use super::line::printable;
use super::names::{Role, is_among, role_of};
use super::regions::regions;
use crate::model::{Cause, Constraint, Error, MAX_CONSTRAINTS, Shape};

/// Parts of the names of variants and their rules.
#[rustfmt::skip]
const VARIANTS: [&str; 42] = [
    "killer", "cage", "jigsaw", "jigmap", "irregular", "windoku", "hypersudoku", "latinsquare",
    "calcudoku", "kenken", "samurai", "thermo", "arrow", "kropki", "sandwich", "renban", "whisper",
    "palindrome", "consecutive", "antiking", "knight", "disjoint", "extraregion", "zone",
    "coloursudoku", "diagonal", "antiqueen", "oddeven", "evenodd", "quadruple", "skyscraper",
    "greaterthan", "futoshiki", "betweenline", "regionsum", "entropicline", "zipperline", "nabner",
    "girandola", "argyle", "nonomino", "squiggly",
];

/// Keys whose value names a variant, or holds further rules.
const KINDS: [&str; 5] = ["kind", "type", "variant", "constraint", "rule"];

/// Keys whose value may be an object of further keys.
const GROUPS: [&str; 4] = ["meta", "metadata", "option", "setting"];

#[derive(Clone, Default)]
pub(super) struct Rules {
    /// Its boxes or regions.
    pub regions: Option<Shape>,
    /// The format states the size, so the puzzles around it need not have the same.
    pub has_own_size: bool,
    /// Walls are drawn, but do not make regions. A region in several pieces has such walls.
    pub has_unclear_walls: bool,
    pub constraints: Vec<Constraint>,
    /// The constraints of the JSON objects around it. Those may hold thousands of puzzles, so each
    /// gets its copy only when its board is built.
    pub shared_constraints: Box<[Arc<[Constraint]>]>,
    /// The text has prose or drawings, which may state further rules.
    pub may_be_incomplete: bool,
    pub symbols: Option<Arc<str>>,
}

impl Rules {
    /// Whether [`Rules::add`] has any use for a value under `key`.
    pub fn may_be_under(key: &str) -> bool {
        let key = key.as_bytes();
        let known = [&KINDS[..], &GROUPS, &["box", "boxe", "region"]];
        known.iter().any(|names| is_among(key, names))
            || variant_in(key).is_some() && role_of(key) == Role::Unknown
    }

    /// Adds what `value` states under `key`.
    pub fn add(&mut self, key: &str, value: &Value) -> Result<(), Cause> {
        let is = |names: &[&str]| is_among(key.as_bytes(), names);
        match (value, switch(value)) {
            (_, Some(false)) if key == "boxes" => Err(unknown("boxes: false")),
            (_, Some(false)) => Ok(()),
            // A data set's `region` may be a place, which is too short for a map.
            (Value::String(place), _) if key.eq_ignore_ascii_case("region") && place.len() < 16 => {
                Ok(())
            }
            (Value::String(map), _) if is(&["region"]) => self.set_map(map),
            _ if is(&["region"]) || key == "boxes" && value.is_array() => {
                self.set_map(&value.to_string())
            }
            (Value::String(size), _) if key == "box" => {
                self.set_regions(Shape::parse_boxes(size).map_err(cause_of)?)
            }
            _ if key == "box" => Err(unknown(key)),
            (Value::Object(fields), _) if is(&KINDS) && fields.contains_key("type") => {
                let name = value["type"].as_str().unwrap_or(key);
                self.push(
                    serde_json::from_value(value.clone()).map_err(|error| fault_in(name, error))?,
                )
            }
            (Value::Object(fields), _) if is(&KINDS) || is(&GROUPS) => {
                fields.iter().try_for_each(|(inner, value)| self.add(inner, value))?;
                // Among the rules, a list holds clues, whatever its name.
                let is_unread = |(inner, value): &(&String, &Value)| {
                    value.as_array().is_some_and(|items| !items.is_empty())
                        && !Self::may_be_under(inner)
                };
                match fields.iter().find(is_unread).filter(|_| is(&["constraint", "rule"])) {
                    Some((inner, _)) if inner == "cells" => Err(fault_in(key, "it has no `type`")),
                    Some((inner, _)) => Err(unknown(inner)),
                    None => Ok(()),
                }
            }
            (Value::Array(all), _) if is(&KINDS) => all.iter().try_for_each(|v| self.add(key, v)),
            (Value::String(text), _) if is(&["constraint"]) => self.push(constraint_of(text)?),
            (Value::String(text), _) if is(&KINDS) => self.add_variant(text),
            (_, Some(true)) if variant_in(key.as_bytes()).is_some() => self.add_variant(key),
            _ => variant_in(key.as_bytes()).map_or(Ok(()), |_| Err(unknown(key))),
        }
    }

    /// Adds the variant that `text` names, if it names any.
    pub fn add_variant(&mut self, text: &str) -> Result<(), Cause> {
        // The name may be that of a page, or the end of an address as in ipuz.
        let name = squeezed(text.as_bytes());
        let name = name.rsplit('/').next().and_then(|last| last.split(['.', '#']).next());
        match name.unwrap_or_default().trim_start_matches("is").trim_start_matches("has") {
            "x" | "sudokux" | "xsudoku" | "diagonal" | "diagonals" | "diagonalsudoku"
                if !text.ends_with('-') =>
            {
                self.push(Constraint::Diagonals)
            }
            "antiknight" | "antiknightsudoku" => self.push(Constraint::AntiKnight),
            // As parts of a key, these mean other things.
            "hyper" | "xv" | "sudokuxv" | "xvsudoku" | "asterisk" => Err(unknown(text)),
            _ => variant_in(text.as_bytes()).map_or(Ok(()), |_| Err(unknown(text))),
        }
    }

    pub fn push(&mut self, constraint: Constraint) -> Result<(), Cause> {
        if self.constraints.len() == MAX_CONSTRAINTS {
            return Err(Cause::Shape(format!("a board has {MAX_CONSTRAINTS} constraints at most")));
        }
        self.constraints.push(constraint);
        Ok(())
    }

    pub fn set_regions(&mut self, shape: Shape) -> Result<(), Cause> {
        if *self.regions.get_or_insert_with(|| shape.clone()) != shape {
            return Err(Cause::Unclear("the text states two different sets of regions"));
        }
        Ok(())
    }

    pub fn set_map(&mut self, map: &str) -> Result<(), Cause> {
        self.set_regions(regions(map).and_then(|map| Shape::from_regions(&map)).map_err(cause_of)?)
    }

    /// `outer` with the size of these rules, and with any `symbols` that the text states.
    pub fn alphabet(&mut self, outer: &Alphabet, symbols: Option<&str>) -> Result<Alphabet, Cause> {
        let size = self.regions.as_ref().map(Shape::size);
        self.has_own_size = size.is_some();
        if symbols.is_none() {
            let mut alphabet = outer.clone();
            alphabet.size = size.or(outer.size);
            return Ok(alphabet);
        }
        let unfit = Cause::Unclear("these symbols are not one letter or digit for each value");
        let alphabet = Alphabet::new(size, symbols).or(Err(unfit))?;
        self.symbols.clone_from(&alphabet.symbols);
        Ok(alphabet)
    }

    /// Adds the rules that the text around a puzzle states.
    pub fn merge(&mut self, outer: &Self) -> Result<(), Cause> {
        self.symbols = self.symbols.take().or_else(|| outer.symbols.clone());
        self.has_own_size |= outer.has_own_size;
        self.constraints.extend_from_slice(&outer.constraints);
        if !outer.shared_constraints.is_empty() {
            self.shared_constraints =
                [&self.shared_constraints[..], &outer.shared_constraints].concat().into();
        }
        outer.regions.clone().map_or(Ok(()), |shape| self.set_regions(shape))
    }
}

/// Whether `value` says yes or no. Nothing at all says no.
pub(super) fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Null => Some(false),
        Value::Bool(is_on) => Some(*is_on),
        Value::Number(number) => number.as_u64().filter(|&number| number < 2).map(|bit| bit == 1),
        Value::String(text) => match &*text.trim().to_ascii_lowercase() {
            "" | "0" | "false" | "no" | "off" | "none" => Some(false),
            "1" | "true" | "yes" | "on" | "both" => Some(true),
            _ => None,
        },
        Value::Array(items) => items.is_empty().then_some(false),
        Value::Object(fields) => fields.is_empty().then_some(false),
    }
}

/// The first variant that `text` mentions. A diagonal symmetry and a time zone are none.
pub(super) fn variant_in(text: &[u8]) -> Option<&'static str> {
    // Most keys lack a letter of each variant, which is quick to see.
    static LETTERS: LazyLock<[u32; VARIANTS.len()]> =
        LazyLock::new(|| VARIANTS.map(|name| letters_in(name.as_bytes())));
    let missing = !letters_in(text);
    let has = |part| squeezed(text).contains(part);
    let mut variants = VARIANTS.iter().zip(&*LETTERS);
    let (&variant, _) = variants.find(|&(&name, letters)| letters & missing == 0 && has(name))?;
    (!has("symmetr") && !has("timezone")).then_some(variant)
}

/// A bit for each letter in either case. Other characters set bits too.
fn letters_in(text: &[u8]) -> u32 {
    text.iter().fold(0, |letters, byte| letters | 1 << (byte % 32))
}

/// `text` in small letters, without what joins words.
fn squeezed(text: &[u8]) -> String {
    let kept = text.iter().filter(|byte| !matches!(byte, b' ' | b'-' | b'_'));
    kept.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// The constraint in a short text form such as `cage r1c1 r1c2 sum=3`.
pub(super) fn constraint_of(text: &str) -> Result<Constraint, Cause> {
    text.parse().map_err(|error| fault_in(text.split(' ').next().unwrap_or_default(), error))
}

pub(super) fn unknown(rule: &str) -> Cause {
    Cause::Rule(printable(rule.as_bytes()))
}

/// The cause for a rule that is stated wrongly. Of a parser's message, it leaves out the place and
/// the list of all that would be right.
pub(super) fn fault_in(rule: &str, reason: impl Display) -> Cause {
    let message = format!("the rule \"{rule}\" cannot be read: {reason}");
    let ends = [" at line ", ", expected one of"].map(|end| message.rfind(end));
    let end = ends.into_iter().flatten().min().unwrap_or(message.len());
    Cause::Shape(printable(&message.as_bytes()[..end]))
}

/// The cause of an error in making a shape.
pub(super) fn cause_of(error: Error) -> Cause {
    match error {
        Error::BadText(error) => error.cause,
        error => Cause::Shape(printable(error.to_string().as_bytes())),
    }
}
