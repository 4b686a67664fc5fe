//! A drawing as SVG.
//!
//! It uses attributes alone, with no style sheet or ids, so that any number of them can stand in
//! one page.

use std::fmt::{self, Display, Formatter, Write};

use super::display::Written;
use super::drawing::{Anchor, Cap, Drawing, Element, Point, Rectangle, Segment, Stroke, Weight};
use super::theme::{Rgb, Theme};

impl Drawing {
    /// The drawing as an SVG document, which may also stand inside an HTML page.
    pub fn svg(&self, theme: &Theme) -> impl Display {
        Written(move |out: &mut Formatter| write_drawing(self, theme, out))
    }
}

fn write_drawing(drawing: &Drawing, theme: &Theme, out: &mut Formatter) -> fmt::Result {
    let Rectangle { corner: Point { x, y }, width, height } = drawing.bounds;
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {width} {height}\" role=\"img\" \
         lang=\"{}\" font-family=\"{}\" text-anchor=\"middle\">\n\
         <title>{}</title>",
        Escaped(&drawing.language),
        Escaped(&drawing.fonts),
        Escaped(&drawing.title)
    )?;
    // Most of a picture is text, so a run of one size states that size once.
    for run in drawing.elements.chunk_by(|one, next| font_size(one) == font_size(next)) {
        let size = font_size(&run[0]);
        if let Some(size) = size {
            writeln!(out, r#"<g font-size="{size}">"#)?;
        }
        run.iter().try_for_each(|element| write_element(element, theme, out))?;
        if size.is_some() {
            out.write_str("</g>\n")?;
        }
    }
    out.write_str("</svg>\n")
}

fn font_size(element: &Element) -> Option<i32> {
    if let Element::Text { font, .. } = element { Some(font.size) } else { None }
}

fn write_element(element: &Element, theme: &Theme, out: &mut Formatter) -> fmt::Result {
    match element {
        Element::Rectangle { area: Rectangle { corner: Point { x, y }, width, height }, fill } => {
            write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#)?;
            write_fill(theme[*fill], out)?;
        }
        Element::Circle { center: Point { x, y }, radius, fill, stroke } => {
            write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}""#)?;
            match fill {
                Some(fill) => write_fill(theme[*fill], out)?,
                None => out.write_str(r#" fill="none""#)?,
            }
            stroke.iter().try_for_each(|stroke| write_stroke(stroke, theme, out))?;
        }
        Element::Path { segments, stroke } => {
            out.write_str(r#"<path d=""#)?;
            segments.iter().try_for_each(|&segment| write_segment(segment, out))?;
            out.write_str(r#"" fill="none""#)?;
            write_stroke(stroke, theme, out)?;
        }
        Element::Polygon { corners, fill } => {
            out.write_str(r#"<polygon points=""#)?;
            corners.iter().try_for_each(|Point { x, y }| write!(out, "{x},{y} "))?;
            out.write_char('"')?;
            write_fill(theme[*fill], out)?;
        }
        Element::Text { at: Point { x, y }, text, font } => {
            write!(out, r#"<text x="{x}" y="{y}""#)?;
            write_fill(theme[font.color], out)?;
            out.write_str(match font.anchor {
                Anchor::Start => r#" text-anchor="start""#,
                Anchor::Middle => "",
                Anchor::End => r#" text-anchor="end""#,
            })?;
            if font.weight == Weight::Bold {
                out.write_str(r#" font-weight="bold""#)?;
            }
            out.write_char('>')?;
            Escaped(text).fmt(out)?;
            return out.write_str("</text>\n");
        }
        Element::Drawing { corner: Point { x, y }, scale, drawing } => {
            let inner = drawing.svg(theme);
            return writeln!(
                out,
                "<g transform=\"translate({x} {y}) scale({scale})\">\n{inner}</g>"
            );
        }
    }
    out.write_str("/>\n")
}

fn write_segment(segment: Segment, out: &mut Formatter) -> fmt::Result {
    match segment {
        Segment::Move(to) => write!(out, "M{} {}", to.x, to.y),
        Segment::Line(to) => write!(out, "L{} {}", to.x, to.y),
        Segment::Curve(bend, to) => write!(out, "Q{} {} {} {}", bend.x, bend.y, to.x, to.y),
        Segment::Close => out.write_char('Z'),
    }
}

fn write_fill(color: Rgb, out: &mut Formatter) -> fmt::Result {
    // Black is SVG's default.
    if color == Rgb([0; 3]) { Ok(()) } else { write!(out, r#" fill="{color}""#) }
}

fn write_stroke(stroke: &Stroke, theme: &Theme, out: &mut Formatter) -> fmt::Result {
    write!(out, r#" stroke="{}" stroke-width="{}""#, theme[stroke.color], stroke.width)?;
    if let Some([dash, gap]) = stroke.dashes {
        write!(out, r#" stroke-dasharray="{dash} {gap}""#)?;
    }
    out.write_str(match stroke.cap {
        Cap::Butt => "",
        Cap::Square => r#" stroke-linecap="square""#,
        Cap::Round => r#" stroke-linecap="round" stroke-linejoin="round""#,
    })
}

/// Text that stays text in XML and HTML, inside an element or a quoted attribute.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' | '"' | '\'' => write!(out, "&#{};", u32::from(character)),
            // XML 1.0 cannot hold most of these, even as references, and a terminal obeys the rest.
            '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => out.write_char(' '),
            _ => out.write_char(character),
        })
    }
}
