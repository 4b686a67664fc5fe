//! The `{arguments}` in a sentence.

/// The text before the first `{argument}` of a sentence, the argument's name, and the rest.
pub(super) fn split_argument(sentence: &str) -> Option<(&str, &str, &str)> {
    let open = memchr::memchr(b'{', sentence.as_bytes())?;
    let close = open + sentence[open..].bytes().position(|byte| byte == b'}')?;
    Some((&sentence[..open], &sentence[open + 1..close], &sentence[close + 1..]))
}

/// The names of the arguments of a sentence.
pub(super) fn arguments(mut sentence: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (_, name, rest) = split_argument(sentence)?;
        sentence = rest;
        Some(name)
    })
}
