//! A drawing as the operations of a page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str};
use sudoku::render::{
    Anchor, Cap, Color, Drawing, Element, Font, Length, Point, Rectangle, Segment, Stroke, Theme,
};

use super::embedding::Subset;
use super::fonts::{Fonts, Glyph};

/// The thinnest line that Amazon's KDP prints, in points.
const MIN_LINE_WIDTH: f32 = 0.75;
/// The outline that makes a regular glyph bold, as a share of its size.
const THICKENING: f32 = 0.035;
/// How far the control points of a quarter circle are from its ends, as a share of its radius.
const ARC_CONTROL: f32 = 0.552_284_8;

struct Painter<'a> {
    content: Content,
    fonts: &'a Fonts<'a>,
    subsets: &'a mut [Subset],
    /// The points in one unit of the drawing at hand.
    scale: f32,
}

/// The operations that paint `page`. Its glyphs are added to the `subsets` of their faces.
pub fn paint(page: &Drawing, fonts: &Fonts, subsets: &mut [Subset]) -> Result<Vec<u8>, String> {
    let scale = Length(1).points();
    let mut painter = Painter { content: Content::new(), fonts, subsets, scale };
    // In a drawing, y runs downwards.
    painter.content.transform([scale, 0.0, 0.0, -scale, 0.0, Length(page.bounds.height).points()]);
    painter.drawing(page)?;
    Ok(painter.content.finish().into_vec())
}

/// What a page calls one of the [`Fonts::faces`].
pub fn font_name(face: usize) -> Name<'static> {
    Name([b"F0", b"F1", b"F2", b"F3"][face])
}

impl Painter<'_> {
    fn drawing(&mut self, drawing: &Drawing) -> Result<(), String> {
        // A printer's checks would take white paper for something that is printed in the margins.
        let paper = Element::Rectangle { area: drawing.bounds, fill: Color::Paper };
        let mut elements = drawing.elements.iter().filter(|&element| *element != paper);
        elements.try_for_each(|element| self.element(element))
    }

    fn element(&mut self, element: &Element) -> Result<(), String> {
        match element {
            &Element::Rectangle { area: Rectangle { corner, width, height }, fill } => {
                let [x, y] = coordinates(corner);
                self.content.set_fill_gray(gray(fill));
                self.content.rect(x, y, width as f32, height as f32).fill_nonzero();
            }
            &Element::Circle { center, radius, fill, stroke } => {
                if let Some(fill) = fill {
                    self.content.set_fill_gray(gray(fill));
                    self.circle(center, radius as f32).fill_nonzero();
                }
                if let Some(stroke) = stroke {
                    self.set_stroke(stroke);
                    self.circle(center, radius as f32).stroke();
                }
            }
            Element::Path { segments, stroke } if !segments.is_empty() => {
                self.set_stroke(*stroke);
                self.path(segments.iter().copied()).stroke();
            }
            Element::Polygon { corners, fill } if !corners.is_empty() => {
                let sides = corners[1..].iter().copied().map(Segment::Line);
                self.content.set_fill_gray(gray(*fill));
                self.path([Segment::Move(corners[0])].into_iter().chain(sides)).fill_nonzero();
            }
            Element::Path { .. } | Element::Polygon { .. } => {}
            Element::Text { at, text, font } => self.text(*at, text, *font)?,
            &Element::Drawing { corner, scale, ref drawing } => {
                let [x, y] = coordinates(corner);
                let [left, top] = coordinates(drawing.bounds.corner).map(|edge| scale * edge);
                let outer_scale = self.scale;
                self.scale *= scale;
                self.content.save_state().transform([scale, 0.0, 0.0, scale, x - left, y - top]);
                self.drawing(drawing)?;
                self.content.restore_state();
                self.scale = outer_scale;
            }
        }
        Ok(())
    }

    fn set_stroke(&mut self, Stroke { color, width, cap, dashes }: Stroke) {
        let (cap, join) = match cap {
            Cap::Butt => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
            Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        };
        self.content
            .set_stroke_gray(gray(color))
            .set_line_width(width.max(MIN_LINE_WIDTH / self.scale))
            .set_line_cap(cap)
            .set_line_join(join)
            .set_dash_pattern(dashes.into_iter().flatten().map(f32::from), 0.0);
    }

    fn path(&mut self, segments: impl Iterator<Item = Segment>) -> &mut Content {
        let mut pen = [0.0; 2];
        for segment in segments {
            let (Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to)) = segment else {
                self.content.close_path();
                continue;
            };
            let end @ [x, y] = coordinates(to);
            match segment {
                Segment::Curve(bend, _) => {
                    // A cubic curve is a quadratic one if its controls are two thirds of the way there.
                    let [bend_x, bend_y] = coordinates(bend);
                    let control = |[x, y]: [f32; 2]| [x + 2.0 * bend_x, y + 2.0 * bend_y];
                    let [[x1, y1], [x2, y2]] = [pen, end].map(control);
                    self.content.cubic_to(x1 / 3.0, y1 / 3.0, x2 / 3.0, y2 / 3.0, x, y)
                }
                Segment::Move(_) => self.content.move_to(x, y),
                _ => self.content.line_to(x, y),
            };
            pen = end;
        }
        &mut self.content
    }

    fn circle(&mut self, center: Point, radius: f32) -> &mut Content {
        let [x, y] = coordinates(center);
        self.content.move_to(x + radius, y);
        for [right, down] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
            // So far along the radius to this quarter's start, and along the one to its end.
            let point = |start: f32, end: f32| {
                [x + start * right - end * down, y + start * down + end * right]
            };
            let [[x1, y1], [x2, y2], [x3, y3]] =
                [point(1.0, ARC_CONTROL), point(ARC_CONTROL, 1.0), point(0.0, 1.0)];
            self.content.cubic_to(x1, y1, x2, y2, x3, y3);
        }
        self.content.close_path()
    }

    fn text(&mut self, at: Point, text: &str, font: Font) -> Result<(), String> {
        let glyph = |character: char| {
            let name = |cause| format!("{character:?} (U+{:04X}) {cause}", u32::from(character));
            self.fonts.glyph(character, font.weight).map_err(name)
        };
        let glyphs: Vec<Glyph> = text.chars().map(glyph).collect::<Result<_, _>>()?;
        let size = font.size as f32;
        let width: f32 = glyphs.iter().map(|&glyph| size * self.fonts.advance(glyph)).sum();
        let [x, y] = coordinates(at);
        let start = match font.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        self.content.set_fill_gray(gray(font.color)).begin_text();
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start, y]);
        for run in glyphs.chunk_by(|one, next| one.face == next.face) {
            let Glyph { face, is_thickened, .. } = run[0];
            let subset = &mut self.subsets[face];
            let codes = run.iter().flat_map(|glyph| subset.code(glyph.id, glyph.character));
            let codes: Vec<u8> = codes.collect();
            self.content.set_font(font_name(face), size);
            if is_thickened {
                self.show_thickened(&codes, font);
            } else {
                self.content.show(Str(&codes));
            }
        }
        self.content.end_text();
        Ok(())
    }

    fn show_thickened(&mut self, codes: &[u8], font: Font) {
        self.content
            .set_stroke_gray(gray(font.color))
            .set_line_width(THICKENING * font.size as f32)
            .set_line_join(LineJoinStyle::RoundJoin)
            .set_dash_pattern([], 0.0)
            .set_text_rendering_mode(TextRenderingMode::FillStroke)
            .show(Str(codes))
            .set_text_rendering_mode(TextRenderingMode::Fill);
    }
}

fn coordinates(Point { x, y }: Point) -> [f32; 2] {
    [x as f32, y as f32]
}

/// From 0 for black to 1 for white. The colours of a book are grey, so any channel will do.
fn gray(color: Color) -> f32 {
    (f32::from(Theme::LIGHT[color].0[1]) / 2.55).round() / 100.0
}
