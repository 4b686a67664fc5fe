//! The TOML file that describes a whole book.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sudoku::generate::Variant;
use sudoku::render::{Length, Trim};
use sudoku::words::Language;

use crate::values;

const MAX_BYTES: usize = 1 << 20;

/// Its keys are the options of the command.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub notice: Option<String>,
    pub lang: Option<PathBuf>,
    pub font: Option<PathBuf>,
    pub bold_font: Option<PathBuf>,
    #[serde(deserialize_with = "parsed")]
    pub trim: Option<Trim>,
    #[serde(deserialize_with = "parsed")]
    pub gutter: Option<Length>,
    pub large_print: bool,
    #[serde(deserialize_with = "per_page")]
    pub per_page: Option<usize>,
    pub seed: Option<u64>,
    #[serde(rename = "section")]
    pub sections: Vec<SectionConfig>,
}

/// A section, whose puzzles are in a `file` or are a `count` of new ones.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SectionConfig {
    pub title: Option<String>,
    /// Words of the publisher's own, before the rules.
    pub text: Option<String>,
    pub file: Option<PathBuf>,
    pub count: Option<usize>,
    #[serde(deserialize_with = "list")]
    pub difficulty: Vec<String>,
    #[serde(deserialize_with = "list")]
    pub variant: Vec<Variant>,
    pub size: Option<usize>,
    #[serde(deserialize_with = "per_page")]
    pub per_page: Option<usize>,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = values::read_file(path, MAX_BYTES).map_err(|error| error.to_string())?;
        if bytes.len() > MAX_BYTES {
            return Err("the description of a book has at most 1 MiB".into());
        }
        let text = String::from_utf8(bytes).or(Err("this file must be saved as UTF-8"))?;
        let mut config: Self = toml::from_str(&text).map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {}", error.message())
        })?;
        if config.sections.is_empty() {
            return Err("a book needs at least one [[section]]".into());
        }
        config.resolve_paths(path.parent().unwrap_or(Path::new("")));
        Ok(config)
    }

    fn resolve_paths(&mut self, folder: &Path) {
        let is_file = |lang: &&mut PathBuf| Language::built_in(&lang.to_string_lossy()).is_err();
        let own = [self.lang.as_mut().filter(is_file), self.font.as_mut(), self.bold_font.as_mut()];
        let of_sections = self.sections.iter_mut().map(|section| section.file.as_mut());
        for path in own.into_iter().chain(of_sections).flatten() {
            *path = folder.join(&path);
        }
    }
}

/// What the option of the same name would take, from a string or a number.
fn parse<T: FromStr<Err: Display>, E: Error>(value: &toml::Value) -> Result<T, E> {
    match value {
        toml::Value::String(text) => text.parse(),
        toml::Value::Integer(number) => number.to_string().parse(),
        toml::Value::Float(number) => number.to_string().parse(),
        other => return Err(E::custom(format!("expected a string, not {}", other.type_str()))),
    }
    .map_err(E::custom)
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    parse(&toml::Value::deserialize(source)?).map(Some)
}

/// One value, or an array of them.
fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<Vec<T>, D::Error> {
    match toml::Value::deserialize(source)? {
        toml::Value::Array(values) => values.iter().map(parse).collect(),
        value => Ok(vec![parse(&value)?]),
    }
}

fn per_page<'de, D: Deserializer<'de>>(source: D) -> Result<Option<usize>, D::Error> {
    match usize::deserialize(source)? {
        count @ (1 | 2 | 4 | 6) => Ok(Some(count)),
        _ => Err(D::Error::custom("per-page is 1, 2, 4 or 6")),
    }
}
