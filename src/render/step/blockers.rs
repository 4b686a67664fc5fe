//! How the blockers of a hidden single keep its digit out of the other cells of its house.

use super::highlights::Highlights;
use crate::logic::Role;
use crate::model::{Cell, Result};
use crate::render::board::{Board, Content};
use crate::render::drawing::{Cap, Drawing, Element, Stroke};
use crate::render::geometry::center;
use crate::render::outline::polyline;
use crate::render::vector::Vector;

/// Half the width of a cross.
const REACH: i32 = 7;

/// A line from each blocker to the cells that it rules out in its row and column, and a cross in
/// each cell that is ruled out, unless that shows its pencil marks.
pub(super) fn draw(board: &Board, highlights: &Highlights, drawing: &mut Drawing) -> Result<()> {
    let part = |role| highlights.parts().find(|(part, _)| part.role == role);
    let (Some((single, _)), Some((blockers, tone))) = (part(Role::Single), part(Role::Blocker))
    else {
        return Ok(());
    };
    let content = |cell| board.content(board.shape.index(cell));
    let is_blocked = |&cell: &Cell| {
        matches!(content(cell), Content::Blank | Content::Candidates(_))
            && highlights.cell(cell).tones.is_empty()
    };
    let cells = single.houses.iter().flat_map(|&house| board.shape.cells_of(house));
    let blocked: Vec<Cell> = cells.filter(is_blocked).collect();

    let stroke = Stroke { cap: Cap::Round, ..Stroke::solid(tone.candidate, 3.0) };
    for &blocker in &blockers.cells {
        let from = Vector::from(center(blocker));
        let is_in_line =
            |cell: &&Cell| cell.row() == blocker.row() || cell.column() == blocker.column();
        drawing.extend(blocked.iter().filter(is_in_line).map(|&cell| {
            let to = center(cell).into();
            Element::Path { segments: polyline([from.toward(to, 22.0, 0.0), to]), stroke }
        }))?;
    }
    let stroke = Stroke { color: tone.line, ..stroke };
    let blank = blocked.into_iter().filter(|&cell| content(cell) == Content::Blank);
    drawing.extend(blank.map(|cell| {
        let bar = |down: i32| {
            polyline([center(cell).offset(-REACH, -down), center(cell).offset(REACH, down)])
        };
        Element::Path { segments: [bar(REACH), bar(-REACH)].concat(), stroke }
    }))
}
