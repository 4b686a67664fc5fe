//! `book`: from a call or a TOML file to a [`plan`], its [`puzzles`], the library's pages, and a [`pdf`].

pub mod args;
mod config;
mod output;
mod pdf;
mod plan;
mod puzzles;
mod run;
mod sections;

pub use run::run;
