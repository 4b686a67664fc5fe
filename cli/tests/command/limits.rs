//! The limits that hold when no option sets them.

use crate::*;

#[test]
fn counts_and_lists_stop_at_their_default_limits() {
    assert_eq!(output(&["count"], EMPTY), "100000+\n");
    assert_eq!(output(&["count", "--box", "3x2"], &EMPTY[..36]), "1000+\n");
    let listed = run(&["enumerate"], EMPTY);
    assert_eq!(listed.lines().len(), 1000);
    assert!(listed.err.contains("--limit"));
}
