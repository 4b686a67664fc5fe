// Solving, counting and checking. Part of sudoku.hpp.
#ifndef SUDOKU_SOLVE_HPP
#define SUDOKU_SOLVE_HPP

#include "batch.hpp"

namespace sudoku {

inline std::string_view version() { return sudoku_version(); }

/// The vector code in use: "avx512", "avx2", "neon" or "portable".
inline std::string_view backend() { return sudoku_backend(); }

/// The solution; of several, the smallest.
[[nodiscard]] inline grid solve(grid puzzle) {
    detail::ensure(sudoku_solve(puzzle.data(), nullptr), puzzle.data());
    return puzzle;
}

/// The smallest solution in which each cell holds one of its marks.
[[nodiscard]] inline grid solve(const marks &puzzle, const options &how = {}) {
    grid solution;
    detail::ensure(detail::call(how)(sudoku_solve_marks, puzzle.data(), solution.data()));
    return solution;
}

/// The first solution found: quicker on hard puzzles, but of several it may be any.
[[nodiscard]] inline grid solve_any(grid puzzle) {
    detail::ensure(sudoku_solve_any(puzzle.data()), puzzle.data());
    return puzzle;
}

/// How many digits plain backtracking takes back until it finds a solution or gives up. Past
/// `limit`, throws SUDOKU_LIMIT.
inline std::uint64_t retries(const grid &puzzle, std::uint64_t limit = std::uint64_t{1} << 32,
                             const options &how = {}) {
    std::uint64_t found = 0;
    const sudoku_status status = detail::call(how)(sudoku_retries, puzzle.data(), limit, &found);
    if (status != SUDOKU_NO_SOLUTION) detail::ensure(status, puzzle.data());
    return found;
}

/// The number of solutions, or `limit` if that is smaller. A proper puzzle gives 1.
inline std::uint64_t count(const grid &puzzle, std::uint64_t limit = 2, const options &how = {}) {
    std::uint64_t found = 0;
    detail::ensure(detail::call(how)(sudoku_count, puzzle.data(), limit, &found), puzzle.data());
    return found;
}

inline std::uint64_t count(const marks &puzzle, std::uint64_t limit = 2, const options &how = {}) {
    std::uint64_t found = 0;
    detail::ensure(detail::call(how)(sudoku_count_marks, puzzle.data(), limit, &found));
    return found;
}

/// Calls `visit` with each solution once. If it returns a value, false stops the search.
template <class Visit> void each_solution(const grid &puzzle, Visit visit, const options &how = {}) {
    const auto show = [&](const std::uint8_t *cells) { return visit(detail::grid_at(cells)); };
    detail::ensure(detail::call(how).visiting(show, sudoku_enumerate, puzzle.data()), puzzle.data());
}

template <class Visit> void each_solution(const marks &puzzle, Visit visit, const options &how = {}) {
    const auto show = [&](const std::uint8_t *cells) { return visit(detail::grid_at(cells)); };
    detail::ensure(detail::call(how).visiting(show, sudoku_enumerate_marks, puzzle.data()));
}

/// Up to `limit` solutions, in an order that may vary.
inline std::vector<grid> solutions(const grid &puzzle, std::size_t limit, const options &how = {}) {
    if (limit == 0) throw error(SUDOKU_BAD_ARGUMENT, "the limit is 0");
    std::vector<grid> found;
    const auto keep = [&](const grid &solution) {
        found.push_back(solution);
        return found.size() < limit;
    };
    each_solution(puzzle, keep, how);
    return found;
}

/// The first two givens that clash, if any do. It does not look for a solution.
inline std::optional<sudoku_conflict> find_conflict(const grid &puzzle) {
    sudoku_conflict clash{};
    const sudoku_status status = sudoku_check(puzzle.data(), &clash);
    if (status == SUDOKU_CONFLICT) return clash;
    detail::ensure(status, puzzle.data());
    return std::nullopt;
}

/// Every clash. In a game, `cells` holds the givens and the player's entries.
inline std::vector<conflict> conflicts(const grid &cells) {
    std::vector<conflict> found;
    detail::ensure(detail::find_conflicts(nullptr, cells.data(), found), cells.data());
    return found;
}

/// Whether no other cell in the row, column or box of `cell` (0 to 80) holds `digit`.
inline bool can_place(const grid &puzzle, std::uint32_t cell, std::uint32_t digit) {
    const sudoku_status status = sudoku_check_move(puzzle.data(), cell, digit, nullptr);
    if (status != SUDOKU_CONFLICT) detail::ensure(status, puzzle.data());
    return status == SUDOKU_OK;
}

/// For each cell, the digits that the givens of its row, column and box leave.
inline marks candidates(const grid &puzzle) {
    marks found;
    detail::ensure(sudoku_candidates(puzzle.data(), found.data()), puzzle.data());
    return found;
}

/// For each cell, the digits that it holds in at least one solution.
inline marks true_candidates(const grid &puzzle, const options &how = {}) {
    marks found;
    detail::ensure(detail::call(how)(sudoku_true_candidates, puzzle.data(), found.data()), puzzle.data());
    return found;
}

/// Solves each grid in place.
inline batch solve_batch(span<grid> grids, const options &how = {}) {
    const auto without_unique = [](auto cells, auto size, auto statuses, auto given) {
        return sudoku_solve_batch(cells, size, statuses, nullptr, given);
    };
    return detail::in_place(how, without_unique, grids);
}

/// Solves each grid in place, and gives 1 for each that had exactly one solution.
inline batch_of<std::uint8_t> solve_unique_batch(span<grid> grids, const options &how = {}) {
    return detail::with_values<std::uint8_t>(how, sudoku_solve_batch, grids);
}

inline batch_of<std::uint64_t> count_batch(span<const grid> grids, std::uint64_t limit = 2,
                                           const options &how = {}) {
    return detail::with_values<std::uint64_t>(how, sudoku_count_batch, grids, limit);
}

} // namespace sudoku

#endif
