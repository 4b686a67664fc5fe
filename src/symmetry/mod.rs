//! Isomorphs and the canonical form.
