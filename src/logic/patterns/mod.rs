//! The techniques that match a pattern, one family a file.
//!
//! Each finder hands every instance that changes the board to a sink. Those of the rating scale do
//! so in the order that the scale lays down, since which instance comes first can change a rating.

pub(super) mod aligned;
pub(super) mod als_pairs;
pub(super) mod bug;
pub(super) mod coloring;
pub(super) mod common_peers;
mod deadly;
pub(super) mod death_blossom;
mod fillings;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod loops;
pub(super) mod rectangles;
pub(super) mod remote_pair;
pub(super) mod sets;
pub(super) mod singles;
mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod two_links;
pub(super) mod w_wing;
pub(super) mod wings;
