//! The form of a language file. `build.rs` reads the built-in languages with this too.

/// A key with its sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line of the key, from 1.
    pub line: u64,
    /// The [`hash`] of the key.
    pub hash: u64,
    pub key: String,
    pub sentence: String,
}

pub struct SyntaxError {
    pub line: u64,
    pub reason: String,
}

/// A quick hash from a key's length and its two ends, so that a search of a table compares numbers.
pub fn hash(key: &str) -> u64 {
    let word =
        |bytes: Option<&[u8; 4]>| bytes.map_or(0, |&bytes| u64::from(u32::from_le_bytes(bytes)));
    let bytes = key.as_bytes();
    (word(bytes.first_chunk()) << 32 | word(bytes.last_chunk())) ^ (bytes.len() as u64) << 56
}

/// The entries of a file, by their hashes and then by their keys.
pub fn parse(text: &[u8]) -> Result<Vec<Entry>, SyntaxError> {
    let mut entries: Vec<Entry> = Vec::new();
    let text = String::from_utf8_lossy(text).trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (line, indented) in (1..).zip(text.split(['\n', '\r'])) {
        let error = |reason: &str| Err(SyntaxError { line, reason: reason.into() });
        let content = indented.trim();
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        if content.contains(char::REPLACEMENT_CHARACTER) {
            return error("this is not UTF-8: save the file in that encoding");
        }
        if content.chars().any(|letter| letter.is_control() && letter != '\t') {
            return error("a control character, which no sentence may hold");
        }
        let is_indented = indented.starts_with(char::is_whitespace);
        match (split_entry(content), entries.last_mut()) {
            (Some((key, _)), Some(_)) if is_indented && key.contains('.') => {
                return error("a key must begin its line: an indented line continues a sentence");
            }
            (_, Some(last)) if is_indented => continue_sentence(&mut last.sentence, content),
            (Some((key, sentence)), _) => {
                entries.push(Entry {
                    line,
                    hash: hash(key),
                    key: key.into(),
                    sentence: sentence.into(),
                });
            }
            (None, _) => return error("expected `key = sentence`, or an indent to continue one"),
        }
    }
    for Entry { line, key, sentence, .. } in &mut entries {
        if sentence.is_empty() {
            let reason = format!("`{key}` has no sentence: write \"\" for an empty one");
            return Err(SyntaxError { line: *line, reason });
        }
        *sentence = unquoted(sentence).replace("\\n", "\n");
    }
    entries.sort_by(|one, other| (one.hash, &one.key).cmp(&(other.hash, &other.key)));
    if let Some([first, second]) = entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
        let reason = format!("`{}` is on line {} already", first.key, first.line);
        return Err(SyntaxError { line: second.line, reason });
    }
    Ok(entries)
}

fn split_entry(line: &str) -> Option<(&str, &str)> {
    let (key, sentence) = line.split_once('=')?;
    let key = key.trim_end();
    let is_key = !key.is_empty() && !key.contains(char::is_whitespace) && key.is_ascii();
    is_key.then_some((key, sentence.trim_start()))
}

fn continue_sentence(sentence: &mut String, more: &str) {
    if sentence.ends_with('\\') {
        sentence.pop();
    } else if !sentence.is_empty() && !sentence.ends_with("\\n") {
        sentence.push(' ');
    }
    sentence.push_str(more);
}

fn unquoted(sentence: &str) -> &str {
    let inner = sentence.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(sentence)
}
