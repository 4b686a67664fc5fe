//! A board's picture in black and grey. Nine shades of grey could not be told apart, so each kind of
//! line gets a pattern instead. The `mark.` sentences of a language describe them.

use super::color::Color;
use super::drawing::{Cap, Drawing, Element, Stroke};
use crate::model::Result;

const LIGHT: Color = Color::Constraint;
const MIDDLE: Color = Color::Palindrome;
const DARK: Color = Color::Arrow;
const DARKEST: Color = Color::Label;

/// Leaves only those colours in `drawing` that are grey in the light theme.
pub(super) fn remove_colors(drawing: &mut Drawing) -> Result<()> {
    for element in std::mem::take(&mut drawing.elements) {
        match element {
            Element::Rectangle { area, fill } => {
                drawing.add(Element::Rectangle { area, fill: grey(fill) })
            }
            Element::Path { segments, stroke } => {
                let path = |stroke| Element::Path { segments: segments.clone(), stroke };
                drawing.extend(pattern(stroke).into_iter().map(path))
            }
            other => drawing.add(other),
        }?;
    }
    Ok(())
}

fn grey(color: Color) -> Color {
    match color {
        Color::RowIndexer => Color::Shading,
        Color::ColumnIndexer => LIGHT,
        Color::Clone => MIDDLE,
        Color::BoxIndexer | Color::Diagonal | Color::Lockout => DARK,
        other => other,
    }
}

/// The strokes that stand for `line`, from the lowest up.
fn pattern(line: Stroke) -> Vec<Stroke> {
    // All lengths are in twelfths of the line's width.
    let length = |twelfths: u8| line.width * f32::from(twelfths) / 12.0;
    let solid = |color, width| Stroke { color, width: length(width), ..line };
    let dashed = |color, width, dashes: [u8; 2]| Stroke {
        dashes: Some(dashes.map(|twelfths| length(twelfths).ceil() as u8)),
        cap: Cap::Butt,
        ..solid(color, width)
    };
    let dotted =
        |color, width, pitch| Stroke { cap: Cap::Round, ..dashed(color, width, [0, pitch]) };
    match line.color {
        Color::Whisper => vec![solid(LIGHT, 12), solid(DARKEST, 2)],
        Color::DutchWhisper => vec![solid(LIGHT, 12), dashed(DARKEST, 2, [7, 5])],
        Color::Nabner => vec![solid(LIGHT, 12), dotted(DARKEST, 5, 12)],
        Color::RegionSum => vec![solid(MIDDLE, 12), dotted(Color::Paper, 7, 12)],
        Color::Renban => vec![solid(DARK, 12), solid(Color::Paper, 8)],
        Color::Entropic => vec![dotted(MIDDLE, 11, 12)],
        Color::Modular => vec![dashed(MIDDLE, 12, [14, 6])],
        Color::Zipper => vec![solid(DARK, 2), dashed(DARK, 12, [2, 4])],
        color => vec![Stroke { color: grey(color), ..line }],
    }
}
