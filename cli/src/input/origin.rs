//! One input: a file, standard input, or a puzzle typed in place.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use same_file::Handle;

pub const CHUNK_BYTES: usize = 1 << 17;

/// Goes before an argument that only looks like an option. No real argument can hold it.
const SHIELD: &str = "\0";

/// Keeps a puzzle whose first cell is a blank `-` from being taken for an option.
pub fn shield_dashes(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        let is_word = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase());
        let is_no_option = !is_word || text.len() >= 36 && !text.contains('=');
        text.starts_with('-') && text.len() >= 16 && is_no_option
    };
    let shielded = argument.to_str().filter(is_puzzle).map(|text| format!("{SHIELD}{text}"));
    shielded.map_or(argument, OsString::from)
}

pub type Bytes<'a> = Box<dyn Read + Send + 'a>;

pub enum Origin {
    Stdin,
    File(PathBuf),
    Typed(String),
}

pub struct Input {
    pub origin: Origin,
    /// All the bytes of a pipe, some of which have been read ahead.
    pub begun: Option<io::Result<Bytes<'static>>>,
    /// The file or pipe, once it has been opened.
    handle: Option<Handle>,
}

impl Input {
    /// An argument is a file if there is one of that name, or if `is_typed` finds that its text
    /// is nothing like a puzzle.
    pub fn new(argument: &OsStr, is_typed: impl Fn(&str) -> bool) -> Self {
        let origin = match argument.to_str().map(|text| text.trim_start_matches(SHIELD)) {
            Some("-") => Origin::Stdin,
            Some(text) if !Path::new(text).exists() && is_typed(text) => Origin::Typed(text.into()),
            Some(text) => Origin::File(text.into()),
            None => Origin::File(argument.into()),
        };
        Self { origin, begun: None, handle: None }
    }

    /// Its text.
    pub fn open(&mut self) -> io::Result<Bytes<'static>> {
        let bytes = self.bytes()?;
        Ok(self.decode(bytes))
    }

    /// Its bytes as they are stored.
    pub fn bytes(&mut self) -> io::Result<Bytes<'static>> {
        if let Some(begun) = self.begun.take() {
            return begun;
        }
        let bytes: Bytes = match &self.origin {
            Origin::Stdin => {
                self.handle = Handle::stdin().ok();
                Box::new(io::stdin())
            }
            Origin::File(path) => {
                let file = File::open(path)?;
                self.handle = file.try_clone().and_then(Handle::from_file).ok();
                Box::new(file)
            }
            Origin::Typed(text) => Box::new(Cursor::new(text.clone())),
        };
        let kind = match self.extension().as_str() {
            "xlsx" | "xlsm" | "xlsb" | "ods" => "a workbook",
            "parquet" => "a Parquet file",
            _ => return Ok(bytes),
        };
        Err(io::Error::other(format!("{kind} is not text, and cannot be read: save it as CSV")))
    }

    /// Unpacks its `bytes`, and makes them UTF-8, whichever byte-order mark they start with.
    pub fn decode<'a>(&self, bytes: impl Read + Send + 'a) -> Bytes<'a> {
        let bytes: Bytes = match self.is_packed() {
            true => Box::new(Gzip(MultiGzDecoder::new(bytes))),
            false => Box::new(bytes),
        };
        Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes))
    }

    fn is_packed(&self) -> bool {
        self.extension() == "gz"
    }

    fn extension(&self) -> String {
        let Origin::File(path) = &self.origin else { return String::new() };
        path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn can_be_reopened(&self) -> bool {
        match &self.origin {
            Origin::Stdin => false,
            Origin::File(path) => path.is_file(),
            Origin::Typed(_) => true,
        }
    }

    /// Whether its sender has more to give, or has finished, and so cannot be waiting for an answer.
    pub fn has_more_at_hand(&self) -> bool {
        self.handle.as_ref().is_none_or(|handle| is_readable(handle.as_file()))
    }

    /// Whether it is a file that the command also writes to, and so would never finish reading.
    pub fn is_also_output(&self) -> bool {
        let input = match &self.origin {
            Origin::Stdin => Handle::stdin(),
            Origin::File(path) if path.is_file() => Handle::from_path(path),
            _ => return false,
        };
        let Ok(input) = input else { return false };
        input.as_file().metadata().is_ok_and(|file| file.is_file())
            && [Handle::stdout(), Handle::stderr()].iter().flatten().any(|output| *output == input)
    }

    /// The length of its text, if that is known.
    pub fn size(&self) -> Option<u64> {
        match &self.origin {
            Origin::File(path) if !self.is_packed() => {
                fs::metadata(path).ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Origin::Typed(text) => Some(text.len() as u64),
            _ => None,
        }
    }
}

#[cfg(unix)]
fn is_readable(file: &File) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let pause = sudoku::read::PAUSE.try_into().ok();
    poll(&mut [PollFd::new(file, PollFlags::IN)], pause.as_ref()).is_ok_and(|ready| ready > 0)
}

#[cfg(not(unix))]
fn is_readable(file: &File) -> bool {
    file.metadata().is_ok_and(|file| file.is_file())
}

/// Says of each failure that it came of unpacking, which flate2's own messages do not.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let name =
            |error: io::Error| io::Error::new(error.kind(), format!("damaged gzip: {error}"));
        self.0.read(buffer).map_err(name)
    }
}
