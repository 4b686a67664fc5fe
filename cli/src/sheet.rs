//! Pictures gathered into one document: an SVG sheet, or HTML pages to print.

use std::fmt::{self, Write};

use sudoku::render::Escaped;

use crate::args::{Format, Settings};

/// A document is held in memory until its end, and no viewer would open a larger one.
pub const MOST_FIGURES: usize = 10_000;

const ANSWERS_PER_PAGE: usize = 12;
const MOST_COLUMNS: usize = 3;
const GAP: usize = 24;

pub struct Figure {
    pub svg: String,
    /// Its width and height.
    pub size: (usize, usize),
}

#[derive(Default)]
pub struct Sheet {
    pub figures: Vec<Figure>,
    /// Those that go at the back.
    pub answers: Vec<Figure>,
}

impl Sheet {
    pub fn bytes(&self) -> usize {
        self.figures.iter().chain(&self.answers).map(|figure| figure.svg.len()).sum()
    }

    /// Adds the figures of `other`, and says whether they all had room.
    pub fn append(&mut self, other: Self) -> bool {
        self.figures.extend(other.figures);
        self.answers.extend(other.answers);
        let fits = self.figures.len() <= MOST_FIGURES;
        self.figures.truncate(MOST_FIGURES);
        self.answers.truncate(MOST_FIGURES);
        fits
    }

    /// The whole document, which is empty without figures.
    pub fn document(&self, settings: &Settings) -> String {
        let (mut text, title) = (String::new(), settings.title.as_deref());
        let written = match &self.figures[..] {
            [] => Ok(()),
            _ if settings.format == Some(Format::Html) => self.write_html(settings, &mut text),
            [only] if title.is_none() => text.write_str(&only.svg),
            _ => self.write_svg(title, &mut text),
        };
        written.expect("a string takes any text");
        text
    }

    fn write_svg(&self, title: Option<&str>, out: &mut String) -> fmt::Result {
        let columns = self.figures.len().isqrt().clamp(2, MOST_COLUMNS).min(self.figures.len());
        let pitch = GAP + self.figures.iter().map(|figure| figure.size.0).max().unwrap_or(0);
        let height_of = |row: &[Figure]| GAP + row.iter().map(|f| f.size.1).max().unwrap_or(0);
        let mut top = title.map_or(0, |_| 56);
        let width = columns * pitch - GAP;
        let height = top + self.figures.chunks(columns).map(height_of).sum::<usize>() - GAP;
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>",
            Escaped(title.unwrap_or("Sudoku"))
        )?;
        if let Some(title) = title {
            let font = (3 * width / (2 * title.chars().count()).max(1)).clamp(6, 32);
            writeln!(
                out,
                "<text x=\"50%\" y=\"42\" font-family=\"Helvetica, Arial, sans-serif\" \
                 font-size=\"{font}\" text-anchor=\"middle\">{}</text>",
                Escaped(title)
            )?;
        }
        for row in self.figures.chunks(columns) {
            for (column, Figure { svg, .. }) in row.iter().enumerate() {
                writeln!(out, "<g transform=\"translate({} {top})\">\n{svg}</g>", column * pitch)?;
            }
            top += height_of(row);
        }
        out.write_str("</svg>\n")
    }

    fn write_html(&self, settings: &Settings, out: &mut String) -> fmt::Result {
        let title = settings.title.as_deref().unwrap_or("Sudoku");
        write!(
            out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n\
             <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n",
            Escaped(title),
            include_str!("pages.css")
        )?;
        // Large boards need the room.
        let is_large = self.answers.iter().any(|figure| figure.size.0 > 800);
        let answers_per_page = if is_large { 4 } else { ANSWERS_PER_PAGE };
        let parts = [
            (title, &self.figures, settings.per_page),
            ("Answers", &self.answers, answers_per_page),
        ];
        for (heading, figures, per_page) in parts {
            for page in figures.chunks(per_page) {
                writeln!(out, "<section class=\"of-{per_page}\">\n<h1>{}</h1>", Escaped(heading))?;
                page.iter().try_for_each(|figure| out.write_str(&figure.svg))?;
                out.write_str("</section>\n")?;
            }
        }
        out.write_str("</body>\n</html>\n")
    }
}
