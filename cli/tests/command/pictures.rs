//! Themes and languages of pictures and pages.

use std::fs;

use crate::{PUZZLE, output, run};

#[test]
fn a_theme_is_a_name_or_json_typed_or_in_a_file() {
    let json = r##"{"base": "dark", "paper": "#abc"}"##;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("theme.json");
    let utf16 =
        format!("\u{feff}{json}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(&file, utf16).unwrap();
    for (theme, paper) in
        [("dark", "#16181d"), (json, "#aabbcc"), (file.to_str().unwrap(), "#aabbcc")]
    {
        for [command, format] in [["convert", "svg"], ["hint", "svg"], ["solve", "html"]] {
            let drawn = output(&[command, "--format", format, "--theme", theme], PUZZLE);
            assert!(drawn.contains(paper) && !drawn.contains("#ffffff"), "{command} {theme}");
        }
    }
}

#[test]
fn a_bad_theme_is_a_wrong_call() {
    for (theme, cause) in
        [("drak", "not light or dark"), (r#"{"ink": "url(x)"}"#, "ink: a colour is")]
    {
        let refused = run(&["convert", "--format", "svg", "--theme", theme], PUZZLE);
        assert!(refused.code == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn every_word_of_a_page_is_in_its_language() {
    let clash = format!("11{}", ".".repeat(79));
    let calls: [(&[&str], &str); 8] = [
        (&["solve"], PUZZLE),
        (&["count"], PUZZLE),
        (&["check"], PUZZLE),
        (&["check"], &clash),
        (&["rate"], PUZZLE),
        (&["minimize", "--check"], PUZZLE),
        (&["hint", "--reveal", "technique"], PUZZLE),
        (&["steps"], PUZZLE),
    ];
    for (call, input) in calls {
        let page = run(&[call, &["--format", "html", "--lang", "ja"]].concat(), input).out;
        let body = page.split_once("<body>").unwrap().1;
        for text in body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)) {
            let is_word = |letters: &[u8]| letters.iter().all(u8::is_ascii_lowercase);
            assert!(!text.as_bytes().windows(2).any(is_word), "{call:?}: {text}");
        }
    }
}
