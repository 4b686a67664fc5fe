//! What a call asks for, checked before any work. An option takes the place of its key in a TOML file.

use std::path::{Path, PathBuf};

use sudoku::render::{Book, MAX_FIGURES, TitlePage, Trim};

use super::args::BookArgs;
use super::config::{Config, SectionConfig};
use super::sections::{SectionPlan, graded_sections};
use crate::args::ShapeArgs;
use crate::values;

const DEFAULT_COUNT: usize = 120;

pub struct Plan {
    /// All of it but its sections.
    pub book: Book,
    pub sections: Vec<SectionPlan>,
    pub seed: Option<u64>,
    pub font: Option<PathBuf>,
    pub bold_font: Option<PathBuf>,
    /// Every file that is read.
    pub inputs: Vec<PathBuf>,
}

impl Plan {
    pub fn new(args: &BookArgs, shape: &ShapeArgs) -> Result<Self, String> {
        let config = config_of(args, shape)?;
        let lang = args.lang.clone().or(config.lang).unwrap_or("en".into());
        let language = values::language(&lang.to_string_lossy())
            .map_err(|error| format!("the language {}: {error}", lang.display()))?;
        let title_page = TitlePage {
            title: (args.title.clone().or(config.title))
                .unwrap_or(language.text("picture.title").into()),
            subtitle: args.subtitle.clone().or(config.subtitle).unwrap_or_default(),
            author: args.author.clone().or(config.author).unwrap_or_default(),
            notice: args.notice.clone().or(config.notice).unwrap_or_default(),
        };
        let book = Book {
            title_page: Some(title_page),
            sections: Vec::new(),
            trim: args.trim.or(config.trim).unwrap_or(Trim::TRADE),
            gutter: args.gutter.or(config.gutter),
            is_large_print: args.large_print || config.large_print,
            language,
        };
        book.check().map_err(|error| error.to_string())?;

        let counts = config.sections.iter().filter_map(|section| section.count);
        if counts.fold(0, usize::saturating_add) > MAX_FIGURES {
            return Err(too_many());
        }
        let font = args.font.clone().or(config.font);
        let bold_font = args.bold_font.clone().or(config.bold_font);
        let mut inputs = args.inputs.clone();
        inputs.extend(config.sections.iter().filter_map(|section| section.file.clone()));
        let regions = shape.regions.clone().map(PathBuf::from);
        inputs.extend([font.clone(), bold_font.clone(), Some(lang), regions].into_iter().flatten());

        let mut sections = Vec::new();
        for (number, mut section) in (1..).zip(config.sections) {
            section.per_page = args.per_page.or(section.per_page).or(config.per_page);
            let section = SectionPlan::new(section, shape, &book.language);
            sections.push(section.map_err(|cause| format!("section {number}: {cause}"))?);
        }
        Ok(Self { book, sections, seed: args.seed.or(config.seed), font, bold_font, inputs })
    }
}

pub fn too_many() -> String {
    format!("a book holds {MAX_FIGURES} puzzles at most")
}

/// The TOML file of the call, or else one that says what its inputs or its options do.
fn config_of(args: &BookArgs, shape: &ShapeArgs) -> Result<Config, String> {
    let is_toml =
        |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml"));
    let sections = match &args.inputs[..] {
        [path] if is_toml(path) => {
            return Config::read(path).map_err(|cause| format!("{}: {cause}", path.display()));
        }
        paths if paths.iter().any(|path| is_toml(path)) => {
            return Err("a TOML file describes the whole book, so it must be the only input".into());
        }
        [] => {
            let count = args.count.unwrap_or(DEFAULT_COUNT);
            graded_sections(count, &args.difficulty, &args.variant, shape)?
        }
        paths => {
            let section = |path| SectionConfig { file: Some(path), ..SectionConfig::default() };
            paths.iter().cloned().map(section).collect()
        }
    };
    Ok(Config { sections, ..Config::default() })
}
