//! What each stage of a hint keeps back.

use sudoku::logic::{Candidate, Family, Role, Step, Technique};
use sudoku::render::{Color, Element, Lesson, Point, Reveal, Style};

use crate::{STEPS, cell_at, filled, texts, words};

/// Where a 9×9 board has this candidate.
fn place_of(Candidate { cell, digit }: Candidate) -> Point {
    let key = i32::from(digit) - 1;
    Point {
        x: 60 * cell.column() as i32 + 12 + 18 * (key % 3),
        y: 60 * cell.row() as i32 + 12 + 18 * (key / 3),
    }
}

fn results(step: &Step) -> Vec<Candidate> {
    [&step.placements[..], &step.eliminations].concat()
}

#[test]
fn the_first_stage_shows_only_where_to_look() {
    for step in STEPS.iter() {
        let lesson = Lesson::new(step, None, Reveal::Where);
        let drawing = lesson.drawing().unwrap();
        let mut focus = step.focus.cells.clone();
        focus.sort();
        assert_eq!(filled(&drawing, Color::Part1Cell), focus);
        let shape = step.grid.shape();
        for cell in filled(&drawing, Color::HouseCell) {
            assert!(
                shape.houses(shape.index(cell)).any(|house| step.focus.houses.contains(&house))
            );
        }
        let points =
            |element: &Element| matches!(element, Element::Circle { .. } | Element::Polygon { .. });
        assert!(!drawing.elements.iter().any(points));
        let name = step.technique.name().to_lowercase();
        for shown in [words(&drawing), lesson.display(Style::Grid).to_string()] {
            assert!(!shown.to_lowercase().contains(&name), "{shown}");
        }
    }
}

#[test]
fn the_second_stage_marks_no_result() {
    let mut hidden_links = 0;
    for step in STEPS.iter().filter(|step| step.grid.shape().is_classic()) {
        let lesson = Lesson::new(step, None, Reveal::Technique);
        let drawing = lesson.drawing().unwrap();
        assert!(words(&drawing).to_lowercase().contains(&step.technique.name().to_lowercase()));
        assert!(
            texts(&drawing, Color::Placed).is_empty()
                && filled(&drawing, Color::PlacedCell).is_empty()
        );
        let rows = lesson.display(Style::Grid).to_string();
        assert!(
            !rows.lines().any(|line| line.ends_with('|') && line.contains(['=', '-'])),
            "{rows}"
        );

        let is_coloring = step.parts.iter().any(|part| part.role == Role::Color);
        let secrets: Vec<_> = results(step).into_iter().map(place_of).collect();
        for element in &drawing.elements {
            if let Element::Circle { center, fill, .. } = element {
                assert_ne!(*fill, Some(Color::Wrong));
                assert!(is_coloring || !secrets.contains(center), "{}", step.explanation);
            }
        }
        let visible = Reveal::Technique.visible(step).unwrap();
        let mut ends = visible.links.iter().flat_map(|link| [link.from, link.to]);
        assert!(is_coloring || !ends.any(|end| results(step).contains(&end.candidate)));
        hidden_links += step.links.len() - visible.links.len();
    }
    assert!(hidden_links > 0, "no chain was tried that runs through its answer");
}

#[test]
fn the_second_stage_asks_for_the_digit_of_a_single() {
    for step in STEPS.iter().filter(|step| step.technique.family() == Family::Singles) {
        let Candidate { cell, digit } = step.placements[0];
        let drawing = Lesson::new(step, None, Reveal::Technique).drawing().unwrap();
        let in_cell = drawing.elements.iter().filter_map(|element| match element {
            Element::Text { at, text, .. }
                if at.x > 0
                    && at.y > 0
                    && at.y < 60 * step.grid.shape().size() as i32
                    && cell_at(*at) == cell =>
            {
                Some(&**text)
            }
            _ => None,
        });
        assert_eq!(in_cell.collect::<Vec<_>>(), ["?"]);
        // Nor does a blocker show it.
        let holds_it = |cell| step.grid.cells()[step.grid.shape().index(cell)] == digit;
        assert!(!filled(&drawing, Color::Part2Cell).into_iter().any(holds_it));
    }
}

#[test]
fn the_last_stage_keeps_nothing_back() {
    for step in STEPS.iter() {
        let visible = "answer".parse::<Reveal>().unwrap().visible(step).unwrap();
        assert_eq!((&visible.parts, &visible.links), (&step.parts, &step.links));
        assert_eq!([visible.placements, visible.eliminations].concat(), results(step));
    }
}

#[test]
fn the_second_stage_hides_which_colour_is_false() {
    let mut step =
        STEPS.iter().find(|it| it.technique == Technique::MultiColoring).unwrap().clone();
    let clash = *step.links.iter().find(|link| link.from.on).unwrap();
    let shows_clash = |step: &Step| Reveal::Technique.visible(step).unwrap().links.contains(&clash);
    step.eliminations.clear();
    assert!(shows_clash(&step));
    step.eliminations.push(clash.from.candidate);
    assert!(!shows_clash(&step));
}
