//! A book as an HTML document, with one SVG picture for each page.

use std::fmt::Formatter;

use super::parts::Book;
use crate::memory;
use crate::model::Result;
use crate::render::color::Color;
use crate::render::display::Written;
use crate::render::svg::Escaped;
use crate::render::theme::Theme;

impl Book {
    /// Its [`pages`](Self::pages) as an HTML document, which asks for paper of its trim.
    pub fn html(&self, theme: &Theme) -> Result<String> {
        let [width, height] = [self.trim.width, self.trim.height].map(|side| side.points());
        html(self, &format!("{width}pt {height}pt"), theme)
    }
}

/// `paper` is the `size` of a page in CSS.
pub(in crate::render) fn html(book: &Book, paper: &str, theme: &Theme) -> Result<String> {
    // The reader's browser chooses the typeface, so its widths can only be estimated.
    let pages = book.pages(&|text, font| font.width(text))?;
    let title = match (&book.title_page, book.sections.first()) {
        (Some(words), _) => &words.title,
        (None, Some(section)) => &section.title,
        (None, None) => book.language.text("picture.title"),
    };
    memory::string(Written(|out: &mut Formatter| {
        write!(
            out,
            r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{title}</title>
<style>
@page {{ size: {paper}; margin: 0; }}
html {{ print-color-adjust: exact; }}
body {{ margin: 0; background: {background}; }}
section {{ width: {width}pt; max-width: 100%; margin: 0 auto; break-inside: avoid; }}
section + section {{ break-before: page; }}
section > svg {{ display: block; width: 100%; height: auto; max-height: {height}pt; }}
@media screen {{ section {{ border-bottom: 1px solid {divider}; }} }}
</style>
</head>
<body>
"#,
            language = Escaped(book.language.tag()),
            title = Escaped(title),
            width = book.trim.width.points(),
            height = book.trim.height.points(),
            background = theme[Color::Paper],
            divider = theme[Color::Shading],
        )?;
        for page in &pages {
            writeln!(out, "<section>\n{}</section>", page.svg(theme))?;
        }
        out.write_str("</body>\n</html>\n")
    }))
}
