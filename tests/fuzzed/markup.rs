//! What must hold of SVG and HTML, whatever text they show.

/// The seeds and the dictionaries hold these attacks, and the text must have lost their power.
pub fn check(markup: &str) {
    assert!(!markup.contains("<script") && !markup.contains("\" onload="), "{markup}");
    assert!(!markup.bytes().any(|byte| byte < b' ' && byte != b'\n'), "{markup:?}");
}
