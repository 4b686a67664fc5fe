//! The objects of the file. It has no metadata, so the same pages always give the same bytes.

use pdf_writer::{Finish, Name, Pdf, Rect, Ref};
use sudoku::render::{Drawing, Length};

use super::embedding::{Subset, write_stream};
use super::fonts::Fonts;
use super::painter::{font_name, paint};

/// Fails if a character cannot be set.
pub fn write(pages: &[Drawing], fonts: &Fonts) -> Result<Vec<u8>, String> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, resources] = [(); 3].map(|()| next.bump());
    let mut subsets: Vec<_> = fonts.faces.iter().map(|_| Subset::new()).collect();
    let mut kids = Vec::new();
    for (number, drawing) in (1..).zip(pages) {
        let [page, contents] = [(); 2].map(|()| next.bump());
        let operations = paint(drawing, fonts, &mut subsets);
        let operations = operations.map_err(|cause| format!("page {number}: {cause}"))?;
        write_stream(&mut pdf, contents, &operations, |_| {});
        // Nothing runs off the edge, so the paper needs no bleed round its trim.
        let [width, height] = [drawing.bounds.width, drawing.bounds.height].map(Length);
        let trim = Rect::new(0.0, 0.0, width.points(), height.points());
        pdf.page(page)
            .parent(tree)
            .media_box(trim)
            .trim_box(trim)
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        kids.push(page);
    }

    let mut embedded = Vec::new();
    for (face, subset) in subsets.iter().enumerate().filter(|(_, subset)| !subset.is_empty()) {
        embedded.push((font_name(face), subset.embed(&fonts.faces[face], &mut pdf, &mut next)?));
    }
    let mut shared = pdf.indirect(resources).dict();
    shared.insert(Name(b"Font")).dict().pairs(embedded);
    shared.finish();
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    Ok(pdf.finish())
}
