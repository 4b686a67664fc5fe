// New puzzles, and new forms of old ones. Part of sudoku.hpp.
#ifndef SUDOKU_MAKE_HPP
#define SUDOKU_MAKE_HPP

#include "batch.hpp"

namespace sudoku {

/// What a new puzzle must be; sudoku_order describes the fields. A zero asks for nothing.
struct order {
    sudoku_level level = 0;
    sudoku_symmetry symmetry = SUDOKU_SYMMETRY_NONE;
    sudoku_technique technique = SUDOKU_TECHNIQUE_NONE;
    /// In tenths: 42 is 4.2.
    std::uint32_t min_rating = 0, max_rating = 0;
    std::uint32_t min_givens = 0, max_givens = 0;
    std::optional<grid> solution = {};
    std::uint64_t attempts = 0;
    /// A value for each cell, which is 0 where it has no given: see parse_pattern. Empty for any.
    std::vector<std::uint8_t> pattern = {};
    /// For generate_board and generate_boards alone.
    sudoku_variants variants = 0;
    std::uint16_t min_cage_size = 0, max_cage_size = 0;
};

/// The pattern that `text` draws with digits or signs such as X, on a board with `size` rows.
inline std::vector<std::uint8_t> parse_pattern(std::string_view text, std::uint32_t size = 9) {
    if (size > 16) throw error(SUDOKU_BAD_ARGUMENT, "a pattern is for a board up to 16x16");
    std::vector<std::uint8_t> cells(size * size);
    detail::read(sudoku_parse_pattern, text.data(), text.size(), size, cells.data());
    return cells;
}

/// Names one random draw. The same seed and index always give the same result, and a batch counts
/// up from the index.
struct seed {
    seed(std::uint64_t seed_value, std::uint64_t draw = 0) : value(seed_value), index(draw) {}

    std::uint64_t value, index;
};

namespace detail {

/// `wanted` in its C form, checked for a board of `rules`, or for a classic grid if that is null.
inline sudoku_order checked(const order &wanted, const sudoku_shape *rules = nullptr) {
    sudoku_order given = SUDOKU_ORDER_INIT;
    given.level = wanted.level;
    given.symmetry = wanted.symmetry;
    given.technique = wanted.technique;
    given.min_rating = wanted.min_rating;
    given.max_rating = wanted.max_rating;
    given.min_givens = wanted.min_givens;
    given.max_givens = wanted.max_givens;
    given.solution = wanted.solution ? wanted.solution->data() : nullptr;
    given.attempts = wanted.attempts;
    given.variants = wanted.variants;
    given.min_cage_size = wanted.min_cage_size;
    given.max_cage_size = wanted.max_cage_size;
    if (!wanted.pattern.empty()) {
        const std::size_t size = rules ? sudoku_shape_size(rules) : 9;
        if (wanted.pattern.size() != size * size) {
            throw error(SUDOKU_BAD_ARGUMENT, "the pattern is for a board of another size");
        }
        given.pattern = wanted.pattern.data();
    }
    const char *reason = "";
    const auto status = rules ? sudoku_shape_check_order(rules, &given, &reason) : sudoku_check_order(&given, &reason);
    if (status != SUDOKU_OK) throw error(status, reason);
    return given;
}

} // namespace detail

/// A new puzzle with exactly one solution. Throws SUDOKU_LIMIT if no attempt meets the order.
inline grid generate(seed from, const order &wanted = {}, const options &how = {}) {
    const sudoku_order given = detail::checked(wanted);
    grid puzzle;
    detail::ensure(detail::call(how)(sudoku_generate, puzzle.data(), &given, from.value, from.index));
    return puzzle;
}

/// Fills `grids` with new puzzles.
inline batch generate_batch(span<grid> grids, seed from, const order &wanted = {}, const options &how = {}) {
    const sudoku_order given = detail::checked(wanted);
    return detail::in_place(how, sudoku_generate_batch, grids, &given, from.value, from.index);
}

/// A random full grid.
inline grid full_grid(seed from) {
    grid full;
    detail::ensure(sudoku_generate_full(full.data(), from.value, from.index));
    return full;
}

/// The puzzle with givens taken away until none is to spare. It must have exactly one solution.
[[nodiscard]] inline grid minimize(grid puzzle, seed from, sudoku_symmetry symmetry = SUDOKU_SYMMETRY_NONE) {
    detail::ensure(sudoku_minimize(puzzle.data(), symmetry, from.value, from.index), puzzle.data());
    return puzzle;
}

/// Minimises each grid in place.
inline batch minimize_batch(span<grid> grids, seed from, sudoku_symmetry symmetry = SUDOKU_SYMMETRY_NONE,
                            const options &how = {}) {
    return detail::in_place(how, sudoku_minimize_batch, grids, symmetry, from.value, from.index);
}

/// Whether a puzzle with exactly one solution needs each of its givens.
inline bool is_minimal(const grid &puzzle, sudoku_symmetry symmetry = SUDOKU_SYMMETRY_NONE) {
    bool minimal = false;
    detail::ensure(sudoku_is_minimal(puzzle.data(), symmetry, &minimal), puzzle.data());
    return minimal;
}

inline batch_of<std::uint8_t> is_minimal_batch(span<const grid> grids,
                                               sudoku_symmetry symmetry = SUDOKU_SYMMETRY_NONE,
                                               const options &how = {}) {
    return detail::with_values<std::uint8_t>(how, sudoku_is_minimal_batch, grids, symmetry);
}

/// A random isomorph. The transformation depends on the seed alone.
[[nodiscard]] inline grid shuffle(grid puzzle, seed from) {
    detail::ensure(sudoku_shuffle(puzzle.data(), from.value, from.index), puzzle.data());
    return puzzle;
}

/// Shuffles each grid in place.
inline batch shuffle_batch(span<grid> grids, seed from, const options &how = {}) {
    return detail::in_place(how, sudoku_shuffle_batch, grids, from.value, from.index);
}

/// The smallest isomorph. Two grids are the same puzzle if theirs are equal.
[[nodiscard]] inline grid canonical(grid puzzle) {
    detail::ensure(sudoku_canonical(puzzle.data()), puzzle.data());
    return puzzle;
}

/// Puts each grid in its canonical form.
inline batch canonical_batch(span<grid> grids, const options &how = {}) {
    return detail::in_place(how, sudoku_canonical_batch, grids);
}

/// How many transformations leave a grid as it is, the identity included.
inline std::uint64_t automorphisms(const grid &puzzle) {
    std::uint64_t count = 0;
    detail::ensure(sudoku_automorphisms(puzzle.data(), &count), puzzle.data());
    return count;
}

/// Up to 2 givens are removed, and up to 3 are then added; sudoku_neighbors describes the fields.
struct neighborhood {
    std::uint32_t remove = 1, add = 1;
    bool only_minimal = false;
};

/// Every proper puzzle at that distance, in rising order and without isomorphs.
inline std::vector<grid> neighbors(const grid &puzzle, const neighborhood &within = {}, const options &how = {}) {
    std::vector<grid> found;
    const auto keep = [&](const std::uint8_t *cells) {
        found.push_back(detail::grid_at(cells));
        return true;
    };
    detail::ensure(detail::call(how).visiting(keep, sudoku_neighbors, puzzle.data(), within.remove, within.add,
                                              within.only_minimal),
                   puzzle.data());
    return found;
}

} // namespace sudoku

#endif
