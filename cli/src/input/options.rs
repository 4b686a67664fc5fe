//! Options whose values are typed in place or name a file.

use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;

use sudoku::read::{self, MAX_LINE_BYTES};
use sudoku::shape::{Constraint, Shape};

use super::origin::Input;
use crate::args::ShapeArgs;
use crate::rules::Rules;

/// Parses the value of an option, which is typed in place or names a file.
pub fn option_value<T>(
    option: &str,
    value: &OsStr,
    parse: impl Fn(&[u8]) -> sudoku::Result<T>,
) -> Result<T, String> {
    let looks_like_value = |text: &str| {
        let ending = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
        let is_file_name = ending.len() > 1 && ending.chars().all(|c| c.is_ascii_lowercase());
        !is_file_name || parse(text.as_bytes()).is_ok()
    };
    let mut text = Vec::new();
    let bytes = Input::new(value, looks_like_value).open();
    let size = bytes.and_then(|bytes| bytes.take(MAX_LINE_BYTES as u64 + 1).read_to_end(&mut text));
    match size {
        Ok(0..=MAX_LINE_BYTES) => parse(&text).map_err(|error| format!("{option}: {error}")),
        Ok(_) => Err(format!("{option}: {} is too large for one board", value.display())),
        Err(error) => Err(format!("{option}: {}: {error}", value.display())),
    }
}

/// The rules that the options state.
pub fn stated_rules(args: &ShapeArgs) -> Result<Rules, String> {
    let read_map =
        |map| option_value("--regions", map, |text| Shape::from_regions(&read::regions(text)?));
    let jigsaw = args.regions.as_deref().map(read_map).transpose()?;
    let mut constraints = args.constraint.clone();
    constraints.extend(args.diagonal.then_some(Constraint::Diagonals));
    if let Some((size @ 2.., 1)) = args.size.as_ref().and_then(Shape::box_size) {
        return Err(format!(
            "no boxes fit a {size}x{size} board: state its --regions, or generate it with --variant jigsaw"
        ));
    }
    let regions = jigsaw.or(args.boxes.clone()).or(args.size.clone());
    Rules::new(regions, constraints, args.symbols.clone())
}
