//! The arrows of a chain, and the bands round its groups.

use super::highlights::Highlights;
use crate::logic::{Candidate, Link, Part, Reason, Role};
use crate::model::Result;
use crate::render::color::Color;
use crate::render::drawing::{Drawing, Element, Point, Segment, Stroke};
use crate::render::geometry::{CELL, Keypad};
use crate::render::outline::Band;
use crate::render::vector::Vector;

const HEAD_LENGTH: f32 = 9.0;
/// Between the discs of a group and the band round them.
const BAND_GAP: i32 = 2;

/// The line of a link: solid if it is strong, and dashed if weak.
pub(super) fn stroke(color: Color, is_strong: bool) -> Stroke {
    Stroke { dashes: (!is_strong).then_some([5, 4]), ..Stroke::solid(color, 1.8) }
}

fn color_of(link: &Link, highlights: &Highlights) -> Color {
    highlights.case(link).map_or(Color::Link, |tone| tone.line)
}

/// The links that get an arrow. Between digits that share a cell there is no room for one, and
/// their discs tell the story. An inner step links each premise to each result, which would bury
/// the board.
pub(super) fn drawn<'a>(highlights: &'a Highlights) -> impl Iterator<Item = &'a Link> {
    highlights.visible.links.iter().filter(|link| {
        let [from, to] = highlights.ends(link);
        !matches!(link.reason, Reason::Step(_))
            && !from.iter().any(|one| to.iter().any(|other| one.cell == other.cell))
    })
}

/// The line round `part`, if that is a group. Inside an almost locked set, which has an outline of
/// its own, only a group that an arrow meets needs one.
pub(super) fn band_stroke(part: &Part, highlights: &Highlights) -> Option<Stroke> {
    let (Role::Group, [_, _, ..]) = (part.role, &part.candidates[..]) else { return None };
    let meets = |link: &&Link| highlights.ends(link).contains(&&part.candidates[..]);
    let is_in_set = |link: &Link| link.reason == Reason::AlmostLockedSet;
    let color = match drawn(highlights).find(meets) {
        Some(link) => color_of(link, highlights),
        None if highlights.visible.links.iter().filter(meets).any(is_in_set) => return None,
        None => Color::Link,
    };
    Some(Stroke::solid(color, 1.4))
}

pub(super) fn draw(highlights: &Highlights, keypad: Keypad, drawing: &mut Drawing) -> Result<()> {
    let band = |members: &[Candidate]| {
        let centers = members.iter().map(|member| keypad.center(member.cell, member.digit));
        Band::around(centers, keypad.radius() + if members.len() > 1 { BAND_GAP } else { 0 })
    };
    for (part, _) in highlights.parts() {
        if let Some(stroke) = band_stroke(part, highlights) {
            drawing.add(Element::Path { segments: band(&part.candidates).segments(), stroke })?;
        }
    }
    // The links of a colouring have no direction.
    let has_heads = highlights.parts().all(|(part, _)| part.role != Role::Color);
    for link in drawn(highlights) {
        let [from, to] = highlights.ends(link).map(band);
        let stroke = stroke(color_of(link, highlights), link.to.on);
        let bend = bend(&from, &to);
        let tip = to.exit(bend);
        let [left, base, right] =
            [-4.0, 0.0, 4.0].map(|aside| tip.toward(bend, HEAD_LENGTH, aside));
        let end = if has_heads { base } else { tip };
        let segments =
            vec![Segment::Move(from.exit(bend).into()), Segment::Curve(bend.into(), end.into())];
        drawing.add(Element::Path { segments, stroke })?;
        if has_heads {
            let corners = [tip, left, right].map(Point::from).into();
            drawing.add(Element::Polygon { corners, fill: stroke.color })?;
        }
    }
    Ok(())
}

/// The control point of an arrow. It is bent, so that it does not run over the other candidates of
/// a row or column, and to its right unless it would then run along a border.
fn bend(from: &Band, to: &Band) -> Vector {
    let ahead = (to.center() - from.center()).unit();
    let near = from.exit(to.center());
    let far = to.exit(from.center());
    let gap = (far - near).dot(ahead);
    // Between bands that nearly touch, it swings out to their side.
    let aside = if gap > 1.5 * HEAD_LENGTH { (gap / 7.0).min(22.0) } else { 34.0 };
    let middle = (near + far) * 0.5;
    let side = ahead.turned() * aside;
    // A curve gets half way to its control point.
    let apex = middle + side * 0.5;
    let across = if side.x.abs() > side.y.abs() { apex.x } else { apex.y };
    let is_clear = across > 0.0 && (7..CELL - 7).contains(&(across as i32 % CELL));
    if is_clear { middle + side } else { middle - side }
}
