//! The order of a book's parts.

use super::front::{FRONT_PAGES, contents_page, title_page};
use super::pages::Pages;
use super::paper::gutter_for;
use super::parts::{Book, Figure};
use super::rows::Density;
use super::typesetter::Measure;
use crate::memory;
use crate::model::Result;
use crate::render::drawing::Drawing;

impl Book {
    /// Its pages, in tenths of a point, for a typeface that has this `measure`.
    ///
    /// It fails as [`check`](Self::check) does, or if the words of the first leaf do not fit on it.
    pub fn pages(&self, measure: Measure) -> Result<Vec<Drawing>> {
        self.check()?;
        if let Some(gutter) = self.gutter {
            return self.pages_with(gutter.0, measure);
        }
        // A wider gutter may make more pages, which may need a wider gutter still.
        let mut gutter = gutter_for(0);
        loop {
            let pages = self.pages_with(gutter, measure)?;
            match gutter_for(pages.len()) {
                needed if needed > gutter => gutter = needed,
                _ => return Ok(pages),
            }
        }
    }

    fn pages_with(&self, gutter: i32, measure: Measure) -> Result<Vec<Drawing>> {
        let front_pages = self.title_page.as_ref().map_or(0, |_| FRONT_PAGES);
        let mut body = Pages::new(self, gutter, measure, front_pages + 1);
        let mut contents = memory::with_capacity(self.sections.len() + 1)?;
        for section in &self.sections {
            contents.push((&*section.title, body.number() + 1));
            body.open(&section.title)?;
            let font = body.typesetter.body();
            for paragraph in &section.rules {
                body.paragraph(paragraph, font)?;
                body.skip(font.size / 3);
            }
            body.skip(font.size / 2);
            let usual = Density::of_puzzles(self.is_large_print);
            let density = section.per_page.map_or(usual, Density::PerPage);
            body.figures(&listed(&section.figures)?, density)?;
        }

        let answers = listed(self.sections.iter().flat_map(|section| &section.answers))?;
        if !answers.is_empty() {
            let heading = self.language.text("page.answers");
            contents.push((heading, body.number() + 1));
            body.open(heading)?;
            body.figures(&answers, Density::of_answers(self.is_large_print))?;
        }

        let Some(words) = &self.title_page else { return Ok(body.drawings) };
        if body.number() % 2 == 1 {
            body.blank()?;
        }
        let mut front = Pages::new(self, gutter, measure, 1);
        title_page(&mut front, words)?;
        contents_page(&mut front, self.language.text("page.contents"), &contents, &words.notice)?;
        memory::extend(&mut front.drawings, body.drawings)?;
        Ok(front.drawings)
    }
}

fn listed<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> Result<Vec<&'a Figure>> {
    let mut list = Vec::new();
    memory::extend(&mut list, figures).map(|()| list)
}
