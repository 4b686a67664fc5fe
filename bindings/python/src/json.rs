//! The library's documents, as text for Python's `json.loads`.

pub fn json(document: &impl serde::Serialize) -> String {
    serde_json::to_string(document).expect("a document has only strings as keys")
}
