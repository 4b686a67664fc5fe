//! A board's picture in black and grey. A dozen greys could not be told apart, so each coloured line
//! or cell gets a pattern instead. The `mark.` sentences of a language describe them.

use super::color::Color;
use super::drawing::{Cap, Drawing, Element, Rectangle, Stroke};
use crate::model::Result;

const LIGHT: Color = Color::Constraint;
const MIDDLE: Color = Color::Palindrome;
const DARK: Color = Color::Arrow;
const DARKEST: Color = Color::Label;

/// The pattern of a shaded cell has so many tiles each way.
const TILES: i32 = 5;

/// Leaves only those colours in `drawing` that are grey in the light theme.
pub(super) fn remove_colors(drawing: &mut Drawing) -> Result<()> {
    for element in std::mem::take(&mut drawing.elements) {
        match element {
            Element::Rectangle { area, fill } => drawing.extend(shading(area, fill)),
            Element::Path { segments, stroke } => {
                let path = |stroke| Element::Path { segments: segments.clone(), stroke };
                drawing.extend(strokes(stroke).into_iter().map(path))
            }
            Element::Circle { center, radius, fill, stroke } => {
                let stroke = stroke.map(|stroke| strokes(stroke)[0]);
                drawing.add(Element::Circle { center, radius, fill, stroke })
            }
            other => drawing.add(other),
        }?;
    }
    Ok(())
}

/// What stands for `area` in the colour `fill`. It is paler than any line that may cross it.
fn shading(area: Rectangle, fill: Color) -> Vec<Element> {
    let is_shaded: fn(i32, i32) -> bool = match fill {
        Color::RowIndexer => |row, _| row % 2 == 1,
        Color::ColumnIndexer => |_, column| column % 2 == 1,
        Color::BoxIndexer => |row, column| row % 2 == 1 && column % 2 == 1,
        Color::Clone => |row, column| (row + column) % 2 == 0,
        _ => return vec![Element::Rectangle { area, fill }],
    };
    let corner =
        |row, column| area.corner.offset(column * area.width / TILES, row * area.height / TILES);
    let tile = |(row, column)| {
        let [corner, end] = [corner(row, column), corner(row + 1, column + 1)];
        let area = Rectangle { corner, width: end.x - corner.x, height: end.y - corner.y };
        Element::Rectangle { area, fill: Color::Parity }
    };
    let places = (0..TILES * TILES).map(|place| (place / TILES, place % TILES));
    places.filter(|&(row, column)| is_shaded(row, column)).map(tile).collect()
}

/// The strokes that stand for `line`, from the lowest up.
fn strokes(line: Stroke) -> Vec<Stroke> {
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
        Color::DutchWhisper => vec![solid(LIGHT, 12), dashed(DARKEST, 2, [20, 10])],
        Color::Nabner => vec![solid(LIGHT, 12), dotted(DARKEST, 7, 18)],
        Color::RegionSum => vec![solid(MIDDLE, 12), dotted(Color::Paper, 7, 12)],
        Color::Renban => vec![solid(DARK, 12), solid(Color::Paper, 8)],
        Color::Entropic => vec![dotted(MIDDLE, 11, 12)],
        Color::Modular => vec![dashed(MIDDLE, 12, [14, 6])],
        Color::Zipper => vec![solid(DARK, 2), dashed(DARK, 12, [2, 4])],
        Color::Diagonal => vec![dashed(DARKEST, 12, [72, 30])],
        Color::Lockout => vec![solid(DARK, 12)],
        // It must stand out from the borders of the cells.
        Color::Arrow => vec![solid(DARKEST, 12)],
        _ => vec![line],
    }
}
