//! Steps, with their answers.

use std::collections::HashSet;

use sudoku::Options;
use sudoku::logic::{self, Reason, Role, Step, Technique};
use sudoku::render::{Board, Color, Drawing, Element, Lesson, Reveal, Segment, Style, Theme};
use sudoku::words::JAPANESE;

use crate::{STEPS, cell_at, discs, filled, puzzle, texts, words};

fn drawn(step: &Step) -> Drawing {
    Lesson::new(step, None, Reveal::Answer).drawing().unwrap()
}

fn first(technique: Technique) -> &'static Step {
    STEPS.iter().find(|step| step.technique == technique).expect("it is among the steps")
}

fn cells_of(step: &Step, role: Role) -> Vec<sudoku::Cell> {
    let parts = step.parts.iter().filter(|part| part.role == role);
    let mut cells: Vec<_> = parts.flat_map(|part| part.cells.clone()).collect();
    cells.sort();
    cells
}

#[test]
fn a_step_shows_all_its_words_and_results() {
    for step in STEPS.iter() {
        let rows = Lesson::new(step, None, Reveal::Answer).display(Style::Grid).to_string();
        let drawing = drawn(step);
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        for message in [&step.explanation].into_iter().chain(&step.eureka) {
            let message = unspaced(&message.to_string());
            assert!(unspaced(&rows).contains(&message), "{rows}");
            assert!(unspaced(&words(&drawing)).contains(&message), "{rows}");
        }

        let is_open = |removed: &&logic::Candidate| {
            step.placements.iter().all(|placed| placed.cell != removed.cell)
        };
        let board: String = rows.lines().filter(|line| line.ends_with('|')).collect();
        let struck = board.split('-').skip(1).map(|rest| rest.split(' ').next().unwrap().len());
        assert_eq!(board.matches('=').count(), step.placements.len());
        assert_eq!(
            struck.sum::<usize>(),
            step.eliminations.iter().filter(is_open).count(),
            "{rows}"
        );

        let on_board =
            discs(&drawing, Color::Wrong).into_iter().map(cell_at).take(step.eliminations.len());
        let mut removed: Vec<_> = step.eliminations.iter().map(|removed| removed.cell).collect();
        removed.sort();
        assert_eq!(on_board.collect::<Vec<_>>(), removed);
        assert_eq!(filled(&drawing, Color::PlacedCell).len(), step.placements.len());
    }
}

#[test]
fn roles_differ_in_colour_and_are_named() {
    let step = first(Technique::FinnedXWing);
    let drawing = drawn(step);
    assert_eq!(filled(&drawing, Color::Part1Cell), cells_of(step, Role::Base));
    assert_eq!(filled(&drawing, Color::Part3Cell), cells_of(step, Role::Fin));
    assert!(words(&drawing).contains("base cover fin removed"));
    let rows = Lesson::new(step, None, Reveal::Answer).display(Style::Grid).to_string();
    assert!(rows.contains("   * base   @ fin   - removed\n"), "{rows}");
}

#[test]
fn each_colour_and_each_set_has_its_own_colour_and_letter() {
    for (technique, name) in
        [(Technique::SimpleColoring, "colour"), (Technique::AlsXz, "almost locked set")]
    {
        let step = first(technique);
        let drawing = drawn(step);
        let parts = step
            .parts
            .iter()
            .filter(|part| [Role::Color, Role::AlmostLockedSet].contains(&part.role));
        for (part, color) in parts.zip([Color::Part1Cell, Color::Part2Cell]) {
            assert_eq!(filled(&drawing, color), part.cells);
        }
        assert!(words(&drawing).contains(&format!("{name} A {name} B")));
    }
}

#[test]
fn each_case_has_its_own_colour() {
    let heads =
        drawn(first(Technique::XyWing)).elements.into_iter().filter_map(|element| match element {
            Element::Polygon { fill, .. } => Some(fill),
            _ => None,
        });
    assert_eq!(heads.collect::<Vec<_>>(), [Color::Part3, Color::Part4]);
}

#[test]
fn an_arrow_meets_a_group_at_its_band() {
    let step = first(Technique::EmptyRectangle);
    let drawing = drawn(step);
    let bands = drawing.elements.iter().filter(|element| {
        matches!(element, Element::Path { segments, stroke } if stroke.color == Color::Link && segments.ends_with(&[Segment::Close]))
    });
    assert_eq!(bands.count(), step.parts.iter().filter(|part| part.role == Role::Group).count());

    // Whichever of its cells names a group, the picture is the same.
    let mut renamed = step.clone();
    for group in renamed.parts.iter_mut().filter(|part| part.role == Role::Group) {
        let name = group.candidates[0];
        group.candidates.reverse();
        let ends = renamed.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
        ends.filter(|end| end.candidate == name)
            .for_each(|end| end.candidate = group.candidates[0]);
    }
    assert_ne!(&renamed, step);
    assert_eq!(drawn(&renamed), drawing);
}

#[test]
fn the_blockers_of_singles_are_shown() {
    for technique in [Technique::HiddenSingle, Technique::NakedSingle] {
        let step = first(technique);
        assert!(!cells_of(step, Role::Blocker).is_empty());
        assert_eq!(filled(&drawn(step), Color::Part2Cell), cells_of(step, Role::Blocker));
    }
}

#[test]
fn japanese_fits_the_picture_and_leaves_no_english_legend() {
    let mut legend = HashSet::new();
    for step in STEPS.iter() {
        let drawing =
            Lesson::new(step, None, Reveal::Answer).in_language(&JAPANESE).drawing().unwrap();
        for element in &drawing.elements {
            let Element::Text { at, text, font } = element else { continue };
            let halves: i32 =
                text.chars().map(|letter| if letter < '\u{3000}' { 1 } else { 2 }).sum();
            let right = drawing.bounds.corner.x + drawing.bounds.width;
            assert!(at.x + halves * font.size / 2 <= right, "{text}");
            legend
                .extend((font.size == 13 && font.color == Color::Label).then(|| text.to_string()));
        }
    }
    assert!(legend.contains("ピボット") && legend.contains("強リンク"));
    let is_english = |text: &&String| {
        text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase))
    };
    assert_eq!(legend.iter().find(is_english), None);
}

#[test]
fn a_step_is_shown_in_the_symbols_and_rules_of_its_puzzle() {
    let puzzle = puzzle(3, 2, &["diagonals"]);
    let view = Board::of(&puzzle).with_symbols("UVWXYZ").unwrap();
    let step = &logic::steps(&puzzle, &Options::default()).unwrap()[0];
    let lesson = Lesson::new(step, Some(view), Reveal::Answer);
    let placed = step.placements[0];
    let symbol = char::from(b'T' + placed.digit).to_string();

    let line = lesson.display(Style::Line).to_string();
    let [_, _, effect, words] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
    assert_eq!(effect, format!("{}={symbol}", placed.cell));
    assert!(words.contains(&symbol), "{words}");
    let rows = lesson.display(Style::Grid).to_string();
    assert!(rows.starts_with("# diagonal") && rows.contains(&format!("={symbol}")), "{rows}");

    // A hidden single needs no pencil marks.
    let drawing = lesson.drawing().unwrap();
    assert_eq!(texts(&drawing, Color::Candidate), []);
    assert_eq!(texts(&drawing, Color::Placed)[0].1, symbol);
    assert_eq!(drawing.svg(&Theme::LIGHT).to_string().matches("#e2e2e2").count(), 12);
}

#[test]
fn labels_line_up_past_nine() {
    let steps = logic::steps(puzzle(4, 3, &[]), &Options::default()).unwrap();
    for step in [&steps[0], &steps[steps.len() - 1]] {
        let rows = Lesson::new(step, None, Reveal::Answer).display(Style::Grid).to_string();
        let labels = rows.lines().next().unwrap();
        assert_eq!(labels.split_whitespace().count(), 12);
        let frame: Vec<_> = rows.lines().skip(1).take(12 + 5).collect();
        assert!(frame.iter().all(|line| line.len() == frame[0].len()), "{rows}");
        assert!(frame[15].starts_with("r12 |"), "{rows}");

        let cell = step.placements[0].cell;
        let row = frame.iter().find(|line| line.starts_with(&format!("r{} ", cell.row() + 1)));
        assert_eq!(row.unwrap().find('='), labels.find(&format!("c{}", cell.column() + 1)));
    }
}

#[test]
fn pivots_and_floors_have_one_colour_wherever_they_lie() {
    for (technique, role) in
        [(Technique::XyWing, Role::Pivot), (Technique::UniqueRectangle, Role::Floor)]
    {
        let mut step = first(technique).clone();
        step.parts.sort_by_key(|part| part.role == role);
        assert_eq!(filled(&drawn(&step), Color::Part1Cell), cells_of(&step, role));
    }
}

#[test]
fn a_colouring_links_the_colours_that_clash() {
    let step = first(Technique::MultiColoring);
    let weak = step.links.iter().find(|link| !link.to.on).unwrap();
    let [one, other] = [weak.from, weak.to].map(|end| end.candidate.cell);
    assert!(step.explanation.to_string().contains(&format!("{one} sees {other}")));
    assert!(words(&drawn(step)).contains("weak link"));
}

#[test]
fn a_refuted_assumption_is_ringed_as_the_start() {
    assert!(words(&drawn(first(Technique::Nishio))).contains("start"));
}

#[test]
fn an_inner_step_gets_no_arrow() {
    let arrowheads = |step: &Step| {
        drawn(step).elements.iter().filter(|it| matches!(it, Element::Polygon { .. })).count()
    };
    let mut step = first(Technique::Nishio).clone();
    let all = arrowheads(&step);
    let mut links = step.links.iter_mut();
    let link = links.find(|link| link.from.candidate.cell != link.to.candidate.cell).unwrap();
    link.reason = Reason::Step(Technique::XWing);
    assert_eq!(arrowheads(&step), all - 1);
}

#[test]
fn a_last_cell_is_shown_without_pencil_marks() {
    let mut step = first(Technique::LastCell).clone();
    let plain = drawn(&step);
    // A mark that the player has removed makes any other single show them all.
    let marks = step.marks.iter_mut().find(|marks| marks.count_ones() > 1).unwrap();
    *marks &= *marks - 1;
    assert_eq!(drawn(&step), plain);
    assert_eq!(texts(&plain, Color::Candidate), []);
}
