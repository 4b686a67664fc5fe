//! Pictures of constraints.

use std::collections::HashSet;

use sudoku::Cell;
use sudoku::render::{Board, Color, Drawing, Element, Point, Segment, Style, Theme};
use sudoku::shape;
use sudoku::words::JAPANESE;

use crate::{cell_at, discs, empty, filled, text, texts, words};

/// Each rule, and some with other values. All can be drawn or captioned.
const RULES: &[&str] = &[
    "diagonals",
    "falling-diagonal",
    "rising-diagonal",
    "anti-knight",
    "anti-king",
    "disjoint-groups",
    "nonconsecutive",
    "negative-ratio",
    "negative-xv",
    "unread-rules",
    "cage r1c1 r1c2 r1c3",
    "cage r1c1 r1c2 r1c3 sum=7",
    "cage r1c1 r1c2 r1c3 sum=8",
    "extra-region r1c1 r1c2 r1c3",
    "odd r1c1",
    "even r1c1",
    "maximum r2c2",
    "minimum r2c2",
    "pencil-marks r1c1 digits=1,2",
    "pencil-marks r1c1 digits=1,3",
    "quadruple r1c1 r1c2 r2c1 r2c2 digits=1,2",
    "quadruple r1c1 r1c2 r2c1 r2c2 digits=1,1,2",
    "clone r1c1 r1c2 copy=r4c4,r4c5",
    "difference r1c1 r1c2",
    "difference r1c1 r1c2 value=2",
    "ratio r1c1 r1c2",
    "ratio r1c1 r1c2 value=3",
    "x r1c1 r1c2",
    "v r1c1 r1c2",
    "row-indexer r1c1",
    "column-indexer r1c1",
    "box-indexer r1c1",
    "thermometer r1c1 r1c2 r1c3",
    "thermometer r1c3 r1c2 r1c1",
    "slow-thermometer r1c1 r1c2 r1c3",
    "palindrome r1c1 r1c2 r1c3",
    "arrow r1c2 r1c3 bulb=r1c1",
    "arrow r1c3 bulb=r1c1,r1c2",
    "between-line r1c1 r1c2 r1c3",
    "renban r1c1 r1c2 r1c3",
    "whisper r1c1 r1c2 r1c3",
    "whisper r1c1 r1c2 r1c3 difference=4",
    "whisper r1c1 r1c2 r1c3 difference=3",
    "region-sum-line r1c1 r1c2 r1c3",
    "entropic-line r1c1 r1c2 r1c3",
    "modular-line r1c1 r1c2 r1c3",
    "modular-line r1c1 r1c2 r1c3 modulus=2",
    "nabner r1c1 r1c2 r1c3",
    "double-arrow r1c1 r1c2 r1c3",
    "zipper-line r1c1 r1c2 r1c3",
    "lockout r1c1 r1c2 r1c3",
    "lockout r1c1 r1c2 r1c3 difference=3",
    "little-killer from=r1c3 direction=down-right sum=7",
    "little-killer from=r1c3 direction=down-left sum=7",
    "sandwich from=r1c3 direction=down sum=7",
    "x-sum from=r1c3 direction=down sum=7",
    "x-sum from=r9c3 direction=up sum=7",
    "skyscraper from=r3c9 direction=left count=7",
    "skyscraper from=r3c1 direction=right count=7",
    "sum r1c1 r1c2 sum=7",
    "sum r1c1 r1c2 sum=7 weights=2,-1",
    r#"{"type":"table","cells":["r1c1","r1c2"],"pairs":[[1,2],[3,4]]}"#,
    r#"{"type":"automaton","cells":["r1c1"],"transitions":[[0,1,0]],"accept":[0]}"#,
];

fn drawn(constraints: &[&str]) -> Drawing {
    Board::of(&empty(3, 3, constraints)).drawing().unwrap()
}

#[test]
fn no_two_rules_look_alike() {
    let mut pictures = HashSet::from([format!("{:?}", drawn(&[]))]);
    for rule in RULES {
        let drawing = drawn(&[rule]);
        assert!(!words(&drawing).contains("Rule:"), "{rule}");
        assert!(pictures.insert(format!("{drawing:?}")), "{rule}");
    }
}

#[test]
fn clues_and_captions_are_within_the_picture() {
    for rules in RULES.chunks(1).chain([RULES]) {
        let drawing = drawn(rules);
        let bounds = drawing.bounds;
        for (at, text) in texts(&drawing, Color::Ink) {
            let (x, y) = (at.x - bounds.corner.x, at.y - bounds.corner.y);
            assert!((12..bounds.width - 12).contains(&x), "{text}");
            assert!((20..bounds.height - 8).contains(&y), "{text}");
        }
    }
}

#[test]
fn every_caption_is_translated() {
    for rule in RULES {
        let drawing = Board::of(&empty(3, 3, &[rule])).in_language(&JAPANESE).drawing().unwrap();
        let words = words(&drawing);
        assert!(
            !words.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase)),
            "{words}"
        );
    }
}

#[test]
fn what_a_drawing_would_misstate_is_stated_in_words() {
    for rule in [
        "thermometer r1c1 r1c3",
        "difference r1c1 r2c2",
        "arrow r1c3 r1c4 bulb=r1c2,r1c1",
        "arrow r5c5 bulb=r1c1",
        "clone r1c1 r1c2 copy=r4c5,r4c4",
        "quadruple r1c1 r1c2 r1c3 r1c4 digits=1",
        "little-killer direction=down-right from=r3c3 sum=30",
    ] {
        assert!(words(&drawn(&[rule])).contains(&format!("Rule: {rule}")), "{rule}");
    }
    let one_colour = ["whisper r1c1 r1c2 difference=3", "whisper r5c1 r5c2 difference=4"];
    assert!(words(&drawn(&one_colour)).contains(one_colour[1]));
}

#[test]
fn a_rule_with_nothing_to_draw_is_captioned_under_the_board() {
    let drawing = drawn(&["anti-knight"]);
    let [(at, caption)] = texts(&drawing, Color::Ink)[..] else { panic!("{drawing:?}") };
    assert!(at.y > 9 * 60 && caption.starts_with("Anti-knight"));
}

#[test]
fn a_cage_is_outlined_inside_its_cells() {
    let drawing = drawn(&["cage r2c1 r1c2 r2c2 sum=12"]);
    let outline = drawing.elements.iter().find_map(|element| match element {
        Element::Path { segments, stroke } if stroke.dashes.is_some() => Some(segments),
        _ => None,
    });
    let mut corners: Vec<_> = outline
        .unwrap()
        .iter()
        .filter_map(|segment| match segment {
            Segment::Move(at) | Segment::Line(at) => Some((at.x, at.y)),
            _ => None,
        })
        .collect();
    corners.sort();
    assert_eq!(corners, [(5, 65), (5, 115), (65, 5), (65, 65), (115, 5), (115, 115)]);
    let [(at, "12")] = texts(&drawing, Color::Ink)[..] else { panic!("{drawing:?}") };
    assert_eq!(cell_at(at), Cell::at(0, 1));
}

#[test]
fn no_chevron_stands_between_two_maxima() {
    let chevrons =
        |rules: &[&str]| drawn(rules).svg(&Theme::LIGHT).to_string().matches("#303030").count();
    assert_eq!(chevrons(&["maximum r2c2", "maximum r2c3"]), 6);
    assert_eq!(chevrons(&["maximum r2c2", "minimum r2c3"]), 8);
}

#[test]
fn the_pieces_of_a_cage_share_a_letter() {
    let drawing = drawn(&["cage r1c1 r2c2 sum=7", "cage r5c5 r7c7"]);
    let labels = texts(&drawing, Color::Ink).into_iter().filter(|(at, _)| at.y < 9 * 60);
    assert_eq!(labels.map(|(_, text)| text).collect::<Vec<_>>(), ["7a", "a", "b", "b"]);
}

#[test]
fn pencil_marks_keep_clear_of_a_sum() {
    for (width, height) in [(2, 2), (3, 2), (3, 3), (4, 4)] {
        let size = width * height;
        let blank = empty(width, height, &["cage r1c1 r1c2 sum=5"]);
        let marks = vec![u16::MAX >> (16 - size); size * size];
        let board = shape::Board::from_marks(blank.shape(), &marks).unwrap();
        let drawing = Board::of(&board).drawing().unwrap();
        let sum_baseline = texts(&drawing, Color::Ink)[0].0.y;
        for element in &drawing.elements {
            if let Element::Text { at, font, .. } = element
                && font.color == Color::Candidate
            {
                // A digit is three quarters of its font's size high.
                assert!(
                    at.y - 3 * font.size / 4 > sum_baseline && at.y % 60 < 55 && font.size >= 9
                );
            }
        }
    }
}

#[test]
fn markers_and_shading_are_where_their_cells_are() {
    let drawing =
        drawn(&["difference r1c1 r1c2", "ratio r3c3 r4c3", "odd r9c1", "row-indexer r2c5"]);
    assert_eq!(discs(&drawing, Color::WhiteDot), [Point { x: 60, y: 30 }]);
    assert_eq!(discs(&drawing, Color::BlackDot), [Point { x: 150, y: 180 }]);
    assert_eq!(discs(&drawing, Color::Parity)[0], Point { x: 30, y: 510 });
    assert_eq!(filled(&drawing, Color::RowIndexer), [Cell::at(1, 4)]);
}

#[test]
fn outside_clues_of_one_line_stand_behind_each_other() {
    let drawing = drawn(&[
        "sandwich from=r3c1 direction=right sum=0",
        "x-sum from=r3c1 direction=right sum=27",
    ]);
    let [(near, "0"), (far, "27"), ..] = texts(&drawing, Color::Ink)[..] else {
        panic!("{drawing:?}")
    };
    assert!(far.x + 36 <= near.x && near.x < -12 && near.y / 60 == 2 && far.y == near.y);
}

#[test]
fn a_thermometer_lies_under_the_digits() {
    let shape = empty(2, 2, &["thermometer r1c2 r2c3 r2c4"]).shape().clone();
    let board = shape::Board::new(&shape, &[1; 16]).unwrap();
    let svg = text(Board::of(&board), Style::Svg);
    let place = |part| svg.find(part).expect(part);
    assert!(place(r#"<circle cx="90" cy="30""#) < place("<text"));
    assert!(place(r#"<path d="M90 30L150 90L210 90""#) < place("<text"));
}
