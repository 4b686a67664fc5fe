//! The sentences of a language, by their keys.

use std::sync::Arc;

use arrayvec::ArrayString;

use super::arguments::arguments;
use super::syntax::{self, Entry, SyntaxError};
use crate::logic::Technique;
use crate::memory;
use crate::model::{Cause, Error, Result, TextError};

/// English, in ASCII. It has every key.
pub static ENGLISH: Language = Language(Table::BuiltIn(ENGLISH_TABLE));

/// Japanese. A model wrote it, and no native speaker has checked it.
pub static JAPANESE: Language = Language(Table::BuiltIn(JAPANESE_TABLE));

static ENGLISH_TABLE: &[(u64, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/en.rs"));
static JAPANESE_TABLE: &[(u64, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/ja.rs"));

/// Sentences go inside each other, so without these limits a small file could make endless text.
const MAX_SENTENCE_BYTES: usize = 4096;
const MAX_USES_OF_ARGUMENT: usize = 8;

/// The arguments that hold a whole explanation, which a nested chain puts inside another.
const SINGLE_USE_ARGUMENTS: [&str; 2] = ["reason", "explanation"];

/// The sentences of one language. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language(Table);

/// Hashes, keys and sentences, in the order that [`syntax::parse`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Table {
    BuiltIn(&'static [(u64, &'static str, &'static str)]),
    Parsed(Arc<[Entry]>),
}

impl Language {
    /// The longest language file that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The file of [`ENGLISH`], from which a translation starts.
    pub const TEMPLATE: &str = include_str!("en.txt");

    /// The built-in language with this code, `en` or `ja`. A region may follow, as in `ja-JP` or
    /// `en_GB.UTF-8`.
    pub fn built_in(code: &str) -> Result<&'static Self> {
        let mut locale = memory::string(code)?;
        locale.make_ascii_lowercase();
        let locale = locale.trim_end_matches(".utf-8").trim_end_matches(".utf8");
        match locale.split_once(['-', '_']).unwrap_or((locale, "")) {
            ("en", region) if region.len() <= 2 => Ok(&ENGLISH),
            ("ja", region) if region.len() <= 2 => Ok(&JAPANESE),
            _ => Err(Error::BadArgument("the built-in languages are en and ja")),
        }
    }

    /// Reads a language file of UTF-8, in the form of [`TEMPLATE`](Self::TEMPLATE). What it lacks
    /// is given in English.
    ///
    /// A key or an argument that English lacks is an [`Error::BadText`]. So is a sentence that has
    /// over 4,096 bytes, or uses an argument over 8 times, or `{reason}` or `{explanation}` twice.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        let text = text.as_ref();
        let bad_text = |SyntaxError { line, reason }| {
            // The reason may quote the file, and must stay one line.
            let cause = Cause::Language(reason.replace(char::is_control, " "));
            Error::from(TextError { line, column: 1, cause })
        };
        let bad_file = |reason: &str| Err(bad_text(SyntaxError { line: 1, reason: reason.into() }));
        if text.len() > Self::MAX_BYTES {
            return bad_file("a language file is at most 1 MiB");
        }
        let entries = syntax::parse(text).map_err(bad_text)?;
        let errors = entries.iter().filter_map(|entry| check(entry).err());
        match errors.min_by_key(|error| error.line) {
            Some(error) => Err(bad_text(error)),
            None if entries.is_empty() => bad_file("the file has no sentences"),
            None => Ok(Self(Table::Parsed(entries.into()))),
        }
    }

    /// Its BCP 47 tag, such as `ja`: letters, digits and hyphens.
    pub fn tag(&self) -> &str {
        self.text("tag")
    }

    /// The keys that it has sentences of its own for.
    pub fn keys(&self) -> Vec<&str> {
        match &self.0 {
            Table::BuiltIn(table) => table.iter().map(|entry| entry.1).collect(),
            Table::Parsed(table) => table.iter().map(|entry| entry.key.as_str()).collect(),
        }
    }

    /// Its sentence for `key`, or else the English one, with `{name}` for each argument.
    pub fn sentence(&self, key: &str) -> Option<&str> {
        self.own_sentence(key).or_else(|| ENGLISH.own_sentence(key))
    }

    /// The [`sentence`](Self::sentence) for `key`, or else the key itself.
    pub fn text<'a>(&'a self, key: &'a str) -> &'a str {
        self.sentence(key).unwrap_or(key)
    }

    /// Its word for the thing of this `kind` that English calls `name`, or else that name:
    /// `term("role", "almost locked set")` is the sentence for `role.almost-locked-set`.
    pub fn term<'a>(&'a self, kind: &str, name: &'a str) -> &'a str {
        term_key(kind, name).and_then(|key| self.sentence(&key)).unwrap_or(name)
    }

    /// Its name for `technique`.
    pub fn technique(&self, technique: Technique) -> &str {
        self.term("technique", technique.name())
    }

    /// Its paragraph that teaches `technique`.
    pub fn lesson(&self, technique: Technique) -> &str {
        self.term("lesson", technique.name())
    }

    fn own_sentence(&self, key: &str) -> Option<&str> {
        match &self.0 {
            Table::BuiltIn(table) => find(table, key, |&entry| entry),
            Table::Parsed(table) => {
                find(table, key, |entry| (entry.hash, &entry.key, &entry.sentence))
            }
        }
    }
}

/// The sentence for `key` in a table whose entries have these `fields`.
fn find<'a, T>(
    table: &'a [T],
    key: &str,
    fields: impl Fn(&T) -> (u64, &str, &str),
) -> Option<&'a str> {
    let hash = syntax::hash(key);
    let first = table.partition_point(|entry| fields(entry).0 < hash);
    let mut alike = table[first..].iter().map(fields).take_while(|entry| entry.0 == hash);
    alike.find(|entry| entry.1 == key).map(|entry| entry.2)
}

/// `kind.name`, in lower case and with hyphens for spaces.
fn term_key(kind: &str, name: &str) -> Option<ArrayString<64>> {
    let mut key = ArrayString::from(kind).ok()?;
    for letter in ['.'].into_iter().chain(name.chars()) {
        key.try_push(if letter == ' ' { '-' } else { letter.to_ascii_lowercase() }).ok()?;
    }
    Some(key)
}

/// Fails unless English has the entry's key and each of its arguments, and it keeps to the limits.
fn check(Entry { line, key, sentence, .. }: &Entry) -> Result<(), SyntaxError> {
    let error = |reason| Err(SyntaxError { line: *line, reason });
    if key == "tag" && !sentence.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return error("a tag has only letters, digits and hyphens, as in pt-BR".into());
    }
    if key.starts_with("technique.") && sentence.contains(char::is_control) {
        return error("the name of a technique has no line break or tab".into());
    }
    let has_key = |technique: &Technique| {
        term_key("technique", technique.name()).is_some_and(|name| name.as_str() == key)
    };
    let english = match ENGLISH.own_sentence(key) {
        Some(english) => english,
        None if Technique::ALL.iter().any(has_key) => "",
        None => return error(format!("`{key}` is not a key")),
    };
    let is_known = |name: &&str| arguments(english).any(|known| known == *name);
    if let Some(name) = arguments(sentence).find(|name| !is_known(name)) {
        return error(format!("`{key}` has no argument {{{name}}}"));
    }
    if sentence.matches(['{', '}']).count() != 2 * arguments(sentence).count() {
        return error(format!("`{key}` has a brace without its partner"));
    }
    if sentence.len() > MAX_SENTENCE_BYTES {
        return error(format!("`{key}` is longer than {MAX_SENTENCE_BYTES} bytes"));
    }
    for name in arguments(english) {
        let max = if SINGLE_USE_ARGUMENTS.contains(&name) { 1 } else { MAX_USES_OF_ARGUMENT };
        if arguments(sentence).filter(|&used| used == name).count() > max {
            return error(format!("`{key}` uses {{{name}}} too often: the limit is {max}"));
        }
    }
    Ok(())
}
