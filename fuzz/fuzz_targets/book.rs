//! Any bytes are refused as the TOML file of a book, or describe pages that can be laid out.
#![no_main]

#[allow(dead_code)] // fonts and seeds are for the command
#[path = "../../cli/src/book/config.rs"]
mod config;

/// Stands in for the command's module, which would bring in the parser of its options.
mod values {
    pub fn read_file(path: &std::path::Path, _max_bytes: usize) -> std::io::Result<Vec<u8>> {
        std::fs::read(path)
    }
}

use config::{Config, SectionConfig};
use sudoku::Error;
use sudoku::generate::Order;
use sudoku::render::{self, Book, Problem, Section, Theme, TitlePage, Trim};
use sudoku::shape::{Board, Shape};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    if let Ok(config) = Config::read(file.path()) {
        lay_out(config);
    }
});

fn lay_out(config: Config) {
    let book = Book {
        sections: config.sections.iter().take(3).map(|own| section(own, config.per_page)).collect(),
        title_page: Some(TitlePage {
            title: config.title.unwrap_or_default(),
            subtitle: config.subtitle.unwrap_or_default(),
            author: config.author.unwrap_or_default(),
            notice: config.notice.unwrap_or_default(),
        }),
        trim: config.trim.unwrap_or(Trim::TRADE),
        gutter: config.gutter,
        is_large_print: config.large_print,
        ..Book::default()
    };
    match book.html(&Theme::LIGHT) {
        Ok(html) => {
            checks::markup::check(&html);
            assert!(html.matches("<section>").count().is_multiple_of(2), "a leaf has two pages");
        }
        Err(error) => assert!(matches!(error, Error::BadArgument(_)), "{error}"),
    }
}

/// A section of empty boards, since to make puzzles would take all the time.
fn section(config: &SectionConfig, per_page: Option<usize>) -> Section {
    let shape = Shape::usual(config.size.unwrap_or(4)).unwrap_or_default();
    let level = config.difficulty.first().map(String::as_str);
    let level = level.filter(|level| Order::for_book(&shape, level, &config.variant).is_ok());
    let board = Board::empty(&shape);
    let problem = Problem { puzzle: render::Board::of(&board), solution: &board, level };
    let problems = vec![problem; config.count.unwrap_or(1).clamp(1, 7)];
    let mut section =
        Section::of(config.title.as_deref().unwrap_or_default(), 1, &problems).unwrap();
    section.rules.extend(config.text.iter().flat_map(|text| text.lines()).map(String::from));
    section.per_page = config.per_page.or(per_page);
    section
}
