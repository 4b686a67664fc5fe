//! JSON and CSV, in which a puzzle keeps the other columns of its input, and results are added.
//!
//! `schema` names the columns, `row` is what there is to write, and `json` and `csv` write it.
//! `header` finds the columns of a CSV beforehand, and `text` keeps text as text.

mod csv;
mod header;
mod json;
mod row;
mod schema;
mod text;

pub use csv::CsvWriter;
pub use header::{CsvHeader, Survey};
pub use json::JsonWriter;
pub use row::{Named, Rewrite, Row, State};
pub use schema::Schema;
