//! Where the puzzles of each section come from.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sudoku::generate::{Order, Variant};
use sudoku::shape::Shape;
use sudoku::words::Language;

use super::config::SectionConfig;
use crate::args::ShapeArgs;
use crate::commands::order::rules_to_make;
use crate::rules::Rules;
use crate::values;

pub struct SectionPlan {
    pub title: String,
    pub text: Option<String>,
    pub per_page: Option<usize>,
    pub origin: Origin,
}

pub enum Origin {
    File { path: PathBuf, rules: Rules },
    New { shape: Shape, symbols: Option<String>, grades: Vec<Grade> },
}

/// The new puzzles of one level.
pub struct Grade {
    pub level: String,
    pub order: Order,
    pub count: usize,
}

impl SectionPlan {
    pub fn new(
        config: SectionConfig,
        shape: &ShapeArgs,
        language: &Language,
    ) -> Result<Self, String> {
        let SectionConfig { title, text, file, count, difficulty, variant, size, per_page } =
            config;
        // A repeat would count as a further rule, and so change the number of givens.
        let variant = without_repeats(variant);
        let mut stated = shape.clone();
        if let Some(size) = size {
            let size = values::size(&size.to_string()).map_err(|cause| format!("size: {cause}"))?;
            stated = ShapeArgs { size: Some(size), boxes: None, regions: None, ..stated };
        }
        let rules = rules_to_make(&stated, &variant)?;
        let origin = match (file, count) {
            (Some(path), None) if difficulty.is_empty() && variant.is_empty() => {
                Origin::File { path, rules }
            }
            (Some(_), _) => {
                return Err("count, difficulty and variant are for new puzzles, not a file".into());
            }
            (None, None | Some(0)) => return Err("it needs a file, or a count from 1".into()),
            (None, Some(count)) => {
                let shape = rules.shape()?;
                let grade = |(level, count): (String, usize)| {
                    let order = Order::for_book(&shape, &level, &variant);
                    let order = order.map_err(|error| format!("{level}: {error}"))?;
                    Ok(Grade { level, order, count })
                };
                let grades = shares(count, &difficulty, &shape).into_iter().map(grade);
                let grades = grades.collect::<Result<_, String>>()?;
                Origin::New { shape, symbols: stated.symbols, grades }
            }
        };
        let title = title.unwrap_or_else(|| origin.title(language));
        Ok(Self { title, text, per_page, origin })
    }
}

impl Origin {
    /// The name of its file, or else of its level.
    fn title(&self, language: &Language) -> String {
        let name = match self {
            Self::File { path, .. } if path.is_file() => words_of(path),
            Self::New { grades, .. } if grades.len() == 1 => {
                language.term("level", &grades[0].level).into()
            }
            _ => language.text("page.puzzles").into(),
        };
        let mut letters = name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

fn without_repeats(mut variants: Vec<Variant>) -> Vec<Variant> {
    let mut seen = HashSet::new();
    variants.retain(|variant| seen.insert(variant.name()));
    variants
}

/// `very hard` for `puzzles/very_hard.csv.gz`.
fn words_of(path: &Path) -> String {
    let is_packed = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
    let path = if is_packed { &path.with_extension("") } else { path };
    path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ")
}

/// A section for each level.
pub fn graded_sections(
    count: usize,
    levels: &[String],
    variants: &[Variant],
    shape: &ShapeArgs,
) -> Result<Vec<SectionConfig>, String> {
    if count == 0 {
        return Err("--count: a book needs at least one puzzle".into());
    }
    let shape = rules_to_make(shape, variants)?.shape()?;
    let section = |(level, count)| SectionConfig {
        count: Some(count),
        difficulty: vec![level],
        variant: variants.into(),
        ..SectionConfig::default()
    };
    Ok(shares(count, levels, &shape).into_iter().map(section).collect())
}

/// How many puzzles each level gets. With no `levels`, they are those that are common on `shape`.
fn shares(count: usize, levels: &[String], shape: &Shape) -> Vec<(String, usize)> {
    let levels: Vec<&str> = match shape.size() {
        _ if !levels.is_empty() => levels.iter().map(String::as_str).collect(),
        ..=5 | 17.. => vec!["beginner", "easy"],
        6..=7 => vec!["beginner", "easy", "medium"],
        _ => vec!["easy", "medium", "hard", "expert"],
    };
    let share = |place| count / levels.len() + usize::from(place < count % levels.len());
    let shares =
        levels.iter().enumerate().map(|(place, level)| (level.to_lowercase(), share(place)));
    shares.filter(|(_, count)| *count > 0).collect()
}
