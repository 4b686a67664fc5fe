//! Pages as a PDF file for a press: vectors in DeviceGray, with embedded fonts and no transparency.

mod document;
mod embedding;
mod fonts;
mod painter;

pub use document::write;
pub use fonts::{FontFiles, Fonts};
