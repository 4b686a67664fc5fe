//! Pictures of plain boards, and sheets of them.

use sudoku::Grid;
use sudoku::render::{Board, Color, Element, Sheet, Style, Theme};
use sudoku::shape::{self, Shape};
use sudoku::words::{ENGLISH, JAPANESE, Language};

use crate::{empty, text, texts};

#[test]
fn a_title_stays_text() {
    let title = "</title><script>\"a\" & 'b'\0\u{9b}\u{ffff} 数独";
    let svg = text(Board::new(&Grid::EMPTY).titled(title), Style::Svg);
    let escaped = "&#60;/title&#62;&#60;script&#62;&#34;a&#34; &#38; &#39;b&#39;    数独";
    assert_eq!(svg.matches(escaped).count(), 2);
    assert!(!svg.contains("<script"));
}

#[test]
fn pencil_marks_fit_their_cell_in_any_size_and_symbols() {
    for size in 1..=16 {
        let shape = Shape::boxes(size, 1).unwrap();
        let mut marks = vec![0; size * size];
        marks[0] = u16::MAX >> (16 - size);
        let board = shape::Board::from_marks(&shape, &marks).unwrap();
        let symbols = &"0Z9azAbcdefghijk"[..size];
        let board = Board::of(&board).with_symbols(symbols).unwrap();
        assert_eq!(text(board, Style::Line), format!("{symbols:.<0$}", size.pow(3)));
        assert!(text(board, Style::Grid).contains(&format!("| {symbols} ")));

        let drawing = board.drawing().unwrap();
        let candidates = texts(&drawing, Color::Candidate);
        assert_eq!(candidates.iter().map(|&(_, text)| text).collect::<String>(), symbols);
        assert!(candidates.is_sorted_by(|(a, _), (b, _)| a.y + 11 < b.y || a.x + 11 < b.x));
        assert!(candidates.iter().all(|(at, _)| (8..56).contains(&at.x) && at.y < 58));
    }
}

#[test]
fn a_sheet_gives_each_figure_its_own_room() {
    let boards = [empty(2, 2, &[]), empty(3, 2, &[]), empty(2, 2, &[])];
    let figures = boards.iter().map(|board| Board::of(board).drawing().unwrap()).collect();
    let sheet = Sheet { figures, answers: Vec::new() };
    assert_eq!(
        sheet
            .clone()
            .into_html(None, 2, &Theme::LIGHT, &ENGLISH)
            .unwrap()
            .matches("<section")
            .count(),
        2
    );
    let whole = sheet.into_drawing(None, &ENGLISH).unwrap();
    let corners = whole.elements.iter().filter_map(|element| match element {
        Element::Drawing { corner, .. } => Some((corner.x, corner.y)),
        _ => None,
    });
    assert_eq!(corners.collect::<Vec<_>>(), [(0, 0), (408, 0), (0, 408)]);
    assert_eq!((whole.bounds.width, whole.bounds.height), (408 + 384, 408 + 264));
    assert!(Sheet::default().into_drawing(None, &ENGLISH).is_err());
}

#[test]
fn pages_are_in_their_language() {
    let drawing = Board::new(&Grid::EMPTY).in_language(&JAPANESE).drawing().unwrap();
    let sheet = Sheet { figures: vec![drawing.clone()], answers: vec![drawing] };
    let html = sheet.into_html(None, 1, &Theme::LIGHT, &JAPANESE).unwrap();
    for part in ["<html lang=\"ja\">", ">数独</text>", ">解答</text>", "Noto Sans CJK JP"] {
        assert!(html.contains(part), "{part}");
    }
}

#[test]
fn the_words_of_a_language_file_stay_text() {
    let keys = ["picture.fonts", "picture.title", "page.answers", "caption.anti-knight"];
    let language =
        Language::parse(keys.map(|key| format!("{key} = a\"><script>\n")).concat()).unwrap();
    let board = empty(2, 2, &["anti-knight"]);
    let drawing = Board::of(&board).in_language(&language).drawing().unwrap();
    let sheet = Sheet { figures: vec![drawing.clone()], answers: vec![drawing] };
    let html = sheet.into_html(None, 1, &Theme::LIGHT, &language).unwrap();
    assert!(html.contains("a&#34;&#62;&#60;script&#62;") && !html.contains("<script"));
}
