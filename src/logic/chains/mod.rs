//! The techniques that follow an assumption.
