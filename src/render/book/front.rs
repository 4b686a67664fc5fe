//! The first leaf of a book: its title page, and on the back its contents and its notice.

use super::pages::Pages;
use super::parts::TitlePage;
use super::typesetter::leading;
use crate::model::{Error, Result};
use crate::render::drawing::{Anchor, Font, Weight};

pub(super) const FRONT_PAGES: usize = 2;

/// A heading, and the page that it stands on.
pub(super) type Listing<'a> = (&'a str, usize);

pub(super) fn title_page(pages: &mut Pages, words: &TitlePage) -> Result<()> {
    pages.blank()?;
    let width = pages.free.width;
    let title = Font { size: width / 9, anchor: Anchor::Middle, ..pages.typesetter.heading() };
    let size = (width / 22).max(pages.typesetter.body().size);
    let plain = Font { size, weight: Weight::Regular, ..title };
    let blocks = [(&words.title, title), (&words.subtitle, plain), (&words.author, plain)];
    let heights = blocks.map(|(text, font)| height(pages, text, font));
    let spare = heights.iter().fold(pages.free.height, |left, &height| left.saturating_sub(height));
    if spare < 0 {
        return Err(Error::BadArgument("the title, subtitle and author do not fit on one page"));
    }
    for ((text, font), share) in blocks.into_iter().zip([0.3, 0.03, 0.5]) {
        pages.skip((share * spare as f32) as i32);
        pages.paragraph(text, font)?;
    }
    Ok(())
}

/// The contents are left out if they do not fit above the notice.
pub(super) fn contents_page(
    pages: &mut Pages,
    heading: &str,
    contents: &[Listing],
    notice: &str,
) -> Result<()> {
    pages.blank()?;
    let body = pages.typesetter.body();
    let small = pages.typesetter.small();
    let notice_height = height(pages, notice, small);
    if notice_height > pages.free.height {
        return Err(Error::BadArgument("the notice does not fit on one page"));
    }
    let heading_height = height(pages, heading, pages.typesetter.heading()) + 2 * body.size;
    let room = pages.free.height - notice_height - heading_height;
    let pitch = (room / contents.len().max(1) as i32).min(2 * body.size);
    if pitch >= leading(body) {
        pages.heading(heading)?;
        pages.skip(body.size / 2);
        for (title, page) in contents {
            pages.put(title, body, pages.free.width - 4 * body.size)?;
            pages.put(&page.to_string(), Font { anchor: Anchor::End, ..body }, 3 * body.size)?;
            pages.skip(pitch);
        }
    }
    pages.skip(pages.free.height - notice_height);
    pages.paragraph(notice, small)
}

fn height(pages: &Pages, text: &str, font: Font) -> i32 {
    let lines = pages.typesetter.wrap(text, font, pages.free.width).count();
    i32::try_from(lines).unwrap_or(i32::MAX).saturating_mul(leading(font))
}
