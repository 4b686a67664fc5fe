//! The file that a book is written to.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::{Handle, is_same_file};

pub struct Output {
    /// With any links followed, so that they lead to the new book.
    path: PathBuf,
    pub is_html: bool,
}

impl Output {
    /// Fails if a book may not be written to `path`.
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self, &'static str> {
        if path.exists() && !path.is_file() {
            return Err("it is not a regular file");
        }
        let is_output = |input: &PathBuf| match input.to_str() {
            Some("-") => Handle::stdin().ok() == Handle::from_path(path).ok(),
            // Opening a pipe to compare it would wait for its writer.
            _ => input.is_file() && is_same_file(input, path).unwrap_or(false),
        };
        if path.exists() && inputs.iter().any(is_output) {
            return Err("it is also an input of the book");
        }
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_html = ending == "html" || ending == "htm";
        if !is_html && ending != "pdf" {
            return Err("its name must end in .pdf or .html");
        }
        let output = Self { path: fs::canonicalize(path).unwrap_or(path.into()), is_html };
        if output.folder().is_dir() { Ok(output) } else { Err("its folder does not exist") }
    }

    /// Writes a temporary file and then renames it, so that a failure leaves the old file whole.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        // A temporary file would otherwise be for its owner's eyes alone.
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(self.folder(), create)?;
        if let Ok(old) = fs::metadata(&self.path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }
}
